/** Plants slips in right programs. The fix must give back the very text that was there before, or pass under the real tools. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { fixSentences } from "../../../src/words/assess/debug/fix-words.js";
import { cellsByLabel, isL } from "../../support/boards.js";
import { scratch, shell } from "../../support/command.js";
import { PROGRAMS, plant, sourceOf } from "./planted.js";

const CPP = `int g[64][64];
void fill(int r, int c, int n, int hr, int hc, int &count);
int main() {
    int n, hr, hc, count = 0;
    scanf("%d %d %d", &n, &hr, &hc);
    fill(0, 0, n, hr, hc, count);
    for (int i = 0; i < n; i++, puts("")) for (int j = 0; j < n; j++) printf("%5d", g[i][j]);
}
void fill(int r, int c, int n, int hr, int hc, int &count) {
    if (n == 1) return;
    int h = n / 2;
    int t = ++count;
    if (hr < r + h && hc < c + h) fill(r, c, h, hr, hc, count);
    else {
        g[r + h - 1][c + h - 1] = t;
        fill(r, c, h, r + h - 1, c + h - 1, count);
    }
    if (hr < r + h && hc >= c + h) fill(r, c + h, h, hr, hc, count);
    else {
        g[r + h - 1][c + h] = t;
        fill(r, c + h, h, r + h - 1, c + h, count);
    }
    if (hr >= r + h && hc < c + h) fill(r + h, c, h, hr, hc, count);
    else {
        g[r + h][c + h - 1] = t;
        fill(r + h, c, h, r + h, c + h - 1, count);
    }
    if (hr >= r + h && hc >= c + h) fill(r + h, c + h, h, hr, hc, count);
    else {
        g[r + h][c + h] = t;
        fill(r + h, c + h, h, r + h, c + h, count);
    }
}
`;

const PYTHON = `def cover(top, left, size, row, col):
    global count
    if size == 1:
        return
    half = size // 2
    count += 1
    t = count
    for i, j in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        r, c = top + i * half, left + j * half
        if r <= row < r + half and c <= col < c + half:
            y, x = row, col
        else:
            y, x = top + half - 1 + i, left + half - 1 + j
            board[y][x] = t
        cover(r, c, half, y, x)

size, row, col = map(int, input().split())
count = 0
board = [[0] * size for _ in range(size)]
cover(0, 0, size, row, col)
for line in board:
    print(*line)
`;

const JAVA = `class Main {
\tstatic int[][] board = new int[64][64];
\tstatic int count = 0;
\tstatic void cover(int top, int left, int size, int row, int col) {
\t\tif (size == 1) return;
\t\tint h = size/2;
\t\tint t = ++count;
\t\tint where = (row < top+h ? 0 : 2)+(col < left+h ? 0 : 1);
\t\tfor (int q = 0; q < 4; q++) {
\t\t\tint r, c;
\t\t\tswitch (q) {
\t\t\t\tcase 0: r = top+h-1; c = left+h-1; break;
\t\t\t\tcase 1: r = top+h-1; c = left+h; break;
\t\t\t\tcase 2: r = top+h; c = left+h-1; break;
\t\t\t\tdefault: r = top+h; c = left+h;
\t\t\t}
\t\t\tif (q == where) {
\t\t\t\tr = row;
\t\t\t\tc = col;
\t\t\t} else {
\t\t\t\tboard[r][c] = t;
\t\t\t}
\t\t\tcover(top+q/2*h, left+q%2*h, h, r, c);
\t\t}
\t}
\tpublic static void main(String[] args) {
\t\tcover(0, 0, 8, 2, 3);
\t\tfor (int i = 0; i < 64; i++) System.out.print(board[i / 8][i % 8] + (i % 8 == 7 ? "\\n" : " "));
\t}
}
`.replaceAll("\n", "\r\n");

const JAVASCRIPT = `const board = Array(64).fill().map(() => Array(64).fill(0));
const DOWN = [0, 0, 1, 1], ACROSS = [0, 1, 0, 1];
let count = 0;
function holds(row, col, top, left, size) {
  return row >= top && row < top + size && col >= left && col < left + size;
}
function cover(top, left, size, row, col) {
  if (size === 1) return;
  const half = size / 2, t = ++count;
  for (let q = 0; q < 4; q++) {
    const r = top + DOWN[q] * half, c = left + ACROSS[q] * half;
    if (holds(row, col, r, c, half)) {
      cover(r, c, half, row, col);
      continue;
    }
    const y = top + half - 1 + DOWN[q], x = left + half - 1 + ACROSS[q];
    board[y][x] = t;
    cover(r, c, half, y, x);
  }
}
cover(0, 0, 8, 2, 3);
for (const line of board.slice(0, 8)) console.log(line.slice(0, 8).join(" "));
`;

const SOURCES = { cpp: CPP, python: PYTHON, java: JAVA, javascript: JAVASCRIPT };

function changed(source, pairs) {
  return pairs.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  }, source);
}

const planted = (language, ...pairs) => debug(changed(SOURCES[language], pairs), { language, maxK: 3 });

describe("one slip", () => {
  test.each([
    ["cpp", "comparison", "hr < r + h && hc >= c", "hr < r + h && hc > c"],
    ["cpp", "comparison", ">=", ">"],
    ["cpp", "assigns", "n == 1", "n = 1"],
    ["cpp", "by-value", "&count)", "count)"],
    ["cpp", "shared-variable", "int h =", "static int h ="],
    ["cpp", "swapped", "fill(r + h, c, h, hr, hc", "fill(r + h, c, h, hc, hr"],
    ["cpp", "missing-write", "        g[r + h][c + h - 1] = t;\n", ""],
    ["cpp", "missing-call", "        fill(r, c + h, h, r + h - 1, c + h, count);\n", ""],
    ["python", "division", "size // 2", "size / 2"],
    ["python", "own-variable", "    global count\n", ""],
    ["python", "shared-variable", "global count", "global count, t"],
    ["python", "shared-rows", "[[0] * size for _ in range(size)]", "[[0] * size] * size"],
    ["python", "nesting", "        cover(r,", "            cover(r,"],
    ["python", "base-case", "    if size == 1:\n        return\n", ""],
    ["python", "counter", "    count += 1\n", ""],
    ["python", "term", "top + i * half", "i * half"],
    ["java", "missing-break", "c = left+h; break;", "c = left+h;"],
    ["java", "missing-statement", "\t\t\t\tc = col;\r\n", ""],
    ["java", "off-by-one", "case 2: r = top+h; c = left+h-1", "case 2: r = top+h; c = left+h"],
    ["java", "variable", "board[r][c] = t", "board[r][c] = count"],
    ["javascript", "off-by-one", "[0, 1, 0, 1]", "[0, 1, 1, 1]"],
    ["javascript", "condition", " && col < left + size", ""],
    ["javascript", "missing-statement", "      continue;\n", ""],
    ["javascript", "shared-rows", ".fill().map(() => Array(64).fill(0))", ".fill(Array(64).fill(0))"],
  ])("%s: %s, for %j", async (language, kind, from, to) => {
    const { fix } = await planted(language, [from, to]);
    expect(fix?.source).toBe(SOURCES[language]);
    expect(fix.slips.map((slip) => slip.kind)).toEqual([kind]);
  });
});

test("two slips are both mended, and each is told in both languages", async () => {
  const { fix, line } = await planted(
    "cpp",
    ["g[r + h - 1][c + h] = t", "g[r + h - 1][r + h] = t"],
    ["hr >= r + h && hc >= c", "hr > r + h && hc >= c"],
  );
  expect(fix.source).toBe(CPP);
  expect(line).toBe(20);
  expect(fix.changes[0]).toEqual({
    line: 20,
    before: ["        g[r + h - 1][r + h] = t;"],
    after: ["        g[r + h - 1][c + h] = t;"],
  });
  expect(fixSentences(fix, { language: "en" })).toEqual([
    "Line 20: `r + h` uses the wrong variable, and should be `c + h`. As it is, it can name the wrong cell.",
    "Line 28: the comparison `hr > r + h` should be `hr >= r + h`. As it is, the wrong branch can be taken.",
  ]);
  expect(fixSentences(fix, { language: "zh" })[1]).toBe(
    "第 28 行：比较 `hr > r + h` 应为 `hr >= r + h`。否则可能进入错误的分支。",
  );
});

test("a counter that is read after the calls is copied before them", async () => {
  const { fix } = await planted("python", ["    t = count\n", ""], ["= t\n", "= count\n"]);
  expect(fix.source).toBe(PYTHON);
});

test("a function that is far from right gets no fix", async () => {
  const report = await planted(
    "python",
    ["top + i * half, left + j * half", "j, size"],
    ["board[y][x] = t", "board[0][0] = 7"],
    ["half, y, x)", "half, 0, i)"],
  );
  expect(report.verdict).toBe("failed");
  expect(report.fix).toBeNull();
});

const TEXTBOOK = sourceOf(PROGRAMS.textbook);
const WRONG_CELL = ["board[tr + s][tc + s] = t", "board[tr + s][tr + s] = t"];
const fixOf = async (source, ...pairs) => (await debug(changed(source, pairs), { language: "c", maxK: 3 })).fix;

describe("a whole program", () => {
  test.each([
    ["address", "&row, &col", "row, col"],
    ["power", "1 << k", "2 ^ k"],
    ["off-by-one", "cover(0, 0,", "cover(1, 1,"],
    ["variable", "col, side)", "col, k)"],
  ])("has its main mended: %s", async (kind, from, to) => {
    const fix = await fixOf(TEXTBOOK, [from, to]);
    expect(fix?.source).toBe(TEXTBOOK);
    expect(fix.slips.map((slip) => slip.kind)).toEqual([kind]);
  });

  test("has its main and its function mended together", async () => {
    expect((await fixOf(TEXTBOOK, ["1 << k", "2 ^ k"], WRONG_CELL))?.source).toBe(TEXTBOOK);
  });

  test("is mended although each call prints the board, and keeps that trace", async () => {
    const trace = `for (int i = 0; i < 256; i++) printf("%4d%s", board[i / 16][i % 16], i % 16 == 15 ? "\\n" : "");`;
    const traced = changed(TEXTBOOK, [["int t =", `${trace}\n    int t =`]]);
    expect((await fixOf(traced, WRONG_CELL))?.source).toBe(traced);
  });

  test.each([
    ["the side of the sub-board", "size"],
    ["nine digits in turn", "count++ % 9 + 1"],
  ])("that labels by %s gets no fix for that, and keeps it when a slip is mended", async (_, label) => {
    const own = changed(TEXTBOOK, [["++count", label]]);
    expect(await fixOf(own)).toBeNull();
    expect((await fixOf(own, WRONG_CELL))?.source).toBe(own);
  });

  test("gets a verdict when a loop uses up a run's steps before the board is touched", async () => {
    const source = changed(TEXTBOOK, [["int t =", "while (size > 1) count++;\n    int t ="]]);
    expect((await debug(source, { language: "c", maxK: 3 })).verdict).toBe("failed");
  });
});

/** For each language: its file, and the commands that build it and run it. */
const TOOLS = {
  c: ["a.c", "gcc a.c", "./a.out"],
  cpp: ["a.cpp", "g++ a.cpp", "./a.out"],
  java: ["Main.java", "javac Main.java", "java Main"],
  python: ["a.py", "true", "python3 a.py"],
  javascript: ["a.cjs", "true", "node a.cjs"],
};

const REAL_PUZZLES = [
  [1, 0, 1],
  [3, 4, 3],
  [5, 9, 30],
];

/** Whether the real tools build a program, and it then prints an L for each label but that of its hole. */
function reallyTiles(source, language) {
  const [file, build, run] = TOOLS[language];
  const cwd = scratch();
  writeFileSync(path.join(cwd, file), source);
  const tiles = ([k, row, col]) => {
    const { stdout } = shell(`echo ${k} ${row} ${col} | ${run}`, { cwd });
    const lines = stdout.trim().split("\n");
    const rows = lines.map((line) => line.trim().split(/\s+/u).map(Number));
    const groups = [...cellsByLabel(rows).values()];
    return rows.flat().length === 4 ** k && rows[row][col] <= 0 && groups.filter(isL).length === (4 ** k - 1) / 3;
  };
  return shell(build, { cwd }).status === 0 && REAL_PUZZLES.every(tiles);
}

describe("mixes of slips", () => {
  const seed = Number(process.env.SEED ?? 1);
  const squeezed = (text) => text.replaceAll(/(?<=\S) +/gu, "");

  test("the real tools tell a right program from a wrong one", () => {
    expect(reallyTiles(TEXTBOOK, "c")).toBe(true);
    expect(reallyTiles(changed(TEXTBOOK, [WRONG_CELL]), "c")).toBe(false);
  });

  test("most are mended, and every fix is the program as it was or passes under the real tools", async () => {
    const cases = Object.values(PROGRAMS).map((program, at) => ({ program, ...plant(program, 2 + (at % 3), seed) }));
    const unmended = [];
    const falselyMended = [];
    for (const { program, source } of cases) {
      const { language } = program;
      // oxlint-disable-next-line no-await-in-loop -- the work is all on one thread
      const { verdict, fix } = await debug(source, { language, maxK: 3 });
      const result = fix?.source ?? source;
      if (verdict !== "passed" && fix === null) unmended.push(source);
      else if (squeezed(result) !== squeezed(sourceOf(program)) && !reallyTiles(result, language))
        falselyMended.push(result);
    }
    expect(falselyMended).toEqual([]);
    expect(unmended.slice(cases.length / 3)).toEqual([]);
  });
});
