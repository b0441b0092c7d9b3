/** Where cells lie in the guide's drawing, whose quadrants can stand apart. Rows and columns are placed alike. */
import type { Placement } from "../../engine/board/grid.js";
import { OUTLINES } from "../../engine/draw/scene-tiles.js";
import type { Path } from "../../engine/draw/vector/figure.js";
import type { Picture, Square } from "./slide.js";

/** The side of the drawing, in its own units. */
export const EXTENT = 600;
/** The gap that each level opens, as a share of the board's side. Each adds to those of the levels under it. */
const GAPS = [0.075, 0.03, 0.022];

export class Geometry {
  readonly side: number;
  readonly cell: number;
  readonly #apart: number;
  readonly #origin: number;

  /** `apart` is fractional while the quadrants slide. */
  constructor({ k, room = 0, notes, call }: Picture, apart: number) {
    [this.side, this.#apart] = [2 ** k, apart];
    const [before, after] = call ? [78, 62] : notes ? [36, 36] : [6, 6];
    const span = (levels: number): number => this.#offset(this.side - 1, levels) + 1;
    this.cell = Math.min(180, (EXTENT - before - after) / span(Math.max(apart, room)));
    this.#origin = (EXTENT + before - after - this.cell * span(apart)) / 2;
  }

  #offset(index: number, apart: number): number {
    const opened = (level: number): number => Math.max(0, Math.min(1, apart - level));
    return GAPS.reduce(
      (sum, gap, level) => sum + gap * this.side * opened(level) * Math.floor((index * 2 ** (level + 1)) / this.side),
      index,
    );
  }

  /** The near edge of a row or a column. */
  start(index: number): number {
    return this.#origin + this.cell * this.#offset(index, this.#apart);
  }

  middle(index: number): number {
    return this.start(index) + this.cell / 2;
  }

  /** The row or column at a coordinate. A gap belongs to the nearer one. */
  indexAt(at: number): number | undefined {
    if (at < this.#origin || at > this.start(this.side - 1) + this.cell) return undefined;
    let index = 0;
    while (index < this.side - 1 && at > (this.middle(index) + this.middle(index + 1)) / 2) index++;
    return index;
  }

  box({ top, left, size }: Square): { x: number; y: number; width: number; height: number } {
    const length = (from: number): number => this.start(from + size - 1) + this.cell - this.start(from);
    return { x: this.start(left), y: this.start(top), width: length(left), height: length(top) };
  }

  isStretched({ top, left }: Placement): boolean {
    return this.box({ top, left, size: 2 }).width + this.box({ top, left, size: 2 }).height > 4.001 * this.cell;
  }

  /** A tile's outline, stretched over any gap that it crosses. Its inner corner stays with its elbow. */
  outline({ top, left, gap }: Placement): Path {
    const edges = (from: number, isElbowFirst: boolean): number[] => [
      this.start(from),
      isElbowFirst ? this.start(from) + this.cell : this.start(from + 1),
      this.start(from + 1) + this.cell,
    ];
    const xs = edges(left, (gap & 1) === 1);
    const ys = edges(top, (gap & 2) === 2);
    return OUTLINES[gap].map(([x, y]) => [xs[x], ys[y]]);
  }
}
