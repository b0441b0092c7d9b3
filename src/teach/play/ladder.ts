/** The boards that lead to the induction, and then past it. */
import type { Region } from "../../engine/board/region.js";
import { boardText } from "./record.js";

function drawn(map: string): Region {
  const rows = map.split(" ");
  const present = Uint8Array.from(rows.join(""), (cell) => Number(cell === "."));
  return { rows: rows.length, cols: rows[0].length, present };
}

function square(side: number, row: number, col: number): Region {
  return { rows: side, cols: side, present: new Uint8Array(side * side).fill(1).with(row * side + col, 0) };
}

export const LADDER = [
  { name: "two", board: square(2, 0, 1) },
  { name: "four", board: square(4, 1, 3) },
  { name: "largeL", board: drawn("..## ..## .... ....") },
  { name: "eight", board: square(8, 2, 5) },
  { name: "five", board: square(5, 0, 2) },
  { name: "seven", board: square(7, 3, 2) },
  {
    name: "cross",
    board: drawn("###...### ###...### ###...### ......... ......... ......... ###...### ###...### ###...###"),
  },
  {
    name: "stairs",
    board: drawn(".######## ..####### ...###### ....##### .....#### ......### .......## ........# ........."),
  },
] as const;

/** A board's place on the ladder, or −1. */
export function rungOf(board: Region): number {
  const { rows, cols } = board;
  return LADDER.findIndex(
    (rung) => rung.board.rows === rows && rung.board.cols === cols && boardText(rung.board) === boardText(board),
  );
}
