import { kOf } from "../board/board.js";
import type { Whole } from "../board/cell.js";
import { givenInRange, givenOptions, givenText } from "../board/given.js";
import { refuse } from "../board/problem.js";
import { LARGEST_SEED, freshSeed, randomSource } from "../board/random.js";
import type { Tiling } from "../board/tiling.js";
import { DivideRowsTiling, DivideTiling } from "../divide/divide-tiling.js";
import { parseOrder } from "../divide/order.js";
import { BOARD_OPTIONS, holesOf, sizeOf } from "./request.js";
import type { BoardOptions } from "./request.js";

/** A board, and how to number its tiles. */
export interface TileOptions extends BoardOptions {
  /** `textbook` (the default), `hole-first`, `rows`, or a list such as `centre,TR,TL,BL,BR`. */
  readonly order?: string;
  /** Repeats the random choice of a hole, where none is given. */
  readonly seed?: Whole;
}

/**
 * Tiles a board. With no hole given, one is picked at random.
 *
 * @example
 * tile({ k: 3, hole: [2, 5] }).toArray();
 */
export function tile(options: TileOptions): Tiling {
  givenOptions(options, [...BOARD_OPTIONS, "order", "seed"]);
  const size = sizeOf(options);
  const k = kOf(size) ?? refuse({ code: "not-a-power", ...size });
  const holes = holesOf(options, size);
  if (holes !== undefined && holes.length !== 1) refuse({ code: "many-holes", count: holes.length });
  const below = randomSource(givenInRange("seed", options.seed ?? freshSeed(), 0, LARGEST_SEED));
  const hole = holes?.at(0) ?? [below(size.rows), below(size.cols)];
  const order = givenText(options.order ?? "textbook");
  if (order.trim().toLowerCase() === "rows") return new DivideRowsTiling(k, hole);
  return new DivideTiling({ k, hole, order: parseOrder(order) });
}
