/**
 * The stops of a run are its steps outside 1×1 calls, counted from 1: three for each tile, as every other call
 * is entered, lays one and returns. Going from a step to its stop, or back, is one descent. The board is at least 2×2.
 */
import { tilesIn, visitsOf } from "./call.js";
import type { Recursion } from "./call.js";
import { CENTRE } from "./order.js";
import { laying, momentAt, stackOf, visiting } from "./steps.js";
import type { Frame, Moment } from "./steps.js";

export function stopsIn(height: number): bigint {
  return 3n * tilesIn(height);
}

/** The stops of a call before one of its five visits. */
function stopsBefore({ call }: Frame, turn: number): bigint {
  const centres = visitsOf(call).indexOf(CENTRE) < turn ? 1n : 0n;
  return 1n + centres + (BigInt(turn) - centres) * stopsIn(call.height - 1);
}

/** The last stop that is not after a moment. */
export function stopAt({ event, frame }: Moment): bigint {
  const { call } = frame;
  const before = stackOf(frame).reduce((sum, { parent, turn }) => sum + (parent ? stopsBefore(parent, turn) : 0n), 0n);
  if (event === "return" || call.height === 0) return before + stopsIn(call.height);
  return before + 1n + (event === "lay" ? stopsBefore(frame, visitsOf(call).indexOf(CENTRE)) : 0n);
}

/** How many steps lie between a moment and the stop before it. They are all in one 2×2 call, so this takes no descent. */
export function skippedBefore({ step, frame }: Moment): bigint {
  const around = frame.call.height === 0 ? frame.parent : frame;
  if (around?.call.height !== 1 || step === around.entered) return 0n;
  const lay = laying(around).step;
  return step - 1n - (lay < step ? lay : around.entered);
}

/** The moment of a stop from 1 to `stopsIn(k)`. */
export function momentOfStop(recursion: Recursion, stop: bigint): Moment {
  let moment = momentAt(recursion, 1n);
  let left = stop - 1n;
  while (moment.event === "enter" && left > 0n) {
    const { frame } = moment;
    const inChild = stopsIn(frame.call.height - 1);
    const lengths = visitsOf(frame.call).map((visit) => (visit === CENTRE ? 1n : inChild));
    let turn = 0;
    for (left--; turn < lengths.length && left >= lengths[turn]; turn++) left -= lengths[turn];
    moment = visiting(frame, turn);
  }
  return moment;
}
