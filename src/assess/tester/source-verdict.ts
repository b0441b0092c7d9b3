/** The one rule that makes a verdict on a source of two others: that on its runs, and that on its function. */
import { QUICK_K } from "../judges/puzzle.js";
import type { Forgiven, Unbuilt } from "./building.js";
import type { TestReport } from "./report.js";
import type { Tested } from "./tester.js";

type Verdict = TestReport["verdict"];

/** A source's runs, or why there were none. */
export type Ran = (Tested & { readonly forgiven: readonly Forgiven[] }) | Unbuilt;

export interface SourceVerdict {
  readonly verdict: Verdict;
  /**
   * Where a failure lies: in the `build`, in the recursive `function`, in the `rest` of a program whose function
   * is right, or somewhere in the `program`.
   */
  readonly fault: "build" | "function" | "rest" | "program" | null;
}

/** Real runs on every board leave nothing for a reading of the function to add. */
export function isSettled(ran: Ran): boolean {
  return "report" in ran && ran.report.verdict === "passed" && ran.report.reads === "both";
}

/** `read` is the report of `debug`, if there is one. */
export function sourceVerdict(ran: Ran, read: { readonly verdict: Verdict } | null): SourceVerdict {
  if (isSettled(ran)) return { verdict: "passed", fault: null };
  if ("error" in ran && ran.lacks === undefined) return { verdict: "failed", fault: "build" };
  if (read?.verdict === "failed") return { verdict: "failed", fault: "function" };
  if ("missing" in ran) return { verdict: read?.verdict ?? "undecided", fault: null };
  if ("error" in ran) return { verdict: "undecided", fault: null };
  const { verdict, failure } = ran.report;
  if (verdict !== "failed") return { verdict, fault: null };
  // The crash may come of our stand-in for its drawing library.
  if (failure.kind === "crash" && ran.forgiven.some(({ code }) => code === "drawing"))
    return { verdict: "undecided", fault: null };
  // Reading the function shows nothing of its speed, its memory, or larger boards.
  const isCostly = failure.kind === "time-limit" || failure.kind === "memory-limit";
  const cleared = read?.verdict === "passed" && !isCostly && (failure.k ?? 0) <= QUICK_K;
  return { verdict, fault: cleared ? "rest" : "program" };
}
