import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BARE, redrawn, sketchOf } from "../../../src/engine/draw/sketch.ts";
import { mapCode, parseMapCode } from "../../../src/engine/formats/map-code.ts";
import { quickCount, regionFacts } from "../../../src/engine/solve/region-facts.ts";
import { fromText, scattered } from "../../support/maps.js";

const rectangle = (rows, cols) => ({ rows, cols, present: new Uint8Array(rows * cols).fill(1) });
const without = (region, ...cells) => ({
  ...region,
  present: region.present.map((cell, at) => (cells.includes(at) ? 0 : cell)),
});
const regions = (side) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }), fc.array(fc.nat(side * side)))
    .map(([rows, cols, missing]) => without(rectangle(rows, cols), ...missing));

/** Brute force: the first open cell is covered in each of the four ways. */
function tilings({ cols, present }) {
  const at = present.indexOf(1);
  if (at < 0) return 1;
  const below = at + cols;
  const col = at % cols;
  const ways = [
    ...(col + 1 < cols
      ? [
          [at + 1, below],
          [at + 1, below + 1],
          [below, below + 1],
        ]
      : []),
    ...(col > 0 ? [[below, below - 1]] : []),
  ];
  return ways
    .filter((cells) => cells.every((cell) => present[cell] === 1))
    .reduce((sum, cells) => sum + tilings(without({ cols, present }, at, ...cells)), 0);
}

describe("a regionFacts", () => {
  it("agrees with brute force on the verdict and the count", () => {
    fc.assert(
      fc.property(regions(6), (region) => {
        const { tiles } = regionFacts(region);
        const count = tilings(region);
        expect(quickCount(region)).toBe(BigInt(count));
        expect(tiles?.inks.map((ink) => Number(ink > 0))).toEqual(count > 0 ? region.present : undefined);
      }),
      { numRuns: 300 },
    );
  });

  it.each([
    [1, 1],
    [1, 4],
    [2, 5],
    [4, 4],
    [5, 5],
    [8, 5],
  ])("counts the holes that work on %i×%i", (rows, cols) => {
    const board = rectangle(rows, cols);
    const working = [...board.present.keys()].filter((at) => tilings(without(board, at)) > 0);
    expect(regionFacts(board).workingHoles).toBe(working.length);
  });

  it("leaves out a count that would be slow", () => {
    expect(quickCount(rectangle(60, 60))).toBeNull();
  });
});

describe("a sketch", () => {
  it("loses only the tile under an erased cell", () => {
    const board = rectangle(6, 6);
    const tiled = sketchOf(board, regionFacts(board).tiles);
    for (const at of board.present.keys()) {
      const { inks } = redrawn(tiled, without(board, at));
      expect(Array.from(inks.filter((ink, cell) => ink !== tiled.inks[cell]).toSorted())).toEqual([0, BARE, BARE]);
    }
  });

  it("is the same after edits as when drawn afresh", () => {
    fc.assert(
      fc.property(regions(6), fc.array(fc.nat(36)), (region, missing) => {
        const next = without(rectangle(region.rows, region.cols), ...missing);
        expect(redrawn(sketchOf(region), next)).toEqual(sketchOf(next));
      }),
    );
  });
});

describe("a map's code", () => {
  it("reads back, and is refused wherever it is cut", () => {
    fc.assert(
      fc.property(regions(14), (region) => {
        const code = mapCode(region, 100);
        expect(parseMapCode(code)).toEqual(region);
        for (let end = 0; end < code.length; end++) expect(() => parseMapCode(code.slice(0, end))).toThrow("bad-board");
      }),
    );
  });

  it("has the two documented forms", () => {
    expect(mapCode(fromText(".#. ###"), 100)).toBe("2x3.bF");
    expect(mapCode(without(rectangle(6, 12), 36), 100)).toBe("6x12.r10-1-z");
  });

  it("keeps within its length and the limit on cells", () => {
    expect(mapCode(scattered(218, 30, 1), 8000)).toMatch(/^218x218\.b/u);
    expect(mapCode(scattered(220, 30, 1), 8000)).toBeUndefined();
    expect(() => parseMapCode("9999x9999.r1")).toThrow("past-limit");
  });
});
