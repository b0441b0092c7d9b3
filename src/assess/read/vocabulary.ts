/** Turns the text of a cell into a label, and says what sort of text that was. */
import { FIRST_WORD } from "./answer.js";

/**
 * A `mark` is short, as `X`, `t3` or `*` is. A `word` is more likely part of a sentence, but may be a
 * cell. `text` is never a cell: it ends a prompt, gives a name its value, or tells the time.
 */
export type Sort = "number" | "mark" | "word" | "text";

const MOST_WORDS = 2 ** 23;
const LONGEST_NUMBER = 32;
const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/iu;
const FULL_WIDTH = /^[－-]?[０-９]{1,9}$/u;
const TEXT = /[:：=>？]|.\?/u;
const WORD = /\p{L}{3}|\p{Lo}|\d[-/]\d/u;
/** A prompt and the cell that was printed straight after it: a number, or a mark after a sign such as `=`. */
const GLUED_CELL = /^(?![-+\d.e]*$).*\D(\d{1,9})$|[=＝>!。]([^=＝>!。?？:：]{1,2})$/iu;
const NO_VALUE = /^(?:none|null|nil|nan|undefined)$/iu;

export const isWord = (label: number): boolean => label <= FIRST_WORD;

export class Vocabulary {
  readonly words: string[] = [];
  readonly #sorts: Sort[] = [];
  readonly #labels = new Map<string, number>();
  readonly #isCell: boolean;

  /** With `singleCharactersAreCells`, any lone character is a mark, even a colon or a Chinese word. */
  constructor(singleCharactersAreCells = false) {
    this.#isCell = singleCharactersAreCells;
  }

  labelOf(printed: string): number {
    const first = printed.charCodeAt(0);
    if (printed.length === 1 && first >= 48 && first <= 57) return first - 48;
    const last = printed.charCodeAt(printed.length - 1);
    const text = last > 0xff00 && FULL_WIDTH.test(printed) ? printed.normalize("NFKC") : printed;
    if (text.charCodeAt(0) <= 57 && text.length <= LONGEST_NUMBER && NUMBER.test(text)) {
      const value = Number(text);
      if (Number.isInteger(value) && Math.abs(value) < -FIRST_WORD) return value | 0;
    }
    const known = this.#labels.get(text);
    if (known !== undefined) return known;
    // Only noise has this many words, and a Map would overflow.
    if (this.words.length === MOST_WORDS) return FIRST_WORD;
    const label = FIRST_WORD - this.words.length;
    this.#labels.set(text, label);
    this.words.push(text);
    const isMark = (this.#isCell && text.length === 1) || NO_VALUE.test(text);
    this.#sorts.push(isMark ? "mark" : TEXT.test(text) ? "text" : WORD.test(text) ? "word" : "mark");
    return label;
  }

  textOf(label: number): string {
    return isWord(label) ? this.words[FIRST_WORD - label] : String(label);
  }

  sortOf(label: number): Sort {
    return isWord(label) ? this.#sorts[FIRST_WORD - label] : "number";
  }

  /** Whether a label belongs to a sentence, as far as it alone can tell. */
  isProse(label: number): boolean {
    return isWord(label) && this.#sorts[FIRST_WORD - label] !== "mark";
  }

  /** The cells that a word may end in, if it is a prompt with no space after it, as `k=2` or `size2` may be. */
  cellsEnding(label: number): number[] {
    const text = isWord(label) ? this.textOf(label).slice(-LONGEST_NUMBER) : "";
    const [, digits, mark] = GLUED_CELL.exec(text) ?? [];
    if (digits === undefined) return mark === undefined ? [] : [this.labelOf(mark)];
    const value = Number(digits);
    if (!text.endsWith(`-${digits}`)) return [value];
    // After a letter, a hyphen may be the prompt's own.
    return /\p{L}-\d+$/u.test(text) ? [-value, value] : [-value];
  }

  /** The number that a label gives as an index of a row or a column, as `2`, `c` and `V2` do; else `NaN`. */
  indexOf(label: number): number {
    if (!isWord(label)) return label;
    const text = this.textOf(label);
    if (/^[a-z][:.]?$/iu.test(text)) return Number.parseInt(text[0], 36) - 10;
    return Number(/^\D{0,8}(\d{1,9})\D{0,2}$/u.exec(text)?.[1]);
  }

  /** Whether labels count up or down by one, as indices do. */
  counts(labels: Int32Array): boolean {
    const step = this.indexOf(labels[1]) - this.indexOf(labels[0]);
    if (labels.length < 2 || Math.abs(step) !== 1) return false;
    return labels.every((label, at) => at === 0 || this.indexOf(label) - this.indexOf(labels[at - 1]) === step);
  }
}
