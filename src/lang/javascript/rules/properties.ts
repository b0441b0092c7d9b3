/** Reading, writing and calling the properties of any value. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { boxOf, callMethod, callValue, fieldOf, putField, reach, setField, store } from "../../run/storage.js";
import { Closure, Fields, List, Native, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { arrayMethod, resize } from "../library/arrays.js";
import { COLLECTION_METHODS } from "../library/collections.js";
import { NUMBER_METHODS } from "../library/numbers.js";
import { FUNCTION_METHODS, OBJECT_METHODS, isFrozen } from "../library/objects.js";
import { STRING_METHODS } from "../library/strings.js";
import { indexIn, isObject, toKey } from "../values/conversions.js";
import { fail, wrongType } from "../values/errors.js";
import { Builtin, Class, Instance, UNDEFINED, chainOf, extrasOf, isCallable } from "../values/objects.js";
import { isNullish, present, propertiesOf } from "../values/objects.js";

/** The last read beside an array. It is harmless in itself, but is the cause if what it gave is then indexed. */
const LAST_MISS = { make: (): { at?: Span; index: number; size: number } => ({ index: 0, size: 0 }) };

function refuseNullish(machine: Machine, target: Value, name: string, isWrite: boolean, at: Span): never {
  // This is the `this` of a plain call, which depends on how the file is loaded.
  if (target === undefined) halt("unmodelled", at);
  const what = target === null ? "null" : "undefined";
  const message = `Cannot ${isWrite ? "set" : "read"} properties of ${what} (${isWrite ? "setting" : "reading"} '${name}')`;
  const miss = machine.kept(LAST_MISS);
  if (target === null || miss.at?.start !== at.start) return fail(machine, "null", at, "TypeError", message);
  const slip = miss.index % 1 > 0 ? "float-index" : "off-array";
  return fail(machine, slip, miss.at, "TypeError", message, [String(miss.index), String(miss.size)]);
}

/** Calls the library's method of this name, if the target has one. */
function callOwnKind(machine: Machine, target: Value, name: string, args: Value[], at: Span): Value {
  if (typeof target === "string") return STRING_METHODS.get(name)?.(machine, target, args, at);
  if (typeof target === "number") return NUMBER_METHODS.get(name)?.(machine, target, args, at);
  if (target instanceof List) return arrayMethod(target, name)?.(machine, target, args, at);
  if (target instanceof Table) return COLLECTION_METHODS.get(name)?.(machine, target, args, at);
  return isCallable(target) ? FUNCTION_METHODS.get(name)?.(machine, target, args, at) : undefined;
}

/** Whether the real value has such a property. The host's are only asked for their names. */
function isReal(target: Value, name: string): boolean {
  if (target instanceof List) return name in (target.kind === "" ? Array : Int8Array).prototype;
  if (target instanceof Table) return name in Map.prototype || name in Set.prototype;
  if (target instanceof Closure) return name in Function.prototype;
  return name in (typeof target === "string" ? String : typeof target === "number" ? Number : Object).prototype;
}

function holderOf(machine: Machine, target: Value, at: Span): Fields | undefined {
  if (target instanceof Fields) return target;
  if (target instanceof Closure) return propertiesOf(machine, target, at);
  return target instanceof List || target instanceof Table ? extrasOf(target) : undefined;
}

/** What the program has put under a name, in an object or in those that it inherits from. */
export function lookUp(machine: Machine, holder: Fields | undefined, name: string, self: Value, at: Span): Value {
  for (let each = holder; each; each = each instanceof Instance ? each.prototype : undefined) {
    machine.work(0.25, at);
    const box = boxOf(machine, each, name, at);
    if (box) return box.items[0];
    const accessor = each instanceof Instance ? each.accessors?.get(name) : undefined;
    if (accessor) return accessor.get ? callValue(machine, accessor.get, [], at, undefined, self) : UNDEFINED;
  }
  return undefined;
}

export function field(machine: Machine, target: Value, name: string, at: Span): Value {
  if (name === "length" && target instanceof List) return target.size;
  if (name === "length" && typeof target === "string") return target.length;
  if (name === "size" && target instanceof Table) return target.entries.size;
  if (isNullish(target)) refuseNullish(machine, target, name, false, at);
  if (name === "name" && target instanceof Class) return target.name;
  const own = lookUp(machine, holderOf(machine, target, at), name, target, at);
  if (own !== undefined) return own;
  if (target instanceof Native || isReal(target, name)) halt("unmodelled", at);
  // In a method that is run out of its program, a field that cannot be supplied may well exist.
  return target === machine.globals ? halt("undeclared", at, [name]) : UNDEFINED;
}

export function putProperty(machine: Machine, target: Value, name: string, value: Value, at: Span): void {
  if (isNullish(target)) refuseNullish(machine, target, name, true, at);
  if (target instanceof List && name === "length") return resize(machine, target, value, at);
  if (target instanceof Builtin && target.path === "process" && name === "exitCode") return;
  if (target instanceof Native || !isObject(target) || name === "__proto__" || isFrozen(target)) halt("unmodelled", at);
  const isBare = target instanceof List || target instanceof Table;
  const holder = (isBare ? propertiesOf(machine, target, at) : holderOf(machine, target, at)) ?? halt("unmodelled", at);
  const accessor = chainOf(machine, holder, at)
    .map((each) => (each instanceof Instance ? each.accessors?.get(name) : undefined))
    .find((each) => each !== undefined);
  if (accessor) callValue(machine, accessor.set ?? halt("unmodelled", at), [value], at, undefined, target);
  else putField(machine, holder, name, present(value), at);
}

function indexFor(machine: Machine, key: Value, at: Span): number {
  if (typeof key !== "number") return typeof key === "object" ? -1 : indexIn(toKey(machine, key, at));
  return Number.isInteger(key) && key < 2 ** 32 - 1 ? key : -1;
}

export function item(machine: Machine, target: Value, key: Value, at: Span): Value {
  const index = target instanceof List || typeof target === "string" ? indexFor(machine, key, at) : -1;
  if (typeof target === "string" && index >= 0) {
    // The host may first have to copy the pieces of a text together.
    machine.work(target.length / 256, at);
    return target[index] ?? UNDEFINED;
  }
  if (target instanceof List && reach(machine, target, index, at)) return present(target.items[index]);
  if (target instanceof List && typeof key === "number")
    Object.assign(machine.kept(LAST_MISS), { at, index: key, size: target.size });
  if (index >= 0) return UNDEFINED;
  const name = toKey(machine, key, at);
  return isObject(key) ? item(machine, target, name, at) : fieldOf(machine, target, name, at);
}

export function putItem(machine: Machine, target: Value, key: Value, value: Value, at: Span): void {
  const index = target instanceof List ? indexFor(machine, key, at) : -1;
  if (target instanceof List && target.kind !== "" && (index >= 0 || typeof key === "number")) {
    if (reach(machine, target, index, at)) store(machine, target, index, value, at);
  } else if (target instanceof List && index >= 0) {
    if (index >= target.size) resize(machine, target, index + 1, at);
    reach(machine, target, index, at);
    store(machine, target, index, value, at);
  } else if (isObject(key)) putItem(machine, target, toKey(machine, key, at), value, at);
  else setField(machine, target, toKey(machine, key, at), value, at);
}

export function invoke(machine: Machine, target: Value, name: string, args: Value[], at: Span): Value {
  if (isNullish(target)) refuseNullish(machine, target, name, false, at);
  if (target instanceof Builtin && target.members.has(name))
    return callValue(machine, target.field(machine, name, at), args, at);
  const own = lookUp(machine, holderOf(machine, target, at), name, target, at);
  if (own !== undefined) return callValue(machine, own, args, at, undefined, target);
  const result = callOwnKind(machine, target, name, args, at);
  if (result !== undefined) return result;
  const common = OBJECT_METHODS.get(name);
  if (common) return common(machine, target, args, at);
  return target instanceof Native || isReal(target, name) ? halt("unmodelled", at) : wrongType(machine, at);
}

export function invokeItem(machine: Machine, [target, key, ...args]: Value[], at: Span): Value {
  if (target instanceof List && indexFor(machine, key, at) >= 0)
    return callValue(machine, item(machine, target, key, at), args, at, undefined, target);
  return callMethod(machine, target, toKey(machine, key, at), args, at);
}

export function has(machine: Machine, [key, target]: Value[], at: Span): boolean {
  if (!isObject(target)) wrongType(machine, at);
  if (target instanceof Native) halt("unmodelled", at);
  const name = toKey(machine, key, at);
  const index = indexIn(name);
  if (target instanceof List && index >= 0)
    return reach(machine, target, index, at) && target.items[index] !== undefined;
  const holds = (each: Fields): boolean =>
    each.boxes.has(name) || (each instanceof Instance && each.accessors?.has(name) === true);
  return chainOf(machine, holderOf(machine, target, at), at).some(holds) || isReal(target, name);
}

export function remove(machine: Machine, [target, key]: Value[], at: Span): boolean {
  if (!(target instanceof Fields) || isFrozen(target)) return halt("unmodelled", at);
  target.boxes.delete(toKey(machine, key, at));
  return true;
}
