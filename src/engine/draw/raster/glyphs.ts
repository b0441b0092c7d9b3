/** A small stroke font: digits and the letters of the legends, smooth at any size, with no font file. */
import { placeAt } from "../../board/grid.js";
import { DIGIT_WIDTH } from "../layout.js";
import type { Point } from "../vector/figure.js";

/** Coverage runs from 0 (none) to this (full). */
export const SHADES = 4;

export interface Glyph {
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

/** Part of an ellipse, clockwise on screen from one angle in degrees to another. */
function arc(x: number, y: number, rx: number, ry: number, from: number, to: number): Point[] {
  return Array.from({ length: 17 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 16) * Math.PI) / 180;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });
}

const SIX: Point[][] = [arc(3, 6.9, 3, 3.1, 0, 360), [...arc(4, 6, 4, 6, 282, 180), [0, 6.9]]];

/** Strokes in a box 6 wide and 10 high. */
const STROKES: Readonly<Record<string, readonly (readonly Point[])[] | undefined>> = {
  0: [[...arc(3, 3.6, 3, 3.6, 180, 360), ...arc(3, 6.4, 3, 3.6, 0, 180), [0, 3.6]]],
  1: [
    [
      [1, 2],
      [3.7, 0],
      [3.7, 10],
    ],
  ],
  2: [[...arc(3, 2.8, 2.8, 2.8, 190, 395), [0.1, 10], [6, 10]]],
  3: [arc(2.9, 2.4, 2.6, 2.4, 200, 450), arc(2.9, 7.4, 3, 2.6, 270, 520)],
  4: [
    [
      [4.6, 10],
      [4.6, 0],
      [0, 7.2],
      [6.3, 7.2],
    ],
  ],
  5: [[[5.5, 0], [1.1, 0], ...arc(2.9, 6.8, 3.1, 3.2, 222, 512)]],
  6: SIX,
  7: [
    [
      [0, 0],
      [6, 0],
      [2, 10],
    ],
  ],
  8: [arc(3, 2.35, 2.6, 2.35, 0, 360), arc(3, 7.35, 3, 2.65, 0, 360)],
  9: SIX.map((stroke) => stroke.map(([x, y]) => [6 - x, 10 - y])),
  "-": [
    [
      [1, 5.5],
      [5, 5.5],
    ],
  ],
  T: [
    [
      [0, 0],
      [6, 0],
    ],
    [
      [3, 0],
      [3, 10],
    ],
  ],
  L: [
    [
      [0.6, 0],
      [0.6, 10],
      [6, 10],
    ],
  ],
  R: [
    [[0.4, 10], [0.4, 0], ...arc(3, 2.7, 2.7, 2.7, 270, 450), [0.4, 5.4]],
    [
      [3, 5.4],
      [6, 10],
    ],
  ],
  B: [[[0.4, 4.7], ...arc(3.2, 7.35, 2.8, 2.65, 270, 450), [0.4, 10], [0.4, 0], ...arc(3, 2.35, 2.5, 2.35, 270, 450)]],
  "?": [
    [...arc(3, 2.6, 2.7, 2.6, 190, 420), [3, 6.8]],
    [
      [3, 9.8],
      [3, 10],
    ],
  ],
};

function distance([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const dx = bx - ax;
  const dy = by - ay;
  const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

function rasterise(width: number, height: number, radius: number, strokes: readonly (readonly Point[])[]): Glyph {
  const segments = strokes.flatMap((stroke) => stroke.slice(1).map((end, index) => [stroke[index], end]));
  const coverage = Uint8Array.from({ length: width * height }, (_, index) => {
    const [y, x] = placeAt(index, width);
    const nearest = Math.min(...segments.map(([start, end]) => distance([x + 0.5, y + 0.5], start, end)));
    return Math.round(SHADES * Math.max(0, Math.min(1, radius + 0.5 - nearest)));
  });
  return { width, height, coverage };
}

/** Rasterises each glyph once. A character that the font lacks shows as `?`. */
export class Font {
  readonly #glyphs = new Map<string, Glyph>();

  glyph(character: string, size: number): Glyph {
    return this.#cached(`${size} ${character}`, () => {
      const width = Math.round(DIGIT_WIDTH * size);
      const height = Math.round(0.66 * size) + 1 + 2 * Math.ceil(size / 10);
      // Whole pixels between the top and bottom strokes keep small digits sharp.
      const across = (0.39 * size) / 6;
      const down = Math.round(0.66 * size) / 10;
      const strokes = (STROKES[character] ?? STROKES["?"] ?? []).map((stroke) =>
        stroke.map(([x, y]): Point => [width / 2 + (x - 3) * across, height / 2 + (y - 5) * down]),
      );
      return rasterise(width, height, Math.max(0.55, size / 20), strokes);
    });
  }

  dot(radius: number): Glyph {
    const side = 2 * Math.ceil(radius) + 2;
    const centre: Point = [side / 2, side / 2];
    return this.#cached(`dot ${radius}`, () => rasterise(side, side, radius, [[centre, centre]]));
  }

  #cached(key: string, make: () => Glyph): Glyph {
    const glyph = this.#glyphs.get(key) ?? make();
    this.#glyphs.set(key, glyph);
    return glyph;
  }
}
