/** What the name of a file or folder says about it. */
import { sourceKindOf } from "../../../lang/file-names.js";

const JUNK = /^(?:\.(?!\.)|__MACOSX$|Thumbs\.db$|desktop\.ini$|~\$)/iu;
const TOOL_FOLDER =
  /^(?:node_modules|__pycache__|venv|site-packages|CMakeFiles|cmake-build-.*|ipch|nbproject|.*\.tlog|.*\.dSYM)$/iu;
const TOOL_TEXT =
  /^(?:CMake\w+\.txt|requirements\.txt|licen[cs]e.*|makefile.*|package.*\.json|a\.out|.*FileListAbsolute\.txt)$/iu;
/** Words for the work, which are nobody's name. */
const WORK_WORDS =
  "main|src|source|code|cover(?:age|ing)?|chess|board|tromino(?:es)?|tiling|tiles?|solution|program|project|demo|test|utils?|" +
  "output|input|results?|answer|report|readme|lab|exp|hw|homework|assignment|work|task|final|notes|helpers?|copy|" +
  "debug|release|include|docs?|棋盘|覆盖|问题|(?:实验|作业)[一二三四五六七八九十]?|第[一二三四五六七八九十]+次|报告|源?(?:代码|程序)|" +
  "结果|输出|运行|分治法?|算法(?:设计与分析|分析与设计)?|截图|副本|最终版?|修改版?";
/** These may also be somebody's name, or a part of it. */
const SHORT_WORDS = "out|in|old|new|v|k|n|x|size|bin|build|源";
const USUAL = new RegExp(`^(?:${WORK_WORDS}|${SHORT_WORDS}|[-_ ()\\d])+$`, "iu");
const OF_THE_WORK = new RegExp(`^(?:${WORK_WORDS}|\\d)+$`, "iu");
const WORK_IN_CHINESE = new RegExp(`(?=\\p{sc=Han})(?:${WORK_WORDS})`, "gu");
/** No name is longer, and the patterns above are not tried on one that is. */
const LONGEST_WORD = 40;

/** Whether a system left it, and no person. */
export const isJunk = (name: string): boolean => JUNK.test(name);

/** Whether an editor or a build filled this folder. */
export const isToolFolder = (name: string): boolean => TOOL_FOLDER.test(name);

/** Whether a path leads to something that a person made. */
export const isOwnPath = (parts: readonly string[]): boolean =>
  !parts.some(isJunk) && !parts.slice(0, -1).some(isToolFolder);

/** Whether this lies at the top of one person's repository or project. */
export const marksProject = (name: string): boolean =>
  /^(?:\.git|\.idea|\.vs|src|pom\.xml|CMakeLists\.txt|.*\.sln)$/iu.test(name);

export const stemOf = (name: string): string => name.replace(/(?<=.)(?:\.tar)?\.(?:7z|[a-z][a-z\d+]{0,4})$/iu, "");

/** Whether anybody might give this name to a part of their work, so that it names no person. */
export function isUsualName(name: string): boolean {
  const stem = stemOf(name);
  return stem.length < LONGEST_WORD && /\p{L}/u.test(stem) && USUAL.test(stem);
}

/** What a name says of a person, as `20260110_张三_实验报告` and `hw3-Ann Lee (1)` do. */
export interface Person {
  /** Runs of six digits or more. */
  readonly numbers: readonly string[];
  /** The words that are not about the work. */
  readonly words: readonly string[];
}

export function personIn(stem: string): Person {
  const NUMBER = /(?:(?<![a-z])[a-z]{1,2})?\d{6,}/giu;
  const words = stem
    .replace(/\(\d{1,2}\)$/u, "")
    .replaceAll(NUMBER, (number) => (/^hw/iu.test(number) ? " hw " : " "))
    .replaceAll(WORK_IN_CHINESE, " ")
    .match(/\p{sc=Han}+(?:\d+班|班)?|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}'’])+/gu);
  return {
    numbers: (stem.match(NUMBER) ?? []).map((number) => number.replace(/^hw/iu, "")),
    words: (words ?? []).filter((word) => /^\d+$/u.test(word) || word.length > LONGEST_WORD || !OF_THE_WORK.test(word)),
  };
}

/** A `text` may be a source or an output, and a `document` may have a program in it. Nothing is read of an `other`. */
export type FileKind = "source" | "notebook" | "text" | "document" | "archive" | "other";

export function kindOf(name: string): FileKind {
  const lower = name.toLowerCase();
  if (sourceKindOf(name) !== undefined) return "source";
  if (lower.endsWith(".ipynb")) return "notebook";
  if (/\.(?:docx|html?|md)$/u.test(lower)) return "document";
  if (/\.(?:zip|rar|7z|tar|t?gz|t?bz2|t?xz)$/u.test(lower)) return "archive";
  const isText = /\.(?:txt|text|out|ans|log|csv|tsv|dat|json)$/u.test(lower) || !lower.includes(".");
  return isText && !TOOL_TEXT.test(name) ? "text" : "other";
}

export const inNameOrder = new Intl.Collator("en", { numeric: true }).compare;
