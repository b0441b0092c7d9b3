/**
 * Where the view stands. The centre is a fixed-point BigInt and the zoom a logarithm, so a single
 * cell of a 2^1024 board is placed as exactly as one of an 8×8 board.
 */
import type { Cell } from "../../engine/board/cell.js";
import { bitLength, least, most } from "../../engine/board/window.js";
import type { Size, Window } from "../../engine/board/window.js";

/** A position counts 2^16 units to a cell. */
const FRACTION = 16;
const UNIT = 1n << BigInt(FRACTION);
/** Room for the indices around a fitted board, in pixels. */
const MARGIN = 26;
const LARGEST_ZOOM = 7.5;

export interface Camera {
  readonly x: bigint;
  readonly y: bigint;
  /** A cell is 2^zoom pixels wide. */
  readonly zoom: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

function log2(value: bigint): number {
  const shift = Math.max(0, bitLength(value) - 50);
  return Math.log2(Number(value >> BigInt(shift))) + shift;
}

export function centredOn({ row, col, rows, cols }: Window, zoom: number): Camera {
  return { x: col * UNIT + (cols * UNIT) / 2n, y: row * UNIT + (rows * UNIT) / 2n, zoom };
}

export function fitting(area: Window, { width, height }: Extent): Camera {
  const room = (pixels: number, cells: bigint): number => Math.log2(Math.max(1, pixels - 2 * MARGIN)) - log2(cells);
  return centredOn(area, Math.min(LARGEST_ZOOM, room(width, area.cols), room(height, area.rows)));
}

export function centreCell({ x, y }: Camera): Cell {
  return [y >> BigInt(FRACTION), x >> BigInt(FRACTION)];
}

/** A position in cells, to three decimals. */
export function positionText(position: bigint): string {
  const thousandths = (position * 1000n + UNIT / 2n) / UNIT;
  return `${thousandths / 1000n}.${String(thousandths % 1000n).padStart(3, "0")}`.replace(/\.?0*$/u, "");
}

export function parsePosition(text: string): bigint {
  const [whole, decimals = ""] = text.split(".");
  return (BigInt(whole + decimals.padEnd(3, "0")) * UNIT) / 1000n;
}

/** A camera with the screen that it fills: converts between cells and pixels. */
export class Lens {
  readonly camera: Camera;
  readonly extent: Extent;
  readonly board: Size;
  /** Low bits of a position that are far below a pixel. Without them it fits in a double. */
  readonly #dropped: bigint;
  readonly #pixelsPerUnit: number;

  constructor(camera: Camera, extent: Extent, board: Size) {
    this.camera = camera;
    this.extent = extent;
    this.board = board;
    const dropped = Math.max(0, Math.floor(-camera.zoom));
    this.#dropped = BigInt(dropped);
    this.#pixelsPerUnit = 2 ** (camera.zoom + dropped - FRACTION);
  }

  /** The pixel at a cell's top left, as `[x, y]`. */
  pixelOf([row, col]: Cell): [number, number] {
    const { camera, extent } = this;
    return [
      extent.width / 2 + this.#pixels(col * UNIT - camera.x),
      extent.height / 2 + this.#pixels(row * UNIT - camera.y),
    ];
  }

  /** The cell under a pixel, which may be off the board. */
  cellAt(x: number, y: number): Cell {
    return centreCell(this.#under(x, y));
  }

  /** The cell of the board that is nearest to one that may be off it. */
  nearest([row, col]: Cell): Cell {
    return [most(0n, least(row, this.board.rows - 1n)), most(0n, least(col, this.board.cols - 1n))];
  }

  /** The blocks of 2^scale cells that are in view, with one to spare on each side; `null` if none are. */
  visible(scale: number): Window | null {
    const first = this.cellAt(0, 0);
    const last = this.cellAt(this.extent.width, this.extent.height);
    const shift = BigInt(scale);
    const [row, col] = first.map((at) => most(0n, (at >> shift) - 1n));
    const [bottom, right] = [this.board.rows, this.board.cols].map((side, axis) =>
      least(((side - 1n) >> shift) + 1n, (last[axis] >> shift) + 2n),
    );
    return bottom > row && right > col ? { row, col, rows: bottom - row, cols: right - col } : null;
  }

  /** The camera after the board is dragged by some pixels. */
  panned(dx: number, dy: number): Camera {
    return this.#onBoard(this.#under(this.extent.width / 2 - dx, this.extent.height / 2 - dy));
  }

  /** The camera after zooming by some doublings about a pixel, or exactly about a cell. */
  zoomed(doublings: number, about: { readonly x: number; readonly y: number } | Cell): Camera {
    const farthest = fitting({ row: 0n, col: 0n, ...this.board }, this.extent).zoom;
    const zoom = Math.max(farthest, Math.min(LARGEST_ZOOM, this.camera.zoom + doublings));
    const anchor =
      "x" in about
        ? this.#under(about.x, about.y)
        : centredOn({ row: about[0], col: about[1], rows: 1n, cols: 1n }, zoom);
    const there = new Lens({ ...anchor, zoom }, this.extent, this.board);
    return there.panned(this.#pixels(anchor.x - this.camera.x), this.#pixels(anchor.y - this.camera.y));
  }

  #pixels(units: bigint): number {
    return Number(units >> this.#dropped) * this.#pixelsPerUnit;
  }

  #under(x: number, y: number): Camera {
    const units = (pixels: number): bigint => BigInt(Math.round(pixels / this.#pixelsPerUnit)) << this.#dropped;
    return {
      x: this.camera.x + units(x - this.extent.width / 2),
      y: this.camera.y + units(y - this.extent.height / 2),
      zoom: this.camera.zoom,
    };
  }

  #onBoard({ x, y, zoom }: Camera): Camera {
    return { x: most(0n, least(x, this.board.cols * UNIT)), y: most(0n, least(y, this.board.rows * UNIT)), zoom };
  }
}
