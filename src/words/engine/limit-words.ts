/** What each limit means, and the way around it. */
import { LIMITS } from "../../engine/board/limits.js";
import type { Limit } from "../../engine/board/limits.js";
import type { Catalogue, Voice } from "../language.js";
import { brief } from "../values.js";

export type Refusals = Readonly<Record<Limit, (asked: string, limit: string, option: Voice["option"]) => string>>;

export const en: Refusals = {
  k: (asked, limit) => `k is ${asked}, past the limit of ${limit}. Choose a smaller board.`,
  streamedCells: (asked, limit, option) =>
    `That is ${asked} cells, past the limit of ${limit} for one output. Take a part at a time with ${option("window", "0,0,100x100")}.`,
  heldCells: (asked, limit) =>
    `That is ${asked} cells, past the limit of ${limit} held in memory. Read the board with bands() instead.`,
  listedCells: (asked, limit) =>
    `That is ${asked} cells, past the limit of ${limit} for an array of rows. Give a window, or use labels() or bands().`,
  plainCells: (asked, limit) =>
    `That is ${asked} cells, past the limit of ${limit} for toJSON(). Use tiles(), or toBytes() with format: "json".`,
  textCharacters: (asked, limit) =>
    `That may take ${asked} characters, past the limit of ${limit} for one string. Use toBytes().`,
  scannedCells: (asked, limit, option) =>
    `In rows order a tile's number depends on every row above it, and this would count through ${asked} cells, past the limit of ${limit}. On a 2^k board, ${option("order", "textbook")} has no such limit.`,
  answerBytes: (asked, limit) =>
    `The answer has at least ${asked} bytes, past the limit of ${limit}. Check a smaller board.`,
  untidyBytes: (asked, limit) =>
    `The answer has ${asked} bytes. Past ${limit}, only a square of numbers with nothing else is read. Print just that, or check a smaller board.`,
  answerLines: (_asked, limit) =>
    `The answer has more than ${limit} lines. Remove the debug output, or check a smaller board.`,
  answerCells: (asked, limit) =>
    `The answer has at least ${asked} cells, past the limit of ${limit}. Check a smaller board.`,
  assignmentBytes: (asked, limit) =>
    `The assignment has ${asked} bytes, past the limit of ${limit}. Give exact outputs only for small boards.`,
  sourceBytes: (asked, limit) =>
    `The source has ${asked} bytes, past the limit of ${limit}. Give only the function and what it uses.`,
  classBytes: (asked, limit) =>
    `The class has at least ${asked} bytes, past the limit of ${limit}. Unpack it, or mark a part at a time.`,
  classEntries: (asked, limit) =>
    `There are at least ${asked} files, past the limit of ${limit}. Mark a part at a time.`,
  studentBytes: (asked, limit) =>
    `It unpacks to at least ${asked} bytes, past the limit of ${limit} for one student. Ask for the source alone.`,
  studentEntries: (asked, limit) =>
    `It holds at least ${asked} files, past the limit of ${limit} for one student. Ask for the source alone.`,
  sheetBytes: (asked, limit) =>
    `The sheet has ${asked} bytes, past the limit of ${limit}. Delete the columns that are not needed.`,
  archiveDepth: (_asked, limit) => `Its archives are nested more than ${limit} deep. Ask for the source alone.`,
  judgedBytes: (asked, limit) =>
    `The text has at least ${asked} bytes, past the limit of ${limit} that a judge reads. Check that it is the right file.`,
  rectangleSide: (asked, limit) =>
    `This rectangle can be tiled, but its side of ${asked} is past the limit of ${limit}. Only 2^k boards go further.`,
  regionCells: (asked, limit) =>
    `That is ${asked} cells, past the limit of ${limit} (4096×4096) for a map, a count or a board with several holes. Take a smaller part.`,
  mapBytes: (asked, limit) =>
    `The map has at least ${asked} bytes, past the limit of ${limit}. Check that it is the right file.`,
  countWidth: (asked, limit) =>
    `The board is ${asked} cells across, past the limit of ${limit} for counting: each further cell doubles the memory. Count a narrower board. A wider map is counted only if its corridors are narrow, and it is not too large or full of loops.`,
  countWork: (asked, limit) =>
    `Counting would take about ${asked} operations, past the limit of ${limit}. Choose a shorter or narrower board.`,
  numberingBytes: (asked, limit) =>
    `Numbering this board's tilings would take about ${asked} bytes of memory, past the limit of ${limit} (512 MB). Choose a shorter or narrower board.`,
  boxWeight: (asked, limit) =>
    `The board is too long for its width to number its tilings: cells² × 2^width is ${asked}, past the limit of ${limit}. Choose a shorter or narrower board.`,
  writtenQuestions: (asked, limit, option) =>
    `That is ${asked} questions, past the limit of ${limit}. For more, write another file with another ${option("seed")}.`,
  listedNames: (asked, limit) =>
    `The list has ${asked} names, past the limit of ${limit}. Print a part at a time, with the same set number.`,
  nameCharacters: (asked, limit) =>
    `A name has ${asked} characters, past the limit of ${limit}. Put each name on a line of its own.`,
  playSide: (asked, limit) =>
    `A side of ${asked} is past the limit of ${limit} for playing by hand. Choose a smaller board.`,
  svgCells: (asked, limit, option) =>
    `That is ${asked} cells, past the limit of ${limit} for an SVG. Draw a part with ${option("window", "0,0,512x512")}, or use ${option("format", "png")}.`,
  tikzCells: (asked, limit, option) =>
    `That is ${asked} cells, past the limit of ${limit} that TeX's memory sets. Draw a part with ${option("window", "0,0,128x128")}, or use ${option("format", "png")}.`,
  gifCells: (asked, limit, option) =>
    `That is ${asked} cells, past the limit of ${limit} for a GIF. Draw a part with ${option("window", "0,0,512x512")}.`,
  gifSide: (asked, limit, option) =>
    `That is ${asked} cells along one side, past the limit of ${limit} pixels for a GIF. Draw a part with ${option("window", "0,0,64x64")}.`,
  pngSide: (asked, limit, option) =>
    `That is ${asked} cells along one side, past the limit of ${limit} pixels for a PNG. Draw a part with ${option("window", "0,0,64x64")}.`,
  printedSteps: (asked, limit, option) =>
    `That is ${asked} steps, past the limit of ${limit}. Choose some, as in ${option("from", "1")} ${option("to", "100")}.`,
  textTreeLevels: (asked, limit, option) =>
    `A tree of ${asked} levels is past the limit for text. Use ${option("levels", limit)} or fewer.`,
  figureFiles: (asked, limit, option) =>
    `A figure for each tile would make ${asked} files, past the limit of ${limit}. Use a smaller board, or ${option("window", "0,0,16x16")}.`,
  svgTreeLevels: (asked, limit, option) =>
    `A tree of ${asked} levels is past the limit for a picture. Use ${option("levels", limit)} or fewer.`,
  slidesSide: (asked, limit) =>
    `A side of ${asked} is past the limit of ${limit} for slides, where its tile numbers could not be read. Choose a side of 2, 4, 8 or 16.`,
  costTableK: (asked, limit, option) =>
    `k is ${asked}, past the limit of ${limit} for a table: a spreadsheet would round its counts. Use ${option("k", limit)}, or ${option("format", "json")} for one board of any size.`,
};

export const zh: Refusals = {
  k: (asked, limit) => `k 为 ${asked}，超过上限 ${limit}。请选择较小的棋盘。`,
  streamedCells: (asked, limit, option) =>
    `共 ${asked} 个方格，超过单次输出的上限 ${limit}。请用 ${option("window", "0,0,100x100")} 分块输出。`,
  heldCells: (asked, limit) => `共 ${asked} 个方格，超过内存中可存放的上限 ${limit}。请改用 bands() 逐段读取。`,
  listedCells: (asked, limit) =>
    `共 ${asked} 个方格，超过二维数组的上限 ${limit}。请指定窗口，或改用 labels()、bands()。`,
  plainCells: (asked, limit) =>
    `共 ${asked} 个方格，超过 toJSON() 的上限 ${limit}。请改用 tiles()，或用 toBytes() 并指定 format: "json"。`,
  textCharacters: (asked, limit) => `可能多达 ${asked} 个字符，超过单个字符串的上限 ${limit}。请改用 toBytes()。`,
  scannedCells: (asked, limit, option) =>
    `逐行编号时，骨牌的编号取决于它上方的所有行，为此需要扫描 ${asked} 个方格，超过上限 ${limit}。对 2^k 棋盘，${option("order", "textbook")} 没有这个限制。`,
  answerBytes: (asked, limit) => `答案至少有 ${asked} 字节，超过上限 ${limit}。请检查较小的棋盘。`,
  untidyBytes: (asked, limit) =>
    `答案有 ${asked} 字节。超过 ${limit} 字节时，只能读取仅含数字的方阵。请只输出棋盘，或检查较小的棋盘。`,
  answerLines: (_asked, limit) => `答案超过 ${limit} 行。请去掉调试输出，或检查较小的棋盘。`,
  answerCells: (asked, limit) => `答案至少有 ${asked} 个方格，超过上限 ${limit}。请检查较小的棋盘。`,
  assignmentBytes: (asked, limit) => `作业要求文件有 ${asked} 字节，超过上限 ${limit}。请只给出较小棋盘的标准输出。`,
  sourceBytes: (asked, limit) => `源代码有 ${asked} 字节，超过上限 ${limit}。请只提供递归函数及其用到的部分。`,
  classBytes: (asked, limit) => `全班作业至少有 ${asked} 字节，超过上限 ${limit}。请先解压，或分批批改。`,
  classEntries: (asked, limit) => `至少有 ${asked} 个文件，超过上限 ${limit}。请分批批改。`,
  studentBytes: (asked, limit) => `解压后至少有 ${asked} 字节，超过每个学生的上限 ${limit}。请让学生只提交源代码。`,
  studentEntries: (asked, limit) => `至少有 ${asked} 个文件，超过每个学生的上限 ${limit}。请让学生只提交源代码。`,
  sheetBytes: (asked, limit) => `表格有 ${asked} 字节，超过上限 ${limit}。请删去不需要的列。`,
  archiveDepth: (_asked, limit) => `压缩包嵌套超过 ${limit} 层。请让学生只提交源代码。`,
  judgedBytes: (asked, limit) => `文本至少有 ${asked} 字节，超过评测可读取的上限 ${limit}。请确认文件是否正确。`,
  rectangleSide: (asked, limit) => `这个矩形可以覆盖，但边长 ${asked} 超过上限 ${limit}。只有 2^k 棋盘可以更大。`,
  regionCells: (asked, limit) =>
    `共 ${asked} 个方格，超过地图、计数或多个特殊方格的棋盘的上限 ${limit}（4096×4096）。请取较小的一部分。`,
  mapBytes: (asked, limit) => `地图至少有 ${asked} 字节，超过上限 ${limit}。请确认文件是否正确。`,
  countWidth: (asked, limit) =>
    `棋盘宽 ${asked} 格，超过计数的上限 ${limit}：每加宽一格，内存就翻一倍。请选择较窄的棋盘。更宽的地图，只有通道狭窄、面积不太大且回路不多时才能计数。`,
  countWork: (asked, limit) => `计数约需 ${asked} 次运算，超过上限 ${limit}。请选择较短或较窄的棋盘。`,
  numberingBytes: (asked, limit) =>
    `给这个棋盘的覆盖方案编号约需 ${asked} 字节内存，超过上限 ${limit}（512 MB）。请选择较短或较窄的棋盘。`,
  boxWeight: (asked, limit) =>
    `棋盘在这个宽度下太长，无法给覆盖方案编号：格数² × 2^宽度为 ${asked}，超过上限 ${limit}。请选择较短或较窄的棋盘。`,
  writtenQuestions: (asked, limit, option) =>
    `共 ${asked} 道题，超过上限 ${limit}。如需更多，请换一个 ${option("seed")} 另行生成。`,
  listedNames: (asked, limit) => `名单中有 ${asked} 人，超过上限 ${limit}。请用同一个题组编号分批打印。`,
  nameCharacters: (asked, limit) => `有一个姓名长达 ${asked} 个字符，超过上限 ${limit}。请每行写一个姓名。`,
  playSide: (asked, limit) => `边长 ${asked} 超过手动摆放的上限 ${limit}。请选择较小的棋盘。`,
  svgCells: (asked, limit, option) =>
    `共 ${asked} 个方格，超过 SVG 的上限 ${limit}。请用 ${option("window", "0,0,512x512")} 只画一部分，或改用 ${option("format", "png")}。`,
  tikzCells: (asked, limit, option) =>
    `共 ${asked} 个方格，超过 TeX 内存所允许的上限 ${limit}。请用 ${option("window", "0,0,128x128")} 只画一部分，或改用 ${option("format", "png")}。`,
  gifCells: (asked, limit, option) =>
    `共 ${asked} 个方格，超过 GIF 的上限 ${limit}。请用 ${option("window", "0,0,512x512")} 只画一部分。`,
  gifSide: (asked, limit, option) =>
    `边长为 ${asked} 个方格，超过 GIF 的上限 ${limit} 像素。请用 ${option("window", "0,0,64x64")} 只画一部分。`,
  pngSide: (asked, limit, option) =>
    `边长为 ${asked} 个方格，超过 PNG 的上限 ${limit} 像素。请用 ${option("window", "0,0,64x64")} 只画一部分。`,
  printedSteps: (asked, limit, option) =>
    `共 ${asked} 步，超过上限 ${limit}。请只选一段，例如 ${option("from", "1")} ${option("to", "100")}。`,
  textTreeLevels: (asked, limit, option) =>
    `${asked} 层的递归树超过了文本格式的上限。请用 ${option("levels", limit)} 或更少的层数。`,
  figureFiles: (asked, limit, option) =>
    `每块骨牌一张图将生成 ${asked} 个文件，超过上限 ${limit}。请使用较小的棋盘，或使用 ${option("window", "0,0,16x16")}。`,
  svgTreeLevels: (asked, limit, option) =>
    `${asked} 层的递归树超过了图片的上限。请用 ${option("levels", limit)} 或更少的层数。`,
  slidesSide: (asked, limit) =>
    `棋盘边长为 ${asked}，超过幻灯片的上限 ${limit}：骨牌编号会小得看不清。请选用边长为 2、4、8 或 16 的棋盘。`,
  costTableK: (asked, limit, option) =>
    `k 为 ${asked}，超过表格的上限 ${limit}：电子表格会对更大的数作舍入。请用 ${option("k", limit)}，或用 ${option("format", "json")} 输出单个任意大小棋盘的数据。`,
};

const REFUSALS: Catalogue<Refusals> = { en, zh };

export function describeLimit(limit: Limit, asked: bigint, voice: Voice): string {
  return describeWith(REFUSALS[voice.language], limit, asked, voice);
}

export function describeWith(refusals: Refusals, limit: Limit, asked: bigint, voice: Voice): string {
  return refusals[limit](brief(asked), brief(LIMITS[limit]), voice.option);
}
