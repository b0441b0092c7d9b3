import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boardOfRegion } from "../../../src/engine/board/board.ts";
import { tilingOfShapes } from "../../../src/engine/solve/pattern-tiling.ts";
import { finish } from "../../../src/engine/solve/work.ts";
import { ARMS, cellsByLabel, isL } from "../../support/boards.js";
import { countRegion, numberRegion } from "../../support/counts.js";
import { regionOf } from "../../support/maps.js";

/** Every tiling as rows of numbers, in no order that matters. */
function bruteForce({ rows, cols, present }) {
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from(present.subarray(row * cols, (row + 1) * cols), (cell) => 0 - cell),
  );
  const found = [];
  const fill = (number) => {
    const row = grid.findIndex((line) => line.includes(-1));
    if (row < 0) return found.push(structuredClone(grid));
    const col = grid[row].indexOf(-1);
    for (const arms of ARMS) {
      const cells = [[0, 0], ...arms].map(([down, across]) => [row + down, col + across]);
      if (cells.some(([r, c]) => grid[r]?.[c] !== -1)) continue;
      for (const [r, c] of cells) grid[r][c] = number;
      fill(number + 1);
      for (const [r, c] of cells) grid[r][c] = -1;
    }
  };
  fill(1);
  return found;
}

const span = (values) => Math.max(...values) - Math.min(...values);

/** The first sentence of the order in docs/counting.md. */
function listedCells(grid) {
  const seen = new Set();
  const partAt = (row, col) => {
    if (!grid[row]?.[col] || seen.has(`${row},${col}`)) return [];
    seen.add(`${row},${col}`);
    return [
      [row, col],
      ...partAt(row - 1, col),
      ...partAt(row + 1, col),
      ...partAt(row, col - 1),
      ...partAt(row, col + 1),
    ];
  };
  return grid.flatMap((line, row) =>
    line.flatMap((_, col) => {
      const part = partAt(row, col);
      const [major, minor] = span(part.map((cell) => cell[1])) > span(part.map((cell) => cell[0])) ? [1, 0] : [0, 1];
      return part.toSorted((a, b) => a[major] - b[major] || a[minor] - b[minor]);
    }),
  );
}

/** The second sentence: text that sorts as the tilings do, with 0 to 3 for an elbow at TL, TR, BL or BR. */
function sortKey(grid, listed) {
  const tiles = cellsByLabel(grid);
  const elbowOf = (cells) => {
    const isLate = (axis) =>
      cells.filter((cell) => cell[axis] === Math.max(...cells.map((each) => each[axis]))).length === 2;
    return 2 * Number(isLate(0)) + Number(isLate(1));
  };
  return listed.map(([row, col]) => elbowOf(tiles.get(grid[row][col]))).join("");
}

function inOrder(grids) {
  const cells = listedCells(grids[0] ?? []);
  return grids
    .map((grid) => ({ grid, key: sortKey(grid, cells) }))
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ grid }) => grid);
}

function gridAt(region, numbered, index) {
  const shapes = new Uint8Array(region.present.length);
  finish(numbered.lay(BigInt(index), shapes));
  return tilingOfShapes(boardOfRegion(region), shapes).toArray();
}

function everyTiling(region) {
  const numbered = finish(numberRegion(region));
  const grids = Array.from({ length: Number(numbered?.count ?? 0) }, (_, index) => gridAt(region, numbered, index));
  return grids.map(String);
}

const expected = (region) => inOrder(bruteForce(region)).map(String);

describe("the tilings by their numbers are those of brute force, each once, in the order of the docs", () => {
  it.each([
    [3, 4],
    [4, 3],
  ])("on every region within %i×%i", (rows, cols) => {
    for (let cells = 0; cells < 2 ** (rows * cols); cells++) {
      const region = {
        rows,
        cols,
        present: Uint8Array.from({ length: rows * cols }, (_, at) => (cells >> at) & 1),
      };
      expect(everyTiling(region)).toEqual(expected(region));
    }
  });

  it("on regions made of random tiles, which mostly have several parts", () => {
    const side = fc.integer({ min: 2, max: 9 });
    const tiles = fc.array(fc.tuple(fc.nat(8), fc.nat(8), fc.constantFrom(...ARMS)), {
      minLength: 10,
      maxLength: 90,
      size: "max",
    });
    fc.assert(
      fc.property(side, side, tiles, (rows, cols, laid) => {
        const present = new Uint8Array(rows * cols);
        for (const [row, col, arms] of laid) {
          const cells = [[0, 0], ...arms].map(([down, across]) => [row + down, col + across]);
          if (cells.every(([r, c]) => c >= 0 && c < cols && present[r * cols + c] === 0))
            for (const [r, c] of cells) present[r * cols + c] = 1;
        }
        expect(everyTiling({ rows, cols, present })).toEqual(expected({ rows, cols, present }));
      }),
      { numRuns: 300 },
    );
  });

  it.each([
    [6, 8, []],
    [9, 5, []],
    [7, 7, [[0, 3]]],
    [2, 21, []],
    [4, 10, [0, 1, 2, 3].map((row) => [row, 3])],
  ])("on %i×%i without %j", (rows, cols, holes) => {
    const region = regionOf(rows, cols, holes);
    expect(everyTiling(region)).toEqual(expected(region));
  });
});

it.each([
  [16, 16, [[2, 5]]],
  [6, 150, []],
  [9, 48, []],
  [40, 13, [[20, 6]]],
  [300, 2, []],
])("keeps that order on %i×%i, where the numbers are long, whatever was asked before", (rows, cols, holes) => {
  const region = regionOf(rows, cols, holes);
  const numbered = finish(numberRegion(region));
  const { count } = numbered;
  expect(count).toBe(finish(countRegion(region, false)));
  const indices = [0n, 1n, 2n ** 32n - 1n, 2n ** 32n, count / 3n, count / 3n + 1n, count - 2n, count - 1n];
  const grids = indices.map((index) => gridAt(region, numbered, index));
  for (const grid of grids)
    expect([...cellsByLabel(grid).values()].filter(isL)).toHaveLength(Math.floor((rows * cols) / 3));
  expect(new Set(grids.map(String)).size).toBe(indices.length);
  expect(inOrder(grids)).toEqual(grids);
  expect(indices.toReversed().map((index) => gridAt(region, numbered, index))).toEqual(grids.toReversed());
});

it.each([
  ["an L", 36, 12, (row, col) => row >= 33 || col < 4],
  ["a U", 30, 15, (row, col) => row >= 27 || col < 4 || col > 10],
])("keeps that order on %s of %i×%i, which is thin", (_, rows, cols, has) => {
  const present = Uint8Array.from({ length: rows * cols }, (__, at) => has(Math.floor(at / cols), at % cols));
  const region = { rows, cols, present };
  const numbered = finish(numberRegion(region));
  const indices = [0n, 1n, 2n, ...[1n, 2n, 3n, 4n].map((fifths) => (fifths * numbered.count) / 5n)];
  const grids = indices.map((index) => gridAt(region, numbered, index));
  expect(inOrder(grids)).toEqual(grids);
});

it("reads the index of 2×3n as n binary digits, one for each block", () => {
  const region = regionOf(2, 600);
  const index = 3n ** 126n;
  const [top] = gridAt(region, finish(numberRegion(region)), index);
  const digits = Array.from({ length: 200 }, (_, block) => Number(top[3 * block] !== top[3 * block + 1]));
  expect(digits.join("")).toBe(index.toString(2).padStart(200, "0"));
});
