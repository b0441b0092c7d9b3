/** Which labels are no tiles: those that programs put on a hole, or leave in a fresh array. */
import { FIRST_WORD, labelText } from "../read/answer.js";
import type { Answer } from "../read/answer.js";

export type MarkTest = (label: number) => boolean;

/** One mark for the hole and one for unwritten cells. More words of a kind are the names of tiles. */
const MOST_MARKS = 2;
const BLANK_WORDS = new Set(["", ".", "·"]);

/** Marks are the numbers up to 0, the stated word, and the few words that are of another kind than the tiles. */
export function markTest({ labels, words }: Answer, stated: string | undefined): MarkTest {
  const isSymbol = (word: string): boolean => !/[\p{L}\p{N}]/u.test(word);
  const symbols = words.filter(isSymbol).length;
  const hasNumbers = words.length > 0 && labels.some((label) => label > 0);
  const symbolsAreMarks = symbols <= MOST_MARKS && (hasNumbers || symbols < words.length);
  const lettersAreMarks = hasNumbers && words.length - symbols <= MOST_MARKS;
  const isWordMark = words.map(
    (word) =>
      word === stated || word === "#" || BLANK_WORDS.has(word) || (isSymbol(word) ? symbolsAreMarks : lettersAreMarks),
  );
  return (label) => (label <= FIRST_WORD ? isWordMark[FIRST_WORD - label] : label <= 0);
}

/** The first `most` cells with a label. */
function cellsWith({ labels }: Answer, label: number, most: number): number[] {
  const cells = [];
  for (let at = labels.indexOf(label); at >= 0 && cells.length < most; at = labels.indexOf(label, at + 1))
    cells.push(at);
  return cells;
}

/** The cells of each mark on the board, the rarest first: the hole's is rarer than that of a fresh array. */
export function cellsByMark(answer: Answer, stated: string | undefined, most: number): number[][] {
  const { labels, words } = answer;
  const wordMarks = words.map((_, index) => FIRST_WORD - index).filter(markTest(answer, stated));
  const marks =
    stated === undefined
      ? [...wordMarks.slice(0, 2 * MOST_MARKS), labels.find((label) => label < 0 && label > FIRST_WORD), 0]
      : [words.includes(stated) ? FIRST_WORD - words.indexOf(stated) : Number(stated)];
  return marks
    .map((mark) => (mark === undefined ? [] : cellsWith(answer, mark, most)))
    .filter((cells) => cells.length > 0)
    .toSorted((a, b) => a.length - b.length);
}

/** Adds the word on the hole to the marks, unless the tiles run through the alphabet up to it. */
export function withHoleMark(answer: Answer, isMark: MarkTest, label: number | undefined): MarkTest {
  if (label === undefined || label > FIRST_WORD) return isMark;
  const before = String.fromCodePoint(Math.max(1, labelText(answer, label).codePointAt(0) ?? 0) - 1);
  return answer.words.includes(before) ? isMark : (each) => each === label || isMark(each);
}
