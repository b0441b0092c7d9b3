// Programs as students write them: with part of the input or none, odd endings, and limits of their own.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { explain } from "../../../src/api/explain.ts";
import { testProgram } from "../../../src/api/test-program.ts";
import { plainRows } from "../../support/boards.js";
import { buggyRows, printed } from "../../support/bugs.js";

const STATED = { input: "{k} {row} {col}", maxK: 2 };
const board = (k, hole) => printed(plainRows({ k, hole }));
const numbersIn = ({ input }) => input.match(/\d+/gu)?.map(Number) ?? [];
const codesOf = ({ notes }) => notes.map(({ code }) => code);

/** A program that reads k, the row and the column, and crashes on any that make no puzzle. */
const reading =
  (answer, numbersOf = numbersIn) =>
  (request) => {
    const [k, row, col] = numbersOf(request);
    const fits = k <= 6 && row < 2 ** k && col < 2 ** k;
    return fits ? answer(k, [row, col]) : { output: "", failure: "crash", status: "SIGSEGV" };
  };
const sized = (holeOf) => (request) => {
  const [k] = numbersIn(request);
  return k >= 1 && k <= 6 && Math.max(...holeOf(k)) < 2 ** k ? board(k, holeOf(k)) : "Bad size";
};

describe("what a program reads", () => {
  it("judges the one board of a program that reads nothing", async () => {
    const report = await testProgram(() => board(3, [2, 5]));
    expect(report).toMatchObject({ verdict: "passed", reads: "nothing", cases: 1 });
    expect(explain(report)).toContain("It reads no input; its one 8×8 board is right.");
    const wrong = await testProgram(() => printed(buggyRows(8, [2, 5], { late: true })));
    expect(wrong).toMatchObject({ verdict: "failed", reads: "nothing", failure: { k: 3 } });
  });

  it("lets a program that reads nothing print boards of two sizes", async () => {
    const report = await testProgram(() => `First:\n${board(2, [1, 2])}Second:\n${board(3, [2, 5])}`);
    expect(report.verdict).toBe("passed");
  });

  it("tries every hole of a fixed size", async () => {
    const habit = fc.record({ k: fc.integer({ min: 2, max: 3 }), origin: fc.nat(1) });
    await fc.assert(
      fc.asyncProperty(habit, async ({ k, origin }) => {
        const program = reading(
          (_, hole) => (Math.min(...hole) < 0 ? "" : board(k, hole)),
          (request) => [k, ...numbersIn(request).map((number) => number - origin)],
        );
        const input = origin === 0 ? "{row} {col}" : "{row1} {col1}";
        expect(await testProgram(program)).toMatchObject({ verdict: "passed", reads: "hole", input, cases: 4 ** k });
      }),
      { numRuns: 4 },
    );
  });

  it("tries every size that holds a program's own hole", async () => {
    const report = await testProgram(sized(() => [2, 3]));
    expect(report).toMatchObject({ verdict: "passed", reads: "size", input: "{k}", minK: 2, maxK: 6 });
  });

  it("never takes a random hole for one that was given", async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 2 ** 30 }), async (seed) => {
        const next = (side) => ((seed = (seed * 48_271) % (2 ** 31 - 1)) >> 8) % side;
        const program = (request) => {
          const [k] = numbersIn(request);
          return k >= 1 && k <= 4 ? board(k, [next(2 ** k), next(2 ** k)]) : "";
        };
        expect(await testProgram(program, { maxK: 3 })).toMatchObject({ verdict: "passed", reads: "size" });
      }),
      { numRuns: 10 },
    );
  });

  it("finds a count of cases before the puzzle", async () => {
    const program = reading(board, (request) => (numbersIn(request)[0] === 1 ? numbersIn(request).slice(1) : []));
    expect(await testProgram(program, { maxK: 2 })).toMatchObject({
      verdict: "passed",
      input: String.raw`1\n{k} {row} {col}`,
    });
  });

  it.each([
    ["", () => board(2, [0, 1]), "nothing"],
    ["{k}", sized(() => [0, 0]), "size"],
    ["{up} {col}", (request) => board(2, [3 - numbersIn(request)[0], numbersIn(request)[1]]), "hole"],
  ])("takes %j as the whole input", async (input, program, reads) => {
    expect(await testProgram(program, { input })).toMatchObject({ verdict: "passed", source: "stated", reads });
  });

  it.each([
    ["unknown-input", () => "1) Solve  2) Quit"],
    ["unknown-input", () => ({ output: "", failure: "crash", status: "SIGSEGV" })],
    ["unknown-hole", reading((k, [row, col]) => board(k, [row ^ col, col ^ 1]))],
  ])("cannot tell, and claims no habit: %s", async (reason, program) => {
    expect(await testProgram(program)).toMatchObject({ verdict: "undecided", reason, reads: null });
  });
});

describe("what the runs bear out", () => {
  const SMALL = { maxK: 3 };
  /** As `scanf("%d%d%d")`: it stops at a comma, and the variables keep what they had. */
  const scanning = (answer, defaults) => (request) => {
    const given = numbersIn({ input: request.input.split(",")[0] });
    const numbers = defaults.map((number, at) => given[at] ?? number);
    return numbers[0] > 4 ? "" : answer(numbers[0], numbers.slice(1));
  };
  const inside = (k, hole) => hole.map((number) => number % 2 ** k);
  const trace = (last, depth) => ({
    output: "",
    failure: "crash",
    status: 1,
    errors: `Traceback (most recent call last):\n${'  File "a.py", line 3\n'.repeat(depth)}${last}\n`,
  });

  it("knows that a program reads input if input crashes it", async () => {
    const program = ({ input }) =>
      input.trim() === "" ? board(3, [2, 5]) : { output: "", failure: "crash", status: "SIGSEGV" };
    expect(await testProgram(program)).toMatchObject({ verdict: "undecided", reads: null, failure: { kind: "crash" } });
  });

  it("shows the try that got furthest", async () => {
    const program = ({ input }) => {
      if (input.trim() === "") return trace("EOFError: EOF when reading a line", 1);
      return /^\d+\n\d+ \d+\n$/u.test(input) ? trace("UnboundLocalError: tile", 2) : trace("ValueError: no", 1);
    };
    expect((await testProgram(program)).failure.crash.name).toBe("UnboundLocalError");
  });

  it("does not say that a program reads only its size if a hole changes its output", async () => {
    const answer = (k, [row, col]) => (row + col === 0 ? board(k, [0, 0]) : `${"no ".repeat(row)}${"go ".repeat(col)}`);
    expect(await testProgram(scanning(answer, [3, 0, 0]), SMALL)).toMatchObject({ verdict: "undecided", reads: null });
  });

  it.each([[[0, 0, 0]], [[3, 2, 5]]])(
    "takes no comma for a habit when it only stops the reading: %j",
    async (start) => {
      const answer = (k, hole) => {
        const rows = plainRows({ k, hole: inside(k, hole) });
        return printed(hole[1] === start[2] ? rows : rows.map(() => rows[0]));
      };
      const report = await testProgram(scanning(answer, start), SMALL);
      expect(report.input).toBe("{k} {row} {col}");
      expect(report.reads).not.toBe("size");
    },
  );

  it("fails a program whose boards follow the size and are never a tiling", async () => {
    const shared = (k, hole) => printed(plainRows({ k, hole }).map((_, __, rows) => rows[0]));
    expect(await testProgram(reading(shared), SMALL)).toMatchObject({ verdict: "failed", source: "assumed" });
  });

  it("says that the board it shows is no tiling", async () => {
    const tooWide = (k, hole) => printed([...plainRows({ k, hole }), Array(2 ** k).fill(0)].map((row) => [...row, 0]));
    const report = await testProgram(reading(tooWide), SMALL);
    expect(report.verdict).toBe("undecided");
    expect(explain(report)).toContain("this output is no tiling");
  });
});

describe("how a program ends", () => {
  const ending = (status, errors) =>
    reading((k, hole) => ({ output: board(k, hole), failure: "crash", status, errors }));
  const noElement = (method) =>
    `Exception in thread "main" java.util.NoSuchElementException\n\tat java.base/java.util.${method}(A.java:9)\n`;
  const python = (last) =>
    `Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n    go()\n${last}\n`;

  it.each([
    [10, "", "exit-code"],
    [1, python("EOFError: EOF when reading a line"), "reads-on"],
    [1, noElement("Scanner.throwFor"), "reads-on"],
  ])("passes a right board that ends with %s", async (status, errors, code) => {
    const report = await testProgram(ending(status, errors), STATED);
    expect([report.verdict, ...codesOf(report)]).toEqual(["passed", code]);
  });

  it("lets a judge forgive no exit code", async () => {
    const program = () => ({ output: "0 1\n1 1\n", failure: "crash", status: 10 });
    expect(await testProgram(program, { judge: "luogu-p1911" })).toMatchObject({
      passed: 0,
      failure: { kind: "crash" },
    });
  });

  it.each([
    ["SIGSEGV", "", "memory"],
    [1, noElement("ArrayDeque.removeFirst"), null],
    [139, "run.sh: line 2: 7 Segmentation fault ./a\n", "memory"],
    [0xc0_00_00_05, "", "memory"],
    [-1_073_741_571, "", "recursion"],
    [0xc0_00_00_94, "", "division"],
    [1, python("IndexError: list index out of range"), "index"],
    [1, python("TypeError: list indices must be integers or slices, not float"), "fraction"],
    [1, 'Exception in thread "main" java.lang.StackOverflowError\n\tat A.go(A.java:3)\n', "recursion"],
    [1, "\tat A.go(A.java:3)\n\tat A.go(A.java:3)\n", null],
    [1, "RangeError: Maximum call stack size exceeded\n    at go (a.js:1:1)\n", "recursion"],
    ["SIGABRT", "terminate called after throwing an instance of 'std::out_of_range'\n", "index"],
  ])("fails a right board that ends with %s %j", async (status, errors, cause) => {
    const report = await testProgram(ending(status, errors), STATED);
    expect(report).toMatchObject({ verdict: "failed", failure: { kind: "crash", crash: { cause } } });
  });
});

describe("what other sizes settle", () => {
  it("passes an all-zero 2×2 only from a program that numbers from 0", async () => {
    const fromZero = (k, hole) => printed(plainRows({ k, hole }).map((row) => row.map((n) => Math.max(0, n - 1))));
    expect((await testProgram(reading(fromZero), STATED)).verdict).toBe("passed");
    const skipsSmallest = reading((k, hole) => (k === 1 ? "0 0\n0 0\n" : board(k, hole)));
    expect(await testProgram(skipsSmallest, STATED)).toMatchObject({ verdict: "failed", failure: { k: 1 } });
  });

  it("says that a program refuses a size", async () => {
    const report = await testProgram(reading((k, hole) => (k > 3 ? "k must be at most 3\n" : board(k, hole))));
    expect(report).toMatchObject({ verdict: "passed", maxK: 3, cases: 84, notes: [{ code: "refused", k: 4 }] });
  });

  it.each([
    ["The board is too large", 1, "passed"],
    ["k 不能超过 3", 1, "passed"],
    ["a.rb:9:in 'cover': undefined method '[]=' for nil (NoMethodError)", 1, "undecided"],
    ["Error: Maximum call stack size exceeded", 0, "undecided"],
    ["index 8 is out of bounds for axis 0 with size 8", 0, "undecided"],
  ])("takes only words about a limit for a refusal: %s", async (errors, status, verdict) => {
    const end = status === 0 ? errors : { output: "", failure: "crash", status, errors };
    const program = reading((k, hole) => (k > 3 ? end : board(k, hole)));
    expect((await testProgram(program, { input: STATED.input })).verdict).toBe(verdict);
  });

  it("fails an outgrown array only where its size was asked for", async () => {
    const program = reading((k, hole) =>
      k > 4 ? { output: "", failure: "crash", status: "SIGSEGV" } : board(k, hole),
    );
    expect(await testProgram(program)).toMatchObject({ verdict: "undecided", reason: "size-limit", passed: 340 });
    expect(await testProgram(program, { maxK: 5 })).toMatchObject({ verdict: "failed", notes: [{ code: "outgrown" }] });
  });

  it("takes the cause from larger boards, and still reports the smallest", async () => {
    const program = reading((k, hole) => (k === 1 ? "1 2\n3 4\n" : printed(buggyRows(2 ** k, hole, { late: true }))));
    expect(await testProgram(program, { input: STATED.input })).toMatchObject({
      failure: { k: 1 },
      notes: [{ code: "cause", report: { diagnosis: { cause: "counter-read-late" } } }],
    });
  });

  it("remarks on a tiling that divide and conquer would not lay", async () => {
    // The first tiling that backtracking finds.
    const rows = Array.from({ length: 8 }, () => Array(8).fill(0));
    rows[0][0] = -1;
    const shapes = ["0,1 1,0", "0,1 1,1", "1,0 1,1", "1,0 1,-1"].map((shape) => `0,0 ${shape}`.split(" "));
    const lay = (number) => {
      const at = rows.flat().indexOf(0);
      const fits = (shape) => {
        const cells = shape
          .map((cell) => cell.split(","))
          .map(([r, c]) => [(at >> 3) + Number(r), (at & 7) + Number(c)]);
        if (cells.some(([r, c]) => rows[r]?.[c] !== 0)) return false;
        for (const [r, c] of cells) rows[r][c] = number;
        if (lay(number + 1)) return true;
        for (const [r, c] of cells) rows[r][c] = 0;
        return false;
      };
      return at < 0 || shapes.some(fits);
    };
    lay(1);
    expect(await testProgram(() => printed(rows))).toMatchObject({
      verdict: "passed",
      notes: [{ code: "other-tiling" }],
    });
  });
});
