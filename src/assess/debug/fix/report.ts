/** A fix, as plain data. */
import type { COSTS } from "./costs.js";

/** Some lines of the source, and what takes their place. Either may be none. */
export interface DebugChange {
  /** The first line that is replaced, or the one before which lines are put in. */
  readonly line: number;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** One mistake that a fix mends. */
export interface DebugSlip {
  readonly kind: keyof typeof COSTS.kinds;
  /** Its first line, and in how many places it is made. */
  readonly line: number;
  readonly places: number;
  /** The code concerned in the first place, as it is and as it should be. Either may be empty. */
  readonly before: string;
  readonly after: string;
  /** What that code decides: a branch, a loop, which cell is written or read, a tile's number, an argument or a variable. */
  readonly decides: "branch" | "loop" | "cell" | "label" | "argument" | "variable" | null;
  /** The parameter or variable concerned. */
  readonly name: string | null;
}

/** An edit after which the whole program passes. */
export interface DebugFix {
  /** The file that it changes, or `null` for a program of one file. */
  readonly file: string | null;
  /** In the order of the source. */
  readonly changes: readonly DebugChange[];
  readonly slips: readonly DebugSlip[];
  /** The whole source with the changes. */
  readonly source: string;
}
