// Each slip is planted on a known line, and the finding must be a fact of that line.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { ROOT, scratch, shell, tromino } from "../../support/command.js";

const WRONG = readFileSync(path.join(ROOT, "examples/cover.cpp"), "utf8");
const RIGHT = WRONG.replace("tr + s, tr + s - 1", "tr + s, tc + s - 1");
const QUICKLY = { fix: false, maxK: 3 };
const lineOf = (text) => RIGHT.slice(0, RIGHT.indexOf(text)).split("\n").length;

describe("the first thing that went wrong", () => {
  it.each([
    ["wrong-test", "dr < tr + s && dc >= tc + s", "dr < tr + s && dc > tc + s"],
    ["wrong-test", "dr >= tr + s && dc < tc + s", "dr >= tr + s || dc < tc + s"],
    ["cell-missed", "size == 1", "size == 2"],
    ["hole-outside", "tc + s, tr + s - 1, tc + s, s", "tc + s, dr, dc, s"],
    ["wrong-hole", "tc + s, tr + s, tc + s, s", "tc + s, tr + s + 1, tc + s, s"],
    ["wrong-area", "(tr + s, tc, tr + s, tc + s - 1, s)", "(tr + s, tc + 1, tr + s, tc + s - 1, s)"],
    ["written-twice", "board[tr + s][tc + s] = t", "board[tr + s][tc + s - 1] = t"],
    ["off-board", "board[tr + s][tc + s] = t", "board[tr + s][tc + size] = t"],
    ["two-numbers", "board[tr + s][tc + s] = t", "board[tr + s][tc + s] = tile"],
    ["hole-covered", "if (size == 1) return;", "if (size == 1) { board[tr][tc] = tile; return; }"],
    ["wrong-cell", "board[tr + s][tc + s] = t", "board[tr + size - 1][tc + size - 1] = t"],
    ["endless-loop", "int t =", "while (size > 1); int t ="],
    ["off-array", "int t =", "int seen[2]; seen[size] = 1; int t ="],
    ["float-index", "board[tr + s][tc + s] = t", "board[tr + s][tc + size / 2.0] = t"],
    ["division-by-zero", "int t = ++tile,", "int t = ++tile / (size - 2),"],
    ["stopped", "int t =", "exit(1); int t ="],
  ])("is %s when %s is written as %s", async (kind, right, wrong) => {
    const report = await debug(RIGHT.replace(right, wrong), QUICKLY);
    expect(report).toMatchObject({ verdict: "failed", line: lineOf(right), failure: { finding: { kind } } });
  });

  it.each([
    ["quadrant-missed", "chessBoard(tr + s, tc, tr + s, tc + s - 1, s);", "", { quadrant: "BL" }],
    ["cell-missed", "board[tr + s][tc + s] = t;", "", { cell: [1, 1] }],
    ["same-number", "++tile", "1", {}],
    ["unset", "int t = ++tile,", "int t,", { texts: ["t"] }],
  ])("is %s when %s is written as %j", async (kind, right, wrong, facts) => {
    const { failure } = await debug(RIGHT.replace(right, wrong), QUICKLY);
    expect(failure.finding).toMatchObject({ kind, ...facts });
  });

  it("is a recursion that does not end", async () => {
    const source =
      "def cover(board, top, left, row, col, size):\n  cover(board, top, left, row, col, size // 2)\n  board[row][col] = 1";
    const { failure } = await debug(source, { language: "python", call: "cover(board, 0, 0, row, col, side)" });
    expect(failure.finding).toMatchObject({ kind: "endless", line: 2 });
  });

  it("comes with the open calls and their values", async () => {
    const { failure } = await debug(RIGHT.replace("tc + s, tr + s - 1, tc + s, s", "tc + s, dr, dc, s"), QUICKLY);
    expect(failure).toMatchObject({ k: 2, hole: [0, 0] });
    expect(failure.finding.stack.map(({ values }) => values)).toEqual([
      { tr: "0", tc: "2", dr: "0", dc: "0", size: "2" },
      { tr: "0", tc: "0", dr: "0", dc: "0", size: "4", t: "1", s: "2" },
    ]);
  });
});

describe("the command", () => {
  it("writes a fix that g++ and `test` agree with, and never over the source", () => {
    const cwd = scratch();
    writeFileSync(path.join(cwd, "a.cpp"), WRONG);
    const { status, stdout } = tromino("debug a.cpp --json -o b.cpp", { cwd });
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { verdict: "failed", function: "chessBoard", line: 27 }]);
    expect(readFileSync(path.join(cwd, "b.cpp"), "utf8")).toBe(RIGHT);
    expect(shell("g++ b.cpp -o b && tromino test --max-k 4 -- ./b", { cwd }).status).toBe(0);
    expect(tromino("debug a.cpp -o a.cpp", { cwd }).status).toBe(2);
    expect(readFileSync(path.join(cwd, "a.cpp"), "utf8")).toBe(WRONG);
  });

  it.each([
    [0, "Passed: the program is right", RIGHT],
    [2, "calls itself", "int main() { return 0; }"],
    [3, "Line 9 cannot be read", RIGHT.replace("size / 2;", "size / ;")],
    [3, "Line 9 uses", RIGHT.replace("size / 2;", "half(size);")],
  ])("exits %i and says %j, and writes no file without a fix", (code, text, input) => {
    const cwd = scratch();
    const { status, stdout, stderr } = tromino("debug - --max-k 3 -o b.cpp", { input, cwd });
    expect([status, stdout + stderr]).toEqual([code, expect.stringContaining(text)]);
    expect(existsSync(path.join(cwd, "b.cpp"))).toBe(false);
  });

  it("shows the source as text, in Chinese too", () => {
    const input = WRONG.replace(
      "tr + s - 1, s);\n    }\n    if (dr >= tr + s && dc >=",
      "tr + s - 1, s); // \u001B[2J\n    }\n    if (dr >= tr + s && dc >=",
    );
    const { stdout } = tromino("debug - --lang zh", { input });
    expect(stdout).toContain("第 27 行");
    expect(stdout).toContain(String.raw`\u{1b}[2J`);
    expect(stdout).not.toContain("\u001B");
  });
});
