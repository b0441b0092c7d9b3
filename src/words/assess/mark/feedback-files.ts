/** The feedback pages of a class under their names, for a folder or as a zip that Moodle takes back. */
import { strToU8, zipSync } from "fflate";
import { unnamed } from "../../../assess/mark/class/identity.js";
import { kindOf, stemOf } from "../../../assess/mark/class/names.js";
import { UNJUDGED } from "../../../assess/mark/report.js";
import { isTyped, whoIs } from "../../../assess/mark/sheets/table.js";
import type { Row, Table } from "../../../assess/mark/sheets/table.js";
import type { Voice } from "../../language.js";
import { feedbackPage } from "./feedback-page.js";

/** At four bytes each, these fit any file system's name. */
const LONGEST_NAME = 56;
/** The same pages always make the same zip. */
const ZIP_TIME = "2020-01-01T12:00:00";

/** Names that every system takes, and that differ even where case does not count. */
function pageNames(students: readonly string[]): string[] {
  const taken = new Set<string>();
  return students.map((student) => {
    const plain = (student.includes(".") && kindOf(student) !== "other" ? stemOf(student) : student).normalize("NFC");
    const stem = Array.from(plain.replaceAll(/[^\p{L}\p{M}\p{N} _-]/gu, "_"))
      .slice(0, LONGEST_NAME)
      .join("")
      .trim()
      .replace(/^(?=-|$|(?:con|prn|aux|nul|com\d|lpt\d)$)/iu, "_");
    let name = stem;
    for (let turn = 2; taken.has(name.toUpperCase()); turn++) name = `${stem} (${turn})`;
    taken.add(name.toUpperCase());
    return `${name}.html`;
  });
}

/** The page of any row. `title` is the assignment's. */
export function rowPage(row: Row, outOf: number, title: string | null, voice: Voice): string {
  const mark = row.mark ?? { ...unnamed(whoIs(row)), ...UNJUDGED, outOf, cause: { code: "empty" } };
  return feedbackPage({ ...mark, name: row.name, id: row.id }, voice, { typed: row.typed, title });
}

/** Those with work get a page, and so do listed students with none, once the teacher has typed something for them. */
export function pagedRows({ rows }: Table): { name: string; row: Row }[] {
  const paged = rows.filter(({ mark, former, typed }) => mark !== null || (former === null && isTyped(typed)));
  const names = pageNames(paged.map((row) => row.mark?.student ?? whoIs(row)));
  return paged.map((row, at) => ({ name: names[at], row }));
}

/**
 * Moodle's `importziplib.php` splits a folder's name at each `_`, and wants the participant's number second and a
 * plugin's name after it. What follows is the file's name.
 */
function moodlePath({ mark }: Row): string | undefined {
  const [, name, number] = /^(.*)_(\d+)_assignsubmission_/su.exec(mark?.prefix ?? "") ?? [];
  if (number === undefined) return undefined;
  const [page] = pageNames([name.replaceAll(/[^\p{L}\p{M}\p{N}-]+/gu, " ").trim() || number]);
  return `${page.replace(/\.html$/u, "").replaceAll("_", "-")}_${number}_assignsubmission_file_feedback.html`;
}

/** `finish` gets each page before it is packed. */
export function feedbackZip(
  table: Table,
  title: string | null,
  voice: Voice,
  finish = (page: string): string => page,
): Uint8Array {
  const files = new Map<string, Uint8Array>();
  for (const { name, row } of pagedRows(table)) {
    const path = moodlePath(row) ?? name;
    files.set(
      files.has(path) ? `${files.size}/${path}` : path,
      strToU8(finish(rowPage(row, table.outOf, title, voice))),
    );
  }
  return zipSync(Object.fromEntries(files), { mtime: ZIP_TIME });
}
