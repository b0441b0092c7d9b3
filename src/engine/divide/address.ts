/** From a number to its tile, in one descent of at most k levels. */
import { exponentOf } from "../board/board.js";
import type { Tile } from "../board/tile.js";
import { holds, meet } from "../board/window.js";
import type { Window } from "../board/window.js";
import { centreTile, childOf, subBoardOf, tilesOfVisit, visitsOf } from "./call.js";
import type { CallNode } from "./call.js";
import { CENTRE } from "./order.js";

/** The call that lays the tile with a number. */
export function callLaying(first: CallNode, number: bigint): CallNode {
  let call = first;
  for (;;) {
    let laid = call.before;
    const parent = call;
    const visit = visitsOf(call).find((each) => (laid += tilesOfVisit(parent, each)) >= number);
    if (visit === undefined) throw new RangeError("no such tile");
    if (visit === CENTRE) return call;
    call = childOf(call, visit);
  }
}

/** The level of a tile from the row of its box: a side of 2^j has its centre at an odd multiple of 2^(j−1). */
export function levelOfBoxRow(k: number, boxRow: bigint): number {
  const line = boxRow + 1n;
  return k - (exponentOf(line & -line) ?? 0);
}

/** The tiles whose elbow lies in a window, in order of their numbers. */
export function* tilesWithin(first: CallNode, window: Window): Generator<Tile> {
  // An explicit stack: nested generators would pass every tile up through k levels.
  const pending: (CallNode | Tile)[] = first.height > 0 ? [first] : [];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if ("cells" in next) {
      if (holds(window, next.cells[0])) yield next;
    } else if (next.height === 1) {
      pending.push(centreTile(next));
    } else if (meet(subBoardOf(next), window)) {
      for (const visit of visitsOf(next).toReversed())
        pending.push(visit === CENTRE ? centreTile(next) : childOf(next, visit));
    }
  }
}
