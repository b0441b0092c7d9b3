/** Chapter 7: the cost in time and in memory, and the way on. */
import type { Cell } from "../../engine/board/cell.js";
import { cellOf } from "../../engine/board/grid.js";
import { callText, childOf, quadrantOf } from "../../engine/divide/call.js";
import type { CallNode } from "../../engine/divide/call.js";
import { costOf } from "../../engine/divide/cost.js";
import type { Cost } from "../../engine/divide/cost.js";
import { TEXTBOOK } from "../../engine/divide/order.js";
import { ANYWHERE, EIGHT, ROOT, areaOf, cellsOf, rootOf, tilesBefore, tilesOf } from "./boards.js";
import type { Page } from "./slide.js";

const SMALLEST = 2;
const LARGEST = 5;

/** The counts of calls and tiles are the same wherever the hole is. */
const costAt = (k: number): Cost => costOf({ k, hole: [0n, 0n], order: TEXTBOOK });

/** The calls from the whole board down to one cell. */
function stackAt(cell: Cell): CallNode[] {
  const stack = [ROOT];
  for (let at = 0; at < EIGHT.k; at++) stack.push(childOf(stack[at], quadrantOf(stack[at], cell)));
  return stack;
}

export const unrollPage: Page = (clicks, script) => {
  const words = script.unroll;
  const { k } = EIGHT;
  const { levels, calls } = costAt(k);
  const depth = Math.min(k, clicks.length);
  const counts = levels.map((level) => level.calls);
  const unrolled = (to: number): string =>
    `${counts
      .slice(0, to)
      .map((count) => `${count}+`)
      .join("")}${to === 0 ? "" : counts[to]}$C$(${k - to})`;
  const rows = levels.map(({ level, size, calls: count }, at) =>
    [level, k - at, size, size * size, count, unrolled(at)].map((cell, column) =>
      at <= depth || column === 0 ? String(cell) : "",
    ),
  );
  const tiles = tilesOf(ROOT, depth);
  const level = levels[depth];
  const progress = depth > 0 ? words.level(level.level, Number(level.calls), Number(level.size)) : undefined;
  return {
    words: { ...words, task: words.task(level.level) },
    picture: { ...EIGHT, apart: depth, tiles, standIns: cellsOf(tiles) },
    exhibit: { kind: "table", rows: [words.head, ...rows] },
    reply: depth === k ? words.done(`${counts.join(" + ")} = **${calls}**`) : progress,
    solution: depth === k ? [] : ANYWHERE,
  };
};

export const growthPage: Page = (clicks, script) => {
  const words = script.growth;
  const k = Math.min(LARGEST, SMALLEST + clicks.length);
  const puzzle = { k, hole: [Math.floor(0.3 * 2 ** k), Math.floor(0.7 * 2 ** k)] as const };
  const rows = Array.from({ length: LARGEST - SMALLEST + 1 }, (_, at) => {
    const side = 2 ** (SMALLEST + at);
    const calls = Number(costAt(SMALLEST + at).calls);
    const figures = [side ** 2, calls, (calls / side ** 2).toFixed(3)];
    return [String(side), ...figures.map((figure) => (side <= 2 ** k ? String(figure) : ""))];
  });
  return {
    words: { ...words, task: words.task(2 ** (k + 1)) },
    picture: { ...puzzle, tiles: tilesOf(rootOf(puzzle)) },
    exhibit: { kind: "table", rows: [words.head, ...rows] },
    reply: k === LARGEST ? words.done : undefined,
    solution: k === LARGEST ? [] : ANYWHERE,
  };
};

export const measuresPage: Page = (clicks, script) => {
  const words = script.measures;
  const call = stackAt(ROOT.hole)[Math.min(EIGHT.k - 1, clicks.length)];
  const figures = words.figures(call.height, 2 ** call.height, 4 ** call.height);
  const isDone = call.height === 1;
  return {
    words,
    picture: { ...EIGHT, areas: (["picked", "split", "frame"] as const).map((look) => areaOf(call, look)) },
    exhibit: { kind: "table", rows: words.table },
    reply: isDone ? words.done(figures) : figures,
    solution: isDone ? [] : ANYWHERE,
  };
};

export const memoryPage: Page = (clicks, script) => {
  const words = script.memory;
  const last = clicks.at(-1);
  const stack = last ? stackAt(cellOf(last)) : [ROOT];
  return {
    words,
    picture: {
      ...EIGHT,
      tiles: tilesBefore(stack[stack.length - 1]),
      areas: stack.map((call) => areaOf(call, "frame")),
    },
    exhibit: {
      kind: "code",
      lines: Array.from(
        { length: EIGHT.k + 1 },
        (_, depth) => " ".repeat(2 * depth) + (depth < stack.length ? callText(stack[depth]) : ""),
      ),
    },
    reply: last && words.done(stack.length, Number(costAt(EIGHT.k).calls)),
    solution: last ? [] : [[5, 2]],
    clicks: "explore",
  };
};

export const endPage: Page = (clicks, script) => {
  const puzzle = { k: 4, hole: clicks.at(-1) ?? ([5, 10] as const) };
  const words = script.end;
  return {
    words,
    picture: { ...puzzle, tiles: tilesOf(rootOf(puzzle)) },
    exhibit: { kind: "onward" },
    solution: [],
    clicks: "explore",
  };
};
