import { cellText } from "../board/cell.js";
import type { Tiling } from "../board/tiling.js";
import { puzzleOf } from "../jobs/recursion.js";
import { tile } from "../solve/tile.js";
import type { Voice } from "../words/language.js";
import { RECURSION_WORDS } from "../words/recursion.js";
import { boardOptionsOf } from "./board-flags.js";
import type { BoardFlags } from "./board-flags.js";
import { say } from "./session.js";

/**
 * Prepares the result of a command about the recursion. With no hole named it is the top-left
 * cell, so that two runs agree; that is said only once the request has proved good.
 */
export function aboutRecursion<Result>(flags: BoardFlags, voice: Voice, prepare: (tiling: Tiling) => Result): Result {
  const board = boardOptionsOf(flags, voice);
  const tiling = tile({ ...board, holes: board.holes ?? [[0, 0]] });
  const { hole } = puzzleOf(tiling);
  const result = prepare(tiling);
  if (board.holes === undefined) say(RECURSION_WORDS[voice.language].defaultHole(cellText(hole, voice.oneBased)));
  return result;
}
