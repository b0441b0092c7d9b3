/** The flags that choose the format of a board, a figure or a table. */
import path from "node:path";
import { fileKindOf } from "../../api/formats.js";
import type { FileFormat } from "../../api/formats.js";
import { givenChoice } from "../../engine/board/given.js";
import { refuse } from "../../engine/board/problem.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError } from "../exit.js";
import { formatOfFile, outputFile } from "../files/deliver.js";
import { say } from "../terminal/terminal.js";

interface FormatFlags {
  readonly output?: string;
  readonly format?: string;
  readonly json?: boolean;
}

export interface FigureFlags extends FormatFlags {
  readonly palette?: string;
}

/** The format that is named, or else that of the file's ending, or else `usual`. The first of `names` is plain text. */
export function chosenFormat<Format extends FileFormat>(
  flags: FormatFlags,
  names: readonly Format[],
  voice: Voice,
  usual = names[0],
): Format {
  const words = COMMAND_WORDS[voice.language];
  const file = outputFile(flags);
  const named = flags.json === true ? "json" : flags.format;
  if (named !== (flags.format ?? named)) refuse({ code: "conflict", option: "json", other: "format" });
  if (named === undefined)
    return file === undefined ? usual : formatOfFile(file, names, (name) => fileKindOf(name).extensions, voice);
  const format = givenChoice("format", named, names);
  if (file === undefined) {
    if (fileKindOf(format).binary && process.stdout.isTTY) throw new UsageError(words.binaryOnTerminal(format));
    return format;
  }
  // Any format may go in a plain text file, but another format's ending will mislead whoever opens it.
  const fitting = names.filter((name) => fileKindOf(name).extensions.includes(path.extname(file).toLowerCase()));
  if (fitting.length > 0 && !fitting.includes(format) && !fitting.includes(names[0]))
    say(words.otherEnding(quoted(file), format, fitting[0]));
  return format;
}
