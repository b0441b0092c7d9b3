/** Fills and copies stretches of memory, without making the items that the program has not reached. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { reach, store, storeAt, stored } from "../../run/storage.js";
import { Fields, List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { copyOf } from "../rules/copies.js";
import {
  LazyList,
  RawMemory,
  advanced,
  flattened,
  itemSize,
  offsetOf,
  pointerOf,
  sizeOfType,
} from "../rules/memory.js";
import { intOf, wrapped } from "../rules/numbers.js";
import { INT, isArray } from "../types.js";

/** The new value of an item, from its type and what it was. */
type Filler = (type: Type | undefined, old: Value) => Value;

const isRow = (list: List, item: Value): item is List =>
  item instanceof List && (list.element === undefined || isArray(list.element));

/** The maker of a list's items before any filling, so that fillings do not pile up. */
const FIRST_MAKERS = new WeakMap<() => Value, () => Value>();

export function fillWhole(machine: Machine, list: List, filler: Filler, at: Span, isDeep = true): void {
  const filledItem = (item: Value): Value => {
    if (!isDeep || !isRow(list, item)) return filler(list.element, item);
    fillWhole(machine, item, filler, at);
    return item;
  };
  machine.work(1 + list.items.length / 8, at);
  for (const [index, item] of list.items.entries())
    if (isDeep && isRow(list, item)) filledItem(item);
    else store(machine, list, index, filledItem(item), at);
  const current = list instanceof LazyList ? list.make : list.blank;
  if (current === undefined) return;
  const first = FIRST_MAKERS.get(current) ?? current;
  const make = (): Value => stored(machine, list.element, filledItem(first()), at);
  FIRST_MAKERS.set(make, first);
  if (list instanceof LazyList) list.make = make;
  else list.blank = make;
}

/** `count` is in the items of the innermost arrays. */
export function fillFrom(machine: Machine, start: Pointer, count: number, filler: Filler, at: Span): void {
  const { whole, offset } = offsetOf(start);
  const total =
    start.type === undefined && offset === 0
      ? (whole.size * itemSize(machine, whole, at)) / itemSize(machine, start.list, at)
      : -1;
  if (count === total) return fillWhole(machine, whole, filler, at);
  for (let done = 0; done < count;) {
    const place = advanced(machine, start, done, at);
    const isWhole =
      place.type === undefined && place.index === 0 && count - done >= place.list.size && place.list.size > 0;
    machine.work(0.25, at);
    reach(machine, place.list, place.index, at);
    if (isWhole) fillWhole(machine, place.list, filler, at);
    else storeAt(machine, place, filler(place.type ?? place.list.element, place.list.items[place.index]), at);
    done += isWhole ? place.list.size : 1;
  }
  return undefined;
}

/** So many bytes at a pointer, as a number of the items that are there. */
function stretchOf(machine: Machine, pointer: Value, bytes: Value, at: Span): { start: Pointer; count: number } {
  const start = flattened(machine, pointerOf(machine, pointer, at), at);
  const count =
    intOf(machine, bytes, at) / (start.type ? sizeOfType(machine, start.type, at) : itemSize(machine, start.list, at));
  return Number.isInteger(count) ? { start, count } : halt("unmodelled", at);
}

export function memset(machine: Machine, [pointer, value, bytes]: Value[], at: Span): Value {
  const byte = intOf(machine, value, at) & 255;
  if (pointer instanceof RawMemory && !pointer.typed) halt("unmodelled", at);
  const pattern = BigInt(byte) * 0x01_01_01_01_01_01_01_01n;
  const int = wrapped(pattern, INT);
  const filler: Filler = (given, old) => {
    const type = given ?? INT;
    if (type.kind === "int") return type.bits === 64 ? wrapped(pattern, type) : int;
    if (old instanceof Fields) for (const box of old.boxes.values()) fillWhole(machine, box, filler, at);
    if (old instanceof Fields) return old;
    return (byte === 0 && type.kind !== "list") || (type.kind === "bool" && byte === 1) ? byte : halt("unmodelled", at);
  };
  const { start, count } = stretchOf(machine, pointer, bytes, at);
  fillFrom(machine, start, count, filler, at);
  return pointer;
}

export function memcpy(machine: Machine, [to, from, bytes]: Value[], at: Span): Value {
  const target = stretchOf(machine, to, bytes, at);
  const { start, count } = stretchOf(machine, from, bytes, at);
  if (count !== target.count) halt("unmodelled", at);
  machine.spend(count, at);
  machine.work(count / 2, at);
  const values = Array.from({ length: count }, (_, index) => {
    const { list, index: own } = advanced(machine, start, index, at);
    if (!reach(machine, list, own, at)) return machine.garbage("off-array", at, [String(own), String(list.size)]);
    const item = list.items[own];
    return item instanceof Fields ? copyOf(machine, item, at) : item;
  });
  for (const [index, value] of values.entries())
    if (value !== undefined) storeAt(machine, advanced(machine, target.start, index, at), value, at);
  return to;
}
