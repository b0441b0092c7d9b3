/** The colouring argument: colour every other cell of every other row, and no tile covers two coloured cells. */
import type { Region, Work } from "../../board/region.js";
import { CELLS_PER_PAUSE } from "./padded-region.js";

/** The cells of such a colouring that has more of them than there are tiles, if one of the four has. */
export function* crowdedColour({ cols, present }: Region, area: number): Work<number[] | undefined> {
  const colourOf = (cell: number): number => 2 * (Math.floor(cell / cols) & 1) + ((cell % cols) & 1);
  const counts = [0, 0, 0, 0];
  for (let cell = 0; cell < present.length; cell++) {
    counts[colourOf(cell)] += present[cell];
    if (cell % CELLS_PER_PAUSE === 0) yield 0;
  }
  const colour = counts.findIndex((count) => 3 * count > area);
  if (colour < 0) return undefined;
  const cells: number[] = [];
  for (let cell = 0; cell < present.length; cell++)
    if (present[cell] === 1 && colourOf(cell) === colour) cells.push(cell);
  return cells;
}
