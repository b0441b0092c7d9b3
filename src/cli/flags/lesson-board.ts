/** The board of `steps`, `tree` and `cost`. */
import { boardOf, leavesHoleOpen } from "../../api/board-options.js";
import { recursionOf } from "../../api/recursion.js";
import { tile } from "../../api/tile.js";
import { kOf } from "../../engine/board/board.js";
import { cellText } from "../../engine/board/cell.js";
import { refuse } from "../../engine/board/problem.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { RECURSION_WORDS } from "../../words/engine/recursion-words.js";
import type { Voice } from "../../words/language.js";
import { say } from "../terminal/terminal.js";
import { boardOptionsOf } from "./board-flags.js";
import type { BoardFlags } from "./board-flags.js";

/** With no hole named it is the top-left cell, so that two runs agree. */
export function recursionTiling(flags: BoardFlags, voice: Voice): Tiling {
  const board = boardOptionsOf(flags, voice);
  const options = leavesHoleOpen(board) ? { ...board, holes: [[0, 0] as const] } : board;
  const named = boardOf(options);
  if (kOf(named) === undefined || named.holeCount !== 1) refuse({ code: "no-recursion" });
  return tile(options);
}

/** Prepares a result that depends on the hole. A hole of our choice is named only once the request has proved good. */
export function aboutRecursion<Result>(flags: BoardFlags, voice: Voice, prepare: (tiling: Tiling) => Result): Result {
  const tiling = recursionTiling(flags, voice);
  const { hole } = recursionOf(tiling);
  const result = prepare(tiling);
  if (leavesHoleOpen(boardOptionsOf(flags, voice)))
    say(RECURSION_WORDS[voice.language].defaultHole(cellText(hole, voice.oneBased)));
  return result;
}
