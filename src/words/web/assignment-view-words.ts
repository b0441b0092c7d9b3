/** The page's form for an assignment, and the card that shows one. */
import { keyOf } from "../../assess/assignment/assignment.js";
import type { Assignment } from "../../assess/assignment/assignment.js";
import type { TrominoError } from "../../engine/board/problem.js";
import { ASSIGNMENT_WORDS } from "../assess/assignment/assignment-words.js";
import type { Catalogue, Language } from "../language.js";
import { failureSentence } from "./check-view-voice.js";

/** Where the comment in the file speaks of quotes or tables, the form has its own hint, or none. */
type Hints = Partial<Record<keyof Assignment, string>>;

const UNHINTED: Hints = { handIn: "", labels: "", points: "", minK: "", countFrom: "", origin: "", holeLabel: "" };

const en = {
  assignment: "Assignment",
  heading: "State the assignment",
  open: "Open a .toml",
  solution: "Start from my solution",
  running: "Running your solution…",
  opened: (file: string): string => `Opened ${file}.`,
  fromSolution: (file: string): string => `Filled in from what ${file} reads and prints. Look it over.`,
  notRight: (file: string): string =>
    `${file} is not a program that passes, so nothing was filled in. To see why, cancel and open it in Check.`,
  more: "More: coordinates, signature, method, weights",
  preview: "What students will read",
  use: "Use it",
  markBy: "Mark by it",
  copy: "Copy the students' link",
  download: "Download the .toml",
  edit: "Edit the assignment",
  remove: "Use no assignment",
  asked: "What is asked",
  wantsOutput: "The assignment asks for an output, so this source earns no points. Paste what it prints.",
  wantsSource: "The assignment asks for source code, so an output earns no points.",
  ownCall: "There are no points while you set the parameters by hand.",
  noPoints: "The points cannot be told from what was checked. Your teacher would look at it by hand.",
  newerLink: "The assignment in this link needs a newer copy of this page, so your work is not held to it.",
  damagedLink: "The assignment in this link is damaged, so your work is not held to it. Ask for the link again.",
  several: "These files hold more than one assignment. Open only the one that counts.",
  yes: "yes",
  no: "no",
  anySize: "not stated",
  fields: {
    title: "Title",
    handIn: "Students hand in",
    input: "Input",
    args: "Arguments",
    repeatUntil: "Last input",
    minK: "Smallest board",
    maxK: "Largest board",
    origin: "First row",
    countFrom: "Count from",
    labels: "Tile labels",
    orientations: "The four names",
    holeLabel: "Hole label",
    exact: "Exact outputs",
    window: "In a window",
    signature: "Signature",
    divideAndConquer: "Divide and conquer",
    timeLimit: "Time limit",
    points: "Points",
    weights: "Weights",
    showFixes: "Show fixes",
  } satisfies Record<keyof Assignment, string>,
  hints: {
    ...UNHINTED,
    input: "As in `{k} {row} {col}`. `{side}` is the side, and `\\n` a new line. Leave it empty to allow any.",
    maxK: "If none is stated, a program may turn down the boards past 8×8.",
    args: "On the command line, written like the input, with spaces between them.",
    exact: "Spaces and line ends are not compared.",
    signature: "The function that must do the tiling, as in `chessBoard(tr, tc, dr, dc, size)`.",
    timeLimit: "Seconds for one board. Only the command, which has real compilers, applies it.",
  } as Hints,
  choices: {
    handIn: { program: "a whole program", function: "a function", output: "an output", any: "any of them" },
    origin: { "top-left": "at the top", "bottom-left": "at the bottom" },
    labels: {
      any: "any",
      numbers: "a number for each tile",
      orientation: "a name for each orientation",
      exact: "one exact output",
    },
  },
  exact: { board: "Board", hole: "Hole, as 0,1", output: "Output", add: "Add an output", remove: "Remove this output" },
  needs: {
    exact: "Add an exact output, or choose other labels.",
    input: "State the input as well.",
    function: "The function's weight must be above 0.",
  },
  range: (least: string, most: string): string => `Type a number from ${least} to ${most}.`,
  tooSmall: "It must not be smaller than the smallest board.",
  template: "Use {k} or {side} for the size, and {row} together with {col} for the hole.",
  hole: "Give each output a hole that is on its board, as in 1,2.",
  form: (example: string): string => `Write it as in: ${example}`,
  at: (field: string, fault: string): string => `${field}: ${fault}`,
};

const zh: typeof en = {
  assignment: "作业要求",
  heading: "设置作业要求",
  open: "打开 .toml",
  solution: "由参考程序生成",
  running: "正在运行参考程序…",
  opened: (file) => `已打开 ${file}。`,
  fromSolution: (file) => `已按 ${file} 的输入和输出填写，请核对。`,
  notRight: (file) => `${file} 不是能通过检查的程序，因此没有填写。如需查看原因，请取消后在“检查”中打开它。`,
  more: "更多：坐标、函数原型、算法、权重",
  preview: "学生看到的要求",
  use: "使用",
  markBy: "按此批改",
  copy: "复制给学生的链接",
  download: "下载 .toml",
  edit: "修改作业要求",
  remove: "不使用作业要求",
  asked: "具体要求",
  wantsOutput: "这份作业要求提交输出，源代码不得分。请粘贴程序的输出。",
  wantsSource: "这份作业要求提交源代码，只有输出不得分。",
  ownCall: "手动指定参数时不计算得分。",
  noPoints: "根据已有的检查无法确定得分，需要教师人工复核。",
  newerLink: "链接中的作业要求需要更新版本的页面，因此没有按它检查。",
  damagedLink: "链接中的作业要求已损坏，因此没有按它检查。请重新获取链接。",
  several: "这些文件中有不止一份作业要求。请只打开要使用的那一份。",
  yes: "是",
  no: "否",
  anySize: "不指定",
  fields: {
    title: "标题",
    handIn: "提交内容",
    input: "输入格式",
    args: "命令行参数",
    repeatUntil: "结束标志",
    minK: "最小棋盘",
    maxK: "最大棋盘",
    origin: "首行位置",
    countFrom: "起始编号",
    labels: "骨牌标记",
    orientations: "四种名称",
    holeLabel: "特殊方格标记",
    exact: "标准输出",
    window: "窗口显示",
    signature: "函数原型",
    divideAndConquer: "必须用分治法",
    timeLimit: "时间限制",
    points: "分值",
    weights: "权重",
    showFixes: "给出改法",
  },
  hints: {
    ...UNHINTED,
    input: "如 `{k} {row} {col}`。`{side}` 是边长，`\\n` 表示换行。不填则不限格式。",
    maxK: "不指定时，程序可以拒绝大于 8×8 的棋盘。",
    args: "写法与输入格式相同，以空格分隔。",
    exact: "比较时忽略空格和换行。",
    signature: "完成覆盖的函数，如 `chessBoard(tr, tc, dr, dc, size)`。",
    timeLimit: "每个棋盘的秒数。只有使用真正编译器的命令行才会计时。",
  },
  choices: {
    handIn: { program: "完整的程序", function: "函数", output: "输出", any: "不限" },
    origin: { "top-left": "最上方", "bottom-left": "最下方" },
    labels: { any: "不限", numbers: "每块骨牌一个编号", orientation: "按方位命名", exact: "与标准输出一致" },
  },
  exact: { board: "棋盘", hole: "特殊方格，如 0,1", output: "输出", add: "添加输出", remove: "删除这个输出" },
  needs: {
    exact: "请添加标准输出，或改选其他标记。",
    input: "还需要填写输入格式。",
    function: "函数的权重必须大于 0。",
  },
  range: (least, most) => `请填写 ${least} 到 ${most} 的数。`,
  tooSmall: "不能小于最小棋盘。",
  template: "规模用 {k} 或 {side} 表示；特殊方格的 {row} 和 {col} 要同时出现。",
  hole: "请为每个输出填写棋盘内的特殊方格，如 1,2。",
  form: (example) => `写法例如：${example}`,
  at: (field, fault) => `${field}：${fault}`,
};

export const ASSIGNMENT_VIEW_WORDS: Catalogue<typeof en> = { en, zh };

export function hintOf(field: keyof Assignment, language: Language): string {
  return ASSIGNMENT_VIEW_WORDS[language].hints[field] ?? ASSIGNMENT_WORDS[language].keys[field];
}

/** What the file's reader refused, by the form's labels and not by a line. */
export function formFault(error: TrominoError, language: Language): string {
  const words = ASSIGNMENT_VIEW_WORDS[language];
  if (error.problem.code !== "bad-assignment") return failureSentence(language, { error });
  const { key, cause, wanted } = error.problem;
  const [first = "", second = ""] = wanted;
  if (key === "hole") return words.at(words.fields.exact, words.hole);
  const faults: Partial<Record<typeof cause, string>> = {
    whole: words.tooSmall,
    number: words.range(first, second),
    template: words.template,
    form: words.form(
      first
        .replace(/^\w+ = /u, "")
        .replaceAll('","', " ")
        .replaceAll(/["[\]]/gu, ""),
    ),
    needs: Object.entries(words.needs).find(([name]) => first.includes(name))?.[1],
  };
  const label = Object.entries(words.fields).find(([field]) => keyOf(field) === key)?.[1] ?? words.fields.weights;
  const fault = faults[cause];
  return fault === undefined ? failureSentence(language, { error }) : words.at(label, fault);
}
