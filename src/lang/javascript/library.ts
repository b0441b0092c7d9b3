import type { Node } from "web-tree-sitter";
/** JavaScript's built-in functions, as those of the interpreter's library. */
import { binary, constant, library } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";

const FUNCTIONS = new Map(
  Object.entries({
    "Math.floor": "floor",
    "Math.ceil": "ceil",
    "Math.round": "round",
    "Math.trunc": "truncate",
    parseInt: "truncate",
    "Math.abs": "abs",
    "Math.min": "min",
    "Math.max": "max",
    "Math.pow": "pow",
    "Math.sqrt": "sqrt",
    "Math.log2": "log2",
    "Math.log": "log",
    String: "text",
    "String.fromCharCode": "character",
    structuredClone: "deepCopy",
    "Object.entries": "entries",
  }),
);
const METHODS = new Map(
  Object.entries({
    push: "append",
    pop: "pop",
    fill: "fill",
    map: "map",
    filter: "filter",
    some: "any",
    every: "all",
    findIndex: "findIndex",
    indexOf: "indexOf",
    slice: "slice",
    toString: "text",
  }),
);
const SLEEPS = /^new Promise\( ?\(?(\w{1,20})\)? ?=> ?\{? ?setTimeout\(\1, ?[\w.]{1,40}\);? ?\}? ?\)$/u;
const SHOWS = /^(?:console\.|process\.stdout\.|alert$|(?:ctx|context|canvas|document)\b)/u;

/** `isOwn` tells the names of the program's functions and methods, which come before the library's. */
export function javascriptCall(
  node: Node,
  expression: (node: Node) => Expression,
  isOwn: (name: string) => boolean,
): Expression {
  const at = spanOf(node);
  const callee = fieldOf(node, node.type === "new_expression" ? "constructor" : "function");
  const args = partsOf(node.childForFieldName("arguments")).map(expression);
  const { text } = callee;
  const listOf = (length: Expression): Expression => ({
    kind: "new",
    type: { kind: "list", of: ANY, length },
    args: [],
    at,
  });
  const name = callee.type === "member_expression" ? fieldOf(callee, "property").text : "";
  // A `context` may be an object of the program, and no canvas.
  const isStoring = /^(?:ctx|context)\b/u.test(text) && (isOwn(name) || name === "push");
  if (SLEEPS.test(node.text)) return { kind: "output", args: [], at };
  if (SHOWS.test(text) && !isStoring)
    return { kind: "output", args, isText: /^(?:console\.log|process)/u.test(text), at };
  if (text === "Math.random") return { kind: "unknown", args: [], isRandom: true, at };
  if (text === "process.exit")
    return { kind: "sequence", body: [{ kind: "stop", at }], result: constant(null, at), at };
  if (text === "Number" && args.length === 1) return { ...args[0], at };
  if (text === "Array") return args.length === 1 ? listOf(args[0]) : { kind: "list", items: args, at };
  if (/^(?:Int|Uint)\d+Array$/u.test(text) && args.length === 1)
    return library("fill", [listOf(args[0]), constant(0, at)], at);
  if (text === "Array.from" && args.length > 0)
    return library(
      "map",
      [
        args[0].kind === "object" && args[0].entries.length === 1 ? listOf(args[0].entries[0][1]) : args[0],
        ...args.slice(1),
      ],
      at,
    );
  const known = FUNCTIONS.get(text);
  if (known !== undefined) return library(known, args, at);
  if (/^(?:setTimeout|prompt|require|Promise|Map|Set|Date|Error|JSON\.|Math\.|Object\.)/u.test(text) && !isOwn(text))
    return { kind: "unknown", args, at };
  if (name === "" || isOwn(name)) return { kind: "call", callee: expression(callee), args, at };

  const self = expression(fieldOf(callee, "object"));
  const method = METHODS.get(name);
  if ((name === "fill" || name === "indexOf" || name === "includes") && args.length > 1)
    return { kind: "unknown", args: [self], at };
  if (method !== undefined) return library(method, [self, ...args], at);
  if (name === "forEach") return library("map", [self, ...args], at);
  if (name === "shift") return library("pop", [self, constant(0, at)], at);
  if (name === "includes") return binary(">=", library("indexOf", [self, ...args], at), constant(0, at), at);
  if (name === "concat") return args.reduce((all, arg) => binary("+", all, arg, at), self);
  return { kind: "call", callee: expression(callee), args, at };
}
