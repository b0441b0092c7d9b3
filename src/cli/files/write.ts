/** Sends results to standard output or to a file, a chunk at a time. */
import { closeSync, existsSync, fchmodSync, openSync, renameSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Chunks } from "../../engine/formats/writer.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { withCleanup } from "../cleanup.js";
import { UsageError, systemCode } from "../exit.js";
import { asDrawn } from "../terminal/terminal.js";
import { cannotWrite, destinationFor, systemCause } from "./system.js";

export type Output = Chunks | AsyncIterable<Uint8Array | string>;

/** The reader has seen enough, as `head` does. */
const isUnwanted = (error: unknown): boolean => systemCode(error) === "EPIPE" || systemCode(error) === "EOF";

/** Waits until each chunk has left, so a slow reader holds up the work and nothing piles up. */
async function send(stream: NodeJS.WriteStream, output: Output): Promise<void> {
  for await (const chunk of output) {
    await new Promise<void>((resolve, reject) => {
      stream.write(chunk, (error) => (error === null || error === undefined ? resolve() : reject(error)));
    });
  }
}

export async function print(output: Output, voice: Voice): Promise<void> {
  try {
    await send(process.stdout, output);
  } catch (error) {
    if (isUnwanted(error)) return;
    const words = COMMAND_WORDS[voice.language];
    throw new UsageError(words.cannotWrite(words.standardOutput, systemCause(error, voice)));
  }
}

async function pour(descriptor: number, output: Output): Promise<void> {
  if (descriptor === 1 || descriptor === 2) return send(descriptor === 1 ? process.stdout : process.stderr, output);
  for await (const chunk of output) {
    writeFileSync(descriptor, asDrawn(chunk));
    // Lets a signal's handler run.
    await new Promise(setImmediate);
  }
}

async function fill(file: string, flags: string, mode: number | undefined, output: Output): Promise<void> {
  const descriptor = openSync(file, flags);
  try {
    if (mode !== undefined) fchmodSync(descriptor, mode & 0o777);
    await pour(descriptor, output);
  } finally {
    closeSync(descriptor);
  }
}

async function replace(file: string, output: Output): Promise<void> {
  const temporary = path.join(path.dirname(file), `.tromino-${process.pid}-${Date.now().toString(36)}.tmp`);
  return withCleanup(
    async () => {
      await fill(temporary, "wx", statSync(file, { throwIfNoEntry: false })?.mode, output);
      renameSync(temporary, file);
    },
    () => {
      // Not rmSync, which in Node 23 to 24.13 aborts on Windows if the path is not ASCII (nodejs/node#56049).
      if (existsSync(temporary)) unlinkSync(temporary);
    },
  );
}

/** Writes a file whole or not at all: an older one stays until the new one is complete. A stream is added to. */
export async function save(file: string, output: Output, voice: Voice): Promise<void> {
  const destination = destinationFor(file, voice);
  try {
    if (destination.kind === "stream") await pour(destination.descriptor, output);
    else if (destination.kind === "device") await fill(destination.path, "a", undefined, output);
    else await replace(destination.path, output);
  } catch (error) {
    if (!isUnwanted(error)) throw cannotWrite(file, error, voice);
  }
}
