/** The questions that go into a bank or an exam. They are the first of a seed, so Practice can reopen them. */
import type { Kind, Question } from "./questions.js";
import { matchingCode, questionsOn } from "./worksheet.js";

export interface QuestionSet {
  readonly seed: number;
  readonly kinds: readonly Kind[];
  readonly questions: readonly Question[];
  /** What an exam and its key both bear. */
  readonly code: string;
}

export function questionSet(seed: number, kinds: readonly Kind[], count: number): QuestionSet {
  const sheet = { name: "", id: "", seed, namesake: 0 };
  return { seed, kinds, questions: questionsOn(sheet, kinds, count), code: matchingCode(sheet, kinds, count) };
}

/** The numbers of the questions that show the function. Each of two gives away much of the other's answer. */
export function listingsIn({ questions }: QuestionSet): number[] {
  return questions.flatMap(({ kind }, at) => (kind === "line" || kind === "blank" ? [at + 1] : []));
}
