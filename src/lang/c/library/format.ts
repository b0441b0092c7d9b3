/** The formats of `printf`, which streams use too. */
import type { Span } from "../../program.js";
import { exponentForm, fixedForm, generalForm } from "../../run/decimals.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { textAt } from "../rules/memory.js";
import { Wide, intOf, wholeOf, wrapped } from "../rules/numbers.js";
import type { IntType } from "../types.js";

interface Conversion {
  readonly flags: string;
  readonly width: string;
  readonly precision: string | undefined;
  readonly type: IntType;
  readonly letter: string;
}

const CONVERSION = /%([-+ #0]{0,9})(\d{1,9}|\*)?(?:\.(\d{0,9}|\*))?(hh?|ll?|I64|[zjtL])?([^]?)/gu;
const PARSED = { make: (): Map<string, readonly (string | Conversion)[]> => new Map() };

function partsOf(machine: Machine, format: string, at: Span): readonly (string | Conversion)[] {
  const parsed = machine.kept(PARSED);
  const known = parsed.get(format);
  if (known !== undefined) return known;
  machine.spend(format.length * 2, at);
  const parts: (string | Conversion)[] = [];
  let from = 0;
  for (const { 0: whole, 1: flags, 2: width = "", 3: precision, 4: size = "", 5: letter, index } of format.matchAll(
    CONVERSION,
  )) {
    const bits = size === "" ? undefined : size === "h" ? 16 : size === "hh" ? 8 : 64;
    const type = { kind: "int", bits, unsigned: !"di".includes(letter) } as const;
    parts.push(format.slice(from, index), letter === "%" ? "%" : { flags, width, precision, type, letter });
    from = index + whole.length;
  }
  parsed.set(
    format,
    [...parts, format.slice(from)].filter((part) => part !== ""),
  );
  return partsOf(machine, format, at);
}

/** `letter` is `f`, `e` or `g`, in either case. */
export function floatText(
  machine: Machine,
  value: number,
  letter: string,
  places: number,
  keepsZeros: boolean,
  at: Span,
): string {
  // The sign of a NaN depends on how it was made.
  if (Number.isNaN(value) || places > 400) halt("unmodelled", at);
  machine.work(40 + places + Math.min(1100, Math.abs(Math.log2(Math.abs(value) || 1))), at);
  const form = letter.toLowerCase();
  const digits = !Number.isFinite(value)
    ? "inf"
    : form === "f"
      ? fixedForm(value, places)
      : form === "e"
        ? exponentForm(value, places)
        : generalForm(value, places, keepsZeros);
  const pointed = keepsZeros && digits !== "inf" && !digits.includes(".") ? digits.replace(/(?=e)|$/u, ".") : digits;
  return (value < 0 || Object.is(value, -0) ? "-" : "") + (form === letter ? pointed : pointed.toUpperCase());
}

function wholeText(
  machine: Machine,
  { type, letter, flags }: Conversion,
  value: Value,
  places: number | undefined,
  at: Span,
): string {
  if (typeof value === "number" && letter === "d" && places === undefined && type.bits === undefined)
    return String(value);
  // A value of another size is passed in another way, and what is printed then depends on the machine.
  const isLong = value instanceof Wide && value.type.bits === 64;
  if (value instanceof Float || (type.bits === 64 && !isLong && intOf(machine, value, at) < 0)) halt("unmodelled", at);
  const whole = BigInt(wholeOf(machine, wrapped(wholeOf(machine, value, at), type), at));
  const radix = letter === "o" ? 8 : "xX".includes(letter) ? 16 : 10;
  const digits = (places === 0 && whole === 0n ? "" : (whole < 0 ? -whole : whole).toString(radix)).padStart(
    places ?? 0,
    "0",
  );
  const prefix =
    !flags.includes("#") || whole === 0n || radix === 10 ? "" : radix === 16 ? "0x" : digits.startsWith("0") ? "" : "0";
  const text = (whole < 0 ? "-" : "") + prefix + digits;
  return letter === "X" ? text.toUpperCase() : text;
}

function converted(machine: Machine, conversion: Conversion, next: () => Value, at: Span): string {
  const { flags, letter, precision } = conversion;
  const given = conversion.width === "*" ? intOf(machine, next(), at) : Number(conversion.width);
  const asked = precision === "*" ? intOf(machine, next(), at) : Number(precision ?? -1);
  const places = asked < 0 ? undefined : asked;
  const width = Math.abs(given);
  if (width + asked > 64) machine.spend((width + asked) / 8, at);
  const value = next();
  const isWhole = letter !== "" && "diuxXo".includes(letter);
  let text: string;
  if (isWhole) text = wholeText(machine, conversion, value, places, at);
  else if (letter === "s") text = value === null ? halt("unmodelled", at) : textAt(machine, value, at, places);
  else if (letter === "c" && !(value instanceof Float)) text = String.fromCharCode(intOf(machine, value, at) & 255);
  else if (/[feg]/iu.test(letter) && value instanceof Float)
    text = floatText(machine, value.value, letter, places ?? 6, flags.includes("#"), at);
  else return halt("unmodelled", at);
  if (flags === "" && given >= 0) return text.padStart(width);
  if (/[difeg]/iu.test(letter) && !text.startsWith("-"))
    text = (flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + text;
  if (flags.includes("-") || given < 0) return text.padEnd(width);
  if (!flags.includes("0") || "sc".includes(letter) || (isWhole && places !== undefined) || /inf/iu.test(text))
    return text.padStart(width);
  return text.replace(/^(?:[-+ ]|0x)?/iu, (lead) => lead + "0".repeat(Math.max(0, width - text.length)));
}

/** The first of `args` from `start` on is the format. */
export function formatted(machine: Machine, args: readonly Value[], start: number, at: Span): string {
  let index = start + 1;
  const next = (): Value => (index < args.length ? args[index++] : halt("unmodelled", at));
  let text = "";
  for (const part of partsOf(machine, textAt(machine, args[start], at), at))
    text += typeof part === "string" ? part : converted(machine, part, next, at);
  return text;
}
