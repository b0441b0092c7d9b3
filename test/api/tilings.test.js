import { describe, expect, it } from "vitest";
import { drawBelow } from "../../src/engine/board/random.ts";
import { solve, steps, tile, tilings } from "../../src/index.ts";
import { problemOf } from "../support/boards.js";
import { tromino } from "../support/command.js";

const FIVE = { size: 5, hole: [2, 2] };
const gridOf = (tiling) => String(tiling.toArray());

describe("nth and tilings()", () => {
  it("number the two tilings of 2×3 from 1, with the elbow at the top left first", () => {
    const both = ["1,1,2,1,2,2", "1,2,2,1,1,2"];
    expect([1, 2n].map((nth) => gridOf(tile({ rows: 2, cols: 3, nth })))).toEqual(both);
    expect(Array.from(tilings({ rows: 2, cols: 3 }), gridOf)).toEqual(both);
    expect(Array.from(tilings({ rows: 2, cols: 3, from: 2 }), gridOf)).toEqual(both.slice(1));
  });

  it("list as many as OEIS A084478 has for 5×9, and none of a board without any", () => {
    expect(new Set(Array.from(tilings({ rows: 5, cols: 9 }), gridOf)).size).toBe(384);
    expect(
      [{ size: 8 }, { map: "...\n.#.\n..#\n#.." }, { size: 99, hole: [0, 0] }].flatMap((board) => [...tilings(board)]),
    ).toEqual([]);
  });

  it("make only the tilings that are asked for", () => {
    const board = { size: 12 };
    const from = 10n ** 11n;
    const [, second] = tilings({ ...board, from });
    expect(gridOf(second)).toBe(gridOf(tile({ ...board, nth: from + 1n })));
  });

  it("give the reason where there is no tiling", async () => {
    expect((await solve({ size: 5, hole: [0, 1], nth: 1 })).reason.code).toBe("bad-hole");
    expect((await solve({ map: "..#.\n.##.\n###.", random: true })).reason.code).toBe("unreachable");
  });

  it.each([
    [
      { ...FIVE, nth: 33 },
      { code: "no-such-tiling", given: 33n, count: 32n },
    ],
    [
      { ...FIVE, nth: 0 },
      { code: "no-such-tiling", given: 0n },
    ],
    [{ ...FIVE, nth: 2 ** 60 }, { code: "unsafe-number" }],
    [
      { ...FIVE, nth: 1, random: true },
      { code: "conflict", other: "random" },
    ],
    [
      { k: 3, nth: 1, order: "textbook" },
      { code: "conflict", other: "order" },
    ],
    [
      { size: 21, random: true },
      { code: "past-limit", limit: "numberingBytes" },
    ],
  ])("refuse %o", (options, problem) => {
    expect(problemOf(() => tile(options))).toMatchObject(problem);
  });

  it("refuse a board past the limit before the first tiling is asked for", () => {
    expect(problemOf(() => tilings({ size: 21 })).limit).toBe("numberingBytes");
  });

  it("refuse to start past the last tiling", () => {
    expect(problemOf(() => [...tilings({ ...FIVE, from: 33 })])).toEqual({
      code: "no-such-tiling",
      given: 33n,
      count: 32n,
    });
  });

  it("are named as the cause where the board itself suits the recursion", () => {
    expect(() => steps(tile({ k: 2, hole: [0, 0], nth: 1 }))).toThrow(/chosen with .?nth/u);
    expect(() => steps(tile({ ...FIVE, nth: 1 }))).toThrow("needs a 2^k board");
    expect(() => steps(tile({ k: 2, order: "rows" }))).toThrow("other than rows");
  });

  it("can be cancelled", async () => {
    const stop = new AbortController();
    const solution = solve({ size: 18, nth: 1, signal: stop.signal, onProgress: () => stop.abort() });
    await expect(solution).rejects.toThrow(/abort/iu);
  });
});

describe("random", () => {
  it("keeps the hole of its seed, and says which tiling it drew", async () => {
    const plain = tile({ size: 8, seed: 7 });
    const drawn = await solve({ size: 8, seed: 7, random: true });
    expect(drawn.tiling.holes).toEqual(plain.holes);
    expect(gridOf(tile({ size: 8, seed: 7, random: true }))).toBe(gridOf(drawn.tiling));
    expect(gridOf(tile({ size: 8, seed: 7, nth: drawn.nth }))).toBe(gridOf(drawn.tiling));
  });

  it("reaches every tiling", () => {
    const drawn = Array.from({ length: 300 }, (_, seed) => gridOf(tile({ ...FIVE, random: true, seed })));
    expect(new Set(drawn).size).toBe(32);
  });

  // A remainder would give the first third half of the draws. Chance strays by 200 from 2000 once in ten million times.
  it.each([3n, 3n << 30n, 3n << 94n])("favours no third of the numbers below %s", (bound) => {
    const thirds = [0, 0, 0];
    for (let seed = 0; seed < 6000; seed++) thirds[Number((3n * drawBelow(bound, seed)) / bound)]++;
    expect(thirds.map((times) => Math.abs(times - 2000) < 200)).toEqual([true, true, true]);
  });

  it("draws anew each time without a seed", () => {
    expect(new Set(Array.from({ length: 3000 }, () => drawBelow(10n ** 30n))).size).toBe(3000);
  });
});

describe("the command", () => {
  it("names the flags that repeat a random hole and tiling", () => {
    const { stdout, stderr } = tromino("14 --random -f svg --palette random");
    const [, flags] = /Tiling drawn at random out of \d+ \((--seed \d+ --nth \d+) repeats it\)/u.exec(stderr);
    expect(tromino(`14 ${flags} -f svg --palette random`).stdout).toBe(stdout);
  });

  it("names the seed of random colours too", () => {
    const { stdout, stderr } = tromino("6x9 --random --seed 2 -f svg --palette random");
    expect(tromino(`6x9 ${/\((.*) repeats it/u.exec(stderr)[1]} -f svg --palette random`).stdout).toBe(stdout);
  });

  // 2×3000 is 1000 blocks with two tilings each, and 2^1000 is 1.07×10^301.
  it("keeps the notice short where the number is long", () => {
    expect(tromino("2x3000 --random").stderr).toMatch(/^.{30,45}10\^301\. .{30,80} as in --seed 1\.\n$/u);
    expect(tromino("2x3000 --random --seed 5").stderr).toMatch(/^.{30,45}10\^301 \(--random --seed 5 repeats it\)/u);
  });

  it.each([
    ["8 --hole 0,0 --nth 3 --palette level -f svg", /chosen with --nth or --random/u, /用 --nth 或 --random 选出/u],
    ["4 --nth 2", /picked at random, at \d,\d.* 1 to 1\..*--hole/u, /随机选在 \d,\d.*--hole/u],
    ["32 --hole 0,0 --random", /512 MB.*20×20.*leave out --random/u, /512 MB.*20×20.*去掉 --random/u],
    ["21 --nth 1", /512 MB.*20×20.*leave out --nth/u, /512 MB.*20×20.*去掉 --nth/u],
  ])("gives the true cause for %s", (line, english, chinese) => {
    expect(tromino(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(english) });
    expect(tromino(`${line} --lang zh`).stderr).toMatch(chinese);
  });

  it("does not blame the board for a step of a tiling that no recursion made", () => {
    expect(tromino("8 --nth 5 --step 3")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--nth and --step"),
    });
  });
});
