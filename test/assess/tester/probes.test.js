// Built programs whose faults show only in how they take a probe.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { scratch, tromino } from "../../support/command.js";
import { WHOLE_C, WHOLE_PY } from "../../support/programs.js";

function tested(source, flags = ["--json"]) {
  const cwd = scratch();
  const isC = source.includes("#include");
  writeFileSync(path.join(cwd, isC ? "a.c" : "a.py"), source);
  if (isC) execFileSync("gcc", ["-w", "a.c", "-o", "a"], { cwd });
  const command = isC ? ["./a"] : ["python3", "a.py"];
  return tromino(["test", "--max-k", "3", "--time-limit", "1", ...flags, ...command], { cwd }).stdout;
}

const DEAF = WHOLE_C.replace("0, 0, row, col, n", "0, 0, 0, 0, n");
const ONLY_K = DEAF.replace('"%d %d %d", &k, &row, &col', '"%d", &k');

it.each([
  [
    "crashes on a hole",
    WHOLE_C.replace("k, row, col;", "k, row = 0, col = 0;").replace("&row", "row"),
    "failed crashes-on-hole",
  ],
  ["ignores its hole", DEAF, "failed ignores-hole"],
  [
    "ignores its hole on one size",
    DEAF.replace('"%d %d %d", &k,', '"%d %d",').replace("int k,", "int k = 3,"),
    "failed ignores-hole",
  ],
  ["ignores its hole in Python", WHOLE_PY.replace("0, 0, row, col,", "0, 0, 0, 0,"), "failed ignores-hole"],
  ["reads only k", ONLY_K, "passed"],
  ["reads only k, and waits for two keys", ONLY_K.replace("return 0;", "getchar(); getchar(); return 0;"), "passed"],
  ["never ends", WHOLE_C.replace("return 0;", "fflush(stdout); for (;;);"), "failed never-ends"],
])("judges a program that %s", (_, source, expected) => {
  const { verdict, notes } = JSON.parse(tested(source));
  expect([verdict, ...notes.map(({ code }) => code)].join(" ")).toBe(expected);
});

it("does not blame a program for wanting more numbers than it was given", () => {
  const said = tested("import sys\nwords = sys.stdin.read().split()\nprint(words[9])", []);
  expect(said).toMatch(/^Cannot tell[^]*only a guess/u);
});
