/** What every online judge can do. Nothing here assumes a hole, or one board to an input. */
import type { Whole } from "../../engine/board/cell.js";
import type { Puzzle } from "../../engine/board/grid.js";
import type { Rejection } from "./rejection.js";

export interface JudgeCase {
  readonly input: string;
  /** The board that the input asks for, where that is one 2^k board. */
  readonly puzzle: Puzzle | null;
}

export interface GridRules {
  readonly holeMark: number;
  /** The highest number that a tile may have; by default, the count of tiles. */
  readonly highest?: number;
  /** Only the divide-and-conquer tiling in this order is accepted; by default, any tiling is. */
  readonly onlyOrder?: "rows";
}

export type AnswerRules = { readonly form: "elbows" } | ({ readonly form: "grid" } & GridRules);

/** A judge's rules as data, from which its C++ checker is written. */
export type CheckerRules =
  | ({ readonly input: string; readonly largestK: number } & AnswerRules)
  | { readonly form: "rectangles"; readonly most: number };

/** `solve` and `check` refuse an input that the judge would never give. */
export interface JudgeRules {
  readonly statement: CheckerRules;
  solve(input: string): string;
  /** The first reason to reject the output, if there is one. */
  check(input: string, output: string): Rejection | undefined;
  /** The corner cases, smallest first. */
  cases(seed: Whole): JudgeCase[];
  /** The many cases of a test, smallest first, with no side past 2^maxK. */
  testCases(seed: Whole, maxK: number): JudgeCase[];
}
