/**
 * Tiles the open cells from the far end of each component towards its first listed cell, the root. What is left
 * stays connected, so a room is finished at its door, where one tile can take its one or two spare cells.
 */
import type { Work } from "../../board/region.js";
import type { Components } from "./components.js";
import { cover } from "./cover.js";
import { layGreedily } from "./greedy.js";
import { isNarrow } from "./narrow.js";
import { CELLS_PER_PAUSE } from "./padded-region.js";
import type { PaddedRegion } from "./padded-region.js";

/** The dead ends that no window mended (none, if all is tiled), or cells that cannot be covered at all. */
export type Sweep = { readonly stuck: number[] } | { readonly patch: number[] };

const RADII = [2, 3, 5, 8, 12, 18, 27];
const CONFLICTS_PER_WINDOW = 200;
/** Narrow cells earn more effort: among dense holes a long search often succeeds, but in the open the area is wrong. */
const CONFLICTS_PER_NARROW_CELL = 15;
const NEAR_ROOT = 30;
/** Dead ends this near to one that was given up have the same cause. */
export const TROUBLE_RADIUS = 3;

/** Before pruning, it ends at the first dead end that it cannot mend. After, it goes on to find them all. */
export function* sweep(padded: PaddedRegion, components: Components): Work<Sweep> {
  const total = components.starts[components.starts.length - 1];
  const stuck: number[] = [];
  const troubled = new Set<number>();
  let spoilt = -1;
  padded.free.set(padded.open);
  for (let place = total - 1; place >= 0;) {
    const to = place - (place % CELLS_PER_PAUSE);
    while ((place = layGreedily(padded, components, place, to)) >= to) {
      const cell = components.order[place];
      const component = components.componentOf(cell);
      // Once a cell of a component is given up, cells will be left over near its root. Mending those is pointless.
      const doomed = component === spoilt && place - components.starts[component] < NEAR_ROOT;
      if (!doomed && !troubled.has(cell)) {
        const result = yield* mend(padded, cell);
        if (result === "mended") continue;
        if (result !== "stuck") return { patch: result };
        stuck.push(cell);
        if (padded.options === undefined) return { stuck };
        for (const near of padded.around(padded.open, [cell], TROUBLE_RADIUS)) troubled.add(near);
      }
      spoilt = component;
      padded.open[cell] = padded.free[cell] = 0;
    }
    yield 1 - (place + 1) / total;
  }
  return { stuck };
}

/** Lifts the tiles in ever larger windows around a dead end, and searches each window exactly. */
function* mend(padded: PaddedRegion, cell: number): Work<"mended" | "stuck" | number[]> {
  const { free, open, present } = padded;
  for (const radius of RADII) {
    const cells = padded.around(open, [cell], radius);
    const narrow = radius < 5 ? 0 : cells.filter((near) => isNarrow(padded, near)).length;
    const budget = CONFLICTS_PER_WINDOW + CONFLICTS_PER_NARROW_CELL * narrow;
    const lifted = lift(padded, cells);
    const tiles = isShutUnevenly(padded, cells) ? "impossible" : yield* cover(padded, cells, free, budget);
    for (const tile of typeof tiles === "string" ? lifted : tiles) padded.lay(tile);
    if (typeof tiles !== "string") return "mended";
    if (radius === RADII[0]) continue;
    const patch = padded.around(present, [cell], radius);
    if ((yield* cover(padded, patch, present, CONFLICTS_PER_WINDOW)) === "impossible") return patch;
    if (tiles === "unknown" && radius >= (padded.options ? 8 : 5)) break;
  }
  return "stuck";
}

/** Frees `cells`, adds the other cells of their tiles to them, and returns those tiles. */
function lift(padded: PaddedRegion, cells: number[]): number[] {
  const { free, slots } = padded;
  const lifted: number[] = [];
  for (const cell of cells) slots[cell] = 1;
  for (const cell of cells) {
    if (free[cell] === 1) continue;
    const tile = padded.tileOn(cell);
    lifted.push(tile);
    padded.mark(free, tile, 1);
    for (let index = 0; index < 3; index++) {
      if (slots[padded.cellOf(tile, index)] === 0) cells.push(padded.cellOf(tile, index));
    }
  }
  for (const cell of cells) slots[cell] = 0;
  return lifted;
}

/** Clause learning cannot count, so it would take ages to see that a closed window is no multiple of three. */
function isShutUnevenly(padded: PaddedRegion, cells: readonly number[]): boolean {
  return cells.length % 3 !== 0 && padded.around(padded.free, cells, 1).length === cells.length;
}
