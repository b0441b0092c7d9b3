/** The report of `debug`, as lines for a terminal. */
import stringWidth from "string-width";
import { judgeAnswer } from "../../../assess/check/verdict.js";
import type { DebugFix } from "../../../assess/debug/fix/report.js";
import type { DebugFailure, DebugFinding, DebugReport } from "../../../assess/debug/report.js";
import { answerOfRows } from "../../../assess/read/rows.js";
import type { Screen } from "../../../engine/draw/terminal/screen.js";
import type { Voice } from "../../language.js";
import { inert } from "../../values.js";
import { pictureLines } from "../check/terminal.js";
import { fixSentences } from "./fix-words.js";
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

function findingLines(finding: DebugFinding, source: string, voice: Voice): string[] {
  const words = DEBUG_WORDS[voice.language];
  const places = finding.stack.map(({ line }) => words.line(line));
  const width = Math.max(...places.map((place) => stringWidth(place))) + 2;
  const calls = finding.stack.map(({ values }, at) => {
    const all = Object.entries(values).map(([name, value]) => `${name}=${value}`);
    return `  ${places[at]}${" ".repeat(width - stringWidth(places[at]))}${inert(all.join(" "))}`;
  });
  const text = source.split("\n")[finding.line - 1] ?? "";
  return [findingSentence(finding, voice), ...listing([[finding.line, "|", text]]), words.stack, ...calls, ""];
}

function fixLines(fix: DebugFix, voice: Voice, { colour }: Screen): string[] {
  const rows = fix.changes.flatMap(({ line, before, after }) => [
    ...before.map((text, at) => [line + at, "-", text] as const),
    ...after.map((text, at) => [line + at, "+", text] as const),
  ]);
  const painted = (line: string, at: number): string =>
    colour === "none" ? line : `\u001B[${rows[at][1] === "-" ? 31 : 32}m${line}\u001B[0m`;
  return [DEBUG_WORDS[voice.language].fix, ...listing(rows).map(painted), ...fixSentences(fix, voice)];
}

export function debugLines(report: DebugReport, source: string, voice: Voice, screen: Screen): string[] {
  const { failure, fix, line } = report;
  const opening = [callSentence(report, voice), ...debugVerdictSentences(report, voice)].filter(Boolean);
  if (failure === null)
    return line === null ? opening : [...opening, ...listing([[line, "|", source.split("\n")[line - 1] ?? ""]])];
  return [
    ...opening,
    ...boardLines(failure, voice, screen),
    ...(failure.finding === null ? [] : findingLines(failure.finding, source, voice)),
    ...(fix === null ? [DEBUG_WORDS[voice.language].noFix] : fixLines(fix, voice, screen)),
  ];
}
