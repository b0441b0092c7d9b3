/** What a check finds, as plain data that survives JSON and a worker's boundary. Cells count from 0. */
import type { Place } from "../../engine/board/grid.js";
import type { Layout, ReadingHints } from "../read/answer.js";
import type { Unreadable } from "../read/unreadable.js";

/** One kind of fault in an answer, with where it occurs. */
export interface Fault {
  readonly kind:
    | "wrong-size"
    | "wrong-hole"
    | "hole-covered"
    | "uncovered"
    | "too-few-cells"
    | "too-many-cells"
    | "not-an-l"
    | "covered-twice"
    | "off-board"
    | "bad-code"
    | "ragged-row";
  /** How often it occurs: cells that are uncovered, groups that are no tile, lines that are wrong. */
  readonly count: number;
  /** The first few cells concerned. */
  readonly cells: readonly Place[];
  /** The first line concerned, where the fault is one of the text. */
  readonly line?: number;
  /** Whether some of the uncovered cells form an L that prints like the hole. */
  readonly likeHole?: boolean;
}

/** A bug that programs for this puzzle often have. */
export type Cause =
  | "counter-read-late"
  | "counter-by-value"
  | "wrong-origin"
  | "wrong-stand-in"
  | "cases-swapped"
  | "row-column-mixed"
  | "counts-from-other-origin"
  | "modulo-10"
  | "side-not-power-of-two"
  | "wrong-test"
  | "wrong-hole-passed"
  | "wrong-size-passed"
  | "argument-order"
  | "missing-call"
  | "missing-write"
  | "wrong-base-case"
  | "shared-half"
  | "counter-stuck"
  | "counter-per-cell"
  | "search-range"
  | "shared-rows"
  | "array-too-small"
  | "side-miscomputed";

/** Where a divide-and-conquer program went wrong, and why. */
export interface Diagnosis {
  /** The first call, in depth-first order, whose tile is wrong. */
  readonly call: {
    readonly tr: number;
    readonly tc: number;
    readonly dr: number;
    readonly dc: number;
    readonly size: number;
    /** The step of `tromino steps`, in textbook order, at which it should lay that tile. */
    readonly step: number;
    /** The hole of the whole board: the one that was asked, or else the one that the answer plainly shows. */
    readonly boardHole: Place;
  } | null;
  /** `null` unless every ordinary slip that prints this board has the same cause. */
  readonly cause: Cause | null;
  /** The quadrants whose code is wrong, if all those slips agree on them. They may do so with no cause. */
  readonly quadrants: readonly ("TL" | "TR" | "BL" | "BR")[];
}

/** The verdict on one board. */
export interface BoardVerdict {
  readonly verdict: "valid" | "invalid";
  readonly rows: number;
  readonly cols: number;
  /** The cells that the answer shows as holes. */
  readonly holes: readonly Place[];
  /** What it prints on them. */
  readonly holeMark: string | null;
  /** Whether a valid answer has the very tiles that divide and conquer lays. */
  readonly divideAndConquer: boolean;
  /** An order that gives a valid answer's numbers, but for where they start. */
  readonly order: string | null;
  /** Whether a valid answer's first tile prints like the hole, because its numbers start at 0. */
  readonly numberedFromZero: boolean;
  /** Whether the hole of a wrong answer is only a guess. */
  readonly holeGuessed: boolean;
  readonly problems: readonly Fault[];
  readonly diagnosis: Diagnosis | null;
}

/** Why a board that was read may be right or wrong. */
export type Doubt =
  /** A 2×2 board of zeros: its one tile is number 0, or was never laid. */
  | { readonly code: "nothing-written" }
  /** Ls of zeros that may be tiles or unwritten. */
  | { readonly code: "zero-unclear" }
  /** Boards that show which cells are covered, but not by which tile. */
  | { readonly code: "only-cover" }
  /** So many cells that may be holes or uncovered. */
  | { readonly code: "holes-unclear"; readonly cells: number };

/** Why an output got no verdict. */
export type NoVerdict =
  | Unreadable
  | Doubt
  | { readonly code: "ambiguous"; readonly valid: ReadingHints; readonly invalid: ReadingHints };

/** The verdict on an output. With several boards in it, the facts are those of the first wrong one, or else the first. */
export interface CheckReport extends Omit<BoardVerdict, "verdict" | "rows" | "cols"> {
  readonly verdict: "valid" | "invalid" | "unreadable";
  readonly rows: number | null;
  readonly cols: number | null;
  /** How the board is written. */
  readonly layout: Layout | null;
  /** The first and last line that hold the board, from 1. */
  readonly lines: readonly [first: number, last: number] | null;
  /** How many finished boards were judged. */
  readonly boards: number;
  readonly unreadable: NoVerdict | null;
}

/** The report on an output that could not even be opened. */
export const UNREAD: CheckReport = {
  verdict: "unreadable",
  rows: null,
  cols: null,
  holes: [],
  holeMark: null,
  divideAndConquer: false,
  order: null,
  numberedFromZero: false,
  holeGuessed: false,
  problems: [],
  diagnosis: null,
  layout: null,
  lines: null,
  boards: 0,
  unreadable: null,
};
