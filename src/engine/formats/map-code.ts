/**
 * A map as one short word for a link: `ROWSxCOLS.`, then the shorter of `r` with the lengths of its
 * runs and `b` with six cells a character. Either must fill the size exactly, so a cut word is refused.
 */
import { refuse, refusePast } from "../board/problem.js";
import type { Region } from "../board/region.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS = 6;
const CODE = /^([1-9]\d{0,7})x([1-9]\d{0,7})\.(?:r([\da-z]+(?:-[\da-z]+)*)|b([\w-]+))$/u;

/** Runs of cells and of missing cells in turn, in base 36. It stops once it is past `longest`. */
function runsText(present: Uint8Array, longest: number): string {
  let text = "r";
  for (let at = 0, value = 1; at < present.length && text.length <= longest; value = 1 - value) {
    const next = present.indexOf(1 - value, at);
    const end = next < 0 ? present.length : next;
    text += (text === "r" ? "" : "-") + (end - at).toString(36);
    at = end;
  }
  return text;
}

function bitsText(present: Uint8Array): string {
  let text = "b";
  for (let at = 0; at < present.length; at += BITS)
    text += DIGITS[present.subarray(at, at + BITS).reduce((digit, cell, bit) => digit | (cell << bit), 0)];
  return text;
}

/** `undefined` if the cells would take more than `longest` characters. */
export function mapCode({ rows, cols, present }: Region, longest: number): string | undefined {
  const runs = runsText(present, longest);
  const bitsLength = 1 + Math.ceil(present.length / BITS);
  if (Math.min(runs.length, bitsLength) > longest) return undefined;
  return `${rows}x${cols}.${runs.length <= bitsLength ? runs : bitsText(present)}`;
}

export function parseMapCode(given: string): Region {
  const fail = (): never => refuse({ code: "bad-board", given });
  const [, height, width, runs, bits] = CODE.exec(given) ?? fail();
  const rows = Number(height);
  const cols = Number(width);
  refusePast("regionCells", rows * cols);
  const present = new Uint8Array(rows * cols);
  if (runs === undefined) {
    if (bits.length !== Math.ceil(present.length / BITS)) fail();
    for (const at of present.keys()) present[at] = (DIGITS.indexOf(bits[Math.floor(at / BITS)]) >> (at % BITS)) & 1;
  } else {
    let at = 0;
    for (const [turn, run] of runs.split("-").entries()) {
      const end = at + Number.parseInt(run, 36);
      present.fill(1 - (turn % 2), at, end);
      at = end;
    }
    if (at !== present.length) fail();
  }
  return { rows, cols, present };
}
