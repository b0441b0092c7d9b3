/**
 * Labels each line of a table as a row or as noise, at the least total cost. It is the Viterbi
 * algorithm with a beam: after each line it keeps the cheapest reading in which no board is open, and
 * the few cheapest in which one is.
 */
import type { ReadingHints } from "./answer.js";
import { COST } from "./costs.js";
import { rowsOf, stylesAt } from "./line-rows.js";
import type { LineRow, RowStyle } from "./line-rows.js";
import { edgeCost, isDebugLine, mayStartBoard } from "./look-alikes.js";
import { MANY_LINES } from "./table.js";
import type { CellTable } from "./table.js";

/** How many open readings are kept, and the most that a board may cost for each column before it is given up. */
const BEAM = 8;
const MARGIN = 8;
/** In lines. */
const LONGEST_WAIT = 2;

/** A reading of the lines so far in which every board has ended: its last board, and the reading before that. */
export interface Closed {
  readonly cost: number;
  readonly board?: Open;
}

/** A reading that is inside a board: its last row, and the reading before that row. */
export interface Open {
  readonly style: RowStyle;
  readonly row: LineRow;
  readonly above: Open | undefined;
  readonly before: Closed;
  readonly rows: number;
  readonly hasFullRow: boolean;
  /** The cost of this board alone, without that of its size. */
  readonly cost: number;
}

/** The Ls that end in `row`. Within these rows, no more of an L's label may touch it. */
function tilesEndingIn(row: Int32Array, above: Int32Array, higher: Int32Array | undefined): number {
  let tiles = 0;
  for (let col = 0; col + 1 < Math.min(row.length, above.length); col++) {
    const label = above[col] === above[col + 1] || above[col] === row[col] ? above[col] : row[col + 1];
    const a = above[col] === label;
    const b = above[col + 1] === label;
    const c = row[col] === label;
    const d = row[col + 1] === label;
    if (Number(a) + Number(b) + Number(c) + Number(d) !== 3) continue;
    const goesOn =
      (a && (above[col - 1] === label || higher?.[col] === label)) ||
      (b && (above[col + 2] === label || higher?.[col + 1] === label)) ||
      (c && row[col - 1] === label) ||
      (d && row[col + 2] === label);
    if (!goesOn) tiles++;
  }
  return tiles;
}

/** The cheapest reading. `cellCost` is the cost of a cell. */
export function findBoards(table: CellTable, hints: ReadingHints, cellCost: number): Closed {
  const { size } = hints;
  const isAsked = (rows: number, cols: number): boolean => cols === size?.cols && rows % size.rows === 0;
  const isComplete = (rows: number, cols: number): boolean => rows % cols === 0 || isAsked(rows, cols);
  const mayBeLikely = (cols: number): boolean =>
    size === undefined ? cols >= 4 && (cols & (cols - 1)) === 0 : cols === size.cols;

  function sizeCost({ rows, style: { cols } }: Open): number {
    const asked = isAsked(rows, cols);
    const likely = size === undefined ? mayBeLikely(cols) && rows % cols === 0 : asked;
    return (
      (likely ? rows * cols * COST.cellOfLikelySize : 0) +
      (isComplete(rows, cols) ? 0 : COST.oblong) +
      (size && !asked ? COST.unasked : 0)
    );
  }

  /** An open board is ranked as if it will end at a likely size. */
  const promiseOf = ({ before, cost, rows, style: { cols } }: Open): number =>
    before.cost + cost + (mayBeLikely(cols) ? rows * cols * COST.cellOfLikelySize : 0);

  function withRow(style: RowStyle, row: LineRow, before: Closed, above: Open | undefined, extra: number): Open {
    const { cols } = style;
    const count = row.ragged ? 1 : row.cells.length / cols;
    const lastOf = (open: Open | undefined): Int32Array | undefined =>
      open?.row.ragged ? open.row.cells : open?.row.cells.subarray(-cols);
    let last = lastOf(above);
    let higher = lastOf(above?.above);
    let tiles = 0;
    for (let at = 0; at < count; at++) {
      const cells = count === 1 ? row.cells : row.cells.subarray(at * cols, (at + 1) * cols);
      // Where one board may follow another, their labels meet by chance.
      const place = ((above?.rows ?? 0) + at) % cols;
      if (last !== undefined && !row.ragged && (place > 0 || !mayBeLikely(cols)))
        tiles += tilesEndingIn(cells, last, place === 1 ? undefined : higher);
      [last, higher] = [cells, last];
    }
    const cost = (above?.cost ?? COST.board) + extra + row.cost + count * cols * cellCost + tiles * COST.tile;
    return {
      style,
      row,
      above,
      before,
      rows: (above?.rows ?? 0) + count,
      hasFullRow: !row.ragged || above?.hasFullRow === true,
      cost,
    };
  }

  function* goingOn(open: Open, line: number): Generator<Open> {
    const { style, row: last, rows } = open;
    const isInterrupted =
      last.line < line - 1 || (open.above !== undefined && table.get(line, "gap") > table.get(last.line, "gap"));
    if (
      isInterrupted &&
      isComplete(rows, style.cols) &&
      (open.above === undefined || table.get(line, "gap") > 0 || last.line < line - 1)
    )
      return;
    for (const row of rowsOf(table, line, style, last)) {
      const isJoined = (): boolean => row.cells.some((label, at) => label === last.cells[at]);
      yield withRow(
        style,
        row,
        open.before,
        open,
        !isInterrupted ? 0 : isJoined() ? COST.interruption : COST.cleanBreak,
      );
    }
    // A debug line may stand between rows, but a 2×2 board is too easily put together from scattered numbers.
    // In a long text, only rows that have shown tiles are held open for long.
    if (
      (table.length <= MANY_LINES || open.cost < 0 || line - last.line <= LONGEST_WAIT) &&
      isDebugLine(table, line, last, style.cols) &&
      (style.cols >= 4 || style.cols === size?.cols) &&
      !isComplete(rows, style.cols)
    )
      yield { ...open, cost: open.cost + COST.interruption };
  }

  let closed: Closed = { cost: 0 };
  let beam: Open[] = [];
  for (let line = 0; line < table.length; line++) {
    const next: Open[] = [];
    for (const open of beam) next.push(...goingOn(open, line));
    for (const style of mayStartBoard(table, line, size?.cols) ? stylesAt(table, line, hints) : []) {
      for (const row of rowsOf(table, line, style)) {
        const edge = edgeCost(table, row, -1, style);
        if (edge < Infinity) next.push(withRow(style, row, closed, undefined, edge));
      }
    }
    for (const board of next) {
      if (board.row.line !== line || board.rows < 2 || !board.hasFullRow) continue;
      const cost = board.before.cost + board.cost + sizeCost(board);
      if (cost < closed.cost && edgeCost(table, board.row, 1, board.style) === 0) closed = { cost, board };
    }
    beam = next.filter((open) => promiseOf(open) < open.before.cost + MARGIN * open.style.cols);
    if (beam.length > BEAM) beam = beam.toSorted((a, b) => promiseOf(a) - promiseOf(b)).slice(0, BEAM);
  }
  return closed;
}
