/** An animation that starts from the empty board. Each frame uncovers a few cells of the finished picture. */
import { GifWriter } from "omggif";
import { isOn, placesOf } from "../../board/grid.js";
import type { Placement } from "../../board/grid.js";
import type { PixelLayout } from "../layout.js";
import { tilesInTurn } from "../scene-tiles.js";
import { wholeBand } from "../scene.js";
import type { Rect, Scene } from "../scene.js";
import { paintRaster } from "./raster.js";
import { withBlends } from "./strip.js";

/** A frame for each tile of a 64×64 board, or of a window of that size with its cut tiles. */
const MOST_FRAMES = 1500;
const TRANSPARENT = 255;
const KEEP_FRAME = 1;
/** Times in hundredths of a second. Browsers slow down any frame shorter than 2. */
const TIME = { whole: 1200, shortest: 2, longest: 50, opening: 80, closing: 300 };

function pixelsOf(scene: Scene, layout: PixelLayout): Uint8Array {
  const pixels = new Uint8Array(layout.width * layout.height);
  let at = 0;
  for (const strip of paintRaster(scene, layout)) {
    pixels.set(strip, at);
    at += strip.length;
  }
  return pixels;
}

/** The pixels of each of a tile's cells that is in view, with the lines around it. */
function boxesOf(tile: Placement, scene: Scene, layout: PixelLayout): Rect[] {
  const visible = placesOf(tile).filter((place) => isOn(scene, place));
  return visible.map(([row, col]) => {
    const y = layout.top + row * layout.cell;
    const x = layout.left + col * layout.cell;
    return { top: y, left: x, bottom: y + layout.cell + layout.line, right: x + layout.cell + layout.line };
  });
}

function around(a: Rect, b: Rect): Rect {
  return {
    top: Math.min(a.top, b.top),
    left: Math.min(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
  };
}

export function* paintGif(
  empty: Scene,
  finished: Scene,
  layout: PixelLayout,
  onProgress?: (done: number) => void,
): Generator<Uint8Array> {
  const tiles = tilesInTurn(finished, wholeBand(finished, true));
  const perFrame = Math.max(1, Math.ceil(tiles.length / MOST_FRAMES));
  const delay = Math.max(TIME.shortest, Math.min(TIME.longest, Math.round((TIME.whole * perFrame) / tiles.length)));
  const colours = withBlends(finished.colours);
  const palette = Array.from({ length: 256 }, (_, ink) => Number.parseInt((colours[ink] ?? "#000000").slice(1), 16));

  // LZW takes at most 12 bits a pixel, so this holds any one frame.
  const buffer = new Uint8Array(2 * layout.width * layout.height + 2048);
  const writer = new GifWriter(buffer, layout.width, layout.height, { palette, loop: 0 });
  const flush = (): Uint8Array => {
    const bytes = buffer.subarray(0, writer.getOutputBufferPosition());
    writer.setOutputBufferPosition(0);
    return bytes;
  };
  writer.addFrame(0, 0, layout.width, layout.height, pixelsOf(empty, layout), {
    delay: TIME.opening,
    disposal: KEEP_FRAME,
  });
  yield flush();

  const picture = pixelsOf(finished, layout);
  for (let first = 0; first < tiles.length; first += perFrame) {
    const boxes = tiles.slice(first, first + perFrame).flatMap((tile) => boxesOf(tile, finished, layout));
    const { top, left, bottom, right } = boxes.reduce(around);
    const frame = new Uint8Array((right - left) * (bottom - top)).fill(TRANSPARENT);
    for (const box of boxes) {
      for (let y = box.top; y < box.bottom; y++) {
        frame.set(
          picture.subarray(y * layout.width + box.left, y * layout.width + box.right),
          (y - top) * (right - left) + box.left - left,
        );
      }
    }
    const options = {
      delay: first + perFrame < tiles.length ? delay : TIME.closing,
      disposal: KEEP_FRAME,
      transparent: TRANSPARENT,
    };
    writer.addFrame(left, top, right - left, bottom - top, frame, options);
    yield flush();
    onProgress?.(Math.min(1, (first + perFrame) / tiles.length));
  }
  writer.end();
  yield flush();
}
