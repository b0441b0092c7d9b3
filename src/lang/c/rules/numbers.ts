/** C's numbers. An `int` is a plain number, and a value of any other type carries its type with it. */
import type { Operator, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { OnNumbers } from "../../run/rules.js";
import { Float, Native, numberIn } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { BOOL, BYTE, CHAR, DOUBLE, FLOAT, INT, LONG, SIZE, UNSIGNED, commonInt } from "../types.js";
import type { IntType } from "../types.js";

export class Char extends Native {
  readonly code: number;
  constructor(code: number) {
    super();
    this.code = code;
  }
  text(): string {
    return String.fromCharCode(this.code & 255);
  }
  override number(): number {
    return this.code;
  }
}

const CHARS = Array.from({ length: 384 }, (_, index) => new Char(index - 128));
export const charOf = (code: number): Char => CHARS[((code << 24) >> 24) + 128];

/** An `unsigned` or a `long`. Its value is a bigint only if no number holds it exactly. */
export class Wide extends Native {
  readonly value: number | bigint;
  readonly type: IntType;
  constructor(value: number | bigint, type: IntType) {
    super();
    this.value = value;
    this.type = type;
  }
  text(): string {
    return String(this.value);
  }
  override number(): number {
    return Number(this.value);
  }
}

/** A `float`. */
export class Single extends Float {}

class Nothing extends Native {
  text(): string {
    return "";
  }
}
/** What a function gives that ends without a result. It may be passed on, and is garbage once it is used. */
export const NOTHING = new Nothing();

export const sizeValue = (count: number): Wide => new Wide(count, SIZE);

export function typeOfNumber(value: Value): Type | undefined {
  if (typeof value === "number") return INT;
  if (typeof value === "boolean") return BOOL;
  if (value instanceof Wide) return value.type;
  if (value instanceof Char) return value.code > 127 ? BYTE : CHAR;
  return value instanceof Single ? FLOAT : value instanceof Float ? DOUBLE : undefined;
}

export function numberOf(machine: Machine, value: Value, at: Span): number {
  if (typeof value === "number") return value;
  if (value === NOTHING || value === undefined) return machine.garbage("unset", at);
  return value === null ? 0 : (numberIn(value) ?? halt("unmodelled", at));
}

/** A whole number, exactly. A float that is out of range becomes what x86 makes of it. */
export function wholeOf(machine: Machine, value: Value, at: Span, bits = 64): number | bigint {
  if (value instanceof Wide) return value.value;
  if (typeof value === "bigint") return value;
  const whole = Math.trunc(numberOf(machine, value, at)) + 0;
  if (!(value instanceof Float)) return whole;
  return Math.abs(whole) < 2 ** (bits - 1) ? whole || 0 : -(2 ** (bits - 1));
}

export const intOf = (machine: Machine, value: Value, at: Span): number =>
  typeof value === "number" ? value : Number(wholeOf(machine, value, at));

export function wrapped(whole: number | bigint, type: IntType): Value {
  if (type.bits === 64) {
    const fits = typeof whole === "number" && Number.isSafeInteger(whole) && (whole >= 0 || !type.unsigned);
    const big = fits ? undefined : type.unsigned ? BigInt.asUintN(64, BigInt(whole)) : BigInt.asIntN(64, BigInt(whole));
    return new Wide(
      big === undefined ? whole : Number.isSafeInteger(Number(big)) ? Number(big) : big,
      type.unsigned ? SIZE : LONG,
    );
  }
  const low = typeof whole === "number" ? whole | 0 : Number(BigInt.asIntN(32, whole));
  if (type.bits === 8) return type.unsigned ? CHARS[(low & 255) + 128] : charOf(low);
  if (type.bits === 16) return type.unsigned ? low & 0xff_ff : (low << 16) >> 16;
  return type.unsigned ? new Wide(low >>> 0, UNSIGNED) : low;
}

/** A number as a variable of an arithmetic type holds it. */
export function narrowed(machine: Machine, type: Type, value: Value, at: Span): Value {
  if (value === NOTHING) return value;
  if (type.kind === "int")
    return wrapped(wholeOf(machine, value, at, type.bits === 64 || type.unsigned ? 64 : 32), type);
  const number = numberOf(machine, value, at);
  return type.kind === "float" && type.bits === 32 ? new Single(Math.fround(number)) : new Float(number);
}

const divisor = (b: number, at: Span): number => (b === 0 ? halt("division-by-zero", at) : b);

export const ON_INTS: Readonly<Partial<Record<Operator, OnNumbers>>> = {
  "+": (a, b) => (a + b) | 0,
  "-": (a, b) => (a - b) | 0,
  "*": (a, b) => Math.imul(a, b),
  quotient: (a, b, _, at) => (a / divisor(b, at)) | 0,
  remainder: (a, b, _, at) => (a % divisor(b, at)) | 0,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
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

type Arithmetic<Operand> = Readonly<Partial<Record<Operator, (a: Operand, b: Operand) => Operand>>>;

const ON_FLOATS: Arithmetic<number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  quotient: (a, b) => a / b,
};
const ON_BIG: Arithmetic<bigint> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  quotient: (a, b) => a / b,
  remainder: (a, b) => a % b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
};

export const isComparison = (operator: Operator): boolean => COMPARISONS.has(operator);
const COMPARISONS: ReadonlySet<Operator> = new Set(["<", "<=", ">", ">=", "==", "!="]);

/** What a comparison says of two things, given which is the greater. */
export const byOrder = (machine: Machine, operator: Operator, order: number, at: Span): Value =>
  isComparison(operator) ? ON_INTS[operator]?.(order, 0, machine, at) : halt("unmodelled", at);

const intTypeOf = (value: Value): IntType => (value instanceof Wide ? value.type : INT);

function onWide(machine: Machine, operator: Operator, a: Value, b: Value, at: Span): Value {
  const isShift = operator === "<<" || operator === ">>";
  const type = commonInt(intTypeOf(a), isShift ? INT : intTypeOf(b));
  const operand = (value: Value): number | bigint => {
    const whole = wholeOf(machine, value, at);
    return whole < 0 && type.unsigned ? wholeOf(machine, wrapped(whole, type), at) : whole;
  };
  const x = operand(a);
  const y = isShift ? Number(BigInt.asUintN(type.bits === 64 ? 6 : 5, BigInt(operand(b)))) : operand(b);
  if (isComparison(operator)) return byOrder(machine, operator, Number(x > y) - Number(x < y), at);
  if (operator === "quotient" || operator === "remainder") divisor(Number(y), at);
  const quick = typeof x === "number" && typeof y === "number" ? ON_FLOATS[operator]?.(x, y) : undefined;
  if (quick !== undefined && operator !== "quotient" && Number.isSafeInteger(quick)) return wrapped(quick || 0, type);
  machine.work(1.5, at);
  return wrapped(ON_BIG[operator]?.(BigInt(x), BigInt(y)) ?? halt("unmodelled", at), type);
}

/** An operator on two numbers of any types, by the usual arithmetic conversions. */
export function arithmetic(machine: Machine, operator: Operator, a: Value, b: Value, at: Span): Value {
  // The commonest case by far is `i < v.size()`.
  if (typeof a === "number" && a >= 0 && b instanceof Wide && typeof b.value === "number" && isComparison(operator))
    return ON_INTS[operator]?.(a, b.value, machine, at);
  const isFloat = a instanceof Float || b instanceof Float;
  if (!isFloat && (a instanceof Wide || b instanceof Wide)) return onWide(machine, operator, a, b, at);
  const x = numberOf(machine, a, at);
  const y = numberOf(machine, b, at);
  if (!isFloat) return (ON_INTS[operator] ?? halt("unmodelled", at))(x, y, machine, at);
  machine.work(0.25, at);
  const isSingle = typeOfNumber(a) !== DOUBLE && typeOfNumber(b) !== DOUBLE;
  const p = isSingle ? Math.fround(x) : x;
  const q = isSingle ? Math.fround(y) : y;
  if (isComparison(operator)) return ON_INTS[operator]?.(p, q, machine, at);
  const result = ON_FLOATS[operator]?.(p, q) ?? halt("wrong-type", at);
  return isSingle ? new Single(Math.fround(result)) : new Float(result);
}
