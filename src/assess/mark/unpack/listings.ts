/** Finds the program in the text of a report, which has prose around it and often quotes a part of it twice. */
import type { SourceLanguage } from "../../../lang/file-names.js";
import { languageOfSource } from "../../../lang/languages.js";
import { codeOf } from "../../sources/code.js";
import { outlineOf } from "../../sources/outline.js";
import { unwrapped } from "../../sources/pasted.js";

/** A line that may begin a listing. */
const OPENS_BRACED =
  /^\s*(?:#\s*(?:include|define|pragma|if|endif)|(?:using|import|package|typedef|template|struct|class|enum|public|private|static|const|constexpr|let|var|function|async|void|int|long|short|unsigned|bool|char|double|auto|inline|vector|std)\b(?=.*(?:[;{}(),=[>]|^\s*\w+ \w+)\s*$))/u;
const OPENS_PYTHON = /^\s*(?:(?:def|class) \S.*[:,(]\s*$|import [\w.]+(?:$|,| as )|from [\w.]+ import |[\w, ]+ = \S)/u;
/** Outside all brackets, a line that goes on with one. */
const GOES_ON_BRACED = /^\s*(?:[{}#@.]|[\w:<>*&[\] ]+\([\w\s,*&<>:[\]]*\)?\s*$)|[;{}]\s*$|^[\w.]+\(|^[\w.]+ = /u;
const GOES_ON_PYTHON =
  /^(?:\s+\S|@|"|(?:if|elif|else|for|while|with|try|except|finally)\b.*:|(?:global|del|assert) |[\p{L}\w.]+\(|[\p{L}\w.,[\]() ]+[-+*/]?=)/u;
/** Chinese words, or a recurrence such as `T(k) = 4T(k-1)`. */
const PROSE = /^[A-Z]\([^()]*\) ?=|[。，；：、]|^\s*\p{sc=Han}+\s*$/u;
/** A longer line is prose, and no pattern is tried on it. */
const LONGEST_LINE = 400;

/** A word processor curls quotes and hardens spaces by itself. */
function asTyped(line: string): string {
  const plain = line.replaceAll("\u00A0", " ");
  return plain.includes('"') ? plain : plain.replaceAll(/[“”]/gu, '"').replaceAll(/[‘’]/gu, "'");
}

/** The runs of code. Inside brackets every line is code, however it looks. */
function listingsIn(lines: readonly string[], language: SourceLanguage): string[] {
  const isPython = language === "python";
  const codeLines = codeOf(lines.join("\n"), language);
  const listings: string[][] = [];
  let isOpen = false;
  let depth = 0;
  let start = 0;
  for (const line of lines) {
    const code = codeLines.slice(start, start + line.length).trimEnd();
    start += line.length + 1;
    const mayBeCode = code.length < LONGEST_LINE && !PROSE.test(code);
    const opens = mayBeCode && (isPython ? OPENS_PYTHON : OPENS_BRACED).test(code);
    const goesOn = depth > 0 || code === "" || (mayBeCode && (isPython ? GOES_ON_PYTHON : GOES_ON_BRACED).test(code));
    if (!isOpen && opens) listings.push([]);
    isOpen = opens || (isOpen && goesOn);
    if (!isOpen) continue;
    listings.at(-1)?.push(line);
    depth = Math.max(0, depth + code.split(/[([{]/u).length - code.split(/[)\]}]/u).length);
  }
  return listings.map((listing) => `${listing.join("\n").trimEnd()}\n`);
}

/** The programs in a text, without the prose. There are none unless a function in it calls itself. */
export function programsInProse(text: string): string[] {
  const lines = unwrapped(text).split(/\r?\n/u).map(asTyped);
  const language = languageOfSource(lines.join("\n"));
  const listings = listingsIn(lines, language).map((listing) => ({ listing, ...outlineOf(listing, language) }));
  if (!listings.some(({ hasRecursion }) => hasRecursion)) return [];
  const opensFile = (listing: string): boolean =>
    language === "python" || /^\s*(?:#\s*include|import |(?:public )?class |const |let )/mu.test(listing);
  const whole = listings.filter(({ listing, hasMain, hasRecursion }) => hasMain && hasRecursion && opensFile(listing));
  // A script needs no opening line, so what it uses may have been set up in an earlier listing.
  const standsAlone = ({ listing }: (typeof whole)[number]): boolean =>
    /^\s*(?:#\s*include|import|from|public)\b/mu.test(listing);
  if (whole.length > 1 || whole.some(standsAlone)) return whole.map(({ listing }) => listing);
  if (whole.length === 1) listings.length = listings.indexOf(whole[0]) + 1;
  // It is told part by part. Of a function that is shown twice, the later is the finished one.
  const last = new Map(listings.flatMap(({ functions }, at) => functions.map((name) => [name, at] as const)));
  const ownText = listings.filter(({ functions }) => functions.length > 0).map(({ listing }) => listing);
  const ownLines = new Set(ownText.flatMap((listing) => listing.split("\n").map((line) => line.trim())));
  const isQuoted = (listing: string): boolean => listing.split("\n").every((line) => ownLines.has(line.trim()));
  const parts = listings.filter(({ listing, functions }, at) =>
    functions.length === 0 ? !isQuoted(listing) : functions.some((name) => last.get(name) === at),
  );
  return [parts.map(({ listing }) => listing).join("\n")];
}
