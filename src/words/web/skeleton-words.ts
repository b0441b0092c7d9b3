/** The comments of the program that a student may start from. Each fits the editor on a laptop. */
import type { Catalogue } from "../language.js";

const en = {
  board: "board[row][col] is the number of the tile on that cell.",
  tile: "The number of the next tile.",
  task: ["Covers the size x size sub-board whose top left cell is (tr, tc),", "all but its hole (dr, dc)."],
  steps: [
    ["1. Base case: a single cell needs no tile."],
    ["2. Take a fresh number for this call's tile."],
    ["3. Write it on the centre cell of each of the", "   three quadrants that do not hold the hole."],
    ["4. Call cover on each quadrant. Its hole is the", "   real one, or the cell that you just wrote."],
  ],
  main: "Reads k and the hole's row and column, such as: 3 2 5",
};

const zh: typeof en = {
  board: "`board[行][列]` 是覆盖该方格的骨牌的编号。",
  tile: "下一块骨牌的编号。",
  task: ["覆盖左上角为 (tr, tc)、边长为 `size` 的子棋盘，", "其中 (dr, dc) 是特殊方格，不用覆盖。"],
  steps: [
    ["1. 递归出口：只有一个方格时，不需要骨牌。"],
    ["2. 为本次调用的骨牌取一个新编号。"],
    ["3. 在不含特殊方格的三个子棋盘中，", "   把编号写入靠近中心的那个方格。"],
    ["4. 对四个子棋盘分别递归调用本函数。它的特殊方格", "   是原来的那个，或是刚写入的方格。"],
  ],
  main: "读入 k 和特殊方格的行号、列号，例如：3 2 5",
};

export const SKELETON_WORDS: Catalogue<typeof en> = { en, zh };
