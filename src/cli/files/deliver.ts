/** Where a command's result goes, and in which format. */
import path from "node:path";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { inert, quoted } from "../../words/values.js";
import { UsageError } from "../exit.js";
import { withProgress } from "../terminal/progress.js";
import { say } from "../terminal/terminal.js";
import { print, save } from "./write.js";
import type { Output } from "./write.js";

/** The file that `-o` names; `-` is standard output. */
export function outputFile(flags: { readonly output?: string }): string | undefined {
  return flags.output === "-" ? undefined : flags.output;
}

/** The format that a file's ending chooses; a name with no ending gets the first. */
export function formatOfFile<Format extends string>(
  file: string,
  names: readonly Format[],
  extensionsOf: (name: Format) => readonly string[],
  voice: Voice,
): Format {
  const extension = path.extname(file).toLowerCase();
  const format = extension === "" ? names[0] : names.find((name) => extensionsOf(name).includes(extension));
  if (format !== undefined) return format;
  throw new UsageError(
    COMMAND_WORDS[voice.language].unknownExtension(
      quoted(file),
      [...new Set(names.flatMap((name) => extensionsOf(name).slice(0, 1)))].join(" "),
    ),
  );
}

export async function deliver(
  file: string | undefined,
  voice: Voice,
  produce: (onProgress?: (done: number) => void) => Output,
): Promise<void> {
  const words = COMMAND_WORDS[voice.language];
  await withProgress(words.writing, voice, (onProgress) =>
    file === undefined
      ? print(produce(process.stdout.isTTY ? undefined : onProgress), voice)
      : save(file, produce(onProgress), voice),
  );
  if (file !== undefined && process.stderr.isTTY) say(words.wrote(inert(file)));
}
