/** Colours each tile by the level of the call that laid it. */
import { refuse } from "../../board/problem.js";
import type { PaletteMaker } from "../palette.js";

/** From the many tiles of the last level, which are pale, to the few of the first. */
const RAMP = ["#e3eef5", "#a9d6d5", "#62b6c4", "#3d8cc0", "#4a5fb0", "#6a3d9a", "#8e2472", "#5c1230"];

export const level: PaletteMaker = ({ k }) => {
  if (k === undefined) refuse({ code: "no-recursion", option: "palette" });
  const count = Math.max(1, Math.min(k, RAMP.length));
  // A shallow recursion takes every second or third colour, to keep its levels far apart.
  const stride = Math.min(2, (RAMP.length - 1) / Math.max(1, count - 1));
  const tiles = Array.from({ length: count }, (_, index) => RAMP[Math.round(index * stride)]);
  const legend = tiles.map((_, index) => ({
    ink: index + 1,
    text: index === count - 1 && k > count ? `1-${k - index}` : String(k - index),
  }));
  return {
    tiles,
    legend: k === 0 ? [] : legend.toReversed(),
    inkOf: (_colour, _gap, height) => Math.min(height, count),
  };
};
