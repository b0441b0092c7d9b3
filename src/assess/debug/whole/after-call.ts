/** Judges all that follows the first call, once that is known to leave a right tiling in the array. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Halt } from "../../../lang/run/halt.js";
import type { Habit } from "../../tester/habits.js";
import { printedBoardIn } from "../../tester/program-under-test.js";
import { STEPS } from "../budget.js";
import type { Evidence } from "../checks.js";
import { boardSpanOf, doubtOf, findingAt, findingOfHalt, quoteOf } from "../findings.js";
import type { Doubted } from "../findings.js";
import { rowsOf } from "../function-verdict.js";
import type { DebugNote } from "../report.js";
import { watchStart } from "../setup/start.js";
import type { Start } from "../setup/start.js";
import { conditionsFor, puzzlesFor } from "./every-board.js";
import type { Reaching } from "./every-board.js";
import { failing, outgrown, startsFromOne } from "./failures.js";
import { mayShowBoard } from "./in-window.js";
import { judgePrint, runsTogether } from "./printing.js";
import type { PrintVerdict } from "./printing.js";
import { hasEnded } from "./runs.js";
import type { WholeRun } from "./runs.js";
import { TELLING_K, sampleOf } from "./sample.js";
import type { Sighting } from "./sighting.js";

type Tiled = NonNullable<Start["tiling"]>;

/** A run, and the size of its board. */
interface SizedRun {
  readonly k: number;
  readonly run: WholeRun;
}

const UNREADABLE: Doubted = { code: "printing", text: null, line: null };
/** To hold a print against its array takes three runs, and the work of setting them up. */
const costToCompare = (steps: number): number => 3 * steps + 10_000;

/** Whether it turned down a large board, and ended or asked for another. */
function isRefusal({ k, run }: SizedRun, { mustReachMaxK }: Reaching): boolean {
  const hasStopped = hasEnded(run) || run.halt?.kind === "end-of-input";
  return run.firstCall === undefined && hasStopped && k > TELLING_K && !mustReachMaxK;
}

function crashed(sighting: Sighting, seen: Evidence, { k, run }: SizedRun, crash: Halt, reaching: Reaching): Evidence {
  if (crash.kind === "off-array" && k >= TELLING_K) return outgrown(sighting, seen, crash, k, reaching);
  const isAfterBoard =
    ["steps", "output"].includes(crash.kind) && printedBoardIn(run.printed.slice(0, 2 ** 14))?.hole !== undefined;
  const finding = isAfterBoard
    ? findingAt("never-ends", crash.at.line)
    : findingOfHalt(crash, sighting.recursive.program.source);
  return failing(sighting, seen, "printing", finding ?? null);
}

/** With the board of this run, for the one that the test stopped at may have been right behind its print. */
function shownOn(evidence: Evidence, { hole, labels }: Tiled, printed?: (string | null)[][]): Evidence {
  if (evidence.doubt !== undefined) return evidence;
  const side = Math.sqrt(labels.length);
  const board = printed?.length === side && printed[0].length === side ? printed : rowsOf(labels, side);
  return { ...evidence, failure: { k: Math.log2(side), hole, board, finding: evidence.findings?.at(0) ?? null } };
}

/** The run that the test stopped at, among the other boards that the budget allows. The smallest come first. */
function* runsToCompare(sighting: Sighting, habit: Habit, failed: SizedRun): Generator<SizedRun> {
  const { whole, intake, boards, start } = sighting;
  const ownK = Math.log2(start.side);
  const costs = boards.costs ?? new Map([[ownK, failed.run.steps]]);
  const all: readonly Puzzle[] =
    intake.reads === "nothing" ? [] : puzzlesFor(intake, intake.reads === "hole" ? ownK : boards.maxK);
  const dearer = new Map(Array.from(costs, ([k, steps]) => [k, costToCompare(steps)]));
  // Its own numbers need not be those of a puzzle of ours, so it is told from the others by its input.
  const keyOf = ({ input, args }: WholeRun["conditions"]): string => [input, ...(args ?? [])].join(" ");
  const isRepeated = intake.probes.some(({ run }) => run.hasChance) && intake.reads === "size";
  let isDue = true;
  for (const [at, puzzle] of sampleOf(all, dearer, STEPS.boards).entries()) {
    if (isDue && puzzle.k >= failed.k) {
      isDue = false;
      yield failed;
    }
    const conditions = { ...conditionsFor(intake, habit, puzzle), seed: at + 1 };
    if (isRepeated || keyOf(conditions) !== keyOf(failed.run.conditions))
      yield { k: puzzle.k, run: whole.run(conditions) };
  }
  if (isDue) yield failed;
}

/** What one more board shows. A print of 2×2 is too easily misread for its size to count against it. */
function verdictOn({ recursive }: Sighting, { k, run }: SizedRun, { labels }: Tiled): PrintVerdict {
  const verdict = judgePrint(recursive.program, run, labels);
  if (typeof verdict === "string" || verdict.finding.kind === "prints-nothing") return verdict;
  if (runsTogether(run.printed, labels)) return "ambiguous";
  return k === 1 && verdict.finding.kind === "printed-size" ? "unreadable" : verdict;
}

/** One faithful print excuses no other, so each is held against its own array. Gives how many were, or what is wrong. */
function comparePrints(
  sighting: Sighting,
  seen: Evidence,
  runs: Iterable<SizedRun>,
  reaching: Reaching,
): number | Evidence {
  const { recursive } = sighting;
  let passed = 0;
  for (const each of runs) {
    const { k, run } = each;
    const sofar = { ...seen, passed };
    const crash = hasEnded(run) ? undefined : run.halt;
    const ours = crash && doubtOf(crash, recursive.program, k);
    if (ours !== undefined) return { ...sofar, doubt: ours };
    const { tiling } = watchStart(recursive, run.conditions, 2 ** k);
    // A hole of its own may lie off the smallest boards, and it may refuse those or the largest.
    if (tiling === undefined && (k < TELLING_K || isRefusal(each, reaching))) continue;
    if (crash !== undefined) {
      const evidence = crashed(sighting, sofar, each, crash, reaching);
      return tiling ? shownOn(evidence, tiling) : { ...evidence, failure: undefined };
    }
    if (tiling === undefined) return { ...sofar, doubt: UNREADABLE };
    const verdict = verdictOn(sighting, each, tiling);
    if (typeof verdict !== "string")
      return shownOn(failing(sighting, sofar, "printing", verdict.finding), tiling, verdict.board);
    if (verdict !== "unreadable") passed++;
    else if (k >= TELLING_K) return { ...sofar, doubt: UNREADABLE };
  }
  return passed;
}

function wrapped(sighting: Sighting, seen: Evidence, wrappedAt: NonNullable<Start["wrappedAt"]>): Evidence {
  const { source } = sighting.recursive.program;
  const made = boardSpanOf(sighting.harness);
  const namesType = made && /char|byte|int8|short/u.test(source.split("\n")[made.line - 1]);
  const { line } = namesType === true ? made : wrappedAt;
  return failing(sighting, seen, "first-call", findingAt("label-too-large", line, [quoteOf(source, wrappedAt)]));
}

export function afterTheCall(sighting: Sighting, seen: Evidence, reaching: Reaching): Evidence {
  const { whole, recursive, intake, start, boards } = sighting;
  const failedK = boards.tested?.report.failure?.k ?? undefined;
  const isSized = intake.reads === "both" || intake.reads === "size";
  const habit = seen.ofFunction?.attempt?.setup.habit ?? intake.form;
  const [probe] = intake.probes;
  const shown = boards.shown ?? probe.run;
  const failed = { k: isSized ? (failedK ?? probe.puzzle.k) : Math.log2(start.side), run: shown };
  const crash = hasEnded(shown) ? undefined : shown.halt;
  if (crash !== undefined && boards.doubt === undefined)
    return crashed(sighting, seen, { k: failedK ?? 0, run: shown }, crash, reaching);
  if (boards.doubt !== undefined && !shown.hasWindow) return { ...seen, doubt: boards.doubt };

  // The smallest boards show too little of a way of printing.
  const { k, run } =
    isSized && failed.k < TELLING_K
      ? { k: TELLING_K, run: whole.run(conditionsFor(intake, habit, { k: TELLING_K, hole: [2, 5] })) }
      : failed;
  const { tiling, wrappedAt } = watchStart(recursive, run.conditions, 2 ** k);
  if (wrappedAt !== undefined) return wrapped(sighting, seen, wrappedAt);
  if (tiling === undefined)
    return boards.tested?.report.verdict === "failed"
      ? failing(sighting, seen, "printing", null)
      : { ...seen, doubt: UNREADABLE };
  const verdict = judgePrint(recursive.program, run, tiling.labels);
  const ofFunction = seen.ofFunction?.attempt?.passed;
  if (verdict === "unreadable") return { ...seen, passed: ofFunction, doubt: UNREADABLE };
  if (typeof verdict !== "string") {
    const fromOne = seen.ofFunction && startsFromOne(sighting, seen.ofFunction, run);
    if (fromOne !== undefined) return failing(sighting, seen, "first-call", fromOne);
    const evidence = failing(sighting, seen, "printing", verdict.finding);
    return evidence.failure ? evidence : shownOn(evidence, tiling, verdict.board);
  }

  const notes: DebugNote[] = (seen.notes ?? []).filter((note) => note !== "drawn");
  if (verdict === "window" && !mayShowBoard(sighting, run, 2 ** k))
    return { ...seen, notes, passed: ofFunction, doubt: { code: "window", text: null, line: null } };
  const compared = comparePrints(sighting, { ...seen, notes }, runsToCompare(sighting, habit, failed), reaching);
  // Of a window only the array is judged, so what we cannot run of its drawing leaves no doubt.
  if (typeof compared !== "number" && (verdict !== "window" || compared.doubt === undefined)) return compared;
  const own = typeof compared === "number" ? compared : compared.passed;
  if (verdict === "window") return { ...seen, passed: ofFunction ?? own, notes: [...notes, "window"] };
  return {
    ...seen,
    passed: notes.includes("other-boards") ? ofFunction : own,
    states: { ...seen.states, printing: "passed" },
    notes: [...notes, "ambiguous-print"],
  };
}
