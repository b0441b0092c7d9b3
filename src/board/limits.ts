/** Every limit of the product. docs/limits.md has the same table, and a test holds them together. */
export const LIMITS = {
  /** The largest k of a 2^k board. */
  k: 1024,
  /** Cells written by one job. */
  streamedCells: 2 ** 32,
  /** Cells returned in one typed array. */
  heldCells: 2 ** 28,
  /** Cells returned as nested arrays or as one string, which cost several times more each. */
  listedCells: 2 ** 24,
  /** Cells of a board on which `rows` order is looked up: it has to count from the first cell. */
  scannedCells: 2 ** 28,
} as const;

export type Limit = keyof typeof LIMITS;
