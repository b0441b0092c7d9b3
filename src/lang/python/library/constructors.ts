/** What a call of each of the library's classes does. */
import { Float, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { truth } from "../rules/compare.js";
import { badValue, plain, real, unmodelled, whole, wrongType } from "../rules/errors.js";
import { chargeBits, isInteger, magnitude, narrowed, truncated } from "../rules/numbers.js";
import { operate } from "../rules/operators.js";
import { allOf, inAnyOrder, lookUp, put, update } from "../rules/sequences.js";
import { HashSet, newSet } from "../rules/sets.js";
import { repr, str } from "../rules/text.js";
import { DefaultDict, Range, classOf, newList, newTuple, special, typeName } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { functions } from "./table.js";

const FLOAT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/iu;
const PREFIXES = new Map([
  [2, /^0b/iu],
  [8, /^0o/iu],
  [16, /^0x/iu],
]);

/** A numeral without its blanks and its underscores. Python also reads the digits of other scripts. */
function numeral(site: Site, text: string): string {
  if (text.length > 4000 || /(?![0-9])\p{Nd}/u.test(text)) unmodelled(site);
  site.machine.work(text.length / 8, site.at);
  return text.trim().replaceAll(/(?<=[\da-z])_(?=[\da-z])/giu, "");
}

function parsedInteger(site: Site, text: string, radix: number): Value {
  if (radix < 2 || radix > 36) unmodelled(site);
  const signed = numeral(site, text);
  const digits = Array.from(signed.replace(/^[+-]/u, "").replace(PREFIXES.get(radix) ?? "", ""), (digit) =>
    Number.parseInt(digit, radix),
  );
  if (digits.length === 0 || digits.some(Number.isNaN))
    badValue(site, `invalid literal for int() with base ${radix}: ${repr(site, text)}`);
  chargeBits(site, 32 * digits.length);
  const size = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);
  return narrowed(signed.startsWith("-") ? -size : size);
}

export function toInteger(site: Site, given: Value = 0, base?: Value): Value {
  const value = plain(given);
  if (typeof value === "string") return parsedInteger(site, value, whole(site, base ?? 10));
  if (base !== undefined) return wrongType(site, [value]);
  if (value instanceof Float) return truncated(site, value.value);
  if (value instanceof StandIn) return value;
  return isInteger(value) ? magnitude(value) : (special(site, value, "__int__") ?? wrongType(site, [value]));
}

export function toFloat(site: Site, value: Value = 0): Value {
  if (value instanceof StandIn) return value;
  if (typeof value !== "string") return special(site, value, "__float__") ?? new Float(real(site, value));
  const text = numeral(site, value);
  if (/^[+-]?inf(?:inity)?$/iu.test(text)) return new Float(text.startsWith("-") ? -Infinity : Infinity);
  return FLOAT.test(text) || /^[+-]?nan$/iu.test(text)
    ? new Float(Number(text))
    : badValue(site, `could not convert string to float: ${repr(site, value)}`);
}

export function toSet(site: Site, items: Value, kind = "set"): HashSet {
  return newSet(site, inAnyOrder(site, items ?? ""), !(items instanceof Table), kind);
}

export function count(site: Site, counter: Table, items: Value): Table {
  const isCounted = items instanceof Table && !(items instanceof HashSet);
  for (const key of allOf(site, items ?? ""))
    put(
      site,
      counter,
      key,
      operate(site, "+", lookUp(site, counter, key) ?? 0, isCounted ? lookUp(site, items, key) : 1),
    );
  return counter;
}

export const CONSTRUCTORS = functions({
  "int(value=, base=)": toInteger,
  "float(value=)": toFloat,
  "bool(value=)": truth,
  "str(value=)": (site, value = "") => str(site, value),
  "list(items=)": (site, items = "") => newList(site, allOf(site, items)),
  "tuple(items=)": (site, items = "") => newTuple(site, allOf(site, items)),
  "deque(iterable=)": (site, items = "") => newList(site, allOf(site, items), "deque"),
  "set(items=)": (site, items) => toSet(site, items),
  "frozenset(items=)": (site, items) => toSet(site, items, "frozenset"),
  "dict(the source=, **entries)": (site, source, entries) => update(site, update(site, new Table(), source), entries),
  "OrderedDict(source=)": (site, source) => update(site, new Table("OrderedDict"), source),
  "Counter(items=)": (site, items) => count(site, new Table("Counter"), items),
  "defaultdict(factory=, source=)"(site, factory = null, source) {
    const table = new DefaultDict("defaultdict");
    table.factory = factory;
    return update(site, table, source);
  },
  "range(start, stop=, step=)"(site, first, second, step = 1) {
    if (step === 0) badValue(site, "range() arg 3 must not be zero");
    return second === undefined
      ? new Range(0, whole(site, first), 1)
      : new Range(whole(site, first), whole(site, second), whole(site, step));
  },
  "type(value)": (site, value) => (typeName(value) === "unknown" ? unmodelled(site, value) : classOf(value)),
});
