/** The cells and the tally of a class's table, for the page, for a terminal and for a spreadsheet. */
import type { Mark } from "../../../assess/mark/report.js";
import { NO_WORK, hasChanged, scoreIn } from "../../../assess/mark/sheets/table.js";
import type { Row, SavedCells, Table } from "../../../assess/mark/sheets/table.js";
import type { Voice } from "../../language.js";
import { briefSquare, inert, quoted } from "../../values.js";
import { placesText } from "../check/sentences.js";
import { remarkSentences } from "./remark-words.js";
import { causeOf } from "./sentences.js";
import { SHEET_WORDS } from "./sheet-words.js";
import { MARK_WORDS } from "./verdict-words.js";

type MarkRow = Record<keyof (typeof MARK_WORDS)["en"]["columns"], string>;

/** What a mark alone says, column by column. */
function markRow(mark: Mark, voice: Voice): MarkRow {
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

/** What the teacher should know of a row, besides its cause. */
export function rowNotes(row: Row, { hasList }: Pick<Table, "hasList">, voice: Voice): string[] {
  const { notes, comma } = SHEET_WORDS[voice.language];
  const { mark, typed, earlierScore } = row;
  const mayBe = row.mayBe.map(quoted).join(comma);
  // That cause names the same files.
  const remarks = mark?.remarks.filter(({ code }) => code !== "not-read" || mark.cause?.code !== "no-work") ?? [];
  const ours = mark?.score ?? null;
  return [
    hasChanged(row) ? notes.changed : "",
    typed.score === null || ours === null || ours === typed.score ? "" : notes.overruled(ours),
    earlierScore === "" || typed.score !== null || mark === null ? "" : notes.earlier(inert(earlierScore)),
    hasList && mark !== null && row.listedAt === null ? notes.unlisted : "",
    mayBe === "" ? "" : notes[mark === null ? "mayHave" : "mayBeFrom"](mayBe),
    row.former !== null && row.work !== NO_WORK ? notes.gone : "",
    ...remarkSentences(remarks, voice),
  ].filter(Boolean);
}

/** A row, column by column. Only the teacher's comment may have several lines. */
export function rowCells(row: Row, table: Pick<Table, "hasList">, voice: Voice): SavedCells {
  const { yes, no, gap } = MARK_WORDS[voice.language];
  const { mark, former, typed } = row;
  const points = mark === null || mark.score === null ? [] : mark.checks;
  const judged = mark && {
    ...markRow(mark, voice),
    ...Object.fromEntries(points.map((check) => [check.id, String(check.points)])),
    boards: String(mark.boards),
    compiler: mark.compiler ? yes : no,
  };
  const cells = {
    ...(judged ?? former?.cells ?? { verdict: SHEET_WORDS[voice.language].absent }),
    student: row.student,
    name: row.name ?? "",
    id: row.id ?? "",
    score: String(typed.score ?? mark?.score ?? former?.score ?? ""),
    teacherScore: String(typed.score ?? ""),
    notes: rowNotes(row, table, voice).join(gap),
  };
  return {
    ...Object.fromEntries(Object.entries(cells).map(([key, text]) => [key, inert(text)])),
    comment: typed.comment.split(/\r?\n/u).map(inert).join("\n"),
  };
}

/** The verdicts counted, and then whatever still needs the teacher. */
export function tallySentences({ rows, hasList }: Table, voice: Voice): string[] {
  const { tally } = SHEET_WORDS[voice.language];
  const having = (verdict: Mark["verdict"]): number => rows.filter(({ mark }) => mark?.verdict === verdict).length;
  const counted = (sentence: (count: number) => string, holds: (row: Row) => boolean): string[] => {
    const count = rows.filter(holds).length;
    return count === 0 ? [] : [sentence(count)];
  };
  return [
    MARK_WORDS[voice.language].tally(having("passed"), having("failed"), having("undecided")),
    ...counted(tally.unscored, (row) => row.mark !== null && scoreIn(row) === null),
    ...counted(tally.changed, hasChanged),
    ...counted(tally.typed, ({ typed }) => typed.score !== null),
    ...counted(tally.absent, ({ mark, listedAt }) => mark === null && listedAt !== null),
    ...counted(tally.unlisted, ({ mark, listedAt }) => hasList && mark !== null && listedAt === null),
  ];
}
