/**
 * A second look at lines that were read as a wrong board. Its shape may be of our own making: an echo of the
 * input, a heading or an index may have been taken for cells, around a board that is right.
 */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { placeAt } from "../../engine/board/grid.js";
import type { GridSize, Place } from "../../engine/board/grid.js";
import { NO_TILE } from "../../engine/board/shape.js";
import type { Answer, ReadingHints } from "./answer.js";
import { chosenLines, withoutEscapes } from "./lines.js";
import { cutSeparated } from "./separated.js";
import type { CellTable } from "./table.js";
import { isWord } from "./vocabulary.js";

/** The most lines, or labels of a line, that are left out on one side. */
const WIDEST_MARGIN = 3;
/** The arguments of the first call: a corner, the hole and the size. */
const LONGEST_ECHO = 5;
/** A wider board that has the likely size is not read a second time. */
const WIDEST_BY_CHANCE = 64;

/** Whether some numbers name the hole, from 0 or from 1. More than a pair must name the size too. */
function isEcho(numbers: Int32Array, [row, col]: Place, side: number): boolean {
  const namesHole = [0, 1].some((base) =>
    numbers.some((number, at) => number === row + base && numbers[at + 1] === col + base),
  );
  const namesSize = numbers.length === 2 || numbers.includes(side) || numbers.includes(Math.log2(side));
  return numbers.length <= LONGEST_ECHO && namesHole && namesSize;
}

/** The cells of some lines, if all that is beside them counts, or is no number. `right` labels end each line. */
function cellsWithin(table: CellTable, lines: readonly number[], cols: number, right: number): Int32Array | undefined {
  const left = table.width(lines[0]) - cols - right;
  if (left < 0 || left > WIDEST_MARGIN || lines.some((line) => table.width(line) !== left + cols + right))
    return undefined;
  for (let margin = 0; margin < left + right; margin++) {
    const column = Int32Array.from(lines, (line) => table.all(line)[margin < left ? margin : margin + cols]);
    if (!column.every(isWord) && !table.vocabulary.counts(column)) return undefined;
  }
  const labels = new Int32Array(lines.length * cols);
  for (const [at, line] of lines.entries()) labels.set(table.all(line).subarray(left, left + cols), at * cols);
  return labels;
}

/** The tiled boards on the lines `own`, for which each of the lines `others` has an excuse. */
function* tiledBoards(
  table: CellTable,
  own: readonly number[],
  others: readonly number[],
  size: GridSize,
): Generator<Answer> {
  for (let right = 0; right <= WIDEST_MARGIN; right++) {
    const labels = cellsWithin(table, own, size.cols, right);
    if (labels === undefined) continue;
    const lines = [table.get(own[0], "line"), table.get(own[own.length - 1], "lastLine")] as const;
    const board: Answer = { ...size, labels, words: table.vocabulary.words, layout: "grid", lines, flaws: [] };
    const shapes = shapesOf(board, []);
    const hole = shapes.indexOf(NO_TILE);
    const isExcused = (line: number): boolean => {
      const all = table.all(line);
      const isHeading = [0, right].some((end) =>
        table.vocabulary.counts(all.subarray(-size.cols - end, all.length - end)),
      );
      const isSize = all.length === 2 && all[0] === size.rows && all[1] === size.cols;
      const isOtherInput = (all.length === 1 || isSize) && line < own[0];
      return isHeading || isOtherInput || (hole >= 0 && isEcho(all, placeAt(hole, size.cols), size.cols));
    };
    if (hole === shapes.lastIndexOf(NO_TILE) && others.every(isExcused)) yield board;
  }
}

/** The tiled boards, of the size that was asked or a 2^k square, on or about the lines of `text` that gave `answer`. */
export function innerBoards(text: string, answer: Answer, { size }: ReadingHints): Answer[] {
  const { rows, cols, flaws } = answer;
  const isLikely = size ? rows === size.rows && cols === size.cols : rows === cols && Number.isInteger(Math.log2(rows));
  if (isLikely && flaws.length === 0 && cols > WIDEST_BY_CHANCE) return [];
  const [first, last] = answer.lines;
  const near = chosenLines(text, { lines: [Math.max(1, first - WIDEST_MARGIN), last + WIDEST_MARGIN] });
  const table = cutSeparated(withoutEscapes(near));
  const all = Array.from({ length: table.length }, (_, line) => line);
  const taken = all.filter((line) => table.get(line, "line") >= first && table.get(line, "line") <= last);
  const side = 2 ** Math.floor(Math.log2(taken.length));
  const squares = [side, 2 * side, side / 2].map((each) => ({ rows: each, cols: each }));
  const boards: Answer[] = [];
  for (const each of size ? [size] : squares) {
    if (each.rows < 2 || Math.abs(taken.length - each.rows) > WIDEST_MARGIN) continue;
    for (let top = table.length - each.rows; top >= 0; top--) {
      const others = taken.filter((line) => line < top || line >= top + each.rows);
      if (others.length === taken.length) continue;
      boards.push(...tiledBoards(table, all.slice(top, top + each.rows), others, each));
    }
  }
  return boards;
}
