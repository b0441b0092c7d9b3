/**
 * The region as the search holds it: with a border of missing cells, so that no step needs a bounds
 * check. A tile is one number, 4 × the top left cell of its 2×2 box + its gap.
 */
import { indexAt, placeAt } from "../../board/grid.js";
import type { Region } from "../../board/region.js";
import { cornerOf, layShape, shapeOf } from "../../board/shape.js";
import { Learner } from "./learner.js";

/** How many cells a plain pass visits between two pauses. */
export const CELLS_PER_PAUSE = 1 << 15;
/** A tile can cover a given cell in 12 ways (placings). A set of them has a bit for each. */
export const ALL_TILES = 0xfff;

export class PaddedRegion {
  readonly width: number;
  readonly present: Uint8Array;
  /** The cells whose tiles the sweep may choose. */
  readonly open: Uint8Array;
  /** The open cells that have no tile now. */
  readonly free: Uint8Array;
  /** A lifted tile leaves its shapes behind, as a hint for the next search. */
  readonly shapes: Uint8Array;
  /** Scratch for numbering a few cells. Whoever writes here puts the zeros back. */
  readonly slots: Int32Array;
  /** For each of the 12 tiles on a cell: the steps to its other two cells, and the tile less 4 × the cell. */
  readonly placings = new Int32Array(36);
  /** For each cell of the 3×3 square around a cell, row by row: the tiles that join the two. */
  readonly towards = new Uint16Array(9);
  /** After pruning, the tiles that each cell may still have. Every walk and search then keeps to those. */
  options: Uint16Array | undefined = undefined;
  readonly learner = new Learner();

  constructor(
    private readonly region: Region,
    readonly area: number,
  ) {
    const { rows, cols } = region;
    const size = (rows + 2) * (cols + 2);
    this.width = cols + 2;
    this.present = new Uint8Array(size);
    this.open = new Uint8Array(size);
    this.free = new Uint8Array(size);
    this.shapes = new Uint8Array(size);
    this.slots = new Int32Array(size);
    for (let row = 0; row < rows; row++) {
      this.present.set(region.present.subarray(row * cols, (row + 1) * cols), (row + 1) * this.width + 1);
    }
    for (let corner = 0, at = 0; corner < 4; corner++) {
      for (let gap = 0; gap < 4; gap++) {
        if (gap === corner) continue;
        for (let other = 0; other < 4; other++) {
          if (other === gap || other === corner) continue;
          this.towards[4 + 3 * ((other >> 1) - (corner >> 1)) + (other & 1) - (corner & 1)] |= 1 << Math.floor(at / 3);
          this.placings[at++] = this.step(other) - this.step(corner);
        }
        this.placings[at++] = gap - 4 * this.step(corner);
      }
    }
  }

  tilesOf(cell: number): number {
    return this.options === undefined ? ALL_TILES : this.options[cell];
  }

  /** The first, second or third cell of a tile. */
  cellOf(tile: number, index: number): number {
    return (tile >> 2) + this.step(index < (tile & 3) ? index : index + 1);
  }

  tileOn(cell: number): number {
    const shape = this.shapes[cell];
    return 4 * (cell - this.step(cornerOf(shape))) + (shape >> 2);
  }

  /** Whether this tile is laid, or was until it was lifted. */
  shows(tile: number): boolean {
    const gap = tile & 3;
    for (let corner = 0; corner < 4; corner++) {
      if (corner !== gap && this.shapes[(tile >> 2) + this.step(corner)] !== shapeOf(gap, corner)) return false;
    }
    return true;
  }

  lay(tile: number): void {
    layShape(this.shapes, this.width, tile >> 2, tile & 3);
    this.mark(this.free, tile, 0);
  }

  mark(cells: Uint8Array, tile: number, value: number): void {
    for (let index = 0; index < 3; index++) cells[this.cellOf(tile, index)] = value;
  }

  /** Whether some tile on this cell lies wholly on `cells`. */
  reaches(cells: Uint8Array, cell: number): boolean {
    const up = cell - this.width;
    const down = cell + this.width;
    const beside = cells[cell - 1] | cells[cell + 1];
    return (
      ((cells[up] & (beside | cells[up - 1] | cells[up + 1])) |
        (cells[down] & (beside | cells[down - 1] | cells[down + 1])) |
        (cells[cell - 1] & (cells[up - 1] | cells[down - 1])) |
        (cells[cell + 1] & (cells[up + 1] | cells[down + 1]))) !==
      0
    );
  }

  /** The `seeds`, then the `cells` within `radius` steps of them, nearest first. Walls are not crossed. */
  around(cells: Uint8Array, seeds: readonly number[], radius: number): number[] {
    const { slots, width } = this;
    const found = [...seeds];
    for (const cell of found) slots[cell] = 1;
    for (let head = 0; head < found.length && slots[found[head]] <= radius; head++) {
      const cell = found[head];
      const tiles = this.tilesOf(cell);
      for (let down = -width, way = 0; down <= width; down += width) {
        for (let right = -1; right <= 1; right++) {
          if ((tiles & this.towards[way++]) === 0) continue;
          const next = cell + down + right;
          if (slots[next] !== 0 || cells[next] === 0 || (cells[cell + down] | cells[cell + right]) === 0) continue;
          slots[next] = slots[cell] + 1;
          found.push(next);
        }
      }
    }
    for (const cell of found) slots[cell] = 0;
    return found;
  }

  /** The index in the region of a cell of the padded region. */
  indexOf(cell: number): number {
    const [row, col] = placeAt(cell, this.width);
    return indexAt([row - 1, col - 1], this.region.cols);
  }

  tiling(): Uint8Array {
    const { rows, cols } = this.region;
    const shapes = new Uint8Array(rows * cols);
    for (let row = 0, from = this.width + 1; row < rows; row++, from += this.width) {
      shapes.set(this.shapes.subarray(from, from + cols), row * cols);
    }
    return shapes;
  }

  private step(corner: number): number {
    return (corner >> 1) * this.width + (corner & 1);
  }
}
