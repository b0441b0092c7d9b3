/** The help of the commands that draw figures for a report. */
import type { Catalogue } from "../language.js";

const en = {
  tree: {
    about: "draw the recursion tree",
    levels: "draw the top N levels (default: 3)",
    format: "text (default), svg, png or tikz",
    seed: "vary the random palette",
    example: "the recursion tree as a figure",
    printExample: "in greys, for LaTeX",
  },
  cost: {
    about: "count tiles, calls and tests, and solve the recurrence",
    format: "text (default) or json; svg, png or tikz for a chart; csv or latex for a table over k",
    palette: "three (in colour, the default) or mono",
    example: "the exact cost of 1024×1024",
    chartExample: "a chart of the calls at each level",
    tableExample: "a table for k from 0 to 10",
    latexExample: "the same table for LaTeX",
  },
  questions: {
    noKey: "leave the key out of an exam",
    about: "write exam questions as a Moodle bank, or as a LaTeX exam with its key",
    seed: "the set number, which decides the questions (default: a new one)",
    count: (limit: number): string => `how many, up to ${limit} (default: 30 in a bank, 5 in an exam)`,
    kinds: "some of tile,call,number,count,line,blank (default: all, but no line in an exam)",
    output: "a .xml file for Moodle, or a .tex file",
    bank: "questions that Moodle marks",
    exam: "an exam with its key",
  },
  shapes: {
    about: "draw the four L-shaped tiles",
    format: "terminal (default), svg, png or tikz",
    palette: "shape (default), three (one colour) or mono",
    example: "the four tiles as a figure",
  },
  slides: {
    about: "write the lecture as slides, with speaker's notes",
    board: "the side of the board: 2, 4, 8 (the default) or 16",
    output: "a .pptx file for PowerPoint, or a .tex file for Beamer",
    needsSquare:
      "Slides need a board of side 2, 4, 8 or 16 with one hole, as in: tromino slides 8 --hole 2,5 -o deck.pptx",
    needsFile: "Name the file to write: -o deck.pptx for PowerPoint, or -o deck.tex for Beamer.",
    example: "the lecture, for PowerPoint",
    beamerExample: "the lecture on a 4×4 board, for Beamer",
  },
  blank: {
    about: "draw a board with no tiles on it",
    noNumbers: "leave out the indices",
    example: "a board to fill in by hand",
    mapExample: "any map, in greys, for LaTeX",
  },
};

const zh: typeof en = {
  tree: {
    about: "画出递归树",
    levels: "只画前 N 层（默认：3）",
    format: "text（文本，默认）、svg（矢量图）、png（位图）或 tikz（供 LaTeX 使用）",
    seed: "为 random（多色）配色另选一组颜色",
    example: "递归树示意图",
    printExample: "灰度图，供 LaTeX 使用",
  },
  cost: {
    about: "统计骨牌、调用和判断的次数，并求解递归方程",
    format:
      "text（文本，默认）或 json（数据）；条形图用 svg（矢量图）、png（位图）或 tikz（供 LaTeX 使用）；随 k 变化的表格用 csv（电子表格）或 latex（排版用表格）",
    palette: "配色：three（彩色，默认）或 mono（灰度）",
    example: "1024×1024 棋盘的精确开销",
    chartExample: "各层调用次数的条形图",
    tableExample: "k 从 0 到 10 的表格",
    latexExample: "同一表格，供 LaTeX 使用",
  },
  questions: {
    noKey: "试卷不附答案",
    about: "生成试题：Moodle 题库，或附参考答案的 LaTeX 试卷",
    seed: "题组编号，编号相同则题目相同（默认：随机选取）",
    count: (limit) => `题数，最多 ${limit}（默认：题库 30 题，试卷 5 题）`,
    kinds: "题型，从 tile,call,number,count,line,blank 中选取（默认：全部，但试卷不含程序找错）",
    output: "供 Moodle 导入的 .xml 文件，或 .tex 文件",
    bank: "由 Moodle 自动评分的题库",
    exam: "附参考答案的试卷",
  },
  shapes: {
    about: "画出 4 种不同形态的 L 型骨牌",
    format: "terminal（终端，默认）、svg（矢量图）、png（位图）或 tikz（供 LaTeX 使用）",
    palette: "配色：shape（按形态，默认）、three（同一种颜色）或 mono（灰度）",
    example: "4 种骨牌的示意图",
  },
  slides: {
    about: "生成整堂课的幻灯片，附讲稿备注",
    board: "棋盘的边长：2、4、8（默认）或 16",
    output: "写入此文件：扩展名 .pptx 为 PowerPoint 课件，.tex 为 Beamer 课件",
    needsSquare:
      "课件需要边长为 2、4、8 或 16 且只有一个特殊方格的棋盘，例如：tromino slides 8 --hole 2,5 -o deck.pptx",
    needsFile: "请指定要写入的文件：PowerPoint 课件用 -o deck.pptx，Beamer 课件用 -o deck.tex。",
    example: "可编辑的 PowerPoint 课件",
    beamerExample: "以 4×4 棋盘为例的 Beamer 课件",
  },
  blank: {
    about: "画出未放骨牌的空白棋盘",
    noNumbers: "不标行列号",
    example: "供手工填写的棋盘",
    mapExample: "任意地图的灰度图，供 LaTeX 使用",
  },
};

export const FIGURE_HELP: Catalogue<typeof en> = { en, zh };
