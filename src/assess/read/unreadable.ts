/** Why a text gave no board. */
export type Unreadable =
  | { readonly code: "empty" }
  | { readonly code: "binary" }
  | { readonly code: "no-board" }
  /** A program, not its output. */
  | { readonly code: "source" }
  /** A line beside a right board that may be one more row of it. */
  | { readonly code: "stray-row"; readonly line: number; readonly lines: readonly [first: number, last: number] }
  /** A right board on these lines, with labels around it that may be cells, or an echo, a heading or indices. */
  | { readonly code: "unclear-edge"; readonly lines: readonly [first: number, last: number] }
  /** `width` is a cell width that would cut the lines evenly. */
  | { readonly code: "run-together"; readonly line: number; readonly width?: number }
  /** A table printed with "..." for its middle. */
  | { readonly code: "abridged"; readonly line: number }
  /** A list of corners and codes that is right only if the codes are not those of Luogu P1228. */
  | { readonly code: "other-codes"; readonly line: number }
  | { readonly code: "flood"; readonly line: number }
  | { readonly code: "newer-json"; readonly version: number }
  | { readonly code: "json-window" }
  | { readonly code: "bad-json"; readonly field: string };

/** Ends a reading from deep inside. It never leaves `readAnswers`. */
export class GivenUp extends Error {
  readonly unreadable: Unreadable;

  constructor(unreadable: Unreadable) {
    super(unreadable.code);
    this.unreadable = unreadable;
  }
}

/** The most boards, or stretches that might be one, kept from a text. Each costs an object. */
export const MOST_PIECES = 2 ** 19;
