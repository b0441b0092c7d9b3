/** Any figure in any still format. */
import { imageOfFigure } from "./raster/figure-image.js";
import { rgbPng } from "./raster/png.js";
import type { Figure } from "./vector/figure.js";
import { VECTOR_PAINTERS } from "./vector/painters.js";

export const FIGURE_FORMATS = ["svg", "png", "tikz"] as const;

export type FigureFormat = (typeof FIGURE_FORMATS)[number];

/** A PNG has twice the pixels of its figure each way, to be sharp in print, unless the figure is wider than this. */
const WIDEST_DOUBLED = 4096;

export function figureFile(figure: Figure, format: FigureFormat): string[] | AsyncIterable<Uint8Array> {
  if (format !== "png") return [VECTOR_PAINTERS[format](figure)];
  return rgbPng(imageOfFigure(figure, figure.width > WIDEST_DOUBLED ? 1 : 2));
}
