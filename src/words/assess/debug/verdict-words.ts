/** The verdict on a student's source, in sentences. */
import type { DebugDoubt, DebugFinding, DebugReport } from "../../../assess/debug/report.js";
import { placeholdersIn } from "../../../assess/judges/template.js";
import { TILE_WORDS } from "../../engine/tile-words.js";
import type { Catalogue, Voice } from "../../language.js";
import { inert, quoted } from "../../values.js";
import { placesText } from "../check/sentences.js";
import { CHECKLIST_WORDS } from "./checklist-words.js";
import { FINDING_WORDS } from "./finding-words.js";

const en = {
  call: (call: string, given: string): string => `Called as ${call}${given && `, with ${given}`}.`,
  passed: (name: string, boards: number): string => `Passed: ${name} is right on all ${boards} boards.`,
  programPassed: (boards: number): string =>
    boards === 1
      ? "Passed: the program's one board is right."
      : `Passed: the program is right on all ${boards} boards.`,
  ran: (input: string): string => `The whole program was run, ${input === "" ? "with no input" : `given ${input}`}.`,
  given: {
    k: "k",
    side: "the side",
    row: "the hole's row",
    col: "the hole's column",
    up: "the hole's row from the bottom",
  },
  comma: ", ",
  fromOne: (list: string): string => `${list}, counted from 1`,
  onLines: (lines: readonly number[]): string => ` (lines ${lines.join(", ")})`,
  seenOn: (side: number, corner: string, hole: string): string =>
    ` (Seen on the ${side}×${side} sub-board at ${corner}, with the hole at ${hole}.)`,
  notBuilt: "Failed: it does not build.",
  failedProgram: "Failed: the program does not show a right board.",
  inFile: (file: string, sentence: string): string => `${file}: ${sentence}`,
  notRun: "Only this function and what it calls were run, and not main, the input or the printing.",
  failed: (side: number, hole: string): string =>
    `Failed on the ${side}×${side} board with the hole at ${hole}, the smallest that fails.`,
  undecided: "Cannot tell. ",
  noFunction: (flag: string): string =>
    `No function in it calls itself as divide and conquer does. Give the whole function, or name it with ${flag}.`,
  noSuchFunction: (name: string): string => `It has no function named ${name}.`,
  syntax: (line: number, missing: string): string =>
    `Line ${line} cannot be read as code${missing && `: ${missing} seems to be missing`}. Mend that first.`,
  unmodelled: (line: number, text: string): string =>
    `Line ${line} uses ${text}, which cannot be run here. With a compiler, tromino test runs it.`,
  parameters: (name: string, flag: string): string =>
    `No call of ${name} that was tried works, and it is not clear what its parameters mean. State the call with ${flag}.`,
  limit: (line: number, boards: number, flag: string): string =>
    `It is right on ${boards} boards, and then meets a limit of size or time at line ${line}. If it is not meant for larger boards, use ${flag}.`,
  noBoard: (name: string): string =>
    `${name} writes no two-dimensional array, and no right list of tiles could be read from it. Only a board in an array or such a list can be judged.`,
  input: "No usual input gets main as far as the recursion. State the input with tromino test --input.",
  printing: "What it prints cannot be read as a board. Print one row to a line, with a space between the cells.",
  window:
    "Its array is right, but nothing was seen to put the whole board in its window. Draw every cell, or print the board too.",
  garbage: (line: number): string =>
    `Line ${line} reads memory that was never set, and the board is right only if that holds 0. Give it a value first.`,
  onlyCover:
    "It writes the same value for every tile, and the order of its writes shows no tiling. Give each tile a number of its own.",
  widgets:
    "Its board is a grid of widgets, and the tiles cannot be told from what it gives them. Keep each tile's number in an array too.",
  tooMuch: (line: number): string =>
    `Line ${line} takes more steps or memory than are allowed here. Leave out any delay or very large array.`,
  tooDeep:
    "The source is nested too deeply, or has too many functions. Give only the recursive function and what it uses.",
  atLine: (line: number): string => `Line ${line}: `,
  stack: "The open calls, the innermost first:",
  line: (line: number): string => `line ${line}`,
  fix: "With this change it passes every board:",
  typingFix: "With this change it can be read as code:",
  noFix: "No small change was found that makes it pass every board.",
  nothingWritten: (file: string): string => `There is no fix, so ${file} was not written.`,
  noFile: "Name the source file, as in: tromino debug cover.cpp",
};

const zh: typeof en = {
  call: (call, given) => `调用方式：${call}${given && `，其中 ${given}`}。`,
  passed: (name, boards) => `通过：${name} 在全部 ${boards} 个棋盘上都正确。`,
  programPassed: (boards) =>
    boards === 1 ? "通过：程序给出的这一个棋盘是正确的。" : `通过：程序在全部 ${boards} 个棋盘上都正确。`,
  ran: (input) => `运行了整个程序，${input === "" ? "没有输入" : `输入为 ${input}`}。`,
  given: { k: "k", side: "边长", row: "特殊方格的行号", col: "特殊方格的列号", up: "特殊方格自下而上的行号" },
  comma: "、",
  fromOne: (list) => `${list}（从 1 开始计数）`,
  onLines: (lines) => `（第 ${lines.join("、")} 行）`,
  seenOn: (side, corner, hole) => `（此时的子棋盘为 ${side}×${side}，左上角在 ${corner}，特殊方格在 ${hole}。）`,
  notBuilt: "未通过：程序无法编译。",
  failedProgram: "未通过：程序没有给出正确的棋盘。",
  inFile: (file, sentence) => `${file}：${sentence}`,
  notRun: "只运行了这个函数及其调用的函数，没有运行 main、输入和输出部分。",
  failed: (side, hole) => `未通过。出错的最小棋盘是 ${side}×${side}，特殊方格在 ${hole}。`,
  undecided: "无法判断。",
  noFunction: (flag) => `没有找到按分治法递归调用自身的函数。请给出完整的函数，或用 ${flag} 指明。`,
  noSuchFunction: (name) => `没有名为 ${name} 的函数。`,
  syntax: (line, missing) => `第 ${line} 行有语法错误${missing && `：似乎缺少 ${missing}`}。请先改正。`,
  unmodelled: (line, text) => `第 ${line} 行用到了 ${text}，这里无法运行。装有编译器时，可以用 tromino test 运行。`,
  parameters: (name, flag) =>
    `尝试过的调用方式都不能让 ${name} 正确运行，也无法确定各参数的含义。请用 ${flag} 指明调用方式。`,
  limit: (line, boards, flag) =>
    `前 ${boards} 个棋盘都正确，随后在第 ${line} 行达到了规模或时间的上限。如果它本来就不处理更大的棋盘，请使用 ${flag}。`,
  noBoard: (name) =>
    `${name} 没有填写二维数组，也未能从它的输出中读出正确的骨牌列表。这里只能判断数组中的棋盘或骨牌列表。`,
  input: "常见的输入方式都不能让 main 执行到递归函数。请用 tromino test --input 指明输入格式。",
  printing: "无法从它的输出中读出棋盘。请每行输出棋盘的一行，方格之间用空格隔开。",
  window: "数组中的棋盘是正确的，但没有看到程序把整个棋盘显示到窗口中。请画出每个方格，或同时输出棋盘。",
  garbage: (line) => `第 ${line} 行读取了未初始化的内存，只有其中恰好是 0 时棋盘才正确。请先赋初值。`,
  onlyCover: "所有骨牌都填了同一个值，从填写顺序也看不出正确的覆盖。请给每块骨牌一个单独的编号。",
  widgets: "它的棋盘由界面控件组成，从对控件的设置中分辨不出各块骨牌。请另用一个数组保存骨牌的编号。",
  tooMuch: (line) => `第 ${line} 行所需的步数或内存超过了这里的上限。请去掉延时循环或特别大的数组。`,
  tooDeep: "源代码嵌套太深，或函数太多。请只给出递归函数及其用到的部分。",
  atLine: (line) => `第 ${line} 行：`,
  stack: "调用栈（最内层在前）：",
  line: (line) => `第 ${line} 行`,
  fix: "这样修改后，所有棋盘都能通过：",
  typingFix: "这样修改后，语法就正确了：",
  noFix: "没有找到能让所有棋盘都通过的小修改。",
  nothingWritten: (file) => `没有可用的修改，因此没有写入 ${file}。`,
  noFile: "请指定源文件，例如：tromino debug cover.cpp",
};

export const DEBUG_WORDS: Catalogue<typeof en> = { en, zh };

/** What a program was given, in words. An input with no place for the puzzle is quoted. */
function takenText(args: readonly string[], input: string, language: Voice["language"]): string {
  const words = DEBUG_WORDS[language];
  const names = [...args, input].flatMap(placeholdersIn);
  const given = new Map(Object.entries(words.given));
  if (names.length === 0) return inert([...args, ...input.split(String.raw`\n`)].join(" ").trim());
  const list = names.map((name) => given.get(name.replace(/\d$/u, ""))).join(words.comma);
  return names.some((name) => name.endsWith("1")) ? words.fromOne(list) : list;
}

/** What was run. It is empty if nothing was. */
export function callSentence({ call, given, scope, input, args, notes }: DebugReport, { language }: Voice): string {
  const words = DEBUG_WORDS[language];
  const values = Object.entries(given).map(([name, value]) => `${name} = ${value}`);
  const called = call === null ? [] : [words.call(inert(call), inert(values.join(", ")))];
  if (scope === "function" || input === null) return called.join("");
  return [words.ran(takenText(args, input, language)), ...(notes.includes("other-boards") ? called : [])].join(
    CHECKLIST_WORDS[language].gap,
  );
}

function doubtSentence(
  { code, text }: DebugDoubt,
  { line, passed, function: name }: DebugReport,
  voice: Voice,
): string {
  const words = DEBUG_WORDS[voice.language];
  const quote = text === null ? "" : quoted(text);
  const example = `${inert(name ?? "chessBoard")}(0, 0, row, col, side)`;
  const flag = voice.option("call", voice.countFromOne ? `"${example}"` : example);
  if (code === "no-function") return text === null ? words.noFunction(flag) : words.noSuchFunction(quote);
  if (code === "input" || code === "printing" || code === "window") return words.undecided + words[code];
  if (line === null) return words.undecided + words.tooDeep;
  if (code === "only-cover") return words.undecided + words.onlyCover;
  if (code === "widgets") return words.undecided + words.widgets;
  if (code === "limit" && passed === 0) return words.undecided + words.tooMuch(line);
  if (code === "no-board") return words.undecided + words.noBoard(inert(name ?? ""));
  if (code === "parameters") return words.undecided + words.parameters(inert(name ?? ""), flag);
  return (
    words.undecided + (code === "limit" ? words.limit(line, passed, voice.option("maxK")) : words[code](line, quote))
  );
}

/** They do not give away the line of a failure. */
export function debugVerdictSentences(report: DebugReport, voice: Voice): string[] {
  const words = DEBUG_WORDS[voice.language];
  const { verdict, fault, failure, reason, scope, passed, notes } = report;
  const name = inert(report.function ?? "");
  const remarks = notes.map((note) => CHECKLIST_WORDS[voice.language].notes[note](name));
  if (reason !== null) return [doubtSentence(reason, report, voice), ...remarks];
  if (failure !== null) return [words.failed(2 ** failure.k, placesText([failure.hole], 1, voice)), ...remarks];
  if (verdict === "failed") return [fault === "build" ? words.notBuilt : words.failedProgram];
  if (scope === "function") return [words.passed(name, passed), ...(remarks.length > 0 ? remarks : [words.notRun])];
  const isOfFunction = notes.includes("other-boards") || notes.includes("window");
  return [isOfFunction ? words.passed(name, passed) : words.programPassed(passed), ...remarks];
}

export function findingSentence(
  { kind, file, line, lines = [], given, cell, quadrant, texts }: DebugFinding,
  voice: Voice,
): string {
  const { language } = voice;
  const words = DEBUG_WORDS[language];
  const sentence =
    words.atLine(line) +
    FINDING_WORDS[language][kind]({
      cell: cell === null ? "" : placesText([cell], 1, voice),
      quadrant: quadrant === null ? "" : TILE_WORDS[language].corner[quadrant],
      wanted: placesText([[Number(texts[0]), Number(texts[1])]], 1, voice),
      lines: lines.length > 1 ? words.onLines(lines) : "",
      texts: texts.map(inert),
    }) +
    (given?.hole && kind !== "corner-forgotten" && kind !== "row-column-swapped"
      ? words.seenOn(given.size, placesText([[given.row, given.col]], 1, voice), placesText([given.hole], 1, voice))
      : "");
  return file === null ? sentence : words.inFile(inert(file), sentence);
}
