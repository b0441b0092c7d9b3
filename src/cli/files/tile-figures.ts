/** `-o "tile-{n}.svg"`: a file for each tile. */
import type { OutputOptions } from "../../api/output-options.js";
import { STILL_FORMATS, figuresInTurn } from "../../api/pictures.js";
import { refuse } from "../../engine/board/problem.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { inert } from "../../words/values.js";
import { UsageError } from "../exit.js";
import { withProgress } from "../terminal/progress.js";
import { say } from "../terminal/terminal.js";
import { claimOutput } from "./system.js";
import { save } from "./write.js";

const NUMBER = "{n}";

export const isNumbered = (file: string): boolean => file.includes(NUMBER);

/** Every name is claimed before the first file is written. */
export async function saveTileFigures(
  pattern: string,
  tiling: Tiling,
  options: OutputOptions,
  voice: Voice,
): Promise<void> {
  const words = COMMAND_WORDS[voice.language];
  const format = STILL_FORMATS.find((name) => name === options.format);
  if (format === undefined) throw new UsageError(words.notStill);
  const option = (["step", "levels"] as const).find((name) => options[name] !== undefined);
  if (option !== undefined) refuse({ code: "conflict", option, other: "output" });
  const figures = figuresInTurn(tiling, format, options);
  if (figures.length === 0) throw new UsageError(words.noTileInView);
  const files = figures.map(({ number }) => pattern.replaceAll(NUMBER, String(number)));
  for (const file of files) claimOutput(file, voice);
  await withProgress(words.writing, voice, async (onProgress) => {
    for (const [at, { draw }] of figures.entries()) {
      await save(files[at], draw(), voice);
      onProgress((at + 1) / files.length);
    }
  });
  if (process.stderr.isTTY) say(words.wrote(inert([...new Set([files.at(0), files.at(-1)])].join(" … "))));
}
