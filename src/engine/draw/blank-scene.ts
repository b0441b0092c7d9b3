/** The scene of a board with no tiles on it, whether or not it could have any. */
import type { Board } from "../board/board.js";
import { gridSizeOf } from "../board/grid.js";
import type { Place } from "../board/grid.js";
import { areaOf, bandsOf, holds } from "../board/window.js";
import type { Window } from "../board/window.js";
import { INK } from "./ink.js";
import { inkMissing } from "./outside.js";
import { NO_MARKS, coloursOf } from "./scene.js";
import type { Scene, SceneBand } from "./scene.js";
import type { SceneOptions } from "./tiling-scene.js";

/** The grid is all that a blank board has, so it must survive a photocopier. */
const GRID = "#8c8c8c";

function placesIn(window: Window, holes: Board["holes"]): Place[] {
  return holes
    .filter((hole) => holds(window, hole))
    .map(([row, col]) => [Number(row - window.row), Number(col - window.col)]);
}

function inksOf(board: Board, band: Window): Uint8Array {
  const { region } = board;
  const { cols } = gridSizeOf(band);
  const inks = new Uint8Array(Number(areaOf(band))).fill(INK.empty);
  if (region !== undefined) return inkMissing(region, band, inks);
  for (const [row, col] of placesIn(band, board.holes)) inks[row * cols + col] = INK.hole;
  return inks;
}

export function blankScene(board: Board, { window, palette, numbers, oneBased }: Omit<SceneOptions, "partial">): Scene {
  function* inkBands(): Generator<Uint8Array> {
    for (const band of bandsOf(window)) yield inksOf(board, band);
  }
  function* bands(): Generator<SceneBand> {
    for (const band of bandsOf(window)) {
      const inks = inksOf(board, band);
      const top = Number(band.row - window.row);
      const rows = Number(band.rows);
      yield { top, rows, inks, shapes: new Uint8Array(inks.length), labelAt: () => "" };
    }
  }
  return {
    window,
    ...gridSizeOf(window),
    oneBased,
    colours: coloursOf(palette).with(INK.grid, GRID),
    highestInk: INK.outside,
    digits: numbers ? 1 : 0,
    marks: NO_MARKS,
    landmark: board.holeCount === 1 ? (placesIn(window, board.holes).at(0) ?? null) : null,
    legend: [],
    inkBands,
    bands,
  };
}

/** A terminal draws no grid, but it does draw splits; so here every line of the grid is one. */
export function ruled(scene: Scene): Scene {
  const { rows, cols } = scene;
  const splits = [
    ...Array.from({ length: rows }, (_, top) => ({ top, left: 0, bottom: top, right: cols })),
    ...Array.from({ length: cols }, (_, left) => ({ top: 0, left, bottom: rows, right: left })),
  ];
  return { ...scene, marks: { ...NO_MARKS, splits } };
}
