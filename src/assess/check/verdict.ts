/** The verdict on one board. Any true tiling is valid, whatever made it. */
import { loosePieces } from "../../engine/board/find-tiles.js";
import { indexAt, placeAt } from "../../engine/board/grid.js";
import type { GridSize, Place } from "../../engine/board/grid.js";
import { labelText, listsTiles } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import type { Interpretation } from "./conventions.js";
import { diagnose } from "./diagnosis.js";
import { seemingHoles, withEveryMarkAHole, withFewestHoles, withHoles } from "./holes.js";
import { markTest, withHoleMark } from "./marks.js";
import { isDivideAndConquer, kOfAnswer, orderOf } from "./numbering.js";
import type { BoardVerdict, Doubt, Fault } from "./report.js";

/** The question that an answer should answer, as far as it is known. */
export interface Asked {
  readonly size?: GridSize;
  readonly holes?: readonly Place[];
  readonly holeMark?: string;
  /** Whether the board has just one hole, wherever it is. */
  readonly oneHole?: boolean;
  /** Leaves out the search for a cause, which takes far longer than the verdict. */
  readonly skipDiagnosis?: boolean;
}

export interface Judged {
  readonly answer: Answer;
  readonly verdict: BoardVerdict;
  readonly shapes: Uint8Array;
  /** The cells to draw as holes. */
  readonly holes: readonly number[];
  /** Cells to draw as faulty, besides those that are in no tile. */
  readonly marked: readonly number[];
  /** The hole that was asked or that the answer plainly shows, if the board is one for divide and conquer. */
  readonly knownHole?: number;
  /** Why the verdict cannot be trusted. */
  readonly doubt?: Doubt;
}

const LISTED_CELLS = 12;

/** Gathers faults by kind. */
class Faults {
  readonly #cols: number;
  readonly #byKind = new Map<Fault["kind"], { kind: Fault["kind"]; count: number; cells: Place[]; line?: number }>();

  constructor({ cols, flaws }: Answer) {
    this.#cols = cols;
    for (const { kind, cells, line } of flaws) this.add(kind, 1, cells, line);
  }

  add(kind: Fault["kind"], count: number, cells: ArrayLike<number>, line?: number): void {
    const fault = this.#byKind.get(kind) ?? { kind, count: 0, cells: [], ...(line === undefined ? {} : { line }) };
    fault.count += count;
    for (let at = 0; at < cells.length && fault.cells.length < LISTED_CELLS; at++)
      fault.cells.push(placeAt(cells[at], this.#cols));
    if (count > 0) this.#byKind.set(kind, fault);
  }

  list(): Fault[] {
    return [...this.#byKind.values()];
  }
}

/** What the verdict rests on. `elsewhere` says that it is whole, but around other holes than were asked. */
function outcomeFor(
  answer: Answer,
  holes: readonly number[] | undefined,
  { holeMark, oneHole }: Asked,
): Interpretation & { readonly elsewhere?: boolean; readonly guessed?: boolean } {
  if (holes !== undefined) {
    const asAsked = withHoles(answer, holes, holeMark);
    const other = asAsked.whole || asAsked.doubt !== undefined ? undefined : withFewestHoles(answer, holeMark);
    return other?.whole === true ? { ...other, elsewhere: true } : asAsked;
  }
  const fewest = withFewestHoles(answer, holeMark);
  // The recursion's own tiles are no accident. Any other L of zeros may be a notch in the board.
  if (fewest?.whole === true && (fewest.zeroIsTile !== true || isDivideAndConquer(answer, fewest.holes, fewest.shapes)))
    return fewest;
  const most = oneHole === true ? undefined : withEveryMarkAHole(answer, holeMark);
  if (most !== undefined && fewest?.whole === true)
    return { ...most, whole: false, doubt: { code: "holes-unclear", cells: most.holes.length } };
  const found = most ?? fewest;
  if (found !== undefined) return found;
  const seeming = seemingHoles(answer, holeMark);
  return { ...withHoles(answer, seeming.holes, holeMark), guessed: seeming.guessed };
}

export function judgeAnswer(answer: Answer, asked: Asked): Judged {
  const { rows, cols, labels } = answer;
  const faults = new Faults(answer);
  const fits =
    asked.size === undefined
      ? (asked.holes ?? []).every(([row, col]) => row < rows && col < cols)
      : asked.size.rows === rows && asked.size.cols === cols;
  if (!fits) faults.add("wrong-size", 1, []);
  const askedHoles = (fits ? asked.holes?.map((hole) => indexAt(hole, cols)) : undefined) ?? answer.statedHoles;

  const outcome = outcomeFor(answer, askedHoles, asked);
  const { holes, shapes, coveredHoles, whole, elsewhere = false, guessed = false } = outcome;
  const marks = markTest(answer, asked.holeMark);
  const isMark = holes.length > 0 && coveredHoles.length === 0 ? withHoleMark(answer, marks, labels[holes[0]]) : marks;
  // A wrong size or a flaw in the text is a fault however the labels are meant.
  const doubt = faults.list().length === 0 ? outcome.doubt : undefined;
  if (elsewhere) faults.add("wrong-hole", 1, askedHoles ?? []);
  faults.add("hole-covered", coveredHoles.length, coveredHoles);
  for (const piece of whole ? [] : loosePieces(answer, shapes, holes)) {
    if (isMark(labels[piece[0]])) faults.add("uncovered", piece.length, piece);
    else
      faults.add(
        piece.length < 3 ? "too-few-cells" : piece.length > 3 ? "too-many-cells" : "not-an-l",
        1,
        piece.subarray(0, 1),
      );
  }

  const problems = faults
    .list()
    .map((fault) => (fault.kind === "uncovered" && outcome.likeHole === true ? { ...fault, likeHole: true } : fault));
  const valid = whole && problems.length === 0;
  const covered = new Set(coveredHoles);
  const shown = holes.filter((hole) => !covered.has(hole)).toSorted((a, b) => a - b);
  const divideAndConquer = valid && isDivideAndConquer(answer, holes, shapes);
  const stated = askedHoles?.at(0);
  const seen = guessed ? undefined : shown.at(0);
  const oneHole = (askedHoles ?? holes).length <= 1;
  const diagnosable = asked.skipDiagnosis !== true && doubt === undefined && (!whole || elsewhere) && oneHole;
  const tiledAround = elsewhere ? holes.at(0) : undefined;
  const findings = diagnosable
    ? diagnose({ answer, shapes, isMark, size: asked.size, stated, shown: seen, tiledAround })
    : undefined;
  const holeGuessed = guessed || findings?.holeInDoubt === true;
  const verdict: BoardVerdict = {
    verdict: valid ? "valid" : "invalid",
    rows,
    cols,
    holes: shown.map((hole) => placeAt(hole, cols)),
    holeMark: shown.length === 0 || listsTiles(answer.layout) ? null : labelText(answer, labels[shown[0]]),
    divideAndConquer,
    order: valid ? orderOf(answer, holes, shapes, divideAndConquer) : null,
    numberedFromZero: valid && outcome.numberedFromZero === true,
    holeGuessed,
    problems,
    diagnosis: findings?.diagnosis ?? null,
  };
  return {
    answer,
    verdict,
    shapes,
    holes: shown,
    doubt,
    knownHole: fits && oneHole && !holeGuessed && kOfAnswer(answer) !== undefined ? (stated ?? seen) : undefined,
    marked: [...(elsewhere ? (askedHoles ?? []) : []), ...answer.flaws.flatMap(({ cells }) => cells)],
  };
}
