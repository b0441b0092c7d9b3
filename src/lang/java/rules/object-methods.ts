/** `toString`, `equals`, `hashCode` and `compareTo` for any value, and what `==` can say of strings. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, fieldOf } from "../../run/storage.js";
import { Fields, Float, List, Native, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { ARGUMENT_TYPES, classesOf } from "./classes.js";
import { refuse } from "./exceptions.js";
import { Char, Single, asDouble, asInt, floatText } from "./numbers.js";

const AS_OBJECT = new Map([[ARGUMENT_TYPES, "Object"]]);
const BUILT = { make: () => new Set<string>() };
const LONGEST_NOTED = 24;

export const asString = (value: Value, at: Span): string => (typeof value === "string" ? value : refuse(value, at));

/** Notes a string that is made during the run, since it is not the same object as an equal literal. */
export function built(machine: Machine, text: string, at: Span): string {
  machine.spend(1 + (text.length >> 3), at);
  if (text.length <= LONGEST_NOTED) machine.kept(BUILT).add(text);
  return text;
}

/** Equal literals are one object. Of equal strings that may have been built, we cannot tell. */
export function isSameString(machine: Machine, a: string, b: string, at: Span): boolean {
  if (!areEqual(machine, a, b, at)) return false;
  return (a.length <= LONGEST_NOTED && !machine.kept(BUILT).has(a)) || halt("unmodelled", at);
}

/** Calls a method that may go on to a value's parts, and so round a cycle. */
function nested(machine: Machine, target: Value, name: string, args: Value[], at: Span): Value {
  machine.descend(2, at);
  const result = callMethod(
    machine,
    target,
    name,
    args,
    at,
    args.length === 1 && name === "equals" ? AS_OBJECT : undefined,
  );
  machine.depth--;
  return result;
}

export function stringOf(machine: Machine, value: Value, at: Span): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Float) return floatText(value, at);
  if (value instanceof Char) return value.text();
  if (value instanceof StandIn) return halt("waiting", at);
  return stringOf(machine, nested(machine, value, "toString", [], at), at);
}

export function joined(machine: Machine, parts: Iterable<Value>, separator: string, at: Span): string {
  return Array.from(parts, (part) => {
    const text = stringOf(machine, part, at);
    machine.spend(4 + ((text.length + separator.length) >> 3), at);
    return text;
  }).join(separator);
}

export function areEqual(machine: Machine, a: Value, b: Value, at: Span): boolean {
  machine.work(typeof a === "string" ? 0.25 + a.length / 64 : 0.25, at);
  if (a instanceof StandIn && a !== b) return halt("waiting", at);
  if (a instanceof Float)
    return b instanceof Float && a instanceof Single === b instanceof Single && Object.is(a.value, b.value);
  if (a === b || typeof a !== "object" || a === null || a instanceof Char) return a === b;
  return nested(machine, a, "equals", [b], at) === true;
}

const bits = new DataView(new ArrayBuffer(8));

/** `undefined` for a value whose hash is its address. */
export function hashOf(machine: Machine, value: Value, at: Span): number | undefined {
  if (typeof value === "number" || value instanceof Char) return asInt(value, at);
  if (typeof value === "boolean") return value ? 1231 : 1237;
  if (typeof value === "string") {
    machine.work(value.length / 16, at);
    let hash = 0;
    for (let index = 0; index < value.length; index++) hash = (Math.imul(hash, 31) + value.charCodeAt(index)) | 0;
    return hash;
  }
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (value instanceof Float) {
    if (value instanceof Single) bits.setFloat32(0, value.value);
    else bits.setFloat64(0, value.value);
    return bits.getInt32(0) ^ (value instanceof Single ? 0 : bits.getInt32(4));
  }
  if (value === null) return 0;
  return hasHash(machine, value) ? asInt(nested(machine, value, "hashCode", [], at), at) : undefined;
}

function hasHash(machine: Machine, value: Value): boolean {
  if (value instanceof List) return value.kind !== "";
  if (!(value instanceof Fields))
    return value instanceof Table || (value instanceof Native && !(value instanceof StandIn));
  const { typeName = "Point" } = value;
  const classes = classesOf(machine);
  if (!classes.records.has(typeName) || classes.methods(typeName, "hashCode").length > 0) return true;
  return classes
    .ancestors(typeName)
    .some((name) => name === "Record" || (name === "Point" && !classes.records.has(name)));
}

export function hashOfAll(machine: Machine, values: Iterable<Value>, first: number, at: Span): number {
  let hash = first;
  for (const value of values) {
    machine.work(1, at);
    hash = (Math.imul(hash, 31) + (hashOf(machine, value, at) ?? halt("unmodelled", at))) | 0;
  }
  return hash;
}

/** The natural order. */
export function compared(machine: Machine, a: Value, b: Value, at: Span): number {
  machine.work(1, at);
  if (typeof a === "string") {
    const other = asString(b, at);
    const shorter = Math.min(a.length, other.length);
    machine.work(shorter / 16, at);
    for (let index = 0; index < shorter; index++)
      if (a[index] !== other[index]) return a.charCodeAt(index) - other.charCodeAt(index);
    return a.length - other.length;
  }
  if (a instanceof Char) return a.code - asInt(b, at);
  if (typeof a === "boolean") return Number(a) - Number(b);
  if (typeof a === "bigint" && typeof b === "bigint") return Number(a > b) - Number(a < b);
  if (typeof a !== "number" && !(a instanceof Float)) return asInt(nested(machine, a, "compareTo", [b], at), at);
  const [x, y] = [a, b].map((each) => asDouble(each, at));
  if (Number.isNaN(x) || Number.isNaN(y)) return Number(Number.isNaN(x)) - Number(Number.isNaN(y));
  return x === y ? Number(Object.is(y, -0)) - Number(Object.is(x, -0)) : x > y ? 1 : -1;
}

/** A comparator as a function. Without one, it is the natural order. */
export function orderBy(machine: Machine, comparator: Value, at: Span): (a: Value, b: Value) => number {
  if (comparator === undefined || comparator === null) return (a, b) => compared(machine, a, b, at);
  return (a, b) => asInt(nested(machine, comparator, "compare", [a, b], at), at);
}

export const intField = (machine: Machine, object: Value, name: string, at: Span): number =>
  asInt(fieldOf(machine, object, name, at), at);
