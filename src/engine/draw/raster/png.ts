/** PNG files. A board's is compressed as it is painted, so its memory does not grow with the picture. */
import { crcOf } from "../../formats/crc.js";
import { rgbOf } from "../ink.js";
import type { PixelLayout } from "../layout.js";
import type { Scene } from "../scene.js";
import { paintRaster } from "./raster.js";
import type { RgbImage } from "./rgb-image.js";
import { scanlinesOf } from "./scanlines.js";
import { withBlends } from "./strip.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const RGB_IMAGE = 2;
const PALETTE_IMAGE = 3;
const ROWS_AT_ONCE = 64;

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crcOf(bytes.subarray(4, -4))), data.length + 8);
  return bytes;
}

async function* deflate(pieces: Iterable<Uint8Array<ArrayBuffer>>): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new CompressionStream("deflate");
  const reader = readable.getReader();
  const writer = writable.getWriter();
  const feed = async (): Promise<void> => {
    // One write stays in flight, so the next piece is painted while another thread compresses.
    let writing = Promise.resolve();
    for (const piece of pieces) {
      await writing;
      writing = writer.write(piece);
      writing.catch(() => {});
    }
    await writer.close();
  };
  // A failure to paint comes out of the reader.
  feed().catch((error: unknown) => writer.abort(error).catch(() => {}));
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

async function* pngFile(
  headers: readonly Uint8Array[],
  scanlines: Iterable<Uint8Array<ArrayBuffer>>,
): AsyncGenerator<Uint8Array> {
  yield Uint8Array.from(SIGNATURE);
  yield* headers;
  for await (const data of deflate(scanlines)) yield chunk("IDAT", data);
  yield chunk("IEND", []);
}

function header({ width, height }: Pick<RgbImage, "width" | "height">, depth: number, type: number): Uint8Array {
  return chunk("IHDR", [...bigEndian(width), ...bigEndian(height), depth, type, 0, 0, 0]);
}

export function rgbPng(image: RgbImage): AsyncIterable<Uint8Array> {
  const { pixels } = image;
  const stride = 3 * image.width;
  function* scanlines(): Generator<Uint8Array<ArrayBuffer>> {
    for (let start = 0; start < pixels.length; start += ROWS_AT_ONCE * stride)
      yield scanlinesOf(pixels.subarray(start, start + ROWS_AT_ONCE * stride), stride, 8);
  }
  return pngFile([header(image, 8, RGB_IMAGE)], scanlines());
}

export function paintPng(
  scene: Scene,
  layout: PixelLayout,
  advance: (pixels: number) => void,
): AsyncIterable<Uint8Array> {
  const depth = layout.cell === 1 && scene.highestInk < 4 ? 2 : 8;
  const colours = layout.cell === 1 ? scene.colours.slice(0, scene.highestInk + 1) : withBlends(scene.colours);
  function* scanlines(): Generator<Uint8Array<ArrayBuffer>> {
    for (const pixels of paintRaster(scene, layout)) {
      yield scanlinesOf(pixels, layout.width, depth);
      advance(pixels.length);
    }
  }
  return pngFile([header(layout, depth, PALETTE_IMAGE), chunk("PLTE", colours.flatMap(rgbOf))], scanlines());
}
