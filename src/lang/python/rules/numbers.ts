/** Arithmetic on integers of any size and on floats. */
import type { Operator, Span } from "../../program.js";
import { fixedForm } from "../../run/decimals.js";
import type { Machine } from "../../run/machine.js";
import type { OnNumbers } from "../../run/rules.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { mayWrap } from "../numpy/scalars.js";
import { badValue, raise, real, unmodelled } from "./errors.js";
import type { Site } from "./values.js";

export type Integer = number | bigint;
export type Numeric = Integer | boolean | Float;

export const isInteger = (value: Value): value is Integer | boolean =>
  typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
export const isNumeric = (value: Value): value is Numeric => isInteger(value) || value instanceof Float;
export const narrowed = (value: bigint): Integer => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
/** In a form that JavaScript compares exactly. */
export const magnitude = (value: Numeric): Integer =>
  value instanceof Float ? value.value : typeof value === "boolean" ? Number(value) : value;
export const bitsIn = (value: bigint): number => value.toString(16).length * 4;

const byZero = (site: Site, message?: string): never => raise(site, "division-by-zero", "ZeroDivisionError", message);

/** Charges for work on a number of this size as if it were quadratic, which multiplying and printing nearly are. */
export function chargeBits({ machine, at }: Site, bits: number): void {
  machine.work(2 + bits / 64 + (bits / 1024) ** 2, at);
  machine.spend(bits / 64, at);
}

export function truncated(site: Site, value: number): Integer {
  if (Number.isNaN(value)) badValue(site, "cannot convert float NaN to integer");
  if (!Number.isFinite(value))
    raise(site, "overflow", "OverflowError", "cannot convert float infinity to integer", ["inf"]);
  return Number.isSafeInteger(Math.trunc(value)) ? Math.trunc(value) + 0 : BigInt(value);
}

export function roundedTo(value: number, places: number): number {
  return Number.isFinite(value) && places < 330 ? Math.sign(value) * Number(fixedForm(value, places)) : value;
}

/** The host's `**` may be a unit off in the last place, so a whole power is worked out exactly and rounded once. */
function floatPower(site: Site, a: number, b: number): number {
  if (a === 0 && b < 0) byZero(site);
  if (a < 0 && !Number.isInteger(b)) unmodelled(site);
  if (a === 1 || b === 0.5) return Math.sqrt(a);
  const rough = a ** b;
  if (!Number.isFinite(rough) && Number.isFinite(a + b)) raise(site, "overflow", "OverflowError", undefined, ["float"]);
  if (b === 2) return a * a;
  if (!Number.isInteger(b) || Math.abs(b) > 400 || !(Math.abs(Math.log2(Math.abs(rough))) < 900)) return rough;
  let top = Math.abs(a);
  let shift = 0;
  for (; !Number.isInteger(top); shift++) top *= 2;
  chargeBits(site, 64 * Math.abs(b));
  const powers = [BigInt(top) ** BigInt(Math.abs(b)), 1n << BigInt(shift * Math.abs(b))];
  return Math.sign(rough) * (b < 0 ? ratio(powers[1], powers[0]) : ratio(powers[0], powers[1]));
}

/** The float nearest to a fraction of positive numbers. The last bit of the quotient stands for any remainder. */
function ratio(top: bigint, bottom: bigint): number {
  const shift = 72 - bitsIn(top) + bitsIn(bottom);
  const a = shift > 0 ? top << BigInt(shift) : top;
  const b = shift < 0 ? bottom << BigInt(-shift) : bottom;
  return Number((a / b) | (a % b === 0n ? 0n : 1n)) * 2 ** -shift;
}

const zeroLike = (value: number): number => (value < 0 || Object.is(value, -0) ? -0 : 0);

function floatModulo(a: number, b: number): number {
  const rest = a % b;
  return rest === 0 ? zeroLike(b) : rest < 0 === b < 0 ? rest : rest + b;
}

function onFloats(site: Site, operator: Operator, a: number, b: number): number | undefined {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "divide":
    case "quotient":
      return b === 0 ? byZero(site, "float division by zero") : a / b;
    case "floor-divide":
      return b === 0 ? byZero(site) : Math.round((a - floatModulo(a, b)) / b) || zeroLike(a / b);
    case "modulo":
      return b === 0 ? byZero(site) : floatModulo(a, b);
    case "power":
      return floatPower(site, a, b);
    default:
      return undefined;
  }
}

function onIntegers(site: Site, operator: Operator, a: bigint, b: bigint): Value {
  const bits = bitsIn(a) + bitsIn(b);
  chargeBits(site, bits);
  switch (operator) {
    case "+":
      return narrowed(a + b);
    case "-":
      return narrowed(a - b);
    case "*":
      return narrowed(a * b);
    case "divide": {
      if (b === 0n) byZero(site, "division by zero");
      const size = ratio(a < 0n ? -a : a, b < 0n ? -b : b);
      return a !== 0n && !(size > 1e-280 && size < 1e300)
        ? unmodelled(site)
        : new Float(a < 0n === b < 0n ? size : -size);
    }
    case "quotient":
    case "floor-divide":
      if (b === 0n) byZero(site, "integer division or modulo by zero");
      return narrowed(a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n));
    case "modulo":
      return b === 0n ? byZero(site, "integer modulo by zero") : narrowed(((a % b) + b) % b);
    case "power":
      if (b < 0n) return new Float(floatPower(site, real(site, a), real(site, b)));
      chargeBits(site, a >= -1n && a <= 1n ? 0 : Math.min(bitsIn(a), Math.log2(Math.abs(Number(a)))) * Number(b));
      return narrowed(a ** b);
    case "<<":
    case ">>":
      if (b < 0n) badValue(site, "negative shift count");
      if (operator === "<<") chargeBits(site, Number(b));
      return narrowed(operator === "<<" ? a << b : a >> b);
    case "&":
      return narrowed(a & b);
    case "|":
      return narrowed(a | b);
    case "^":
      return narrowed(a ^ b);
    default:
      return undefined;
  }
}

/** Gives the quick result if there is one, and that is exact. */
const quick =
  (operator: Operator, work: (a: number, b: number) => number): OnNumbers =>
  (a, b, machine, at) => {
    const result = work(a, b);
    return Number.isSafeInteger(result) ? result + 0 : onIntegers({ machine, at }, operator, BigInt(a), BigInt(b));
  };
const areSmall = (a: number, b: number): boolean => (a | 0) === a && (b | 0) === b;
const floorDivide = quick("floor-divide", (a, b) => (areSmall(a, b) ? Math.floor(a / b) : Number.NaN));

function smallPower(base: number, exponent: number): number {
  if (exponent < 0 || exponent > 53) return Number.NaN;
  let result = 1;
  for (let count = 0; count < exponent; count++) result *= base;
  return result;
}

/** A result that no integer of numpy's would have wrapped around. */
function unwrapping(result: Value, machine: Machine, at: Span): Value {
  if (typeof result === "number" ? result >= 0 && result < 128 : typeof result !== "bigint") return result;
  return mayWrap(machine, Number(result), at) ? unmodelled({ at }) : result;
}

const growing =
  (work: OnNumbers): OnNumbers =>
  (a, b, machine, at) =>
    unwrapping(work(a, b, machine, at), machine, at);

export const ON_NUMBERS: Partial<Record<Operator, OnNumbers>> = {
  "+": (a, b, machine, at) => unwrapping(Number.isSafeInteger(a + b) ? a + b : BigInt(a) + BigInt(b), machine, at),
  "-": (a, b, machine, at) => unwrapping(Number.isSafeInteger(a - b) ? a - b : BigInt(a) - BigInt(b), machine, at),
  "*": (a, b, machine, at) => unwrapping(Number.isSafeInteger(a * b) ? a * b + 0 : BigInt(a) * BigInt(b), machine, at),
  divide: (a, b, machine, at) => (b === 0 ? byZero({ machine, at }, "division by zero") : new Float(a / b)),
  "floor-divide": floorDivide,
  quotient: floorDivide,
  modulo: quick("modulo", floatModulo),
  power: growing(quick("power", smallPower)),
  "<<": growing(quick("<<", (a, b) => a * smallPower(2, b))),
  ">>": quick(">>", (a, b) => Math.floor(a / smallPower(2, b))),
  "&": quick("&", (a, b) => (areSmall(a, b) ? a & b : Number.NaN)),
  "|": quick("|", (a, b) => (areSmall(a, b) ? a | b : Number.NaN)),
  "^": quick("^", (a, b) => (areSmall(a, b) ? a ^ b : Number.NaN)),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

/** Any operator but a comparison. It gives `undefined` for one that floats lack. */
export function arithmetic(site: Site, operator: Operator, a: Numeric, b: Numeric): Value {
  if (a instanceof Float || b instanceof Float) {
    site.machine.work(0.5, site.at);
    const result = onFloats(site, operator, real(site, a), real(site, b));
    return result === undefined ? undefined : new Float(result);
  }
  if (typeof a === "bigint" || typeof b === "bigint")
    return unwrapping(onIntegers(site, operator, BigInt(a), BigInt(b)), site.machine, site.at);
  const result = ON_NUMBERS[operator]?.(Number(a), Number(b), site.machine, site.at);
  return typeof a === "boolean" && typeof b === "boolean" && "&|^".includes(operator) ? result === 1 : result;
}

export function floatText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  if (Math.abs(value) >= 1e16 || Math.abs(value) < 1e-4) return value.toExponential().replace(/(?<=e[+-])\d$/u, "0$&");
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

export function integerText(site: Site, value: Integer, radix = 10): string {
  if (typeof value === "bigint") chargeBits(site, bitsIn(value));
  const text = value.toString(radix);
  // Newer versions refuse to print so many digits.
  return text.length > 4300 && radix === 10 ? unmodelled(site) : text;
}
