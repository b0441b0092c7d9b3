/** Reads a sentence's markup into stretches of one style each. */
import { VALUE_COLOURS } from "../../engine/draw/value-colours.js";
import { MARKUP, unbroken } from "../guide/markup.js";
import { THEME } from "./deck.js";

export interface Run {
  readonly text: string;
  readonly isBold?: boolean;
  readonly isVariable?: boolean;
  readonly isRaised?: boolean;
  readonly isCode?: boolean;
  readonly colour?: string;
}

const COLOURS = new Map(Object.entries(VALUE_COLOURS).map(([name, { deep }]) => [name, deep]));

/** Code, with a call's variables in the colours that the page gives them. A line's number and comment are pale. */
export function codeRuns(code: string): Run[] {
  return code
    .split(/(^ ?\d+ {2}|\/\/.*|\b(?:[td][rc]|t)\b)/u)
    .map((text, at) => ({ text, isCode: true, colour: at % 2 === 0 ? undefined : (COLOURS.get(text) ?? THEME.quiet) }))
    .filter(({ text }) => text !== "");
}

export function runsOf(sentence: string): Run[] {
  const styled = (text: string, style: Partial<Run>): Run[] => runsOf(text).map((run) => ({ ...run, ...style }));
  return sentence.split(MARKUP).flatMap((part, at): Run[] => {
    if (at % 2 === 0) return part === "" ? [] : [{ text: unbroken(part) }];
    if (part.startsWith("*")) return styled(part.slice(2, -2), { isBold: true, colour: THEME.title });
    if (part.startsWith("^")) return styled(part.slice(2, -1), { isRaised: true });
    return part.startsWith("$") ? [{ text: part.slice(1, -1), isVariable: true }] : codeRuns(part.slice(1, -1));
  });
}

/** For places that have no styles, where a power is written 2^k or 2^(k−1). */
export function plainText(sentence: string): string {
  const flat = sentence.replaceAll(/\^\{(.+?)\}/gu, (_, power: string) =>
    /^[\w$]+$/u.test(power) ? `^${power}` : `^(${power})`,
  );
  return runsOf(flat)
    .map(({ text }) => text)
    .join("");
}
