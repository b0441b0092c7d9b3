/** The board that a simulated program fills, held against the answer as it goes. */
import type { Answer } from "../read/answer.js";

export class Printout {
  readonly side: number;
  readonly labels: Int32Array;
  /** What an unwritten cell prints. */
  readonly blank: number;
  readonly cells: Int32Array;
  /** The cells written so far, some more than once. */
  readonly written: number[] = [];
  /** A cell with the hole's own mark, which may have been put there last. Otherwise -1. */
  readonly shownHole: number;
  /** Whether some label is the number of tiles, which shows that they were numbered from 1. */
  readonly reachesLastTile: boolean;
  /** Whether some number is on more cells than one call writes, which only a slip in the counter explains. */
  readonly reusesNumbers: boolean = false;
  /** The answer's cells, as a linked list for each number. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;

  constructor({ cols, labels }: Answer, blank: number, shownHole: number) {
    this.side = cols;
    this.labels = labels;
    this.blank = blank;
    this.shownHole = shownHole;
    this.reachesLastTile = labels.includes((labels.length - 1) / 3);
    this.cells = new Int32Array(labels.length).fill(blank);
    this.#first = new Int32Array(2 * labels.length).fill(-1);
    this.#next = new Int32Array(labels.length);
    const times = new Uint8Array(this.#first.length);
    for (const [cell, label] of labels.entries()) {
      if (label < 0 || label === blank || label >= this.#first.length || cell === shownHole) continue;
      this.#next[cell] = this.#first[label];
      this.#first[label] = cell;
      if (++times[label] > 4) this.reusesNumbers = true;
    }
  }

  clear(): void {
    for (let cell = this.written.pop(); cell !== undefined; cell = this.written.pop()) this.cells[cell] = this.blank;
  }

  write(cell: number, label: number): void {
    this.cells[cell] = label;
    this.written.push(cell);
  }

  /** Whether every cell that has this number in the answer has it now. */
  hasAll(label: number): boolean {
    if (label >= this.#first.length) return true;
    for (let cell = this.#first[label]; cell >= 0; cell = this.#next[cell])
      if (this.cells[cell] !== label) return false;
    return true;
  }

  isAnswer(): boolean {
    const { cells, labels, shownHole } = this;
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] !== labels[cell] && cell !== shownHole) return false;
    return true;
  }

  /** The last written cell of a rectangle, row by row, or -1. */
  lastIn(top: number, left: number, bottom: number, right: number): number {
    const { side, written, cells, blank } = this;
    let last = -1;
    if (written.length < (bottom - top) * (right - left)) {
      for (const cell of written) {
        const col = cell % side;
        if (cell > last && cell >= top * side && cell < bottom * side && col >= left && col < right) last = cell;
      }
      return last;
    }
    for (let row = Math.min(bottom, side) - 1; row >= Math.max(0, top); row--)
      for (let col = Math.min(right, side) - 1; col >= Math.max(0, left); col--)
        if (cells[row * side + col] !== blank) return row * side + col;
    return last;
  }
}
