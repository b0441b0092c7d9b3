/** Makes a judge from the description of one that asks for a single 2^k board. */
import type { Puzzle } from "../../engine/board/grid.js";
import { refuse } from "../../engine/board/problem.js";
import type { AnswerRules, JudgeCase, JudgeRules } from "./judge.js";
import { cornerPuzzles, thoroughPuzzles } from "./puzzle.js";
import type { Rejection } from "./rejection.js";
import { fillInput, placeholdersIn, puzzleFrom } from "./template.js";
import { integersOf } from "./tokens.js";

/** A way to print an answer: its writer beside its strict reader. */
export interface AnswerForm {
  readonly rules: AnswerRules;
  write(puzzle: Puzzle): string;
  check(puzzle: Puzzle, output: string): Rejection | undefined;
}

interface Description {
  /** A template of the input. */
  readonly input: string;
  readonly largestK: number;
  readonly answer: AnswerForm;
}

export function holeJudge({ input: template, largestK, answer }: Description): JudgeRules {
  const names = placeholdersIn(template);
  const read = (input: string): Puzzle => {
    const facts = { given: input.trim().slice(0, 80).replaceAll(/\s+/gu, " "), largestK };
    const numbers = integersOf(input, names.length);
    if ("code" in numbers || numbers.values.length < names.length)
      refuse({ code: "bad-judge-input", cause: "form", ...facts });
    const k = numbers.values[names.indexOf("k")];
    if (k < 0 || k > largestK) refuse({ code: "bad-judge-input", cause: "k", ...facts });
    return puzzleFrom(names, numbers.values) ?? refuse({ code: "bad-judge-input", cause: "hole", ...facts });
  };
  const caseOf = (puzzle: Puzzle): JudgeCase => ({ input: fillInput(template, puzzle), puzzle });
  return {
    statement: { input: template, largestK, ...answer.rules },
    solve: (input) => answer.write(read(input)),
    check: (input, output) => answer.check(read(input), output),
    cases: (seed) => cornerPuzzles(largestK, seed).map(caseOf),
    testCases: (seed, maxK) => thoroughPuzzles(Math.min(largestK, maxK), seed).map(caseOf),
  };
}
