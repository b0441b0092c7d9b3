/** What a palette is: the colours of tiles, a rule that gives each tile one of them, and a legend. */
import type { Corner, Whole } from "../board/cell.js";

export interface LegendEntry {
  readonly ink: number;
  /** Draw a small tile with this gap, not a square. */
  readonly gap?: Corner;
  /** Digits and quadrant names only, which read the same in every language and need no font. */
  readonly text: string;
}

export interface Palette {
  /** The colours of inks 1, 2, and so on. */
  readonly tiles: readonly string[];
  /** Whether the marks around the tiles should be grey too. */
  readonly grey?: boolean;
  /** The hole's colour, if not the usual one. */
  readonly hole?: string;
  readonly legend: readonly LegendEntry[];
  /**
   * The ink of a tile, from its colour in the tiling, its gap, the height of the call that laid it,
   * and the low 32 bits of its box's position. Left out, the ink is the tiling's own colour.
   */
  readonly inkOf?: (colour: number, gap: number, height: number, row: number, col: number) => number;
}

interface PaletteContext {
  readonly colourCount: number;
  /** The depth of the recursion, if there is one. */
  readonly k: number | undefined;
  readonly seed: Whole;
}

export type PaletteMaker = (context: PaletteContext) => Palette;

/** The ink for a figure that needs just one. The first grey is white, so there it is the second. */
export function plainInk({ grey }: Palette): number {
  return grey === true ? 2 : 1;
}
