/** The lists of whole rectangles to try a program on. No list and no side is longer than `most`. */
import type { Whole } from "../../engine/board/cell.js";
import { placeAt } from "../../engine/board/grid.js";
import { randomSource } from "../../engine/board/random.js";

export type Sides = readonly [rows: number, cols: number];

/** Up to this side a test gives each board an input of its own, so that a failure is short to read. */
const LONE_SIDE = 6;

/** Every board up to a side, by its longer side and then its area. */
function everyBoard(side: number): Sides[] {
  const all = Array.from({ length: side * side }, (_, at) => placeAt(at, side)).map(([row, col]): Sides => [
    row + 1,
    col + 1,
  ]);
  return all.toSorted((a, b) => Math.max(...a) - Math.max(...b) || a[0] * a[1] - b[0] * b[1]);
}

function inLists(boards: readonly Sides[], most: number): Sides[][] {
  return Array.from({ length: Math.ceil(boards.length / most) }, (_, at) => boards.slice(at * most, (at + 1) * most));
}

export function thoroughLists(most: number, side: number): Sides[][] {
  return [...inLists(everyBoard(Math.min(side, LONE_SIDE)), 1), ...inLists(everyBoard(side), most)];
}

/** Few enough to upload. The longest six sides have every remainder by 2 and by 3. */
export function cornerLists(most: number, seed: Whole): Sides[][] {
  const below = randomSource(seed);
  const anySide = (): number => 1 + Number(below(BigInt(most)));
  const far = (side: number): number => most - 6 + side;
  const six = everyBoard(6);
  const largest = most - (most % 3);
  return [
    [[1, 1]],
    [[2, 3]],
    ...inLists(everyBoard(10), most),
    six.map(([rows, cols]) => [rows, far(cols)]),
    six.map(([rows, cols]) => [far(rows), cols]),
    Array.from({ length: most }, () => [anySide(), anySide()]),
    six.map(([rows, cols]) => [far(rows), far(cols)]),
    Array.from({ length: most }, (_, at) => (at % 2 === 0 ? [largest, most] : [most, largest])),
  ];
}
