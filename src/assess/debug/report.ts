/** What `debug` finds, as plain data. Cells count from 0, and lines from 1. */
import type { CornerName } from "../../engine/board/cell.js";
import type { Place } from "../../engine/board/grid.js";
import type { SourceLanguage } from "../../lang/file-names.js";
import type { BuildFault } from "../../lang/program.js";
import type { Reads } from "../judges/template.js";
import type { DebugFix } from "./fix/report.js";
import type { DebugChecklist, SubBoard } from "./one-call/report.js";

/** It builds, it reads its input, its first call is right, its function is right, and it prints the board. */
export const CHECK_IDS = ["builds", "input", "first-call", "function", "printing"] as const;
/** An assignment may add these: its labels are as asked, and so is its function's signature. */
export const TERM_IDS = ["labels", "signature"] as const;
export type CheckId = (typeof CHECK_IDS)[number] | (typeof TERM_IDS)[number];

/** One of the named checks. It is skipped if it does not apply, or if there is no evidence either way. */
export interface DebugCheck {
  readonly id: CheckId;
  readonly state: "passed" | "failed" | "skipped";
}

/**
 * What a verdict does and does not cover.
 * - `other-boards`: the program does not take every board, so its function was also called on the others.
 * - `own-boards`: the same, but the function could only be run on the program's own boards.
 * - `function-unseen`: its boards are right, and the function was not seen to lay their tiles.
 * - `one-input`: its input follows no usual form, so `main` was run with just one that it took.
 * - `slow`: it takes so much work that some holes, or the largest boards, were left out.
 * - `drawn`: the board that was judged is the one that it draws.
 * - `window`: it shows its board in a window, which was not judged; its array was.
 * - `waits-for-user`: `main` opens a window and waits, so the function was called alone.
 * - `ambiguous-print`: its tiles are right, and its print has labels that repeat or run together.
 */
export type DebugNote =
  | "other-boards"
  | "own-boards"
  | "function-unseen"
  | "one-input"
  | "slow"
  | "drawn"
  | "window"
  | "waits-for-user"
  | "ambiguous-print";

/** Why a source got no verdict. */
export interface DebugDoubt {
  /**
   * - `no-function`: nothing in it calls itself, or has the name that was stated.
   * - `syntax`: it cannot be parsed, and may yet be a piece of a right program. `text` is the token that is missing, if there is one.
   * - `unmodelled`: it does something, quoted in `text`, that cannot be run here as the real tools would run it.
   * - `parameters`: no call that was tried works, and none is surely the one meant.
   * - `no-board`: it writes no two-dimensional array, and lists no tiles in a known way.
   * - `only-cover`: it writes one value for all tiles, and the order of its writes shows no tiling.
   * - `widgets`: its board is a grid of widgets, and what it gives them shows neither a tiling nor a sure slip.
   * - `limit`: it meets a limit of ours, or on a larger board one of its own.
   * - `input`: no usual input gets `main` as far as the recursion.
   * - `printing`: what it prints cannot be read as a board.
   * - `window`: its array is right, and it neither prints that nor was seen to put all of it in its window.
   * - `garbage`: it is right only if memory that it never set holds 0.
   */
  readonly code:
    | "input"
    | "printing"
    | "window"
    | "garbage"
    | "no-function"
    | "syntax"
    | "unmodelled"
    | "parameters"
    | "no-board"
    | "only-cover"
    | "widgets"
    | "limit";
  readonly text: string | null;
}

/** Something that is wrong at a line. */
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
   * - `null`, `crash`: it would crash on a missing object; or on the code in `texts`, with the exception's name and message.
   * - `label-too-large`: a tile's number does not fit the type of the board's cells.
   *
   * Of one call, whose sub-board is in `given`:
   * - `wrong-argument`: the parameter, the number that it gets, and the one that it needs.
   * - `wrong-write`: `cell` is written, and the row and the column in `texts` should be.
   * - `wrong-value`: the variable is wrong, since all that is worked out from it is; then one of those, as it is and should be.
   * - `extra-call`, `late-write`: a call too many; one that is made before its hole is on the board.
   * - `base-case`: it is `missing`, or a single cell `goes-on`, or it `stops-early` at 2×2, or `always`.
   * - `early-return`: a return before the last quadrant. `board-copied`: the parameter in `texts` is a copy of the board.
   * - `fraction`: the division in `texts` gives a fraction where an index is needed.
   * - `mended`: the code in `texts` showed no fault of its own, and the fix has to change it.
   * - `corner-forgotten`, `no-corner`, `row-column-swapped`, `centre-off-by-one`: one wrong idea, on all of `lines`.
   *
   * Before the run:
   * - the kinds of a `BuildFault`; `stray-character` (the character, and the one meant) and `mixed-tabs`.
   * - `syntax`: it cannot be parsed from here on. `texts` has the token that seems to be missing, if there is one.
   *
   * Outside the function:
   * - `missing-address`: `scanf` gets a variable without its `&`.
   * - `never-called`, `ignores-hole`, `first-call-from-one`: of the function named in `texts`.
   * - `k-for-side`, `wrong-first-argument`: the parameter, the number that it gets, the one that it needs, the function.
   * - `xor-for-power`: the code that has `2 ^ k`.
   * - `wrong-start`: the function is right under our calls, and not from what `main` sets up.
   * - `small-array`: the code that runs past it, and the size of the board. `vast-array`: it fits in no memory.
   * - `printed-size` (the size printed, and the right one), `wrong-print`, `prints-nothing`: the array is right, and the print is not.
   *   `prints-nothing` has the text `loop` if its line is that of a printing loop which never ran.
   * - `never-ends`: it prints a right board, and then goes on for ever.
   * - `refuses-size`: it turns down the size in `texts`, which was asked for.
   *
   * Against an assignment:
   * - `input-unread`: it does not read the `size`, the `hole` or `both`. `input-not-taken`: that input gives no board of that size.
   * - `hole-not-as-asked`: an input, the line and column of the print where it puts the hole, and those where the program does.
   * - `no-repeat`: it does not take a second board and then stop. `no-window`: it opens none.
   * - `wrong-labels`: the `numbers`, the names by `orientation`, the mark on the `hole`, the `exact` output for a k; or they are not `apart`.
   * - `wrong-signature`; `other-method`: it does not divide and conquer; `no-algorithm`: it works out no tiling at all.
   */
  readonly kind:
    | BuildFault["kind"]
    | ("stray-character" | "mixed-tabs" | "syntax")
    | ("missing-address" | "never-called" | "ignores-hole" | "first-call-from-one" | "k-for-side" | "xor-for-power")
    | ("wrong-first-argument" | "wrong-start" | "small-array" | "vast-array")
    | ("refuses-size" | "input-unread" | "input-not-taken" | "hole-not-as-asked" | "no-repeat" | "no-window")
    | ("wrong-labels" | "wrong-signature" | "other-method" | "no-algorithm")
    | ("printed-size" | "wrong-print" | "prints-nothing" | "never-ends")
    | (
        | "wrong-argument"
        | "wrong-write"
        | "wrong-value"
        | "extra-call"
        | "late-write"
        | "early-return"
        | "board-copied"
        | "base-case"
        | "fraction"
        | "mended"
      )
    | ("corner-forgotten" | "no-corner" | "row-column-swapped" | "centre-off-by-one")
    | ("null" | "crash" | "label-too-large")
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
  /** `null` for a program of one file. */
  readonly file: string | null;
  readonly line: number;
  /** For one idea on many lines, all of them. */
  readonly lines?: readonly number[];
  /** For a finding of one call, the sub-board on which it shows. */
  readonly given?: SubBoard;
  /** The step of the function's run, from 1; 0 outside it. */
  readonly step: number;
  /** The cell concerned, the quadrant concerned, and the labels or the source text concerned, where there are any. */
  readonly cell: Place | null;
  readonly quadrant: CornerName | null;
  readonly texts: readonly string[];
  /** The open calls, the innermost first and at most eight, each with the line that it is at and its variables. */
  readonly stack: readonly { readonly line: number; readonly values: Readonly<Record<string, string>> }[];
}

/** The smallest board on which it fails. */
export interface DebugFailure {
  readonly k: number;
  readonly hole: Place;
  /** What it wrote on each cell or, where the array is not at fault, what it printed there. */
  readonly board: readonly (readonly (string | null)[])[];
  /** `null` if no single step can be blamed. */
  readonly finding: DebugFinding | null;
}

/** The verdict on a program. It covers all that was run. */
export interface DebugReport {
  readonly verdict: "passed" | "failed" | "undecided";
  /** Whether `main` was judged too. */
  readonly scope: "program" | "function";
  /** Where a failure lies: in the build, in the function, in the rest of a program whose function is right, or somewhere in the program. */
  readonly fault: "build" | "function" | "rest" | "program" | null;
  readonly checks: readonly DebugCheck[];
  readonly language: SourceLanguage;
  /** The name of the recursive function. */
  readonly function: string | null;
  /** How it was called, as the `call` option takes it. */
  readonly call: string | null;
  /** The outer variables that were given the size or the hole, and what each was given. */
  readonly given: Readonly<Record<string, string>>;
  /** What `main` was seen to read, and the templates of its input and its arguments, as `test` takes them. */
  readonly reads: Reads | null;
  readonly input: string | null;
  readonly args: readonly string[];
  /** How many boards it got right before the first failure. */
  readonly passed: number;
  readonly failure: DebugFailure | null;
  /** `null` where one call cannot explain the function, as when it copies its sub-boards or only draws its tiles. */
  readonly checklist: DebugChecklist | null;
  /** The one to mend first comes first. */
  readonly findings: readonly DebugFinding[];
  /** The file of `line`, or `null` for a program of one file. */
  readonly file: string | null;
  /** The first line of the fix or, without one, where the run first went wrong or the doubt arose. */
  readonly line: number | null;
  readonly fix: DebugFix | null;
  readonly reason: DebugDoubt | null;
  readonly notes: readonly DebugNote[];
}
