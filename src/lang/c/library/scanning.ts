/** Reads numbers and text from an input, for `scanf` and for streams. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { readAt, storeAt } from "../../run/storage.js";
import type { Input } from "../../run/streams.js";
import { Float, List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { bytesOf } from "../bytes.js";
import { textAt, writeText } from "../rules/memory.js";
import { isArithmetic } from "../types.js";

export const WHOLE = /[-+]?\d{1,40}/uy;
export const DECIMAL = /[-+]?(?:\d{1,400}(?:\.\d{0,400})?|\.\d{1,400})(?:[eE][-+]?\d{1,4})?/uy;
export const WORD = /\S+/uy;
export const CHARACTER = /[^]/uy;
const DIRECTIVE = /%(\*?)(\d{0,6})(hh?|ll?|I64|[zL])?(\[\^?\]?[^\]]*\]|[^]?)|\s+|[^]/gu;

/** What a pattern matches next, as bytes. Only the standard input is not bytes already. */
export function takeBytes(machine: Machine, input: Input, pattern: RegExp, at: Span): string | undefined {
  const text = input.take(pattern, at);
  machine.spend(4 + (text?.length ?? 0) / 4, at);
  return text !== undefined && input === machine.input ? bytesOf(text) : text;
}

export function takeByte(machine: Machine, input: Input, at: Span): number | undefined {
  const bytes = takeBytes(machine, input, CHARACTER, at);
  return bytes !== undefined && bytes.length > 1 ? halt("unmodelled", at) : bytes?.charCodeAt(0);
}

export const bigOf = (digits: string): bigint => BigInt(digits.replace("+", ""));

/** A class of single characters, which is matched in linear time. */
function anyOf(written: string, most: string): RegExp {
  const members = written.replace(/^\^/u, "").replaceAll(/([^])-([^])|[^]/gu, (one, from?: string, to?: string) => {
    const escaped = (each: string): string => `\\u{${each.charCodeAt(0).toString(16)}}`;
    return from && to && from <= to ? `${escaped(from)}-${escaped(to)}` : Array.from(one, escaped).join("");
  });
  return new RegExp(`[${written.startsWith("^") ? "^" : ""}${members}]{1,${Number(most) || ""}}`, "uy");
}

function numberPattern(letter: string, width: string, at: Span): RegExp {
  if (/^[diu]$/u.test(letter))
    return Number(width) > 0
      ? new RegExp(String.raw`\d{1,${width}}|[-+]\d{1,${Math.max(1, Number(width) - 1)}}`, "uy")
      : WHOLE;
  return /^[feg]$/u.test(letter) && width === "" ? DECIMAL : halt("unmodelled", at);
}

function storeNumber(machine: Machine, to: Pointer, text: string, letter: string, size: string, at: Span): void {
  const type = to.type ?? to.list.element;
  const isFloat = "feg".includes(letter);
  const isLong = /[lLIz]/u.test(size);
  const bits = isFloat ? (isLong ? undefined : 32) : isLong ? 64 : size === "h" ? 16 : size === "hh" ? 8 : undefined;
  const fits =
    type === undefined ||
    (type.kind === (isFloat ? "float" : "int") && ("bits" in type ? type.bits : undefined) === bits);
  if (!fits || (letter === "i" && /^[-+]?0\d/u.test(text))) halt("unmodelled", at);
  storeAt(machine, to, isFloat ? new Float(Number(text)) : bigOf(text), at);
}

/** `places` and `spans` start at the format. In the `_s` forms a size follows each buffer. */
export function scan(
  machine: Machine,
  input: Input,
  places: readonly Pointer[],
  spans: readonly Span[],
  hasSizes: boolean,
  at: Span,
): number {
  const format = textAt(machine, readAt(machine, places[0] ?? halt("unmodelled", at), at), at);
  let next = 1;
  let count = 0;
  machine.work(format.length, at);
  for (const [whole, skips, width, size = "", letter] of format.matchAll(DIRECTIVE)) {
    const isText = letter === "c" || letter === "s" || letter?.startsWith("[");
    if (/^\s/u.test(whole) || (letter !== undefined && letter !== "c" && !letter.startsWith("["))) input.skipBlanks();
    if (/^\s/u.test(whole)) continue;
    const stores = letter !== undefined && letter !== "%" && skips === "";
    const span = stores ? (spans.at(next) ?? halt("unmodelled", at)) : at;
    const to = stores ? addressIn(machine, places[next], span) : undefined;
    if (stores) next += isText && hasSizes ? 2 : 1;
    const pattern =
      letter === undefined || letter === "%"
        ? anyOf(whole.slice(-1).replace("^", "^-^"), "1")
        : letter === "c"
          ? anyOf("^", width || "1")
          : isText
            ? anyOf(letter === "s" ? "^ \t\n\r" : letter.slice(1, -1), width)
            : numberPattern(letter, width, at);
    const wasAtEnd = input.isAtEnd;
    const text = takeBytes(machine, input, pattern, span);
    if (text === undefined) return count === 0 && wasAtEnd ? -1 : count;
    if (to === undefined) continue;
    if (isText) writeText(machine, to, letter === "c" ? text : `${text}\0`, span);
    else storeNumber(machine, to, text, letter, size, span);
    count++;
  }
  return count;
}

/** The pointer that an argument is. The argument is looked at in its place, since it may be a number that is unset. */
function addressIn(machine: Machine, place: Pointer, at: Span): Pointer {
  const type = place.type ?? place.list.element;
  const value: Value = type !== undefined && isArithmetic(type) ? 0 : readAt(machine, place, at);
  if (value instanceof List) return value.kind === "" ? new Pointer(value, 0) : halt("unmodelled", at);
  return value instanceof Pointer ? value : halt(value === null ? "null" : "missing-address", at);
}
