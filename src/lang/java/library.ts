import type { Node } from "web-tree-sitter";
/** Java's own classes, as functions of the interpreter's library. */
import { binary, constant, declaring, either, itemAt, library, named, running, storing, unknown } from "../nodes.js";
import type { Expression, Span, Statement } from "../program.js";
import { Untranslatable } from "../syntax.js";
import { callsIn, nodesIn, targetsOf } from "../walk.js";
import { baseOf, itemTypeOf } from "./types.js";
import type { JavaTypes } from "./types.js";

/** A call of something that the source does not define. A method's object is the first of `args` and of `types`. */
export interface LibraryCall {
  /** The type of the object, the class of a static method, or nothing. */
  readonly owner: string;
  readonly name: string;
  readonly args: readonly Expression[];
  readonly types: readonly string[];
  readonly at: Span;
}

const LISTS = /^(?:Collection|List|ArrayList|LinkedList|Vector|Stack|Queue|Deque|ArrayDeque)$/u;
const MAPS = /^(?:Hash|LinkedHash|Tree)?Map$/u;
const SETS = /^(?:Hash|LinkedHash|Tree)?Set$/u;
const RANDOM = /^(?:Secure|ThreadLocal)?Random$/u;
const SHOWING =
  /^(?:J[A-Z][a-z]\w*|Graphics\w*|Std(?:Draw|Out)|Canvas|Frame|Panel|Label|Button|TextArea|Container|Toolkit|TimeUnit|Logger|StringBu\w+|Print(?:Stream|Writer)|BufferedWriter)$/u;
const SHOWS =
  /^(?:repaint|revalidate|validate|updateUI|paint\w*|sleep|getGraphics|set(?:Background|Foreground|Color|Text|Title|Visible|Size|Border|Fill))$/u;
const READS = /^(?:Scanner|BufferedReader|Console|StdIn)$/u;
const NUMBERS = /^(?:int|long|short|byte|Integer)$/u;

export const asFloat = (value: Expression): Expression => ({
  kind: "convert",
  type: { kind: "float" },
  value,
  at: value.at,
});
/** A value as `+` joins it to a string. */
export const asText = (value: Expression, type: string): Expression =>
  /^(?:char|Character)$/u.test(type) ? library("character", [value], value.at) : value;
const spaced = (args: readonly Expression[], at: Span): Expression =>
  library(
    "text",
    args.flatMap((arg) => [constant(" ", at), arg]),
    at,
  );

/** For translations that work an argument out twice. */
function repeatable({ args, at }: LibraryCall): void {
  if (nodesIn(args).some((node) => node.kind === "assign" || node.kind === "call")) throw new Untranslatable(at);
}

function forRange(from: Expression, to: Expression, body: (index: Expression) => Statement, at: Span): Statement[] {
  const target = named("index of copy", at);
  return [
    declaring("index of copy", at),
    { kind: "each", target, over: library("range", [from, to], at), body: body(target), at },
  ];
}

function onNumbers(call: LibraryCall): Expression | undefined {
  const { name, args, at } = call;
  if (/^(?:abs|min|max|pow|sqrt|log|round)$/u.test(name)) return library(name, args, at);
  if (name === "floor" || name === "ceil") return asFloat(library(name, args, at));
  if (name === "random") return { kind: "unknown", args: [], isRandom: true, at };
  if (/^floor(?:Div|Mod)$/u.test(name) && args.length === 2)
    return binary(name === "floorDiv" ? "floor-divide" : "modulo", args[0], args[1], at);
  return undefined;
}

function staticCall(call: LibraryCall): Expression | undefined {
  const { owner, name, args, types, at } = call;
  const [a, b, c, d, e] = args;
  const doing = (body: Statement[]): Expression => ({ kind: "sequence", body, result: constant(null, at), at });
  if (/^(?:List\.of|Arrays\.asList)$/u.test(`${owner}.${name}`))
    return args.length === 1 && types[0].endsWith("[]") ? undefined : { kind: "list", items: args, at };
  if (owner === "String" && name === "format") return spaced(args, at);
  switch (`${owner}.${name}/${args.length}`) {
    case "System.exit/1":
      return doing([{ kind: "stop", at }]);
    case "Arrays.fill/2":
      return library("fill", args, at);
    case "Arrays.fill/4":
      repeatable(call);
      return doing(forRange(b, c, (index) => storing(itemAt(a, index, at), d, at), at));
    case "System.arraycopy/5": {
      repeatable(call);
      const [from, to] = [b, d].map((start) => (index: Expression) => binary("+", start, index, at));
      const copy = (index: Expression): Statement =>
        storing(itemAt(c, to(index), at), itemAt(named("copy of array", at), from(index), at), at);
      return doing([
        declaring("copy of array", at, library("slice", [a], at)),
        ...forRange(constant(0, at), e, copy, at),
      ]);
    }
    case "Arrays.copyOf/2":
    case "Arrays.copyOfRange/3": {
      repeatable(call);
      const [from, to] = args.length === 2 ? [constant(0, at), b] : [b, c];
      const fits = binary("<=", to, library("length", [a], at), at);
      return either(fits, library("slice", [a, from, to], at), unknown([a], at), at);
    }
    case "Arrays.equals/2":
    case "Arrays.deepEquals/2":
      return binary("==", a, b, at);
    case "Arrays.toString/1":
    case "Arrays.deepToString/1":
    case "String.valueOf/1":
    case "Integer.toString/1":
    case "Character.toString/1":
      return library("text", [asText(a, types[0])], at);
    case "Integer.valueOf/1":
      return NUMBERS.test(types[0]) ? a : undefined;
    case "Integer.numberOfTrailingZeros/1":
      repeatable(call);
      return library("round", [library("log2", [binary("&", a, binary("-", constant(0, at), a, at), at)], at)], at);
    case "Color.getHSBColor/3":
      return spaced(args, at);
    default:
      return owner === "Math" || owner === "" ? onNumbers(call) : undefined;
  }
}

function onCounter({ name, args, at }: LibraryCall): Expression | undefined {
  const target = itemAt(args[0], constant(0, at), at);
  const value = args.at(1) ?? constant(1, at);
  if (name === "get" || name === "intValue") return target;
  if (name === "set") return { kind: "assign", target, value, at };
  if (!/^(?:getAnd(?:Increment|Decrement|Add)|(?:increment|decrement|add)AndGet)$/u.test(name)) return undefined;
  const operator = /decrement/iu.test(name) ? "-" : "+";
  return { kind: "assign", target, value, operator, givesOld: name.startsWith("get"), at };
}

function onCollection(call: LibraryCall, comparesByValue: (type: string) => boolean): Expression | undefined {
  const { owner, name, args, types, at } = call;
  const [self, a, b] = args;
  const kind = LISTS.test(owner) ? "list" : MAPS.test(owner) ? "map" : SETS.test(owner) ? "set" : "";
  const length = library("length", [self], at);
  const has = (): Expression => binary(">=", library("indexOf", [self, a], at), constant(0, at), at);
  if (kind === "") return undefined;
  if (name === "size") return length;
  if (name === "isEmpty") return binary("==", length, constant(0, at), at);
  const searches = kind !== "list" || name === "contains" || name === "indexOf";
  if (searches && !comparesByValue(types.at(1) ?? "")) return undefined;
  switch (`${kind}.${name}/${args.length - 1}`) {
    case "list.add/1":
    case "list.addLast/1":
    case "list.offer/1":
      return library("append", args, at);
    case "list.addAll/1":
      return library("append", [self, { kind: "spread", value: a, at: a.at }], at);
    case "list.push/1":
    case "list.pop/0":
      // A deque pushes at its other end.
      return owner === "Stack" ? library(name === "pop" ? name : "append", args, at) : undefined;
    case "list.poll/0":
      repeatable(call);
      return either(length, library("pop", [self, constant(0, at)], at), constant(null, at), at);
    case "list.removeFirst/0":
      return library("pop", [self, constant(0, at)], at);
    case "list.remove/1":
      return types[1] === "int" ? library("pop", args, at) : undefined;
    case "list.get/1":
      return itemAt(self, a, at);
    case "list.set/2":
    case "map.put/2":
      return { kind: "assign", target: itemAt(self, a, at), value: b, at };
    case "list.indexOf/1":
      return library("indexOf", args, at);
    case "list.contains/1":
    case "set.contains/1":
    case "map.containsKey/1":
      return has();
    case "set.add/1":
      repeatable(call);
      return either(has(), constant(0, at), library("append", args, at), at);
    case "map.get/1":
    case "map.getOrDefault/2":
      repeatable(call);
      return either(has(), itemAt(self, a, at), args.at(2) ?? constant(null, at), at);
    default:
      return undefined;
  }
}

function methodCall(call: LibraryCall, declared: JavaTypes): Expression | undefined {
  const { owner, name, args, types, at } = call;
  const comparesByValue = (type: string): boolean =>
    declared.classes.has(type)
      ? /^(?:record|enum)/u.test(declared.classes.get(type)?.type ?? "")
      : !type.endsWith("[]");
  if (owner === "AtomicInteger") return onCounter(call);
  if (name === "equals" && args.length === 2) return binary(comparesByValue(owner) ? "==" : "is", args[0], args[1], at);
  if (name === "clone" && owner.endsWith("[]")) return library("slice", args, at);
  if (name === "intValue" && NUMBERS.test(owner)) return args[0];
  if (owner === "Point" && /^get[XY]$/u.test(name))
    return asFloat({ kind: "field", target: args[0], name: name.slice(3).toLowerCase(), at });
  if (owner === "String" && name === "length") return library("length", args, at);
  if (owner === "String" && name === "isEmpty") return binary("==", args[0], constant("", at), at);
  if (name === "charAt" && args.length === 2) return library("code", [itemAt(args[0], args[1], at)], at);
  if (name === "forEach" && (LISTS.test(owner) || itemTypeOf(types[0]) === "") && args.at(1)?.kind === "function")
    return {
      kind: "sequence",
      body: [
        declaring("item of loop", at),
        {
          kind: "each",
          target: named("item of loop", at),
          over: args[0],
          body: running({ kind: "call", callee: args[1], args: [named("item of loop", at)], at }),
          at,
        },
      ],
      result: constant(null, at),
      at,
    };
  return onCollection(call, comparesByValue);
}

/** `object` is the text before the dot, and `hasObject` tells a method from a static one. */
export function javaCall(call: LibraryCall, object: string, hasObject: boolean, declared: JavaTypes): Expression {
  const { owner, name, args, types, at } = call;
  const given = args.map((arg, index) => asText(arg, types[index])).slice(Number(hasObject));
  if (/^(?:(?:System\.)?(?:out|err)|StdOut)$/u.test(object) || (owner === "" && /^print(?:ln|f)?$/u.test(name)))
    return { kind: "output", args: given, isText: true, at };
  if (RANDOM.test(owner) || object === "StdRandom") return { kind: "unknown", args: [], isRandom: true, at };
  if (READS.test(owner)) return unknown([], at);
  const known = hasObject ? methodCall(call, declared) : staticCall(call);
  if (known !== undefined) return known;
  // Code that is handed to a window may do anything, unless it plainly stores nothing and calls nothing.
  const lambdas = args.filter(({ kind }) => kind === "function");
  const isHarmless = callsIn(lambdas).length + nodesIn(lambdas).flatMap(targetsOf).length === 0;
  if (isHarmless && (SHOWING.test(owner) || SHOWS.test(name) || /^invoke(?:Later|AndWait)$/u.test(name)))
    return { kind: "output", args, at };
  return object === "" ? { kind: "call", callee: named(name, at), args, at } : unknown(args, at);
}

/** `new`, of a class that the source does not define. */
export function javaObject(
  type: string,
  given: readonly Node[],
  args: readonly Expression[],
  declared: JavaTypes,
  at: Span,
): Expression {
  const name = baseOf(type);
  const first = args.at(0);
  const isEmpty = first === undefined || NUMBERS.test(declared.of(given[0]));
  if (LISTS.test(name)) return isEmpty ? { kind: "list", items: [], at } : library("slice", args, at);
  if (SETS.test(name) && isEmpty) return { kind: "list", items: [], at };
  if (MAPS.test(name) && isEmpty) return { kind: "object", entries: [], at };
  if (name === "AtomicInteger") return { kind: "list", items: [first ?? constant(0, at)], at };
  if (name === "Color") return spaced(args, at);
  if (name === "Integer" && first !== undefined && isEmpty) return first;
  if (name !== "Point") return unknown(args, at);
  const copied = ["x", "y"].map((field): Expression => ({ kind: "field", target: args[0], name: field, at }));
  return { kind: "new", type: { kind: "record", name }, args: args.length === 1 ? copied : args, at };
}
