import { givenChoice } from "../board/given.js";
import type { Problem } from "../board/problem.js";
import type { Reason } from "../board/reason.js";
import { LANGUAGES, libraryVoice } from "../words/language.js";
import type { Language } from "../words/language.js";
import { describeProblem } from "../words/problems.js";

/** The `problem` of a `TrominoError`, or the `reason` of a solution, as a sentence in English or Chinese. */
export function explain(subject: Problem | Reason, language: Language = "en"): string {
  const problem: Problem = "area" in subject ? { code: "no-tiling", reason: subject } : subject;
  return describeProblem(problem, libraryVoice(givenChoice("language", language, LANGUAGES)));
}
