/** A cell as `[row, col]`, counted from 0 at the top left. Exact on a board of any size. */
export type Cell = readonly [row: bigint, col: bigint];

/** A whole number as a caller may give it. Past 2^53 it must be a `bigint`. */
export type Whole = number | bigint;

/** A cell as a caller may give it. */
export type CellLike = readonly [row: Whole, col: Whole];

/** A quadrant of a square, or a cell of a 2×2 box. Bit 1 means "bottom", bit 0 means "right". */
export type Corner = 0 | 1 | 2 | 3;

/** Top left, top right, bottom left or bottom right. */
export type CornerName = "TL" | "TR" | "BL" | "BR";

export const CORNERS: readonly Corner[] = [0, 1, 2, 3];
export const CORNER_NAMES: readonly [CornerName, CornerName, CornerName, CornerName] = ["TL", "TR", "BL", "BR"];

export function cornerAt(bottom: boolean, right: boolean): Corner {
  if (bottom) return right ? 3 : 2;
  return right ? 1 : 0;
}

/** The quadrant that holds a cell. `centre` is the first cell of the bottom right one. */
export function quadrantAround<Index extends Whole>(
  centre: readonly [Index, Index],
  cell: readonly [Index, Index],
): Corner {
  return cornerAt(cell[0] >= centre[0], cell[1] >= centre[1]);
}

export function opposite(corner: Corner): Corner {
  return cornerAt(corner < 2, corner % 2 === 0);
}

/** The cell in one corner of the 2×2 box whose top left is `box`. */
export function cellOfBox(box: Cell, corner: number): Cell {
  return [corner & 2 ? box[0] + 1n : box[0], corner & 1 ? box[1] + 1n : box[1]];
}

/** A cell as people read it: `row,col`. */
export function cellText([row, col]: Cell, oneBased = false): string {
  return oneBased ? `${row + 1n},${col + 1n}` : `${row},${col}`;
}
