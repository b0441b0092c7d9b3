/** What each key of an assignment means. They are the comments of its file, and the hints of the page's form. */
import type { Assignment } from "../../../assess/assignment/assignment.js";
import type { Catalogue } from "../../language.js";

const en = {
  heading: "An assignment for tromino. A line that starts with # does nothing; take the # away to use a key.",
  usage: "Students: tromino debug cover.c --assignment FILE    Teachers: tromino mark class.zip --assignment FILE",
  keys: {
    title: "The heading of each feedback page.",
    handIn: 'What is handed in: a "program", a "function", an "output", or "any" of them.',
    input:
      "Standard input. {k} or {side} is the size, {row} and {col} the hole, and \\n a new line. Leave it out to allow any.",
    args: "The arguments on the command line, written in the same way.",
    repeatUntil: "For a program that tiles one board after another: the input that ends it.",
    minK: "The smallest board is 2^k × 2^k for this k.",
    maxK: "The largest, up to 8. Leave it out, and a program may turn down the boards past 8×8.",
    origin: 'Where row 0 and column 0 meet on the printed board: "top-left" or "bottom-left".',
    countFrom: "Rows and columns count from 0 or from 1.",
    labels:
      'What stands on a tile: "any" label, "numbers" of their own, a name by "orientation", or one "exact" output.',
    orientations: "The names of the tiles whose elbow is at the top left, top right, bottom left and bottom right.",
    holeLabel: "What stands on the hole.",
    window: "Whether the board must be shown in a window.",
    signature: "The function that must do the tiling: its name and its parameters.",
    divideAndConquer: "Whether another method loses the function's points.",
    timeLimit: "Seconds for one board, when a real compiler has built the program.",
    points: "Full marks.",
    showFixes: "Whether students see the fix, or only what is wrong.",
    weights: "How the points are shared. A check that is not asked for leaves its share to the others.",
    exact: "One table for each board whose output is given. Spaces and line ends are not compared.",
  } satisfies Record<keyof Assignment, string>,
  notRight: (file: string): string =>
    `${file} does not pass, so no assignment was written from it. See why with: tromino debug ${file}`,
  exists: (file: string): string => `${file} is there already. Move it, or name another file.`,
  noSource: "The assignment asks for an output, which tromino check judges.",
  needsSource: "An assignment is checked on a source. Name the source, and not the program that was built from it.",
};

const zh: typeof en = {
  heading: "tromino 的作业要求。以 # 开头的行不起作用；去掉 # 即可启用该键。",
  usage: "学生自查：tromino debug cover.c --assignment FILE    教师批改：tromino mark class.zip --assignment FILE",
  keys: {
    title: "反馈页面的标题。",
    handIn: '提交的内容：`"program"`（程序）、`"function"`（函数）、`"output"`（输出）或 `"any"`（不限）。',
    input: "标准输入。{k} 或 {side} 是规模，{row} 和 {col} 是特殊方格的位置，\\n 表示换行。不写则不限格式。",
    args: "命令行参数，写法同上。",
    repeatUntil: "程序连续处理多组输入时，表示结束的那组输入。",
    minK: "最小棋盘 2^k × 2^k 的 k。",
    maxK: "最大棋盘的 k，至多为 8。不写则程序可以拒绝大于 8×8 的棋盘。",
    origin: '第 0 行、第 0 列在所输出棋盘上的位置：`"top-left"`（左上角）或 `"bottom-left"`（左下角）。',
    countFrom: "行号和列号从 0 还是从 1 开始。",
    labels:
      '骨牌的标记：`"any"`（不限）、`"numbers"`（各自的数字）、`"orientation"`（按方位命名）或 `"exact"`（标准输出）。',
    orientations: "拐角在左上、右上、左下、右下的骨牌的名称。",
    holeLabel: "特殊方格上的标记。",
    window: "是否必须在窗口中显示棋盘。",
    signature: "完成覆盖的函数：函数名和参数。",
    divideAndConquer: "不用分治法时，是否扣去函数部分的分数。",
    timeLimit: "用真正的编译器编译后，每个棋盘的时间限制（秒）。",
    points: "满分。",
    showFixes: "向学生给出修改方法，还是只指出错误。",
    weights: "各项检查的权重。未作要求的检查不计分，其份额归其他各项。",
    exact: "每个给出标准输出的棋盘写一个表。比较时忽略空格和换行。",
  },
  notRight: (file) => `${file} 没有通过检查，因此没有据此生成作业要求。查看原因请运行：tromino debug ${file}`,
  exists: (file) => `${file} 已存在。请把它移走，或另选文件名。`,
  noSource: "这份作业要求提交的是输出，请用 tromino check 检查。",
  needsSource: "作业要求是对源代码检查的。请指定源文件，而不是编译得到的程序。",
};

export const ASSIGNMENT_WORDS: Catalogue<typeof en> = { en, zh };
