/** The tiled board that the library hands out, whichever method made it. */
import type { Board } from "./board.js";
import type { Cell, CellLike, Whole } from "./cell.js";
import { givenCell, givenWhole, givenWindow, refuseType } from "./given.js";
import type { Place } from "./grid.js";
import { LIMITS } from "./limits.js";
import { needingMemory, refuse, refusePast } from "./problem.js";
import { eachSerialisable, exact, serialisable } from "./serialisable.js";
import type { PlainTile, Tile } from "./tile.js";
import { areaOf, bandsOf, wholeOf } from "./window.js";
import type { Window, WindowLike } from "./window.js";

/**
 * Tile numbers in reading order, 0 for a hole, in the narrowest array that holds every number of
 * the tiling exactly: `Uint32Array` up to k = 16, `Float64Array` up to k = 27, else `bigint[]`.
 */
export type Labels = Uint32Array | Float64Array | bigint[];

/** Some whole rows of a window or, where its rows are very long, a piece of one. */
export interface Band {
  readonly window: Window;
  readonly labels: Labels;
}

/** How a tiling in JSON begins, so that a reader knows it. */
export const JSON_HEAD = { format: "tromino-tiling", version: 1 } as const;
const OUTLINE_HEAD = { format: "tromino-tiling-outline", version: 1 } as const;

/** A tiling in plain numbers, as `JSON.stringify` writes it: the `json` format, with the tiles added. */
export interface PlainTiling {
  readonly format: "tromino-tiling";
  readonly version: number;
  readonly rows: number;
  readonly cols: number;
  readonly oneBased: false;
  readonly holes: readonly Place[];
  readonly order: string;
  readonly tileCount: number;
  /** As `toArray()` gives it. */
  readonly grid: readonly (readonly number[])[];
  /** The tiles in order of their numbers. */
  readonly tiles: readonly PlainTile[];
}

/** What `JSON.stringify` writes of a tiling that is too large to list. A number past 2^53 is a decimal string. */
export interface TilingOutline {
  readonly format: "tromino-tiling-outline";
  readonly version: number;
  readonly rows: number | string;
  readonly cols: number | string;
  readonly holes: readonly (readonly [row: number | string, col: number | string])[];
  readonly order: string;
  readonly tileCount: number | string;
}

/**
 * A tiled board. It stores no cells: each method computes just what it is asked for.
 *
 * A method of tiling supplies the internal members. They take checked arguments, and the three
 * kinds of band are all cut as `bandsOf` cuts them, so they can be read side by side. Each band is
 * overwritten by the next.
 */
export abstract class Tiling {
  /** The height of the board. */
  readonly rows: bigint;
  /** The width of the board. */
  readonly cols: bigint;
  /** @internal */
  readonly board: Board;
  /** How many tiles cover the board. */
  readonly tileCount: bigint;
  /** The order that numbers the tiles, spelt as the `order` option takes it. */
  readonly order: string;
  #holes: readonly Cell[] | undefined;

  /** @internal */
  constructor(board: Board, order: string) {
    this.rows = board.rows;
    this.cols = board.cols;
    this.board = board;
    this.tileCount = (areaOf(board) - BigInt(board.holeCount)) / 3n;
    this.order = order;
  }

  /** The missing cells. */
  get holes(): readonly Cell[] {
    return (this.#holes ??= serialisable(this.board.holes));
  }

  /** @internal The hole of a board that has just one. */
  get loneHole(): Cell | undefined {
    return this.board.holeCount === 1 ? this.board.holes[0] : undefined;
  }

  /** The tile that covers a cell, or `null` on a hole. */
  tileAt(cell: CellLike): Tile | null {
    return serialisable(this.findAt(givenCell("cell", cell, this)));
  }

  /** The tile with a number from 1 to `tileCount`. */
  tileNumbered(number: Whole): Tile {
    const wanted = givenWhole("tile", number);
    if (wanted < 1n || wanted > this.tileCount) refuse({ code: "no-such-tile", number: wanted, count: this.tileCount });
    return serialisable(this.findNumbered(wanted));
  }

  /** The tiles in order of their numbers; with a window, those whose elbow lies in it. */
  tiles(window?: WindowLike): IterableIterator<Tile> {
    return eachSerialisable(this.listTiles(givenWindow(window, this)));
  }

  /** The numbers of the board or a window in reading order, a band at a time, in constant memory. */
  *bands(window?: WindowLike): IterableIterator<Band> {
    const part = givenWindow(window, this);
    const places = bandsOf(part);
    for (const labels of this.labelBands(part)) {
      const place = places.next();
      if (place.done !== true) yield serialisable({ window: place.value, labels: labels.slice() });
    }
  }

  /** The numbers of the board or a window as an array of rows, 0 for a hole. */
  toArray(window?: WindowLike): number[][] {
    const part = givenWindow(window, this);
    refusePast("listedCells", areaOf(part));
    const cols = Number(part.cols);
    const rows: number[][] = [];
    let row: number[] = [];
    for (const band of this.labelBands(part)) {
      for (const label of band) {
        if (label > Number.MAX_SAFE_INTEGER) refuse({ code: "numbers-too-large", bits: 53 });
        if (row.push(Number(label)) < cols) continue;
        rows.push(row);
        row = [];
      }
    }
    return rows;
  }

  /** The board and its tiles in plain numbers, up to 1024×1024. */
  toJSON(): PlainTiling;
  /** As `JSON.stringify` calls it: a larger board is not refused, but written without its grid and tiles. */
  toJSON(key: string): PlainTiling | TilingOutline;
  toJSON(key?: string): PlainTiling | TilingOutline {
    if (typeof key === "string" && areaOf(this) > LIMITS.plainCells) {
      return {
        ...OUTLINE_HEAD,
        rows: exact(this.rows),
        cols: exact(this.cols),
        holes: this.holes.map(([row, col]) => [exact(row), exact(col)]),
        order: this.order,
        tileCount: exact(this.tileCount),
      };
    }
    refusePast("plainCells", areaOf(this));
    const plain = ([row, col]: Cell): Place => [Number(row), Number(col)];
    const tiles = Array.from(this.listTiles(wholeOf(this)), ({ number, cells, ...rest }): PlainTile => ({
      number: Number(number),
      cells: [plain(cells[0]), plain(cells[1]), plain(cells[2])],
      ...rest,
    }));
    return {
      ...JSON_HEAD,
      rows: Number(this.rows),
      cols: Number(this.cols),
      oneBased: false,
      holes: this.holes.map(plain),
      order: this.order,
      tileCount: tiles.length,
      grid: this.toArray(),
      tiles,
    };
  }

  /** The numbers of the whole board, row by row, written to the start of `into` if it is given. */
  labels(into?: Uint32Array): Uint32Array {
    refusePast("heldCells", areaOf(this));
    const needed = Number(areaOf(this));
    const labels = into ?? needingMemory(() => new Uint32Array(needed));
    if (!(labels instanceof Uint32Array) || labels.length < needed) refuse({ code: "bad-array", needed });
    needingMemory(() => this.fillLabels(labels));
    return labels;
  }

  /** @internal */
  protected fillLabels(into: Uint32Array): void {
    let at = 0;
    for (const band of this.labelBands(wholeOf(this))) {
      into.set(Array.isArray(band) ? band.map(Number) : band, at);
      at += band.length;
    }
  }

  /** @internal 1 on the cells of tiles numbered up to `laid`, else 0. */
  *laidBands(window: Window, laid: bigint): Iterable<Uint8Array> {
    for (const labels of this.labelBands(window))
      yield Uint8Array.from<number | bigint>(labels, (label) => Number(label <= laid));
  }

  /** @internal The k of the recursion that laid the tiles, if one did. */
  abstract readonly k: number | undefined;
  /** @internal The highest colour in `colourBands`. */
  abstract readonly colourCount: number;
  /** @internal */
  protected abstract findAt(cell: Cell): Tile | null;
  /** @internal */
  protected abstract findNumbered(number: bigint): Tile;
  /** @internal */
  abstract listTiles(window: Window): IterableIterator<Tile>;
  /** @internal */
  abstract labelBands(window: Window): Iterable<Labels>;
  /** @internal Each cell's shape; see shape.ts. */
  abstract shapeBands(window: Window): Iterable<Uint8Array>;
  /** @internal Each cell's colour from 1, so that tiles with a common edge differ; 0 for a hole. */
  abstract colourBands(window: Window): Iterable<Uint8Array>;
}

/** @internal */
export function givenTiling(value: unknown): Tiling {
  return value instanceof Tiling ? value : refuseType("tiling", value, "tiling");
}
