import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
// The built library: the search for a cause is several times slower under the test runner's loader.
import { check, explain, steps, tile, toText } from "../../../dist/lib/index.js";
import { cellsByLabel, cellsOn, everyHole, plainRows, puzzles } from "../../support/boards.js";
import { BUGS, buggyRows, diagnosisTally, printed } from "../../support/bugs.js";
import { scratch, tromino } from "../../support/command.js";

const relabel = (rows, labelOf) => rows.map((row) => row.map(labelOf));
const kinds = (report) => report.problems.map(({ kind }) => kind).toSorted();
const EIGHT = plainRows({ k: 3, hole: [2, 5] });

describe("a right answer", () => {
  it("is valid, with its hole and an order that gives its numbers", () => {
    const property = fc.property(puzzles(1, 5), fc.constantFrom(0, -1, "X"), (puzzle, mark) => {
      const report = check(printed(relabel(plainRows(puzzle), (label) => label || mark)));
      expect(report).toMatchObject({
        verdict: "valid",
        rows: 2 ** puzzle.k,
        holes: [puzzle.hole],
        divideAndConquer: true,
        problems: [],
        diagnosis: null,
      });
      expect(plainRows({ ...puzzle, order: report.order })).toEqual(plainRows(puzzle));
    });
    fc.assert(property, { numRuns: 200 });
  });

  it("may be an array of rows", () => {
    expect(check(EIGHT)).toMatchObject({ verdict: "valid", holes: [[2, 5]] });
  });

  it("may number from 0, with the hole 0 as well", () => {
    for (const hole of everyHole(3)) {
      const text = printed(relabel(plainRows({ k: 3, hole }), (label) => Math.max(0, label - 1)));
      expect(check(text).verdict).toBe("valid");
      expect(check(text, { hole })).toMatchObject({ verdict: "valid", order: "textbook", numberedFromZero: true });
    }
  });

  it("may name each tile's orientation, in any code", () => {
    const property = fc.property(
      puzzles(1, 4),
      fc.shuffledSubarray(["1", "2", "3", "4"], { minLength: 4 }),
      (puzzle, codes) => {
        const tiling = tile(puzzle);
        const codeOf = (label) =>
          label === 0 ? "0" : codes[["TL", "TR", "BL", "BR"].indexOf(tiling.tileNumbered(label).orientation)];
        expect(check(printed(relabel(plainRows(puzzle), codeOf)))).toMatchObject({
          verdict: "valid",
          holes: [puzzle.hole],
          divideAndConquer: true,
        });
      },
    );
    fc.assert(property);
  });

  it("need not be the recursion's", () => {
    expect(check("1 1 2 3 3 4\n1 2 2 3 4 4\n")).toMatchObject({
      verdict: "valid",
      holes: [],
      divideAndConquer: false,
      order: "rows",
    });
    expect(check(printed(relabel(EIGHT, (label) => label * 7)))).toMatchObject({
      verdict: "valid",
      divideAndConquer: true,
      order: null,
    });
  });

  it("is judged after the empty and half-filled boards before it", () => {
    const [empty, half] = [0, 9].map((laid) => printed(relabel(EIGHT, (label) => (label > laid ? 0 : label))));
    expect(check([empty, half, printed(EIGHT)].join("\n"))).toMatchObject({ verdict: "valid", boards: 1 });
    expect(check([empty, half].join("\n"))).toMatchObject({ verdict: "invalid", boards: 1 });
    expect(check([printed(buggyRows(8, [2, 5], { late: true })), printed(EIGHT)].join("\n"))).toMatchObject({
      verdict: "invalid",
      boards: 2,
    });
  });
});

describe("a wrong answer", () => {
  it("is never valid with one cell changed", () => {
    const spoilt = puzzles(2, 4).chain((puzzle) =>
      fc.tuple(fc.constant(puzzle), cellsOn(2 ** puzzle.k), fc.nat((4 ** puzzle.k - 1) / 3)),
    );
    const property = fc.property(spoilt, ([puzzle, [row, col], label]) => {
      const rows = plainRows(puzzle);
      // 1 is a hole mark too.
      fc.pre(rows[row][col] !== label && !(rows[row][col] === 0 && label === 1));
      rows[row][col] = label;
      expect(check(printed(rows), { hole: puzzle.hole, diagnose: false }).verdict).not.toBe("valid");
      expect(check(printed(rows), { diagnose: false }).verdict).not.toBe("valid");
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it("is not saved by its unwritten cells forming Ls", () => {
    for (const mark of [0, -1]) {
      for (const missing of [[1], [7], [21], [1, 2, 7, 12, 17]]) {
        expect(kinds(check(printed(relabel(EIGHT, (label) => (missing.includes(label) ? 0 : label || mark)))))).toEqual(
          ["uncovered"],
        );
      }
    }
    expect(check("0 2 0 0\n2 2 1 0\n0 1 1 5\n0 0 5 5\n", { hole: [0, 0] }).verdict).toBe("invalid");
    expect(check("1 1 2 2\n1 3 3 2\n").verdict).toBe("invalid");
    expect(check("0 0\n0 0\n").unreadable).toEqual({ code: "nothing-written" });
    expect(check("0 0\n0 0\n", { hole: [0, 1] }).unreadable).toEqual({ code: "nothing-written" });
  });

  it("of 2×2 is still judged after a prompt", () => {
    expect(check("请输入:0 1\n0 1\n", { k: 1, hole: [0, 0] }).verdict).toBe("invalid");
  });

  it("answers another question", () => {
    expect(kinds(check(printed(EIGHT), { k: 4 }))).toEqual(["wrong-size"]);
    expect(check(printed(EIGHT), { hole: [0, 0] })).toMatchObject({
      verdict: "invalid",
      holes: [[2, 5]],
      problems: [{ kind: "wrong-hole" }],
    });
    expect(kinds(check("1 1\n1 1\n", { hole: [0, 0] }))).toEqual(["hole-covered"]);
  });

  it("has its faults listed by kind", () => {
    expect(kinds(check("1 1 1 2\n3 0 2 2\n4 4 5 5\n4 4 5 0\n"))).toEqual([
      "not-an-l",
      "too-few-cells",
      "too-many-cells",
      "uncovered",
    ]);
  });

  it("has the call named whose tile was torn, with its step", () => {
    const property = fc.property(puzzles(2, 4, fc.constant("textbook")), fc.nat(), (puzzle, pick) => {
      const rows = plainRows(puzzle);
      const lay = [...steps(tile(puzzle))].filter(({ event }) => event === "lay").at(pick % cellsByLabel(rows).size);
      const [row, col] = lay.tile.cells[1].map(Number);
      rows[row][col] = 999;
      const expected = Object.fromEntries(
        ["tr", "tc", "dr", "dc", "size"].map((name) => [name, Number(lay.call[name])]),
      );
      expect(check(printed(rows), { hole: puzzle.hole }).diagnosis).toEqual({
        call: { ...expected, step: Number(lay.step), boardHole: puzzle.hole },
        cause: null,
        quadrants: [],
      });
    });
    fc.assert(property, { numRuns: 12 });
  });

  it.each(BUGS)("with the bug %s often gets that cause, and never another", (...bug) => {
    const { right, wrong } = diagnosisTally(check, bug, { cases: 12, stated: true });
    expect(wrong).toBe(0);
    expect(right).toBeGreaterThanOrEqual(4);
  });

  it("can be put into words", () => {
    const report = check(printed(buggyRows(8, [2, 5], { late: true })));
    expect([explain(report), explain(report, "zh")]).toEqual([
      expect.stringContaining("global counter"),
      expect.stringContaining("全局计数器"),
    ]);
  });

  it("on a side that is no power of two is put down to that", () => {
    expect(check(printed(buggyRows(6, [1, 1], {}))).diagnosis.cause).toBe("side-not-power-of-two");
  });
});

describe("the command", () => {
  it("exits 0, 1 or 2, and marks faulty cells in a picture", () => {
    const cwd = scratch();
    const input = printed(buggyRows(4, [0, 0], { late: true }));
    expect(tromino("check -", { input: toText(tile({ k: 3, hole: [2, 5] }), { format: "json" }) }).status).toBe(0);
    expect(tromino("check -", { input: "hello\n" })).toMatchObject({ status: 2, stdout: "" });
    expect(tromino("check - -o faults.svg", { input, cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("tr=0 tc=0 dr=0 dc=0 size=4"),
    });
    // The centre tile is torn in three, and one of its cells runs into tile 2.
    expect(
      /fill="#c8102e".*/u.exec(readFileSync(path.join(cwd, "faults.svg"), "utf8"))[0].match(/<path/gu),
    ).toHaveLength(6);
  });

  it("marks a class, goes on past bad files, and writes a CSV that Excel can trust", () => {
    const cwd = scratch();
    mkdirSync(path.join(cwd, "class"));
    const files = {
      "class/10 作业.txt": printed(EIGHT),
      "class/2.txt": printed(buggyRows(8, [2, 5], { late: true })),
      "=1+1.txt": "\u001B[2Jnothing",
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
    const { status, stdout } = tromino("check class =1+1.txt gone.txt --json --one-based --report marks.csv", { cwd });
    expect(status).toBe(2);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { file: "class/2.txt", verdict: "invalid", diagnosis: { cause: "counter-read-late", call: { tr: 1, dr: 3 } } },
      {
        file: "class/10 作业.txt",
        verdict: "valid",
        rows: 8,
        cols: 8,
        holes: [[3, 6]],
        order: "textbook",
        problems: [],
        diagnosis: null,
      },
      { file: "=1+1.txt", verdict: "unreadable", rows: null },
      { file: "gone.txt", verdict: "unreadable", message: expect.stringContaining("no such file") },
    ]);
    const lines = readFileSync(path.join(cwd, "marks.csv"), "utf8").split("\r\n");
    expect(lines.map((line) => line.split(",")[0])).toEqual([
      "\uFEFFfile",
      "class/2.txt",
      "class/10 作业.txt",
      "'=1+1.txt",
      "gone.txt",
      "",
    ]);
    expect(tromino("check class", { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("1 valid, 1 invalid, 0 unreadable"),
    });
  });
});

it("takes the number after the last tile's for the hole's mark", () => {
  expect(check("6 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", { hole: [0, 0] }).verdict).toBe("valid");
});

it("blames no misread hole on 2×2, where any other cell looks like one", () => {
  expect(check("1 0\n1 1\n", { hole: [1, 1] })).toMatchObject({ verdict: "invalid", diagnosis: { cause: null } });
});
