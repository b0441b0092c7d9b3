/** Sentences about tiles and the board's parts. */
import type { CornerName } from "../../engine/board/cell.js";
import type { Catalogue } from "../language.js";

const en = {
  corner: { TL: "top left", TR: "top right", BL: "bottom left", BR: "bottom right" } satisfies Record<
    CornerName,
    string
  >,
  tile: "tile",
  cells: "cells",
  orientation: "orientation",
  level: "level",
  elbowAt: (corner: string): string => `elbow at the ${corner}`,
  isHole: (cell: string): string => `${cell} is the hole: no tile covers it.`,
};

const zh: typeof en = {
  corner: { TL: "左上", TR: "右上", BL: "左下", BR: "右下" },
  tile: "骨牌",
  cells: "方格",
  orientation: "形态",
  level: "递归层",
  elbowAt: (corner) => `拐角在${corner}`,
  isHole: (cell) => `${cell} 是特殊方格，没有骨牌覆盖它。`,
};

export const TILE_WORDS: Catalogue<typeof en> = { en, zh };
