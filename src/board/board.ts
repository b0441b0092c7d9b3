import type { Cell } from "./cell.js";
import { bitLength } from "./window.js";
import type { Size } from "./window.js";

/** A rectangle of cells, some of them missing. */
export interface Board extends Size {
  /** The missing cells. */
  readonly holes: readonly Cell[];
}

/** The j for which `n` is 2^j, if there is one. */
export function exponentOf(n: bigint): number | undefined {
  return n > 0n && (n & (n - 1n)) === 0n ? bitLength(n) - 1 : undefined;
}

/** The k of a 2^k × 2^k board. */
export function kOf({ rows, cols }: Size): number | undefined {
  return rows === cols ? exponentOf(rows) : undefined;
}
