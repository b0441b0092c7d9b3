/** What `debug` finds, as plain data. Cells count from 0, and lines from 1. */
import type { CornerName } from "../../engine/board/cell.js";
import type { Place } from "../../engine/board/grid.js";
import type { SourceLanguage } from "../../lang/file-names.js";
import type { DebugFix } from "./fix/report.js";

/** Why a source got no verdict. */
export interface DebugDoubt {
  /**
   * - `no-function`: nothing in it calls itself, or has the name that was stated.
   * - `syntax`: it cannot be parsed. `text` is the token that is missing or a full-width mark, if there is one.
   * - `unmodelled`: it does something, quoted in `text`, that is not modelled and could change the board.
   * - `parameters`: no call that was tried works, and none is surely the one meant.
   * - `no-board`: it writes no two-dimensional array, and lists no tiles in a known way.
   * - `only-cover`: it writes one value for all tiles, and the order of its writes shows no tiling.
   * - `limit`: it meets a limit of ours, or on a larger board one of its own.
   */
  readonly code: "no-function" | "syntax" | "unmodelled" | "parameters" | "no-board" | "only-cover" | "limit";
  readonly text: string | null;
}

/** The first thing that went wrong in a run. */
export interface DebugFinding {
  /**
   * - `wrong-test`: a test sent the hole to a quadrant that does not hold it, or kept it from the one that does.
   * - `hole-outside`, `wrong-hole`: a call's hole lies outside its sub-board, or is a cell that is still free.
   * - `wrong-area`: a call's sub-board is no quadrant of its caller's, or one that is already done.
   * - `quadrant-missed`, `cell-missed`: a call returns without entering a quadrant, or with a cell of its tile unwritten.
   * - `written-twice`, `hole-covered`, `off-board`, `wrong-cell`: a write where none belongs.
   * - `two-numbers`, `same-number`: a tile has two numbers, or the number of a tile beside it.
   * - `shared-rows`: all rows of the board are one list.
   * - `endless`, `endless-loop`: the recursion or a loop does not end.
   * - `unset`, `off-array`, `float-index`, `division-by-zero`, `stopped`: the program would crash, or use what it never set.
   */
  readonly kind:
    | "wrong-test"
    | "hole-outside"
    | "wrong-hole"
    | "wrong-area"
    | "quadrant-missed"
    | "cell-missed"
    | "written-twice"
    | "hole-covered"
    | "off-board"
    | "wrong-cell"
    | "two-numbers"
    | "same-number"
    | "shared-rows"
    | "endless"
    | "endless-loop"
    | "unset"
    | "off-array"
    | "float-index"
    | "division-by-zero"
    | "stopped";
  readonly line: number;
  /** The step of the run, from 1. */
  readonly step: number;
  /** The cell concerned, the quadrant concerned, and the labels or the source text concerned, where there are any. */
  readonly cell: Place | null;
  readonly quadrant: CornerName | null;
  readonly texts: readonly string[];
  /** The open calls, the innermost first and at most eight, each with the line that it is at and its variables. */
  readonly stack: readonly { readonly line: number; readonly values: Readonly<Record<string, string>> }[];
}

/** The smallest board on which the function fails. */
export interface DebugFailure {
  readonly k: number;
  readonly hole: Place;
  /** What it wrote on each cell, or `null`. */
  readonly board: readonly (readonly (string | null)[])[];
  /** `null` if no single step can be blamed. */
  readonly finding: DebugFinding | null;
}

/** The verdict on a program's recursive function. */
export interface DebugReport {
  readonly verdict: "passed" | "failed" | "undecided";
  readonly language: SourceLanguage;
  /** The name of the recursive function. */
  readonly function: string | null;
  /** How it was called, as the `call` option takes it. */
  readonly call: string | null;
  /** The outer variables that were given the size or the hole, and what each was given. */
  readonly given: Readonly<Record<string, string>>;
  /** How many boards it got right before the first failure. */
  readonly passed: number;
  readonly failure: DebugFailure | null;
  /** The first line of the fix or, without one, where the run first went wrong or the doubt arose. */
  readonly line: number | null;
  readonly fix: DebugFix | null;
  readonly reason: DebugDoubt | null;
}
