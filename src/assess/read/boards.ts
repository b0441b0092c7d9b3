/** Makes answers of the rows that the cheapest reading of a table has chosen. */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { refusePast } from "../../engine/board/problem.js";
import { joinsUp } from "../../engine/board/shape.js";
import type { Answer, Flaw, Layout, Reading, ReadingHints } from "./answer.js";
import { findBoards } from "./find-boards.js";
import type { Open } from "./find-boards.js";
import type { LineRow } from "./line-rows.js";
import { hasPair, isStrayRow } from "./look-alikes.js";
import type { CellTable } from "./table.js";

const MOST_MARKED_ROWS = 64;

/** A reading with its cost, by which it competes with those of other ways to cut the text. */
export interface Costed extends Reading {
  readonly cost: number;
  /** How many labels it leaves out. */
  readonly noise: number;
  /** Whether it is a list that is wrong by Luogu's codes, but right by others. */
  readonly hasOtherCodes?: boolean;
}

/** A board's rows from the top. A line that holds several comes once for each. */
function rowsIn(board: Open): LineRow[] {
  const rows: LineRow[] = [];
  const { cols }: Open["style"] = board.style;
  for (let open: Open | undefined = board; open !== undefined; open = open.above) {
    const { row } = open;
    if (row.ragged) rows.push(row);
    else
      for (let end = row.cells.length; end > 0; end -= cols)
        rows.push({ ...row, cells: row.cells.subarray(end - cols, end) });
  }
  return rows.toReversed();
}

function answerOf(table: CellTable, rows: readonly LineRow[], cols: number, layout: Layout): Answer {
  refusePast("answerCells", rows.length * cols);
  const labels: Int32Array = new Int32Array(rows.length * cols);
  const flaws: Flaw[] = [];
  for (const [at, { cells, ragged, line }] of rows.entries()) {
    if (ragged) {
      labels.fill(table.vocabulary.labelOf(""), at * cols, (at + 1) * cols);
      const marked = Array.from({ length: flaws.length < MOST_MARKED_ROWS ? cols : 0 }, (_, col) => at * cols + col);
      flaws.push({ kind: "ragged-row", line: table.get(line, "line"), cells: marked });
    }
    labels.set(cells.subarray(0, cols), at * cols);
  }
  const lines = [table.get(rows[0].line, "line"), table.get(rows[rows.length - 1].line, "lastLine")] as const;
  return { rows: rows.length, cols, labels, words: table.vocabulary.words, layout, lines, flaws };
}

/** Boards that follow one another with no gap are parted where no tile crosses. */
function answersOf(table: CellTable, board: Open, layout: Layout, { size }: ReadingHints): Answer[] {
  const rows = rowsIn(board);
  const { cols } = board.style;
  const whole = answerOf(table, rows, cols, layout);
  const height = size?.cols === cols && rows.length % size.rows === 0 ? size.rows : cols;
  if (rows.length <= height || rows.length % height !== 0) return [whole];
  const shapes = shapesOf(whole, []);
  for (let seam = height; seam < rows.length; seam += height)
    if (shapes.subarray(seam * cols, (seam + 1) * cols).some(joinsUp)) return [whole];
  return Array.from({ length: rows.length / height }, (_, at) =>
    answerOf(table, rows.slice(at * height, (at + 1) * height), cols, layout),
  );
}

export function boardsOf(
  table: CellTable,
  layout: Layout,
  hints: ReadingHints,
  cellCost: number,
  chosenBy: ReadingHints,
): Costed {
  const best = findBoards(table, hints, cellCost);
  const found: Open[] = [];
  const isRow: Uint8Array = new Uint8Array(table.length);
  for (let { board } = best; board !== undefined; board = board.before.board) found.push(board);
  const isByRows = found.some(({ above }) => above !== undefined);
  // Four numbers make a 2×2 board by accident: after two prompts, or on one line beside a board that is printed in rows.
  const isAccident = ({ above, row, rows, style }: Open): boolean =>
    rows * style.cols <= 4 &&
    (above === undefined
      ? isByRows
      : table.length > 2 && hints.size?.cols !== 2 && Math.min(row.lead, above.row.lead) > style.margins);
  // So does a trace of pairs that runs straight on into the board that was asked. The boards are listed from the last.
  const isTrace = ({ style, row }: Open, next?: Open): boolean =>
    style.cols === 2 &&
    next !== undefined &&
    next.style.cols > 2 &&
    next.style.cols === hints.size?.cols &&
    next.row.line - next.rows <= row.line + 1;
  const boards = found.filter((board, at) => !isAccident(board) && !isTrace(board, found[at - 1]));
  for (const board of boards)
    for (let open: Open | undefined = board; open; open = open.above) isRow[open.row.line] = 1;
  const all = boards.toReversed().flatMap((board) => answersOf(table, board, layout, hints));
  // Rows that pay only as a last resort must at least repeat a label.
  const answers = all.some(({ labels, cols }) => cellCost > 0 || cols === hints.size?.cols || hasPair(labels))
    ? all
    : [];
  // A line just above a board may be the echo of that board's input, so that board is the one that counts.
  const edgeNear = (line: number): number | undefined =>
    [line + 1, line - 1, line + 2, line - 2].find((each) => isRow[each] === 1);
  const stray = isRow.findIndex((taken, line) => taken === 0 && isStrayRow(table, line, edgeNear(line)));
  const noise = isRow.reduce((count, taken, line) => count + (taken === 0 ? table.width(line) : 0), 0);
  return { answers, chosenBy, cost: best.cost, noise, strayLine: stray < 0 ? undefined : table.get(stray, "line") };
}
