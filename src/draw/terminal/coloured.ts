/** Tiles as coloured blocks. */
import { INK, textInkOn } from "../ink.js";
import { wholeBand } from "../scene.js";
import type { Scene } from "../scene.js";
import { Rulers, centred, isStandIn } from "./form.js";
import type { Form, Forms } from "./form.js";
import { Pen } from "./screen.js";
import type { Screen } from "./screen.js";

/** A line per row of cells, `width` characters each. */
function blocks(scene: Scene, screen: Screen, width: number, withLabels: boolean): Form {
  const rulers = new Rulers(scene, withLabels ? width : 0);
  const draw = (): string[] => {
    const { inks, labelAt } = wholeBand(scene, withLabels);
    const textInks = scene.colours.map(textInkOn);
    const pen = new Pen(scene.colours, screen);
    const place = (text: string): string =>
      text === "" ? " ".repeat(width) : centred(text.padStart(scene.digits), width);
    const lines = rulers.head(place);
    for (let row = 0; row < scene.rows; row++) {
      pen.write(rulers.side(row));
      for (let col = 0, index = row * scene.cols; col < scene.cols; col++, index++) {
        const ink = inks[index];
        const symbol = (text: string): string => (withLabels ? place(text) : text.padEnd(width));
        if (isStandIn(scene, row, col)) pen.write(symbol("•"), INK.hole, ink);
        else pen.write(ink === INK.hole ? symbol("•") : place(labelAt(index)), textInks[ink], ink);
      }
      lines.push(pen.endLine());
    }
    return lines;
  };
  return { columns: rulers.margin + scene.cols * width, lines: rulers.lines + scene.rows, draw };
}

/** Two rows of cells to a line, a character each. */
function halfBlocks(scene: Scene, screen: Screen): Form {
  const draw = (): string[] => {
    const { inks } = wholeBand(scene, false);
    for (const [row, col] of scene.marks.standIns) inks[row * scene.cols + col] = INK.accent;
    const pen = new Pen(scene.colours, screen);
    return Array.from({ length: Math.ceil(scene.rows / 2) }, (_, line) => {
      const start = 2 * line * scene.cols;
      for (let index = start; index < start + scene.cols; index++)
        pen.write("▀", inks[index], inks.at(index + scene.cols) ?? null);
      return pen.endLine();
    });
  };
  return { columns: scene.cols, lines: Math.ceil(scene.rows / 2), draw };
}

export const colouredForms: Forms = (scene, screen) => [
  ...(scene.digits > 0 ? [2, 1].map((padding) => blocks(scene, screen, scene.digits + padding, true)) : []),
  blocks(scene, screen, 2, false),
  halfBlocks(scene, screen),
];
