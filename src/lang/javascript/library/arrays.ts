/** The methods of arrays, typed ones too. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { itemsOf, reach, store, stored } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { callback, joined, toInteger, toNumber, toText, toTruth } from "../values/conversions.js";
import { outOfRange, wrongType } from "../values/errors.js";
import { iterating } from "../values/iteration.js";
import { UNDEFINED, isAbsent, isNullish, present, tableOf } from "../values/objects.js";
import type { Method } from "../values/objects.js";

/** A longer array that is filled before it is used makes its items only as they are reached. */
const LONGEST_EAGER = 64;

export function lengthFrom(machine: Machine, value: Value, at: Span): number {
  const length = toNumber(machine, value, at);
  return length === length >>> 0 ? length : outOfRange(machine, at, "Invalid array length");
}

export function reservedList(machine: Machine, length: number, at: Span, element?: Type, kind?: string): List {
  machine.spend(10, at);
  const list = new List([], element, kind);
  list.reserved = length;
  if (element) list.blank = () => 0;
  return list;
}

/** The items, for a method that may touch them all. */
function all(machine: Machine, list: List, at: Span): Value[] {
  machine.work(list.size / 4, at);
  return itemsOf(machine, list, at);
}

/** The items, for a method that changes how many there are. */
function growing(machine: Machine, list: List, at: Span): Value[] {
  if (list.kind !== "") wrongType(machine, at);
  const items = itemsOf(machine, list, at);
  list.reserved = 0;
  list.blank = undefined;
  return items;
}

export function resize(machine: Machine, list: List, value: Value, at: Span): void {
  const length = lengthFrom(machine, value, at);
  if (list.kind !== "") halt("unmodelled", at);
  const items = growing(machine, list, at);
  if (length < items.length) items.length = length;
  else list.reserved = length;
}

/** A new array of the same kind. */
export function alike(machine: Machine, { element, kind }: List, items: Value[], at: Span): List {
  machine.spend(items.length + 10, at);
  return new List(element ? items.map((each) => stored(machine, element, each, at)) : items, element, kind);
}

/** An index that may count from the end. */
function placeIn(machine: Machine, size: number, value: Value, at: Span, fallback: number): number {
  const index = toInteger(machine, value, at, fallback);
  return index < 0 ? Math.max(0, size + index) : Math.min(index, size);
}

function overwrite(machine: Machine, list: List, from: number, items: readonly Value[], at: Span): List {
  machine.work(items.length, at);
  for (const [index, item] of items.entries()) store(machine, list, from + index, item, at);
  return list;
}

function splice(machine: Machine, list: List, from: number, count: number, added: Value[], at: Span): Value[] {
  const items = growing(machine, list, at);
  machine.work((items.length - from) / 64, at);
  machine.spend(added.length, at);
  const removed = items.splice(from, count, ...added);
  overwrite(machine, list, from, added, at);
  return removed;
}

/** Calls back for each item that is no hole, until `hears` says to stop. */
function visit(
  machine: Machine,
  list: List,
  args: Value[],
  at: Span,
  hears: (result: Value, item: Value, index: number) => unknown,
): boolean {
  const call = callback(machine, args[0], at, args[1]);
  const { length } = all(machine, list, at);
  for (let index = 0; index < length; index++) {
    const item = list.items[index];
    if (item !== undefined && hears(call(item, index, list), item, index) === true) return true;
  }
  return false;
}

function found(machine: Machine, list: List, args: Value[], at: Span, isLast = false): number {
  const call = callback(machine, args[0], at, args[1]);
  const passes = (item: Value, index: number): boolean => toTruth(call(present(item), index, list), at);
  const items = all(machine, list, at);
  return isLast ? items.findLastIndex(passes) : items.findIndex(passes);
}

function flattened(machine: Machine, list: List, depth: number, at: Span): Value[] {
  machine.work(2 + list.size, at);
  return all(machine, list, at).flatMap((item) => {
    if (!(item instanceof List && item.kind === "" && depth > 0)) return item === undefined ? [] : [item];
    const inner = flattened(machine, item, depth - 1, at);
    machine.spend(4 * inner.length, at);
    return inner;
  });
}

function sorted(machine: Machine, list: List, order: Value, at: Span): Value[] {
  const call = isAbsent(order) ? undefined : callback(machine, order, at);
  const compare = (a: Value, b: Value): number => {
    if (call) return toNumber(machine, call(a, b), at);
    if (list.kind !== "") return toNumber(machine, a, at) - toNumber(machine, b, at);
    const left = toText(machine, a, at);
    const right = toText(machine, b, at);
    machine.work(1 + left.length / 64, at);
    return left < right ? -1 : Number(left > right);
  };
  const items = all(machine, list, at);
  machine.work(items.length * Math.log2(items.length + 1), at);
  const rest = [...items.filter((each) => each === UNDEFINED), ...items.filter((each) => each === undefined)];
  return [...items.filter((each) => !isAbsent(each)).toSorted(compare), ...rest];
}

const reduction =
  (isBackwards: boolean): Method<List> =>
  (machine, list, [step, first], at) => {
    const call = callback(machine, step, at);
    const { length } = all(machine, list, at);
    let total = first;
    for (let turn = 0; turn < length; turn++) {
      const index = isBackwards ? length - 1 - turn : turn;
      const item = list.items[index];
      if (item !== undefined) total = total === undefined ? item : call(total, item, index, list);
    }
    return total === undefined ? wrongType(machine, at, "Reduce of empty array with no initial value") : total;
  };

/** The items, for a search that compares each with a value. */
function searched(machine: Machine, list: List, value: Value, at: Span): Value[] {
  if (typeof value === "string") machine.work((list.size * value.length) / 256, at);
  return all(machine, list, at);
}

const join: Method<List> = (machine, list, [separator], at) => {
  const parts = all(machine, list, at).map((item) => (isNullish(item) ? "" : toText(machine, item, at)));
  return joined(machine, parts, isAbsent(separator) ? "," : toText(machine, separator, at), at);
};

const map: Method<List> = (machine, list, args, at) => {
  const results = all(machine, list, at).slice();
  visit(machine, list, args, at, (result, _, index) => void (results[index] = result));
  return alike(machine, list, results, at);
};

const METHODS = tableOf<Method<List>>({
  push: (machine, list, args, at) => {
    machine.spend(args.length, at);
    return overwrite(machine, list, growing(machine, list, at).length, args, at).size;
  },
  pop: (machine, list, _, at) => present(growing(machine, list, at).pop()),
  shift: (machine, list, _, at) => present(splice(machine, list, 0, 1, [], at)[0]),
  unshift: (machine, list, args, at) => {
    splice(machine, list, 0, 0, args, at);
    return list.size;
  },
  splice: (machine, list, args, at) => {
    const from = placeIn(machine, list.size, args[0], at, 0);
    const count = args.length === 1 ? list.size : toInteger(machine, args[1], at);
    return machine.list(splice(machine, list, from, count, args.slice(2), at), at);
  },
  fill: (machine, list, [value, start, end], at) => {
    const from = placeIn(machine, list.size, start, at, 0);
    let to = placeIn(machine, list.size, end, at, list.size);
    if (from === 0 && to === list.size && to > LONGEST_EAGER) {
      const blank = stored(machine, list.element, present(value), at);
      list.blank = () => blank;
      to = list.items.length;
    }
    reach(machine, list, to - 1, at);
    machine.work(Math.max(0, to - from) / 4, at);
    for (let index = from; index < to; index++) store(machine, list, index, present(value), at);
    return list;
  },
  set: (machine, list, [source, offset], at) => {
    if (list.kind === "") wrongType(machine, at);
    if (!(source instanceof List)) return halt("unmodelled", at);
    const from = toInteger(machine, offset, at);
    if (from < 0 || from + source.size > list.size) outOfRange(machine, at, "offset is out of bounds");
    reach(machine, list, from + source.size - 1, at);
    overwrite(machine, list, from, all(machine, source, at).slice(), at);
    return UNDEFINED;
  },
  reverse: (machine, list, _, at) => overwrite(machine, list, 0, all(machine, list, at).toReversed(), at),
  toReversed: (machine, list, _, at) => alike(machine, list, all(machine, list, at).toReversed().map(present), at),
  sort: (machine, list, [order], at) => overwrite(machine, list, 0, sorted(machine, list, order, at), at),
  toSorted: (machine, list, [order], at) => alike(machine, list, sorted(machine, list, order, at).map(present), at),

  at: (machine, list, [place], at) => {
    const given = toInteger(machine, place, at);
    const index = given < 0 ? given + list.size : given;
    return reach(machine, list, index, at) ? present(list.items[index]) : UNDEFINED;
  },
  slice: (machine, list, [start, end], at) => {
    const to = placeIn(machine, list.size, end, at, list.size);
    reach(machine, list, to - 1, at);
    return alike(machine, list, list.items.slice(placeIn(machine, list.size, start, at, 0), to), at);
  },
  concat: (machine, list, args, at) => {
    const parts = [list, ...args].map((each) =>
      each instanceof List && each.kind === "" ? all(machine, each, at) : [each],
    );
    for (const { length } of parts) machine.spend(length, at);
    return machine.list(parts.flat(), at);
  },
  flat: (machine, list, [depth], at) =>
    machine.list(flattened(machine, list, toInteger(machine, depth, at, 1), at), at),
  flatMap: (machine, list, args, at) => {
    const mapped = map(machine, list, args, at);
    return mapped instanceof List ? machine.list(flattened(machine, mapped, 1, at), at) : mapped;
  },
  join,
  toString: (machine: Machine, list: List, _: Value[], at: Span) => join(machine, list, [], at),
  indexOf: (machine, list, [value, from], at) =>
    searched(machine, list, value, at).indexOf(present(value), toInteger(machine, from, at)),
  lastIndexOf: (machine, list, [value, from], at) =>
    searched(machine, list, value, at).lastIndexOf(
      present(value),
      from === undefined ? -1 : toInteger(machine, from, at),
    ),
  includes: (machine, list, [value, from], at) =>
    searched(machine, list, value, at)
      .map(present)
      .includes(present(value), toInteger(machine, from, at)),

  map,
  forEach: (machine, list, args, at) => {
    visit(machine, list, args, at, () => false);
    return UNDEFINED;
  },
  filter: (machine, list, args, at) => {
    const kept: Value[] = [];
    visit(machine, list, args, at, (result, item) => toTruth(result, at) && kept.push(item));
    return alike(machine, list, kept, at);
  },
  some: (machine, list, args, at) => visit(machine, list, args, at, (result) => toTruth(result, at)),
  every: (machine, list, args, at) => !visit(machine, list, args, at, (result) => !toTruth(result, at)),
  findIndex: (machine, list, args, at) => found(machine, list, args, at),
  findLastIndex: (machine, list, args, at) => found(machine, list, args, at, true),
  find: (machine, list, args, at) => present(list.items[found(machine, list, args, at)]),
  findLast: (machine, list, args, at) => present(list.items[found(machine, list, args, at, true)]),
  reduce: reduction(false),
  reduceRight: reduction(true),
  keys: iterating("keys"),
  values: iterating("values"),
  entries: iterating("entries"),
});

export function arrayMethod({ kind }: List, name: string): Method<List> | undefined {
  const has = kind === "" || name in Int8Array.prototype;
  return has ? METHODS.get(name) : undefined;
}
