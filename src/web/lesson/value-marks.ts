/** Shows on the board what a variable of a call means, with its name and value written beside it. */
import { quadrantAround } from "../../engine/board/cell.js";
import type { Cell } from "../../engine/board/cell.js";
import type { Window } from "../../engine/board/window.js";
import { VALUE_COLOURS } from "../../engine/draw/value-colours.js";
import { rectangle } from "../../engine/draw/vector/figure.js";
import type { Bounds, Path } from "../../engine/draw/vector/figure.js";
import { brief, tail, typeset } from "../../words/values.js";
import type { Lens } from "../widget/camera.js";
import { paintLayers } from "../widget/canvas.js";
import { tileOutline } from "../widget/paint-scene.js";

export const VALUE_NAMES = ["tr", "tc", "dr", "dc", "size", "s", "t"] as const;

export type ValueName = (typeof VALUE_NAMES)[number];

/** A call of the right recursion. `t` is the number of its tile, and 0 if it has none. */
export interface MarkedCall {
  readonly area: Window;
  readonly hole: Cell;
  readonly t: bigint;
}

interface ValueMark {
  readonly colour: string;
  readonly value: string;
  readonly outlines?: readonly Path[];
  readonly lines?: readonly Path[];
  /** The point that the label touches, and the direction in which it lies from there. */
  readonly label: readonly [x: number, y: number, dx: number, dy: number];
}

/** Dark under white text, and each has a white rim, so they serve on any tile and in either theme. */
const [CORNER, HOLE, LENGTH, TILE] = (["tr", "dr", "size", "t"] as const).map((name) => VALUE_COLOURS[name].deep);
/** In pixels: the least width of a row or a column, and half the length of the tick that ends a length. */
const THINNEST = 4;
const TICK = 7;

function markOf(lens: Lens, { area, hole, t }: MarkedCall, name: ValueName): ValueMark {
  const { width, height } = lens.extent;
  // A call may be astronomically larger than the screen.
  const pixelOf = (cell: Cell): number[] =>
    lens.pixelOf(cell).map((at, axis) => Math.max(-20, Math.min((axis === 0 ? width : height) + 20, at)));
  const half = area.rows / 2n;
  const centre: Cell = [area.row + half, area.col + half];
  const [left, top] = pixelOf([area.row, area.col]);
  const [right, bottom] = pixelOf([area.row + area.rows, area.col + area.cols]);
  const [middleX, middleY] = pixelOf(centre);
  const band = (cell: Cell, axis: number, colour: string, side: number): ValueMark => {
    const start = pixelOf(cell)[1 - axis];
    const thick = Math.max(THINNEST, pixelOf([cell[0] + 1n, cell[1] + 1n])[1 - axis] - start);
    const outline =
      axis === 0 ? rectangle(left, start, right - left, thick) : rectangle(start, top, thick, bottom - top);
    const label: ValueMark["label"] =
      axis === 0
        ? [side < 0 ? left : right, start + thick / 2, side, 0]
        : [start + thick / 2, side < 0 ? top : bottom, 0, side];
    return { colour, value: tail(cell[axis]), outlines: [outline], label };
  };
  if (name === "tr" || name === "tc") return band([area.row, area.col], name === "tr" ? 0 : 1, CORNER, -1);
  if (name === "dr" || name === "dc") return band(hole, name === "dr" ? 0 : 1, HOLE, 1);
  if (name === "size") {
    const lines = [
      rectangle(left, top, right - left, 0),
      ...[left, right].map((x) => rectangle(x, top - TICK, 0, 2 * TICK)),
    ];
    return { colour: LENGTH, value: typeset(brief(area.rows)), lines, label: [(left + right) / 2, top, 0, -1] };
  }
  if (name === "s") {
    const lines = [
      rectangle(left, middleY, 0, bottom - middleY),
      ...[middleY, bottom].map((y) => rectangle(left - TICK, y, 2 * TICK, 0)),
    ];
    return { colour: LENGTH, value: typeset(brief(half)), lines, label: [left, (middleY + bottom) / 2, -1, 0] };
  }
  const gap = quadrantAround(centre, hole);
  const cell = Math.max(THINNEST, 2 ** lens.camera.zoom);
  const isInView = middleX >= 0 && middleX <= width && middleY >= 0 && middleY <= height;
  const side = gap & 2 ? -1 : 1;
  return {
    colour: TILE,
    value: tail(t),
    outlines: isInView ? [tileOutline(lens, centre, gap, cell)] : [],
    label: [middleX, middleY + side * cell, 0, side],
  };
}

function paintMark(context: CanvasRenderingContext2D, { colour, outlines = [], lines = [] }: ValueMark): void {
  paintLayers(context, [
    { kind: "polygons", fill: "#ffffff55", paths: outlines },
    { kind: "polygons", stroke: { colour: "#ffffff", width: 7 }, paths: [...outlines, ...lines] },
    { kind: "polygons", stroke: { colour, width: 3.5 }, paths: [...outlines, ...lines] },
  ]);
}

/** Where a label goes: beside its point, and wholly on the screen. */
function placed({ extent }: Lens, [x, y, dx, dy]: ValueMark["label"], width: number, height: number): Bounds {
  const within = (at: number, side: number, length: number, room: number): number =>
    Math.max(1, Math.min(room - length - 1, at + side * 5 + ((side - 1) * length) / 2));
  return { x: within(x, dx, width, extent.width), y: within(y, dy, height, extent.height), width, height };
}

function paintLabel(
  context: CanvasRenderingContext2D,
  lens: Lens,
  name: ValueName,
  { value, colour, label }: ValueMark,
): void {
  const { width, height } = lens.extent;
  // A label at the edge for a mark that is out of sight would name the wrong row.
  if (Math.abs(label[0] - width / 2) > width / 2 + 15 || Math.abs(label[1] - height / 2) > height / 2 + 15) return;
  const type = Math.max(13, Math.min(22, Math.min(width, height) / 30));
  context.font = `600 ${type}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
  context.textAlign = "center";
  const text = `${name}=${value}`;
  const box = placed(lens, label, context.measureText(text).width + 10, 1.45 * type);
  const paths = [rectangle(box.x, box.y, box.width, box.height)];
  paintLayers(context, [{ kind: "polygons", fill: colour, stroke: { colour: "#ffffff", width: 1.5 }, paths }]);
  context.fillStyle = "#ffffff";
  context.fillText(text, box.x + box.width / 2, box.y + box.height / 2 + 0.35 * type);
}

/**
 * Paints over a board that `lens` looks at. `tr` and `tc` are the call's top row and left column, `dr` and `dc` the
 * hole's row and column, `size` its side, `s` half of that and `t` its tile. A 1×1 call has neither of the last two.
 */
export function paintValueMark(context: CanvasRenderingContext2D, lens: Lens, call: MarkedCall, name: ValueName): void {
  if (call.area.rows === 1n && (name === "s" || name === "t")) return;
  const mark = markOf(lens, call, name);
  context.save();
  context.lineJoin = "round";
  paintMark(context, mark);
  paintLabel(context, lens, name, mark);
  context.restore();
}
