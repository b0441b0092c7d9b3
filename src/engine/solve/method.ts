/** Chooses the method for a board: divide and conquer, a construction, or a search. */
import { kOf, regionOf } from "../board/board.js";
import type { Board } from "../board/board.js";
import type { Cell, Whole } from "../board/cell.js";
import { cellAt } from "../board/grid.js";
import { refuse, refusePast } from "../board/problem.js";
import { randomSource } from "../board/random.js";
import type { Reason } from "../board/reason.js";
import type { Region, Work } from "../board/region.js";
import { NO_TILE, cornerOf, gapOf, shapeOf } from "../board/shape.js";
import type { Tiling } from "../board/tiling.js";
import { areaOf, least, most } from "../board/window.js";
import type { Size } from "../board/window.js";
import { DivideRowsTiling, DivideTiling } from "../divide/divide-tiling.js";
import { parseOrder } from "../divide/order.js";
import { PatternTiling, tilingOfShapes } from "./pattern-tiling.js";
import { patternFillsOf } from "./rectangle/strips.js";
import { holeWorks, rectangleObstacle } from "./rectangle/theorem.js";
import type { Impossibility } from "./region/search-result.js";
import { searchRegion } from "./region/search.js";

/** A tiling, or the reason that there is none. */
export type Decision =
  | {
      readonly verdict: "tiled";
      readonly tiling: Tiling;
      /** With the option `nth` or `random`, the tiling's number. */
      readonly nth?: bigint;
      /** With either option, how many tilings the board has. */
      readonly count?: bigint;
    }
  | { readonly verdict: "impossible"; readonly reason: Reason };

const LISTED_CELLS = 65_536;

/** A random hole that works, where the area calls for one; else none. */
export function randomHoles(size: Size, seed: Whole): Cell[] {
  if (areaOf(size) % 3n !== 1n || (least(size.rows, size.cols) === 1n && areaOf(size) > 1n)) return [];
  const below = randomSource(seed);
  for (;;) {
    const hole: Cell = [below(size.rows), below(size.cols)];
    if (holeWorks(size, hole)) return [hole];
  }
}

/** Whether shapes cover just the region's cells with whole tiles. It shares no code with the search, on purpose. */
function isTilingOf({ rows, cols, present }: Region, shapes: Uint8Array): boolean {
  for (let at = 0; at < present.length; at++) {
    const shape = shapes[at];
    if ((shape === NO_TILE) !== (present[at] === 0)) return false;
    if (shape === NO_TILE) continue;
    const corner = cornerOf(shape);
    const gap = gapOf(shape);
    const top = Math.floor(at / cols) - (corner >> 1);
    const left = (at % cols) - (corner & 1);
    if (corner === gap || top < 0 || left < 0 || top + 1 >= rows || left + 1 >= cols) return false;
    for (let other = 0; other < 4; other++) {
      if (other !== gap && shapes[(top + (other >> 1)) * cols + left + (other & 1)] !== shapeOf(gap, other))
        return false;
    }
  }
  return true;
}

function* search(board: Board, onProof?: (decision: Decision) => void): Work<Decision> {
  const size = { rows: board.rows, cols: board.cols };
  const area = areaOf(board) - BigInt(board.holeCount);
  if (area % 3n !== 0n) return { verdict: "impossible", reason: { code: "area", ...size, area, cells: [] } };
  const region = regionOf(board);
  const ruledOutBy = ({ code, cells }: Impossibility): Decision => {
    const places = cells.slice(0, LISTED_CELLS).map((cell) => cellAt(cell, region.cols));
    return {
      verdict: "impossible",
      reason: { code, ...size, area: cells.length > 0 ? BigInt(cells.length) : area, cells: places },
    };
  };
  const outcome = yield* searchRegion(region, (obstacle) => onProof?.(ruledOutBy(obstacle)));
  if ("obstacle" in outcome) return ruledOutBy(outcome.obstacle);
  if (!isTilingOf(region, outcome.shapes)) throw new Error("the search returned a false tiling");
  return { verdict: "tiled", tiling: tilingOfShapes(board, outcome.shapes) };
}

/** `onProof` hears of a "no" as soon as it is proved, and again each time that its reason gets clearer. */
export function* decide(
  board: Board,
  order: string | undefined,
  onProof?: (decision: Decision) => void,
): Work<Decision> {
  const k = board.holeCount === 1 ? kOf(board) : undefined;
  const recursive = order?.trim().toLowerCase() === "rows" ? undefined : parseOrder(order ?? "textbook");
  if (k !== undefined) {
    const [hole] = board.holes;
    return {
      verdict: "tiled",
      tiling: recursive === undefined ? new DivideRowsTiling(k, hole) : new DivideTiling({ k, hole, order: recursive }),
    };
  }
  if (order !== undefined && recursive !== undefined) refuse({ code: "no-recursion", option: "order" });
  if (board.holeCount > 1) return yield* search(board, onProof);
  const reason = rectangleObstacle(board);
  if (reason !== undefined) return { verdict: "impossible", reason };
  refusePast("rectangleSide", most(board.rows, board.cols));
  return { verdict: "tiled", tiling: new PatternTiling(board, patternFillsOf(board)) };
}
