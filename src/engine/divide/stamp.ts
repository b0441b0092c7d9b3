/** Fills a window by copying (stamping) templates into it. It descends only into the sub-boards that the window meets. */
import { CORNERS } from "../board/cell.js";
import { holds, meet } from "../board/window.js";
import type { Window } from "../board/window.js";
import { childOf, subBoardOf } from "./call.js";
import type { CallNode } from "./call.js";
import type { Template } from "./template.js";

export interface TemplateSource {
  /** Templates have the side 2^height. */
  readonly height: number;
  of(call: CallNode): Template;
}

/** Writes `length` cells to index `to` of the output, from a row and column of a stripe. */
type StripeRun = (to: number, row: number, col: number, length: number) => void;

/** How one kind of value (labels, shapes, colours) gets from the templates to the output. */
export interface Stamper {
  runOf(stripe: Stripe): StripeRun;
  /** Writes the cell that a block's template leaves open: the hole, or part of an earlier call's tile. */
  patch(to: number, call: CallNode): void;
}

/** A sub-board of template size. */
interface Block {
  readonly call: CallNode;
  readonly template: Template;
}

/** Blocks side by side, from left to right. */
export type Stripe = readonly Block[];

/**
 * The blocks that a window meets, in stripes from the top down.
 * `calls` are sub-boards in reading order that together hold the window.
 */
export function stripesIn(calls: readonly CallNode[], templates: TemplateSource, window: Window): Stripe[] {
  const stripes = new Map<number, Block[]>();
  const collect = (call: CallNode): void => {
    if (!meet(subBoardOf(call), window)) return;
    if (call.height > templates.height) {
      for (const quadrant of CORNERS) collect(childOf(call, quadrant));
      return;
    }
    const top = Number(call.row - window.row);
    const blocks = stripes.get(top) ?? [];
    blocks.push({ call, template: templates.of(call) });
    stripes.set(top, blocks);
  };
  for (const call of calls) collect(call);
  return [...stripes.values()];
}

/** Whether a stripe is just the blocks that a window meets. */
export function spans(stripe: Stripe, { row, col, rows, cols }: Window): boolean {
  const [first, last] = [stripe[0], stripe[stripe.length - 1]].map(({ call }) => subBoardOf(call));
  return holds(first, [row, col]) && holds(last, [row + rows - 1n, col + cols - 1n]);
}

/** Apart from `stamp`, so that V8 need not compile its arithmetic in `BigInt` along with this loop. */
function runDown(run: StripeRun, top: number, bottom: number, col: number, cols: number): void {
  for (let row = Math.max(0, top); row < bottom; row++) run(row * cols, row - top, col, cols);
}

/** Row by row across each stripe, not block by block: memory is then written strictly in order. */
export function stamp(stripes: readonly Stripe[], window: Window, stamper: Stamper): void {
  const rows = Number(window.rows);
  const cols = Number(window.cols);
  for (const stripe of stripes) {
    const first = stripe[0].call;
    const top = Number(first.row - window.row);
    const bottom = Math.min(rows, top + 2 ** first.height);
    runDown(stamper.runOf(stripe), top, bottom, Number(window.col - first.col), cols);
    for (const { call } of stripe) {
      if (holds(window, call.hole))
        stamper.patch(Number(call.hole[0] - window.row) * cols + Number(call.hole[1] - window.col), call);
    }
  }
}
