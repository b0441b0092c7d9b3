/** A board as somebody's program printed it: what the readers give, and what the checks take. */
import type { GridSize } from "../../engine/board/grid.js";

/** Labels from here down stand for words: label `FIRST_WORD - i` is `words[i]`. */
export const FIRST_WORD = -(2 ** 30);

export const LAYOUTS = ["grid", "characters", "tiles", "elbows"] as const;

/**
 * How a board is written: `grid` has separated cells, `characters` a character a cell, `tiles` a
 * line of three cells for each tile, and `elbows` a line of row, column and code for each.
 */
export type Layout = (typeof LAYOUTS)[number];

/** Whether a layout lists tiles, and so prints nothing on a hole. */
export function listsTiles(layout: Layout | undefined): layout is "tiles" | "elbows" {
  return layout === "tiles" || layout === "elbows";
}

/** Something wrong with an answer that its labels cannot show. */
export interface Flaw {
  readonly kind: "covered-twice" | "off-board" | "not-an-l" | "bad-code" | "ragged-row";
  /** The line of the text, from 1. */
  readonly line: number;
  /** The cells concerned that lie on the board, as indices into `labels`. */
  readonly cells: readonly number[];
}

export interface Answer {
  readonly rows: number;
  readonly cols: number;
  /**
   * Row-major. A whole number stands for itself and anything else for a word. A list of tiles is
   * numbered from 1 as it is listed, unless it has numbers of its own, with 0 on uncovered cells.
   */
  readonly labels: Int32Array;
  /** The cells that were no numbers, or too large for one; an empty cell is the word "". */
  readonly words: readonly string[];
  readonly layout: Layout;
  /** The first and last line of the text that hold it, from 1. */
  readonly lines: readonly [first: number, last: number];
  /** The holes as indices into `labels`, where the format states them, as our JSON does. */
  readonly statedHoles?: readonly number[];
  readonly flaws: readonly Flaw[];
}

/** What a user may state about a text, to settle how it is read. */
export interface ReadingHints {
  /** The board that was asked for. It breaks ties; a board of another size is still read as it stands. */
  readonly size?: GridSize;
  readonly layout?: Layout;
  /** Cells are this many characters wide, with no separator. */
  readonly width?: number;
  /** Only these lines, from 1. */
  readonly lines?: readonly [first: number, last: number];
  /** Whether a list of tiles counts rows and columns from 1. */
  readonly oneBased?: boolean;
}

/** One way to understand a text. */
export interface Reading {
  /** Every board in the text, in order, unfinished ones too. At least one. */
  readonly answers: readonly Answer[];
  /** The hints that would choose this reading over the others. */
  readonly chosenBy: ReadingHints;
  /** A line that was left out as noise, but may be a row. No answer is called valid beside one. */
  readonly strayLine?: number;
  /** Looks in the lines of a wrong answer for tiled boards, with only an echo, a heading or indices around them. */
  readonly boardsWithin?: (answer: Answer) => readonly Answer[];
}

/** The cell as it was printed. */
export function labelText({ words }: Pick<Answer, "words">, label: number): string {
  return label <= FIRST_WORD ? words[FIRST_WORD - label] : String(label);
}
