/** The report of `debug`, as lines for a terminal. */
import stringWidth from "string-width";
import { judgeAnswer } from "../../../assess/check/verdict.js";
import type { DebugFix } from "../../../assess/debug/fix/report.js";
import type { ChecklistItem, DebugChecklist } from "../../../assess/debug/one-call/report.js";
import type { DebugFailure, DebugFinding, DebugReport } from "../../../assess/debug/report.js";
import { answerOfRows } from "../../../assess/read/rows.js";
import { CORNER_NAMES } from "../../../engine/board/cell.js";
import type { CornerName } from "../../../engine/board/cell.js";
import type { Screen } from "../../../engine/draw/terminal/screen.js";
import type { SourceFile } from "../../../lang/listing.js";
import { TILE_WORDS } from "../../engine/tile-words.js";
import type { Voice } from "../../language.js";
import { inert } from "../../values.js";
import { pictureLines } from "../check/terminal.js";
import { CHECKLIST_WORDS } from "./checklist-words.js";
import { fixSentences } from "./fix-words.js";
import { ONE_CALL_WORDS, guidePlaceOf, progressSentences } from "./one-call-words.js";
import { shownChanges, withStraysShown } from "./shown-findings.js";
import { DEBUG_WORDS, callSentence, debugVerdictSentences, findingSentence } from "./verdict-words.js";

const LONGEST_LINE = 200;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Source lines under their numbers, without the indent that they share. */
function listing(rows: readonly (readonly [number: number, mark: string, text: string])[]): string[] {
  const texts = rows.map(([, , text]) => text.replaceAll("\t", "    ").trimEnd());
  const indent = Math.min(...texts.filter(Boolean).map(indentOf));
  return rows.map(([number, mark], at) => {
    const text = texts[at].slice(indent);
    return `${String(number).padStart(5)} ${mark} ${inert(text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text)}`;
  });
}

function boardLines({ board, hole }: DebugFailure, voice: Voice, screen: Screen): string[] {
  const answer = answerOfRows(board.map((row) => row.map((label) => label ?? undefined)));
  return answer === undefined
    ? []
    : pictureLines(judgeAnswer(answer, { holes: [hole], skipDiagnosis: true }), voice, screen);
}

/** A line of one of the program's files. */
function sourceLine(
  files: readonly SourceFile[],
  { file, line }: { file: string | null; line: number },
  findings: readonly DebugFinding[] = [],
): string[] {
  const { text } = files.find(({ name }) => name === file) ?? files[0];
  return listing([[line, "|", withStraysShown(text.split("\n")[line - 1] ?? "", findings)]]);
}

function findingLines(finding: DebugFinding, files: readonly SourceFile[], voice: Voice): string[] {
  const words = DEBUG_WORDS[voice.language];
  const lesson = guidePlaceOf(finding.kind);
  const places = finding.stack.map(({ line }) => words.line(line));
  const width = Math.max(...places.map((place) => stringWidth(place))) + 2;
  const calls = finding.stack.map(({ values }, at) => {
    const all = Object.entries(values).map(([name, value]) => `${name}=${value}`);
    return `  ${places[at]}${" ".repeat(width - stringWidth(places[at]))}${inert(all.join(" "))}`;
  });
  return [
    findingSentence(finding, voice),
    ...sourceLine(files, finding, [finding]),
    ...(calls.length > 0 ? [words.stack, ...calls] : []),
    ...(lesson ? [ONE_CALL_WORDS[voice.language].seeGuide(lesson.chapter, lesson.page)] : []),
    "",
  ];
}

function fixLines(fix: DebugFix, findings: readonly DebugFinding[], voice: Voice, { colour }: Screen): string[] {
  const { changes, more } = shownChanges(fix, findings, voice.language);
  const rows = changes.flatMap(({ line, before, after }) => [
    ...before.map((text, at) => [line + at, "-", text] as const),
    ...after.map((text, at) => [line + at, "+", text] as const),
  ]);
  const painted = (line: string, at: number): string =>
    colour === "none" ? line : `\u001B[${rows[at][1] === "-" ? 31 : 32}m${line}\u001B[0m`;
  const words = DEBUG_WORDS[voice.language];
  const heading = fix.slips.length > 0 ? words.fix : words.typingFix;
  return [
    fix.file === null ? heading : words.inFile(inert(fix.file), heading),
    ...listing(rows).map(painted),
    ...(more === "" ? [] : [more]),
    ...fixSentences(fix, voice),
  ];
}

const COLOURS = { passed: 32, failed: 31, skipped: 2, unwritten: 2 } as const;

const painted = (text: string, state: keyof typeof COLOURS, { colour }: Screen): string =>
  colour === "none" ? text : `\u001B[${COLOURS[state]}m${text}\u001B[0m`;
const padded = (text: string, width: number): string => text + " ".repeat(width - stringWidth(text));

/** The function's own three items, and then a row for each quadrant. */
function checklistLines(checklist: DebugChecklist, voice: Voice, screen: Screen): string[] {
  const { heading, items: names, states } = ONE_CALL_WORDS[voice.language];
  const { corner } = TILE_WORDS[voice.language];
  const { items } = checklist;
  const ofQuadrant = (name: CornerName): ChecklistItem[] => items.filter(({ quadrant }) => quadrant === name);
  const own = items.filter(({ quadrant }) => quadrant === null);
  const first =
    Math.max(...[...own.map(({ id }) => names[id]), ...Object.values(corner)].map((text) => stringWidth(text))) + 2;
  const width =
    Math.max(
      ...items.flatMap(({ id, state, quadrant }) =>
        quadrant === null ? [] : [stringWidth(names[id]), stringWidth(states[state])],
      ),
    ) + 2;
  const row = (title: string, cells: readonly ChecklistItem[]): string =>
    `  ${padded(title, first)}${cells.map(({ state }, at) => painted(at === cells.length - 1 ? states[state] : padded(states[state], width), state, screen)).join("")}`;
  return [
    heading,
    ...own.map((item) => row(names[item.id], [item])),
    `  ${padded("", first)}${ofQuadrant("TL")
      .map(({ id }) => padded(names[id], width))
      .join("")}`.trimEnd(),
    ...CORNER_NAMES.map((name) => row(corner[name], ofQuadrant(name))),
    ...progressSentences(checklist, voice),
    "",
  ];
}

function checkLines({ checks }: DebugReport, { language }: Voice, screen: Screen): string[] {
  const words = CHECKLIST_WORDS[language];
  const width = Math.max(...checks.map(({ id }) => stringWidth(words.checks[id]))) + 2;
  return checks.map(
    ({ id, state }) => `  ${padded(words.checks[id], width)}${painted(words.states[state], state, screen)}`,
  );
}

export function debugLines(
  report: DebugReport,
  files: readonly SourceFile[],
  voice: Voice,
  screen: Screen,
  soughtFix = true,
): string[] {
  const { scope, fault, failure, findings, fix, file, line } = report;
  const hasChecks = scope === "program" && report.checks.some(({ state }) => state !== "skipped");
  const hasBoard = failure?.board.some((row) => row.some((label) => label !== null)) === true || fault === "function";
  const isUnfinished = report.checklist?.items.every(({ state }) => state !== "failed") === true;
  const lines = [
    ...[callSentence(report, voice)].filter(Boolean),
    ...(hasChecks ? [...checkLines(report, voice, screen), ""] : []),
    ...debugVerdictSentences(report, voice),
    ...(failure !== null && hasBoard ? boardLines(failure, voice, screen) : []),
    ...(fault === "function" && report.checklist !== null ? checklistLines(report.checklist, voice, screen) : []),
    ...findings.flatMap((finding) => findingLines(finding, files, voice)),
    ...(findings.length === 0 && failure === null && line !== null ? sourceLine(files, { file, line }) : []),
    ...(fix === null ? [] : fixLines(fix, findings, voice, screen)),
    ...(soughtFix && fix === null && fault === "function" && !isUnfinished ? [DEBUG_WORDS[voice.language].noFix] : []),
  ];
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
