/** Holds the translation of C and C++ against gcc and g++: the same sources must give the same boards. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { CPP_PROGRAMS, C_PROGRAMS } from "./c-programs.js";

const folder = mkdtempSync(path.join(tmpdir(), "tromino-c-"));
afterAll(() => rmSync(folder, { recursive: true }));

const CHANGES = { "<": "<=", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "&&": "||", "||": "&&", "- 1": "- 0" };
const VARIATIONS = 6;

/** The source, and then a seeded choice of its one-token changes. */
function variantsOf(source) {
  const all = [...source.matchAll(/(?<= )(?:[<>]|[>=!]=|&&|\|\||- 1)(?=[ \]),].*\/\/~)/gu)].map(
    ({ 0: token, index }) => source.slice(0, index) + CHANGES[token] + source.slice(index + token.length),
  );
  let seed = 7;
  const drawn = () => all.splice((seed = (seed * 48_271) % 2_147_483_647) % all.length, 1)[0];
  return [source, ...Array.from({ length: Math.min(VARIATIONS, all.length) }, drawn)];
}

/** Whether the hole is bare and every other cell is in an L of equal labels. */
function isTiled({ hole, board }) {
  const alike = (row, col) =>
    [-1, 1]
      .flatMap((by) => [
        [row + by, col],
        [row, col + by],
      ])
      .filter(([r, c]) => board[r]?.[c] === board[row][col]);
  const isElbow = (row, col) => {
    const arms = alike(row, col);
    return (
      arms.length === 2 &&
      arms[0][0] !== arms[1][0] &&
      arms[0][1] !== arms[1][1] &&
      arms.every((arm) => alike(...arm).length === 1)
    );
  };
  return board.every((cells, row) =>
    cells.every((label, col) =>
      row === hole[0] && col === hole[1]
        ? label === 0
        : label !== 0 && [[row, col], ...alike(row, col)].some((cell) => isElbow(...cell)),
    ),
  );
}

/** Every board up to 8×8 of every variant, from one compilation. */
function compiledBoards(isCpp, { name, shared = "", start, cell }, variants) {
  const headers = isCpp
    ? ["array", "cmath", "cstdio", "cstring", "functional", "tuple", "vector"]
    : ["stdio.h", "stdlib.h", "string.h"];
  const parts = variants.map((source, at) => {
    const runner = `void run${at}(int k, int n, int r, int c) { int i, j; ${start}
      for (i = 0; i < n; i++) for (j = 0; j < n; j++) printf(" %d", (int)${cell}); }`;
    return isCpp
      ? `namespace v${at} {${source}\n${runner}}\nusing v${at}::run${at};`
      : `${source}\n${runner}`.replaceAll(new RegExp(`\\b(?:${name}|board|tile)\\b`, "gu"), `$&${at}`);
  });
  const runs = variants.map((_, at) => `printf("%d %d %d %d", ${at}, k, r, c); run${at}(k, 1 << k, r, c); puts("");`);
  const file = path.join(folder, isCpp ? "all.cpp" : "all.c");
  const program = path.join(folder, "all");
  writeFileSync(
    file,
    [
      ...headers.map((header) => `#include <${header}>`),
      isCpp ? "using namespace std;" : "",
      shared,
      ...parts,
      `int main() { for (int k = 1; k <= 3; k++) for (int r = 0; r < 1 << k; r++) for (int c = 0; c < 1 << k; c++) { ${runs.join("\n")} } }`,
    ].join("\n"),
  );
  execFileSync(isCpp ? "g++" : "gcc", [isCpp ? "-std=c++17" : "-std=gnu99", "-w", "-o", program, file]);
  return execFileSync(program, { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => {
      const [variant, k, row, col, ...cells] = line.split(" ").map(Number);
      return { variant, k, hole: [row, col], board: Array.from({ length: 2 ** k }, () => cells.splice(0, 2 ** k)) };
    });
}

describe.each([
  ["gcc", "a.c", C_PROGRAMS],
  ["g++", "a.cpp", CPP_PROGRAMS],
])("beside %s", (compiler, fileName, programs) => {
  it.each(Object.entries(programs))("gives the same boards for %s", { timeout: 120_000 }, async (_, program) => {
    const variants = variantsOf(program.source);
    const boards = compiledBoards(compiler === "g++", program, variants);
    const verdicts = [];
    for (const [at, variant] of variants.entries()) {
      const source = `${program.shared ?? ""}${variant}`;
      const report = await debug(source, { fileName, call: program.call, fix: false, maxK: 3 });
      const wrong = boards.filter((each) => each.variant === at && !isTiled(each));
      expect([source, report.verdict, report.reason]).toEqual([source, wrong.length === 0 ? "passed" : "failed", null]);
      verdicts.push(report.verdict);
      if (wrong.length === 0) continue;
      const { k, hole, board } = report.failure;
      const real = wrong.find((each) => each.k === k && String(each.hole) === String(hole));
      expect([source, k, board.map((row) => row.map(Number))]).toEqual([source, wrong[0].k, real?.board]);
    }
    expect(verdicts[0]).toBe("passed");
    expect(verdicts).toContain("failed");
  });
});

/** A right function, with something before it and something as its first statement. */
const around = (before, first = "") => `${before}
int board[64][64], tile;
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = ++tile, s = size / 2; ${first}
  for (int q = 0; q < 4; q++) {
    int r = tr + q / 2 * s, c = tc + q % 2 * s, x = tr + s - 1 + q / 2, y = tc + s - 1 + q % 2;
    if (dr >= r && dr < r + s && dc >= c && dc < c + s) cover(r, c, dr, dc, s);
    else { board[x][y] = t; cover(r, c, x, y, s); }
  }
}
void main() {
  int n, x, y; scanf("%d", &n); cin >> x >> y; cover(0, 0, x, y, n);
  for (x = 0; x < n; x++) { for (y = 0; y < n; y++) printf("%4d", board[x][y]); puts(""); }
  getch();
}`;
const reportOn = (source) => debug(source, { fileName: "a.cpp", fix: false, maxK: 3 });

describe("what no compiler here takes, or the grammar misreads", () => {
  it.each([
    [
      "drawing",
      "#include <graphics.h>",
      "setfillcolor(RGB(t, 0, 0)); fillrectangle(0, 0, s, s); Sleep(9); cout << t << endl;",
    ],
    ["a random label", "", "t = rand() % 256;"],
    ["Windows' words", "int WINAPI WinMain(HINSTANCE a, LPSTR b) { return 0; }", ""],
    ["brackets round names", "", "s = (size) - (s); s = (s) * (1); s = (s) & (s); s = (s) + (0);"],
    ["comparisons as arguments", "int both(int a, int b) { return a * b; }", "s *= both(tr < tr + s, size > (s));"],
    ["dead branches", "#if 0\nit's no code {\n#endif", "\n#ifdef DEBUG\nreturn;\n#endif\n"],
    [
      "a macro that doubles",
      Array.from({ length: 24 }, (_, at) => `#define M${at} M${at + 1}; M${at + 1}\n`).join("") +
        "#define M24\nvoid unused() { M15; }",
      "",
    ],
    ["local arrays", "", "int a[size]; vector<int> v(size); memset(a, -1, sizeof(a)); s += a[1] + v[1] + 1;"],
    ["strings", 'const char *NAMES = "abc"; string WORD = "abc";', "s += NAMES[1] - WORD[0] - 1;"],
    ["goto", "", "goto end; return; end: ;"],
    ["overloads by type", "int f(int a) { return a; } int f(double a) { return 0; }", "s = f(s);"],
    ["a capture by value", "", "int u = s; auto f = [=]() { return u; }; u = 0; s = f();"],
    ["templates", "template <typename T> T half(T n) { return n / 2; }", "s = half(size);"],
  ])("passes a right function with %s", async (_, before, first) => {
    expect(await reportOn(around(before, first))).toMatchObject({ verdict: "passed", reason: null });
  });

  it.each([
    ["a function from elsewhere", "void mark(int);", "mark(t);"],
    [
      "a template whose type is written out",
      "template <class T> T half(T n) { return n / 2; }",
      "s = half<int>(size);",
    ],
    ["input", "", "cin >> s;"],
  ])("is undecided on %s", async (_, before, first) => {
    expect(await reportOn(around(before, first))).toMatchObject({ verdict: "undecided", line: 5 });
  });

  it.each([
    ["undeclared", "for (int i = 0; i < s; i++); s = i;", "build"],
    ["wrong-cell", "((int *)board)[70] = 0;", "function"],
  ])("fails with %s for %s", async (kind, first, fault) => {
    expect(await reportOn(around("", first))).toMatchObject({ fault, line: 5, findings: [{ kind }] });
  });

  it("passes a function in C with an old parameter list", async () => {
    const source = around("int same(a, b) int a; int b; { return a; }", "s = same(s, 0);").split("void main")[0];
    expect((await debug(source, { fileName: "a.c", fix: false, maxK: 3 })).verdict).toBe("passed");
  });

  it("shows a syntax error at its line, after a macro of several lines", async () => {
    const report = await reportOn(around("#define TWICE(x) \\\n (2 * (x))", "s = TWICE(s) / 2; t = t +;"));
    expect(report).toMatchObject({ line: 6, reason: { code: "syntax" } });
  });

  it("quotes the source, not what its macros become", async () => {
    const report = await reportOn(around("#define MARK(x) mark(x)\nvoid mark(int);", "/* 注释 */ MARK(t);"));
    expect(report.reason).toEqual({ code: "unmodelled", text: "MARK(t)" });
  });
});
