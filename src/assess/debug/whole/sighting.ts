/** What has been seen of a program that calls its function, and the ways to see more. */
import type { Puzzle } from "../../../engine/board/grid.js";
import { thoroughPuzzles } from "../../judges/puzzle.js";
import { judgeFunction, withFix, withoutItsMain } from "../function-verdict.js";
import type { FixFinder, FunctionVerdict } from "../function-verdict.js";
import { Harness } from "../harness.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import type { Setup } from "../setup/setup.js";
import { signatureOf } from "../setup/slots.js";
import type { Start } from "../setup/start.js";
import { setupsByText, trialAlone, trialAsWritten, trialFromStart, trialUnder } from "../setup/trials.js";
import type { SeenCall } from "../setup/trials.js";
import { SEED } from "./every-board.js";
import type { BoardsRun, Reaching } from "./every-board.js";
import { indexHabitsOf } from "./forms.js";
import type { Intake } from "./intake.js";
import type { WholeProgram } from "./runs.js";

/** How a program starts its function, and the ways to try that function. */
export interface Trials {
  readonly recursive: RecursiveFunction;
  readonly intake: Intake;
  readonly start: Start;
  readonly harness: Harness;
  /** The function as `main` calls it, on so many boards. `undefined` if `main` takes no hole. With `mends`, a fix is sought. */
  readonly asWritten: (count?: number, mends?: boolean) => FunctionVerdict | undefined;
  /** The function under calls of ours. */
  readonly direct: (mends?: boolean) => FunctionVerdict;
  /** The setups that its text alone suggests, and the function under one of them, with its fix. */
  readonly byText: () => readonly Setup[];
  readonly under: (setup: Setup) => FunctionVerdict;
}

export interface Sighting extends Trials {
  readonly whole: WholeProgram;
  readonly boards: BoardsRun;
}

export const isRight = (verdict: FunctionVerdict | undefined): boolean =>
  verdict !== undefined && !verdict.failure && !verdict.doubt;

/** The trials of the function, each made when it is first needed. */
export function sightingOf(
  recursive: RecursiveFunction,
  intake: Intake,
  start: Start,
  { minK, maxK, findFix }: Reaching & { readonly findFix: FixFinder | undefined },
): Trials {
  const { reads, form, probes } = intake;
  const harness = new Harness(recursive, { signature: signatureOf(recursive), start });
  const k = Math.log2(start.side);
  const seen = probes.flatMap(({ puzzle, run }): SeenCall[] =>
    run.firstCall ? [{ given: reads === "hole" ? { ...puzzle, k } : puzzle, numbers: run.firstCall.numbers }] : [],
  );
  const puzzles = thoroughPuzzles(reads === "hole" ? Math.max(maxK, k) : maxK, SEED, reads === "hole" ? 1 : minK);
  const own = (some: readonly Puzzle[]): readonly Puzzle[] =>
    reads === "hole" ? some.filter((each) => each.k === k) : some;
  // A board that the function names and `main` did not make, as when the side came out as 0, is made by us.
  const canStart = start.home === undefined ? recursive.boards.size === 0 : start.canRemake;
  const mended = (verdict: FunctionVerdict, mends: boolean): FunctionVerdict =>
    mends ? withFix(verdict, findFix) : verdict;
  let written: { count: number | undefined; verdict: FunctionVerdict } | undefined;
  let direct: FunctionVerdict | undefined;
  return {
    recursive,
    intake,
    start,
    harness,
    asWritten: (count, mends = false) => {
      if (reads !== "both" && reads !== "hole") return undefined;
      // What fails on few boards fails in the same way on more.
      const { failure, passed = 0 } = written?.verdict.attempt ?? {};
      if (
        written === undefined ||
        (written.count !== count && (failure === undefined || (count ?? Infinity) <= passed))
      ) {
        const trial = trialAsWritten(harness, start, indexHabitsOf(form), seen, own(puzzles).slice(0, count));
        written = { count, verdict: judgeFunction(trial) };
      }
      const { verdict } = written;
      return mended(
        { ...verdict, trial: { ...verdict.trial, puzzles: mends ? own(puzzles) : verdict.trial.puzzles } },
        mends,
      );
    },
    byText: () => (start.canRemake ? setupsByText(harness, start, seen) : []),
    under: (setup) => mended(judgeFunction(trialUnder(harness, setup, puzzles)), true),
    direct: (mends = false) => {
      direct ??= judgeFunction(
        canStart ? trialFromStart(harness, start, seen, puzzles) : trialAlone(recursive, puzzles),
      );
      const verdict = mended(direct, mends);
      return !canStart && start.home === undefined ? withoutItsMain(verdict) : verdict;
    },
  };
}
