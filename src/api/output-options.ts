/** The names of the formats, and the options for writing a tiling. */
import type { Whole } from "../engine/board/cell.js";
import type { WindowLike } from "../engine/board/window.js";
import type { PaletteName } from "../engine/draw/palettes/index.js";

export const FORMAT_NAMES = [
  "grid",
  "csv",
  "json",
  "npy",
  "tiles",
  "letters",
  "terminal",
  "svg",
  "tikz",
  "png",
  "gif",
] as const;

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
  /** How a picture's tiles are coloured; `three` by default. */
  readonly palette?: PaletteName;
  /** Varies the `random` palette. */
  readonly seed?: Whole;
  /** The hole's colour in a picture, as `#rrggbb`. */
  readonly holeColour?: string;
  /** `false` leaves tile numbers and indices out of a picture. */
  readonly numbers?: boolean;
  /** The side of a cell in pixels. In a PNG, 1 is exactly a pixel a cell, with no margin or outline. */
  readonly cellSize?: Whole;
  /** Draws the board just after this step of the recursion. */
  readonly step?: Whole;
  /** Draws only the tiles of the top so many levels. */
  readonly levels?: Whole;
  /** What the `terminal` format may use; by default 80 columns, 40 lines and no colour. */
  readonly screen?: { readonly columns?: number; readonly lines?: number; readonly colour?: "none" | "256" | "true" };
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}
