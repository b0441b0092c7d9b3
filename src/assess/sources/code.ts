/** Tells a source's code from its comments and strings without a parser, so that it works on a text that does not parse. */
import type { SourceLanguage } from "../../lang/file-names.js";

const SLASH_COMMENTS = String.raw`\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)`;
const quoted = (mark: string): string => String.raw`${mark}(?:\\\r?[^]|[^${mark}\\\n])*${mark}`;
const tripled = (mark: string): string => String.raw`${mark}{3}(?:\\[^]|[^\\])*?(?:${mark}{3}|$)`;
/** A word processor curls one of a string's quotes, or both. */
const CURLED = String.raw`["“”＂](?:\\.|[^"“”＂\\\n])*["“”＂]|['‘’＇](?:\\.|[^'‘’＇\\\n])*['‘’＇]`;
const RAW_STRING = String.raw`\b(?:u8|[uUL])?R"(?<tag>\w{0,16})\([^]*?(?:\)\k<tag>"|$)`;
const PATTERN = String.raw`\/(?<=(?:[(,=:[!&|?{;>]|\breturn)\s{0,8}\/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,400}\/`;

function lexer(comments: string, ...strings: readonly string[]): RegExp {
  return new RegExp(
    [`(?<comment>${comments})`, ...strings, quoted('"'), quoted("'"), `(?<curled>${CURLED})`].join("|"),
    "gu",
  );
}

const C_LEXER = lexer(String.raw`\/\/(?:\\\r?\n|[^\n])*|${SLASH_COMMENTS}`, RAW_STRING);
const LEXERS: Readonly<Record<SourceLanguage, RegExp>> = {
  c: C_LEXER,
  cpp: C_LEXER,
  java: lexer(SLASH_COMMENTS, tripled('"')),
  python: lexer(String.raw`#[^\n]*`, tripled('"'), tripled("'")),
  javascript: lexer(String.raw`^#![^\n]*|${SLASH_COMMENTS}`, "`(?:\\\\[^]|[^`\\\\])*(?:`|$)", PATTERN),
};

export const blanked = (text: string): string => text.replaceAll(/[^\r\n]/g, " ");

/**
 * The text at the same offsets, with each comment as spaces and each string as a run of `"`, in which even a line's
 * end is one. Curled quotes stay as they are.
 */
export function codeOf(text: string, language: SourceLanguage): string {
  let code = "";
  for (const { 0: found, index, groups } of text.matchAll(LEXERS[language])) {
    code += text.slice(code.length, index);
    if (groups?.["comment"] !== undefined) code += blanked(found);
    else if (groups?.["curled"] === undefined) code += '"'.repeat(found.length);
    else code += found[0] + '"'.repeat(found.length - 2) + found.slice(-1);
  }
  return code + text.slice(code.length);
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;
