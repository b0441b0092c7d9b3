/** Names the first call that went wrong and, where no other ordinary slip prints the board, the cause. */
import { CORNER_NAMES } from "../../engine/board/cell.js";
import { placeAt } from "../../engine/board/grid.js";
import type { GridSize } from "../../engine/board/grid.js";
import { NO_TILE } from "../../engine/board/shape.js";
import { momentLaying } from "../../engine/divide/steps.js";
import { listsTiles } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import { centreCells, firstCallWhere, rootCall, sharedLabel } from "./calls.js";
import type { MarkTest } from "./marks.js";
import { kOfAnswer, rightTiling } from "./numbering.js";
import type { Cause, Diagnosis } from "./report.js";
import { agreeOn, misreadHole, overlappingRows, simulatedSlips } from "./suspects.js";
import type { Match } from "./suspects.js";

export interface Evidence {
  readonly answer: Answer;
  readonly shapes: Uint8Array;
  readonly isMark: MarkTest;
  readonly size: GridSize | undefined;
  /** The hole that was asked. */
  readonly stated: number | undefined;
  /** Failing that, the only cell with a hole's mark. */
  readonly shown: number | undefined;
  /** The hole of an answer that is a whole tiling, but of another board. */
  readonly tiledAround: number | undefined;
}

export interface Observations {
  readonly diagnosis: Diagnosis | null;
  /** Whether the cell that looks like the hole may be unwritten, with the true hole under a tile. */
  readonly holeInDoubt: boolean;
}

/** Five tiles can go wrong in few ways, so other slips than those weighed print most wrong 4×4 boards too. */
const PLAIN_ON_4X4: ReadonlySet<Cause> = new Set([
  "counter-read-late",
  "counter-by-value",
  "counter-stuck",
  "counter-per-cell",
  "shared-rows",
  "row-column-mixed",
  "counts-from-other-origin",
]);

function firstWrongCall({ answer, shapes, isMark }: Evidence, hole: number): Diagnosis["call"] {
  const root = rootCall(answer, hole);
  const first = (isWrong: (cells: number[]) => boolean): ReturnType<typeof firstCallWhere> =>
    firstCallWhere(root, (call) => isWrong(centreCells(call, answer.cols)));
  const isLoose = (cells: number[]): boolean => shapes[cells[0]] === NO_TILE;
  // A tile that is torn or missing is a surer sign than a whole one that a neighbour has run into.
  const call =
    first((cells) => sharedLabel(answer, cells) === undefined || (isLoose(cells) && isMark(answer.labels[cells[0]]))) ??
    first(isLoose);
  if (call === undefined) return null;
  const tiling = rightTiling(answer, hole);
  const [cell] = centreCells(call, answer.cols);
  const number = tiling.tileAt(placeAt(cell, answer.cols))?.number ?? 1n;
  return { ...call, step: Number(momentLaying(tiling.recursion, number).step), boardHole: [root.dr, root.dc] };
}

/** Whether all that is written lies in a 2^k square. A loop that prints too much of the array shows that too. */
function isPadded({ answer: { cols, labels }, isMark }: Evidence): boolean {
  const rowsUsed = new Set<number>();
  const colsUsed = new Set<number>();
  for (const [at, label] of labels.entries()) {
    if (isMark(label)) continue;
    rowsUsed.add(Math.floor(at / cols));
    colsUsed.add(at % cols);
  }
  const span = (used: Set<number>): number => Math.max(...used) - Math.min(...used) + 1;
  return rowsUsed.size === 0 || Number.isInteger(Math.log2(Math.max(span(rowsUsed), span(colsUsed))));
}

/** On a square whose side is no power of two, only the side can be blamed. */
function sideDiagnosis(evidence: Evidence): Diagnosis | null {
  const { answer, shapes, isMark, size } = evidence;
  const { rows, cols, labels } = answer;
  if (rows !== cols || isPadded(evidence)) return null;
  if (size !== undefined && size.cols !== cols) {
    const k = Math.log2(size.cols);
    const miscomputed = Number.isInteger(k) && [k ^ 2, k * k, 2 * k].includes(cols);
    return miscomputed ? { call: null, cause: "side-miscomputed", quadrants: [] } : null;
  }
  // Halving an odd side loses a row and a column, which stay unwritten.
  const unwritten = labels.filter((label, at) => isMark(label) && shapes[at] === NO_TILE).length;
  return unwritten >= cols ? { call: null, cause: "side-not-power-of-two", quadrants: [] } : null;
}

function matchesOf({ answer, stated, tiledAround }: Evidence): Match[] {
  // A list does not show what was written over what.
  const simulated = listsTiles(answer.layout) ? [] : simulatedSlips(answer, stated);
  if (simulated === undefined) return [];
  const misread = stated === undefined || tiledAround === undefined ? [] : misreadHole(answer, stated, tiledAround);
  return [...simulated, ...misread, ...overlappingRows(answer)];
}

export function diagnose(evidence: Evidence): Observations {
  const { answer, size, stated, shown } = evidence;
  if (kOfAnswer(answer) === undefined) return { diagnosis: sideDiagnosis(evidence), holeInDoubt: false };
  // A board that was misprinted says nothing about the recursion.
  if ((size ?? answer).cols !== answer.cols || answer.flaws.some(({ kind }) => kind === "ragged-row"))
    return { diagnosis: null, holeInDoubt: false };
  const matches = matchesOf(evidence);
  const isTelling = answer.cols > 4 || matches.every((match) => PLAIN_ON_4X4.has(match.cause));
  const cause = isTelling && agreeOn(matches, "cause") ? matches[0].cause : null;
  const quadrants = isTelling && agreeOn(matches, "quadrants") ? matches[0].quadrants.map((q) => CORNER_NAMES[q]) : [];
  const holeInDoubt =
    stated === undefined && shown !== undefined && matches.some(({ fitsHole }) => fitsHole?.(shown) === false);
  const hole = stated ?? (holeInDoubt ? undefined : shown);
  const call = hole === undefined ? null : firstWrongCall(evidence, hole);
  const isEmpty = call === null && cause === null && quadrants.length === 0;
  return { diagnosis: isEmpty ? null : { call, cause, quadrants }, holeInDoubt };
}
