/** Holds one call against the right one, and lists each way in which it departs from that. */
import { CORNERS } from "../../../engine/board/cell.js";
import type { Corner } from "../../../engine/board/cell.js";
import type { Place } from "../../../engine/board/grid.js";
import type { Span } from "../../../lang/program.js";
import type { Halt } from "../../../lang/run/halt.js";
import { holedOf, smallChild } from "../../check/calls.js";
import type { SmallCall } from "../../check/calls.js";
import type { CellWrite, Label } from "../board/cells.js";
import type { Harness } from "../harness.js";
import { PLACING, numbersOf, runOneCall } from "./run.js";
import type { Calling, NotedCall, OneCall } from "./run.js";

export type Departure =
  | {
      readonly kind: "argument";
      readonly quadrant: Corner;
      readonly at: Span;
      readonly slot: number;
      readonly had: number;
      readonly wanted: number;
    }
  | { readonly kind: "missing-call"; readonly quadrant: Corner }
  | { readonly kind: "extra-call"; readonly at: Span }
  | {
      readonly kind: "wrong-cell";
      readonly quadrant: Corner;
      readonly at: Span;
      readonly had: Place;
      readonly wanted: Place;
    }
  | { readonly kind: "missing-cell"; readonly quadrant: Corner; readonly wanted: Place }
  | { readonly kind: "extra-cell"; readonly at: Span; readonly had: Place }
  /** A call that looks for its hole on the board was made before the cell at the centre was written. */
  | { readonly kind: "late-cell"; readonly quadrant: Corner; readonly at: Span }
  | { readonly kind: "label"; readonly at: Span; readonly had: Label; readonly wanted: Label }
  | { readonly kind: "halt"; readonly at: Span; readonly halt: Halt };

/** What each departure counts for. Mending a slip must lower the sum, so what is missing weighs more than what is there and wrong. */
const WEIGHTS: Readonly<Record<Departure["kind"], number>> = {
  argument: 1,
  label: 1,
  "late-cell": 1,
  "wrong-cell": 2,
  "extra-cell": 2,
  "missing-cell": 3,
  "extra-call": 3,
  "missing-call": 6,
  halt: 6,
};

export const weightOf = (departures: readonly Departure[]): number =>
  departures.reduce((sum, { kind }) => sum + WEIGHTS[kind], 0);

const holesOf = (tr: number, tc: number, size: number, offsets: readonly number[]): SmallCall[] =>
  offsets.flatMap((down) => offsets.map((right) => ({ tr, tc, dr: tr + down, dc: tc + right, size })));

/** The sub-boards to try. Away from the origin no two of row, column, side and half are equal on all of them. */
export const SUB_BOARDS = {
  away: [...holesOf(8, 4, 4, [0, 1, 2, 3]), ...holesOf(0, 8, 8, [3, 4]), ...holesOf(8, 0, 8, [1, 6])],
  atOrigin: [...holesOf(0, 0, 4, [1, 2]), ...holesOf(0, 0, 4, [0, 3])],
  twoByTwo: holesOf(6, 10, 2, [0, 1]),
  single: holesOf(5, 9, 1, [0]),
} as const;

/**
 * Pairs things with quadrants so that the sum of their distances is least. One thing far off counts for a little less than two
 * that are half as far, so what is right stays right. Of equal fits, an early thing goes with an early quadrant.
 */
function paired<Thing>(
  things: readonly Thing[],
  quadrants: readonly Corner[],
  distance: (thing: Thing, quadrant: Corner) => number,
): Map<Corner, Thing> {
  const lagOf = (rank: number, quadrant: Corner): number =>
    Math.abs((rank + 0.5) / things.length - (quadrant + 0.5) / CORNERS.length);
  // The other quadrants can take at most three of the things that are nearest to one.
  const choices = quadrants.map((quadrant) =>
    things
      .map((thing, rank) => ({
        thing,
        quadrant,
        cost: distance(thing, quadrant) ** 0.9 + lagOf(rank, quadrant) / 1000,
      }))
      .toSorted((a, b) => a.cost - b.cost)
      .slice(0, quadrants.length),
  );
  type Pairs = (typeof choices)[number];
  const wanted = Math.min(things.length, quadrants.length);
  let best: { pairs: Pairs; cost: number } = { pairs: [], cost: Infinity };
  const choose = (at: number, pairs: Pairs, cost: number): void => {
    if (cost >= best.cost || pairs.length + quadrants.length - at < wanted) return;
    if (at === quadrants.length) return void (best = { pairs, cost });
    for (const choice of choices[at])
      if (pairs.every(({ thing }) => thing !== choice.thing)) choose(at + 1, [...pairs, choice], cost + choice.cost);
    choose(at + 1, pairs, cost);
  };
  choose(0, [], 0);
  return new Map(best.pairs.map(({ quadrant, thing }) => [quadrant, thing]));
}

export function centreCell({ tr, tc, size }: SmallCall, quadrant: Corner): Place {
  return [tr + size / 2 - 1 + (quadrant >> 1), tc + size / 2 - 1 + (quadrant & 1)];
}

function ofCells({ given, writes }: OneCall): { departures: Departure[]; cells: Map<Corner, CellWrite> } {
  const due = given.size < 2 ? [] : CORNERS.filter((quadrant) => quadrant !== holedOf(given));
  const labels = new Map(writes.map(({ cell, label }) => [cell.join(), label]));
  // A cell keeps its last label. Two lines that write it both count, since one of them may have meant another cell.
  const last = [...new Map(writes.map((write) => [`${write.cell.join()} ${write.at.start}`, write])).values()].map(
    (write) => ({ ...write, label: labels.get(write.cell.join()) }),
  );
  const distance = ({ cell }: CellWrite, quadrant: Corner): number => {
    const [row, col] = centreCell(given, quadrant);
    return (
      Number(cell[0] !== row) + Number(cell[1] !== col) + (Math.abs(cell[0] - row) + Math.abs(cell[1] - col)) / 100
    );
  };
  const cells = paired(last, due, distance);
  const departures = due.flatMap((quadrant): Departure[] => {
    const write = cells.get(quadrant);
    const wanted = centreCell(given, quadrant);
    if (write === undefined) return [{ kind: "missing-cell", quadrant, wanted }];
    return distance(write, quadrant) === 0
      ? []
      : [{ kind: "wrong-cell", quadrant, at: write.at, had: write.cell, wanted }];
  });
  const tile = last.filter((write) => [...cells.values()].includes(write));
  const usual = tile.find(({ label }) => tile.filter((other) => other.label === label).length > 1) ?? tile.at(0);
  for (const { label, at } of tile)
    if (label !== usual?.label) departures.push({ kind: "label", at, had: label, wanted: usual?.label });
  const spare = last.filter((write) => !tile.includes(write) && due.every((quadrant) => distance(write, quadrant) > 0));
  for (const { cell, at } of spare) departures.push({ kind: "extra-cell", at, had: cell });
  return { departures, cells };
}

/** The call that stands for each quadrant, with the slots in which it is wrong. */
export function callsByQuadrant(
  calling: Calling,
  { given, calls }: OneCall,
): Map<Corner, { call: NotedCall; wanted: (number | undefined)[]; wrong: number[] }> {
  const wanted = CORNERS.map((quadrant) => numbersOf(calling, smallChild(given, quadrant)));
  const wrongSlots = ({ numbers }: NotedCall, quadrant: Corner): number[] =>
    [...numbers.keys()].filter(
      (slot) => wanted[quadrant][slot] !== undefined && wanted[quadrant][slot] !== numbers[slot],
    );
  // Where it goes says more of a call than its hole does.
  const distance = (call: NotedCall, quadrant: Corner): number =>
    wrongSlots(call, quadrant).reduce((sum, slot) => sum + (PLACING.has(calling.setup.roles[slot]) ? 1.25 : 1), 0);
  const pairs = paired(calls, CORNERS, distance);
  return new Map(
    Array.from(pairs, ([quadrant, call]) => [
      quadrant,
      { call, wanted: wanted[quadrant], wrong: wrongSlots(call, quadrant) },
    ]),
  );
}

function ofCalls(calling: Calling, one: OneCall, cells: ReadonlyMap<Corner, CellWrite>): Departure[] {
  const { given, calls, writes } = one;
  // A single cell makes no call, and what a 2×2 board tells its single cells does no harm.
  if (given.size <= 2) return given.size === 2 ? [] : calls.map(({ at }) => ({ kind: "extra-call", at }));
  const pairs = callsByQuadrant(calling, one);
  const searches = !calling.setup.roles.includes("row");
  const departures = CORNERS.flatMap((quadrant): Departure[] => {
    const pair = pairs.get(quadrant);
    if (pair === undefined) return [{ kind: "missing-call", quadrant }];
    const { at, numbers, writesBefore } = pair.call;
    const write = cells.get(quadrant);
    if (searches && write !== undefined && writes.findIndex(({ order }) => order === write.order) >= writesBefore)
      return [{ kind: "late-cell", quadrant, at }];
    return pair.wrong.map((slot) => ({
      kind: "argument",
      quadrant,
      at,
      slot,
      had: numbers[slot],
      wanted: pair.wanted[slot] ?? 0,
    }));
  });
  const extra = calls.filter((call) => [...pairs.values()].every((pair) => pair.call !== call));
  return [...departures, ...extra.map(({ at }): Departure => ({ kind: "extra-call", at }))];
}

function departuresOf(calling: Calling, call: OneCall): Departure[] {
  const { departures, cells } = ofCells(call);
  const { halt } = call;
  return [
    ...departures,
    ...ofCalls(calling, call, cells),
    ...(halt ? [{ kind: "halt", at: halt.at, halt } as const] : []),
  ];
}

/** One call, and how it departs. */
export interface Tried {
  readonly call: OneCall;
  readonly departures: readonly Departure[];
}

export function tryCall(harness: Harness, calling: Calling, given: SmallCall): Tried {
  const call = runOneCall(harness, calling, given);
  return { call, departures: departuresOf(calling, call) };
}

/** The base case is the 2×2 board if that makes no call, and otherwise the single cell too. */
export function tryBaseCase(harness: Harness, calling: Calling, isPlaced: boolean): Tried[] {
  const moved = (given: SmallCall): SmallCall =>
    isPlaced ? given : { ...given, tr: 0, tc: 0, dr: given.dr - given.tr, dc: given.dc - given.tc };
  const small = SUB_BOARDS.twoByTwo.map((given) => tryCall(harness, calling, moved(given)));
  const goesOn = small.some(({ call }) => call.calls.length > 0);
  return [...small, ...(goesOn ? SUB_BOARDS.single.map((given) => tryCall(harness, calling, moved(given))) : [])];
}
