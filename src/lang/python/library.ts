import type { Node } from "web-tree-sitter";
/** Python's calls: of the program's own functions, and of built-in ones as those of the interpreter's library. */
import { binary, constant, itemAt, library, listOf, not, unknown } from "../nodes.js";
import type { Expression, Span } from "../program.js";
import { Untranslatable, fieldOf, partsOf, spanOf } from "../syntax.js";
import { callsIn } from "../walk.js";
import { arrayCall } from "./arrays.js";
import { comprehension, ending, lambdaOf, search } from "./loops.js";
import { isMethod, parameterName, takesSelf } from "./names.js";
import type { Names, Translation } from "./names.js";

type Named = readonly (readonly [string, Expression])[];

const same = (names: string): [string, string][] => names.split(" ").map((name) => [name, name]);
const FUNCTIONS = new Map([
  ...same("abs min max range enumerate zip reversed sum any all set sorted"),
  ...same("floor ceil sqrt log log2 pow").map(([name]): [string, string] => [`math.${name}`, name]),
  ...Object.entries({
    len: "length",
    xrange: "range",
    int: "truncate",
    round: "roundToEven",
    str: "text",
    chr: "character",
    ord: "code",
    list: "slice",
    tuple: "slice",
    dict: "dictionary",
    frozenset: "set",
    "math.trunc": "truncate",
    "copy.copy": "copy",
    "copy.deepcopy": "deepCopy",
    "itertools.product": "product",
    "numpy.log2": "log2",
    "numpy.sqrt": "sqrt",
  }),
]);
const METHODS = new Map([
  ...same("append pop remove extend insert add get count copy format values"),
  ...Object.entries({ items: "entries", keys: "slice", index: "position" }),
]);
/** These change nothing, so they may be given the board although they are not modelled. */
const PURE =
  /^(?:isinstance|type|repr|format|hex|bin|id|hash|input|raw_input|sorted|min|max|sum|dict|math\.\w+|time\.\w+|numpy\.(?:array|asarray|matrix|empty|where|argwhere|nonzero|unique|arange|array_equal))$/u;
const PURE_METHODS =
  /^(?:join|split|[lr]?strip|[lr]just|center|zfill|upper|lower|replace|format|tolist|astype|reshape)$/u;
const DRAWING_METHODS =
  /^(?:create_\w+|itemconfig\w*|update_idletasks|mainloop|add_patch|imshow|matshow|set_(?:title|data|[xy]\w+)|pen(?:up|down)|goto|(?:begin|end)_fill|fillcolor)$/u;
const TURTLE =
  /^(?:goto|fd|forward|backward|left|right|lt|rt|up|down|pu|pd|pen\w+|\w*color|\w+_fill|set\w+|speed|write|dot|stamp|update|tracer|hideturtle)$/u;

/** A value that is surely input stays plainly so, for whoever reads the program without running it. */
const isInput = (node: Expression | undefined): boolean =>
  node?.kind === "unknown" && !node.isRandom && node.args.length === 0;
const opaque = (args: readonly Expression[], at: Span): Expression =>
  args.every((arg) => isInput(arg) || arg.kind === "constant") ? unknown([], at) : library("opaque", args, at);

/** Arguments by name are put in their places where that is plain, since the roles of parameters are read off places. */
function ownCall(callee: Expression, args: readonly Expression[], named: Named, names: Names, at: Span): Expression {
  const all = callee.kind === "name" || callee.kind === "field" ? names.definitions(callee.name) : [];
  if (named.length === 0) return { kind: "call", callee, args, at };
  if (all.length !== 1 || all[0].type !== "function_definition" || args.some(({ kind }) => kind === "spread"))
    return { kind: "call", callee, args, named, at };
  const open = partsOf(fieldOf(all[0], "parameters"))
    .filter(({ type }) => !type.endsWith("separator"))
    .slice(Number(takesSelf(all[0])) + args.length)
    .map((each) => parameterName(each).text);
  if (named.some(([name]) => !open.includes(name))) throw new Untranslatable(at);
  const placed = open.slice(0, named.length).flatMap((name) => named.filter(([given]) => given === name));
  return placed.length === named.length &&
    (callsIn(named).length === 0 || placed.every((each, index) => each === named[index]))
    ? { kind: "call", callee, args: [...args, ...placed.map(([, value]) => value)], at }
    : { kind: "call", callee, args, named, at };
}

/** The built-in functions that are operators or constants of the common form. */
function special(name: string, args: readonly Expression[], names: Names, at: Span): Expression | undefined {
  const [first, second] = args;
  switch (`${name}/${args.length}`) {
    case "pow/2":
      return binary("power", first, second, at);
    case "divmod/2":
      return library("divmod", args, at);
    case "float/1":
      return first.kind === "constant" && /^-?inf/u.test(String(first.value))
        ? { kind: "constant", value: String(first.value).startsWith("-") ? -Infinity : Infinity, isFloat: true, at }
        : binary("divide", first, constant(1, at), at);
    case "bool/1":
      return not(not(first, at), at);
    case "list/0":
    case "tuple/0":
      return listOf([], at);
    case "set/0":
    case "dict/0":
      return { kind: "object", entries: [], at };
    case "next/1":
      return names.hasCounters
        ? {
            kind: "assign",
            target: itemAt(first, constant(0, at), at),
            value: constant(1, at),
            operator: "+",
            givesOld: true,
            at,
          }
        : undefined;
    default:
      return undefined;
  }
}

/** A function that the program does not define, by its full name. */
function outerCall(
  name: string,
  args: readonly Expression[],
  named: Named,
  names: Names,
  at: Span,
): Expression | undefined {
  const all = [...args, ...named.map(([, value]) => value)];
  if (name === "print") return { kind: "output", args, isText: true, at };
  if (/^(?:exit|quit|sys\.exit|os\._exit)$/u.test(name)) return ending("stop", at);
  if (/^(?:numpy\.)?random\.(?!shuffle)/u.test(name)) return { kind: "unknown", args: [], isRandom: true, at };
  const known = FUNCTIONS.get(name);
  if (known !== undefined && isInput(args[0])) return unknown([], at);
  const [keyword, option] = named.at(0) ?? [];
  if (name === "enumerate" && keyword === "start") return library(name, all, at);
  if (name === "itertools.product" && keyword === "repeat" && option)
    return library("product", [{ kind: "spread", value: binary("*", listOf(args, at), option, at), at }], at);
  const plain = named.length === 0 ? special(name, args, names, at) : undefined;
  if (plain !== undefined) return plain;
  if (known !== undefined) {
    if (named.length > 0 || args.length === 0 || (args.length > 1 && /^(?:sum|int|round)$/u.test(name)))
      return opaque(all, at);
    return library(known, args, at);
  }
  return PURE.test(name) ? opaque(all, at) : undefined;
}

function methodCall(
  name: string,
  self: Expression,
  args: readonly Expression[],
  names: Names,
  at: Span,
): Expression | undefined {
  if (DRAWING_METHODS.test(name)) return { kind: "output", args, at };
  if (PURE_METHODS.test(name) && (name !== "format" || args.length === 0)) return opaque([self, ...args], at);
  const method = METHODS.get(name);
  if (method !== undefined) return library(name === "copy" && names.hasArrays ? "matrix" : method, [self, ...args], at);
  return names.hasArrays && !/^(?:zeros|ones|full|array)$/u.test(name)
    ? arrayCall(name, [self, ...args], undefined, at)
    : undefined;
}

function callOf(
  callee: Node,
  args: readonly Expression[],
  named: Named,
  translation: Translation,
  at: Span,
): Expression {
  const { names, expression } = translation;
  const name = names.outerName(callee);
  const all = [...args, ...named.map(([, value]) => value)];
  const method = callee.type === "attribute" ? fieldOf(callee, "attribute").text : undefined;
  if (name === undefined && method === undefined) return ownCall(expression(callee), args, named, names, at);
  const isOwn = name === undefined && names.definitions(method ?? "").some(isMethod);
  const isChanging = name === undefined && METHODS.has(method ?? "");
  if (!isOwn && !isChanging && (names.draws(callee) || (names.starred.includes("turtle") && TURTLE.test(name ?? "")))) {
    // A window may call back what it is handed.
    const callsBack = all.some(
      (arg) =>
        arg.kind === "function" ||
        ((arg.kind === "name" || arg.kind === "field") && names.definitions(arg.name).length > 0),
    );
    return callsBack
      ? ending("unmodelled", at)
      : { kind: "output", args: all, isText: name === "sys.stdout.write", at };
  }
  if (name === undefined) {
    const known =
      isOwn || named.length > 0
        ? undefined
        : methodCall(method ?? "", expression(fieldOf(callee, "object")), args, names, at);
    return known ?? ownCall(expression(callee), args, named, names, at);
  }
  for (const full of [name, ...names.starred.map((from) => `${from}.${name}`)].toSorted(
    (a, b) => Number(b === "math.pow") - Number(a === "math.pow"),
  )) {
    const type = callee.parent?.text
      .match(/dtype *= *([^,)]+)|[)\]] *, *((?:\w+\.)?u?int\d*) *\)$/u)
      ?.slice(1)
      .join("");
    const isPlain =
      full.startsWith("numpy.") && named.every(([keyword]) => /^(?:dtype|shape|fill_value)$/u.test(keyword));
    const given = [...args, ...named.flatMap(([keyword, value]) => (keyword === "dtype" ? [] : [value]))];
    const known =
      (isPlain ? arrayCall(full.slice("numpy.".length), given, type, at) : undefined) ??
      outerCall(full, args, named, names, at);
    if (known !== undefined) return known;
  }
  if (names.lacksSelf(name))
    return {
      kind: "sequence",
      body: [{ kind: "stop", at }],
      result: ownCall({ kind: "name", name, at: spanOf(callee) }, args, named, names, at),
      at,
    };
  // A function that is nowhere in the source may do anything.
  return name.includes(".") ? unknown(all, at) : library("missing", all, at);
}

export function pythonCall(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const callee = fieldOf(node, "function");
  const list = fieldOf(node, "arguments");
  const { names, expression } = translation;
  const name = names.outerName(callee);
  const parts = list.type === "generator_expression" ? [list] : partsOf(list);
  const plain = parts.filter(({ type }) => type !== "keyword_argument");
  const isGenerator = (part: Node | undefined): boolean => part?.type === "generator_expression";
  if ((name === "any" || name === "all" || name === "next") && isGenerator(plain[0]))
    return search(name, plain[0], translation, at, plain.length > 1 ? expression(plain[1]) : undefined);
  const isUsedUp = name !== undefined || /\.(?:join|extend)$/u.test(callee.text);
  const argument = (part: Node): Expression =>
    isUsedUp && isGenerator(part) ? comprehension(part, translation) : expression(part);
  if ((name === "map" || name === "filter") && plain.length === 2 && node.parent?.type !== "expression_statement") {
    const items = argument(plain[1]);
    const action = lambdaOf((item) => callOf(plain[0], [item], [], translation, at), at);
    return isInput(items) ? unknown([], at) : library(name, [items, action], at);
  }
  const args = plain.map(argument);
  const named = parts
    .filter(({ type }) => type === "keyword_argument")
    .map((each) => [fieldOf(each, "name").text, expression(fieldOf(each, "value"))] as const);
  // A counter is a list that holds its next number. One that a loop goes through is not modelled.
  if (
    name === "itertools.count" &&
    parts.length < 2 &&
    named.every(([keyword]) => keyword === "start") &&
    !/^for_|^call/u.test(node.parent?.type ?? "") &&
    names.outerName(node.parent?.parent?.childForFieldName("function") ?? node) === undefined
  )
    return listOf([args.at(0) ?? named.at(0)?.[1] ?? constant(0, at)], at);
  return callOf(callee, args, named, translation, at);
}
