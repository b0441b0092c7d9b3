import { compileFunction } from "node:vm";
import { describe, expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { MAX_K, PUZZLES, expectSame, samplesOf, variationsOf } from "../../support/variations.js";

const SAMPLES = samplesOf("javascript");
const verdictOn = async (source) => (await debug(source, { language: "javascript", fix: false, maxK: MAX_K })).verdict;

function realRuns(source) {
  const solve = compileFunction(`"use strict";\n${source}\nreturn solve;`)();
  const runs = [];
  for (const { k, hole } of PUZZLES) {
    const side = 2 ** k;
    const rows = Array.from({ length: side }, () => Array(side).fill(0));
    const onBoard = () => rows.map((row) => row.slice(0, side));
    try {
      solve(rows, side, ...hole);
      const ending = rows.every((row) => Object.keys(row).length === side) ? "done" : "strayed";
      runs.push({ rows: onBoard(), ending });
    } catch (error) {
      return [...runs, { rows: onBoard(), ending: error instanceof RangeError ? "overflowed" : "threw" }];
    }
  }
  return runs;
}

describe.each(SAMPLES)("$name", (sample) => {
  test("passes with no call stated", async () => {
    expect(await verdictOn(sample.source)).toBe("passed");
  });

  test("and its variations leave the boards that Node leaves", async () => {
    const verdicts = [];
    for (const each of variationsOf(sample, 10))
      verdicts.push(await expectSame(each, "javascript", realRuns(each.source)));
    expect(verdicts[0]).toBe("passed");
    expect(verdicts).toContain("failed");
  });
});

test.each([
  ["passed", "try { board[tr - 1][tc].x; } catch {}"],
  ["passed", "board[tr].fill(0, 0, 0);"],
  ["passed", "var [, second] = [0, s]; s = second;"],
  ["undecided", "delete board[tr][tc];"],
  ["undecided", "s = { get half() { return size / 2; } }.half;"],
])("it is %s with %s", async (verdict, statement) => {
  const { source } = SAMPLES.find(({ name }) => name === "textbook");
  expect(await verdictOn(source.replace("size / 2;", `size / 2; ${statement}`))).toBe(verdict);
});
