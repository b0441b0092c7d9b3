/** Reads files and folders within limits. */
import { readFileSync, readdirSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import path from "node:path";
import type { Limit } from "../../engine/board/limits.js";
import { TrominoError, refusePast } from "../../engine/board/problem.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError } from "../exit.js";
import { claimInput, systemCause } from "./system.js";

/** The bytes of a file, or of standard input for `-`. Past the limit it stops reading. An output is refused. */
export async function readBytes(file: string, limit: Limit): Promise<Uint8Array> {
  claimInput(file);
  const stats = file === "-" ? undefined : statSync(file);
  if (stats?.isFile() === true) {
    refusePast(limit, stats.size);
    return readFileSync(file);
  }
  const source: AsyncIterable<Uint8Array> = file === "-" ? process.stdin : (await open(file)).createReadStream();
  const chunks = [];
  let size = 0;
  for await (const chunk of source) {
    refusePast(limit, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The same for the one file that a command is about, so that it ends the command if it cannot be read. */
export async function readNamed(file: string, limit: Limit, voice: Voice): Promise<Uint8Array> {
  try {
    return await readBytes(file, limit);
  } catch (error) {
    if (error instanceof TrominoError) throw error;
    throw new UsageError(COMMAND_WORDS[voice.language].cannotRead(quoted(file), systemCause(error, voice)));
  }
}

/** The files in and under a folder, in the order that a person would sort them. Hidden ones are left out. */
function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !/^(?:\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/u.test(name),
  );
  // A pipe among them would be waited on for ever.
  return entries
    .filter((entry) => !entry.isFIFO())
    .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) =>
      entry.isDirectory() ? filesOrSelf(path.join(folder, entry.name)) : [path.join(folder, entry.name)],
    );
}

/** A folder's files; anything else, and a folder that cannot be listed, stands for itself and fails when it is read. */
export function filesOrSelf(name: string): string[] {
  try {
    return name !== "-" && statSync(name).isDirectory() ? filesIn(name) : [name];
  } catch {
    return [name];
  }
}
