/** Rectangles of a board of any size, and the bands in which they are worked through. */
import type { Cell, Whole } from "./cell.js";

/** The height and width of a board of any size. */
export interface Size {
  readonly rows: bigint;
  readonly cols: bigint;
}

/** A rectangle of a board: its top-left cell and its size. */
export interface Window extends Size {
  readonly row: bigint;
  readonly col: bigint;
}

/** A window as a caller may give it. */
export interface WindowLike {
  readonly row: Whole;
  readonly col: Whole;
  readonly rows: Whole;
  readonly cols: Whole;
}

/** Small enough that a band of labels stays in the processor's cache while it is formatted. */
export const BAND_CELLS = 2n ** 18n;

export function wholeOf({ rows, cols }: Size): Window {
  return { row: 0n, col: 0n, rows, cols };
}

export function areaOf({ rows, cols }: Size): bigint {
  return rows * cols;
}

export function holds(window: Window, [row, col]: Cell): boolean {
  return row >= window.row && row < window.row + window.rows && col >= window.col && col < window.col + window.cols;
}

export function meet(a: Window, b: Window): boolean {
  return a.row < b.row + b.rows && b.row < a.row + a.rows && a.col < b.col + b.cols && b.col < a.col + a.cols;
}

export function least(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function most(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

export function bitLength(value: bigint): number {
  const digits = value.toString(16);
  return 4 * digits.length + 28 - Math.clz32(Number.parseInt(digits[0], 16));
}

/** Cuts a window into bands in reading order: runs of whole rows, or pieces of one very long row. */
export function* bandsOf(window: Window): Generator<Window> {
  const height = most(1n, BAND_CELLS / window.cols);
  const bottom = window.row + window.rows;
  const right = window.col + window.cols;
  for (let row = window.row; row < bottom; row += height) {
    for (let col = window.col; col < right; col += BAND_CELLS) {
      yield { row, col, rows: least(height, bottom - row), cols: least(BAND_CELLS, right - col) };
    }
  }
}

/** Fills one buffer again and again, a band at a time. A band is good until the next is asked for. */
export function* inBands<Cells extends { readonly length: number }>(
  window: Window,
  allocate: (length: number) => Cells,
  fill: (band: Window, into: Cells) => void,
): Generator<Cells> {
  // Bands come in at most two lengths.
  const buffers = new Map<number, Cells>();
  for (const band of bandsOf(window)) {
    const length = Number(areaOf(band));
    const buffer = buffers.get(length) ?? allocate(length);
    buffers.set(length, buffer);
    fill(band, buffer);
    yield buffer;
  }
}

/** The part of a window, at most of a size, that has a cell as near its middle as can be. */
export function windowAround(window: Window, [row, col]: Cell, size: Size): Window {
  const rows = least(window.rows, size.rows);
  const cols = least(window.cols, size.cols);
  return {
    row: most(window.row, least(row - rows / 2n, window.row + window.rows - rows)),
    col: most(window.col, least(col - cols / 2n, window.col + window.cols - cols)),
    rows,
    cols,
  };
}
