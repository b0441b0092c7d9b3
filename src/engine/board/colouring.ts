/** Colours any tiling as it is scanned: each tile takes the lowest colour that earlier neighbours leave it. */
import { rowsOf, startsTile } from "./row-scan.js";

/** A tile has at most seven neighbours. Nearly all tiles get one of the first four colours. */
export const MOST_COLOURS = 8;

/** `near` holds three rows of `pitch` cells, the present one in the middle, with a blank cell at each end. */
function colourRow(shapes: Uint8Array, near: Uint8Array, pitch: number): void {
  for (let col = 0; col < shapes.length; col++) {
    if (!startsTile(shapes[col])) continue;
    const gap = shapes[col] >> 2;
    const box = pitch + col + (gap === 0 ? 0 : 1);
    let taken = 1;
    for (let corner = 0; corner < 4; corner++) {
      const cell = box + (corner >> 1) * pitch + (corner & 1);
      // No tile has reached two rows down yet.
      if (corner !== gap)
        taken |=
          (1 << near[cell - pitch]) |
          (1 << near[cell - 1]) |
          (1 << near[cell + 1]) |
          (corner < 2 ? 1 << near[cell + pitch] : 0);
    }
    const colour = 31 - Math.clz32(~taken & (taken + 1));
    for (let corner = 0; corner < 4; corner++)
      if (corner !== gap) near[box + (corner >> 1) * pitch + (corner & 1)] = colour;
  }
}

/** Colours from 1 for each row of a whole board's shapes. A row is good until the next is asked for. */
export function* colourRows(shapeBands: Iterable<Uint8Array>, cols: number): Generator<Uint8Array> {
  const pitch = cols + 2;
  const near = new Uint8Array(3 * pitch);
  for (const shapes of rowsOf(shapeBands, cols)) {
    colourRow(shapes, near, pitch);
    yield near.subarray(pitch + 1, pitch + 1 + cols);
    near.copyWithin(0, pitch).fill(0, 2 * pitch);
  }
}

export function colourShapes(shapes: Uint8Array, cols: number): Uint8Array {
  const colours = new Uint8Array(shapes.length);
  let at = 0;
  for (const row of colourRows([shapes], cols)) colours.set(row, at++ * cols);
  return colours;
}
