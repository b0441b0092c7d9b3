import { LIMITS } from "../board/limits.js";
import type { Limit } from "../board/limits.js";
import { brief } from "./figures.js";
import type { Catalogue, Voice } from "./language.js";

type Refusals = Readonly<Record<Limit, (asked: string, limit: string, option: Voice["option"]) => string>>;

const REFUSALS: Catalogue<Refusals> = {
  en: {
    k: (asked, limit) => `k is ${asked}, past the limit of ${limit}. Choose a smaller board.`,
    streamedCells: (asked, limit, option) =>
      `That is ${asked} cells, past the limit of ${limit} for one output. Take a part at a time with ${option("window", "0,0,100x100")}.`,
    heldCells: (asked, limit) =>
      `That is ${asked} cells, past the limit of ${limit} held in memory. Read the board with bands() instead.`,
    listedCells: (asked, limit) =>
      `That is ${asked} cells, past the limit of ${limit} for one array of rows or one string. Give a window, or use labels(), bands() or toBytes().`,
    scannedCells: (asked, limit, option) =>
      `In rows order a tile's number depends on every row above it, so windows and look-ups stop at boards of ${limit} cells; this one has ${asked}. On a 2^k board, ${option("order", "textbook")} has no such limit.`,
  },
  zh: {
    k: (asked, limit) => `k 为 ${asked}，超过上限 ${limit}。请选择较小的棋盘。`,
    streamedCells: (asked, limit, option) =>
      `共 ${asked} 个方格，超过单次输出的上限 ${limit}。请用 ${option("window", "0,0,100x100")} 分块输出。`,
    heldCells: (asked, limit) => `共 ${asked} 个方格，超过内存中可存放的上限 ${limit}。请改用 bands() 逐段读取。`,
    listedCells: (asked, limit) =>
      `共 ${asked} 个方格，超过二维数组或字符串的上限 ${limit}。请指定窗口，或改用 labels()、bands()、toBytes()。`,
    scannedCells: (asked, limit, option) =>
      `按 rows 顺序编号时，骨牌的编号取决于它上方的所有行，因此窗口和查找只支持不超过 ${limit} 个方格的棋盘，而此棋盘有 ${asked} 个。对 2^k 棋盘，${option("order", "textbook")} 没有这个限制。`,
  },
};

export function describeLimit(limit: Limit, asked: bigint, voice: Voice): string {
  return REFUSALS[voice.language][limit](brief(asked), brief(LIMITS[limit]), voice.option);
}
