/** Recognises texts that cannot hold a whole answer, whatever else is in them. */
import { eachLine } from "./lines.js";
import type { Unreadable } from "./unreadable.js";

const HEAD = 2 ** 16;
/** Lines that only a program has. A trace or a traceback may quote a call, but not a definition or a branch. */
const CODE =
  /^[ \t]*(?:#[ \t]*(?:include|define)\b|using namespace\b|(?:import|package) [\w.*, ]+;?$|from [\w.]+ import\b|def \S{1,80}\(|(?:(?:public|private|static|export) ){0,3}(?:class \w|(?:void|int|function|func|fn) [^\n(]{1,80}\()|(?:\} *)?(?:else )?(?:if|for|while) ?\(.{1,200}[<>=]|(?:if|elif|for|while) .{1,200}:$|else *[:{]|return\b.{0,200};|(?:int|let|const|var) \w.{0,200}[;=])|[{};] ?(?:if|for) ?\(/gmu;
const LINES_OF_CODE = 3;
/** A line that opens a program or one of its functions. */
const OPENING =
  /^[ \t]*(?:#include\b|(?:def|function) [^\s(]{1,80} ?\(|(?:const|let|var) \w+ ?= ?\(.{0,200}=>|(?:(?:public|private|static) )*(?:void|int) \w{1,80} ?\(|public class\b)/mu;
/** Two lines of nothing but numbers, one under the other. */
const ROWS = /^[ \t[]*-?\d[\d \t,\]-]*\r?\n[ \t[]*-?\d[\d \t,\]-]*$/mu;

/** The program may be only half typed: one opening line is enough where there is no board that it could be the output of. */
export function isSource(text: string): boolean {
  const head = text.slice(0, HEAD);
  return (head.match(CODE)?.length ?? 0) >= LINES_OF_CODE || (OPENING.test(head) && !ROWS.test(head));
}

/** A program may print a zero byte for its hole, but not many. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, 4096);
  const zeros = head.split("\0").length - 1;
  return zeros > 1 && (8 * zeros > head.length || head.includes("\uFFFD"));
}

const ELIDED_COLUMNS = /\d\.?,?\s+(?:\.\.\.|…|⋯),?\s+-?\d|\.\.\. \d{1,12} more items?/u;
const ELIDED_ROWS = /^[\s,]*(?:(?:\.{2,3}|[…⋮])[\s,]*){1,512}$/u;

/** The first line that has dots in place of cells. Between whole boards, a line of nothing but dots is no such line. */
export function elision(text: string, hasWholeBoards: boolean): Unreadable | undefined {
  if (!/\.\.|[…⋯⋮]/u.test(text)) return undefined;
  let found = 0;
  let above = "";
  eachLine(text, (content, line) => {
    const isCells = !/\p{L}{3}/u.test(content.replace(/array|more items?/u, ""));
    const isElided =
      (isCells && ELIDED_COLUMNS.test(content)) ||
      (!hasWholeBoards && /\d[\s,]+\d/u.test(above) && content.length < 4096 && ELIDED_ROWS.test(content));
    if (found === 0 && isElided) found = line;
    above = content;
  });
  return found === 0 ? undefined : { code: "abridged", line: found };
}
