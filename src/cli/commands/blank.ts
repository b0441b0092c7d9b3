/** `tromino blank` */
import { blankImage, blankOnScreen } from "../../api/blank.js";
import { boardOf } from "../../api/board-options.js";
import { refuseUnlessFigure } from "../../api/figure-options.js";
import { screenOf } from "../../api/pictures.js";
import { givenWindow } from "../../engine/board/given.js";
import { areaOf } from "../../engine/board/window.js";
import { FIGURE_FORMATS } from "../../engine/draw/figure-file.js";
import { paintTerminal } from "../../engine/draw/terminal/terminal.js";
import { parseWindow } from "../../engine/formats/spelling.js";
import { terminalRemark } from "../../words/engine/remark-words.js";
import type { Voice } from "../../words/language.js";
import { EXIT } from "../exit.js";
import { deliver, outputFile } from "../files/deliver.js";
import { boardOptionsOf, wholeFlag } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { chosenFormat } from "../flags/format-flags.js";
import type { FigureFlags } from "../flags/format-flags.js";
import { say, scrollingScreen } from "../terminal/terminal.js";

interface BlankFlags extends BoardFlags, FigureFlags {
  readonly window?: string;
  readonly holeColour?: string;
  readonly numbers: boolean;
  readonly cellSize?: string;
}

export async function run(flags: BlankFlags, voice: Voice): Promise<number> {
  const format = chosenFormat(flags, ["terminal", ...FIGURE_FORMATS], voice);
  const file = outputFile(flags);
  refuseUnlessFigure(format, { cellSize: flags.cellSize });
  const board = boardOf(boardOptionsOf(flags, voice));
  const options = {
    window: flags.window === undefined ? undefined : parseWindow(flags.window, voice.oneBased),
    oneBased: voice.oneBased,
    palette: flags.palette,
    holeColour: flags.holeColour,
    numbers: flags.numbers,
    cellSize: wholeFlag("cellSize", flags.cellSize),
    screen: file === undefined ? scrollingScreen() : {},
  };
  if (format !== "terminal") {
    await deliver(file, voice, (onProgress) => blankImage(board, format, { ...options, onProgress }));
    return EXIT.yes;
  }
  const scene = blankOnScreen(board, options);
  const screen = screenOf(options);
  await deliver(file, voice, () => [`${paintTerminal(scene, screen).join("\n")}\n`]);
  const isCut = areaOf(scene.window) < areaOf(givenWindow(options.window, board));
  // There are no tile numbers to miss, and without colour either palette is what was wanted.
  const remark = isCut ? terminalRemark(scene, screen, { isCut, hasPalette: false }, voice) : undefined;
  if (remark !== undefined) say(remark);
  return EXIT.yes;
}
