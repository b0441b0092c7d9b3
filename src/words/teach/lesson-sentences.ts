/** Says what the right recursion is doing at the present step, and why; and what is pointed at. */
import { CORNER_NAMES } from "../../engine/board/cell.js";
import type { Cell } from "../../engine/board/cell.js";
import type { Tile } from "../../engine/board/tile.js";
import { holeQuadrant, sideOf } from "../../engine/divide/call.js";
import { CENTRE } from "../../engine/divide/order.js";
import type { Moment } from "../../engine/divide/steps.js";
import type { Resumption } from "../../engine/draw/trace.js";
import { TILE_WORDS } from "../engine/tile-words.js";
import type { Language } from "../language.js";
import { brief, briefCell, briefSquare, roughly, typeset } from "../values.js";
import { LESSON_WORDS } from "./lesson-words.js";

function sentenceAt(language: Language, { event, frame: { call }, laid }: Moment): string {
  const words = LESSON_WORDS[language].sentence;
  if (event === "return" && call.level === 1) return words.done(briefSquare(call.height), roughly(laid));
  if (call.height === 0) return event === "enter" ? words.base : words.returnFromBase;
  const corner = TILE_WORDS[language].corner[CORNER_NAMES[holeQuadrant(call)]];
  if (event === "lay") return words.lay(brief(laid), corner);
  if (event === "return") return words.return(briefSquare(call.height));
  return (call.coveredBy === null ? words.split : words.splitStandIn)(
    briefSquare(call.height),
    briefSquare(call.height - 1),
    corner,
  );
}

/**
 * `place` is a step's moment, or how many levels are laid, or `null` before the lesson begins.
 * `passed` is how many steps just before that moment were passed over.
 */
export function lessonSentence(language: Language, k: number, place: Moment | number | null, passed: bigint): string {
  const words = LESSON_WORDS[language].sentence;
  if (place === null) return typeset(words.puzzle(briefSquare(k)));
  if (place === 0) return k === 0 ? words.base : typeset(words.empty(briefSquare(k)));
  if (typeof place === "number")
    return typeset(words.level(place, brief(sideOf(2 * place - 2)), briefSquare(k - place + 1)));
  const sentence = typeset(sentenceAt(language, place));
  return passed > 0n && place.frame.call.height > 0 ? words.afterBaseCases(sentence, String(passed)) : sentence;
}

export function resumeText(language: Language, { line, next }: Resumption): string {
  const words = LESSON_WORDS[language].resume;
  if (next === undefined) return words.thenReturn(line + 1);
  if (next === CENTRE) return words.thenTile(line + 1);
  return words.thenQuadrant(line + 1, TILE_WORDS[language].corner[CORNER_NAMES[next]]);
}

/** A corner or the centre, from its short name. Any other text stays as it is. */
export function placeName(language: Language, name: string): string {
  const names: Readonly<Record<string, string | undefined>> = LESSON_WORDS[language].places;
  return names[name] ?? name;
}

/** An order in words, from its spelling in an option or a link. */
export function orderName(language: Language, order: string): string {
  const names: Readonly<Record<string, string | undefined>> = LESSON_WORDS[language].orders;
  return names[order] ?? order.replaceAll(/\w+/gu, (name) => placeName(language, name));
}

export function pointedText(language: Language, pointed: Tile | "hole" | undefined, hole: Cell): string {
  if (pointed === undefined) return "";
  const words = LESSON_WORDS[language];
  const cells = (pointed === "hole" ? [hole] : pointed.cells).map((cell) => `(${briefCell(cell, false)})`).join(" ");
  return pointed === "hole"
    ? words.pointedHole(cells)
    : words.pointedTile(brief(pointed.number), pointed.level ?? 0, cells);
}
