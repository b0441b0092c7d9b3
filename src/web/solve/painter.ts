/** The board with its tiling, or with the cells that rule one out. */
import type { ReadonlySignal } from "@preact/signals";
import { computed } from "@preact/signals";
import type { Cell } from "../../engine/board/cell.js";
import { MOST_COLOURS } from "../../engine/board/colouring.js";
import { indexAt, placeOf } from "../../engine/board/grid.js";
import { holds } from "../../engine/board/window.js";
import { INK } from "../../engine/draw/ink.js";
import { three } from "../../engine/draw/palettes/three.js";
import { coloursOf } from "../../engine/draw/scene.js";
import { BARE } from "../../engine/draw/sketch.js";
import type { Sketch } from "../../engine/draw/sketch.js";
import { rectangle } from "../../engine/draw/vector/figure.js";
import type { Layer, Path, Stroke } from "../../engine/draw/vector/figure.js";
import { everyHoleWorks, holeWorks } from "../../engine/solve/rectangle/theorem.js";
import type { Painter } from "../widget/board-widget.js";
import type { Lens } from "../widget/camera.js";
import { paintLayers } from "../widget/canvas.js";
import { cellOutline, paintHeld, paintHighlight } from "../widget/paint-held.js";
import { cellPixels } from "../widget/paint-scene.js";
import { SHADES, shadeOf } from "./shading.js";
import type { Shades } from "./shading.js";
import type { SolveState } from "./state.js";

/** Below this many pixels, cells are not outlined, nor dotted if they all would be. */
const SMALLEST_MARKED = 8;
/** Where only some holes work, the board is at most 5 wide, and has dots down to this many pixels a cell. */
const SMALLEST_DOTTED = 3;
/** A reason's cells are never smaller than this, so that they can be found from far away. */
const SMALLEST_FAULT = 6;

const COLOURS = coloursOf(three({ colourCount: MOST_COLOURS, k: undefined, seed: 0 }));

/** In pixels: a count is written on its cell only if it can be this high, and no higher than that. */
const SMALLEST_TEXT = 9;
const LARGEST_TEXT = 20;

export function bareColour(isDark: boolean): string {
  return isDark ? "#66748a" : "#c5cedb";
}

export function hasRoomForDots(lens: Lens): boolean {
  return cellPixels(lens, 0) >= (everyHoleWorks(lens.board) ? SMALLEST_MARKED : SMALLEST_DOTTED);
}

function cellsInView(lens: Lens, { cols }: Sketch, test: (at: number, cell: Cell) => boolean): Cell[] {
  const view = lens.visible(0);
  const cells: Cell[] = [];
  if (view === null) return cells;
  for (let row = view.row; row < view.row + view.rows; row++)
    for (let col = view.col; col < view.col + view.cols; col++)
      if (test(indexAt(placeOf([row, col]), cols), [row, col])) cells.push([row, col]);
  return cells;
}

function squareOn(lens: Lens, cell: Cell, side: number): Path {
  const [x, y] = lens.pixelOf(cell).map((at) => at + (cellPixels(lens, 0) - side) / 2);
  return rectangle(x, y, side, side);
}

/** A cell that no tiling has as its hole stays bare. */
function shadeLayers(lens: Lens, board: Sketch, shades: Shades, stroke: Stroke | undefined): Layer[] {
  const side = cellPixels(lens, 0);
  const size = Math.min(LARGEST_TEXT, side / 2, (1.35 * side) / String(shades.greatest).length);
  return cellsInView(lens, board, (at) => shades.counts[at] > 0n).flatMap((cell): Layer[] => {
    const count = shades.counts[indexAt(placeOf(cell), board.cols)];
    const [fill, ink] = SHADES[shadeOf(shades, count)];
    const [x, y] = lens.pixelOf(cell).map((at) => at + side / 2);
    return [
      { kind: "polygons", fill, stroke, paths: [cellOutline(lens, cell)] },
      { kind: "texts", fill: ink, captions: size < SMALLEST_TEXT ? [] : [{ text: String(count), x, y, size }] },
    ];
  });
}

export function painterOf(solve: SolveState): ReadonlySignal<Painter> {
  return computed((): Painter => {
    const board = solve.sketch.value;
    const facts = solve.answer.shown.value;
    const isDark = solve.shell.dark.value;
    const pointed = solve.tool.value === "pan" ? null : solve.viewport.pointed.value;
    const colours = COLOURS.with(BARE, bareColour(isDark));
    const shades = solve.shading.shown.value;
    const faults = facts !== null && "reason" in facts ? facts.reason.cells : [];
    // Where every hole works and one is in place, a dot on every tile would tell nothing.
    const showsHoles =
      shades === null &&
      facts?.workingHoles !== undefined &&
      ("reason" in facts || facts.workingHoles < board.present.length);

    return (context, lens) => {
      const side = cellPixels(lens, 0);
      const view = lens.visible(0);
      const stroke = side < SMALLEST_MARKED ? undefined : { colour: colours[INK.outline], width: 1 };
      const bare = stroke === undefined ? [] : cellsInView(lens, board, (at) => board.inks[at] === BARE);
      const red = faults.filter((cell) => view !== null && holds(view, cell));
      const dots =
        showsHoles && hasRoomForDots(lens)
          ? cellsInView(lens, board, (at, cell) => board.present[at] === 1 && holeWorks(lens.board, cell))
          : [];
      const centres = dots.map((cell) => [lens.pixelOf(cell)[0] + side / 2, lens.pixelOf(cell)[1] + side / 2] as const);
      const radius = stroke === undefined ? 0.4 * side : side / 7;
      paintHeld(context, lens, { ...board, colours }, isDark);
      paintLayers(context, [
        { kind: "polygons", fill: colours[BARE], stroke, paths: bare.map((cell) => cellOutline(lens, cell)) },
        ...(shades === null ? [] : shadeLayers(lens, board, shades, stroke)),
        {
          kind: "polygons",
          fill: colours[INK.fault],
          stroke,
          paths: red.map((cell) => squareOn(lens, cell, Math.max(side, SMALLEST_FAULT))),
        },
        {
          kind: "dots",
          fill: colours[INK.outline],
          radius: radius + 1.2,
          centres: stroke === undefined ? [] : centres,
        },
        { kind: "dots", fill: colours[INK.hole], radius, centres },
      ]);
      if (pointed !== null) paintHighlight(context, [cellOutline(lens, pointed)], isDark);
      return false;
    };
  });
}
