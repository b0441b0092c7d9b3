/** The guide's controls, and what it says while a tile is laid by hand. */
import type { Catalogue } from "../language.js";

const en = {
  contents: "Chapters",
  chapters: ["The puzzle", "Try it", "Split", "Repeat", "Proof", "Code", "Cost"],
  back: "Back",
  restart: "Start again",
  showMe: "Show me",
  below: { text: "More below", table: "Table below", code: "Code below" },
  next: "Next",
  toSteps: "Step through it",
  toPractice: "Test yourself",
  slides: (program: string): string => `Slides for ${program}`,
  fourTiles: "The four tiles: a 2×2 square without its bottom right, bottom left, top right or top left cell.",
  board: (side: number, row: number, col: number): string =>
    `A board of ${side}×${side} cells with its hole in row ${row}, column ${col}, counted from 0. Arrow keys choose a cell, and Enter clicks it.`,
  cell: (row: number, col: number): string => `Row ${row}, column ${col}`,
  /** A sentence as it reads on a touch screen. */
  forTouch: (sentence: string): string => sentence.replaceAll(/\bClick\b/gu, "Tap").replaceAll(/\bclick\b/gu, "tap"),
  laying: {
    more: ["Two more cells.", "One more cell."],
    notAnL: "The red cells do not fit in one L. A tile is three cells of a 2×2 square.",
    onHole: "That is the hole, which stays uncovered. Click three empty cells.",
    onTile: "That cell is already covered. Click three empty cells.",
  },
};

const zh: typeof en = {
  contents: "目录",
  chapters: ["问题", "试一试", "分割", "递归", "证明", "代码", "复杂度"],
  back: "上一步",
  restart: "重来",
  showMe: "看示范",
  below: { text: "下面还有内容", table: "下面有表格", code: "下面有代码" },
  next: "继续",
  toSteps: "单步观察",
  toPractice: "去做练习",
  slides: (program) => `下载 ${program} 课件`,
  fourTiles: "4 种形态的 L 型骨牌：2×2 正方形分别去掉右下角、左下角、右上角、左上角的方格。",
  board: (side, row, col) =>
    `${side}×${side} 棋盘，特殊方格在第 ${row} 行第 ${col} 列（从 0 起算）。方向键选择方格，回车键点击该方格。`,
  cell: (row, col) => `第 ${row} 行第 ${col} 列`,
  forTouch: (sentence) => sentence,
  laying: {
    more: ["再点击 2 个方格。", "再点击 1 个方格。"],
    notAnL: "红色方格拼不成 L 型。骨牌的 3 个方格须在同一个 2×2 正方形内。",
    onHole: "特殊方格不能覆盖，请点击 3 个空方格。",
    onTile: "这个方格已被覆盖，请点击 3 个空方格。",
  },
};

export const GUIDE_WORDS: Catalogue<typeof en> = { en, zh };
