/** The slides of the recursion tree, the recurrence and its solution, the memory, and the summary. */
import type { Puzzle } from "../../engine/board/grid.js";
import { callText, textbookRun } from "../../engine/divide/call.js";
import type { CallNode } from "../../engine/divide/call.js";
import { callsIn, firstFrame } from "../../engine/divide/steps.js";
import { areaOf, childrenOf, rootOf, tilesOf } from "../guide/boards.js";
import { growthPage } from "../guide/cost-pages.js";
import { listed, shown } from "./deck.js";
import type { Slide } from "./deck.js";
import { pictured } from "./figures.js";
import { covered, finished } from "./idea-slides.js";
import type { SlideScript } from "./script.js";

/** A fourth level has 64 calls, which would be specks. */
const TREE_LEVELS = 3;

/** The calls down to one cell, in quadrants that differ, so that the frames share few edges. */
function stackFrom(call: CallNode): CallNode[] {
  return call.height === 0 ? [call] : [call, ...stackFrom(childrenOf(call)[call.level % 2 === 1 ? 2 : 1])];
}

export function costSlides(puzzle: Puzzle, script: SlideScript): Slide[] {
  const { guide, own } = script;
  const { k } = puzzle;
  const root = rootOf(puzzle);
  const calls = Number(callsIn(k));
  const counts = Array.from({ length: k + 1 }, (_, depth) => 4 ** depth);
  const growth = finished(growthPage, guide).exhibit;
  const stack = stackFrom(root);
  const tiles = tilesOf(root).slice(0, Number(stack[k].before));
  return [
    {
      title: script.treeTitle,
      text: [],
      below: shown(script.tree(firstFrame(textbookRun(puzzle)), Math.min(k + 1, TREE_LEVELS))),
      notes: [own.notes.tree],
    },
    {
      title: guide.unroll.title,
      text: [...guide.unroll.text, guide.unroll.done(`${counts.join(" + ")} = **${calls}**`)],
      below: shown(script.chart(k)),
      notes: [own.notes.unroll],
    },
    {
      title: guide.growth.title,
      text: [...guide.growth.text, guide.growth.done],
      beside: growth?.kind === "table" ? growth : undefined,
      notes: [own.notes.growth],
    },
    {
      title: guide.measures.title,
      text: guide.measures.text,
      below: { kind: "table", rows: guide.measures.table },
      notes: [own.notes.measures],
    },
    {
      title: guide.memory.title,
      text: [...guide.memory.text, own.depth],
      below: listed(stack.map((call, depth) => "  ".repeat(depth) + callText(call))),
      beside: pictured({ ...puzzle, tiles, areas: stack.map((call) => areaOf(call, "frame")) }),
      notes: [own.notes.memory, guide.memory.done(stack.length, calls)],
    },
    { title: guide.end.title, text: guide.end.text, beside: covered(puzzle), notes: [own.notes.end] },
  ];
}
