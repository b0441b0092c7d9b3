// `debug`, `test` and `mark` on a program of several files, and on one that was pasted.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { debug } from "../../dist/lib/debug.js";
import { listed, write } from "../assess/mark/work.js";
import { scratch, tromino } from "../support/command.js";
import { PROJECT_C, WHOLE_C, WHOLE_PY } from "../support/programs.js";

function folderOf(files) {
  const cwd = scratch();
  write(path.join(cwd, "class/ann"), files);
  write(cwd, { "class/bo/": "" });
  const run = (line) => tromino(line, { cwd: path.join(cwd, "class") });
  return { cwd: path.join(cwd, "class"), run, json: (line) => JSON.parse(run(`${line} --json`).stdout.split("\n")[0]) };
}

const WRONG = { ...PROJECT_C, "src/cover.c": PROJECT_C["src/cover.c"].replace("dr >= r &&", "dr > r &&") };

it.each([
  ["passed", PROJECT_C],
  ["failed", WRONG],
  ["passed", { "a.c.txt": `Lab 2\r\`\`\`c\r${WHOLE_C.replaceAll("\n", "\r")}\`\`\`\r` }],
])("gives the one answer %s everywhere", async (verdict, files) => {
  const { json } = folderOf({ ...files, "hello.c": "int main() { return 0; }" });
  const named = `ann/${Object.keys(files).at(-1)}`;
  const lines = ["debug ann --max-k 2", `debug ${named} --max-k 2`, "test ann --max-k 2", "mark ."];
  const reports = [...lines.map(json), await debug(listed(files), { maxK: 2 })];
  expect(reports.map((report) => report.verdict)).toEqual(reports.map(() => verdict));
  expect(reports[2]).toMatchObject({ ran: verdict, checks: reports[0].checks });
});

it("writes the file that the fix changes, and never over a source", () => {
  const slipped = PROJECT_C["src/cover.c"].replace("++tiles;", "++tiles");
  const { cwd, run, json } = folderOf({ ...PROJECT_C, "src/cover.c": slipped });
  expect(json("debug ann --max-k 3 -o fixed.c")).toMatchObject({
    file: "cover.c",
    line: 6,
    findings: [{ message: expect.stringContaining("cover.c") }],
  });
  expect(readFileSync(path.join(cwd, "fixed.c"), "utf8")).toBe(PROJECT_C["src/cover.c"]);
  expect(run("debug ann/src/main.c --max-k 2 -o ann/src/cover.c").status).toBe(2);
  expect(readFileSync(path.join(cwd, "ann/src/cover.c"), "utf8")).toBe(slipped);
  expect(json("debug ann --no-fix").fix).toBeNull();
});

it.each([
  `\`\`\`c\n${WHOLE_C}\`\`\`\n`,
  `实验二\n${WHOLE_C.replaceAll("  ", "\u00A0 ").replace("return 0;", "return 0")}`,
])("writes a pasted source so that it compiles", (text) => {
  const { cwd, run } = folderOf({ "a.c": text });
  run("debug ann/a.c --max-k 2 -o clean.c");
  execFileSync("gcc", ["clean.c", "-o", "a"], { cwd });
  expect(execFileSync("./a", { cwd, input: "1 0 0", encoding: "utf8" })).toBe("0 1 \n1 1 \n");
});

it("names the programs of a folder that has several", () => {
  const { status, stderr } = folderOf({ "a.c": WHOLE_C, "b.py": WHOLE_PY }).run("debug ann");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/2 programs: "ann.a\.c", "ann.b\.py"/u)]);
});
