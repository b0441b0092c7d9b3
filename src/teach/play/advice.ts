/** What to do next in a game. It searches, so the page runs it in its worker. */
import { boardOfRegion, kOf } from "../../engine/board/board.js";
import { CORNERS, CORNER_NAMES, opposite } from "../../engine/board/cell.js";
import type { Cell } from "../../engine/board/cell.js";
import { placeOf, placed, placesOf } from "../../engine/board/grid.js";
import type { Placement } from "../../engine/board/grid.js";
import type { Reason } from "../../engine/board/reason.js";
import type { Region, Work } from "../../engine/board/region.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { decide } from "../../engine/solve/method.js";
import { within } from "../../engine/solve/work.js";
import { moveOf, replay } from "./game.js";
import type { Game, LaidTile } from "./game.js";
import { fits, isFree } from "./position.js";

export type Advice =
  /** `rest` completes the board, and its first tile is the hint. */
  | { readonly verdict: "solvable"; readonly rest: readonly Placement[] }
  /** The first of `lift` is the oldest tile that is too many. Once all of them are lifted, `rest` completes it. */
  | {
      readonly verdict: "spoilt";
      /** Free cells that cannot all be covered. None if no one place is to blame. */
      readonly deadEnd: readonly Cell[];
      /** The move that spoilt the board. None if a tile that has since been lifted had spoilt it already. */
      readonly move: number | undefined;
      readonly lift: readonly LaidTile[];
      readonly rest: readonly Placement[];
    }
  /** Not even the empty board has a tiling. */
  | { readonly verdict: "impossible"; readonly reason: Reason }
  | { readonly verdict: "undecided" };

const SECONDS = 30;

function placementsOf(tiling: Tiling): Placement[] {
  return Array.from(tiling.tiles(), ({ cells, orientation }) =>
    placed(placeOf(cells[0]), opposite(CORNERS[CORNER_NAMES.indexOf(orientation)])),
  );
}

/** The tiles that cover what `laid` leaves free, or the reason that none do. */
function* completing(board: Region, laid: readonly Placement[]): Work<Placement[] | Reason> {
  const present = board.present.slice();
  for (const [row, col] of laid.flatMap(placesOf)) present[row * board.cols + col] = 0;
  if (!present.includes(1)) return [];
  const solution = yield* decide(boardOfRegion({ ...board, present }), undefined);
  return solution.verdict === "tiled" ? placementsOf(solution.tiling) : solution.reason;
}

/** While the player keeps to the recursion's tiles, so do the hints: they then show the idea. */
function* byRecursion({ board, laid, position }: Game): Work<Placement[] | undefined> {
  const whole = boardOfRegion(board);
  const all = whole.holeCount === 1 && kOf(whole) !== undefined ? yield* completing(board, []) : undefined;
  if (!Array.isArray(all)) return undefined;
  const known = new Set(all.map((tile) => moveOf([], [tile])));
  return laid.every((tile) => known.has(moveOf([], [tile]))) ? all.filter((tile) => fits(position, tile)) : undefined;
}

/** The cells of a door can all be covered: what fails lies beyond them. */
function deadEndOf({ code, cells }: Reason): readonly Cell[] {
  return code === "part" || code === "unreachable" || code === "patch" ? cells : [];
}

function* weighing(game: Game): Work<Advice> {
  const { board, laid } = game;
  const now = (yield* byRecursion(game)) ?? (yield* completing(board, laid));
  if (Array.isArray(now)) return { verdict: "solvable", rest: now };
  const fresh = laid.length === 0 ? now : yield* completing(board, []);
  if (!Array.isArray(fresh)) return { verdict: "impossible", reason: fresh };

  // Laying a tile never mends a board, so halving finds the oldest tile that is too many.
  let good = 0;
  let bad = laid.length;
  let rest = fresh;
  let first = now;
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    const outcome = yield* completing(board, laid.slice(0, middle));
    if (Array.isArray(outcome)) [good, rest] = [middle, outcome];
    else [bad, first] = [middle, outcome];
  }
  // The dead end that this very tile made shows its fault best, if it still lies open.
  const made = deadEndOf(first);
  const isOpen = made.length > 0 && made.every((cell) => isFree(game.position, placeOf(cell)));
  const { move } = laid[good];
  const wasSolvable = Array.isArray(yield* completing(board, replay(board, game.moves, move - 1).laid));
  const blame = { deadEnd: isOpen ? made : deadEndOf(now), move: wasSolvable ? move : undefined };
  const alone = yield* completing(board, laid.toSpliced(good, 1));
  return Array.isArray(alone)
    ? { verdict: "spoilt", ...blame, lift: [laid[good]], rest: alone }
    : { verdict: "spoilt", ...blame, lift: laid.slice(good), rest };
}

export function* advising(game: Game): Work<Advice> {
  return (yield* within(SECONDS, weighing(game))) ?? { verdict: "undecided" };
}
