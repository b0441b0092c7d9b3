/** Slips of typing and pasting, after which no compiler takes a source, and the text without them. */
import type { SourceLanguage } from "../../lang/file-names.js";
import { filesIn, listingOf } from "../../lang/listing.js";
import type { Parse } from "../../lang/parse.js";
import type { Unparsed } from "../../lang/syntax.js";
import { codeOf, lineAt } from "./code.js";
import { lackInPython } from "./missing-sign.js";
import { mendStrays } from "./stray-characters.js";
import { mendTabs } from "./tabs.js";

interface TypingSlip {
  /** The `texts` of a stray character are the character and the one meant, and those of a missing token that token. */
  readonly kind: "stray-character" | "mixed-tabs" | "missing-token";
  readonly line: number;
  readonly texts: readonly string[];
}

export interface Typing {
  readonly slips: readonly TypingSlip[];
  /** The listing without them, if it then parses. */
  readonly mended: string | undefined;
}

const MOST_SLIPS = 8;
/** The parser may notice a missing `;` only at the next line of code, or the one after. */
const LINES_TRIED = 3;
const ENDS_STATEMENT = /(?:[\p{L}\w)\]"}]|\+\+|--)$/u;
/** A `;` after one of these would parse, and change the meaning. */
const HEAD = /^(?:#|@|else$|do$|(?:\} ?)?(?:else )?(?:if|for|switch)\b.*\)$|while\b.*\)$)/u;

/** C's compilers take these without a `;`: a macro that brings its own, an old function's head, and a struct's last member. */
function mayGoWithout(code: string, end: number, line: string, language: SourceLanguage): boolean {
  if (language === "java") return false;
  const macros = new Set(Array.from(code.matchAll(/#[ \t]*define[ \t]+(\w+)[^\n]*[;{}\\]/gu), (match) => match[1]));
  if (/^[A-Z_]{2,}(?:\(.*\))?$/u.test(line) || line.split(/\W+/u).some((word) => macros.has(word))) return true;
  const before = code.slice(0, end);
  if (language === "cpp") return false;
  if (line.endsWith(")") && before.split("{").length === before.split("}").length) return true;
  return /\b(?:struct|union)\b[\w\s]{0,80}\{[^{}]*$/u.test(before) && /^\s*\}/u.test(code.slice(end));
}

/** The place where one `;` makes the whole listing parse. */
function missingSemicolon(
  listing: string,
  language: SourceLanguage,
  fault: Unparsed,
  parse: Parse,
): number | undefined {
  const { at, missing } = fault;
  if (at === undefined || language === "python" || language === "javascript") return undefined;
  const code = codeOf(listing, language);
  const lines = Array.from(code.matchAll(/\S(?:[^\n]*\S)?/gu), ({ 0: text, index }) => ({
    text,
    end: index + text.length,
  }));
  const own = lines.findIndex(({ end }) => end >= at.start);
  const near = [
    ...lines.slice(Math.max(0, own - 1), own + LINES_TRIED),
    ...lines.filter(({ end }) => end >= at.end).slice(0, 1),
  ];
  const ends = near.filter(({ text }) => ENDS_STATEMENT.test(text) && !HEAD.test(text));
  const expected =
    missing === ";"
      ? [{ text: code.slice(code.lastIndexOf("\n", at.start - 1) + 1, at.start).trim(), end: at.start }]
      : [];
  // Stray words parse as a statement too, but then name what is not declared.
  const mends = (end: number): boolean => {
    const parsed = parse(withSemicolon(listing, end));
    const line = lineAt(listing, end);
    return "program" in parsed && parsed.program.faults.every((each) => each.at.line !== line);
  };
  return [...expected, ...ends].find(({ text, end }) => !mayGoWithout(code, end, text, language) && mends(end))?.end;
}

const withSemicolon = (text: string, at: number): string => `${text.slice(0, at)};${text.slice(at)}`;

/** `undefined` if the listing has no such slip. */
export function mendTyping(listing: string, language: SourceLanguage, parse: Parse): Typing | undefined {
  const slips: TypingSlip[] = [];
  const files = filesIn(listing).map(({ name, text: typed, line: first }) => {
    const { text, strays } = mendStrays(typed, language, listing);
    for (const { line, stray, meant } of strays)
      slips.push({ kind: "stray-character", line: first + line - 1, texts: [stray, meant] });
    const tabs = language === "python" ? mendTabs(text) : undefined;
    if (tabs !== undefined) slips.push({ kind: "mixed-tabs", line: first + tabs.line - 1, texts: [] });
    return { name, text: tabs?.text ?? text };
  });
  const mended = listingOf(files);
  const typing = (text: string | undefined): Typing | undefined =>
    slips.length === 0
      ? undefined
      : { slips: slips.toSorted((a, b) => a.line - b.line).slice(0, MOST_SLIPS), mended: text };
  const lack = language === "python" ? lackInPython(codeOf(mended, language)) : undefined;
  const cured = lack && mended.slice(0, lack.at) + lack.sign + mended.slice(lack.at);
  if (lack !== undefined && cured !== undefined && "program" in parse(cured)) {
    slips.push({ kind: "missing-token", line: lineAt(mended, lack.at), texts: [lack.sign] });
    return typing(cured);
  }
  if (slips.length === 0 && (language === "python" || language === "javascript")) return undefined;
  const parsed = parse(mended);
  if ("program" in parsed) return typing(mended);
  const at = missingSemicolon(mended, language, parsed, parse);
  if (at === undefined) return typing(undefined);
  slips.push({ kind: "missing-token", line: lineAt(mended, at), texts: [";"] });
  return typing(withSemicolon(mended, at));
}
