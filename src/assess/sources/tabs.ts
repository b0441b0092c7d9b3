/** Python that is indented with tabs in some lines and spaces in others, so that its blocks depend on a tab's width. */
import { codeOf, lineAt } from "./code.js";

/** A line on which a statement starts. */
interface Indented {
  readonly start: number;
  readonly indent: string;
  readonly opensBlock: boolean;
}

/** Python 2 takes any mix, with tabs of 8. */
const PYTHON_2 = /^[ \t]*print[ \t]+["\w]|\b(?:xrange|raw_input)\(/mu;
/** Editors' widths of a tab, the commonest first. */
const WIDTHS = [4, 8, 2];

function statementsIn(code: string): Indented[] {
  let brackets = 0;
  let opensBlock = false;
  const lines: Indented[] = [];
  for (const { 0: line, 1: indent, index } of code.matchAll(/^([ \t]*)\S(?:\\\r?\n|.)*/gmu)) {
    if (brackets <= 0) lines.push({ start: index, indent, opensBlock });
    brackets += line.split(/[([{]/u).length - line.split(/[)\]}]/u).length;
    opensBlock = line.trimEnd().endsWith(":");
  }
  return lines;
}

const widthOf = (indent: string, tab: number): number =>
  Array.from(indent).reduce((width, each) => width + (each === "\t" ? tab - (width % tab) : 1), 0);

/** How many blocks each line is in, as far as the first line that fits none. */
function depthsOf(lines: readonly Indented[], tab: number): number[] {
  const open = [0];
  const depths = [];
  for (const { indent, opensBlock } of lines) {
    const width = widthOf(indent, tab);
    if (width > open[open.length - 1] !== opensBlock) break;
    if (opensBlock) open.push(width);
    while (open[open.length - 1] > width) open.pop();
    if (open[open.length - 1] !== width) break;
    depths.push(open.length);
  }
  return depths;
}

/** Python demands the same blocks with tabs of 8 and of 1. `undefined` if it gets them, or if no width of a tab would help. */
export function mendTabs(source: string): { text: string; line: number } | undefined {
  if (!source.includes("\t")) return undefined;
  const code = codeOf(source, "python");
  const lines = statementsIn(code);
  const wide = depthsOf(lines, 8);
  const narrow = depthsOf(lines, 1);
  const refused = lines.find((_, at) => at >= wide.length || wide[at] !== narrow[at]);
  const tab = refused && WIDTHS.find((width) => depthsOf(lines, width).length === lines.length);
  if (refused === undefined || tab === undefined || PYTHON_2.test(code)) return undefined;
  let text = "";
  let copied = 0;
  for (const { start, indent } of lines) {
    text += source.slice(copied, start) + " ".repeat(widthOf(indent, tab));
    copied = start + indent.length;
  }
  return { text: text + source.slice(copied), line: lineAt(source, refused.start) };
}
