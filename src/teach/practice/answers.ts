/** The one right answer to each question, the step of the recursion that shows it, and the marking of a student's. */
import { cellOf, indexAt, placeOf, tileThrough } from "../../engine/board/grid.js";
import type { Place, Placement, Puzzle } from "../../engine/board/grid.js";
import { argumentsOf, centreTile, firstCall, textbookRun, tilesIn } from "../../engine/divide/call.js";
import type { CallNode } from "../../engine/divide/call.js";
import { Locator } from "../../engine/divide/locator.js";
import { callsIn, momentAt, momentLaying, stepsIn } from "../../engine/divide/steps.js";
import type { Moment } from "../../engine/divide/steps.js";
import { RIGHT_PROGRAM, linesOf, outputOf } from "./program.js";
import type { Question } from "./questions.js";

/** A tile's three cells by index, in rising order; a call's five arguments; one number; or, for each blank, 1 if it ran right and else 0. */
export type AnswerNumbers = readonly number[];

export const ARGUMENTS = ["tr", "tc", "dr", "dc", "size"] as const;

export function momentOfTile(puzzle: Puzzle, tile: number): Moment {
  return momentLaying(textbookRun(puzzle), BigInt(tile));
}

export function tileAnswer(places: readonly Place[], k: number): AnswerNumbers {
  return places.map((place) => indexAt(place, 2 ** k)).toSorted((a, b) => a - b);
}

export function cellsOf(puzzle: Puzzle, tile: number): AnswerNumbers {
  const { cells } = centreTile(momentOfTile(puzzle, tile).frame.call);
  return tileAnswer(cells.map(placeOf), puzzle.k);
}

/** The tiles that a question about the next one shows. */
export function laidBefore(question: Question<"tile">): Placement[] {
  const calls = Array.from({ length: question.tile - 1 }, (_, at) => momentOfTile(question, at + 1).frame.call);
  return calls.flatMap((call) => tileThrough(centreTile(call).cells.map(placeOf)) ?? []);
}

/** Where a question about the next call stops: as the caller has laid its tile, or as the call before has returned. */
export function momentBefore(question: Question<"call">): Moment {
  return momentAt(textbookRun(question), momentOfTile(question, question.tile).frame.entered - 1n);
}

/** The call of the recursion on a square, if there is one. */
export function callOn(puzzle: Puzzle, row: number, col: number, size: number): CallNode | undefined {
  const height = Math.log2(size);
  const side = 2 ** puzzle.k;
  if (!Number.isInteger(height) || row % size !== 0 || col % size !== 0 || Math.max(row, col) + size > side)
    return undefined;
  return new Locator(firstCall(textbookRun(puzzle))).at(cellOf([row, col]), height);
}

/** The cells, by index, on which a wrong program's board differs from the right one. */
export function wrongCells(question: Question<"line">): number[] {
  const right = outputOf(RIGHT_PROGRAM, question);
  return outputOf(question.program, question).flatMap((label, index) => (label === right[index] ? [] : [index]));
}

function countOf({ k, count, height }: Question<"count">): number {
  const counts = {
    tiles: tilesIn(k),
    calls: callsIn(k),
    levels: k + 1,
    callsOfSize: 4 ** (k - height),
    tilesDownTo: tilesIn(k - height + 1),
  };
  return Number(counts[count]);
}

export function answerTo(question: Question): AnswerNumbers {
  switch (question.kind) {
    case "tile":
      return cellsOf(question, question.tile);
    case "call":
      return argumentsOf(momentOfTile(question, question.tile).frame.call);
    case "number":
      return [outputOf(RIGHT_PROGRAM, question)[indexAt(question.cell, 2 ** question.k)]];
    case "count":
      return [countOf(question)];
    case "line": {
      const right = linesOf(RIGHT_PROGRAM);
      return [1 + linesOf(question.program).findIndex(({ text }, at) => text !== right[at].text)];
    }
    case "blank":
      return question.blanks.map(() => 1);
  }
}

export function isRight(question: Question, given: AnswerNumbers): boolean {
  return given.join() === answerTo(question).join();
}

/** For a wrong program, the right one's step that lays the first tile with a wrong cell. */
export function stepOf(question: Question): bigint {
  switch (question.kind) {
    case "tile":
      return momentOfTile(question, question.tile).step;
    case "call":
      return momentOfTile(question, question.tile).frame.entered;
    case "number":
      return momentOfTile(question, answerTo(question)[0]).step;
    case "count":
      // The stack is first at its deepest when each level but the last has been entered and has laid its tile.
      return question.count === "levels" ? BigInt(2 * question.k + 1) : stepsIn(question.k);
    case "line": {
      const right = outputOf(RIGHT_PROGRAM, question);
      const tiles = wrongCells(question).flatMap((index) => (right[index] === 0 ? [] : [right[index]]));
      return momentOfTile(question, tiles.length === 0 ? 1 : Math.min(...tiles)).step;
    }
    case "blank":
      return momentOfTile(question, 1).step;
  }
}

const BEFORE_NUMBER = /^(?:第|共|#|line|tile)\s*/iu;
const AFTER_NUMBER = /\s*(?:[行块号次层个](?:骨牌|调用)?|tiles?|calls?|levels?)?[.。]?$/iu;

/** A whole number as a student types it: also in full-width digits, with its thousands apart, or with its unit. */
export function typedNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace(BEFORE_NUMBER, "").replace(AFTER_NUMBER, "");
  return /^(?:\d{1,15}|\d{1,3}(?:[, ]\d{3}){1,4})$/u.test(plain) ? Number(plain.replaceAll(/\D/gu, "")) : undefined;
}

/** Why what was typed is no answer at all, and so is not marked. */
export type Unmarked =
  | { readonly why: "empty" }
  | { readonly why: "notANumber" | "notFive" | "missing" | "noSuchLine" | "emptyLine"; readonly text: string };

/** The texts of a call's five fields. One field may hold the whole call, if the others are empty. */
function argumentTexts(texts: readonly string[]): readonly string[] | Unmarked {
  const filled = texts.filter((text) => text.trim() !== "");
  const parts = (filled.length === 1 ? filled[0] : "")
    .normalize("NFKC")
    .replaceAll(/^\s*(?:chessBoard)?\s*\(|\)[;\s]*$/giu, "")
    .split(/[\s,;、]+/u)
    .filter(Boolean);
  if (parts.length > 1) return parts.length === ARGUMENTS.length ? parts : { why: "notFive", text: filled[0].trim() };
  const missing = ARGUMENTS.filter((_, at) => (texts.at(at) ?? "").trim() === "");
  return missing.length === 0 ? texts : { why: "missing", text: missing.join(", ") };
}

/** The answer in the fields of a question that is answered by typing. */
export function typedAnswer(kind: Question["kind"], typed: readonly string[]): AnswerNumbers | Unmarked {
  if (typed.join("").trim() === "") return { why: "empty" };
  const texts = kind === "call" ? argumentTexts(typed) : typed.slice(0, 1);
  if ("why" in texts) return texts;
  const unread = texts.find((text) => typedNumber(text) === undefined);
  if (unread !== undefined) return { why: "notANumber", text: unread.trim() };
  const numbers = texts.flatMap((text) => typedNumber(text) ?? []);
  if (kind !== "line") return numbers;
  const line = linesOf(RIGHT_PROGRAM).find((_, at) => at + 1 === numbers[0]);
  if (line?.job !== undefined) return numbers;
  return { why: line === undefined ? "noSuchLine" : "emptyLine", text: String(numbers[0]) };
}
