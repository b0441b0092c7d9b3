/** Explains an answer. What is said of a wrong one is a fact about it, and never a guess at what the student thought. */
import { CORNER_NAMES } from "../../engine/board/cell.js";
import type { Cell } from "../../engine/board/cell.js";
import { cellOf, placeAt, placeOf } from "../../engine/board/grid.js";
import { centreTile, holeQuadrant, quadrantOf, tilesIn } from "../../engine/divide/call.js";
import type { CallNode } from "../../engine/divide/call.js";
import { callsIn, stackOf } from "../../engine/divide/steps.js";
import { answerTo, callOn, cellsOf, isRight, momentOfTile, wrongCells } from "../../teach/practice/answers.js";
import type { AnswerNumbers } from "../../teach/practice/answers.js";
import { BLANK_SIGNS, textbookFilling } from "../../teach/practice/blanks.js";
import { RIGHT_PROGRAM, linesOf, outputOf } from "../../teach/practice/program.js";
import type { ProgramLine } from "../../teach/practice/program.js";
import type { Question } from "../../teach/practice/questions.js";
import { TILE_WORDS } from "../engine/tile-words.js";
import type { Language } from "../language.js";
import { briefSquare } from "../values.js";
import { PRACTICE_REASONS } from "./answer-words.js";
import { cellsText, placeText } from "./question-sentences.js";

export interface Explanation {
  /** Why the student's answer is not the one, where that can be told. */
  readonly whyNot: string | undefined;
  /** Why the right answer is, a paragraph each. */
  readonly why: readonly string[];
}

const cellName = (cell: Cell): string => placeText(placeOf(cell));
const tileOf = (call: CallNode): number => Number(centreTile(call).number);

class Explainer {
  readonly #language: Language;
  readonly #words: (typeof PRACTICE_REASONS)["en"];
  readonly #given: AnswerNumbers;

  constructor(language: Language, given: AnswerNumbers) {
    this.#language = language;
    this.#words = PRACTICE_REASONS[language];
    this.#given = given;
  }

  #corner(quadrant: number): string {
    return TILE_WORDS[this.#language].corner[CORNER_NAMES[quadrant]];
  }

  #square({ row, col, height }: CallNode): string {
    return this.#words.square(briefSquare(height), cellName([row, col]));
  }

  tile(question: Question<"tile">): Explanation {
    const words = this.#words.tile;
    const { call } = momentOfTile(question, question.tile).frame;
    const board = outputOf(RIGHT_PROGRAM, question);
    const labels = new Set(this.#given.map((index) => board[index]));
    return {
      whyNot: labels.size === 1 ? words.later(board[this.#given[0]]) : words.never,
      why: [
        call.parent === null
          ? words.first
          : words.turn(this.#square(call.parent), this.#corner(quadrantOf(call.parent, call.hole)), this.#square(call)),
        words.centre(briefSquare(call.height), cellName(call.hole), this.#corner(holeQuadrant(call))),
      ],
    };
  }

  #otherCall(question: Question<"call">, right: CallNode): string {
    const words = this.#words.call;
    const [tr, tc, dr, dc, size] = this.#given;
    const theirs = callOn(question, tr, tc, size);
    if (theirs === undefined) return words.never;
    if (theirs.row === right.row && theirs.col === right.col && theirs.height === right.height)
      return [tr + dr, tc + dc].join() === right.hole.join() ? words.relative : words.hole;
    // The right call lays a tile at once, so every later call begins after more tiles.
    return theirs.before > right.before ? words.later : words.earlier;
  }

  call(question: Question<"call">): Explanation {
    const words = this.#words.call;
    const [{ call: parent }, { call }] = stackOf(momentOfTile(question, question.tile).frame).slice(-2);
    const quadrant = quadrantOf(parent, call.hole);
    const hole = cellName(call.hole);
    return {
      whyNot: this.#otherCall(question, call),
      why: [
        quadrant === 0
          ? words.begins(this.#square(parent))
          : words.goesOn(this.#square(parent), this.#corner(quadrant - 1), this.#corner(quadrant)),
        quadrant === holeQuadrant(parent) ? words.keeps(hole) : words.standIn(hole, tileOf(parent)),
      ],
    };
  }

  number(question: Question<"number">): Explanation {
    const words = this.#words.number;
    const [given] = this.#given;
    const [right] = answerTo(question);
    const last = Number(tilesIn(question.k));
    const why = stackOf(momentOfTile(question, right).frame).map(({ call }) => {
      if (tileOf(call) === right) return words.covers(this.#square(call), right);
      const quadrant = quadrantOf(call, cellOf(question.cell));
      const skipped = quadrant === 0 ? [] : [words.skips(quadrant, Number(tilesIn(call.height - 1)))];
      const down = words.down(this.#square(call), tileOf(call), this.#corner(quadrant));
      return [down, ...skipped].join(this.#language === "en" ? " " : "");
    });
    const isTile = given >= 1 && given <= last;
    return {
      whyNot: isTile ? words.elsewhere(given, cellsText(cellsOf(question, given), question.k)) : words.none(last),
      why,
    };
  }

  count(question: Question<"count">): Explanation {
    const words = this.#words.count;
    const { k, count, height } = question;
    const [given] = this.#given;
    const [right] = answerTo(question);
    const levels = Array.from({ length: k - height + 1 }, (_, above) => above);
    const sum = `${levels.map((above) => 4 ** above).join(" + ")} = ${right}`;
    const { cells, covered, noBase, onlyBase, noFirst, halvings, lastLevel } = words.mistaken;
    const mistakes: Readonly<Record<typeof count, readonly (readonly [number, (given: number) => string])[]>> = {
      tiles: [
        [4 ** k, cells],
        [4 ** k - 1, covered],
      ],
      calls: [
        [Number(tilesIn(k)), noBase],
        [4 ** k, onlyBase],
        [Number(callsIn(k)) - 1, noFirst],
      ],
      levels: [[k, halvings]],
      callsOfSize: [],
      tilesDownTo: [[4 ** (k - height), lastLevel]],
    };
    const why = {
      tiles: words.tiles(4 ** k, right),
      calls: words.calls(sum),
      levels: words.levels(levels.map((above) => 2 ** (k - above)).join(this.#language === "en" ? ", " : "、")),
      callsOfSize: words.callsOfSize(briefSquare(height), 2 ** (k - height)),
      tilesDownTo: words.tilesDownTo(sum),
    };
    return { whyNot: mistakes[count].find(([value]) => value === given)?.[1](given), why: [why[count]] };
  }

  line(question: Question<"line">): Explanation {
    const words = this.#words.line;
    const [given] = this.#given;
    const [right] = answerTo(question);
    const lines = linesOf(RIGHT_PROGRAM);
    const jobOf = (line: number): string => {
      const { job = "head", quadrant = 0 } = lines[line - 1];
      return words.jobs[job](this.#corner(quadrant));
    };
    return {
      whyNot: words.sound(given, jobOf(given)),
      why: [
        words.shouldBe(right, jobOf(right), lines[right - 1].text.trim()),
        this.#symptom(question, lines[right - 1]),
      ],
    };
  }

  /** Why a filling is wrong is told by its run. If some are wrong, only they are explained. */
  blank({ blanks }: Question<"blank">): Explanation {
    const why = blanks.map((blank, at) => {
      const job = this.#words.line.jobs[blank.job](this.#corner(blank.quadrant ?? 0));
      return this.#words.blank(BLANK_SIGNS[at], textbookFilling(blank), job);
    });
    const ofWrong = why.filter((_, at) => this.#given[at] === 0);
    return { whyNot: undefined, why: ofWrong.length > 0 ? ofWrong : why };
  }

  /** How the slip in a line leads to the board that is shown. */
  #symptom(question: Question<"line">, { job, quadrant = 0 }: ProgramLine): string {
    const words = this.#words.line;
    const isWider = question.program.blocks[quadrant].test.includes("<=");
    const effects: Partial<Record<string, (corner: string) => string>> = {
      ...words.effects,
      test: isWider ? words.effects.widerTest : words.effects.narrowerTest,
    };
    const cells = wrongCells(question);
    const [found, right] = [question.program, RIGHT_PROGRAM].map((program) => outputOf(program, question)[cells[0]]);
    const symptom = words.symptom(placeText(placeAt(cells[0], 2 ** question.k)), found, right, cells.length);
    return [effects[job ?? ""]?.(this.#corner(quadrant)), symptom].join(this.#language === "en" ? " " : "");
  }
}

export function explanationOf<Of extends Question["kind"]>(
  language: Language,
  question: Question<Of> & Question,
  given: AnswerNumbers,
): Explanation {
  const explainer: { readonly [Each in Question["kind"]]: (question: Question<Each>) => Explanation } = new Explainer(
    language,
    given,
  );
  const asked: Question<Of> = question;
  const { whyNot, why } = explainer[asked.kind](asked);
  return { whyNot: isRight(question, given) ? undefined : whyNot, why };
}
