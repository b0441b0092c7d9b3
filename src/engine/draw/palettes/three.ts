/** The default palette. A 2^k board needs only its first three colours to keep touching tiles apart. */
import type { PaletteMaker } from "../palette.js";

/** Blue, orange and navy differ in lightness and along the blue–yellow axis, which colour-blind eyes keep. */
const COLOURS = ["#8ec5f0", "#ec8b57", "#27477a", "#3fa899", "#cfb3de", "#dfe6ec", "#8a5a33", "#a5c663", "#7c8798"];

export const three: PaletteMaker = ({ colourCount }) => ({ tiles: COLOURS.slice(0, colourCount), legend: [] });
