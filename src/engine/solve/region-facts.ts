/** A region's tiling or reason, its area and its count, as plain data that a worker can send to the page. */
import { boardOfRegion } from "../board/board.js";
import { colourShapes } from "../board/colouring.js";
import { gridSizeOf } from "../board/grid.js";
import type { Reason } from "../board/reason.js";
import type { Region } from "../board/region.js";
import { wholeOf } from "../board/window.js";
import type { Size } from "../board/window.js";
import { countWithin, factorsOf } from "./count/count.js";
import { decide } from "./method.js";
import { everyHoleWorks, holeWorks } from "./rectangle/theorem.js";
import { finish } from "./work.js";

/** About two seconds. */
const QUICK_WORK = 2e8;

/** A whole tiling, row after row: each cell's shape, and its colour from 1. */
export interface ColouredTiles {
  readonly shapes: Uint8Array;
  readonly inks: Uint8Array;
}

export type RegionFacts = {
  /** The cells to cover. */
  readonly area: number;
  /** How many cells would work as the one hole, on a rectangle that needs one and has at most one. */
  readonly workingHoles?: number;
} & ({ readonly tiles: ColouredTiles } | { readonly reason: Reason });

function countWorkingHoles(size: Size): number {
  const { rows, cols } = gridSizeOf(size);
  if (everyHoleWorks(size)) return rows * cols;
  let count = 0;
  for (let row = 0n; row < size.rows; row++)
    for (let col = 0n; col < size.cols; col++) count += Number(holeWorks(size, [row, col]));
  return count;
}

export function regionFacts(region: Region): RegionFacts {
  const board = boardOfRegion(region);
  const cells = region.present.length;
  const facts = {
    area: cells - board.holeCount,
    workingHoles: board.holeCount <= 1 && cells % 3 === 1 ? countWorkingHoles(board) : undefined,
  };
  const decision = finish(decide(board, undefined));
  if (decision.verdict === "impossible") return { ...facts, reason: decision.reason };
  const shapes = new Uint8Array(cells);
  let at = 0;
  for (const band of decision.tiling.shapeBands(wholeOf(board))) {
    shapes.set(band, at);
    at += band.length;
  }
  return { ...facts, tiles: { shapes, inks: colourShapes(shapes, region.cols) } };
}

/** The number of tilings, or `null` where that would not be quick. */
export function quickCount(region: Region): bigint | null {
  return countWithin(finish(factorsOf(region, false)), QUICK_WORK);
}
