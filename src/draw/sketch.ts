/** The picture of a board that is being painted. An edit disturbs only the tiles that it touches. */
import type { Region } from "../board/region.js";
import { NO_TILE, cornerOf, gapOf } from "../board/shape.js";
import { INK, TILE_INKS } from "./ink.js";

/** A cell that is to be covered and has no tile. No colouring reaches this ink. */
export const BARE = TILE_INKS;

/** Row-major: each cell's shape, and its colour from 1. */
export interface Tiles {
  readonly shapes: Uint8Array;
  readonly inks: Uint8Array;
}

export interface Sketch extends Region, Tiles {}

/** A missing cell on its own is drawn as a hole. Several together are just not part of the board. */
function missingInk({ cols, present }: Region, at: number): number {
  const col = at % cols;
  const isJoined =
    (col > 0 && present[at - 1] === 0) ||
    (col + 1 < cols && present[at + 1] === 0) ||
    (at >= cols && present[at - cols] === 0) ||
    (at + cols < present.length && present[at + cols] === 0);
  return isJoined ? INK.empty : INK.hole;
}

/** A region with its tiling, or bare. */
export function sketchOf(region: Region, tiles?: Tiles): Sketch {
  const { rows, cols, present } = region;
  const inks = tiles?.inks.slice() ?? new Uint8Array(present.length).fill(BARE);
  for (let at = 0; at < present.length; at++) if (present[at] === 0) inks[at] = missingInk(region, at);
  return { rows, cols, present, inks, shapes: tiles?.shapes ?? new Uint8Array(present.length) };
}

/** The sketch of another region, with those of the old tiles that still fit. */
export function redrawn(old: Sketch, region: Region): Sketch {
  const { rows, cols, present } = region;
  if (present === old.present) return old;
  if (rows !== old.rows || cols !== old.cols) return sketchOf(region);
  const [inks, shapes, before] = [old.inks.slice(), old.shapes.slice(), old.present];
  const mend = (at: number): void => {
    if (at >= 0 && at < present.length && shapes[at] === NO_TILE)
      inks[at] = present[at] === 1 ? BARE : missingInk(region, at);
  };
  for (let at = 0; at < present.length; at++) {
    if (present[at] === before[at]) continue;
    const shape = shapes[at];
    const box = at - (cornerOf(shape) >> 1) * cols - (cornerOf(shape) & 1);
    for (let corner = 0; corner < 4; corner++) {
      if (shape === NO_TILE || corner === gapOf(shape)) continue;
      const cell = box + (corner >> 1) * cols + (corner & 1);
      shapes[cell] = NO_TILE;
      mend(cell);
    }
    for (const near of [at, at - 1, at + 1, at - cols, at + cols]) mend(near);
  }
  return { rows, cols, present, inks, shapes };
}
