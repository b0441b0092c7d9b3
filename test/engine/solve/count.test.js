import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { partsOf } from "../../../src/engine/solve/count/parts.ts";
import { step } from "../../../src/engine/solve/count/plane.ts";
import { sweep } from "../../../src/engine/solve/count/sweep.ts";
import { holeCounts } from "../../../src/engine/solve/hole-counts.ts";
import { finish } from "../../../src/engine/solve/work.ts";
import { ARMS } from "../../support/boards.js";
import { countRegion, demandOf } from "../../support/counts.js";
import { regionOf } from "../../support/maps.js";

function count(region, everyHole = false, shares = []) {
  const work = countRegion(region, everyHole);
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    shares.push(next.value);
  }
}

/** Covers the first bare cell in every way. */
function bruteForce({ rows, cols, present }, known = new Map()) {
  const first = present.indexOf(1);
  if (first < 0) return 1n;
  const key = String.fromCharCode(...present);
  if (known.has(key)) return known.get(key);
  const row = Math.floor(first / cols);
  const col = first % cols;
  let total = 0n;
  for (const others of ARMS) {
    const cells = others.map(([down, across]) => [row + down, col + across]);
    if (cells.some(([r, c]) => r >= rows || c < 0 || c >= cols || present[r * cols + c] === 0)) continue;
    const rest = present.with(first, 0);
    for (const [r, c] of cells) rest[r * cols + c] = 0;
    total += bruteForce({ rows, cols, present: rest }, known);
  }
  known.set(key, total);
  return total;
}

const overEveryHole = (region, counter) =>
  region.present.reduce(
    (sum, cell, at) => (cell === 0 ? sum : sum + counter({ ...region, present: region.present.with(at, 0) })),
    0n,
  );

const side = fc.integer({ min: 1, max: 7 });
const regions = fc
  .tuple(side, side, fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 8 }))
  .map((drawn) => regionOf(...drawn));

describe("the count of tilings", () => {
  it.each([
    [3, 4],
    [4, 3],
    [2, 6],
  ])("agrees with brute force on every region within %i×%i", (rows, cols) => {
    for (let cells = 0; cells < 2 ** (rows * cols); cells++) {
      const region = { rows, cols, present: Uint8Array.from({ length: rows * cols }, (_, at) => (cells >> at) & 1) };
      expect([count(region), count(region, true)]).toEqual([bruteForce(region), overEveryHole(region, bruteForce)]);
    }
  });

  it("agrees with brute force on regions up to 7×7", () => {
    fc.assert(
      fc.property(regions, (region) => {
        expect(count(region)).toBe(bruteForce(region));
      }),
      { numRuns: 1000 },
    );
  });

  it("sums over every hole", () => {
    fc.assert(
      fc.property(regions, (region) => {
        expect(count(region, true)).toBe(overEveryHole(region, count));
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    ["A046984", 4, 63, false, 24832858496561152n],
    ["A084478", 57, 5, false, 171150049715628539904n],
    ["A351324", 7, 45, false, 221278350342281369716796672n],
    ["A233807", 15, 15, false, 458324092996867592192n],
    ["A233807", 14, 14, true, 32908187880881958736n],
  ])("is that of OEIS %s for %i×%i", (_, rows, cols, everyHole, published) => {
    expect(count(regionOf(rows, cols), everyHole)).toBe(published);
  });

  // From a width of 17 the planes are folded.
  it("is that of bench/c/count.cpp for 18×18", () => {
    expect(count(regionOf(18, 18))).toBe(15105645789047859299613180380516n);
  });

  it("agrees with brute force on a diagonal band, and sums over its holes", () => {
    const band = regionOf(18, 18);
    band.present = band.present.map((_, at) => Number([-1, 0, 1, 2].includes((at % 18) - Math.floor(at / 18))));
    const without = (...cells) => ({
      ...band,
      present: band.present.map((cell, at) => (cells.includes(at) ? 0 : cell)),
    });
    const swept = (region, withHole) => finish(sweep(partsOf(region).next().value, withHole));
    const whole = without(2, 20);
    const holed = without(2);
    expect(bruteForce(whole)).toBeGreaterThan(0n);
    expect([swept(whole, false), swept(holed, true)]).toEqual([bruteForce(whole), overEveryHole(holed, bruteForce)]);
  });

  it("grows at most four times in two steps, which lets digits go fifteen steps without a carry", () => {
    const kinds = [0, 1, 2, 3].map((kind) => ({ atEdge: kind > 1, entersMissing: kind % 2 === 1 }));
    const largest = [3, 4, 5].flatMap((bits) =>
      kinds.flatMap((first) =>
        kinds.map((second) => {
          const plane = new Float64Array(2 ** bits).fill(1);
          step(plane, { own: 2, right: 4, below: 1, ...first }, 0);
          step(plane, { own: 4, right: 1 << (3 % bits), below: 2, ...second }, 0);
          return Math.max(...plane);
        }),
      ),
    );
    expect(Math.max(...largest)).toBe(4);
  });

  it("stays exact over thousands of bits: 2×3n falls into n blocks of two tilings each", () => {
    expect(count(regionOf(2, 9000))).toBe(2n ** 3000n);
  });

  it("multiplies the counts of parts, however wide the whole is", () => {
    const region = regionOf(300, 400);
    region.present = region.present.map((_, at) => Number(Math.floor(at / 400) % 3 < 2 && at % 4 < 3));
    expect(demandOf(region, false).width).toBe(2);
    expect(count(region)).toBe(2n ** 10_000n);
  });

  it("pauses, with a progress that rises from 0 to 1", () => {
    const shares = [];
    count(regionOf(15, 15), false, shares);
    expect(shares.length).toBeGreaterThan(5);
    expect([0, ...shares, 1]).toEqual([0, ...shares, 1].toSorted((a, b) => a - b));
  });
});

describe("the count for each cell as the hole", () => {
  it.each([
    [5, 5, []],
    [4, 7, []],
    [
      6,
      6,
      [
        [0, 0],
        [5, 5],
      ],
    ],
    [
      6,
      6,
      [
        [0, 1],
        [1, 0],
      ],
    ],
    [
      5,
      6,
      [
        [0, 0],
        [0, 5],
      ],
    ],
    [4, 5, [[0, 1]]],
  ])("agrees with brute force on %i×%i without %j, whatever its symmetry", (rows, cols, holes) => {
    const region = regionOf(rows, cols, holes);
    expect(holeCounts(region)).toEqual(
      Array.from(region.present, (cell, at) =>
        cell === 0 ? 0n : bruteForce({ ...region, present: region.present.with(at, 0) }),
      ),
    );
  });

  it("is given up at once on a board that would take too long", () => {
    expect([22, 100].map((size) => holeCounts(regionOf(size, size)))).toEqual([null, null]);
  });
});

describe("the demand of a count", () => {
  it("is the shorter side, without missing margins", () => {
    const margin = Array.from({ length: 30 }, (_, col) => [0, col]);
    expect([regionOf(30, 5), regionOf(5, 30, margin)].map((region) => demandOf(region, false).width)).toEqual([5, 4]);
  });

  it("is nothing where the area settles the answer", () => {
    expect(demandOf(regionOf(100, 100), false)).toEqual({ width: 0, work: 0 });
    expect(demandOf(regionOf(99, 99), true)).toEqual({ width: 0, work: 0 });
  });

  it("grows with the square of a strip's length, as its numbers lengthen", () => {
    const [short, long] = [30_000, 300_000].map((cols) => demandOf(regionOf(2, cols), false).work);
    expect(long / short).toBeCloseTo(100, -1);
  });
});
