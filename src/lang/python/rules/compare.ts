/** Equality, order, and the keys under which dictionaries and sets keep values. */
import { isTrue } from "../../run/storage.js";
import { Float, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { plain, unmodelled, wrongType } from "./errors.js";
import { bitsIn, isNumeric, magnitude, narrowed } from "./numbers.js";
import { Instance, NdArray, Range, Wrapper, fieldIn, special, typeName, unwrapped } from "./values.js";
import type { Site } from "./values.js";

export type Ordering = "<" | "<=" | ">" | ">=";

const METHODS = {
  "<": ["__lt__", "__gt__"],
  "<=": ["__le__", "__ge__"],
  ">": ["__gt__", "__lt__"],
  ">=": ["__ge__", "__le__"],
};
export const NOT_IMPLEMENTED = new Wrapper("NotImplemented");

export const truth = ({ machine, at }: Site, value: Value): boolean => isTrue(machine, value ?? null, at);
export const isSet = ({ kind }: Table): boolean => kind === "set" || kind === "frozenset";
const dataOf = (value: Instance): List =>
  new List(
    value.type.fieldNames.map((name) => fieldIn(value, name)),
    undefined,
    "tuple",
  );

/** What an operator's method on either side gives, or `undefined`. */
export function byMethods(site: Site, [own, reflected]: readonly string[], a: Value, b: Value): Value {
  const first = special(site, a, own, b);
  const result = first === undefined || first === NOT_IMPLEMENTED ? special(site, b, reflected, a) : first;
  return result === NOT_IMPLEMENTED ? undefined : result;
}

function isSubset({ machine, at }: Site, a: Table, b: Table): boolean {
  machine.work(a.entries.size, at);
  return Array.from(a.entries.keys()).every((key) => b.entries.has(key));
}

function equalTables(site: Site, a: Table, b: Table): boolean {
  if (a.kind === b.kind && (a.kind === "OrderedDict" || a.kind === "Counter")) unmodelled(site);
  if (isSet(a) !== isSet(b) || a.entries.size !== b.entries.size || !isSubset(site, a, b)) return false;
  return Array.from(a.entries).every(([key, { box }]) => same(site, box.items[0], b.entries.get(key)?.box.items[0]));
}

/** As a container compares its items: an object is the same as itself. */
export const same = (site: Site, a: Value, b: Value): boolean => a === b || equal(site, a, b);

export function equal(site: Site, a: Value, b: Value): boolean {
  site.machine.work(typeof a === "string" ? 0.25 + a.length / 256 : 0.25, site.at);
  if (isNumeric(a) && isNumeric(b)) return magnitude(a) <= magnitude(b) && magnitude(a) >= magnitude(b);
  if (typeof a !== "object" && typeof b !== "object") return a === b;
  const own = byMethods(site, ["__eq__", "__eq__"], a, b);
  if (own !== undefined) return truth(site, own);
  if (plain(a) !== a || plain(b) !== b) return equal(site, plain(a), plain(b));
  if (a instanceof NdArray || b instanceof NdArray)
    return truth(site, site.machine.rules.operate(site.machine, "==", a, b, site.at, false));
  if (a instanceof List && b instanceof List) {
    if (a.kind !== b.kind || a.items.length !== b.items.length) return false;
    site.machine.work(a.items.length / 16, site.at);
    return a.items.every((item, index) => same(site, item, b.items[index]));
  }
  if (a instanceof Table && b instanceof Table) return equalTables(site, a, b);
  if (a instanceof Instance && b instanceof Instance && a.type === b.type && a.type.data?.compares)
    return equal(site, dataOf(a), dataOf(b));
  if (a === b || a === null || b === null) return a === b;
  const isOpen = (value: Value): boolean => value instanceof StandIn || value instanceof Wrapper;
  return isOpen(a) || isOpen(b) || (a instanceof Range && b instanceof Range) ? unmodelled(site, a, b) : false;
}

function holds<Kind extends number | bigint | string>(operator: Ordering, a: Kind, b: Kind): boolean {
  return operator === "<" ? a < b : operator === "<=" ? a <= b : operator === ">" ? a > b : a >= b;
}

export function ordered(site: Site, operator: Ordering, a: Value, b: Value): boolean {
  site.machine.work(typeof a === "string" ? 0.5 + a.length / 256 : 0.5, site.at);
  if (isNumeric(a) && isNumeric(b)) return holds(operator, magnitude(a), magnitude(b));
  if (typeof a === "string" && typeof b === "string") return holds(operator, a, b);
  const own = byMethods(site, METHODS[operator], a, b);
  if (own !== undefined) return truth(site, own);
  if (plain(a) !== a || plain(b) !== b) return ordered(site, operator, plain(a), plain(b));
  if (a instanceof List && b instanceof List && a.kind === b.kind && !(a instanceof NdArray)) {
    site.machine.work(a.items.length / 16, site.at);
    const index = a.items.findIndex((item, at) => at < b.items.length && !same(site, item, b.items[at]));
    return index < 0
      ? holds(operator, a.items.length, b.items.length)
      : ordered(site, operator, a.items[index], b.items[index]);
  }
  if (a instanceof Table && b instanceof Table && isSet(a) && isSet(b))
    return (
      holds(operator, a.entries.size, b.entries.size) &&
      (operator.startsWith("<") ? isSubset(site, a, b) : isSubset(site, b, a))
    );
  if (a instanceof Instance && b instanceof Instance && a.type === b.type && a.type.data?.isOrdered)
    return ordered(site, operator, dataOf(a), dataOf(b));
  return wrongType(
    site,
    [a, b],
    `'${operator}' not supported between instances of '${typeName(a)}' and '${typeName(b)}'`,
  );
}

const SERIALS = { make: () => new Map<unknown, number>() };
/** For each result of a `__hash__`, one of each set of equal objects. */
const REPRESENTATIVES = { make: () => new Map<unknown, Value[]>() };

function keyWithin(site: Site, item: Value): string {
  const key = keyOf(site, item);
  if (typeof key === "number") return String(key);
  const serials = site.machine.kept(SERIALS);
  if (!serials.has(key)) site.machine.spend(8, site.at);
  if (!serials.has(key)) serials.set(key, serials.size);
  return `#${serials.get(key)}`;
}

function keyOfObject(site: Site, value: Instance): unknown {
  const hash = special(site, value, "__hash__");
  if (hash === undefined) {
    if (value.type.data?.compares && value.type.data.isFrozen)
      return `\0${value.type.name}${keyWithin(site, dataOf(value))}`;
    if (value.type.data?.compares || value.type.find("__eq__") !== undefined)
      wrongType(site, [value], `unhashable type: '${value.type.name}'`);
    return value;
  }
  const all = site.machine.kept(REPRESENTATIVES);
  const key = keyOf(site, unwrapped(hash, "hash")?.[0] ?? hash);
  const known = all.get(key) ?? [];
  all.set(key, known);
  return known.find((other) => same(site, other, value)) ?? known[known.push(value) - 1];
}

/** Equal values have the same key. That of a compound value starts with a null character, which a string's doubles. */
export function keyOf(site: Site, given: Value): unknown {
  const value = plain(given);
  if (typeof value === "string") {
    site.machine.work(value.length >> 8, site.at);
    return value.startsWith("\0") ? `\0${value}` : value;
  }
  if (typeof value === "boolean") return Number(value);
  if (typeof value === "bigint") site.machine.work(bitsIn(value) / 64, site.at);
  if (value instanceof Float) return Number.isInteger(value.value) ? narrowed(BigInt(value.value)) : value.value;
  if (value instanceof Instance) return keyOfObject(site, value);
  if (value instanceof Range) return unmodelled(site);
  if (!(value instanceof List || value instanceof Table)) return value;
  if (value.kind !== "tuple" && value.kind !== "frozenset")
    wrongType(site, [value], `unhashable type: '${typeName(value)}'`);
  const items = value instanceof List ? value.items : Array.from(value.entries.values(), ({ key }) => key);
  site.machine.work(1 + items.length, site.at);
  const keys = items.map((item) => keyWithin(site, item));
  return value instanceof List ? `\0(${keys.join()}` : `\0{${keys.toSorted().join()}`;
}
