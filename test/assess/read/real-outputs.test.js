// Outputs as terminals, loggers and other languages' tables leave them.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../../../src/index.ts";
import { plainRows, puzzles } from "../../support/boards.js";
import { STYLES, asText, joined } from "../../support/printed.js";
import { boards } from "../../support/read.js";

const { spaces } = STYLES;
const holds = (arbitraries, test, numRuns = 40) => fc.assert(fc.property(...arbitraries, test), { numRuns });
const eachRow = (spell) => (rows) => rows.map((row, at) => `${spell(row.join(" "), at, rows.length)}\n`).join("");
const letters = (rows) => rows[0].map((_, col) => "abcdefghijklmnop"[col]);
const aligned = (rows, width) =>
  joined(
    rows.map((row) => row.map((cell) => String(cell).padStart(width))),
    "",
  );
const hardWrapped = (text, width) => text.replaceAll(new RegExp(`(.{${width}})(?=.)`, "gu"), "$1\n");

const SETTINGS = {
  "an echo of the input": (rows, { k, hole }) => `$ ./a.out\n${k} ${hole.join(" ")}\n${spaces(rows)}$ `,
  "an echo on two lines": (rows, { k, hole }) => `${k}\n${hole.join(" ")}\n${spaces(rows)}`,
  "a banner that names the hole": (rows, { hole }) => `Hole at (${hole.join(", ")})\n${spaces(rows)}`,
  "a Chinese banner": (rows, { hole }) => `特殊方格的位置是 ${hole.join(" ")}\n${spaces(rows)}`,
  "rules of symbols": (rows) => `${"* ".repeat(rows.length)}\n${spaces(rows)}${"- ".repeat(rows.length)}\n`,
  "a debug line after each row": eachRow((row, at) => `${row}\nDEBUG row ${at} done`),
  "a counter after each row": eachRow((row, at) => `${row}\n${at}`),
  "a time on each line": eachRow((row, at) => `[10:22:${30 + at}] ${row}`),
  "a logger's prefix": eachRow((row, at) => `2024-05-01 10:22:31,${100 + at} - INFO - ${row}`),
  "Python's logging": eachRow((row) => `INFO:root:${row}`),
  "a comment sign": eachRow((row) => `# ${row}`),
  "a frame": eachRow((row) => `* ${row} *`),
  "Chinese row names": eachRow((row, at) => `第${at + 1}行：${row}`),
  "a remark after each row": eachRow((row, at) => `${row}   <-- row ${at}`.replace("<--", "this is")),
  "ranks and files": (rows) => eachRow((row, at, all) => `${all - at}  ${row}`)(rows) + spaces([letters(rows)]),
  "lettered rows": (rows) => eachRow((row, at) => `${String.fromCharCode(65 + at)} | ${row}`)(rows),
  "R's CSV": (rows) =>
    joined([["", ...rows.map((_, at) => `V${at + 1}`)], ...rows.map((row, at) => [at + 1, ...row])], '","', '"', '"'),
  "R's matrix": (rows) =>
    `     ${rows.map((_, at) => `[,${at + 1}]`).join(" ")}\n${eachRow((row, at) => `[${at + 1},] ${row}`)(rows)}`,
};

describe.each(Object.keys(SETTINGS))("a board with %s", (name) => {
  it("is read", () => {
    holds([puzzles(2, 4)], (puzzle) => {
      const rows = asText(plainRows(puzzle));
      expect(boards(SETTINGS[name](rows, puzzle))).toEqual([rows]);
    });
  });

  it("is not valid with a row repeated or lost", () => {
    holds([puzzles(2, 3), fc.nat(), fc.boolean()], (puzzle, pick, isLost) => {
      const rows = asText(plainRows(puzzle));
      const at = pick % 2 ** puzzle.k;
      const spoilt = isLost ? rows.toSpliced(at, 1) : rows.toSpliced(at, 0, rows[at]);
      expect(check(SETTINGS[name](spoilt, puzzle)).verdict).not.toBe("valid");
    });
  });
});

describe("a board that is wider than its screen", () => {
  const inBlocks = (rows, width, title) =>
    Array.from({ length: Math.ceil(rows.length / width) }, (_, at) =>
      title(
        rows.map((row) => row.slice(at * width, (at + 1) * width)),
        at * width,
      ),
    ).join("\n");
  const WIDE = {
    "wrapped between cells": (rows) => hardWrapped(aligned(rows, 5), 80),
    "wrapped inside numbers": (rows) => hardWrapped(aligned(rows, 6), 80),
    "wrapped, with no alignment": (rows) => hardWrapped(spaces(rows), 80),
    "wrapped at tabs": (rows) =>
      hardWrapped(
        joined(
          rows.map((row) => row.map((cell) => cell.padEnd(8))),
          "",
        ),
        80,
      ).replaceAll(/ +$/gmu, ""),
    "wrapped at spaces": (rows) => spaces(rows).replaceAll(/(.{1,60})[ \n]/gu, "$1\n"),
    "in MATLAB's blocks": (rows) =>
      inBlocks(
        rows,
        13,
        (part, left) => `  Columns ${left + 1} through ${left + part[0].length}\n\n${aligned(part, 6)}`,
      ),
    "in pandas' blocks": (rows) =>
      inBlocks(rows, 15, (part, left) =>
        aligned([["", ...part[0].map((_, col) => left + col)], ...part.map((row, at) => [at, ...row])], 5),
      ),
  };

  it.each(Object.keys(WIDE))("is read %s, right or wrong", (name) => {
    holds(
      [puzzles(5, 5), fc.boolean()],
      (puzzle, isSpoilt) => {
        const rows = asText(plainRows(puzzle));
        if (isSpoilt) rows[3][4] = "999";
        expect(boards(`Result:\n${WIDE[name](rows)}`)).toEqual([rows]);
      },
      10,
    );
  });

  it("is not put together from rows that merely differ in length", () => {
    const rows = plainRows({ k: 5, hole: [3, 3] });
    rows[6].push(rows[7].shift());
    for (const text of [spaces(rows), aligned(rows, 4)])
      expect(check(text).problems[0]).toMatchObject({ kind: "ragged-row", line: 7 });
  });
});

it("takes any symbols for labels", () => {
  const rows = plainRows({ k: 3, hole: [2, 5] }).map((row) => row.map((label) => "!\"#$%&'()*+,-./:;<=>?@"[label]));
  expect(boards(spaces(rows))).toEqual([rows]);
});

it("blames the rows whose length is not the board's width, however many they are", () => {
  const rows = plainRows({ k: 3, hole: [2, 5] }).map((row, at) => (at >= 1 && at <= 5 ? row.slice(0, -1) : row));
  expect(check(spaces(rows)).problems[0]).toMatchObject({ kind: "ragged-row", count: 5, line: 2 });
});

describe("no verdict is given", () => {
  const four = spaces(plainRows({ k: 2, hole: [0, 0] }));
  it.each([
    ["no-board", "Enter k: 3\nEnter hole: 3 3\nSegmentation fault\n"],
    ["no-board", "2 2 1\nSegmentation fault\n"],
    ["no-board", `${"It was the best of times and the worst of times.\n".repeat(9)}1 1\n1 0\nThe end.\n`],
    ["source", `#include <stdio.h>\nint b[2][2] = {\n{0, 1},\n{1, 1}};\nint main() {\n  return 0;\n}\n`],
    ["source", `import sys\ndef cover(n):\n    if n == 1:\n        return\n"""\n${four}"""\n`],
    ["abridged", "    0   1  ...  30  31\n0   5   5  ...  11  11\n1   5   4  ...  10  11\n"],
    ["abridged", spaces(plainRows({ k: 3, hole: [0, 0] }).toSpliced(3, 3, Array(8).fill("..")))],
    ["stray-row", `${four}4 5 5\n`],
    ["stray-row", `${four}\nAnd then\n\n6 6 7 7 8 8 9 9\n`],
    ["other-codes", "2 2 4\n1 4 2\n3 3 4\n4 1 3\n4 4 4\n"],
  ])("for %s: %j", (code, text) => {
    expect(check(text).unreadable?.code).toBe(code);
  });

  it("unless the lines are chosen", () => {
    expect(check(`${four}4 5 5\n`, { lines: [1, 4] }).verdict).toBe("valid");
  });
});
