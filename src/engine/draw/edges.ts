/** Which unit lines of the grid are drawn, for the painters that go a row at a time. */
import { NO_TILE, joinsDown, joinsLeft, joinsRight, joinsUp } from "../board/shape.js";
import { INK } from "./ink.js";
import type { Scene } from "./scene.js";

/** Kinds of edge. Where several meet, the highest shows. */
export const EDGE = { none: 0, grid: 1, split: 2, outline: 3 } as const;

export interface CellRow {
  readonly inks: Uint8Array;
  readonly shapes: Uint8Array;
}

function isFilled(ink: number): boolean {
  return ink < INK.empty || ink === INK.fault;
}

/** The edge between two cells of different tiles. `plain` is that between empty ones. Beyond the scene is outside. */
function edgeBetween(plain: number, one: number = INK.outside, other: number = INK.outside): number {
  if (one === INK.outside || other === INK.outside) return one === other ? EDGE.none : EDGE.outline;
  return isFilled(one) || isFilled(other) ? EDGE.outline : plain;
}

/** The edges along the top of a row. Either row is `null` beyond the scene. */
export function edgesAbove(scene: Scene, row: number, above: CellRow | null, below: CellRow | null): Uint8Array {
  const edges = new Uint8Array(scene.cols).fill(EDGE.grid);
  for (const { top, bottom, left, right } of scene.marks.splits)
    if (top === row && bottom === row) edges.fill(EDGE.split, Math.max(0, left), right);
  for (let col = 0; col < scene.cols; col++) {
    if (joinsUp(below?.shapes[col] ?? NO_TILE) || joinsDown(above?.shapes[col] ?? NO_TILE)) edges[col] = EDGE.none;
    else edges[col] = edgeBetween(edges[col], above?.inks[col], below?.inks[col]);
  }
  return edges;
}

/** The edges to the left of each cell of a row, and the one at its right end. */
export function edgesBeside(scene: Scene, row: number, { inks, shapes }: CellRow): Uint8Array {
  const { cols } = scene;
  const edges = new Uint8Array(cols + 1).fill(EDGE.grid);
  for (const { top, bottom, left, right } of scene.marks.splits)
    if (left === right && row >= top && row < bottom) edges[left] = EDGE.split;
  for (let col = 0; col <= cols; col++) {
    if (col < cols ? joinsLeft(shapes[col]) : joinsRight(shapes[col - 1])) edges[col] = EDGE.none;
    else edges[col] = edgeBetween(edges[col], inks[col - 1], inks[col]);
  }
  return edges;
}
