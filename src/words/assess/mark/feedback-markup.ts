/** The pieces of a feedback page as HTML. */
import { expectedBoard } from "../../../assess/check/expected.js";
import type { Judged } from "../../../assess/check/verdict.js";
import type { DebugChange } from "../../../assess/debug/fix/report.js";
import type { Mark, MarkCheck } from "../../../assess/mark/report.js";
import type { Typed } from "../../../assess/mark/sheets/table.js";
import { faultScene } from "../../../assess/pictures/fault-scene.js";
import { heldAnswer } from "../../../assess/pictures/held-answer.js";
import { areaOf, windowAround } from "../../../engine/board/window.js";
import { heldScene } from "../../../engine/draw/held-scene.js";
import { fittingCell } from "../../../engine/draw/layout.js";
import { vectorImage } from "../../../engine/draw/pictures.js";
import type { Scene } from "../../../engine/draw/scene.js";
import { COMMAND_WORDS } from "../../cli/command-words.js";
import type { Voice } from "../../language.js";
import { briefCell, briefSize } from "../../values.js";
import { CHECK_WORDS } from "../check/verdict-words.js";
import { changedStretch } from "../debug/changed-stretch.js";
import { CHECKLIST_WORDS } from "../debug/checklist-words.js";
import { escaped, paragraph } from "../markup/text.js";
import { FEEDBACK_WORDS } from "./feedback-words.js";
import { checkName, pointsReason } from "./points.js";

/** Only a page with the teacher's own score or comment has this. */
export const TEACHERS_PART = '<div class="verdict teacher">';

/** A larger board is shown around its first fault, so that the numbers can still be read. */
const SHOWN = { rows: 16n, cols: 16n } as const;
const BOARD_PIXELS = 352;
/** Two boards with more columns than this stand one above the other on a phone. */
const PAIRED_COLUMNS = 4;
const LONGEST_LINE = 400;
const AROUND = 2;

const SIGNS = { passed: "✓", failed: "✗", skipped: "–" } as const;

export const scoreMarkup = (score: number, outOf: number): string =>
  `<span class="score">${score}<small> / ${outOf}</small></span>`;

/** The teacher's own score and comment, if there is either. */
export function teacherMarkup({ score, comment }: Pick<Typed, "score" | "comment">, mark: Mark, voice: Voice): string {
  if (score === null && comment === "") return "";
  const words = FEEDBACK_WORDS[voice.language];
  const headline =
    score === null
      ? `<p><b>${words.teacherComment}</b></p>`
      : `<p class="headline"><span>${words.teacherScore}</span> ${scoreMarkup(score, mark.outOf)}</p>`;
  const said = comment === "" ? "" : `<p class="comment">${comment.split(/\r?\n/u).map(escaped).join("\n")}</p>\n`;
  const isOther = score !== null && mark.score !== null && score !== mark.score;
  const instead = isOther ? paragraph(words.instead(mark.score), "soft") : "";
  return `${TEACHERS_PART}\n${headline}\n${said}${instead}</div>\n`;
}

export function checksMarkup(checks: readonly MarkCheck[], hasPoints: boolean, { language }: Voice): string {
  const { states } = CHECKLIST_WORDS[language];
  const rows = checks.map((check) => {
    const { id, state, points, outOf } = check;
    const sign = `<b role="img" aria-label="${states[state]}">${SIGNS[state]}</b>`;
    const cells = `<td>${hasPoints ? `${points} / ${outOf}` : ""}</td><td>${pointsReason(check, checks, language)}</td>`;
    return `<tr class="${state}"><th scope="row">${sign} ${checkName(id, language)}</th>${cells}</tr>`;
  });
  return `<table class="checks">${rows.join("")}</table>\n`;
}

function figure(scene: Scene, title: string): string {
  const svg = vectorImage(scene, "svg", { cell: fittingCell(scene, BOARD_PIXELS, 2) }).join("");
  return `<figure><figcaption>${escaped(title)}</figcaption><div role="img" aria-label="${escaped(title)}">${svg}</div></figure>`;
}

/** A student's board and, if it is wrong and its hole is known, the right one. */
export function boardsMarkup(judged: Judged, voice: Voice): string {
  const { yours, expected: theirs } = CHECK_WORDS[voice.language];
  const scene = faultScene(judged, voice.oneBased, (board, around) => windowAround(board, around, SHOWN));
  const { window } = scene;
  const expected = expectedBoard(judged);
  const beside = expected ? figure(heldScene(heldAnswer(expected), window, voice.oneBased), theirs) : "";
  const part =
    areaOf(window) < judged.answer.labels.length
      ? COMMAND_WORDS[voice.language].part(briefSize(window), briefCell([window.row, window.col], voice.oneBased))
      : "";
  const kind = scene.cols > PAIRED_COLUMNS ? "boards large" : "boards";
  return `<div class="${kind}">${figure(scene, yours)}${beside}</div>\n${paragraph(part, "soft")}`;
}

function code(text: string): string {
  return escaped((text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text).replaceAll("\t", "    "));
}

/** The numbers are drawn by the style, so that they are left behind when the code is copied. */
function row(tag: string, label: string, markup: string, kind = ""): string {
  return `<${tag}${kind && ` class="${kind}"`} data-line="${label}">${markup}</${tag}>`;
}

export const linesOf = (source: string): string[] => source.trimEnd().split(/\r?\n/u);

/** A line to look at, and whether it is wrong or only in doubt. */
export interface FlaggedLine {
  readonly line: number;
  readonly tone: "fault" | "doubt";
}

/** The lines from `first` to `last`, which count from 1. */
export function listingMarkup(
  lines: readonly string[],
  first: number,
  last: number,
  flagged: readonly FlaggedLine[],
): string {
  const rows = lines.slice(first - 1, last).map((text, at) => {
    const tone = flagged.find(({ line }) => line === first + at)?.tone;
    return row("span", `${first + at} ${tone ? "›" : " "}`, code(text.trimEnd()), tone);
  });
  return `<pre>${rows.join("")}</pre>\n`;
}

export function excerptMarkup(lines: readonly string[], flagged: readonly FlaggedLine[], line: number): string {
  return line > lines.length ? "" : listingMarkup(lines, Math.max(1, line - AROUND), line + AROUND, flagged);
}

function changedLine(text: string, other = text): string {
  const [head, changed, tail] = changedStretch(text, other).map(code);
  return (
    code(text.slice(0, text.length - text.trimStart().length)) + head + (changed && `<mark>${changed}</mark>`) + tail
  );
}

export function diffMarkup(changes: readonly DebugChange[]): string {
  const rows = changes.flatMap(({ line, before, after }) => {
    const isPaired = before.length === after.length;
    return [
      ...before.map((text, at) => row("del", `${line + at} −`, changedLine(text, isPaired ? after[at] : undefined))),
      ...after.map((text, at) => row("ins", `${line + at} +`, changedLine(text, isPaired ? before[at] : undefined))),
    ];
  });
  return `<pre>${rows.join("")}</pre>\n`;
}
