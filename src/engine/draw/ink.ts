/** An ink is an index into a scene's colours: 0 for the hole, 1 to 32 for tiles, then the rest. */
export const TILE_INKS = 32;

export const INK = {
  hole: 0,
  /** A cell with no tile yet. */
  empty: 33,
  /** A cell that is no part of a shaped board. */
  outside: 34,
  /** Empty cells of the current sub-board, in two tints so that its quadrants show. */
  focus: 35,
  focusAlternate: 36,
  fault: 37,
  outline: 38,
  grid: 39,
  accent: 40,
  paper: 41,
  index: 42,
  standIn: 43,
} as const;

export const INK_COUNT = 44;

export type Rgb = readonly [red: number, green: number, blue: number];

/** Reads `#rrggbb`. */
export function rgbOf(colour: string): Rgb {
  const bits = Number.parseInt(colour.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

export function hexOf(rgb: readonly number[]): string {
  return `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
}

/** Relative luminance as WCAG defines it, from 0 to 1. */
export function luminanceOf(colour: string): number {
  const [red, green, blue] = rgbOf(colour).map((part) =>
    part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The ink in which a number is best read on a colour. */
export function textInkOn(colour: string): number {
  return luminanceOf(colour) > 0.22 ? INK.outline : INK.paper;
}
