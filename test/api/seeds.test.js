// A seed repeats its draws in every release, and each of its 64 bits counts.
import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { judge, solve, testProgram, tile, toText, tree } from "../../dist/lib/index.js";
import { tromino } from "../support/command.js";
import "../support/seed.js";

const digest = (text) => createHash("sha1").update(text).digest("hex").slice(0, 8);
const inputs = (name, seed) => Array.from(judge(name).cases({ seed }), ({ input }) => input).join();
const EIGHT = tile({ k: 3, hole: [0, 0] });

const colours = (seed) =>
  toText(EIGHT, { format: "svg", palette: "random", seed })
    .match(/#[0-9a-f]{6}/gu)
    .join();

const DRAWS = {
  hole: (seed) => tile({ k: 40, seed }).holes.join(),
  tiling: (seed) => toText(tile({ rows: 6, cols: 30, random: true, seed })),
  colours,
  "colours of a tree": (seed) => tree(EIGHT, { format: "svg", palette: "random", seed }),
};

it.each(Object.keys(DRAWS))("changes the %s with any bit of the seed", (name) => {
  fc.assert(
    fc.property(fc.bigInt(0n, 2n ** 64n - 1n), fc.bigInt(0n, 63n), (seed, bit) => {
      expect(DRAWS[name](seed)).toBe(DRAWS[name](seed));
      expect(DRAWS[name](seed ^ (1n << bit))).not.toBe(DRAWS[name](seed));
    }),
    {
      numRuns: 30,
      examples: [
        [1n, 32n],
        [0n, 63n],
      ],
    },
  );
});

it.each(["boj-14601", "cses-2423"])("changes the cases of %s with the high bits", (name) => {
  expect(new Set([1, 2 ** 32 + 1, 2n ** 63n + 1n].map((seed) => inputs(name, seed))).size).toBe(3);
});

it("changes a test's boards with the high bits, and reports the whole seed", async () => {
  const runs = new Set();
  for (const seed of [1, 2 ** 32 + 1, 2n ** 63n + 1n]) {
    const asked = [];
    const runner = ({ input }) => {
      asked.push(input);
      const [k, ...hole] = input.trim().split(" ").map(Number);
      return toText(tile({ k, hole }));
    };
    const report = await testProgram(runner, { input: "{k} {row} {col}", maxK: 5, seed });
    expect(report).toMatchObject({ verdict: "passed", seed });
    runs.add(asked.join());
  }
  expect(runs.size).toBe(3);
});

it("gives the command the draws of the library", () => {
  for (const seed of [1n, 2n ** 32n + 1n, 2n ** 64n - 1n])
    expect(tromino(`8 --random --seed ${seed}`).stdout).toBe(toText(tile({ size: 8, random: true, seed })));
});

// Recorded from version 0.1.0.
it.each([
  [0, "412,274", 17580n, "e014c184", "6b325257", "be0cffd0"],
  [1, "519,860", 18701n, "d9ed1c6d", "830d8487", "6f842298"],
  [2 ** 31, "506,978", 2552n, "d2c153e8", "ef6d8eb6", "242b461e"],
  [2 ** 32 - 1, "122,443", 9187n, "02861b0a", "6eaaf64b", "fe3953d0"],
])("keeps the released draws of seed %d", async (seed, ...released) => {
  expect([
    tile({ k: 10, seed }).holes.join(),
    (await solve({ size: 8, hole: [0, 0], random: true, seed })).nth,
    digest(colours(seed)),
    digest(inputs("timus-1401", seed)),
    digest(inputs("cses-2423", seed)),
  ]).toEqual(released);
});
