/**
 * One run of a tiling program, as the lesson's board and panels read it. Nothing here assumes that the run is right:
 * calls may be missing, repeated or off the board, and a cell may be written any number of times.
 * Steps count from 1, and step 0 is the board before the run. Lines count from 0.
 */
import type { Cell } from "../board/cell.js";
import type { Tile } from "../board/tile.js";
import type { Size, Window } from "../board/window.js";
import type { Visit } from "../divide/order.js";
import type { Palette } from "./palette.js";
import type { Scene } from "./scene.js";
import type { Path } from "./vector/figure.js";

/** Where a caller resumes: the line of the call, and what it does next. Without a visit, it returns. */
export interface Resumption {
  readonly line: number;
  readonly next: Visit | undefined;
}

/** Some of a run's steps, counted from 1. Stop 0 is step 0. */
export interface Stops {
  readonly count: bigint;
  /** The last stop that is not after a step. */
  at(step: bigint): bigint;
  stepOf(stop: bigint): bigint;
  /** How many steps lie between a step, from 1, and the stop before it. */
  skippedBefore(step: bigint): bigint;
}

export interface TracedCall {
  /** Its place among all calls in the order in which they begin, from 1. */
  readonly number: bigint;
  /** 1 for the first call, 2 for the calls that it makes, and so on. */
  readonly level: number;
  /** Its first and last step. A call that never returns ends with the run. */
  readonly entered: bigint;
  readonly ended: bigint;
  /** The sub-board that it was given, if its arguments name one. */
  readonly area: Window | null;
  /** The calls that it makes, in turn: any number of them. */
  children(): readonly TracedCall[];
  /** The value of each of the trace's `variables` after a step; `undefined` while it has none. */
  valuesAt(step: bigint): readonly (bigint | string | undefined)[];
  /** Only the right recursion knows what its caller will do. */
  readonly returnsTo?: () => Resumption;
  /** Its hole and its own tile, drawn in a square of `side`, and a cell of the board that has the colour of each. Either may be empty. */
  thumbnail(side: number): {
    readonly hole: Path;
    readonly tile: readonly Path[];
    readonly holeCell: Cell | null;
    readonly tileCell: Cell | null;
  };
  /** Whether its hole is the board's own, and not a stand-in. */
  readonly hasRealHole: boolean;
}

/** The run just after a step. A returning call is still on the stack. */
interface TracedStep {
  readonly event: "enter" | "lay" | "line" | "return";
  /** The first call first, and never empty. */
  readonly stack: readonly TracedCall[];
  readonly line: number;
  /** The line that made the running call, where that is worth pointing out. */
  readonly callerLine: number | null;
  /** The tile that this step laid, if it laid one. */
  readonly tile?: Tile;
  /** The other lines that find and write that tile's cells, some of which may run only later. */
  readonly writingLines?: readonly number[];
}

/** Draws a part of the board as it stands at one point of the run. */
export type TracedBoard = (look: {
  readonly window: Window;
  readonly palette: Palette;
  readonly numbers: boolean;
}) => Scene;

export interface Trace {
  /** The number of steps. */
  readonly length: bigint;
  readonly size: Size;
  /** The hole that the program was given. */
  readonly hole: Cell;
  readonly source: readonly string[];
  /** The line at which the recursive function begins. */
  readonly headLine: number;
  /** The names of a call's parameters and locals. One that `isSide` is shown as a power of two when it is huge. */
  readonly variables: readonly { readonly name: string; readonly isSide?: boolean }[];
  readonly firstCall: TracedCall;
  /** For a step from 1 to `length`. */
  at(step: bigint): TracedStep;
  /** The board after a step, or with `null` the result without marks. A square stands for 2^scale × 2^scale cells. */
  boardAt(step: bigint | null, scale: number): TracedBoard;
  /** What a cell belongs to in the result, if that is a whole tile or the hole. From far away, what its block shows. */
  tileAt(cell: Cell, scale: number): Tile | "hole" | undefined;
  /** The step that wrote a cell, if any did. Of several, the last one up to `step`, or else the first. */
  stepWriting(cell: Cell, scale: number, step: bigint): bigint | undefined;
  /** The steps outside 1×1 calls, where the run can be shown without those. */
  readonly withoutBaseCases?: Stops;
  /** The run shown one level of calls at a time, where that makes sense. */
  readonly levels?: {
    readonly count: number;
    /** The line that lays each level's tiles. */
    readonly line: number;
    boardAt(level: number, scale: number): TracedBoard;
    /** The step that lays the first tile of a level, from 1 to `count`. */
    firstStepOf(level: number): bigint;
    /** A sub-board in which a level's tiles can be told apart; `null` is the whole board. */
    areaAt(level: number): Window | null;
  };
}
