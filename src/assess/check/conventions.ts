/**
 * What a program may mean by its labels. The strict check runs under each convention in turn. Where it
 * passes only because 0 counts as a tile, the convention says whether the board bears that out.
 */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { NO_TILE } from "../../engine/board/shape.js";
import { listsTiles } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import { centreCells, rootCall } from "./calls.js";
import { shapesFromCodes } from "./codes.js";
import { allDiffer, strictCheck, tileLabels } from "./covering.js";
import type { Covering, Guess } from "./covering.js";
import { isDivideAndConquer, orderOf } from "./numbering.js";
import type { Doubt } from "./report.js";

export interface Interpretation extends Covering {
  /** Why the board may be whole or not, with nothing to tell which. */
  readonly doubt?: Doubt;
  /** Whether it is whole only because 0 is a label like the others. */
  readonly zeroIsTile?: boolean;
  /** Whether the first tile prints like the hole, as both are 0. */
  readonly numberedFromZero?: boolean;
  /** Whether an L was taken for uncovered although it may be meant as a tile, because it prints like the hole. */
  readonly likeHole?: boolean;
}

type Support = "yes" | "no" | "nothing-written" | "zero-unclear";

interface Convention {
  /** A tile is the cells that share a label and an edge, or each label names an orientation. */
  readonly tiles: "pieces" | "orientations";
  /** Given only where 0 is a tile's label. It is asked about a board that is whole under this convention. */
  readonly zeroIsTile?: (guess: Guess, shapes: Uint8Array) => Support;
}

const holeIsZero = ({ answer, holes }: Guess): boolean => holes.some((hole) => answer.labels[hole] === 0);

/** The label of the centre tile, if the tiles are those of divide and conquer. */
function centreLabel({ answer, holes }: Guess, shapes: Uint8Array): number | undefined {
  if (!isDivideAndConquer(answer, holes, shapes)) return undefined;
  return answer.labels[centreCells(rootCall(answer, holes[0]), answer.cols)[0]];
}

/** With tiles 0 to n-1, the L of zeros is the first tile, or else one that was neither written nor counted. */
function numberedFromZero(guess: Guess, shapes: Uint8Array): Support {
  const { answer, holes } = guess;
  const all = tileLabels(answer, shapes);
  if (!allDiffer(all)) return "no";
  if (all.length === 1) return "nothing-written";
  const last = all[all.length - 1];
  if (last !== all.length - 1) return last === all.length || holeIsZero(guess) ? "no" : "zero-unclear";
  const centre = centreLabel(guess, shapes);
  if (centre === 0) return "yes";
  if (holeIsZero(guess)) return "no";
  if (centre === undefined) return orderOf(answer, holes, shapes, false) === null ? "zero-unclear" : "yes";
  if (centre !== 1) return orderOf(answer, holes, shapes, true) === null ? "zero-unclear" : "yes";
  // Only a program that does the hole's quadrant first lays a tile just before the centre: the one beside the hole.
  const besideHole = answer.labels[holes[0] ^ 1] === 0;
  return besideHole && answer.cols === 4 ? "zero-unclear" : "no";
}

/** A colour that comes back, as the others do, is a colour. A single L of zeros may be a tile that is missing. */
function reusedColours(guess: Guess, shapes: Uint8Array): Support {
  const all = tileLabels(guess.answer, shapes);
  const others = all.filter((label) => label !== 0);
  if (allDiffer(others)) return "no";
  const zeros = all.length - others.length;
  return zeros > 1 || (!holeIsZero(guess) && centreLabel(guess, shapes) === 0) ? "yes" : "zero-unclear";
}

/** Codes 0 to 3 look like codes 1 to 4 with the last never written, unless the hole shows that 0 is no mark. */
function codesFromZero(guess: Guess, shapes: Uint8Array): Support {
  const all = tileLabels(guess.answer, shapes);
  if (allDiffer(all)) return "no";
  return all[all.length - 1] <= 3 && !holeIsZero(guess) ? "yes" : "zero-unclear";
}

/** These follow the plainest convention: tiles are pieces, and every mark is unwritten. */
const CONVENTIONS: readonly Convention[] = [
  { tiles: "orientations" },
  { tiles: "pieces", zeroIsTile: numberedFromZero },
  { tiles: "pieces", zeroIsTile: reusedColours },
  { tiles: "orientations", zeroIsTile: codesFromZero },
];

function hasEll({ labels }: Answer, ells: Uint8Array, label: number | undefined): boolean {
  return label !== undefined && labels.some((each, at) => each === label && ells[at] !== NO_TILE);
}

/** The first convention under which the answer is surely whole. Failing that, its faults under the plainest. */
export function underConventions(
  guess: Guess,
  pieces: Uint8Array = shapesOf(guess.answer, guess.holes),
): Interpretation {
  const { answer, holes, isMark } = guess;
  const plain = strictCheck(guess, pieces, isMark);
  // A list has no labels to interpret: a cell that none of its tiles covers is uncovered.
  if (plain.whole || listsTiles(answer.layout)) return plain;
  const ellsBy = { pieces, orientations: shapesFromCodes(answer, holes) };
  let doubt: Doubt | undefined;
  for (const { tiles, zeroIsTile } of CONVENTIONS) {
    const ells = ellsBy[tiles];
    if (ells === undefined) continue;
    const covering = strictCheck(guess, ells, (label) => isMark(label) && (zeroIsTile === undefined || label !== 0));
    const support = covering.whole ? (zeroIsTile?.(guess, covering.shapes) ?? "yes") : "no";
    if (support === "yes")
      return {
        ...covering,
        zeroIsTile: zeroIsTile !== undefined,
        numberedFromZero: zeroIsTile === numberedFromZero && holeIsZero(guess),
      };
    if (support !== "no") doubt ??= { code: support };
  }
  const holeLabel = holes.length > 0 ? answer.labels[holes[0]] : undefined;
  return {
    ...plain,
    doubt,
    likeHole: holeLabel !== undefined && isMark(holeLabel) && hasEll(answer, pieces, holeLabel),
  };
}
