/** Guesses which cells lie in a narrow passage (a door). A wrong guess here costs time, and never changes a verdict. */
import type { PaddedRegion } from "./padded-region.js";

const WIDEST_DOOR = 3;

/** Whether a cell is on a short straight line between missing cells, or touches two that are apart. */
export function isNarrow({ present, width }: PaddedRegion, cell: number): boolean {
  const ring = [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width];
  let walls = 0;
  for (let index = 0; index < 8; index++) {
    if (present[cell + ring[index]] > present[cell + ring[(index + 1) & 7]]) walls++;
  }
  if (walls > 1) return true;
  const run = (step: number): number => {
    let length = 0;
    while (length < WIDEST_DOOR && present[cell + (length + 1) * step] === 1) length++;
    return length;
  };
  return run(1) + run(-1) < WIDEST_DOOR || run(width) + run(-width) < WIDEST_DOOR;
}
