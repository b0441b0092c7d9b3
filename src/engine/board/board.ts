/** A board of any shape, before it is tiled. */
import type { Cell } from "./cell.js";
import { cellAt } from "./grid.js";
import { refusePast } from "./problem.js";
import type { Region } from "./region.js";
import { areaOf, bitLength } from "./window.js";
import type { Size } from "./window.js";

/** A rectangle of cells, some of them missing. */
export interface Board extends Size {
  /** The missing cells. */
  readonly holes: readonly Cell[];
  /** Their number, known without listing them. */
  readonly holeCount: number;
  /** The board cell by cell, if it came that way. */
  readonly region?: Region;
}

export function boardWith({ rows, cols }: Size, holes: readonly Cell[]): Board {
  return { rows, cols, holes, holeCount: holes.length };
}

/** A map may lack millions of cells, so they are listed only if someone asks. */
export function boardOfRegion(region: Region): Board {
  const { rows, cols, present } = region;
  let holes: Cell[] | undefined;
  let holeCount = 0;
  for (const cell of present) holeCount += 1 - cell;
  return {
    rows: BigInt(rows),
    cols: BigInt(cols),
    holeCount,
    region,
    get holes(): Cell[] {
      if (holes !== undefined) return holes;
      holes = [];
      for (let at = present.indexOf(0); at >= 0; at = present.indexOf(0, at + 1)) holes.push(cellAt(at, cols));
      return holes;
    },
  };
}

export function regionOf(board: Board): Region {
  if (board.region !== undefined) return board.region;
  refusePast("regionCells", areaOf(board));
  const rows = Number(board.rows);
  const cols = Number(board.cols);
  const present = new Uint8Array(rows * cols).fill(1);
  for (const [row, col] of board.holes) present[Number(row) * cols + Number(col)] = 0;
  return { rows, cols, present };
}

/** The j for which `n` is 2^j, if there is one. */
export function exponentOf(n: bigint): number | undefined {
  return n > 0n && (n & (n - 1n)) === 0n ? bitLength(n) - 1 : undefined;
}

/** The k of a 2^k × 2^k board. */
export function kOf({ rows, cols }: Size): number | undefined {
  return rows === cols ? exponentOf(rows) : undefined;
}
