import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PLAIN_ASSIGNMENT, signatureIn, templatesOf } from "../../../src/assess/assignment/assignment.ts";
import { readAssignment } from "../../../src/assess/assignment/read.ts";
import { scoreOf, scored } from "../../../src/assess/mark/score.ts";
import { assignmentText } from "../../../src/words/assess/assignment/file.ts";
import { problemOf } from "../../support/boards.js";

describe("an assignment's file", () => {
  it("of version 1 opens whole", () => {
    expect(readAssignment(readFileSync(new URL("../../stored/assignment-v1.toml", import.meta.url)))).toEqual({
      title: "实验二",
      handIn: "program",
      input: "{side}\n{col} {row}",
      args: ["--quiet"],
      repeatUntil: "0",
      minK: 2,
      maxK: 5,
      origin: "bottom-left",
      countFrom: 1,
      labels: "orientation",
      orientations: ["NW", "NE", "SW", "SE"],
      holeLabel: "MS",
      exact: [],
      window: false,
      signature: "void tromino(int x, int y, int holeX, int holeY, int size)",
      divideAndConquer: true,
      timeLimit: 1.5,
      points: 20,
      weights: { builds: 0, input: 10, "first-call": 5, function: 70, printing: 20, labels: 10, signature: 10 },
      showFixes: false,
    });
  });

  it("reads the same as Notepad saves it", () => {
    const text = 'version = 1\n\ntitle = "实验二：棋盘覆盖问题的分治算法"\nmax_k = 4\n';
    const saved = [`\uFEFF${text.replaceAll("\n", "\r\n")}`, text.replaceAll("\n", "\r")].map((each) =>
      Buffer.from(each),
    );
    for (const bytes of [...saved, Buffer.from(`\uFEFF${text}`, "utf16le")])
      expect(readAssignment(bytes)).toEqual({ ...PLAIN_ASSIGNMENT, title: "实验二：棋盘覆盖问题的分治算法", maxK: 4 });
  });

  it("is read back as it was written, whatever its texts hold", () => {
    const text = fc.string({ unit: fc.constantFrom(..."a '\"\\\n#[=棋\t".split("")) });
    const holds = (title, output, language) => {
      const exact = [{ k: 2, hole: null, output }];
      const assignment = { ...PLAIN_ASSIGNMENT, title, args: ["{k}"], labels: "exact", exact };
      expect(readAssignment(assignmentText(assignment, language))).toEqual(assignment);
    };
    fc.assert(fc.property(text, text, fc.constantFrom("en", "zh"), holds), { numRuns: 200 });
  });

  it.each([
    ["", 1, "missing"],
    ["version = 2", 1, "choice"],
    ["version = 1\nmaxk = 6", 2, "unknown-key"],
    ["version = 1\n# max_k = 1\nmax_k = 9", 3, "whole"],
    ['version = 1\nmax_k = "6"', 2, "whole"],
    ["version = 1\nmin_k = 4\nmax_k = 3", 3, "whole"],
    ["version = 1\ninput = {k} {row}", 2, "syntax"],
    ["version = 1\ninput = “{k}”", 2, "character"],
    ["version = 1\nmax_k = 5\nmax_k = 6", 3, "twice"],
    ['version = 1\ninput = "{k} {x} {y}"', 2, "template"],
    ['version = 1\ninput = "{k} {row}"', 2, "template"],
    ['version = 1\nargs = "{k}"', 2, "form"],
    ['version = 1\nlabels = "letters"', 2, "choice"],
    ['version = 1\nlabels = "exact"', 2, "needs"],
    ['version = 1\nsignature = "cover"', 2, "form"],
    ["version = 1\n[weights]\nfunction = 5\npoints = 10", 4, "unknown-key"],
    ["version = 1\n[weights]\ninput = -1", 3, "number"],
    ['version = 1\nargs = ["{k}"]\nlabels = "exact"\n[[exact]]\nk = 1\noutput = ""\n[[exact]]\nk = 0', 8, "whole"],
  ])("%j is refused at line %i, for %s", (text, line, cause) => {
    expect(problemOf(() => readAssignment(text))).toMatchObject({ code: "bad-assignment", line, cause });
  });
});

it("spells out the origin in the input", () => {
  const assignment = { ...PLAIN_ASSIGNMENT, input: "{side}\n{col} {row}", origin: "bottom-left", countFrom: 1 };
  expect(templatesOf(assignment).input).toBe(String.raw`{side}\n{col1} {up1}`);
});

it.each([
  "void cover(int board[][64], int *size)",
  "def cover(self, board: list[list[int]], size=8) -> None:",
  "static void cover(Map<Point, Integer> board, int size)",
  "void cover(std::vector<std::vector<int>>& board, const int size);",
])("finds the names in %s", (text) => {
  expect(signatureIn(text)).toEqual({ name: "cover", parameters: ["board", "size"] });
});

it("gives full marks only where no check with a weight has failed", () => {
  const check = fc.record({ weight: fc.integer({ min: 5, max: 60 }), isRight: fc.boolean() });
  const holds = (points, checks) => {
    const ids = ["function", "builds", "input", "printing"].slice(0, checks.length);
    const weights = Object.fromEntries(ids.map((id, at) => [id, checks[at].weight]));
    const parts = { of: "items", right: 19, all: 19 };
    const judged = ids.map((id, at) => ({ id, state: checks[at].isRight ? "passed" : "failed", parts }));
    const all = scored(judged, { points, weights });
    expect(all.reduce((sum, { outOf }) => sum + outOf, 0)).toBeCloseTo(points);
    expect(scoreOf(all) === points).toBe(checks.every(({ isRight }) => isRight));
  };
  fc.assert(
    fc.property(fc.constantFrom(1, 2.5, 10, 15, 100, 150), fc.array(check, { minLength: 1, maxLength: 4 }), holds),
  );
});
