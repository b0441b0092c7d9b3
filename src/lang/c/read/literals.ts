/** Reads numbers, characters and strings. */
import { constant } from "../../nodes.js";
import type { Expression } from "../../program.js";
import { bytesOf } from "../bytes.js";
import { CHAR, DOUBLE, FLOAT, LONG, SIZE, UNSIGNED } from "../types.js";
import type { Context } from "./context.js";

const ESCAPES = new Map(
  Object.entries({ n: "\n", t: "\t", r: "\r", a: "\u0007", b: "\b", f: "\f", v: "\v", e: "\u001B" }),
);
const QUOTED = /^(?:u8|[LR])?"/u;

function unescaped(text: string): string {
  return bytesOf(text).replaceAll(
    /\\(?:([0-7]{1,3})|x([\da-fA-F]+)|(u[\da-fA-F]{4}|U000[\da-fA-F]{5})|\r?\n|([^]))/gu,
    (_, octal?: string, hex?: string, point?: string, other?: string) => {
      if (point !== undefined) return bytesOf(String.fromCodePoint(Number.parseInt(point.slice(1), 16)));
      if (octal === undefined && hex === undefined) return ESCAPES.get(other ?? "") ?? other ?? "";
      return String.fromCharCode(Number.parseInt(octal ?? hex ?? "", octal ? 8 : 16) & 255);
    },
  );
}

function numberLiteral(context: Context): Expression {
  const at = context.spanAt();
  const text = context.next().replaceAll("'", "").toLowerCase();
  const [, digits, suffix] = /^(0x[\da-f]{1,32}|0b[01]{1,64}|0[0-7]{0,32}|[1-9]\d{0,32})([ul]*)$/u.exec(text) ?? [];
  if (digits === undefined) {
    const value = /[.e]/u.test(text) ? Number(text.replace(/f$/u, "")) : Number.NaN;
    if (Number.isNaN(value)) return { kind: "unknown", at };
    return { kind: "constant", value, type: text.endsWith("f") ? FLOAT : DOUBLE, at };
  }
  const value = BigInt(/^0\d/u.test(digits) ? `0o${digits}` : digits);
  const isShort = !suffix.includes("l");
  const isUnsigned = suffix.includes("u");
  if (isShort && !isUnsigned && value < 2 ** 31) return constant(Number(value), at);
  const fitsUnsigned = isShort && value < 2 ** 32 && (isUnsigned || digits.startsWith("0"));
  return { kind: "constant", value, type: fitsUnsigned ? UNSIGNED : isUnsigned || value >= 2 ** 63 ? SIZE : LONG, at };
}

export function literal(context: Context): Expression | undefined {
  const start = context.position;
  if (/^\.?\d/u.test(context.peek())) return numberLiteral(context);
  if (/^L?'/u.test(context.peek())) {
    const bytes = unescaped(/'(.+)'$/u.exec(context.next())?.[1] ?? context.stumble());
    const at = context.since(start);
    return bytes.length === 1
      ? { kind: "constant", value: bytes.charCodeAt(0), type: CHAR, at }
      : { kind: "unknown", at };
  }
  if (!QUOTED.test(context.peek())) return undefined;
  let value = "";
  while (QUOTED.test(context.peek())) {
    const text = context.next();
    if (text.length < 2 || !text.endsWith('"')) context.stumble();
    value += text.startsWith("R")
      ? bytesOf(text.slice(text.indexOf("(") + 1, text.lastIndexOf(")")))
      : unescaped(text.slice(text.indexOf('"') + 1, -1));
  }
  return constant(value, context.since(start));
}
