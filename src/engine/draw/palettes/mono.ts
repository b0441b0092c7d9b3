/** Greys, for printing without colour. */
import type { PaletteMaker } from "../palette.js";

const GREYS = ["#ffffff", "#dadada", "#a4a4a4", "#bfbfbf", "#8a8a8a", "#ededed", "#707070", "#cccccc", "#979797"];

export const mono: PaletteMaker = ({ colourCount }) => ({ tiles: GREYS.slice(0, colourCount), grey: true, legend: [] });
