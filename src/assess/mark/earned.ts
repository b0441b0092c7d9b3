/** Which checks a program is held to, and which of them it has earned. */
import { reachOf, templatesOf } from "../assignment/assignment.js";
import type { Assignment } from "../assignment/assignment.js";
import type { JointVerdict } from "../compiled/verdict.js";
import type { Debugged } from "../debug/debug.js";
import type { CheckId, DebugReport } from "../debug/report.js";
import { TELLING_K } from "../debug/whole/sample.js";
import { EXHAUSTIVE_K } from "../judges/puzzle.js";
import type { TestReport } from "../tester/report.js";
import type { MarkCheck } from "./report.js";
import type { Judged } from "./score.js";

const OF_MAIN: ReadonlySet<CheckId> = new Set(["input", "first-call", "printing", "labels"] as const);

/** Right boards show a right algorithm once they are too many, or too large, to be typed in. */
function showAlgorithm(passed: TestReport | undefined): boolean {
  const maxK = passed?.maxK ?? 0;
  return passed?.reads === "size" ? maxK > EXHAUSTIVE_K : passed?.reads !== "nothing" && maxK >= TELLING_K;
}

const isNoAttempt = ({ findings }: DebugReport): boolean =>
  findings.some(({ kind }) => kind === "no-algorithm" || kind === "other-method");

/** A wrong function earns the items of its checklist. Those of a quadrant count once its call is written for every hole. */
function partsOf(report: DebugReport): Judged["parts"] {
  const items = isNoAttempt(report) ? undefined : report.checklist?.items;
  if (items === undefined) return null;
  const lacking = new Set(
    items.filter(({ id, state }) => id === "call" && state === "unwritten").map(({ quadrant }) => quadrant),
  );
  const right = items.filter(({ state, quadrant }) => state === "passed" && !lacking.has(quadrant));
  return { of: "items", right: right.length, all: items.length };
}

/** A program that only fails to take the larger boards has been seen to print the smaller ones. */
function sizesPrinted({ report, tested }: Debugged, assignment: Assignment): Judged["parts"] {
  const { minK, maxK } = reachOf(assignment);
  const k = tested?.report.failure?.k ?? 0;
  const isOutgrown = report.findings.some(({ kind }) => kind === "small-array" || kind === "refuses-size");
  return isOutgrown && k === report.failure?.k && k > minK
    ? { of: "sizes", right: k - minK, all: maxK - minK + 1 }
    : null;
}

/** `passed` is a test of the whole program, in the interpreter or as it was built, that it passed. */
export function judgedChecks(
  debugged: Debugged,
  { checks, verdict, by }: JointVerdict,
  passed: TestReport | undefined,
  assignment: Assignment,
): Judged[] {
  const { scope, notes, reads, reason, findings } = debugged.report;
  const hasNoMain = scope === "function" && notes.length === 0 && reason === null && by === "interpreter";
  const isFunction = assignment.handIn === "function" || (assignment.handIn === "any" && hasNoMain);
  const isFixed = (passed?.reads ?? reads) === "nothing";
  const isOwnInput =
    templatesOf(assignment) === undefined && isFixed && !findings.some(({ kind }) => kind === "no-algorithm");
  // Where the method is asked for, only a function that was seen to divide the board shows it.
  const isShown = showAlgorithm(passed) && !assignment.divideAndConquer;
  const isSeenOnce = notes.includes("own-boards") && isFixed;
  // Real runs show neither a window nor a second round.
  const unseen =
    by === "runs" && reason !== null
      ? [assignment.window && "printing", assignment.repeatUntil !== null && "input"]
      : [];
  return checks
    .filter(({ id }) => !(isFunction && OF_MAIN.has(id)) && !(id === "input" && isOwnInput))
    .map(({ id, state }): Judged => {
      const isImplied =
        id === "builds"
          ? verdict !== "undecided"
          : (id === "function" && isShown) || (id === "first-call" && showAlgorithm(passed) && by !== "refusal");
      const known = state === "skipped" && isImplied ? "passed" : state;
      if (id === "printing" && state === "skipped") return { id, state, parts: sizesPrinted(debugged, assignment) };
      if (id !== "function")
        return { id, state: known === "passed" && unseen.includes(id) ? "skipped" : known, parts: null };
      return { id, state: isSeenOnce ? "skipped" : known, parts: state === "failed" ? partsOf(debugged.report) : null };
    });
}

/**
 * The checks that may be right, and were not seen to be. One that could not be reached past a failure earns nothing.
 * The function is the exception, since most of the points are its own. So is a wrong one that no checklist can weigh.
 */
export function unproven(judged: readonly MarkCheck[], report: DebugReport): Judged["id"][] {
  const failed = judged.filter(({ state }) => state === "failed").map(({ id }) => id);
  const skipped = judged.filter(({ state, outOf }) => state === "skipped" && outOf > 0).map(({ id }) => id);
  if (failed.includes("builds")) return [];
  if (failed.includes("function") && report.checklist === null && !isNoAttempt(report)) return ["function"];
  return failed.some((id) => id !== "signature") ? skipped.filter((id) => id === "function") : skipped;
}
