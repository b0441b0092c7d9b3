/** What a run of the recursion costs in calls, tiles and tests, worked out level by level without running it. */
import { CORNERS, opposite } from "../board/cell.js";
import type { CornerName } from "../board/cell.js";
import { childOf, firstCall, holeQuadrant, sideOf, tilesIn, visitsOf } from "./call.js";
import type { Recursion } from "./call.js";
import { CENTRE } from "./order.js";
import { callsIn, stackOf, stepsIn } from "./steps.js";
import type { Moment } from "./steps.js";

/** The work of all calls at one depth of the recursion. */
export interface LevelCost {
  /** 1 for the first call. */
  readonly level: number;
  /** The side of each call's sub-board. */
  readonly size: bigint;
  readonly calls: bigint;
  readonly tiles: bigint;
  readonly holeTests: bigint;
}

/** Exact counts for one run of the recursion. */
export interface Cost {
  readonly k: number;
  readonly tiles: bigint;
  readonly calls: bigint;
  /** The most calls on the stack at once. */
  readonly depth: number;
  /** Events: entering a call, laying a tile, returning. */
  readonly steps: bigint;
  /** Tests made by an if/else-if chain over TL, TR, BL, BR: 1 to 4 in each call that splits. Four plain ifs make 4 × `tiles`. */
  readonly holeTests: bigint;
  /** Tiles by the corner of their elbow. */
  readonly orientations: Readonly<Record<CornerName, bigint>>;
  readonly levels: readonly LevelCost[];
}

const sum = (values: readonly bigint[]): bigint => values.reduce((total, value) => total + value, 0n);

export function costOf(recursion: Recursion): Cost {
  const { k } = recursion;
  const levels: LevelCost[] = [];
  let gaps = [0n, 0n, 0n, 0n];
  // Off the hole's path, every call has its hole in a corner, so counting calls by corner is enough.
  let cornered = [0n, 0n, 0n, 0n];
  for (let call = firstCall(recursion); call.height > 0; call = childOf(call, holeQuadrant(call))) {
    const holed = cornered.with(holeQuadrant(call), cornered[holeQuadrant(call)] + 1n);
    const calls = sum(holed);
    const holeTests = sum(holed.map((count, quadrant) => count * BigInt(quadrant + 1)));
    levels.push({ level: call.level, size: sideOf(call.height), calls, tiles: calls, holeTests });
    gaps = gaps.map((count, quadrant) => count + holed[quadrant]);
    // A corner hole stays in its corner, and a stand-in lands in the corner opposite its quadrant.
    cornered = CORNERS.map((corner) => cornered[corner] + calls - holed[opposite(corner)]);
  }
  levels.push({ level: k + 1, size: 1n, calls: sideOf(2 * k), tiles: 0n, holeTests: 0n });
  return {
    k,
    tiles: tilesIn(k),
    calls: callsIn(k),
    depth: k + 1,
    steps: stepsIn(k),
    holeTests: sum(levels.map((level) => level.holeTests)),
    orientations: { TL: gaps[3], TR: gaps[2], BL: gaps[1], BR: gaps[0] },
    levels,
  };
}

/** How many calls each level has begun by a moment, from the first level to the last. */
export function callsByLevel({ frame, event }: Moment): bigint[] {
  const stack = stackOf(frame);
  const begun: bigint[] = [];
  // The calls to the left of the path; each has four below it on the next level.
  let finished = 0n;
  for (const { parent, turn } of stack) {
    const earlier =
      parent === null
        ? []
        : visitsOf(parent.call)
            .slice(0, turn)
            .filter((visit) => visit !== CENTRE);
    finished = 4n * finished + BigInt(earlier.length);
    begun.push(finished + 1n);
  }
  const { call } = frame;
  if (call.height === 0) return begun;
  finished = 4n * finished + BigInt(event === "enter" ? 0 : event === "return" ? 4 : visitsOf(call).indexOf(CENTRE));
  return [...begun, ...Array.from({ length: call.height }, (_, below) => finished << BigInt(2 * below))];
}
