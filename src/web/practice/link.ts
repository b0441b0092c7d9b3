/** Practice's part of a link. Names and answers are in no link. */
import { batch } from "@preact/signals";
import { givenInRange } from "../../engine/board/given.js";
import { freshSeed } from "../../engine/board/random.js";
import { parseWhole } from "../../engine/formats/spelling.js";
import { stepOf } from "../../teach/practice/answers.js";
import { USUAL_KINDS, parseKinds, parseSeed } from "../../teach/practice/questions.js";
import type { Kind, Question } from "../../teach/practice/questions.js";
import { lessonLink } from "../lesson/link.js";
import type { LinkFields } from "../shell/view.js";
import { LAST_QUESTION } from "./state.js";
import type { PracticeState } from "./state.js";

export function kindsField(kinds: readonly Kind[]): string | undefined {
  return kinds.join() === USUAL_KINDS.join() ? undefined : kinds.join();
}

export function practiceFields({ seed, number, kinds }: PracticeState): LinkFields {
  return { seed: String(seed.value), q: String(number.value), kinds: kindsField(kinds.value) };
}

export function openPractice(practice: PracticeState, { seed, q = "1", kinds }: LinkFields): void {
  batch(() => {
    practice.seed.value = seed === undefined ? freshSeed() : parseSeed(seed);
    practice.kinds.value = parseKinds(kinds);
    practice.goTo(givenInRange("q", parseWhole("q", q), 1, LAST_QUESTION));
  });
}

/** The link to a sheet's questions. */
export function questionsLink(seed: number, kinds: readonly Kind[]): string {
  return `v=1&part=practice&seed=${seed}&kinds=${kinds.join()}`;
}

/** The link to the step that shows a question's answer. */
export function stepLink(question: Question): string {
  const panel = question.kind === "count" && question.count !== "levels" ? "cost" : "stack";
  return lessonLink(question.k, question.hole, stepOf(question), panel);
}
