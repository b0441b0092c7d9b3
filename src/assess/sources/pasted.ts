/** Takes away what a blog, a chat or a report puts around a source. Lines are emptied and never dropped, so each keeps its number. */
import type { SourceLanguage } from "../../lang/file-names.js";
import { isSource } from "../read/not-output.js";
import { codeOf } from "./code.js";

const FENCE = /^\s{0,8}(?:`{3,}|~{3,})[\w+# ]{0,20}\r?$/u;
const SOURCE_FENCE = /[`~] ?(?:c|cpp|c\+\+|h|java|py|python3?|js|javascript)\s*$/iu;
const NUMBERED = /^\s{0,8}(\d{1,4})(?:[.:)、]| ?\|)?(\s*)/u;
const LEAST_NUMBERED = 5;

const emptied = (line: string): string => (line.endsWith("\r") ? "\r" : "");

/** A fence in a comment or in Python's long string is a part of the source. */
function fencesIn(lines: readonly string[]): number[] {
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? at : []));
  const above = lines.slice(0, fences.at(0) ?? 0).join("\n");
  const isInside = above.lastIndexOf("/*") > above.lastIndexOf("*/") || above.split(/"""|'''/u).length % 2 === 0;
  return isInside ? [] : fences;
}

/** Of the stretches between fences, those with code are kept. The others are prose, a command or its output. */
function withoutFences(lines: readonly string[]): readonly string[] {
  const fences = fencesIn(lines);
  if (fences.length === 0) return lines;
  const starts = [-1, ...fences];
  return starts.flatMap((start, at) => {
    const stretch = lines.slice(start + 1, starts.at(at + 1));
    const isCode =
      (start >= 0 && SOURCE_FENCE.test(lines[start])) ||
      isSource(withoutNumbers(stretch).join("\n").replaceAll("\u00A0", " "));
    return [...(start < 0 ? [] : [emptied(lines[start])]), ...(isCode ? stretch : stretch.map(emptied))];
  });
}

/** Most lines of a numbered listing start with a number that is one more than the last. */
function withoutNumbers(lines: readonly string[]): readonly string[] {
  const numbered = lines.flatMap((line, at) => {
    const [start, digits = "", gap = ""] = NUMBERED.exec(line.trimEnd()) ?? [];
    return start === undefined
      ? []
      : { at, digits, gap: gap.length, end: start.length, hasCode: start !== line.trimEnd() };
  });
  const follows = (at: number): boolean => Number(numbered[at]?.digits) === Number(numbered[at - 1]?.digits) + 1;
  const counted = numbered.filter((_, at) => follows(at) || follows(at + 1));
  const withCode = counted.filter(({ hasCode }) => hasCode);
  const filled = lines.filter((line) => line.trim() !== "");
  if (withCode.length < LEAST_NUMBERED || 2 * counted.length <= filled.length) return lines;
  // The gap after a number is no indentation. Where the numbers fill a column, it shrinks as they grow.
  const gaps = [0, 1, 2, 3, 4].map((width) =>
    withCode.reduce((least, { digits, gap }) => (digits.length <= width ? Math.min(least, gap) : least), Infinity),
  );
  const plain = [...lines];
  for (const { at, digits, gap, end, hasCode } of counted)
    plain[at] = hasCode ? lines[at].slice(end - gap + gaps[digits.length]) : emptied(lines[at]);
  return plain;
}

/** A file's name, a language's, a link, or the label of a button that copies. */
const LABEL =
  /^(?:[\w-]+\.(?:c|cpp|h|java|py|js):?|c|cpp|c\+\+|java|python3?|javascript|js|copy(?: code)?|https?:.*)$/u;
/** Code starts in lower case, even where it is misspelt, so a misspelt line is never taken for a title. */
const OPENS_PROSE = /^(?:[\p{Lu}\p{Lo}\p{N}【《（]|#+ +[^a-z ]|[-=*_>]{2}|[-*>] )/u;
const SIGNS_OF_CODE =
  /[;{}]|"{3}$|^[\p{L}\w.,:[\] *]+[-+*/]?=|^[\w.]+\(|^[\p{L}\w.]+\([\w, ]*\)$|^[A-Z_]+$|^(?:Import|Def) /u;

function isProse(code: string): boolean {
  const line = code.replaceAll(/\p{Cf}/gu, "").trim();
  const isBalanced = line.split(/[([]/u).length === line.split(/[)\]]/u).length;
  return LABEL.test(line) || (OPENS_PROSE.test(line) && !SIGNS_OF_CODE.test(line) && isBalanced);
}

/** Empties the prose before the first line of code and after the last. */
function withoutProse(text: string, language: SourceLanguage): string {
  let start = 0;
  const code = codeOf(text, language);
  const lines = text.split("\n").map((line) => {
    const own = code.slice(start, start + line.length);
    start += line.length + 1;
    return { line, isBlank: own.trim() === "", isProse: isProse(own) };
  });
  const isCode = (each: (typeof lines)[number]): boolean => !each.isBlank && !each.isProse;
  const first = lines.findIndex(isCode);
  if (first < 0) return text;
  const last = lines.findLastIndex(isCode);
  const goesOn = /[-+*/\\=,&|]\s*$/u.test(lines[last].line.slice(-80));
  // A name may be Chinese, so a last line that looks like a remark may be the call that starts it all.
  const callsOwn = (line: string): boolean => {
    const name = /^[\p{L}\w]+[(.]/u.exec(line)?.[0].slice(0, -1);
    return name !== undefined && code.split(name).length > 2;
  };
  const isAround = (line: string, at: number): boolean => at < first || (at > last && !goesOn && !callsOwn(line));
  return lines.map((each, at) => (each.isProse && isAround(each.line, at) ? emptied(each.line) : each.line)).join("\n");
}

/** What can be taken away before the language is known. */
export function unwrapped(text: string): string {
  const lines = text
    .replace(/^\uFEFF+/u, "")
    .replaceAll(/\r(?!\r*\n)/gu, "\n")
    .split("\n");
  return withoutNumbers(withoutFences(lines)).join("\n");
}

export function cleanSource(text: string, language: SourceLanguage): string {
  return withoutProse(unwrapped(text), language);
}
