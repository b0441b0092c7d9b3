/** Verdicts and faults. Their causes are in check-causes.ts. */
import type { Fault } from "../../../assess/check/report.js";
import type { Catalogue } from "../../language.js";
import { orderName } from "../../teach/lesson-sentences.js";

const some = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

const en = {
  verdicts: { valid: "valid", invalid: "invalid", unreadable: "unreadable" },
  layouts: {
    grid: "grid",
    characters: "grid of characters",
    tiles: "list of tiles",
    elbows: "list of elbows and codes",
  },
  read: (size: string, layout: string, first: number, last: number): string =>
    `Read as a ${layout}, ${size}, on ${first === last ? `line ${first}` : `lines ${first}–${last}`}`,
  holeMark: (mark: string): string => `, hole mark ${mark}`,
  boards: (count: number): string => `; ${count} boards in all`,
  stop: ".",
  valid: (holes: string): string => `Valid${holes === "" ? "" : `, with the hole at ${holes}`}.`,
  validWithHoles: (count: number): string => `Valid, with ${count} holes.`,
  divideAndConquer: " It is the divide-and-conquer tiling.",
  otherTiling: " It is a true tiling, though not the one that divide and conquer lays.",
  order: (order: string): string => ` Numbered in the order ${order}.`,
  invalid: "Invalid.",
  faults: {
    "wrong-size": (): string => "the board is not of the size that was asked",
    "wrong-hole": (): string => "it tiles a board with another hole than the one asked",
    "hole-covered": (): string =>
      "a tile lies on the hole (if that number is the hole's mark, name it as the hole mark)",
    uncovered: (count: number): string => `${some(count, "cell is", "cells are")} not covered`,
    "too-few-cells": (count: number): string => `${some(count, "piece has", "pieces have")} fewer than three cells`,
    "too-many-cells": (count: number): string => `${some(count, "piece has", "pieces have")} more than three cells`,
    "not-an-l": (count: number): string =>
      `${some(count, "piece", "pieces")} of three cells ${count === 1 ? "is" : "are"} no L`,
    "covered-twice": (count: number): string => `${some(count, "tile lies", "tiles lie")} on another`,
    "off-board": (count: number): string => `${some(count, "tile reaches", "tiles reach")} off the board`,
    "bad-code": (count: number): string => `${some(count, "tile has", "tiles have")} a code that is not 1 to 4`,
    "ragged-row": (count: number): string => `${some(count, "row is", "rows are")} not as long as the board is wide`,
  } satisfies Record<Fault["kind"], (count: number) => string>,
  at: (cells: string): string => `: ${cells}`,
  line: (line: number): string => ` (line ${line})`,
  maybeHoles: (flag: string): string => `If the board was meant to have several holes, name each with ${flag}.`,
  firstCall: (call: string): string => `The first call whose tile is wrong: ${call}`,
  likelyCause: "Likely cause: ",
  quadrants: (names: readonly string[]): string => (names.length === 0 ? "" : `the ${names.join(" and the ")}`),
  ambiguous: (valid: string, invalid: string): string =>
    `It can be read in two ways: valid with ${valid}, invalid with ${invalid}. Add the one that is meant.`,
  nothingWritten:
    "Nothing shows that a tile was laid: the zeros may be tile 0, or never written. Check a larger board, or number the tiles from 1.",
  onlyCover: "The boards show which cells are covered, but not by which tile. Give each tile its own number.",
  zeroUnclear:
    "Cannot tell whether 0 is a tile or a cell that was never written; if it is a tile, the board is right. Label the tiles from 1.",
  holesUnclear: (count: number, flag: string): string =>
    `Cannot tell whether the ${count} cells with no tile are holes or were left uncovered; the rest is rightly tiled. Name each hole with ${flag}.`,
  fromZero: " Its numbers start at 0, so the centre tile prints like the hole.",
  likeHole:
    "An L that prints like the hole counts as uncovered, unless it is the centre tile of a board numbered from 0.",
  maybeMarked: (flag: string): string =>
    `No hole shows. If it is printed like the tile beside it, give its mark with ${flag}.`,
  guessedHole: (hole: string, flag: string): string =>
    `The hole at ${hole} is a guess. State it with ${flag} to see the first wrong call.`,
  sharedPart: (where: string): string => `Several slips print this board, all in the code for ${where}.`,
  yours: "Your board",
  expected: "Divide and conquer",
  cannotRead: (cause: string): string => `Cannot read it: ${cause}`,
  noFiles: (folder: string): string => `There are no files in ${folder}. Name the outputs to check.`,
  onePicture: "-o draws one answer. Name one file, or use --report for many.",
  checking: "Checking",
  columns: { file: "file", verdict: "verdict", size: "size", holes: "hole", order: "order", detail: "detail" },
  tally: (valid: number, invalid: number, unreadable: number): string =>
    `${valid} valid, ${invalid} invalid, ${unreadable} unreadable`,
  separator: "; ",
};

const zh: typeof en = {
  verdicts: { valid: "正确", invalid: "错误", unreadable: "无法读取" },
  layouts: { grid: "矩阵", characters: "字符矩阵", tiles: "骨牌列表", elbows: "拐角加编码的列表" },
  read: (size, layout, first, last) => `把第 ${first === last ? first : `${first}–${last}`} 行读作 ${size} 的${layout}`,
  holeMark: (mark) => `，特殊方格的标记为 ${mark}`,
  boards: (count) => `；共有 ${count} 个棋盘`,
  stop: "。",
  valid: (holes) => `正确${holes === "" ? "" : `，特殊方格在 ${holes}`}。`,
  validWithHoles: (count) => `正确，共 ${count} 个特殊方格。`,
  divideAndConquer: "这正是分治法得到的覆盖。",
  otherTiling: "这是合法的覆盖，但不是分治法得到的那一种。",
  order: (order) => `编号顺序：${order === "rows" ? "逐行" : orderName("zh", order)}。`,
  invalid: "错误。",
  faults: {
    "wrong-size": () => "棋盘大小与题目不符",
    "wrong-hole": () => "特殊方格的位置与题目不符",
    "hole-covered": () => "特殊方格被骨牌覆盖（如果该数字就是特殊方格的标记，请指明标记）",
    uncovered: (count) => `${count} 个方格未被覆盖`,
    "too-few-cells": (count) => `${count} 块骨牌不足三格`,
    "too-many-cells": (count) => `${count} 块骨牌多于三格`,
    "not-an-l": (count) => `${count} 块骨牌不是 L 型`,
    "covered-twice": (count) => `${count} 块骨牌与其他骨牌重叠`,
    "off-board": (count) => `${count} 块骨牌超出棋盘`,
    "bad-code": (count) => `${count} 块骨牌的编码不在 1 到 4 之间`,
    "ragged-row": (count) => `${count} 行的长度与棋盘的宽度不同`,
  },
  at: (cells) => `：${cells}`,
  line: (line) => `（第 ${line} 行）`,
  maybeHoles: (flag) => `如果棋盘本来就有多个特殊方格，请用 ${flag} 逐一指明。`,
  firstCall: (call) => `第一个放错骨牌的调用：${call}`,
  likelyCause: "可能的原因：",
  quadrants: (names) => names.map((name) => `${name}角`).join("和"),
  ambiguous: (valid, invalid) =>
    `有两种读法：按 ${valid} 读是正确的，按 ${invalid} 读是错误的。请加上符合本意的那一个。`,
  nothingWritten:
    "看不出是否放了骨牌：这些 0 可能是 0 号骨牌，也可能从未填写。请检查更大的棋盘，或让骨牌从 1 开始编号。",
  onlyCover: "这些棋盘只显示了哪些方格已被覆盖，看不出各属于哪块骨牌。请给每块骨牌不同的编号。",
  zeroUnclear: "无法判断 0 是骨牌还是从未填写的方格；如果是骨牌，则覆盖正确。请让骨牌从 1 开始编号。",
  holesUnclear: (count, flag) =>
    `无法判断 ${count} 个没有骨牌的方格是特殊方格还是漏掉了；其余部分覆盖正确。请用 ${flag} 逐一指明特殊方格。`,
  fromZero: "骨牌从 0 开始编号，所以中央骨牌与特殊方格的输出相同。",
  likeHole: "与特殊方格输出相同的 L 型区域算作未覆盖，除非它是从 0 开始编号时的中央骨牌。",
  maybeMarked: (flag) => `看不出特殊方格。如果它与相邻骨牌的输出相同，请用 ${flag} 指明它的标记。`,
  guessedHole: (hole, flag) => `特殊方格在 ${hole} 只是推测。用 ${flag} 指明后，可以看到第一个出错的调用。`,
  sharedPart: (where) => `有几种错误都会输出这个棋盘，它们都出在处理${where}子棋盘的代码中。`,
  yours: "你的棋盘",
  expected: "分治法的结果",
  cannotRead: (cause) => `无法读取：${cause}`,
  noFiles: (folder) => `${folder} 中没有文件。请指定要检查的输出。`,
  onePicture: "-o 只能画一份答案。请只指定一个文件；多个文件请用 --report。",
  checking: "正在检查",
  columns: { file: "文件", verdict: "结论", size: "大小", holes: "特殊方格", order: "编号顺序", detail: "说明" },
  tally: (valid, invalid, unreadable) => `正确 ${valid} 份，错误 ${invalid} 份，无法读取 ${unreadable} 份`,
  separator: "；",
};

export const CHECK_WORDS: Catalogue<typeof en> = { en, zh };
