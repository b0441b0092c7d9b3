/** Paints boards that are held cell by cell, and outlines on them. */
import type { Cell } from "../../engine/board/cell.js";
import { heldScene } from "../../engine/draw/held-scene.js";
import type { HeldBoard } from "../../engine/draw/held-scene.js";
import { INK } from "../../engine/draw/ink.js";
import { BARE_COLOURS } from "../../engine/draw/scene.js";
import { rectangle } from "../../engine/draw/vector/figure.js";
import type { Path } from "../../engine/draw/vector/figure.js";
import type { Lens } from "./camera.js";
import { paintLayers } from "./canvas.js";
import { cellPixels, paintScene, themed } from "./paint-scene.js";

/** Below 2^1 pixels a cell, a square on the screen stands for a block of cells. */
const SMALLEST_ZOOM = 1;
/** Labels are left out, and not even looked at, below this many pixels a cell. */
const SMALLEST_LABELLED = 15;

/** Paints a held board of any size, in time that depends on the screen alone. */
export function paintHeld(context: CanvasRenderingContext2D, lens: Lens, board: HeldBoard, dark: boolean): void {
  const scale = Math.max(0, Math.ceil(SMALLEST_ZOOM - lens.camera.zoom));
  const window = lens.visible(scale);
  const shown =
    cellPixels(lens, 0) < SMALLEST_LABELLED ? { ...board, labelAt: undefined, isSuggested: undefined } : board;
  if (window !== null) paintScene(context, lens, heldScene(shown, window, false, scale), scale, dark);
}

/** Outlines in the accent colour, on white so that they show on any tile. */
export function paintHighlight(context: CanvasRenderingContext2D, paths: readonly Path[], dark: boolean): void {
  const accent = themed(BARE_COLOURS, dark)[INK.accent];
  const strokes = [
    { colour: "#ffffff", width: 6 },
    { colour: accent, width: 3 },
  ];
  paintLayers(
    context,
    strokes.map((stroke) => ({ kind: "polygons", stroke, paths })),
  );
}

export function cellOutline(lens: Lens, cell: Cell): Path {
  return rectangle(...lens.pixelOf(cell), cellPixels(lens, 0), cellPixels(lens, 0));
}
