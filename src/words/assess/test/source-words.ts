/** What `tromino test` says of a source, beyond what it says of its runs and what `debug` says. */
import type { Catalogue } from "../../language.js";

const en = {
  reading: "As tromino debug runs it:",
  onlyBuilt: "It builds. What a real run prints cannot settle the verdict.",
  conflict: "Cannot tell: its real runs and its runs in tromino's interpreter do not agree.",
  build: "Failed: it does not build.",
  function: "Failed: the fault is in the recursive function.",
  elsewhere: "Failed: the boards that it printed here are right, but its function has a fault that they do not show.",
  unseen: "Failed: the boards that it printed here are right, but it has a fault that they do not show.",
  rest: "Failed. The function is right on the boards that were tried, so the fault is in the input or printing, or in the first call.",
};

const zh: typeof en = {
  reading: "用 tromino debug 运行的结果：",
  onlyBuilt: "编译通过。实际运行的输出不足以作出判定。",
  conflict: "无法判定：实际运行的结果与 tromino 解释器运行的结果不一致。",
  build: "未通过：编译失败。",
  function: "未通过：错误在递归函数中。",
  elsewhere: "未通过：这次输出的棋盘正确，但递归函数中有这些棋盘显示不出的错误。",
  unseen: "未通过：这次输出的棋盘正确，但程序中有这些棋盘显示不出的错误。",
  rest: "未通过。递归函数在试过的棋盘上都正确，因此错误在输入、输出或首次调用中。",
};

export const SOURCE_TEST_WORDS: Catalogue<typeof en> = { en, zh };
