/** Chooses the cases of a test: whatever the program lets us vary. */
import type { Puzzle } from "../../engine/board/grid.js";
import type { JudgeName } from "../judges/names.js";
import { cornerPuzzles, thoroughPuzzles } from "../judges/puzzle.js";
import { JUDGES } from "../judges/table.js";
import { placeholdersIn, readsOf, requireSoundTemplates, valueOf } from "../judges/template.js";
import { detectHabit } from "./detect.js";
import { namesIn, plainlySpelt } from "./habits.js";
import type { Habit } from "./habits.js";
import { holeMeant } from "./hole-meaning.js";
import { boardKey } from "./program-under-test.js";
import type { ProgramUnderTest } from "./program-under-test.js";
import { limitsFor } from "./program.js";
import type { RunRequest } from "./program.js";
import type { TestSummary } from "./report.js";
import type { Stuck } from "./unheeded-hole.js";

/** One case. Its puzzle lacks whatever the program chooses for itself. */
export interface TestCase extends Partial<Puzzle> {
  readonly request: RunRequest;
  /** `k` was only seen, not asked for, so the program may print boards of other sizes too. */
  readonly ownSize?: boolean;
}

export interface Plan extends Pick<TestSummary, "source" | "input" | "args" | "reads"> {
  /** The smallest first. */
  readonly testCases: readonly TestCase[];
  readonly randomHole?: boolean;
  /** Where there are no cases: why, and a run that shows it. */
  readonly stuck?: Stuck;
}

/** Runs of each size, for a program that picks its hole at random. */
export const REPEATS = 8;
/** A puzzle to fill a template that has no place for its hole. */
const SAMPLE: Puzzle = { k: 3, hole: [1, 1] };

function judgedPlan(name: JudgeName, { settings: { args, seed, maxK, seconds } }: ProgramUnderTest): Plan {
  const testCases = JUDGES[name]
    .testCases(seed, maxK)
    .map(({ input, puzzle }) => ({ ...puzzle, request: { input, args, ...limitsFor(puzzle, seconds) } }));
  return { source: "judge", input: null, args, reads: "both", testCases };
}

/** The cases of a program that is given no hole. */
async function ownHoleCases(
  program: ProgramUnderTest,
  habit: Habit,
  sized: boolean,
): Promise<Pick<Plan, "testCases" | "randomHole">> {
  const probes = await program.probe(habit, [SAMPLE, SAMPLE, SAMPLE], sized);
  const randomHole = probes.every(({ board }) => board?.hole !== undefined) && new Set(probes.map(boardKey)).size > 1;
  const repeated = (testCase: TestCase): TestCase[] =>
    Array.from({ length: randomHole ? REPEATS : 1 }, () => ({ ...testCase }));
  if (!sized)
    return { randomHole, testCases: repeated({ k: probes[0].board?.k, request: probes[0].request, ownSize: true }) };

  // A hole that is the same on every board is off the smallest ones, which the program was never meant for.
  const [large, larger] = await program.probe(
    habit,
    [3, 4].map((k) => ({ ...SAMPLE, k })),
    true,
  );
  const fixed = !randomHole && boardKey(large) === boardKey(larger) ? large.board?.hole : undefined;
  const minK = Math.max(program.settings.minK ?? 1, Math.ceil(Math.log2(1 + Math.max(...(fixed ?? [0])))));
  const sizes = Array.from({ length: Math.max(1, program.settings.maxK - minK + 1) }, (_, at) => minK + at);
  return {
    randomHole,
    testCases: sizes.flatMap((k) => repeated({ k, request: program.requestFor(habit, { ...SAMPLE, k }) })),
  };
}

/** Whether the numbers that give this puzzle in one habit name a cell in all the others too. */
function suitsAll([habit, ...rivals]: readonly Habit[], puzzle: Puzzle): boolean {
  const [first, second] = namesIn(habit)
    .filter((name) => name !== "k" && name !== "side")
    .map((name) => valueOf(name, puzzle, false));
  return rivals.every((rival) => holeMeant(rival, puzzle.k, [first, second]) !== undefined);
}

async function planFor(program: ProgramUnderTest, source: Plan["source"], habits: readonly Habit[]): Promise<Plan> {
  const { minK = 1, maxK, seed, oneBased, fewBoards } = program.settings;
  const habit = source === "stated" ? habits[0] : plainlySpelt(habits[0], oneBased);
  const told = { input: habit.input, args: [...program.settings.args, ...habit.args] };
  const reads = readsOf(namesIn(told));
  const plan = { source, ...told, reads };
  if (reads === "nothing" || reads === "size")
    return { ...plan, ...(await ownHoleCases(program, habit, reads === "size")) };

  const puzzlesUpTo = fewBoards === true ? cornerPuzzles : thoroughPuzzles;
  let puzzles = program.settings.puzzles ?? puzzlesUpTo(maxK, seed);
  if (reads === "hole") {
    const [{ board, request }] = await program.probe(habit, [{ k: 1, hole: [1, 1] }], false);
    if (board === undefined) return { ...plan, testCases: [{ request }] };
    puzzles = puzzlesUpTo(board.k, seed).filter(({ k }) => k === board.k);
  }
  const testCases = puzzles
    .filter((puzzle) => (reads === "hole" || puzzle.k >= minK) && suitsAll(habits, puzzle))
    .map((puzzle) => ({ ...puzzle, request: program.requestFor(habit, puzzle) }));
  return { ...plan, testCases };
}

export async function planTest(program: ProgramUnderTest): Promise<Plan> {
  const { judge, input, args, habits } = program.settings;
  if (judge !== undefined) return judgedPlan(judge, program);
  if (input !== undefined || args.some((arg) => placeholdersIn(arg).length > 0)) {
    requireSoundTemplates(input ?? "", args);
    return planFor(program, "stated", [{ input: input ?? "", args: [] }]);
  }
  const found = habits === undefined ? await detectHabit(program) : { habits };
  if ("habits" in found) return planFor(program, found.habits.length === 1 ? "detected" : "assumed", found.habits);
  return { source: "assumed", input: "{k} {row} {col}", args, reads: null, testCases: [], stuck: found };
}
