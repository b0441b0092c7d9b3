/** A judge that lists whole rectangles, and wants for each NO, or YES and a tiling in letters. */
import { boardWith } from "../../engine/board/board.js";
import type { Board } from "../../engine/board/board.js";
import { exactSize } from "../../engine/board/grid.js";
import { refuse } from "../../engine/board/problem.js";
import { rectangleObstacle } from "../../engine/solve/rectangle/theorem.js";
import { tileBoard } from "../../engine/solve/tile.js";
import type { JudgeCase, JudgeRules } from "./judge.js";
import { strayLetter, writeLetterGrid } from "./letter-grid.js";
import { cornerLists, thoroughLists } from "./rectangle-lists.js";
import type { Sides } from "./rectangle-lists.js";
import type { ListedBoard, Rejection } from "./rejection.js";
import { LONGEST_KEPT, tokensOf } from "./tokens.js";
import type { Token } from "./tokens.js";

function refuseInput(token: Token | undefined, most: number): never {
  refuse({ code: "bad-judge-list", at: token === undefined ? null : cited(token), most });
}

function boardsIn(input: string, most: number): ListedBoard[] {
  const tokens = tokensOf(input);
  const next = (): number => {
    const token = tokens.next().value;
    const isInRange = token !== undefined && /^[1-9]\d*$/u.test(token.text) && Number(token.text) <= most;
    return isInRange ? Number(token.text) : refuseInput(token, most);
  };
  const boards = Array.from({ length: next() }, (_, at) => ({ board: at + 1, rows: next(), cols: next() }));
  const extra = tokens.next().value;
  return extra === undefined ? boards : refuseInput(extra, most);
}

function boardOf(board: ListedBoard): Board {
  return boardWith(exactSize(board), []);
}

function isTileable(board: ListedBoard): boolean {
  return rectangleObstacle(boardOf(board)) === undefined;
}

function answerFor(board: ListedBoard): string {
  return isTileable(board) ? `YES\n${writeLetterGrid(tileBoard(boardOf(board)))}` : "NO\n";
}

function cited({ text, line }: Token): { line: number; given: string } {
  return { line, given: text.slice(0, LONGEST_KEPT) };
}

function checkBoard(board: ListedBoard, tokens: Iterator<Token, undefined>): Rejection | undefined {
  const word = tokens.next().value;
  if (word === undefined) return { code: "board-unfinished", ...board };
  if (word.text === "NO") return isTileable(board) ? { code: "wrong-no", ...board, line: word.line } : undefined;
  if (word.text !== "YES") return { code: "not-yes-or-no", ...board, ...cited(word) };
  if (!isTileable(board)) return { code: "wrong-yes", ...board, line: word.line };

  const rows: Token[] = [];
  while (rows.length < board.rows) {
    const row = tokens.next().value;
    if (row === undefined) return { code: "board-unfinished", ...board };
    if (row.text.length !== board.cols || /[^A-Z]/u.test(row.text)) return { code: "bad-row", ...board, ...cited(row) };
    rows.push(row);
  }
  const cell = strayLetter(rows.map(({ text }) => text));
  if (cell === undefined) return undefined;
  const { line, text } = rows[cell[0]];
  return { code: "bad-letter-group", ...board, line, cell, given: text[cell[1]] };
}

function caseOf(boards: readonly Sides[]): JudgeCase {
  return { input: `${boards.length}\n${boards.map((sides) => `${sides.join(" ")}\n`).join("")}`, puzzle: null };
}

/** `most` bounds both the number of boards and their sides. */
export function rectanglesJudge(most: number): JudgeRules {
  return {
    statement: { form: "rectangles", most },
    solve: (input) => boardsIn(input, most).map(answerFor).join(""),
    check(input, output) {
      // One letter more than the longest row is kept, so that a longer word cannot pass for a row.
      const tokens = tokensOf(output, most + 1);
      for (const board of boardsIn(input, most)) {
        const reason = checkBoard(board, tokens);
        if (reason !== undefined) return reason;
      }
      const extra = tokens.next().value;
      return extra === undefined ? undefined : { code: "extra-output", ...cited(extra) };
    },
    cases: (seed) => cornerLists(most, seed).map(caseOf),
    testCases: (_seed, maxK) => thoroughLists(most, Math.min(most, 2 ** maxK)).map(caseOf),
  };
}
