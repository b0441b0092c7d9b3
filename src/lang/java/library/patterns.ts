/** Regular expressions of the plainest kind: a row of characters and classes, each perhaps repeated, or a choice of such rows. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";

interface Atom {
  /** It is tried on one character only, so it takes no time to speak of. */
  readonly test: RegExp;
  readonly least: number;
  readonly most: number;
}

const ATOM = /(\\[dDwWsStnr]|\\[^\p{L}\d]|\[\^?(?:\\[dwstnr]|\\[^\p{L}\d]|[^[\]\\&])+\]|[^\\[()|*+?{^$])([*+?]?)|\|/uy;
const LONGEST = 100;

function parsed(machine: Machine, pattern: string, at: Span): Atom[][] {
  if (pattern.length > LONGEST) halt("unmodelled", at);
  machine.work(8 * pattern.length, at);
  const rows: Atom[][] = [[]];
  for (ATOM.lastIndex = 0; ATOM.lastIndex < pattern.length;) {
    const [whole, source, times] = ATOM.exec(pattern) ?? halt("unmodelled", at);
    if (whole === "|") rows.push([]);
    else
      rows[rows.length - 1].push({
        test: classOf(source, at),
        least: Number(times === "" || times === "+"),
        most: times === "" || times === "?" ? 1 : Infinity,
      });
  }
  return rows;
}

function classOf(source: string, at: Span): RegExp {
  // Java's blanks are those of ASCII alone.
  const blanks = String.raw` \t-\r`;
  const inner = source === String.raw`\s` ? `[${blanks}]` : source === String.raw`\S` ? `[^${blanks}]` : source;
  try {
    return new RegExp(inner.replaceAll(/\\./gu, (escape) => (escape === String.raw`\s` ? blanks : escape)));
  } catch {
    return halt("unmodelled", at);
  }
}

/** Where a match from `start` ends, or −1. Each try is charged, since it backtracks. */
function endOf(
  machine: Machine,
  text: string,
  start: number,
  row: readonly Atom[],
  isWhole: boolean,
  at: Span,
): number {
  if (row.length === 0) return isWhole && start < text.length ? -1 : start;
  const [{ test, least, most }, ...rest] = row;
  let count = 0;
  while (count < most && start + count < text.length && test.test(text[start + count])) count++;
  machine.work(1 + count, at);
  for (; count >= least; count--) {
    const end = endOf(machine, text, start + count, rest, isWhole, at);
    if (end >= 0) return end;
  }
  return -1;
}

export const matchesAll = (machine: Machine, text: string, pattern: string, at: Span): boolean =>
  parsed(machine, pattern, at).some((row) => endOf(machine, text, 0, row, true, at) >= 0);

/** What lies between the matches, in at most `most` pieces if that is positive. */
export function piecesOf(machine: Machine, text: string, pattern: string, most: number, at: Span): string[] {
  const rows = parsed(machine, pattern, at);
  if (rows.some((row) => row.every(({ least }) => least === 0))) halt("unmodelled", at);
  const pieces: string[] = [];
  let from = 0;
  for (let start = 0; start < text.length && pieces.length + 1 !== most; start = Math.max(start + 1, from)) {
    const end = rows.map((row) => endOf(machine, text, start, row, false, at)).find((each) => each >= 0);
    if (end === undefined) continue;
    pieces.push(text.slice(from, start));
    from = end;
  }
  return [...pieces, text.slice(from)];
}
