/** Arrays, whose items are made only as they are reached. */
import type { Span, Type } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { reach, store } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { outOfBounds, raise, refuse } from "./exceptions.js";
import { asInt, narrowed } from "./numbers.js";

/** An array up to this long is made at once. */
const SHORT = 64;

export function zeroOf(type: Type | undefined, at: Span): Value {
  if (type?.kind === "bool") return false;
  return type?.kind === "int" || type?.kind === "float" ? narrowed(type, 0, at) : null;
}

export function newArray(machine: Machine, type: Type, lengths: readonly Value[], at: Span): Value {
  if (type.kind !== "list" || lengths.length === 0) return zeroOf(type, at);
  for (const length of lengths.map((each) => asInt(each, at)))
    if (length < 0) raise("bad-value", at, "NegativeArraySizeException", String(length));
  machine.spend(10, at);
  const array = new List([], type.of);
  const inner = lengths.slice(1);
  const zero = zeroOf(type.of, at);
  array.reserved = asInt(lengths[0], at);
  array.blank = inner.length === 0 ? () => zero : () => newArray(machine, type.of, inner, at);
  if (array.reserved <= SHORT) reach(machine, array, array.reserved - 1, at);
  return array;
}

export function arrayOfItems(machine: Machine, items: Value[], element: Type | undefined, at: Span): List {
  machine.spend(items.length + 10, at);
  return new List(items, element);
}

export const asList = (value: Value, at: Span): List => (value instanceof List ? value : refuse(value, at));

function reached(machine: Machine, array: List, key: Value, at: Span): number {
  const index = asInt(key, at);
  if (!reach(machine, array, index, at)) outOfBounds("ArrayIndexOutOfBoundsException", index, array.size, at);
  return index;
}

export function item(machine: Machine, target: Value, key: Value, at: Span): Value {
  const array = asList(target, at);
  return array.items[reached(machine, array, key, at)];
}

export function setItem(machine: Machine, target: Value, key: Value, value: Value, at: Span): void {
  const array = asList(target, at);
  store(machine, array, reached(machine, array, key, at), value, at);
}

/** The items from `from` up to `to`, padded with zeros. Numbers that were never reached stay so in the copy. */
export function copyOf(machine: Machine, array: List, from: number, to: number, at: Span): List {
  const zero = zeroOf(array.element, at);
  const staysBlank = zero !== null && array.blank?.() === zero;
  if (!staysBlank) reach(machine, array, Math.min(to, array.size) - 1, at);
  const copy = arrayOfItems(machine, array.items.slice(from, to), array.element, at);
  copy.reserved = to - from;
  copy.blank = () => zero;
  return copy;
}
