/** Many colours, chosen by a seed. */
import { scramble, scrambleSeed } from "../../board/random.js";
import { TILE_INKS, hexOf } from "../ink.js";
import type { PaletteMaker } from "../palette.js";

/** Hue in degrees, saturation and lightness from 0 to 1. */
function colourOf(hue: number, saturation: number, lightness: number): string {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const turns = [0, 8, 4].map((offset) => (offset + hue / 30) % 12);
  return hexOf(turns.map((turn) => 255 * (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)))));
}

/** Each colour of the tiling owns a family of inks, so touching tiles differ whichever ink each gets. */
export const random: PaletteMaker = ({ colourCount, seed }) => {
  const family = Math.floor(TILE_INKS / colourCount);
  const count = family * colourCount;
  const tiles = Array.from({ length: count }, (_, index) => {
    const colour = Math.floor(index / family);
    // The hues leave out yellow, which is the hole's.
    const hue = 85 + (305 * ((index % family) * colourCount + colour)) / count;
    return colourOf(hue, [0.7, 0.6, 0.55][colour % 3], [0.8, 0.62, 0.36][colour % 3]);
  });
  const key = scrambleSeed(seed);
  const inkOf = (colour: number, _gap: number, _height: number, row: number, col: number): number =>
    1 + (colour - 1) * family + (scramble(scramble(row ^ key) + col) % family);
  return { tiles, legend: [], inkOf };
};
