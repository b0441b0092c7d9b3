/** The steps of the recursion as callers get them, under the textbook's names. */
import { CORNER_NAMES } from "../board/cell.js";
import type { CornerName } from "../board/cell.js";
import { serialisable } from "../board/serialisable.js";
import type { Tile } from "../board/tile.js";
import { centreTile, holeQuadrant, sideOf } from "./call.js";
import { momentAfter, stackOf } from "./steps.js";
import type { Frame, Moment, StepEvent } from "./steps.js";

/** A call of the recursion, with the textbook's names for its arguments. */
export interface Call {
  /** Its place among all calls in depth-first order, from 1. */
  readonly number: bigint;
  /** 1 for the first call. */
  readonly level: number;
  /** The top row of its sub-board. */
  readonly tr: bigint;
  /** The left column of its sub-board. */
  readonly tc: bigint;
  /** The row of its hole. */
  readonly dr: bigint;
  /** The column of its hole. */
  readonly dc: bigint;
  /** The side of its sub-board. */
  readonly size: bigint;
  /** The quadrant that holds its hole; `null` on a 1×1 board. */
  readonly holeQuadrant: CornerName | null;
}

/** One event of the recursion. */
export interface Step {
  /** Its number, from 1. */
  readonly step: bigint;
  readonly event: StepEvent;
  /** The call that is entered, lays its tile, or returns. */
  readonly call: Call;
  /** The tiles laid so far. */
  readonly t: bigint;
  /** The tile of a `lay` event. */
  readonly tile: Tile | null;
  /** The calls in progress, from the first down to `call`. */
  stack(): Call[];
}

export function callOf({ number, call }: Frame): Call {
  const {
    level,
    row: tr,
    col: tc,
    hole: [dr, dc],
    height,
  } = call;
  return {
    number,
    level,
    tr,
    tc,
    dr,
    dc,
    size: sideOf(height),
    holeQuadrant: height === 0 ? null : CORNER_NAMES[holeQuadrant(call)],
  };
}

export function* stepsFrom(first: Moment, last: bigint): Generator<Step> {
  for (let moment: Moment | null = first; moment !== null && moment.step <= last; moment = momentAfter(moment)) {
    const { step, event, frame, laid } = moment;
    const tile = event === "lay" ? centreTile(frame.call) : null;
    const stack = (): Call[] => serialisable(stackOf(frame).map(callOf));
    const plain = { step, event, call: callOf(frame), t: laid, tile, stack };
    // Hidden from copies, so that a step can be cloned or posted to a worker.
    yield Object.defineProperty(plain, "stack", { enumerable: false });
  }
}
