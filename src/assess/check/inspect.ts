/** From a program's output to one report: reads it, judges each finished board, and settles between readings. */
import { indexAt } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import type { Answer, ReadingHints } from "../read/answer.js";
import { readAnswers } from "../read/read.js";
import { answerOfRows } from "../read/rows.js";
import { UNREAD } from "./report.js";
import type { CheckReport, NoVerdict } from "./report.js";
import { finishedAnswers, showsOnlyCover } from "./unfinished.js";
import { judgeAnswer } from "./verdict.js";
import type { Asked, Judged } from "./verdict.js";

/** What was asked of the program, and what is known of how its output is written. */
export interface Inquiry {
  readonly asked: Asked;
  readonly hints: ReadingHints;
}

export interface Inspection {
  readonly report: CheckReport;
  /** The board that the report is about. */
  readonly judged: Judged | null;
}

const WIDEST_TRACE = 5;

const withoutVerdict = (unreadable: NoVerdict): Inspection => ({ judged: null, report: { ...UNREAD, unreadable } });

const isRight = (answer: Answer, asked: Asked): boolean =>
  judgeAnswer(answer, { ...asked, skipDiagnosis: true }).verdict.verdict === "valid";

function inspectAnswers(answers: readonly Answer[], asked: Asked): Inspection {
  if (showsOnlyCover(answers)) return withoutVerdict({ code: "only-cover" });
  const finished = finishedAnswers(answers);
  const isWrong = ({ verdict, doubt }: Judged): boolean => verdict.verdict === "invalid" && doubt === undefined;
  let judged = judgeAnswer(finished[0], asked);
  for (const answer of finished.slice(1)) {
    if (isWrong(judged)) break;
    const next = judgeAnswer(answer, asked);
    if (next.verdict.verdict === "invalid") judged = next;
  }
  if (judged.doubt !== undefined) return withoutVerdict(judged.doubt);
  const { layout, lines, cols } = judged.answer;
  // A trace of calls has as few numbers on a line as a small board, and runs straight on into the answer.
  const last = finished[finished.length - 1];
  const isUnbroken = (): boolean =>
    answers
      .slice(answers.indexOf(judged.answer))
      .every((each, at, all) => at === 0 || each.lines[0] === all[at - 1].lines[1] + 1);
  if (isWrong(judged) && cols <= WIDEST_TRACE && last.lines[0] > lines[1] && isUnbroken() && isRight(last, asked))
    return withoutVerdict({ code: "ambiguous", valid: { lines: last.lines }, invalid: { lines } });
  return { judged, report: { ...judged.verdict, layout, lines, boards: finished.length, unreadable: null } };
}

/** Rows leave nothing to guess. `holes` are those that they state themselves, as a tiling does. */
export function inspectRows(
  rows: Parameters<typeof answerOfRows>[0],
  asked: Asked,
  holes?: readonly Place[],
): CheckReport {
  const answer = answerOfRows(rows);
  if (answer === undefined) return withoutVerdict({ code: "empty" }).report;
  return inspectAnswers([{ ...answer, statedHoles: holes?.map((hole) => indexAt(hole, answer.cols)) }], asked).report;
}

export function inspect(output: string | Uint8Array, { asked, hints }: Inquiry): Inspection {
  const read = readAnswers(output, hints);
  if ("unreadable" in read) return withoutVerdict(read.unreadable);
  const inspections = read.readings.map(({ answers }) => inspectAnswers(answers, asked));
  const [valid, invalid] = ["valid", "invalid"].map((verdict) =>
    inspections.findIndex(({ report }) => report.verdict === verdict),
  );
  const { strayLine } = read.readings[0];
  if (valid === 0 && strayLine !== undefined)
    return withoutVerdict({ code: "stray-row", line: strayLine, lines: read.readings[0].answers[0].lines });
  const { judged } = inspections[0];
  // An odd shape may come from the reading, and is then no fault of the program.
  const within = valid < 0 && judged !== null ? read.readings[0].boardsWithin?.(judged.answer) : undefined;
  const inner = within?.find((board) => isRight(board, asked));
  if (inner !== undefined) return withoutVerdict({ code: "unclear-edge", lines: inner.lines });
  if (valid < 0 || invalid < 0) return inspections[0];
  return withoutVerdict({
    code: "ambiguous",
    valid: read.readings[valid].chosenBy,
    invalid: read.readings[invalid].chosenBy,
  });
}
