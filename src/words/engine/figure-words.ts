/**
 * The captions of figures and the headings of the table over k. A PNG has outlines only for the characters
 * in this file and in tiles.ts, so run scripts/figure-font.py after adding one.
 */
import type { Catalogue } from "../language.js";

const en = {
  tile: (number: string): string => `tile ${number}`,
  key: { hole: "the hole", standIn: "a stand-in hole", tile: "the call's tile", order: "#: order of calls" },
  quadrants: "TL, TR, BL, BR: the top left, top right, bottom left and bottom right quadrant.",
  eachBelow: (size: string, calls: string, tiles: string): string =>
    `Below each ${size} call: ${calls} more calls, ${tiles} more tiles.`,
  inAll: (size: string, calls: string, tiles: string): string => `In all, for ${size}: calls ${calls}, tiles ${tiles}.`,
  chart: "Calls at each level",
  level: (level: string): string => `Level ${level}`,
  firstLevels: (last: number): string => `Levels 1 to ${last}`,
  recurrence: "Each level makes four times the calls of the one above.",
  table: ["k", "side", "cells", "tiles", "calls", "stack depth", "steps"],
  elbowAt: (corner: string): string => `elbow ${corner}`,
};

const zh: typeof en = {
  tile: (number) => `骨牌 ${number}`,
  key: { hole: "特殊方格", standIn: "充当特殊方格的已覆盖方格", tile: "本次放置的骨牌", order: "#：调用序号" },
  quadrants: "TL、TR、BL、BR：左上角、右上角、左下角、右下角的子棋盘。",
  eachBelow: (size, calls, tiles) => `每个 ${size} 子棋盘之下还有 ${calls} 次调用、${tiles} 块骨牌。`,
  inAll: (size, calls, tiles) => `${size} 棋盘共 ${calls} 次调用、${tiles} 块骨牌。`,
  chart: "各层的调用次数",
  level: (level) => `第 ${level} 层`,
  firstLevels: (last) => `第 1 至 ${last} 层`,
  recurrence: "每层的调用次数是上一层的 4 倍。",
  table: ["k", "边长", "方格数", "骨牌数", "调用次数", "递归深度", "步数"],
  elbowAt: (corner) => `拐角在${corner}`,
};

export const FIGURE_WORDS: Catalogue<typeof en> = { en, zh };
