import type { Board } from "./board.js";
import type { Cell } from "./cell.js";
import { refusePast } from "./problem.js";
import { scanRows, startsTile } from "./row-scan.js";
import type { ScannedRow } from "./row-scan.js";
import { NO_TILE, cornerOf, gapOf } from "./shape.js";
import { tileInBox } from "./tile.js";
import type { Tile } from "./tile.js";
import { Tiling } from "./tiling.js";
import { areaOf, holds, inBands, most, wholeOf } from "./window.js";
import type { Window } from "./window.js";

/** A scan holds whole rows, so even the first row of a very wide board counts as long. */
const CELLS_PER_HELD_CELL = 16n;

/**
 * A tiling in `rows` order. A tile's number depends on every row above it, so each question is
 * answered by a scan from the top. A subclass supplies only the geometry.
 */
export abstract class RowsTiling extends Tiling {
  constructor(board: Board) {
    super(board, "rows");
  }

  /** The level of the tile whose 2×2 box starts at this cell, if a recursion laid it. */
  protected levelOf(_box: Cell): number | null {
    return null;
  }

  protected findAt(cell: Cell): Tile | null {
    this.refuseLongScan({ row: cell[0], col: cell[1], rows: 1n, cols: 1n });
    const col = Number(cell[1]);
    for (const line of this.scan()) {
      if (line.row === Number(cell[0])) return line.shapes[col] === NO_TILE ? null : this.tileOn(line, col);
    }
    throw new RangeError("the scan ended above the cell");
  }

  protected findNumbered(number: bigint): Tile {
    this.refuseLongScan({ row: (3n * (number - 1n)) / this.cols, col: 0n, rows: 1n, cols: 1n });
    for (const line of this.scan()) {
      const col = line.labels.indexOf(Number(number));
      if (col >= 0) return this.tileOn(line, col);
    }
    throw new RangeError("the scan ended before the tile");
  }

  listTiles(window: Window): IterableIterator<Tile> {
    this.refuseLongScan(window);
    return this.scanTiles(window);
  }

  labelBands(window: Window): Iterable<Uint32Array> {
    this.refuseLongScan(window);
    const lines = this.scan();
    let line: ScannedRow | undefined;
    const lineAt = (row: number): ScannedRow => {
      while (line === undefined || line.row < row) {
        const next = lines.next();
        if (next.done === true) throw new RangeError("the scan ended above the window");
        line = next.value;
      }
      return line;
    };
    return inBands(
      window,
      (length) => new Uint32Array(length),
      (band, into) => {
        const [top, left, cols] = [Number(band.row), Number(band.col), Number(band.cols)];
        for (let row = 0; row < band.rows; row++)
          into.set(lineAt(top + row).labels.subarray(left, left + cols), row * cols);
      },
    );
  }

  private refuseLongScan(window: Window): void {
    const passed = (window.row + window.rows) * this.cols - areaOf(window);
    refusePast("scannedCells", most(passed, CELLS_PER_HELD_CELL * this.cols));
  }

  private scan(): Generator<ScannedRow> {
    return scanRows(this.shapeBands(wholeOf(this)), Number(this.cols));
  }

  private *scanTiles(window: Window): Generator<Tile> {
    // A tile starts at most one row above its elbow and one column to either side.
    const [top, bottom] = [Number(window.row) - 1, Number(window.row + window.rows)];
    const left = Math.max(0, Number(window.col) - 1);
    const right = Math.min(Number(this.cols), Number(window.col + window.cols) + 1);
    for (const line of this.scan()) {
      if (line.row >= bottom) return;
      for (let col = left; line.row >= top && col < right; col++) {
        if (!startsTile(line.shapes[col])) continue;
        const tile = this.tileOn(line, col);
        if (holds(window, tile.cells[0])) yield tile;
      }
    }
  }

  private tileOn({ row, shapes, labels }: ScannedRow, col: number): Tile {
    const corner = cornerOf(shapes[col]);
    const box: Cell = [BigInt(row - (corner >> 1)), BigInt(col - (corner & 1))];
    return tileInBox(box, gapOf(shapes[col]), BigInt(labels[col]), this.levelOf(box));
  }
}
