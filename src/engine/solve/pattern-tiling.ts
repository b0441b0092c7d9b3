/** A tiling that is stored as a few rectangles, each filled with a repeating pattern, so its size costs no memory. */
import type { Board } from "../board/board.js";
import { gridSizeOf } from "../board/grid.js";
import { RowsTiling } from "../board/rows-tiling.js";
import { inBands } from "../board/window.js";
import type { Window } from "../board/window.js";
import type { PatternFill } from "./rectangle/strips.js";

/** Writes part of one row of a fill: one period from its pattern, then ever longer copies of that. */
function fillRow(out: Uint8Array, { top, left, pattern, patternCols }: PatternFill, row: number, col: number): void {
  const start = ((row - top) * patternCols) % pattern.length;
  const phase = (col - left) % patternCols;
  const first = pattern.subarray(start + phase, start + Math.min(patternCols, phase + out.length));
  out.set(first);
  out.set(pattern.subarray(start, start + Math.min(phase, out.length - first.length)), first.length);
  for (let filled = patternCols; filled < out.length; filled *= 2) out.copyWithin(filled, 0, filled);
}

export class PatternTiling extends RowsTiling {
  readonly k = undefined;
  readonly #fills: readonly PatternFill[];

  constructor(board: Board, fills: readonly PatternFill[]) {
    super(board);
    this.#fills = fills;
  }

  shapeBands(window: Window): Iterable<Uint8Array> {
    return inBands(
      window,
      (length) => new Uint8Array(length),
      (band, into) => {
        const [top, left, rows, cols] = [band.row, band.col, band.rows, band.cols].map(Number);
        for (const fill of this.#fills) {
          const from = Math.max(left, fill.left);
          const to = Math.min(left + cols, fill.left + fill.cols);
          const bottom = from < to ? Math.min(top + rows, fill.top + fill.rows) : 0;
          for (let row = Math.max(top, fill.top); row < bottom; row++) {
            const start = (row - top) * cols - left;
            fillRow(into.subarray(start + from, start + to), fill, row, from);
          }
        }
      },
    );
  }
}

/** The tiling whose row-major shapes are all known: a single fill, its pattern the whole board. */
export function tilingOfShapes(board: Board, shapes: Uint8Array): PatternTiling {
  const { rows, cols } = gridSizeOf(board);
  return new PatternTiling(board, [{ top: 0, left: 0, rows, cols, pattern: shapes, patternCols: cols }]);
}
