// A copy of a terminal has typed input before a board's first cell, and a prompt after its last.
import { expect, it } from "vitest";
import { check } from "../../../src/index.ts";
import { plainRows } from "../../support/boards.js";

const PUZZLES = [
  ...[0, 1, 2, 3].map((at) => ({ k: 1, hole: [at >> 1, at & 1] })),
  ...Array.from({ length: 16 }, (_, at) => ({ k: 2, hole: [at >> 2, at & 3] })),
  { k: 3, hole: [2, 5] },
  { k: 3, hole: [7, 7] },
  { k: 4, hole: [0, 0] },
  { k: 7, hole: [9, 70] },
];
const ECHOES = ["K ", "K R C ", "S R C ", "R C K ", "Enter k: K ", "k: K row: R col: C ", "K\nR C ", "K\nR\nC "];
const TAILS = [
  "user@pc:~$ ",
  "%",
  "Press any key to continue . . .",
  "请按任意键继续. . .",
  "[al@pc ~]$ ",
  "PS C:\\> ",
  "$ ",
];
const CASES = [
  ...ECHOES.map((echo) => [echo, ""]),
  ...TAILS.flatMap((tail) => [
    ["", tail],
    ["", ` ${tail}`],
  ]),
  ["K R C ", "%"],
];

function withLastTileSpoilt(rows) {
  const last = rows.at(-1);
  const at = last.findLastIndex((cell) => cell !== -1);
  return [...rows.slice(0, -1), last.with(at, 77)];
}

function verdicts(echo, tail, spoil) {
  return PUZZLES.filter(({ k }) => k > 1 || !(spoil || (echo && tail))).flatMap((puzzle) => {
    const { k, hole } = puzzle;
    const typed = echo.replaceAll(/[KSRC]/gu, (name) => ({ K: k, S: 2 ** k, R: hole[0], C: hole[1] })[name]);
    const rows = plainRows(puzzle).map((row) => row.map((cell) => cell || -1));
    const text = typed + (spoil?.(rows) ?? rows).map((row) => row.join(" ")).join("\n") + tail;
    return [{}, puzzle].map((asked) => ({
      text: text.slice(0, 200),
      asked,
      verdict: check(text, { ...asked, diagnose: false }).verdict,
    }));
  });
}

it.each(CASES)("never fails a right board between %j and %j", (echo, tail) => {
  expect(verdicts(echo, tail).filter(({ verdict }) => verdict === "invalid")).toEqual([]);
});

it.each(CASES)("never passes a wrong board between %j and %j", (echo, tail) => {
  expect(verdicts(echo, tail, withLastTileSpoilt).filter(({ verdict }) => verdict === "valid")).toEqual([]);
});

it("still fails a first or last row with a number too many", () => {
  for (const text of ["9 2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 5\n", "2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 5 5\n"])
    expect(check(text).verdict).toBe("invalid");
});
