/** The front door of the recursion tree. */
import type { Whole } from "../engine/board/cell.js";
import { givenChoice, givenFlag, givenInRange, givenOptions } from "../engine/board/given.js";
import { LIMITS } from "../engine/board/limits.js";
import { refusePast } from "../engine/board/problem.js";
import type { Tiling } from "../engine/board/tiling.js";
import { firstFrame } from "../engine/divide/steps.js";
import type { Frame } from "../engine/divide/steps.js";
import { walkTree } from "../engine/divide/tree.js";
import { figureFile } from "../engine/draw/figure-file.js";
import type { FigureFormat } from "../engine/draw/figure-file.js";
import type { PaletteName } from "../engine/draw/palettes/index.js";
import type { Figure } from "../engine/draw/vector/figure.js";
import { VECTOR_PAINTERS } from "../engine/draw/vector/painters.js";
import { batched } from "../engine/formats/writer.js";
import { captionedTree, treeLine } from "../words/engine/tree-figure.js";
import { LANGUAGES } from "../words/language.js";
import type { Language } from "../words/language.js";
import { refuseUnlessFigure } from "./figure-options.js";
import { paletteOf } from "./pictures.js";
import { recursionOf } from "./recursion.js";

/** How to draw a recursion tree. */
export interface TreeOptions {
  /** `text` by default. */
  readonly format?: "text" | "svg" | "tikz";
  /** How many levels to draw; the rest is summarised. 3 by default. */
  readonly levels?: Whole;
  /** Print rows and columns counted from 1. */
  readonly oneBased?: boolean;
  /** The language of the captions; English by default. */
  readonly language?: Language;
  /** In a picture, each tile has the colour that this palette gives it on the board; `three` by default. */
  readonly palette?: PaletteName;
  /** Varies the `random` palette. */
  readonly seed?: Whole;
  /** The hole's colour in a picture, as `#rrggbb`. */
  readonly holeColour?: string;
}

type Look = Omit<TreeOptions, "format">;

function treeAsked(
  tiling: Tiling,
  options: Look,
  limit: "svgTreeLevels" | "textTreeLevels",
): [root: Frame, levels: number, language: Language] {
  const recursion = recursionOf(tiling);
  const language = givenChoice("language", options.language ?? "en", LANGUAGES);
  const levels = Math.min(recursion.k + 1, givenInRange("levels", options.levels ?? 3, 1, LIMITS.k + 1));
  refusePast(limit, levels);
  return [firstFrame(recursion), levels, language];
}

function figureOf(tiling: Tiling, options: Look): Figure {
  return captionedTree(...treeAsked(tiling, options, "svgTreeLevels"), paletteOf(tiling, options));
}

export function treeText(tiling: Tiling, options: Look): Iterable<string> {
  const [root, levels, language] = treeAsked(tiling, options, "textTreeLevels");
  refuseUnlessFigure("text", { palette: options.palette, seed: options.seed, holeColour: options.holeColour });
  const oneBased = givenFlag("oneBased", options.oneBased ?? false);
  return batched(walkTree(root, levels), (frame) => treeLine(frame, levels, language, oneBased));
}

export function treeFile(tiling: Tiling, format: FigureFormat, options: Look): string[] | AsyncIterable<Uint8Array> {
  return figureFile(figureOf(tiling, options), format);
}

/** The recursion tree of a tiling, as text, SVG or TikZ, with calls numbered in depth-first order. */
export function tree(tiling: Tiling, options: TreeOptions = {}): string {
  givenOptions(options, ["format", "levels", "oneBased", "language", "palette", "seed", "holeColour"]);
  const format = givenChoice("format", options.format ?? "text", ["text", "svg", "tikz"]);
  return format === "text"
    ? [...treeText(tiling, options)].join("")
    : VECTOR_PAINTERS[format](figureOf(tiling, options));
}
