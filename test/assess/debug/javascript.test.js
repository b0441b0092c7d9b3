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
    // Sealed, so that a write off the board throws.
    const rows = Array.from({ length: 2 ** k }, () => Object.seal(Array(2 ** k).fill(0)));
    try {
      solve(rows, 2 ** k, ...hole);
      runs.push({ rows, ending: "done" });
    } catch (error) {
      return [...runs, { rows, ending: error instanceof RangeError ? "overflowed" : "threw" }];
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
    for (const each of variationsOf(sample, 25))
      verdicts.push(await expectSame(each, "javascript", realRuns(each.source)));
    expect(verdicts[0]).toBe("passed");
    expect(verdicts).toContain("failed");
  });
});

test.each([
  "delete board[tr][tc];",
  "try { board[tr - 1][tc].x; } catch {}",
  "board[tr].fill(0, 0, 0);",
  "var [, second] = [0, s]; s = second;",
  "s = { get half() { return size / 2; } }.half;",
])("what is not modelled leaves it undecided: %s", async (statement) => {
  const { source } = SAMPLES.find(({ name }) => name === "textbook");
  expect(await verdictOn(source.replace("size / 2;", `size / 2; ${statement}`))).toBe("undecided");
});
