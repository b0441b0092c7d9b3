/** What a feedback page says to a student. Verdicts, faults and fixes have their own words. */
import type { Catalogue } from "../../language.js";

const en = {
  tag: "en",
  title: "Tromino tiling: feedback",
  titled: (title: string): string => `${title} · feedback`,
  teacherScore: "Teacher's score",
  teacherComment: "From your teacher",
  instead: (score: number): string => `This score counts. The automatic checks below gave ${score}.`,
  unscored: "It has no score yet. Your teacher will give one.",
  verdicts: { passed: "Passed", failed: "Not right yet", undecided: "Left for your teacher" },
  passed: {
    program: "Your program printed a right tiling on every board that was tried.",
    function: "Your recursive function is right on every board that was tried.",
    output: "Every board that you handed in is a right tiling.",
  },
  failed: {
    program: "Your program fails on some boards.",
    function: "Your recursive function fails on some boards.",
    output: "A board that you handed in is not a right tiling.",
  },
  notAsAsked: "Your work does not pass every check.",
  notBuilt: "Your program does not build.",
  undecided: "This could not be marked automatically, so it has no score yet. That does not mean that it is wrong.",
  divideAndConquer: "The tiles are those of divide and conquer.",
  otherMethod: "The tiles are not those that divide and conquer lays.",
  smallest: (size: string, hole?: string): string =>
    `The smallest that fails is the ${size} board${hole === undefined ? "" : ` with the hole at ${hole}`}.`,
  unopened: (file: string): string => `${file} could not be opened. Ask your teacher whether to hand it in again.`,
  empty: "No file of yours was found.",
  noWork: (files: string): string => `No source or output was found, only ${files}.`,
  otherShape: (size: string): string =>
    `Your output is a true tiling of a ${size} board, but the puzzle's board is a 2^k square with one hole.`,
  several: (files: string): string => `It is not clear which of these is your answer: ${files}.`,
  board: "The board",
  legend: (origin: number): string =>
    `Red cells are in no true tile, and the yellow cell is the hole. Rows and columns count from ${origin}.`,
  printed: "What was printed",
  where: "Where it goes wrong",
  fix: "A fix",
  source: "Your code",
  lines: (first: number, last: number, all: number): string => `Lines ${first} to ${last} of ${all}.`,
  onlyOutput: "Only the output was checked, as there was no source.",
};

const zh: typeof en = {
  tag: "zh-CN",
  title: "棋盘覆盖：作业反馈",
  titled: (title) => `${title} · 作业反馈`,
  teacherScore: "老师的评分",
  teacherComment: "老师的评语",
  instead: (score) => `以此分数为准。下面的自动检查给出的是 ${score} 分。`,
  unscored: "暂时没有分数，将由老师评分。",
  verdicts: { passed: "通过", failed: "还有错误", undecided: "等待老师复核" },
  passed: {
    program: "你的程序在所有测试过的棋盘上都输出了正确的覆盖。",
    function: "你的递归函数在所有测试过的棋盘上都正确。",
    output: "你提交的每个棋盘都是正确的覆盖。",
  },
  failed: {
    program: "你的程序在一些棋盘上出错。",
    function: "你的递归函数在一些棋盘上出错。",
    output: "你提交的棋盘中有不正确的覆盖。",
  },
  notAsAsked: "你的作业没有通过全部检查。",
  notBuilt: "你的程序无法编译。",
  undecided: "这份作业无法自动批改，所以暂时没有分数。这并不表示它有错。",
  divideAndConquer: "骨牌的放法与分治法一致。",
  otherMethod: "骨牌的放法与分治法不同。",
  smallest: (size, hole) => `出错的最小棋盘是 ${size}${hole === undefined ? "" : `，特殊方格在 ${hole}`}。`,
  unopened: (file) => `无法打开 ${file}。请询问老师是否需要重新提交。`,
  empty: "没有找到你提交的文件。",
  noWork: (files) => `没有找到源代码或输出，只有 ${files}。`,
  otherShape: (size) => `你的输出是 ${size} 棋盘的正确覆盖，但本题的棋盘是边长为 2^k、有一个特殊方格的正方形。`,
  several: (files) => `无法确定哪一个是你的答案：${files}。`,
  board: "棋盘",
  legend: (origin) => `红色方格不属于任何正确的骨牌，黄色的是特殊方格。行号和列号从 ${origin} 开始。`,
  printed: "输出的内容",
  where: "出错的地方",
  fix: "修改建议",
  source: "你的代码",
  lines: (first, last, all) => `第 ${first} 至 ${last} 行，共 ${all} 行。`,
  onlyOutput: "没有源代码，因此只检查了输出。",
};

export const FEEDBACK_WORDS: Catalogue<typeof en> = { en, zh };
