/** The recursion tree with its captions, as text and as a figure. */
import { CORNER_NAMES } from "../../engine/board/cell.js";
import { centreTile, tilesIn, visitsOf } from "../../engine/divide/call.js";
import { CENTRE } from "../../engine/divide/order.js";
import { callOf } from "../../engine/divide/step-events.js";
import { callsIn, stackOf } from "../../engine/divide/steps.js";
import type { Frame } from "../../engine/divide/steps.js";
import { isCut } from "../../engine/divide/tree.js";
import type { Palette } from "../../engine/draw/palette.js";
import { SMALL_TILES } from "../../engine/draw/terminal/terminal.js";
import type { Figure } from "../../engine/draw/vector/figure.js";
import { treeFigure } from "../../engine/draw/vector/tree-figure.js";
import type { Language } from "../language.js";
import { brief, briefSquare, typeset } from "../values.js";
import { totalsLine } from "./cost-figures.js";
import { FIGURE_WORDS } from "./figure-words.js";
import { RECURSION_WORDS, argumentsText } from "./recursion-words.js";

function isLastChild({ parent, turn }: Frame): boolean {
  return parent === null || turn === visitsOf(parent.call).findLastIndex((visit) => visit !== CENTRE);
}

function quadrantName({ parent, turn }: Frame): string {
  return parent === null ? "" : ` ${CORNER_NAMES.at(visitsOf(parent.call)[turn])}`;
}

export function treeLine(frame: Frame, levels: number, language: Language, oneBased: boolean): string {
  const words = RECURSION_WORDS[language];
  const rails = stackOf(frame)
    .slice(1)
    .map((each) => (each === frame ? ["├─ ", "└─ "] : ["│  ", "   "])[Number(isLastChild(each))]);
  const { height } = frame.call;
  const parts = [`${rails.join("")}#${frame.number}${quadrantName(frame)}`, argumentsText(callOf(frame), oneBased)];
  if (height > 0) {
    const { number, orientation } = centreTile(frame.call);
    parts.push(`${SMALL_TILES[3 - CORNER_NAMES.indexOf(orientation)]} ${FIGURE_WORDS[language].tile(String(number))}`);
  }
  if (isCut(frame, levels)) parts.push(words.below(brief(callsIn(height) - 1n), brief(tilesIn(height) - 1n)));
  return `${parts.join("  ")}\n`;
}

export function captionedTree(root: Frame, levels: number, language: Language, palette: Palette): Figure {
  const words = FIGURE_WORDS[language];
  const k = root.call.height;
  const of = (frame: Frame): string[] =>
    [
      `#${brief(frame.number)}${quadrantName(frame)}`,
      ...(frame.call.height > 0 ? [words.tile(brief(centreTile(frame.call).number))] : []),
    ].map(typeset);
  const last = k + 1 - levels;
  const below = (): string => words.eachBelow(briefSquare(last), brief(callsIn(last) - 1n), brief(tilesIn(last) - 1n));
  const footer = [
    ...(levels > 1 ? [words.quadrants] : []),
    ...(last > 0 ? [typeset(below())] : []),
    totalsLine(k, language),
  ];
  return treeFigure(root, levels, palette, { of, key: words.key, footer });
}
