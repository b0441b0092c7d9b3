/** The four tiles with their labels, as a figure and for a terminal. */
import { CORNERS, CORNER_NAMES, opposite } from "../../engine/board/cell.js";
import { plainInk } from "../../engine/draw/palette.js";
import type { Palette } from "../../engine/draw/palette.js";
import { coloursOf } from "../../engine/draw/scene.js";
import type { Screen } from "../../engine/draw/terminal/screen.js";
import { shapeLines } from "../../engine/draw/terminal/shapes.js";
import type { Figure } from "../../engine/draw/vector/figure.js";
import { shapesFigure } from "../../engine/draw/vector/shapes-figure.js";
import type { ShapeLook } from "../../engine/draw/vector/shapes-figure.js";
import { inColumns } from "../columns.js";
import type { Language } from "../language.js";
import { FIGURE_WORDS } from "./figure-words.js";
import { TILE_WORDS } from "./tile-words.js";

function lookIn(palette: Palette, language: Language): ShapeLook {
  return (elbow) => ({
    ink: palette.inkOf?.(1, opposite(elbow), 1, 0, 0) ?? plainInk(palette),
    lines: [
      `(${"abcd"[elbow]}) ${CORNER_NAMES[elbow]}`,
      FIGURE_WORDS[language].elbowAt(TILE_WORDS[language].corner[CORNER_NAMES[elbow]]),
    ],
  });
}

export function labelledShapes(palette: Palette, language: Language): Figure {
  return shapesFigure(lookIn(palette, language), coloursOf(palette));
}

export function shapesText(palette: Palette, language: Language, screen: Screen): string {
  const columns = CORNERS.map((elbow) => {
    const { ink, lines } = lookIn(palette, language)(elbow);
    return [...shapeLines(elbow, coloursOf(palette)[ink], screen), "", ...lines];
  });
  return `${inColumns(columns[0].map((_, line) => columns.map((column) => column[line]))).join("\n")}\n`;
}
