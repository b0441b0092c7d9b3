/** Reading and writing items and fields: the usual case here, and any other by the value itself or by the rules. */
import type { Span, Type } from "../program.js";
import { halt } from "./halt.js";
import type { Machine } from "./machine.js";
import { Closure, Fields, List, Native } from "./values.js";
import type { Named, Pointer, Table, Value } from "./values.js";
import { StandIn } from "./window.js";

/** The value as a variable of the type holds it. */
export function stored(machine: Machine, type: Type | undefined, value: Value, at: Span): Value {
  return type === undefined || type.kind === "any" || value instanceof StandIn
    ? value
    : machine.rules.stored(machine, type, value, at);
}

/** Whether a list has this index. If it is among the reserved ones, the items up to it are made. */
export function reach(machine: Machine, list: List, index: number, at: Span): boolean {
  if (!(index >= 0 && index < list.size)) return false;
  machine.spend(index + 1 - list.items.length, at);
  while (list.items.length <= index) list.items.push(list.blank?.());
  return true;
}

/** All of a list's items, the reserved ones too. */
export function itemsOf(machine: Machine, list: List, at: Span): Value[] {
  reach(machine, list, list.size - 1, at);
  return list.items;
}

/** Puts a value at an index that the list has, or at its end. */
export function store(machine: Machine, list: List, index: number, given: Value, at: Span, type = list.element): Value {
  const value = stored(machine, type, given, at);
  list.items[index] = value;
  machine.onWrite?.(list, index, given, at);
  return value;
}

export function storeAt(machine: Machine, { list, index, type }: Pointer, value: Value, at: Span): Value {
  if (!reach(machine, list, index, at)) halt("off-array", at, [String(index), String(list.size)]);
  return store(machine, list, index, value, at, type ?? list.element);
}

/** Stores as the program's own assignment does. It is heard of as one write, however many parts the value has. */
export function assignAt(machine: Machine, place: Pointer, value: Value, at: Span): Value {
  const { list, index, type = list.element } = place;
  const old = list.items[index];
  const now = storeAt(machine, place, value, at);
  if (typeof old !== "object" || !machine.rules.overwritten) return now;
  return (list.items[index] = machine.rules.overwritten(machine, type, old, now, at));
}

export function readAt(machine: Machine, { list, index, type }: Pointer, at: Span, name = ""): Value {
  const value = list.items[index];
  if (value !== undefined) return value;
  if (!(index in list.items)) return machine.rules.item(machine, list, index, at);
  return machine.rules.unset(machine, name, type ?? list.element, at);
}

/** Gives an object a field, or a new value for one. */
export function putField(machine: Machine, object: Fields, name: string, value: Value, at: Span, type?: Type): void {
  let box = object.boxes.get(name);
  if (box === undefined) {
    machine.spend(24, at);
    object.boxes.set(name, (box = new List([undefined], type)));
  }
  store(machine, box, 0, value, at);
}

/** Gives a table an entry, or a new value for one. */
export function putEntry(
  machine: Machine,
  table: Table,
  hash: unknown,
  key: Value,
  value: Value,
  at: Span,
  type?: Type,
): void {
  let entry = table.entries.get(hash);
  if (entry === undefined) {
    machine.spend(32, at);
    table.entries.set(hash, (entry = { key, box: new List([undefined], type) }));
  }
  store(machine, entry.box, 0, value, at);
}

export function itemOf(machine: Machine, target: Value, key: Value, at: Span): Value {
  const held = target instanceof List && typeof key === "number" ? target.items[key] : undefined;
  if (held !== undefined) return held;
  if (target instanceof Native && target.item) return target.item(machine, key, at);
  return key instanceof StandIn ? halt("waiting", at) : machine.rules.item(machine, target, key, at);
}

export function setItem(machine: Machine, target: Value, key: Value, value: Value, at: Span): Value {
  if (target instanceof List && target.kind === "" && typeof key === "number" && key in target.items)
    return store(machine, target, key, value, at);
  if (target instanceof Native && target.setItem) target.setItem(machine, key, value, at);
  else if (key instanceof StandIn) halt("waiting", at);
  else machine.rules.setItem(machine, target, key, value, at);
  return stored(machine, target instanceof List ? target.element : undefined, value, at);
}

/** The box of a field that an object has, or that is supplied for it. */
export function boxOf(machine: Machine, target: Value, name: string, at: Span): List | undefined {
  if (!(target instanceof Fields)) return undefined;
  const own = target.boxes.get(name);
  if (own !== undefined || target !== machine.globals) return own;
  const supplied = machine.supply?.(name, at);
  if (supplied !== undefined) target.boxes.set(name, supplied);
  return supplied;
}

export function fieldOf(machine: Machine, target: Value, name: string, at: Span): Value {
  const box = boxOf(machine, target, name, at);
  if (box !== undefined)
    return box.items[0] === undefined ? machine.rules.unset(machine, name, box.element, at) : box.items[0];
  if (target instanceof Native && target.field) return target.field(machine, name, at);
  return machine.rules.field(machine, target, name, at);
}

export function setField(machine: Machine, target: Value, name: string, value: Value, at: Span): Value {
  const box = boxOf(machine, target, name, at);
  if (box !== undefined) return store(machine, box, 0, value, at);
  if (target instanceof Native && target.setField) target.setField(machine, name, value, at);
  else machine.rules.setField(machine, target, name, value, at);
  return value;
}

export function callValue(
  machine: Machine,
  callee: Value,
  args: Value[],
  at: Span,
  named?: Named,
  self?: Value,
): Value {
  if (callee instanceof Closure) return callee.call(args, at, self, named);
  if (callee instanceof Native && callee.call) return callee.call(machine, args, at, named);
  return machine.rules.call(machine, callee, args, at, named);
}

export function callMethod(
  machine: Machine,
  target: Value,
  name: string,
  args: Value[],
  at: Span,
  named?: Named,
): Value {
  if (target instanceof Native && target.callMethod) return target.callMethod(machine, name, args, at, named);
  // A method that is run out of its program has the globals for its object.
  if (target === machine.globals) {
    const method = machine.program.functions.findLast((each) => each.name === name);
    if (method !== undefined) return machine.compiled.functionOf(method)(args, at, target, named);
  }
  return machine.rules.callMethod(machine, target, name, args, at, named);
}

export function isTrue(machine: Machine, value: Value, at: Span): boolean {
  if (typeof value === "boolean") return value;
  return value instanceof StandIn ? halt("waiting", at) : machine.rules.isTrue(machine, value, at);
}

export function iterate(machine: Machine, value: Value, at: Span): Iterable<Value> {
  return value instanceof StandIn ? halt("waiting", at) : machine.rules.iterate(machine, value, at);
}
