/**
 * A second look at lines that were read as a wrong board. Its shape may be of our own making: an echo of the
 * input, a heading, an index or a shell's prompt may have been taken for cells, around a board that is right.
 */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { kOfSquare, placeAt } from "../../engine/board/grid.js";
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

/** Whether the labels before a board's first cell may be typed input, whose start may be on the lines above. */
function isEchoBefore(table: CellTable, line: number, lead: number, hole: Place | undefined, size: GridSize): boolean {
  const numbersOf = (labels: Int32Array): number[] => Array.from(labels).filter((label) => !isWord(label));
  const own = numbersOf(table.all(line).subarray(0, lead));
  const isSize = (number: number): boolean => [size.rows, size.cols, kOfSquare(size)].includes(number);
  if (own.length === 0)
    return table
      .all(line)
      .subarray(0, lead)
      .some((label) => table.vocabulary.isProse(label));
  if (own.length <= 2 && own.every(isSize)) return true;
  const above = [line - 2, line - 1].flatMap((each) => (each < 0 ? [] : numbersOf(table.all(each))));
  return [own, [...above.slice(-1), ...own], [...above, ...own]].some(
    (numbers) => hole !== undefined && isEcho(Int32Array.from(numbers), hole, size.cols),
  );
}

/** A last row without what came after the program's output, such as a shell's prompt, which may touch its last cell. */
function withoutTail({ vocabulary }: CellTable, row: Int32Array, above: Int32Array, width: number): Int32Array {
  if (row.length < width) return row;
  const cells = row.slice(0, width);
  const last = cells[width - 1];
  const neighbours = [cells[width - 2], ...above.subarray(-2)];
  if (isWord(last) && !neighbours.includes(last)) {
    const text = vocabulary.textOf(last);
    const twin = neighbours.map((label) => vocabulary.textOf(label)).find((each) => text.startsWith(each));
    const cell = /^-?\d+(?![\d.])/u.exec(text)?.[0] ?? twin;
    if (cell !== undefined && /^\D/u.test(text.slice(cell.length))) return cells.fill(vocabulary.labelOf(cell), -1);
  }
  const next = row.at(width);
  return next !== undefined && isWord(next) && !cells.includes(next) && !above.includes(next) ? cells : row;
}

/** The cells of some rows, if all that is beside them counts, or is no number. `right` labels end each row. */
function cellsWithin(
  table: CellTable,
  rows: readonly Int32Array[],
  cols: number,
  right: number,
): Int32Array | undefined {
  const left = rows[0].length - cols - right;
  if (left < 0 || left > WIDEST_MARGIN || rows.some((row) => row.length !== left + cols + right)) return undefined;
  for (let margin = 0; margin < left + right; margin++) {
    const column = Int32Array.from(rows, (row) => row[margin < left ? margin : margin + cols]);
    if (!column.every(isWord) && !table.vocabulary.counts(column)) return undefined;
  }
  const labels = new Int32Array(rows.length * cols);
  for (const [at, row] of rows.entries()) labels.set(row.subarray(left, left + cols), at * cols);
  return labels;
}

/** The tiled boards on the lines `own`, for which each of the lines `others` has an excuse. */
function* tiledBoards(
  table: CellTable,
  own: readonly number[],
  others: readonly number[],
  size: GridSize,
): Generator<Answer> {
  const rows = own.map((line) => table.all(line));
  const width = Math.min(rows[0].length, rows[1].length);
  const lead = rows[0].length - width;
  rows[0] = rows[0].subarray(lead);
  rows[rows.length - 1] = withoutTail(table, rows[rows.length - 1], rows[rows.length - 2], width);
  for (let right = 0; right <= WIDEST_MARGIN; right++) {
    const labels = cellsWithin(table, rows, size.cols, right);
    if (labels === undefined) continue;
    const lines = [table.get(own[0], "line"), table.get(own[own.length - 1], "lastLine")] as const;
    const board: Answer = { ...size, labels, words: table.vocabulary.words, layout: "grid", lines, flaws: [] };
    const shapes = shapesOf(board, []);
    const hole = shapes.indexOf(NO_TILE);
    const place = hole < 0 ? undefined : placeAt(hole, size.cols);
    if (lead > 0 && !isEchoBefore(table, own[0], lead, place, size)) continue;
    const isExcused = (line: number): boolean => {
      const all = table.all(line);
      const isHeading = [0, right].some((end) =>
        table.vocabulary.counts(all.subarray(-size.cols - end, all.length - end)),
      );
      const isSize = all.length === 2 && all[0] === size.rows && all[1] === size.cols;
      const isOtherInput = (all.length === 1 || isSize) && line < own[0];
      // Brackets in a shell's prompt cut its line in two.
      const isTail = table.get(line, "line") === lines[1] && all.every(isWord);
      return isTail || isHeading || isOtherInput || (place !== undefined && isEcho(all, place, size.cols));
    };
    if (hole === shapes.lastIndexOf(NO_TILE) && others.every(isExcused)) yield board;
  }
}

/** The tiled boards, of the size that was asked or a 2^k square, on or about the lines of `text` that gave `answer`. */
export function innerBoards(text: string, answer: Answer, { size }: ReadingHints): Answer[] {
  const { rows, cols, flaws } = answer;
  const isLikely = size ? rows === size.rows && cols === size.cols : kOfSquare(answer) !== undefined;
  if (isLikely && flaws.length === 0 && cols > WIDEST_BY_CHANCE && !isWord(answer.labels[rows * cols - 1])) return [];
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
