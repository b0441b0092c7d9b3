/** A source that lacks one closing sign at the end of a line. */

const SIGNS = [";", ")", ":", "]", "}"];

/** The texts that may have been meant. A parser notices on that line or the next, and of a brace often only at the end of the file. */
export function withSignAdded(source: string, line: number): string[] {
  const lines = source.split("\n");
  const before = lines.findLastIndex((text, at) => at < line - 1 && text.trim() !== "");
  const added = (at: number, sign: string): string =>
    lines
      .with(
        at,
        lines[at].replace(/[;:{]?\s*$/u, (end) => sign + end),
      )
      .join("\n");
  const places = [line - 1, before].filter((at) => at >= 0 && at < lines.length);
  return [`${source}\n}`, ...places.flatMap((at) => SIGNS.map((sign) => added(at, sign)))];
}

const BLOCK_HEAD = /^\s*(?:def|class|if|elif|else|for|while|try|except|finally|with)\b/u;

/** Where Python surely lacks a sign: the `:` of a block's head, or the `)` of the line whose bracket never closes. */
export function lackInPython(code: string): { at: number; sign: ":" | ")" } | undefined {
  let depth = 0;
  let start = 0;
  let hasColon = false;
  const endOf = (end: number): number => start + code.slice(start, end).trimEnd().length;
  for (const { 0: sign, index } of `${code}\n`.matchAll(/\\\r?\n|[()[\]{}:\n]/gu)) {
    if ("([{".includes(sign)) depth++;
    else if (")]}".includes(sign)) depth--;
    else if (depth === 0 && sign === ":") hasColon = true;
    else if (depth === 0 && sign === "\n") {
      if (!hasColon && BLOCK_HEAD.test(code.slice(start, index))) return { at: endOf(index), sign: ":" };
      start = index + 1;
      hasColon = false;
    }
  }
  const at = endOf(`${code}\n`.indexOf("\n", start));
  // After an open bracket or a comma, more than a `)` is missing.
  return depth === 1 && !"(,".includes(code[at - 1])
    ? { at: code[at - 1] === ":" ? at - 1 : at, sign: ")" }
    : undefined;
}
