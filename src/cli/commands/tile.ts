/** `tromino tile` */
import { leavesHoleOpen } from "../../api/board-options.js";
import { formatFor } from "../../api/formats.js";
import { FORMAT_NAMES } from "../../api/output-options.js";
import type { Format, OutputOptions } from "../../api/output-options.js";
import { terminalAnimation } from "../../api/pictures.js";
import { LONGEST_SEARCH, boardToTile } from "../../api/tile.js";
import { cellText } from "../../engine/board/cell.js";
import { givenChoice } from "../../engine/board/given.js";
import { refuse } from "../../engine/board/problem.js";
import { freshSeed } from "../../engine/board/random.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { PALETTE_NAMES } from "../../engine/draw/palettes/index.js";
import { parseWindow } from "../../engine/formats/spelling.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { drawNotice } from "../../words/engine/numbering-words.js";
import { RECURSION_WORDS } from "../../words/engine/recursion-words.js";
import type { Voice } from "../../words/language.js";
import { EXIT, UsageError } from "../exit.js";
import { deliver, outputFile } from "../files/deliver.js";
import { isNumbered, saveTileFigures } from "../files/tile-figures.js";
import { boardOptionsOf, secondsFlag, wholeFlag } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { chosenFormat } from "../flags/format-flags.js";
import { isCut, remarkOn } from "../terminal/remarks.js";
import { outputScreen, say, scrollingScreen } from "../terminal/terminal.js";
import { reportNoTiling, solveWithProgress } from "./solving.js";

interface TileFlags extends BoardFlags {
  readonly nth?: string;
  readonly random?: boolean;
  readonly seed?: string;
  readonly window?: string;
  readonly output?: string;
  readonly format?: string;
  readonly json?: boolean;
  readonly width?: string;
  readonly holeMark?: string;
  readonly palette?: string;
  readonly holeColour?: string;
  readonly numbers: boolean;
  readonly cellSize?: string;
  readonly step?: string;
  readonly levels?: string;
  readonly timeLimit?: string;
  readonly animate?: boolean;
}

async function withBoard(flags: TileFlags, voice: Voice): Promise<BoardFlags> {
  if (flags.board !== undefined || flags.k !== undefined) return flags;
  if (!process.stdout.isTTY || !process.stdin.isTTY || !process.stderr.isTTY) return { ...flags, k: "3" };
  const { askForBoard } = await import("../terminal/ask.js");
  return askForBoard(flags, voice);
}

function formatOf(flags: TileFlags, voice: Voice): Format {
  const asksForPicture =
    !flags.numbers || (flags.step ?? flags.levels ?? flags.palette ?? flags.holeColour) !== undefined;
  const isPicture = (process.stdout.isTTY || asksForPicture) && (flags.width ?? flags.holeMark) === undefined;
  return chosenFormat(flags, FORMAT_NAMES, voice, isPicture ? "terminal" : "grid");
}

function outputOptionsOf(flags: TileFlags, format: Format, voice: Voice): OutputOptions {
  const screen = outputFile(flags) === undefined ? scrollingScreen() : {};
  return {
    format,
    window: flags.window === undefined ? undefined : parseWindow(flags.window, voice.oneBased),
    oneBased: voice.oneBased,
    width: wholeFlag("width", flags.width),
    holeMark: flags.holeMark,
    palette: flags.palette === undefined ? undefined : givenChoice("palette", flags.palette, PALETTE_NAMES),
    holeColour: flags.holeColour,
    numbers: flags.numbers ? undefined : false,
    cellSize: wholeFlag("cellSize", flags.cellSize),
    step: wholeFlag("step", flags.step),
    levels: wholeFlag("levels", flags.levels),
    seed: wholeFlag("seed", flags.seed),
    screen: format === "terminal" ? screen : undefined,
  };
}

/** An animation cannot scroll, and a part cut out of a board need not; both leave room for a few lines. */
function fitted(tiling: Tiling, options: OutputOptions, animate: boolean): OutputOptions {
  if (!animate && !isCut(tiling, options)) return options;
  return { ...options, screen: { ...options.screen, lines: Math.max(1, outputScreen().lines - 5) } };
}

/** Only the recursion's own tiling has steps and levels, whatever the board. */
function refuseRecursionOfChosen(flags: TileFlags): void {
  const option = (["nth", "random"] as const).find((name) => flags[name] !== undefined);
  const other = (["step", "levels"] as const).find((name) => flags[name] !== undefined);
  if (option !== undefined && other !== undefined) refuse({ code: "conflict", option, other });
}

export async function run(flags: TileFlags, voice: Voice): Promise<number> {
  const words = COMMAND_WORDS[voice.language];
  const format = formatOf(flags, voice);
  const file = outputFile(flags);
  if (flags.animate === true && (format !== "terminal" || file !== undefined || !process.stdout.isTTY)) {
    throw new UsageError(RECURSION_WORDS[voice.language].animation.needsTerminal);
  }
  refuseRecursionOfChosen(flags);
  const asked = outputOptionsOf(flags, format, voice);
  const { write } = formatFor(asked);

  const request = boardOptionsOf(await withBoard(flags, voice), voice);
  const seed = asked.seed ?? freshSeed();
  const board = boardToTile({ ...request, seed });
  const solution = await solveWithProgress(
    board,
    {
      ...request,
      nth: wholeFlag("nth", flags.nth),
      random: flags.random,
      seed: asked.seed,
      timeLimit: secondsFlag(flags.timeLimit, LONGEST_SEARCH),
    },
    voice,
  );
  if (solution.verdict !== "tiled") return reportNoTiling(board, solution, format, file, voice);
  const { tiling, nth, count } = solution;
  const holeIsRandom = leavesHoleOpen(request) && board.holeCount === 1;
  // One seed repeats both the hole and the colours.
  const options = fitted(tiling, holeIsRandom ? { ...asked, seed } : asked, flags.animate === true);
  const announced = <Work>(work: Work): Work => {
    if (holeIsRandom) say(words.randomHole(cellText(tiling.holes[0], voice.oneBased), String(seed)));
    if (flags.random === true && nth !== undefined && count !== undefined) {
      const otherSeed = holeIsRandom || options.palette === "random" ? options.seed : undefined;
      say(drawNotice({ nth, count, drawSeed: asked.seed, otherSeed }, voice));
    }
    return work;
  };

  const remark = (): void => {
    const sentence = remarkOn(tiling, options, voice);
    if (sentence !== undefined) say(sentence);
  };

  if (flags.animate === true) {
    const animation = announced(terminalAnimation(tiling, options));
    remark();
    return (await import("../terminal/animate.js")).play(animation, voice);
  }
  if (file !== undefined && isNumbered(file)) await saveTileFigures(file, tiling, announced(options), voice);
  else await deliver(file, voice, (onProgress) => announced(write(tiling, { ...options, onProgress })));
  remark();
  return EXIT.yes;
}
