// What the library gives back: words for each result, and a tiling in plain numbers.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TrominoError, check, explain, judge, solve, tile, toText } from "../../dist/lib/index.js";
import "../support/seed.js";

const both = (subject) => [explain(subject), explain(subject, "zh")];

describe("explain", () => {
  it("words an error", () => {
    const error = new TrominoError({ code: "no-board" });
    expect(both(error)).toEqual([error.message, "没有指定棋盘。请指定，例如 k: 3。"]);
  });

  it("words each kind of solution", async () => {
    expect(both(await solve({ k: 3 }))).toEqual([
      "The 8×8 board can be tiled, with 21 tiles.",
      "8×8 棋盘可以覆盖，共用 21 块骨牌。",
    ]);
    const impossible = await solve({ size: 5, hole: [0, 1] });
    expect(both(impossible)).toEqual(both(impossible.reason));
    expect(both({ verdict: "undecided", seconds: 2 }).join("\n")).toMatch(/^Undecided: 2 s.*\n未能判定/u);
  });

  it("words each kind of ruling", () => {
    const ruled = (output) => both(judge("timus-1401").check("1\n1 1\n", output));
    expect(ruled("0 1\n1 1\n")).toEqual(["The answer is right.", "答案正确。"]);
    expect(ruled("0 1\n1\n")).toEqual(["The output ends after 3 of 4 numbers.", "应输出 4 个数，实际只有 3 个。"]);
    expect(ruled("1 0\n1 1\n")[0]).toMatch(/^The hole/u);
  });

  it.each([null, "text", {}, { verdict: "passed" }, { code: "unheard-of" }])("refuses %j", (subject) => {
    expect(() => explain(subject)).toThrow("subject must be a TrominoError, a problem,");
  });
});

describe("JSON.stringify of a tiling", () => {
  it("gives the json format, with the tiles added", () => {
    const tiling = tile({ k: 1, hole: [0, 1] });
    expect(JSON.parse(JSON.stringify(tiling))).toEqual({
      ...JSON.parse(toText(tiling, { format: "json" })),
      tiles: [
        {
          number: 1,
          cells: [
            [1, 0],
            [1, 1],
            [0, 0],
          ],
          orientation: "BL",
          level: 1,
        },
      ],
    });
  });

  it("gives tiles that lay the grid, in a text that check reads", () => {
    fc.assert(
      fc.property(fc.constantFrom(2, 4, 6, 7, 8, 16), fc.nat(), (size, seed) => {
        const tiling = tile({ size, seed });
        const grid = Array.from({ length: size }, () => Array.from({ length: size }, () => 0));
        for (const { number, cells } of JSON.parse(JSON.stringify(tiling)).tiles)
          for (const [row, col] of cells) grid[row][col] = number;
        expect(grid).toEqual(tiling.toArray());
        expect(check(JSON.stringify(tiling)).verdict).toBe("valid");
      }),
    );
  });

  it("gives only the outline of a board too large for toJSON()", () => {
    expect(JSON.parse(JSON.stringify(tile({ k: 100, hole: [1, 2n ** 99n] })))).toEqual({
      format: "tromino-tiling-outline",
      version: 1,
      rows: String(2n ** 100n),
      cols: String(2n ** 100n),
      holes: [[1, String(2n ** 99n)]],
      order: "textbook",
      tileCount: String((4n ** 100n - 1n) / 3n),
    });
    expect(() => tile({ k: 100 }).toJSON()).toThrow(/past the limit of 1048576 for toJSON/u);
  });
});
