/** Tells a program that hangs after its work from one that never finishes it. */
import type { Place } from "../../engine/board/grid.js";
import { decodeText } from "../../engine/formats/decode.js";
import { printedBoardIn } from "./program-under-test.js";
import type { RunResult } from "./program.js";

/** A program that never ends does so on its first, small boards. */
const BOARD_BYTES = 2 ** 14;

/** Whether a run printed a tiling, around `hole` if one was asked for, and then went on until it was stopped. */
export function neverEnds({ failure, output }: RunResult, hole?: Place): boolean {
  if (failure !== "time-limit" && failure !== "output-limit") return false;
  const start = decodeText(output.slice(0, BOARD_BYTES));
  const shown = printedBoardIn(failure === "time-limit" ? start : start.slice(0, start.lastIndexOf("\n") + 1))?.hole;
  return shown !== undefined && shown.join() === (hole ?? shown).join();
}
