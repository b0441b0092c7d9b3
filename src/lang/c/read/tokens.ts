/** Cuts a file into tokens, each of which knows its place in the listing. */
import type { ListedFile } from "../../listing.js";
import type { Span } from "../../program.js";

export interface Token {
  readonly text: string;
  /** For a token from the body of a macro, the macro's use. */
  readonly at: Span;
}

/** Compilers pass over a null character as they do over a space. */
// oxlint-disable-next-line no-control-regex
const TOKEN =
  /\\\r?\n|\n|\/\/(?:\\\r?\n|.)*|\/\*[^]*?(?:\*\/|$)|R"(\w{0,16})\([^]*?(?:\)\1"|$)|(?:u8|[LuU])?(?:"(?:\\\r?[^]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)|\.?\d(?:[eEpP][+-]|'\d|[\w.])*|[\p{L}_$][\p{L}\p{N}_$]*|<=>|<<=?|>>=?|->|\+\+|--|&&|\|\||::|##|\.\.\.|[-+*/%&|^<>=!]=|[^\s\0]/gu;

export const isWord = (text = ""): boolean => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(text);
export const wordsIn = (text: string): ReadonlySet<string> => new Set(text.split(" "));

/** The tokens of each line that has any, without comments. A line that ends in a backslash goes on. */
export function linesOf(file: ListedFile): Token[][] {
  const lines: Token[][] = [[]];
  let { line } = file;
  for (const { 0: text, index } of file.text.matchAll(TOKEN)) {
    const start = file.start + index;
    if (text === "\n") lines.push([]);
    else if (!/^(?:\/[/*]|\\\r?\n)/u.test(text))
      lines[lines.length - 1].push({ text, at: { start, end: start + text.length, line } });
    line += text.split("\n").length - 1;
  }
  return lines.filter(({ length }) => length > 0);
}
