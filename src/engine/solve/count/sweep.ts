/**
 * Counts the tilings of one part by dynamic programming over a broken profile. A profile says which of the
 * next width + 1 cells are already covered; cell i has bit i mod (width + 1).
 */
import type { Work } from "../../board/region.js";
import type { Part } from "./parts.js";
import { BASE, bitCount, carry, fold, overflows, punch, step, unfold } from "./plane.js";
import type { BoxBits } from "./plane.js";

/** In an odd number n of steps a digit grows at most (n + 1) × 1.5 × 2^n times, holes included. That must stay under 2^20. */
const STEPS_PER_CARRY = 15;
/** Entries visited between pauses. */
const STRETCH = 1 << 21;
/** What it costs to start on a plane, as a number of entries. */
const PLANE_OVERHEAD = 48;
const ENTRIES_PER_OPERATION = 5;

/** One digit's planes: for the profiles with no hole behind them and, if one is asked for, for those with one. */
type Digit = readonly Float64Array[];

function boxAt(part: Part, cell: number): BoxBits {
  const bits = part.width + 1;
  return {
    own: 1 << (cell % bits),
    right: 1 << ((cell + 1) % bits),
    below: 1 << ((cell + part.width) % bits),
    atEdge: (cell + 1) % part.width === 0,
    entersMissing: !part.has(cell + bits),
  };
}

/** The highest bit that none of some steps changes, or 0 on a narrow part, where they change all. */
function spareBit(boxes: readonly BoxBits[], profiles: number): number {
  const spare = boxes.reduce((bits, { own, right, below }) => bits & ~(own | right | below), profiles - 1);
  return spare === 0 ? 0 : 1 << (31 - Math.clz32(spare));
}

/** How many digits the counts gain in all, by a fit to the counts of rectangles. Holes slow the growth. */
export function digitsGained({ width, area }: Part): number {
  return (area * Math.max(1 / 6, 0.42 - 0.75 / width)) / Math.log2(BASE);
}

/** The work, in operations, of the first `share` of a sweep. */
export function sweepWork(part: Part, withHole: boolean, share = 1): number {
  const entries = (withHole ? 2 : 1) * (2 ** (part.width + 1) + PLANE_OVERHEAD);
  const meanDigits = 1 + (share * digitsGained(part)) / 2;
  return (share * part.width * part.length * entries * meanDigits) / ENTRIES_PER_OPERATION;
}

/**
 * Yields the work done so far, as `sweepWork` measures it. The part must be at least 2 wide. At the start and after
 * each carry, `onCarried` is lent the digits of the profiles with no hole, from the lowest.
 */
export function* sweep(
  part: Part,
  withHole: boolean,
  onCarried?: (cellsDone: number, digits: readonly Float64Array[]) => void,
): Work<bigint> {
  const profiles = 2 << part.width;
  const cells = part.width * part.length;
  const newDigit = (): Digit => Array.from({ length: withHole ? 2 : 1 }, () => new Float64Array(profiles));
  const digits = [newDigit()];
  let start = 0;
  for (let cell = 0; cell <= part.width; cell++) if (!part.has(cell)) start |= 1 << cell;
  digits[0][0][start] = 1;
  /** The number of set bits, modulo 3, in every profile with no hole behind it. A hole adds one. */
  let residue = bitCount(start) % 3;

  let visited = 0;
  const isPauseDue = (): boolean => {
    visited = visited < STRETCH ? visited + profiles + PLANE_OVERHEAD : profiles;
    return visited >= STRETCH;
  };
  for (let first = 0; first < cells; first += STEPS_PER_CARRY) {
    onCarried?.(
      first,
      digits.map(([plane]) => plane),
    );
    const done = sweepWork(part, withHole, first / cells);
    const boxes = Array.from({ length: Math.min(STEPS_PER_CARRY, cells - first) }, (_, at) => boxAt(part, first + at));
    const folded = spareBit(boxes, profiles);
    for (const planes of digits) {
      if (folded !== 0) for (const plane of planes) fold(plane, folded);
      for (const box of boxes) {
        if (withHole) punch(planes[0], planes[1], box, folded);
        for (const plane of planes) {
          step(plane, box, folded);
          if (isPauseDue()) yield done;
        }
      }
    }
    // The top digit may end a little past BASE through what it is handed, which the spare bit allows for.
    if (digits[digits.length - 1].some((plane) => overflows(plane, folded))) digits.push(newDigit());
    for (let place = 1; place < digits.length; place++) {
      for (let layer = 0; layer < digits[place].length; layer++) {
        carry(digits[place - 1][layer], digits[place][layer], folded);
        if (isPauseDue()) yield done;
      }
    }
    // A set bit leaves at each step, and another enters with a missing cell.
    residue = (residue + 2 * boxes.filter((box) => !box.entersMissing).length) % 3;
    if (folded === 0) continue;
    for (const planes of digits) {
      for (const [layer, plane] of planes.entries()) {
        unfold(plane, folded, (residue + layer) % 3);
        if (isPauseDue()) yield done;
      }
    }
  }
  // Past the end every cell is missing, so all bits are set.
  return digits.reduceRight((sum, planes) => sum * BigInt(BASE) + BigInt(planes[withHole ? 1 : 0][profiles - 1]), 0n);
}
