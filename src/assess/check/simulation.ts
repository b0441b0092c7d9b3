/**
 * Runs a program with one slip, to see whether it prints a given board. A run stops at the first sign that it
 * will not, which is mostly within a few calls. Nothing is allocated on the way, as there are a great many runs.
 */
import { Choices, HOLE_ROW, OpenHole } from "./choices.js";
import type { Printout } from "./printout.js";
import { CENTRES, HOLE, HOLES, HOLE_ORIGIN, ORIGINS, STAND_IN, STAND_IN_ORIGIN, WRITE } from "./slips.js";
import type { ProgramForm, SlipKind, Pair, Slip, Term } from "./slips.js";

/** Habits that are no slips, each with its number of options. */
const FIRST_NUMBER = 0;
const HOLE_FIRST = 1;
const FILLS = 2;
const OFF_BOARD = 3;
const LAST_IS_ELSE = 4;
const CASES_AS_CALLED = 5;
const EARLY = 6;
const WRITES_AFTER = 7;
const HABIT_OPTIONS = [2, 3, 2, 3, 2, 2, 2, 2];

/** A call's `tr`, `tc`, `dr` and `dc` are followed by its `s` and `t`. */
const S = 4;
const T = 5;
const FRAME = 6;
const DEEPEST = 16;

/** One search for the slips that print a board. */
export interface SlipSearch {
  readonly board: Printout;
  /** The rectangle in which the hole lies. */
  readonly holes: readonly number[];
  /** The calls that its runs may still make. */
  workLeft: number;
}

/**
 * Returns the test of one slip, which gives the rectangle of holes for which it prints the board.
 * Keep it for all boards: the engine would optimise each new one afresh.
 */
export function simulator(): (search: SlipSearch, form: ProgramForm, slip: Slip) => Int32Array | undefined {
  let board: Printout;
  let job: SlipSearch;
  const stack = new Int32Array(FRAME * (DEEPEST + 1));
  const habits = new Int8Array(HABIT_OPTIONS.length);
  const order = new Int8Array(4);
  let choices = new Choices();
  let hole = new OpenHole(choices);
  // Slips differ in shape, which makes their fields slow to read: a run reads these copies.
  let kind: SlipKind | "none" = "none";
  let sites = 0;
  let inCase: number = -1;
  let { pairs, tests, overshoot, passed: passedFrom }: Partial<Slip> = {};
  let form: ProgramForm = "ifs";
  let counter = 0;
  let sharedHalf = 0;
  let ordered = 0;
  let concerned = 0;
  let swap = 0;
  /** With a slip in the counter every cell is written once, so each write must be right. */
  let writesOnce = false;
  let writesBetweenCalls = false;

  const habit = (which: number): number =>
    habits[which] < 0 ? (habits[which] = choices.choose(HABIT_OPTIONS[which])) : habits[which];
  const concerns = (q: number): boolean => ((concerned >> q) & 1) === 1;
  const swapped = (q: number, when: SlipKind): number => (kind === when && concerns(q) ? swap - q : q);
  const half = (at: number): number => (kind === "shared-half" ? sharedHalf : stack[at + S]);

  function quadrantAt(turn: number): number {
    for (; ordered <= turn; ordered++) {
      const picked = ordered + choices.choose(4 - ordered);
      const q = order[picked];
      order[picked] = order[ordered];
      order[ordered] = q;
    }
    return order[turn];
  }

  function valueOf(at: number, { name, halves, plus }: Term): number {
    const offset = halves * half(at) + plus;
    return offset === 0 ? stack[at + name] : hole.exact(stack[at + name]) + offset;
  }

  /** What stands at a site; `undefined` if the line was forgotten. */
  function pairAt(site: number, q: number, holed: number, right: Pair): Pair | undefined {
    const slipped = (sites & site) !== 0 && concerns(q) && (inCase < 0 || inCase === holed);
    return slipped ? pairs?.[q] : right;
  }

  function compares(at: number, q: number, axis: number): boolean {
    const wrong = tests?.[q][axis] ?? "none";
    const corner = wrong === "no-corner" ? 0 : stack[at + (wrong === "other-corner" ? 1 - axis : axis)];
    const bound =
      corner + half(at) * (wrong === "whole" ? 2 : 1) + Number(wrong === "one-more") - Number(wrong === "one-less");
    const below = hole.isBelow(stack[at + 2 + (wrong === "other-hole" ? 1 - axis : axis)], bound);
    return (below === ((axis === 0 ? q >> 1 : q & 1) === 0)) !== (wrong === "reversed");
  }

  /** Looks for a filled cell in a square, and puts it in the call's `dr` and `dc`. */
  function search(at: number, row: number, col: number, size: number): boolean {
    const top = kind === "search-from-0" ? 0 : row;
    const left = kind === "search-from-0" ? 0 : col;
    const bottom = (kind === "search-rows" || kind === "search-both" ? 0 : row) + size + (overshoot?.[0] ?? 0);
    const right = (kind === "search-cols" || kind === "search-both" ? 0 : col) + size + (overshoot?.[1] ?? 0);
    if (top >= bottom || left >= right) return false;
    const cell = board.lastIn(top, left, bottom, right);
    const isHole =
      kind !== "search-misses-hole" && hole.isIn(top, left, bottom, right) && (cell < 0 || holeIsAfter(cell));
    if (!isHole && cell < 0) return false;
    stack[at + 2] = isHole ? HOLE_ROW : Math.floor(cell / board.side);
    stack[at + 3] = isHole ? HOLE_ROW + 1 : cell % board.side;
    return true;
  }

  function holeIsAfter(cell: number): boolean {
    const { side } = board;
    const row = Math.floor(cell / side);
    return !hole.isBelow(HOLE_ROW, row + 1) || hole.isIn(row, cell % side, row + 1, side);
  }

  function holds(at: number, quadrant: number): boolean {
    const q = swapped(quadrant, "swapped-tests");
    const s = half(at);
    if (form === "search-ifs") return search(at, stack[at] + (q >> 1) * s, stack[at + 1] + (q & 1) * s, s);
    return kind === "or" && concerns(q)
      ? compares(at, q, 0) || compares(at, q, 1)
      : compares(at, q, 0) && compares(at, q, 1);
  }

  function put(at: number, row: number, col: number): boolean {
    const { side, labels } = board;
    let cell = row * side + col;
    if (row < 0 || col < 0 || row >= side || col >= side) {
      // A larger array hides the write, one of just this size runs on into the next row, and Python counts from the end.
      const way = habit(OFF_BOARD);
      if (way === 2 && (row >= side || col >= side)) return false;
      if (way === 2) cell = ((row + side) % side) * side + ((col + side) % side);
      if (way === 0 || cell < 0 || cell >= labels.length) return true;
    }
    const number = kind === "counter-late" ? counter : kind === "counter-per-cell" ? ++counter : stack[at + T];
    const fromZero = habit(FIRST_NUMBER);
    const label = kind === "counter-modulo" ? (number - fromZero) % 10 : number - fromZero;
    board.write(cell, label);
    if (labels[cell] === label || cell === board.shownHole) return true;
    if (writesOnce) return false;
    // What may still be written over it is a later tile or, between the calls, the tile of a caller.
    if (labels[cell] > label) return true;
    if (!writesBetweenCalls) return false;
    for (let caller = 0; caller < at; caller += FRAME) if (labels[cell] === stack[caller + T] - fromZero) return true;
    return false;
  }

  function write(at: number, q: number, holed: number): boolean {
    const pair = pairAt(WRITE, q, holed, CENTRES[q]);
    return pair === undefined || put(at, hole.exact(valueOf(at, pair[0])), hole.exact(valueOf(at, pair[1])));
  }

  function call(at: number, q: number, holed: number, turn: number): boolean {
    const own = q === holed;
    const origin = pairAt(own ? HOLE_ORIGIN : STAND_IN_ORIGIN, q, holed, ORIGINS[swapped(q, "swapped-origins")]);
    const given = pairAt(own ? HOLE : STAND_IN, q, holed, own ? HOLES[q] : CENTRES[swapped(q, "swapped-holes")]);
    if (origin === undefined || given === undefined) return true;
    const size = half(at) >> Number(kind === "half-size" && concerns(q));
    const needed = size > 1 || kind === "base-0" ? 4 : 0;
    for (let place = 0; place < needed; place++) {
      const from = passedFrom?.[place] ?? place;
      const value = valueOf(at, from < 2 ? origin[from] : given[from - 2]);
      stack[at + FRAME + place] = place < 2 ? hole.exact(value) : value;
    }
    return cover(at + FRAME, size, stack[at + T] + 1 + (kind === "counter-by-turn" ? turn : 0));
  }

  function takeNumber(at: number, passed: number): void {
    if (kind === "counter-by-value" || kind === "counter-by-turn") stack[at + T] = passed;
    else if (kind !== "counter-per-cell") stack[at + T] = kind === "counter-stuck" ? 1 : ++counter;
  }

  const tileIsDone = (at: number): boolean => writesOnce || board.hasAll(stack[at + T] - habit(FIRST_NUMBER));

  /** The base case that fills what is still empty of a 2×2 board. */
  function fill(at: number): boolean {
    for (let corner = 0; corner < 4; corner++) {
      const row = stack[at] + (corner >> 1);
      const col = stack[at + 1] + (corner & 1);
      const isEmpty = board.lastIn(row, col, row + 1, col + 1) < 0 && !hole.isIn(row, col, row + 1, col + 1);
      if (isEmpty && !put(at, row, col)) return false;
    }
    return tileIsDone(at);
  }

  function byIfs(at: number, inOrder: boolean): boolean {
    for (let turn = 0; turn < 4; turn++) {
      const q = inOrder ? quadrantAt(turn) : turn;
      const holed = holds(at, q) ? q : -1;
      const after = kind === "counter-late" && form === "ifs" && habit(WRITES_AFTER) === 1;
      if (holed < 0 && !after && !write(at, q, holed)) return false;
      if (!call(at, q, holed, turn) || (holed < 0 && after && !write(at, q, holed))) return false;
    }
    return tileIsDone(at);
  }

  function lay(at: number, holed: number): boolean {
    const gap = swapped(holed, "swapped-tiles");
    for (let q = 0; q < 4; q++) if (q !== gap && !write(at, q, holed)) return false;
    return tileIsDone(at);
  }

  /** The quadrant whose case runs, or -1. How the cases are written matters only if not just one test holds. */
  function caseTaken(at: number): number {
    let holding = 0;
    for (let q = 0; q < 4; q++) if (holds(at, q)) holding |= 1 << q;
    if (holding !== 0 && (holding & (holding - 1)) === 0) return 31 - Math.clz32(holding);
    if (holding === 0 && habit(LAST_IS_ELSE) === 0) return -1;
    const asCalled = habit(CASES_AS_CALLED) === 1;
    for (let turn = 0; ; turn++) {
      const q = asCalled ? quadrantAt(turn) : turn;
      if (turn === 3 || ((holding >> q) & 1) === 1) return q;
    }
  }

  function byCases(at: number, size: number, inOrder: boolean): boolean {
    // A search that finds nothing leaves its variables at 0.
    if (form === "search" && !search(at, stack[at], stack[at + 1], size)) stack.fill(0, at + 2, at + 4);
    const holed = caseTaken(at);
    if (holed < 0 && form === "cases") return tileIsDone(at);
    const after = kind === "counter-late" && habit(WRITES_AFTER) === 1;
    // The hole's quadrant comes in its turn, first, or even before the tile gets its number.
    const holeFirst = size > 2 && form === "cases" ? habit(HOLE_FIRST) : 0;
    if (holeFirst === 2) {
      counter--;
      if (writesOnce || !call(at, holed, holed, 0)) return false;
      takeNumber(at, 0);
    }
    if (holed >= 0 && !after && !lay(at, holed)) return false;
    if (holeFirst === 1 && !call(at, holed, holed, 0)) return false;
    for (let turn = 0; turn < 4; turn++) {
      const q = inOrder ? quadrantAt(turn) : turn;
      if ((holeFirst === 0 || q !== holed) && !call(at, q, holed, turn)) return false;
    }
    return !after || lay(at, holed);
  }

  function cover(at: number, size: number, passed: number): boolean {
    if (kind === "shared-half" && size <= 1 && habit(EARLY) === 1) sharedHalf = 0;
    if (size <= (kind === "base-0" ? 0 : kind === "base-2" ? 2 : kind === "base-4" ? 4 : 1)) return true;
    if (--job.workLeft < 0 || at >= FRAME * (DEEPEST - 1)) return false;
    stack[at + S] = sharedHalf = size >> 1;
    takeNumber(at, passed);
    if (size === 2 && form !== "ifs" && kind !== "base-0" && habit(FILLS) === 1) return fill(at);
    // The quadrants of a 2×2 board are single cells, whose calls do nothing.
    const inOrder = size > 2 || kind === "base-0" || kind === "shared-half" || kind === "counter-per-cell";
    return writesBetweenCalls ? byIfs(at, inOrder) : byCases(at, size, inOrder);
  }

  function run(): boolean {
    board.clear();
    for (let at = 0; at < habits.length; at++) habits[at] = -1;
    if (board.reachesLastTile) habits[FIRST_NUMBER] = 0;
    for (let at = 0; at < 4; at++) {
      order[at] = at;
      hole.bounds[at] = job.holes[at];
    }
    counter = ordered = stack[0] = stack[1] = 0;
    const shift = Number(kind === "start-more") - Number(kind === "start-less");
    for (let axis = 0; axis < 2; axis++) {
      const value = HOLE_ROW + (kind === "start-transposed" ? 1 - axis : axis);
      stack[2 + axis] = shift === 0 ? value : hole.exact(value) + shift;
    }
    return cover(0, board.side, 1) && board.isAnswer();
  }

  return (nextJob, nextForm, slip) => {
    [job, board, form] = [nextJob, nextJob.board, nextForm];
    ({ kind = "none", sites = 0, inCase = -1, pairs, tests, overshoot, passed: passedFrom } = slip);
    choices = new Choices();
    hole = new OpenHole(choices);
    concerned = slip.quadrants.reduce((bits: number, q) => bits | (1 << q), 0) || 0b1111;
    swap = slip.quadrants.reduce((sum: number, q) => sum + q, 0);
    writesBetweenCalls = form === "ifs" || form === "search-ifs";
    writesOnce = kind.startsWith("counter");
    if (board.reusesNumbers && !writesOnce) return undefined;
    do {
      if (run()) return hole.bounds;
      if (--job.workLeft <= 0) return undefined;
    } while (choices.next());
    return undefined;
  };
}
