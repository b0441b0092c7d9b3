/** Chooses the boards of a program that is too slow for all of them: some holes of every size, and not all of a few sizes. */
import type { Puzzle } from "../../../engine/board/grid.js";
import { EXHAUSTIVE_K } from "../../judges/puzzle.js";

/** The work of one run, for each k that can be run at all. */
export type Costs = ReadonlyMap<number, number>;

/** Below 8×8 no sub-board away from the origin is divided again, so the commonest slips do not show. */
export const TELLING_K = 3;
/** One in each quadrant. */
export const FEW_HOLES = 4;
/** Its multiples are spread most evenly. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Each puzzle of one size with its turn. The quadrants take turns, and the holes in each are scattered. */
function inTurns(puzzles: readonly Puzzle[]): { puzzle: Puzzle; turn: number }[] {
  const taken = [0, 0, 0, 0];
  return puzzles
    .map((puzzle, at) => ({ puzzle, place: ((at + 1) * GOLDEN_RATIO) % 1 }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ puzzle }) => {
      const { k, hole } = puzzle;
      const quadrant = 2 * (hole[0] >> (k - 1)) + (hole[1] >> (k - 1));
      return { puzzle, turn: FEW_HOLES * taken[quadrant]++ + ((quadrant + k) % FEW_HOLES) };
    });
}

/** A few holes of each small size come first, and then every size gets an equal share of the work. Their order is kept. */
export function sampleOf(puzzles: readonly Puzzle[], costs: Costs, budget: number): Puzzle[] {
  const queue = [...costs]
    .flatMap(([k, cost]) =>
      inTurns(puzzles.filter((each) => each.k === k)).map(({ puzzle, turn }) => ({
        puzzle,
        cost,
        rank: k <= EXHAUSTIVE_K && turn < FEW_HOLES ? turn - FEW_HOLES : (turn + 1) * cost,
      })),
    )
    .toSorted((a, b) => a.rank - b.rank);
  const chosen = new Set<Puzzle>();
  let left = budget;
  for (const { puzzle, cost } of queue) {
    if (cost > left) continue;
    left -= cost;
    chosen.add(puzzle);
  }
  return puzzles.filter((puzzle) => chosen.has(puzzle));
}
