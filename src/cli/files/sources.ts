/** Reads the program that a file or a folder names. */
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isJunk, isToolFolder } from "../../assess/mark/class/names.js";
import { gatherProgram, hasSourceName } from "../../assess/sources/gather.js";
import type { Gathered } from "../../assess/sources/gather.js";
import { projectOf } from "../../assess/sources/paths.js";
import type { Forgiven } from "../../assess/tester/building.js";
import { LIMITS } from "../../engine/board/limits.js";
import { refuse, refusePast } from "../../engine/board/problem.js";
import { decodeText } from "../../engine/formats/decode.js";
import type { SourceFile } from "../../lang/listing.js";
import type { Voice } from "../../words/language.js";
import { orElse } from "../exit.js";
import { readNamed } from "./read.js";
import { claimInput } from "./system.js";

export interface ReadProgram extends Gathered {
  /** The file that was named, without what was pasted around it, if there was any such thing. */
  readonly cleaned: string | undefined;
  readonly forgiven: readonly Forgiven[];
}

/** A Java package under `src/main/java` lies about this deep. */
const DEEPEST = 8;

export const isFolder = (name: string): boolean => name !== "-" && orElse(() => statSync(name).isDirectory(), false);

/** A file may lie among thousands that have nothing to do with it, so each is read only when its text is asked for. */
function lazily(file: string, name: string, isNeeded: boolean): SourceFile {
  let text: string | undefined;
  const read = (): string => {
    const stats = statSync(file);
    if (isNeeded && stats.isFile()) refusePast("sourceBytes", stats.size);
    return stats.isFile() && stats.size <= LIMITS.sourceBytes ? decodeText(readFileSync(file)) : "";
  };
  return {
    name,
    get text(): string {
      return (text ??= orElse(read, ""));
    },
  };
}

/** The paths under a folder, the nearest first, as far as the limit. */
function pathsUnder(root: string): string[] {
  const files: string[] = [];
  const folders = [""];
  let seen = 0;
  for (const folder of folders) {
    if (seen > LIMITS.studentEntries) break;
    const entries = orElse(() => readdirSync(path.join(root, folder), { withFileTypes: true }), []);
    seen += entries.length;
    for (const entry of entries.filter(({ name }) => !isJunk(name) && !isToolFolder(name))) {
      const name = folder + entry.name;
      if (!entry.isDirectory()) files.push(name);
      else if (name.split("/").length <= DEEPEST) folders.push(`${name}/`);
    }
  }
  return files;
}

/** The folder that holds a file's whole program: its own, unless that is a package or a project's `src`. */
function rootOf(file: string, text: string): string {
  const folder = path.dirname(file);
  const own = path.basename(folder);
  const home = /^\s{0,80}package\s+([\p{L}\w$.]+)\s*;/mu.exec(text)?.[1].split(".") ?? [];
  const isInner = projectOf(own) === "" || /["']\.\.\//u.test(text) || existsSync(path.join(folder, "__init__.py"));
  return path.join(folder, "../".repeat(home.at(-1) === own ? home.length : Number(isInner)));
}

function encodingOf(bytes: Uint8Array): Forgiven[] {
  return isUtf8(bytes) ? [] : [{ code: "encoding", text: bytes.includes(0) ? "UTF-16" : "GBK" }];
}

/** Its `paths` are as they would be typed here. `-` is standard input. */
export async function readProgram(given: string, voice: Voice): Promise<ReadProgram> {
  const bytes = isFolder(given) ? undefined : await readNamed(given, "sourceBytes", voice);
  const text = bytes && decodeText(bytes);
  const isAlone = given === "-" || (text !== undefined && !orElse(() => statSync(given).isFile(), false));
  const root = text === undefined ? given : rootOf(path.resolve(given), text);
  const own = text === undefined ? [] : [{ name: path.relative(root, given).replaceAll(path.sep, "/"), text }];
  const named = own.at(0)?.name;
  const others = (isAlone ? [] : pathsUnder(root))
    .filter((name) => name !== named && (hasSourceName(name) || (named === undefined && /\.txt$/iu.test(name))))
    .map((name) => lazily(path.join(root, name), name, named === undefined && hasSourceName(name)));
  const program = gatherProgram([...own, ...others], named);
  const typed = (name: string): string => (name === named ? given : path.relative("", path.join(root, name)));
  if ("rivals" in program) return refuse({ code: "no-one-program", files: program.rivals.map(typed) });
  const paths = program.paths.map(typed);
  for (const file of paths) claimInput(file);
  const clean = program.files[program.paths.indexOf(named ?? program.paths[0])].text;
  const asGiven = text ?? others.find(({ name }) => name === program.paths[0])?.text;
  return {
    ...program,
    paths,
    recursionIn: program.recursionIn && typed(program.recursionIn),
    cleaned: clean === asGiven ? undefined : clean,
    forgiven: encodingOf(bytes ?? (await readNamed(paths[0], "sourceBytes", voice))),
  };
}
