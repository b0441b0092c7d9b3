/** Which rectangles with no hole or one can be tiled (Chu and Johnsonbaugh 1986; Ash and Golomb 2004). */
import type { Board } from "../../board/board.js";
import type { Cell } from "../../board/cell.js";
import type { Reason } from "../../board/reason.js";
import { areaOf, least } from "../../board/window.js";
import type { Size } from "../../board/window.js";

/** Whether a hole suits a rectangle whose area is one more than a multiple of three. */
export function holeWorks({ rows, cols }: Size, [row, col]: Cell): boolean {
  // The theorem has the board lying on its long side, and counts from 1.
  const [m, n, r, c] = rows <= cols ? [rows, cols, row + 1n, col + 1n] : [cols, rows, col + 1n, row + 1n];
  if (m === 1n) return n === 1n;
  if (m === 2n) return c % 3n !== 0n;
  if (m !== 5n) return true;
  return n === 5n ? r % 2n === 1n && c % 2n === 1n : r !== 3n || (c !== 2n && c !== n - 1n);
}

/** Whether `holeWorks` holds for every cell. */
export function everyHoleWorks({ rows, cols }: Size): boolean {
  const narrow = least(rows, cols);
  return narrow <= 2n ? rows === cols : narrow !== 5n;
}

/** Why a rectangle with at most one hole has no tiling, if it has none. */
export function rectangleObstacle(board: Pick<Board, "rows" | "cols" | "holes">): Reason | undefined {
  const [m, n] = board.rows <= board.cols ? [board.rows, board.cols] : [board.cols, board.rows];
  const area = areaOf(board) - BigInt(board.holes.length);
  const because = (code: Reason["code"]): Reason => ({ code, rows: board.rows, cols: board.cols, area, cells: [] });
  if (area % 3n !== 0n) return because("area");
  if (m === 1n && area > 0n) return because("thin");
  if (board.holes.length === 0) return m === 3n && n % 2n === 1n ? because("odd-strip") : undefined;
  return holeWorks(board, board.holes[0]) ? undefined : because("bad-hole");
}
