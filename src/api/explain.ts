/** Puts the library's errors and results into words. */
import type { CheckReport } from "../assess/check/report.js";
import type { TestReport } from "../assess/tester/report.js";
import { givenChoice, refuseType } from "../engine/board/given.js";
import type { Problem, TrominoError } from "../engine/board/problem.js";
import type { Reason } from "../engine/board/reason.js";
import { diagnosisSentences, faultSentence, verdictSentence } from "../words/assess/check/sentences.js";
import { JUDGE_WORDS, describeRejection } from "../words/assess/judge-words.js";
import { testSentences } from "../words/assess/test/terminal.js";
import { describeProblem } from "../words/engine/problem-words.js";
import { describeTiling } from "../words/engine/solution-words.js";
import { LANGUAGES, libraryVoice } from "../words/language.js";
import type { Language, Voice } from "../words/language.js";
import type { Ruling } from "./judge.js";
import { problemOf } from "./tile.js";
import type { Solution } from "./tile.js";

/** What `explain` can put into words. */
export type Explainable = TrominoError | Problem | Solution | Reason | Ruling | CheckReport | TestReport;

function wordsFor(subject: Explainable, voice: Voice): string {
  const { language } = voice;
  if ("problem" in subject) return describeProblem(subject.problem, voice);
  if (!("verdict" in subject))
    return describeProblem("area" in subject ? { code: "no-tiling", reason: subject } : subject, voice);
  if ("cases" in subject) return testSentences(subject, voice).join("\n");
  if ("problems" in subject) {
    const faults = subject.problems.map((fault) => `- ${faultSentence(fault, voice)}`);
    return [verdictSentence(subject, voice), ...faults, ...diagnosisSentences(subject, voice)].join("\n");
  }
  if (subject.verdict === "tiled") return describeTiling(subject.tiling, language);
  if (subject.verdict === "impossible" || subject.verdict === "undecided")
    return describeProblem(problemOf(subject), voice);
  if (subject.verdict === "accepted") return JUDGE_WORDS[language].accepted;
  return describeRejection(subject.reason ?? refuseType("subject", subject, "result"), language);
}

/**
 * Puts into English or Chinese a `TrominoError` or its `problem`, a solution or its `reason`, a
 * judge's ruling, or the report of a check or a test.
 */
export function explain(subject: Explainable, language: Language = "en"): string {
  const voice = libraryVoice(givenChoice("language", language, LANGUAGES));
  if (typeof subject !== "object" || subject === null) refuseType("subject", subject, "result");
  try {
    return wordsFor(subject, voice);
  } catch (cause) {
    // Wording only reads the subject's facts, so it fails where they are not those of a result. `cause` says where.
    return refuseType("subject", subject, "result", { cause });
  }
}
