/** Why a text gave no board: the cause, the place and the mend. */
import type { Unreadable } from "../../../assess/read/unreadable.js";
import type { Language, Voice } from "../../language.js";
import { quoted } from "../../values.js";

function inEnglish(unreadable: Unreadable, { option }: Voice): string {
  switch (unreadable.code) {
    case "empty":
      return "There is nothing to read: the text is empty.";
    case "binary":
      return "This is a binary file, not text. Give what the program printed, saved as text or CSV in UTF-8.";
    case "no-board":
      return `No board was found. Print it a row to a line with spaces between the cells, or say where and how it is written, as in ${option("lines", "3-10")} ${option("layout", "grid")}.`;
    case "source":
      return "This is a program's source, not its output. Run the program, and give what it printed.";
    case "stray-row":
      return `Line ${unreadable.line} looks like a row, but fits no board. If it is no part of the answer, remove it or add ${option("lines", unreadable.lines.join("-"))}.`;
    case "unclear-edge":
      return `Lines ${unreadable.lines.join(" to ")} hold a right board, but what stands around it may be more cells, or only indices, typed input or a prompt. Give the board alone, or choose its lines with ${option("lines", unreadable.lines.join("-"))} and leave out any indices.`;
    case "run-together":
      return `The numbers run together on line ${unreadable.line}, so the cells cannot be told apart. Print a space after each number or, if all cells are equally wide, give that width, as in ${option("width", String(unreadable.width ?? 2))}.`;
    case "abridged":
      return `The table on line ${unreadable.line} was printed with "..." in place of some cells. Print it in full, a row at a time.`;
    case "other-codes":
      return `The list from line ${unreadable.line} is a tiling only if its numbers mean something other than on Luogu P1228. To hold it to Luogu's codes, add ${option("layout", "elbows")}. Otherwise print the board, or the three cells of each tile.`;
    case "flood":
      return `By line ${unreadable.line} there are too many pieces that might be boards. Choose the lines of one, as in ${option("lines", "3-10")}.`;
    case "newer-json":
      return `This JSON has version ${unreadable.version}, from a newer tromino. Update tromino to read it.`;
    case "json-window":
      return `This JSON holds only a window of its board. Write it again without ${option("window")}.`;
    case "bad-json":
      return `The field ${quoted(unreadable.field)} of this JSON is missing, cut short or at odds with the board's size. Write the file again.`;
  }
}

function inChinese(unreadable: Unreadable, { option }: Voice): string {
  switch (unreadable.code) {
    case "empty":
      return "内容为空，没有可读取的棋盘。";
    case "binary":
      return "这是二进制文件，不是文本。请把程序的输出保存为 UTF-8 编码的文本或 CSV。";
    case "no-board":
      return `没有找到棋盘。请每行输出棋盘的一行，方格之间用空格分隔；或指明它的位置和写法，例如 ${option("lines", "3-10")} ${option("layout", "grid")}。`;
    case "source":
      return "这是程序的源代码，不是它的输出。请先运行程序，再提供它的输出。";
    case "stray-row":
      return `第 ${unreadable.line} 行像是棋盘的一行，却不属于任何棋盘。如果它不是答案的一部分，请删去，或加上 ${option("lines", unreadable.lines.join("-"))}。`;
    case "unclear-edge":
      return `第 ${unreadable.lines.join(" 至 ")} 行中有一个正确的棋盘，但无法判断它周围的内容是多出的方格，还是行号、列号、输入的内容或提示符。请只提供棋盘本身，或用 ${option("lines", unreadable.lines.join("-"))} 指定所在的行，并去掉行号和列号。`;
    case "run-together":
      return `第 ${unreadable.line} 行的数字连在一起，无法区分各个方格。请在每个数字后输出一个空格；如果每格宽度相同，也可以指定宽度，例如 ${option("width", String(unreadable.width ?? 2))}。`;
    case "abridged":
      return `第 ${unreadable.line} 行的表格用“...”省略了部分方格。请逐行完整输出。`;
    case "other-codes":
      return `从第 ${unreadable.line} 行开始的列表，只有当其中数字的含义与洛谷 P1228 不同时才是合法的覆盖。若要按洛谷的编码判定，请加上 ${option("layout", "elbows")}；否则请输出棋盘，或每块骨牌的三个方格。`;
    case "flood":
      return `到第 ${unreadable.line} 行为止，可能是棋盘的片段太多。请指定其中一个所在的行，例如 ${option("lines", "3-10")}。`;
    case "newer-json":
      return `这个 JSON 的版本是 ${unreadable.version}，来自更新的 tromino。请升级 tromino 后再读取。`;
    case "json-window":
      return `这个 JSON 只包含棋盘的一个窗口。请去掉 ${option("window")} 重新输出。`;
    case "bad-json":
      return `这个 JSON 的 ${quoted(unreadable.field)} 字段缺失、不完整或与棋盘大小不符。请重新输出该文件。`;
  }
}

const SENTENCES: Readonly<Record<Language, typeof inEnglish>> = { en: inEnglish, zh: inChinese };

export function describeUnreadable(unreadable: Unreadable, voice: Voice): string {
  return SENTENCES[voice.language](unreadable, voice);
}
