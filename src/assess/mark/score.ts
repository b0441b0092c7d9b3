/** The one rule for a score: each check that is asked for has its share of the points, and earns them only on evidence. */
import type { Assignment } from "../assignment/assignment.js";
import type { CheckId } from "../debug/report.js";
import type { MarkCheck } from "./report.js";

/** A check, as it was judged. */
export type Judged = Pick<MarkCheck, "id" | "state" | "parts">;

/** Whole points out of 100, and tenths out of 10. */
const stepsPerPoint = (points: number): number => 10 ** Math.max(0, 2 - Math.floor(Math.log10(points)));

/** What is not asked for leaves its points to the others. A check that failed never earns all of its own. */
export function scored(judged: readonly Judged[], { points, weights }: Assignment): MarkCheck[] {
  const perPoint = Math.max(stepsPerPoint(points), Number.isInteger(points) ? 1 : 100);
  const weightOf = (id: CheckId | "output"): number => weights[id === "output" ? "function" : id];
  const total = judged.reduce((sum, { id }) => sum + weightOf(id), 0);
  let weighed = 0;
  let given = 0;
  return judged.map((check) => {
    const { id, state, parts } = check;
    weighed += weightOf(id);
    // Rounding the running sum makes the shares add up.
    const share = Math.round((points * perPoint * weighed) / total) - given;
    given += share;
    const partly = parts ? Math.max(0, Math.min(share - 1, Math.floor((share * parts.right) / parts.all))) : 0;
    return { ...check, points: (state === "passed" ? share : partly) / perPoint, outOf: share / perPoint };
  });
}

export function scoreOf(checks: readonly MarkCheck[]): number {
  return Number(checks.reduce((sum, { points }) => sum + points, 0).toFixed(2));
}
