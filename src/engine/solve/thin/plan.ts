/**
 * Chooses the order in which to sweep a thin shape. Swept cells form pieces, and a piece's frontier is the cells ahead
 * that its tiles may reach. The next cell is always the one that leaves the smallest frontier (the minimum degree
 * rule), so side branches are finished first, and their frontiers wait at the junctions.
 * The order of the steps is frozen, since it numbers the tilings: see count/order.ts.
 */
import type { Work } from "../../board/region.js";
import type { PaddedRegion } from "../region/padded-region.js";

/** A frontier, the cell being swept and the extra hole must fit in the 31 bits of a small integer. */
export const WIDEST_FRONTIER = 29;
/** A piece starts only in a corner: at a cell whose tiles reach no more cells than this. Every part has one. */
const CORNER = 4;
const MOST_STEPS = 1 << 18;
const STEPS_PER_PAUSE = 1 << 11;
const CELLS_PER_SCAN = 1 << 17;
const NO_STEPS: readonly SweepStep[] = [];

/** The sweeping of one cell, which joins the pieces that reach it into one. */
export interface SweepStep {
  readonly cell: number;
  /** The last step of each of those pieces. */
  readonly joined: readonly SweepStep[];
  /** The placings of a tile on this cell and two cells that are not yet swept. */
  readonly tiles: number;
  readonly frontier: readonly number[];
}

/** The steps that can be taken with no frontier past `widest`. They sweep the region if there is one for each cell. */
export function* planSweep(padded: PaddedRegion, widest: number): Work<SweepStep[]> {
  if (padded.area > MOST_STEPS) return [];
  const planner = new Planner(padded, Math.min(widest, WIDEST_FRONTIER));
  const steps: SweepStep[] = [];
  for (let cell = 0; cell < padded.present.length; cell++) {
    if (padded.present[cell] === 1) planner.offer(cell);
    if ((cell + 1) % CELLS_PER_SCAN === 0) yield 0;
  }
  for (let cell = planner.next(); cell >= 0; cell = planner.next()) {
    if (steps.push(planner.take(cell)) % STEPS_PER_PAUSE === 0) yield 0;
  }
  return steps;
}

class Planner {
  private readonly ahead: Uint8Array;
  /** The pieces that have a cell in their frontier. */
  private readonly pieces = new Map<number, readonly SweepStep[]>();
  /** The size of the frontier that each cell would leave, and a stack of cells for each size. Stale entries stay. */
  private readonly sizes: Uint8Array;
  private readonly stacks: number[][];
  /** What `look` found: the frontier is the first `size` of `found`. */
  private readonly found: number[] = [];
  private size = 0;
  private tiles = 0;

  constructor(
    private readonly padded: PaddedRegion,
    widest: number,
  ) {
    this.ahead = padded.present.slice();
    this.sizes = new Uint8Array(padded.present.length);
    this.stacks = Array.from({ length: widest + 1 }, () => []);
  }

  offer(cell: number): void {
    const joined = this.pieces.get(cell);
    this.look(cell, joined ?? NO_STEPS);
    this.sizes[cell] = Math.min(this.size, this.stacks.length);
    if (joined !== undefined || this.size <= CORNER) this.stacks.at(this.size)?.push(cell);
  }

  /** Among equals, the cell that has waited longest in the newest frontier, which keeps that straight. −1 if there is none. */
  next(): number {
    for (let size = 0; size < this.stacks.length; size++) {
      const stack = this.stacks[size];
      for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
        if (this.ahead[cell] === 1 && this.sizes[cell] === size) return cell;
      }
    }
    return -1;
  }

  take(cell: number): SweepStep {
    const joined = this.pieces.get(cell) ?? NO_STEPS;
    this.look(cell, joined);
    const step: SweepStep = { cell, joined, tiles: this.tiles, frontier: this.found.slice(0, this.size) };
    this.ahead[cell] = 0;
    this.pieces.delete(cell);
    for (const near of step.frontier.toReversed()) {
      const reaching = [step];
      for (const piece of this.pieces.get(near) ?? NO_STEPS) if (!joined.includes(piece)) reaching.push(piece);
      this.pieces.set(near, reaching);
      this.offer(near);
    }
    return step;
  }

  private look(cell: number, joined: readonly SweepStep[]): void {
    const { ahead, found } = this;
    const { placings, slots } = this.padded;
    this.size = this.tiles = 0;
    slots[cell] = 1;
    for (const { frontier } of joined) for (const near of frontier) this.add(near);
    for (let placing = 0, fitting = this.padded.tilesOf(cell); placing < 12; placing++, fitting >>= 1) {
      const second = cell + placings[3 * placing];
      const third = cell + placings[3 * placing + 1];
      if ((fitting & ahead[second] & ahead[third]) === 0) continue;
      this.tiles |= 1 << placing;
      this.add(second);
      this.add(third);
    }
    slots[cell] = 0;
    for (let at = 0; at < this.size; at++) slots[found[at]] = 0;
  }

  private add(cell: number): void {
    const { slots } = this.padded;
    if (slots[cell] === 0) this.found[this.size++] = cell;
    slots[cell] = 1;
  }
}
