import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TrominoError, explain, tile, toText } from "../../../src/index.ts";
import {
  bytesEqual,
  cellsByLabel,
  cellsOn,
  cut,
  everyHole,
  isL,
  plainLabels,
  plainRows,
  problemOf,
  puzzles,
  recursiveOrders,
  toRows,
  withWindow,
} from "../../support/boards.js";

const flat = (bands) => Array.from(bands, ({ labels }) => Array.from(labels, BigInt)).flat();
const inReadingOrder = (cells) => cells.map((cell) => cell.map(Number)).toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

describe("the fast path", () => {
  it.each(["textbook", "hole-first", "rows"])(
    "equals the plain recursion on every hole up to 32×32, in %s order",
    (order) => {
      const puzzlesToTry = [0, 1, 2, 3, 4, 5].flatMap((k) => everyHole(k).map((hole) => ({ k, hole, order })));
      expect(puzzlesToTry.filter((puzzle) => !bytesEqual(tile(puzzle).labels(), plainLabels(puzzle)))).toEqual([]);
    },
  );

  it("equals it on boards of many templates", () => {
    fc.assert(
      fc.property(
        puzzles(8, 10),
        (puzzle) => void expect(bytesEqual(tile(puzzle).labels(), plainLabels(puzzle))).toBe(true),
      ),
      { numRuns: 25 },
    );
  });

  it("equals it in any window", () => {
    const property = fc.property(withWindow(puzzles(0, 10)), ([puzzle, window]) => {
      expect(tile(puzzle).toArray(window).join("\n")).toBe(cut(plainRows(puzzle), window).join("\n"));
    });
    fc.assert(property, { numRuns: 50 });
  });

  it("fills an array that is longer than the board and not aligned", () => {
    const puzzle = { k: 9, hole: [300, 17] };
    const into = new Uint32Array(4 ** 9 + 2).fill(7).subarray(1);
    expect(tile(puzzle).labels(into)).toBe(into);
    expect(bytesEqual(into.subarray(0, -1), plainLabels(puzzle))).toBe(true);
    expect(into.at(-1)).toBe(7);
  });

  it("cuts a row that is longer than a band", () => {
    const tiling = tile({ k: 20, hole: [5, 262_144] });
    const labels = flat(tiling.bands({ row: 5, col: 3, rows: 2, cols: 300_000 }));
    expect(labels).toHaveLength(600_000);
    for (const index of [0, 262_141, 262_143, 262_144, 299_999, 300_000, 599_999]) {
      expect(labels[index]).toBe(tiling.tileAt([5 + Math.floor(index / 300_000), 3 + (index % 300_000)])?.number ?? 0n);
    }
  });
});

describe("addresses", () => {
  it("find the plain recursion's tile on every cell of every board up to 16×16", () => {
    const wrong = [0, 1, 2, 3, 4].flatMap((k) =>
      everyHole(k).filter((hole) => {
        const tiling = tile({ k, hole });
        const labels = plainLabels({ k, hole });
        return everyHole(k).some((cell, index) => Number(tiling.tileAt(cell)?.number ?? 0) !== labels[index]);
      }),
    );
    expect(wrong).toEqual([]);
  });

  it("give a tile's cells, by number, by cell and in the list, in any order", () => {
    const property = fc.property(puzzles(1, 5), fc.nat(), (puzzle, pick) => {
      const tiling = tile(puzzle);
      const expected = cellsByLabel(plainRows(puzzle));
      const number = 1 + (pick % expected.size);
      const found = tiling.tileNumbered(number);
      expect(inReadingOrder(found.cells)).toEqual(expected.get(number));
      for (const cell of found.cells) expect(tiling.tileAt(cell)).toEqual(found);
      expect([...tiling.tiles()][number - 1]).toEqual(found);
    });
    fc.assert(property);
  });

  it.each(["textbook", "rows"])("name the elbow, the orientation and the level in %s order", (order) => {
    const tiling = tile({ k: 3, hole: [2, 5], order });
    expect(tiling.tileAt([3, 3])).toMatchObject({
      cells: [
        [4n, 3n],
        [4n, 4n],
        [3n, 3n],
      ],
      orientation: "BL",
      level: 1,
    });
    expect(tiling.tileAt([1, 2])).toMatchObject({ orientation: "TL", level: 2 });
    expect(tiling.tileAt([7, 7])).toMatchObject({ orientation: "BR", level: 3 });
  });

  it("list in a window just the tiles whose elbow it holds", () => {
    const property = fc.property(withWindow(puzzles(0, 5)), ([puzzle, w]) => {
      const inside = ({ cells: [[row, col]] }) =>
        row >= w.row && row < w.row + w.rows && col >= w.col && col < w.col + w.cols;
      expect([...tile(puzzle).tiles(w)]).toEqual([...tile(puzzle).tiles()].filter(inside));
    });
    fc.assert(property, { numRuns: 60 });
  });

  it("keep the textbook's numbers in the top-left corner at k = 1024", () => {
    // 1021 centre tiles come first, then a sub-board whose stand-in hole is its last cell.
    const expected = plainLabels({ k: 3, hole: [7, 7] });
    const last = 2n ** 1024n - 1n;
    const tiling = tile({ k: 1024, hole: [last, last] });
    expect(tiling.toArray({ row: 0, col: 0, rows: 8, cols: 8 }).flat()).toEqual(
      Array.from(expected, (label) => label + 1021),
    );
    expect(tiling.tileAt([last, last - 1n]).number).toBe((4n ** 1024n - 1n) / 3n);
  });

  it.each([16, 17, 27, 28, 1024])("agree with windows at k = %i", (k) => {
    const side = 2n ** BigInt(k);
    const place = fc.oneof(fc.bigInt(0n, side - 6n), fc.constantFrom(side / 2n - 3n, side - 6n));
    const property = fc.property(place, place, cellsOn(6), recursiveOrders, (row, col, [down, right], order) => {
      const tiling = tile({ k, hole: [row + BigInt(down), col + BigInt(right)], order });
      const labels = toRows(flat(tiling.bands({ row, col, rows: 6, cols: 6 })), 6);
      expect(labels[down][right]).toBe(0n);
      for (const [number, cells] of cellsByLabel(labels)) {
        const relative = tiling.tileNumbered(number).cells.map(([r, c]) => [r - row, c - col]);
        expect(isL(inReadingOrder(relative))).toBe(true);
        expect(inReadingOrder(relative)).toEqual(expect.arrayContaining(cells));
      }
    });
    fc.assert(property, { numRuns: 8 });
  });
});

describe("a request", () => {
  it("repeats a random hole from its seed, and reaches every cell", () => {
    expect(tile({ k: 100, seed: 7 }).holes).toEqual(tile({ k: 100, seed: 7 }).holes);
    expect(new Set(Array.from({ length: 200 }, (_, seed) => String(tile({ k: 2, seed }).holes))).size).toBe(16);
  });

  it.each([
    [() => tile({}), "no-board"],
    [() => tile({ k: 3, hol: [2, 5] }), "unknown-option"],
    [() => tile({ k: 3, holes: 5 }), "bad-cell"],
    [() => toText(tile({ k: 3 }), "csv"), "unknown-option"],
    [() => toText(tile({ k: 1024 }), { window: { row: 0, col: 0, rows: 1024, cols: 1024 } }), "past-limit"],
    [() => tile({ k: 2.5 }), "not-whole"],
    [() => tile({ k: "3" }), "not-whole"],
    [() => tile({ k: -1 }), "out-of-range"],
    [() => tile({ k: 1025 }), "past-limit"],
    [() => tile({ k: 3, size: 8 }), "conflict"],
    [() => tile({ k: 3, hole: [8, 0] }), "off-board"],
    [() => tile({ k: 3, hole: "2,5" }), "bad-cell"],
    [() => tile({ k: 60, hole: [2 ** 55, 0] }), "unsafe-number"],
    [() => tile({ k: 3 }).tileNumbered(22), "no-such-tile"],
    [() => tile({ k: 3 }).toArray({ row: 4, col: 4, rows: 5, cols: 1 }), "window-off-board"],
    [() => tile({ k: 3 }).labels(new Uint32Array(63)), "bad-array"],
    [() => tile({ k: 15 }).labels(), "past-limit"],
    [() => tile({ k: 13 }).toArray(), "past-limit"],
    [() => tile({ k: 15, order: "rows" }).tileAt([30_000, 0]), "past-limit"],
    [() => tile({ k: 40, hole: [0, 0] }).toArray({ row: 2 ** 39, col: 0, rows: 2, cols: 2 }), "numbers-too-large"],
  ])("%s is refused as %s, in both languages", (call, code) => {
    const problem = problemOf(call);
    expect(problem.code).toBe(code);
    expect(call).toThrow(TrominoError);
    expect(call).toThrow(explain(problem));
    expect(explain(problem, "zh")).toMatch(/\p{Script=Han}/u);
  });
});
