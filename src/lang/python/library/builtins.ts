/** The functions that every module has. */
import { Halt } from "../../run/halt.js";
import { fieldOf, setField } from "../../run/storage.js";
import { Closure, Float, List, Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { mapped } from "../numpy/arrays.js";
import { NOT_IMPLEMENTED, keyOf, ordered, truth } from "../rules/compare.js";
import { badValue, newException, plain, string, unmodelled, whole, wrongType } from "../rules/errors.js";
import { character, format } from "../rules/format.js";
import { chargeBits, bitsIn, isInteger, narrowed, roundedTo, truncated } from "../rules/numbers.js";
import { operate, unary } from "../rules/operators.js";
import { allOf, each, inAnyOrder, lengthOf, nextOf } from "../rules/sequences.js";
import { HashSet, hashOf } from "../rules/sets.js";
import { repr } from "../rules/text.js";
import {
  Class,
  EXCEPTION_NAMES,
  NdArray,
  Stream,
  Wrapper,
  builtinClass,
  callOf,
  classOf,
  isNone,
  newList,
  newTuple,
  ownClassOf,
  special,
} from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { CONSOLE } from "./system.js";
import { contents, functions } from "./table.js";
import type { Work } from "./table.js";

const TYPES = "int float bool str list tuple dict set frozenset range object type".split(" ");

function isSubclass(site: Site, type: Class, base: Value): boolean {
  if (base instanceof List) return base.items.some((item) => isSubclass(site, type, item));
  return base instanceof Class ? type.lineage.includes(base) : unmodelled(site);
}

export const isInstance = (site: Site, value: Value, type: Value): boolean =>
  value instanceof StandIn ? unmodelled(site, value) : isSubclass(site, classOf(value), type);

/** With a key, ties would show the order of a set. */
const candidates = (site: Site, items: Value, key: Value): Value[] =>
  isNone(key) ? inAnyOrder(site, items) : allOf(site, items);

export function sorted(site: Site, items: Value, key?: Value, reverse?: Value): Value[] {
  const operator = truth(site, reverse) ? ">" : "<";
  return candidates(site, items, key)
    .map((item) => ({ item, rank: isNone(key) ? item : callOf(site, key, [item]) }))
    .toSorted((a, b) =>
      (operator === "<" ? ordered(site, "<", a.rank, b.rank) : ordered(site, "<", b.rank, a.rank)) ? -1 : 0,
    )
    .map(({ item }) => item);
}

const extreme =
  (operator: "<" | ">"): Work =>
  (site, given, key, otherwise) => {
    const args = allOf(site, given);
    const items = args.length === 1 ? candidates(site, args[0], key) : args;
    if (items.length === 0) return otherwise === undefined ? badValue(site) : otherwise;
    const ranks = isNone(key) ? items : items.map((item) => callOf(site, key, [item]));
    let best = 0;
    for (let index = 1; index < items.length; index++)
      if (ordered(site, operator, ranks[index], ranks[best])) best = index;
    return items[best];
  };

function* zipped(site: Site, sources: readonly Value[]): Generator<Value[]> {
  const iterators = sources.map((source) => iteratorOf(site, source));
  while (iterators.length > 0) {
    const items: Value[] = [];
    for (const iterator of iterators) if (items[items.push(nextOf(site, iterator)) - 1] === undefined) return;
    yield items;
  }
}

/** An iterator over what `work` makes of each item, which leaves out those for which it gives `undefined`. */
export function lazily<Item>(site: Site, source: Iterable<Item>, work: (item: Item) => Value): Stream {
  site.machine.spend(32, site.at);
  function* results(): Generator<Value> {
    for (const item of source) {
      site.machine.work(1, site.at);
      const result = work(item);
      if (result !== undefined) yield result;
    }
  }
  return new Stream(results());
}

export function iteratorOf(site: Site, value: Value): Value {
  site.machine.spend(16, site.at);
  return value instanceof Stream ? value : (special(site, value, "__iter__") ?? new Stream(each(site, value)));
}

function finds(site: Site, items: Value, wanted: boolean): boolean {
  for (const item of items instanceof HashSet ? items.members(site) : each(site, items)) {
    site.machine.work(0.5, site.at);
    if (truth(site, item) === wanted) return true;
  }
  return false;
}

export function absolute(site: Site, value: Value): Value {
  if (value instanceof NdArray) return mapped(site, value, (item) => absolute(site, item));
  if (value instanceof Float) return new Float(Math.abs(value.value));
  return isInteger(value)
    ? unary(site, Number(value) < 0 ? "-" : "+", value)
    : (special(site, value, "__abs__") ?? wrongType(site, [value]));
}

function round(site: Site, value: Value, digits: Value): Value {
  const places = isNone(digits) ? 0 : whole(site, digits);
  if (places < 0) unmodelled(site);
  if (!(value instanceof Float)) return isInteger(value) ? unary(site, "+", value) : unmodelled(site, value);
  site.machine.work(8 + Math.min(places, 330), site.at);
  return isNone(digits) ? truncated(site, roundedTo(value.value, 0)) : new Float(roundedTo(value.value, places));
}

function power(site: Site, base: Value, exponent: Value, modulus: Value): Value {
  if (isNone(modulus)) return operate(site, "power", base, exponent);
  if (!isInteger(base) || !isInteger(exponent) || !isInteger(modulus) || Number(exponent) < 0 || Number(modulus) <= 0)
    return unmodelled(site);
  const divisor = BigInt(modulus);
  const factor = ((BigInt(base) % divisor) + divisor) % divisor;
  let result = 1n;
  for (const bit of BigInt(exponent).toString(2)) {
    chargeBits(site, 3 * bitsIn(divisor));
    result = (result * result * (bit === "1" ? factor : 1n)) % divisor;
  }
  return narrowed(result);
}

function attributeOr(site: Site, object: Value, name: Value, otherwise: Value): Value {
  try {
    return fieldOf(site.machine, object, string(site, name), site.at);
  } catch (error) {
    if (otherwise !== undefined && error instanceof Halt && error.exception?.name === "AttributeError")
      return otherwise;
    throw error;
  }
}

const FUNCTIONS = functions({
  "len(value)": lengthOf,
  "abs(value)": absolute,
  "min(*values, key=, default=)": extreme("<"),
  "max(*values, key=, default=)": extreme(">"),
  "sum(items, start=)": (site, items, start = 0) =>
    inAnyOrder(site, items).reduce((sum, item) => operate(site, "+", sum, item), start),
  "any(items)": (site, items) => finds(site, items, true),
  "all(items)": (site, items) => !finds(site, items, false),
  "sorted(items, key=, reverse=)": (site, items, key, reverse) => newList(site, sorted(site, items, key, reverse)),
  "reversed(items)": (site, items) =>
    items instanceof Stream || items instanceof HashSet || ownClassOf(items)
      ? unmodelled(site)
      : new Stream(allOf(site, items).toReversed()),
  "enumerate(items, start=)"(site, items, start = 0) {
    let index = whole(site, start);
    return lazily(site, each(site, items), (item) => newTuple(site, [index++, item]));
  },
  "zip(*sources)": (site, sources) =>
    lazily(site, zipped(site, allOf(site, sources)), (items) => newTuple(site, items)),
  "map(function, *sources)": (site, work, sources) =>
    lazily(site, zipped(site, allOf(site, sources)), (items) => callOf(site, work, items)),
  "filter(function, items)": (site, test, items) =>
    lazily(site, each(site, items), (item) =>
      truth(site, test === null ? item : callOf(site, test, [item])) ? item : undefined,
    ),
  "iter(items)": iteratorOf,
  "next(iterator, default=)"(site, iterator, otherwise) {
    const item = nextOf(site, iterator);
    if (item !== undefined || otherwise !== undefined) return item === undefined ? otherwise : item;
    const value = newException(site, builtinClass("StopIteration"), []);
    throw new Halt("bad-value", site.at, [], { value, name: "StopIteration", message: "" });
  },
  "round(number, ndigits=)": round,
  "pow(base, exp, mod=)": power,
  "divmod(a, b)": (site, a, b) => newTuple(site, [operate(site, "floor-divide", a, b), operate(site, "modulo", a, b)]),
  "repr(value)": (site, value) => repr(site, value),
  "format(value, spec=)": (site, value, spec = "") => format(site, value, string(site, spec)),
  "bin(number)": (site, number) => format(site, isInteger(plain(number)) ? number : whole(site, number), "#b"),
  "oct(number)": (site, number) => format(site, isInteger(plain(number)) ? number : whole(site, number), "#o"),
  "hex(number)": (site, number) => format(site, isInteger(plain(number)) ? number : whole(site, number), "#x"),
  "chr(code)": character,
  "ord(character)": (site, text) =>
    lengthOf(site, string(site, text)) === 1 ? string(site, text).codePointAt(0) : wrongType(site, []),
  // A hash that we cannot know will still do as the result of a `__hash__`.
  "hash(value)"(site, value) {
    keyOf(site, value);
    const hash = hashOf(site, value);
    return hash === undefined ? new Wrapper("hash", [value]) : narrowed(BigInt.asIntN(64, hash));
  },
  "isinstance(value, type)": isInstance,
  "issubclass(type, base)": (site, type, base) =>
    type instanceof Class ? isSubclass(site, type, base) : unmodelled(site),
  "callable(value)": (_, value) =>
    value instanceof Closure ||
    value instanceof Class ||
    (value instanceof Native && "call" in value) ||
    ownClassOf(value)?.find("__call__") !== undefined,
  "getattr(object, name, default=)": attributeOr,
  "hasattr(object, name)": (site, object, name) => attributeOr(site, object, name, NOT_IMPLEMENTED) !== NOT_IMPLEMENTED,
  "setattr(object, name, value)": (site, object, name, value) =>
    void setField(site.machine, object, string(site, name), value, site.at),
  "super(type, object)": (_, type, object) => new Wrapper("super", [type, object]),
  "property(fget, fset=)": (_, getter, setter) => new Wrapper("property", [getter, setter]),
  "staticmethod(function)": (_, inner) => new Wrapper("staticmethod", [inner]),
  "classmethod(function)": (_, inner) => new Wrapper("classmethod", [inner]),
  "slice(start, stop, step=)": (_, ...bounds) => new Wrapper("slice", bounds),
});

export const BUILTINS = contents(new Map([...FUNCTIONS, ...CONSOLE]), {
  ...Object.fromEntries([...TYPES, ...EXCEPTION_NAMES].map((name) => [name, builtinClass(name)])),
  IOError: builtinClass("OSError"),
  NotImplemented: NOT_IMPLEMENTED,
});

/** Python's other built-in names. */
export const UNMODELLED_BUILTINS =
  /^(?:id|dir|vars|globals|locals|exec|compile|complex|bytes|bytearray|memoryview|ascii|delattr|help|breakpoint|a(?:iter|next)|copyright|credits|license|Ellipsis|__\w+__|[A-Z]\w*(?:Error|Warning|Exit|Iteration|Group))$/u;

const listed =
  (name: string): Work =>
  (site, args) =>
    newList(site, allOf(site, callOf(site, BUILTINS(site, name), allOf(site, args))));

/** Where Python 2's built-in names differ. */
export const PYTHON_2 = contents(
  functions({
    "raw_input(*args)": (site, args) => callOf(site, BUILTINS(site, "input"), allOf(site, args)),
    "input(*args)": (site, args) =>
      callOf(site, BUILTINS(site, "eval"), [callOf(site, BUILTINS(site, "input"), allOf(site, args))]),
    "range(*args)": listed("range"),
    "map(*args)": listed("map"),
    "zip(*args)": listed("zip"),
    "filter(*args)": listed("filter"),
    "round|reduce|unicode|unichr|cmp|reload|file|basestring(*args)": (site) => unmodelled(site),
  }),
  { xrange: builtinClass("range"), long: builtinClass("int") },
);
