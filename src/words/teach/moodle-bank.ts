/**
 * Questions as Moodle XML, after Moodle's question/format/xml/format.php and question/type/multianswer.
 * Moodle compares typed text letter by letter, so every answer here is a number or a choice, and only one is right.
 */
import { placeAt, tileThrough } from "../../engine/board/grid.js";
import { ARGUMENTS, answerTo } from "../../teach/practice/answers.js";
import { wrongFillings } from "../../teach/practice/blank-choices.js";
import { BLANK_SIGNS, textbookFilling } from "../../teach/practice/blanks.js";
import { printedFigure } from "../../teach/practice/printed-picture.js";
import type { QuestionSet } from "../../teach/practice/question-set.js";
import type { Question } from "../../teach/practice/questions.js";
import type { Language } from "../language.js";
import { explanationOf } from "./answer-sentences.js";
import { EXAM_WORDS } from "./exam-words.js";
import { PRACTICE_WORDS } from "./practice-words.js";
import { answerText, boardText, listingOf, questionText, rulesFor } from "./question-sentences.js";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const PICTURE = "board.png";

/** By name, since `#` begins the feedback of a choice. */
const escaped = (text: string): string => text.replaceAll(/[&<>"]/gu, (sign) => ENTITIES[sign]);
const html = (sentence: string): string => escaped(sentence).replaceAll(/`([^`]+)`/gu, "<code>$1</code>");
const paragraphs = (contents: readonly string[]): string => contents.map((each) => `<p>${each}</p>`).join("\n");
const textElement = (text: string): string => `<text><![CDATA[${text.replaceAll("]]>", "]]]]><![CDATA[>")}]]></text>`;

const numberField = (right: number): string => `{1:NUMERICAL:=${right}:0}`;

/** A drop-down list. No choice holds `~`, `#` or `}`, which would end it. */
function choiceField(choices: readonly string[], right: number, type: "MULTICHOICE" | "MULTICHOICE_S"): string {
  return `{1:${type}:${choices.map((choice, at) => (at === right ? "=" : "") + escaped(choice)).join("~")}}`;
}

/** A tile's three cells could be given in any order, so it is asked for by its square and the cell that it leaves out. */
function tileFields(language: Language, question: Question<"tile">): string[] {
  const words = EXAM_WORDS[language];
  const tile = tileThrough(answerTo(question).map((index) => placeAt(index, 2 ** question.k)));
  if (tile === undefined) throw new Error("An answer is not a tile.");
  return [
    html(words.square),
    `${html(words.squareAt)} (${numberField(tile.top)}, ${numberField(tile.left)})`,
    `${html(words.leftOut)} ${choiceField(words.corners, tile.gap, "MULTICHOICE")}`,
  ];
}

/** The fields of a question with several. Moodle adds its own to a question that has none. */
function fieldsOf(language: Language, question: Question): string[] {
  if (question.kind === "tile") return tileFields(language, question);
  if (question.kind === "call")
    return [
      answerTo(question)
        .map((value, at) => `<code>${ARGUMENTS[at]}</code>&nbsp;=&nbsp;${numberField(value)}`)
        .join(" "),
    ];
  if (question.kind !== "blank") return [];
  return question.blanks.map((blank, at) => {
    const choices = [textbookFilling(blank), ...wrongFillings(blank)];
    return `${BLANK_SIGNS[at]} ${choiceField(choices, 0, "MULTICHOICE_S")}`;
  });
}

function questionHtml(language: Language, question: Question, hasPicture: boolean): string {
  const listing = listingOf(question);
  const picture = (): string => {
    const width = Math.round(1.25 * printedFigure(question).width);
    return `<img src="@@PLUGINFILE@@/${PICTURE}" width="${width}" alt="${escaped(boardText(language, question))}">`;
  };
  const isBare = hasPicture && question.kind !== "line";
  const rules = [...rulesFor(language, [question.kind]), ...(isBare ? [EXAM_WORDS[language].noTiles] : [])];
  return [
    paragraphs([html(questionText(language, question)), ...(hasPicture ? [picture()] : [])]),
    ...(listing.length > 0 ? [`<pre>${escaped(listing.join("\n"))}</pre>`] : []),
    paragraphs(fieldsOf(language, question)),
    paragraphs([`<strong>${html(PRACTICE_WORDS[language].rulesTitle)}</strong>`]),
    `<ul>${rules.map((rule) => `<li>${html(rule)}</li>`).join("")}</ul>`,
  ].join("\n");
}

function questionElement(language: Language, question: Question, name: string, picture: string | undefined): string {
  const answer = answerTo(question);
  const isCloze = fieldsOf(language, question).length > 0;
  const verdict = question.kind === "blank" ? [] : [PRACTICE_WORDS[language].answerIs(answerText(language, question))];
  const feedback = [...verdict, ...explanationOf(language, question, answer).why];
  return [
    `<question type="${isCloze ? "cloze" : "numerical"}">`,
    `<name>${textElement(name)}</name>`,
    `<questiontext format="html">${textElement(questionHtml(language, question, picture !== undefined))}`,
    ...(picture === undefined ? [] : [`<file name="${PICTURE}" path="/" encoding="base64">${picture}</file>`]),
    "</questiontext>",
    `<generalfeedback format="html">${textElement(paragraphs(feedback.map(html)))}</generalfeedback>`,
    ...(isCloze ? [] : [`<answer fraction="100"><text>${answer[0]}</text><tolerance>0</tolerance></answer>`]),
    "</question>",
  ].join("\n");
}

/** `pictures` has each question's PNG in base64, if it has one. Each kind is a category, from which a quiz can draw. */
export function moodleBank(language: Language, set: QuestionSet, pictures: readonly (string | undefined)[]): string {
  const words = EXAM_WORDS[language];
  const practice = PRACTICE_WORDS[language];
  const kinds = set.kinds.filter((kind) => set.questions.some((question) => question.kind === kind));
  const elements = kinds.flatMap((kind) => [
    `<question type="category"><category>${textElement(`${words.category}/${practice.kinds[kind]}`)}</category></question>`,
    ...set.questions.flatMap((question, at) => {
      const name = [words.set(set.seed), practice.question(at + 1), practice.kinds[kind]].join(" · ");
      return question.kind === kind ? [questionElement(language, question, name, pictures[at])] : [];
    }),
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", ...elements, "</quiz>", ""].join("\n");
}
