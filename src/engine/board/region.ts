/** A board small enough to hold cell by cell, for the methods that search or count. */
export interface Region {
  readonly rows: number;
  readonly cols: number;
  /** Row-major: 1 on a cell to cover, 0 on a missing one. */
  readonly present: Uint8Array;
}

/**
 * Long work that can be paused. It yields its progress from 0 to 1 at least every 30 ms or so, and
 * whoever runs it may report that, wait, or drop it. It never looks at a clock itself.
 */
export type Work<Result> = Generator<number, Result, void>;
