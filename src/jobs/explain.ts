import { givenChoice } from "../board/given.js";
import type { Problem } from "../board/problem.js";
import { LANGUAGES, libraryVoice } from "../words/language.js";
import type { Language } from "../words/language.js";
import { describeProblem } from "../words/problems.js";

/** The `problem` of a `TrominoError` as a sentence in English or Chinese. */
export function explain(problem: Problem, language: Language = "en"): string {
  return describeProblem(problem, libraryVoice(givenChoice("language", language, LANGUAGES)));
}
