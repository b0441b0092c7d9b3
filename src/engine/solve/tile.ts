/** The tiling of a board that is known to have one. */
import type { Board } from "../board/board.js";
import type { Tiling } from "../board/tiling.js";
import { decide } from "./method.js";
import { finish } from "./work.js";

export function tileBoard(board: Board, order?: string): Tiling {
  const decision = finish(decide(board, order));
  if (decision.verdict !== "tiled") throw new RangeError("this board has no tiling");
  return decision.tiling;
}
