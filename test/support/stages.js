// One student's program in C++, at several stages.
import { exampleSource } from "../../src/web/debug/examples.ts";

export const RIGHT = exampleSource("cpp", "right");
/** Only the top left quadrant is written. */
export const ONE_QUADRANT = RIGHT.replace(/ {4}if \(dr < tr \+ s && dc >= tc \+ s\)[^]*?\n\}/u, "}");
/** A hole in the top right, a centre cell, and a corner in the bottom right. */
export const SLIPS = [
  ["tr, tc + s, tr + s - 1, tc + s, s", "tr, tc + s, dr, dc, s"],
  ["board[tr + s][tc + s - 1]", "board[tr + s + 1][tc + s - 1]"],
  ["chessBoard(tr + s, tc + s, tr + s,", "chessBoard(tr + s, tc + size, tr + s,"],
];
export const THREE_SLIPS = SLIPS.reduce((source, slip) => source.replace(...slip), RIGHT);
export const CORNER_FORGOTTEN = RIGHT.replace(/(?<=s = size \/ 2;)[^]*?\n\}/u, (body) =>
  body.replaceAll(/t[rc] \+ /gu, "").replaceAll(/\bt[rc]\b/gu, "0"),
);
