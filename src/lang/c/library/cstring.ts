/** string.h and ctype.h, and the conversions between numbers and text. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { storeAt, stored } from "../../run/storage.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { advanced, pointerOf, stringOf, textAt, writeText } from "../rules/memory.js";
import { intOf, sizeValue, wholeOf } from "../rules/numbers.js";
import { raise } from "../rules/special.js";
import { DOUBLE, FLOAT, INT, LONG, SIZE } from "../types.js";
import { alike } from "./entries.js";
import type { Entries } from "./entries.js";
import { memcpy, memset } from "./filling.js";
import { floatText } from "./format.js";
import { DECIMAL, WHOLE, bigOf } from "./scanning.js";

const ahead = (machine: Machine, text: Value, count: number, at: Span): Value =>
  count < 0 ? null : advanced(machine, pointerOf(machine, text, at), count, at);

function difference(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.charCodeAt(index) || 0) - (b.charCodeAt(index) || 0);
}

/** It is charged for the worst case. */
export function indexIn(machine: Machine, text: string, part: string, from: number, at: Span): number {
  machine.work((text.length * part.length) / 256, at);
  return text.indexOf(part, from);
}

/** glibc gives the bit of the class, not 1. */
const inClass =
  (members: RegExp, bit: number): LibraryFunction =>
  (machine, [value], at) =>
    members.test(String.fromCharCode(intOf(machine, value, at))) ? bit : 0;

const recased =
  (from: RegExp, by: number): LibraryFunction =>
  (machine, [value], at) => {
    const code = intOf(machine, value, at);
    return from.test(String.fromCharCode(code)) ? code + by : code;
  };

function leadingNumber(
  machine: Machine,
  text: Value,
  type: Type,
  base: Value,
  at: Span,
): { value: Value; length: number } | undefined {
  if (intOf(machine, base ?? 10, at) !== 10) halt("unmodelled", at);
  const all = textAt(machine, text, at);
  const pattern = type.kind === "float" ? DECIMAL : WHOLE;
  pattern.lastIndex = all.length - all.trimStart().length;
  const digits = pattern.exec(all)?.[0];
  if (digits === undefined) return undefined;
  return { value: type.kind === "float" ? new Float(Number(digits)) : bigOf(digits), length: pattern.lastIndex };
}

const lenient =
  (type: Type): LibraryFunction =>
  (machine, [text, end, base], at) => {
    const found = leadingNumber(machine, text, type, base, at);
    if (end) storeAt(machine, pointerOf(machine, end, at), ahead(machine, text, found?.length ?? 0, at), at);
    return stored(machine, type, found?.value ?? 0, at);
  };

const strict = (name: string, type: Type): Entries => ({
  [name](machine: Machine, [text, end, base]: Value[], at: Span) {
    const { value, length } =
      leadingNumber(machine, text, type, base, at) ?? raise("bad-value", "invalid_argument", name, at);
    const result = stored(machine, type, value, at);
    if (typeof value === "bigint" && type !== SIZE && BigInt(wholeOf(machine, result, at)) !== value)
      raise("bad-value", "out_of_range", name, at);
    if (end) storeAt(machine, pointerOf(machine, end, at), length, at);
    return result;
  },
});

const writing =
  (make: (machine: Machine, args: Value[], at: Span) => string): LibraryFunction =>
  (machine, args, at) => {
    writeText(machine, args[0], make(machine, args, at), at);
    return args[0];
  };

const TOKENISER = { make: (): { rest: Value } => ({ rest: null }) };

export const CSTRING: Entries = {
  memset,
  ...alike("memcpy memmove", memcpy),
  strlen: (machine, [text], at) => sizeValue(textAt(machine, text, at).length),
  ...alike(
    "strcpy strcpy_s",
    writing((machine, args, at) => `${textAt(machine, args.at(-1), at)}\0`),
  ),
  ...alike(
    "strcat strcat_s",
    writing((machine, args, at) => `${textAt(machine, args[0], at)}${textAt(machine, args.at(-1), at)}\0`),
  ),
  strncat: writing(
    (machine, [to, from, most], at) =>
      `${textAt(machine, to, at)}${textAt(machine, from, at, intOf(machine, most, at))}\0`,
  ),
  strncpy: writing((machine, [, from, most], at) => {
    const count = intOf(machine, most, at);
    machine.spend(count, at);
    return textAt(machine, from, at, count).padEnd(count, "\0");
  }),
  ...alike<LibraryFunction>("strcmp strncmp", (machine, [a, b, most], at) => {
    const count = most === undefined ? Infinity : intOf(machine, most, at);
    const result = difference(textAt(machine, a, at, count), textAt(machine, b, at, count));
    // The compiler compares two literals itself, and gives only the sign.
    return typeof a === "string" && typeof b === "string" ? Math.sign(result) : result;
  }),
  strchr: (machine, [text, code], at) =>
    ahead(
      machine,
      text,
      `${textAt(machine, text, at)}\0`.indexOf(String.fromCharCode(intOf(machine, code, at) & 255)),
      at,
    ),
  strrchr: (machine, [text, code], at) =>
    ahead(
      machine,
      text,
      `${textAt(machine, text, at)}\0`.lastIndexOf(String.fromCharCode(intOf(machine, code, at) & 255)),
      at,
    ),
  strstr: (machine, [text, part], at) =>
    ahead(machine, text, indexIn(machine, textAt(machine, text, at), textAt(machine, part, at), 0, at), at),
  strcspn(machine, [text, stops], at) {
    const set = new Set(textAt(machine, stops, at));
    return sizeValue(`${textAt(machine, text, at)}\0`.split("").findIndex((each) => set.has(each) || each === "\0"));
  },
  strtok(machine, [given, stops], at) {
    const state = machine.kept(TOKENISER);
    const from = given || state.rest;
    const set = new Set(textAt(machine, stops, at));
    const text = from === null ? [] : textAt(machine, from, at).split("");
    const start = text.findIndex((each) => !set.has(each));
    const end = start < 0 ? -1 : text.findIndex((each, index) => index > start && set.has(each));
    if (end >= 0) writeText(machine, ahead(machine, from, end, at), "\0", at);
    state.rest = end < 0 ? null : ahead(machine, from, end + 1, at);
    return ahead(machine, from, start, at);
  },
  isalpha: inClass(/[A-Za-z]/u, 1024),
  isdigit: inClass(/\d/u, 1),
  isalnum: inClass(/[A-Za-z\d]/u, 8),
  isupper: inClass(/[A-Z]/u, 256),
  islower: inClass(/[a-z]/u, 512),
  isspace: inClass(/[ \t-\r]/u, 8192),
  isprint: inClass(/[ -~]/u, 16_384),
  ispunct: inClass(/[!-/:-@[-`{-~]/u, 4),
  isxdigit: inClass(/[\dA-Fa-f]/u, 4096),
  toupper: recased(/[a-z]/u, -32),
  tolower: recased(/[A-Z]/u, 32),
  atoi: lenient(INT),
  ...alike("atol atoll strtol strtoll", lenient(LONG)),
  ...alike("strtoul strtoull", lenient(SIZE)),
  ...alike("atof strtod", lenient(DOUBLE)),
  ...strict("stoi", INT),
  ...strict("stol", LONG),
  ...strict("stoll", LONG),
  ...strict("stoul", SIZE),
  ...strict("stof", FLOAT),
  ...strict("stod", DOUBLE),
  to_string: (machine, [value], at) =>
    stringOf(
      machine,
      value instanceof Float ? floatText(machine, value.value, "f", 6, false, at) : String(wholeOf(machine, value, at)),
      at,
    ),
};
