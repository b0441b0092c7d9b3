/** For a valid answer: whether divide and conquer made it, and in which order it is numbered. */
import { exponentOf } from "../../engine/board/board.js";
import { CORNERS } from "../../engine/board/cell.js";
import { scanRows } from "../../engine/board/row-scan.js";
import type { Labels } from "../../engine/board/tiling.js";
import { wholeOf } from "../../engine/board/window.js";
import { DivideTiling } from "../../engine/divide/divide-tiling.js";
import { CENTRE, TEXTBOOK, orderText, parseOrder } from "../../engine/divide/order.js";
import type { Order, Visit } from "../../engine/divide/order.js";
import { FIRST_WORD } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import { centreCells, firstCallWhere, holedOf, rootCall, smallChild } from "./calls.js";
import type { SmallCall } from "./calls.js";

/** The k of an answer that is a 2^k board. */
export function kOfAnswer({ rows, cols }: Answer): number | undefined {
  return rows === cols ? exponentOf(BigInt(rows)) : undefined;
}

export function rightTiling(answer: Answer, hole: number, order: Order = TEXTBOOK): DivideTiling {
  const { dr, dc } = rootCall(answer, hole);
  return new DivideTiling({ k: kOfAnswer(answer) ?? 0, hole: [BigInt(dr), BigInt(dc)], order });
}

export function isDivideAndConquer(answer: Answer, holes: readonly number[], shapes: Uint8Array): boolean {
  if (kOfAnswer(answer) === undefined || holes.length !== 1) return false;
  const tiling = rightTiling(answer, holes[0]);
  let at = 0;
  for (const band of tiling.shapeBands(wholeOf(tiling)))
    for (let index = 0; index < band.length; index++) if (band[index] !== shapes[at++]) return false;
  return true;
}

function differBy(labels: Int32Array, from: number, band: Uint32Array, offset: number): boolean {
  for (let index = 0; index < band.length; index++) {
    if (((labels[from + index] - band[index]) | 0) !== offset && band[index] !== 0) return false;
  }
  return true;
}

/** Whether the answer's tiles have these numbers, but for a constant. */
function hasNumbers({ labels }: Answer, bands: Iterable<Labels>): boolean {
  let at = 0;
  let offset: number | undefined;
  for (const band of bands) {
    if (!(band instanceof Uint32Array)) return false;
    const first = offset === undefined ? band.findIndex((label) => label !== 0) : -1;
    if (first >= 0 && labels[at + first] <= FIRST_WORD) return false;
    if (first >= 0) offset = (labels[at + first] - band[first]) | 0;
    if (!differBy(labels, at, band, offset ?? 0)) return false;
    at += band.length;
  }
  return true;
}

/** For each quadrant that holds the hole in some call with four tiled quadrants, that call's visits by their numbers. */
function seenLists(answer: Answer, hole: number): (Visit[] | undefined)[] {
  const numberOf = (call: SmallCall): number => answer.labels[centreCells(call, answer.cols)[0]];
  return CORNERS.map((holed) => {
    const call = firstCallWhere(rootCall(answer, hole), (each) => each.size > 2 && holedOf(each) === holed);
    if (call === undefined) return undefined;
    const numberIn = (visit: Visit): number => numberOf(visit === CENTRE ? call : smallChild(call, visit));
    return TEXTBOOK[holed].toSorted((a, b) => numberIn(a) - numberIn(b));
  });
}

export function* arrangements(names: readonly string[]): Generator<string[]> {
  if (names.length === 0) yield [];
  for (const [at, name] of names.entries())
    for (const rest of arrangements(names.toSpliced(at, 1))) yield [name, ...rest];
}

/** The simplest order that has these lists. A small board leaves some of them open. */
function simplestOrder(lists: readonly (Visit[] | undefined)[]): Order {
  const fits = (order: Order): boolean =>
    lists.every((list, holed) => list === undefined || list.join() === order[holed].join());
  const filled = lists.map((list) => list ?? lists.find((other) => other !== undefined) ?? TEXTBOOK[0]);
  const plain = [TEXTBOOK, parseOrder("hole-first"), CORNERS.map(() => filled[0])].find(fits);
  if (plain !== undefined || !lists.includes(undefined)) return plain ?? filled;
  for (const names of arrangements(["hole", "centre", "TL", "TR", "BL", "BR"]))
    if (fits(parseOrder(names.join()))) return parseOrder(names.join());
  return filled;
}

export function orderOf(
  answer: Answer,
  holes: readonly number[],
  shapes: Uint8Array,
  divideAndConquer: boolean,
): string | null {
  if (divideAndConquer) {
    const order = simplestOrder(seenLists(answer, holes[0]));
    const tiling = rightTiling(answer, holes[0], order);
    if (hasNumbers(answer, tiling.labelBands(wholeOf(tiling)))) return orderText(order);
  }
  function* byRows(): Generator<Uint32Array> {
    for (const { labels } of scanRows([shapes], answer.cols)) yield labels;
  }
  return hasNumbers(answer, byRows()) ? "rows" : null;
}
