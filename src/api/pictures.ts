/** Checks the options of a picture, and hands its scene to a painter. */
import {
  givenChoice,
  givenFlag,
  givenInRange,
  givenOptions,
  givenSeed,
  givenText,
  givenWindow,
} from "../engine/board/given.js";
import { LIMITS } from "../engine/board/limits.js";
import type { Limit } from "../engine/board/limits.js";
import { refuse, refusePast } from "../engine/board/problem.js";
import type { Tiling } from "../engine/board/tiling.js";
import { areaOf, most } from "../engine/board/window.js";
import type { Window } from "../engine/board/window.js";
import { momentAt } from "../engine/divide/steps.js";
import type { Moment } from "../engine/divide/steps.js";
import { animationOf, viewsInTurn } from "../engine/draw/animation.js";
import type { Animation } from "../engine/draw/animation.js";
import type { Palette } from "../engine/draw/palette.js";
import { PALETTES, PALETTE_NAMES } from "../engine/draw/palettes/index.js";
import type { PaletteName } from "../engine/draw/palettes/index.js";
import { level } from "../engine/draw/palettes/level.js";
import { focusOf, partialAt } from "../engine/draw/partial-board.js";
import { gifImage, pngImage, tikzImage, vectorImage } from "../engine/draw/pictures.js";
import type { ImageOptions } from "../engine/draw/pictures.js";
import type { Scene } from "../engine/draw/scene.js";
import type { Screen } from "../engine/draw/terminal/screen.js";
import { paintTerminal, visiblePart } from "../engine/draw/terminal/terminal.js";
import { sceneOf } from "../engine/draw/tiling-scene.js";
import type { SceneOptions } from "../engine/draw/tiling-scene.js";
import type { OutputOptions } from "./output-options.js";
import { givenStep, recursionOf, refuseRecursion } from "./recursion.js";

const LARGEST_CELL = 256;

export function paletteOf(tiling: Tiling, options: Pick<OutputOptions, "palette" | "seed" | "holeColour">): Palette {
  const make = PALETTES[givenChoice("palette", options.palette ?? "three", PALETTE_NAMES)];
  if (make === level && tiling.k === undefined) refuseRecursion(tiling, "palette");
  return withHole(make({ colourCount: tiling.colourCount, k: tiling.k, seed: givenSeed(options.seed ?? 0) }), options);
}

/** The palette of a picture that shows no tiling, and so has a use for only some. The first is its default. */
export function paletteAmong(
  names: readonly PaletteName[],
  options: { readonly palette?: string; readonly holeColour?: string },
): Palette {
  const make = PALETTES[givenChoice("palette", options.palette ?? names[0], names)];
  return withHole(make({ colourCount: 3, k: undefined, seed: 0 }), options);
}

function withHole(palette: Palette, options: Pick<OutputOptions, "holeColour">): Palette {
  if (options.holeColour === undefined) return palette;
  const given = givenText(options.holeColour);
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/iu.exec(given)?.[1] ?? refuse({ code: "bad-colour", given });
  return { ...palette, hole: `#${digits.length === 3 ? digits.replaceAll(/./gu, "$&$&") : digits}`.toLowerCase() };
}

/** The moment of `step`, if one is asked for; `null` for step 0, the empty board. */
function momentOf(tiling: Tiling, { step }: OutputOptions): Moment | null | undefined {
  if (step === undefined) return undefined;
  const recursion = recursionOf(tiling, "step");
  const number = givenStep("step", step, recursion, 0n);
  return number === 0n ? null : momentAt(recursion, number);
}

function sceneOptionsOf(tiling: Tiling, options: OutputOptions, window: Window): SceneOptions {
  const palette = paletteOf(tiling, options);
  const levels = options.levels === undefined ? null : givenInRange("levels", options.levels, 0, LIMITS.k + 1);
  const k = levels === null ? 0 : (tiling.k ?? refuseRecursion(tiling, "levels"));
  return {
    window,
    palette,
    partial: partialAt(momentOf(tiling, options), k, levels, window),
    numbers: givenFlag("numbers", options.numbers ?? true),
    oneBased: givenFlag("oneBased", options.oneBased ?? false),
  };
}

function boundedSceneOptions(tiling: Tiling, options: OutputOptions, limit: Limit): SceneOptions {
  const window = givenWindow(options.window, tiling);
  refusePast(limit, limit === "pngSide" ? most(window.rows, window.cols) : areaOf(window));
  return sceneOptionsOf(tiling, options, window);
}

export function imageOptionsOf({ cellSize, onProgress }: Pick<OutputOptions, "cellSize" | "onProgress">): ImageOptions {
  return { cell: cellSize === undefined ? undefined : givenInRange("cellSize", cellSize, 1, LARGEST_CELL), onProgress };
}

export function svgOf(tiling: Tiling, options: OutputOptions): string[] {
  return vectorImage(sceneOf(tiling, boundedSceneOptions(tiling, options, "svgCells")), "svg", imageOptionsOf(options));
}

export function tikzOf(tiling: Tiling, options: OutputOptions): string[] {
  return tikzImage(tiling, boundedSceneOptions(tiling, options, "tikzCells"), imageOptionsOf(options));
}

export function pngOf(tiling: Tiling, options: OutputOptions): AsyncIterable<Uint8Array> {
  return pngImage(sceneOf(tiling, boundedSceneOptions(tiling, options, "pngSide")), imageOptionsOf(options));
}

export function gifOf(tiling: Tiling, options: OutputOptions): Iterable<Uint8Array> {
  return gifImage(tiling, boundedSceneOptions(tiling, options, "gifCells"), imageOptionsOf(options));
}

export const STILL_FORMATS = ["svg", "png", "tikz"] as const;

/** A figure for each tile in view: the board once that tile is laid. */
export function figuresInTurn(
  tiling: Tiling,
  format: (typeof STILL_FORMATS)[number],
  options: OutputOptions,
): { number: bigint; draw: () => string[] | AsyncIterable<Uint8Array> }[] {
  const area = areaOf(givenWindow(options.window, tiling));
  refusePast("figureFiles", area / 3n < tiling.tileCount ? area / 3n : tiling.tileCount);
  const limit = ({ svg: "svgCells", png: "pngSide", tikz: "tikzCells" } as const)[format];
  const turns = viewsInTurn(tiling, boundedSceneOptions(tiling, options, limit));
  refusePast("figureFiles", turns.length);
  const image = imageOptionsOf(options);
  const drawn = (view: SceneOptions): string[] | AsyncIterable<Uint8Array> => {
    if (format === "tikz") return tikzImage(tiling, view, image);
    return format === "png"
      ? pngImage(sceneOf(tiling, view), image)
      : vectorImage(sceneOf(tiling, view), format, image);
  };
  return turns.map(({ number, view }) => ({ number, draw: () => drawn(view()) }));
}

/** A scene that is no tiling, such as a faulty answer, at the usual size. */
export function imageOf(scene: Scene, format: "svg" | "tikz" | "png"): string[] | AsyncIterable<Uint8Array> {
  return format === "png" ? pngImage(scene, {}) : vectorImage(scene, format, {});
}

export function screenOf({ screen }: Pick<OutputOptions, "screen">): Screen {
  givenOptions(screen ?? {}, ["columns", "lines", "colour"]);
  return {
    columns: givenInRange("screen.columns", screen?.columns ?? 80, 1, 4096),
    lines: givenInRange("screen.lines", screen?.lines ?? 40, 1, 4096),
    colour: givenChoice("screen.colour", screen?.colour ?? "none", ["none", "256", "true"]),
  };
}

/** The part of the board that the `terminal` format shows. */
export function terminalWindow(tiling: Tiling, options: OutputOptions): Window {
  const around = focusOf(tiling, momentOf(tiling, options)?.frame.call);
  return visiblePart(givenWindow(options.window, tiling), around, screenOf(options));
}

export function terminalScene(tiling: Tiling, options: OutputOptions): Scene {
  return sceneOf(tiling, sceneOptionsOf(tiling, options, terminalWindow(tiling, options)));
}

export function terminalLines(tiling: Tiling, options: OutputOptions): string[] {
  return paintTerminal(terminalScene(tiling, options), screenOf(options));
}

export function terminalAnimation(tiling: Tiling, options: OutputOptions): Animation {
  return animationOf(tiling, sceneOptionsOf(tiling, options, terminalWindow(tiling, options)), screenOf(options));
}
