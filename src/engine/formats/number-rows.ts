/** Rows of tile numbers as text: the body of the grid, CSV and JSON formats. */
import type { Labels } from "../board/tiling.js";
import { areaOf } from "../board/window.js";
import { TEXT_BYTES, kernelsFor, kernelsHolding } from "../kernels/kernels.js";
import type { Kernels } from "../kernels/kernels.js";
import { QUADS, SPILL, putNumber } from "./digits.js";
import { reporting } from "./writer.js";
import type { Chunks, WriteRequest } from "./writer.js";

export interface RowStyle {
  /** One ASCII character, left out where `width` pads the numbers. */
  readonly separator: string;
  readonly betweenRows: string;
  readonly holeMark: string;
  readonly width: number;
  /** Spells a number that may be past 2^53. */
  readonly spell: (label: bigint) => string;
}

/** The buffer holds a chunk that is almost full, and as much again. */
const CHUNK_BYTES = TEXT_BYTES / 2 - SPILL - 1;
const SPACE = 32;
const LONGEST_NUMBER = 16;

function padded(text: string, width: number): string {
  return width < 0 ? text.padEnd(-width) : text.padStart(width);
}

/** Formats machine-sized labels into one reused buffer. */
class RowBuffer {
  readonly #kernels: Kernels | null;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #hole: Uint8Array;
  readonly #betweenRows: Uint8Array;
  readonly #separator: number;
  readonly #width: number;
  /** How many cells are sure to fit in a chunk. */
  readonly capacity: number;
  #at = 0;

  constructor(style: RowStyle, kernels: Kernels | null) {
    const encoder = new TextEncoder();
    this.#hole = encoder.encode(padded(style.holeMark, style.width));
    this.#betweenRows = encoder.encode(style.betweenRows);
    this.#separator = style.separator.charCodeAt(0);
    this.#width = style.width;
    const longestCell = Math.max(LONGEST_NUMBER, this.#hole.length) + this.#betweenRows.length;
    this.capacity = Math.floor(CHUNK_BYTES / longestCell);
    this.#kernels = kernels;
    kernels?.quads.set(QUADS);
    kernels?.mark.set(this.#hole);
    this.#bytes = kernels?.text ?? new Uint8Array(TEXT_BYTES);
    this.#view = new DataView(this.#bytes.buffer, this.#bytes.byteOffset);
  }

  get full(): boolean {
    return this.#at >= CHUNK_BYTES;
  }

  take(): Uint8Array {
    const chunk = this.#bytes.subarray(0, this.#at);
    this.#at = 0;
    return chunk;
  }

  /** Comes before the runs of each band. */
  load(band: Uint32Array | Float64Array): void {
    if (band.buffer !== this.#bytes.buffer) this.#kernels?.band.set(band);
  }

  breakRow(): void {
    this.#at = this.#put(this.#betweenRows, this.#at);
  }

  /** Adds a run of cells from one row; `opensRow` if no separator goes before the first. */
  add(labels: Uint32Array | Float64Array, from: number, to: number, opensRow: boolean): void {
    this.#at = this.#width === 0 ? this.#addSeparated(labels, from, to, opensRow) : this.#addPadded(labels, from, to);
  }

  #put(bytes: Uint8Array, at: number): number {
    this.#bytes.set(bytes, at);
    return at + bytes.length;
  }

  #addSeparated(labels: Uint32Array | Float64Array, from: number, to: number, opensRow: boolean): number {
    const view = this.#view;
    let at = this.#at;
    // The kernel puts a separator before every label, so it cannot open a row.
    const plainTo = this.#kernels === null ? to : from + 1;
    for (let i = from; i < plainTo; i++) {
      if (i > from || !opensRow) view.setUint8(at++, this.#separator);
      at = labels[i] === 0 ? this.#put(this.#hole, at) : putNumber(view, at, labels[i]);
    }
    if (this.#kernels === null) return at;
    const { loops, band, text, quads, mark } = this.#kernels;
    const end = loops.printLabels(
      text.byteOffset + at,
      band.byteOffset + 4 * plainTo,
      to - plainTo,
      this.#separator,
      quads.byteOffset,
      mark.byteOffset,
      this.#hole.length,
    );
    return end - text.byteOffset;
  }

  #addPadded(labels: Uint32Array | Float64Array, from: number, to: number): number {
    const view = this.#view;
    const width = this.#width;
    let at = this.#at;
    for (let i = from; i < to; i++) {
      const start = at;
      at = labels[i] === 0 ? this.#put(this.#hole, at) : putNumber(view, at, labels[i]);
      const padding = Math.abs(width) - (at - start);
      if (padding <= 0) continue;
      const spaces = width < 0 ? at : start;
      for (let n = 0; n < padding; n++) view.setUint8(spaces + n, SPACE);
      at = width < 0 ? at + padding : putNumber(view, start + padding, labels[i]);
    }
    return at;
  }
}

function kernelsOf(band: Uint32Array, { window }: WriteRequest): Kernels | null {
  return kernelsHolding(band) ?? kernelsFor(areaOf(window));
}

/** The rows of the requested window, with nothing before the first or after the last. */
export function* numberRows(request: WriteRequest, bands: Iterable<Labels>, style: RowStyle): Chunks {
  const cols = Number(request.window.cols);
  let buffer: RowBuffer | undefined;
  const separator = style.width === 0 ? style.separator : "";
  const spell = (label: bigint): string => padded(label === 0n ? style.holeMark : style.spell(label), style.width);
  let col = 0;
  for (const band of reporting(bands, request)) {
    buffer ??= new RowBuffer(style, band instanceof Uint32Array && style.width === 0 ? kernelsOf(band, request) : null);
    if (!Array.isArray(band)) buffer.load(band);
    for (let from = 0; from < band.length;) {
      const newRow = col === cols;
      if (newRow) col = 0;
      const to = Math.min(band.length, from + cols - col, from + buffer.capacity);
      if (Array.isArray(band)) {
        const lead = newRow ? style.betweenRows : col > 0 ? separator : "";
        yield lead + band.slice(from, to).map(spell).join(separator);
      } else {
        if (newRow) buffer.breakRow();
        buffer.add(band, from, to, col === 0);
        if (buffer.full) yield buffer.take();
      }
      col += to - from;
      from = to;
    }
  }
  if (buffer !== undefined) yield buffer.take();
}
