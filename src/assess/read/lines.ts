/** A text as lines, without what a terminal would not show. */
import { refusePast } from "../../engine/board/problem.js";
import type { ReadingHints } from "./answer.js";

// oxlint-disable-next-line no-control-regex
const ESCAPE = /\u001B(?:\[[0-9;:?]{0,64}[@-~]|\][^\u0007\u001B\n]{0,256}(?:\u0007|\u001B\\)|\([0-B])/gu;
const RULE = /^[\s\-=+:|\u2500-\u257F—]*$/u;

export function withoutEscapes(text: string): string {
  return text.includes("\u001B") ? text.replaceAll(ESCAPE, "") : text;
}

/** Every line end becomes "\n", and the lines that the hints leave out become empty. */
export function chosenLines(text: string, { lines }: ReadingHints): string {
  const plain = text.includes("\r") ? text.replaceAll(/\r{1,2}\n|\r/gu, "\n") : text;
  for (let at = plain.indexOf("\n"), count = 1; at >= 0; at = plain.indexOf("\n", at + 1))
    refusePast("answerLines", count++);
  if (lines === undefined) return plain;
  let start = plain.length;
  let end = plain.length;
  let above = 0;
  eachLine(plain, (content, line, offset) => {
    if (line === lines[0]) [start, above] = [offset, line - 1];
    if (line === lines[1]) end = offset + content.length;
  });
  return "\n".repeat(above) + plain.slice(start, end);
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

export function eachLine(text: string, visit: (content: string, line: number, offset: number) => void): void {
  for (let offset = 0, line = 1; offset < text.length; line++) {
    const end = lineEnd(text, offset);
    visit(text.slice(offset, end), line, offset);
    offset = end + 1;
  }
}

/** Whether a line is blank or a table's rule. Dashes that stand apart may be cells. */
export function isRule(content: string): boolean {
  return content.length <= 2 ** 20 && RULE.test(content) && (/\S\S/u.test(content) || !content.includes("-"));
}
