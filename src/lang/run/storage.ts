/** Reading and writing items and fields, and what a declared type does to a value. */
import type { Span, Type } from "../program.js";
import type { Machine } from "./machine.js";
import { Fields, Float, List, Pointer, Unknown, halt, textOf, unusable } from "./values.js";
import type { Value } from "./values.js";

const DEEPEST_COPY = 8;

/** The value as a variable of the type holds it. */
export function stored(machine: Machine, type: Type | undefined, value: Value, at: Span, depth = 0): Value {
  if (type === undefined || type.kind === "any" || value instanceof Unknown || value === undefined) return value;
  if (depth > DEEPEST_COPY) halt("unmodelled", at);
  if (type.kind === "int") {
    const number = value instanceof Float ? Math.trunc(value.value) : value;
    if (typeof number !== "number" || type.bits === 64) return number;
    const shift = 32 - (type.bits ?? 32);
    return type.unsigned ? (number << shift) >>> shift : (number << shift) >> shift;
  }
  if (type.kind === "float") return typeof value === "number" ? new Float(value) : value;
  if (type.kind === "bool") return Number(value !== null && (value instanceof Float ? value.value : value) !== 0);
  if (type.kind === "list" && type.copied && value instanceof List) {
    machine.spend(value.items.length, at);
    return new List(
      value.items.map((item) => stored(machine, type.of, item, at, depth + 1)),
      type.of,
    );
  }
  if (type.kind !== "record" || !(value instanceof List || (value instanceof Fields && type.copied && !value.supply)))
    return value;
  const record = new Fields(type.name);
  const fields = machine.program.records.find(({ name }) => name === type.name)?.fields ?? halt("unmodelled", at);
  machine.spend(4 * fields.length, at);
  for (const [index, { name, type: fieldType }] of fields.entries()) {
    const item = value instanceof List ? (value.items[index] ?? 0) : value.boxes.get(name)?.items[0];
    // An array inside a struct is copied with it.
    const own = fieldType.kind === "list" && fieldType.length !== undefined ? copiedThrough(fieldType) : fieldType;
    record.boxes.set(name, new List([stored(machine, own, item, at, depth + 1)], fieldType));
  }
  return record;
}

export function copiedThrough(type: Type): Type {
  return type.kind === "list" ? { ...type, of: copiedThrough(type.of), copied: true } : type;
}

/** The field of a record, of an object, or of one that a pointer points at. */
export function boxOf(machine: Machine, target: Value, name: string, makes: boolean, at: Span): List {
  const record = target instanceof Pointer || target instanceof List ? itemOf(machine, target, 0, at) : target;
  if (!(record instanceof Fields)) return unusable(record, at);
  let box = record.boxes.get(name);
  if (box !== undefined) return box;
  if (record.supply === undefined && !makes)
    return machine.program.rules.isLenient ? new List([null]) : halt("unmodelled", at);
  machine.spend(4, at);
  box = record.supply?.(name, at) ?? new List([undefined]);
  record.boxes.set(name, box);
  return box;
}

/** The item at an index, or the entry with a key. */
export function placeIn(machine: Machine, target: Value, index: Value, makes: boolean, at: Span): Pointer {
  if (target instanceof Fields) {
    if (index instanceof Unknown || index === undefined) unusable(index, at);
    const key = textOf(index instanceof Float ? index.value : index);
    if (makes) target.keys.set(key, index);
    return new Pointer(boxOf(machine, target, key, makes, at), 0);
  }
  if (index instanceof Float) halt("float-index", at);
  if (typeof index !== "number") return unusable(index, at);
  if (target instanceof Pointer) return new Pointer(target.list, target.index + index);
  if (typeof target === "string") return placeIn(machine, machine.list(Array.from(target), at), index, false, at);
  if (!(target instanceof List)) return target === null ? halt("off-array", at) : unusable(target, at);
  return new Pointer(target, index < 0 && machine.program.rules.indexesFromEnd ? index + target.items.length : index);
}

function grow(machine: Machine, list: List, index: number, filler: () => Value, at: Span): void {
  machine.spend(index - list.items.length + 1, at);
  while (list.items.length <= index) list.items.push(filler());
}

export function read(machine: Machine, { list, index }: Pointer, at: Span): Value {
  const { isLenient } = machine.program.rules;
  if (!(index in list.items)) {
    if (list.watcher !== undefined) return list.watcher.beyond(index, at);
    if (list.filler === undefined || index < 0) return isLenient ? null : halt("off-array", at);
    grow(machine, list, index, list.filler, at);
  }
  const value = list.items[index];
  return value !== undefined ? value : isLenient ? null : halt("unset", at);
}

export function write(machine: Machine, list: List, index: number, given: Value, at: Span): Value {
  const value = stored(machine, list.element, given, at);
  if (list.watcher !== undefined) list.watcher.write(index, value, at);
  else if (!(index in list.items)) {
    const filler = list.filler ?? (machine.program.rules.isLenient ? (): null => null : undefined);
    if (filler === undefined || index < 0 || !Number.isInteger(index)) halt("off-array", at);
    grow(machine, list, index, filler, at);
  }
  return (list.items[index] = value);
}

export function itemOf(machine: Machine, target: Value, index: Value, at: Span): Value {
  return target instanceof Unknown ? target : read(machine, placeIn(machine, target, index, false, at), at);
}

/** What a loop or an unpacking goes through. */
export function itemsOf(machine: Machine, value: Value, at: Span): Value[] {
  const items =
    value instanceof List
      ? value.items
      : typeof value === "string"
        ? Array.from(value)
        : value instanceof Fields && !value.supply
          ? Array.from(value.boxes, ([name, box]) =>
              value.typeName === undefined ? (value.keys.get(name) ?? name) : box.items[0],
            )
          : unusable(value, at);
  if ((machine.steps -= items.length >> 3) < 0) halt("steps", at);
  return items;
}
