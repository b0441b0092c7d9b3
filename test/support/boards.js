// Generators and slow, obvious facts about boards, for tests to take their expected values from.
import fc from "fast-check";
import { parseOrder } from "../../src/engine/divide/order.ts";
import { cover } from "../../src/engine/divide/recursion.ts";

const list = fc.shuffledSubarray(["centre", "TL", "TR", "BL", "BR"], { minLength: 5 }).map((names) => names.join(","));
const listWithHole = fc
  .shuffledSubarray(["hole", "centre", "TL", "TR", "BL", "BR"], { minLength: 6 })
  .map((names) => names.join(","));

export const recursiveOrders = fc.oneof(
  fc.constantFrom("textbook", "hole-first"),
  list,
  listWithHole,
  fc.array(fc.oneof(list, listWithHole), { minLength: 4, maxLength: 4 }).map((lists) => lists.join("/")),
);

const orders = fc.oneof({ arbitrary: recursiveOrders, weight: 4 }, { arbitrary: fc.constant("rows"), weight: 1 });

export const cellsOn = (rows, cols = rows) => fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1));

export function puzzles(minK, maxK, order = orders) {
  return fc
    .integer({ min: minK, max: maxK })
    .chain((k) => fc.record({ k: fc.constant(k), hole: cellsOn(2 ** k), order }));
}

export function windowsOn(rows, cols = rows) {
  return fc.tuple(cellsOn(rows, cols), cellsOn(rows, cols)).map(([a, b]) => ({
    row: Math.min(a[0], b[0]),
    col: Math.min(a[1], b[1]),
    rows: Math.abs(a[0] - b[0]) + 1,
    cols: Math.abs(a[1] - b[1]) + 1,
  }));
}

export const withWindow = (arbitrary) =>
  arbitrary.chain((puzzle) => fc.tuple(fc.constant(puzzle), windowsOn(2 ** puzzle.k)));

export function everyHole(k) {
  return Array.from({ length: 4 ** k }, (_, index) => [index >> k, index % 2 ** k]);
}

export function renumberByRows(labels) {
  const seen = new Map([[0, 0]]);
  return labels.map((label) => seen.get(label) ?? seen.set(label, seen.size).size - 1);
}

/** Row-major labels from the plain recursion. */
export function plainLabels({ k, hole, order = "textbook" }) {
  const labels = cover(k, hole[0], hole[1], parseOrder(order === "rows" ? "textbook" : order));
  return order === "rows" ? renumberByRows(labels) : labels;
}

export function toRows(flat, cols) {
  return Array.from({ length: flat.length / cols }, (_, row) => Array.from(flat.slice(row * cols, (row + 1) * cols)));
}

export const plainRows = (puzzle) => toRows(plainLabels(puzzle), 2 ** puzzle.k);

export const cut = (rows, { row, col, rows: height, cols }) =>
  rows.slice(row, row + height).map((line) => line.slice(col, col + cols));

export const bytesEqual = (a, b) =>
  Buffer.from(a.buffer, a.byteOffset, a.byteLength).equals(Buffer.from(b.buffer, b.byteOffset, b.byteLength));

/** The cells of each label but 0, in reading order. */
export function cellsByLabel(rows) {
  const cells = new Map();
  rows.forEach((line, row) =>
    line.forEach((label, col) => Number(label) !== 0 && cells.set(label, [...(cells.get(label) ?? []), [row, col]])),
  );
  return cells;
}

const span = (values) => Math.max(...values) - Math.min(...values);

export const isL = (cells) =>
  cells.length === 3 && span(cells.map((cell) => cell[0])) === 1 && span(cells.map((cell) => cell[1])) === 1;

/** Whether cells with a common edge have the same mark exactly when they have the same label. */
export function marksSeparateTiles(marks, labels) {
  const agrees = (r, c, r2, c2) =>
    labels[r2]?.[c2] === undefined || (marks[r][c] === marks[r2][c2]) === (labels[r][c] === labels[r2][c2]);
  return labels.every((line, r) => line.every((_, c) => agrees(r, c, r + 1, c) && agrees(r, c, r, c + 1)));
}

export async function collect(chunks) {
  const parts = [];
  for await (const chunk of chunks) parts.push(chunk);
  return Buffer.concat(parts);
}

/** The `problem` that a call throws. */
export function problemOf(call) {
  try {
    call();
  } catch (error) {
    if (error.problem === undefined) throw error;
    return error.problem;
  }
  throw new Error("nothing was thrown");
}

/** For each tile that can cover the first free cell in reading order, where its other two cells lie. */
export const ARMS = [
  [
    [0, 1],
    [1, 0],
  ],
  [
    [0, 1],
    [1, 1],
  ],
  [
    [1, 0],
    [1, 1],
  ],
  [
    [1, 0],
    [1, -1],
  ],
];
