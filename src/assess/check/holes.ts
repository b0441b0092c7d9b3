/** Guesses at the holes of an answer whose holes nobody stated. The strict check decides on each guess. */
import { looseCells, shapesOf } from "../../engine/board/find-tiles.js";
import { FIRST_WORD, labelText, listsTiles } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import { centreCells, likeliestHole, rootCall, sharedLabel } from "./calls.js";
import { fewLabels } from "./codes.js";
import { underConventions } from "./conventions.js";
import type { Interpretation } from "./conventions.js";
import { tileLabels } from "./covering.js";
import { cellsByMark, markTest, withHoleMark } from "./marks.js";
import { kOfAnswer, orderOf } from "./numbering.js";

/** A hole that touches a tile with its own label spoils that tile, and perhaps a few more. */
const MOST_SPOILT_CELLS = 13;
const MOST_CANDIDATES = 4096;

/** The answer as a board with these holes. `pieces` are its Ls, if they are known. */
export function withHoles(
  answer: Answer,
  holes: readonly number[],
  holeMark: string | undefined,
  pieces?: Uint8Array,
): Interpretation {
  const marks = markTest(answer, holeMark);
  const outcome = underConventions({ answer, holes, isMark: marks, holeMark }, pieces);
  const label = holes.length > 0 ? answer.labels[holes[0]] : 0;
  if (!outcome.whole || label > FIRST_WORD || marks(label)) return outcome;
  return underConventions({ answer, holes, isMark: withHoleMark(answer, marks, label), holeMark }, pieces);
}

/** The answer with the fewest holes that its area allows, if it is or may be whole with them. */
export function withFewestHoles(answer: Answer, holeMark: string | undefined): Interpretation | undefined {
  const { labels } = answer;
  const count = labels.length % 3;
  const pieces = shapesOf(answer, []);
  const loose = looseCells(pieces, MOST_SPOILT_CELLS + 1);
  const marks = markTest(answer, holeMark);
  const isMark = (cell: number): boolean => marks(labels[cell]) || labelText(answer, labels[cell]) === holeMark;
  // A lone cell with any label may be the hole, unless 0 is on a 2×2 board as a likelier one.
  const plausible = (cell: number): boolean =>
    isMark(cell) || (count === 1 && (labels.length > 4 || !labels.includes(0)));
  function* outcomes(): Generator<Interpretation> {
    if (count === 0 || (loose.length === count && loose.every(plausible)))
      yield withHoles(answer, count === 0 ? [] : loose, holeMark, pieces);
    if (count !== 1) return;
    const lone = [...(fewLabels(answer, 5) ?? [])].filter(([, times]) => times === 1);
    const candidates = [
      ...(loose.length <= MOST_SPOILT_CELLS ? loose.filter(isMark) : []),
      ...lone.map(([label]) => labels.indexOf(label)),
    ];
    for (const hole of new Set(candidates)) if (plausible(hole)) yield withHoles(answer, [hole], holeMark);
  }
  let doubtful: Interpretation | undefined;
  for (const outcome of outcomes()) {
    if (outcome.whole) return outcome;
    if (outcome.doubt !== undefined) doubtful ??= outcome;
  }
  return doubtful;
}

/** Whether tile 1 lies at the centre of a 2^k board, where a recursion starts. */
function startsAtCentre(answer: Answer): boolean {
  const root = rootCall(answer, 0);
  return [0, 1, 2, 3].some((gap) => sharedLabel(answer, centreCells(root, answer.cols, gap)) === 1);
}

/**
 * The answer with a hole on every marked cell. Unwritten cells look the same, so this needs a sign of our own
 * writing: `#` for holes, or tiles numbered from 1 in `rows` order. The second is not enough where a program
 * may have left cells out: on a 2^k board, or in a list.
 */
export function withEveryMarkAHole(answer: Answer, holeMark: string | undefined): Interpretation | undefined {
  const { labels } = answer;
  const [holes = []] = cellsByMark(answer, holeMark, labels.length);
  if (holes.length <= Math.max(1, labels.length % 3) || holes.length === labels.length) return undefined;
  const outcome = withHoles(answer, holes, holeMark);
  if (!outcome.whole) return undefined;
  const isPower = kOfAnswer(answer) !== undefined;
  const isMap = labelText(answer, labels[holes[0]]) === "#";
  const inRows =
    orderOf(answer, holes, outcome.shapes, false) === "rows" && tileLabels(answer, outcome.shapes)[0] === 1;
  // One tile is in every order.
  if (!isMap && (!inRows || labels.length - holes.length === 3)) return undefined;
  if (isPower && startsAtCentre(answer)) return undefined;
  const unclear = isPower || listsTiles(answer.layout);
  return unclear ? { ...outcome, whole: false, doubt: { code: "holes-unclear", cells: holes.length } } : outcome;
}

/** The holes that a wrong answer seems to have. They are a guess if more cells than that have their mark. */
export function seemingHoles(answer: Answer, holeMark: string | undefined): { holes: number[]; guessed: boolean } {
  const [marked = []] = cellsByMark(answer, holeMark, MOST_CANDIDATES);
  if (marked.length <= Math.max(1, answer.labels.length % 3)) return { holes: marked, guessed: false };
  if (marked.length >= answer.labels.length - 1 || kOfAnswer(answer) === undefined)
    return { holes: [], guessed: false };
  return { holes: [likeliestHole(answer, marked)], guessed: true };
}
