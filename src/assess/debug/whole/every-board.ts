/** Runs a whole program on every board that it can be given and that the budget allows, as `test` runs a built one. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Program } from "../../../lang/program.js";
import type { Conditions } from "../../../lang/run/machine.js";
import { EXHAUSTIVE_K, thoroughPuzzles } from "../../judges/puzzle.js";
import { fill, fillInput } from "../../judges/template.js";
import type { Habit } from "../../tester/habits.js";
import { REPEATS } from "../../tester/plan.js";
import type { TestSettings } from "../../tester/program-under-test.js";
import type { RunRequest, Runner } from "../../tester/program.js";
import { runTest } from "../../tester/tester.js";
import type { Tested } from "../../tester/tester.js";
import { STEPS } from "../budget.js";
import { doubtOf } from "../findings.js";
import type { Doubted } from "../findings.js";
import type { Intake } from "./intake.js";
import { hasEnded, resultOf } from "./runs.js";
import type { WholeProgram, WholeRun } from "./runs.js";
import { FEW_HOLES, TELLING_K, sampleOf } from "./sample.js";
import type { Costs } from "./sample.js";

/** The holes of the large boards are the same in every report. */
export const SEED = 1;
const LEAST_K = 2;
/** Of 8×8, for a pass. */
const LEAST_HOLES = 2;
/** Twice the side takes 4 times the work, or 16 times if every call looks at every cell. */
const MOST_GROWTH = 32;
const MOST_RETRIES = 3;

export interface Reaching {
  readonly minK?: number;
  readonly maxK: number;
  /** Whether the user named it, so that a program cannot plead a limit of its own. */
  readonly mustReachMaxK: boolean;
}

export interface BoardsRun {
  /** `undefined` if a run met something that we cannot run, which is then the doubt. */
  readonly tested: Tested | undefined;
  readonly doubt: Doubted | undefined;
  /** Less than was asked for, if the program is slow. */
  readonly maxK: number;
  /** Whether boards were left out, and whether so many were that the others cannot show it to be right. */
  readonly isSlow: boolean;
  readonly isTooSlow: boolean;
  /** `undefined` if it takes no size. */
  readonly costs: Costs | undefined;
  /** The run that the report shows. */
  readonly shown: WholeRun | undefined;
  /** A right run that read memory which it never set. */
  readonly withGarbage: WholeRun | undefined;
}

/** Thrown out of the test by a run that gives no evidence. */
class NoEvidence extends Error {
  readonly doubt: Doubted;
  constructor(doubt: Doubted) {
    super("no evidence");
    this.doubt = doubt;
  }
}

export function conditionsFor(
  { waitsForInput }: Pick<Intake, "waitsForInput">,
  { input, args }: Habit,
  puzzle: Puzzle,
): Conditions {
  const steps = STEPS.patience + 400 * 4 ** puzzle.k;
  return {
    input: fillInput(input, puzzle),
    args: args.map((arg) => fill(arg, puzzle)),
    waitsForInput,
    steps,
    garbage: 0,
  };
}

/** What a board of each size costs, going by one run. The sizes end where a run takes too long. */
function costsOf(whole: WholeProgram, intake: Intake, habit: Habit, maxK: number): Costs {
  const costs = new Map<number, number>();
  let before = 0;
  let spent = 0;
  let isEndless = false;
  for (let k = LEAST_K; k <= Math.max(LEAST_K, maxK); k++) {
    if (k > EXHAUSTIVE_K && FEW_HOLES * spent > STEPS.boards) break;
    const run: WholeRun | undefined = isEndless
      ? undefined
      : whole.run(conditionsFor(intake, habit, { k, hole: [1, 1] }));
    if (run?.halt?.kind === "steps" && !hasEnded(run)) {
      // A run that does not end, though the one before was quick, is for the test to judge.
      if (k > TELLING_K && run.steps <= MOST_GROWTH * before) break;
      isEndless = true;
    } else before = run?.steps ?? before;
    if (k === LEAST_K) costs.set(1, before);
    costs.set(k, before);
    spent += before;
  }
  return costs;
}

/** The boards to give a program that takes a size. Where it chooses its own hole, a size is only repeated if that is by chance. */
export function puzzlesFor({ reads, probes }: Intake, maxK: number, minK?: number): Puzzle[] {
  const all = thoroughPuzzles(maxK, SEED, minK);
  if (reads !== "size") return all;
  const repeats = probes.some(({ run }) => run.hasChance) ? REPEATS : 1;
  return all.filter(({ k }, at) => all[at - repeats]?.k !== k);
}

/** The boards that fit in the budget. `undefined` for a program that takes no size. */
function planOf(
  intake: Intake,
  costs: Costs | undefined,
  { maxK, minK }: Reaching,
): Pick<BoardsRun, "maxK" | "isSlow" | "isTooSlow"> & { puzzles?: Puzzle[] } {
  if (costs === undefined) return { maxK, isSlow: false, isTooSlow: false };
  const all = puzzlesFor(intake, maxK, minK);
  const puzzles = sampleOf(all, costs, STEPS.boards);
  const telling = (some: readonly Puzzle[]): number => some.filter(({ k }) => k === TELLING_K).length;
  return {
    puzzles,
    maxK: puzzles.at(-1)?.k ?? 1,
    isSlow: puzzles.length < all.length,
    isTooSlow: telling(puzzles) < Math.min(LEAST_HOLES, telling(all)),
  };
}

/** With the board tiled, a function that calls itself until chance gives it a new colour may go deeper than we can. */
const isUnlucky = ({ halt, hasChance, firstCall }: WholeRun): boolean =>
  halt?.kind === "depth" && hasChance && firstCall?.hasReturned === true;

export async function runEveryBoard(
  whole: WholeProgram,
  program: Program,
  intake: Intake,
  habits: readonly Habit[],
  reaching: Reaching,
): Promise<BoardsRun> {
  const isSized = intake.reads === "both" || intake.reads === "size";
  const costs = isSized ? costsOf(whole, intake, habits[0], reaching.maxK) : undefined;
  const { puzzles, ...plan } = planOf(intake, costs, reaching);
  const runs = new WeakMap<RunRequest, Conditions>();
  let left = 1.5 * STEPS.boards;
  let seed = SEED;
  let withGarbage: WholeRun | undefined;
  const runner: Runner = (request) => {
    // The room for output is in proportion to the board.
    const k = Math.round(Math.log2(Math.max(1, request.outputBytes - 2 ** 20) / 8192) / 2);
    const { input, args } = request;
    const conditions = { ...conditionsFor(intake, habits[0], { k, hole: [0, 0] }), input, args };
    let run = whole.run({ ...conditions, seed: seed++ });
    for (let tries = 0; tries < MOST_RETRIES && isUnlucky(run); tries++) {
      left -= run.steps;
      run = whole.run({ ...conditions, seed: seed++ });
    }
    runs.set(request, run.conditions);
    if (run.garbageRead !== undefined && (withGarbage === undefined || k <= 3)) withGarbage = run;
    const ours = run.halt && !hasEnded(run) ? doubtOf(run.halt, program, k) : undefined;
    if (ours !== undefined) throw new NoEvidence(ours);
    if ((left -= run.steps) < 0)
      throw new NoEvidence({ code: "limit", text: null, line: run.halt?.at.line ?? run.firstCall?.from.line ?? 1 });
    return resultOf(run);
  };
  const settings: TestSettings = {
    judge: undefined,
    input: undefined,
    args: [],
    habits,
    oneBased: false,
    seconds: undefined,
    // The cause is found in the source, which is surer and quicker than from the board.
    question: { asked: { skipDiagnosis: true }, hints: {} },
    parallel: 1,
    minK: reaching.minK,
    maxK: plan.maxK,
    puzzles,
    mustReachMaxK: reaching.mustReachMaxK,
    seed: SEED,
    all: false,
    onProgress: undefined,
  };
  try {
    const tested = await runTest(runner, settings);
    const conditions = tested.shown && runs.get(tested.shown.testCase.request);
    const shown = conditions ? whole.run(conditions) : tested.shown && intake.probes[0].run;
    return { ...plan, costs, tested, doubt: undefined, shown, withGarbage };
  } catch (error) {
    if (error instanceof NoEvidence)
      return { ...plan, costs, tested: undefined, doubt: error.doubt, shown: undefined, withGarbage };
    throw error;
  }
}
