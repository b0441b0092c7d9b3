// JSON.stringify writes every result of the library, and every part of one, with all its digits.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import * as debugging from "../../dist/lib/debug.js";
import * as library from "../../dist/lib/index.js";
import { ROOT } from "../support/command.js";
import "../support/seed.js";

const { TrominoError, check, cost, count, explain, judge, solve, steps, testProgram } = library;
const { tile, tilings, toBytes, toText, tree } = library;

const SMALL = tile({ k: 2, hole: [0, 1] });
const HUGE = tile({ k: 100, hole: [2n ** 99n + 1n, 3] });
const CORNER = { row: 0, col: 0, rows: 2, cols: 4 };
const SOURCE = readFileSync(path.join(ROOT, "examples/cover.cpp"));

/** Holds what was read back against the value. A tiling has a format of its own, which results.test.js checks. */
function expectSame(read, value) {
  if (typeof value === "bigint") expect(read).toBe(Number.isSafeInteger(Number(value)) ? Number(value) : String(value));
  else if (typeof value !== "object" || value === null) expect(read).toBe(value);
  else if ("tileAt" in value) expectSame(read.tileCount, value.tileCount);
  else {
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    expect(Object.keys(read)).toEqual(keys);
    for (const key of keys) expectSame(read[key], value[key]);
  }
}

function expectWritten(value) {
  expectSame(JSON.parse(JSON.stringify(value)), value);
  if (typeof value !== "object" || value === null || "tileAt" in value) return;
  for (const part of Object.values(value)) if (typeof part === "object") expectWritten(part);
}

function membersOf(tiling) {
  const parts = [...tiling.tiles(CORNER), ...tiling.bands(CORNER)];
  return [tiling, tiling.holes, tiling.tileAt([1, 1]), tiling.tileNumbered(tiling.tileCount), ...parts];
}

const thrown = (options) => solve(options).then(expect.unreachable, (error) => error);

const RESULTS = {
  tile: () => [
    ...[SMALL, HUGE, tile({ rows: 5, cols: 9 }), tile({ k: 3, order: "rows" })].flatMap(membersOf),
    ...membersOf(tile({ map: "#...\n...#\n" })),
    SMALL.toArray(),
    SMALL.labels(),
  ],
  solve: () =>
    Promise.all([
      solve({ k: 100 }),
      solve({ size: 5, hole: [0, 1] }),
      solve({ map: ".#.\n#..\n.#.\n" }),
      solve({ rows: 1, cols: 3n * 2n ** 70n }),
      solve({ rows: 2, cols: 300, random: true }),
    ]),
  // A bigint that stands alone is the language's to refuse.
  count: async () => [String(await count({ rows: 2, cols: 300 }))],
  tilings: () => [...tilings({ rows: 2, cols: 6 })].flatMap(membersOf),
  steps: () =>
    [...steps(SMALL, { to: 9 }), ...steps(HUGE, { from: 10n ** 50n, to: 10n ** 50n + 3n })].flatMap((step) => [
      step,
      step.stack(),
    ]),
  cost: () => [cost(SMALL), cost(HUGE)],
  tree: () => [tree(SMALL)],
  toText: () => [toText(SMALL)],
  toBytes: async () => {
    const chunks = [];
    for await (const chunk of toBytes(SMALL, { format: "npy" })) chunks.push(Uint8Array.from(chunk));
    return chunks;
  },
  check: () => [check(SMALL), check("0 1\n1 2"), check("0 1\n1 1", { k: 2 }), check("nothing")],
  judge: () => {
    const timus = judge("timus-1401");
    return [timus.check("1\n1 1\n", "0 1\n1 1\n"), timus.check("1\n1 1\n", "1 0\n1 1\n"), timus.cases().next().value];
  },
  testProgram: async () => [await testProgram(() => "0 1\n1 1", { input: "{k} {row} {col}", seed: 2n ** 64n - 1n })],
  explain: () => [explain(check(SMALL))],
  TrominoError: () =>
    Promise.all([
      thrown({ k: 100, hole: [2n ** 100n, 0] }),
      thrown({ k: 2000 }),
      Promise.resolve(new TrominoError({ code: "no-such-tile", number: 2n ** 60n, count: 5n })),
    ]),
  debug: () => Promise.all([SOURCE, "int x;"].map((text) => debugging.debug(text))),
  mark: async () => [
    await debugging.mark([
      { path: "ann/cover.cpp", bytes: SOURCE },
      { path: "bo/out.txt", bytes: Buffer.from("0 1\n1 2\n") },
      { path: "cy/long.c", bytes: new Uint8Array(2 ** 18).fill(32) },
    ]),
  ],
};

it.each([...Object.keys(library), ...Object.keys(debugging)])("writes what %s gives", async (name) => {
  const results = await RESULTS[name]();
  expect(results.length).toBeGreaterThan(0);
  for (const result of results) expectWritten(result);
});

it("loses no digit of a tile on either side of 2^53", () => {
  fc.assert(
    fc.property(fc.bigInt(-4n, 4n), (offset) => {
      const { number } = JSON.parse(JSON.stringify(HUGE.tileNumbered(2n ** 53n + offset)));
      expect(BigInt(number)).toBe(2n ** 53n + offset);
      expectWritten(HUGE.tileAt([2n ** 53n + offset, 0]));
    }),
  );
});

it("leaves a result plain data, with its bigints", () => {
  const cells = [
    [1n, 0n],
    [1n, 1n],
    [0n, 0n],
  ];
  const first = tile({ k: 1, hole: [0, 1] }).tileNumbered(1);
  deepStrictEqual(first, { number: 1n, cells, orientation: "BL", level: 1 });
  expect(structuredClone(first)).toEqual(first);
});

it("writes a tiling that is too large to list as the stored outline", () => {
  const stored = readFileSync(path.join(ROOT, "test/stored/tiling-outline-v1.json"), "utf8");
  expect(JSON.stringify(tile({ k: 11, hole: [0, 1] }))).toBe(stored.trim());
});
