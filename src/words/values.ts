/** Values inside sentences, the same in both languages. */
import { exponentOf } from "../engine/board/board.js";
import type { Cell } from "../engine/board/cell.js";
import type { Size } from "../engine/board/window.js";

const LONGEST_QUOTE = 60;

/** A number short enough for a sentence: in full, as a power of two, or with its middle left out. */
export function brief(value: bigint | number): string {
  const whole = BigInt(value);
  const digits = String(whole);
  if (digits.length <= 7) return digits;
  const power = exponentOf(whole);
  const nearPower = exponentOf(whole + 1n);
  if (power !== undefined) return `2^${power}`;
  if (digits.length <= 20) return digits;
  return nearPower === undefined ? `${digits.slice(0, 6)}…${digits.slice(-6)}` : `2^${nearPower}-1`;
}

export function briefSize({ rows, cols }: Size): string {
  return `${brief(rows)}×${brief(cols)}`;
}

/** The size of a board of side 2^height. */
export function briefSquare(height: number): string {
  const side = 1n << BigInt(height);
  return briefSize({ rows: side, cols: side });
}

export function briefCell([row, col]: Cell, oneBased: boolean): string {
  const origin = oneBased ? 1n : 0n;
  return `${brief(row + origin)},${brief(col + origin)}`;
}

/** Somebody's text with its control characters spelt out, so that a terminal shows and never obeys it. */
export function inert(text: string): string {
  return text.replaceAll(
    /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu,
    (character) => `\\u{${character.charCodeAt(0).toString(16)}}`,
  );
}

export function quoted(text: string): string {
  return `"${inert(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`;
}

/** Raises the exponents in a sentence, for a page that has the type for it. */
export function typeset(text: string): string {
  return text.replaceAll(/\^(\d+)/gu, (_, digits: string) =>
    Array.from(digits, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join(""),
  );
}

/** A count whose size matters more than its digits. */
export function roughly(value: bigint): string {
  const digits = String(value);
  return digits.length <= 12 ? digits : `${digits[0]}.${digits.slice(1, 3)}×10^${digits.length - 1}`;
}

/** The end of a number, which is where those of neighbouring calls differ. */
export function tail(value: bigint): string {
  return value < 100_000n ? String(value) : `…${String(value % 10_000n).padStart(4, "0")}`;
}
