import type { Cell } from "../../board/cell.js";
import { least, most } from "../../board/window.js";
import type { Window } from "../../board/window.js";
import type { Scene } from "../scene.js";
import { colouredForms } from "./coloured.js";
/** Chooses how much of a board a terminal shows, and how densely. */
import type { Form } from "./form.js";
import { outlinedForms } from "./outlined.js";
import { Pen } from "./screen.js";
import type { Screen } from "./screen.js";

/** A tile in two characters, by its gap. */
export const SMALL_TILES = ["▄█", "█▄", "▀█", "█▀"];

/** The window itself if its densest form fits the screen; else the part of it around a cell that does. */
export function visiblePart(window: Window, around: Cell, screen: Screen): Window {
  const [rows, cols] =
    screen.colour === "none" ? [screen.lines - 1, (screen.columns - 1) >> 1] : [2 * screen.lines, screen.columns];
  const span = (start: bigint, length: bigint, centre: bigint, room: number): [bigint, bigint] => {
    const shown = least(length, BigInt(Math.max(1, room)));
    return [most(start, least(centre - shown / 2n, start + length - shown)), shown];
  };
  const [row, height] = span(window.row, window.rows, around[0], rows);
  const [col, width] = span(window.col, window.cols, around[1], cols);
  return { row, col, rows: height, cols: width };
}

function legendLines(scene: Scene, screen: Screen): string[] {
  if (scene.legend.length === 0 || screen.colour === "none") return [];
  const pen = new Pen(scene.colours, screen);
  for (const { ink, gap, text } of scene.legend) {
    pen.write(gap === undefined ? "██" : SMALL_TILES[gap], ink);
    pen.write(` ${text}  `);
  }
  return ["", pen.endLine().trimEnd()];
}

/** The roomiest form that fits, or else the densest. */
export function fittingForm(scene: Scene, screen: Screen): Form {
  const forms = (screen.colour === "none" ? outlinedForms : colouredForms)(scene, screen);
  return (
    forms.find(({ columns, lines }) => columns <= screen.columns && lines <= screen.lines) ?? forms[forms.length - 1]
  );
}

export function paintTerminal(scene: Scene, screen: Screen): string[] {
  return [...fittingForm(scene, screen).draw(), ...legendLines(scene, screen)];
}
