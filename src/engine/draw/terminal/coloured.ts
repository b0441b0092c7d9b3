/** Tiles as coloured blocks. */
import { placeAt } from "../../board/grid.js";
import type { Place } from "../../board/grid.js";
import { INK, textInkOn } from "../ink.js";
import { isStandIn, wholeBand } from "../scene.js";
import type { Scene, SceneBand } from "../scene.js";
import { Rulers, centred } from "./form.js";
import type { Form, Forms } from "./form.js";
import { TerminalPen } from "./screen.js";
import type { Screen } from "./screen.js";

/** A scene's inks. Blocks leave no room for lines, so split boards take turns at two tints. */
function tintedBand(scene: Scene, withLabels: boolean): SceneBand {
  const band = wholeBand(scene, withLabels);
  const { frame, splits } = scene.marks;
  if (frame !== null) return band;
  const crossed = (count: number, lines: readonly number[]): number[] =>
    Array.from({ length: count }, (_, at) => lines.filter((line) => line <= at).length);
  const down = crossed(
    scene.rows,
    splits.filter((split) => split.top === split.bottom).map((split) => split.top),
  );
  const across = crossed(
    scene.cols,
    splits.filter((split) => split.left === split.right).map((split) => split.left),
  );
  const odd = ([row, col]: Place): boolean => (down[row] + across[col]) % 2 === 1;
  const inks = band.inks.map((ink, at) => (ink === INK.empty && odd(placeAt(at, scene.cols)) ? INK.focus : ink));
  return { ...band, inks };
}

/** A line per row of cells, `width` characters each. */
function blocks(scene: Scene, screen: Screen, width: number, withLabels: boolean): Form {
  const rulers = new Rulers(scene, withLabels ? width : 0);
  const draw = (): string[] => {
    const { inks, labelAt } = tintedBand(scene, withLabels);
    // Where dots mark stand-in or suggested holes, the real one must not pass for one of them.
    const holeSymbol = scene.marks.standIns.length > 0 ? "#" : "•";
    const textInks = scene.colours.map(textInkOn);
    const pen = new TerminalPen(scene.colours, screen);
    const place = (text: string): string =>
      text === "" ? " ".repeat(width) : centred(text.padStart(scene.digits), width);
    const lines = rulers.head(place);
    for (let row = 0; row < scene.rows; row++) {
      pen.write(rulers.side(row));
      for (let col = 0, index = row * scene.cols; col < scene.cols; col++, index++) {
        const ink = inks[index];
        const symbol = (text: string): string => (withLabels ? place(text) : text.padEnd(width));
        if (isStandIn(scene, row, col)) pen.write(symbol(labelAt(index) || "•"), INK.outline, INK.standIn);
        else if (ink === INK.outside) pen.write(" ".repeat(width));
        else if (ink >= INK.empty && ink !== INK.fault) pen.write(symbol("·"), INK.index, ink);
        else pen.write(ink === INK.hole ? symbol(holeSymbol) : place(labelAt(index)), textInks[ink], ink);
      }
      lines.push(pen.endLine());
    }
    return lines;
  };
  return { columns: rulers.margin + scene.cols * width, lines: rulers.lines + scene.rows, numbered: withLabels, draw };
}

/** Two rows of cells to a line, a character each. */
function halfBlocks(scene: Scene, screen: Screen): Form {
  const draw = (): string[] => {
    const { inks } = tintedBand(scene, false);
    for (const [row, col] of scene.marks.standIns) inks[row * scene.cols + col] = INK.accent;
    const pen = new TerminalPen(scene.colours, screen);
    return Array.from({ length: Math.ceil(scene.rows / 2) }, (_, line) => {
      const start = 2 * line * scene.cols;
      for (let index = start; index < start + scene.cols; index++) {
        const upper = inks[index];
        const lower = inks.at(index + scene.cols) ?? INK.outside;
        if (upper !== INK.outside) pen.write("▀", upper, lower === INK.outside ? null : lower);
        else if (lower === INK.outside) pen.write(" ");
        else pen.write("▄", lower);
      }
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
