/** Finds the parts (sides) into which a region falls when some cells are taken away, and their areas modulo 3. */
import type { Work } from "../../board/region.js";
import type { Components } from "./components.js";
import type { Cut } from "./cover.js";
import type { PaddedRegion } from "./padded-region.js";

/** A side's rim is its cells next to the cut. Counting over a longer rim slows a search more than it guides it. */
const LONG_RIM = 100;

/**
 * Walks the region once, and returns the cut made by any subset of `cells` at the cost of those cells alone.
 * The result is good until `components` is used again.
 */
export function* cutsWithin(
  padded: PaddedRegion,
  components: Components,
  cells: readonly number[],
): Work<(subset: readonly number[]) => Cut> {
  const { present, open, width } = padded;
  open.set(present);
  for (const cell of cells) open[cell] = 0;
  yield* components.find(open);
  // A node is a component, or ~cell for one of `cells`.
  const nodeOf = (cell: number): number => (open[cell] === 1 ? components.componentOf(cell) : ~cell);

  return (subset) => {
    const removed = new Set(subset);
    const parents = new Map<number, number>();
    const areas = new Map<number, number>();
    const areaOf = (node: number): number => areas.get(node) ?? (node < 0 ? 1 : components.sizeOf(node));
    const rootOf = (cell: number): number => {
      let node = nodeOf(cell);
      for (let parent = parents.get(node); parent !== undefined; parent = parents.get(node)) node = parent;
      return node;
    };
    for (const cell of cells) {
      if (removed.has(cell)) continue;
      for (const next of [cell - width, cell - 1, cell + 1, cell + width]) {
        if (present[next] === 0 || removed.has(next)) continue;
        const one = rootOf(cell);
        const other = rootOf(next);
        if (one === other) continue;
        const [small, large] = areaOf(one) < areaOf(other) ? [one, other] : [other, one];
        areas.set(large, areaOf(large) + areaOf(small));
        parents.set(small, large);
      }
    }
    const rims = new Map<number, number[]>();
    for (const cell of padded.around(present, subset, 1).slice(subset.length)) {
      const root = rootOf(cell);
      const rim = rims.get(root) ?? [];
      rim.push(cell);
      rims.set(root, rim);
    }
    const sides = [...rims].toSorted(([, a], [, b]) => b.length - a.length);
    // The total is a multiple of three, so one side comes right when the others do.
    if (sides.length > 0 && sides[0][1].length > LONG_RIM) sides.shift();
    return { size: subset.length, sides: sides.map(([root, rim]) => ({ cells: rim, remainder: areaOf(root) % 3 })) };
  };
}
