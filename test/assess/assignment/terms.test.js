// Work that is held to an assignment. Each score is the sum of the usual weights of the checks that the work deserves.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { debug, mark } from "../../../dist/lib/debug.js";
import { scratch, tromino } from "../../support/command.js";
import { COVER_PY, MAIN_PY, WHOLE_C, WHOLE_PY } from "../../support/programs.js";

const PLAIN = 'input = "{k} {row} {col}"\nmax_k = 4';
const fileOf = (path, text) => ({ path, bytes: new TextEncoder().encode(text) });
const markOf = async (name, text, terms, options) =>
  (await mark([fileOf(`ann/${name}`, text)], { assignment: terms && `version = 1\n${terms}`, ...options }))[0];
const edited = (source, ...edits) =>
  edits.reduce((text, [from, to]) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  }, source);
const lost = ({ checks }) => checks.filter(({ state }) => state === "failed").map(({ id }) => id);
const kindsIn = ({ debug: report }) => report.findings.map(({ kind }) => kind);

describe("the same slip gets the same score in every language", () => {
  const sources = { "a.c": "cover.c", "Cover.java": "Cover.java", "a.py": "cover.py", "a.js": "cover.txt" };
  const CALL = "cover(0, 0, row, col, side)";
  it.each([
    ["none", 100, [CALL, CALL]],
    ["the column first", 90, [CALL, "cover(0, 0, col, row, side)"]],
    ["a hole that is ignored", 75, [CALL, "cover(0, 0, 0, 1, side)"]],
    ["no call", 65, [CALL, ""]],
    ["a wrong test", expect.toSatisfy((score) => score > 60 && score < 80), ["holeCol >= c", "holeCol > c"]],
  ])("%s", async (_, score, edit) => {
    const scores = [];
    for (const [name, file] of Object.entries(sources)) {
      const right = readFileSync(new URL(`../debug/whole/${file}`, import.meta.url), "utf8");
      scores.push((await markOf(name, right.replace(...edit), PLAIN)).score);
    }
    expect([...new Set(scores)]).toEqual([score]);
  });

  it("and a slip of typing the same, wherever it is", async () => {
    const slips = [
      ["size / 2;", "size / 2"],
      ["size / 2;", "size / 2；"],
      ["1 << k;", "1 << k"],
      [/\}\n$/u, ""],
      ["board[i][j]);", "board[i][j];"],
    ];
    const scores = [];
    for (const slip of slips) scores.push((await markOf("a.c", edited(WHOLE_C, slip), PLAIN)).score);
    expect(scores).toEqual([60, 60, 60, 60, 60]);
  });

  it("and with labels that are copied as texts", async () => {
    const slipped = edited(WHOLE_C, ["cover(r, c, mr, mc", "cover(r, c, mr, c"]);
    const copying = edited(
      slipped,
      ["int board[64][64]", "char board[64][64][8]"],
      ["board[mr][mc] = t", 'sprintf(board[mr][mc], "%d", t)'],
      ['"%d ", board[i][j]', '"%s ", board[i][j][0] ? board[i][j] : "X"'],
    );
    const { score } = await markOf("a.c", slipped, PLAIN);
    expect([score > 60, (await markOf("a.c", copying, PLAIN)).score]).toEqual([true, score]);
  });

  it("and a hang that of a crash", async () => {
    const scoreWith = async (line) => (await markOf("a.py", `${WHOLE_PY}${line}\n`, PLAIN)).score;
    expect([await scoreWith("while True: pass"), await scoreWith("print(board[99])")]).toEqual([80, 80]);
  });
});

describe("full marks need evidence", () => {
  it.each([undefined, PLAIN])("from a printout, under %j", async (terms) => {
    const printout = await markOf("a.py", 'print("0 1")\nprint("1 1")\n', terms);
    expect([printout.score, kindsIn(printout)]).toEqual([5, ["no-algorithm"]]);
  });

  it("from a printout for each size, in a function with the right signature", async () => {
    const typed = 'def cover(tr, tc, dr, dc, size):\n    print("0 1")\n    print("1 1")';
    const printout = await markOf(
      "a.py",
      `${typed}\nk, r, c = map(int, input().split())\ncover(0, 0, r, c, 2 ** k)\n`,
      PLAIN,
    );
    expect([printout.score, kindsIn(printout)]).toEqual([5, ["no-algorithm"]]);
  });

  it("from an empty file", async () => {
    expect(await markOf("a.c", "\n", PLAIN)).toMatchObject({ verdict: "failed", score: 0, cause: { code: "empty" } });
  });

  it("of the input, from a fixed board", async () => {
    const fixed = await markOf("a.py", edited(WHOLE_PY, ["map(int, input().split())", "3, 2, 5"]), PLAIN);
    expect([fixed.score, kindsIn(fixed)]).toEqual([65, ["input-unread"]]);
  });

  it("from a printout beside a right function", async () => {
    const typed = edited(
      WHOLE_PY,
      ["map(int, input().split())", "1, 0, 0"],
      [/for line[^]*/u, 'print("0 1")\nprint("1 1")\n'],
    );
    expect(lost(await markOf("a.py", typed))).toEqual(["printing"]);
  });

  it("from the very function that was asked for", async () => {
    const terms = 'hand_in = "function"\nmax_k = 4\nsignature = "solve(board, tr, tc, dr, dc, size)"';
    const verdictWith = async (size) =>
      (
        await markOf(
          "a.py",
          `${COVER_PY}def solve(board, tr, tc, dr, dc, size):\n    cover(board, tr, tc, dr, dc, ${size})\n`,
          terms,
        )
      ).verdict;
    expect([await verdictWith("size"), await verdictWith("2")]).toEqual([
      "passed",
      expect.stringMatching(/failed|undecided/u),
    ]);
  });

  it("of numbers that do not come round again", async () => {
    const wrapping = edited(WHOLE_PY, ["= tiles,", "= tiles % 50 + 1,"]);
    expect(lost(await markOf("a.py", wrapping, `${PLAIN}\nlabels = "numbers"`))).toEqual(["labels"]);
  });

  it("of numbers that can be told apart", async () => {
    const glued = edited(WHOLE_PY, ["*line", '*line, sep=""']);
    expect(lost(await markOf("a.py", glued, `${PLAIN}\nlabels = "numbers"`))).toEqual(["labels"]);
  });

  it("of rows", async () => {
    expect(lost(await markOf("a.py", edited(WHOLE_PY, ["*line", '*line, end=" "']), PLAIN))).toEqual(["printing"]);
  });

  it("of every size", async () => {
    const small = await markOf("a.py", edited(WHOLE_PY, ["board = [[", 'if k > 3: exit("Too large")\n$&']), PLAIN);
    expect([small.score, kindsIn(small)]).toEqual([90, ["refuses-size"]]);
  });

  it("of a main, unless only a function is asked for", async () => {
    expect((await markOf("a.py", COVER_PY, PLAIN)).score).toBe(65);
    expect((await markOf("a.py", `${COVER_PY}print(1 / 0)\n`, 'hand_in = "function"\nmax_k = 4')).score).toBe(100);
  });

  it("of what a window shows", async () => {
    const waiting = `${COVER_PY}import tkinter\ntkinter.Tk().mainloop()\n`;
    expect(await markOf("a.py", waiting)).toMatchObject({ verdict: "undecided", cause: { code: "unproven" } });
  });

  it("of a source, once anybody has handed one in", async () => {
    const output = fileOf("bo/out.txt", "0 1 2 2\n1 1 3 2\n4 3 3 5\n4 4 5 5\n");
    const scores = async (files, assignment) => (await mark(files, { assignment })).map(({ score }) => score);
    expect(await scores([output, fileOf("cai/out.txt", "0 1\n1 1\n")])).toEqual([100, 100]);
    expect(await scores([fileOf("ann/a.py", WHOLE_PY), output])).toEqual([100, 0]);
    expect(await scores([output], "version = 1")).toEqual([0]);
    expect(await scores([output], 'version = 1\nhand_in = "output"\nmin_k = 2')).toEqual([100]);
    expect(await scores([output], 'version = 1\nhand_in = "output"\nmin_k = 3')).toEqual([0]);
  });
});

describe("a course with names by orientation, from the lower left, until 0", () => {
  const TERMS = `input = "{side}\\n{col} {row}"\nrepeat_until = "0"\nmax_k = 4\norigin = "bottom-left"
labels = "orientation"\nhole_label = "MS"\nsignature = "cover(board, tr, tc, dr, dc, size)"\npoints = 120`;
  // Row 0 is printed last, so a hole in the low rows and columns leaves the elbow at the upper right.
  const NAMED = `${edited(COVER_PY, ["t, s = tiles,", 's = size // 2\n    t, s = ["UR", "UL", "LR", "LL"][2 * (dr >= tr + s) + (dc >= tc + s)],'])}
while True:
    side = int(input())
    if side == 0:
        break
    x, y = map(int, input().split())
    board = [["MS"] * side for _ in range(side)]
    cover(board, 0, 0, y, x, side)
    for line in reversed(board):
        print(*line)
`;
  it.each([
    ["the right program", [], ["side", "side"]],
    ["names the wrong way up", ["labels"], ['"UR", "UL", "LR", "LL"', '"LR", "LL", "UR", "UL"']],
    ["another mark on the hole", ["labels"], ['"MS"', '"XX"']],
    ["one board only", ["input"], [/$/u, "    break\n"]],
    ["the row first", ["input"], ["x, y =", "y, x ="]],
    ["another name", ["signature"], [/cover/gu, "solve"]],
  ])("%s loses %j", async (_, failed, edit) => {
    const marked = await markOf("a.py", edited(NAMED, edit), TERMS);
    expect([lost(marked), marked.score]).toEqual([failed, 120 - 10 * failed.length]);
  });
});

describe("a course with one exact output", () => {
  const BY_ARGUMENT = COVER_PY + edited(MAIN_PY, [/.*/u, "import sys\nk, row, col = int(sys.argv[1]), 0, 0"]);
  const OUTPUT = "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n";
  const TERMS = `args = ["{k}"]\nmax_k = 4\nlabels = "exact"\ndivide_and_conquer = true\n[[exact]]\nk = 2\noutput = '''\n${OUTPUT}'''`;
  it.each([
    ["the right program", [], BY_ARGUMENT],
    ["other labels", ["labels"], edited(BY_ARGUMENT, ["tiles += 1", "tiles += 2"])],
    ["the output typed in", ["function"], `print("""${OUTPUT}""")`],
  ])("%s loses %j", async (_, failed, source) => {
    expect(lost(await markOf("a.py", source, TERMS))).toEqual(failed);
  });
});

it("asks for a window, a time and hints only", async () => {
  expect(kindsIn(await markOf("a.py", WHOLE_PY, `${PLAIN}\nwindow = true`))).toEqual(["no-window"]);
  const build = (_, work) => work({ forgiven: [], runner: () => ({ output: "", failure: "time-limit" }) });
  expect((await markOf("a.py", WHOLE_PY, `${PLAIN}\ntime_limit = 1`, { build })).score).toBe(80);
  const assignment = `version = 1\n${PLAIN}\nshow_fixes = false`;
  expect(await debug(WHOLE_C.replace("dr >= r", "dr > r"), { assignment })).toMatchObject({
    verdict: "failed",
    fix: null,
  });
});

it("writes the assignment of a solution, which another reading of the hole does not meet", () => {
  const cwd = scratch();
  writeFileSync(path.join(cwd, "mine.c"), WHOLE_C.replace("0, row, col, n", "0, col - 1, row - 1, n"));
  writeFileSync(path.join(cwd, "other.c"), WHOLE_C);
  const run = (line) => tromino(line.split(" "), { cwd });
  expect(run("assignment mine.c -o lab.toml").status).toBe(0);
  const text = readFileSync(path.join(cwd, "lab.toml"), "utf8");
  expect(text.split("\n")).toEqual(
    expect.arrayContaining(['input = "{k} {col} {row}"', "count_from = 1", 'labels = "numbers"']),
  );
  expect(run("assignment -o lab.toml").stderr).toContain("is there already");
  expect(run("debug mine.c --assignment lab.toml").stdout).toContain("Points: 100 of 100");
  expect(run("test other.c --assignment lab.toml --json")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/"id": ?"input", ?"state": ?"failed"/u),
  });
});
