import { describe, expect, test } from "vitest";
import { drawnBoard } from "../../../src/assess/debug/board/drawing.ts";
import { rectangle } from "../../../src/lang/run/window.ts";

/** The cells in the order in which the textbook's recursion fills them. */
function textbook(side, hole) {
  const cells = [];
  let count = 0;
  const cover = (top, left, size, [holeRow, holeColumn], depth) => {
    if (size === 1) return;
    const tile = ++count;
    const half = size / 2;
    for (const quarter of [0, 1, 2, 3]) {
      const down = quarter >> 1;
      const across = quarter & 1;
      const hasHole = Number(holeRow >= top + half) === down && Number(holeColumn >= left + half) === across;
      const gap = hasHole ? [holeRow, holeColumn] : [top + half - 1 + down, left + half - 1 + across];
      if (!hasHole) cells.push({ row: gap[0], column: gap[1], tile, depth });
      cover(top + down * half, left + across * half, half, gap, depth + 1);
    }
  };
  cover(0, 0, side, hole, 1);
  return cells;
}

const drawn = (stroke, depth = 0) => ({ stroke, depth });
const square = ({ row, column, depth }, colour, inset = 0) =>
  drawn(rectangle(7 + 20 * column + inset, 30 + 20 * row + inset, 20 - 2 * inset, 20 - 2 * inset, colour), depth);
const written = ({ row, column }, text) => drawn({ kind: "text", point: [12 + 20 * column, 45 + 20 * row], text });
/** For each cell, the first with the same label. */
const pattern = (rows) => rows.flat().map((label, _, all) => all.indexOf(label));

function polygon(cells, colour) {
  const rows = cells.map(({ row }) => row);
  const columns = cells.map(({ column }) => column);
  // The corner cell shares its row and its column, and the shape opens away from it.
  const away = (places) => (places.filter((each) => each === Math.min(...places)).length === 2 ? 1 : -1);
  const outline = [-19, -19, 19, -19, 19, -1, -1, -1, -1, 19, -19, 19];
  const points = [0, 2, 4, 6, 8, 10].map((at) => [
    27 + 20 * Math.min(...columns) + away(columns) * outline[at],
    50 + 20 * Math.min(...rows) + away(rows) * outline[at + 1],
  ]);
  return drawn({ kind: "fill", points, colour });
}

describe.each([
  { side: 2, hole: [0, 1] },
  { side: 4, hole: [0, 0] },
  { side: 8, hole: [5, 2] },
  { side: 16, hole: [15, 15] },
])("a board of side $side", ({ side, hole }) => {
  const cells = textbook(side, hole);
  const rows = Array.from({ length: side }, () => Array(side).fill("0"));
  for (const { row, column, tile } of cells) rows[row][column] = String(tile);
  const all = rows.flatMap((labels, row) => labels.map((label, column) => ({ row, column, label, depth: 0 })));
  const tiles = [...new Set(cells.map(({ tile }) => tile))].map((tile) => cells.filter((each) => each.tile === tile));
  const squares = cells.map((cell) => square(cell, `c${cell.tile}`));
  const background = drawn(rectangle(0, 0, 500, 500, "white"));

  test.each(
    Object.entries({
      squares,
      "inset squares on a background": [background, ...cells.map((cell) => square(cell, `c${cell.tile}`, 2))],
      "squares over an empty grid": [...all.map((cell) => square(cell, "white")), ...squares],
      "squares after a clear": [square({ row: 40, column: 3 }, "red"), drawn({ kind: "clear" }), ...squares],
      "squares on a fresh background": [square({ row: 19, column: 3 }, "red"), background, ...squares],
      "squares in two colours": cells.map((cell) => square(cell, `c${cell.tile % 2}`)),
      "L shapes of one colour": [background, ...tiles.map((tile) => polygon(tile, "red"))],
    }),
  )("is read from %s", (_, strokes) => {
    const board = drawnBoard(strokes);
    expect(pattern(board)).toEqual(pattern(rows));
    expect(board[hole[0]][hole[1]]).toBe("0");
  });

  test("keeps the numbers that are written in it or pictured", () => {
    const numbers = cells.map((cell) => written(cell, String(cell.tile)));
    const heading = written({ row: -1, column: 0 }, "1");
    expect(drawnBoard(numbers)).toEqual(rows);
    expect(drawnBoard([...all.map((cell) => square(cell, "grey")), heading, ...numbers])).toEqual(rows);
    expect(drawnBoard([drawn({ kind: "image", rows })])).toEqual(rows);
  });
});

test("a square that was left out stays bare", () => {
  const cells = textbook(8, [0, 0]).filter(({ row, column }) => row !== 3 || column !== 4);
  const board = drawnBoard(cells.map((cell) => square(cell, `c${cell.tile % 2}`)));
  expect(board.flat().flatMap((label, cell) => (label === "0" ? [cell] : []))).toEqual([0, 28]);
});

test.each([0, 1, 3, 5, 6, 10])("a grid of side %i is no board", (side) => {
  const cells = Array.from({ length: side * side }, (_, at) => ({ row: Math.floor(at / side), column: at % side }));
  expect(drawnBoard(cells.map((cell, at) => square(cell, `c${at}`)))).toBeUndefined();
  expect(drawnBoard(cells.map((cell, at) => written(cell, String(at))))).toBeUndefined();
});
