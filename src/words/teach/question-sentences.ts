/** A question in words: what it asks, the rules that it needs, and its answer. */
import { placeAt } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { callText, firstCall, textbookRun } from "../../engine/divide/call.js";
import { answerTo, momentOfTile, momentBefore } from "../../teach/practice/answers.js";
import type { AnswerNumbers, Unmarked } from "../../teach/practice/answers.js";
import { BLANK_SIGNS, blankedLines, textbookFilling } from "../../teach/practice/blanks.js";
import { RIGHT_PROGRAM, linesOf, outputOf } from "../../teach/practice/program.js";
import type { Kind, Question } from "../../teach/practice/questions.js";
import type { Language } from "../language.js";
import { briefSquare } from "../values.js";
import { PRACTICE_WORDS } from "./practice-words.js";

type Rule = keyof (typeof PRACTICE_WORDS)["en"]["rules"];

const RULES: readonly Rule[] = ["cells", "order", "standIn", "numbers", "arguments"];
const RULES_OF: Readonly<Record<Kind, readonly Rule[]>> = {
  tile: ["cells", "order", "standIn", "numbers"],
  call: ["cells", "order", "standIn", "arguments"],
  number: ["cells", "order", "standIn", "numbers"],
  count: ["order"],
  line: RULES,
  blank: RULES,
};

export function rulesFor(language: Language, kinds: readonly Kind[]): string[] {
  const needed = RULES.filter((rule) => kinds.some((kind) => RULES_OF[kind].includes(rule)));
  return needed.map((rule) => PRACTICE_WORDS[language].rules[rule]);
}

/** With a space that does not break, so that a cell stays on one line. */
export function placeText([row, col]: Place): string {
  return `(${row},\u00A0${col})`;
}

export function cellsText(cells: AnswerNumbers, k: number): string {
  return cells.map((index) => placeText(placeAt(index, 2 ** k))).join(" ");
}

export function questionText(language: Language, question: Question): string {
  const words = PRACTICE_WORDS[language].ask;
  const size = briefSquare(question.k);
  const hole = placeText(question.hole);
  switch (question.kind) {
    case "tile":
      return words.tile(size, hole, question.tile);
    case "call": {
      const { event, frame } = momentBefore(question);
      const call = callText(frame.call);
      return event === "lay" ? words.afterLaying(call) : words.afterReturn(call, hole);
    }
    case "number":
      return words.number(size, hole, placeText(question.cell));
    case "count":
      return (
        words.covers(size) +
        words.counts[question.count](briefSquare(question.height), question.k - question.height + 1)
      );
    case "line":
      return words.line(callText(firstCall(textbookRun(question))));
    case "blank":
      return words.blank;
  }
}

/** The picture in words, for those who cannot see it. */
export function boardText(language: Language, question: Question): string {
  const words = PRACTICE_WORDS[language];
  const side = 2 ** question.k;
  const printed = question.kind === "line" ? outputOf(question.program, question) : [];
  const rows = Array.from({ length: printed.length / side }, (_, row) => printed.slice(row * side, (row + 1) * side));
  const label = [
    words.board(briefSquare(question.k), placeText(question.hole)),
    ...(rows.length === 0 ? [] : [words.printed(rows.map((row) => row.join(" ")).join("; "))]),
  ];
  return label.join(" ");
}

/** The function that a question shows, if any, with the numbers of its lines. */
export function listingOf(question: Question): string[] {
  const wrong = question.kind === "line" ? linesOf(question.program).map(({ text }) => text) : [];
  const lines = question.kind === "blank" ? blankedLines(question.blanks) : wrong;
  return lines.map((text, at) => `${String(at + 1).padStart(2)}  ${text}`);
}

export function answerText(language: Language, question: Question): string {
  const answer = answerTo(question);
  if (question.kind === "blank")
    return question.blanks.map((blank, at) => `${BLANK_SIGNS[at]}\u00A0\`${textbookFilling(blank)}\``).join(" ");
  if (question.kind === "tile") return cellsText(answer, question.k);
  if (question.kind === "call") return `\`${callText(momentOfTile(question, question.tile).frame.call)}\``;
  return question.kind === "line" ? PRACTICE_WORDS[language].lineNumber(answer[0]) : String(answer[0]);
}

/** On paper, a wrong line comes with its correction. */
export function keyText(language: Language, question: Question): string {
  const answer = answerText(language, question);
  if (question.kind !== "line") return answer;
  return `${answer} → \`${linesOf(RIGHT_PROGRAM)[answerTo(question)[0] - 1].text.trim()}\``;
}

export function unmarkedText(language: Language, kind: Kind, unmarked: Unmarked): string {
  const words = PRACTICE_WORDS[language];
  return unmarked.why === "empty" ? words.how[kind] : words.unmarked[unmarked.why](unmarked.text);
}
