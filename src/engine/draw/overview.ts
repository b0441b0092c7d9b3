/**
 * A board from far away. Take blocks of 2^scale cells for cells, and the top levels of the recursion
 * tile that smaller board in just the same way; each large L is made of whole tiles of the real one.
 */
import { tilesIn, visitsOf } from "../divide/call.js";
import type { CallNode, Recursion } from "../divide/call.js";
import { CENTRE } from "../divide/order.js";
import type { Frame, Moment } from "../divide/steps.js";

export function coarseRecursion({ k, hole, order }: Recursion, scale: number): Recursion {
  return { k: k - scale, hole: [hole[0] >> BigInt(scale), hole[1] >> BigInt(scale)], order };
}

export function coarseCall(call: CallNode, scale: number): CallNode {
  const shift = BigInt(scale);
  return {
    ...call,
    row: call.row >> shift,
    col: call.col >> shift,
    height: call.height - scale,
    hole: [call.hole[0] >> shift, call.hole[1] >> shift],
  };
}

/** How many of the tiles that calls above `scale` lay are down at a moment. */
export function coarseLaid({ event, frame }: Moment, scale: number): bigint {
  const before = tilesBefore(frame, scale);
  const height = frame.call.height - scale;
  if (height <= 0 || event === "enter") return before;
  if (event === "return") return before + tilesIn(height);
  return before + BigInt(visitsOf(frame.call).indexOf(CENTRE)) * tilesIn(height - 1) + 1n;
}

function tilesBefore(frame: Frame, scale: number): bigint {
  let count = 0n;
  for (let each = frame; each.parent !== null; each = each.parent) {
    if (each.call.height < scale) continue;
    const centres = visitsOf(each.parent.call).indexOf(CENTRE) < each.turn ? 1 : 0;
    count += BigInt(each.turn - centres) * tilesIn(each.call.height - scale) + BigInt(centres);
  }
  return count;
}
