/** Somebody's answer as a picture: its true tiles in quiet colours, and every other cell in red. */
import { colourShapes } from "../../engine/board/colouring.js";
import { NO_TILE } from "../../engine/board/shape.js";
import type { HeldBoard } from "../../engine/draw/held-scene.js";
import { INK } from "../../engine/draw/ink.js";
import { missingInk } from "../../engine/draw/outside.js";
import { coloursOf } from "../../engine/draw/scene.js";
import { labelText } from "../read/answer.js";
import type { Answer } from "../read/answer.js";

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

/** A label is the user's text: all but visible ASCII would upset a terminal or its columns. */
export function answerLabels(answer: Answer, inks: Uint8Array): (index: number) => string {
  return (index) =>
    inks[index] === INK.hole || inks[index] === INK.outside
      ? ""
      : labelText(answer, answer.labels[index])
          .replaceAll(/[^!-~]/gu, "?")
          .slice(-LONGEST_LABEL);
}

export function heldAnswer({ answer, shapes, holes, marked }: MarkedAnswer): HeldBoard {
  const { rows, cols } = answer;
  const inks = colourShapes(shapes, cols).map((colour) => colour || INK.fault);
  const present = new Uint8Array(inks.length).fill(1);
  for (const hole of holes) present[hole] = 0;
  for (const hole of holes) inks[hole] = missingInk({ rows, cols, present }, hole);
  for (const cell of marked) inks[cell] = INK.fault;
  return {
    rows,
    cols,
    inks,
    shapes: shapes.map((shape, index) => (inks[index] === INK.fault ? NO_TILE : shape)),
    colours: coloursOf({ tiles: QUIET, legend: [] }),
    labelAt: answerLabels(answer, inks),
  };
}
