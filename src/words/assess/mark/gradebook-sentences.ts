/** What became of a gradebook. */
import type { FilledGradebook, Gradebook } from "../../../assess/mark/sheets/gradebook.js";
import { whoIs } from "../../../assess/mark/sheets/table.js";
import type { Row, Table } from "../../../assess/mark/sheets/table.js";
import type { Voice } from "../../language.js";
import { inert, quoted } from "../../values.js";
import { SHEET_WORDS } from "./sheet-words.js";
import { MARK_WORDS } from "./verdict-words.js";

/** The filled sheet goes beside the teacher's own, which is never written. */
export const filledName = (name: string): string => `${name.replace(/\.(?:csv|tsv|txt)$/iu, "")}-filled.csv`;

/** A line for each thing to know. `file` is where the filled sheet is. */
export function gradebookSentences(
  book: Gradebook,
  { filled, kept, empty }: FilledGradebook,
  table: Table,
  file: string,
  { language }: Voice,
): string[] {
  const words = SHEET_WORDS[language];
  const names = (rows: readonly Row[]): string => rows.map((row) => quoted(whoIs(row))).join(words.comma);
  const unmatched = table.rows.filter(({ mark, listedAt }) => mark !== null && listedAt === null);
  const done = words.filled(filled, quoted(book.heading), book.maximum ?? table.outOf, `"${inert(file)}"`);
  return [
    [done, words.upload[book.system]].filter(Boolean).join(MARK_WORDS[language].gap),
    ...(empty.length > 0 ? [words.leftEmpty(names(empty))] : []),
    ...(unmatched.length > 0 ? [words.leftOut(names(unmatched))] : []),
    ...kept.map(({ row, theirs, ours }) => words.keptGrade(quoted(whoIs(row)), quoted(theirs), ours)),
  ];
}
