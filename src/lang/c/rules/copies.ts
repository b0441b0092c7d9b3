/** Copies of what C and C++ pass by value. A copy reads nothing: what was unset stays so, and what was not reached is not made. */
import type { Span, Type } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { lineageOf } from "../../run/places.js";
import { reach } from "../../run/storage.js";
import { Fields, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { isArray, nameOfType } from "../types.js";
import { Heap, Tree } from "./containers.js";
import { LazyList } from "./memory.js";
import { namesakes } from "./overloads.js";

/** An object of one of the program's classes. */
export class Instance extends Fields {
  /** Whether the fields that nothing sets are zero, as in a global. */
  isZeroed = false;
  /** Whether it has just been made, so that whatever takes it need not copy it. */
  isTemporary = false;
}

export function allocated(machine: Machine, name: string, isZeroed: boolean, at: Span): Instance {
  const object = new Instance(name);
  object.isZeroed = isZeroed;
  for (const { fields } of lineageOf(machine.program, name).toReversed()) {
    machine.spend(8 + 24 * fields.length, at);
    for (const { name: field, type } of fields) {
      const zero =
        type.kind === "record" || type.kind === "list" || !isZeroed
          ? undefined
          : machine.rules.stored(machine, type, 0, at);
      object.boxes.set(field, new List([zero], type));
    }
  }
  return object;
}

/** An item or a field, which is copied only if it is held by value. */
function copyOfPart(machine: Machine, type: Type | undefined, value: Value, at: Span): Value {
  if (typeof value !== "object" || type?.kind === "pointer" || (type && "copied" in type && type.copied === false))
    return value;
  const isPointer =
    value instanceof List && value.kind === "" && type !== undefined && !isArray(type) && type.kind !== "list";
  return isPointer ? value : copyOf(machine, value, at);
}

function copyOfList(machine: Machine, list: List, at: Span): List {
  const { element, kind } = list;
  machine.spend(list.items.length + 10, at);
  const items = list.items.map((item) => copyOfPart(machine, element, item, at));
  if (list instanceof Heap) return Object.assign(new Heap(items, element, kind), { comparer: list.comparer });
  const make = list instanceof LazyList ? list.make : list.blank;
  if (make === undefined) return new List(items, element, kind);
  const copy = new LazyList(list.reserved, element, make, kind);
  copy.items = items.map((item, index) => copy.adopted(item, index));
  return copy;
}

/** `name` is the class to which it is cut down. */
export function copyOfObject(machine: Machine, object: Fields, name: string | undefined, at: Span): Fields {
  const own = namesakes(machine, "new", name ?? "").find(
    ({ parameters }) => parameters.length === 1 && nameOfType(parameters[0].type) === name,
  );
  if (own !== undefined && name !== undefined) {
    const made = allocated(machine, name, false, at);
    machine.compiled.functionOf(own)([object], at, made);
    return made;
  }
  const copy = new Instance(name);
  machine.spend(8 + 24 * object.boxes.size, at);
  for (const [field, { items, element }] of object.boxes)
    copy.boxes.set(field, new List([copyOfPart(machine, element, items[0], at)], element));
  return copy;
}

export function copyOf(machine: Machine, value: Value, at: Span): Value {
  if (value instanceof List) return copyOfList(machine, value, at);
  if (value instanceof Fields) return copyOfObject(machine, value, value.typeName, at);
  if (!(value instanceof Tree)) return value;
  const copy = new Tree(value.kind, value.types, value.comparer);
  for (const { place } of value.order) copy.insert(machine, place.items[0], at);
  return copy;
}

/** Assignment leaves an object where it is, with all its parts, since they may be pointed at. `now` is a fresh copy. */
export function overwritten(machine: Machine, type: Type | undefined, old: Value, now: Value, at: Span): Value {
  const isByValue = type !== undefined && (isArray(type) || ("copied" in type && type.copied === true));
  if (!isByValue || old === now) return now;
  if (old instanceof Fields && now instanceof Fields && old.typeName === now.typeName) {
    for (const [name, { items, element }] of now.boxes) {
      const box = old.boxes.get(name) ?? new List([undefined], element);
      box.items[0] = overwritten(machine, element, box.items[0], items[0], at);
      old.boxes.set(name, box);
    }
    return old;
  }
  if (!(old instanceof List && now instanceof List) || old.kind !== now.kind || now instanceof Heap) return now;
  // An `auto` that holds an array is a pointer. A string's pointers do not outlive this.
  if (old.kind === "string" || (old.kind === "" && !isArray(type))) return now;
  if (typeof old.items[0] === "object") reach(machine, now, Math.min(old.items.length, now.size) - 1, at);
  machine.spend(now.items.length, at);
  const items = now.items.map((item, index) => overwritten(machine, now.element, old.items[index], item, at));
  old.items = old instanceof LazyList ? items.map((item, index) => old.adopted(item, index)) : items;
  old.reserved = now.reserved;
  if (now instanceof LazyList && old instanceof LazyList) old.make = now.make;
  else if (now.blank !== undefined) {
    if (old instanceof LazyList) old.make = now.blank;
    else old.blank = now instanceof LazyList ? now.make : now.blank;
  }
  return old;
}
