/** What flipping one cell does to a board. */
import type { Cell } from "../board/cell.js";
import { exactSize, indexAt, placeOf } from "../board/grid.js";
import type { Region } from "../board/region.js";
import { everyHoleWorks, holeWorks } from "./rectangle/theorem.js";

/** On a rectangle with one hole, where only some cells work as the hole, flipping one of those moves the hole there. */
export function flipped(region: Region, cell: Cell): Region {
  const size = exactSize(region);
  const present = region.present.slice();
  const hole = region.present.indexOf(0);
  const hasOneHole = present.length % 3 === 1 && hole >= 0 && hole === present.lastIndexOf(0);
  present[indexAt(placeOf(cell), region.cols)] ^= 1;
  if (hasOneHole && !everyHoleWorks(size) && holeWorks(size, cell)) present[hole] = 1;
  return { ...region, present };
}
