/** One run of a student's function, step by step, as plain data that survives a worker's boundary. Lines count from 1. */
import type { GridSize, Place, Puzzle } from "../../../engine/board/grid.js";

/** A rectangle of cells, counted from 0. It may reach off the board. */
export interface Area extends GridSize {
  readonly row: number;
  readonly col: number;
}

/** A call of the recursive function. The steps of a helper belong to the call that uses it. */
export interface RecordedCall {
  /** An index into the calls, or −1 for the first. */
  readonly parent: number;
  /** Indices into the steps. A call that never returns ends with the run. */
  readonly entered: number;
  readonly ended: number;
  /** The line that made it, or `null` for the first. */
  readonly from: number | null;
  /** What its arguments say, where they do. */
  readonly area: Area | null;
  readonly hole: Place | null;
}

export interface RecordedStep {
  readonly event: "enter" | "line" | "return";
  /** An index into the calls. */
  readonly call: number;
  readonly line: number;
  /** The call's `variables` after the step; `null` for one that has no value. Steps share a list that has not changed. */
  readonly values: readonly (string | null)[];
}

export interface RecordedWrite {
  /** An index into the steps. */
  readonly step: number;
  /** It may be off the board. */
  readonly cell: Place;
  readonly label: string;
}

export interface Recording extends Puzzle {
  /** The line at which the function begins. */
  readonly headLine: number;
  /** The names of its parameters, then of its locals. */
  readonly variables: readonly string[];
  /** In the order in which they begin. */
  readonly calls: readonly RecordedCall[];
  /** Never empty. */
  readonly steps: readonly RecordedStep[];
  readonly writes: readonly RecordedWrite[];
}
