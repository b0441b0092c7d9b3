import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { putNumber } from "../../../src/engine/formats/digits.ts";
import { parseCell, parseSize, parseWindow } from "../../../src/engine/formats/spelling.ts";
import { check, tile, toBytes, toText } from "../../../src/index.ts";
import {
  collect,
  cut,
  marksSeparateTiles,
  plainLabels,
  plainRows,
  problemOf,
  puzzles,
  withWindow,
} from "../../support/boards.js";

const small = tile({ k: 1, hole: [0, 1] });
const lines = (rows, cell, separator) => rows.map((row) => `${row.map(cell).join(separator)}\n`).join("");

describe("text formats", () => {
  it("spell numbers as String does", () => {
    const bytes = Buffer.alloc(24);
    const view = new DataView(bytes.buffer, bytes.byteOffset, 24);
    const edges = Array.from({ length: 16 }, (_, power) => [10 ** power - 1, 10 ** power]).flat();
    const numbers = fc.oneof(fc.maxSafeNat(), fc.nat(), fc.nat(200_000), fc.constantFrom(...edges));
    fc.assert(
      fc.property(
        numbers,
        (value) => void expect(bytes.toString("latin1", 1, putNumber(view, 1, value))).toBe(String(value)),
      ),
      { numRuns: 2000 },
    );
  });

  it("write the plain recursion's numbers as grid, csv and json", () => {
    const property = fc.property(withWindow(puzzles(0, 9)), ([puzzle, window]) => {
      const tiling = tile(puzzle);
      const rows = cut(plainRows(puzzle), window);
      expect(toText(tiling, { window })).toBe(lines(rows, String, " "));
      expect(toText(tiling, { window, format: "csv" })).toBe(lines(rows, String, ","));
      expect(JSON.parse(toText(tiling, { window, format: "json" })).grid.join("\n")).toBe(rows.join("\n"));
    });
    fc.assert(property, { numRuns: 40 });
  });

  it("pad as C's printf does, across chunks", () => {
    const puzzle = { k: 8, hole: [9, 200] };
    for (const width of [-16, -4, 1, 4, 7]) {
      const cell = (label) => String(label || -1)[width < 0 ? "padEnd" : "padStart"](Math.abs(width));
      expect(toText(tile(puzzle), { width, holeMark: "-1" })).toBe(lines(plainRows(puzzle), cell, ""));
    }
  });

  it.each([16, 20, 200])("write the numbers that look-ups give at k = %i", (k) => {
    const row = 2n ** BigInt(k) - 3n;
    const tiling = tile({ k, hole: [row, 1] });
    const rows = [0n, 1n].map((down) => [0, 1, 2].map((col) => String(tiling.tileAt([row + down, col])?.number ?? 0)));
    const window = { row, col: 0, rows: 2, cols: 3 };
    expect(toText(tiling, { window })).toBe(lines(rows, String, " "));
    const json = JSON.parse(toText(tiling, { window, format: "json" }));
    expect(json.grid.map((line) => line.map(String))).toEqual(rows);
    expect(BigInt(json.window.row)).toBe(row);
  });

  it("keep the released JSON", () => {
    const stored = readFileSync(new URL("../../stored/tiling-v1.json", import.meta.url), "utf8");
    expect(toText(tile({ k: 2, hole: [0, 1] }), { format: "json" })).toBe(stored);
    expect(check(stored)).toMatchObject({ verdict: "valid", rows: 4, holes: [[0, 1]], order: "textbook" });
    expect(check(stored.replace('"version":1', '"version":2')).verdict).toBe("unreadable");
  });

  it("give touching tiles different letters", () => {
    const property = fc.property(puzzles(0, 9), (puzzle) => {
      const letters = toText(tile(puzzle), { format: "letters" }).trimEnd().split("\n");
      expect(marksSeparateTiles(letters, plainRows(puzzle))).toBe(true);
      expect(letters[puzzle.hole[0]][puzzle.hole[1]]).toBe("#");
    });
    fc.assert(property, { numRuns: 40 });
  });

  it("list a tile with its elbow first", () => {
    expect(toText(small, { format: "tiles" })).toBe("1 1,0 1,1 0,0 BL\n");
    expect(toText(small, { format: "tiles", oneBased: true })).toBe("1 2,1 2,2 1,1 BL\n");
  });

  it("keep a hole mark as text", () => {
    expect(toText(small, { format: "csv", holeMark: '=A1,"x"' })).toBe(`1,"'=A1,""x"""\n1,1\n`);
    expect(toText(small, { format: "csv", holeMark: "-1" })).toBe("1,-1\n1,1\n");
    expect(problemOf(() => toText(small, { holeMark: "\u001B[2J" })).code).toBe("bad-hole-mark");
    expect(problemOf(() => toText(small, { format: "letters", holeMark: "A" })).code).toBe("bad-hole-mark");
  });

  it("refuse an option that they would ignore", () => {
    expect(problemOf(() => toText(small, { format: "json", width: 4 }))).toMatchObject({
      code: "not-for-format",
      formats: ["grid"],
    });
  });
});

describe("npy", () => {
  const parse = (bytes) => {
    const start = 10 + bytes.readUInt16LE(8);
    return {
      magic: bytes.toString("latin1", 0, 8),
      start,
      header: bytes.toString("latin1", 10, start),
      data: bytes.subarray(start),
    };
  };

  it("has an aligned header, then the labels", async () => {
    const puzzle = { k: 10, hole: [1, 2] };
    const { magic, start, header, data } = parse(await collect(toBytes(tile(puzzle), { format: "npy" })));
    expect([magic, start % 64]).toEqual(["\u0093NUMPY\u0001\u0000", 0]);
    expect(header).toMatch(/^\{'descr': '<u4', 'fortran_order': False, 'shape': \(1024, 1024\), \} *\n$/u);
    expect(data.equals(Buffer.from(plainLabels(puzzle).buffer))).toBe(true);
  });

  it("widens to 64 bits, and refuses what passes them", async () => {
    const options = { format: "npy", window: { row: 2 ** 32 - 1, col: 2 ** 32 - 1, rows: 1, cols: 1 } };
    const { header, data } = parse(await collect(toBytes(tile({ k: 32, hole: [0, 0] }), options)));
    expect(header).toContain("<u8");
    expect(data.readBigUInt64LE()).toBe((4n ** 32n - 1n) / 3n);
    await expect(collect(toBytes(tile({ k: 40 }), options))).rejects.toThrow("2^64");
  });
});

describe("spellings", () => {
  it.each(["8", "8x8", "8X8", "8×8", "8*8", "8 x 8", "８×８", "2^3", "2**3", "2³", "2^3x2^3"])(
    "%s is an 8×8 board",
    (text) => {
      expect(parseSize(text)).toEqual({ rows: 8n, cols: 8n });
    },
  );

  it.each(["2,5", "(2, 5)", "2 5", "2，5", "（２，５）", "[2,5]", "2、5", "2^1,2^3-3"])("%s is a cell", (text) => {
    expect(parseCell("hole", text, false)).toEqual([2n, 5n]);
    expect(parseCell("hole", text, true)).toEqual([1n, 4n]);
  });

  it("reads windows", () => {
    expect(parseWindow("1,2,3×4", true)).toEqual({ row: 0n, col: 1n, rows: 3n, cols: 4n });
    expect(parseWindow("2^70,0,5", false)).toEqual({ row: 2n ** 70n, col: 0n, rows: 5n, cols: 5n });
  });

  it("gives a value or a problem for any text, never a crash", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."0119x^,,.- (²".split("")), maxLength: 7 });
    const outcomes = new Set();
    const property = fc.property(texts, (text) => {
      for (const parse of [
        () => parseSize(text),
        () => parseCell("hole", text, false),
        () => parseWindow(text, false),
      ]) {
        try {
          outcomes.add(Object.values(parse()).every((part) => typeof part === "bigint") ? "value" : text);
        } catch (error) {
          outcomes.add(error.problem?.code ?? error);
        }
      }
    });
    fc.assert(property, { numRuns: 2000 });
    expect(outcomes).toEqual(new Set(["value", "not-whole", "bad-board", "bad-cell", "bad-window"]));
  });
});
