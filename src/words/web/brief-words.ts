/** An assignment in plain words, for the student who is held to it. */
import { reachOf, templatesOf } from "../../assess/assignment/assignment.js";
import type { Assignment } from "../../assess/assignment/assignment.js";
import { fill, fillInput, placeholdersIn } from "../../assess/judges/template.js";
import type { Catalogue, Language } from "../language.js";
import { briefSquare, inert } from "../values.js";

const en = {
  handIn: {
    program: "Hand in a whole program that tiles the board and shows it.",
    function: "Hand in the function that tiles the board. It needs no `main`.",
    output: "Hand in a tiled board, as your program printed it.",
    any: "Hand in a program, its function, or a board that it printed.",
  },
  sizes: (least: string, most: string): string =>
    least === most ? `It must tile the ${most} board.` : `It must tile every board from ${least} to ${most}.`,
  openSizes: (least: string): string => `It must tile the boards from ${least} up. It may turn down those past 8×8.`,
  outputSizes: (least: string, most: string | null): string =>
    least === most ? `The board is ${most}.` : `The board is at least ${least}${most ? `, and at most ${most}` : ""}.`,
  names: { k: "k (the side is 2^k)", side: "the side", row: "the hole's row", col: "the hole's column" },
  list: (items: readonly string[]): string => items.join(", then "),
  input: (what: string): string => `It reads ${what}. For example:`,
  args: (what: string): string => `Its arguments are ${what}. For example:`,
  fixed: "a fixed text",
  anyInput: "It may take the size and the hole in any usual way.",
  count: (from: number, isFromTop: boolean): string =>
    `Rows and columns count from ${from}, starting at the ${isFromTop ? "top" : "bottom"} left.`,
  repeat: (end: string): string => `It tiles one board after another, until it reads ${end}.`,
  numbers: "Each tile has a number of its own.",
  orientation: ([a, b, c, d]: readonly string[]): string =>
    `Each tile is named by where its elbow is: ${a} top left, ${b} top right, ${c} bottom left, ${d} bottom right.`,
  exact: (size: string, hole: string | undefined): string =>
    `For the ${size} board${hole ? ` with the hole at (${hole})` : ""}, the output is exactly:`,
  hole: (label: string): string => `The hole shows ${label}.`,
  window: "The board is shown in a window.",
  signature: (signature: string): string => `The tiling is done by ${signature}.`,
  method: "The method is divide and conquer.",
  time: (seconds: number): string => `A board may take ${seconds} s. This page does not time it.`,
  points: (points: number): string => `It is worth ${points} ${points === 1 ? "point" : "points"}.`,
  noFixes: "This page tells you what is wrong, and leaves the fix to you.",
};

const zh: typeof en = {
  handIn: {
    program: "提交完整的程序：覆盖棋盘并显示结果。",
    function: "提交完成覆盖的函数，不需要 `main`。",
    output: "提交程序输出的覆盖结果。",
    any: "提交程序、函数或程序输出的棋盘均可。",
  },
  sizes: (least, most) =>
    least === most ? `须能覆盖 ${most} 的棋盘。` : `须能覆盖从 ${least} 到 ${most} 的所有棋盘。`,
  openSizes: (least) => `须能覆盖 ${least} 及以上的棋盘，大于 8×8 的可以拒绝。`,
  outputSizes: (least, most) =>
    least === most ? `棋盘为 ${most}。` : `棋盘至少为 ${least}${most ? `，至多为 ${most}` : ""}。`,
  names: { k: " k（边长为 2^k）", side: "边长", row: "特殊方格的行号", col: "特殊方格的列号" },
  list: (items) => items.join("、"),
  input: (what) => `依次读入${what}。例如：`,
  args: (what) => `命令行参数依次为${what}。例如：`,
  fixed: "固定的文字",
  anyInput: "规模和特殊方格的输入方式不限。",
  count: (from, isFromTop) => `行号和列号从 ${from} 开始，由左${isFromTop ? "上" : "下"}角数起。`,
  repeat: (end) => `连续处理多组输入，读到 ${end} 时结束。`,
  numbers: "每块骨牌有各自的编号。",
  orientation: ([a, b, c, d]) => `按拐角的方位标记骨牌：左上为 ${a}，右上为 ${b}，左下为 ${c}，右下为 ${d}。`,
  exact: (size, hole) => `棋盘为 ${size}${hole ? `、特殊方格在 (${hole}) ` : " "}时，输出必须是：`,
  hole: (label) => `特殊方格标为 ${label}。`,
  window: "在窗口中显示棋盘。",
  signature: (signature) => `由函数 ${signature} 完成覆盖。`,
  method: "必须使用分治法。",
  time: (seconds) => `每个棋盘限时 ${seconds} 秒。本页面不计时。`,
  points: (points) => `满分 ${points} 分。`,
  noFixes: "本页面只指出错误，不给出改法。",
};

const BRIEF_WORDS: Catalogue<typeof en> = { en, zh };

/** A sentence, and perhaps the text that it leads to. */
interface Item {
  readonly sentence: string;
  readonly sample?: string;
}

const code = (text: string): string => `\`${inert(text.replaceAll("\n", " ")).replaceAll("`", "'")}\``;

function inputItems(assignment: Assignment, words: typeof en): (Item | string | false)[] {
  const templates = templatesOf(assignment);
  if (templates === undefined) return [assignment.handIn === "program" && words.anyInput];
  const { minK, maxK } = reachOf(assignment);
  const k = Math.max(minK, Math.min(3, maxK));
  const puzzle = { k, hole: [0, 1] } as const;
  const named = (template: string): string => {
    const names = placeholdersIn(template).map(
      (name) => Object.entries(words.names).find(([stem]) => name.startsWith(stem))?.[1] ?? words.names.row,
    );
    return words.list(names) || words.fixed;
  };
  const { input } = templates;
  const args = templates.args.join(" ");
  return [
    args !== "" && { sentence: words.args(named(args)), sample: fill(args, puzzle) },
    input !== "" && { sentence: words.input(named(input)), sample: fillInput(input, puzzle).trimEnd() },
    /\{col/u.test(input + args) && words.count(assignment.countFrom, assignment.origin === "top-left"),
    assignment.repeatUntil !== null && words.repeat(code(assignment.repeatUntil)),
  ];
}

export function askedItems(assignment: Assignment, language: Language): Item[] {
  const words = BRIEF_WORDS[language];
  const { handIn, minK, maxK, labels, holeLabel, signature, timeLimit } = assignment;
  const least = briefSquare(minK);
  const most = maxK === null ? null : briefSquare(maxK);
  const isSource = handIn !== "output";
  const sourceSizes = most === null ? words.openSizes(least) : words.sizes(least, most);
  const ofOutput = [
    labels === "numbers" && words.numbers,
    labels === "orientation" && words.orientation(assignment.orientations.map(code)),
    holeLabel !== null && words.hole(code(holeLabel)),
    ...assignment.exact.map(({ k, hole, output }) => ({
      sentence: words.exact(briefSquare(k), hole?.join()),
      sample: output.trimEnd(),
    })),
  ];
  const items = [
    words.handIn[handIn],
    isSource ? sourceSizes : words.outputSizes(least, most),
    ...(isSource && handIn !== "function" ? inputItems(assignment, words) : []),
    ...(handIn === "function" ? [] : ofOutput),
    isSource && assignment.window && words.window,
    isSource && signature !== null && words.signature(code(signature)),
    assignment.divideAndConquer && words.method,
    isSource && timeLimit !== null && words.time(timeLimit),
    words.points(assignment.points),
    isSource && !assignment.showFixes && words.noFixes,
  ];
  return items.filter((item) => item !== false).map((item) => (typeof item === "string" ? { sentence: item } : item));
}
