/** The names of the checks, and what a verdict does and does not cover. */
import type { CheckId, DebugCheck, DebugNote } from "../../../assess/debug/report.js";
import type { Catalogue } from "../../language.js";

interface Words {
  readonly checks: Readonly<Record<CheckId, string>>;
  readonly states: Readonly<Record<DebugCheck["state"], string>>;
  /** Each takes the name of the student's function. */
  readonly notes: Readonly<Record<DebugNote, (name: string) => string>>;
  readonly gap: string;
}

const en: Words = {
  checks: {
    builds: "It builds",
    input: "It reads its input",
    "first-call": "Its first call is right",
    function: "Its function is right",
    printing: "It prints the board",
    labels: "Its labels are as asked",
    signature: "Its function has the signature asked for",
  },
  states: { passed: "yes", failed: "no", skipped: "not checked" },
  notes: {
    "other-boards": (name) => `The program does not take every board, so ${name} was also called on the others.`,
    "own-boards": (name) => `The program does not take every board, and ${name} was judged only on its own.`,
    "function-unseen": (name) =>
      `${name} was not seen to lay the tiles, so only the boards that are shown were judged.`,
    "one-input": () => "Its input follows no usual form, so only one input was tried.",
    slow: () => "It does so much work that only some of the boards were run.",
    drawn: () => "The board that it draws, or writes to a file, was judged.",
    window: () => "It shows the board in a window, which was not judged. Its array was.",
    "waits-for-user": (name) => `The program opens a window and waits for its user, so ${name} was run alone.`,
    "ambiguous-print": () =>
      "Its tiles are right, though the printed labels repeat or run together, and do not tell them apart.",
  },
  gap: " ",
};

const zh: Words = {
  checks: {
    builds: "能够编译",
    input: "正确读入数据",
    "first-call": "首次调用正确",
    function: "递归函数正确",
    printing: "正确输出棋盘",
    labels: "编号方式符合要求",
    signature: "函数原型符合要求",
  },
  states: { passed: "是", failed: "否", skipped: "未检查" },
  notes: {
    "other-boards": (name) => `程序不能输入任意棋盘，因此还在其他棋盘上单独调用了 ${name}。`,
    "own-boards": (name) => `程序不能输入任意棋盘，${name} 只在程序自己的棋盘上得到了检验。`,
    "function-unseen": (name) => `未能确认骨牌是由 ${name} 放置的，因此只评判了程序给出的棋盘。`,
    "one-input": () => "它的输入不是常见的格式，因此只试了一组输入。",
    slow: () => "程序的运算量太大，因此只测试了一部分棋盘。",
    drawn: () => "评判的是它画出或写入文件的棋盘。",
    window: () => "它在窗口中显示棋盘。这里评判的是数组，没有评判窗口。",
    "waits-for-user": (name) => `程序打开窗口后等待用户操作，因此单独运行了 ${name}。`,
    "ambiguous-print": () => "骨牌的位置是正确的，不过输出的编号有重复或连在一起，不能据此区分各块骨牌。",
  },
  gap: "",
};

export const CHECKLIST_WORDS: Catalogue<Words> = { en, zh };
