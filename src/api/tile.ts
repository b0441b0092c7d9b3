/** Tiles a board, or says why it has no tiling. */
import { boardWith } from "../engine/board/board.js";
import type { Board } from "../engine/board/board.js";
import type { Whole } from "../engine/board/cell.js";
import { givenFlag, givenOptions, givenSeconds, givenSeed, givenText } from "../engine/board/given.js";
import type { Problem } from "../engine/board/problem.js";
import { refuse } from "../engine/board/problem.js";
import { drawBelow, freshSeed } from "../engine/board/random.js";
import type { Work } from "../engine/board/region.js";
import { serialisable } from "../engine/board/serialisable.js";
import type { Tiling } from "../engine/board/tiling.js";
import { areaOf } from "../engine/board/window.js";
import { decide, randomHoles } from "../engine/solve/method.js";
import type { Decision } from "../engine/solve/method.js";
import { tilingOfShapes } from "../engine/solve/pattern-tiling.js";
import { finish, finishInSlices, within } from "../engine/solve/work.js";
import type { WorkOptions } from "../engine/solve/work.js";
import { BOARD_OPTIONS, boardOf, leavesHoleOpen } from "./board-options.js";
import type { BoardOptions } from "./board-options.js";
import { givenTilingNumber, nthShapes, numbering } from "./tilings.js";

/** A board, and how to number its tiles. */
export interface TileOptions extends BoardOptions {
  /** On a 2^k board `textbook` (the default), `hole-first`, `rows`, or a list such as `centre,TR,TL,BL,BR`; on others, `rows`. */
  readonly order?: string;
  /** Gives the tiling with this number, from 1 to the board's count. */
  readonly nth?: Whole;
  /** Draws one of all the board's tilings, each as likely as any other. */
  readonly random?: boolean;
  /** Repeats the random choice of a hole, where none is given, and the draw of `random`. */
  readonly seed?: Whole;
  /** The seconds that a search may take; 30 by default. Only boards with several holes need one. */
  readonly timeLimit?: number;
}

/** A tiling, the reason that there is none, or neither within the time limit. */
export type Solution = Decision | { readonly verdict: "undecided"; readonly seconds: number };

const TILE_OPTIONS = [...BOARD_OPTIONS, "order", "nth", "random", "seed", "timeLimit"] as const;
const USUAL_SECONDS = 30;
export const LONGEST_SEARCH = 1_000_000;

/** The board to tile: the one named, with a random hole if it was left open and the area calls for one. */
export function boardToTile(options: TileOptions): Board {
  const board = boardOf(options);
  const seed = givenSeed(options.seed ?? freshSeed());
  return leavesHoleOpen(options) ? boardWith(board, randomHoles(board, seed)) : board;
}

/** From a board's count to the number of the tiling that was asked for, if one was. */
function choiceOf({ nth, random = false, seed, order = "rows" }: TileOptions): ((count: bigint) => bigint) | undefined {
  const isRandom = givenFlag("random", random);
  if (nth === undefined && !isRandom) return undefined;
  if (nth !== undefined && isRandom) refuse({ code: "conflict", option: "nth", other: "random" });
  if (givenText(order).trim().toLowerCase() !== "rows")
    refuse({ code: "conflict", option: isRandom ? "random" : "nth", other: "order" });
  if (isRandom) return (count) => 1n + drawBelow(count, seed === undefined ? undefined : givenSeed(seed));
  const number = givenTilingNumber("nth", nth);
  return () => number;
}

export function* solving(board: Board, options: TileOptions): Work<Solution> {
  const { order, timeLimit: seconds = USUAL_SECONDS } = options;
  givenSeconds(seconds, LONGEST_SEARCH);
  let soFar: Solution = { verdict: "undecided", seconds };
  const choose = choiceOf(options);
  if (choose !== undefined) {
    const numbered = yield* numbering(board, options.nth === undefined ? "random" : "nth");
    if (numbered !== undefined) {
      const count = numbered.count;
      const nth = choose(numbered.count);
      if (nth > count && leavesHoleOpen(options) && board.holeCount === 1)
        refuse({ code: "no-such-tiling", given: nth, count, randomHole: board.holes[0] });
      return { verdict: "tiled", tiling: tilingOfShapes(board, yield* nthShapes(board, numbered, nth)), nth, count };
    }
    // The count has proved that there is none, and the search can only add the reason.
    const area = areaOf(board) - BigInt(board.holeCount);
    soFar = {
      verdict: "impossible",
      reason: { code: "exhausted", rows: board.rows, cols: board.cols, area, cells: [] },
    };
  }
  const work = decide(board, order === undefined ? undefined : givenText(order), (proved) => (soFar = proved));
  return (yield* within(seconds, work)) ?? soFar;
}

export type Untiled = Exclude<Solution, { verdict: "tiled" }>;

export function problemOf(solution: Untiled): Problem {
  return solution.verdict === "undecided"
    ? { code: "undecided", seconds: solution.seconds }
    : { code: "no-tiling", reason: solution.reason };
}

/**
 * Tiles any board, or throws a `TrominoError` that says why not. With no hole given, one is picked
 * at random where the area calls for one.
 *
 * @example
 * tile({ k: 3, hole: [2, 5] }).toArray();
 */
export function tile(options: TileOptions): Tiling {
  givenOptions(options, TILE_OPTIONS);
  const board = boardToTile(options);
  const solution = finish(solving(board, options));
  return solution.verdict === "tiled" ? solution.tiling : refuse(problemOf(solution));
}

/**
 * Like `tile`, but "no" is an answer and not an error, and a long search can be watched and cancelled.
 *
 * @example
 * const { verdict } = await solve({ map: "..#\n...\n", signal: AbortSignal.timeout(500) });
 */
export async function solve(options: TileOptions & WorkOptions): Promise<Solution> {
  givenOptions(options, [...TILE_OPTIONS, "signal", "onProgress"]);
  return serialisable(await finishInSlices(solving(boardToTile(options), options), options));
}
