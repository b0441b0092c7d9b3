/** C's preprocessor. It gives tokens, each of which knows its place in the source. */
import type { Span } from "../program.js";

export interface Token {
  readonly text: string;
  /** For a token from the body of a macro, the macro's use. */
  readonly at: Span;
}

interface Macro {
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

const TOKEN =
  /\\\r?\n|\n|\/\/(?:\\\r?\n|.)*|\/\*[^]*?(?:\*\/|$)|R"\([^]*?(?:\)"|$)|(?:u8|[LuU])?(?:"(?:\\\r?[^]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)|\.?\d(?:[eEpP][+-]|'\d|[\w.])*|[\p{L}_$][\p{L}\p{N}_$]*|<=>|<<=?|>>=?|->|\+\+|--|&&|\|\||::|##|\.\.\.|[-+*/%&|^<>=!]=|\S/gu;
/** Words of compilers and frameworks that say nothing about the board, and that the grammar may not know. */
const EMPTY =
  /^(?:WINAPI|CALLBACK|APIENTRY|Q_OBJECT|PRI[dux]\d+|afx_msg|_In_|_In_opt_|__(?:cdecl|stdcall|fastcall|forceinline))$/u;
/** Macros can double a text at each step. Past these limits they are left as names, which are not modelled. */
const MOST_EXPANDED = 100_000;
const DEEPEST = 40;

export const isWord = (text = ""): boolean => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(text);

/** The tokens of each line, without comments. A line that ends in a backslash goes on. */
function linesOf(source: string): Token[][] {
  const lines: Token[][] = [[]];
  let line = 1;
  for (const { 0: text, index: start } of source.matchAll(TOKEN)) {
    if (text === "\n") lines.push([]);
    else if (!/^(?:\/[/*]|\\\r?\n)/u.test(text))
      lines[lines.length - 1].push({ text, at: { start, end: start + text.length, line } });
    line += text.split("\n").length - 1;
  }
  return lines;
}

/** The arguments in the bracket that opens at `open`, and where it closes. */
function argumentsAt(tokens: readonly Token[], open: number): { args: Token[][]; close: number } | undefined {
  const args: Token[][] = [[]];
  for (let [close, depth] = [open + 1, 0]; close < tokens.length; close++) {
    const { text } = tokens[close];
    depth += Number(text === "(") - Number(text === ")");
    if (depth < 0) return { args, close };
    if (text === "," && depth === 0) args.push([]);
    else args[args.length - 1].push(tokens[close]);
  }
  return undefined;
}

class Macros {
  readonly defined = new Map<string, Macro>();
  /** Those that stay in the text as the names of constants, since one may be the size of a fixed board. */
  readonly constants = new Set<string>();
  #budget = MOST_EXPANDED;

  expanded(tokens: readonly Token[], open: readonly string[] = [], keeps = this.constants): Token[] {
    const result: Token[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const { text, at } = tokens[index];
      const isLeft = open.includes(text) || keeps.has(text) || open.length > DEEPEST || this.#budget < 0;
      const macro = isLeft ? undefined : this.defined.get(text);
      const isCall = macro?.parameters !== undefined && tokens[index + 1]?.text === "(";
      const call = isCall ? argumentsAt(tokens, index + 1) : undefined;
      if (isCall) this.#budget -= (call?.close ?? tokens.length) - index;
      if (macro === undefined || (macro.parameters && !call)) {
        if (!EMPTY.test(text)) result.push(tokens[index]);
        continue;
      }
      index = call?.close ?? index;
      const args = call?.args.map((arg) => this.expanded(arg, [...open, ""], keeps)) ?? [];
      const body = this.#filled(macro, args, { ...at, end: Math.max(at.end, tokens[index].at.end) });
      for (const token of this.expanded(body, [...open, text], keeps)) result.push(token);
    }
    return result;
  }

  #filled({ parameters = [], body }: Macro, args: readonly Token[][], at: Span): Token[] {
    const result: Token[] = [];
    for (const [index, { text }] of body.entries()) {
      if (text === "#" || text === "##") continue;
      const place = parameters.indexOf(text === "__VA_ARGS__" ? "..." : text);
      const given = args.slice(place, text === "__VA_ARGS__" ? undefined : place + 1);
      const tokens = place < 0 ? [{ text, at }] : given.flatMap((arg) => [{ text: ",", at }, ...arg]).slice(1);
      const before = body[index - 1]?.text;
      const joined = (): string => tokens.map((each) => each.text).join("");
      if (before === "#") result.push({ text: JSON.stringify(joined().slice(0, 80)), at });
      else if (before === "##") result.push({ text: ((result.pop()?.text ?? "") + joined()).slice(0, 80), at });
      else for (const token of tokens) result.push(token);
      if ((this.#budget -= tokens.length) < -MOST_EXPANDED) break;
    }
    return result;
  }

  /** The test of an `#if`: numbers, comparisons and `defined`, joined by `&&` and `||`. */
  holds(test: readonly Token[]): boolean {
    const asked = (index: number): boolean => test[index - (test[index - 1]?.text === "(" ? 2 : 1)]?.text === "defined";
    const answered = test.map(({ text, at }, index) => ({
      text: isWord(text) && asked(index) ? String(Number(this.defined.has(text))) : text,
      at,
    }));
    let text = this.expanded(answered.slice(0, 200), [], new Set())
      .slice(0, 200)
      .map((each) => (each.text === "defined" ? "" : each.text === "__cplusplus" ? "201703" : each.text))
      .map((each) => (isWord(each) ? String(Number(each === "true")) : each.replace(/[lu]+$/iu, "")))
      .join("");
    const compared = (part: string): number => {
      const [, nots = "", a = "0", sign = "", b = "0"] = /^(!*)(\w+)(?:([<>=!]=?)(\w+))?$/u.exec(part) ?? [];
      const left = nots === "" ? Number(a) : Number((Number(a) === 0) === (nots.length % 2 === 1));
      const order = ["<", "=", ">"][Math.sign(left - Number(b)) + 1];
      return sign === "" ? left : Number(sign === "!=" ? order !== "=" : sign.includes(order));
    };
    const valueOf = (flat: string): number =>
      /&&|\|\|/u.test(flat) ? Number(flat.split("||").some((any) => any.split("&&").every(compared))) : compared(flat);
    for (let depth = 0; depth < DEEPEST; depth++)
      text = text.replaceAll(/\(([^()]*)\)/gu, (_, inner: string) => String(valueOf(inner)));
    return valueOf(text) !== 0;
  }

  /** Notes a `#define`. If it `mayStay` and is a constant, gives the declaration that stands for it. */
  define([name, ...rest]: readonly Token[], mayStay: boolean): Token[] {
    const call = rest[0]?.text === "(" && rest[0].at.start === name.at.end ? argumentsAt(rest, 0) : undefined;
    const body = rest.slice(call ? call.close + 1 : 0);
    this.defined.set(name.text, { parameters: call?.args.map((arg) => arg[0]?.text), body });
    const shape = body.map(({ text }) => (/^[\d']/u.test(text) || this.constants.has(text) ? "1" : text)).join("");
    const isConstant = /^(?:-?1|\(-?1(?:(?:[-+*/]|<<|>>)1)*\))$/u.test(shape);
    if (call || !mayStay || !isConstant || /^(?:true|false|null)$/iu.test(name.text)) return [];
    this.constants.add(name.text);
    const made = (text: string): Token => ({ text, at: name.at });
    return [made("const"), made("auto"), name, made("="), ...body, made(";")];
  }
}

export function preprocessed(source: string): Token[] {
  const lines = linesOf(source);
  const macros = new Macros();
  const times = new Map<string, number>();
  for (const [mark, word, name] of lines)
    if (mark?.text === "#" && /^(?:define|undef)$/u.test(word?.text))
      times.set(name?.text, (times.get(name?.text) ?? 0) + 1);
  const branches: ("taken" | "waiting" | "done")[] = [];
  const result: Token[][] = [];
  let code: Token[] = [];
  let depth = 0;
  let last = ";";
  for (const line of lines.filter((each) => each.length > 0)) {
    const isLive = (branches.at(-1) ?? "taken") === "taken";
    if (line[0].text !== "#") {
      for (const token of isLive ? line : []) {
        code.push(token);
        last = token.text;
        depth += Number(last === "{") - Number(last === "}");
      }
      continue;
    }
    result.push(macros.expanded(code));
    code = [];
    const word = line.at(1)?.text ?? "";
    const rest = line.slice(2);
    const name = rest.at(0)?.text ?? "";
    const holds = (): boolean =>
      word.endsWith("def") ? macros.defined.has(name) !== word.endsWith("ndef") : word === "else" || macros.holds(rest);
    if (word.startsWith("if")) branches.push(isLive ? (holds() ? "taken" : "waiting") : "done");
    else if (word.startsWith("el"))
      branches.push(branches.pop() === "waiting" ? (holds() ? "taken" : "waiting") : "done");
    else if (word === "endif") branches.pop();
    else if (isLive && word === "undef") macros.defined.delete(name);
    else if (isLive && word === "define" && isWord(name))
      result.push(macros.define(rest, depth === 0 && ";}".includes(last) && times.get(name) === 1));
  }
  return [...result, macros.expanded(code)].flat();
}
