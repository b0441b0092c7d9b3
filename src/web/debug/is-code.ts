/** Tells when Check's box holds a program, which may be only half typed. */
import { isSource } from "../../assess/read/not-output.js";

const HEAD = 2 ** 16;
/** A line that opens a program or one of its functions. */
const OPENING =
  /^[ \t]*(?:#include\b|(?:def|function) [^\s(]{1,80} ?\(|(?:const|let|var) \w+ ?= ?\(.{0,200}=>|(?:(?:public|private|static) )*(?:void|int) \w{1,80} ?\(|public class\b)/mu;
/** Two lines of nothing but numbers, one under the other. */
const ROWS = /^[ \t[]*-?\d[\d \t,\]-]*\r?\n[ \t[]*-?\d[\d \t,\]-]*$/mu;

/** One opening line is enough where there is no board that the text could be the output of. */
export function isCode(text: string): boolean {
  const head = text.slice(0, HEAD);
  return isSource(head) || (OPENING.test(head) && !ROWS.test(head));
}
