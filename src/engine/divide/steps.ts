/**
 * The recursion as a sequence of events, numbered from 1. A call on a side of 2^j takes 3·4^j − 1
 * steps (enter, lay, return and four calls; a 1×1 board lays nothing), so any step is one descent.
 */
import { childOf, firstCall, sideOf, tilesIn, tilesOfVisit, visitsOf } from "./call.js";
import type { CallNode, Recursion } from "./call.js";
import { CENTRE } from "./order.js";

/** A call is entered, lays its tile, or returns. */
export type StepEvent = "enter" | "lay" | "return";

/** A call on the stack. */
export interface Frame {
  readonly call: CallNode;
  readonly parent: Frame | null;
  /** Which of its parent's five visits this call is. */
  readonly turn: number;
  /** The step that enters it. */
  readonly entered: bigint;
  /** Its place among all calls in depth-first order, from 1. */
  readonly number: bigint;
}

/** The state of the recursion just after a step. A returning call is still on the stack. */
export interface Moment {
  readonly step: bigint;
  readonly event: StepEvent;
  readonly frame: Frame;
  /** The tiles laid so far. */
  readonly laid: bigint;
}

const stepCounts: bigint[] = [];
const callCounts: bigint[] = [];

export function stepsIn(height: number): bigint {
  return (stepCounts[height] ??= 9n * tilesIn(height) + 2n);
}

export function callsIn(height: number): bigint {
  return (callCounts[height] ??= tilesIn(height) + sideOf(2 * height));
}

export function firstFrame(recursion: Recursion): Frame {
  return { call: firstCall(recursion), parent: null, turn: 0, entered: 1n, number: 1n };
}

function entering(frame: Frame): Moment {
  return { step: frame.entered, event: "enter", frame, laid: frame.call.before };
}

function returning(frame: Frame): Moment {
  const { height, before } = frame.call;
  return { step: frame.entered + stepsIn(height) - 1n, event: "return", frame, laid: before + tilesIn(height) };
}

/** The first moment of one of a call's five visits, or its return once they are over. */
export function visiting(frame: Frame, turn: number): Moment {
  const { call } = frame;
  const visits = call.height === 0 ? [] : visitsOf(call);
  const visit = visits.at(turn);
  if (visit === undefined) return returning(frame);
  const centres = visits.indexOf(CENTRE) < turn ? 1n : 0n;
  const children = BigInt(turn) - centres;
  const step = frame.entered + 1n + centres + children * stepsIn(call.height - 1);
  if (visit === CENTRE)
    return { step, event: "lay", frame, laid: call.before + children * tilesIn(call.height - 1) + 1n };
  const number = frame.number + 1n + children * callsIn(call.height - 1);
  return entering({ call: childOf(call, visit), parent: frame, turn, entered: step, number });
}

export function laying(frame: Frame): Moment {
  return visiting(frame, visitsOf(frame.call).indexOf(CENTRE));
}

/** The calls that a call makes, in turn. */
export function childrenOf(frame: Frame): Frame[] {
  if (frame.call.height === 0) return [];
  return visitsOf(frame.call).flatMap((visit, turn) => (visit === CENTRE ? [] : [visiting(frame, turn).frame]));
}

export function momentAfter({ event, frame }: Moment): Moment | null {
  if (event === "enter") return visiting(frame, 0);
  if (event === "lay") return visiting(frame, visitsOf(frame.call).indexOf(CENTRE) + 1);
  return frame.parent === null ? null : visiting(frame.parent, frame.turn + 1);
}

/** The moment of a step from 1 to `stepsIn(k)`. */
export function momentAt(recursion: Recursion, step: bigint): Moment {
  let moment = entering(firstFrame(recursion));
  while (moment.step < step) {
    const { frame } = moment;
    const visits = frame.call.height === 0 ? [] : visitsOf(frame.call);
    let last = frame.entered;
    const turn = visits.findIndex((visit) => (last += visit === CENTRE ? 1n : stepsIn(frame.call.height - 1)) >= step);
    if (turn < 0) return returning(frame);
    moment = visiting(frame, turn);
  }
  return moment;
}

/** The moment at which the tile with a number is laid. */
export function momentLaying(recursion: Recursion, number: bigint): Moment {
  let moment = entering(firstFrame(recursion));
  while (moment.event === "enter") {
    const { call } = moment.frame;
    let laid = call.before;
    moment = visiting(
      moment.frame,
      visitsOf(call).findIndex((visit) => (laid += tilesOfVisit(call, visit)) >= number),
    );
  }
  return moment;
}

/** The calls on the stack, the first call first. */
export function stackOf(frame: Frame): Frame[] {
  const stack = [];
  for (let each: Frame | null = frame; each !== null; each = each.parent) stack.push(each);
  return stack.toReversed();
}
