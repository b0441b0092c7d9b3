/** The marks of a class, as a table for the page, for a terminal and for a spreadsheet. */
import type { Mark } from "../../../assess/mark/report.js";
import { spreadsheetCsv } from "../../../engine/formats/csv.js";
import { inColumns } from "../../columns.js";
import type { Voice } from "../../language.js";
import { briefSquare, inert } from "../../values.js";
import { placesText } from "../check/sentences.js";
import { causeOf } from "./sentences.js";
import { MARK_WORDS } from "./verdict-words.js";

export type MarkRow = Record<keyof (typeof MARK_WORDS)["en"]["columns"], string>;

/** One student, column by column, in the order of the headings. */
export function markRow(mark: Mark, voice: Voice): MarkRow {
  const words = MARK_WORDS[voice.language];
  const { failure, divideAndConquer } = mark;
  const hole = failure?.hole ? ` ${placesText([failure.hole], 1, voice)}` : "";
  return {
    student: mark.student,
    verdict: words.verdicts[mark.verdict],
    score: String(mark.score ?? ""),
    failure: failure === null ? "" : briefSquare(failure.k) + hole,
    divideAndConquer: divideAndConquer === null ? "" : divideAndConquer ? words.yes : words.no,
    line: String(mark.line ?? ""),
    cause: causeOf(mark, voice),
    basis: mark.basis === null ? "" : words.bases[mark.basis],
    file: mark.file ?? "",
  };
}

export function markTally(marks: readonly Mark[], voice: Voice): string {
  const count = (verdict: Mark["verdict"]): number => marks.filter((mark) => mark.verdict === verdict).length;
  return MARK_WORDS[voice.language].tally(count("passed"), count("failed"), count("undecided"));
}

/** A cause is too long for a column, so it has the line under its student. */
export function markLines(marks: readonly Mark[], voice: Voice): string[] {
  const rows = [MARK_WORDS[voice.language].columns, ...marks.map((mark) => markRow(mark, voice))];
  const lines = inColumns(
    rows.map((row) =>
      [row.student, row.verdict, row.score, row.basis, row.failure, row.divideAndConquer, row.line].map(inert),
    ),
    (column) => column === 2,
  );
  return lines.flatMap((line, at) =>
    at === 0 || rows[at].cause === "" ? [line] : [line, `  ${inert(rows[at].cause)}`],
  );
}

/** The byte-order mark makes Excel read UTF-8. */
export function markCsv(marks: readonly Mark[], voice: Voice): string {
  const rows = [MARK_WORDS[voice.language].columns, ...marks.map((mark) => markRow(mark, voice))];
  return spreadsheetCsv(rows.map((row) => Object.values(row).map(inert)));
}
