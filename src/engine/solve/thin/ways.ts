/**
 * Carries out a planned sweep. A state of a piece says which cells of its frontier are covered, and only the states
 * that occur are kept. Each way to reach a state from two earlier ones is recorded, so the record holds every tiling.
 * The order of the record is frozen, since it numbers the tilings: see count/order.ts.
 */
import type { Work } from "../../board/region.js";
import type { PaddedRegion } from "../region/padded-region.js";
import { WIDEST_FRONTIER } from "./plan.js";
import type { SweepStep } from "./plan.js";

/** The state in which nothing is laid. States are numbered from here, and ~tile is the state of that one tile. */
export const NOTHING = 0;
/** The extra hole is like a cell of every frontier: only one piece can take it. */
const HOLE = 1 << WIDEST_FRONTIER;
/** Pairs that overlap leave no record, and this many of them take as long as one that does. */
const PAIRS_PER_WAY = 16;
const LARGEST_TABLE = 1 << 16;
const EFFORT_PER_PAUSE = 1 << 16;

export interface Ways {
  /** Three numbers for each way: a state, and the two that it is made of, whose own ways all come earlier. */
  readonly list: Int32Array;
  /** The state in which all is covered. No state has a higher number. */
  readonly whole: number;
}

/** The ways to tile the planned cells; or the cell at which a piece was left with no state; or neither, past the budget. */
export type Swept = { readonly effort: number } & ({ readonly ways?: Ways } | { readonly dead: number });

/** The states of a piece, each with its covered cells as bits. */
interface States {
  readonly states: number[];
  readonly masks: number[];
}

const START: States = { states: [NOTHING], masks: [0] };

/** `budget` bounds the ways that are recorded, and with them time and memory. */
export function* findWays(
  padded: PaddedRegion,
  steps: readonly SweepStep[],
  withHole: boolean,
  budget: number,
): Work<Swept> {
  const record = new WayRecord(budget);
  const tables = new Map<SweepStep, States>();
  let finished = START;
  for (const step of steps) {
    const factors = step.joined.map((piece) => renumbered(tables.get(piece) ?? START, piece, step));
    for (const piece of step.joined) tables.delete(piece);
    let table = factors.at(0) ?? START;
    for (const other of factors.slice(1)) table = yield* record.join(table, other, 0);
    table = yield* record.join(table, choicesAt(padded, step, withHole), 1);
    if (step.frontier.length > 0) tables.set(step, table);
    else finished = yield* record.join(finished, table, 0);
    if (record.isFull) return { effort: record.effort };
    if (table.states.length === 0) return { effort: record.effort, dead: step.cell };
  }
  return { effort: record.effort, ways: { list: record.list(), whole: finished.states[0] } };
}

/** During a step, bit 0 is its own cell, and the frontier follows. */
function bitOf({ frontier }: SweepStep, cell: number): number {
  return 1 << (frontier.indexOf(cell) + 1);
}

function renumbered({ states, masks }: States, from: SweepStep, to: SweepStep): States {
  const bits = from.frontier.map((cell) => bitOf(to, cell));
  const moved = masks.map((mask) => {
    let result = (mask & HOLE) << 1;
    for (let rest = mask & ~HOLE; rest !== 0; rest &= rest - 1) result |= bits[31 - Math.clz32(rest & -rest)];
    return result;
  });
  return { states, masks: moved };
}

/** A cell is covered already, or takes a tile, or is the hole. */
function choicesAt({ placings }: PaddedRegion, step: SweepStep, withHole: boolean): States {
  const { cell, tiles } = step;
  const choices: States = withHole
    ? { states: [NOTHING, NOTHING], masks: [0, 2 * HOLE + 1] }
    : { states: [NOTHING], masks: [0] };
  for (let at = 0; at < 36; at += 3) {
    if (((tiles >> (at / 3)) & 1) === 0) continue;
    choices.states.push(~(4 * cell + placings[at + 2]));
    choices.masks.push(1 | bitOf(step, cell + placings[at]) | bitOf(step, cell + placings[at + 1]));
  }
  return choices;
}

class WayRecord {
  effort = 0;
  /** Once this is set, tables are incomplete and prove nothing. */
  isFull = false;
  private pauseAt = EFFORT_PER_PAUSE;
  private ways = new Int32Array(3 << 10);
  private length = 0;
  private states = NOTHING + 1;

  constructor(private readonly budget: number) {}

  list(): Int32Array {
    return this.ways.subarray(0, this.length);
  }

  /** Pairs the states that do not overlap. If `leaving` is 1, bit 0 must be covered, and is then dropped. */
  *join(one: States, other: States, leaving: 0 | 1): Work<States> {
    const made = new Map<number, number>();
    for (let at = 0; at < one.masks.length && !this.isFull; at++) {
      this.pair(one.states[at], one.masks[at], other, leaving, made);
      this.isFull = this.effort > this.budget || made.size > LARGEST_TABLE;
      if (this.effort < this.pauseAt) continue;
      this.pauseAt = this.effort + EFFORT_PER_PAUSE;
      yield 0;
    }
    return { states: [...made.values()], masks: [...made.keys()] };
  }

  private pair(
    state: number,
    mask: number,
    { states, masks }: States,
    leaving: number,
    made: Map<number, number>,
  ): void {
    this.effort += masks.length / PAIRS_PER_WAY;
    for (let at = 0; at < masks.length; at++) {
      const both = mask | masks[at];
      if ((mask & masks[at]) !== 0 || (both & leaving) !== leaving) continue;
      let target = made.get(both >> leaving);
      if (target === undefined) made.set(both >> leaving, (target = this.states++));
      if (this.length === this.ways.length) {
        const longer = new Int32Array(2 * this.length);
        longer.set(this.ways);
        this.ways = longer;
      }
      this.ways[this.length++] = target;
      this.ways[this.length++] = state;
      this.ways[this.length++] = states[at];
      this.effort++;
    }
  }
}

/** Lays one tiling: each state that is needed takes its last way. */
export function layAny(padded: PaddedRegion, { list, whole }: Ways): void {
  const needed = new Uint8Array(whole + 1);
  needed[whole] = 1;
  for (let at = list.length - 3; at >= 0; at -= 3) {
    if (needed[list[at]] !== 1) continue;
    needed[list[at]] = 0;
    for (const state of list.subarray(at + 1, at + 3)) {
      if (state < 0) padded.lay(~state);
      else needed[state] = 1;
    }
  }
}
