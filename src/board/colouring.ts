import { NO_TILE, cornerOf, gapOf } from "./shape.js";

/**
 * Colours from 1 for the tiles of row-major shapes, so that tiles with a common edge differ. Each
 * tile takes the lowest colour that its earlier neighbours leave it.
 */
export function colourShapes(shapes: Uint8Array, cols: number): Uint8Array {
  const colours = new Uint8Array(shapes.length);
  for (let first = 0; first < shapes.length; first++) {
    const shape = shapes[first];
    if (shape === NO_TILE || colours[first] !== 0) continue;
    const box = first - (cornerOf(shape) >> 1) * cols - (shape & 1);
    const gap = gapOf(shape);
    let taken = 1;
    for (let corner = 0; corner < 4; corner++) {
      if (corner === gap) continue;
      const cell = box + (corner >> 1) * cols + (corner & 1);
      if (cell >= cols) taken |= 1 << colours[cell - cols];
      if (cell + cols < colours.length) taken |= 1 << colours[cell + cols];
      if (cell % cols > 0) taken |= 1 << colours[cell - 1];
      if (cell % cols < cols - 1) taken |= 1 << colours[cell + 1];
    }
    const colour = 31 - Math.clz32(~taken & (taken + 1));
    for (let corner = 0; corner < 4; corner++)
      if (corner !== gap) colours[box + (corner >> 1) * cols + (corner & 1)] = colour;
  }
  return colours;
}
