/** The picture of why a board has no tiling. */
import type { Board } from "../board/board.js";
import { cellText } from "../board/cell.js";
import type { Cell } from "../board/cell.js";
import { cellAt, gridSizeOf } from "../board/grid.js";
import type { Reason } from "../board/reason.js";
import { wholeOf } from "../board/window.js";
import type { Window } from "../board/window.js";
import { holeWorks } from "../solve/rectangle/theorem.js";
import { heldScene } from "./held-scene.js";
import { INK } from "./ink.js";
import { inkMissing } from "./outside.js";
import { BARE_COLOURS } from "./scene.js";
import type { Scene } from "./scene.js";

/** Whether a reason has anything to point at. */
export function isVisible({ code, cells }: Reason): boolean {
  return code === "bad-hole" || cells.length > 0;
}

/** A board with no tiling: the reason's cells in red or, for a rectangle, the holes that would work. */
export function reasonScene(
  board: Board,
  reason: Reason,
  oneBased: boolean,
  crop: (board: Window, around: Cell) => Window,
): Scene {
  const middle = reason.cells.at(reason.cells.length >> 1);
  const window = crop(wholeOf(board), middle ?? (board.holeCount === 1 ? board.holes[0] : [0n, 0n]));
  const { region } = board;
  const faults = new Set(reason.cells.map(String));
  const holes = new Set(region === undefined ? board.holes.map((hole) => cellText(hole)) : []);
  const { rows, cols } = gridSizeOf(window);
  const shownAt = (index: number): Cell => {
    const [row, col] = cellAt(index, cols);
    return [window.row + row, window.col + col];
  };
  const inks = new Uint8Array(rows * cols).map((_, index) => {
    const cell = shownAt(index);
    if (holes.has(cellText(cell))) return INK.hole;
    return faults.has(cellText(cell)) ? INK.fault : INK.empty;
  });
  if (region !== undefined) inkMissing(region, window, inks);
  const isSuggested = (index: number): boolean => reason.code === "bad-hole" && holeWorks(board, shownAt(index));
  // The board itself may be far too large to hold, so only the window is.
  return {
    ...heldScene({ rows, cols, inks, colours: BARE_COLOURS, isSuggested }, wholeOf(window), oneBased),
    window,
  };
}
