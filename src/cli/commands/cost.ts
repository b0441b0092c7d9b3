/** `tromino cost` */
import { COST_FILE_FORMATS, costFile } from "../../api/cost-files.js";
import { refuseUnlessFigure } from "../../api/figure-options.js";
import { cost, recursionOf } from "../../api/recursion.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { jsonLine, printedCell } from "../../engine/formats/json.js";
import { costText } from "../../words/engine/recursion-terminal.js";
import type { Voice } from "../../words/language.js";
import { EXIT } from "../exit.js";
import { deliver, outputFile } from "../files/deliver.js";
import type { Output } from "../files/write.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { chosenFormat } from "../flags/format-flags.js";
import type { FigureFlags } from "../flags/format-flags.js";
import { aboutRecursion, recursionTiling } from "../flags/lesson-board.js";

type CostFlags = BoardFlags & FigureFlags;

function outputOf(flags: CostFlags, voice: Voice): Output {
  const { palette } = flags;
  const format = chosenFormat(flags, ["text", "json", ...COST_FILE_FORMATS], voice);
  if (format !== "text" && format !== "json")
    return costFile(recursionOf(recursionTiling(flags, voice)).k, { format, palette, language: voice.language });
  refuseUnlessFigure(format, { palette });
  const report = (tiling: Tiling): string =>
    format === "json"
      ? jsonLine({ hole: printedCell(tiling.holes[0], voice.oneBased), ...cost(tiling) }, voice.oneBased)
      : costText(tiling, cost(tiling), voice);
  return [aboutRecursion(flags, voice, report)];
}

export async function run(flags: CostFlags, voice: Voice): Promise<number> {
  const output = outputOf(flags, voice);
  await deliver(outputFile(flags), voice, () => output);
  return EXIT.yes;
}
