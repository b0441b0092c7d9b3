/** The exact search of a few cells: each must get one tile, which may stick out onto other cells that are allowed. */
import type { Work } from "../../board/region.js";
import type { Learner } from "./learner.js";
import type { PaddedRegion } from "./padded-region.js";

/** The tiles of a cover, or why there are none: a proof, or a budget that ran out. */
export type Cover = number[] | "impossible" | "unknown";

/** One side of a cut. The tiles on the cut must take `remainder` of its cells, modulo 3. */
interface Side {
  /** Those of its cells that a tile on the cut may reach. */
  readonly cells: readonly number[];
  readonly remainder: number;
}

/** Taking away the first `size` of the cells to cover splits the region into `sides`. */
export interface Cut {
  readonly size: number;
  readonly sides: readonly Side[];
}

export function* cover(
  padded: PaddedRegion,
  cells: readonly number[],
  allowed: Uint8Array,
  budget: number,
  cuts: readonly Cut[] = [],
): Work<Cover> {
  const tiles = pose(padded, cells, allowed, cuts);
  const answer = yield* padded.learner.solve(budget);
  return answer === "solved" ? tiles.filter((_, variable) => padded.learner.holds(variable)) : answer;
}

/** States the problem as clauses for the solver in learner.ts, and returns the tile of each variable. */
function pose(padded: PaddedRegion, cells: readonly number[], allowed: Uint8Array, cuts: readonly Cut[]): number[] {
  const { slots, placings, learner } = padded;
  const touched = [...cells];
  const choices: number[][] = [];
  const tiles: number[] = [];
  for (const cell of cells) slots[cell] = choices.push([]);
  const offer = (cell: number): void => {
    if (slots[cell] === 0) {
      slots[cell] = choices.push([]);
      touched.push(cell);
    }
    choices[slots[cell] - 1].push(2 * tiles.length);
  };
  // The first listed[n] tiles are those on the first n cells.
  const listed = [0];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    for (let at = 0, fitting = padded.tilesOf(cell); at < 36; at += 3, fitting >>= 1) {
      const second = cell + placings[at];
      const third = cell + placings[at + 1];
      if ((fitting & allowed[second] & allowed[third]) === 0) continue;
      // A tile is listed with the first of its cells.
      if ((slots[second] > 0 && slots[second] <= index) || (slots[third] > 0 && slots[third] <= index)) continue;
      offer(cell);
      offer(second);
      offer(third);
      tiles.push(4 * cell + placings[at + 2]);
    }
    listed.push(tiles.length);
  }
  const sums = cuts.flatMap(({ size, sides }) =>
    sides.map((side) => ({
      remainder: side.remainder,
      terms: side.cells
        .map((cell) => (choices[slots[cell] - 1] ?? []).filter((literal) => literal < 2 * listed[size]))
        .filter((term) => term.length > 0),
    })),
  );
  for (const cell of touched) slots[cell] = 0;

  learner.reset(sums.reduce((count, sum) => count + 4 * sum.terms.length + 3, tiles.length));
  for (let index = 0; index < choices.length; index++) {
    learner.atMostOne(choices[index]);
    if (index < cells.length) learner.atLeastOne(choices[index]);
  }
  for (let variable = 0; variable < tiles.length; variable++) {
    if (padded.shows(tiles[variable])) learner.prefer(variable);
  }
  let spare = tiles.length;
  for (const { terms, remainder } of sums) spare = poseSum(learner, terms, remainder, spare);
  return tiles;
}

/**
 * Counts modulo 3 the terms in which a literal holds. Three variables stand for each running total, and
 * one for each term; they start at `first`. Returns the next variable that is not in use.
 */
function poseSum(learner: Learner, terms: readonly number[][], remainder: number, first: number): number {
  const total = (index: number, value: number): number => 2 * (first + 4 * index + (value % 3));
  for (let index = 0; index <= terms.length; index++) {
    const values = [total(index, 0), total(index, 1), total(index, 2)];
    learner.atMostOne(values);
    learner.atLeastOne(values);
  }
  for (const [index, term] of terms.entries()) {
    const taken = 2 * (first + 4 * index + 3);
    learner.atLeastOne([taken ^ 1, ...term]);
    for (const literal of term) learner.atLeastOne([literal ^ 1, taken]);
    for (let value = 0; value < 3; value++) {
      for (let added = 0; added < 2; added++) {
        const before = total(index, value);
        const after = total(index + 1, value + added);
        learner.atLeastOne([before ^ 1, taken ^ added, after]);
        learner.atLeastOne([after ^ 1, taken ^ added, before]);
        learner.atLeastOne([before ^ 1, after ^ 1, taken ^ added ^ 1]);
      }
    }
  }
  learner.atLeastOne([total(0, 0)]);
  learner.atLeastOne([total(terms.length, remainder)]);
  return first + 4 * terms.length + 3;
}
