import { describe, expect, it } from "vitest";
import { check, explain, tile, toText } from "../../../dist/lib/index.js";
import { everyHole, plainRows } from "../../support/boards.js";
import { buggyRows, printed } from "../../support/bugs.js";
import { tromino } from "../../support/command.js";

const relabel = (rows, labelOf) => rows.map((row) => row.map(labelOf));
const quickly = (text, options) => check(text, { ...options, diagnose: false });

describe("an L that prints like the hole", () => {
  it("is uncovered, whichever tile is missing and wherever the hole is", () => {
    for (const hole of everyHole(2))
      for (const missing of [1, 2, 3, 4, 5]) {
        const text = printed(relabel(plainRows({ k: 2, hole }), (label) => (label === missing ? 0 : label)));
        expect(quickly(text, { hole }).verdict).toBe("invalid");
        expect(quickly(text).verdict).not.toBe("valid");
      }
  });

  it("is named as such", () => {
    const text = printed(relabel(plainRows({ k: 2, hole: [0, 0] }), (label) => label % 5));
    expect(explain(check(text, { hole: [0, 0] }))).toContain("prints like the hole counts as uncovered");
  });
});

it("finds the cells that a list of tiles leaves out", () => {
  const lines = toText(tile({ k: 2, hole: [0, 0] }), { format: "tiles" })
    .trimEnd()
    .split("\n");
  for (const missing of lines.keys())
    expect(quickly(lines.toSpliced(missing, 1).join("\n"), { k: 2, hole: [0, 0] }).problems).toMatchObject([
      { kind: "uncovered", count: 3 },
    ]);
});

describe("our own tiling with several holes", () => {
  const boards = {
    "8×8 without corners": {
      size: 8,
      holes: [
        [0, 0],
        [0, 7],
        [7, 0],
        [7, 7],
      ],
    },
    "a notch of three cells": {
      rows: 6,
      cols: 6,
      holes: [
        [0, 0],
        [0, 1],
        [1, 0],
      ],
    },
  };
  const cases = Object.keys(boards).flatMap((name) => ["grid", "csv", "json", "tiles"].map((format) => [name, format]));

  it.each(cases)("%s, as %s, reopens as the same board or asks for the holes", (name, format) => {
    const board = boards[name];
    const text = toText(tile(board), { format });
    const report = check(text);
    const found =
      report.verdict === "valid" ? report.holes : [report.verdict, explain(report).includes("Name each hole")];
    expect([board.holes, ["unreadable", true]]).toContainEqual(found);
    expect(check(text, board)).toMatchObject({ verdict: "valid", holes: board.holes });
  });
});

it("skips a blank board of any mark, and takes symbols for labels", () => {
  const rows = plainRows({ k: 2, hole: [1, 2] });
  for (const mark of ["X", ".", "-1", "9", "□"])
    expect(check(`${printed(relabel(rows, () => mark))}\n${printed(rows)}`).verdict).toBe("valid");
  expect(check(printed(relabel(rows, (label) => ["⬛", "🟥", "🟩", "🟦", "🟨", "🟪"][label])))).toMatchObject({
    verdict: "valid",
    holes: [[1, 2]],
  });
});

it("gives no verdict on boards that only show which cells are covered", () => {
  const rows = plainRows({ k: 2, hole: [1, 2] });
  const after = (laid) => printed(relabel(rows, (label) => (label === 0 ? 9 : Number(label <= laid))));
  expect(check([0, 1, 2, 3, 4, 5].map(after).join("\n")).unreadable).toEqual({ code: "only-cover" });
});

it("calls a guessed hole a guess, and quotes no call from it", () => {
  const report = check(printed(relabel(plainRows({ k: 3, hole: [2, 5] }), (label) => (label > 16 ? 0 : label))));
  expect(report).toMatchObject({ verdict: "invalid", holeGuessed: true });
  expect(explain(report)).toContain("is a guess");
  expect(explain(report)).not.toContain("tr=");
});

describe("the right board is shown beside a wrong one", () => {
  // This program takes its quadrants from the last to the first.
  const input = printed(buggyRows(4, [0, 0], { late: true }, 3));
  const numbers = (text) => text.match(/\d+/gu).map(Number);

  it("numbered in the answer's own order", () => {
    const lines = tromino("check - --hole 0,0", { input }).stdout.split("\n");
    const column = lines.find((line) => line.startsWith("Your board")).indexOf("Divide and conquer");
    const shown = lines.filter((line) => /^\d │/u.test(line)).map((line) => numbers(line.slice(column)).slice(1));
    expect(shown).toEqual(buggyRows(4, [0, 0], {}, 3).map((row) => row.filter((label) => label > 0)));
  });

  it("unless its hole is not known", () => {
    expect(tromino("check -", { input: "1 1 1 1\n".repeat(4) }).stdout).not.toContain("Divide and conquer");
  });
});

describe("what only looks like a fault or a board", () => {
  const right = plainRows({ k: 3, hole: [2, 5] });

  it.each([
    ["after", [...right, Array(8).fill(0)].map((row) => [...row, 0])],
    ["before", [Array(8).fill(0), ...right].map((row) => [0].concat(row))],
  ])("blames no side for a row and column of zeros %s the board", (_, rows) => {
    for (const options of [{}, { k: 3, hole: [2, 5] }])
      expect(check(printed(rows), options)).toMatchObject({ verdict: "invalid", diagnosis: null });
  });

  it.each(["// row", "# row", "<- row"])("reads rows that end in the remark %s", (remark) => {
    expect(check(right.map((row, at) => `${row.join(" ")}  ${remark} ${at}`).join("\n")).verdict).toBe("valid");
  });

  it("takes no board from the ends of two prompts, or from one of two lines", () => {
    expect(check("Enter row and column: 1 1\nEnter row and column: 1 0\nSegmentation fault").verdict).toBe(
      "unreadable",
    );
    expect(check("1112\n1212", { width: 1 }).verdict).not.toBe("valid");
  });

  it("does not call a trace of calls a wrong board", () => {
    const text = `0 0 1 1\n0 2 1 3\n2 0 2 1\n2 2 2 2\n${printed(plainRows({ k: 2, hole: [1, 3] }))}`;
    expect(check(text).unreadable).toEqual({ code: "ambiguous", valid: { lines: [5, 8] }, invalid: { lines: [1, 4] } });
  });

  it("reads the board below a trace of holes", () => {
    const text = `Hole: 1 1\n1 1\n1 2\n2 1\n2 2\n${printed(plainRows({ k: 2, hole: [1, 1] }))}`;
    expect(check(text, { k: 2 })).toMatchObject({ verdict: "valid", rows: 4 });
  });

  it("gives no verdict on tiles that are printed as bytes which are no text", () => {
    const rows = plainRows({ k: 4, hole: [0, 0] }).map((row) => row.map((label) => (label > 40 ? "\uFFFD" : label)));
    expect(check(printed(rows)).verdict).toBe("unreadable");
  });

  it("skips no board of one number that has another hole than the next", () => {
    const stuck = relabel(right, Math.sign);
    const next = plainRows({ k: 3, hole: [6, 1] });
    expect(quickly(`${printed(stuck)}\n${printed(next)}`).verdict).toBe("invalid");
  });

  it("points to the hole's mark where a piece has one cell too many", () => {
    const text = printed(relabel(plainRows({ k: 2, hole: [1, 2] }), (label) => label || 1));
    expect(explain(check(text))).toContain("holeMark");
    expect(check(text, { holeMark: 1 }).verdict).toBe("valid");
  });
});

it("calls a hole covered that has a number which the tiles skip", () => {
  const rows = plainRows({ k: 2, hole: [2, 2] });
  for (const number of [2, 3, 4, 5]) {
    const text = printed(relabel(rows, (label) => (label === 0 ? number : label + Number(label >= number))));
    expect(quickly(text, { hole: [2, 2] }).problems.map(({ kind }) => kind)).toEqual(["hole-covered"]);
    expect(quickly(text).verdict).toBe("invalid");
  }
});
