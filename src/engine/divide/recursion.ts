/** The plain recursion, as textbooks give it. Tests hold every faster path against it. */
import { CORNERS } from "../board/cell.js";
import { CENTRE } from "./order.js";
import type { Order } from "./order.js";

/** Returns the 2^k × 2^k board row by row: tile numbers from 1, and 0 on the hole. */
export function cover(k: number, holeRow: number, holeCol: number, order: Order): Uint32Array {
  const side = 2 ** k;
  const board = new Uint32Array(side * side);
  let t = 0;

  // Covers the size × size sub-board at (tr, tc), all but its hole at (dr, dc).
  function chessBoard(tr: number, tc: number, dr: number, dc: number, size: number): void {
    if (size === 1) return;
    const s = size / 2;
    const holed = (dr < tr + s ? 0 : 2) + (dc < tc + s ? 0 : 1); // 0 TL, 1 TR, 2 BL, 3 BR

    for (const visit of order[holed]) {
      if (visit === CENTRE) {
        // All three cells get their number here, before another call can move the counter.
        t++;
        for (const q of CORNERS) {
          if (q !== holed) board[(tr + s - 1 + (q >> 1)) * side + tc + s - 1 + (q & 1)] = t;
        }
      } else {
        const down = visit >> 1;
        const right = visit & 1;
        // A quadrant without the hole takes its cell of the centre tile as a stand-in hole.
        if (visit === holed) chessBoard(tr + down * s, tc + right * s, dr, dc, s);
        else chessBoard(tr + down * s, tc + right * s, tr + s - 1 + down, tc + s - 1 + right, s);
      }
    }
  }

  chessBoard(0, 0, holeRow, holeCol, side);
  return board;
}
