/** One student's mark as a page of its own, which needs no script and no network. */
import { inspect } from "../../../assess/check/inspect.js";
import type { CheckReport } from "../../../assess/check/report.js";
import { judgeAnswer } from "../../../assess/check/verdict.js";
import type { Judged } from "../../../assess/check/verdict.js";
import type { DebugChecklist } from "../../../assess/debug/one-call/report.js";
import type { DebugFinding, DebugReport } from "../../../assess/debug/report.js";
import type { Mark } from "../../../assess/mark/report.js";
import { NOTHING_TYPED } from "../../../assess/mark/sheets/table.js";
import type { Typed } from "../../../assess/mark/sheets/table.js";
import { whoIs } from "../../../assess/mark/sheets/table.js";
import { answerOfRows } from "../../../assess/read/rows.js";
import type { SourceFile } from "../../../lang/listing.js";
import type { Voice } from "../../language.js";
import { briefSquare, quoted } from "../../values.js";
import { diagnosisSentences, faultSentence, placesText } from "../check/sentences.js";
import { CHECKLIST_WORDS } from "../debug/checklist-words.js";
import { fixSentences } from "../debug/fix-words.js";
import { ONE_CALL_WORDS, guidePlaceOf } from "../debug/one-call-words.js";
import { isAbsence, shownChanges, toldFindings, withStraysShown } from "../debug/shown-findings.js";
import { DEBUG_WORDS, callSentence } from "../debug/verdict-words.js";
import { itemsMarkup, progressMarkup } from "../markup/checklist.js";
import { keyMarkup, pictureMarkup } from "../markup/picture.js";
import { ONE_CALL_STYLE } from "../markup/style.js";
import { escaped, paragraph } from "../markup/text.js";
import { adviceForTest } from "../test/terminal.js";
import {
  boardsMarkup,
  checksMarkup,
  diffMarkup,
  excerptMarkup,
  linesOf,
  listingMarkup,
  scoreMarkup,
  teacherMarkup,
} from "./feedback-markup.js";
import type { FlaggedLine } from "./feedback-markup.js";
import { FEEDBACK_STYLE } from "./feedback-style.js";
import { FEEDBACK_WORDS } from "./feedback-words.js";
import { causeOf } from "./sentences.js";
import { studentTitle } from "./student-title.js";
import { MARK_WORDS } from "./verdict-words.js";

const TONES = { passed: "good", failed: "fault", undecided: "doubt" } as const;
const MOST_SOURCE_LINES = 1000;
const MOST_OUTPUT_LINES = 24;
const MOST_NAMES = 8;

function section(title: string, body: string, kind = "kept"): string {
  return body === "" ? "" : `<section class="${kind}"><h2>${escaped(title)}</h2>\n${body}</section>\n`;
}

/** What the interpreter found, unless the mark rests on other evidence that says otherwise. */
function debugReportOf({ verdict, cause, debug }: Mark): DebugReport | null {
  const isOverruled = cause?.code === "test" || (cause?.code === "not-built" && debug?.fault !== "build");
  return debug?.verdict === verdict && !isOverruled ? debug : null;
}

/** The failing board in the interpreter, if that is what the mark rests on. */
const debugFailureOf = (mark: Mark): DebugReport["failure"] => debugReportOf(mark)?.failure ?? null;

/** A report names no file if there is only one. */
function fileOf({ files }: Mark, name: string | null): SourceFile | undefined {
  return files.find((file) => name === null || file.name === name);
}

/** The table's causes tell the teacher what to do, so some are put differently. Others have a section of their own. */
function causeSentence(mark: Mark, voice: Voice): string {
  const words = FEEDBACK_WORDS[voice.language];
  const { cause } = mark;
  if (cause === null || cause.code === "fault") return "";
  if (mark.verdict === "failed" && (cause.code === "check" || debugReportOf(mark) !== null)) return "";
  if (cause.code === "empty") return words.empty;
  if (cause.code === "other-shape") return words.otherShape(`${cause.rows}×${cause.cols}`);
  if ("files" in cause)
    return words[cause.code === "several" ? "several" : "noWork"](
      cause.files.slice(0, MOST_NAMES).map(quoted).join(", "),
    );
  const isUnopened = cause.code === "past-limit" || cause.code in MARK_WORDS.en.obstacles;
  return isUnopened ? words.unopened(quoted(mark.file ?? mark.student)) : causeOf(mark, voice);
}

function verdictMarkup(mark: Mark, voice: Voice, isOverruled: boolean): string {
  const words = FEEDBACK_WORDS[voice.language];
  const { verdict, score, basis, divideAndConquer } = mark;
  const failure = debugFailureOf(mark) ?? mark.failure;
  const hole = failure?.hole ? placesText([failure.hole], 1, voice) : undefined;
  const method = divideAndConquer === true ? words.divideAndConquer : words.otherMethod;
  const debug = debugReportOf(mark);
  const judged = debug?.scope === "program" && debug.fault !== "function" ? "program" : (basis ?? "program");
  const summary = [
    verdict === "undecided"
      ? words.undecided
      : mark.cause?.code === "not-built"
        ? words.notBuilt
        : verdict === "failed" && (failure === null || mark.cause?.code === "no-source") && mark.cause?.code !== "check"
          ? words.notAsAsked
          : words[verdict][judged],
    verdict === "failed" && failure !== null ? words.smallest(briefSquare(failure.k), hole) : "",
    verdict === "passed" && divideAndConquer !== null ? method : "",
  ];
  if (isOverruled && verdict === "undecided") return "";
  const points = score === null || isOverruled ? "" : scoreMarkup(score, mark.outOf);
  const unscored = verdict === "failed" && score === null && !isOverruled ? words.unscored : "";
  return `<div class="verdict ${TONES[verdict]}">
<p class="headline"><span>${escaped(words.verdicts[verdict])}</span> ${points}</p>
${paragraph(summary.filter(Boolean).join(MARK_WORDS[voice.language].gap))}${paragraph(causeSentence(mark, voice))}${paragraph(unscored)}</div>\n`;
}

const outputReportOf = ({ check, test }: Mark): CheckReport | null => check ?? test?.failure?.report ?? null;

/** A mark holds no picture, so its board is judged again. One that now reads otherwise is not drawn. */
function judgedBoard(mark: Mark): Judged | null {
  const failure = debugFailureOf(mark);
  if (failure !== null) {
    // A print that could not be read as a board would be drawn as one that was left empty.
    if (mark.debug?.fault === "rest" && failure.board.flat().every((label) => label === null)) return null;
    const answer = answerOfRows(failure.board.map((row) => row.map((label) => label ?? undefined)));
    const judged = answer && judgeAnswer(answer, { holes: [failure.hole], skipDiagnosis: true });
    return judged?.verdict.verdict === "invalid" ? judged : null;
  }
  const report = outputReportOf(mark);
  if (mark.output === null || report === null || mark.verdict === "undecided") return null;
  const { k = null, hole = null } = mark.test?.failure ?? {};
  const size = k === null ? undefined : { rows: 2 ** k, cols: 2 ** k };
  const asked = { size, holes: hole === null ? undefined : [hole], oneHole: true };
  const { judged } = inspect(mark.output, { asked, hints: { size } });
  return judged?.verdict.verdict === report.verdict ? judged : null;
}

function boardSection(mark: Mark, voice: Voice): string {
  const words = FEEDBACK_WORDS[voice.language];
  const judged = judgedBoard(mark);
  const report = mark.verdict === "failed" && debugFailureOf(mark) === null ? outputReportOf(mark) : null;
  const faults = report?.problems.map((fault) => `<li>${escaped(faultSentence(fault, voice))}</li>`).join("") ?? "";
  const causes = report === null ? [] : adviceForTest(voice, (each) => diagnosisSentences(report, each));
  const findings = (faults && `<ul>${faults}</ul>\n`) + causes.map((sentence) => paragraph(sentence)).join("");
  if (judged !== null) {
    const legend = judged.verdict.verdict === "invalid" ? words.legend(Number(voice.oneBased)) : "";
    return section(words.board, boardsMarkup(judged, voice) + paragraph(legend, "soft") + findings);
  }
  const printed = mark.output?.trim() ? excerpt(mark.output, MOST_OUTPUT_LINES, voice) : "";
  return section(words.printed, printed + findings);
}

/** As many lines as may be shown, with the first line to look at among them. */
function excerpt(text: string, most: number, voice: Voice, blamed: readonly FlaggedLine[] = []): string {
  const lines = linesOf(text);
  const first = Math.max(1, Math.min((blamed.at(0)?.line ?? 0) - most / 2, lines.length - most + 1));
  const last = first + most - 1;
  const part = lines.length > most ? FEEDBACK_WORDS[voice.language].lines(first, last, lines.length) : "";
  return listingMarkup(lines, first, last, blamed) + paragraph(part, "soft");
}

/** A function that is right needs no checklist. */
function openChecklistOf(mark: Mark): DebugChecklist | undefined {
  const list = debugReportOf(mark)?.checklist;
  return list?.items.some(({ state }) => state !== "passed") ? list : undefined;
}

function oneCallSection(mark: Mark, voice: Voice): string {
  const list = openChecklistOf(mark);
  if (list === undefined) return "";
  const shown = list.shown.at(0);
  const picture =
    shown === undefined
      ? ""
      : `<div class="call-picture">${pictureMarkup(shown, voice)}</div><ul class="call-key" aria-hidden="true">${keyMarkup(voice)}</ul>`;
  const parts = `<div class="one-call"><div class="call-items">${itemsMarkup(list, voice)}</div>${picture}</div>\n`;
  return section(ONE_CALL_WORDS[voice.language].heading, progressMarkup(list, voice) + parts);
}

/** All the lines of one file that the findings name. */
function flaggedIn(findings: readonly DebugFinding[], file: string | null): FlaggedLine[] {
  return findings
    .filter((each) => each.file === file)
    .flatMap((each) =>
      [each.line, ...(each.lines ?? [])].map((line): FlaggedLine => ({
        line,
        tone: isAbsence(each) ? "doubt" : "fault",
      })),
    )
    .toSorted((a, b) => Number(a.tone === "doubt") - Number(b.tone === "doubt"));
}

function findingsSection(mark: Mark, voice: Voice): string {
  const findings = debugReportOf(mark)?.findings ?? [];
  const pictured = openChecklistOf(mark)?.shown.at(0)?.given;
  const told = toldFindings(findings, voice, pictured).map(({ finding, sentence }) => {
    const { file, line } = finding;
    const lines = linesOf(fileOf(mark, file)?.text ?? "");
    const shown = lines.map((text, at) => (at + 1 === line ? withStraysShown(text, [finding]) : text));
    const place = guidePlaceOf(finding.kind);
    const lesson = place ? ONE_CALL_WORDS[voice.language].seeGuide(place.chapter, place.page) : "";
    return paragraph(sentence) + excerptMarkup(shown, flaggedIn(findings, file), line) + paragraph(lesson, "soft");
  });
  return section(FEEDBACK_WORDS[voice.language].where, told.join(""));
}

function fixSection(mark: Mark, voice: Voice): string {
  const title = FEEDBACK_WORDS[voice.language].fix;
  const words = DEBUG_WORDS[voice.language];
  const report = debugReportOf(mark);
  if (!report?.fix) return "";
  const { fix, findings } = report;
  const heading = fix.slips.length > 0 ? words.fix : words.typingFix;
  const { changes, more } = shownChanges(fix, findings, voice.language);
  const parts = [
    paragraph(fix.file === null ? heading : words.inFile(fix.file, heading)),
    diffMarkup(changes),
    paragraph(more, "soft"),
    ...fixSentences(fix, voice).map((sentence) => paragraph(sentence)),
  ];
  return section(title, parts.join(""));
}

function sourceSection(mark: Mark, voice: Voice): string {
  const { files, verdict } = mark;
  const findings = debugReportOf(mark)?.findings ?? [];
  // Where one call explains the function, the mark's own line may be only its head.
  const isExplained = openChecklistOf(mark) !== undefined;
  const listings = files.map((own) => {
    const isMarked = !isExplained && fileOf(mark, mark.debug?.file ?? null) === own;
    const marked =
      isMarked && mark.line !== null
        ? [{ line: mark.line, tone: verdict === "failed" ? "fault" : "doubt" } as const]
        : [];
    const blamed = verdict === "passed" ? [] : [...marked, ...flaggedIn(findings, files.length > 1 ? own.name : null)];
    const heading = files.length > 1 ? `<h3>${escaped(own.name)}</h3>\n` : "";
    return heading + excerpt(own.text, MOST_SOURCE_LINES, voice, blamed);
  });
  return section(FEEDBACK_WORDS[voice.language].source, listings.join(""), "long");
}

function checklist(mark: Mark, voice: Voice): string {
  return mark.checks.length === 0 ? "" : checksMarkup(mark.checks, mark.score !== null, voice);
}

/** What was run in the interpreter, and what that leaves out. */
function runSentences(report: DebugReport, voice: Voice): string[] {
  const notes = report.notes.map((note) => CHECKLIST_WORDS[voice.language].notes[note](report.function ?? ""));
  const isAlone = report.scope === "function" && report.call !== null && notes.length === 0;
  return [callSentence(report, voice), ...(isAlone ? [DEBUG_WORDS[voice.language].notRun] : notes)];
}

/** How far the verdict goes, and where the score comes from. */
function smallPrint(mark: Mark, voice: Voice): string {
  const { language } = voice;
  const { basis, score } = mark;
  const report = debugReportOf(mark);
  const isInterpreted = report !== null && (basis === "function" || report.scope === "program");
  const sentences = [
    ...(isInterpreted ? runSentences(report, voice) : []),
    basis === "output" ? FEEDBACK_WORDS[language].onlyOutput : "",
    score === null ? "" : MARK_WORDS[language].rule,
  ];
  return paragraph(sentences.filter(Boolean).join(MARK_WORDS[language].gap), "soft");
}

interface PageExtras {
  /** The teacher's own score and comment. */
  readonly typed?: Pick<Typed, "score" | "comment">;
  /** The assignment's. */
  readonly title?: string | null;
}

export function feedbackPage(mark: Mark, voice: Voice, { typed = NOTHING_TYPED, title }: PageExtras = {}): string {
  const words = FEEDBACK_WORDS[voice.language];
  const student = escaped(studentTitle(whoIs(mark)));
  const id =
    mark.id === null || student.includes(escaped(mark.id)) || mark.system === "moodle" || mark.system === "canvas"
      ? ""
      : ` <small>${escaped(mark.id)}</small>`;
  const heading = title ? words.titled(escaped(title)) : words.title;
  const teacher = teacherMarkup(typed, mark, voice);
  const verdict = verdictMarkup(mark, voice, typed.score !== null);
  const parts = [checklist, smallPrint, boardSection, oneCallSection, findingsSection, fixSection, sourceSection];
  const file = mark.file === null || mark.file === mark.student ? "" : ` · ${escaped(mark.file)}`;
  return `<!doctype html>
<html lang="${words.tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${student} · ${heading}</title>
<style>${ONE_CALL_STYLE}${FEEDBACK_STYLE}</style>
</head>
<body>
<main>
<p class="soft">${heading}${file}</p>
<h1>${student}${id}</h1>
${typed.score === null ? verdict + teacher : teacher + verdict}${parts.map((part) => part(mark, voice)).join("")}</main>
</body>
</html>
`;
}
