/** What every online judge can do. Nothing here assumes a hole, or one board to an input. */
import type { Place } from "../check/report.js";
import type { Puzzle } from "./puzzle.js";

/** The facts of each reason to reject an output. Lines count from 1, and cells from 0 at the top left. */
export interface RejectionFacts {
  "not-a-number": { line: number; given: string };
  "ends-early": { found: number; expected: number };
  "extra-output": { line: number; given: string };
  "bad-number": { line: number; given: number; most: number };
  "hole-unmarked": { cell: Place; given: number; mark: number };
  "not-a-tile": { cell: Place; given: number };
  "other-number": { cell: Place; given: number; expected: number };
  "bad-code": { line: number; given: number };
  "off-board": { line: number };
  "hole-covered": { line: number; cell: Place };
  "covered-twice": { line: number; cell: Place };
  uncovered: { cell: Place };
}

/** Why a judge rejects an output, as a code with its facts. */
export type Rejection<Code extends keyof RejectionFacts = keyof RejectionFacts> = {
  [C in Code]: { readonly code: C } & Readonly<RejectionFacts[C]>;
}[Code];

export interface JudgeCase {
  readonly input: string;
  /** The board that the input asks for, where that is one 2^k board. */
  readonly puzzle: Puzzle | null;
}

/** `solve` and `check` refuse an input that the judge would never give. */
export interface JudgeRules {
  solve(input: string): string;
  /** The first reason to reject the output, if there is one. */
  check(input: string, output: string): Rejection | undefined;
  /** The corner cases, smallest first. */
  cases(seed: number): JudgeCase[];
  /** The many cases of a test, smallest first. */
  trials(seed: number): JudgeCase[];
}

/** Whether the output could not even be read as an answer. */
export function isMalformed({ code }: Rejection): boolean {
  return code === "not-a-number" || code === "ends-early" || code === "extra-output";
}
