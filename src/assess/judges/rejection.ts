/** What an online judge's strict check finds. */
import type { Place } from "../../engine/board/grid.js";

/** One of the several boards of an input: its number from 1, and its size. */
export interface ListedBoard {
  readonly board: number;
  readonly rows: number;
  readonly cols: number;
}

/** The facts of each reason to reject an output. Lines count from 1, and cells from 0 at the top left. */
export interface RejectionFacts {
  "not-a-number": { line: number; given: string };
  "ends-early": { found: number; expected: number };
  "extra-output": { line: number; given: string };
  "bad-number": { line: number; given: number; most: number };
  "hole-unmarked": { cell: Place; given: number; mark: number };
  "not-a-tile": { cell: Place; given: number };
  "other-number": { cell: Place; given: number; expected: number };
  "bad-code": { line: number; given: number };
  "off-board": { line: number };
  "hole-covered": { line: number; cell: Place };
  "covered-twice": { line: number; cell: Place };
  uncovered: { cell: Place };
  "board-unfinished": ListedBoard;
  "not-yes-or-no": ListedBoard & { line: number; given: string };
  "bad-row": ListedBoard & { line: number; given: string };
  "wrong-yes": ListedBoard & { line: number };
  "wrong-no": ListedBoard & { line: number };
  "bad-letter-group": ListedBoard & { line: number; cell: Place; given: string };
}

/** Why a judge rejects an output, as a code with its facts. */
export type Rejection<Code extends keyof RejectionFacts = keyof RejectionFacts> = {
  [C in Code]: { readonly code: C } & Readonly<RejectionFacts[C]>;
}[Code];

const MALFORMED: ReadonlySet<string> = new Set<keyof RejectionFacts>([
  "not-a-number",
  "ends-early",
  "extra-output",
  "board-unfinished",
  "not-yes-or-no",
  "bad-row",
]);

/** Whether the output could not even be read as an answer. */
export function isMalformed({ code }: { readonly code: string }): boolean {
  return MALFORMED.has(code);
}
