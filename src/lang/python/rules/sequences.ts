/** What all containers share: length, iteration, membership and unpacking. */
import { Halt, halt } from "../../run/halt.js";
import { putEntry } from "../../run/storage.js";
import { List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { keyOf, same, truth } from "./compare.js";
import { badValue, raise, unmodelled, whole, wrongType } from "./errors.js";
import { HashSet } from "./sets.js";
import {
  Class,
  NdArray,
  Range,
  Stream,
  Wrapper,
  charactersOf,
  newList,
  newTuple,
  ownClassOf,
  special,
  typeName,
} from "./values.js";
import type { Site } from "./values.js";

/** The dictionary of which this is the keys, the values or the items. */
export const viewed = (value: Value): Table | undefined =>
  value instanceof Wrapper && value.kind.startsWith("dict_") && value.parts[0] instanceof Table
    ? value.parts[0]
    : undefined;

export function lengthOf(site: Site, value: Value): number {
  if (value instanceof List || value instanceof Range) return value.size;
  if (typeof value === "string") return charactersOf(site, value).length;
  if (value instanceof Table) return value.entries.size;
  if (value instanceof Class && value.extends("Enum")) return value.members.length;
  const length = viewed(value)?.entries.size ?? special(site, value, "__len__");
  return length === undefined
    ? wrongType(site, [value], `object of type '${typeName(value)}' has no len()`)
    : whole(site, length);
}

function* entriesOf(site: Site, table: Table, kind: string): Generator<Value> {
  const { size } = table.entries;
  const members =
    table instanceof HashSet ? table.inOrder(site).map((key) => ({ key, box: undefined })) : table.entries.values();
  for (const { key, box } of members) {
    yield kind === "dict_items" ? newTuple(site, [key, box?.items[0]]) : kind === "dict_values" ? box?.items[0] : key;
    if (table.entries.size !== size)
      raise(site, "bad-value", "RuntimeError", `${box ? "dictionary" : "Set"} changed size during iteration`);
  }
}

/** The next item of an iterator, or `undefined` at its end. */
export function nextOf(site: Site, iterator: Value): Value {
  site.machine.work(1, site.at);
  if (iterator instanceof Stream) return iterator.next(() => unmodelled(site));
  const { depth } = site.machine;
  site.machine.handlers++;
  try {
    const item = special(site, iterator, "__next__");
    return item === undefined ? wrongType(site, [iterator], `'${typeName(iterator)}' object is not an iterator`) : item;
  } catch (error) {
    if (!(error instanceof Halt) || error.exception?.name !== "StopIteration") throw error;
    site.machine.depth = depth;
    return undefined;
  } finally {
    site.machine.handlers--;
  }
}

function* drained(site: Site, iterator: Value): Generator<Value> {
  for (let item = nextOf(site, iterator); item !== undefined; item = nextOf(site, iterator)) yield item;
}

/** Whoever uses it charges for each item. */
export function each(site: Site, value: Value): Iterable<Value> {
  if (value instanceof List) return value.items;
  if (value instanceof Range || typeof value === "string") return value;
  if (value instanceof Stream) return drained(site, value);
  const table = value instanceof Table ? value : viewed(value);
  if (table !== undefined) return entriesOf(site, table, typeName(value));
  if (value instanceof Class && value.extends("Enum")) return value.members;
  const own = special(site, value, "__iter__");
  if (own !== undefined) return drained(site, own);
  if (ownClassOf(value)?.find("__getitem__") !== undefined) unmodelled(site);
  return wrongType(site, [value], `'${typeName(value)}' object is not iterable`);
}

/** A new array of all its items. */
export function allOf(site: Site, value: Value): Value[] {
  const { machine, at } = site;
  if (value instanceof List) {
    machine.spend(value.items.length, at);
    return value.items.slice();
  }
  const items: Value[] = [];
  for (const item of each(site, value)) {
    machine.spend(2, at);
    items.push(item);
  }
  return items;
}

/** For a use in which their order does not show. */
export const inAnyOrder = (site: Site, value: Value): Value[] =>
  value instanceof HashSet ? value.members(site) : allOf(site, value);

export function contains(site: Site, container: Value, item: Value): boolean {
  if (container instanceof Table) return container.entries.has(keyOf(site, item));
  if (typeName(container) === "dict_keys") return contains(site, viewed(container), item);
  if (typeof container === "string") {
    if (typeof item !== "string") return wrongType(site, [item]);
    site.machine.work((container.length * (1 + item.length / 16)) / 64, site.at);
    return container.includes(item);
  }
  if (container instanceof Range && typeof item === "number") {
    const index = (item - container.start) / container.step;
    return Number.isInteger(index) && index >= 0 && index < container.size;
  }
  if (container instanceof NdArray && item instanceof List) unmodelled(site);
  const own = special(site, container, "__contains__", item);
  if (own !== undefined) return truth(site, own);
  for (const other of each(site, container))
    if (
      container instanceof NdArray && other instanceof NdArray ? contains(site, other, item) : same(site, other, item)
    )
      return true;
  return false;
}

export function unpack(site: Site, value: Value, count: number, restAt: number): Value[] {
  if (value instanceof List && restAt < 0 && value.items.length === count) return value.items.slice();
  if (value === null || typeof value === "number")
    wrongType(site, [value], `cannot unpack non-iterable ${typeName(value)} object`);
  const items: Value[] = [];
  for (const item of each(site, value)) {
    site.machine.spend(2, site.at);
    if (items.push(item) > count && restAt < 0) badValue(site, `too many values to unpack (expected ${count})`);
  }
  const least = restAt < 0 ? count : count - 1;
  if (items.length < least)
    badValue(
      site,
      `not enough values to unpack (expected ${restAt < 0 ? "" : "at least "}${least}, got ${items.length})`,
    );
  if (restAt >= 0) items.splice(restAt, 0, newList(site, items.splice(restAt, items.length - least)));
  return items;
}

export function put(site: Site, table: Table, key: Value, value: Value): void {
  putEntry(site.machine, table, keyOf(site, key), key, value, site.at);
}

export const lookUp = (site: Site, table: Table, key: Value): Value =>
  table.entries.get(keyOf(site, key))?.box.items[0];

/** Adds the entries of a dictionary, or any pairs. */
export function update<Kind extends Table>(site: Site, table: Kind, source: Value): Kind {
  site.machine.spend(16, site.at);
  if (source instanceof Table && !(source instanceof HashSet)) {
    site.machine.work(source.entries.size, site.at);
    for (const { key, box } of source.entries.values()) put(site, table, key, box.items[0]);
  } else if (source !== undefined)
    for (const pair of allOf(site, source)) {
      const items = allOf(site, pair);
      if (items.length !== 2) badValue(site);
      put(site, table, items[0], items[1]);
    }
  return table;
}

export function repeated({ machine, at }: Site, text: string, count: number): string {
  if (count <= 0 || text === "") return "";
  machine.spend((text.length * count) / 8, at);
  return text.repeat(count);
}

export function joined({ machine, at }: Site, parts: readonly string[], separator = ""): string {
  const length = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
  if (length > 2 ** 26) halt("memory", at);
  machine.spend(length / 8, at);
  return parts.length === 1 ? parts[0] : parts.join(separator);
}
