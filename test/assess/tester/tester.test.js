import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { testProgram } from "../../../src/api/test-program.ts";
import { everyHole, plainRows } from "../../support/boards.js";
import { PATIENCE, scratch, start, tromino } from "../../support/command.js";

const textOf = (rows) => rows.map((row) => `${row.join(" ")}\n`).join("");

const habits = fc.record({
  size: fc.constantFrom("k", "side"),
  sizeLast: fc.boolean(),
  origin: fc.constantFrom(0, 1),
  colFirst: fc.boolean(),
  fromBottom: fc.boolean(),
  via: fc.constantFrom("line", "lines", "arguments", "loop"),
});
const PLAIN = { size: "k", origin: 0, via: "line" };

/** A program with a habit, which crashes on input that does not suit it. `spoil` may change its rows. */
function programWith({ size, sizeLast, origin, colFirst, fromBottom, via }, spoil = (rows) => rows) {
  return ({ input, args }) => {
    const split = { line: input.trim().split(" "), lines: input.trim().split("\n"), loop: input.trim().split(/\s/u) };
    const numbers = (split[via] ?? args).map(Number);
    const [given, first, second] = sizeLast ? [numbers[2], numbers[0], numbers[1]] : numbers;
    const k = size === "k" ? given : Math.log2(given);
    const [row, col] = (colFirst ? [second, first] : [first, second]).map((value) => value - origin);
    if (!Number.isInteger(k) || k > 6 || ![row, col].every((value) => value >= 0 && value < 2 ** k))
      return { output: "", failure: "crash", status: 1 };
    const puzzle = { k, hole: [fromBottom ? 2 ** k - 1 - row : row, col] };
    const output = textOf(spoil(plainRows(puzzle), puzzle));
    return via === "loop" && numbers[3] !== 0 ? { output, failure: "output-limit" } : output;
  };
}

function namesOf({ size, sizeLast, origin, colFirst, fromBottom }) {
  const hole = [fromBottom ? "up" : "row", "col"].map((stem) => `{${stem}${origin || ""}}`);
  if (colFirst) hole.reverse();
  return sizeLast ? [...hole, `{${size}}`] : [`{${size}}`, ...hole];
}
const namesFound = ({ input, args }) => [input, ...args].join(" ").match(/\{\w+\}/gu);

describe("testProgram", () => {
  it("tries every hole up to 16×16, and seeded holes at 32 and 64", async () => {
    const inputsFor = async (seed) => {
      const inputs = [];
      const program = programWith(PLAIN);
      const runner = (request) => inputs.push(request.input) && program(request);
      const report = await testProgram(runner, { input: "{k} {row} {col}", seed });
      expect(report).toMatchObject({ verdict: "passed", source: "stated", cases: inputs.length, failure: null });
      return inputs;
    };
    const one = await inputsFor(1);
    const other = await inputsFor(2);
    expect(one.slice(0, 340)).toEqual(
      [1, 2, 3, 4].flatMap((k) => everyHole(k).map((hole) => `${k} ${hole.join(" ")}\n`)),
    );
    expect(new Set(one.slice(340).map((input) => input[0]))).toEqual(new Set(["5", "6"]));
    expect(other.slice(340)).not.toEqual(one.slice(340));
  });

  it("finds out any mix of habits", async () => {
    await fc.assert(
      fc.asyncProperty(habits, async (habit) => {
        const report = await testProgram(programWith(habit), { maxK: 2 });
        expect(report).toMatchObject({ verdict: "passed", source: "detected" });
        expect(namesFound(report)).toEqual(namesOf(habit));
      }),
    );
  });

  it("finds the habits of a program that is wrong on every board past 2×2", async () => {
    const merge = (rows) => rows.map((row) => row.map((label) => Math.min(label, 2)));
    await fc.assert(
      fc.asyncProperty(habits, async (habit) => {
        const report = await testProgram(programWith(habit, merge));
        expect(report).toMatchObject({ passed: 4, failure: { kind: "wrong-answer", k: 2, hole: [0, 0] } });
        expect(namesFound(report)).toEqual(namesOf(habit));
      }),
      { numRuns: 3 },
    );
  });

  it("names the one hole for which a program answers another, whatever its habits", async () => {
    await fc.assert(
      fc.asyncProperty(habits, fc.nat(3), fc.nat(3), async (habit, row, col) => {
        const spoil = (rows, { k, hole }) =>
          k === 2 && hole[0] === row && hole[1] === col ? plainRows({ k, hole: [row ^ 1, col] }) : rows;
        const { failure } = await testProgram(programWith(habit, spoil));
        expect(failure).toMatchObject({ kind: "wrong-answer", k: 2, hole: [row, col] });
      }),
      { numRuns: 50 },
    );
  });

  it("fails a program that ignores the input that it is said to read", async () => {
    const report = await testProgram(() => textOf(plainRows({ k: 2, hole: [1, 2] })), { input: "{k} {row} {col}" });
    expect(report).toMatchObject({ verdict: "failed", passed: 0 });
  });

  it("reports the smallest failure though a later one ends first", async () => {
    const runner = async ({ input }) => {
      if (input === "1 0 0\n") await new Promise((resolve) => setTimeout(resolve, 20));
      return "1 2\n3 4\n";
    };
    const { failure } = await testProgram(runner, { input: "{k} {row} {col}", parallel: 4 });
    expect(failure).toMatchObject({ kind: "wrong-answer", input: "1 0 0\n" });
  });

  it("fills placeholders in the input and the arguments", async () => {
    const options = {
      input: String.raw`{side}\n{row} {row0}`,
      args: ["-c{col}", "{up1}", "{{k}} ${k} {x}"],
      oneBased: true,
    };
    const { failure } = await testProgram(() => "", options);
    expect(failure).toMatchObject({ input: "2\n1 0\n", args: ["-c1", "2", "{k} ${k} {x}"] });
  });

  it("holds a program to a judge's own rules", async () => {
    const program = programWith({ ...PLAIN, origin: 1 });
    const { failure } = await testProgram(program, { judge: "luogu-p1911" });
    expect(failure).toMatchObject({ k: 2, reason: { code: "other-number" }, report: { verdict: "valid" } });
  });

  it.each([
    [{ input: "{k} {r} {c}" }, "unknown-placeholder"],
    [{ input: "{k} {row}" }, "missing-placeholder"],
    [{ input: "{k} {row} {col}", judge: "timus-1401" }, "conflict"],
    [{ timeLimit: 0 }, "bad-time-limit"],
    [{ maxK: 0 }, "out-of-range"],
  ])("refuses %j", async (options, code) => {
    await expect(testProgram(() => "", options)).rejects.toMatchObject({ problem: { code } });
  });
});

const C_PROGRAM = String.raw`#include <stdio.h>
int board[64][64]; int t;
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int n = ++t, s = size / 2;
  for (int q = 0; q < 4; q++) {
    int r = tr + q / 2 * s, c = tc + q % 2 * s, y = tr + s - 1 + q / 2, x = tc + s - 1 + q % 2;
    if (dr >= r && dr < r + s && dc >= c && dc < c + s) cover(r, c, dr, dc, s);
    else { board[y][x] = LABEL; cover(r, c, y, x, s); }
  }
}
int main(void) {
  int side, row, col;
  while (printf("Side (0 ends): "), scanf("%d", &side), side != 0) {
    scanf("%d %d", &row, &col);
    puts("");
    cover(0, 0, row - 1, col - 1, side);
    for (int r = 0; r < side; r++, puts("")) for (int c = 0; c < side; c++) printf("%5d", board[r][c]);
  }
}`;

describe("tromino test", () => {
  const stated = (script, ...flags) => ["test", "--input", "{k} {row} {col}", ...flags, "--", "sh", "-c", script];
  const isAlive = (pid) =>
    /^[^Z]/u.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
  const pidsIn = (cwd) => readFileSync(path.join(cwd, "pids"), "utf8").match(/\d+/gu);

  function compiled(label) {
    const cwd = scratch();
    writeFileSync(path.join(cwd, "cover.c"), C_PROGRAM);
    execFileSync("gcc", ["-w", `-DLABEL=${label}`, "-o", "cover", "cover.c"], { cwd });
    return cwd;
  }

  it("passes a right C program, and says how it reads", () => {
    const { status, stdout } = tromino("test --max-k 3 -- ./cover", { cwd: compiled("n") });
    expect(stdout).toContain(String.raw`--input "{side} {row1} {col1}\n0"`);
    expect(status).toBe(0);
  });

  it("finds a fault that first shows at 16×16", () => {
    const { status, stdout } = tromino("test --json -- ./cover", { cwd: compiled("n < 22 ? n : 22") });
    expect(JSON.parse(stdout)).toMatchObject({ passed: 84, failure: { k: 4, input: "16 1 1\n0\n" } });
    expect(status).toBe(1);
  });

  it.each([
    ["cat /dev/stdin >&2; exit 4", /standard error ends:\n {2}1 0 0.*exit code 4/su],
    ["kill -SEGV $$", /crashed with SIGSEGV/u],
    ["yes", /output limit of 1 MB/u],
    ["yes >&2", /output limit of 1 MB/u],
    ["echo 0 1; echo 1 1; kill -FPE $$", /SIGFPE.*division by zero/u],
  ])("makes a verdict of: %s", (script, verdict) => {
    expect(tromino(stated(script))).toEqual({ status: 1, stdout: expect.stringMatching(verdict), stderr: "" });
  });

  it.each(["en", "zh"])("exits 3 where it cannot tell, and advises only flags that it has (%s)", (language) => {
    const { status, stdout } = tromino(stated("echo Done.", "--lang", language));
    expect(status).toBe(3);
    expect(stdout).toMatch(/^(?:Cannot tell|无法判定)/u);
    const json = tromino(stated("echo Done.", "--json", "--lang", language)).stdout;
    expect(stdout + json).not.toMatch(/--lines|--board|--hole |--one-based|\u{E000}/u);
  });

  it.each([
    ["wait", "time-limit"],
    ["true", "unreadable"],
  ])("leaves no grandchild behind a program that ends with %s", async (ending, kind) => {
    const cwd = scratch();
    const { stdout } = tromino(stated(`sleep 60 & echo $! >> pids; ${ending}`, "--json", "--time-limit", "1"), { cwd });
    expect(JSON.parse(stdout).failure.kind).toBe(kind);
    await vi.waitFor(() => expect(pidsIn(cwd).filter(isAlive)).toEqual([]), PATIENCE);
  });

  it("kills the program on Ctrl-C", async () => {
    const cwd = scratch();
    const child = start(stated("sleep 60 & echo $$ $! >> pids; wait", "--time-limit", "60"), { cwd });
    await vi.waitFor(() => expect(pidsIn(cwd).some(isAlive)).toBe(true), PATIENCE);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await vi.waitFor(() => expect(pidsIn(cwd).filter(isAlive)).toEqual([]), PATIENCE);
  });

  it.each([
    [["test", "--", "echo hello; true"], "Cannot start"],
    [["test"], "Name a source or a program"],
    [["test", "--time-limit", "soon", "--", "true"], "--time-limit takes seconds"],
  ])("refuses %j", (args, message) => {
    expect(tromino(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
