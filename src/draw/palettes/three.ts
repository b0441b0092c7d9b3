import type { PaletteMaker } from "../palette.js";

/** Blue, orange and navy differ in lightness and along the blue–yellow axis, which colour-blind eyes keep. */
const COLOURS = ["#8ec5f0", "#ec8b57", "#27477a", "#dfe6ec", "#2a9d8f", "#b67bb5", "#8a5a33", "#a5c663", "#7c8798"];

export const three: PaletteMaker = ({ colourCount }) => ({ tiles: COLOURS.slice(0, colourCount), legend: [] });
