/** What running a student's fillings has shown. */
import { BLANK_SIGNS } from "../../teach/practice/blanks.js";
import type { BlanksMarked, Failure } from "../../teach/practice/run-blanks.js";
import type { Catalogue, Language } from "../language.js";
import { briefSquare } from "../values.js";
import { placeText } from "./question-sentences.js";

const en = {
  unread: {
    empty: (sign: string): string => `Blank ${sign} is still empty. Fill in all five.`,
    long: (sign: string, limit: string): string => `Blank ${sign} has more than ${limit} characters. Shorten it.`,
    sign: (sign: string, text: string): string =>
      `Blank ${sign} cannot hold “${text}”. Write one C expression, with no statement or comment.`,
    name: (sign: string, text: string): string =>
      `Blank ${sign} has “${text}”, which is not a name in the function. Mind the capitals, and write only what is missing.`,
    brackets: (sign: string): string =>
      `Blank ${sign} is not one expression. Pair its brackets, and use commas only inside a call.`,
    syntax: (sign: string, text: string): string =>
      `With “${text}” in blank ${sign}, the function does not compile. Check its operators and arguments, and that each name is declared above it.`,
    unsure: (sign: string, text: string): string =>
      `I cannot tell what C does with “${text}” in blank ${sign}. Write it more plainly.`,
  },
  alone: (sign: string, size: string, hole: string, what: string): string =>
    `Your ${sign} is wrong: on the ${size} board whose hole is ${hole}, ${what}.`,
  joint: (size: string, hole: string, what: string): string =>
    `Each of your answers would do alone, but not together: on the ${size} board whose hole is ${hole}, ${what}.`,
  endless: "the calls go on and on",
  strayHole: "a call is given a hole that lies outside its sub-board",
  offBoard: "the function reaches outside the board",
  crash: "the function divides by zero, overflows or reads a variable that has no value",
  cell: (cell: string, found: number, right: number): string => `cell ${cell} gets ${found} in place of ${right}`,
};

const zh: typeof en = {
  unread: {
    empty: (sign) => `空 ${sign} 尚未填写，请填完 5 个空再提交。`,
    long: (sign, limit) => `空 ${sign} 超过 ${limit} 个字符，请写得简短些。`,
    sign: (sign, text) => `空 ${sign} 中不能含有“${text}”。请只写一个 C 表达式，不要写语句或注释。`,
    name: (sign, text) => `空 ${sign} 中的“${text}”不是函数中的名字。请注意大小写，并且只写缺少的部分。`,
    brackets: (sign) => `空 ${sign} 不是一个表达式。括号须配对，逗号只能用于分隔调用的参数。`,
    syntax: (sign, text) =>
      `空 ${sign} 填入“${text}”后无法通过编译。请检查运算符和参数，以及所用变量是否已在前面声明。`,
    unsure: (sign, text) => `无法确定空 ${sign} 填入“${text}”后的运行结果，请换一种简单的写法。`,
  },
  alone: (sign, size, hole, what) => `空 ${sign} 有误：对特殊方格为 ${hole} 的 ${size} 棋盘，${what}。`,
  joint: (size, hole, what) => `各空单独填入都可行，但合在一起有误：对特殊方格为 ${hole} 的 ${size} 棋盘，${what}。`,
  endless: "递归迟迟不结束",
  strayHole: "有一次调用得到的特殊方格不在它的子棋盘内",
  offBoard: "数组下标越界",
  crash: "出现除以零、溢出或使用未赋值的变量",
  cell: (cell, found, right) => `方格 ${cell} 应为 ${right}，实为 ${found}`,
};

const BLANK_WORDS: Catalogue<typeof en> = { en, zh };

/** Why nothing was marked, or why each wrong blank is wrong. */
export function blankSentences(language: Language, marked: BlanksMarked): string[] {
  const words = BLANK_WORDS[language];
  if ("unread" in marked) return [words.unread[marked.unread.why](BLANK_SIGNS[marked.blank], marked.unread.text)];
  const facts = (failure: Failure): [size: string, hole: string, what: string] => [
    briefSquare(failure.k),
    placeText(failure.hole),
    failure.how === "cell" ? words.cell(placeText(failure.cell), failure.found, failure.right) : words[failure.how],
  ];
  const sentences = marked.failures.flatMap((failure, at) => {
    if (failure === undefined) return [];
    return [marked.isJoint ? words.joint(...facts(failure)) : words.alone(BLANK_SIGNS[at], ...facts(failure))];
  });
  return [...new Set(sentences)];
}
