/** Finds the tiles of a grid: cells are one piece when they share a label and an edge. */
import { neighboursOf } from "./grid.js";
import type { Grid } from "./grid.js";
import { NO_TILE, layShape } from "./shape.js";

const UP = 1;
const RIGHT = 2;
const DOWN = 4;
const LEFT = 8;

/** For each cell, the sides on which its piece goes on. A hole joins nothing. */
function joinsOf({ rows, cols, labels }: Grid, holes: readonly number[]): Uint8Array {
  const joins = new Uint8Array(labels.length);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, at++) {
      const label = labels[at];
      const left = col > 0 && labels[at - 1] === label ? LEFT : 0;
      const right = col + 1 < cols && labels[at + 1] === label ? RIGHT : 0;
      const up = row > 0 && labels[at - cols] === label ? UP : 0;
      const down = row + 1 < rows && labels[at + cols] === label ? DOWN : 0;
      joins[at] = left | right | up | down;
    }
  }
  for (const hole of holes) {
    if (joins[hole] & UP) joins[hole - cols] &= ~DOWN;
    if (joins[hole] & DOWN) joins[hole + cols] &= ~UP;
    if (joins[hole] & LEFT) joins[hole - 1] &= ~RIGHT;
    if (joins[hole] & RIGHT) joins[hole + 1] &= ~LEFT;
    joins[hole] = 0;
  }
  return joins;
}

/** The shape of each cell whose piece is an L of three; `NO_TILE` on all others. */
export function shapesOf(grid: Grid, holes: readonly number[]): Uint8Array {
  const { cols } = grid;
  const joins = joinsOf(grid, holes);
  const shapes = new Uint8Array(joins.length);
  // An elbow joins two cells, each of which joins only the elbow.
  for (let at = 0; at < joins.length; at++) {
    const sides = joins[at];
    if (sides === (RIGHT | DOWN)) {
      if (joins[at + 1] === LEFT && joins[at + cols] === UP) layShape(shapes, cols, at, 3);
    } else if (sides === (LEFT | DOWN)) {
      if (joins[at - 1] === RIGHT && joins[at + cols] === UP) layShape(shapes, cols, at - 1, 2);
    } else if (sides === (RIGHT | UP)) {
      if (joins[at + 1] === LEFT && joins[at - cols] === DOWN) layShape(shapes, cols, at - cols, 1);
    } else if (sides === (LEFT | UP) && joins[at - 1] === RIGHT && joins[at - cols] === DOWN)
      layShape(shapes, cols, at - cols - 1, 0);
  }
  return shapes;
}

/** The first `most` cells that are in no tile. */
export function looseCells(shapes: Uint8Array, most: number): number[] {
  const cells = [];
  for (let at = shapes.indexOf(NO_TILE); at >= 0 && cells.length < most; at = shapes.indexOf(NO_TILE, at + 1))
    cells.push(at);
  return cells;
}

/** Each piece that is no tile and no hole, as its cells. A piece is good until the next is asked for. */
export function* loosePieces(
  { rows, cols, labels }: Grid,
  shapes: Uint8Array,
  holes: readonly number[],
): Generator<Int32Array> {
  const seen = shapes.slice();
  for (const hole of holes) seen[hole] = 1;
  let queue = new Int32Array(64);
  for (let first = seen.indexOf(0); first >= 0; first = seen.indexOf(0, first)) {
    let length = 0;
    const add = (cell: number): void => {
      if (seen[cell] !== 0 || labels[cell] !== labels[first]) return;
      if (length === queue.length) {
        const longer = new Int32Array(2 * length);
        longer.set(queue);
        queue = longer;
      }
      seen[cell] = 1;
      queue[length++] = cell;
    };
    add(first);
    for (let next = 0; next < length; next++) neighboursOf({ rows, cols }, queue[next]).forEach(add);
    yield queue.subarray(0, length);
  }
}
