/** From a scene to a picture in each format: the size of its cells, and what that format leaves out. */
import { LIMITS } from "../board/limits.js";
import { refuse, refusePast } from "../board/problem.js";
import type { Tiling } from "../board/tiling.js";
import { areaOf, most } from "../board/window.js";
import { progressOver } from "../formats/writer.js";
import { fittingCell, layoutOf } from "./layout.js";
import type { PixelLayout } from "./layout.js";
import { paintGif } from "./raster/gif.js";
import { paintPng } from "./raster/png.js";
import { NO_MARKS } from "./scene.js";
import type { Scene } from "./scene.js";
import { sceneOf } from "./tiling-scene.js";
import type { SceneOptions } from "./tiling-scene.js";
import { boardFigure } from "./vector/board-figure.js";
import { VECTOR_PAINTERS } from "./vector/painters.js";

/** More numbers than these are too small to read on a page, and fill TeX's memory. */
const MOST_NUMBERED_TIKZ_CELLS = 64 * 64;

export interface ImageOptions {
  /** A cell's side in pixels; by default one that suits the scene. */
  readonly cell?: number;
  readonly onProgress?: (done: number) => void;
}

/** Lays out a raster picture, or says which cell size would keep it within a limit. */
function rasterLayout(scene: Scene, cell: number, limit: "pngSide" | "gifSide"): PixelLayout {
  const cells = Math.max(scene.rows, scene.cols);
  const fits = Math.max(1, Math.floor(LIMITS[limit] / cells));
  if (cell > fits) refuse({ code: "cell-too-large", side: cells * cell, limit: LIMITS[limit], fits });
  return layoutOf(scene, cell);
}

export function vectorImage(scene: Scene, format: "svg" | "tikz", { cell }: ImageOptions): string[] {
  const figure = boardFigure(scene, layoutOf(scene, cell ?? fittingCell(scene, 1024, 2)));
  return [VECTOR_PAINTERS[format](figure)];
}

export function tikzImage(tiling: Tiling, view: SceneOptions, options: ImageOptions): string[] {
  const numbers = view.numbers && areaOf(view.window) <= MOST_NUMBERED_TIKZ_CELLS;
  return vectorImage(sceneOf(tiling, { ...view, numbers }), "tikz", options);
}

export function pngImage(scene: Scene, { cell, onProgress }: ImageOptions): AsyncIterable<Uint8Array> {
  const layout = rasterLayout(scene, cell ?? fittingCell(scene, 1024, 1), "pngSide");
  return paintPng(scene, layout, progressOver(layout.width * layout.height, onProgress));
}

export function gifImage(tiling: Tiling, view: SceneOptions, { cell, onProgress }: ImageOptions): Iterable<Uint8Array> {
  refusePast("gifSide", most(view.window.rows, view.window.cols));
  // The marks of a step would be wrong in every frame before it.
  const partial = view.partial.laid === null ? view.partial : { ...view.partial, marks: NO_MARKS };
  const scene = sceneOf(tiling, { ...view, partial });
  const layout = rasterLayout(scene, cell ?? fittingCell(scene, 768, 1), "gifSide");
  return paintGif(sceneOf(tiling, { ...view, partial: { ...partial, laid: 0n } }), scene, layout, onProgress);
}
