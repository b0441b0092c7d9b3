/** `Integer`, `Long`, `Double`, `Character` and their like. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { stored } from "../../run/storage.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { raise } from "../rules/exceptions.js";
import { Char, Single, asDouble, asInt, asLong, narrowed } from "../rules/numbers.js";
import { areEqual, asString, built, compared, hashOf, stringOf } from "../rules/object-methods.js";
import { BOXED, BOXES, plain, translated } from "../types.js";
import { Methods, each } from "./tables.js";
import type { Method, Statics } from "./tables.js";

export const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/u;

/** The whole number of so many bits that a text spells, if it does. */
export function wholeIn(text: string, radix: number, bits: number): number | bigint | undefined {
  if (!/^[-+]?[\da-z]{1,200}$/iu.test(text)) return undefined;
  const digits = Array.from(text.replace(/^[-+]/u, ""), (digit) => Number.parseInt(digit, 36));
  const size = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);
  const value = text.startsWith("-") ? -size : size;
  if (digits.some((digit) => digit >= radix) || BigInt.asIntN(bits, value) !== value) return undefined;
  return bits === 64 ? value : Number(value);
}

function radixOf(value: Value, at: Span): number {
  const radix = asInt(value ?? 10, at);
  return radix >= 2 && radix <= 36 ? radix : halt("unmodelled", at);
}

function parse(box: string, machine: Machine, [given, radix]: Value[], at: Span): Value {
  const type = BOXED.get(box) ?? halt("unmodelled", at);
  if (type.kind === "bool") return typeof given === "string" && given.toLowerCase() === "true";
  if (given === null && type.kind === "int") raise("bad-value", at, "NumberFormatException");
  const text = type.kind === "int" ? asString(given, at) : asString(given, at).trim();
  machine.work(4 + text.length, at);
  if (type.kind === "float" && DECIMAL.test(text)) return narrowed(type, new Float(Number(text)), at);
  // Other scripts' digits, and the rarer spellings of a double, are numbers too.
  if (/(?![0-9])\p{Nd}/u.test(text) || (type.kind === "float" && /[\d.][dDfF]$|0[xX]|NaN|Infinity/u.test(text)))
    halt("unmodelled", at);
  const whole = type.kind === "int" ? wholeIn(text, radixOf(radix, at), type.bits ?? 32) : undefined;
  const isWorded = text !== "" && radix === undefined && box !== "Byte" && box !== "Short";
  return (
    whole ??
    raise("bad-value", at, "NumberFormatException", isWorded ? `For input string: "${text}"` : undefined, [text])
  );
}

/** `new Integer(1)` is not the one box that 1 otherwise has, and we hold both as the same number. */
export const BOXING = { make: () => ({ hasUnshared: false }) };

const common = (name: string): Statics => {
  const box = BOXES.get(name) ?? "";
  const own = (machine: Machine, value: Value, at: Span): Value => stored(machine, translated(plain(name)), value, at);
  const valueOf: Statics[string] = (machine, args, at) =>
    typeof args[0] === "string" ? parse(box, machine, args, at) : own(machine, args[0], at);
  return {
    [`${box}.parse${name[0].toUpperCase()}${name.slice(1)}/*`]: (machine, args, at) => parse(box, machine, args, at),
    [`${box}.valueOf/*`]: valueOf,
    [`new ${box}/1`]: (machine, args, at) => {
      machine.kept(BOXING).hasUnshared = true;
      return valueOf(machine, args, at);
    },
    [`${box}.toString/1`]: (machine, [value], at) => built(machine, stringOf(machine, own(machine, value, at), at), at),
    [`${box}.hashCode/1`]: (machine, [value], at) => hashOf(machine, own(machine, value, at), at),
    [`${box}.compare/2`]: (machine, [a, b], at) => compared(machine, own(machine, a, at), own(machine, b, at), at),
  };
};

function wholeStatics(box: string, bits: number): Statics {
  const own = (value: bigint): Value => (bits === 64 ? BigInt.asIntN(64, value) : Number(BigInt.asIntN(bits, value)));
  const digits = (value: Value, radix: number, at: Span): string =>
    BigInt.asUintN(bits, asLong(value, at)).toString(radix);
  const length = (value: Value, at: Span): number => digits(value, 2, at).replace(/^0/u, "").length;
  const lowest = (value: Value, at: Span): bigint => asLong(value, at) & -asLong(value, at);
  return {
    [`${box}.MAX_VALUE`]: () => own(2n ** BigInt(bits - 1) - 1n),
    [`${box}.MIN_VALUE`]: () => own(2n ** BigInt(bits - 1)),
    [`${box}.SIZE`]: () => bits,
    [`${box}.toString/2`]: (machine, [value, radix], at) =>
      built(machine, asLong(value, at).toString(radixOf(radix, at)), at),
    [`${box}.toBinaryString/1`]: (machine, [value], at) => built(machine, digits(value, 2, at), at),
    [`${box}.toOctalString/1`]: (machine, [value], at) => built(machine, digits(value, 8, at), at),
    [`${box}.toHexString/1`]: (machine, [value], at) => built(machine, digits(value, 16, at), at),
    [`${box}.bitCount/1`]: (_, [value], at) => digits(value, 2, at).replaceAll("0", "").length,
    [`${box}.numberOfLeadingZeros/1`]: (_, [value], at) => bits - length(value, at),
    [`${box}.numberOfTrailingZeros/1`]: (_, [value], at) => length(lowest(value, at) - 1n, at),
    [`${box}.highestOneBit/1`]: (_, [value], at) => own((1n << BigInt(length(value, at))) >> 1n),
    [`${box}.lowestOneBit/1`]: (_, [value], at) => own(lowest(value, at)),
    [`${box}.signum/1`]: (_, [value], at) => Math.sign(asDouble(value, at)),
    [`${box}.sum/2`]: (_, [a, b], at) => own(asLong(a, at) + asLong(b, at)),
    [`${box}.max/2`]: (_, [a, b], at) => own(asLong(asLong(a, at) > asLong(b, at) ? a : b, at)),
    [`${box}.min/2`]: (_, [a, b], at) => own(asLong(asLong(a, at) < asLong(b, at) ? a : b, at)),
  };
}

const CHARACTER_CLASSES = {
  isDigit: /\p{Nd}/u,
  isLetter: /\p{L}/u,
  isAlphabetic: /\p{Alphabetic}/u,
  isLetterOrDigit: /[\p{L}\p{Nd}]/u,
  isUpperCase: /\p{Uppercase}/u,
  isLowerCase: /\p{Lowercase}/u,
  isWhitespace: /(?![\u00A0\u2007\u202F\uFEFF])\s/u,
};

const letterOf = (value: Value, at: Span): string => String.fromCharCode(asInt(value, at));

function recased(value: Value, text: string): Value {
  if (text.length !== 1) return value;
  return value instanceof Char ? Char.of(text.charCodeAt(0)) : text.charCodeAt(0);
}

function digitOf(value: Value, radix: number, at: Span): number {
  const digit = asInt(value, at) < 128 ? Number.parseInt(letterOf(value, at), radix) : halt("unmodelled", at);
  return Number.isNaN(digit) ? -1 : digit;
}

export const BOX_STATICS: Statics = {
  ...each([...BOXES.keys()].join(" "), common),
  ...wholeStatics("Byte", 8),
  ...wholeStatics("Short", 16),
  ...wholeStatics("Integer", 32),
  ...wholeStatics("Long", 64),
  "Boolean.TRUE": () => true,
  "Boolean.FALSE": () => false,
  "Double.MAX_VALUE": () => new Float(Number.MAX_VALUE),
  "Double.MIN_VALUE": () => new Float(Number.MIN_VALUE),
  "Double.POSITIVE_INFINITY": () => new Float(Infinity),
  "Double.NEGATIVE_INFINITY": () => new Float(-Infinity),
  "Double.NaN": () => new Float(Number.NaN),
  "Double.isNaN/1": (_, [value], at) => Number.isNaN(asDouble(value, at)),
  "Double.isInfinite/1": (_, [value], at) => Math.abs(asDouble(value, at)) === Infinity,
  "Float.MAX_VALUE": () => new Single(2 ** 128 - 2 ** 104),
  ...Object.fromEntries(
    Object.entries(CHARACTER_CLASSES).map(([name, pattern]): [string, Statics[string]] => [
      `Character.${name}/1`,
      (_, [value], at) => pattern.test(letterOf(value, at)),
    ]),
  ),
  "Character.toString/1": (machine, [value], at) => built(machine, letterOf(value, at), at),
  "Character.toUpperCase/1": (_, [value], at) => recased(value, letterOf(value, at).toUpperCase()),
  "Character.toLowerCase/1": (_, [value], at) => recased(value, letterOf(value, at).toLowerCase()),
  "Character.getNumericValue/1": (_, [value], at) => digitOf(value, 36, at),
  "Character.digit/2": (_, [value, radix], at) => digitOf(value, radixOf(radix, at), at),
  "Character.forDigit/2": (_, [value, radix], at) => {
    const digit = asInt(value, at);
    return Char.of(digit >= 0 && digit < radixOf(radix, at) ? digit.toString(36).charCodeAt(0) : 0);
  },
};

export const BOX_METHODS = new Methods<Value>({
  ...Object.fromEntries(
    Array.from(BOXES.keys(), (name): [string, Method<Value>] => [
      `${name}Value/0`,
      (self, _, _machine, at) => narrowed(translated(plain(name)), self, at),
    ]),
  ),
  "toString/0": (self, _, machine, at) => built(machine, stringOf(machine, self, at), at),
  "equals/1": (self, [other], machine, at) => areEqual(machine, self, other, at),
  "hashCode/0": (self, _, machine, at) => hashOf(machine, self, at),
  "compareTo/1": (self, [other], machine, at) => compared(machine, self, other, at),
});
