/** A map: `.` for a cell and `#` for a missing one, as people type it or a spreadsheet saves it. */
import { needingMemory, refuse, refusePast } from "../board/problem.js";
import type { ProblemFacts } from "../board/problem.js";
import type { Region } from "../board/region.js";
import { plainText, visitLines } from "./map-lines.js";
import type { MapLine } from "./map-lines.js";

/** What the first of the two passes learns. A row is a line with cells and separators only. */
interface Outline {
  first?: MapLine;
  lastNumber: number;
  rows: number;
  cols: number;
  indent: number;
  pitch: number;
  readonly widths: Set<number>;
  /** The lines with other characters: titles, notes and mistyped rows. */
  readonly others: MapLine[];
  /** The line at which those grew too long to be titles and notes. */
  excess?: MapLine;
}

const MOST_NOTE_CHARACTERS = 2 ** 16;
const SEPARATORS = /[\s,;|"']/gu;
const FOREIGN = /[^.#\s,;|"']/u;

const fail = (cause: ProblemFacts["bad-map"]["cause"], line: number, given = ""): never =>
  refuse({ code: "bad-map", cause, line, given });

/** Whether a line is a heading (words, or the size) and not a mistyped row, which has a row's width or start. */
function isTitle(text: string, widths: ReadonlySet<number>): boolean {
  const visible = text.replaceAll(SEPARATORS, "");
  const [height, width] = /^(\d+)[\s,;x×]+(\d+)$/u.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (widths.has(height) || widths.has(width)) return true;
  const isWords = /\p{L}{4}|\p{Script=Han}{2}/u.test(visible) && !/(.)\1\1/u.test(visible);
  return (
    !/^(?:\.[.#]|#+\.)/u.test(visible) &&
    (isWords || (!widths.has(visible.length) && !visible.includes(".") && new Set(visible).size !== 2))
  );
}

function outlineOf(source: string): Outline {
  const outline: Outline = {
    lastNumber: 0,
    rows: 0,
    cols: 0,
    indent: Infinity,
    pitch: 0,
    widths: new Set(),
    others: [],
  };
  let noted = 0;
  let lastWidth = 0;
  visitLines(source, { number: 1, start: 0 }, (line) => {
    if (line.foreignAt >= 0) {
      outline.others.push(line);
      noted += line.end - line.start;
      if (noted > MOST_NOTE_CHARACTERS) outline.excess = line;
    } else if (line.width > 0) {
      outline.first ??= line;
      outline.lastNumber = line.number;
      outline.rows++;
      outline.cols = Math.max(outline.cols, line.width);
      outline.indent = Math.min(outline.indent, line.indent);
      outline.pitch ||= line.pitch;
      if (line.width !== lastWidth) outline.widths.add((lastWidth = line.width));
    }
    return outline.excess === undefined;
  });
  return outline;
}

/** Other characters may stand only in titles above the rows and in notes below them. */
function refuseForeign(source: string, { first, lastNumber, widths, others, excess }: Outline): void {
  const isRow = (line: MapLine): boolean =>
    first === undefined || line === excess || !isTitle(plainText(source.slice(line.start, line.end)), widths);
  const mistyped = others.filter(isRow);
  const top = Math.min(first?.number ?? Infinity, mistyped.at(0)?.number ?? Infinity);
  const bottom = Math.max(lastNumber, mistyped.at(-1)?.number ?? 0);
  const line = others.find(({ number }) => number >= top && number <= bottom);
  if (line === undefined) return;
  // A character may take two places, and an accent may follow it.
  fail("character", line.number, FOREIGN.exec(plainText(source.slice(line.foreignAt, line.foreignAt + 4)))?.[0]);
}

/** Spaces may separate the cells or indent the map. Where they might stand for missing cells, we do not guess. */
function hasGap(source: string, line: MapLine, { indent, pitch, widths }: Outline): boolean {
  // A spreadsheet's row of empty fields may be a wall between two rooms.
  if (line.width === 0) return line.hasComma && !/[|']/u.test(source.slice(line.start, line.end));
  const uneven = pitch > 0 && widths.size > 1 && (line.joined || (line.spacing !== 0 && line.spacing !== pitch));
  return uneven || (line.joined && line.parted) || line.indent > indent || line.opensWithComma || line.emptyField;
}

/** A row shorter than the longest lacks its last cells. */
export function parseMap(source: string): Region {
  refusePast("mapBytes", source.length);
  const outline = outlineOf(source);
  refuseForeign(source, outline);
  const { first, lastNumber, rows, cols } = outline;
  if (first === undefined) return fail("empty", 1);
  refusePast("regionCells", rows * cols);

  const present = needingMemory(() => new Uint8Array(rows * cols));
  let rowStart = 0;
  const endLine = (line: MapLine): boolean => {
    if (hasGap(source, line, outline)) fail("gap", line.number);
    if (line.width > 0) rowStart += cols;
    return line.number < lastNumber;
  };
  visitLines(source, first, endLine, (col) => (present[rowStart + col] = 1));
  return { rows, cols, present };
}

export function mapText({ rows, cols, present }: Region): string {
  return Array.from(
    { length: rows },
    (_, row) => `${Array.from(present.subarray(row * cols, (row + 1) * cols), (cell) => "#."[cell]).join("")}\n`,
  ).join("");
}
