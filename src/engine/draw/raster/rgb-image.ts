/** An image in full colour, on which polygons are filled with smooth edges by the scanline method. */
import type { Rgb } from "../ink.js";
import type { Bounds, Path } from "../vector/figure.js";

/** Scanlines through each row of pixels. Along a scanline, coverage is exact. */
const SCANLINES = 8;

/** The stretches of a horizontal line that lie inside some polygons, by the non-zero winding rule. */
function spansAt(paths: readonly Path[], y: number): [from: number, to: number][] {
  const crossings: [x: number, turn: number][] = [];
  for (const path of paths) {
    for (let at = 0; at < path.length; at++) {
      const a = path[at];
      const b = path[(at + 1) % path.length];
      if (a[1] <= y === b[1] <= y) continue;
      crossings.push([a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]), Math.sign(b[1] - a[1])]);
    }
  }
  crossings.sort((a, b) => a[0] - b[0]);
  const spans: [number, number][] = [];
  let winding = 0;
  for (const [at, [x, turn]] of crossings.entries()) {
    if (winding !== 0) spans.push([crossings[at - 1][0], x]);
    winding += turn;
  }
  return spans;
}

export class RgbImage {
  readonly width: number;
  readonly height: number;
  /** Three bytes a pixel, row-major. */
  readonly pixels: Uint8Array;

  constructor(width: number, height: number, paper: Rgb) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(3 * width * height);
    this.pixels.set(paper);
    for (let filled = 3; filled < this.pixels.length; filled *= 2) this.pixels.copyWithin(filled, 0, filled);
  }

  /** Fills one shape, whose polygons may cut holes in one another. `clip` must lie within the image. */
  fill(paths: readonly Path[], colour: Rgb, clip: Bounds): void {
    const [xs, ys] = [0, 1].map((axis) => paths.flatMap((path) => path.map((point) => point[axis])));
    const left = Math.max(clip.x, Math.min(...xs));
    const right = Math.min(clip.x + clip.width, Math.max(...xs));
    const top = Math.max(clip.y, Math.min(...ys));
    const bottom = Math.min(clip.y + clip.height, Math.max(...ys));
    if (left >= right) return;
    const first = Math.floor(left);
    const coverage = new Float32Array(Math.ceil(right) - first);
    for (let row = Math.floor(top); row < bottom; row++) {
      coverage.fill(0);
      for (let line = 0.5; line < SCANLINES; line++) {
        const y = row + line / SCANLINES;
        for (const span of y < top || y > bottom ? [] : spansAt(paths, y)) {
          const from = Math.max(left, span[0]) - first;
          const to = Math.min(right, span[1]) - first;
          if (from >= to) continue;
          for (let col = Math.floor(from); col < to; col++)
            coverage[col] += (Math.min(to, col + 1) - Math.max(from, col)) / SCANLINES;
        }
      }
      this.#blend(3 * (row * this.width + first), coverage, colour);
    }
  }

  #blend(start: number, coverage: Float32Array, colour: Rgb): void {
    const { pixels } = this;
    for (let col = 0, at = start; col < coverage.length; col++) {
      for (let part = 0; part < 3; part++, at++)
        pixels[at] = Math.round(pixels[at] + (colour[part] - pixels[at]) * coverage[col]);
    }
  }
}
