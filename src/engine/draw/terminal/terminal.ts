/** Chooses how much of a board a terminal shows, and how densely. */
import type { Cell } from "../../board/cell.js";
import { windowAround } from "../../board/window.js";
import type { Window } from "../../board/window.js";
import type { Scene } from "../scene.js";
import { inAscii } from "./ascii.js";
import { colouredForms } from "./coloured.js";
import type { Form } from "./form.js";
import { outlinedForms } from "./outlined.js";
import { TerminalPen } from "./screen.js";
import type { Screen } from "./screen.js";

/** A tile in two characters, by its gap. */
export const SMALL_TILES = ["▄█", "█▄", "▀█", "█▀"];

/** The window itself if its densest form fits the screen; else the part of it around a cell that does. */
export function visiblePart(window: Window, around: Cell, screen: Screen): Window {
  const [rows, cols] =
    screen.colour === "none" ? [screen.lines - 1, (screen.columns - 1) >> 1] : [2 * screen.lines, screen.columns];
  return windowAround(window, around, { rows: BigInt(Math.max(1, rows)), cols: BigInt(Math.max(1, cols)) });
}

function legendLines(scene: Scene, screen: Screen): string[] {
  if (scene.legend.length === 0 || screen.colour === "none") return [];
  const pen = new TerminalPen(scene.colours, screen);
  const perLine = Math.max(
    1,
    Math.floor(screen.columns / (5 + Math.max(...scene.legend.map(({ text }) => text.length)))),
  );
  const lines = [""];
  for (const [at, { ink, gap, text }] of scene.legend.entries()) {
    pen.write(gap === undefined ? "██" : SMALL_TILES[gap], ink);
    pen.write(` ${text}  `);
    if ((at + 1) % perLine === 0 || at === scene.legend.length - 1) lines.push(pen.endLine().trimEnd());
  }
  return lines;
}

/** The roomiest form that fits, or else the densest. */
export function fittingForm(scene: Scene, screen: Screen): Form {
  const forms = (screen.colour === "none" ? outlinedForms : colouredForms)(scene, screen);
  return (
    forms.find(({ columns, lines }) => columns <= screen.columns && lines <= screen.lines) ?? forms[forms.length - 1]
  );
}

export function paintTerminal(scene: Scene, screen: Screen): string[] {
  const lines = [...fittingForm(scene, screen).draw(), ...legendLines(scene, screen)];
  return screen.ascii === true ? lines.map(inAscii) : lines;
}
