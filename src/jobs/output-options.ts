import type { Whole } from "../board/cell.js";
import type { WindowLike } from "../board/window.js";

export const FORMAT_NAMES = ["grid", "csv", "json", "npy", "tiles", "letters", "terminal"] as const;

/** A form in which a tiling can be written. */
export type Format = (typeof FORMAT_NAMES)[number];

/** How to write a tiling. An option that does not apply to the format is refused. */
export interface OutputOptions {
  /** `grid` by default. */
  readonly format?: Format;
  /** Only this part of the board. Like every cell given to the library, it counts from 0. */
  readonly window?: WindowLike;
  /** Print rows and columns counted from 1. */
  readonly oneBased?: boolean;
  /** Pads each number of a `grid` as C does: 4 is `%4d`, and -4 is `%-4d`. */
  readonly width?: Whole;
  /** What `grid`, `csv` and `letters` print on a hole. */
  readonly holeMark?: string;
  /** What the `terminal` format may use; by default 80 columns, 40 lines and no colour. */
  readonly screen?: { readonly columns?: number; readonly lines?: number; readonly colour?: "none" | "256" | "true" };
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}
