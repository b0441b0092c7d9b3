/** The scene of a board that is held cell by cell in arrays, such as a game or a checked answer. */
import { placeAt } from "../board/grid.js";
import type { GridSize } from "../board/grid.js";
import type { Window } from "../board/window.js";
import { INK } from "./ink.js";
import { NO_MARKS } from "./scene.js";
import type { Scene } from "./scene.js";

/** A picture that is held cell by cell, row-major. */
export interface HeldBoard extends GridSize {
  readonly inks: Uint8Array;
  /** `NO_TILE` wherever no tile is shown. Left out, there are no tiles. */
  readonly shapes?: Uint8Array;
  readonly colours: readonly string[];
  /** What is written on a cell, by its index. */
  readonly labelAt?: (index: number) => string;
  /** Cells that get the pale square of a stand-in hole, by their index. */
  readonly isSuggested?: (index: number) => boolean;
}

/**
 * The scene of a window. With a `scale`, the window counts blocks of 2^scale cells, and each shows
 * the ink of its first cell.
 */
export function heldScene(board: HeldBoard, window: Window, oneBased: boolean, scale = 0): Scene {
  const [top, left, rows, cols] = [window.row, window.col, window.rows, window.cols].map(Number);
  const source = (index: number): number =>
    ((top + Math.floor(index / cols)) * board.cols + left + (index % cols)) << scale;
  const inks = new Uint8Array(rows * cols).map((_, index) => board.inks[source(index)]);
  const shapes = inks.map((_, index) => (scale === 0 ? (board.shapes?.[source(index)] ?? 0) : 0));
  const labelAt = (index: number): string => (scale === 0 ? (board.labelAt?.(source(index)) ?? "") : "");
  const suggested =
    board.isSuggested === undefined ? [] : [...inks.keys()].filter((index) => board.isSuggested?.(source(index)));
  return {
    window,
    rows,
    cols,
    oneBased,
    colours: board.colours,
    highestInk: INK.fault,
    digits:
      board.labelAt === undefined ? 1 : inks.reduce((longest, _, index) => Math.max(longest, labelAt(index).length), 1),
    marks: { ...NO_MARKS, standIns: suggested.map((index) => placeAt(index, cols)) },
    landmark: null,
    legend: [],
    inkBands: () => [inks],
    bands: (withLabels) => [{ top: 0, rows, inks, shapes, labelAt: withLabels ? labelAt : (): string => "" }],
  };
}
