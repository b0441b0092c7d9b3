/** The table of palettes. */
import type { PaletteMaker } from "../palette.js";
import { level } from "./level.js";
import { mono } from "./mono.js";
import { random } from "./random.js";
import { shape } from "./shape.js";
import { three } from "./three.js";

export const PALETTE_NAMES = ["three", "random", "level", "shape", "mono"] as const;

/** How tiles are coloured. */
export type PaletteName = (typeof PALETTE_NAMES)[number];

export const PALETTES: Readonly<Record<PaletteName, PaletteMaker>> = { three, random, level, shape, mono };
