/** Reads a C or C++ compiler's complaints for those that a school lab's compiler would not make. */
import type { Forgiven } from "../../../assess/tester/building.js";
import { CONSOLE_COMMANDS, FUNCTIONS, HEADERS, QUIET_SYSTEM, REAL_MAIN, USUAL_HEADERS } from "./c-shims.js";

/** One allowance. None of them moves a line of the source. */
export interface Remedy extends Forgiven {
  readonly flags?: readonly string[];
  readonly prelude?: string;
  /** The text of the header that `text` names. */
  readonly header?: string;
  readonly edit?: (source: string) => string;
}

const UNKNOWN_NAME =
  /['‘](\w+)['’] (?:was not declared|undeclared|is not a member of .std|does not name a type)|(?:undeclared identifier|undeclared (?:library )?function|declaration of function|unknown type name|undefined reference to) ['‘`](\w+)|"_(\w+)", referenced/gu;
const STANDARD_NAME =
  /^(?:mem(?:set|cpy)|str(?:len|cpy|cmp|cat)|[mc]alloc|free|exit|system|s?rand|atoi|abs|pow|sqrt|log2?|ceil|floor|time|clock|printf|scanf|getchar|puts|setw|setfill|sort|INT_MAX|NULL|bool|true|false)$/u;
const OLD_C = ["implicit-int", "implicit-function-declaration", "int-conversion", "incompatible-pointer-types"];

const namesIn = (said: string, pattern: RegExp): string[] =>
  Array.from(said.matchAll(pattern), (match) => match.slice(1).join(""));

/** Our stand-ins hold only the commonest parts of these headers. Beside each is the look of its other names. */
const PARTIAL: readonly (readonly [header: RegExp, name: RegExp])[] = [
  [/^windows\.h$/iu, /^(?:[A-Z_]|min$|max$|byte$|boolean$|lstr|wsprintf|time[A-Z])/u],
  [/^conio\.h$/iu, /^(?:[A-Z_]|text|c(?:printf|puts|gets|scanf)|clr|where|window|putch|ungetch|delay|\w+video)/u],
  [/^(?:io|direct|stdafx|pch)\.h$/iu, /./u],
];

/** The header whose real form may have a name that the compiler does not know. */
export function partialHeader(error: string, remedies: readonly Remedy[]): string | undefined {
  const [unknown = ""] = namesIn(error, UNKNOWN_NAME);
  return remedies.find(({ text }) => PARTIAL.some(([header, name]) => header.test(text) && name.test(unknown)))?.text;
}

export function missingHeader(said: string): string | undefined {
  return namesIn(said, /error: (?:(\S+): No such file|'(\S+)' file not found)/gu).at(0);
}

/** Commands for Windows' console compile anywhere, but would wait for a key or start a shell on every run. */
export function consoleRemedies(source: string): Remedy[] {
  const code = source.replaceAll(/\/\/.*|\/\*[^]*?(?:\*\/|$)/gu, "");
  const call = new RegExp(String.raw`\bsystem\s*\(\s*"(${CONSOLE_COMMANDS.join("|")})`, "iu").exec(code);
  return call === null ? [] : [{ code: "console", text: `system("${call[1]}")`, prelude: QUIET_SYSTEM }];
}

/** Visual C++ 6 lets a loop use the counter of an earlier one. Any other use of that counter still fails to build. */
function withOwnCounters(source: string, name: string, lines: ReadonlySet<number>): string {
  const first = source.search(new RegExp(String.raw`\bfor\s*\(\s*int\s+${name}\b`, "u"));
  if (first < 0) return source;
  const from = source.slice(0, first).split("\n").length;
  const loop = new RegExp(String.raw`\bfor\s*\((?=\s*${name}\s*=[^,;]*;)`, "gu");
  return source
    .split("\n")
    .map((line, at) => (at + 1 >= from && lines.has(at + 1) ? line.replaceAll(loop, "$&int ") : line))
    .join("\n");
}

function unknownNameRemedies(said: string, source: string): Remedy[] {
  const complaints = said.split("\n");
  return [...new Set(namesIn(said, UNKNOWN_NAME))].flatMap((text): Remedy[] => {
    if (FUNCTIONS.has(text)) return [{ code: "function", text, prelude: FUNCTIONS.get(text) }];
    if (STANDARD_NAME.test(text)) return [{ code: "include", text, prelude: USUAL_HEADERS }];
    const about = complaints.filter((line) => namesIn(line, UNKNOWN_NAME).includes(text));
    const lines = new Set(about.map((line) => Number(/:(\d+):/u.exec(line)?.[1])));
    const edit = (each: string): string => withOwnCounters(each, text, lines);
    return edit(source) === source ? [] : [{ code: "loop-scope", text, edit }];
  });
}

export function remediesFor(said: string, source: string, isCpp: boolean): Remedy[] {
  const name = missingHeader(said) ?? "";
  const header = HEADERS.get(name.toLowerCase().replaceAll("\\", "/"));
  if (header !== undefined) return [{ code: "header", text: name, header: `#pragma once\n${header}` }];
  const remedies = unknownNameRemedies(said, source);
  if (isCpp && /main['’] must return/u.test(said))
    remedies.push({ code: "void-main", text: "", flags: ["-Dmain=tromino_main"], edit: (text) => text + REAL_MAIN });
  for (const text of namesIn(said, /reference to .(size|data|empty|byte). is ambiguous/gu))
    remedies.push({ code: "taken-name", text, flags: ["-std=gnu++14"] });
  for (const text of namesIn(said, /\b([yj][01n]|index)\b[^\s]* (?:redeclared )?as different kind/gu))
    remedies.push({ code: "taken-name", text, prelude: `${USUAL_HEADERS}#define ${text} ${text}_\n` });
  // Another remedy may end this complaint too, as with `return;` in `void main`.
  if (isCpp && remedies.length === 0 && /\[-fpermissive\]/u.test(said))
    remedies.push({ code: "old-cpp", text: "", flags: ["-fpermissive"] });
  if (!isCpp && /\[-W(?:implicit-|int-conversion|incompatible-|return-)/u.test(said))
    remedies.push({
      code: "old-c",
      text: "",
      flags: [...OLD_C, "return-type", "return-mismatch"].map((warning) => `-Wno-${warning}`),
    });
  return remedies;
}
