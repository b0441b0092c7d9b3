/** The strict check: given the holes and what labels mean, which cells are tiles, and whether that is all of them. */
import { looseCells } from "../../engine/board/find-tiles.js";
import { neighboursOf } from "../../engine/board/grid.js";
import { startsTile } from "../../engine/board/row-scan.js";
import { NO_TILE } from "../../engine/board/shape.js";
import { labelText, listsTiles } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import type { MarkTest } from "./marks.js";

/** One guess at a board's holes and marks. */
export interface Guess {
  readonly answer: Answer;
  /** Indices into the labels. */
  readonly holes: readonly number[];
  readonly isMark: MarkTest;
  /** The hole's mark, if the user stated it. */
  readonly holeMark: string | undefined;
}

export interface Covering {
  readonly holes: readonly number[];
  readonly shapes: Uint8Array;
  /** Holes on which the answer shows a tile. */
  readonly coveredHoles: readonly number[];
  /** Whether the tiles cover all cells but the holes, and no hole. */
  readonly whole: boolean;
}

/** The labels of the tiles, one for each tile, in ascending order. */
export function tileLabels({ labels }: Answer, shapes: Uint8Array): Int32Array {
  const all = new Int32Array(Math.floor(labels.length / 3));
  let count = 0;
  for (let at = 0; at < labels.length; at++) if (startsTile(shapes[at])) all[count++] = labels[at];
  return all.subarray(0, count).toSorted();
}

export const allDiffer = (sorted: Int32Array): boolean =>
  sorted.every((label, at) => at === 0 || label !== sorted[at - 1]);

/** Whether the label on a hole is a tile's: that of a tile beside it or, where each has its own, one of their run. */
function showsTile(answer: Answer, shapes: Uint8Array, hole: number): boolean {
  const { labels } = answer;
  if (neighboursOf(answer, hole).some((cell) => labels[cell] === labels[hole] && shapes[cell] !== NO_TILE)) return true;
  // Some programs print 1 on the hole and count tiles from 1 too.
  const all = labels[hole] > 1 ? tileLabels(answer, shapes) : new Int32Array();
  return all.length > 1 && labels[hole] <= all[all.length - 1] && allDiffer(all);
}

function coveredHolesOf({ answer, holes, isMark, holeMark }: Guess, shapes: Uint8Array): number[] {
  const { labels } = answer;
  if (holeMark !== undefined && !listsTiles(answer.layout))
    return holes.filter((hole) => labelText(answer, labels[hole]) !== holeMark);
  const [first] = holes;
  const firstIsTile = holes.length > 0 && !isMark(labels[first]) && showsTile(answer, shapes, first);
  // Several holes must share their mark, or two halves of a torn tile would pass for holes.
  return holes.filter((hole) => !isMark(labels[hole]) && (firstIsTile || labels[hole] !== labels[first]));
}

/** Holds the Ls of an answer against its holes. An L with an unwritten label is no tile. */
export function strictCheck(guess: Guess, ells: Uint8Array, isUnwritten: MarkTest): Covering {
  const { answer, holes } = guess;
  const { labels } = answer;
  let shapes = ells;
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] > 0 || ells[at] === NO_TILE || !isUnwritten(labels[at])) continue;
    if (shapes === ells) shapes = ells.slice();
    shapes[at] = NO_TILE;
  }
  const coveredHoles = coveredHolesOf(guess, shapes);
  const whole = coveredHoles.length === 0 && looseCells(shapes, holes.length + 1).length === holes.length;
  return { holes, shapes, coveredHoles, whole };
}
