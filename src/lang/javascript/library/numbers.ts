/** `Math`, `Number`, and the functions that convert between numbers and texts. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { toInteger, toKey, toNumber, toPrimitive, toText, toTruth } from "../values/conversions.js";
import { outOfRange } from "../values/errors.js";
import { isAbsent, tableOf } from "../values/objects.js";
import type { Method } from "../values/objects.js";

const isStandIn = (value: Value): boolean => value instanceof StandIn;

/** What is worked out from a window's values is one too. */
const absorbing =
  (work: LibraryFunction): LibraryFunction =>
  (machine, args, at) =>
    args.find(isStandIn) ?? work(machine, args, at);

export const numeric = (work: (...numbers: number[]) => Value): LibraryFunction =>
  absorbing((machine, args, at) => work(...args.map((each) => toNumber(machine, each, at))));

const extreme = (better: (a: number, b: number) => number, worst: number): LibraryFunction =>
  absorbing((machine, args, at) =>
    args.reduce<number>((best, each) => better(best, toNumber(machine, each, at)), worst),
  );

const OF_MATH = [
  ...([
    "abs",
    "floor",
    "ceil",
    "round",
    "trunc",
    "sign",
    "sqrt",
    "cbrt",
    "pow",
    "exp",
    "log",
    "log2",
    "log10",
  ] as const),
  ...(["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "imul", "clz32", "fround"] as const),
];

const parseInteger = absorbing((machine, [text, radix], at) =>
  Number.parseInt(toKey(machine, text, at), toInteger(machine, radix, at)),
);
const parseReal = absorbing((machine, [text], at) => Number.parseFloat(toKey(machine, text, at)));

export const NUMBER_CONSTANTS: Record<string, number> = {
  NaN: Number.NaN,
  Infinity,
  ...Object.fromEntries(
    (["PI", "E", "LN2", "LN10", "LOG2E", "LOG10E", "SQRT2"] as const).map((name) => [`Math.${name}`, Math[name]]),
  ),
  "Number.MAX_SAFE_INTEGER": Number.MAX_SAFE_INTEGER,
  "Number.MIN_SAFE_INTEGER": Number.MIN_SAFE_INTEGER,
  "Number.MAX_VALUE": Number.MAX_VALUE,
  "Number.MIN_VALUE": Number.MIN_VALUE,
  "Number.EPSILON": Number.EPSILON,
  "Number.POSITIVE_INFINITY": Infinity,
  "Number.NEGATIVE_INFINITY": -Infinity,
};

export const NUMBER_FUNCTIONS: Record<string, LibraryFunction> = {
  ...Object.fromEntries(OF_MATH.map((name) => [`Math.${name}`, numeric(Math[name])])),
  "Math.max": extreme(Math.max, -Infinity),
  "Math.min": extreme(Math.min, Infinity),
  "Math.random": (machine) => machine.random(),
  parseInt: parseInteger,
  parseFloat: parseReal,
  "Number.parseInt": parseInteger,
  "Number.parseFloat": parseReal,
  isNaN: numeric((number = Number.NaN) => Number.isNaN(number)),
  isFinite: numeric(Number.isFinite),
  "Number.isInteger": absorbing((_, [value]) => Number.isInteger(value)),
  "Number.isSafeInteger": absorbing((_, [value]) => Number.isSafeInteger(value)),
  "Number.isFinite": absorbing((_, [value]) => Number.isFinite(value)),
  "Number.isNaN": absorbing((_, [value]) => Number.isNaN(value)),
  Number: absorbing((machine, [value = 0], at) =>
    typeof value === "bigint" ? Number(value) : toNumber(machine, value, at),
  ),
  String: absorbing((machine, [value = ""], at) => toText(machine, value, at)),
  Boolean: (_, [value], at) => toTruth(value, at),
  BigInt: (machine, [given], at) => {
    const value = toPrimitive(machine, given, at);
    if (typeof value === "bigint" || (typeof value === "number" && Number.isInteger(value))) return BigInt(value);
    return typeof value === "string" && /^-?\d{1,1000}$/u.test(value.trim()) ? BigInt(value) : halt("unmodelled", at);
  },
  "String.fromCharCode": numeric(String.fromCharCode),
  "String.fromCodePoint": (machine, args, at) => {
    const points = args.map((each) => toNumber(machine, each, at));
    const areValid = points.every((point) => point === point >>> 0 && point <= 0x10_ff_ff);
    return areValid ? String.fromCodePoint(...points) : outOfRange(machine, at);
  },
};

function within(machine: Machine, value: Value, least: number, most: number, at: Span): number | undefined {
  const digits = toInteger(machine, value, at, least);
  if (digits < least || digits > most) outOfRange(machine, at);
  machine.spend(16, at);
  return isAbsent(value) ? undefined : digits;
}

export const NUMBER_METHODS = tableOf<Method<number>>({
  toString: (machine: Machine, number: number, [radix]: Value[], at: Span) =>
    isAbsent(radix) ? String(number) : number.toString(within(machine, radix, 2, 36, at)),
  toFixed: (machine, number, [digits], at) => number.toFixed(within(machine, digits, 0, 100, at)),
  toPrecision: (machine, number, [digits], at) => number.toPrecision(within(machine, digits, 1, 100, at)),
  toExponential: (machine, number, [digits], at) => number.toExponential(within(machine, digits, 0, 100, at)),
});
