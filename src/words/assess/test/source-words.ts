/** What `tromino test` says of a source, beyond what it says of its runs and what `debug` says. */
import type { Catalogue } from "../../language.js";

const en = {
  reading: "Its recursive function, run alone by tromino debug:",
  passed: "Passed: the program's output is right, and so is its function on the other boards.",
  passedAlone: "Passed, as far as the function goes. Its input and printing were not tested.",
  onlyFunction: "Cannot tell for the whole program: the function is right, but the rest could not be judged.",
  undecided: "Cannot tell, either from the program or from its function.",
  build: "Failed: it does not build.",
  function: "Failed: the fault is in the recursive function.",
  elsewhere: "Failed: the boards that it printed are right, but its function is wrong on another.",
  rest: "Failed. The function is right, so the fault is in the input or printing, or in what it is given: check main's call, the hole's mark and the array's size.",
};

const zh: typeof en = {
  reading: "用 tromino debug 单独运行其中的递归函数：",
  passed: "通过：程序的输出正确，递归函数在其他棋盘上也正确。",
  passedAlone: "递归函数通过。输入和输出部分未测试。",
  onlyFunction: "无法判定整个程序：递归函数正确，但其余部分无法判定。",
  undecided: "无论从整个程序还是从递归函数，都无法判定。",
  build: "未通过：编译失败。",
  function: "未通过：错误在递归函数中。",
  elsewhere: "未通过：程序输出的棋盘正确，但递归函数在别的棋盘上出错。",
  rest: "未通过。递归函数正确，因此错误在输入或输出部分，或在传给它的数据中：请检查 main 中的调用、特殊方格的标记和数组的大小。",
};

export const SOURCE_TEST_WORDS: Catalogue<typeof en> = { en, zh };
