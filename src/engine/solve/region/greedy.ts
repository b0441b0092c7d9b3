/** The hot loop: lays tiles with no search, looking only one step ahead. */
import { NO_TILE } from "../../board/shape.js";
import type { Components } from "./components.js";
import type { PaddedRegion } from "./padded-region.js";

/** Covers the cells of the order from place `from` down to `to`. Returns the place of a dead end, or `to` − 1. */
export function layGreedily(padded: PaddedRegion, { order, rank }: Components, from: number, to: number): number {
  const { free, placings } = padded;
  for (let place = from; place >= to; place--) {
    const cell = order[place];
    if (free[cell] === 0) continue;
    if (padded.shapes[cell] !== NO_TILE && layAgain(padded, cell)) continue;
    for (let refused = ~padded.tilesOf(cell); ;) {
      // Taking the tile whose other cells come next in the order keeps the edge of the covered area straight.
      let best = -1;
      let bestRank = 0;
      for (let at = 0, bit = 1; at < 36; at += 3, bit <<= 1) {
        const second = cell + placings[at];
        const third = cell + placings[at + 1];
        if ((free[second] & free[third]) === 0 || (refused & bit) !== 0) continue;
        if (rank[second] + rank[third] <= bestRank) continue;
        bestRank = rank[second] + rank[third];
        best = at;
      }
      if (best < 0) return place;
      if (layIfSafe(padded, 4 * cell + placings[best + 2])) break;
      refused |= 1 << (best / 3);
    }
  }
  return to - 1;
}

/** A later sweep keeps the tiles of the one before where it can, so that dead ends need not be mended twice. */
function layAgain(padded: PaddedRegion, cell: number): boolean {
  const { free, placings } = padded;
  const tile = padded.tileOn(cell);
  let at = 0;
  while (4 * cell + placings[at + 2] !== tile) at += 3;
  const fits = (padded.tilesOf(cell) >> (at / 3)) & free[cell + placings[at]] & free[cell + placings[at + 1]];
  return fits === 1 && layIfSafe(padded, tile);
}

function layIfSafe(padded: PaddedRegion, tile: number): boolean {
  padded.mark(padded.free, tile, 0);
  const safe = !strandsCell(padded, tile >> 2);
  if (safe) padded.lay(tile);
  else padded.mark(padded.free, tile, 1);
  return safe;
}

/** Whether a free cell in or around a 2×2 box has no tile left. */
function strandsCell(padded: PaddedRegion, box: number): boolean {
  const { free, width } = padded;
  for (let start = box - width - 1; start < box + 2 * width; start += width) {
    for (let cell = start; cell < start + 4; cell++) if (free[cell] === 1 && !padded.reaches(free, cell)) return true;
  }
  return false;
}
