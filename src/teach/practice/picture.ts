/** What a question's board shows, before and after its answer. */
import { placeAt, tileThrough } from "../../engine/board/grid.js";
import { wholeOf } from "../../engine/board/window.js";
import { sideOf, textbookRun } from "../../engine/divide/call.js";
import type { CallNode } from "../../engine/divide/call.js";
import { DivideTiling } from "../../engine/divide/divide-tiling.js";
import { THIRD_COLOUR } from "../../engine/divide/template.js";
import { PALETTES } from "../../engine/draw/palettes/index.js";
import { marksOfCall } from "../../engine/draw/partial-board.js";
import { NO_MARKS } from "../../engine/draw/scene.js";
import type { Scene } from "../../engine/draw/scene.js";
import { sceneOf } from "../../engine/draw/tiling-scene.js";
import { answerTo, cellsOf, isRight, momentOfTile, momentBefore, wrongCells } from "./answers.js";
import type { AnswerNumbers } from "./answers.js";
import { callOutlines, cellRing, squareOutline, tileOutline } from "./overlay.js";
import type { TonedLine, Overlay } from "./overlay.js";
import { outputOf } from "./program.js";
import type { Question } from "./questions.js";

type Drawing = Overlay & { readonly scene: Scene };

interface Contents extends Partial<Omit<Overlay, "hole">> {
  /** How many tiles are shown; `null` is all. */
  readonly laid: number | null;
  /** Only tiles of this many levels are shown. */
  readonly levels?: number;
  /** The call whose sub-board is framed. */
  readonly call?: CallNode;
  readonly isGrey?: boolean;
}

/** Templates of 16×16 take no time to make, and a class needs thousands of pictures. */
const TEMPLATE_HEIGHT = 4;

function tileOutlines(tone: TonedLine["tone"], cells: AnswerNumbers, side: number): TonedLine[] {
  const tile = tileThrough(cells.map((index) => placeAt(index, side)));
  return tile === undefined ? [] : [tileOutline(tone, tile)];
}

function asked(question: Question): Contents {
  switch (question.kind) {
    case "tile":
      return { laid: question.tile - 1 };
    case "call":
      return { laid: question.tile - 1, call: momentBefore(question).frame.call };
    case "number":
      return { laid: 0, labels: [[question.cell, "?"]], outlines: [squareOutline("chosen", question.cell)] };
    case "count":
    case "blank":
      return { laid: 0 };
    case "line": {
      const printed = outputOf(question.program, question);
      return { laid: 0, labels: printed.map((label, index) => [placeAt(index, 2 ** question.k), String(label)]) };
    }
  }
}

function explained(question: Question, given: AnswerNumbers): Contents {
  const side = 2 ** question.k;
  const right = answerTo(question);
  const both = (outlines: (tone: TonedLine["tone"], answer: AnswerNumbers) => TonedLine[]): TonedLine[] => [
    ...outlines("right", right),
    ...(isRight(question, given) ? [] : outlines("wrong", given)),
  ];
  switch (question.kind) {
    case "tile": {
      const outlines = both((tone, cells) => tileOutlines(tone, cells, side));
      return { laid: question.tile, call: momentOfTile(question, question.tile).frame.call, outlines };
    }
    case "call":
      return { ...asked(question), outlines: both((tone, answer) => callOutlines(tone, answer, side)) };
    case "number": {
      const outlines = both((tone, [tile]) =>
        tile >= 1 && 3 * tile < side * side ? tileOutlines(tone, cellsOf(question, tile), side) : [],
      );
      return { laid: null, outlines: [...outlines, cellRing("chosen", question.cell)] };
    }
    case "count":
      return { laid: null, levels: question.count === "tilesDownTo" ? question.k - question.height + 1 : undefined };
    case "line": {
      const outlines = wrongCells(question).map((index) => squareOutline("wrong", placeAt(index, side)));
      return { ...asked(question), outlines };
    }
    case "blank":
      return asked(question);
  }
}

function drawn(
  question: Question,
  { laid, levels, call, outlines = [], labels = [], isGrey = false }: Contents,
): Drawing {
  const { k, kind } = question;
  const window = wholeOf({ rows: sideOf(k), cols: sideOf(k) });
  const palette = PALETTES[kind === "count" ? "level" : "three"]({ colourCount: THIRD_COLOUR, k, seed: 0 });
  const scene = sceneOf(new DivideTiling(textbookRun(question), TEMPLATE_HEIGHT), {
    window,
    palette: isGrey ? { ...palette, grey: true } : palette,
    partial: {
      laid: laid === null ? null : BigInt(laid),
      levels: levels ?? null,
      marks: call === undefined ? NO_MARKS : marksOfCall(call, window),
    },
    numbers: kind !== "count",
    oneBased: false,
  });
  return { scene, outlines, labels, hole: question.hole };
}

/** With `given`, the picture that explains the answer. */
export function pictureOf(question: Question, given?: AnswerNumbers): Drawing {
  return drawn(question, given === undefined ? asked(question) : explained(question, given));
}

/** For paper: with no tiles and no colour. */
export function emptyPictureOf(question: Question): Drawing {
  return drawn(question, { ...asked(question), laid: 0, isGrey: true });
}
