import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { judge } from "../../../src/api/judge.ts";
import { testProgram } from "../../../src/api/test-program.ts";
import { cellsByLabel, isL, plainRows, problemOf, puzzles } from "../../support/boards.js";
import { scratch, tromino } from "../../support/command.js";

const textOf = (rows) => rows.map((row) => `${row.join(" ")}\n`).join("");
const textbook = fc.constant("textbook");

/** Each tile's elbow from 1, and its code: 1 bottom right, 2 bottom left, 3 top right, 4 top left. */
function elbowsOf(rows) {
  return [...cellsByLabel(rows)]
    .toSorted(([a], [b]) => a - b)
    .map(([, cells]) => {
      const [row, col] = cells.find(([r, c]) => cells.every(([y, x]) => y === r || x === c));
      const top = cells.some(([y]) => y > row);
      const left = cells.some(([, x]) => x > col);
      return [row + 1, col + 1, 1 + 2 * top + left];
    });
}

const STATEMENTS = {
  "luogu-p1228": { largestK: 10, output: (puzzle) => elbowsOf(plainRows(puzzle)) },
  "luogu-p1911": { largestK: 10, output: (puzzle) => plainRows({ ...puzzle, order: "rows" }) },
  "boj-14601": { largestK: 7, output: (puzzle) => plainRows(puzzle).map((row) => row.map((label) => label || -1)) },
  "timus-1401": { largestK: 9, output: plainRows },
};
const inputOf = (name, { k, hole: [row, col] }) =>
  name === "boj-14601" ? `${k}\n${col + 1} ${2 ** k - row}\n` : `${k}\n${row + 1} ${col + 1}\n`;

describe.each(Object.keys(STATEMENTS))("%s", (name) => {
  it("answers as the plain recursion does, and accepts that answer", () => {
    fc.assert(
      fc.property(puzzles(0, 4, textbook), (puzzle) => {
        const input = inputOf(name, puzzle);
        const output = textOf(STATEMENTS[name].output(puzzle));
        expect(judge(name).solve(input)).toBe(output);
        expect(judge(name).check(input, output.replaceAll("\n", " \r\n"))).toEqual({
          verdict: "accepted",
          reason: null,
        });
      }),
    );
  });

  it("rejects an answer with any one number changed", () => {
    fc.assert(
      fc.property(puzzles(1, 3, textbook), fc.nat(), fc.constantFrom(-2, -1, 1, 2), (puzzle, place, change) => {
        const numbers = STATEMENTS[name].output(puzzle).flat();
        numbers[place % numbers.length] += change;
        expect(judge(name).check(inputOf(name, puzzle), numbers.join(" ")).verdict).toBe("wrong-answer");
      }),
    );
  });

  it("refuses an input that the judge would never give", () => {
    const inputs = ["", "2 1", "2 1 1 1", "2 a 1", `${STATEMENTS[name].largestK + 1} 1 1`, "2 0 1", "2 1 5"];
    expect(inputs.map((input) => problemOf(() => judge(name).solve(input)).cause).join(" ")).toBe(
      "form form form form k hole hole",
    );
  });
});

describe("a strict check", () => {
  it("accepts a grid with two cells swapped exactly when each number is still an L", () => {
    fc.assert(
      fc.property(puzzles(2, 2), fc.nat(15), fc.nat(15), (puzzle, a, b) => {
        const rows = plainRows(puzzle);
        [rows[a >> 2][a & 3], rows[b >> 2][b & 3]] = [rows[b >> 2][b & 3], rows[a >> 2][a & 3]];
        const right = rows[puzzle.hole[0]][puzzle.hole[1]] === 0 && [...cellsByLabel(rows).values()].every(isL);
        const { verdict } = judge("timus-1401").check(inputOf("timus-1401", puzzle), textOf(rows));
        expect(verdict).toBe(right ? "accepted" : "wrong-answer");
      }),
      { numRuns: 1000 },
    );
  });

  it.each([
    ["luogu-p1228", "1 1 1", "2 2 5", "bad-code"],
    ["luogu-p1228", "1 1 1", "2 2 4", "off-board"],
    ["luogu-p1228", "1 1 1", "1 2 3", "hole-covered"],
    ["luogu-p1228", "1 1 1", "2 2 1\n2 2 1", "covered-twice"],
    ["luogu-p1228", "2 1 1", "2 2 1", "uncovered"],
    ["luogu-p1228", "1 1 1", "", "ends-early"],
    ["luogu-p1228", "1 1 1", "2 2 1 7", "extra-output"],
    ["luogu-p1911", "2 1 1", textOf(plainRows({ k: 2, hole: [0, 0] })), "other-number"],
    ["boj-14601", "1 1 2", "-1 19000 19000 19000", undefined],
    ["boj-14601", "1 1 2", "-1 19001 19001 19001", "bad-number"],
    ["boj-14601", "1 1 2", "0 1 1 1", "hole-unmarked"],
    ["timus-1401", "2 1 1", "0 1 2 2\n1 1 3 2\n2 3 3 4\n2 2 4 4", "not-a-tile"],
    ["timus-1401", "1 1 1", "k? 0 1 1 1", "not-a-number"],
    ["timus-1401", "1 1 1", "0 01 1 1", "not-a-number"],
  ])("%s on %j and %j finds %s", (name, input, output, code) => {
    expect(judge(name).check(input, output).reason?.code).toBe(code);
  });
});

describe("tromino judge", () => {
  it("solves standard input", () => {
    expect(tromino("judge solve luogu-p1228", { input: "3\r\n3 3\r\n" })).toEqual({
      status: 0,
      stdout: textOf(elbowsOf(plainRows({ k: 3, hole: [2, 2] }))),
      stderr: "",
    });
    expect(tromino("judge solve luogu-p1228", { input: "3 9 9" })).toMatchObject({ status: 2, stdout: "" });
  });

  it.each([
    ["timus-1401 in right right", 0, "ok "],
    ["timus-1401 in wrong right --lang zh", 1, "wrong answer 特殊方格"],
    ["timus-1401 in short", 2, "wrong output format "],
    ["timus-1401 short right", 3, "FAIL "],
    ["timus-1401 in absent", 2, "wrong output format There is no"],
    ["timus-1401 absent right", 3, "FAIL Cannot read"],
    ["timus-1401 in", 3, "FAIL "],
    ["timus in right", 3, "FAIL There is no judge"],
    ["timus-1401 in right --what", 3, "FAIL "],
  ])("check %s exits %i", (line, status, opening) => {
    const cwd = scratch();
    const files = { in: "1\n1 1\n", right: "0 1\n1 1\n", wrong: "1 0\n1 1\n", short: "0 1\n" };
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
    expect(tromino(`judge check ${line}`, { cwd })).toEqual({
      status,
      stdout: "",
      stderr: expect.stringMatching(`^${opening}.*\n$`),
    });
  });

  it("writes numbered cases with every size and the corners of the largest", () => {
    const cwd = scratch();
    expect(tromino("judge cases boj-14601 new/data", { cwd }).status).toBe(0);
    const read = (name) => readFileSync(path.join(cwd, "new/data", name), "utf8");
    const count = readdirSync(path.join(cwd, "new/data")).filter((name) => name.endsWith(".in")).length;
    const inputs = Array.from({ length: count }, (_, at) => read(`${at + 1}.in`));
    expect([...new Set(inputs.map((input) => input[0]))].join("")).toBe("1234567");
    expect(inputs).toEqual(expect.arrayContaining(["7\n1 1\n", "7\n1 128\n", "7\n128 1\n", "7\n128 128\n"]));
    inputs.forEach((input, at) => {
      const [k, x, y] = input.split(/\s/u).map(Number);
      expect(read(`${at + 1}.out`)).toBe(textOf(STATEMENTS["boj-14601"].output({ k, hole: [2 ** k - y, x - 1] })));
    });
  });
});

describe("cses-2423", () => {
  const cses = judge("cses-2423");
  const boardsIn = (input) =>
    input
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(" ").map(Number));
  const byTheorem = ([n, m]) => (n * m) % 3 === 0 && Math.min(n, m) > 1 && !(Math.min(n, m) === 3 && (n * m) % 2 === 1);

  /** Groups are Ls exactly when each cell is an elbow with two ends beside it, or an end beside an elbow. */
  function isTiling(rows) {
    const like = ([r, c]) =>
      [
        [r - 1, c],
        [r + 1, c],
        [r, c - 1],
        [r, c + 1],
      ].filter(([y, x]) => rows[y]?.[x] === rows[r][c]);
    const isElbow = (cell) => {
      const ends = like(cell);
      return (
        ends.length === 2 &&
        ends[0][0] !== ends[1][0] &&
        ends[0][1] !== ends[1][1] &&
        ends.every((end) => like(end).length === 1)
      );
    };
    return rows.every((row, r) => Array.from(row).every((_, c) => isElbow([r, c]) || like([r, c]).some(isElbow)));
  }
  const sides = fc.tuple(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 100 }));

  it("tiles just the boards that the theorem allows", () => {
    fc.assert(
      fc.property(sides, ([n, m]) => {
        const [word, ...rows] = cses.solve(`1\n${n} ${m}\n`).trimEnd().split("\n");
        expect(word).toBe(byTheorem([n, m]) ? "YES" : "NO");
        expect(rows.map((row) => row.length)).toEqual(Array(word === "YES" ? n : 0).fill(m));
        expect(isTiling(rows)).toBe(true);
      }),
    );
  });

  it("accepts changed letters exactly when the groups are still Ls", () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom("A", "B", "C", "Z")), { maxLength: 3 });
    fc.assert(
      fc.property(fc.constantFrom([2, 3], [3, 2], [3, 4], [6, 2], [5, 6]), changes, ([n, m], changed) => {
        const rows = cses
          .solve(`1 ${n} ${m}`)
          .trimEnd()
          .split("\n")
          .slice(1)
          .map((row) => Array.from(row));
        for (const [r, c, letter] of changed) rows[r % n][c % m] = letter;
        const { verdict } = cses.check(`1 ${n} ${m}`, `YES\r\n${rows.map((row) => row.join("")).join(" \r\n")}`);
        expect(verdict).toBe(isTiling(rows) ? "accepted" : "wrong-answer");
      }),
      { numRuns: 1000 },
    );
  });

  it.each([
    ["2 2 3 3 3", "YES ZZQ ZQQ NO", "accepted", undefined],
    ["1 2 3", "YES AAA BBB", "wrong-answer", "bad-letter-group"],
    ["1 3 2", "YES AB AB AB", "wrong-answer", "bad-letter-group"],
    ["1 2 6", "YES AABBCC ABBBBC", "wrong-answer", "bad-letter-group"],
    ["1 2 3", "NO", "wrong-answer", "wrong-no"],
    ["1 3 3", "YES", "wrong-answer", "wrong-yes"],
    ["1 2 3", "yes AAB ABB", "malformed", "not-yes-or-no"],
    ["1 2 3", "YES aab abb", "malformed", "bad-row"],
    ["1 3 100", `YES ${"A".repeat(101)}`, "malformed", "bad-row"],
    ["1 2 3", "YES AAB", "malformed", "board-unfinished"],
    ["2 1 1 1 1", "NO", "malformed", "board-unfinished"],
    ["1 1 1", "NO NO", "malformed", "extra-output"],
  ])("on %j and %j is %s: %s", (input, output, verdict, code) => {
    const ruling = cses.check(input, output);
    expect([ruling.verdict, ruling.reason?.code]).toEqual([verdict, code]);
  });

  it.each(["", "0", "101", "1 2", "1 2 3 4", "1 0 3", "1 2 101", "1 2 x"])("refuses the input %j", (input) => {
    expect(problemOf(() => cses.solve(input)).code).toBe("bad-judge-list");
  });

  it("accepts its own cases, which hold the awkward and the largest boards", () => {
    const cases = [...cses.cases()];
    expect(cases.filter(({ input, output }) => cses.check(input, output).verdict !== "accepted")).toEqual([]);
    expect(cases.flatMap(({ input }) => boardsIn(input).map((board) => board.join("x")))).toEqual(
      expect.arrayContaining(["1x3", "3x3", "5x9", "9x5", "3x99", "99x5", "99x99", "100x99", "100x100"]),
    );
  });

  it("tests a program on every board up to the side asked for", async () => {
    const asked = new Set();
    const program = ({ input }) => {
      for (const board of boardsIn(input)) asked.add(board.join("x"));
      return cses.solve(input);
    };
    expect((await testProgram(program, { judge: "cses-2423", maxK: 5 })).verdict).toBe("passed");
    expect(asked.size).toBe(32 * 32);
  });

  it("finds the smallest board on which a program gives up", async () => {
    const evenOnly = ({ input }) =>
      boardsIn(input)
        .map(([n, m]) => ((n * m) % 2 === 0 ? cses.solve(`1 ${n} ${m}`) : "NO\n"))
        .join("");
    const { failure } = await testProgram(evenOnly, { judge: "cses-2423" });
    expect(failure.reason).toMatchObject({ code: "wrong-no", rows: 5, cols: 9 });
  });
});
