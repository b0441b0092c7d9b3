/** `tromino questions`: its remarks, and what a bank and an exam say besides the questions. */
import type { Catalogue } from "../language.js";

const en = {
  set: (seed: number): string => `Set ${seed}`,
  newSeed: (flag: string): string => `These are new questions. ${flag} repeats them, and their key.`,
  fromZero: "Questions and slides count rows and columns from 0, as the code does.",
  bankHasKey: "Moodle marks by the answers in the bank, so --no-key is only for an exam in a .tex file.",
  repeats: (count: number): string =>
    `${count} of the questions ${count === 1 ? "repeats" : "repeat"} an earlier one. Ask for fewer, or for more kinds.`,
  listings: (count: number, option: string): string =>
    `${count} questions show the function, and comparing them gives answers away. For a test, ask fewer questions, or choose ${option}.`,
  category: "Covering a board with L-shaped tiles",
  square: "The tile lies in a 2×2 square.",
  squareAt: "The top left cell of that square:",
  leftOut: "The cell of that square that the tile does not cover:",
  corners: ["top left", "top right", "bottom left", "bottom right"],
  noTiles: "The board is drawn without its tiles.",
  key: "Key",
  reopen: (link: string): string =>
    `For the reasons on the board, run \`tromino web\` and add this to the page's address: \`${link}\``,
  anyFilling: "Any other expression that does the same, with each hole inside its sub-board, is right too.",
};

const zh: typeof en = {
  set: (seed) => `题组 ${seed}`,
  newSeed: (flag) => `这是一套新题目。使用 ${flag} 可以重新得到这些题目和答案。`,
  fromZero: "题目和幻灯片与代码一致，行号和列号都从 0 开始。",
  bankHasKey: "Moodle 要按题库中的答案评分，因此 --no-key 只能用于 .tex 试卷。",
  repeats: (count) => `有 ${count} 道题与前面的题重复。请减少题数或增加题型。`,
  listings: (count, option) =>
    `有 ${count} 道题给出了该函数，相互对照即可得到答案。用于测验时，请减少题数，或使用 ${option}。`,
  category: "棋盘覆盖问题",
  square: "该骨牌位于一个 2×2 区域内。",
  squareAt: "该区域左上角的方格：",
  leftOut: "该区域中不属于这块骨牌的方格：",
  corners: ["左上角", "右上角", "左下角", "右下角"],
  noTiles: "图中未画出骨牌。",
  key: "参考答案",
  reopen: (link) => `如需图示解析，请运行 \`tromino web\`，并在网址后加上：\`${link}\``,
  anyFilling: "运行结果相同、且特殊方格都在各自子棋盘内的其他表达式同样正确。",
};

export const EXAM_WORDS: Catalogue<typeof en> = { en, zh };
