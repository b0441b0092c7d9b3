/** Cuts a text whose cells have a fixed width: one character, or several. */
import { eachLine, isRule } from "./lines.js";
import { MANY_LINES, CellTable } from "./table.js";
import { Vocabulary } from "./vocabulary.js";

/** A character with its modifiers. Joined emoji are one cell. */
const CHARACTER = /\S[\p{M}\p{Emoji_Modifier}]*(?:\u200D\S\p{M}*)*/gu;
const SPACED_CHARACTERS = /^\S(?:\s+\S){3,}$/u;
const SENTENCE = /^(?:YES|NO)$|^[A-Z][a-z]{2}|^(?!.*(.)\1).*\p{Lo}{2}/u;
const PROMPT_ENDS = " \t:：?？=>";
const LONGEST_LINE = 2 ** 16;

function afterPrompt(line: string): number {
  let start = line.length;
  while (start > 0 && !PROMPT_ENDS.includes(line[start - 1])) start--;
  return start;
}

/** A character a cell. With a space after each, even punctuation is a cell. */
export function cutCharacters(text: string): CellTable {
  const table = new CellTable(undefined, new Vocabulary(true));
  const lines = text.split("\n");
  // Prompts are kept to tell them apart, but a long text would add a word for every line.
  const kept = lines.length > MANY_LINES ? 1 : Infinity;
  eachLine(text, (content, line, offset) => {
    let cells = isRule(content) || content.length > LONGEST_LINE ? "" : content.trim();
    const isSolidRow = (other = ""): boolean => other.length === content.length && !/\s/u.test(other);
    if (
      /^[^\s:：?？]* [^\s:：?？]*$/u.test(content) &&
      !SENTENCE.test(cells) &&
      [lines[line - 2], lines[line]].some(isSolidRow)
    )
      cells = content.replace(" ", "\0");
    else if (!SPACED_CHARACTERS.test(cells)) {
      const start = afterPrompt(cells);
      const rest = cells
        .slice(start)
        .replace(/^[|│["']{1,2}/u, "")
        .replace(/[|│\]"',]{1,3}$/u, "");
      if (start > 0 || SENTENCE.test(rest)) table.pushText(`${cells.slice(0, Math.min(start, kept))} :`);
      cells = SENTENCE.test(rest) ? "" : rest;
    }
    for (const character of cells.match(CHARACTER) ?? []) table.pushText(character === "\0" ? "" : character);
    table.endLine({ line, offset });
  });
  return table;
}

export function cutFixed(text: string, width: number): CellTable {
  const table = new CellTable();
  eachLine(text, (printed, line, offset) => {
    const content = isRule(printed) ? "" : printed;
    // A prompt shifts the columns, so its line is measured from the right.
    const prompt = Math.max(...[":", "：", "? ", "？", "="].map((end) => content.lastIndexOf(end))) + 1;
    const isSentence = /\p{L}{4}|\p{Lo}{2}/u.test(content.slice(prompt));
    if (prompt > 0 || isSentence) table.pushText(`${content.slice(0, prompt)}:`);
    const start = isSentence ? content.length : prompt && prompt + ((content.length - prompt) % width);
    for (let at = start; at < content.length; at += width) {
      const cell = content.slice(at, at + width);
      if (cell.length === width || cell.trim() !== "") table.pushText(cell.trim());
    }
    table.endLine({ line, offset });
  });
  return table;
}

/** The widths that evenly cut the commonest length among lines of numbers, and that some run of digits exceeds. */
export function likelyWidths(text: string): number[] {
  const counts = new Map<number, number>();
  eachLine(text, (content) => {
    if (/^ {0,8}-?\d/u.test(content)) counts.set(content.length, (counts.get(content.length) ?? 0) + 1);
  });
  let length = 0;
  let weight = 0;
  for (const [each, count] of counts) if (count > 1 && each * count > weight) [length, weight] = [each, each * count];
  const runsTogether = (width: number): boolean => new RegExp(`\\d[\\d-]{${width}}|\\d-\\d`, "u").test(text);
  return [2, 3, 4, 5, 6, 7, 8].filter((width) => length >= 2 * width && length % width === 0 && runsTogether(width));
}
