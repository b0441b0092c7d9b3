/** The check of one output, as lines for a terminal. */
import stringWidth from "string-width";
import { expectedBoard } from "../../../assess/check/expected.js";
import type { Inspection } from "../../../assess/check/inspect.js";
import type { Judged } from "../../../assess/check/verdict.js";
import { faultScene } from "../../../assess/pictures/fault-scene.js";
import { heldAnswer } from "../../../assess/pictures/held-answer.js";
import { areaOf } from "../../../engine/board/window.js";
import { heldScene } from "../../../engine/draw/held-scene.js";
import type { Scene } from "../../../engine/draw/scene.js";
import type { Screen } from "../../../engine/draw/terminal/screen.js";
import { fittingForm, paintTerminal, visiblePart } from "../../../engine/draw/terminal/terminal.js";
import { COMMAND_WORDS } from "../../cli/command-words.js";
import type { Voice } from "../../language.js";
import { briefCell, briefSize } from "../../values.js";
import { diagnosisSentences, faultSentence, readingSentence, verdictSentence } from "./sentences.js";
import { CHECK_WORDS } from "./verdict-words.js";

/** A larger board is shown around its first fault, so that the numbers still fit. */
const SHOWN = { columns: 33, lines: 17, colour: "none" } as const;
const GAP = 4;

/** The two pictures under their titles: side by side if the screen is wide enough, or else one above the other. */
function pairLines(scenes: readonly Scene[], { language }: Voice, screen: Screen): string[] {
  const { yours, expected } = CHECK_WORDS[language];
  // Both are drawn in the same form, so that their rows line up.
  const digits = Math.max(...scenes.map((scene) => scene.digits));
  const titled = (columns: number): string[][] =>
    scenes.map((scene, at) => [[yours, expected][at], ...paintTerminal({ ...scene, digits }, { ...screen, columns })]);
  const half = Math.floor((screen.columns - GAP) / 2);
  const form = fittingForm({ ...scenes[0], digits }, { ...screen, columns: half });
  if (form.columns > half || form.numbered !== true)
    return titled(screen.columns).flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
  const [left, right] = titled(half);
  const width = Math.max(form.columns, stringWidth(yours)) + GAP;
  return left.map((line, at) => line + " ".repeat(width - stringWidth(line)) + right[at]);
}

/** A wrong board and, if its hole is known, the right one. */
export function pictureLines(judged: Judged, voice: Voice, screen: Screen): string[] {
  const scene = faultScene(judged, voice.oneBased, (board, around) => visiblePart(board, around, SHOWN));
  const { window } = scene;
  const expected = expectedBoard(judged);
  const pictures =
    expected === undefined
      ? paintTerminal(scene, screen)
      : pairLines([scene, heldScene(heldAnswer(expected), window, voice.oneBased)], voice, screen);
  const cut =
    areaOf(window) < judged.answer.labels.length
      ? [COMMAND_WORDS[voice.language].part(briefSize(window), briefCell([window.row, window.col], voice.oneBased))]
      : [];
  return ["", ...pictures, ...cut, ""];
}

/** How an output was read, the verdict and, for a wrong one, the picture, the faults and the diagnosis. */
export function inspectionLines(inspection: Inspection, voice: Voice, screen: Screen): string[] {
  const { report, judged } = inspection;
  if (judged === null) return [verdictSentence(report, voice)];
  const opening = [readingSentence(report, voice), verdictSentence(report, voice)];
  if (report.verdict === "valid") return opening;
  return [
    ...opening,
    ...pictureLines(judged, voice, screen),
    ...report.problems.map((fault) => `- ${faultSentence(fault, voice)}`),
    ...diagnosisSentences(report, voice),
  ];
}
