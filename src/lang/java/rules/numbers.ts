/**
 * Java's primitive numbers. An `int`, a `short` or a `byte` is a plain number, a `long` a bigint, and a `double` a
 * `Float`. A boxed number is the same value as its primitive.
 */
import type { Operator, Span, Type, UnaryOperator } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Float, Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { raise, refuse } from "./exceptions.js";

/** A `float`. */
export class Single extends Float {
  constructor(value: number) {
    super(Math.fround(value));
  }
}

const characters = new Map<number, Char>();

/** There is one of each, so that they can be compared and hashed by identity. */
export class Char extends Native {
  readonly code: number;
  private constructor(code: number) {
    super();
    this.code = code;
  }

  static of(code: number): Char {
    let known = characters.get(code);
    if (known === undefined) characters.set(code, (known = new Char(code)));
    return known;
  }

  text(): string {
    return String.fromCharCode(this.code);
  }

  override number(): number {
    return this.code;
  }
}

export const isNumeric = (value: Value): boolean =>
  typeof value === "number" || typeof value === "bigint" || value instanceof Float || value instanceof Char;

/** These three widen, as the passing of an argument does. */
export const asInt = (value: Value, at: Span): number =>
  typeof value === "number" ? value : value instanceof Char ? value.code : refuse(value, at);
export const asLong = (value: Value, at: Span): bigint =>
  typeof value === "bigint" ? value : BigInt(asInt(value, at));
export const asDouble = (value: Value, at: Span): number =>
  value instanceof Float ? value.value : typeof value === "bigint" ? Number(value) : asInt(value, at);

export const wrapped = (value: bigint): bigint => BigInt.asIntN(64, value);

export function toLong(value: number): bigint {
  if (Math.abs(value) >= 2 ** 63) return value > 0 ? 2n ** 63n - 1n : -(2n ** 63n);
  return Number.isNaN(value) ? 0n : BigInt(Math.trunc(value));
}

export const toInt = (value: number): number => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;

/** A cast to a primitive type, which is also what a compound assignment does. */
export function narrowed(type: Type, value: Value, at: Span): Value {
  if (type.kind === "float") {
    if (type.bits === 32) return new Single(asDouble(value, at));
    return value instanceof Float && !(value instanceof Single) ? value : new Float(asDouble(value, at));
  }
  if (type.kind !== "int") return typeof value === "boolean" ? value : refuse(value, at);
  if (type.bits === 64) return value instanceof Float ? toLong(value.value) : asLong(value, at);
  const small = typeof value === "bigint" ? Number(BigInt.asIntN(32, value)) : value;
  const whole = small instanceof Float ? toInt(small.value) : asInt(small, at);
  if (type.isCharacter) return Char.of(whole & 0xff_ff);
  const unused = 32 - (type.bits ?? 32);
  return (whole << unused) >> unused;
}

export const byZero = (at: Span): never => raise("division-by-zero", at, "ArithmeticException", "/ by zero");

type Operations<Of> = Readonly<Partial<Record<Operator, (a: Of, b: Of, machine: Machine, at: Span) => Of | boolean>>>;

export const ON_INTS: Operations<number> = {
  "+": (a, b) => (a + b) | 0,
  "-": (a, b) => (a - b) | 0,
  "*": (a, b) => Math.imul(a, b),
  quotient: (a, b, _, at) => (b === 0 ? byZero(at) : (a / b) | 0),
  remainder: (a, b, _, at) => (b === 0 ? byZero(at) : (a % b) | 0),
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => (a >>> b) | 0,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

const ON_LONGS: Operations<bigint> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  quotient: (a, b, _, at) => (b === 0n ? byZero(at) : a / b),
  remainder: (a, b, _, at) => (b === 0n ? byZero(at) : a % b),
  "<<": (a, b) => a << (b & 63n),
  ">>": (a, b) => a >> (b & 63n),
  ">>>": (a, b) => BigInt.asUintN(64, a) >> (b & 63n),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

const ON_DOUBLES: Operations<number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  quotient: (a, b) => a / b,
  remainder: (a, b) => a % b,
  ...Object.fromEntries((["<", "<=", ">", ">=", "==", "!="] as const).map((sign) => [sign, ON_INTS[sign]])),
};

const isDouble = (value: Value): boolean => value instanceof Float && !(value instanceof Single);

/** An operation on two numbers, after binary numeric promotion. */
export function arithmetic(machine: Machine, operator: Operator, a: Value, b: Value, at: Span): Value {
  if (a instanceof Float || b instanceof Float) {
    const operate = ON_DOUBLES[operator] ?? halt("unmodelled", at);
    const isSingle = !isDouble(a) && !isDouble(b);
    const x = isSingle ? Math.fround(asDouble(a, at)) : asDouble(a, at);
    const y = isSingle ? Math.fround(asDouble(b, at)) : asDouble(b, at);
    const result = operate(x, y, machine, at);
    return typeof result === "boolean" ? result : isSingle ? new Single(result) : new Float(result);
  }
  const isShift = operator === "<<" || operator === ">>" || operator === ">>>";
  if (typeof a === "bigint" || (typeof b === "bigint" && !isShift)) {
    machine.work(0.5, at);
    const result = (ON_LONGS[operator] ?? halt("unmodelled", at))(asLong(a, at), asLong(b, at), machine, at);
    return typeof result === "boolean" ? result : wrapped(result);
  }
  const right = typeof b === "bigint" ? Number(b & 31n) : asInt(b, at);
  return (ON_INTS[operator] ?? halt("unmodelled", at))(asInt(a, at), right, machine, at);
}

export function unary(_: Machine, operator: UnaryOperator, operand: Value, at: Span): Value {
  if (operator === "not") return typeof operand === "boolean" ? !operand : refuse(operand, at);
  if (operator === "+") return operand instanceof Char ? operand.code : operand;
  if (typeof operand === "bigint") return wrapped(operator === "-" ? -operand : ~operand);
  if (operand instanceof Float && operator === "-")
    return operand instanceof Single ? new Single(-operand.value) : new Float(-operand.value);
  return operator === "-" ? -asInt(operand, at) | 0 : ~asInt(operand, at);
}

/** As `Double.toString` and `Float.toString` give it. */
export function floatText(number: Float, at: Span): string {
  const { value } = number;
  const size = Math.abs(value);
  if (!Number.isFinite(value)) return String(value);
  if (size === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const isSingle = number instanceof Single;
  let digits = 1;
  if (isSingle) while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  const shortest = isSingle ? Number(value.toPrecision(digits)) : value;
  // Before version 19, Java gives some of these more digits than they need.
  const isVast = size >= (isSingle ? 2 ** 25 : 2 ** 54) && size !== Number.MAX_VALUE;
  if (isVast || (size < 1e-7 && Number.isInteger(Math.log2(size)))) halt("unmodelled", at);
  const pointed = (text: string): string => (text.includes(".") ? text : `${text}.0`);
  if (size >= 1e-3 && size < 1e7) return pointed(String(shortest));
  const [mantissa, exponent] = shortest.toExponential().split("e");
  return `${pointed(mantissa)}E${Number(exponent)}`;
}
