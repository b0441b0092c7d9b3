/** The operators. Once their operands are primitive, the host's own do the rest. */
import type { Operator, Span, UnaryOperator } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { isObject, toNumber, toPrimitive, toText, toTruth, wordsIn } from "../values/conversions.js";
import type { Primitive } from "../values/conversions.js";
import { fail, wrongType } from "../values/errors.js";
import { Opaque, isNullish, present } from "../values/objects.js";

export const ON_NUMBERS: Readonly<Partial<Record<Operator, (a: number, b: number) => Value>>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  ratio: (a, b) => a / b,
  remainder: (a, b) => a % b,
  power: (a, b) => a ** b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  is: (a, b) => a === b,
  "is-not": (a, b) => a !== b,
};

const ON_BIG_NUMBERS: Readonly<Partial<Record<Operator, (a: bigint, b: bigint) => bigint>>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  ratio: (a, b) => a / b,
  remainder: (a, b) => a % b,
  power: (a, b) => a ** b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
};

function onBigNumbers(machine: Machine, operator: Operator, a: bigint, b: bigint, at: Span): bigint {
  if (b === 0n && (operator === "ratio" || operator === "remainder"))
    fail(machine, "division-by-zero", at, "RangeError", "Division by zero");
  const operate = ON_BIG_NUMBERS[operator];
  if (operate === undefined || (b < 0n && ["power", "<<", ">>"].includes(operator))) return halt("unmodelled", at);
  const left = wordsIn(machine, a, at);
  const right = wordsIn(machine, b, at);
  const words = operator === "power" ? left * Number(b) : operator === "<<" ? left + Number(b) / 64 : left + right;
  machine.spend(words, at);
  machine.work((operator === "power" ? words * words : left * right) / 64, at);
  return operate(a, b);
}

/** Negative, zero or positive, or NaN for values that have no order. */
function compared(machine: Machine, a: Primitive, b: Primitive, at: Span): number {
  const areTexts = typeof a === "string" && typeof b === "string";
  const comparable = (value: Primitive): string | number | bigint => {
    if (typeof value === "bigint") wordsIn(machine, value, at);
    if (typeof value === "string") machine.work(value.length / 64, at);
    return typeof value === "bigint" || (areTexts && typeof value === "string") ? value : Number(value);
  };
  const left = comparable(a);
  const right = comparable(b);
  return left < right ? -1 : left > right ? 1 : left <= right ? 0 : Number.NaN;
}

/** A date does, and no other object of the library has a number. */
const prefersText = (value: Value): boolean => value instanceof Opaque;

function areEqual(machine: Machine, a: Value, b: Value, isStrict: boolean, at: Span): boolean {
  if (typeof a === "boolean" && typeof b === "boolean") return a === b;
  if (a instanceof StandIn || b instanceof StandIn) halt("waiting", at);
  if (typeof a === typeof b && (typeof a === "string" || typeof a === "bigint") && typeof b !== "object")
    return compared(machine, a, b, at) === 0;
  if (isStrict || (isObject(a) && isObject(b))) return present(a) === present(b);
  if (isNullish(a) || isNullish(b)) return isNullish(a) && isNullish(b);
  return (
    compared(machine, toPrimitive(machine, a, at, prefersText(a)), toPrimitive(machine, b, at, prefersText(b)), at) ===
    0
  );
}

export function operate(machine: Machine, operator: Operator, a: Value, b: Value, at: Span, isInPlace: boolean): Value {
  if (operator === "is" || operator === "==") return areEqual(machine, a, b, operator === "is", at);
  if (operator === "is-not" || operator === "!=") return !areEqual(machine, a, b, operator === "is-not", at);
  const left = toPrimitive(machine, a, at, operator === "+" && prefersText(a));
  const right = toPrimitive(machine, b, at, operator === "+" && prefersText(b));
  if (operator === "+" && (typeof left === "string" || typeof right === "string")) {
    const start = toText(machine, left, at);
    const end = toText(machine, right, at);
    // The host links the two without copying them, so a long text may grow by a little many times.
    machine.spend(4 + (isInPlace ? end.length : Math.min(start.length, end.length)) / 8, at);
    return start + end;
  }
  const onNumbers = ON_NUMBERS[operator] ?? halt("unmodelled", at);
  if (operator === "<" || operator === "<=" || operator === ">" || operator === ">=")
    return onNumbers(compared(machine, left, right, at), 0);
  if (typeof left !== "bigint" && typeof right !== "bigint")
    return onNumbers(toNumber(machine, left, at), toNumber(machine, right, at));
  if (typeof left === "bigint" && typeof right === "bigint") return onBigNumbers(machine, operator, left, right, at);
  return wrongType(machine, at, "Cannot mix BigInt and other types, use explicit conversions");
}

export function unary(machine: Machine, operator: UnaryOperator, operand: Value, at: Span): Value {
  if (operator === "not") return !toTruth(operand, at);
  if (typeof operand === "bigint" && operator !== "+")
    return onBigNumbers(machine, "-", operator === "-" ? 0n : -1n, operand, at);
  const number = toNumber(machine, operand, at);
  return operator === "-" ? -number : operator === "~" ? ~number : number;
}

/** `++` and `--` make a number of a text, where `+= 1` would lengthen it. */
export function counted(machine: Machine, value: Value, at: Span): Value {
  if (typeof value === "bigint") return halt("unmodelled", at);
  return value instanceof StandIn ? value : toNumber(machine, value, at);
}
