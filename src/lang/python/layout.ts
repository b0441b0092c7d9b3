/** Python's rules of indentation. The grammar lets through much that Python refuses, and guesses at the blocks. */

const QUOTED = /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|(["'])(?:\\\r?[^]|[^\\\n])*?(?:\2|(?=\n)|$)|\\\r?\n/gu;

/** The source with its comments blanked, and each string as a run of quotes on one line. Offsets are kept. */
const codeOf = (source: string): string =>
  source.replaceAll(QUOTED, (text) => (/^["']/u.test(text) ? '"' : " ").repeat(text.length));

export function isPython2(source: string): boolean {
  const code = codeOf(source);
  const usesOldNames = /\b(?:xrange|raw_input)\(/u.test(code) && !/\b(?:xrange|raw_input) ?=|\bNameError\b/u.test(code);
  return (
    usesOldNames ||
    /\bexcept [\w.]{1,80}, ?\w{1,80}:/u.test(code) ||
    /(?:^|[:;])[ \t]{0,80}print(?:[ \t]{0,80}"|[ \t]{1,80}(?!if |for |in |is )[\p{L}\d_])/mu.test(code)
  );
}

/** Where a pasted source has a space that Python refuses, though the grammar takes it, or −1. */
export const oddSpace = (source: string): number => codeOf(source).search(/[\u00A0\u2000-\u200B\u2060\u3000]/u);

const bracketsOpenedIn = (text: string): number =>
  (text.match(/[([{]/gu)?.length ?? 0) - (text.match(/[)\]}]/gu)?.length ?? 0);

const widthOf = (indent: string): number =>
  Array.from(indent).reduce((width, each) => (each === "\t" ? width + 8 - (width % 8) : width + 1), 0);

/** Where the first badly indented line starts. A text that is indented as a whole is taken for a pasted part. */
export function badIndent(source: string): number | undefined {
  const open: string[] = [];
  const mixesTabs: boolean = isPython2(source);
  let start = 0;
  let brackets = 0;
  let opensBlock = false;
  for (const line of codeOf(source).split("\n")) {
    const indent = /^[ \t]*/u.exec(line.replace("\uFEFF", ""))?.[0] ?? "";
    const text = line.trim();
    if (text !== "" && brackets <= 0) {
      const width = widthOf(indent);
      const last = open.at(-1);
      if (last !== undefined && width > widthOf(last) !== opensBlock) return start + indent.length;
      if (opensBlock && !mixesTabs && indent.length <= (last?.length ?? 0)) return start + indent.length;
      if (last === undefined || opensBlock) open.push(indent);
      while (open.length > 1 && widthOf(open[open.length - 1]) > width) open.pop();
      const own = open[open.length - 1];
      if (widthOf(own) !== width || (!mixesTabs && own.length !== indent.length)) return start + indent.length;
    }
    brackets += bracketsOpenedIn(text);
    if (text !== "") opensBlock = text.endsWith(":");
    start += line.length + 1;
  }
  return opensBlock ? source.trimEnd().length - 1 : undefined;
}

/** The grammar ends a block at a line inside brackets that is indented less. Tabs are wider, and keep the offsets. */
export function withWideContinuations(source: string): string {
  let start = 0;
  let brackets = 0;
  return codeOf(source)
    .split("\n")
    .map((code) => {
      const line = source.slice(start, start + code.length);
      const widened = brackets > 0 ? line.replace(/^ +/u, (spaces) => "\t".repeat(spaces.length)) : line;
      start += code.length + 1;
      brackets += bracketsOpenedIn(code);
      return widened;
    })
    .join("\n");
}

/** Whether a line inside brackets is indented less than any tab can widen, where no bracket could close. */
export function continuesAtMargin(source: string): boolean {
  let brackets = 0;
  let last = "";
  let isFound = false;
  for (const line of codeOf(source).split("\n")) {
    isFound ||= brackets > 0 && /^\t*[^\s)\]}]/u.test(line) && !/[,([{]$/u.test(last);
    brackets += bracketsOpenedIn(line);
    last = line.trim() || last;
  }
  return isFound && brackets === 0;
}
