/** Characters that a web page, a word processor or a Chinese keyboard puts into code, and those that were meant. */
import type { SourceLanguage } from "../../lang/file-names.js";
import { blanked, codeOf, lineAt } from "./code.js";

interface Stray {
  readonly line: number;
  readonly stray: string;
  /** Empty for one that should only be deleted. */
  readonly meant: string;
}

const LOOK_ALIKES: Readonly<Record<string, string | undefined>> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "‐": "-",
  "‑": "-",
  "–": "-",
  "—": "-",
  "−": "-",
  "×": "*",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
};
/** Full-width letters and `＿` may be in a name, and so may full-width digits after its start. */
const SUSPECT = new RegExp(
  String.raw`(?! )[\p{Zs}\u200B-\u200F\u2060\uFEFF${Object.keys(LOOK_ALIKES).join("")}！-／：-＠［-＾｀｛-～]|[０-９](?<![\p{L}_][\p{N}]{1,20})`,
  "gu",
);
const INVISIBLE = /\p{Cf}/u;

/** What a C compiler passes over: `#if 0`, a pragma, and whatever trails another directive. */
const PASSED_OVER =
  /^[ \t]*#[ \t]*(?:if[ \t]+0\b[^]*?(?:#[ \t]*(?:endif|else)|$(?![^]))|(?:pragma|warning|endif|else)\b.*|include[ \t]*(?:<[^>\n]*>|"+(?!")).*|if(?:n?def)[ \t]+\w+.*)/gmu;

function compiledPart(code: string, program: string): string {
  const uses = new Map<string, number>();
  for (const [word] of program.matchAll(/\w+/gu)) uses.set(word, (uses.get(word) ?? 0) + 1);
  return code
    .replaceAll(PASSED_OVER, blanked)
    .replaceAll(/^[ \t]*#[ \t]*define[ \t]+(\w+).*/gmu, (line, name: string) =>
      uses.get(name) === 1 ? blanked(line) : line,
    );
}

/** JavaScript takes any space, and a joiner in a name. Java ignores whatever is invisible in a name or a keyword. */
function isTaken(character: string, before: string, language: SourceLanguage): boolean {
  const isInWord = /(?<![\p{L}\w$])[\p{L}_$][\p{L}\w$\p{Cf}]*$/u.test(before);
  if (language === "javascript") return /\s/u.test(character) || (isInWord && /\u200C|\u200D/u.test(character));
  return language === "java" && isInWord && INVISIBLE.test(character);
}

function meantBy(character: string, after: string): string {
  if (INVISIBLE.test(character)) return "";
  // A word processor makes one dash of the two in `i--`.
  if (/[–—]/u.test(character) && /^ *[;)\]]/u.test(after)) return "--";
  return LOOK_ALIKES[character] ?? (/\p{Zs}/u.test(character) ? " " : character.normalize("NFKC"));
}

/** Each kind of character is named once, at its first line. `program` is the text of all the files, which may use this one's macros. */
export function mendStrays(
  source: string,
  language: SourceLanguage,
  program: string,
): { text: string; strays: Stray[] } {
  if (source.search(SUSPECT) < 0) return { text: source, strays: [] };
  const whole = codeOf(source, language);
  const code = language === "c" || language === "cpp" ? compiledPart(whole, program) : whole;
  const strays = new Map<string, Stray>();
  const text = source.replaceAll(SUSPECT, (stray, at: number) => {
    if (code[at] !== stray || isTaken(stray, code.slice(Math.max(0, at - 80), at), language)) return stray;
    const meant = meantBy(stray, code.slice(at + 1, at + 4));
    if (!strays.has(stray)) strays.set(stray, { line: lineAt(source, at), stray, meant });
    return meant;
  });
  return { text, strays: [...strays.values()] };
}
