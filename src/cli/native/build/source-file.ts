/** Tells a source, which must be built, from a program that is started as it is. */
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { isSourceName } from "../../../lang/file-names.js";
import { orElse } from "../../exit.js";
import { isFolder } from "../../files/sources.js";
import { onPath } from "../processes.js";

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
  // A folder named `java` does not hide the tool.
  if (isFolder(name)) return /[/\\]/u.test(name) || onPath(name).length === 0;
  if (!isSourceName(name) && !/\.txt$/iu.test(name)) return false;
  return existsSync(name) ? !orElse(() => isScript(name), false) : onPath(name).length === 0;
}

/** A script in this folder would be looked for only on the path. */
export function startable(program: string): string {
  return isSourceName(program) && existsSync(program) ? path.resolve(program) : program;
}
