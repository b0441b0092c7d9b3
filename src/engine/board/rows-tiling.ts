/** The base of every tiling that no recursion numbers. */
import type { Board } from "./board.js";
import type { Cell } from "./cell.js";
import { MOST_COLOURS, colourRows } from "./colouring.js";
import { refusePast } from "./problem.js";
import { RowReader } from "./row-reader.js";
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
/** A board within these keeps the rows that it has scanned, so that a second look is free. */
const KEPT_CELLS = 2 ** 21;
const KEPT_ROWS = 2 ** 14;

/**
 * A tiling in `rows` order. A tile's number depends on every row above it, so each question is
 * answered by a scan from the top. A subclass supplies only the geometry.
 */
export abstract class RowsTiling extends Tiling {
  readonly colourCount: number = MOST_COLOURS;
  readonly #lookUps: RowReader<ScannedRow>;
  /** Lets a rising run of numbers go on from where the scan stands. */
  #lastFound = { number: 0n, row: 0 };
  readonly #colours: RowReader<Uint8Array>;

  constructor(board: Board) {
    super(board, "rows");
    this.#lookUps = this.#numberReader();
    this.#colours = this.#colourReader();
  }

  /** The level of the tile whose 2×2 box starts at this cell, if a recursion laid it. */
  protected levelOf(_box: Cell): number | null {
    return null;
  }

  protected findAt(cell: Cell): Tile | null {
    this.refuseLongScan({ row: cell[0], col: cell[1], rows: 1n, cols: 1n });
    const line = this.#lookUps.at(Number(cell[0]));
    const col = Number(cell[1]);
    return line.shapes[col] === NO_TILE ? null : this.tileOn(line, col);
  }

  protected findNumbered(number: bigint): Tile {
    this.refuseLongScan({ row: (3n * (number - 1n)) / this.cols, col: 0n, rows: 1n, cols: 1n });
    // The earlier tiles fill three cells each, and reach at most one row below the one in which this starts.
    const earliest = Number((3n * (number - 1n)) / this.cols) - 2;
    for (let row = Math.max(earliest, number >= this.#lastFound.number ? this.#lastFound.row : 0); ; row++) {
      const line = this.#lookUps.at(row);
      const col = line.labels.indexOf(Number(number));
      if (col < 0) continue;
      this.#lastFound = { number, row };
      return this.tileOn(line, col);
    }
  }

  listTiles(window: Window): IterableIterator<Tile> {
    this.refuseLongScan(window);
    return this.scanTiles(window);
  }

  labelBands(window: Window): Iterable<Uint32Array> {
    this.refuseLongScan(window);
    const reader = this.#isSmall() ? this.#lookUps : this.#numberReader();
    return this.#cut(
      window,
      (length) => new Uint32Array(length),
      (row) => reader.at(row).labels,
    );
  }

  colourBands(window: Window): Iterable<Uint8Array> {
    this.refuseLongScan(window);
    const reader = this.#isSmall() ? this.#colours : this.#colourReader();
    return this.#cut(
      window,
      (length) => new Uint8Array(length),
      (row) => reader.at(row),
    );
  }

  #isSmall(): boolean {
    return areaOf(this) <= KEPT_CELLS && this.rows <= KEPT_ROWS;
  }

  #numberReader(): RowReader<ScannedRow> {
    const copy = ({ row, shapes, labels }: ScannedRow): ScannedRow => ({
      row,
      shapes: shapes.slice(),
      labels: labels.slice(),
    });
    return new RowReader(() => this.scan(), this.#isSmall() ? copy : undefined);
  }

  #colourReader(): RowReader<Uint8Array> {
    return new RowReader(
      () => colourRows(this.shapeBands(wholeOf(this)), Number(this.cols)),
      this.#isSmall() ? (row): Uint8Array => row.slice() : undefined,
    );
  }

  #cut<Cells extends Uint8Array | Uint32Array>(
    window: Window,
    allocate: (length: number) => Cells,
    rowAt: (row: number) => Cells,
  ): Iterable<Cells> {
    return inBands(window, allocate, (band, into) => {
      const [top, left, rows, cols] = [band.row, band.col, band.rows, band.cols].map(Number);
      for (let row = 0; row < rows; row++) into.set(rowAt(top + row).subarray(left, left + cols), row * cols);
    });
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
    const top = Number(window.row) - 1;
    const bottom = Number(window.row + window.rows);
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
