/**
 * The hot loop of a PNG at one pixel a cell. Four 2-bit inks are read as one word, and one
 * multiplication moves all four into its top byte.
 */

function packRow(out: Uint8Array, to: number, pixels: DataView, from: number, width: number): void {
  const whole = width >> 2;
  for (let i = 0; i < whole; i++) out[to + i] = Math.imul(pixels.getInt32(from + 4 * i, true), 0x40_10_04_01) >>> 24;
  for (let x = 4 * whole; x < width; x++) out[to + whole] |= pixels.getUint8(from + x) << (6 - 2 * (x & 3));
}

/** Rows of pixels as PNG scanlines: a zero byte for "no filter", then `depth` bits a pixel. */
export function scanlinesOf(pixels: Uint8Array, width: number, depth: 2 | 8): Uint8Array<ArrayBuffer> {
  const rows = pixels.length / width;
  const stride = 1 + Math.ceil((width * depth) / 8);
  const out = new Uint8Array(rows * stride);
  const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  for (let row = 0; row < rows; row++) {
    if (depth === 2) packRow(out, row * stride + 1, view, row * width, width);
    else out.set(pixels.subarray(row * width, (row + 1) * width), row * stride + 1);
  }
  return out;
}
