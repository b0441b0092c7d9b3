/** Where everything goes in a picture, in pixels. Vector and raster painters share it, so they agree. */
import type { LegendEntry } from "./palette.js";
import { indexText } from "./scene.js";
import type { Scene } from "./scene.js";

/** The advance of a digit, as a share of the font size. */
export const DIGIT_WIDTH = 0.6;
/** The side of a stand-in hole's square, as a share of a cell. */
export const STAND_IN_SIZE = 0.68;

/** The square ring that points out the hole on a large board: half its outer side, and its thickness. */
export const RING = { reach: 12, width: 5 };

const SMALLEST_NUMBER = 8;
const SMALLEST_OUTLINED = 6;
const LONGEST_INDEX = 12;

/** A text with its centre. */
export interface Caption {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A legend's sample: the top left and the side of its square. */
interface Swatch extends LegendEntry {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

export interface PixelLayout {
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  /** The top left of the first cell. */
  readonly left: number;
  readonly top: number;
  /** The thickness of outlines; 0 where cells are too small for any. */
  readonly line: number;
  /** The thickness of the frame around the current sub-board. */
  readonly frameLine: number;
  /** The font size of tile numbers; 0 where they do not fit. */
  readonly numberSize: number;
  /** Indices and the legend's texts. */
  readonly captions: readonly Caption[];
  readonly swatches: readonly Swatch[];
  /** The centre of a ring around the landmark, where its cell is too small to find. */
  readonly ring: readonly [x: number, y: number] | null;
}

/** A cell size that makes the board about `pixels` wide. */
export function fittingCell(scene: Scene, pixels: number, smallest: number): number {
  return Math.max(smallest, Math.min(64, Math.floor(pixels / Math.max(scene.rows, scene.cols))));
}

/** The offsets that get an index: every one, or every 2nd, 4th, … where they would crowd. */
function indexed(start: bigint, count: number, cell: number, room: number): number[] {
  const every = 2 ** Math.max(0, Math.ceil(Math.log2(room / cell)));
  const offsets = [];
  for (let at = (every - Number(start % BigInt(every))) % every; at < count; at += every) offsets.push(at);
  return offsets;
}

function layLegend(
  legend: readonly LegendEntry[],
  left: number,
  y: number,
  size: number,
): { swatches: Swatch[]; captions: Caption[]; right: number } {
  const side = 2 * Math.round(size * 0.8);
  let x = left;
  const placed = legend.map((entry) => {
    const textWidth = entry.text.length * DIGIT_WIDTH * size;
    const swatch = { ...entry, x, y, side };
    const caption = { text: entry.text, x: x + side + size / 2 + textWidth / 2, y: y + side / 2, size };
    x += Math.round(side + textWidth + 1.8 * size);
    return { swatch, caption };
  });
  return { swatches: placed.map((each) => each.swatch), captions: placed.map((each) => each.caption), right: x - size };
}

export function outlineWidth(cell: number): number {
  return Math.max(1, Math.round(cell / 28));
}

/** The lines and the type that suit a cell size. */
export function cellStyleOf(
  { digits }: Scene,
  cell: number,
): Pick<PixelLayout, "cell" | "line" | "frameLine" | "numberSize"> {
  const fitted = Math.floor(Math.min(0.44 * cell, (STAND_IN_SIZE * cell) / (DIGIT_WIDTH * digits)));
  return {
    cell,
    line: cell < SMALLEST_OUTLINED ? 0 : outlineWidth(cell),
    frameLine: Math.max(2, Math.round(cell / 12)),
    numberSize: digits > 0 && fitted >= SMALLEST_NUMBER ? fitted : 0,
  };
}

export function layoutOf(scene: Scene, cell: number): PixelLayout {
  const { rows, cols } = scene;
  const bare = {
    width: cols,
    height: rows,
    cell,
    left: 0,
    top: 0,
    line: 0,
    frameLine: 0,
    numberSize: 0,
    captions: [],
    swatches: [],
    ring: null,
  };
  if (cell === 1) return bare;

  const size = Math.max(13, Math.round(0.28 * cell));
  const pad = size;

  const rowDigits = indexText(scene, "row", rows - 1).length;
  const colDigits = indexText(scene, "col", cols - 1).length;
  const showIndices = scene.digits > 0 && Math.max(rowDigits, colDigits) <= LONGEST_INDEX;
  const [rowWidth, colWidth] = [rowDigits, colDigits].map((digits) => digits * DIGIT_WIDTH * size);
  const left = Math.round(pad + (showIndices ? Math.max(rowWidth + size / 2, colWidth / 2) : 0));
  const top = Math.round(pad + (showIndices ? 1.3 * size : 0));
  const indices = (): Caption[] => [
    ...indexed(scene.window.col, cols, cell, colWidth + size).map((col) => ({
      text: indexText(scene, "col", col),
      x: left + (col + 0.5) * cell,
      y: top - size,
      size,
    })),
    ...indexed(scene.window.row, rows, cell, 1.8 * size).map((row) => {
      const text = indexText(scene, "row", row);
      return { text, x: left - 0.6 * size - (text.length * DIGIT_WIDTH * size) / 2, y: top + (row + 0.5) * cell, size };
    }),
  ];

  const bottom = top + rows * cell + pad;
  const legend = layLegend(scene.legend, left, bottom, size);
  return {
    width: Math.ceil(
      Math.max(left + cols * cell + Math.max(pad, showIndices ? (colWidth - cell) / 2 : 0), legend.right + pad),
    ),
    height: bottom + (legend.swatches.length > 0 ? legend.swatches[0].side + pad : 0),
    ...cellStyleOf(scene, cell),
    left,
    top,
    captions: [...(showIndices ? indices() : []), ...legend.captions],
    swatches: legend.swatches,
    ring:
      scene.landmark === null || scene.digits === 0 || cell >= SMALLEST_OUTLINED
        ? null
        : [left + (scene.landmark[1] + 0.5) * cell, top + (scene.landmark[0] + 0.5) * cell],
  };
}
