/** Somebody's answer as a scene: its true tiles in quiet colours, and every other cell in red. */
import { labelText } from "../board/answer.js";
import type { Answer } from "../board/answer.js";
import { colourShapes } from "../board/colouring.js";
import { NO_TILE } from "../board/shape.js";
import type { Window } from "../board/window.js";
import { INK } from "./ink.js";
import { NO_MARKS, coloursOf } from "./scene.js";
import type { Scene } from "./scene.js";

/** None of these is near red. */
const QUIET = ["#8ec5f0", "#dfe6ec", "#5b82b8", "#a9d6c5", "#b9b3e0", "#7c8798", "#c9d8a0", "#3f9c94"];
const LONGEST_LABEL = 8;

export interface MarkedAnswer {
  readonly answer: Answer;
  readonly shapes: Uint8Array;
  readonly holes: readonly number[];
  /** Faulty cells, besides those that are in no tile. */
  readonly marked: readonly number[];
}

/** The ink of every cell of the answer. */
export function inksOf({ answer, shapes, holes, marked }: MarkedAnswer): Uint8Array {
  const inks = colourShapes(shapes, answer.cols).map((colour) => colour || INK.fault);
  for (const hole of holes) inks[hole] = INK.hole;
  for (const cell of marked) inks[cell] = INK.fault;
  return inks;
}

export function answerScene(
  { answer, shapes: allShapes }: MarkedAnswer,
  allInks: Uint8Array,
  window: Window,
  oneBased: boolean,
): Scene {
  const [top, left, rows, cols] = [window.row, window.col, window.rows, window.cols].map(Number);
  const source = (index: number): number => (top + Math.floor(index / cols)) * answer.cols + left + (index % cols);
  const inks = new Uint8Array(rows * cols).map((_, index) => allInks[source(index)]);
  const shapes = inks.map((ink, index) => (ink === INK.fault ? NO_TILE : allShapes[source(index)]));
  // A label is the user's text: all but visible ASCII would upset a terminal or its columns.
  const labelAt = (index: number): string =>
    inks[index] === INK.hole
      ? ""
      : labelText(answer, answer.labels[source(index)])
          .replaceAll(/[^!-~]/gu, "?")
          .slice(-LONGEST_LABEL);
  return {
    window,
    rows,
    cols,
    oneBased,
    colours: coloursOf({ tiles: QUIET, legend: [] }),
    highestInk: INK.fault,
    digits: inks.reduce((longest, _, index) => Math.max(longest, labelAt(index).length), 1),
    marks: NO_MARKS,
    landmark: null,
    legend: [],
    inkBands: () => [inks],
    bands: (withLabels) => [{ top: 0, rows, inks, shapes, labelAt: withLabels ? labelAt : (): string => "" }],
  };
}
