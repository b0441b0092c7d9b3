/** Reads an output word by word, as strictly as a judge does. */
import type { Rejection } from "./rejection.js";

/** As testlib spells an integer: no plus sign, no leading zero and no -0. */
const INTEGER = /^(?:0|-?[1-9]\d{0,14})$/u;
export const LONGEST_KEPT = 80;

export interface Token {
  readonly text: string;
  readonly line: number;
}

/** The words of a text, cut to `kept` characters. As in testlib, any blanks and line ends may part them. */
export function* tokensOf(text: string, kept = LONGEST_KEPT): Generator<Token, undefined> {
  let line = 1;
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 10;
    if (code !== 32 && code !== 10 && code !== 13 && code !== 9) continue;
    if (at > start) yield { text: text.slice(start, Math.min(at, start + kept)), line };
    if (code === 10) line++;
    start = at + 1;
  }
}

export interface Integers {
  readonly values: readonly number[];
  /** The line of each value. */
  readonly lines: readonly number[];
}

/** A text that holds up to `most` integers and nothing else. */
export function integersOf(text: string, most: number): Integers | Rejection {
  const values: number[] = [];
  const lines: number[] = [];
  for (const { text: given, line } of tokensOf(text)) {
    if (values.length === most) return { code: "extra-output", line, given };
    if (!INTEGER.test(given)) return { code: "not-a-number", line, given };
    values.push(Number(given));
    lines.push(line);
  }
  return { values, lines };
}
