/** The board that divide and conquer fills for the question of a wrong answer, to be shown beside it. */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { wholeOf } from "../../engine/board/window.js";
import { TEXTBOOK, parseOrder } from "../../engine/divide/order.js";
import type { Order } from "../../engine/divide/order.js";
import { listsTiles } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import { arrangements, rightTiling } from "./numbering.js";
import type { Judged } from "./verdict.js";

/** Past the first size the textbook's order is taken unasked, and past the second nothing is shown. */
const MOST_CELLS_TO_MATCH = 64 ** 2;
const MOST_CELLS = 1024 ** 2;

function labelsIn(order: Order, answer: Answer, hole: number): Int32Array {
  const tiling = rightTiling(answer, hole, order);
  const labels = new Int32Array(answer.labels.length);
  let at = 0;
  for (const band of tiling.labelBands(wholeOf(tiling))) for (const label of band) labels[at++] = Number(label);
  return labels;
}

function* commonOrders(): Generator<Order> {
  yield* [TEXTBOOK, parseOrder("hole-first")];
  for (const start of ["centre", "centre,hole", "hole,centre"])
    for (const quadrants of arrangements(["TL", "TR", "BL", "BR"])) yield parseOrder([start, ...quadrants].join());
}

/** Numbered in the order that agrees most with the answer, so that the two can be compared cell by cell. */
export function expectedBoard({
  answer,
  knownHole,
  verdict,
}: Judged): Pick<Judged, "answer" | "shapes" | "holes" | "marked"> | undefined {
  if (verdict.verdict === "valid" || knownHole === undefined || answer.labels.length > MOST_CELLS) return undefined;
  let best = { labels: answer.labels, agreeing: -1 };
  const hasOwnOrder = answer.labels.length <= MOST_CELLS_TO_MATCH && !listsTiles(answer.layout);
  for (const order of hasOwnOrder ? commonOrders() : [TEXTBOOK]) {
    const labels = labelsIn(order, answer, knownHole);
    const agreeing = labels.filter((label, at) => label === answer.labels[at]).length;
    if (agreeing > best.agreeing) best = { labels, agreeing };
  }
  const expected = { ...answer, labels: best.labels, words: [], flaws: [] };
  return { answer: expected, shapes: shapesOf(expected, [knownHole]), holes: [knownHole], marked: [] };
}
