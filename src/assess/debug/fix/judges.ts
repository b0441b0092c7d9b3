/** The two ways to say how wrong a version is: by the departures of one call on each sub-board, or by whole runs on small boards. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { SmallCall } from "../../check/calls.js";
import type { Budget } from "../budget.js";
import { Harness } from "../harness.js";
import type { Run, Surroundings } from "../harness.js";
import { SUB_BOARDS, tryCall, weightOf } from "../one-call/departures.js";
import type { Departure } from "../one-call/departures.js";
import type { Calling } from "../one-call/run.js";
import type { Setup } from "../setup/setup.js";
import { choosing } from "./batch.js";
import type { Candidate } from "./candidate.js";
import { suspectsOf } from "./suspects.js";
import { WORK } from "./version.js";
import type { Runnable, Version } from "./version.js";

/** One thing that is wrong. Its `key` is the same on every board and in every version. */
export interface Symptom {
  readonly key: string;
  /** Those of a lower rank are mended first. */
  readonly rank: number;
  /** Tells the edits that may mend it. */
  readonly suspects: (version: Version) => (candidate: Candidate) => boolean;
}

export interface Outcome {
  readonly weight: number;
  readonly symptoms: readonly Symptom[];
  /** It returned without doing anything, which hides every symptom and cures none. */
  readonly isIdle?: boolean;
}

/** Runs a function on one board or sub-board. */
export type Check = (runnable: Runnable) => Outcome;

/** To return at once weighs as much as to halt at once. */
const IDLE = 6;

const setupFor = (setup: Setup, { choice }: Runnable): Setup =>
  choice === undefined ? setup : choosing(setup, choice);

function symptomOf(departure: Departure): Symptom {
  const { kind } = departure;
  const place =
    kind === "halt"
      ? [departure.halt.kind, ...departure.halt.texts]
      : "quadrant" in departure
        ? departure.quadrant
        : "";
  return {
    key: [kind, place, kind === "argument" ? departure.slot : ""].join(),
    // A halt hides all that follows, and what is missing is often missing because something else is wrong.
    rank: kind === "halt" ? 0 : "at" in departure ? 1 : 2,
    suspects: ({ harness }) => suspectsOf(harness, departure),
  };
}

/** `surroundings` are those in which the function can be called on any sub-board. */
export function oneCallChecks(calling: Calling, surroundings: Surroundings, budget: Budget): Check[] {
  const moved = new WeakMap<Harness, Harness>();
  const callable = (harness: Harness): Harness => {
    if (harness.surroundings === surroundings) return harness;
    const other =
      moved.get(harness) ?? new Harness(harness.recursive, surroundings, undefined, harness.outside, harness.repeats);
    moved.set(harness, other);
    return other;
  };
  const check =
    (given: SmallCall): Check =>
    (runnable) => {
      const own = { ...calling, setup: setupFor(calling.setup, runnable) };
      const tried = [tryCall(callable(runnable.harness), own, given)];
      // Unless the 2×2 board is the base case, the single cell must be.
      if (given.size === 2 && tried[0].call.calls.length > 0)
        tried.push(tryCall(callable(runnable.harness), own, SUB_BOARDS.single[0]));
      // Most steps of one call go on making the board, and those are quick.
      for (const { call } of tried)
        budget.left -=
          (call.halt ? call.steps : call.steps / 2) + (call.halt?.kind === "memory" ? WORK.fullMemory : WORK.oneCall);
      const departures = tried.flatMap((each) => each.departures);
      // A cell's row and its column can be mended one after the other.
      const twiceWrong = departures.filter(
        (each) => each.kind === "wrong-cell" && each.had.every((had, at) => had !== each.wanted[at]),
      );
      const idle = tried.filter(
        ({ call }) => call.given.size > 1 && call.halt === undefined && call.calls.length + call.writes.length === 0,
      );
      return {
        weight: weightOf(departures) + twiceWrong.length / 2 + IDLE * idle.length,
        symptoms: departures.map(symptomOf),
        isIdle: idle.length === tried.length,
      };
    };
  return [...SUB_BOARDS.away, ...SUB_BOARDS.twoByTwo].map(check);
}

/** A function that counts its tiles must give each a number of its own. */
export function isTiled({ repeats }: Harness, { isRight, cells }: Run): boolean {
  return isRight && (repeats !== "never" || new Set(cells).size > (cells.length - 1) / 3);
}

/** Enough for a search for the hole in every call. */
export const stepsFor = ({ k }: Puzzle): number => 60 + 4 ** k * (20 + 10 * k);

/** With `isOfLabels`, each call is known to be right by itself, so only what makes its labels is edited. */
export function wholeRunChecks(setup: Setup, puzzles: readonly Puzzle[], isOfLabels: boolean, budget: Budget): Check[] {
  const suspects: Symptom["suspects"] =
    ({ vocabulary }) =>
    ({ decides, kind, name }) =>
      !isOfLabels ||
      (decides
        ? decides === "label" || vocabulary.labels.some(({ text }) => text === name)
        : !/^missing-(?:call|write)$/u.test(kind));
  // All boards together weigh no more than the least departure of one call.
  const wrong: Outcome = { weight: 1 / puzzles.length, symptoms: [{ key: "board", rank: 0, suspects }] };
  return puzzles.map((puzzle) => (runnable) => {
    const run = runnable.harness.run(setupFor(setup, runnable), puzzle, stepsFor(puzzle));
    budget.left -= run.steps + 4 ** puzzle.k + (run.halt?.kind === "memory" ? WORK.fullMemory : WORK.run);
    if (setup.perTile !== undefined) budget.left -= WORK.readingAList;
    return isTiled(runnable.harness, run) ? { weight: 0, symptoms: [] } : wrong;
  });
}
