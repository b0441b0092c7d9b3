/** A picture of a board with no tiles. Nothing is solved, so the board need not have a tiling. */
import type { Board } from "../engine/board/board.js";
import { givenWindow } from "../engine/board/given.js";
import { refusePast } from "../engine/board/problem.js";
import { areaOf, most } from "../engine/board/window.js";
import type { Window } from "../engine/board/window.js";
import { blankScene, ruled } from "../engine/draw/blank-scene.js";
import type { FigureFormat } from "../engine/draw/figure-file.js";
import { fittingCell } from "../engine/draw/layout.js";
import { pngImage, vectorImage } from "../engine/draw/pictures.js";
import type { Scene } from "../engine/draw/scene.js";
import { visiblePart } from "../engine/draw/terminal/terminal.js";
import type { OutputOptions } from "./output-options.js";
import { imageOptionsOf, paletteAmong, screenOf } from "./pictures.js";

/** A PNG has no lines between smaller cells, so up to the longest side here it grows instead. */
const SMALLEST_CELL = 8;
const LONGEST_RULED = 512;

export type BlankOptions = Omit<OutputOptions, "palette"> & { readonly palette?: string };

function sceneIn(board: Board, window: Window, options: BlankOptions): Scene {
  const { numbers = true, oneBased = false } = options;
  return blankScene(board, { window, palette: paletteAmong(["three", "mono"], options), numbers, oneBased });
}

/** As much as a terminal can show. */
export function blankOnScreen(board: Board, options: BlankOptions): Scene {
  const around = board.holeCount === 1 ? board.holes[0] : ([0n, 0n] as const);
  const window = visiblePart(givenWindow(options.window, board), around, screenOf(options));
  return ruled(sceneIn(board, window, options));
}

export function blankImage(
  board: Board,
  format: FigureFormat,
  options: BlankOptions,
): string[] | AsyncIterable<Uint8Array> {
  const window = givenWindow(options.window, board);
  const side = most(window.rows, window.cols);
  if (format === "png") refusePast("pngSide", side);
  else refusePast(format === "svg" ? "svgCells" : "tikzCells", areaOf(window));
  const scene = sceneIn(board, window, options);
  const asked = imageOptionsOf(options);
  const image = {
    ...asked,
    cell: asked.cell ?? (side > LONGEST_RULED ? undefined : fittingCell(scene, 1024, SMALLEST_CELL)),
  };
  return format === "png" ? pngImage(scene, image) : vectorImage(scene, format, image);
}
