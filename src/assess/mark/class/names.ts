/** What the name of a file or folder says about it. */
import { sourceKindOf } from "../../../lang/file-names.js";

const JUNK = /^(?:\.(?!\.)|__MACOSX$|Thumbs\.db$|desktop\.ini$|~\$)/iu;
const TOOL_FOLDER =
  /^(?:node_modules|__pycache__|venv|site-packages|CMakeFiles|cmake-build-.*|ipch|nbproject|.*\.tlog|.*\.dSYM)$/iu;
const TOOL_TEXT =
  /^(?:CMake\w+\.txt|requirements\.txt|licen[cs]e.*|makefile.*|package.*\.json|a\.out|.*FileListAbsolute\.txt)$/iu;
const USUAL_WORDS =
  "main|src|source|code|cover(?:age|ing)?|chess|board|tromino(?:es)?|tiling|tiles?|solution|program|project|demo|test|utils?|" +
  "out(?:put)?|in(?:put)?|results?|answer|report|readme|lab|exp|hw|homework|assignment|work|task|final|old|new|v|bin|build|" +
  "debug|release|include|docs?|棋盘|覆盖|问题|实验|报告|作业|源|代码|程序|结果|输出|运行|分治|算法";
const USUAL = new RegExp(`^(?:${USUAL_WORDS}|[-_ ])+$`, "iu");

/** Whether a system left it, and no person. */
export const isJunk = (name: string): boolean => JUNK.test(name);

/** Whether an editor or a build filled this folder. */
export const isToolFolder = (name: string): boolean => TOOL_FOLDER.test(name);

export const stemOf = (name: string): string => name.replace(/(?<=.)\.[a-z\d+]{1,5}$/iu, "");

/** Whether anybody might give this name to a part of their work, so that it names no person. */
export const isUsualName = (name: string): boolean => name.length < 40 && USUAL.test(stemOf(name));

/** A `text` may be a source or an output. Nothing is read of an `other`. */
export function kindOf(name: string): "source" | "text" | "zip" | "other-archive" | "other" {
  const lower = name.toLowerCase();
  if (sourceKindOf(name) !== undefined) return "source";
  if (lower.endsWith(".zip")) return "zip";
  if (/\.(?:rar|7z|tar|t?gz|bz2|xz)$/u.test(lower)) return "other-archive";
  const isText = /\.(?:txt|text|out|ans|log|csv|tsv|dat|json)$/u.test(lower) || !lower.includes(".");
  return isText && !TOOL_TEXT.test(name) ? "text" : "other";
}

export const inNameOrder = new Intl.Collator("en", { numeric: true }).compare;
