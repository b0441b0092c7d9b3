/** All that the slides say in one language: their own words, and those of the guide, the stepper, the figures and Practice. */
import { THIRD_COLOUR } from "../../engine/divide/template.js";
import { plainInk } from "../../engine/draw/palette.js";
import { shape } from "../../engine/draw/palettes/shape.js";
import { three } from "../../engine/draw/palettes/three.js";
import { coloursOf } from "../../engine/draw/scene.js";
import { barChartFigure } from "../../engine/draw/vector/bar-chart.js";
import { answerTo } from "../../teach/practice/answers.js";
import type { SlideScript } from "../../teach/slides/script.js";
import { costChart } from "../engine/cost-figures.js";
import { labelledShapes } from "../engine/shapes-figure.js";
import { captionedTree } from "../engine/tree-figure.js";
import type { Language } from "../language.js";
import { explanationOf } from "./answer-sentences.js";
import { guideScript } from "./guide-script.js";
import { GUIDE_WORDS } from "./guide-words.js";
import { lessonSentence } from "./lesson-sentences.js";
import { LESSON_WORDS } from "./lesson-words.js";
import { PRACTICE_WORDS } from "./practice-words.js";
import { answerText, questionText, rulesFor } from "./question-sentences.js";
import { SLIDE_WORDS } from "./slide-words.js";

const CONTEXT = { colourCount: THIRD_COLOUR, k: undefined, seed: 0 };

export function slideScript(language: Language): SlideScript {
  const { code, panels } = LESSON_WORDS[language];
  const palette = three(CONTEXT);
  return {
    isChinese: language === "zh",
    own: SLIDE_WORDS[language],
    guide: guideScript(language),
    chapters: GUIDE_WORDS[language].chapters,
    comments: code.comments,
    wholeTile: code.wholeTile,
    sentence: (k, place) => lessonSentence(language, k, place, 0n),
    fourTiles: labelledShapes(shape(CONTEXT), language),
    treeTitle: panels.tree,
    tree: (root, levels) => captionedTree(root, levels, language, palette),
    chart: (k) => barChartFigure({ ...costChart(k, language), footer: [] }, coloursOf(palette), plainInk(palette)),
    quiz: (question) => ({
      asked: questionText(language, question),
      rules: rulesFor(language, [question.kind]),
      answer: `**${PRACTICE_WORDS[language].answerIs(answerText(language, question))}**`,
      why: explanationOf(language, question, answerTo(question)).why,
    }),
  };
}
