/** How a value becomes a number, a text or a truth, and which keys it has. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, callValue, fieldOf, itemOf, itemsOf } from "../../run/storage.js";
import { Closure, Fields, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { wrongType } from "./errors.js";
import { Instance, UNDEFINED, extrasOf, isAbsent, isCallable, isNullish, present } from "./objects.js";

export type Primitive = number | bigint | boolean | string | null | undefined;

export const isObject = (value: Value): boolean => typeof value === "object" && !isNullish(value);

/** The host's own operators then do just what the program's would. */
export function toPrimitive(machine: Machine, value: Value, at: Span, wantsText = false): Primitive {
  if (typeof value !== "object" || value === null) return value;
  if (value === UNDEFINED) return undefined;
  if (value instanceof StandIn) return halt("waiting", at);
  for (const name of wantsText ? ["toString", "valueOf"] : ["valueOf", "toString"]) {
    const result = callMethod(machine, value, name, [], at);
    if (!isObject(result)) return toPrimitive(machine, result, at);
  }
  return wrongType(machine, at, "Cannot convert object to primitive value");
}

export function toNumber(machine: Machine, value: Value, at: Span): number {
  if (typeof value === "number") return value;
  const primitive = toPrimitive(machine, value, at);
  if (typeof primitive === "string") machine.work(primitive.length / 64, at);
  if (typeof primitive === "bigint") wrongType(machine, at, "Cannot convert a BigInt value to a number");
  return Number(primitive);
}

export function toInteger(machine: Machine, value: Value, at: Span, fallback = 0): number {
  return isAbsent(value) ? fallback : Math.trunc(toNumber(machine, value, at)) || 0;
}

/** The words of 64 bits that a big number takes. Finding that out is charged. */
export function wordsIn(machine: Machine, value: bigint, at: Span): number {
  const words = BigInt.asIntN(64, value) === value ? 1 : value.toString(16).length / 16;
  machine.work(words, at);
  return words;
}

export function toText(machine: Machine, value: Value, at: Span): string {
  if (typeof value === "string") return value;
  const primitive = toPrimitive(machine, value, at, true);
  if (typeof primitive === "bigint") machine.work(wordsIn(machine, primitive, at) ** 2 / 8, at);
  return String(primitive);
}

/** The name of a property. To look it up is to read all of it. */
export function toKey(machine: Machine, value: Value, at: Span): string {
  const key = toText(machine, value, at);
  machine.work(key.length / 64, at);
  return key;
}

export function toTruth(value: Value, at: Span): boolean {
  return value instanceof StandIn ? halt("waiting", at) : value !== UNDEFINED && Boolean(value);
}

export function typeOf(value: Value, at: Span): string {
  if (value === undefined) return halt("unmodelled", at);
  if (value instanceof StandIn) return halt("waiting", at);
  return value === UNDEFINED ? "undefined" : isCallable(value) ? "function" : typeof value;
}

export function joined(machine: Machine, parts: readonly string[], separator: string, at: Span): string {
  const length = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
  machine.spend(length / 8, at);
  machine.work(parts.length / 4, at);
  return parts.join(separator);
}

/** A function of the program's, as the library calls it. */
export function callback(machine: Machine, value: Value, at: Span, self?: Value): (...args: Value[]) => Value {
  if (!isCallable(value) && !(value instanceof StandIn)) wrongType(machine, at);
  // Arguments that match the parameters one to one need no binding.
  const parameters = value instanceof Closure ? value.definition?.parameters : undefined;
  const wanted = parameters?.every(({ gathers }) => gathers === undefined) ? parameters.length : Infinity;
  return (...args) => {
    machine.work(1, at);
    return callValue(machine, value, args.length > wanted ? args.slice(0, wanted) : args, at, undefined, self);
  };
}

/** The index that a key is, or −1. */
export function indexIn(key: string): number {
  return /^(?:0|[1-9]\d{0,9})$/u.test(key) && Number(key) < 2 ** 32 - 1 ? Number(key) : -1;
}

/** Its own enumerable keys: the indices in their order, then the others as they came. */
export function keysOf(machine: Machine, value: Value, at: Span): string[] {
  if (typeof value === "string") {
    machine.spend(4 * value.length, at);
    return value.split("").map((_, index) => String(index));
  }
  if (value instanceof List || value instanceof Closure || value instanceof Table) {
    const items = value instanceof List ? itemsOf(machine, value, at) : [];
    machine.spend(4 * items.length, at);
    const indices = items.flatMap((item, index) => (item === undefined ? [] : [String(index)]));
    return [...indices, ...keysOf(machine, extrasOf(value), at)];
  }
  if (!(value instanceof Fields))
    return isObject(value) ? halt(value instanceof StandIn ? "waiting" : "unmodelled", at) : [];
  machine.work(2 * value.boxes.size, at);
  const { hidden, accessors } = value instanceof Instance ? value : { hidden: undefined, accessors: undefined };
  // A module's exports are accessors that can be listed.
  if (accessors && !hidden) halt("unmodelled", at);
  const isPrivate = (key: string): boolean => value instanceof Instance && key.startsWith("#");
  const keys = [...value.boxes.keys()].filter((key) => !hidden?.has(key) && !isPrivate(key));
  const indices = keys.filter((key) => indexIn(key) >= 0).toSorted((a, b) => Number(a) - Number(b));
  return indices.length === 0 ? keys : [...indices, ...keys.filter((key) => indexIn(key) < 0)];
}

export function entriesOf(machine: Machine, value: Value, at: Span): (readonly [string, Value])[] {
  const read = value instanceof Fields ? fieldOf : itemOf;
  return keysOf(machine, value, at).map((key) => [key, present(read(machine, value, key, at))]);
}
