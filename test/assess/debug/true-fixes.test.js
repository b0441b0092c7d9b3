// A fix is offered only if the whole of its text passes, and a report says only what was done.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { scratch, tromino } from "../../support/command.js";

const read = (name) => readFileSync(new URL(`whole/${name}`, import.meta.url), "utf8");
const RIGHT = read("cover.c");
const SLIPPED = RIGHT.replace("holeCol >= c", "holeCol > c");

test.each([
  ["a printing loop that is too short for large boards", RIGHT.replace("i < side", "i < 16")],
  ["a trace that crashes", SLIPPED.replace("int half", 'printf("%d\\n", 64 / (size - 8));\n    $&')],
])("no fix that still fails is offered for %s", async (_, source) => {
  const { verdict, fix } = await debug(source, { language: "c" });
  const after = fix && (await debug(fix.source, { language: "c", fix: false })).verdict;
  expect({ verdict, after: after ?? "passed" }).toEqual({ verdict: "failed", after: "passed" });
});

test.each([
  ["one of the hole's numbers given twice", ["cover(0, 0, row, col", "cover(0, 0, row, row"]],
  ["a side that is 2 ^ k", ["1 << k", "2 ^ k"]],
])("%s is put back as it was, and the input is told rightly", async (_, slip) => {
  expect(await debug(RIGHT.replace(...slip), { language: "c" })).toMatchObject({
    input: expect.stringMatching(/^\{k\} \{row0?\} \{col0?\}$/u),
    fix: { source: RIGHT },
  });
});

test("a main that takes long to start does not cost the fix", async () => {
  const clearing = (source) =>
    source
      .replace("[64][64]", "[256][256]")
      .replace("int side", "for (int i = 0; i < 256 * 256; i++) board[i / 256][i % 256] = 0;\n    $&");
  expect((await debug(clearing(SLIPPED), { language: "c" })).fix?.source).toBe(clearing(RIGHT));
});

test("Java that lacks an import does not build", async () => {
  const source = read("Cover.java").replace(/^import java\.util.*$/gmu, "");
  expect(await debug(source, { language: "java", fix: false, maxK: 2 })).toMatchObject({
    fault: "build",
    findings: [{ kind: "not-imported", texts: ["Scanner", "java.util"] }],
  });
});

test("--no-fix does not say that no fix was found", () => {
  const cwd = scratch();
  writeFileSync(path.join(cwd, "cover.c"), SLIPPED);
  const { stdout } = tromino("debug cover.c --no-fix --max-k 3", { cwd });
  expect(stdout).toContain("Line 13");
  expect(stdout).not.toContain("change");
});
