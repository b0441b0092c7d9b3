import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { orderText, parseOrder } from "../../../src/engine/divide/order.ts";
import { cellsByLabel, everyHole, isL, plainRows, problemOf, puzzles, recursiveOrders } from "../../support/boards.js";

describe("the plain recursion", () => {
  it("numbers an 8×8 board as the textbook does", () => {
    expect(plainRows({ k: 3, hole: [2, 5] }).map((row) => row.join(" "))).toEqual([
      "3 3 4 4 8 8 9 9",
      "3 2 2 4 8 7 7 9",
      "5 2 6 6 10 0 7 11",
      "5 5 6 1 10 10 11 11",
      "13 13 14 1 1 18 19 19",
      "13 12 14 14 18 18 17 19",
      "15 12 12 16 20 17 17 21",
      "15 15 16 16 20 20 21 21",
    ]);
  });

  it("numbers hole-first as the classic C program does", () => {
    const rows = plainRows({ k: 4, hole: [5, 9], order: "hole-first" });
    expect(rows[5].join(" ")).toBe("31 29 30 30 27 24 24 28 4 0 3 5 19 19 18 20");
    expect(rows[12].join(" ")).toBe("57 57 56 44 44 61 62 62 83 83 82 65 65 77 78 78");
  });

  it("lays (4^k − 1)/3 L tiles, one number each, in any order", () => {
    fc.assert(
      fc.property(puzzles(0, 5), (puzzle) => {
        const rows = plainRows(puzzle);
        const tiles = cellsByLabel(rows);
        expect(rows[puzzle.hole[0]][puzzle.hole[1]]).toBe(0);
        expect(tiles.size).toBe((4 ** puzzle.k - 1) / 3);
        expect(Math.max(0, ...tiles.keys())).toBe(tiles.size);
        expect([...tiles.values()].every(isL)).toBe(true);
      }),
    );
  });

  it("lays the same tiles whatever the order", () => {
    const geometry = (puzzle) => [...cellsByLabel(plainRows(puzzle)).values()];
    for (const hole of everyHole(3)) {
      expect(geometry({ k: 3, hole, order: "BR,hole,BL,centre,TR,TL" })).toEqual(geometry({ k: 3, hole }));
    }
  });
});

describe("orders", () => {
  it("skips the hole's quadrant where its own name comes", () => {
    expect(parseOrder("hole,centre,TL,TR,BL,BR")).toEqual(
      parseOrder("TL,centre,TR,BL,BR/TR,centre,TL,BL,BR/BL,centre,TL,TR,BR/BR,centre,TL,TR,BL"),
    );
  });

  it.each(["center,tl,tr,bl,br", "centre， TL， TR， BL， BR", " Textbook "])("reads %j as textbook", (text) => {
    expect(orderText(parseOrder(text))).toBe("textbook");
  });

  it("reads back what it spells", () => {
    fc.assert(
      fc.property(
        recursiveOrders,
        (text) => void expect(parseOrder(orderText(parseOrder(text)))).toEqual(parseOrder(text)),
      ),
    );
    expect(orderText(parseOrder("hole,centre,TL,TR,BL,BR"))).toBe("hole,centre,TL,TR,BL,BR");
  });

  it.each([
    ["centre,TL,TR,BL", "missing", "BR"],
    ["TL,TR,BL,BR", "missing", "centre"],
    ["centre,TL,TL,BL,BR", "repeated", "TL"],
    ["spiral", "unknown", "spiral"],
    ["textbook/textbook", "lists", "2"],
  ])("names the fault in %s", (text, cause, part) => {
    expect(problemOf(() => parseOrder(text))).toMatchObject({ code: "bad-order", cause, part });
  });
});
