/** Every tiling of a board, by its number. */
import { regionOf } from "../engine/board/board.js";
import type { Board } from "../engine/board/board.js";
import type { Whole } from "../engine/board/cell.js";
import { givenOptions, givenWhole } from "../engine/board/given.js";
import { TrominoError, refuse } from "../engine/board/problem.js";
import type { ProblemFacts } from "../engine/board/problem.js";
import type { Work } from "../engine/board/region.js";
import type { Tiling } from "../engine/board/tiling.js";
import { areaOf } from "../engine/board/window.js";
import { orderedFactorsOf } from "../engine/solve/count/count.js";
import type { Factor } from "../engine/solve/count/count.js";
import type { Numbered } from "../engine/solve/count/nth-in-part.js";
import { heaviestBox, numberFactors, numberingBytes } from "../engine/solve/count/nth.js";
import { tilingOfShapes } from "../engine/solve/pattern-tiling.js";
import { finish } from "../engine/solve/work.js";
import { BOARD_OPTIONS, boardOf } from "./board-options.js";
import type { BoardOptions } from "./board-options.js";
import { plainlyHasNoTiling, withinLimits } from "./count.js";

/** A board whose tilings to list. No hole is picked for it. */
export interface TilingsOptions extends BoardOptions {
  /** The number of the first tiling to give, from 1 (the default) to the board's count. */
  readonly from?: Whole;
}

type Purpose = ProblemFacts["past-limit"]["numberedFor"];

function* factorsToNumber(board: Board, numberedFor: Purpose): Work<Factor[] | undefined> {
  try {
    if (plainlyHasNoTiling(board, false)) return undefined;
    const factors = yield* orderedFactorsOf(regionOf(board));
    return yield* withinLimits(board, factors, [
      ["numberingBytes", numberingBytes(factors ?? [])],
      ["boxWeight", heaviestBox(factors ?? [])],
    ]);
  } catch (error) {
    if (!(error instanceof TrominoError) || error.problem.code !== "past-limit") throw error;
    // The search for one tiling among several holes has the same limit on cells.
    if (error.problem.limit === "regionCells" && board.holeCount > 1) throw error;
    return refuse({ ...error.problem, numberedFor });
  }
}

/** Gives `undefined` if there is no tiling. */
export function* numbering(board: Board, purpose: Purpose = "tilings"): Work<Numbered | undefined> {
  const factors = yield* factorsToNumber(board, purpose);
  return factors && (yield* numberFactors(factors));
}

export function givenTilingNumber(option: string, value: unknown): bigint {
  const given = givenWhole(option, value);
  return given < 1n ? refuse({ code: "no-such-tiling", given }) : given;
}

export function* nthShapes(board: Board, numbered: Numbered, nth: bigint): Work<Uint8Array> {
  if (nth > numbered.count) refuse({ code: "no-such-tiling", given: nth, count: numbered.count });
  const shapes = new Uint8Array(Number(areaOf(board)));
  yield* numbered.lay(nth - 1n, shapes);
  return shapes;
}

function* tilingsFrom(board: Board, factors: Factor[] | undefined, first: bigint): Generator<Tiling, void> {
  const numbered = factors && finish(numberFactors(factors));
  if (numbered === undefined) return;
  // The first is always asked for, so that a number past the last is refused.
  let nth = first;
  do yield tilingOfShapes(board, finish(nthShapes(board, numbered, nth)));
  while (++nth <= numbered.count);
}

/**
 * Each tiling of a board in turn, in the order that `nth` goes by. One is made only when it is asked for.
 *
 * @example
 * const [first, second] = tilings({ size: 8, hole: [0, 0] });
 */
export function tilings(options: TilingsOptions): IterableIterator<Tiling> {
  givenOptions(options, [...BOARD_OPTIONS, "from"]);
  const board = boardOf(options);
  const first = givenTilingNumber("from", options.from ?? 1);
  // A board past the limits is refused now, and the rest is left for later.
  return tilingsFrom(board, finish(factorsToNumber(board, "tilings")), first);
}
