/** A board that is being covered by hand, and where a tile may go on it. */
import { CORNERS, opposite } from "../../board/cell.js";
import type { Cell, Corner } from "../../board/cell.js";
import type { Region } from "../../board/region.js";
import { NO_TILE, cornerOf, gapOf } from "../../board/shape.js";

export interface Position extends Region {
  /** Row-major; `NO_TILE` on free and missing cells. It never changes once a move has made it. */
  readonly shapes: Uint8Array;
}

/** A tile by the top left of its 2×2 box, and the corner that it leaves out. */
export interface Placement {
  readonly top: number;
  readonly left: number;
  readonly gap: Corner;
}

/** A cell of a board that is small enough for plain numbers. */
export type Spot = readonly [row: number, col: number];

export const spotOf = ([row, col]: Cell): Spot => [Number(row), Number(col)];

/** The tile that has `spot` in one corner of its box. By default that is its elbow. */
export function placed([row, col]: Spot, gap: Corner, corner: number = opposite(gap)): Placement {
  return { top: row - (corner >> 1), left: col - (corner & 1), gap };
}

/** A tile's cells, the elbow first. */
export function spotsOf({ top, left, gap }: Placement): Spot[] {
  return [3, 2, 1].map((flip) => [top + ((gap ^ flip) >> 1), left + ((gap ^ flip) & 1)]);
}

export function covers(tile: Placement, [row, col]: Spot): boolean {
  return spotsOf(tile).some((spot) => spot[0] === row && spot[1] === col);
}

export function isPresent({ rows, cols, present }: Region, [row, col]: Spot): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols && present[row * cols + col] === 1;
}

export function tileOn(position: Position, spot: Spot): Placement | undefined {
  const shape = isPresent(position, spot) ? position.shapes[spot[0] * position.cols + spot[1]] : NO_TILE;
  return shape === NO_TILE ? undefined : placed(spot, gapOf(shape), cornerOf(shape));
}

export function isFree(position: Position, spot: Spot): boolean {
  return isPresent(position, spot) && tileOn(position, spot) === undefined;
}

export function fits(position: Position, tile: Placement): boolean {
  return spotsOf(tile).every((spot) => isFree(position, spot));
}

/** Where a tile goes when it is aimed at a cell: its elbow lands there or, failing that, one of its arms. */
export function aimed(position: Position, spot: Spot, gap: Corner): Placement | undefined {
  return [3, 2, 1].map((flip) => placed(spot, gap, gap ^ flip)).find((tile) => fits(position, tile));
}

/** The tile that is made of just these cells, if they form an L. */
export function tileThrough(spots: readonly Spot[]): Placement | undefined {
  const [top, left] = [0, 1].map((axis) => Math.min(...spots.map((spot) => spot[axis])));
  return CORNERS.map((gap) => ({ top, left, gap })).find(
    (tile) => new Set(spots.map(String)).size === 3 && spots.every((spot) => covers(tile, spot)),
  );
}

/** A quarter turn clockwise. */
export function turned(gap: Corner): Corner {
  return ([1, 3, 0, 2] as const)[gap];
}

export function freeCount({ present, shapes }: Position): number {
  return present.reduce((count, cell, at) => count + (shapes[at] === NO_TILE ? cell : 0), 0);
}

/** A laid tile after a quarter turn within its box, if the fourth cell of the box is free. */
export function turnedInPlace(position: Position, tile: Placement): Placement | undefined {
  const gap: Spot = [tile.top + (tile.gap >> 1), tile.left + (tile.gap & 1)];
  const isFree = isPresent(position, gap) && tileOn(position, gap) === undefined;
  return isFree ? { top: tile.top, left: tile.left, gap: turned(tile.gap) } : undefined;
}
