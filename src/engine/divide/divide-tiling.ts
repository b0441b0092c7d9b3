/** The `Tiling` of a 2^k board. It stores no cells: each tile or window is worked out when it is asked for. */
import { boardWith } from "../board/board.js";
import type { Cell } from "../board/cell.js";
import { RowsTiling } from "../board/rows-tiling.js";
import type { Tile } from "../board/tile.js";
import { Tiling } from "../board/tiling.js";
import type { Labels } from "../board/tiling.js";
import { areaOf, inBands, wholeOf } from "../board/window.js";
import type { Window } from "../board/window.js";
import { kernelsFor, sharedKernelsFor } from "../kernels/kernels.js";
import { callLaying, levelOfBoxRow, tilesWithin } from "./address.js";
import { centreTile, firstCall, sideOf } from "./call.js";
import type { CallNode, Recursion } from "./call.js";
import { kernelStamper } from "./kernel-stamper.js";
import { Locator } from "./locator.js";
import { TEXTBOOK, orderText } from "./order.js";
import { spans, stamp, stripesIn } from "./stamp.js";
import type { Stamper, Stripe } from "./stamp.js";
import { colourStamper, labelStamper, laidStamper, shapeStamper } from "./stampers.js";
import { THIRD_COLOUR } from "./template.js";
import { Templates } from "./templates.js";

const bytes = (length: number): Uint8Array => new Uint8Array(length);

/** The divide-and-conquer tiling of a 2^k board, numbered by a recursive order. */
export class DivideTiling extends Tiling {
  readonly colourCount = THIRD_COLOUR;
  readonly k: number;
  readonly recursion: Recursion;
  readonly #first: CallNode;
  readonly #locator: Locator;
  readonly #templates: Templates;

  constructor(recursion: Recursion, templateHeight?: number) {
    super(
      boardWith({ rows: sideOf(recursion.k), cols: sideOf(recursion.k) }, [recursion.hole]),
      orderText(recursion.order),
    );
    this.k = recursion.k;
    this.recursion = recursion;
    this.#first = firstCall(recursion);
    this.#templates = new Templates(recursion.k, templateHeight);
    this.#locator = new Locator(this.#first);
  }

  protected findAt(cell: Cell): Tile | null {
    // Every cell is the hole of its own 1×1 board.
    const call = this.#locator.at(cell, 0).coveredBy;
    return call === null ? null : centreTile(call);
  }

  protected findNumbered(number: bigint): Tile {
    return centreTile(callLaying(this.#first, number));
  }

  protected override fillLabels(into: Uint32Array): void {
    const whole = wholeOf(this);
    const kernels = sharedKernelsFor(areaOf(whole));
    const stamper = kernels === null ? labelStamper(into) : kernelStamper(kernels, into);
    stamp(stripesIn([this.#first], this.#templates, whole), whole, stamper);
  }

  listTiles(window: Window): IterableIterator<Tile> {
    return tilesWithin(this.#first, window);
  }

  labelBands(window: Window): Iterable<Labels> {
    const kernels = this.tileCount < 2 ** 32 ? kernelsFor(areaOf(window)) : null;
    if (kernels !== null) {
      const stamper = kernelStamper(kernels, kernels.band);
      return this.stamped(
        window,
        (length) => kernels.band.subarray(0, length),
        () => stamper,
      );
    }
    const allocate = (length: number): Labels => {
      if (this.tileCount < 2 ** 32) return new Uint32Array(length);
      return this.tileCount <= Number.MAX_SAFE_INTEGER ? new Float64Array(length) : Array.from({ length }, () => 0n);
    };
    return this.stamped(window, allocate, labelStamper);
  }

  shapeBands(window: Window): Iterable<Uint8Array> {
    return this.stamped(window, bytes, shapeStamper);
  }

  colourBands(window: Window): Iterable<Uint8Array> {
    return this.stamped(window, bytes, colourStamper);
  }

  override laidBands(window: Window, laid: bigint): Iterable<Uint8Array> {
    return this.stamped(window, bytes, (out) => laidStamper(out, laid));
  }

  private stamped<Cells extends { length: number }>(
    window: Window,
    allocate: (length: number) => Cells,
    stamperOf: (out: Cells) => Stamper,
  ): Iterable<Cells> {
    const { height } = this.#templates;
    let stripes: Stripe[] = [];
    return inBands(window, allocate, (band, into) => {
      // On a wide board many bands lie in one stripe, and share the descent that found its blocks.
      if (stripes.length !== 1 || !spans(stripes[0], band))
        stripes = stripesIn(this.#locator.around(band, height), this.#templates, band);
      stamp(stripes, band, stamperOf(into));
    });
  }
}

/** The same tiles in `rows` order. */
export class DivideRowsTiling extends RowsTiling {
  override readonly colourCount = THIRD_COLOUR;
  readonly k: number;
  readonly geometry: DivideTiling;

  constructor(k: number, hole: Cell) {
    const geometry = new DivideTiling({ k, hole, order: TEXTBOOK });
    super(geometry.board);
    this.k = k;
    this.geometry = geometry;
  }

  protected override levelOf(box: Cell): number {
    return levelOfBoxRow(this.k, box[0]);
  }

  shapeBands(window: Window): Iterable<Uint8Array> {
    return this.geometry.shapeBands(window);
  }

  override colourBands(window: Window): Iterable<Uint8Array> {
    return this.geometry.colourBands(window);
  }
}
