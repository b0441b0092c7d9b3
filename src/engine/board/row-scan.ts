/** Numbers the tiles of any tiling in the order in which a reader meets them. */
import { NO_TILE, cornerOf, gapOf } from "./shape.js";

/** One row of a board. Both arrays are overwritten by later rows. */
export interface ScannedRow {
  readonly row: number;
  readonly shapes: Uint8Array;
  readonly labels: Uint32Array;
}

/** Whether a cell is the first of its tile in reading order. */
export function startsTile(shape: number): boolean {
  return shape !== NO_TILE && cornerOf(shape) === (gapOf(shape) === 0 ? 1 : 0);
}

/** Numbers one row, given the row above and the last number used; returns the last number now used. */
function numberRow(shapes: Uint8Array, above: Uint32Array, labels: Uint32Array, used: number): number {
  let last = used;
  for (let col = 0; col < shapes.length; col++) {
    const shape = shapes[col];
    const gap = shape >> 2;
    const corner = shape & 3;
    if (shape === NO_TILE) labels[col] = 0;
    else if (corner === 0) labels[col] = ++last;
    else if (corner === 1) labels[col] = gap === 0 ? ++last : labels[col - 1];
    else if (corner === 2) labels[col] = gap === 0 ? above[col + 1] : above[col];
    else labels[col] = gap === 1 ? labels[col - 1] : above[col];
  }
  return last;
}

/** Regroups bands into whole rows. A row is good until the next is asked for. */
export function* rowsOf(bands: Iterable<Uint8Array>, cols: number): Generator<Uint8Array> {
  let pieces: Uint8Array | undefined;
  let filled = 0;
  for (const band of bands) {
    if (band.length >= cols) {
      for (let at = 0; at < band.length; at += cols) yield band.subarray(at, at + cols);
      continue;
    }
    pieces ??= new Uint8Array(cols);
    pieces.set(band, filled);
    filled = (filled + band.length) % cols;
    if (filled === 0) yield pieces;
  }
}

/** Numbers tiles as they first appear, from the shapes of a whole board, holding two rows at a time. */
export function* scanRows(shapeBands: Iterable<Uint8Array>, cols: number): Generator<ScannedRow> {
  let above = new Uint32Array(cols);
  let labels = new Uint32Array(cols);
  let used = 0;
  let row = 0;
  for (const shapes of rowsOf(shapeBands, cols)) {
    [above, labels] = [labels, above];
    used = numberRow(shapes, above, labels, used);
    yield { row: row++, shapes, labels };
  }
}
