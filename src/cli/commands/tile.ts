import { cellText } from "../../board/cell.js";
import { givenChoice, givenWindow } from "../../board/given.js";
import { refuse } from "../../board/problem.js";
import { freshSeed } from "../../board/random.js";
import type { Tiling } from "../../board/tiling.js";
import { areaOf } from "../../board/window.js";
import { parseWindow } from "../../formats/spelling.js";
import { FORMATS, formatFor } from "../../jobs/formats.js";
import { FORMAT_NAMES } from "../../jobs/output-options.js";
import type { Format, OutputOptions } from "../../jobs/output-options.js";
import { terminalWindow } from "../../jobs/pictures.js";
import { tile } from "../../solve/tile.js";
import { COMMAND_WORDS } from "../../words/command.js";
import { briefSize } from "../../words/figures.js";
import type { Voice } from "../../words/language.js";
import { boardOptionsOf, wholeFlag } from "../board-flags.js";
import type { BoardFlags } from "../board-flags.js";
import { deliver, formatOfFile, outputFile } from "../deliver.js";
import { EXIT, UsageError } from "../exit.js";
import { say, scrollingScreen } from "../session.js";

interface TileFlags extends BoardFlags {
  readonly seed?: string;
  readonly window?: string;
  readonly output?: string;
  readonly format?: string;
  readonly json?: boolean;
  readonly width?: string;
  readonly holeMark?: string;
}

async function withBoard(flags: TileFlags, voice: Voice): Promise<BoardFlags> {
  if (flags.board !== undefined || flags.k !== undefined) return flags;
  if (!process.stdout.isTTY || !process.stdin.isTTY || !process.stderr.isTTY) return { ...flags, k: "3" };
  const { askForBoard } = await import("../ask.js");
  return askForBoard(flags, voice);
}

function formatOf(flags: TileFlags, voice: Voice): Format {
  if (flags.json === true && flags.format !== undefined) refuse({ code: "conflict", option: "json", other: "format" });
  if (flags.json === true) return "json";
  if (flags.format !== undefined) return givenChoice("format", flags.format, FORMAT_NAMES);
  const file = outputFile(flags);
  if (file !== undefined) return formatOfFile(file, FORMAT_NAMES, (name) => FORMATS[name].extensions, voice);
  return process.stdout.isTTY && flags.width === undefined && flags.holeMark === undefined ? "terminal" : "grid";
}

function outputOptionsOf(flags: TileFlags, format: Format, voice: Voice): OutputOptions {
  const screen = scrollingScreen();
  return {
    format,
    window: flags.window === undefined ? undefined : parseWindow(flags.window, voice.oneBased),
    oneBased: voice.oneBased,
    width: wholeFlag("width", flags.width),
    holeMark: flags.holeMark,
    screen: outputFile(flags) === undefined ? screen : { ...screen, colour: "none" },
  };
}

function sayIfCut(tiling: Tiling, options: OutputOptions, voice: Voice): void {
  const [asked, shown] = [givenWindow(options.window, tiling), terminalWindow(tiling, options)];
  if (areaOf(shown) < areaOf(asked)) say(COMMAND_WORDS[voice.language].partShown(briefSize(shown), briefSize(asked)));
}

export async function run(flags: TileFlags, voice: Voice): Promise<number> {
  const words = COMMAND_WORDS[voice.language];
  const [format, file] = [formatOf(flags, voice), outputFile(flags)];
  if (FORMATS[format].binary && file === undefined && process.stdout.isTTY)
    throw new UsageError(words.binaryOnTerminal(format));
  const options = outputOptionsOf(flags, format, voice);
  const { write } = formatFor(options);

  const board = boardOptionsOf(await withBoard(flags, voice), voice);
  const seed = wholeFlag("seed", flags.seed) ?? freshSeed();
  const tiling = tile({ ...board, seed });
  await deliver(file, voice, (onProgress) => {
    const output = write(tiling, { ...options, onProgress });
    if (board.holes === undefined) say(words.randomHole(cellText(tiling.holes[0], voice.oneBased), String(seed)));
    return output;
  });
  if (format === "terminal") sayIfCut(tiling, options, voice);
  return EXIT.yes;
}
