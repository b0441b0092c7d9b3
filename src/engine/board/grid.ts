/**
 * Boards that are small enough to hold cell by cell, in plain numbers. Such a board is one array, row
 * after row, so a cell is named either by its place or by its index in that array.
 */
import { CORNERS, opposite } from "./cell.js";
import type { Cell, Corner } from "./cell.js";
import type { Size } from "./window.js";

/** A cell as `[row, col]` in plain numbers, counted from 0 at the top left. */
export type Place = readonly [row: number, col: number];

/** The height and width of a board, in plain numbers. */
export interface GridSize {
  readonly rows: number;
  readonly cols: number;
}

/** A board with a number on each cell. */
export interface Grid extends GridSize {
  readonly labels: Int32Array;
}

/** The classic problem: a 2^k × 2^k board and its hole. */
export interface Puzzle {
  readonly k: number;
  readonly hole: Place;
}

/** Where a tile lies: the top left of its 2×2 box, and the corner of the box that it leaves out. */
export interface Placement {
  readonly top: number;
  readonly left: number;
  readonly gap: Corner;
}

export const placeOf = ([row, col]: Cell): Place => [Number(row), Number(col)];
export const cellOf = ([row, col]: Place): Cell => [BigInt(row), BigInt(col)];
export const gridSizeOf = ({ rows, cols }: Size): GridSize => ({ rows: Number(rows), cols: Number(cols) });
export const exactSize = ({ rows, cols }: GridSize): Size => ({ rows: BigInt(rows), cols: BigInt(cols) });

export const placeAt = (index: number, cols: number): Place => [Math.floor(index / cols), index % cols];
export const cellAt = (index: number, cols: number): Cell => cellOf(placeAt(index, cols));
export const indexAt = ([row, col]: Place, cols: number): number => row * cols + col;
export const isSame = (one: Place, other: Place): boolean => one[0] === other[0] && one[1] === other[1];

export function isOn({ rows, cols }: GridSize, [row, col]: Place): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols;
}

/** The cells that share an edge with a cell, all by index: left, right, above, below. */
export function neighboursOf({ rows, cols }: GridSize, index: number): number[] {
  const col: number = index % cols;
  const found: number[] = [];
  if (col > 0) found.push(index - 1);
  if (col < cols - 1) found.push(index + 1);
  if (index >= cols) found.push(index - cols);
  if (index < (rows - 1) * cols) found.push(index + cols);
  return found;
}

/** The tile that has a place in one corner of its box. By default that is its elbow. */
export function placed([row, col]: Place, gap: Corner, corner: number = opposite(gap)): Placement {
  return { top: row - (corner >> 1), left: col - (corner & 1), gap };
}

/** A tile's cells: the elbow, the cell beside it, and the cell above or below it. */
export function placesOf({ top, left, gap }: Placement): Place[] {
  return [3, 2, 1].map((flip) => [top + ((gap ^ flip) >> 1), left + ((gap ^ flip) & 1)]);
}

export function covers(tile: Placement, place: Place): boolean {
  return placesOf(tile).some((own) => isSame(own, place));
}

/** The tile that is made of just these cells, if they form an L. */
export function tileThrough(places: readonly Place[]): Placement | undefined {
  const [top, left] = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])));
  let corners = 0;
  for (const [row, col] of places) {
    if (row > top + 1 || col > left + 1) return undefined;
    corners |= 1 << (2 * (row - top) + col - left);
  }
  const gap = CORNERS.find((corner) => corners + (1 << corner) === 0b1111);
  return gap === undefined ? undefined : { top, left, gap };
}

/** The k of a 2^k square, or `undefined` for any other size, or one that is not known. */
export function kOfSquare({
  rows,
  cols,
}: {
  readonly rows: number | null;
  readonly cols: number | null;
}): number | undefined {
  const k = Math.log2(rows ?? 0);
  return rows === cols && Number.isInteger(k) ? k : undefined;
}
