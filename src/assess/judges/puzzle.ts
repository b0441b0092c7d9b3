/** The boards to try a program on. */
import { boardWith } from "../../engine/board/board.js";
import type { Whole } from "../../engine/board/cell.js";
import { cellOf, placeAt } from "../../engine/board/grid.js";
import type { Puzzle } from "../../engine/board/grid.js";
import { randomSource } from "../../engine/board/random.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { sideOf } from "../../engine/divide/call.js";
import { tileBoard } from "../../engine/solve/tile.js";

export const EXHAUSTIVE_K = 4;
/** Past this a run is slow, so a board gets few holes. */
export const QUICK_K = 6;

/** The four cells that lie `inset` cells in from the corners. */
function ring(k: number, inset: number): Puzzle[] {
  const ends = [inset, 2 ** k - 1 - inset];
  return ends.flatMap((row) => ends.map((col): Puzzle => ({ k, hole: [row, col] })));
}

/** The same number of holes in each quadrant, as far as `count` allows. */
function seeded(k: number, count: number, seed: Whole): Puzzle[] {
  const below = randomSource(seed, k << 24);
  const half = 2 ** (k - 1);
  const within = (side: number): number => side * half + Number(below(BigInt(half)));
  return Array.from({ length: count }, (_, at) => ({ k, hole: [within(((at + k) >> 1) & 1), within((at + k) & 1)] }));
}

function everyHole(k: number): Puzzle[] {
  return Array.from({ length: 4 ** k }, (_, at) => ({ k, hole: placeAt(at, 2 ** k) }));
}

/** For k from 1: few programs take k = 0, and to many a 0 ends the input. Each puzzle comes once, smallest first. */
function upTo(largestK: number, puzzlesOf: (k: number) => Puzzle[]): Puzzle[] {
  const all = Array.from({ length: largestK }, (_, at) => puzzlesOf(at + 1)).flat();
  return [...new Map(all.map((puzzle) => [`${puzzle.k} ${puzzle.hole.join(" ")}`, puzzle])).values()].toSorted(
    (a, b) => a.k - b.k || a.hole[0] - b.hole[0] || a.hole[1] - b.hole[1],
  );
}

/** Every hole of the small boards, and the corners and seeded holes of the others. */
export function thoroughPuzzles(largestK: number, seed: Whole, smallestK = 1): Puzzle[] {
  return upTo(largestK, (k) => {
    if (k < smallestK) return [];
    if (k <= EXHAUSTIVE_K) return everyHole(k);
    return k <= QUICK_K ? [...ring(k, 0), ...seeded(k, 16, seed)] : [ring(k, 0)[3], ...seeded(k, 2, seed)];
  });
}

/** Few enough to upload: every size, every quadrant, and the corners and centre of a small board and the largest. */
export function cornerPuzzles(largestK: number, seed: Whole): Puzzle[] {
  return upTo(largestK, (k) => {
    const centre = ring(k, 2 ** (k - 1) - 1);
    if (k === largestK) return [...ring(k, 0), centre[1], ...seeded(k, 1, seed)];
    if (k === 1 || k === EXHAUSTIVE_K) return [...ring(k, 0), ...centre, ...seeded(k, 1, seed)];
    return seeded(k, k === 2 ? 4 : 1, seed);
  });
}

export function tilingOf({ k, hole }: Puzzle, order?: string): Tiling {
  return tileBoard(boardWith({ rows: sideOf(k), cols: sideOf(k) }, [cellOf(hole)]), order);
}
