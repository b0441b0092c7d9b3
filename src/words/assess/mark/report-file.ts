/** The table of a class as a CSV for a spreadsheet, and that file read back. */
import { folded } from "../../../assess/mark/sheets/cells.js";
import { CHECK_COLUMNS, recordText, sealOf } from "../../../assess/mark/sheets/record.js";
import { isReportHeading, savedReportIn } from "../../../assess/mark/sheets/saved-report.js";
import type { ReportWords, SavedReport } from "../../../assess/mark/sheets/saved-report.js";
import { isTyped } from "../../../assess/mark/sheets/table.js";
import type { SavedCells, Table } from "../../../assess/mark/sheets/table.js";
import { spreadsheetCsv } from "../../../engine/formats/csv.js";
import { LANGUAGES } from "../../language.js";
import type { Language, Voice } from "../../language.js";
import { rowCells } from "./report-table.js";
import { SHEET_WORDS } from "./sheet-words.js";
import { MARK_WORDS } from "./verdict-words.js";

type Key = keyof SavedCells | "earlierScore";

/** What a teacher reads and types comes first. */
const ORDER: readonly Key[] = [
  ...(["student", "name", "id", "verdict", "score", "teacherScore", "comment", "earlierScore"] as const),
  ...CHECK_COLUMNS,
  ...(["cause", "notes", "failure", "divideAndConquer", "line", "basis", "boards", "compiler", "file"] as const),
];

/** The heading of every column. */
export function headingsOf(language: Language): Record<Key, string> {
  return { ...MARK_WORDS[language].columns, ...SHEET_WORDS[language].columns, ...SHEET_WORDS[language].checks };
}

const REPORT_WORDS = LANGUAGES.map((language): ReportWords => {
  const headings = headingsOf(language);
  const keys = new Map([...ORDER, "record" as const].map((key) => [folded(headings[key]), key]));
  return { keys, verdicts: MARK_WORDS[language].verdicts };
});

export const isMarkHeading = (row: readonly string[]): boolean => isReportHeading(row, REPORT_WORDS);

/** A saved report in either language, for `withSaved`. It throws `BadSheet`, which `sheetFaultSentence` explains. */
export function readReport(bytes: Uint8Array | string, outOf: number): SavedReport {
  return savedReportIn(bytes, outOf, REPORT_WORDS);
}

export function reportCsv(table: Table, voice: Voice): string {
  const rows = table.rows.map((row) => {
    const cells = { ...rowCells(row, table, voice), earlierScore: row.earlierScore };
    const record = recordText({
      key: row.key,
      work: row.work,
      score: row.mark?.score ?? row.former?.score ?? null,
      teacherScore: row.typed.score,
      outOf: table.outOf,
      typedFor: isTyped(row.typed) ? row.typed.work : "",
      seal: sealOf(cells),
    });
    return { cells, last: [...table.added.map((_, at) => row.added[at] ?? ""), record] };
  });
  const optional = new Set<Key>([...CHECK_COLUMNS, "earlierScore"]);
  const keys = ORDER.filter((key) => !optional.has(key) || rows.some(({ cells }) => (cells[key] ?? "") !== ""));
  const headings = headingsOf(voice.language);
  return spreadsheetCsv([
    [...keys.map((key) => headings[key]), ...table.added, headings.record],
    ...rows.map(({ cells, last }) => [...keys.map((key) => cells[key] ?? ""), ...last]),
  ]);
}
