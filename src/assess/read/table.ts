/** A text cut into lines of labels. It is held in flat arrays, since noise may have millions of lines. */
import { refusePast } from "../../engine/board/problem.js";
import { Vocabulary, isWord } from "./vocabulary.js";

/** Among more lines than this, a board is sought only where one shows. */
export const MANY_LINES = 4096;

const FIELD = { start: 0, end: 1, from: 2, to: 3, line: 4, lastLine: 5, gap: 6, offset: 7 } as const;
const FIELDS = 8;

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/** Where a line of the table is in the text. An array may take several of the text's lines. */
export interface TextPosition {
  readonly line: number;
  readonly lastLine?: number;
  readonly offset: number;
}

export class CellTable {
  readonly vocabulary: Vocabulary;
  /** The text, where it was cut at separators and a blank cell therefore left no label. */
  readonly text: string | undefined;
  length = 0;
  #tape: Int32Array = new Int32Array(256);
  #lines: Int32Array = new Int32Array(16 * FIELDS);
  #start = 0;
  #end = 0;
  #gap = 0;

  constructor(text?: string, vocabulary = new Vocabulary()) {
    this.text = text;
    this.vocabulary = vocabulary;
  }

  /** The number of labels in the line being written. */
  get pending(): number {
    return this.#end - this.#start;
  }

  push(label: number): void {
    if (this.#end === this.#tape.length) {
      // Twice the limit leaves room for indices and prompts around the largest board.
      refusePast("answerCells", this.#end / 2 + 1);
      this.#tape = doubled(this.#tape);
    }
    this.#tape[this.#end++] = label;
  }

  pushText(text: string): void {
    this.push(this.vocabulary.labelOf(text));
  }

  /** Ends a line. An empty one only widens the gap above the next. */
  endLine({ line, lastLine = line, offset }: TextPosition): void {
    if (this.pending === 0) {
      this.#gap++;
      return;
    }
    if (this.length * FIELDS === this.#lines.length) this.#lines = doubled(this.#lines);
    refusePast("answerLines", this.length + 1);
    const [from, to] = this.#body();
    let at = this.length++ * FIELDS;
    for (const value of [this.#start, this.#end, from, to, line, lastLine, this.#gap, offset])
      this.#lines[at++] = value;
    this.#start = this.#end;
    this.#gap = 0;
  }

  /** The longest stretch without prose. A word counts as a cell beside its twin, or between numbers on a long line. */
  #body(): [from: number, to: number] {
    const tape = this.#tape;
    const first = this.#start;
    const last = this.#end - 1;
    let from = first;
    let to = first;
    for (let at = first, start = first; at <= last; at++) {
      const label = tape[at];
      const isCell =
        !this.vocabulary.isProse(label) ||
        (this.vocabulary.sortOf(label) === "word" &&
          ((at > first && tape[at - 1] === label) ||
            (at < last && tape[at + 1] === label) ||
            (last - first > 8 && at > first && at < last && !isWord(tape[at - 1]) && !isWord(tape[at + 1]))));
      if (!isCell) start = at + 1;
      else if (at + 1 - start >= to - from) [from, to] = [start, at + 1];
    }
    return [from, to];
  }

  /** `gap` counts the blank and ruled lines above the line. */
  get(line: number, field: "line" | "lastLine" | "gap" | "offset"): number {
    return this.#lines[line * FIELDS + FIELD[field]];
  }

  /** How many labels a line has; 0 off the table. */
  width(line: number): number {
    return line < 0 || line >= this.length ? 0 : this.#lines[line * FIELDS + FIELD.end] - this.#lines[line * FIELDS];
  }

  all(line: number): Int32Array {
    return this.#tape.subarray(this.#lines[line * FIELDS], this.#lines[line * FIELDS + FIELD.end]);
  }

  /** The part of a line that is most likely cells. */
  body(line: number): Int32Array {
    return this.#tape.subarray(this.#lines[line * FIELDS + FIELD.from], this.#lines[line * FIELDS + FIELD.to]);
  }

  /** The length of the body. */
  cells(line: number): number {
    return this.#lines[line * FIELDS + FIELD.to] - this.#lines[line * FIELDS + FIELD.from];
  }

  /** How many labels of a line are the same as the next. */
  pairs(line: number): number {
    const end = this.#lines[line * FIELDS + FIELD.end];
    let pairs = 0;
    for (let at = this.#lines[line * FIELDS] + 1; at < end; at++) if (this.#tape[at] === this.#tape[at - 1]) pairs++;
    return pairs;
  }

  /** How many labels two lines have in the same places, counted from their ends. */
  matches(line: number, other: number): number {
    const end = this.#lines[line * FIELDS + FIELD.end];
    const otherEnd = this.#lines[other * FIELDS + FIELD.end];
    let matches = 0;
    for (let back = Math.min(this.width(line), this.width(other)); back > 0; back--)
      if (this.#tape[end - back] === this.#tape[otherEnd - back]) matches++;
    return matches;
  }

  /** How many labels stand before the body. */
  lead(line: number): number {
    return this.#lines[line * FIELDS + FIELD.from] - this.#lines[line * FIELDS];
  }

  /** Whether a line has no prose. */
  isPlain(line: number): boolean {
    return this.width(line) > 0 && this.cells(line) === this.width(line);
  }
}
