/** What a value becomes when it is stored as a type. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { lineageOf } from "../../run/places.js";
import { isTrue, itemsOf } from "../../run/storage.js";
import { Closure, Fields, List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { durationOf } from "../library/time.js";
import { EXCEPTIONS, isArithmetic, isArray, isFixed, nameOfType, signatureOf } from "../types.js";
import type { TypeOf } from "../types.js";
import { Heap, Tree } from "./containers.js";
import { Instance, copyOf, copyOfObject } from "./copies.js";
import {
  DESIGNATED,
  RawMemory,
  isBraces,
  listFrom,
  flattened,
  isText,
  pointerOf,
  sizeOfType,
  stringOf,
  textAt,
} from "./memory.js";
import { narrowed, typeOfNumber } from "./numbers.js";
import { arrayOf, initialised, recordOf, sequenceOf } from "./objects.js";
import { byConversion } from "./overloads.js";
import { Recast, Special } from "./special.js";

/** `lengths` are those of the rows that it points at, if they are not constants. */
export function asPointer(machine: Machine, to: Type, value: Value, lengths: readonly number[], at: Span): Value {
  if (value instanceof RawMemory && to.kind !== "any" && nameOfType(to) !== "auto") {
    if (value.typed !== undefined) return asPointer(machine, to, value.typed, lengths, at);
    const size = Math.floor(value.bytes / Math.max(1, sizeOfType(machine, to, at, lengths)));
    const list = arrayOf(machine, { kind: "list", of: to }, [size, ...lengths], value.isZeroed, at);
    const carried = value.old?.items.slice(0, size) ?? [];
    machine.spend(carried.length, at);
    for (const [index, item] of carried.entries()) list.items[index] = item;
    return (value.typed = list);
  }
  if (value === 0 || (isBraces(value) && value.size === 0)) return null;
  const element =
    value instanceof List ? value.element : value instanceof Pointer ? (value.type ?? value.list.element) : undefined;
  if (element === undefined || element === to || to.kind === "any" || nameOfType(to) === "auto") return value;
  if (isArray(element) && !isArray(to) && to.kind !== "pointer")
    return flattened(machine, pointerOf(machine, value, at), at);
  // The bytes of one type are not modelled as those of another.
  const isPunned =
    isArithmetic(element) &&
    (isArithmetic(to) ? signatureOf(element).replace("u", "") !== signatureOf(to).replace("u", "") : isArray(to));
  return isPunned ? halt("unmodelled", at) : isArray(element) && to.kind === "pointer" ? new Recast(value) : value;
}

function asList(machine: Machine, type: TypeOf<"list">, value: Value, at: Span): Value {
  if (value instanceof List && (value.kind === (type.name ?? "") || (value.kind === "" && type.name !== "string")))
    return type.copied ? copyOf(machine, value, at) : value;
  if (isFixed(type))
    return isBraces(value) || typeof value === "string"
      ? initialised(machine, type, [], value, at)
      : halt("unmodelled", at);
  if (type.name === "string" && !isBraces(value))
    return typeOfNumber(value)
      ? listFrom(machine, type, [value], at)
      : stringOf(machine, textAt(machine, value, at), at);
  if (!(value instanceof List)) return halt("unmodelled", at);
  if (type.name === "string" && value.items.some(isText)) return sequenceOf(machine, type, value.items, at);
  const [only] = value.items;
  const isDoubled = value.size === 1 && isBraces(only) && isArithmetic(type.of);
  return listFrom(machine, type, itemsOf(machine, isDoubled ? only : value, at), at);
}

function asRecord(machine: Machine, type: TypeOf<"record">, value: Value, at: Span): Value {
  const { name, copied } = type;
  if (value instanceof Instance && value.isTemporary && (name === value.typeName || name === "auto")) {
    value.isTemporary = false;
    return value;
  }
  if (name === "auto")
    return copied && !(value instanceof List && value.kind === "") ? copyOf(machine, value, at) : value;
  if (name === "window handle") return new StandIn(name);
  if (value instanceof Special || value instanceof Closure) return durationOf(machine, type, value, at) ?? value;
  if (value instanceof Tree || value instanceof Heap) return copied ? copyOf(machine, value, at) : value;
  if (value instanceof Fields && value.typeName !== DESIGNATED) {
    if (value.typeName === undefined || EXCEPTIONS.has(name)) return copied ? copyOf(machine, value, at) : value;
    const isOne = lineageOf(machine.program, value.typeName).some((each) => each.name === name);
    if (isOne || (value.typeName === name && !copied)) return copied ? copyOfObject(machine, value, name, at) : value;
  }
  return recordOf(machine, type, [value], false, at);
}

export function storedAs(machine: Machine, type: Type, value: Value, at: Span): Value {
  if (type.kind === "int" && typeof value === "number" && type.bits === undefined && type.unsigned !== true)
    return value;
  if (type.kind === "pointer")
    return asPointer(machine, type.to, value instanceof Recast ? value.array : value, [], at);
  if (type.kind === "list") return asList(machine, type, value, at);
  if (type.kind === "record") return asRecord(machine, type, value, at);
  if (type.kind === "any") return value;
  if (isBraces(value) && value.size > 1) halt("unmodelled", at);
  const plain = isBraces(value)
    ? (value.items[0] ?? 0)
    : value instanceof Fields
      ? byConversion(machine, value, type, at)
      : value;
  return type.kind === "bool" ? isTrue(machine, plain, at) : narrowed(machine, type, plain, at);
}
