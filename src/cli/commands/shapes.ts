/** `tromino shapes` */
import { paletteAmong, screenOf } from "../../api/pictures.js";
import { FIGURE_FORMATS, figureFile } from "../../engine/draw/figure-file.js";
import { labelledShapes, shapesText } from "../../words/engine/shapes-figure.js";
import type { Voice } from "../../words/language.js";
import { EXIT } from "../exit.js";
import { deliver, outputFile } from "../files/deliver.js";
import { chosenFormat } from "../flags/format-flags.js";
import type { FigureFlags } from "../flags/format-flags.js";
import { outputScreen } from "../terminal/terminal.js";

export async function run(flags: FigureFlags, voice: Voice): Promise<number> {
  const format = chosenFormat(flags, ["terminal", ...FIGURE_FORMATS], voice);
  const file = outputFile(flags);
  const palette = paletteAmong(["shape", "three", "mono"], flags);
  await deliver(file, voice, () =>
    format === "terminal"
      ? [shapesText(palette, voice.language, file === undefined ? outputScreen() : screenOf({}))]
      : figureFile(labelledShapes(palette, voice.language), format),
  );
  return EXIT.yes;
}
