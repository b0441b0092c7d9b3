/** Where a line of code differs from its corrected form. */

/** The line without its indent, cut in three between whole words and operators. Only the middle differs from `other`. */
export function changedStretch(text: string, other: string): [head: string, changed: string, tail: string] {
  const [own, theirs] = [text, other].map((line): string[] => line.trim().match(/[\p{L}\p{N}_]+|[<>=!/+-]+|./gu) ?? []);
  const shorter = Math.min(own.length, theirs.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && own[head] === theirs[head]) head++;
  while (head + tail < shorter && own.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const end = own.length - tail;
  return [own.slice(0, head).join(""), own.slice(head, end).join(""), own.slice(end).join("")];
}

/** A line's indent in columns, with a tab as wide as the editor shows it. */
export function indentWidth(text: string): number {
  return text.slice(0, text.length - text.trimStart().length).replaceAll(/ {0,3}\t| {4}/gu, "    ").length;
}
