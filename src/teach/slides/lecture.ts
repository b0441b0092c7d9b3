/** The whole lecture for one board: the guide's chapters, and then some of Practice's questions. */
import type { Puzzle } from "../../engine/board/grid.js";
import { answerTo } from "../practice/answers.js";
import { pictureOf } from "../practice/picture.js";
import { questionOf } from "../practice/questions.js";
import type { Turn } from "../practice/questions.js";
import { codeSlides } from "./code-slides.js";
import { costSlides } from "./cost-slides.js";
import type { Deck, Slide } from "./deck.js";
import { staged } from "./figures.js";
import { covered, proofSlides, puzzleSlides, repeatSlides, splitSlides } from "./idea-slides.js";
import type { SlideScript } from "./script.js";

/** The questions have boards of their own, so no earlier slide shows their answers. Nobody would choose this seed for an exam. */
const SEED = 701_481;
const TURNS: readonly Turn[] = [
  { kind: "tile", round: 0 },
  { kind: "call", round: 0 },
  { kind: "number", round: 0 },
  { kind: "count", round: 4 },
];

function questionSlides({ own, quiz }: SlideScript): Slide[] {
  return TURNS.flatMap((turn, at) => {
    const question = questionOf(SEED, turn);
    const { asked, rules, answer, why } = quiz(question);
    const before = pictureOf(question);
    const after = pictureOf(question, answerTo(question));
    return [
      { title: own.question(at + 1), text: [asked], beside: staged(before.scene, before), notes: [...rules, answer] },
      {
        title: own.answer(at + 1),
        text: [answer, ...why],
        beside: staged(after.scene, after),
        notes: [own.notes.answer],
      },
    ];
  });
}

/** The board is from 2×2 to 16×16. */
export function lectureOf(puzzle: Puzzle, script: SlideScript): Deck {
  const { own, isChinese } = script;
  const [posing, , splitting, repeating, proving, coding, costing] = script.chapters;
  return {
    isChinese,
    cover: {
      title: own.title,
      text: [own.subtitle],
      beside: covered(puzzle),
      notes: [own.notes.cover, own.board(2 ** puzzle.k, `(${puzzle.hole.join(", ")})`)],
    },
    sections: [
      { name: posing, slides: puzzleSlides(puzzle, script) },
      { name: splitting, slides: splitSlides(puzzle, script) },
      { name: repeating, slides: repeatSlides(puzzle, script) },
      { name: proving, slides: proofSlides(puzzle, script) },
      { name: coding, slides: codeSlides(puzzle, script) },
      { name: costing, slides: costSlides(puzzle, script) },
      { name: own.questions, slides: questionSlides(script) },
    ],
  };
}
