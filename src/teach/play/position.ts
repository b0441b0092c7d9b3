/** A board that is being covered by hand, and where a tile may go on it. */
import type { Corner } from "../../engine/board/cell.js";
import { indexAt, isOn, placed, placesOf } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import type { Region } from "../../engine/board/region.js";
import { NO_TILE, cornerOf, gapOf } from "../../engine/board/shape.js";

export interface Position extends Region {
  /** Row-major; `NO_TILE` on free and missing cells. It never changes once a move has made it. */
  readonly shapes: Uint8Array;
}

export function isPresent(region: Region, place: Place): boolean {
  return isOn(region, place) && region.present[indexAt(place, region.cols)] === 1;
}

export function tileOn(position: Position, place: Place): Placement | undefined {
  const shape = isPresent(position, place) ? position.shapes[indexAt(place, position.cols)] : NO_TILE;
  return shape === NO_TILE ? undefined : placed(place, gapOf(shape), cornerOf(shape));
}

export function isFree(position: Position, place: Place): boolean {
  return isPresent(position, place) && tileOn(position, place) === undefined;
}

export function fits(position: Position, tile: Placement): boolean {
  return placesOf(tile).every((place) => isFree(position, place));
}

/** Where a tile goes when it is aimed at a cell: its elbow lands there or, failing that, one of its arms. */
export function aimed(position: Position, place: Place, gap: Corner): Placement | undefined {
  return [3, 2, 1].map((flip) => placed(place, gap, gap ^ flip)).find((tile) => fits(position, tile));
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
  const gap: Place = [tile.top + (tile.gap >> 1), tile.left + (tile.gap & 1)];
  return isFree(position, gap) ? { top: tile.top, left: tile.left, gap: turned(tile.gap) } : undefined;
}
