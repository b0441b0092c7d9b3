/** Reads back a tiling that was saved as `grid` or `csv`: a line of tile numbers for each row, with 0 for a missing cell. */
import { shapesOf } from "../board/find-tiles.js";
import { refusePast } from "../board/problem.js";
import type { Region } from "../board/region.js";
import { NO_TILE } from "../board/shape.js";

export interface TiledMap {
  readonly region: Region;
  readonly shapes: Uint8Array;
}

/** Whether a text has tile numbers and nothing else. */
export function isTileNumbers(text: string): boolean {
  return !/[^\d\s,;]/u.test(text) && /[1-9]/u.test(text) && /\d[ \t,;]+\d/u.test(text);
}

/** `undefined` unless the rows are equally long and every number but 0 is on a true tile. */
export function parseTiledMap(text: string): TiledMap | undefined {
  const lines = text.match(/\d[^\r\n]*/gu) ?? [];
  const numbersIn = (line: string): number[] => (line.match(/\d+/gu) ?? []).map(Number);
  const rows = lines.length;
  const cols = numbersIn(lines.at(0) ?? "").length;
  refusePast("regionCells", rows * cols);
  const labels = new Int32Array(rows * cols);
  for (const [row, line] of lines.entries()) {
    const numbers = numbersIn(line);
    if (numbers.length !== cols) return undefined;
    labels.set(numbers, row * cols);
  }
  const present = new Uint8Array(labels.length).map((_, at) => Number(labels[at] !== 0));
  const missing = [];
  for (let at = present.indexOf(0); at >= 0; at = present.indexOf(0, at + 1)) missing.push(at);
  const shapes = shapesOf({ rows, cols, labels }, missing);
  const isTiled = present.every((cell, at) => cell === 0 || shapes[at] !== NO_TILE);
  return isTiled ? { region: { rows, cols, present }, shapes } : undefined;
}
