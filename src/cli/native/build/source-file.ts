import { isUtf8 } from "node:buffer";
import { closeSync, existsSync, openSync, readFileSync, readSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import type { Forgiven } from "../../../assess/tester/building.js";
import { MOST_BESIDE, needsOf } from "../../../assess/tester/source-names.js";
import { LIMITS } from "../../../engine/board/limits.js";
import { decodeText } from "../../../engine/formats/decode.js";
/** Tells a source from a program, and reads it with the files that it needs. */
import { isSourceName } from "../../../lang/file-names.js";
import type { Voice } from "../../../words/language.js";
import { orElse } from "../../exit.js";
import { readNamed } from "../../files/read.js";
import { onPath } from "../processes.js";
import type { Source } from "./build.js";

/** A memory stick marks every file as executable, so a script must also name its interpreter. */
function isScript(file: string): boolean {
  const stats = statSync(file);
  if (!stats.isFile() || (stats.mode & 0o111) === 0) return false;
  const descriptor = openSync(file, "r");
  const start = Buffer.alloc(2);
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString() === "#!";
}

export function needsBuilding(name: string): boolean {
  if (!isSourceName(name)) return false;
  return existsSync(name) ? !orElse(() => isScript(name), false) : onPath(name).length === 0;
}

/** A script in this folder would be looked for only on the path. */
export function startable(program: string): string {
  return isSourceName(program) && existsSync(program) ? path.resolve(program) : program;
}

/** The files in its language and folder that the source names, and those that they name. */
function besideOf(file: string, text: string): Source["beside"] {
  const folder = path.dirname(file);
  const others = new Set(orElse(() => readdirSync(folder), []));
  others.delete(path.basename(file));
  const beside = [];
  const texts = [text];
  for (const each of texts) {
    const needs = needsOf({ name: file, text: each });
    for (const name of others) {
      if (beside.length === MOST_BESIDE || !needs(name)) continue;
      others.delete(name);
      const other = path.join(folder, name);
      const stats = orElse(() => statSync(other), undefined);
      const fits = stats?.isFile() === true && stats.size <= LIMITS.sourceBytes;
      const bytes = fits ? orElse(() => readFileSync(other), undefined) : undefined;
      if (bytes === undefined) continue;
      beside.push({ name, bytes });
      texts.push(decodeText(bytes));
    }
  }
  return beside;
}

export async function readSource(file: string, voice: Voice): Promise<Source & { readonly forgiven: Forgiven[] }> {
  const bytes = await readNamed(file, "sourceBytes", voice);
  const text = decodeText(bytes);
  const forgiven: Forgiven[] = isUtf8(bytes) ? [] : [{ code: "encoding", text: bytes.includes(0) ? "UTF-16" : "GBK" }];
  return { name: path.basename(file), text, beside: besideOf(file, text), forgiven };
}
