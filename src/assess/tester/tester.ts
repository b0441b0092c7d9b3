/** Runs a program on many boards, a size at a time, and finds the smallest on which it fails. */
import { EXHAUSTIVE_K } from "../judges/puzzle.js";
import { crashOf } from "./ending.js";
import { neverEnds } from "./never-ends.js";
import { failureOf, outcomeOf, printedNoBoard, runCase } from "./outcome.js";
import type { Outcome } from "./outcome.js";
import { planTest } from "./plan.js";
import type { Plan, TestCase } from "./plan.js";
import { ProgramUnderTest } from "./program-under-test.js";
import type { TestSettings } from "./program-under-test.js";
import type { Runner } from "./program.js";
import type { TestDoubt, TestNote, TestReport } from "./report.js";
import { isOutgrown, isRefusal, largerCause, settledBlank, wordsInstead } from "./second-look.js";

/** A report, with the run that a face shows beside it. */
export interface Tested {
  readonly report: TestReport;
  readonly shown?: Outcome;
}

/** A program may refuse a size only once it has tiled this one, which takes two levels of recursion. */
const LEAST_REACH_K = 3;
/** Runs of one size that may meet a limit. An endless program would otherwise take twenty minutes. */
const MOST_AT_A_LIMIT = 4;

/** Cases start in order and none starts after one that is not right, so the result is the same however runs interleave. */
async function untilNotRight(
  { settings }: ProgramUnderTest,
  testCases: readonly TestCase[],
  run: (testCase: TestCase) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let next = 0;
  let end = testCases.length;
  const work = async (): Promise<void> => {
    while (next < end) {
      const at = next++;
      outcomes[at] = await run(testCases[at]);
      if (outcomes[at].kind !== "right") end = Math.min(end, at + 1);
    }
  };
  try {
    await Promise.all(Array.from({ length: settings.parallel }, work));
  } finally {
    // After an exception, the other workers must start nothing more.
    next = testCases.length;
  }
  return outcomes.slice(0, end);
}

function notesOn({ testCase, result, inspection }: Outcome): TestNote[] {
  const notes: TestNote[] = [];
  if (crashOf(result) !== undefined) notes.push({ code: "reads-on" });
  else if (result.failure === "crash") notes.push({ code: "exit-code", status: Number(result.status) });
  if (inspection?.report.verdict === "valid" && !inspection.report.divideAndConquer && testCase.k !== undefined)
    notes.push({ code: "other-tiling", k: testCase.k });
  return notes;
}

/** What the cases came to. */
interface Tally {
  /** The cases, less those of sizes that the program refused. */
  testCases: readonly TestCase[];
  passed: number;
  notes: TestNote[];
  failed?: Outcome;
  /** The first output that could not be read. The test goes on at the next size, which may settle the matter. */
  unread?: Outcome;
  /** It gave up at a larger size, in words that may be a refusal or a crash. */
  stopped?: Outcome;
}

/** Runs a case, and remembers how it went. */
interface Cases {
  readonly run: (testCase: TestCase) => Promise<Outcome>;
  /** The first 4×4 case, which tells what a 2×2 board means. */
  readonly runLarger: () => Promise<Outcome | undefined>;
  readonly kinds: ReadonlyMap<TestCase, Outcome["kind"]>;
}

function casesOf(program: ProgramUnderTest, { testCases, source }: Plan): Cases {
  const { onProgress } = program.settings;
  const kinds = new Map<TestCase, Outcome["kind"]>();
  let done = 0;
  let larger: Promise<Outcome | undefined> | undefined;
  const nextSize = testCases.find(({ k }) => k === 2);
  const runLarger = (): Promise<Outcome | undefined> =>
    (larger ??= Promise.resolve(nextSize && runCase(program, nextSize)));
  const judged = async (testCase: TestCase): Promise<Outcome> => {
    const outcome = await runCase(program, testCase);
    onProgress?.(++done / testCases.length);
    if (testCase.k === 1 && outcome.kind === "unreadable") return settledBlank(outcome, await runLarger());
    // Where the hole's meaning is only assumed, a true tiling around another cell proves nothing.
    const elsewhere = outcome.inspection?.report.problems.every(({ kind }) => kind === "wrong-hole") === true;
    return source === "assumed" && outcome.kind === "wrong-answer" && elsewhere
      ? { ...outcome, kind: "right" }
      : outcome;
  };
  const run = async (testCase: TestCase): Promise<Outcome> => {
    const outcome = await judged(testCase);
    kinds.set(testCase, outcome.kind);
    return outcome;
  };
  return { run, runLarger, kinds };
}

/** Runs the cases that a failure cut off, and counts them all. */
async function sharesOf(
  program: ProgramUnderTest,
  testCases: readonly TestCase[],
  { run, kinds }: Cases,
): Promise<TestReport["sizes"]> {
  const shares = [];
  for (const k of new Set(testCases.map((testCase) => testCase.k))) {
    const ofSize = testCases.filter((testCase) => testCase.k === k);
    const count = (kind?: Outcome["kind"]): number => ofSize.filter((testCase) => kinds.get(testCase) === kind).length;
    await program.each(ofSize, async (testCase) => {
      if (!kinds.has(testCase) && count("time-limit") + count("output-limit") + count("memory-limit") < MOST_AT_A_LIMIT)
        await run(testCase);
    });
    shares.push({
      k: k ?? null,
      cases: ofSize.length,
      passed: count("right"),
      unjudged: count() + count("unreadable"),
    });
  }
  return shares;
}

async function runCases(
  program: ProgramUnderTest,
  { testCases, reads }: Plan,
  { run, runLarger }: Cases,
): Promise<Tally> {
  const { judge, mustReachMaxK } = program.settings;
  const tally: Tally = { testCases, passed: 0, notes: [] };
  let lastRight: Outcome | undefined;
  for (const k of judge === undefined ? new Set(testCases.map((testCase) => testCase.k)) : [undefined]) {
    const outcomes = await untilNotRight(
      program,
      judge === undefined ? testCases.filter((testCase) => testCase.k === k) : testCases,
      run,
    );
    const right = outcomes.filter(({ kind }) => kind === "right");
    const other = outcomes.at(right.length);
    tally.passed += right.length;
    tally.notes.push(...right.flatMap(notesOn));
    lastRight = right.at(-1) ?? lastRight;
    if (other === undefined) continue;

    const mayRefuse =
      right.length === 0 && reads !== "hole" && k !== undefined && (k === 1 || (k > LEAST_REACH_K && !mustReachMaxK));
    const said = mayRefuse ? wordsInstead(other, k === 1 ? await runLarger() : lastRight) : [];
    const message = said.find(isRefusal);
    if (mayRefuse && message !== undefined) {
      tally.notes.push({ code: "refused", k, message });
      tally.testCases = tally.testCases.filter((testCase) => (k === 1 ? testCase.k !== 1 : (testCase.k ?? 0) < k));
      if (k > 1) break;
    } else if (said.length > 0 && other.kind === "crash") {
      if (k !== 1) return { ...tally, stopped: other };
      tally.unread ??= other;
    } else if (
      other.kind !== "unreadable" ||
      (right.length > 0 && other.inspection?.report.unreadable?.code === "empty")
    )
      return { ...tally, failed: other };
    else tally.unread ??= other;
  }
  return tally;
}

export async function runTest(runner: Runner, settings: TestSettings): Promise<Tested> {
  const program = new ProgramUnderTest(runner, settings);
  const plan = await planTest(program);
  const cases = casesOf(program, plan);
  const { testCases, passed, notes, failed, unread, stopped } = await runCases(program, plan, cases);
  if (plan.randomHole === true) notes.unshift({ code: "random-hole" });
  const outgrown =
    failed !== undefined && settings.judge === undefined && (await isOutgrown(program, testCases, failed));
  if (outgrown && unread === undefined) notes.push({ code: "outgrown", k: failed.testCase.k ?? 0 });
  if (failed !== undefined && neverEnds(failed.result, failed.testCase.hole)) notes.push({ code: "never-ends" });
  if (failed !== undefined) notes.push(...(await largerCause(program, testCases, failed)));

  const { source, input, args, reads, stuck } = plan;
  const summary = {
    source,
    input,
    args,
    reads,
    seed: settings.seed,
    minK: testCases.at(0)?.k ?? null,
    maxK: testCases.at(-1)?.k ?? null,
    cases: testCases.length,
    passed,
    notes: notes.filter(
      (note, at) => notes.findIndex(({ code }) => code === note.code) === at || note.code === "refused",
    ),
    ...(settings.all && { sizes: await sharesOf(program, testCases, cases) }),
  };
  const undecided = (reason: TestDoubt, shown: Outcome): Tested => ({
    report: { verdict: "undecided", reason, ...summary, failure: failureOf(shown) },
    shown,
  });

  if (stuck !== undefined) {
    const { fault, probe } = stuck;
    const asked = fault === "ignores-hole" ? probe.puzzle : {};
    const shown = outcomeOf(program, { ...asked, request: probe.request }, probe.result);
    if (fault !== undefined) {
      const sure = { ...summary, cases: 1, notes: [{ code: fault }] };
      return { report: { verdict: "failed", ...sure, failure: failureOf(shown) }, shown };
    }
    const garbled = shown.kind === "unreadable" && !printedNoBoard(shown);
    return undecided(garbled ? "unreadable" : stuck.doubt, shown);
  }
  if (failed !== undefined) {
    if (outgrown && (failed.testCase.k ?? 0) > EXHAUSTIVE_K && !settings.mustReachMaxK)
      return undecided("size-limit", failed);
    if (source === "assumed" && failed.kind !== "wrong-answer") return undecided("unknown-hole", failed);
    return { report: { verdict: "failed", ...summary, failure: failureOf(failed) }, shown: failed };
  }
  if (unread !== undefined) return undecided("unreadable", unread);
  if (stopped !== undefined) return undecided("size-limit", stopped);
  if (source === "assumed") return undecided("unknown-hole", await runCase(program, testCases[0]));
  return { report: { verdict: "passed", ...summary, failure: null } };
}
