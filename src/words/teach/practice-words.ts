/** Practice: its controls, the questions, and the conventions that their answers depend on. */
import type { Catalogue } from "../language.js";

const en = {
  question: (number: number): string => `Question ${number}`,
  previous: "Previous question",
  following: "Next question (N)",
  check: "Submit",
  next: "Next question",
  tally: (right: number, answered: number): string => `${right} of ${answered} right`,
  options: "Kinds and set",
  kindsLabel: "Kinds of question",
  kinds: {
    tile: "The next tile",
    call: "The next call",
    number: "A cell's number",
    count: "How many",
    line: "The wrong line",
    blank: "Fill in the blanks",
  },
  seed: "Set number",
  newSeed: "New set",
  seedHint: (seed: number): string => `This is set ${seed}. The same number always gives the same questions.`,
  board: (size: string, hole: string): string => `A board of ${size} cells, with its hole at ${hole}.`,
  printed: (rows: string): string => `The program leaves these rows: ${rows}.`,
  program: "The program",
  states: { hole: "the hole", covered: "covered", chosen: "chosen" },
  ask: {
    tile: (size: string, hole: string, tile: number): string =>
      `The recursion is covering this ${size} board, whose hole is ${hole}. Which three cells does tile ${tile} cover?`,
    afterLaying: (call: string): string =>
      `The call \`${call}\`, on the framed board, has just laid its tile. Which call is made next? Give its arguments.`,
    afterReturn: (call: string, hole: string): string =>
      `The call \`${call}\`, on the framed board, has just returned. The whole board's hole is ${hole}. Which new call is made next? Give its arguments.`,
    number: (size: string, hole: string, cell: string): string =>
      `The recursion covers this ${size} board, whose hole is ${hole}. What is the number of the tile that lands on the marked cell, ${cell}?`,
    covers: (size: string): string => `The recursion covers a board of ${size} cells with one hole. `,
    counts: {
      tiles: (): string => "How many tiles does it lay?",
      calls: (): string => "How many calls are made in all? Count the first call, and the calls on 1×1 boards.",
      levels: (): string =>
        "How many levels of calls are there? Count the first call as one level, and the calls on 1×1 boards as one.",
      callsOfSize: (size: string): string => `How many of its calls are on a board of exactly ${size}?`,
      tilesDownTo: (_size: string, levels: number): string =>
        `How many tiles do the first ${levels} levels of calls lay? The first call is level 1.`,
    },
    line: (call: string): string =>
      `One line of this C function was mistyped. With \`tile\` at 1 and \`board\` all 0, the call \`${call}\` leaves the numbers shown. It should leave 0 on the hole, and each tile's number on its three cells. Which line is wrong?`,
    blank:
      "Five expressions are missing from this C function. With `tile` at 1 and `board` all 0, it should leave 0 on the hole, and each tile's number on its three cells. Fill in the blanks.",
  },
  rulesTitle: "The rules",
  rules: {
    cells: "A cell is (row, column), counted from 0 at the top left. The hole is the cell with a dot.",
    order:
      "A call first lays one L-shaped tile at the centre of its board, on the three quadrants (quarters) that do not hold its hole. Then it calls itself on each quadrant: top left, top right, bottom left, bottom right. Each call ends before the next quadrant's begins. A call on a 1×1 board lays nothing and returns at once.",
    standIn:
      "The quadrant that holds the hole keeps it. Each of the others takes its cell of the centre tile for its hole.",
    numbers: "Tiles are numbered from 1, in the order in which they are laid.",
    arguments:
      "`chessBoard(tr, tc, dr, dc, size)` covers the board of side `size` whose top left cell is (`tr`, `tc`) and whose hole is (`dr`, `dc`). Both cells are counted on the whole board.",
  },
  how: {
    tile: "Choose three cells on the board that form an L, or drag across them.",
    call: "Type the five numbers. Or choose the top left cell on the board, then the hole, and type the size.",
    number: "Type the tile's number.",
    count: "Type a whole number.",
    line: "Choose a line of the program, or type its number.",
    blank: "Type a C expression for each blank. Your function is run, so any right expression passes.",
  },
  unmarked: {
    notANumber: (text: string): string => `“${text}” is not one whole number. Work it out, and type it in digits.`,
    notFive: (text: string): string => `“${text}” is not five numbers. Type tr, tc, dr, dc and size, one in each box.`,
    missing: (names: string): string => `A call has five arguments. Still empty: ${names}.`,
    noSuchLine: (line: string): string => `The program has no line ${line}. Choose one of its numbered lines.`,
    emptyLine: (line: string): string => `Line ${line} has only a brace or an else. Choose another line.`,
  },
  fields: { number: "Tile", count: "Answer", line: "Line" },
  right: "Right.",
  wrong: "Not right.",
  answerIs: (answer: string): string => `The answer is ${answer}.`,
  lineNumber: (line: number): string => `line ${line}`,
  keys: { right: "the answer", wrong: "yours", wrongCells: "cells that differ from the right board" },
  lineMarks: { faulty: "the wrong line", chosen: "your choice" },
  openStep: "Open this step in Steps",
  openRightStep: "Open the right program's step in Steps",
  table: { level: "Level", size: "Board", calls: "Calls", tiles: "Tiles", all: "In all" },
};

const zh: typeof en = {
  question: (number) => `第 ${number} 题`,
  previous: "上一题",
  following: "下一题（N）",
  check: "提交",
  next: "下一题",
  tally: (right, answered) => `已答 ${answered} 题，答对 ${right} 题`,
  options: "题型与题组编号",
  kindsLabel: "题型",
  kinds: {
    tile: "下一块骨牌",
    call: "下一次调用",
    number: "方格的编号",
    count: "计数",
    line: "程序找错",
    blank: "程序填空",
  },
  seed: "题组编号",
  newSeed: "换一组题",
  seedHint: (seed) => `当前题组编号为 ${seed}。编号相同，题目就相同。`,
  board: (size, hole) => `${size} 棋盘，特殊方格为 ${hole}。`,
  printed: (rows) => `程序运行后各行依次为：${rows}。`,
  program: "程序",
  states: { hole: "特殊方格", covered: "已覆盖", chosen: "已选" },
  ask: {
    tile: (size, hole, tile) =>
      `用分治算法覆盖图示的 ${size} 棋盘，特殊方格为 ${hole}。试指出 ${tile} 号骨牌覆盖的方格。`,
    afterLaying: (call) => `如图，调用 \`${call}\`（粗框内的棋盘）刚放好中心的骨牌。试写出下一次调用的参数。`,
    afterReturn: (call, hole) =>
      `如图，整个棋盘的特殊方格为 ${hole}，调用 \`${call}\`（粗框内的棋盘）刚返回。试写出下一次调用的参数。`,
    number: (size, hole, cell) =>
      `用分治算法覆盖图示的 ${size} 棋盘，特殊方格为 ${hole}。求覆盖方格 ${cell}（标“?”处）的骨牌的编号。`,
    covers: (size) => `用分治算法覆盖含一个特殊方格的 ${size} 棋盘，`,
    counts: {
      tiles: () => "共需多少块骨牌？",
      calls: () => "共发生多少次调用？（首次调用和对 1×1 棋盘的调用都计算在内。）",
      levels: () => "递归调用共有多少层？（首次调用算一层，对 1×1 棋盘的调用也算一层。）",
      callsOfSize: (size) => `其中棋盘规模恰为 ${size} 的调用有多少次？`,
      tilesDownTo: (_size, levels) => `前 ${levels} 层调用共放置多少块骨牌？（首次调用为第 1 层。）`,
    },
    line: (call) =>
      `所给 C 函数中恰有一行写错。设 \`tile\` 的初值为 1，\`board\` 的元素全为 0，执行 \`${call}\` 后的结果如图。正确的结果应是：特殊方格为 0，每块骨牌覆盖的方格均为该骨牌的编号。试指出错在第几行。`,
    blank:
      "所给 C 函数中有五处缺少表达式。设 `tile` 的初值为 1，`board` 的元素全为 0，执行后特殊方格应为 0，每块骨牌覆盖的方格均应为该骨牌的编号。试将函数补充完整。",
  },
  rulesTitle: "约定",
  rules: {
    cells: "方格记作（行号，列号），行号、列号均从左上角的 0 算起。带圆点的方格是特殊方格。",
    order:
      "每次调用先在棋盘中心放置一块 L 型骨牌，覆盖不含特殊方格的 3 个子棋盘的会合处；再按左上角、右上角、左下角、右下角的顺序递归覆盖 4 个子棋盘，覆盖完一个再覆盖下一个。对 1×1 棋盘的调用不放骨牌，直接返回。",
    standIn: "含特殊方格的子棋盘沿用该特殊方格；其余 3 个子棋盘以被这块骨牌覆盖的方格作为特殊方格。",
    numbers: "骨牌按放置的先后从 1 开始编号。",
    arguments:
      "`chessBoard(tr, tc, dr, dc, size)` 覆盖左上角方格为 (`tr`, `tc`)、特殊方格为 (`dr`, `dc`)、边长为 `size` 的棋盘。行号、列号均相对于整个棋盘。",
  },
  how: {
    tile: "在棋盘上点击或拖过构成 L 型的 3 个方格。",
    call: "填写 5 个参数。也可以在棋盘上先点击左上角方格，再点击特殊方格，然后填写边长。",
    number: "填写骨牌的编号。",
    count: "填写一个整数。",
    line: "点击程序中的一行，或填写行号。",
    blank: "每空填写一个 C 表达式。提交后将实际运行该函数，任何正确的写法都算对。",
  },
  unmarked: {
    notANumber: (text) => `“${text}”不是一个用阿拉伯数字写出的整数。请算出结果后再填写。`,
    notFive: (text) => `“${text}”不是 5 个数。请在各框中依次填写参数 tr,tc,dr,dc,size。`,
    missing: (names) => `调用共有 5 个参数，尚未填写：${names}。`,
    noSuchLine: (line) => `程序没有第 ${line} 行，请按程序左侧的行号填写。`,
    emptyLine: (line) => `第 ${line} 行只有花括号或 else，请另选一行。`,
  },
  fields: { number: "编号", count: "答案", line: "行号" },
  right: "回答正确。",
  wrong: "回答错误。",
  answerIs: (answer) => `答案：${answer}。`,
  lineNumber: (line) => `第 ${line} 行`,
  keys: { right: "正确答案", wrong: "你的答案", wrongCells: "与正确结果不同的方格" },
  lineMarks: { faulty: "出错行", chosen: "你的选择" },
  openStep: "在“单步”中查看这一步",
  openRightStep: "在“单步”中查看正确程序的这一步",
  table: { level: "层", size: "棋盘规模", calls: "调用次数", tiles: "骨牌数", all: "合计" },
};

export const PRACTICE_WORDS: Catalogue<typeof en> = { en, zh };
