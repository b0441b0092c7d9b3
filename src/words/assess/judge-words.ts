/** What a judge says. Like the judges, it counts rows and columns from 1. */
import type { CheckerWords } from "../../assess/judges/checker/source.js";
import type { ListedBoard, Rejection, RejectionFacts } from "../../assess/judges/rejection.js";
import type { Place } from "../../engine/board/grid.js";
import type { Catalogue, Language } from "../language.js";
import { quoted } from "../values.js";

/** Facts, or the blanks that stand for them in the C++ checker's sentences. */
type OrBlanks<Facts> = { readonly [Name in keyof Facts]: Facts[Name] | string };
type Reasons = { readonly [Code in keyof RejectionFacts]: (facts: OrBlanks<RejectionFacts[Code]>) => string };
type ReasonsOfFacts = { readonly [Code in keyof RejectionFacts]: (reason: Rejection<Code>) => string };

const fromOne = (cell: Place | string, axis: 0 | 1): string =>
  typeof cell === "string" ? ["{row}", "{col}"][axis] : String(cell[axis] + 1);
const place = (cell: Place | string): string => `row ${fromOne(cell, 0)} from the top, column ${fromOne(cell, 1)}`;
const placeZh = (cell: Place | string): string => `从上数第 ${fromOne(cell, 0)} 行第 ${fromOne(cell, 1)} 列`;
const listed = ({ board, rows, cols }: OrBlanks<ListedBoard>): string => `board ${board} (${rows}×${cols})`;
const listedZh = ({ board, rows, cols }: OrBlanks<ListedBoard>): string => `第 ${board} 个棋盘（${rows}×${cols}）`;

const REASONS: Catalogue<Reasons> = {
  en: {
    "not-a-number": ({ line, given }) => `Line ${line} has ${quoted(given)} where a plain integer belongs.`,
    "ends-early": ({ found, expected }) => `The output ends after ${found} of ${expected} numbers.`,
    "extra-output": ({ line, given }) => `Line ${line} has ${quoted(given)} after the answer should have ended.`,
    "bad-number": ({ line, given, most }) => `Line ${line} has ${given}, but tiles are numbered from 1 to ${most}.`,
    "hole-unmarked": ({ cell, given, mark }) => `The hole (${place(cell)}) must be ${mark}, not ${given}.`,
    "not-a-tile": ({ cell, given }) => `The cells numbered ${given} are not one L; the first is in ${place(cell)}.`,
    "other-number": ({ cell, given, expected }) =>
      `The cell in ${place(cell)} must be ${expected}, not ${given}: this judge takes only one grid.`,
    "bad-code": ({ line, given }) => `Line ${line} has the code ${given}, but codes are 1 to 4.`,
    "off-board": ({ line }) => `The tile on line ${line} reaches off the board.`,
    "hole-covered": ({ line, cell }) => `The tile on line ${line} covers the hole (${place(cell)}).`,
    "covered-twice": ({ line, cell }) => `The tile on line ${line} covers a cell a second time (${place(cell)}).`,
    uncovered: ({ cell }) => `The cell in ${place(cell)} is never covered.`,
    "board-unfinished": (at) => `The output ends before the answer for ${listed(at)} is complete.`,
    "not-yes-or-no": (at) => `Line ${at.line} has ${quoted(at.given)} where YES or NO for ${listed(at)} belongs.`,
    "bad-row": (at) =>
      `Line ${at.line} has ${quoted(at.given)}, but a row of ${listed(at)} is ${at.cols} letters from A to Z, with no blanks.`,
    "wrong-yes": (at) => `Line ${at.line} says YES, but ${listed(at)} has no tiling.`,
    "wrong-no": (at) => `Line ${at.line} says NO, but ${listed(at)} has a tiling.`,
    "bad-letter-group": (at) =>
      `On ${listed(at)}, the ${at.given} in ${place(at.cell)} (line ${at.line}) and those joined to it are not one L. Tiles with a common edge need different letters.`,
  },
  zh: {
    "not-a-number": ({ line, given }) => `输出第 ${line} 行应为整数，却是 ${quoted(given)}。`,
    "ends-early": ({ found, expected }) => `应输出 ${expected} 个数，实际只有 ${found} 个。`,
    "extra-output": ({ line, given }) => `答案本应已经结束，输出第 ${line} 行却还有 ${quoted(given)}。`,
    "bad-number": ({ line, given, most }) => `输出第 ${line} 行有 ${given}，而骨牌编号应在 1 到 ${most} 之间。`,
    "hole-unmarked": ({ cell, given, mark }) => `特殊方格（${placeZh(cell)}）应为 ${mark}，而不是 ${given}。`,
    "not-a-tile": ({ cell, given }) => `编号为 ${given} 的方格不构成一块 L 型骨牌，其中第一个在${placeZh(cell)}。`,
    "other-number": ({ cell, given, expected }) =>
      `${placeZh(cell)}应为 ${expected}，而不是 ${given}：此题只接受唯一的答案。`,
    "bad-code": ({ line, given }) => `输出第 ${line} 行的形状代码是 ${given}，而代码应为 1 到 4。`,
    "off-board": ({ line }) => `输出第 ${line} 行的骨牌超出了棋盘。`,
    "hole-covered": ({ line, cell }) => `输出第 ${line} 行的骨牌盖住了特殊方格（${placeZh(cell)}）。`,
    "covered-twice": ({ line, cell }) => `输出第 ${line} 行的骨牌重复覆盖了${placeZh(cell)}的方格。`,
    uncovered: ({ cell }) => `${placeZh(cell)}的方格没有被覆盖。`,
    "board-unfinished": (at) => `${listedZh(at)}的答案还不完整，输出就结束了。`,
    "not-yes-or-no": (at) => `输出第 ${at.line} 行应为${listedZh(at)}的 YES 或 NO，却是 ${quoted(at.given)}。`,
    "bad-row": (at) =>
      `输出第 ${at.line} 行是 ${quoted(at.given)}，而${listedZh(at)}的每行应为 ${at.cols} 个 A 到 Z 的字母，中间没有空格。`,
    "wrong-yes": (at) => `输出第 ${at.line} 行是 YES，但${listedZh(at)}无法覆盖。`,
    "wrong-no": (at) => `输出第 ${at.line} 行是 NO，但${listedZh(at)}可以覆盖。`,
    "bad-letter-group": (at) =>
      `${listedZh(at)}中，${placeZh(at.cell)}（输出第 ${at.line} 行）的 ${at.given} 及与它相连的相同字母不构成一块 L 型骨牌。有公共边的骨牌应使用不同的字母。`,
  },
};

export function describeRejection<Code extends keyof RejectionFacts>(
  reason: Rejection<Code>,
  language: Language,
): string {
  const reasons: ReasonsOfFacts = REASONS[language];
  return reasons[reason.code](reason);
}

const en = {
  accepted: "The answer is right.",
  usage: (line: string): string => `Write it as: tromino judge ${line}`,
  unknownJudge: (name: string, known: readonly string[]): string =>
    `There is no judge ${name}. Choose from ${known.join(", ")}.`,
  standardInput: "standard input",
  cannotRead: (file: string, cause: string): string => `Cannot read ${file}: ${cause}`,
  noSuchFile: "there is no such file. Check the path.",
  notAFolder: "a file has that name. Name a folder.",
  typeInput: "Type the judge's input, then Ctrl-D (on Windows, Ctrl-Z and Enter).",
  wroteCases: (count: number, folder: string): string => `Wrote ${count} cases to ${folder}`,
  wroteChecker: (file: string, system: string): string => `Wrote ${file}, to be called as ${system} calls a checker`,
  wroteUnnamedChecker: (file: string): string =>
    `Wrote ${file}. With no --system, it accepts only if the output and the jury's answer are both right.`,
  keptChecker: (file: string): string =>
    `Kept ${file}, which is your own or has been changed. For a new checker, move it away and run this again.`,
  noOutput: (file: string): string => `There is no contestant's output: ${file} does not exist.`,
  longOutput: (most: number | string): string => `The output is longer than ${most} bytes.`,
  wrongAnswerFile: (file: string, cause: string): string =>
    `${file} is given as the jury's answer, but is not right. If it is a placeholder or the contestant's output, set the judging system: testlib puts that output second, and hustoj third. ${cause}`,
  noFeedbackFolder: (file: string): string =>
    `${file} is not a folder, but DOMjudge gives its feedback folder third. Check which judging system is set.`,
  pipeOutput: "A folder as the third path is DOMjudge's call. Give the contestant's output on standard input.",
  notAReport: (file: string): string =>
    `The fourth path is the report file, but ${file} holds something else and would be overwritten. Name another file.`,
  checker: {
    about: (name: string): string => `A checker for ${name}, written by tromino. It needs no other file:`,
    choose:
      "The judging system that calls it. Change it here, or compile with -DSYSTEM=HUSTOJ. With UNNAMED, both OUTPUT and ANSWER must be right.",
    usage: "The arguments should be: {call}",
    cannotRead: 'Cannot read "{file}". Check the path.',
    cannotWrite: 'Cannot write "{file}". Check the path.',
    badInput: '"{file}" is not an input of this problem. Check the order of the arguments and the limits.',
  },
};

const zh: typeof en = {
  accepted: "答案正确。",
  usage: (line) => `请写成：tromino judge ${line}`,
  unknownJudge: (name, known) => `没有 ${name} 这道题。可选：${known.join("、")}。`,
  standardInput: "标准输入",
  cannotRead: (file, cause) => `无法读取 ${file}：${cause}`,
  noSuchFile: "文件不存在。请检查路径。",
  notAFolder: "已有同名文件。请给出文件夹名。",
  typeInput: "请输入题目的输入数据，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再回车）。",
  wroteCases: (count, folder) => `已把 ${count} 组数据写入 ${folder}`,
  wroteChecker: (file, system) => `已写入 ${file}，按 ${system} 的方式调用`,
  wroteUnnamedChecker: (file) => `已写入 ${file}。未指定 --system，因此只有选手输出和标准答案都正确时才判为通过。`,
  keptChecker: (file) => `${file} 是你自己的文件或已被修改，因此保留未动。如需新的判题程序，请把它移走后重新运行。`,
  noOutput: (file) => `没有选手的输出：${file} 不存在。`,
  longOutput: (most) => `输出超过了 ${most} 字节。`,
  wrongAnswerFile: (file, cause) =>
    `${file} 被当作标准答案，但它并不正确。如果它只是占位文件，或者是选手的输出，请设置评测系统：testlib 把选手输出放在第二位，hustoj 放在第三位。${cause}`,
  noFeedbackFolder: (file) => `${file} 不是文件夹，而 DOMjudge 的第三个参数是反馈文件夹。请检查所设置的评测系统。`,
  pipeOutput: "第三个路径是文件夹，这是 DOMjudge 的调用方式。请从标准输入给出选手的输出。",
  notAReport: (file) => `第四个路径是报告文件，但 ${file} 中有别的内容，会被覆盖。请换一个文件名。`,
  checker: {
    about: (name) => `${name} 的判题程序，由 tromino 生成，不需要其他文件：`,
    choose:
      "调用它的评测系统。可以在这里修改，或在编译时加上 -DSYSTEM=HUSTOJ。设为 UNNAMED 时，OUTPUT 和 ANSWER 都必须正确。",
    usage: "参数应为：{call}",
    cannotRead: '无法读取 "{file}"。请检查路径。',
    cannotWrite: '无法写入 "{file}"。请检查路径。',
    badInput: '"{file}" 不是此题的输入。请检查参数的顺序和数据范围。',
  },
};

export const JUDGE_WORDS: Catalogue<typeof en> = { en, zh };

const BLANKS = {
  line: "{line}",
  given: "{given}",
  found: "{found}",
  expected: "{expected}",
  most: "{most}",
  mark: "{mark}",
  cell: "{cell}",
  board: "{board}",
  rows: "{rows}",
  cols: "{cols}",
};

/** What the C++ checker says: the same sentences, with blanks that it fills. */
export function checkerWords(name: string, language: Language): CheckerWords {
  const words = JUDGE_WORDS[language];
  const { about, choose, ...faults } = words.checker;
  const file = quoted("{file}");
  return {
    about: about(name),
    choose,
    accepted: words.accepted,
    rejections: Object.entries(REASONS[language]).map(([code, sentence]) => [code, sentence(BLANKS)]),
    unread: { noOutput: words.noOutput(file), longOutput: words.longOutput(BLANKS.most) },
    faults: {
      ...faults,
      wrongAnswerFile: words.wrongAnswerFile(file, "{cause}"),
      noFeedbackFolder: words.noFeedbackFolder(file),
      notAReport: words.notAReport(file),
    },
  };
}
