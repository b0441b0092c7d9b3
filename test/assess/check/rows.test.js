import { describe, expect, it } from "vitest";
import { check, tile } from "../../../src/index.ts";

const RIGHT = [
  [2, 0, 3, 3],
  [2, 2, 1, 3],
  [4, 1, 1, 5],
  [4, 4, 5, 5],
];

describe("an array of rows", () => {
  it("is judged as it stands", () => {
    expect(check(RIGHT)).toMatchObject({ verdict: "valid", holes: [[0, 1]] });
    expect(check([...RIGHT, [0, 1, 2, 3]])).toMatchObject({ verdict: "invalid", rows: 5, cols: 4 });
    expect(check([[0, 1, 1, 1]])).toMatchObject({ verdict: "invalid", rows: 1, cols: 4 });
    expect(check(RIGHT.with(2, [4, 1, 1, 5, 5])).problems[0]).toMatchObject({ kind: "ragged-row", line: 3 });
    expect(check([]).verdict).toBe("unreadable");
  });

  it("may hold bigints, strings and nulls, or be typed arrays", () => {
    for (const spell of [(n) => BigInt(n) << 70n, BigInt, (n) => "#abcde"[n], (n) => n || null])
      expect(check(RIGHT.map((row) => row.map((n) => spell(n)))).verdict).toBe("valid");
    expect(check(RIGHT.map((row) => Uint32Array.from(row))).verdict).toBe("valid");
  });
});

it("an array may also hold lines, tiles or boards", () => {
  expect(check(["0 1", "1 1"]).verdict).toBe("valid");
  expect(check([[2, 2, 1]], { layout: "elbows", k: 1 }).verdict).toBe("valid");
  expect(check([RIGHT, RIGHT])).toMatchObject({ verdict: "valid", boards: 2 });
  expect(check(RIGHT.map((row) => row.map((cell) => cell || undefined))).verdict).toBe("valid");
});

it("a tiling is checked with its own holes", () => {
  const holes = [0, 7].flatMap((row) => [0, 7].map((col) => [row, col]));
  expect(check(tile({ size: 8, holes }))).toMatchObject({ verdict: "valid", holes });
  expect(check(tile({ k: 2, hole: [0, 1] }), { hole: [1, 1] }).verdict).toBe("invalid");
});
