// The WebAssembly loops, which take over above 2^19 cells, against the plain recursion and against `String`.
import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import loadWabt from "wabt";
import { numberRows } from "../../../src/engine/formats/number-rows.ts";
import compiled from "../../../src/engine/kernels/assembly/loops.ts?compiled";
import { kernelsFor, kernelsHolding } from "../../../src/engine/kernels/kernels.ts";
import { tile, toBytes, toText } from "../../../src/index.ts";
import { bytesEqual, cut, plainLabels, plainRows, puzzles } from "../../support/boards.js";
import { shell } from "../../support/command.js";

const digest = (text) => createHash("md5").update(text).digest("hex");
const lines = (rows, separator = " ", mark = "0") =>
  rows.map((row) => `${row.map((label) => label || mark).join(separator)}\n`).join("");
const labelsIn = (tiling, window) => Array.from(tiling.bands(window), ({ labels }) => Array.from(labels)).flat();

describe("the kernels", () => {
  it("start only for large boards", () => {
    const isInKernels = (k) => {
      const [band] = tile({ k, hole: [0, 0] }).labelBands({
        row: 0n,
        col: 0n,
        rows: 1n << BigInt(k),
        cols: 1n << BigInt(k),
      });
      return kernelsHolding(band) !== undefined;
    };
    expect([9, 10].map(isInKernels)).toEqual([false, true]);
    expect(kernelsFor(2n ** 19n)).toBeNull();
  });

  it("suit Chrome 109 and Firefox 115: only SIMD and bulk memory, and small enough to compile on the page's thread", async () => {
    const features = { simd: true, bulk_memory: true };
    const wabt = await loadWabt();
    expect(() => wabt.readWasm(Uint8Array.from(compiled), features).validate(features)).not.toThrow();
    expect(compiled.length).toBeLessThan(4096);
  });

  it("give the plain recursion's numbers in any large window, in every format of numbers", () => {
    const start = fc.nat(270);
    const length = fc.integer({ min: 725, max: 754 });
    const windows = fc.record({ row: start, col: start, rows: length, cols: length });
    const property = fc.property(puzzles(10, 10), windows, (puzzle, window) => {
      const tiling = tile(puzzle);
      const rows = cut(plainRows(puzzle), window);
      const written = (options) => digest(toText(tiling, { window, ...options }));
      expect(digest(labelsIn(tiling, window).join())).toBe(digest(rows.join()));
      expect(written({})).toBe(digest(lines(rows)));
      expect(written({ format: "csv", holeMark: "洞" })).toBe(digest(lines(rows, ",", "洞")));
      expect(written({ width: -8 })).toBe(
        digest(
          lines(
            rows.map((row) => row.map((label) => `${label}`.padEnd(8))),
            "",
          ),
        ),
      );
      expect(toText(tiling, { window, format: "json" }).endsWith(`"grid":${JSON.stringify(rows)}}\n`)).toBe(true);
    });
    fc.assert(property, { numRuns: 2 });
  });

  it("fill the caller's array at any alignment, and nothing around it", () => {
    const puzzle = { k: 10, hole: [1023, 200], order: "hole-first" };
    const expected = plainLabels(puzzle);
    for (let skipped = 0; skipped < 17; skipped++) {
      const memory = new Uint32Array(skipped + expected.length + 20).fill(7);
      const into = memory.subarray(skipped);
      expect(tile(puzzle).labels(into)).toBe(into);
      expect(bytesEqual(into.subarray(0, expected.length), expected)).toBe(true);
      expect(new Set([...memory.subarray(0, skipped), ...into.subarray(expected.length)])).toEqual(new Set([7]));
    }
  });

  it("fill rows that are longer than one copy", () => {
    const tiling = tile({ k: 13, hole: [4000, 5000] });
    const labels = tiling.labels();
    for (const row of [0, 4000, 8191]) {
      const expected = Uint32Array.from({ length: 8192 }, (_, col) => Number(tiling.tileAt([row, col])?.number ?? 0));
      expect(bytesEqual(labels.subarray(row * 8192, (row + 1) * 8192), expected)).toBe(true);
    }
  });

  // Numbers reach 1.4 × 10^9 at k = 16. At k = 17 they pass 2^31 and 2^32, and the plain loops have to take over.
  it.each([
    [16, { row: 65_527, col: 1, rows: 9, cols: 65_535 }],
    [16, { row: 3, col: 65_526, rows: 65_000, cols: 9 }],
    [17, { row: 65_536, col: 60_000, rows: 8, cols: 70_000 }],
  ])("agree with look-ups at k = %i in %j", (k, window) => {
    const tiling = tile({ k, hole: [window.row, window.col + 1] });
    const printed = toText(tiling, { window }).trim().split(/\s/u);
    expect(printed).toHaveLength(window.rows * window.cols);
    const wrong = printed.filter((text, at) => {
      const cell = [window.row + Math.floor(at / window.cols), window.col + (at % window.cols)];
      return (at < 3 || at % 251 === 0) && text !== String(tiling.tileAt(cell)?.number ?? 0);
    });
    expect(wrong).toEqual([]);
  });

  it("spell numbers as String does, at every length and around 2^31 and 2^32, among holes", () => {
    const edges = [...Array.from({ length: 10 }, (_, power) => 10 ** power), 2e4, 2 ** 31, 4_294_960_000, 2 ** 32];
    const near = fc.tuple(
      fc.oneof(fc.constantFrom(...edges), fc.nat()),
      fc.array(fc.option(fc.integer({ min: -9, max: 9 }), { nil: NaN }), { minLength: 1, size: "medium" }),
    );
    const property = fc.property(fc.array(near, { minLength: 1 }), fc.constantFrom(1, 70, 70_000), (runs, cols) => {
      const values = [
        ...edges.flatMap((edge) => Array.from({ length: 18 }, (_, at) => edge + at - 9)),
        ...runs.flatMap(([middle, steps]) => steps.map((step) => middle + step)),
      ];
      const band = Uint32Array.from({ length: 70_000 }, (_, at) => values[at % values.length]);
      const holeMark = "🀄".repeat(16);
      const style = { separator: " ", betweenRows: " ", holeMark, width: 0, spell: String };
      const chunks = numberRows({ window: { rows: 2n ** 20n, cols: BigInt(cols) }, advance: () => {} }, [band], style);
      const text = Buffer.concat(Array.from(chunks, (chunk) => chunk.slice()));
      expect(digest(text)).toBe(digest(Array.from(band, (label) => label || holeMark).join(" ")));
    });
    fc.assert(property, { numRuns: 20 });
  });

  it("keep two streams apart that are read in turns", async () => {
    const boards = [
      [0, 0],
      [300, 400],
    ].map((hole) => ({ k: 10, hole }));
    const read = async (puzzle) => {
      const hash = createHash("md5");
      for await (const chunk of toBytes(tile(puzzle))) hash.update(chunk);
      return hash.digest("hex");
    };
    expect(await Promise.all(boards.map(read))).toEqual(boards.map((puzzle) => digest(lines(plainRows(puzzle)))));
  });

  it.each([
    ["too little address space", "ulimit -v 2000000;"],
    ["no WebAssembly", "NODE_OPTIONS=--jitless"],
  ])("leave the work to plain loops where there is %s", (_, setting) => {
    const { status, stdout } = shell(`${setting} tromino -k 10 --hole 5,300`, { maxBuffer: 2 ** 24 });
    expect([status, digest(stdout)]).toEqual([0, digest(lines(plainRows({ k: 10, hole: [5, 300] })))]);
  });
});
