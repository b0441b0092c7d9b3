/** The expressions that "Fill in the blanks" takes out of the right program. */
import type { Corner } from "../../engine/board/cell.js";
import { RIGHT_PROGRAM, linesOf } from "./program.js";

export const HEAD_JOBS = ["base", "number", "half"] as const;
export const QUADRANT_JOBS = ["test", "pass", "write", "standIn"] as const;

/** Each is a whole test, value, index or call, so brackets around an answer do not change what it means. */
export interface Blank {
  readonly job: (typeof HEAD_JOBS | typeof QUADRANT_JOBS)[number];
  readonly quadrant?: Corner;
  /** Of a write's two indices: 0 is the row, and 1 the column. */
  readonly axis?: number;
}

/** What stands for each blank, from the top. */
export const BLANK_SIGNS = ["①", "②", "③", "④", "⑤"] as const;

/** A blank's line, from 0, and that line's text before it, in it and after it. */
function cut({ job, quadrant, axis }: Blank): { line: number; before: string; inside: string; after: string } {
  const lines = linesOf(RIGHT_PROGRAM);
  const line = lines.findIndex((each) => each.job === job && each.quadrant === quadrant);
  const index = axis === 0 ? /^(.*?\[)(.*?)(\].*)$/u : /^(.*\[)(.*)(\].*)$/u;
  const pattern = job === "write" ? index : /^( *(?:if \(|int \w = )?)(.*?)(\) return;|;|\))$/u;
  const [, before = "", inside = "", after = ""] = pattern.exec(lines[line].text) ?? [];
  return { line, before, inside, after };
}

export function textbookFilling(blank: Blank): string {
  return cut(blank).inside;
}

/** The program's lines with these texts in its blanks. By default they are the blanks' signs. */
export function filledLines(blanks: readonly Blank[], fillings: readonly string[] = BLANK_SIGNS): string[] {
  const lines = linesOf(RIGHT_PROGRAM).map(({ text }) => text);
  for (const [at, { line, before, after }] of blanks.map(cut).entries()) lines[line] = before + fillings[at] + after;
  return lines;
}

/** The lines as a question shows them, with a rule on either side of each sign. */
export function blankedLines(blanks: readonly Blank[]): string[] {
  return filledLines(
    blanks,
    BLANK_SIGNS.map((sign) => `___${sign}___`),
  );
}
