/** Lists a class on the disk. A file is read only when its student is marked, and only if it may be work. */
import { lstatSync, readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { Unopened, stopPast } from "../../assess/mark/class/entry.js";
import type { Entry } from "../../assess/mark/class/entry.js";
import { isJunk, isToolFolder, kindOf, marksProject } from "../../assess/mark/class/names.js";
import { decodeNames } from "../../assess/mark/unpack/stored-names.js";
import { filledName } from "../../words/assess/mark/gradebook-sentences.js";
import { orElse } from "../exit.js";
import { isReport } from "./earlier-report.js";
import { isFeedback } from "./feedback-folder.js";
import { claimInput } from "./system.js";

function unreadable(): never {
  throw new Unopened({ code: "unreadable-file" });
}

/** What the command itself was given to read or write. */
interface Ours {
  readonly outputs: ReadonlySet<string>;
  /** Whether it is the gradebook, its filled copy, or an earlier one of those. */
  readonly isGradebook: (file: string) => boolean;
}

/** Names are kept as bytes, since an unpacker may have left them in GBK. */
function entriesAt(place: Buffer, parts: readonly string[], ours: Ours, count: { all: number }): Entry[] {
  stopPast("classEntries", ++count.all);
  const file = place.toString();
  const closed = { parts, isFolder: false, size: 0, read: unreadable };
  // A link inside a student's work could lead to any file of the teacher's.
  const stats = orElse(() => (parts.length > 1 ? lstatSync(place) : statSync(place)), undefined);
  if (stats?.isFile() === true) {
    if ((ours.outputs.has(file) && stats.size === 0) || ours.isGradebook(file) || isFeedback(file) || isReport(file))
      return [];
    claimInput(file);
    return [{ ...closed, size: stats.size, read: () => orElse(() => readFileSync(place), undefined) ?? unreadable() }];
  }
  const names = stats?.isDirectory() === true ? orElse(() => readdirSync(place, "buffer"), undefined) : undefined;
  if (names === undefined) return [closed];
  const all = decodeNames(names.map((bytes) => ({ bytes, isUnicode: true })));
  const wanted = names
    .map((bytes, at) => ({ bytes, name: all[at] }))
    .filter(({ name }) => !isJunk(name) && !(parts.length > 0 && isToolFolder(name)));
  if (wanted.length === 0) return ours.outputs.has(file) ? [] : [{ ...closed, isFolder: true }];
  // A repository's own folder is not read, but shows that this is one student's.
  const marks = all.filter((name) => isJunk(name) && marksProject(name));
  return [
    ...marks.map((name) => ({ ...closed, parts: [...parts, name], isFolder: true })),
    ...wanted.flatMap(({ bytes, name }) =>
      entriesAt(Buffer.concat([place, Buffer.from(path.sep), bytes]), [...parts, name], ours, count),
    ),
  ];
}

/** Reports, feedback and the `gradebook` are left out, and so are the `outputs` while they are empty. */
export function classEntries(given: string, outputs: readonly string[], gradebook?: string): Entry[] {
  const place = path.resolve(given);
  const stats = statSync(given);
  if (stats.isDirectory()) {
    readdirSync(place);
    const sheets = gradebook === undefined ? [] : [gradebook, filledName(gradebook)].map((each) => path.resolve(each));
    const isGradebook = (file: string): boolean => sheets.includes(file.replace(/(?<=-filled)\.\d+(?=\.csv$)/u, ""));
    const ours = { outputs: new Set(outputs.map((each) => path.resolve(each))), isGradebook };
    return entriesAt(Buffer.from(place), [], ours, { all: 0 });
  }
  claimInput(given);
  stopPast("classBytes", stats.size);
  const bytes = readFileSync(given);
  const name = path.basename(given);
  const isZip =
    kindOf(name) !== "archive" && bytes.toString("latin1", 0, 4) === "PK\u0003\u0004" && !/\.\w{3,4}$/u.test(name);
  return [{ parts: [isZip ? `${name}.zip` : name], isFolder: false, size: bytes.length, read: () => bytes }];
}
