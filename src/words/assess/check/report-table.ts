/** The reports of a class, as a table for a terminal and for a spreadsheet. */
import { UNREAD } from "../../../assess/check/report.js";
import type { CheckReport } from "../../../assess/check/report.js";
import { spreadsheetCsv } from "../../../engine/formats/csv.js";
import { inColumns } from "../../columns.js";
import type { Voice } from "../../language.js";
import { inert } from "../../values.js";
import { causeText, diagnosisSentences, faultSentence, noVerdictSentence, placesText } from "./sentences.js";
import { CHECK_WORDS } from "./verdict-words.js";

const LONGEST_ORDER = 24;

/** A file of a class: its report, or why it could not be opened. */
export type CheckedFile = { readonly file: string } & ({ readonly report: CheckReport } | { readonly failure: string });

export function verdictOf(marked: CheckedFile): CheckReport["verdict"] {
  return "report" in marked ? marked.report.verdict : "unreadable";
}

export function tallySentence(files: readonly CheckedFile[], voice: Voice): string {
  const count = (verdict: string): number => files.filter((marked) => verdictOf(marked) === verdict).length;
  return CHECK_WORDS[voice.language].tally(count("valid"), count("invalid"), count("unreadable"));
}

/** One file, column by column. */
function classRow(
  marked: CheckedFile,
  voice: Voice,
): Record<"verdict" | "size" | "order" | "cause" | "detail", string> {
  const words = CHECK_WORDS[voice.language];
  const verdict = words.verdicts[verdictOf(marked)];
  if ("failure" in marked) return { verdict, size: "", order: "", cause: "", detail: marked.failure };
  const { rows, cols, order, problems, unreadable } = marked.report;
  const cause = causeText(marked.report, voice);
  const fault = problems.length > 0 ? faultSentence({ ...problems[0], cells: [] }, voice) : "";
  return {
    verdict,
    size: rows === null ? "" : `${rows}×${cols}`,
    order: order !== null && order.length > LONGEST_ORDER ? `${order.slice(0, LONGEST_ORDER - 1)}…` : (order ?? ""),
    cause: cause ?? "",
    detail: unreadable ? noVerdictSentence(unreadable, voice) : cause === undefined ? fault : words.likelyCause + cause,
  };
}

function holesText(marked: CheckedFile, voice: Voice, brackets: string): string {
  return "report" in marked ? placesText(marked.report.holes, marked.report.holes.length, voice, brackets) : "";
}

export function classLines(files: readonly CheckedFile[], voice: Voice): string[] {
  const rows = files.map((marked) => {
    const { verdict, size, order, detail } = classRow(marked, voice);
    return [marked.file, verdict, size, holesText(marked, voice, "()"), order, detail].map(inert);
  });
  return inColumns([Object.values(CHECK_WORDS[voice.language].columns), ...rows]);
}

/**
 * With every fault, and no text cut short. The byte-order mark makes Excel read UTF-8. It would take
 * `(2,5)` for a negative number, so holes are in square brackets.
 */
export function classCsv(files: readonly CheckedFile[], voice: Voice): string {
  const { columns, separator } = CHECK_WORDS[voice.language];
  const rows = files.map((marked) => {
    const { verdict, size, detail } = classRow(marked, voice);
    const report = "report" in marked ? marked.report : UNREAD;
    const all = [...report.problems.map((fault) => faultSentence(fault, voice)), ...diagnosisSentences(report, voice)];
    return [
      marked.file,
      verdict,
      size,
      holesText(marked, voice, "[]"),
      report.order ?? "",
      all.join(separator) || detail,
    ];
  });
  return spreadsheetCsv([Object.values(columns), ...rows]);
}
