/** Tells a board's holes from the cells that lie outside its shape. The screen and every picture take the rule from here. */
import { gridSizeOf, neighboursOf } from "../board/grid.js";
import type { Region } from "../board/region.js";
import type { Window } from "../board/window.js";
import { INK } from "./ink.js";

/** The ink of a missing cell. On its own it is a hole. Several together are just not part of the board. */
export function missingInk(region: Region, at: number): number {
  return neighboursOf(region, at).some((near) => region.present[near] === 0) ? INK.outside : INK.hole;
}

/** Gives each missing cell of a window its ink, and returns the inks. */
export function inkMissing(region: Region, window: Window, inks: Uint8Array): Uint8Array {
  const { rows, cols } = gridSizeOf(window);
  for (let row = 0; row < rows; row++) {
    const start = (Number(window.row) + row) * region.cols + Number(window.col);
    for (let col = 0; col < cols; col++)
      if (region.present[start + col] === 0) inks[row * cols + col] = missingInk(region, start + col);
  }
  return inks;
}
