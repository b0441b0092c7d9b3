/** The macros of the preprocessor. */
import type { Span } from "../../program.js";
import { isWord } from "./tokens.js";
import type { Token } from "./tokens.js";

interface Macro {
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

/** Words of compilers and frameworks that say nothing about what a program does. */
const EMPTY =
  /^(?:WINAPI|CALLBACK|APIENTRY|GLUTCALLBACK|Q_OBJECT|afx_msg|__restrict(?:__)?|_In_|_In_opt_|__(?:cdecl|stdcall|fastcall|forceinline))$/u;
/** Macros can double a text at each step. Past these limits the program is not modelled. */
const MOST_EXPANDED = 100_000;
const DEEPEST = 40;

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

export class Macros {
  readonly defined = new Map<string, Macro>();
  /** Those that stay in the text as the names of constants, since one may be the size of a fixed board. */
  readonly constants = new Set<string>();
  #budget = MOST_EXPANDED;
  /** The first use of a macro that was left as it stood, at a limit. */
  cutShortAt: Span | undefined;

  expanded(tokens: readonly Token[], open: readonly string[] = [], keeps = this.constants): Token[] {
    const result: Token[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const { text, at } = tokens[index];
      const isSpent = open.length > DEEPEST || this.#budget < 0;
      if (isSpent) this.cutShortAt ??= at;
      const isLeft = open.includes(text) || keeps.has(text) || isSpent;
      const macro = isLeft ? undefined : this.defined.get(text);
      const isCall = macro?.parameters !== undefined && tokens[index + 1]?.text === "(";
      const call = isCall ? argumentsAt(tokens, index + 1) : undefined;
      if (isCall) this.#budget -= (call?.close ?? tokens.length) - index;
      if (macro === undefined || (macro.parameters && !call)) {
        if (!EMPTY.test(text)) result.push(tokens[index]);
        continue;
      }
      index = call?.close ?? index;
      const isLiteral = macro.body.some((each) => each.text.startsWith("#"));
      const args = call?.args.map((arg) => (isLiteral ? arg : this.expanded(arg, [...open, ""], keeps))) ?? [];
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
      const joined = (): string =>
        tokens.map((each, n) => (n > 0 && tokens[n - 1].at.end < each.at.start ? " " : "") + each.text).join("");
      if (before === "#") result.push({ text: JSON.stringify(joined().slice(0, 400)), at });
      else if (before === "##") result.push({ text: ((result.pop()?.text ?? "") + joined()).slice(0, 80), at });
      else for (const token of tokens) result.push(token);
      if ((this.#budget -= tokens.length) < -MOST_EXPANDED) break;
    }
    return result;
  }

  /** The test of an `#if`: numbers, comparisons and `defined`, joined by `&&` and `||`. Any other is `undefined`. */
  holds(test: readonly Token[]): boolean | undefined {
    const asked = (index: number): boolean => test[index - (test[index - 1]?.text === "(" ? 2 : 1)]?.text === "defined";
    const answered = test.map(({ text, at }, index) => ({
      text: isWord(text) && asked(index) ? String(Number(this.defined.has(text))) : text,
      at,
    }));
    let text = this.expanded(answered.slice(0, 200), [], new Set())
      .slice(0, 200)
      .map((each) => (each.text === "defined" ? "" : each.text))
      .map((each) => (isWord(each) ? String(Number(each === "true")) : each.replace(/[lu]+$/iu, "")))
      .join("");
    if (/[^\w()!<>=&|]|<<|>>/u.test(text.replaceAll(/&&|\|\|/gu, "").replaceAll(/[&|]/gu, "?"))) return undefined;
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
