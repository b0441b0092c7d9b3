/**
 * One message for each problem: the cause, the place and the mend. Each table reaches only the words of its own
 * language, so that a bundler can leave the Chinese out of a program that never calls `explain`.
 */
import type { Problem, ProblemFacts, StudentLevel } from "../../engine/board/problem.js";
import type { Size } from "../../engine/board/window.js";
import { libraryVoice } from "../language.js";
import type { Catalogue, Voice } from "../language.js";
import { brief, briefCell, briefSize, briefSquare, quoted } from "../values.js";
import * as assignments from "./assignment-fault-words.js";
import * as limits from "./limit-words.js";
import * as numbering from "./numbering-words.js";
import * as reasons from "./reason-words.js";

const MOST_NAMES = 8;
const someOf = (files: readonly string[]): string =>
  files.slice(0, MOST_NAMES).map(quoted).join(", ") + (files.length > MOST_NAMES ? ", …" : "");

function levelLine({ level, count, examples }: StudentLevel, counted: string, voice: Voice): string {
  const more = count > examples.length ? ", …" : "";
  return `  ${voice.option("studentLevel", String(level))}  ${counted}${someOf(examples)}${more}`;
}

type Messages = { readonly [Code in keyof ProblemFacts]: (problem: Problem<Code>, voice: Voice) => string };

function range(length: bigint, { oneBased }: Voice): string {
  return oneBased ? `1–${brief(length)}` : `0–${brief(length - 1n)}`;
}

/** Whether a cell that is off the board would be on it if its numbers were meant to count from 1. */
function looksOneBased({ cell, rows, cols }: Problem<"off-board">, voice: Voice): boolean {
  return !voice.oneBased && cell[0] >= 1n && cell[1] >= 1n && cell[0] <= rows && cell[1] <= cols;
}

/** Whether a square's side may have been meant as k. */
function looksLikeK({ rows, cols }: Size): boolean {
  return rows === cols && rows >= 0n && rows <= 3n;
}

function enHint(size: Size, { option }: Voice): string {
  if (!looksLikeK(size)) return "";
  const k = String(size.rows);
  return ` If you meant k = ${k}, the ${briefSquare(Number(k))} board, write ${option("k", k)}.`;
}

function zhHint(size: Size, { option }: Voice): string {
  if (!looksLikeK(size)) return "";
  const k = String(size.rows);
  return `如果你指的是 k = ${k}（${briefSquare(Number(k))} 棋盘），请写 ${option("k", k)}。`;
}

const en: Messages = {
  "wrong-type": ({ option, given, expected }, voice) => {
    const wanted = {
      tiling: "a Tiling, as tile() returns",
      function: "a function",
      signal: "an AbortSignal",
      object: "an object",
      string: "a string",
      run: "the program's output, as a string or as { output }",
      problem: "a known code with its facts",
      result: "a TrominoError, a problem, a solution, a reason, a ruling or the report of a check",
    }[expected];
    return `${voice.option(option)} must be ${wanted}, not ${quoted(given)}.`;
  },
  "not-whole": ({ option, given }, voice) =>
    `${voice.option(option)} takes whole numbers, and ${quoted(given)} is not one.`,
  "unsafe-number": ({ option, given }, voice) =>
    `${voice.option(option)} got ${given}, which is past 2^53 and may have been rounded. Give it as a bigint.`,
  "out-of-range": ({ option, given, least, most }, voice) =>
    `${voice.option(option)} must be from ${brief(least)} to ${brief(most)}, not ${brief(given)}.`,
  "bad-choice": ({ option, given, choices }, voice) =>
    `${voice.option(option)} cannot be ${quoted(given)}. Choose from ${choices.join(", ")}.`,
  "unknown-option": ({ given, known }) =>
    `${quoted(given)} is not an option. Options go in one object, with keys from: ${known.join(", ")}.`,
  "bad-board": ({ given }, voice) =>
    `${quoted(given)} is not a board. Write a side (8), rows by columns (8x8), a power (2^3), ${voice.option("k", "3")} or the name of a map file.`,
  "bad-cell": ({ option, given }, voice) =>
    `${quoted(given)} is not a cell. Give its row and column, as in ${voice.option(option, "2,5")}.`,
  "bad-window": ({ given }, voice) =>
    `${quoted(given)} is not a window. Give its top-left cell and a size of at least 1×1, as in ${voice.option("window", "0,0,4x8")}.`,
  "bad-order": ({ given, cause, part }) => {
    const fault = {
      unknown: `${quoted(part)} means nothing here`,
      repeated: `${quoted(part)} comes twice`,
      missing: `${part} is missing`,
      lists: `it has ${part} lists, not 1 or 4`,
    }[cause];
    return `${quoted(given)} is not an order: ${fault}. Write textbook, hole-first, rows, or a list such as centre,TR,TL,BL,BR.`;
  },
  "bad-hole-mark": ({ given }) =>
    `${quoted(given)} cannot mark the hole. Use 1 to 16 visible characters; among letters, one ASCII character that no tile has.`,
  "no-board": (_, voice) => `No board was given. Name one, as in ${voice.option("k", "3")}.`,
  "empty-board": (size, voice) =>
    `A board needs at least one row and one column, and this is ${briefSize(size)}.${enHint(size, voice)}`,
  "no-hole": (_, voice) => `The answer depends on the hole. Name it, as in ${voice.option("hole", "0,0")}.`,
  "no-tiling": ({ reason }, voice) =>
    reasons.describeWith(reasons.en, reason, voice.oneBased) +
    (reason.rows === 3n && reason.area >= 8n ? enHint(reason, voice) : ""),
  undecided: ({ seconds }, voice) =>
    reasons.en.undecided(seconds, voice.option("timeLimit", String(Math.ceil(10 * seconds)))),
  "bad-map": ({ cause, line, given }) =>
    ({
      empty: "The map has no rows. Draw a line for each row, with . for a cell and # for a missing one.",
      character: `Line ${line} of the map has ${quoted(given)}. Use . for a cell and # for a missing one.`,
      gap: `Line ${line} of the map has a gap that may or may not be a missing cell. Write # for each missing cell, and space all rows alike.`,
    })[cause],
  "bad-assignment": assignments.en,
  "unclear-class": ({ levels }, voice) =>
    [
      "It is not clear which folders or files are the students. Say which level they are on:",
      ...levels.map((each) => levelLine(each, `${each.count} ${each.count === 1 ? "student" : "students"}: `, voice)),
    ].join("\n"),
  "no-one-program": ({ files }) =>
    files.length === 0
      ? "There is no source in C, C++, Java, Python or JavaScript among these files."
      : `These files hold ${files.length} programs: ${someOf(files)}. Name the file that is meant.`,
  conflict: ({ option, other }, voice) =>
    `${voice.option(option)} and ${voice.option(other)} cannot be used together. Leave one out.`,
  "not-for-format": ({ option, format, formats }, voice) =>
    `${voice.option(option)} does not apply to ${format}, only to ${formats.join(", ")}. Leave it out, or choose one with ${voice.option("format")}.`,
  "off-board": (problem, voice) => {
    const { option, cell, rows, cols } = problem;
    const place = `The ${option} ${briefCell(cell, voice.oneBased)} is off the ${briefSize(problem)} board: rows are ${range(rows, voice)} and columns ${range(cols, voice)}.`;
    return (
      place +
      (looksOneBased(problem, voice)
        ? ` If you count from 1, ${voice.countFromOne ? `add ${voice.option("oneBased")}` : "subtract 1 from both"}.`
        : "")
    );
  },
  "window-off-board": ({ window, rows, cols }, voice) =>
    `The ${briefSize(window)} window at ${briefCell([window.row, window.col], voice.oneBased)} reaches off the board: rows are ${range(rows, voice)} and columns ${range(cols, voice)}. Move it or make it smaller.`,
  "no-such-tile": ({ number, count }) =>
    `There is no tile ${brief(number)}: ${count === 0n ? "this board has no tiles" : `tiles are numbered from 1 to ${brief(count)}`}.`,
  "no-such-tiling": (problem, voice) => numbering.en.noSuchTiling(problem, voice),
  "bad-array": ({ needed }) => `labels(into) needs a Uint32Array of at least ${needed} elements.`,
  "numbers-too-large": ({ bits }, voice) =>
    `Tile numbers on this board pass 2^${bits}, ${bits === 53 ? "which a number cannot hold. Use bands()" : `which NumPy's integers cannot hold. Use ${voice.option("format", "json")}`} instead.`,
  "bad-call": ({ given }) =>
    `${quoted(given)} cannot be read as a call or an argument. Use numbers and row, col, side, k and board, as in: chessBoard(0, 0, row, col, side)`,
  "bad-colour": ({ given }, voice) =>
    `${quoted(given)} is not a colour. Write red, green and blue in hexadecimal, as in ${voice.option("holeColour", "ff4040")}.`,
  "no-recursion": ({ option, isChosen }, voice) =>
    `${option === undefined ? "This" : `This ${voice.option(option)}`} follows the recursion, ${isChosen === true ? `which does not lay a tiling chosen with ${voice.option("nth")} or ${voice.option("random")}. Leave that choice out` : "which needs a 2^k board with one hole, and an order other than rows"}.`,
  "cell-too-large": ({ side, limit, fits }, voice) =>
    `The board would be ${side} pixels long, past the limit of ${limit}. ${voice.option("cellSize", String(fits))} makes it fit.`,
  "bad-judge-input": ({ given, cause, largestK }) => {
    const rule = {
      form: "it must be three whole numbers, k and the hole's two coordinates",
      k: `k must be from 0 to ${largestK}`,
      hole: "the hole's coordinates must be from 1 to 2^k",
    }[cause];
    return `${quoted(given)} is not an input of this judge: ${rule}.`;
  },
  "bad-judge-list": ({ at, most }) =>
    `${at === null ? "The input ends too soon" : `Line ${at.line} of the input has ${quoted(at.given)}`}. This judge takes t, then exactly t pairs of rows and columns, all from 1 to ${most}.`,
  "unknown-placeholder": ({ given }) =>
    `${quoted(given)} is not a placeholder. Use {k}, {side}, {row}, {col} or {up} (the row from the bottom); {row1}, {col1} and {up1} count from 1.`,
  "missing-placeholder": ({ choices }, voice) =>
    `The program would be told only half of its hole. Put ${choices.join(" or ")} in ${voice.option("input")} or in its arguments.`,
  "bad-time-limit": ({ given, most }, voice) =>
    `${voice.option("timeLimit")} takes seconds, above 0 and up to ${most}, not ${quoted(given)}.`,
  "out-of-memory": () =>
    "There is not enough memory for this job. Close other programs, raise any limit on memory (ulimit -v, or a container's), or take a smaller board.",
  "past-limit": (problem, voice) => numbering.describePastLimit(numbering.en, limits.en, problem, voice),
};

const zh: Messages = {
  "wrong-type": ({ option, given, expected }, voice) => {
    const wanted = {
      tiling: " tile() 返回的 Tiling",
      function: "函数",
      signal: " AbortSignal",
      object: "对象",
      string: "字符串",
      run: "程序的输出（字符串或 { output }）",
      problem: "已知的错误代码及其各项数据",
      result: " TrominoError、错误描述、求解结果、无解原因、评测结果或检查报告",
    }[expected];
    return `${voice.option(option)} 应为${wanted}，不能是 ${quoted(given)}。`;
  },
  "not-whole": ({ option, given }, voice) => `${voice.option(option)} 需要整数，而 ${quoted(given)} 不是整数。`,
  "unsafe-number": ({ option, given }, voice) =>
    `${voice.option(option)} 的值 ${given} 超过 2^53，可能已被舍入。请改用 bigint。`,
  "out-of-range": ({ option, given, least, most }, voice) =>
    `${voice.option(option)} 应在 ${brief(least)} 到 ${brief(most)} 之间，不能是 ${brief(given)}。`,
  "bad-choice": ({ option, given, choices }, voice) =>
    `${voice.option(option)} 不能是 ${quoted(given)}。可选：${choices.join("、")}。`,
  "unknown-option": ({ given, known }) =>
    `${quoted(given)} 不是可用的选项。选项应写在一个对象里，可用的键有：${known.join("、")}。`,
  "bad-board": ({ given }, voice) =>
    `${quoted(given)} 不是棋盘。请写边长（8）、行数x列数（8x8）、幂（2^3）、${voice.option("k", "3")} 或地图文件名。`,
  "bad-cell": ({ option, given }, voice) =>
    `${quoted(given)} 不是方格。请给出行号和列号，例如 ${voice.option(option, "2,5")}。`,
  "bad-window": ({ given }, voice) =>
    `${quoted(given)} 不是窗口。请给出左上角方格和至少 1×1 的大小，例如 ${voice.option("window", "0,0,4x8")}。`,
  "bad-order": ({ given, cause, part }) => {
    const fault = {
      unknown: `无法识别 ${quoted(part)}`,
      repeated: `${quoted(part)} 出现了两次`,
      missing: `缺少 ${part}`,
      lists: `应有 1 组或 4 组，实有 ${part} 组`,
    }[cause];
    return `${quoted(given)} 不是编号顺序：${fault}。请写 textbook（教材顺序）、hole-first（特殊方格优先）、rows（逐行），或形如 centre,TR,TL,BL,BR（中心、右上、左上、左下、右下）的列表。`;
  },
  "bad-hole-mark": ({ given }) =>
    `${quoted(given)} 不能用来标记特殊方格。请用 1 到 16 个可见字符；letters（字母）格式中请用一个骨牌未使用的 ASCII 字符。`,
  "no-board": (_, voice) => `没有指定棋盘。请指定，例如 ${voice.option("k", "3")}。`,
  "empty-board": (size, voice) => `棋盘至少要有一行一列，而给出的是 ${briefSize(size)}。${zhHint(size, voice)}`,
  "no-hole": (_, voice) => `结果取决于特殊方格的位置。请指定，例如 ${voice.option("hole", "0,0")}。`,
  "no-tiling": ({ reason }, voice) =>
    reasons.describeWith(reasons.zh, reason, voice.oneBased) +
    (reason.rows === 3n && reason.area >= 8n ? zhHint(reason, voice) : ""),
  undecided: ({ seconds }, voice) =>
    reasons.zh.undecided(seconds, voice.option("timeLimit", String(Math.ceil(10 * seconds)))),
  "bad-map": ({ cause, line, given }) =>
    ({
      empty: "地图中没有任何一行。请每行写一排方格，. 表示方格，# 表示缺失的方格。",
      character: `地图第 ${line} 行含有 ${quoted(given)}。请用 . 表示方格，# 表示缺失的方格。`,
      gap: `地图第 ${line} 行有一处空白，无法确定是否表示缺失的方格。请把每个缺失的方格写成 #，并让各行的间隔一致。`,
    })[cause],
  "bad-assignment": assignments.zh,
  "unclear-class": ({ levels }, voice) =>
    [
      "无法确定哪一层文件夹或文件对应一名学生。请指定层级：",
      ...levels.map((each) => levelLine(each, `${each.count} 名学生：`, voice)),
    ].join("\n"),
  "no-one-program": ({ files }) =>
    files.length === 0
      ? "这些文件中没有 C、C++、Java、Python 或 JavaScript 源文件。"
      : `这些文件中有 ${files.length} 个程序：${someOf(files)}。请指定其中一个文件。`,
  conflict: ({ option, other }, voice) =>
    `${voice.option(option)} 和 ${voice.option(other)} 不能同时使用，请去掉一个。`,
  "not-for-format": ({ option, format, formats }, voice) =>
    `${voice.option(option)} 不适用于 ${format}，只适用于 ${formats.join("、")}。请去掉它，或用 ${voice.option("format")} 选择其中一种。`,
  "off-board": (problem, voice) => {
    const { option, cell, rows, cols } = problem;
    const place = `${option === "hole" ? "特殊方格" : "方格"} ${briefCell(cell, voice.oneBased)} 不在 ${briefSize(problem)} 棋盘上：行号范围是 ${range(rows, voice)}，列号范围是 ${range(cols, voice)}。`;
    return (
      place +
      (looksOneBased(problem, voice)
        ? `如果你从 1 开始计数，请${voice.countFromOne ? `加上 ${voice.option("oneBased")}` : "把两个数都减 1"}。`
        : "")
    );
  },
  "window-off-board": ({ window, rows, cols }, voice) =>
    `位于 ${briefCell([window.row, window.col], voice.oneBased)} 的 ${briefSize(window)} 窗口超出了棋盘：行号范围是 ${range(rows, voice)}，列号范围是 ${range(cols, voice)}。请移动或缩小窗口。`,
  "no-such-tile": ({ number, count }) =>
    `没有 ${brief(number)} 号骨牌：${count === 0n ? "此棋盘上没有骨牌" : `骨牌编号从 1 到 ${brief(count)}`}。`,
  "no-such-tiling": (problem, voice) => numbering.zh.noSuchTiling(problem, voice),
  "bad-array": ({ needed }) => `labels(into) 需要长度至少为 ${needed} 的 Uint32Array。`,
  "numbers-too-large": ({ bits }, voice) =>
    `此棋盘的骨牌编号超过 2^${bits}，${bits === 53 ? "number 无法精确表示。请改用 bands()" : `NumPy 的整数无法容纳。请改用 ${voice.option("format", "json")}`}。`,
  "bad-call": ({ given }) =>
    `无法把 ${quoted(given)} 读作函数调用或实参。请使用数字和 row（行号）、col（列号）、side（边长）、k、board（棋盘），例如：chessBoard(0, 0, row, col, side)`,
  "bad-colour": ({ given }, voice) =>
    `${quoted(given)} 不是颜色。请用十六进制写出红、绿、蓝三个分量，例如 ${voice.option("holeColour", "ff4040")}。`,
  "no-recursion": ({ option, isChosen }, voice) =>
    `${option === undefined ? "此功能" : `此处的 ${voice.option(option)} `}依赖递归过程，${isChosen === true ? `而用 ${voice.option("nth")} 或 ${voice.option("random")} 选出的覆盖方案不是递归得到的。请去掉这一选择` : "要求棋盘为 2^k × 2^k、恰有一个特殊方格，且不按逐行顺序编号"}。`,
  "cell-too-large": ({ side, limit, fits }, voice) =>
    `棋盘将长达 ${side} 像素，超过上限 ${limit}。请改用 ${voice.option("cellSize", String(fits))}。`,
  "bad-judge-input": ({ given, cause, largestK }) => {
    const rule = {
      form: "应为三个整数，即 k 和特殊方格的两个坐标",
      k: `k 应在 0 到 ${largestK} 之间`,
      hole: "特殊方格的坐标应在 1 到 2^k 之间",
    }[cause];
    return `${quoted(given)} 不是此题的合法输入：${rule}。`;
  },
  "bad-judge-list": ({ at, most }) =>
    `${at === null ? "输入不完整" : `输入第 ${at.line} 行的 ${quoted(at.given)} 不合法`}。此题的输入应为 t，然后恰好 t 组行数和列数，各数都在 1 到 ${most} 之间。`,
  "unknown-placeholder": ({ given }) =>
    `${quoted(given)} 不是占位符。请用 {k}、{side}、{row}、{col} 或 {up}（自下而上的行号）；{row1}、{col1} 和 {up1} 从 1 开始计数。`,
  "missing-placeholder": ({ choices }, voice) =>
    `程序只会得到特殊方格位置的一半。请在 ${voice.option("input")} 或程序的参数中写上 ${choices.join(" 或 ")}。`,
  "bad-time-limit": ({ given, most }, voice) =>
    `${voice.option("timeLimit")} 应为大于 0 且不超过 ${most} 的秒数，不能是 ${quoted(given)}。`,
  "out-of-memory": () =>
    "内存不足，无法完成此任务。请关闭其他程序、放宽内存限制（ulimit -v 或容器的限制），或改用较小的棋盘。",
  "past-limit": (problem, voice) => numbering.describePastLimit(numbering.zh, limits.zh, problem, voice),
};

const MESSAGES: Catalogue<Messages> = { en, zh };

export function describeProblem<Code extends keyof ProblemFacts>(problem: Problem<Code>, voice: Voice): string {
  return MESSAGES[voice.language][problem.code](problem, voice);
}

/** The `message` of the library's errors. */
export function errorMessage<Code extends keyof ProblemFacts>(problem: Problem<Code>): string {
  return en[problem.code](problem, libraryVoice("en"));
}
