/** Runs a program on many boards, a size at a time, and finds the smallest on which it fails. */
import { EXHAUSTIVE_K } from "../judges/puzzle.js";
import { crashOf } from "./ending.js";
import { failureOf, outcomeOf, printedNoBoard, runTrial } from "./outcome.js";
import type { Outcome } from "./outcome.js";
import { planTest } from "./plan.js";
import type { Plan, Trial } from "./plan.js";
import type { Runner } from "./program.js";
import type { TestDoubt, TestNote, TestReport } from "./report.js";
import { isOutgrown, isRefusal, largerCause, settledBlank, wordsInstead } from "./second-look.js";
import { Subject } from "./subject.js";
import type { TestSettings } from "./subject.js";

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
  { settings }: Subject,
  trials: readonly Trial[],
  run: (trial: Trial) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let [next, end] = [0, trials.length];
  const work = async (): Promise<void> => {
    while (next < end) {
      const at = next++;
      outcomes[at] = await run(trials[at]);
      if (outcomes[at].kind !== "right") end = Math.min(end, at + 1);
    }
  };
  try {
    await Promise.all(Array.from({ length: settings.parallel }, work));
  } finally {
    // After an exception, the other workers must start nothing more.
    next = trials.length;
  }
  return outcomes.slice(0, end);
}

function notesOn({ trial, result, inspection }: Outcome): TestNote[] {
  const notes: TestNote[] = [];
  if (crashOf(result) !== undefined) notes.push({ code: "reads-on" });
  else if (result.failure === "crash") notes.push({ code: "exit-code", status: Number(result.status) });
  if (inspection?.report.verdict === "valid" && !inspection.report.divideAndConquer && trial.k !== undefined)
    notes.push({ code: "other-tiling", k: trial.k });
  return notes;
}

/** What the cases came to. */
interface Tally {
  /** The cases, less those of sizes that the program refused. */
  trials: readonly Trial[];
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
  readonly run: (trial: Trial) => Promise<Outcome>;
  /** The first 4×4 case, which tells what a 2×2 board means. */
  readonly runLarger: () => Promise<Outcome | undefined>;
  readonly kinds: ReadonlyMap<Trial, Outcome["kind"]>;
}

function casesOf(subject: Subject, { trials, source }: Plan): Cases {
  const { onProgress } = subject.settings;
  const kinds = new Map<Trial, Outcome["kind"]>();
  let done = 0;
  let larger: Promise<Outcome | undefined> | undefined;
  const nextSize = trials.find(({ k }) => k === 2);
  const runLarger = (): Promise<Outcome | undefined> =>
    (larger ??= Promise.resolve(nextSize && runTrial(subject, nextSize)));
  const judged = async (trial: Trial): Promise<Outcome> => {
    const outcome = await runTrial(subject, trial);
    onProgress?.(++done / trials.length);
    if (trial.k === 1 && outcome.kind === "unreadable") return settledBlank(outcome, await runLarger());
    // Where the hole's meaning is only assumed, a true tiling around another cell proves nothing.
    const elsewhere = outcome.inspection?.report.problems.every(({ kind }) => kind === "wrong-hole") === true;
    return source === "assumed" && outcome.kind === "wrong-answer" && elsewhere
      ? { ...outcome, kind: "right" }
      : outcome;
  };
  const run = async (trial: Trial): Promise<Outcome> => {
    const outcome = await judged(trial);
    kinds.set(trial, outcome.kind);
    return outcome;
  };
  return { run, runLarger, kinds };
}

/** Runs the cases that a failure cut off, and counts them all. */
async function sharesOf(
  subject: Subject,
  trials: readonly Trial[],
  { run, kinds }: Cases,
): Promise<TestReport["sizes"]> {
  const shares = [];
  for (const k of new Set(trials.map((trial) => trial.k))) {
    const ofSize = trials.filter((trial) => trial.k === k);
    const count = (kind?: Outcome["kind"]): number => ofSize.filter((trial) => kinds.get(trial) === kind).length;
    await subject.each(ofSize, async (trial) => {
      if (!kinds.has(trial) && count("time-limit") + count("output-limit") + count("memory-limit") < MOST_AT_A_LIMIT)
        await run(trial);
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

async function runCases(subject: Subject, { trials, reads }: Plan, { run, runLarger }: Cases): Promise<Tally> {
  const { judge, mustReachMaxK } = subject.settings;
  const tally: Tally = { trials, passed: 0, notes: [] };
  let lastRight: Outcome | undefined;
  for (const k of judge === undefined ? new Set(trials.map((trial) => trial.k)) : [undefined]) {
    const outcomes = await untilNotRight(
      subject,
      judge === undefined ? trials.filter((trial) => trial.k === k) : trials,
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
      tally.trials = tally.trials.filter((trial) => (k === 1 ? trial.k !== 1 : (trial.k ?? 0) < k));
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
  const subject = new Subject(runner, settings);
  const plan = await planTest(subject);
  const cases = casesOf(subject, plan);
  const { trials, passed, notes, failed, unread, stopped } = await runCases(subject, plan, cases);
  if (plan.randomHole === true) notes.unshift({ code: "random-hole" });
  const outgrown = failed !== undefined && settings.judge === undefined && (await isOutgrown(subject, trials, failed));
  if (outgrown) notes.push({ code: "outgrown", k: failed.trial.k ?? 0 });
  if (failed !== undefined) notes.push(...(await largerCause(subject, trials, failed)));

  const { source, input, args, reads, stuck } = plan;
  const summary = {
    source,
    input,
    args,
    reads,
    seed: settings.seed,
    minK: trials.at(0)?.k ?? null,
    maxK: trials.at(-1)?.k ?? null,
    cases: trials.length,
    passed,
    notes: notes.filter(
      (note, at) => notes.findIndex(({ code }) => code === note.code) === at || note.code === "refused",
    ),
    ...(settings.all && { sizes: await sharesOf(subject, trials, cases) }),
  };
  const undecided = (reason: TestDoubt, shown: Outcome): Tested => ({
    report: { verdict: "undecided", reason, ...summary, failure: failureOf(shown) },
    shown,
  });

  if (stuck !== undefined) {
    const shown = outcomeOf(subject, { request: stuck.probe.request }, stuck.probe.result);
    if (stuck.alwaysCrashes === true) {
      const sure = { ...summary, cases: 1, notes: [{ code: "always-crashes" as const }] };
      return { report: { verdict: "failed", ...sure, failure: failureOf(shown) }, shown };
    }
    const garbled = shown.kind === "unreadable" && !printedNoBoard(shown);
    return undecided(garbled ? "unreadable" : stuck.doubt, shown);
  }
  if (failed !== undefined) {
    if (outgrown && (failed.trial.k ?? 0) > EXHAUSTIVE_K && !settings.mustReachMaxK)
      return undecided("size-limit", failed);
    if (source === "assumed" && failed.kind !== "wrong-answer") return undecided("unknown-hole", failed);
    return { report: { verdict: "failed", ...summary, failure: failureOf(failed) }, shown: failed };
  }
  if (unread !== undefined) return undecided("unreadable", unread);
  if (stopped !== undefined) return undecided("size-limit", stopped);
  if (source === "assumed") return undecided("unknown-hole", await runTrial(subject, trials[0]));
  return { report: { verdict: "passed", ...summary, failure: null } };
}
