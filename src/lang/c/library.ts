import type { Node } from "web-tree-sitter";
/** Calls in C and C++: of the program's own functions, and of the standard library's. */
import { assign, binary, constant, itemAt, library, named, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Span, Statement, Type } from "../program.js";
import { partsOf } from "../syntax.js";
import { nameOf, nodesIn } from "../walk.js";
import { FLOAT, STRING, itemType } from "./context.js";
import type { Context } from "./context.js";
import { constructed, copyType, fitted, lastPart, memoryOf, sizeOf, tupleType, typeFrom } from "./types.js";

const FUNCTIONS = new Map(
  Object.entries({
    abs: "abs",
    labs: "abs",
    llabs: "abs",
    min: "min",
    max: "max",
    pow: "pow",
    powf: "pow",
    sqrt: "sqrt",
    log: "log",
    log2: "log2",
    to_string: "text",
  }),
);
const TO_FLOAT = new Map(
  Object.entries({ floor: "floor", ceil: "ceil", trunc: "truncate", fabs: "abs", fmin: "min", fmax: "max" }),
);
const PRINTS = /^(?:f?printf(?:_s)?|f?puts|putchar|f?putc)$/u;
/** The console, waiting, EasyX, OpenGL and Windows; and giving memory back, which changes no board either. */
const SHOWS =
  /^(?:u?sleep|Sleep|sleep_for|delay|system|_?getch|getchar|fflush|clrscr|gotoxy|text(?:color|background)|srand|free|set(?:w|fill|precision)|set(?:fill|line|text|bk)?(?:color|style|mode)|(?:fill|solid|clear)?(?:rectangle|roundrect|circle|polygon)|bar|line|floodfill|put(?:pixel|image)|(?:out|draw)text(?:xy)?|cleardevice|\w+BatchDraw|gl(?:ut)?[A-Z]\w+|SetConsole\w+|GetStdHandle|TextOut|qDebug)$/u;
const UNKNOWN = /^(?:time|clock|atoi|stoi|strlen|f?scanf(?:_s)?|milliseconds|seconds)$/u;
const WRITES_TEXT = /^_?(?:s[ntw]?printf|wsprintf|strcpy|strcat)(?:_s)?$/u;

const sequence = (body: readonly Statement[], at: Span): Expression => ({
  kind: "sequence",
  body,
  result: constant(null, at),
  at,
});

export function isStream(context: Context, node: Expression): boolean {
  const type = context.typeOf(node);
  return (
    node.kind === "output" ||
    /^w?c(?:in|out|err|log)$/u.test(nameOf(node) ?? "") ||
    (type.kind === "record" && type.name.endsWith("stream"))
  );
}

/** Sets every cell of an array, however many dimensions it has. */
function filled(target: Expression, type: Type, value: Expression, at: Span): Expression {
  if (itemType(type).kind !== "list") return library("fill", [target, value], at);
  const row = named("row to fill", at);
  const body = running(filled(row, itemType(type), value, at));
  // This never runs. It is there to be read, as what the cells of a board start as.
  const start: Statement = {
    kind: "if",
    test: constant(0, at),
    yes: running(library("fill", [target, value], at)),
    at,
  };
  return sequence(
    [
      start,
      { kind: "declare", name: "row to fill", type: ANY, at },
      { kind: "each", target: row, over: target, body, at },
    ],
    at,
  );
}

function memset(context: Context, [target, byte, size]: readonly Expression[], at: Span): Expression | undefined {
  const type = context.typeOf(target);
  let cell = type;
  while (itemType(cell).kind !== "any") cell = itemType(cell);
  const shape = (node: Expression): string =>
    JSON.stringify(node, (key, value: unknown) => (key === "at" || key === "sign" ? undefined : value));
  const code =
    byte.kind === "constant"
      ? Number(byte.value)
      : byte.kind === "unary" && byte.operator === "-" && byte.operand.kind === "constant"
        ? -Number(byte.operand.value)
        : Number.NaN;
  if (Number.isNaN(code) || (cell.kind !== "int" && code !== 0) || cell.kind === "record") return undefined;
  const value = constant(cell.kind === "int" && cell.bits === 8 ? code : Math.imul(code & 255, 0x1010101), byte.at);
  const fill = filled(target, type, value, at);
  // A part of an array is not modelled, but it still tells what the cells start as.
  return shape(size) === shape(sizeOf(context, type, at))
    ? fill
    : sequence([{ kind: "unmodelled", at }, running(fill)], at);
}

function methodCall(
  context: Context,
  self: Expression,
  name: string,
  args: readonly Expression[],
  at: Span,
): Expression | undefined {
  const type = context.typeOf(self);
  const item = itemType(type);
  if (isStream(context, self)) return { kind: "output", args, at };
  if (type.kind !== "list" && type !== STRING) return undefined;
  const length = library("length", [self], at);
  if (name === "size" || name === "length") return length;
  if (name === "empty") return binary("==", length, constant(0, at), at);
  if (name === "c_str") return self;
  if (type.kind !== "list") return undefined;
  if (name === "front") return itemAt(self, constant(0, at), at);
  if (name === "back") return itemAt(self, binary("-", length, constant(1, at), at), at);
  if (name === "pop_back") return library("pop", [self], at);
  if (name === "reserve") return { kind: "output", args, at };
  if (name === "clear") return assign(self, { kind: "list", items: [], at }, at);
  if (name === "emplace_back") return library("append", [self, constructed(context, item, args, at)], at);
  if (args.length === 0) return undefined;
  if (name === "at") return itemAt(self, args[0], at);
  if (name === "push_back" || name === "fill")
    return library(name === "fill" ? name : "append", [self, fitted(context, args[0], item)], at);
  const made = running(assign(self, constructed(context, type, args, at), at));
  if (name === "assign") return sequence([made], at);
  // Only an empty vector is resized.
  return name === "resize"
    ? sequence([{ kind: "if", test: length, yes: { kind: "unmodelled", at }, no: made, at }], at)
    : undefined;
}

function standardCall(context: Context, name: string, args: readonly Expression[], at: Span): Expression | undefined {
  const [first, second] = args;
  const exact = FUNCTIONS.get(name);
  const float = TO_FLOAT.get(name);
  if (PRINTS.test(name) || SHOWS.test(name)) return { kind: "output", args, isText: PRINTS.test(name), at };
  if (name === "rand" || name === "random") return { kind: "unknown", args: [], isRandom: true, at };
  if (UNKNOWN.test(name)) return { kind: "unknown", args, at };
  if (name === "exit" || name === "abort") return sequence([{ kind: "stop", at }], at);
  if (args.length === 0) return undefined;
  if (exact !== undefined) return library(exact, args, at);
  if (float !== undefined) return { kind: "convert", type: FLOAT, value: library(float, args, at), at };
  if (name === "round") return { kind: "convert", type: FLOAT, value: library("round", args, at), at };
  if (name === "exp2") return library("pow", [constant(2, at), first], at);
  if (name === "assert")
    return sequence(
      [{ kind: "if", test: first, yes: { kind: "block", body: [], at }, no: { kind: "stop", at }, at }],
      at,
    );
  if (name === "malloc") return memoryOf(first, at);
  if (/^(?:move|_T|TEXT)$/u.test(name)) return first;
  if (name === "tie") return { kind: "list", items: args, at };
  if (name === "make_pair" || name === "make_tuple")
    return {
      kind: "new",
      type: tupleType(
        context,
        name.slice(5),
        args.map((arg) => copyType(context.typeOf(arg))),
        at,
      ),
      args,
      at,
    };
  if (args.length === 1) return undefined;
  if (WRITES_TEXT.test(name) && first.kind === "name")
    return assign(first, { kind: "output", args: args.slice(1), at }, at);
  if (name === "strcmp") return binary("-", binary(">", first, second, at), binary("<", first, second, at), at);
  if (name === "calloc") return memoryOf(binary("*", first, second, at), at);
  if (name === "swap") {
    if (nodesIn(args).some(({ kind }) => kind === "assign")) return undefined;
    const held: Statement = { kind: "declare", name: "swapped value", type: context.typeOf(first), value: first, at };
    return sequence([held, running(assign(first, second, at)), running(assign(second, named(held.name, at), at))], at);
  }
  if (args.length === 2) return undefined;
  if (name === "RGB")
    return args.reduceRight((all, each) => binary("+", binary("*", all, constant(256, at), at), each, at));
  if (name === "memset") return memset(context, args, at);
  const [from, to] = [first, second].map((end) =>
    end.kind === "call" && end.callee.kind === "field" ? end.callee : undefined,
  );
  return name === "fill" && from?.name === "begin" && to?.name === "end"
    ? library("fill", [from.target, args[2]], at)
    : undefined;
}

export function cast(context: Context, type: Type, value: Expression, at: Span): Expression {
  if (type.kind === "any") return { ...value, at };
  if (type.kind !== "pointer") return { kind: "convert", type, value: fitted(context, value, type), at };
  // Rows do not lie end to end here, so an array cannot be seen with another number of dimensions.
  const from = itemType(context.typeOf(value));
  return from.kind === "any" || from.kind === type.to.kind
    ? { ...fitted(context, value, type), at }
    : { kind: "unknown", args: [value], at };
}

export function callOf(context: Context, node: Node): Expression {
  const at = context.at(node);
  const written = context.part(node, "function");
  const callee = lastPart(written.type === "parenthesized_expression" ? partsOf(written)[0] : written);
  const isMethod = callee.type === "field_expression";
  const spelt = (isMethod ? context.part(callee, "field") : (callee.childForFieldName("name") ?? callee)).text;
  const given = partsOf(context.part(node, "arguments"));
  const isSelf = given.at(0)?.text === spelt && [...context.selves].flat().includes(spelt);
  const name = (isSelf ? context.selves.get(spelt) : undefined) ?? spelt;
  const args = given.slice(Number(isSelf)).map(context.expression);
  const self = isMethod ? context.expression(context.part(callee, "argument")) : undefined;
  const own = written.text.startsWith("std ::") ? [] : context.functions.filter((each) => each.name === name);
  const target: Expression = self
    ? { kind: "field", target: self, name, at: context.at(written) }
    : named(name, context.at(written));
  const plain: Expression = { kind: "call", callee: target, args, at };
  const method = self && methodCall(context, self, name, args, at);
  if (method) return method;
  if (own.length > 0) {
    const fitting = own.filter(({ parameters }) => parameters.length === args.length);
    // The interpreter tells overloads apart by their class and by the number of their parameters only.
    if (new Set(fitting.map(({ owner }) => owner)).size < fitting.length) context.refuse(node);
    const { parameters } = fitting.at(0) ?? own[0];
    return { ...plain, args: args.map((arg, index) => fitted(context, arg, parameters[index]?.type ?? ANY)) };
  }
  if (self || context.variableType(name)) return plain;
  const [argument] = partsOf(callee.childForFieldName("arguments"));
  if (name.endsWith("_cast") && argument && args.length === 1)
    return cast(context, typeFrom(context, argument), args[0], at);
  if (name === "get" && argument && args.length === 1) {
    const field = context.recordOf(context.typeOf(args[0]))?.fields[Number(argument.text)] ?? context.refuse(node);
    return { kind: "field", target: args[0], name: field.name, at };
  }
  const type = typeFrom(context, callee);
  if (type.kind !== "record" || type === STRING || context.recordOf(type)) return constructed(context, type, args, at);
  return (
    standardCall(context, name, args, at) ??
    (callee.type.endsWith("expression") ? { ...plain, callee: context.expression(callee) } : plain)
  );
}
