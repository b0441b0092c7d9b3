/** What no compiler takes, whatever the headers that we have not read may declare. */
import { Unparsed } from "../../syntax.js";
import type { Token } from "./tokens.js";

const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));

const DEFINES = /^(?:struct|class|union|enum)$/u;
const STARTS_ANEW = /^(?:void|int|char|long|short|float|double|unsigned|struct|class)$/u;

/** The `}` of a type's definition, where another type follows with no `;` between. */
function unendedType(tokens: readonly Token[]): Token | undefined {
  const open: boolean[] = [];
  return tokens.find(({ text }, at) => {
    if (text === "{") open.push([1, 2].some((back) => DEFINES.test(tokens[at - back]?.text ?? "")));
    return text === "}" && open.pop() === true && STARTS_ANEW.test(tokens[at + 1]?.text ?? "");
  });
}

/** A bracket without its partner, a type without its `;`, or the mark that a merge leaves at a conflict. */
export function malformed(tokens: readonly Token[]): Unparsed | undefined {
  const mark = tokens.find(
    ({ text }, at) => text === "<<" && tokens[at + 1]?.text === "<<" && tokens[at + 2]?.text === "<<",
  );
  if (mark !== undefined) return new Unparsed(mark.at, null, true);
  const open: Token[] = [];
  const unclosed = ({ text, at }: Token): Unparsed => new Unparsed(at, CLOSERS.get(text) ?? null, true);
  for (const token of tokens) {
    if (CLOSERS.has(token.text)) open.push(token);
    if (!/^[)\]}]$/u.test(token.text)) continue;
    const last = open.pop();
    if (last !== undefined && CLOSERS.get(last.text) === token.text) continue;
    return last === undefined || last.text === "{" ? new Unparsed(token.at, null, true) : unclosed(last);
  }
  const last = open.at(-1);
  if (last !== undefined) return unclosed(last);
  const end = unendedType(tokens);
  return end && new Unparsed(end.at, ";", true);
}
