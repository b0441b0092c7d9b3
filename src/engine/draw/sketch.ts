/** The picture of a region while someone edits it. An edit removes only the tiles that it touches. */
import { indexAt, neighboursOf, placeAt, placed, placesOf } from "../board/grid.js";
import type { Region } from "../board/region.js";
import { NO_TILE, cornerOf, gapOf } from "../board/shape.js";
import type { ColouredTiles } from "../solve/region-facts.js";
import { INK, TILE_INKS } from "./ink.js";
import { missingInk } from "./outside.js";

/** A cell that is to be covered and has no tile. No colouring reaches this ink. */
export const BARE = TILE_INKS;

export interface Sketch extends Region, ColouredTiles {}

/** Cells outside the shape keep their grid here, since they can be painted. */
function unpaintedInk(region: Region, at: number): number {
  return missingInk(region, at) === INK.hole ? INK.hole : INK.empty;
}

/** A region with its tiling, or bare. */
export function sketchOf(region: Region, tiles?: ColouredTiles): Sketch {
  const { rows, cols, present } = region;
  const inks = tiles?.inks.slice() ?? new Uint8Array(present.length).fill(BARE);
  for (let at = 0; at < present.length; at++) if (present[at] === 0) inks[at] = unpaintedInk(region, at);
  return { rows, cols, present, inks, shapes: tiles?.shapes ?? new Uint8Array(present.length) };
}

/** The sketch of another region, with those of the old tiles that still fit. */
export function redrawn(old: Sketch, region: Region): Sketch {
  const { rows, cols, present } = region;
  if (present === old.present) return old;
  if (rows !== old.rows || cols !== old.cols) return sketchOf(region);
  const inks = old.inks.slice();
  const shapes = old.shapes.slice();
  const before = old.present;
  const mend = (at: number): void => {
    if (shapes[at] === NO_TILE) inks[at] = present[at] === 1 ? BARE : unpaintedInk(region, at);
  };
  for (let at = 0; at < present.length; at++) {
    if (present[at] === before[at]) continue;
    const shape = shapes[at];
    const tile = shape === NO_TILE ? [] : placesOf(placed(placeAt(at, cols), gapOf(shape), cornerOf(shape)));
    const lifted = tile.map((place) => indexAt(place, cols));
    for (const cell of lifted) shapes[cell] = NO_TILE;
    for (const cell of [at, ...lifted, ...neighboursOf(region, at)]) mend(cell);
  }
  return { rows, cols, present, inks, shapes };
}
