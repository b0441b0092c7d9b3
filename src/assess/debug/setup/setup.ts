/** All that `main` would have done before the recursion starts, and the ways in which that may be. */
import type { Value } from "../../../lang/run/values.js";
import { nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import type { Habit } from "../../tester/habits.js";
import type { Outside } from "./outside.js";
import { boardNames, isPainted } from "./recursive-function.js";
import type { RecursiveFunction } from "./recursive-function.js";
import type { RankedCall } from "./roles.js";

export interface Setup extends RankedCall {
  /** The index of the board's first row and column. */
  readonly firstIndex: 0 | 1;
  /** What every cell holds at the start; `undefined` for what the board is made with. */
  readonly fill: Value;
  /** What the hole holds, if that differs. */
  readonly mark: Value;
  /** For a function that has no board and lists its tiles: how many numbers it gives for each. */
  readonly perTile: number | undefined;
  /** For a function that has no board and draws its tiles. */
  readonly draws?: boolean;
  /** Outer variables that hold the size or the hole, as arguments are written. */
  readonly given: ReadonlyMap<string, string>;
  /** Those that `main` has set and that may hold the size or the hole, with each thing that they may hold. */
  readonly guesses: ReadonlyMap<string, readonly string[]>;
  /** Where set, `main` is given the puzzle in this way, and its own call and board are left as they are. */
  readonly habit?: Habit;
}

export type Cells = Pick<Setup, "fill" | "mark" | "perTile" | "draws">;

/** A function with no board may draw its tiles, or list each as an elbow and a code, as three cells, or as either after its number. */
export const NO_BOARD: readonly Cells[] = [
  { fill: undefined, mark: undefined, perTile: undefined, draws: true },
  ...[3, 6, 7, 4].map((perTile) => ({ fill: undefined, mark: undefined, perTile })),
];

/** For a function that stands alone: what the cells may hold at the start. That matters only to a function that reads them. */
export function cellChoices(recursive: RecursiveFunction, outside: Outside, isFillAssumed: boolean): Cells[] {
  if (isPainted(recursive)) return [{ fill: undefined, mark: undefined, perTile: undefined }];
  const nodes = nodesIn(
    recursive.reached.map(({ body }) => body),
    ({ kind }) => kind !== "output",
  );
  const outer = [...recursive.boards].some(
    (name) =>
      outside.variable(name) !== undefined || !nodes.some((node) => node.kind === "declare" && node.name === name),
  );
  const lists = outer ? [] : NO_BOARD;
  const { fills, marks } = outside.cellValues(boardNames(recursive));
  const targets = new Set<unknown>(nodes.flatMap(targetsOf));
  const reads = nodes.filter(
    (node) =>
      node.kind === "index" &&
      rootOf(node).depth === (recursive.isFlat ? 1 : 2) &&
      !targets.has(node) &&
      recursive.boards.has(nameOf(rootOf(node).root) ?? ""),
  );
  const compared = nodes
    .flatMap((node) => (node.kind === "binary" && reads.includes(node.left) ? [outside.constant(node.right)] : []))
    .filter((value) => value !== undefined);
  // What the source says about the cells is not second-guessed.
  const isShown = recursive.firstCall !== undefined && !isFillAssumed;
  const grounds = fills.length > 0 ? fills.toReversed() : [undefined, ...(isShown ? [] : compared)];
  const holes =
    marks.length + fills.length > 1 || marks.length > 0 ? [...marks, ...fills] : [undefined, -1, 1, ...compared];
  const all = [...new Set(grounds)].flatMap((fill) =>
    [...new Set(holes)]
      .filter((mark) => mark === undefined || mark !== fill || holes.length === 1)
      .map((mark): Cells => ({ fill, mark, perTile: undefined })),
  );
  // A loop over all cells may also be what marks the hole.
  if (marks.length === 0)
    all.push(
      ...fills.filter((fill) => fill !== 0).map((mark): Cells => ({ fill: undefined, mark, perTile: undefined })),
    );
  const plain: Cells = { fill: fills.at(-1), mark: marks.at(0), perTile: undefined };
  return [
    ...(reads.length > 0 && all.length > 0 ? all.slice(0, 8) : recursive.boards.size > 0 ? [plain] : []),
    ...lists,
  ];
}

export function setupsOf(
  calls: readonly RankedCall[],
  cells: readonly Cells[],
  guesses: Setup["guesses"] = new Map(),
): Setup[] {
  return calls
    .flatMap((call) =>
      // Arguments from 1 may index an array from 0. With no corner among them, arguments from 0 may index one from 1.
      ([call.origin, call.origin === 1 ? 0 : 1] as const).flatMap((firstIndex, other) =>
        other > 0 && call.origin === 0 && call.roles.includes("corner")
          ? []
          : cells.map((each, at): Setup => ({
              ...call,
              ...each,
              firstIndex,
              given: new Map(),
              guesses,
              cost: call.cost + other + at / 16,
            })),
      ),
    )
    .toSorted((a, b) => a.cost - b.cost);
}
