import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { callsByLevel } from "../../../src/engine/divide/cost.ts";
import { DivideTiling } from "../../../src/engine/divide/divide-tiling.ts";
import { momentAt, momentLaying } from "../../../src/engine/divide/steps.ts";
import { coarseLaid, coarseRecursion } from "../../../src/engine/draw/overview.ts";
import { cost, steps, tile, tree } from "../../../src/index.ts";
import { problemOf, puzzles, recursiveOrders } from "../../support/boards.js";
import { tromino } from "../../support/command.js";
import { trace } from "../../support/trace.js";

const recursive = (maxK) => puzzles(0, maxK, recursiveOrders);
const essence = ({ step, event, t, stack }) => ({
  step,
  event,
  t,
  stack: typeof stack === "function" ? stack() : stack,
});

describe("steps", () => {
  it("are the events of the running recursion", () => {
    const property = fc.property(
      recursive(3),
      (puzzle) => void expect(Array.from(steps(tile(puzzle)), essence)).toEqual(trace(puzzle).map(essence)),
    );
    fc.assert(property, { numRuns: 30 });
  });

  it("can start anywhere", () => {
    const property = fc.property(recursive(4), fc.nat(), (puzzle, pick) => {
      const events = trace(puzzle);
      const from = 1 + (pick % events.length);
      expect(Array.from(steps(tile(puzzle), { from, to: from + 2 }), essence)).toEqual(
        events.slice(from - 1, from + 2).map(essence),
      );
    });
    fc.assert(property, { numRuns: 200 });
  });

  it("find the step that lays each tile", () => {
    const property = fc.property(recursive(3), (puzzle) => {
      const lays = trace(puzzle).filter(({ event }) => event === "lay");
      expect(lays.map(({ t }) => momentLaying(tile(puzzle).recursion, t).step)).toEqual(lays.map(({ step }) => step));
    });
    fc.assert(property, { numRuns: 30 });
  });

  it("end at k = 1024 with 1025 returns after the last call", () => {
    const last = 3n * 4n ** 1024n - 1n;
    const [first, ...rest] = steps(tile({ k: 1024, hole: [0, 0] }), { from: last - 1025n });
    expect([first.event, first.call.number, first.stack().length]).toEqual(["enter", (4n ** 1025n - 1n) / 3n, 1025]);
    expect(rest.map(({ event }) => event)).toEqual(Array(1025).fill("return"));
  });

  it("need a recursive order", () => {
    expect(problemOf(() => steps(tile({ k: 2, order: "rows" }))).code).toBe("no-recursion");
  });

  it("print as JSON lines, shifted by --one-based", () => {
    const [line] = tromino("steps 8 --hole 3,6 --one-based --from 3 --to 3 --json --stack").stdout.split("\n");
    expect(JSON.parse(line)).toMatchObject({
      step: 3,
      event: "enter",
      tr: 1,
      tc: 1,
      dr: 4,
      dc: 4,
      size: 4,
      t: 1,
      stack: [{ dr: 3, dc: 6 }, { call: 2 }],
    });
  });
});

describe("cost", () => {
  it("equals the counts of the running recursion", () => {
    const property = fc.property(recursive(5), (puzzle) => {
      const events = trace(puzzle);
      const count = (list, kind) => BigInt(list.filter(({ event }) => event === kind).length);
      const totals = (list) => ({
        calls: count(list, "enter"),
        tiles: count(list, "lay"),
        holeTests: BigInt(list.reduce((sum, { tests = 0 }) => sum + tests, 0)),
      });
      const depth = Math.max(...events.map(({ stack }) => stack.length));
      const atLevel = (level) => events.filter(({ stack }) => stack.length === level);
      expect(cost(tile(puzzle))).toEqual({
        k: puzzle.k,
        ...totals(events),
        depth,
        steps: BigInt(events.length),
        orientations: Object.fromEntries(
          ["TL", "TR", "BL", "BR"].map((name) => [
            name,
            BigInt(events.filter(({ orientation }) => orientation === name).length),
          ]),
        ),
        levels: Array.from({ length: depth }, (_, at) => ({
          level: at + 1,
          size: atLevel(at + 1)[0].stack.at(-1).size,
          ...totals(atLevel(at + 1)),
        })),
      });
    });
    fc.assert(property, { numRuns: 60 });
  });

  it("counts each level's calls so far, at any step", () => {
    const property = fc.property(recursive(4), fc.nat(), (puzzle, pick) => {
      const events = trace(puzzle);
      const entered = events.slice(0, 1 + (pick % events.length)).filter(({ event }) => event === "enter");
      const expected = Array.from({ length: puzzle.k + 1 }, (_, depth) =>
        BigInt(entered.filter(({ stack }) => stack.length === depth + 1).length),
      );
      expect(callsByLevel(momentAt(tile(puzzle).recursion, BigInt(1 + (pick % events.length))))).toEqual(expected);
    });
    fc.assert(property);
  });

  it("adds up at k = 1024", () => {
    const { orientations } = cost(tile({ k: 1024, seed: 1 }));
    expect(Object.values(orientations).reduce((a, b) => a + b)).toBe((4n ** 1024n - 1n) / 3n);
  });
});

it("the view from afar has a large tile for each tile that the top levels have laid", () => {
  const property = fc.property(recursive(4), fc.nat(), fc.nat(4), (puzzle, pick, blocks) => {
    const events = trace(puzzle);
    const scale = Math.min(blocks, puzzle.k);
    const step = 1 + (pick % events.length);
    const topLays = (list) => list.filter(({ event, stack }) => event === "lay" && stack.length <= puzzle.k - scale);
    const coarse = new DivideTiling(coarseRecursion(tile(puzzle).recursion, scale));
    expect(Array.from(coarse.tiles(), ({ orientation }) => orientation)).toEqual(
      topLays(events).map(({ orientation }) => orientation),
    );
    const laid = coarseLaid(momentAt(tile(puzzle).recursion, BigInt(step)), scale);
    expect(laid).toBe(BigInt(topLays(events.slice(0, step)).length));
  });
  fc.assert(property, { numRuns: 200 });
});

describe("the tree", () => {
  it("lists the recursion's calls in depth-first order, down to a level", () => {
    const property = fc.property(recursive(4), fc.integer({ min: 1, max: 5 }), (puzzle, levels) => {
      const calls = trace(puzzle)
        .filter(({ event, stack }) => event === "enter" && stack.length <= levels)
        .map(({ stack }) => stack.at(-1));
      const listed = Array.from(
        tree(tile(puzzle), { levels }).matchAll(/#(\d+).*?(tr=.*size=\d+)/gu),
        (match) => `${match[1]} ${match[2]}`,
      );
      expect(listed).toEqual(
        calls.map(({ number, tr, tc, dr, dc, size }) => `${number} tr=${tr} tc=${tc} dr=${dr} dc=${dc} size=${size}`),
      );
      const drawn = Array.from(tree(tile(puzzle), { levels, format: "svg" }).matchAll(/>#(\d+)/gu), (match) =>
        BigInt(match[1]),
      );
      expect(drawn).toEqual(calls.map(({ number }) => number));
    });
    fc.assert(property, { numRuns: 40 });
  });

  it("summarises what it cuts, on a board of any size", () => {
    expect(tree(tile({ k: 3, hole: [0, 0] }), { levels: 1 })).toContain("(+84 calls, 20 tiles)");
    expect(tree(tile({ k: 1024, seed: 1 }), { format: "svg", language: "zh" })).toContain("2¹⁰²²×2¹⁰²² 子棋盘");
  });
});
