/**
 * Keeps a command from writing over what it reads. Every read and every write is entered here, so the second
 * of a clashing pair is refused, whichever comes first. Files are compared by what they are, not by their names.
 */
import { accessSync, constants, fstatSync, lstatSync, openSync, readlinkSync, realpathSync, statSync } from "node:fs";
import type { BigIntStats } from "node:fs";
import path from "node:path";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { inert, quoted } from "../../words/values.js";
import { UsageError, systemCode } from "../exit.js";

/** Where a name leads: to a stream that the command was given, to a device or pipe, or to a file, old or new. */
export type Destination =
  | { readonly kind: "stream"; readonly descriptor: number }
  | { readonly kind: "device" | "file"; readonly path: string };

/** The inputs' identities, and for each output's the refusal that reading it would get. */
const inputs = new Set<string>();
const outputs = new Map<string, () => UsageError>();
const claimed = new Map<string, Destination>();

/** The cause and the mend of an error from the operating system. Any other error is thrown on. */
export function systemCause(error: unknown, voice: Voice): string {
  const code = systemCode(error);
  if (code === undefined) throw error;
  const causes: Readonly<Record<string, string | undefined>> = COMMAND_WORDS[voice.language].systemCauses;
  return causes[code] ?? inert(code);
}

export function cannotWrite(file: string, error: unknown, voice: Voice): UsageError {
  return new UsageError(COMMAND_WORDS[voice.language].cannotWrite(quoted(file), systemCause(error, voice)));
}

function statsOf(file: string | number): BigIntStats | undefined {
  return typeof file === "number"
    ? fstatSync(file, { bigint: true })
    : statSync(file, { bigint: true, throwIfNoEntry: false });
}

/** Only a plain file can be lost, so nothing else has one. Some network disks number all their files 0. */
function identityOf(file: string | number): string | undefined {
  const stats = statsOf(file);
  if (stats?.isFile() !== true) return undefined;
  return stats.ino === 0n && typeof file === "string" ? realpathSync(file) : `${stats.dev}:${stats.ino}`;
}

/** Follows links one at a time: the last may dangle, and past `/dev/fd/1` lies a log that is not ours to replace. */
function destinationOf(file: string): Destination {
  // This also fails on a loop of links.
  const stats = statsOf(file);
  for (let name = file; ;) {
    const folder = realpathSync.native(path.dirname(name));
    const base = path.basename(name);
    const owner = folder === "/dev/fd" ? String(process.pid) : /^\/proc\/(\d+)(?:\/task\/\d+)?\/fd$/u.exec(folder)?.[1];
    if (owner === String(process.pid) && /^\d{1,9}$/u.test(base)) return { kind: "stream", descriptor: Number(base) };
    if (owner !== undefined) return { kind: "device", path: name };
    if (lstatSync(name, { throwIfNoEntry: false })?.isSymbolicLink() !== true) {
      // A name such as `new/` asks for a folder, and fails here if there is none.
      if (!name.endsWith(base) || base === "") statSync(name);
      return stats?.isFile() === false
        ? { kind: "device", path: name }
        : { kind: "file", path: path.join(folder, base) };
    }
    const link = readlinkSync(name);
    name = path.isAbsolute(link) ? link : folder + path.sep + link;
  }
}

/** Throws what writing would throw later. */
function tryAccess(target: string, kind: "device" | "file"): void {
  const stats = statsOf(target);
  if (stats?.isDirectory() === true) openSync(target, "a");
  if (stats !== undefined) accessSync(target, constants.W_OK);
  if (kind === "file") accessSync(path.dirname(target), constants.W_OK);
}

/** Node holds both ends of some pipes for its own use. A number that the shell did not open may be one of them. */
function isNodesOwn(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  if (descriptor <= 2 || process.platform !== "linux" || !stats.isFIFO()) return false;
  const readingEnd = `/proc/self/fd/${descriptor - 1}`;
  return statsOf(readingEnd)?.ino === BigInt(stats.ino) && (lstatSync(readingEnd).mode & constants.S_IWUSR) === 0;
}

/** Enters a file that will be read; `-` is standard input. A command with many enters them all before it starts. */
export function claimInput(file: string): void {
  let identity;
  try {
    identity = identityOf(file === "-" ? 0 : file);
  } catch {
    // Reading it will say what is wrong.
  }
  if (identity === undefined) return;
  inputs.add(identity);
  const refusal = outputs.get(identity);
  if (refusal !== undefined) throw refusal();
}

/** Enters a file that will be written. Refuses an input, another output, and a place that cannot be written. */
export function claimOutput(file: string, voice: Voice): Destination {
  const words = COMMAND_WORDS[voice.language];
  try {
    const destination = destinationOf(file);
    if (destination.kind !== "stream") tryAccess(destination.path, destination.kind);
    else if (isNodesOwn(destination.descriptor))
      throw new UsageError(words.cannotWrite(quoted(file), words.systemCauses.EBADF));
    const identity =
      destination.kind === "stream"
        ? identityOf(destination.descriptor)
        : (identityOf(destination.path) ?? (destination.kind === "file" ? destination.path : undefined));
    if (identity !== undefined) {
      const refusal = (): UsageError => new UsageError(words.isInput(quoted(file)));
      if (inputs.has(identity)) throw refusal();
      if (outputs.has(identity)) throw new UsageError(words.writtenTwice(quoted(file)));
      outputs.set(identity, refusal);
    }
    claimed.set(file, destination);
    return destination;
  } catch (error) {
    throw cannotWrite(file, error, voice);
  }
}

/** Where an output goes. It is entered now, if it was not before. */
export function destinationFor(file: string, voice: Voice): Destination {
  return claimed.get(file) ?? claimOutput(file, voice);
}
