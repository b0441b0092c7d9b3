/** Puts rows together again that were too wide for their screen: wrapped by a console, or printed in blocks of columns. */
import { CellTable } from "./table.js";

/** Consoles are at least this wide. */
const NARROWEST = 20;
/** A line that was wrapped between cells, or lost its last spaces, is at most this much shorter than the screen. */
const SLACK = 8;

/** A text with its wrapped lines joined. */
export interface Unwrapped {
  readonly text: string;
  /** For each of its lines, the first and last line that it was made of, from 1. */
  readonly origins: readonly (readonly [first: number, last: number])[];
  /** Whether every joined line filled the screen exactly, as no accident would have it. */
  readonly isExact: boolean;
}

/** `exactly` joins only full lines, with nothing between them: a console wraps in the middle of a number. */
export function unwrapped(text: string, exactly: boolean): Unwrapped | undefined {
  const lines = text.split("\n");
  const isCells = (line = ""): boolean => /\d/u.test(line) && !/\p{L}{5}|\p{Lo}{2}/u.test(line.slice(-NARROWEST));
  const screen = lines.reduce(
    (widest, line) =>
      line.length <= widest || /\p{L}{5}|\p{Lo}{2}/u.test(line) || !isCells(line) ? widest : line.length,
    0,
  );
  const runsOn = (at: number): boolean =>
    lines[at]?.length >= screen - (exactly ? 1 : SLACK) && isCells(lines[at]) && isCells(lines[at + 1]);
  // Any text has a longest line. A board that is too wide has several, close together.
  if (screen < NARROWEST || !lines.some((_, at) => runsOn(at) && [1, 2, 3].some((by) => runsOn(at + by))))
    return undefined;
  const joined: string[] = [];
  const origins: [number, number][] = [];
  for (let at = 0; at < lines.length; at++) {
    const first = at;
    const parts = [lines[at]];
    for (; runsOn(at); at++) parts.push(exactly && lines[at].length >= screen ? "" : " ", lines[at + 1]);
    joined.push(parts.join(""));
    origins.push([first + 1, at + 1]);
  }
  return { text: joined.join("\n"), origins, isExact: exactly && screen >= 80 && lines.length - joined.length >= 3 };
}

/** Blocks of equal height that make a square side by side, as MATLAB, R and pandas print a wide matrix. */
export function sideBySide(table: CellTable): CellTable | undefined {
  const blocks: { first: number; rows: number; indexed: boolean }[] = [];
  for (let first = 0, end = 1; first < table.length; first = end++) {
    const goesOn = (line: number): boolean =>
      table.isPlain(line) && table.width(line) === table.width(first) && table.get(line, "gap") === 0;
    while (table.isPlain(first) && goesOn(end)) end++;
    const indices = Int32Array.from({ length: end - first }, (_, row) => table.all(first + row)[0]);
    if (end - first >= 8) blocks.push({ first, rows: end - first, indexed: table.vocabulary.counts(indices) });
  }
  const joined = new CellTable(undefined, table.vocabulary);
  const starts = new Map<number, typeof blocks>();
  for (let at = 0; at < blocks.length; at++) {
    const { rows, first } = blocks[at];
    let cols = 0;
    let end = at;
    for (; cols < rows && blocks[end]?.rows === rows; end++)
      cols += table.width(blocks[end].first) - Number(blocks[end].indexed);
    if (cols !== rows || end - at < 2) continue;
    starts.set(first, blocks.slice(at, end));
    at = end - 1;
  }
  if (starts.size === 0) return undefined;
  for (let line = 0; line < table.length; line++) {
    const parts = starts.get(line) ?? [{ first: line, rows: 1, indexed: false }];
    const last = parts[parts.length - 1];
    if (table.get(line, "gap") > 0) joined.endLine({ line, offset: 0 });
    for (let row = 0; row < last.rows; row++) {
      for (const { first, indexed } of parts)
        for (const label of table.all(first + row).subarray(Number(indexed))) joined.push(label);
      joined.endLine({
        line: table.get(line + row, "line"),
        lastLine: table.get(last.first + row, "lastLine"),
        offset: 0,
      });
    }
    line = last.first + last.rows - 1;
  }
  return joined;
}
