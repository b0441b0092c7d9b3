/** What a trial shows of the function: that it is right, that it is wrong and why, or that the failure may be ours. */
import type { Puzzle } from "../../engine/board/grid.js";
import { StandIn } from "../../lang/run/window.js";
import { nodesIn } from "../../lang/walk.js";
import { blamer } from "./blame/blame.js";
import type { Blamed } from "./blame/blame.js";
import { dividesRightly } from "./blame/quadrants.js";
import type { Label } from "./board/cells.js";
import { STEPS } from "./budget.js";
import { doubtOf, quoteOf } from "./findings.js";
import type { Doubted } from "./findings.js";
import type { DebugFix } from "./fix/report.js";
import type { Harness, Run } from "./harness.js";
import type { DebugFailure } from "./report.js";
import { laysNothing } from "./setup/recursive-function.js";
import type { Attempt, Trial } from "./trial.js";

/** From this k on, to run past an array or to stop is no sign of a slip: the function was right on every smaller board. */
const LARGE_K = 3;

/** Looks for an edit after which the function passes, and gives the attempt under whose setup it does. */
export type FixFinder = (trial: Trial) => { readonly fix: DebugFix; readonly attempt: Attempt } | undefined;

export interface FunctionVerdict {
  readonly trial: Trial;
  /** `undefined` if the parameters fit no call. */
  readonly attempt: Attempt | undefined;
  /** With neither of these, it is right. */
  readonly failure?: DebugFailure;
  readonly doubt?: Doubted;
  readonly fix?: DebugFix;
  /** Runs the attempt's call on any board. */
  readonly record: (puzzle: Puzzle) => Blamed | undefined;
}

export function rowsOf(cells: readonly Label[], side: number): (string | null)[][] {
  return Array.from({ length: side }, (_, row) =>
    cells.slice(row * side, (row + 1) * side).map((cell) => (cell === undefined ? null : String(cell))),
  );
}

/** A widget may be given more than its tile's colour, and a grid may have headings. So only bare cells are surely wrong. */
function mayBeOfWidgets({ model }: Harness, { halt, cells, writes }: Run): boolean {
  if (!(model.fill instanceof StandIn)) return false;
  if (halt !== undefined) return halt.kind === "off-array";
  return writes.length === 0 || cells.filter((cell) => cell === undefined).length < 2;
}

/** Tells a failure that is the function's own from one that may come of our limits, or of the size that it is meant for. */
function limitMet({ harness }: Trial, { setup, failure }: Attempt): Doubted | undefined {
  if (failure === undefined) return undefined;
  const { program, definition, reached } = harness.recursive;
  const { puzzle, run } = failure;
  const { halt } = run;
  if (mayBeOfWidgets(harness, run)) return { code: "widgets", text: null, line: definition.at.line };
  if (halt === undefined) {
    const [first] = run.writes;
    const covered = new Set(run.writes.map(({ cell }) => cell.join())).size;
    const showsOnlyCover = covered >= run.cells.length - 1 && run.writes.every(({ label }) => label === first.label);
    return showsOnlyCover && harness.repeats === "one label"
      ? { code: "only-cover", text: null, line: definition.at.line }
      : undefined;
  }
  const { line } = halt.at;
  const text = quoteOf(program.source, halt.at);
  const ours = doubtOf(halt, program, puzzle.k);
  if (ours !== undefined) return ours;
  const isKnownEndless = harness.surroundings.start?.neverReturns === true;
  if (halt.kind === "steps" && !isKnownEndless && harness.run(setup, puzzle, STEPS.patience).halt?.kind !== "steps")
    return { code: "limit", text, line };
  // What a function lacks when it stands alone, its program may have.
  const mayLack =
    ["undeclared", "null", "missing-key", "wrong-type"].includes(halt.kind) ||
    (halt.kind === "thrown" && harness.model.fill === null);
  // And its user would have typed what it asks for.
  if (halt.kind === "end-of-input" || (mayLack && harness.surroundings.start === undefined))
    return { code: "unmodelled", text, line };
  // A list that each call makes for itself is as long on every board.
  const [name] = /^[\p{L}\w]*/u.exec(text) ?? [];
  const isOwnList = nodesIn(reached.map(({ body }) => body)).some(
    (node) => node.kind === "declare" && node.name === name,
  );
  const isOutgrown = halt.kind === "off-array" ? !isOwnList : ["exit", "thrown", "overflow"].includes(halt.kind);
  return puzzle.k >= LARGE_K && isOutgrown && setup.habit === undefined ? { code: "limit", text, line } : undefined;
}

/** One that is not told the hole, and does not look for it, may be meant for one place of it. */
function heedsHole({ harness: { recursive } }: Trial, { setup }: Attempt): boolean {
  const tests = nodesIn(recursive.reached.map(({ body }) => body)).filter(
    (node) => (node.kind === "binary" && /^[<>=!]=?$/u.test(node.operator)) || node.kind === "if",
  );
  const looks = tests.some((node) =>
    nodesIn(node.kind === "if" ? node.test : node).some(({ kind }) => kind === "index" || kind === "call"),
  );
  return setup.habit !== undefined || setup.roles.includes("row") || setup.given.size > 0 || looks;
}

/** Whether a failure under this attempt is the function's own, and does not come of calling it in a way that it was not meant for. */
function isSure(trial: Trial, attempt: Attempt): boolean {
  const isIdle = laysNothing(trial.harness.recursive);
  if (isIdle || trial.hasGuessed) return isIdle || trial.isSure;
  return (trial.isStated === true || heedsHole(trial, attempt)) && (trial.isSure || dividesRightly(trial, attempt));
}

function under(trial: Trial, attempt: Attempt): FunctionVerdict {
  let blame: FunctionVerdict["record"] | undefined;
  return { trial, attempt, record: (puzzle) => (blame ??= blamer(trial, attempt))(puzzle) };
}

function failed(verdict: FunctionVerdict, { puzzle, run }: NonNullable<Attempt["failure"]>): FunctionVerdict {
  const finding = verdict.record(puzzle)?.finding ?? null;
  return { ...verdict, failure: { ...puzzle, board: rowsOf(run.cells, 2 ** puzzle.k), finding } };
}

export function judgeFunction(trial: Trial): FunctionVerdict {
  const { boards, definition } = trial.harness.recursive;
  const best = trial.attempts.at(0);
  const unclear: Doubted = {
    code: best && boards.size === 0 ? "no-board" : "parameters",
    text: null,
    line: definition.at.line,
  };
  if (best === undefined) return { trial, attempt: undefined, doubt: unclear, record: () => undefined };
  const verdict = under(trial, best);
  if (best.failure === undefined) return verdict;
  const doubt = limitMet(trial, best) ?? (isSure(trial, best) ? undefined : unclear);
  return doubt ? { ...verdict, doubt } : failed(verdict, best.failure);
}

/** A small edit that makes a doubtful call work shows that it is the one meant, so a fix may also settle the verdict. */
export function withFix(verdict: FunctionVerdict, findFix: FixFinder | undefined): FunctionVerdict {
  const { trial, attempt, doubt } = verdict;
  const mayHelp = attempt?.failure !== undefined && ["no-board", "parameters", undefined].includes(doubt?.code);
  const found = mayHelp ? findFix?.(trial) : undefined;
  if (found?.attempt.failure === undefined) return verdict;
  const isSame = found.attempt === attempt && doubt === undefined;
  return { ...(isSame ? verdict : failed(under(trial, found.attempt), found.attempt.failure)), fix: found.fix };
}

/** For a function whose `main` would have set things up. If it is wrong on the very first board of ours, the board may be. */
export function withoutItsMain(verdict: FunctionVerdict): FunctionVerdict {
  const { failure, fix, attempt, trial } = verdict;
  const { recursive } = trial.harness;
  if (failure === undefined || fix !== undefined || attempt?.passed !== 0 || laysNothing(recursive)) return verdict;
  return {
    ...verdict,
    failure: undefined,
    doubt: { code: "parameters", text: null, line: recursive.definition.at.line },
  };
}
