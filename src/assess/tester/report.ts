/** What a test finds, as data. */
import type { Whole } from "../../engine/board/cell.js";
import type { Place } from "../../engine/board/grid.js";
import type { CheckReport } from "../check/report.js";
import type { Rejection } from "../judges/rejection.js";
import type { Reads } from "../judges/template.js";
import type { Crash } from "./program.js";
import type { RunRequest } from "./program.js";

/** The smallest case that failed or, with no verdict, the run that could not be judged. */
export interface TestFailure extends RunRequest {
  readonly kind: "wrong-answer" | "unreadable" | "crash" | "time-limit" | "output-limit" | "memory-limit";
  readonly k: number | null;
  readonly hole: Place | null;
  /** The exit code or signal of a crash. */
  readonly status: number | string | null;
  /** `null` if it did not crash, or only ended with an exit code. */
  readonly crash: Crash | null;
  /** The end of its standard error. */
  readonly errors: string;
  /** The judge's reason, where there is a judge. */
  readonly reason: Rejection | null;
  /** The check of its output, if it ran to its end. */
  readonly report: CheckReport | null;
}

/** Something worth knowing that does not change the verdict. */
export type TestNote =
  | { readonly code: "exit-code"; readonly status: number }
  /** After a right board it read on, and died at the end of its input. */
  | { readonly code: "reads-on" }
  | { readonly code: "random-hole" }
  /** It crashed in the same way whatever it was given. */
  | { readonly code: "always-crashes" }
  /** It ends well with no hole, and crashes when it is given one. */
  | { readonly code: "crashes-on-hole" }
  /** It reads two more numbers, and its board takes no notice of them. */
  | { readonly code: "ignores-hole" }
  /** It printed a right board before it met the limit of time or output. */
  | { readonly code: "never-ends" }
  /** It turned down this size in these words. Past 2×2, no larger one was tried. */
  | { readonly code: "refused"; readonly k: number; readonly message: string }
  | { readonly code: "other-tiling"; readonly k: number }
  /** Every smaller board is right, and every one tried of this size fails. */
  | { readonly code: "outgrown"; readonly k: number }
  /** Larger boards agree on a cause that the smallest does not show. `report` is the check of one of them. */
  | { readonly code: "cause"; readonly k: number; readonly report: CheckReport };

/** Why a test has no verdict. */
export type TestDoubt =
  /** No way of giving input drew a board that follows it. */
  | "unknown-input"
  /** The board's size follows the input, but its hole does not in any usual way. */
  | "unknown-hole"
  | "unreadable"
  /** It was stopped at the memory limit before its way of taking input was found. */
  | "memory-limit"
  /** It is right up to a size, and may never have been meant for more. */
  | "size-limit";

/** What a test tried, whatever its verdict. */
export interface TestSummary {
  /** Where the templates came from. They are `assumed` where the boards do not bear them out in full. */
  readonly source: "stated" | "detected" | "assumed" | "judge";
  /** The template of the standard input; `null` with a judge. */
  readonly input: string | null;
  /** The templates of the arguments. */
  readonly args: readonly string[];
  /** What the cases tell the program, and so what they vary; `null` if that was not found out. */
  readonly reads: Reads | null;
  /** A `number`, unless it is past 2^53. */
  readonly seed: Whole;
  /** The k of the smallest board among the cases. */
  readonly minK: number | null;
  /** The k of the largest board among the cases. */
  readonly maxK: number | null;
  readonly cases: number;
  /** How many cases come before the first failure. */
  readonly passed: number;
  readonly notes: readonly TestNote[];
  /** How the cases of each size went; only with the option `all`. */
  readonly sizes?: readonly {
    /** `null` for a judge's cases that are no 2^k board. */
    readonly k: number | null;
    readonly cases: number;
    readonly passed: number;
    /** Those that could not be read, or were left out after several runs had met a limit. */
    readonly unjudged: number;
  }[];
}

/** The result of testing a program. */
export type TestReport = TestSummary &
  (
    | { readonly verdict: "passed"; readonly failure: null }
    | { readonly verdict: "failed"; readonly failure: TestFailure }
    | { readonly verdict: "undecided"; readonly reason: TestDoubt; readonly failure: TestFailure }
  );
