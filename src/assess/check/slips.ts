/** The ordinary slips in a divide-and-conquer program, as data for simulation.ts to run. */
import { CORNERS } from "../../engine/board/cell.js";
import type { Corner } from "../../engine/board/cell.js";
import type { Cause } from "./report.js";

/**
 * `ifs`: four if/else, each write just before its call. `cases`: a case for each place of the hole, which lays
 * a tile and makes four calls. `search`: the same, but it looks for the hole on the board. `search-ifs`: it
 * looks through each quadrant in turn.
 */
export const FORMS = ["ifs", "cases", "search", "search-ifs"] as const;
export type ProgramForm = (typeof FORMS)[number];

/** A row or column as programs write it: one of `tr`, `tc`, `dr` and `dc` (0 to 3), plus `halves` × s, plus `plus`. */
export interface Term {
  readonly name: number;
  readonly halves: number;
  readonly plus: number;
}
export type Pair = readonly [row: Term, col: Term];

/** Where the code of a quadrant names a cell, as bits: its call with the hole, its call with a stand-in, its write. */
export const HOLE_ORIGIN = 1;
export const HOLE = 2;
export const STAND_IN_ORIGIN = 4;
export const STAND_IN = 8;
export const WRITE = 16;

/** How a quadrant's test goes wrong on one axis. */
type TestSlip = "one-more" | "one-less" | "reversed" | "no-corner" | "other-corner" | "other-hole" | "whole";

export interface Suspect {
  readonly cause: Cause;
  /** The quadrants whose code is wrong; none if it is all of them, or none in particular. */
  readonly quadrants: readonly Corner[];
}

export interface Slip extends Suspect {
  /** Only in the case for a hole in this quadrant. */
  readonly inCase?: Corner;
  readonly sites?: number;
  /** What stands at those sites in each quadrant. Without it, the call or write is left out. */
  readonly pairs?: readonly Pair[];
  /** The slip in the row's and the column's comparison, for each quadrant. */
  readonly tests?: readonly (readonly (TestSlip | undefined)[])[];
  /** What is added to the last row and the last column of a search. */
  readonly overshoot?: readonly [rows: number, cols: number];
  /** Where each of a call's `tr`, `tc`, `dr` and `dc` is taken from. */
  readonly passed?: readonly number[];
  readonly kind?: SlipKind;
}

/** The slips that the run itself has to know of. */
export type SlipKind =
  | `swapped-${"tests" | "tiles" | "holes" | "origins"}`
  | `base-${0 | 2 | 4}`
  | `search-${"rows" | "cols" | "both" | "from-0" | "misses-hole"}`
  | `counter-${"late" | "by-value" | "by-turn" | "stuck" | "modulo" | "per-cell"}`
  | `start-${"transposed" | "less" | "more"}`
  | "or"
  | "shared-half"
  | "half-size";

const term = (name: number, halves = 0, plus = 0): Term => ({ name, halves, plus });
export const ORIGINS = CORNERS.map((q): Pair => [term(0, q >> 1), term(1, q & 1)]);
export const CENTRES = CORNERS.map((q): Pair => [term(0, 1, (q >> 1) - 1), term(1, 1, (q & 1) - 1)]);
export const HOLES = CORNERS.map((): Pair => [term(2), term(3)]);
const PAIRS_OF_QUADRANTS = CORNERS.flatMap((a) => CORNERS.filter((b) => b > a).map((b) => [a, b]));

function mistyped({ name, halves, plus }: Term): Term[] {
  const near = [term(name ^ 1, halves, plus), term(name, halves, plus - 1), term(name, halves, plus + 1)];
  if (name > 1) return [...near, term(name - 2)];
  const sizes = [term(name, 1 - halves, plus), term(name, 2 * halves, plus), term(name)];
  return [...near, ...sizes, term(name + 2), ...(plus === 0 ? [] : [term(name, halves, -plus)])];
}

/** One term mistyped, both off by one, the two exchanged, or the pair copied from elsewhere. */
function wrongPairs(right: Pair, copied: readonly Pair[]): Pair[] {
  const [row, col] = right;
  const all: Pair[] = [
    ...mistyped(row).map((each): Pair => [each, col]),
    ...mistyped(col).map((each): Pair => [row, each]),
    ...[-1, 1].map((by): Pair => [
      term(row.name, row.halves, row.plus + by),
      term(col.name, col.halves, col.plus + by),
    ]),
    [col, row],
    ...copied,
  ];
  const distinct = new Map(all.map((pair) => [JSON.stringify(pair), pair]));
  distinct.delete(JSON.stringify(right));
  return [...distinct.values()];
}

/** The slips in the cells that one quadrant's code names, and its forgotten lines. */
function* quadrantSlips(form: ProgramForm, q: Corner): Generator<Slip> {
  const origins = HOLE_ORIGIN | STAND_IN_ORIGIN;
  const passesHole = form === "ifs" || form === "cases";
  const callSites = form === "search" ? [origins] : [HOLE_ORIGIN, STAND_IN_ORIGIN, origins];
  const standInSites = passesHole ? [STAND_IN, WRITE, STAND_IN | WRITE] : [WRITE];
  const groups: [Cause, number[], Pair[]][] = [
    ["wrong-origin", callSites, wrongPairs(ORIGINS[q], [...ORIGINS, CENTRES[q]])],
    [
      "wrong-stand-in",
      standInSites,
      wrongPairs(CENTRES[q], [...CENTRES, ORIGINS[q], ...(passesHole ? [HOLES[q]] : [])]),
    ],
    ["wrong-hole-passed", passesHole ? [HOLE] : [], wrongPairs(HOLES[q], [CENTRES[q], ORIGINS[q]])],
  ];
  for (const [named, allSites, wrong] of groups) {
    for (const pair of wrong.filter((each) => passesHole || each.every(({ name }) => name < 2))) {
      const mixed = named === "wrong-hole-passed" && pair[0].name === 3 && pair[1].name === 2;
      const pairs = CORNERS.map(() => pair);
      for (const sites of allSites) yield { cause: mixed ? "row-column-mixed" : named, quadrants: [q], sites, pairs };
    }
  }
  for (const sites of callSites) yield { cause: "missing-call", quadrants: [q], sites };
  yield { cause: "missing-write", quadrants: [q], sites: WRITE };
  yield { cause: "wrong-size-passed", quadrants: [q], kind: "half-size" };
}

/** The same term mistyped for every quadrant, as it is where a loop or a helper serves all four. */
function* sharedSlips(form: ProgramForm): Generator<Slip> {
  const groups: [Cause, number[], Pair[]][] = [
    ["wrong-origin", [HOLE_ORIGIN | STAND_IN_ORIGIN], ORIGINS],
    ["wrong-stand-in", form === "ifs" || form === "cases" ? [STAND_IN, WRITE, STAND_IN | WRITE] : [WRITE], CENTRES],
  ];
  for (const [cause, allSites, right] of groups)
    for (const axis of [0, 1])
      for (const way of [0, 1, 2]) {
        const pairs = right.map(([row, col]): Pair =>
          axis === 0 ? [mistyped(row)[way], col] : [row, mistyped(col)[way]],
        );
        for (const sites of allSites) yield { cause, quadrants: [], sites, pairs };
      }
}

function* testSlips(): Generator<Slip> {
  const slips = ["one-more", "one-less", "reversed", "no-corner", "other-corner", "other-hole", "whole"] as const;
  // A slip in every test may touch both comparisons, only `<` or only `>=`.
  const sides = [[0, 1], [0], [1]];
  for (const quadrants of [[], ...CORNERS.map((q) => [q]), ...PAIRS_OF_QUADRANTS]) {
    if (quadrants.length < 2) yield { cause: "wrong-test", quadrants, kind: "or" };
    for (const slip of quadrants.length < 2 ? slips : (["other-hole"] as const))
      for (const axes of sides)
        for (const halves of quadrants.length === 0 ? sides : sides.slice(0, 1)) {
          const isWrong = (q: Corner, axis: number): boolean =>
            (quadrants.length === 0 || quadrants.includes(q)) &&
            axes.includes(axis) &&
            halves.includes(axis === 0 ? q >> 1 : q & 1);
          const tests = CORNERS.map((q) => [0, 1].map((axis) => (isWrong(q, axis) ? slip : undefined)));
          yield { cause: "wrong-test", quadrants, tests };
        }
  }
}

const EVERYWHERE: readonly (readonly [Cause, ...SlipKind[]])[] = [
  ["counter-read-late", "counter-late"],
  ["counter-by-value", "counter-by-value", "counter-by-turn"],
  ["counter-stuck", "counter-stuck"],
  ["counter-per-cell", "counter-per-cell"],
  ["modulo-10", "counter-modulo"],
  ["wrong-base-case", "base-0", "base-2", "base-4"],
  ["shared-half", "shared-half"],
  ["row-column-mixed", "start-transposed"],
  ["counts-from-other-origin", "start-less", "start-more"],
];

const WRONG_SEARCHES = ["search-rows", "search-cols", "search-both", "search-from-0", "search-misses-hole"] as const;

const OVERSHOOTS = [-1, 1].flatMap(
  (by) =>
    [
      [by, 0],
      [0, by],
      [by, by],
    ] as const,
);

const WRONG_ORDERS = [
  [1, 0, 2, 3],
  [1, 0, 3, 2],
  [2, 3, 0, 1],
  [0, 2, 1, 3],
];

export function* slipsOf(form: ProgramForm): Generator<Slip> {
  const searches = form === "search" || form === "search-ifs";
  for (const [cause, ...kinds] of EVERYWHERE) for (const kind of kinds) yield { cause, quadrants: [], kind };
  for (const q of CORNERS) {
    for (const slip of quadrantSlips(form, q)) {
      yield slip;
      const { sites = 0 } = slip;
      // Each case has its own copy of the writes, and of the calls unless it searches.
      const ownCopy = form === "cases" ? (sites & (HOLE_ORIGIN | HOLE)) === 0 : form === "search" && sites === WRITE;
      if (ownCopy && sites !== 0) for (const inCase of CORNERS) if (inCase !== q) yield { ...slip, inCase };
    }
    if (form === "cases" || form === "search") yield { cause: "missing-write", quadrants: [], sites: WRITE, inCase: q };
  }
  yield* sharedSlips(form);
  yield { cause: "missing-write", quadrants: [], sites: WRITE };
  for (const sites of [HOLE_ORIGIN, STAND_IN_ORIGIN]) yield { cause: "missing-call", quadrants: [], sites };
  if (!searches) yield { cause: "wrong-stand-in", quadrants: [], sites: STAND_IN, pairs: HOLES };
  if (!searches) yield { cause: "row-column-mixed", quadrants: [], passed: [0, 1, 3, 2] };
  for (const passed of WRONG_ORDERS.slice(0, searches ? 1 : undefined))
    yield { cause: "argument-order", quadrants: [], passed };
  if (form !== "search-ifs") yield* testSlips();
  for (const quadrants of PAIRS_OF_QUADRANTS) {
    yield { cause: "cases-swapped", quadrants, kind: "swapped-tests" };
    yield { cause: "wrong-origin", quadrants, kind: "swapped-origins" };
    if (form === "cases") yield { cause: "cases-swapped", quadrants, kind: "swapped-tiles" };
    if (!searches) yield { cause: "wrong-stand-in", quadrants, kind: "swapped-holes" };
  }
  for (const kind of searches ? WRONG_SEARCHES : []) yield { cause: "search-range", quadrants: [], kind };
  for (const overshoot of searches ? OVERSHOOTS : []) yield { cause: "search-range", quadrants: [], overshoot };
}
