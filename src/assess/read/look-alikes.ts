/** Lines that look like rows. Leaving one out could make a wrong answer right, so it needs an excuse. */
import { COST } from "./costs.js";
import { gluedRows } from "./line-rows.js";
import type { LineRow, RowStyle } from "./line-rows.js";
import { MANY_LINES } from "./table.js";
import type { CellTable } from "./table.js";
import { isWord } from "./vocabulary.js";

/** An echo of the input has the size and the hole at most. */
const PUZZLE_NUMBERS = 3;
/** No prompt ends in this many numbers, and no trace of calls has them on a line. */
const SURELY_A_ROW = 8;

export const hasPair = (cells: Int32Array): boolean => cells.some((label, at) => label === cells[at + 1]);

/** Column indices, perhaps after a word in the corner. No tiling has three unequal cells in a line along its edge. */
function isHeading(table: CellTable, line: number, shortest = 3): boolean {
  const cells = table.all(line);
  return [cells, cells.subarray(Number(isWord(cells[0])))].some(
    (each) => each.length >= shortest && table.vocabulary.counts(each),
  );
}

/** Whether a line ends in an index for each column, whatever heads the rows' own indices. */
function headsColumns(table: CellTable, line: number, cols: number): boolean {
  return table.width(line) >= cols && table.vocabulary.counts(table.all(line).subarray(-cols));
}

/** One symbol all along the line. */
function isSymbolRule(table: CellTable, line: number): boolean {
  const cells = table.all(line);
  const isSymbol = (label: number): boolean => isWord(label) && !/[\p{L}\p{N}]/u.test(table.vocabulary.textOf(label));
  return isSymbol(cells[0]) && cells.every((label) => label === cells[0]);
}

/** Three or more lines of one length are something of their own, such as a trace of calls. */
function isInRun(table: CellTable, line: number): boolean {
  const isAlike = (by: number): boolean => table.width(line + by) === table.width(line);
  return (isAlike(-1) && (isAlike(-2) || isAlike(1))) || (isAlike(1) && isAlike(2));
}

/** Whether the labels of a line are of the sort that a row has: numbers, or else mostly its very labels. */
function resembles(table: CellTable, cells: Int32Array, row: Int32Array): boolean {
  const inWords = 2 * row.filter(isWord).length > row.length;
  const isAlike = (label: number): boolean => isWord(label) === inWords && !table.vocabulary.isProse(label);
  return cells.every(isAlike) || 2 * cells.filter((label, at) => label === row[at]).length > row.length;
}

/** What it costs to end a board at `edge` and leave out the line above (`side` −1) or below it (1). */
export function edgeCost(table: CellTable, edge: LineRow, side: -1 | 1, { cols, margins }: RowStyle): number {
  const line = edge.line + side;
  const [outer, inner] = side === 1 ? [line, edge.line] : [edge.line, edge.line + 1];
  if (table.width(line) === 0) return 0;
  if (inner < table.length && table.get(outer, "gap") > table.get(inner, "gap")) return 0;
  if (isSymbolRule(table, line)) return 0;
  if (
    isHeading(table, line, margins > 0 && side === -1 ? 2 : 3) &&
    (side === -1 || margins > 0 || isWord(table.all(line)[0]))
  )
    return 0;
  if (side === -1 && margins > 0 && cols > 2 && headsColumns(table, line, cols)) return 0;
  // A board is never a few lines out of a longer run, as of a trace or a list, that has marks in the same columns.
  const own = table.all(edge.line);
  const other = table.all(line);
  const isSameShape =
    table.isPlain(line) && own.length === other.length && own.every((label, at) => isWord(label) === isWord(other[at]));
  if (isSameShape && (own.length > PUZZLE_NUMBERS || own.some(isWord))) return Infinity;
  const hasSameMargin = margins > 0 && edge.lead > 1 && table.isPlain(edge.line) && own.length === other.length;
  if (hasSameMargin && cols > 2 && table.isPlain(line)) return Infinity;
  if (edge.cells.length >= 2 * cols) return 0;
  const first = other.length - cols;
  const isGluedRow =
    margins === 0 &&
    (first === 0 || edge.glued === true || isWord(other[first - 1])) &&
    gluedRows(table, line, first, cols).length > 0;
  if (isGluedRow && (edge.glued === true ? cols > 2 : cols >= SURELY_A_ROW)) return Infinity;
  // A prompt starts a board.
  if (side === -1 && edge.lead > margins && table.isPlain(line)) return 0;

  const hasSameLead =
    table.lead(edge.line) > 0 &&
    table.cells(line) === table.cells(edge.line) &&
    (cols > 3 || table.lead(line) === table.lead(edge.line));
  const isLong = side === -1 && table.cells(line) >= Math.max(SURELY_A_ROW - 1, cols - 1);
  const labels = hasSameLead || isLong ? table.body(line) : table.all(line);
  const cells = labels.subarray(Number(edge.lead > table.lead(edge.line) && margins > 0), margins > 1 ? -1 : undefined);
  if (!resembles(table, cells, edge.cells)) return 0;
  if (cells.length === cols) {
    const isEcho = side === -1 && table.width(line) <= PUZZLE_NUMBERS && table.width(line - 1) !== table.width(line);
    return isEcho ? COST.echo : Infinity;
  }
  const isNear = Math.abs(cells.length - cols) <= Math.max(1, cols / 4);
  return isNear && cells.length > PUZZLE_NUMBERS && !isInRun(table, line) ? Infinity : 0;
}

/** Whether a prompt is followed by a blank row, or by the row below once more. Its first cell may be part of the prompt. */
function isRowAfterPrompt(table: CellTable, line: number, cols: number): boolean {
  const cells = table.all(line).subarray(1 - cols);
  const below = table.all(line + 1).subarray(1 - cols);
  if (table.width(line) < cols || table.get(line + 1, "gap") > 0) return false;
  return cells.every((label) => label === 0) || cells.every((label, at) => label === below[at]);
}

/** Whether a line of noise could be a row after all. `edge` is the line of a row that is at most two lines away. */
export function isStrayRow(table: CellTable, line: number, edge: number | undefined): boolean {
  if (table.cells(line) < (edge === undefined ? SURELY_A_ROW : 3)) return false;
  const cells = table.body(line);
  if (isSymbolRule(table, line) || isHeading(table, line, line - 1 === edge ? 4 : 3)) return false;
  const cols = edge === undefined ? 0 : 2 ** Math.floor(Math.log2(table.cells(edge)));
  if (line + 1 === edge && cols > 2 && headsColumns(table, line, cols)) return false;
  if (line + 1 === edge && cols > 2 && isRowAfterPrompt(table, line, cols)) return true;
  if (table.isPlain(line) && cells.length >= SURELY_A_ROW && hasPair(cells)) return true;
  if (edge === undefined || (cells.length <= PUZZLE_NUMBERS && line !== edge + 1)) return false;
  const surplus = cells.length - table.cells(edge);
  const isWrittenAlike =
    table.isPlain(line) === table.isPlain(edge) && Math.abs(table.lead(line) - table.lead(edge)) <= 1;
  const isAsLong = Math.abs(surplus) <= 1 && !(surplus !== 0 && isInRun(table, line));
  // The first row of a board may share its line with a prompt, and so look like the prompts above it.
  const sharesLabels =
    table.isPlain(edge) ||
    table.all(line)[0] === table.all(edge)[0] ||
    cells.some((label, at) => label === table.body(edge)[at]) ||
    line > edge;
  return isWrittenAlike && isAsLong && sharesLabels && resembles(table, cells, table.body(edge));
}

/** Whether a line between two rows may be passed over: it has words, or a few numbers, or is only drawn. */
export function isDebugLine(table: CellTable, line: number, last: LineRow, cols: number): boolean {
  if (table.isPlain(line)) return table.width(line) <= Math.min(PUZZLE_NUMBERS, cols / 2) || isSymbolRule(table, line);
  return !(last.lead > 0 && table.lead(line) === table.lead(last.line) && table.cells(line) >= cols - 1);
}

/**
 * Whether a line is like the top of a board. In a tiling's top rows a third of the cells equal the next, and a third the
 * one below; a fifth leaves room for faults. A board with no tiles at all still has lines of one length.
 */
function isLikeTopRow(table: CellTable, line: number, askedCols: number | undefined): boolean {
  const cells = line < table.length ? table.cells(line) : 0;
  if (cells < 2) return false;
  const isAsWide = (by: number): boolean => table.width(line + by) === table.width(line);
  if (cells === askedCols || (cells > PUZZLE_NUMBERS && isAsWide(2) && (isAsWide(1) || isAsWide(4)))) return true;
  if (5 * (table.pairs(line) + table.pairs(line + 1)) < cells) return false;
  const mayBeFolded = cells >= 2 * SURELY_A_ROW || (cells === 4 && table.isPlain(line) && table.pairs(line) > 0);
  return mayBeFolded || 5 * Math.max(table.matches(line, line + 1), table.matches(line, line + 2)) >= cells;
}

/** A quick test that rules out most lines of a long text as a board's first: prose, noise, and the middle of a run. */
export function mayStartBoard(table: CellTable, line: number, askedCols: number | undefined): boolean {
  if (table.length > MANY_LINES && !isLikeTopRow(table, line, askedCols) && !isLikeTopRow(table, line + 1, askedCols))
    return false;
  if (line + 1 < table.length ? Math.max(table.cells(line), table.cells(line + 1)) < 2 : table.cells(line) < 4)
    return false;
  const isAlike = (above: number): boolean =>
    table.width(above) === table.width(line) &&
    table.cells(above) === table.cells(line) &&
    table.get(above + 1, "gap") === 0;
  return (
    !(isAlike(line - 1) && isAlike(line - 2) && isAlike(line - 3)) ||
    isSymbolRule(table, line - 1) ||
    isHeading(table, line - 1)
  );
}
