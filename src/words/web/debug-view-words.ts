/** The page's Check view, while it holds source. Verdicts and findings are in debug.ts. */
import type { Recording } from "../../assess/debug/blame/recording.js";
import type { SourceLanguage } from "../../lang/file-names.js";
import type { Catalogue, Language, Voice } from "../language.js";
import { voice } from "./check-view-voice.js";

export const LANGUAGE_TITLES: Readonly<Record<SourceLanguage, string>> = {
  cpp: "C++",
  c: "C",
  java: "Java",
  python: "Python",
  javascript: "JavaScript",
};

const en = {
  code: "Your code",
  tabKey: "Tab indents. Esc and then Tab leaves the editor.",
  language: "Programming language",
  detected: (title?: string): string => (title === undefined ? "automatic" : `${title} (detected)`),
  unpacking: "Opening the editor…",
  empty: "Paste or type your program, or only its recursive function.",
  files: "The program's files",
  verdict: "Verdict",
  failsAsWritten: "That is under your own call. Run as it is written, the program fails.",
  runWhole: "Run the whole program",
  showLine: "Show me the line",
  showLines: "Show me the lines",
  unfinished: ["Not finished yet.", "Trust the recursive calls, and get one call right."],
  sights: { name: "What to look at", call: "One call", run: "Whole run" },
  hole: "Hole",
  holes: "The hole of the call in the picture",
  toGuide: "Learn this in the guide",
  skeleton: "Start from a skeleton in",
  showFix: "Show me the fix",
  seekFix: "Look for a fix",
  apply: "Apply the fix",
  undo: "Undo the fix",
  toWrongStep: "Go to the wrong step",
  toFailure: "Smallest failing board",
  lookAt: (line: number): string => `Look at line ${line}.`,
  noLine: "No single step can be blamed. Click a red cell to see the line that wrote it.",
  searching: "Looking for a fix…",
  hiddenFix: "The assignment leaves the fix to you. Mend the first fault, and the verdict will follow.",
  noFix: "No small edit was found that passes every board. Mend the first fault, and the verdict will follow.",
  noRun: "The run on this board cannot be shown: it is too long, or stops before the function begins.",
  calledAs: "Called as",
  parameters: "Parameters",
  rolesHint: "What each parameter is given in the first call.",
  roles: {
    "0": "the first row or column",
    "1": "the first, counting from 1",
    row: "the hole's row",
    col: "the hole's column",
    "row + 1": "the hole's row, from 1",
    "col + 1": "the hole's column, from 1",
    side: "the board's side",
    "side - 1": "the last row or column",
    k: "the side is 2ᵏ",
    board: "the board",
  },
  wholeCall: "Or the call",
  guessRoles: "Work them out from the code",
  examples: {
    name: "Examples",
    right: "right",
    wrong: "wrong",
    forms: {
      cells: "a cell before each quadrant's call",
      cases: "four cases of four calls",
      loop: "a loop over the quadrants",
    },
  },
  earlier: (count: number): string =>
    count === 1 ? "Your earlier draft is kept." : `${count} earlier drafts are kept.`,
  bringBack: "Bring back",
  discard: "Discard",
  unsaved: "The browser is not keeping this draft. Copy it before you leave.",
  damagedCode: "The code in this link is damaged, perhaps cut short. Ask for the link again.",
  newerCode: "The code in this link comes from a newer version of the page. Open it with a newer copy.",
  run: {
    right: "This board is right. Drag the hole, or click a cell to see the line that wrote it.",
    rightInside: "This is what the function writes, and it is right. The rest of the program is not shown here.",
    wrong:
      "Red cells are in no true tile, and blank ones were never written. Click a cell to see the line that wrote it.",
    start: "The board before the first call.",
    enter: (call: number, from: number | null): string =>
      from === null ? "The first call begins." : `Line ${from} makes call #${call}.`,
    return: (call: number): string => `Call #${call} returns.`,
    line: (line: number): string => `Line ${line} runs.`,
    write: (label: string, cell: string): string => `${label} on (${cell})`,
    writes: (line: number, writes: readonly string[]): string => `Line ${line} writes ${writes.join(", ")}.`,
  },
};

const zh: typeof en = {
  code: "你的代码",
  tabKey: "Tab 键缩进；先按 Esc 再按 Tab 可离开编辑器。",
  language: "编程语言",
  detected: (title) => (title === undefined ? "自动" : `${title}（自动）`),
  unpacking: "正在打开编辑器…",
  empty: "请粘贴或输入你的程序，只有递归函数也可以。",
  files: "程序的文件",
  verdict: "结论",
  failsAsWritten: "这是按你指定的调用方式得出的结果。按原样运行时，整个程序未通过。",
  runWhole: "运行整个程序",
  showLine: "指出是哪一行",
  showLines: "指出是哪几行",
  unfinished: ["还没有写完。", "相信递归调用会完成各自的任务，只需把一次调用写对。"],
  sights: { name: "查看内容", call: "一次调用", run: "完整运行" },
  hole: "特殊方格",
  holes: "图中这次调用的特殊方格",
  toGuide: "到导学中学习这一点",
  skeleton: "从代码框架开始：",
  showFix: "给出改法",
  seekFix: "寻找改法",
  apply: "应用修改",
  undo: "撤销修改",
  toWrongStep: "转到出错的一步",
  toFailure: "最小的出错棋盘",
  lookAt: (line) => `请看第 ${line} 行。`,
  noLine: "无法归咎于某一步。点击红色方格，可查看写入它的那一行。",
  searching: "正在寻找改法…",
  hiddenFix: "这份作业不给出改法。请先改正第一处错误，结论会随之更新。",
  noFix: "没有找到能通过所有棋盘的小改动。请先改正第一处错误，结论会随之更新。",
  noRun: "无法显示这个棋盘上的运行过程：步数太多，或在进入函数之前就停止了。",
  calledAs: "调用方式",
  parameters: "参数",
  rolesHint: "第一次调用时，每个参数得到的值。",
  roles: {
    "0": "首行或首列",
    "1": "首行或首列，从 1 起",
    row: "特殊方格的行号",
    col: "特殊方格的列号",
    "row + 1": "特殊方格的行号，从 1 起",
    "col + 1": "特殊方格的列号，从 1 起",
    side: "棋盘的边长",
    "side - 1": "末行或末列",
    k: "边长为 2ᵏ",
    board: "棋盘",
  },
  wholeCall: "或写出调用",
  guessRoles: "根据代码自动判断",
  examples: {
    name: "示例",
    right: "正确",
    wrong: "有错",
    forms: { cells: "每次递归前填一个方格", cases: "四种情况，各递归四次", loop: "循环处理四个子棋盘" },
  },
  earlier: (count) => (count === 1 ? "你之前的草稿已保留。" : `已保留 ${count} 份之前的草稿。`),
  bringBack: "恢复",
  discard: "丢弃",
  unsaved: "浏览器未能保存这份草稿。离开前请先复制。",
  damagedCode: "链接中的代码已损坏（可能被截断）。请重新获取链接。",
  newerCode: "链接中的代码来自更新版本的页面。请用新版页面打开。",
  run: {
    right: "这个棋盘覆盖正确。可拖动特殊方格，或点击方格查看写入它的那一行。",
    rightInside: "这是递归函数填出的棋盘，它是正确的。这里不显示程序其余部分的结果。",
    wrong: "红色方格不属于任何正确的骨牌，空白方格从未被写入。点击方格可查看写入它的那一行。",
    start: "第一次调用之前的棋盘。",
    enter: (call, from) => (from === null ? "第一次调用开始。" : `第 ${from} 行发起调用 #${call}。`),
    return: (call) => `调用 #${call} 返回。`,
    line: (line) => `执行第 ${line} 行。`,
    write: (label, cell) => `在 (${cell}) 写入 ${label}`,
    writes: (line, writes) => `第 ${line} 行${writes.join("，")}。`,
  },
};

export const DEBUG_VIEW_WORDS: Catalogue<typeof en> = { en, zh };

/** Names the page's controls, where the command would name its flags. */
export function debugVoice(language: Language): Voice {
  const words = DEBUG_VIEW_WORDS[language];
  return {
    ...voice(language),
    option: (name) => (name === "call" ? `“${words.parameters}”` : "tromino debug --max-k"),
  };
}

const MOST_WRITES_TOLD = 4;

interface ToldRun {
  readonly recording: Recording;
  readonly isRight: boolean;
  /** Whether the program fails, and not by its function. */
  readonly failsElsewhere: boolean;
  /** Gives a line of the recording its number in its own file. */
  readonly placeOf: (line: number) => { readonly line: number };
}

/** What a step of a student's run did. `null` is the finished board. */
export function runSentence(
  language: Language,
  { recording, isRight, failsElsewhere, placeOf }: ToldRun,
  position: bigint | null,
): string {
  const words = DEBUG_VIEW_WORDS[language].run;
  if (position === null) return isRight ? words[failsElsewhere ? "rightInside" : "right"] : words.wrong;
  if (position === 0n) return words.start;
  const index = Number(position) - 1;
  const { event, call } = recording.steps[index];
  const { line } = placeOf(recording.steps[index].line);
  const { from } = recording.calls[call];
  const writes = recording.writes
    .filter(({ step }) => step === index)
    .slice(0, MOST_WRITES_TOLD + 1)
    .map(({ label, cell }, at) => (at < MOST_WRITES_TOLD ? words.write(label, cell.join()) : "…"));
  if (writes.length > 0) return words.writes(line, writes);
  if (event === "line") return words.line(line);
  return event === "enter" ? words.enter(call + 1, from && placeOf(from).line) : words.return(call + 1);
}
