/** Cuts a text whose cells are separated. A line of the table is one of the text, or an innermost array. */
import { eachLine, isRule, lineEnd } from "./lines.js";
import { CellTable } from "./table.js";
import type { Vocabulary } from "./vocabulary.js";

const SEPARATORS = new Uint8Array(2 ** 16).fill(1, 1, 33).fill(1, 0x2500, 0x2580);
for (const character of ",;|[](){}\"'，；、｜（）【】\u00A0\u2009\u202F\u3000\u200B\uFEFF")
  SEPARATORS[character.charCodeAt(0)] = 1;

export const isSeparator = (code: number): boolean => SEPARATORS[code] === 1;

/** A time of day, Node's mark for a cell that was never written, or an assignment such as `k = 3`. */
const PHRASE = /\d\d?:\d\d(?::\d\d)?(?:[.,]\d{3,9})?(?![\d:])|<(\d{1,4}) empty items?>|\p{L}{1,16} = -?\d{1,9}/uy;
/** After cells, this starts a remark that runs to the end of the line. */
const COMMENT = /(?:\/\/|<-{1,3}) ?\p{L}|# [a-z]{3}/uy;
/** A number that follows a prompt with no space, or that a farewell follows. */
const GLUED =
  /^(.*(?:[:：?？>]|\p{Lo}|\p{L}{5}))(-?\d{1,9}|[^\p{Lo}:：?？>]{1,2}(?<=[:：?？>].{1,2}))$|^(-?\d{1,9})(\p{L}{4}.*|\p{Lo}{2}.*)$/u;
const LONGEST_GLUED = 256;
const WRAPPER = /^(?:np\.\w{1,12}|array|list)$/u;

function pushTokens(table: CellTable, text: string, start: number, end: number): void {
  for (let at = start; at < end;) {
    let code = text.charCodeAt(at);
    if (isSeparator(code)) {
      at++;
      continue;
    }
    const first = at;
    let value = 0;
    for (; at < end && code >= 48 && code <= 57 && at - first < 9; code = text.charCodeAt(++at))
      value = value * 10 + code - 48;
    if (at === end || isSeparator(code)) {
      table.push(value);
      continue;
    }
    COMMENT.lastIndex = PHRASE.lastIndex = first;
    if (table.pending > 1 && COMMENT.test(text)) return;
    const [phrase, emptyItems] = PHRASE.exec(text) ?? [];
    if (phrase !== undefined) {
      for (let count = Number(emptyItems ?? 1); count > 0; count--) table.pushText(emptyItems ? "" : phrase);
      at = first + phrase.length;
      continue;
    }
    while (at < end && !isSeparator(text.charCodeAt(at))) at++;
    const word = text.slice(first, at);
    if (text[at] === "(" && WRAPPER.test(word)) continue;
    const parts = GLUED.exec(word.slice(-LONGEST_GLUED))?.slice(1).filter(Boolean);
    for (const part of parts ?? [word]) table.pushText(part);
  }
}

// Round brackets hold coordinates more often than rows, so they only separate.
const BRACKET = /[[\]{}]/gu;
const NUMPY_SCALAR = /np\.\w{1,12}\(([^()\n]{1,32})\)/gu;

const opens = (character: string): boolean => character === "[" || character === "{";

interface Group {
  readonly open: number;
  readonly close: number;
  /** Whether it is the first item of an outer array. */
  readonly isFirst: boolean;
}

/** The innermost pairs of brackets that hold several cells, in order. */
function* groupsOf(text: string): Generator<Group, undefined> {
  let open = -1;
  for (const { index } of text.matchAll(BRACKET)) {
    const inside = open >= 0 && !opens(text[index]) ? text.slice(open + 1, index) : "";
    if (/[^\s,][\s,]+[^\s,]/u.test(inside) && !inside.includes(":")) {
      let before = open - 1;
      while (before >= 0 && (text[before] === "," || text[before] <= " ")) before--;
      // One pair of brackets around many lines is a whole matrix, whose lines are its rows.
      if (/[[\]{}]/u.test(text[before] ?? "") || !inside.includes("\n"))
        yield { open, close: index, isFirst: opens(text[before]) };
    }
    open = opens(text[index]) ? index : -1;
  }
}

/** A line of the table for each of the text, whatever brackets it has. */
export function cutLines(text: string, vocabulary?: Vocabulary): CellTable {
  const table = new CellTable(undefined, vocabulary);
  eachLine(text, (content, line, offset) => {
    if (!isRule(content)) pushTokens(table, text, offset, offset + content.length);
    table.endLine({ line, offset });
  });
  return table;
}

export function cutSeparated(printed: string): CellTable {
  const text = printed.includes("np.")
    ? printed.replaceAll(NUMPY_SCALAR, (all, value: string) => value.padEnd(all.length))
    : printed;
  const table = new CellTable(text);
  const groups = groupsOf(text);
  let group = groups.next().value;
  for (let offset = 0, line = 1; offset < text.length; line++) {
    let end = lineEnd(text, offset);
    const lineStart = offset;
    for (; group !== undefined && group.open < end; group = groups.next().value) {
      const { open, close, isFirst } = group;
      pushTokens(table, text, offset, open);
      // What stands before an outer array is a line of its own, and a gap parts it from the array.
      if (isFirst && table.pending > 0) table.endLine({ line, offset });
      if (isFirst) table.endLine({ line, offset });
      const first = line;
      for (; end < close; line++) end = lineEnd(text, end + 1);
      pushTokens(table, text, open, close);
      table.endLine({ line: first, lastLine: line, offset: open });
      offset = close + 1;
    }
    if (!isRule(text.slice(offset, end))) pushTokens(table, text, offset, end);
    if (table.pending > 0 || offset === lineStart) table.endLine({ line, offset });
    offset = end + 1;
  }
  return table;
}
