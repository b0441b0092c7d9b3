// `tromino test` on a source: built as a school lab would, run, and explained.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { testProgram } from "../../../dist/lib/index.js";
import { plainRows } from "../../support/boards.js";
import { printed } from "../../support/bugs.js";
import { scratch, tromino } from "../../support/command.js";

const COVER = `void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = ++tiles, s = size / 2;
  for (int q = 0; q < 4; q++) {
    int r = tr + q / 2 * s, c = tc + q % 2 * s;
    int mr = tr + s - 1 + q / 2, mc = tc + s - 1 + q % 2;
    if (dr >= r && dr < r + s && dc >= c && dc < c + s) cover(r, c, dr, dc, s);
    else { board[mr][mc] = t; cover(r, c, mr, mc, s); }
  }
}`;
const C = `int board[64][64], tiles;\n${COVER}\n`;
const SHOW = String.raw`for (int i = 0; i < 4; i++) { for (int j = 0; j < 4; j++) printf("%d ", board[i][j]); printf("\n"); }`;
const FIXED = `#include <stdio.h>\n${C}int main() { cover(0, 0, 0, 0, 4); ${SHOW} }\n`;
const ROWS = String.raw`"0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5"`;

/** Tests the first of the files, and holds that nothing is left in their folder or the temporary one. */
function tested(files, flags = ["--json"], env = {}) {
  const cwd = scratch();
  const temporary = path.join(scratch(), "临时");
  mkdirSync(temporary);
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
  const run = tromino(["test", Object.keys(files)[0], "--max-k", "2", ...flags], {
    cwd,
    env: { TMPDIR: temporary, ...env },
  });
  expect([run.stderr, readdirSync(temporary), readdirSync(cwd).length]).toEqual(["", [], Object.keys(files).length]);
  return flags.includes("--json") ? { status: run.status, ...JSON.parse(run.stdout) } : run;
}
const forgivenIn = ({ forgiven }) => forgiven.map(({ code, text }) => `${code} ${text}`.trim()).toSorted();
const QUICK = ["--json", "--input", ""];

describe("building", () => {
  it("takes Visual C++ in GBK, and says what it forgave", () => {
    const main = `void main() { int r, c; char comma; scanf_s("%d%c%d", &r, &comma, 1, &c); cover(0, 0, r, c, 4);
      for (int n = 0; n < 1; n++) Sleep(5000);
      for (n = 0; n < 1; n++) { ${SHOW} }
      system("pause"); getch(); return; }`;
    const comment = Buffer.from("2f2fc6e5c5ccb8b2b8c7cecacce2a3accad7cfc8b7d6b8ee0a", "hex");
    const text = `#include "stdafx.h"\n#include <conio.h>\n#include <Windows.h>\n${C}${main}`;
    const report = tested({ "棋盘.cpp": Buffer.concat([comment, Buffer.from(text)]) }, [
      "--json",
      "--input",
      "{row},{col}",
    ]);
    expect(report).toMatchObject({ status: 0, ran: "passed", cases: 16, notes: [] });
    expect(forgivenIn(report).join()).toBe(
      'console system("pause"),encoding GBK,function getch,function scanf_s,header Windows.h,header conio.h,header stdafx.h,loop-scope n,void-main',
    );
  });

  it.each([
    [[], { "a.c": FIXED.replace(C, '#include "cover.h"\n'), "cover.h": C }],
    [["cpp-in-c"], { "a.c": FIXED.replace("stdio.h", "cstdio") }],
    [["taken-name y1"], { "a.cpp": `#include <math.h>\nint y1;\n${FIXED}` }],
    [
      ["class-name Cover", "package lab.two"],
      {
        "作业.java": `package lab.two;\npublic class Cover { public static void main(String[] a) { System.out.println(Rows.ALL); } }`,
        "Rows.java": `package lab.two;\nclass Rows { static String ALL = ${ROWS}; }`,
      },
    ],
    [
      ["drawing matplotlib"],
      { "a.py": `import matplotlib.pyplot as plt\nf, ax = plt.subplots()\nplt.show()\nprint(${ROWS})` },
    ],
    [
      [],
      { "a.js": `import { rows } from "./rows.js";\nconsole.log(rows);`, "rows.js": `export const rows = ${ROWS};` },
    ],
  ])("forgives just %j", (forgiven, files) => {
    const report = tested(files, QUICK);
    expect([report.verdict, forgivenIn(report)]).toEqual(["passed", forgiven]);
  });

  it("shows the compiler's first message, at the student's own line", () => {
    const { status, stdout } = tested({ "a.cpp": `#include <conio.h>\n${FIXED.replace("++tiles", "++tile")}oops` }, []);
    expect([status, stdout.match(/\S+:\d+(?=:\d+: error)/gu)]).toEqual([1, ["a.cpp:6"]]);
  });

  it("does not fail a source for a library or a compiler that is not here", () => {
    const lacking = tested({ "a.c": `#include <graphics.h>\n${FIXED}` });
    expect(lacking).toMatchObject({ status: 0, build: { lacks: "graphics.h" }, debug: { verdict: "passed" } });
    expect(tested({ "a.py": "import os, no_such.part" })).toMatchObject({ status: 3, build: { lacks: "no_such" } });
    const alone = tested({ "a.c": FIXED }, ["--json"], { PATH: scratch() });
    expect(alone).toMatchObject({ status: 0, build: { missing: "gcc" }, debug: { verdict: "passed" } });
  });

  it("keeps runs that write one file out of each other's way", () => {
    const main = `int main() { int r, c, seen; scanf("%d%d", &r, &c); FILE *f = fopen("hole", "w+"); fprintf(f, "%d", r); fflush(f);
      usleep(20000); f = fopen("hole", "r"); fscanf(f, "%d", &seen); cover(0, 0, seen, c, 4); ${SHOW} }`;
    const flags = ["--json", "--parallel", "8", "--input", "{row} {col}"];
    expect(tested({ "a.c": `#include <stdio.h>\n#include <unistd.h>\n${C}${main}` }, flags).ran).toBe("passed");
  });

  it("starts an executable script as it is", () => {
    const cwd = scratch();
    writeFileSync(path.join(cwd, "a.py"), `#!/bin/sh\nprintf ${ROWS}`, { mode: 0o755 });
    expect(tromino(["test", "--input", "", "a.py"], { cwd }).status).toBe(0);
  });
});

describe("the verdict on a source", () => {
  it("fails a fixed board whose function is wrong on another", () => {
    const report = tested({ "a.c": FIXED.replace("cover(r, c, dr, dc, s)", "cover(r, c, dc, dr, s)") });
    expect(report).toMatchObject({ status: 1, ran: "passed", fault: "function", debug: { line: 9 } });
  });

  it("blames the rest of a program whose function is right", () => {
    const { status, stdout } = tested({ "a.c": FIXED.replace("board[i][j]", "board[i][j / 2]") }, []);
    expect([status, stdout]).toEqual([1, expect.stringContaining("the fault is in the input or printing")]);
  });
});

describe("a program that always crashes", () => {
  it.each([
    ["failed", "print(bord)", "NameError: name 'bord' is not defined"],
    ["undecided", "k = sys.argv[5]", "IndexError: list index out of range"],
    ["undecided", "import numpy", "ModuleNotFoundError: No module named 'numpy'"],
  ])("is %s at %s", async (verdict, line, last) => {
    const errors = `Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n    ${line}\n${last}\n`;
    expect((await testProgram(() => ({ output: "", failure: "crash", status: 1, errors }))).verdict).toBe(verdict);
  });
});

it("gives the share passed at each size, past a failure", async () => {
  const topRowOnly = ({ input }) => {
    const [k, , col] = input.split(" ").map(Number);
    return printed(plainRows({ k, hole: [0, col] }));
  };
  const report = await testProgram(topRowOnly, { input: "{k} {row} {col}", maxK: 3, all: true, parallel: 3 });
  expect(report.failure.k).toBe(1);
  expect(report.sizes).toEqual([1, 2, 3].map((k) => ({ k, cases: 4 ** k, passed: 2 ** k, unjudged: 0 })));
});
