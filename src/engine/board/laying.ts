/** Laying tiles by hand: three clicks pick a tile's cells, and a click on a tile takes it back. */
import { covers, isSame, tileThrough } from "./grid.js";
import type { Place, Placement } from "./grid.js";

export interface Laying {
  readonly laid: readonly Placement[];
  readonly picked: readonly Place[];
  /** Cells that the last click could not use, and why. */
  readonly slip?: { readonly why: "notAnL" | "onHole" | "onTile"; readonly cells: readonly Place[] };
  /** A tile that the last click made, and that the page did not accept. It is shown until the next click. */
  readonly refused?: Placement;
}

interface LayingRules {
  readonly hole: Place;
  /** Tiles that are there from the start, and stay. */
  readonly fixed?: readonly Placement[];
  readonly accepts?: (tile: Placement) => boolean;
}

function afterClick({ laid, picked }: Laying, place: Place, { hole, fixed = [], accepts }: LayingRules): Laying {
  const isUnder = (tile: Placement): boolean => covers(tile, place);
  if (isSame(place, hole)) return { laid, picked: [], slip: { why: "onHole", cells: [] } };
  if (fixed.some(isUnder) || (picked.length > 0 && laid.some(isUnder)))
    return { laid, picked: [], slip: { why: "onTile", cells: [] } };
  if (laid.some(isUnder)) return { laid: laid.filter((tile) => !isUnder(tile)), picked };
  if (picked.some((cell) => isSame(cell, place)))
    return { laid, picked: picked.filter((cell) => !isSame(cell, place)) };
  const cells = [...picked, place];
  if (picked.some(([row, col]) => Math.abs(row - place[0]) > 1 || Math.abs(col - place[1]) > 1))
    return { laid, picked: [], slip: { why: "notAnL", cells } };
  const tile = tileThrough(cells);
  if (tile === undefined) return { laid, picked: cells };
  return accepts?.(tile) === false ? { laid, picked: [], refused: tile } : { laid: [...laid, tile], picked: [] };
}

export function layingOf(clicks: readonly Place[], rules: LayingRules): Laying {
  return clicks.reduce<Laying>((laying, place) => afterClick(laying, place, rules), { laid: [], picked: [] });
}
