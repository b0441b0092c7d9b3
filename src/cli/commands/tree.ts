/** `tromino tree` */
import { treeFile, treeText } from "../../api/tree.js";
import { givenChoice } from "../../engine/board/given.js";
import { FIGURE_FORMATS } from "../../engine/draw/figure-file.js";
import { PALETTE_NAMES } from "../../engine/draw/palettes/index.js";
import type { Voice } from "../../words/language.js";
import { EXIT } from "../exit.js";
import { deliver, outputFile } from "../files/deliver.js";
import { wholeFlag } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { chosenFormat } from "../flags/format-flags.js";
import type { FigureFlags } from "../flags/format-flags.js";
import { aboutRecursion } from "../flags/lesson-board.js";

interface TreeFlags extends BoardFlags, FigureFlags {
  readonly levels?: string;
  readonly seed?: string;
  readonly holeColour?: string;
}

export async function run(flags: TreeFlags, voice: Voice): Promise<number> {
  const format = chosenFormat(flags, ["text", ...FIGURE_FORMATS], voice);
  const options = {
    levels: wholeFlag("levels", flags.levels),
    oneBased: voice.oneBased,
    language: voice.language,
    palette: flags.palette === undefined ? undefined : givenChoice("palette", flags.palette, PALETTE_NAMES),
    seed: wholeFlag("seed", flags.seed),
    holeColour: flags.holeColour,
  };
  const drawn = aboutRecursion(flags, voice, (tiling) =>
    format === "text" ? treeText(tiling, options) : treeFile(tiling, format, options),
  );
  await deliver(outputFile(flags), voice, () => drawn);
  return EXIT.yes;
}
