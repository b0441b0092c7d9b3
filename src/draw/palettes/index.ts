import type { PaletteMaker } from "../palette.js";
import { three } from "./three.js";

export const PALETTE_NAMES = ["three"] as const;

/** How tiles are coloured. */
export type PaletteName = (typeof PALETTE_NAMES)[number];

export const PALETTES: Readonly<Record<PaletteName, PaletteMaker>> = { three };
