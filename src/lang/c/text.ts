/** The text that the grammar is given: the preprocessed source, without what it would misread. Every line keeps its number. */
import type { Node } from "web-tree-sitter";
import type { Span } from "../program.js";
import { isWord, preprocessed } from "./macros.js";
import type { Token } from "./macros.js";

const BASIC = /^(?:int|char|short|long|unsigned|signed|float|double|bool|void|const|struct|size_t|typename|class)$/u;
const TEMPLATE =
  /^(?:pair|tuple|array|vector|function|(?:unordered_|multi)?map|priority_queue|bitset|template|unique_ptr|duration)$/u;
/** Keywords of C++ that are names in C. */
const FREE_IN_C = /^(?:new|delete|class|this|template|try|catch|public|private|friend|using|operator|and|or|not|xor)$/u;
const LONGEST_TEMPLATE = 60;

/** Whether the `<` at an index opens the arguments of a template. */
function opensTemplate(texts: readonly string[], open: number): boolean {
  if (!isWord(texts[open - 1])) return false;
  if (texts[open - 1] === "operator") return true;
  const isLikely = TEMPLATE.test(texts[open - 1]) || BASIC.test(texts[open + 1]);
  let angles = 1;
  let brackets = 0;
  for (const text of texts.slice(open + 1, open + LONGEST_TEMPLATE)) {
    brackets += Number(text === "(") - Number(text === ")");
    if (brackets === 0) angles += text === "<" ? 1 : /^>+$/u.test(text) ? -text.length : 0;
    if (angles <= 0) return angles === 0 || isLikely || /^[<,:]/u.test(texts[open - 2]);
    if (brackets < 0 || /^[;{?]/u.test(text) || (brackets === 0 && /^(?:&&|\|\||and|or)$/u.test(text))) return false;
    const isOfType =
      /^(?:::|[<>*\d]+)$/u.test(text) || isWord(text) || (text === "," && /^[A-Z]../u.test(texts[open - 1]));
    if (!isLikely && angles === 1 && !isOfType) return false;
  }
  return false;
}

/** Moves the types of `f(a, b) int a, b; {` into its brackets. */
function mendOldParameters(spelt: string[], open: number): void {
  const ahead = spelt.slice(open + 1, open + 2 * LONGEST_TEMPLATE);
  const close = ahead.indexOf(")");
  const body = ahead.indexOf("{");
  const isList = close > 0 && ahead.slice(0, close).every((text, at) => (at % 2 === 0 ? isWord(text) : text === ","));
  const declared = ahead.slice(close + 1, body);
  if (!isList || body < close || !BASIC.test(declared[0]) || declared.at(-1) !== ";" || declared.includes("(")) return;
  const all = declared
    .join(" ")
    .split(";")
    .flatMap((line) => {
      const [, type = "", rest = ""] = /^((?: ?[\w$]+(?= [\w*]))+)(.*)$/u.exec(line) ?? [];
      return rest.split(",").map((each) => `${type}${each} `);
    });
  for (let at = 0; at < close; at += 2)
    spelt[open + 1 + at] = all.find((each) => each.includes(` ${ahead[at]} `)) ?? `int ${ahead[at]}`;
  spelt.fill("", open + close + 2, open + body + 1);
}

/** What the grammar is given for each token. */
function spellings(texts: readonly string[]): string[] {
  const names = new Set(
    texts.filter(
      (text, at) =>
        FREE_IN_C.test(text) &&
        /^(?:int|char|\*)$/u.test(texts[at - 1]) &&
        /^[=,;[]$/u.test(texts[at + 1]) &&
        (texts[at - 1] !== "*" || !/^(?:this|operator)$/u.test(text)) &&
        text !== "operator",
    ),
  );
  const spelt = texts.map((text, at) => {
    const before = at === 0 ? ";" : texts[at - 1];
    const next = texts[at + 1];
    const after = texts[at + 2];
    if (names.has(text)) return `${text}_`;
    // The grammar takes `a < b && c > (d)` for a template. `<=` binds as `<` does, and the sign is read from the token.
    if (text === "<") return opensTemplate(texts, at) ? text : "<=";
    // Old C leaves out `int`.
    if (/^(?:static|const|register)$/u.test(text) && /^(?:[;{}]|static)$/u.test(before) && isWord(next))
      return /^[=,;[]$/u.test(after) ? `${text} int` : text;
    // Qt's headings in a class.
    if (next === ":" && /^(?:slots|signals)$/u.test(text)) return text === "slots" ? "" : "public";
    return text === "_Bool" ? "bool" : text.replaceAll(/\r?\n/gu, " ");
  });
  let depth = 0;
  for (const [at, text] of texts.entries()) {
    depth += Number(text === "{") - Number(text === "}");
    if (text === "(" && depth === 0) mendOldParameters(spelt, at);
  }
  // The grammar cannot read `new int*[n]` or `new (int*[n])`. An array of `auto` holds pointers as well.
  for (const [at, text] of texts.entries()) {
    if (text !== "new" || names.has(text)) continue;
    const ahead = texts.slice(at + 1, at + LONGEST_TEMPLATE);
    const end = ahead.findIndex((each) => each === "[" || each === ";");
    if (ahead[end] !== "[" || ahead[end - 1] !== "*") continue;
    spelt.fill("", at + 1, at + end).fill("auto", at + end, at + end + 1);
    const close = ahead.indexOf("]") + 1;
    if (ahead[0] === "(" && !ahead.slice(0, end).includes(")") && ahead[close] === ")") spelt[at + 1 + close] = "";
  }
  return spelt;
}

export class PreparedText {
  readonly text: string;
  readonly #tokens: readonly Token[];
  /** Where each token starts in `text`. */
  readonly #starts: number[] = [];

  constructor(source: string) {
    this.#tokens = preprocessed(source);
    let text = "";
    let line = 1;
    for (const [index, spelling] of spellings(this.#tokens.map((token) => token.text)).entries()) {
      const own = Math.max(line, this.#tokens[index].at.line);
      text += own > line ? ` ${"\n".repeat(own - line)} ` : " ";
      this.#starts.push(text.length);
      [text, line] = [text + spelling, own];
    }
    this.text = text;
  }

  #indexAt(offset: number): number {
    let low = 0;
    let high = this.#starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.#starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low;
  }

  /** The token with which a node starts, as it was written. */
  tokenOf(node: Node): string {
    return this.#tokens[this.#indexAt(node.startIndex)].text;
  }

  /** The stretch of the source that a node comes from. */
  spanOf(node: Node): Span {
    const first = this.#indexAt(node.startIndex);
    const last = this.#indexAt(node.endIndex - 1);
    let { start, end, line } = this.#tokens[first].at;
    for (let index = first + 1; index <= last; index++) {
      const { at } = this.#tokens[index];
      if (at.start < start) ({ start, line } = at);
      end = Math.max(end, at.end);
    }
    return { start, end, line };
  }
}
