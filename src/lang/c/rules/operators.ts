/** The operators on whatever is not two `int`s. */
import type { Operator, Span, UnaryOperator } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { isTrue } from "../../run/storage.js";
import { Closure, Fields, Float, List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { BOOL, LONG } from "../types.js";
import { Tree, holds, membersOf, partsOf } from "./containers.js";
import { RawMemory, advanced, isBraces, isString, offsetOf, pointerOf, stringOf, textAt, valueOf } from "./memory.js";
import {
  NOTHING,
  Single,
  arithmetic,
  byOrder,
  charOf,
  intOf,
  isComparison,
  numberOf,
  typeOfNumber,
  wrapped,
} from "./numbers.js";
import { byConversion, overloaded } from "./overloads.js";
import { Special } from "./special.js";

const isNumber = (value: Value): boolean => typeOfNumber(value) !== undefined || value === NOTHING;

/** A string, or a character that is joined to one. */
export const pieceOf = (machine: Machine, value: Value, at: Span): string =>
  isNumber(value) ? charOf(intOf(machine, value, at)).text() : textAt(machine, value, at);

function onStrings(machine: Machine, operator: Operator, a: Value, b: Value, at: Span): Value {
  const x = pieceOf(machine, a, at);
  const y = pieceOf(machine, b, at);
  return operator === "+"
    ? stringOf(machine, x + y, at)
    : byOrder(machine, operator, Number(x > y) - Number(x < y), at);
}

function contentsOf(machine: Machine, value: Value, at: Span): Value[] | undefined {
  if (value instanceof Fields)
    return value.typeName === "pair" || value.typeName === "tuple" ? partsOf(value) : undefined;
  return value instanceof Tree || (value instanceof List && value.kind !== "")
    ? membersOf(machine, value, at)
    : undefined;
}

function onContents(machine: Machine, operator: Operator, a: readonly Value[], b: readonly Value[], at: Span): Value {
  const isEquality = operator === "==" || operator === "!=";
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    machine.work(1, at);
    const isLess = holds(machine, isEquality ? "==" : "<", a[index], b[index], at) !== isEquality;
    if (isLess || (!isEquality && holds(machine, "<", b[index], a[index], at)))
      return byOrder(machine, operator, isLess ? -1 : 1, at);
  }
  return byOrder(machine, operator, a.length - b.length, at);
}

function onPointers(machine: Machine, operator: Operator, a: Value, b: Value, at: Span): Value {
  const isEquality = operator === "==" || operator === "!=";
  const isBare = (value: Value): boolean =>
    value === null || value instanceof Closure || value instanceof RawMemory || isNumber(value);
  if (isEquality && (isBare(a) || isBare(b))) return ((a || null) === (b || null)) === (operator === "==");
  if (isNumber(b) && (operator === "+" || operator === "-"))
    return advanced(machine, pointerOf(machine, a, at), intOf(machine, b, at) * (operator === "+" ? 1 : -1), at);
  if (isNumber(a) && operator === "+") return onPointers(machine, operator, b, a, at);
  if (isNumber(a) || isNumber(b)) halt("unmodelled", at);
  const p = pointerOf(machine, a, at);
  const q = pointerOf(machine, b, at);
  const object = p.list.items[p.index];
  if (isEquality && object instanceof Fields && object === q.list.items[q.index]) return operator === "==";
  const from = offsetOf(p);
  const to = offsetOf(q);
  if (from.whole !== to.whole) return isEquality ? operator === "!=" : halt("unmodelled", at);
  return operator === "-"
    ? wrapped(from.offset - to.offset, LONG)
    : byOrder(machine, operator, from.offset - to.offset, at);
}

export function operate(machine: Machine, operator: Operator, a: Value, b: Value, at: Span, isInPlace: boolean): Value {
  if (isNumber(a) && isNumber(b)) return arithmetic(machine, operator, a, b, at);
  if (a instanceof Special && a.operate) return a.operate(machine, operator, b, at);
  if (a instanceof Fields || b instanceof Fields || (a instanceof List && a.kind !== "" && !isString(a))) {
    const sign = operator === "quotient" ? "/" : operator === "remainder" ? "%" : operator;
    const own = overloaded(machine, isInPlace ? `${sign}=` : sign, [a, b], at);
    if (own !== undefined) return isInPlace ? a : valueOf(machine, own.result, at);
  }
  if (isString(a) || isString(b)) return isBraces(b) ? halt("unmodelled", at) : onStrings(machine, operator, a, b, at);
  const x = contentsOf(machine, a, at);
  const y = contentsOf(machine, b, at);
  if (x !== undefined || y !== undefined)
    return x && y && isComparison(operator) ? onContents(machine, operator, x, y, at) : halt("unmodelled", at);
  return a instanceof Fields || b instanceof Fields ? halt("unmodelled", at) : onPointers(machine, operator, a, b, at);
}

export function truthOf(machine: Machine, value: Value, at: Span): boolean {
  if (typeof value === "number") return value !== 0;
  if (value instanceof Special) return value.isTrue?.() ?? halt("unmodelled", at);
  if (value instanceof Fields && value.typeName !== undefined)
    return isTrue(machine, byConversion(machine, value, BOOL, at), at);
  return value instanceof Pointer || (isNumber(value) ? numberOf(machine, value, at) !== 0 : value !== null);
}

export function unary(machine: Machine, operator: UnaryOperator, operand: Value, at: Span): Value {
  const own =
    operand instanceof Fields ? overloaded(machine, operator === "not" ? "!" : operator, [operand], at) : undefined;
  if (own !== undefined) return valueOf(machine, own.result, at);
  if (operator === "not") return !isTrue(machine, operand, at);
  if (operator === "-" && operand instanceof Float)
    return new (operand instanceof Single ? Single : Float)(-operand.value);
  return operator === "~" ? arithmetic(machine, "^", operand, -1, at) : arithmetic(machine, operator, 0, operand, at);
}
