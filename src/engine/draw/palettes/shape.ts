/** Colours each tile by the way that it is turned. */
import { CORNERS, CORNER_NAMES, opposite } from "../../board/cell.js";
import type { PaletteMaker } from "../palette.js";

export const shape: PaletteMaker = () => ({
  tiles: ["#8ec5f0", "#ec8b57", "#8a74c9", "#bfe6d2"],
  legend: CORNERS.map((elbow) => ({ ink: elbow + 1, gap: opposite(elbow), text: CORNER_NAMES[elbow] })),
  inkOf: (_colour, gap) => 4 - gap,
});
