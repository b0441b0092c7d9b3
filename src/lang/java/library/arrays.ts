/** `Arrays`, `System.arraycopy`, and the few methods of an array itself. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { itemsOf, reach, store, stored } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { asList, copyOf } from "../rules/arrays.js";
import { applied } from "../rules/classes.js";
import { outOfBounds, raise } from "../rules/exceptions.js";
import { asInt } from "../rules/numbers.js";
import { areEqual, built, hashOfAll, joined, orderBy } from "../rules/object-methods.js";
import { Methods } from "./tables.js";
import type { Statics } from "./tables.js";

const isArray = (value: Value): value is List => value instanceof List && value.kind === "";

function rangeIn({ size }: List, first: Value, last: Value, at: Span): [from: number, to: number] {
  const from = asInt(first, at);
  const to = asInt(last, at);
  if (from > to) raise("bad-value", at, "IllegalArgumentException");
  if (from < 0 || to > size) outOfBounds("ArrayIndexOutOfBoundsException", from < 0 ? from : to - 1, size, at, false);
  return [from, to];
}

export function storeAll(machine: Machine, list: List, from: number, values: readonly Value[], at: Span): null {
  machine.work(values.length / 4, at);
  if (values.length > 0) reach(machine, list, from + values.length - 1, at);
  for (const [offset, value] of values.entries()) store(machine, list, from + offset, value, at);
  return null;
}

function fill(machine: Machine, array: List, [from, to]: [number, number], given: Value, at: Span): null {
  const value = stored(machine, array.element, given, at);
  reach(machine, array, to === array.size ? from - 1 : to - 1, at);
  if (to === array.size) array.blank = () => value;
  const end = Math.min(to, array.items.length);
  machine.work(1 + (end - from) / 4, at);
  for (let index = from; index < end; index++) store(machine, array, index, given, at);
  return null;
}

export function sort(machine: Machine, list: List, comparator: Value, at: Span, [from, to] = [0, list.size]): null {
  const items = itemsOf(machine, list, at).slice(from, to);
  return storeAll(machine, list, from, items.toSorted(orderBy(machine, comparator, at)), at);
}

export function binarySearch(machine: Machine, [list, key, comparator]: Value[], at: Span): number {
  const items = itemsOf(machine, asList(list, at), at);
  const order = orderBy(machine, comparator, at);
  const wanted = stored(machine, asList(list, at).element, key, at);
  let low = 0;
  for (let high = items.length - 1; low <= high;) {
    const middle = (low + high) >>> 1;
    const side = order(items[middle], wanted);
    if (side === 0) return middle;
    if (side < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}

function textOf(machine: Machine, array: Value, isDeep: boolean, at: Span): string {
  if (array === null) return "null";
  const items = itemsOf(machine, asList(array, at), at);
  const parts = items.map((item) => (isDeep && isArray(item) ? textOf(machine, item, true, at) : item));
  return built(machine, `[${joined(machine, parts, ", ", at)}]`, at);
}

export function haveEqualItems(machine: Machine, a: Value, b: Value, isDeep: boolean, at: Span): boolean {
  if (!(a instanceof List && b instanceof List) || a.size !== b.size) return a === b;
  const others = itemsOf(machine, b, at);
  machine.work(1, at);
  return itemsOf(machine, a, at).every((item, index) =>
    isDeep && isArray(item)
      ? haveEqualItems(machine, item, others[index], true, at)
      : areEqual(machine, item, others[index], at),
  );
}

function copyRange(machine: Machine, array: Value, first: Value, last: Value, at: Span): List {
  const [from] = rangeIn(asList(array, at), first, first, at);
  return asInt(last, at) < from
    ? halt("unmodelled", at)
    : copyOf(machine, asList(array, at), from, asInt(last, at), at);
}

export const ARRAY_STATICS: Statics = {
  "Arrays.fill/2": (machine, [array, value], at) =>
    fill(machine, asList(array, at), [0, asList(array, at).size], value, at),
  "Arrays.fill/4": (machine, [array, from, to, value], at) =>
    fill(machine, asList(array, at), rangeIn(asList(array, at), from, to, at), value, at),
  "Arrays.sort/*": (machine, [given, ...rest], at) => {
    const array = asList(given, at);
    return rest.length < 2
      ? sort(machine, array, rest[0], at)
      : sort(machine, array, rest[2], at, rangeIn(array, rest[0], rest[1], at));
  },
  "Arrays.setAll/2": (machine, [array, make], at) => {
    for (const index of itemsOf(machine, asList(array, at), at).keys())
      store(machine, asList(array, at), index, applied(machine, make, "apply", [index], at), at);
    return null;
  },
  "Arrays.binarySearch/2": binarySearch,
  "Arrays.toString/1": (machine, [array], at) => textOf(machine, array, false, at),
  "Arrays.deepToString/1": (machine, [array], at) => textOf(machine, array, true, at),
  "Arrays.equals/2": (machine, [a, b], at) => haveEqualItems(machine, a, b, false, at),
  "Arrays.deepEquals/2": (machine, [a, b], at) => haveEqualItems(machine, a, b, true, at),
  "Arrays.hashCode/1": (machine, [array], at) => hashOfAll(machine, itemsOf(machine, asList(array, at), at), 1, at),
  "Arrays.copyOf/2": (machine, [array, length], at) => copyRange(machine, array, 0, length, at),
  "Arrays.copyOfRange/3": (machine, [array, from, to], at) => copyRange(machine, array, from, to, at),
  "System.arraycopy/5": (machine, [source, from, target, to, length], at) => {
    const count = asInt(length, at);
    if (count < 0) outOfBounds("ArrayIndexOutOfBoundsException", count, asList(source, at).size, at, false);
    const [start, end] = rangeIn(asList(source, at), from, asInt(from, at) + count, at);
    const [place] = rangeIn(asList(target, at), to, asInt(to, at) + count, at);
    reach(machine, asList(source, at), end - 1, at);
    return storeAll(machine, asList(target, at), place, asList(source, at).items.slice(start, end), at);
  },
};

export const ARRAY_METHODS = new Methods<List>({
  "clone/0": (self, _, machine, at) => copyOf(machine, self, 0, self.size, at),
  "equals/1": (self, [other]) => self === other,
  // These give its address.
  "toString/0 hashCode/0": (_, _args, _machine, at) => halt("unmodelled", at),
});
