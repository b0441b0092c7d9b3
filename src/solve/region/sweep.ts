/**
 * Tiles the open cells from the far end of each piece towards its root. What is left stays connected,
 * so a room is finished at its door and hands its remainder modulo 3 on through it.
 */
import type { Work } from "../../board/region.js";
import { cover } from "./cover.js";
import { CELLS_PER_PAUSE } from "./floor.js";
import type { Floor } from "./floor.js";
import { layGreedily } from "./greedy.js";
import { isNarrow } from "./narrow.js";
import type { Pieces } from "./pieces.js";

/** The dead ends that no window mended (none, if all is tiled), or cells that cannot be covered at all. */
export type Sweep = { readonly stuck: number[] } | { readonly patch: number[] };

const RADII = [2, 3, 5, 8, 12, 18, 27];
const CONFLICTS_PER_WINDOW = 200;
/** In the open, a long search is one that cannot count to three. Among dense holes it is likely to succeed. */
const CONFLICTS_PER_NARROW_CELL = 15;
const NEAR_ROOT = 30;
/** Dead ends this near to one that was given up have the same cause. */
export const TROUBLE_RADIUS = 3;

/** Before pruning, it ends at the first dead end that it cannot mend. After, it goes on to find them all. */
export function* sweep(floor: Floor, pieces: Pieces): Work<Sweep> {
  const total = pieces.starts[pieces.starts.length - 1];
  const stuck: number[] = [];
  const troubled = new Set<number>();
  let spoilt = -1;
  floor.free.set(floor.open);
  for (let place = total - 1; place >= 0;) {
    const to = place - (place % CELLS_PER_PAUSE);
    while ((place = layGreedily(floor, pieces, place, to)) >= to) {
      const cell = pieces.order[place];
      const piece = pieces.pieceOf(cell);
      // A piece that has lost a cell is likely to end with a remainder, through no fault of its root.
      const doomed = piece === spoilt && place - pieces.starts[piece] < NEAR_ROOT;
      if (!doomed && !troubled.has(cell)) {
        const result = yield* mend(floor, cell);
        if (result === "mended") continue;
        if (result !== "stuck") return { patch: result };
        stuck.push(cell);
        if (floor.options === undefined) return { stuck };
        for (const near of floor.around(floor.open, [cell], TROUBLE_RADIUS)) troubled.add(near);
      }
      spoilt = piece;
      floor.open[cell] = floor.free[cell] = 0;
    }
    yield 1 - (place + 1) / total;
  }
  return { stuck };
}

/** Lifts the tiles in ever larger windows around a dead end, and searches each window exactly. */
function* mend(floor: Floor, cell: number): Work<"mended" | "stuck" | number[]> {
  const { free, open, present } = floor;
  for (const radius of RADII) {
    const cells = floor.around(open, [cell], radius);
    const narrow = radius < 5 ? 0 : cells.filter((near) => isNarrow(floor, near)).length;
    const budget = CONFLICTS_PER_WINDOW + CONFLICTS_PER_NARROW_CELL * narrow;
    const lifted = lift(floor, cells);
    const tiles = isShutUnevenly(floor, cells) ? "impossible" : yield* cover(floor, cells, free, budget);
    for (const tile of typeof tiles === "string" ? lifted : tiles) floor.lay(tile);
    if (typeof tiles !== "string") return "mended";
    if (radius === RADII[0]) continue;
    const patch = floor.around(present, [cell], radius);
    if ((yield* cover(floor, patch, present, CONFLICTS_PER_WINDOW)) === "impossible") return patch;
    if (tiles === "unknown" && radius >= (floor.options ? 8 : 5)) break;
  }
  return "stuck";
}

/** Frees `cells`, adds the other cells of their tiles to them, and returns those tiles. */
function lift(floor: Floor, cells: number[]): number[] {
  const { free, slots } = floor;
  const lifted: number[] = [];
  for (const cell of cells) slots[cell] = 1;
  for (const cell of cells) {
    if (free[cell] === 1) continue;
    const tile = floor.tileOn(cell);
    lifted.push(tile);
    floor.mark(free, tile, 1);
    for (let index = 0; index < 3; index++) {
      if (slots[floor.cellOf(tile, index)] === 0) cells.push(floor.cellOf(tile, index));
    }
  }
  for (const cell of cells) slots[cell] = 0;
  return lifted;
}

/** Clause learning cannot count, so it would take ages to see that a closed window is no multiple of three. */
function isShutUnevenly(floor: Floor, cells: readonly number[]): boolean {
  return cells.length % 3 !== 0 && floor.around(floor.free, cells, 1).length === cells.length;
}
