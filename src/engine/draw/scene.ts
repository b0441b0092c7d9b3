/**
 * What a picture shows, with nothing about how it is painted. Cells come in bands, so that a scene
 * of a billion cells takes no more memory than one of sixty-four.
 */
import type { Place } from "../board/grid.js";
import type { Window } from "../board/window.js";
import { INK, INK_COUNT, TILE_INKS } from "./ink.js";
import type { LegendEntry, Palette } from "./palette.js";

/** A rectangle in cells from the scene's top left. It may reach one cell past the scene's edge. */
export interface Rect {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Marks {
  /** The current sub-board. */
  readonly frame: Rect | null;
  /** Lines along which boards are split, as boxes without width or without height. */
  readonly splits: readonly Rect[];
  /** The cells that quadrants take for their holes. */
  readonly standIns: readonly Place[];
}

export const NO_MARKS: Marks = { frame: null, splits: [], standIns: [] };

/** Whole rows of a scene, row-major. Good until the next band is asked for. */
export interface SceneBand {
  readonly top: number;
  readonly rows: number;
  readonly inks: Uint8Array;
  /** `NO_TILE` wherever no tile is shown. */
  readonly shapes: Uint8Array;
  /** What is written on a cell; empty for nothing. */
  readonly labelAt: (index: number) => string;
}

export interface Scene {
  /** The part of the board that is shown. */
  readonly window: Window;
  readonly rows: number;
  readonly cols: number;
  readonly oneBased: boolean;
  /** `#rrggbb` for each ink. */
  readonly colours: readonly string[];
  /** No cell has a higher ink. */
  readonly highestInk: number;
  /** The length of the longest label; 0 if there are none to show. */
  readonly digits: number;
  readonly marks: Marks;
  /** A cell, such as the hole, that gets a ring around it where cells are too small to see. */
  readonly landmark: Place | null;
  readonly legend: readonly LegendEntry[];
  /** The inks alone, which may be much quicker than `bands`. */
  inkBands(): Iterable<Uint8Array>;
  bands(withLabels: boolean): Iterable<SceneBand>;
}

export function coloursOf(palette: Palette): string[] {
  const colours = Array.from(
    { length: INK_COUNT },
    (_, ink) => palette.tiles[(ink + TILE_INKS - 1) % TILE_INKS] ?? "#ffffff",
  );
  const set = (ink: number, colour: string, grey: string): void => {
    colours[ink] = palette.grey === true ? grey : colour;
  };
  set(INK.hole, "#ffe14d", "#000000");
  colours[INK.hole] = palette.hole ?? colours[INK.hole];
  set(INK.standIn, "#fff3b8", "#ffffff");
  set(INK.empty, "#f6f7f9", "#ffffff");
  set(INK.outside, "#ffffff", "#ffffff");
  set(INK.focus, "#f3e3f0", "#f2f2f2");
  set(INK.focusAlternate, "#e4c2de", "#e2e2e2");
  set(INK.fault, "#c8102e", "#555555");
  set(INK.outline, "#16202e", "#000000");
  set(INK.grid, "#cfd4dc", "#c8c8c8");
  set(INK.accent, "#b0228c", "#000000");
  set(INK.paper, "#ffffff", "#ffffff");
  set(INK.index, "#5b6573", "#555555");
  return colours;
}

/** The colours of a picture with no tiles. */
export const BARE_COLOURS: readonly string[] = coloursOf({ tiles: [], legend: [] });

/** The index printed beside a row or above a column. */
export function indexText(scene: Scene, axis: "row" | "col", offset: number): string {
  return String(scene.window[axis] + BigInt(offset + (scene.oneBased ? 1 : 0)));
}

/** All of a small scene in one band. */
export function wholeBand(scene: Scene, withLabels: boolean): SceneBand {
  const inks = new Uint8Array(scene.rows * scene.cols);
  const shapes = new Uint8Array(inks.length);
  const labels: string[] = [];
  for (const band of scene.bands(withLabels)) {
    inks.set(band.inks, band.top * scene.cols);
    shapes.set(band.shapes, band.top * scene.cols);
    if (withLabels) for (const index of band.inks.keys()) labels.push(band.labelAt(index));
  }
  return { top: 0, rows: scene.rows, inks, shapes, labelAt: (index) => labels[index] ?? "" };
}

export function isStandIn({ marks }: Scene, row: number, col: number): boolean {
  return marks.standIns.some((cell) => cell[0] === row && cell[1] === col);
}
