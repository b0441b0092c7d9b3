/** Places a scene under a lens. `scale` says that each of its cells is a block of 2^scale cells of the board. */
import type { Cell } from "../../engine/board/cell.js";
import { INK } from "../../engine/draw/ink.js";
import { cellStyleOf } from "../../engine/draw/layout.js";
import type { Caption } from "../../engine/draw/layout.js";
import { OUTLINES } from "../../engine/draw/scene-tiles.js";
import { indexText } from "../../engine/draw/scene.js";
import type { Scene } from "../../engine/draw/scene.js";
import { boardFigure } from "../../engine/draw/vector/board-figure.js";
import type { Path } from "../../engine/draw/vector/figure.js";
import { markLayers } from "../../engine/draw/vector/mark-layers.js";
import type { Lens } from "./camera.js";
import { paintInks, paintLayers } from "./canvas.js";

/** Below this many pixels a cell, outlines are left out and the scene is a bitmap. */
const SMALLEST_OUTLINED = 15;
const SMALLEST_INDEXED = 20;
const INDEX_SIZE = 12;

const DARK_INKS = new Map<number, string>([
  [INK.empty, "#232a35"],
  [INK.outside, "#12161d"],
  [INK.focus, "#3b2d44"],
  [INK.focusAlternate, "#4e3659"],
  [INK.grid, "#465060"],
  [INK.accent, "#f285d3"],
  [INK.index, "#a3adbb"],
]);

export function themed(colours: readonly string[], dark: boolean): readonly string[] {
  return dark ? colours.map((colour, ink) => DARK_INKS.get(ink) ?? colour) : colours;
}

export function cellPixels(lens: Lens, scale: number): number {
  return 2 ** (lens.camera.zoom + scale);
}

/** The outline of a tile whose 2×2 box is centred on the top-left corner of a cell. */
export function tileOutline(lens: Lens, centre: Cell, gap: number, cell: number): Path {
  const [x, y] = lens.pixelOf(centre);
  return OUTLINES[gap].map(([dx, dy]) => [x + (dx - 1) * cell, y + (dy - 1) * cell]);
}

function indices(scene: Scene, left: number, top: number, cell: number): Caption[] {
  const fits = (text: string): boolean => cell >= SMALLEST_INDEXED && text.length <= 2 + Number(cell > 30);
  const along = (axis: "row" | "col", count: number): string[] =>
    Array.from({ length: count }, (_, at) => indexText(scene, axis, at));
  const across = scene.window.row === 0n ? along("col", scene.cols) : [];
  const down = scene.window.col === 0n ? along("row", scene.rows) : [];
  return [
    ...across.map((text, col) => ({ text, x: left + (col + 0.5) * cell, y: top - INDEX_SIZE, size: INDEX_SIZE })),
    ...down.map((text, row) => ({ text, x: left - INDEX_SIZE - 2, y: top + (row + 0.5) * cell, size: INDEX_SIZE })),
  ].filter(({ text }) => fits(text));
}

/** Paints a scene whose window is at most what `lens.visible(scale)` gives. */
export function paintScene(
  context: CanvasRenderingContext2D,
  lens: Lens,
  plain: Scene,
  scale: number,
  dark: boolean,
): void {
  const scene = { ...plain, colours: themed(plain.colours, dark) };
  const cell = cellPixels(lens, scale);
  const [left, top] = lens.pixelOf([scene.window.row << BigInt(scale), scene.window.col << BigInt(scale)]);
  const outlined = cell >= SMALLEST_OUTLINED;
  const layout = {
    ...lens.extent,
    ...cellStyleOf(scene, cell),
    left,
    top,
    captions: scale === 0 && outlined ? indices(scene, left, top, cell) : [],
    swatches: [],
    ring:
      outlined || scene.landmark === null
        ? null
        : ([left + (scene.landmark[1] + 0.5) * cell, top + (scene.landmark[0] + 0.5) * cell] as const),
  };
  if (!outlined) paintInks(context, scene, { x: left, y: top, width: scene.cols * cell, height: scene.rows * cell });
  paintLayers(context, outlined ? boardFigure(scene, layout).layers : markLayers(scene, layout));
}
