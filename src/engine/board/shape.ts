/**
 * A shape is four bits that tell a cell all about its tile's geometry: the corner that the tile
 * leaves out of its 2×2 box (the gap), and the corner in which the cell sits. Outlines and
 * row-by-row numbers follow from shapes alone, so they work for every method of tiling.
 */
import { cornerAt } from "./cell.js";
import type { Corner } from "./cell.js";

/** No cell sits in its own tile's gap, which leaves this value free for a cell with no tile. */
export const NO_TILE = 0;

export function shapeOf(gap: number, corner: number): number {
  return gap * 4 + corner;
}

export function gapOf(shape: number): Corner {
  return cornerAt((shape & 8) !== 0, (shape & 4) !== 0);
}

export function cornerOf(shape: number): number {
  return shape & 3;
}

/** Writes a tile into row-major `shapes`; `box` is the index of the top left of its 2×2 box. */
export function layShape(shapes: Uint8Array, cols: number, box: number, gap: number): void {
  for (let corner = 0; corner < 4; corner++) {
    if (corner !== gap) shapes[box + (corner >> 1) * cols + (corner & 1)] = shapeOf(gap, corner);
  }
}

/** Whether a cell's tile goes on into the cell beside it (`step` 1) or above or below it (`step` 2). */
function joins(shape: number, step: 1 | 2): boolean {
  return shape !== NO_TILE && (cornerOf(shape) ^ step) !== gapOf(shape);
}

export function joinsLeft(shape: number): boolean {
  return (shape & 1) === 1 && joins(shape, 1);
}

export function joinsRight(shape: number): boolean {
  return (shape & 1) === 0 && joins(shape, 1);
}

export function joinsUp(shape: number): boolean {
  return (shape & 2) === 2 && joins(shape, 2);
}

export function joinsDown(shape: number): boolean {
  return (shape & 2) === 0 && joins(shape, 2);
}
