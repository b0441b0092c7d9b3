/** Counts the tilings of a board. */
import { regionOf } from "../engine/board/board.js";
import type { Board } from "../engine/board/board.js";
import { givenFlag, givenOptions } from "../engine/board/given.js";
import { LIMITS } from "../engine/board/limits.js";
import { refusePast } from "../engine/board/problem.js";
import type { Work } from "../engine/board/region.js";
import { areaOf } from "../engine/board/window.js";
import { countDemand, countFactors, factorsOf } from "../engine/solve/count/count.js";
import type { Factor } from "../engine/solve/count/count.js";
import { rectangleObstacle } from "../engine/solve/rectangle/theorem.js";
import { searchRegion } from "../engine/solve/region/search.js";
import { finishInSlices } from "../engine/solve/work.js";
import type { WorkOptions } from "../engine/solve/work.js";
import { BOARD_OPTIONS, boardOf } from "./board-options.js";
import type { BoardOptions } from "./board-options.js";

/** A board to count. No hole is picked for it. */
export interface CountOptions extends BoardOptions, WorkOptions {
  /** Sums over all positions of one more hole. */
  readonly everyHole?: boolean;
}

/** How many pauses a search may take to show that a board past the limits has no tiling. */
const SEARCH_PAUSES = 200;

export function plainlyHasNoTiling(board: Board, everyHole: boolean): boolean {
  if ((areaOf(board) - BigInt(board.holeCount + Number(everyHole))) % 3n !== 0n) return true;
  return !everyHole && board.holeCount <= 1 && rectangleObstacle(board) !== undefined;
}

function* isSoonRuledOut(board: Board): Work<boolean> {
  const proofs: unknown[] = [];
  const search = searchRegion(regionOf(board), (proof) => proofs.push(proof));
  for (let pauses = 0; pauses < SEARCH_PAUSES && proofs.length === 0; pauses++) {
    const next = search.next();
    if (next.done === true) return "obstacle" in next.value;
    yield 0;
  }
  return proofs.length > 0;
}

/**
 * The factors, if they are within the limits of a count and any `others`. Past those the board is refused, unless a
 * short search shows that it has no tiling.
 */
export function* withinLimits(
  board: Board,
  factors: Factor[] | undefined,
  others: readonly (readonly [keyof typeof LIMITS, number])[] = [],
): Work<Factor[] | undefined> {
  const { width, work } = countDemand(factors ?? []);
  const demands = [["countWidth", width] as const, ["countWork", work] as const, ...others];
  const past = demands.find(([limit, asked]) => asked > LIMITS[limit]);
  if (past === undefined) return factors;
  // The theorem has spoken on a plain rectangle, and the search cannot place an extra hole.
  const canSearch = board.holeCount > 1 && (areaOf(board) - BigInt(board.holeCount)) % 3n === 0n;
  if (!canSearch || !(yield* isSoonRuledOut(board))) refusePast(...past);
  return undefined;
}

export function* counting(board: Board, everyHole: boolean): Work<bigint> {
  if (plainlyHasNoTiling(board, everyHole)) return 0n;
  const factors = yield* withinLimits(board, yield* factorsOf(regionOf(board), everyHole));
  return factors === undefined ? 0n : yield* countFactors(factors);
}

/**
 * The exact number of tilings of a board.
 *
 * @example
 * await count({ size: 8, hole: [0, 0] }); // 30355n
 */
export async function count(options: CountOptions): Promise<bigint> {
  givenOptions(options, [...BOARD_OPTIONS, "everyHole", "signal", "onProgress"]);
  return finishInSlices(counting(boardOf(options), givenFlag("everyHole", options.everyHole ?? false)), options);
}
