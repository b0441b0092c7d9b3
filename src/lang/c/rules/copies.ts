/** Copies of what C and C++ pass by value. A copy reads nothing: what was unset stays so, and what was not reached is not made. */
import type { Span, Type } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { lineageOf } from "../../run/places.js";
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
