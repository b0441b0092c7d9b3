/** The one rule for a score. */
import type { Debugged } from "../debug/debug.js";
import { SEED } from "../debug/whole/every-board.js";
import { QUICK_K, thoroughPuzzles } from "../judges/puzzle.js";
import type { TestReport } from "../tester/report.js";

/** A fault may lie on none of the boards that are counted. */
const MOST_WHEN_FAILED = 99;

/** Each size's share counts the same. The result is rounded down, so only work with no wrong board gets 100. */
export function scoreOf(shares: readonly number[]): number {
  return Math.floor((100 * shares.reduce((sum, share) => sum + share, 0)) / Math.max(1, shares.length) + 1e-9);
}

/** The share that is right at each size. */
export function sharesOf(boards: readonly { readonly size: number; readonly isRight: boolean }[]): number[] {
  return [...new Set(boards.map(({ size }) => size))].map((size) => {
    const alike = boards.filter((board) => board.size === size);
    return alike.filter(({ isRight }) => isRight).length / alike.length;
  });
}

/** Of a failed test. One that stopped at its first failure counts only the boards that were seen to be right. */
export function scoreOfRuns({ sizes, reads, maxK, passed, cases }: TestReport): number {
  if (sizes !== undefined && sizes.length > 0) return scoreOf(sizes.map((size) => size.passed / size.cases));
  if (reads !== "both") return scoreOf([passed / cases]);
  return scoreOf(sharesOf(thoroughPuzzles(maxK ?? 1, SEED).map(({ k }, at) => ({ size: k, isRight: at < passed }))));
}

/** A wrong function is scored by its own boards, and any other fault by the whole program's. */
export function scoreOfFailed({ report, tested, isRightOn }: Debugged): number {
  if (report.fault !== "function" || report.call === null)
    return tested?.report.verdict === "failed" ? scoreOfRuns(tested.report) : 0;
  const boards = thoroughPuzzles(QUICK_K, SEED).map((puzzle) => ({ size: puzzle.k, isRight: isRightOn(puzzle) }));
  return Math.min(MOST_WHEN_FAILED, scoreOf(sharesOf(boards)));
}
