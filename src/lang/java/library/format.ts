/** `printf` and `String.format`. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { itemsOf } from "../../run/storage.js";
import { Float, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { raise } from "../rules/exceptions.js";
import { Char } from "../rules/numbers.js";
import { asString, stringOf } from "../rules/object-methods.js";

interface Conversion {
  readonly position: number | undefined;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

const CONVERSION = /%(?:([1-9]\d?)\$)?([-+ 0,]{0,5})([1-9]\d{0,5})?(?:\.(\d{1,3}))?([a-zA-Z%])|%/gu;
/** The flags that each conversion takes, with `.` for a precision. Java throws at any other. */
const ALLOWED = new Map(
  Object.entries({ d: "-+ 0,", f: "-+ 0,.", e: "-+ 0.", x: "-0", o: "-0", s: "-.", b: "-.", c: "-", n: "", "%": "" }),
);
const PARSED = { make: () => new Map<string, readonly (string | Conversion)[]>() };

function parsed(machine: Machine, format: string, at: Span): (string | Conversion)[] {
  machine.spend(format.length * 4, at);
  const parts: (string | Conversion)[] = [];
  let end = 0;
  for (const match of format.matchAll(CONVERSION)) {
    const [whole, position, flags = "", width, precision, letter = ""]: readonly (string | undefined)[] = match;
    const allowed = /[DFON]/u.test(letter) ? undefined : ALLOWED.get(letter.toLowerCase());
    const used = Array.from(precision === undefined ? flags : `${flags}.`);
    const clashes =
      /-.*0|0.*-|\+.* | .*\+|(.).*\1/u.test(flags) ||
      (width === undefined ? /[-0]/u.test(flags) : /[n%]/u.test(letter));
    if (allowed === undefined || clashes || used.some((flag) => !allowed.includes(flag))) halt("unmodelled", at);
    parts.push(format.slice(end, match.index), {
      position: position === undefined ? undefined : Number(position) - 1,
      flags,
      width: Number(width ?? 0),
      precision: precision === undefined ? undefined : Number(precision),
      letter,
    });
    end = match.index + (whole?.length ?? 0);
  }
  return [...parts, format.slice(end)].filter((part) => part !== "");
}

/** Java rounds the shortest decimal form of a number, with halves going up, where C rounds its exact value. */
function scaled(value: number, places: number): string {
  const [mantissa, exponent] = Math.abs(value).toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const shift = Number(exponent) + places - digits.length + 1;
  const unit = 10n ** BigInt(Math.abs(shift));
  return String(shift >= 0 ? BigInt(digits) * unit : (BigInt(digits) + unit / 2n) / unit);
}

const pointed = (digits: string, places: number): string =>
  places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;

function decimal(value: number, letter: string, places: number): string {
  if (letter === "f") return pointed(scaled(value, places).padStart(places + 1, "0"), places);
  const first = Number(value.toExponential().split("e")[1]);
  const exponent = scaled(value, places - first).length > places + 1 ? first + 1 : first;
  const digits = scaled(value, places - exponent).padStart(places + 1, "0");
  return `${pointed(digits, places)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

function signed(digits: string, isNegative: boolean, { flags, width }: Conversion): string {
  if (flags === "") return isNegative ? `-${digits}` : digits;
  const sign = isNegative ? "-" : (/[+ ]/u.exec(flags)?.[0] ?? "");
  const grouped = flags.includes(",")
    ? digits.replace(/^\d+/u, (whole) => BigInt(whole).toLocaleString("en-US"))
    : digits;
  return sign + (flags.includes("0") ? grouped.padStart(width - sign.length, "0") : grouped);
}

function converted(machine: Machine, conversion: Conversion, value: Value, at: Span): string {
  const { precision } = conversion;
  const letter = conversion.letter.toLowerCase();
  if (value instanceof StandIn) halt("waiting", at);
  if (letter === "b") return String(value !== null && value !== false).slice(0, precision);
  if (letter === "s" || value === null) return stringOf(machine, value, at).slice(0, precision);
  if (letter === "c" && value instanceof Char) return value.text();
  if (typeof value === "number" || typeof value === "bigint") {
    if (letter === "d") return signed(String(value < 0 ? -value : value), value < 0, conversion);
    if (letter === "c")
      return value >= 0 && value < 0x1_00_00 ? String.fromCharCode(Number(value)) : halt("unmodelled", at);
    const unsigned = typeof value === "number" ? value >>> 0 : BigInt.asUintN(64, value);
    if (letter === "x" || letter === "o") return signed(unsigned.toString(letter === "x" ? 16 : 8), false, conversion);
  }
  if (!(value instanceof Float) || (letter !== "f" && letter !== "e"))
    return raise("wrong-type", at, "IllegalFormatConversionException");
  if (!Number.isFinite(value.value))
    return value.value > 0 && conversion.flags.includes("+") ? "+Infinity" : String(value.value);
  machine.work(8 + (precision ?? 0), at);
  if (letter === "f" && Math.abs(value.value) >= 2 ** 54) halt("unmodelled", at);
  return signed(
    decimal(value.value, letter, precision ?? 6),
    value.value < 0 || Object.is(value.value, -0),
    conversion,
  );
}

/** The arguments of a method of the library with `Object...`, which may come as one array of objects. */
export function spreadOut(machine: Machine, args: Value[], at: Span): Value[] {
  const [only] = args;
  const isArray = args.length === 1 && only instanceof List && only.kind === "";
  return isArray && !["int", "float", "bool"].includes(only.element?.kind ?? "") ? itemsOf(machine, only, at) : args;
}

/** `args` begin with the format. */
export function formatted(machine: Machine, args: Value[], at: Span, emit: (part: string) => void): void {
  const format = asString(args[0], at);
  const values = spreadOut(machine, args.slice(1), at);
  const known = machine.kept(PARSED);
  let parts = known.get(format);
  if (parts === undefined) known.set(format, (parts = parsed(machine, format, at)));
  machine.work(parts.length + format.length / 64, at);
  let next = 0;
  for (const part of parts) {
    if (typeof part === "string") emit(part);
    else if (part.letter === "n" || part.letter === "%") emit(part.letter === "n" ? "\n" : "%");
    else {
      const index = part.position ?? next++;
      if (index >= values.length) raise("bad-value", at, "MissingFormatArgumentException");
      const plain = converted(machine, part, values[index], at);
      const text = part.letter < "a" ? plain.toUpperCase() : plain;
      machine.spend(Math.max(text.length, part.width) >> 3, at);
      emit(part.flags.includes("-") ? text.padEnd(part.width) : text.padStart(part.width));
    }
  }
}

export function format(machine: Machine, args: Value[], at: Span): string {
  let text = "";
  formatted(machine, args, at, (part) => (text += part));
  return text;
}
