/** Finds calls by place. It starts from a recent answer nearby, so panning at k = 1024 is no 1024-level descent. */
import type { Cell } from "../board/cell.js";
import { bitLength, most } from "../board/window.js";
import type { Window } from "../board/window.js";
import { childOf, quadrantOf } from "./call.js";
import type { CallNode } from "./call.js";

/** A window meets four sub-boards of its own size, and a pointer may rest on a few more. */
const REMEMBERED = 8;

export class Locator {
  readonly #first: CallNode;
  #recent: CallNode[] = [];

  constructor(first: CallNode) {
    this.#first = first;
  }

  /** The call of a height whose sub-board holds a cell. */
  at(cell: Cell, height: number): CallNode {
    let call = this.#first;
    let shared = this.#first.height;
    for (const recent of this.#recent) {
      // Two cells share the sub-boards above the highest bit in which they differ.
      const common = Math.max(height, recent.height, bitLength((recent.row ^ cell[0]) | (recent.col ^ cell[1])));
      if (common < shared) [call, shared] = [recent, common];
    }
    while (call.height < shared && call.parent !== null) call = call.parent;
    while (call.height > height) call = childOf(call, quadrantOf(call, cell));
    const found = call;
    this.#recent = [found, ...this.#recent.filter((recent) => recent !== found)].slice(0, REMEMBERED);
    return found;
  }

  /** At most four calls, none below `leastHeight`, whose sub-boards together hold a window. */
  around({ row, col, rows, cols }: Window, leastHeight: number): CallNode[] {
    const height = Math.min(this.#first.height, Math.max(leastHeight, bitLength(most(rows, cols) - 1n)));
    const shift = BigInt(height);
    const starts = (start: bigint, length: bigint): bigint[] => [
      ...new Set([start, start + length - 1n].map((at) => (at >> shift) << shift)),
    ];
    return starts(row, rows).flatMap((top) => starts(col, cols).map((left) => this.at([top, left], height)));
  }
}
