/** The ways in which a request can be wrong, and the error that carries one. */
import type { Cell, Whole } from "./cell.js";
import { LIMITS } from "./limits.js";
import type { Limit } from "./limits.js";
import type { Reason } from "./reason.js";
import { serialisable } from "./serialisable.js";
import type { Size, Window } from "./window.js";

/** One way to read a class: what the students are if they lie so many folders deep. */
export interface StudentLevel {
  /** 1 is what lies in the class itself. */
  readonly level: number;
  readonly count: number;
  /** The first few. */
  readonly examples: readonly string[];
}

/** The facts of each way in which a request can be wrong. `option` is a library option's name. */
export interface ProblemFacts {
  "wrong-type": {
    option: string;
    given: string;
    expected: "tiling" | "function" | "signal" | "object" | "string" | "run" | "problem" | "result";
  };
  "not-whole": { option: string; given: string };
  "unsafe-number": { option: string; given: string };
  "out-of-range": { option: string; given: bigint; least: Whole; most: Whole };
  "bad-choice": { option: string; given: string; choices: readonly string[] };
  "unknown-option": { given: string; known: readonly string[] };
  "bad-board": { given: string };
  "bad-cell": { option: string; given: string };
  "bad-window": { given: string };
  "bad-order": { given: string; cause: "unknown" | "repeated" | "missing" | "lists"; part: string };
  "bad-hole-mark": { given: string };
  "no-board": object;
  "empty-board": Size;
  "no-hole": object;
  "no-tiling": { reason: Reason };
  undecided: { seconds: number };
  "bad-map": { cause: "empty" | "character" | "gap"; line: number; given: string };
  conflict: { option: string; other: string };
  "not-for-format": { option: string; format: string; formats: readonly string[] };
  "off-board": Size & { option: string; cell: Cell };
  "window-off-board": Size & { window: Window };
  "no-such-tile": { number: bigint; count: bigint };
  "no-such-tiling": { given: bigint; count?: bigint; randomHole?: Cell };
  "bad-array": { needed: number };
  "numbers-too-large": { bits: 53 | 64 };
  "bad-call": { given: string };
  "bad-assignment": {
    line: number;
    key: string;
    cause:
      | ("syntax" | "character" | "twice" | "unknown-key" | "missing")
      | ("text" | "whole" | "number" | "choice" | "form" | "template" | "needs");
    wanted: readonly string[];
  };
  "no-one-program": { files: readonly string[] };
  "unclear-class": { levels: readonly StudentLevel[] };
  "bad-colour": { given: string };
  "no-recursion": { option?: string; isChosen?: boolean };
  "cell-too-large": { side: number; limit: number; fits: number };
  "bad-judge-input": { given: string; cause: "form" | "k" | "hole"; largestK: number };
  "bad-judge-list": { at: { line: number; given: string } | null; most: number };
  "unknown-placeholder": { given: string };
  "missing-placeholder": { choices: readonly string[] };
  "bad-time-limit": { given: string; most: number };
  "out-of-memory": object;
  "past-limit": { limit: Limit; asked: bigint; numberedFor?: "nth" | "random" | "tilings" };
}

/** What was wrong with a request, as a code with its facts. */
export type Problem<Code extends keyof ProblemFacts = keyof ProblemFacts> = {
  [C in Code]: { readonly code: C } & Readonly<ProblemFacts[C]>;
}[Code];

let describe = (problem: Problem): string => problem.code;

/** Sentences live in a higher layer, so the library's entry hands them down. */
export function describeProblemsWith(describer: (problem: Problem) => string): void {
  describe = describer;
}

function messageOf(problem: Problem): string {
  try {
    return describe(problem);
  } catch (cause) {
    // A caller may construct the error too, and with anything.
    return refuse({ code: "wrong-type", option: "problem", given: typeof problem, expected: "problem" }, { cause });
  }
}

/** Thrown for a request that cannot be served. Any other exception is a fault of the library. */
export class TrominoError extends Error {
  override readonly name = "TrominoError";
  /** The cause, for programs; `message` has it for people. */
  readonly problem: Problem;

  constructor(problem: Problem, options?: { readonly cause: unknown }) {
    super(messageOf(problem), options);
    this.problem = serialisable(problem);
  }
}

export function refuse(problem: Problem, options?: { readonly cause: unknown }): never {
  throw new TrominoError(problem, options);
}

/** How Node and the browsers say that an array got no memory. None of them has a type of error for it. */
const NO_MEMORY = /allocation failed|failed to allocate|out of memory/iu;

/** A failed allocation as a `TrominoError`, since it is no fault of ours. Any other error stays as it is. */
export function blamingMemory(error: unknown): unknown {
  const failed =
    (error instanceof RangeError && NO_MEMORY.test(error.message)) ||
    (error instanceof Error && "code" in error && error.code === "ERR_MEMORY_ALLOCATION_FAILED");
  return failed ? new TrominoError({ code: "out-of-memory" }) : error;
}

/** Runs work that makes large arrays. */
export function needingMemory<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw blamingMemory(error);
  }
}

export function refusePast(limit: Limit, asked: number | bigint): void {
  if (asked > LIMITS[limit]) refuse({ code: "past-limit", limit, asked: BigInt(asked) });
}
