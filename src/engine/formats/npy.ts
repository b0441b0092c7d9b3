/** NumPy's array file, version 1.0. Typed arrays are little-endian wherever we run. */
import { refuse } from "../board/problem.js";
import { reporting } from "./writer.js";
import type { Chunks, WriteRequest } from "./writer.js";

const MAGIC = "\u0093NUMPY\u0001\u0000";
const ALIGNMENT = 64;

function header(type: string, rows: bigint, cols: bigint): Uint8Array {
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${rows}, ${cols}), }`;
  const prefix = MAGIC.length + 2;
  const length = Math.ceil((prefix + fields.length + 1) / ALIGNMENT) * ALIGNMENT - prefix;
  const text = `${MAGIC}${String.fromCharCode(length & 255, length >> 8)}${fields.padEnd(length - 1)}\n`;
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function* writeNpy(request: WriteRequest): Chunks {
  const { tiling, window } = request;
  if (tiling.tileCount >= 2n ** 64n) refuse({ code: "numbers-too-large", bits: 64 });
  const bands = tiling.labelBands(window);
  yield header(tiling.tileCount < 2 ** 32 ? "<u4" : "<u8", window.rows, window.cols);
  for (const band of reporting(bands, request)) {
    const words = band instanceof Uint32Array ? band : BigUint64Array.from<number | bigint>(band, BigInt);
    yield new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  }
}
