/** Runs a program on the very input that an assignment states, and reads the board that it then shows. */
import { indexAt } from "../../../engine/board/grid.js";
import type { Puzzle } from "../../../engine/board/grid.js";
import { templatesOf } from "../../assignment/assignment.js";
import type { Assignment } from "../../assignment/assignment.js";
import { lastCells } from "../../assignment/labels.js";
import { inspect } from "../../check/inspect.js";
import { labelText } from "../../read/answer.js";
import type { Habit } from "../../tester/habits.js";
import { conditionsFor } from "../whole/every-board.js";
import { resultOf } from "../whole/runs.js";
import type { WholeProgram, WholeRun } from "../whole/runs.js";
import { TELLING_K } from "../whole/sample.js";

/** A board as a run showed it. */
export interface Shown {
  readonly cells: readonly string[];
  /** The index of the hole, if the print alone says where it is. */
  readonly hole: number | undefined;
}

/** The stated templates, with what ends the input. */
export function habitAsked(assignment: Assignment): Habit | undefined {
  const templates = templatesOf(assignment);
  const { repeatUntil } = assignment;
  return templates && repeatUntil !== null
    ? { ...templates, input: String.raw`${templates.input}\n${repeatUntil}` }
    : templates;
}

/** The size at which the terms are tried. */
export const kOfTerms = ({ minK, maxK }: Assignment): number => Math.max(minK, Math.min(TELLING_K, maxK ?? TELLING_K));

/** No turn or mirroring of the board, and no other first index, keeps both holes in their places. */
export function tellingPuzzles(k: number): Puzzle[] {
  const last = 2 ** k - 1;
  return [
    { k, hole: [0, Math.max(1, last - 1)] },
    { k, hole: [last, Math.max(0, last - 2)] },
  ];
}

export function runOn(whole: WholeProgram, habit: Habit, puzzle: Puzzle, before = ""): WholeRun {
  const conditions = conditionsFor({ waitsForInput: true }, habit, puzzle);
  return whole.run({ ...conditions, input: before + (conditions.input ?? "") });
}

export const textOf = (run: WholeRun): string => String(resultOf(run).output);

/** `undefined` if the text shows no board of that size. */
export function shownIn(text: string, k: number): Shown | undefined {
  const side = 2 ** k;
  const size = { rows: side, cols: side };
  const { report, judged } = inspect(text, { asked: { oneHole: true, skipDiagnosis: true }, hints: { size } });
  const answer = judged?.answer.rows === side && judged.answer.cols === side ? judged.answer : undefined;
  const cells = answer ? Array.from(answer.labels, (label) => labelText(answer, label)) : lastCells(text, side);
  if (cells.length !== side * side) return undefined;
  const isDistinct = 3 * new Set(cells).size >= cells.length - 1;
  if (answer !== undefined && report.verdict === "valid" && isDistinct)
    return { cells, hole: indexAt(report.holes[0], side) };
  // Labels that repeat still show a hole that has a mark of its own.
  const lone = [...cells.keys()].filter((at) => cells.indexOf(cells[at]) === cells.lastIndexOf(cells[at]));
  return { cells, hole: lone.length === 1 ? lone[0] : undefined };
}
