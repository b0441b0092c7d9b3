// How the function is called, and what counts as its board.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { ROOT } from "../../support/command.js";

const WRONG = readFileSync(path.join(ROOT, "examples/cover.cpp"), "utf8");
const RIGHT = WRONG.replace("tr + s, tr + s - 1", "tr + s, tc + s - 1");
const CELL = /board\[([^\]]*)\]\[([^\]]*)\] = t/gu;
const bare = (source) => source.slice(0, source.indexOf("int main"));
const quickly = (source, options) => debug(source, { fix: false, maxK: 3, ...options });

it("takes a board that is one long array", async () => {
  const flat = (source) =>
    source
      .replaceAll(CELL, "board[($1) * n + $2] = t")
      .replace("board[64][64]", "board[4096], n")
      .replace("board[i][j]", "board[i * n + j]")
      .replace("side = 1 << k", "side = n = 1 << k");
  expect((await quickly(flat(RIGHT))).verdict).toBe("passed");
  expect(await quickly(flat(WRONG))).toMatchObject({ verdict: "failed", line: 27 });
  // Without `main`, the width of its rows is a guess.
  expect(await quickly(bare(flat(RIGHT)))).toMatchObject({ verdict: "passed", given: { n: "side" } });
  expect((await quickly(bare(flat(WRONG)))).verdict).toBe("undecided");
});

it("judges a board that shows only cover by the order of its writes", async () => {
  const cover = `int board[64][64];
    void f(int r, int c, int x, int y, int n) {
      if (n == 1) return;
      int h = n / 2, own = (x >= r + h) * 2 + (y >= c + h);
      for (int q = 0; q < 4; q++) if (q != own) board[r + h - 1 + q / 2][c + h - 1 + q % 2] = 1;
      for (int q = 0; q < 4; q++)
        f(r + q / 2 * h, c + q % 2 * h, q == own ? x : r + h - 1 + q / 2, q == own ? y : c + h - 1 + q % 2, h);
    }`;
  expect((await quickly(cover)).verdict).toBe("passed");
  expect((await quickly(cover.replace("y >= c + h", "y > c + h"))).verdict).toBe("undecided");
});

it("lets the first number of the hole be its column", async () => {
  const swapped = RIGHT.replaceAll(CELL, "board[$2][$1] = t");
  expect(await quickly(swapped)).toMatchObject({ verdict: "passed", call: "chessBoard(0, 0, col, row, side)" });
});

it("takes a stated call at its word", async () => {
  expect((await quickly(RIGHT, { call: "chessBoard(0, 0, col, row, side)" })).verdict).toBe("failed");
  expect((await quickly(RIGHT, { call: "cover(0)" })).reason).toEqual({ code: "no-function", text: "cover" });
  await expect(quickly(RIGHT, { call: "chessBoard(0, size)" })).rejects.toThrow("size");
});

it("passes the textbook's form with one value for all tiles", async () => {
  const source = RIGHT.replace("t = ++tile, ", "").replaceAll("] = t;", "] = 1;");
  expect((await quickly(source)).verdict).toBe("passed");
  expect((await quickly(source.replace("dc >= tc + s", "dc > tc + s"))).reason.code).toBe("only-cover");
});

it("is misled neither by code that never runs nor by a mark that is overwritten", async () => {
  const unused = RIGHT.replace("size / 2", "size / two").replace(
    "int tile = 0;",
    "int tile = 0, two = 2; void other() { two = 3; }",
  );
  expect((await quickly(unused)).verdict).toBe("passed");
  const swapped = RIGHT.replace("chessBoard(0, 0, row, col", "board[row][col] = -1; chessBoard(0, 0, col, row");
  expect((await quickly(swapped)).verdict).toBe("passed");
});

it.each([
  ["a delay", "for (int i = 0; i < 100000000; i++);"],
  ["a loop that starts on large boards", "while (size > 8);"],
])("cannot tell after %s", async (_, loop) => {
  expect((await quickly(RIGHT.replace("int t =", `${loop} int t =`), { maxK: 4 })).reason.code).toBe("limit");
});

it("says that it left out the large boards of a slow program", async () => {
  const source = RIGHT.replace("int t =", "for (int i = 0; i < 20000; i++); int t =");
  expect(await quickly(source, { maxK: 4 })).toMatchObject({ verdict: "passed", notes: ["slow"] });
});

it("passes no wrong board because another array is right", async () => {
  const source = RIGHT.replaceAll(CELL, "seen[$1][$2] = t; $&")
    .replace("int tile", "int seen[64][64], tile")
    .replace("board[tr + s][tc + s] = t", "$& + (size > 4)");
  expect(await quickly(source)).toMatchObject({ verdict: "failed", line: 32, findings: [{ kind: "two-numbers" }] });
  expect((await quickly(bare(source))).verdict).toBe("failed");
});

it("reads a list of tiles whose codes stand in the format", async () => {
  const source = `void f(int r, int c, int x, int y, int n) {
    if (n == 1) return;
    int h = n / 2, own = (x >= r + h) * 2 + (y >= c + h);
    if (own == 0) printf("%d %d 1\\n", r + h, c + h);
    if (own == 1) printf("%d %d 2\\n", r + h, c + h - 1);
    if (own == 2) printf("%d %d 3\\n", r + h - 1, c + h);
    if (own == 3) printf("%d %d 4\\n", r + h - 1, c + h - 1);
    for (int q = 0; q < 4; q++)
      f(r + q / 2 * h, c + q % 2 * h, q == own ? x : r + h - 1 + q / 2, q == own ? y : c + h - 1 + q % 2, h);
  }
  int main() { int k, x, y; scanf("%d%d%d", &k, &x, &y); f(1, 1, x, y, 1 << k); }`;
  expect((await quickly(source)).verdict).toBe("passed");
  expect((await quickly(source.replace("%d 3", "%d 2"))).verdict).toBe("failed");
});

it("names a full-width mark", async () => {
  expect(await quickly(RIGHT.replace("size / 2;", "size / 2；"))).toMatchObject({
    fault: "build",
    line: 9,
    findings: [{ kind: "stray-character", texts: ["；", ";"] }],
  });
});

it("follows JavaScript's rules for const, and skips its sleep", async () => {
  const source = RIGHT.slice(RIGHT.indexOf("int tile"), RIGHT.indexOf("int main"))
    .replace(
      /void chessBoard.*/u,
      "async function chessBoard(tr, tc, dr, dc, size) { await new Promise((done) => setTimeout(done, 9));",
    )
    .replaceAll("  chessBoard", "  await chessBoard")
    .replaceAll("int ", "let ");
  expect((await quickly(source, { language: "javascript" })).verdict).toBe("passed");
  expect((await quickly(source.replace("let tile", "const tile"), { language: "javascript" })).verdict).toBe("failed");
});
