/** A tile, as the library hands it out. */
import { CORNER_NAMES, cellOfBox, opposite } from "./cell.js";
import type { Cell, Corner, CornerName } from "./cell.js";
import type { Place } from "./grid.js";

/** One L-shaped tile of a tiling. */
export interface Tile {
  /** Its number in the tiling's order, from 1. */
  readonly number: bigint;
  /** The elbow, then the cell beside it, then the cell above or below it. */
  readonly cells: readonly [Cell, Cell, Cell];
  /** The corner of the tile's 2×2 box that holds the elbow: `BL` looks like the letter L. */
  readonly orientation: CornerName;
  /** The depth of the call that laid it, from 1 at the centre of the board; `null` without a recursion. */
  readonly level: number | null;
}

/** A tile in plain numbers, which `JSON.stringify` takes. */
export interface PlainTile extends Omit<Tile, "number" | "cells"> {
  readonly number: number;
  readonly cells: readonly [Place, Place, Place];
}

/** The tile that fills the 2×2 box at `box`, all but its corner `gap`. */
export function tileInBox(box: Cell, gap: Corner, number: bigint, level: number | null): Tile {
  const elbow = opposite(gap);
  return {
    number,
    cells: [cellOfBox(box, elbow), cellOfBox(box, elbow ^ 1), cellOfBox(box, elbow ^ 2)],
    orientation: CORNER_NAMES[elbow],
    level,
  };
}
