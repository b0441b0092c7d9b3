/**
 * The program of "which line is wrong", and its slips. Its text and its run come from the same parts, so the board
 * that a question shows is what the text prints. Links name its lines and slips, so it does not follow Learn's listings.
 */
import { CORNERS } from "../../engine/board/cell.js";
import type { Corner } from "../../engine/board/cell.js";
import { placeAt } from "../../engine/board/grid.js";
import type { Place, Puzzle } from "../../engine/board/grid.js";

/** A row or a column in a call: the first, the last before the middle, the first after it, or the hole's. */
type Term = "first" | "before" | "after" | "hole";
type Pair<Part> = readonly [row: Part, col: Part];
type Comparison = "<" | "<=" | ">" | ">=";

/** The `if` and `else` for one quadrant. */
interface Block {
  readonly test: Pair<Comparison>;
  /** The top left cell in the call that passes the hole on. */
  readonly pass: Pair<Term>;
  readonly write: Pair<Term>;
  /** The hole in the call that gets a stand-in. */
  readonly standIn: Pair<Term>;
}

export interface QuizProgram {
  /** The size at which a call returns at once. */
  readonly base: number;
  /** Whether taking a number moves the counter on. */
  readonly counts: boolean;
  readonly blocks: readonly Block[];
}

export interface ProgramLine {
  readonly text: string;
  /** What the line is for. A line of braces has no job, and is no answer. */
  readonly job?: "head" | "base" | "number" | "half" | keyof Block;
  readonly quadrant?: Corner;
}

function byHalf<Part>(quadrant: Corner, low: Part, high: Part): Pair<Part> {
  return [quadrant & 2 ? high : low, quadrant & 1 ? high : low];
}

export const RIGHT_PROGRAM: QuizProgram = {
  base: 1,
  counts: true,
  blocks: CORNERS.map((quadrant) => ({
    test: byHalf(quadrant, "<", ">="),
    pass: byHalf(quadrant, "first", "after"),
    write: byHalf(quadrant, "before", "after"),
    standIn: byHalf(quadrant, "before", "after"),
  })),
};

function slipsIn(quadrant: Corner): QuizProgram[] {
  const right = RIGHT_PROGRAM.blocks[quadrant];
  const either = <Part>([row, col]: Pair<Part>, slip: (part: Part) => Part): Pair<Part>[] => [
    [slip(row), col],
    [row, slip(col)],
  ];
  const offByOne = (term: Term): Term => (term === "before" ? "after" : "before");
  const changes: Partial<Block>[] = [
    ...either(right.test, (sign) => (sign === "<" ? "<=" : ">")).map((test) => ({ test })),
    ...either(right.pass, (term) => (term === "first" ? "after" : "first")).map((pass) => ({ pass })),
    ...either(right.write, offByOne).map((write) => ({ write })),
    ...either(right.standIn, offByOne).map((standIn) => ({ standIn })),
    { standIn: ["hole", "hole"] },
  ];
  return changes.map((change) => ({
    ...RIGHT_PROGRAM,
    blocks: RIGHT_PROGRAM.blocks.with(quadrant, { ...right, ...change }),
  }));
}

function spelt(pair: Pair<Term>): string[] {
  return ["r", "c"].map(
    (axis, at) =>
      ({ first: `t${axis}`, before: `t${axis} + s - 1`, after: `t${axis} + s`, hole: `d${axis}` })[pair[at]],
  );
}

/** The function in C. */
export function linesOf({ base, counts, blocks }: QuizProgram): ProgramLine[] {
  const call = (first: Pair<Term>, hole: Pair<Term>): string =>
    `    chessBoard(${[...spelt(first), ...spelt(hole)].join(", ")}, s);`;
  return [
    { text: "void chessBoard(int tr, int tc, int dr, int dc, int size) {", job: "head" },
    { text: `  if (size == ${base}) return;`, job: "base" },
    { text: `  int t = tile${counts ? "++" : ""};`, job: "number" },
    { text: "  int s = size / 2;", job: "half" },
    ...CORNERS.flatMap((quadrant): ProgramLine[] => {
      const { test, pass, write, standIn } = blocks[quadrant];
      return [
        { text: `  if (dr ${test[0]} tr + s && dc ${test[1]} tc + s)`, job: "test", quadrant },
        { text: call(pass, ["hole", "hole"]), job: "pass", quadrant },
        { text: "  else {" },
        { text: `    board[${spelt(write).join("][")}] = t;`, job: "write", quadrant },
        { text: call(RIGHT_PROGRAM.blocks[quadrant].pass, standIn), job: "standIn", quadrant },
        { text: "  }" },
      ];
    }),
    { text: "}" },
  ];
}

/** The board that a program leaves, row by row, when `tile` starts at 1 and the board at 0. */
export function outputOf({ base, counts, blocks }: QuizProgram, { k, hole: given }: Puzzle): number[] {
  const side = 2 ** k;
  const board = Array.from({ length: side * side }, () => 0);
  let tile = 1;
  const run = (first: readonly number[], hole: readonly number[], size: number): void => {
    if (size === base) return;
    const t = counts ? tile++ : tile;
    const s = size / 2;
    const value = (pair: Pair<Term>): number[] =>
      first.map((at, axis) => ({ first: at, before: at + s - 1, after: at + s, hole: hole[axis] })[pair[axis]]);
    const holds = (sign: Comparison, axis: number): boolean => {
      const past = hole[axis] - first[axis] - s;
      return { "<": past < 0, "<=": past <= 0, ">": past > 0, ">=": past >= 0 }[sign];
    };
    for (const [quadrant, { test, pass, write, standIn }] of blocks.entries()) {
      if (test.every(holds)) run(value(pass), hole, s);
      else {
        const [row, col] = value(write);
        board[row * side + col] = t;
        run(value(RIGHT_PROGRAM.blocks[quadrant].pass), value(standIn), s);
      }
    }
  };
  run([0, 0], given, side);
  return board;
}

/** Small enough to follow by hand. */
export const SLIP_K = 2;

/** The holes for which a program leaves another board than the right one. */
export function failingHoles(program: QuizProgram): Place[] {
  const boardOf = (each: QuizProgram, hole: Place): string => outputOf(each, { k: SLIP_K, hole }).join();
  return Array.from({ length: 4 ** SLIP_K }, (_, index) => placeAt(index, 2 ** SLIP_K)).filter(
    (hole) => boardOf(program, hole) !== boardOf(RIGHT_PROGRAM, hole),
  );
}

/** Each differs from the right program in one line, ends, and writes only on the board. A slip that does no harm is left out. */
export const WRONG_PROGRAMS: readonly QuizProgram[] = [
  { ...RIGHT_PROGRAM, base: 2 },
  { ...RIGHT_PROGRAM, counts: false },
  ...CORNERS.flatMap(slipsIn),
].filter((program) => failingHoles(program).length > 0);
