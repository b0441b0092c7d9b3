import type { Puzzle } from "../../../engine/board/grid.js";
import type { Span } from "../../../lang/program.js";
import type { Observer } from "../../../lang/run/machine.js";
import { textOf } from "../../../lang/run/values.js";
import { callsIn, nodesIn } from "../../../lang/walk.js";
/** Measures how near a run is to the right tiling, and how natural a program that passes is. */
import { centreCells, firstCallWhere } from "../../check/calls.js";
import type { Label } from "../board/cells.js";
import { gridOf } from "../board/tiles.js";
import { labelOf } from "../board/view.js";
import type { Harness, Run } from "../harness.js";
import type { Setup } from "../setup/setup.js";
import { squeezed } from "./candidate.js";
import { HEEDLESS } from "./reach.js";

const known = new WeakMap<Puzzle, number[][]>();

/** The cells of each tile that the recursion lays. */
function tilesOf(puzzle: Puzzle): number[][] {
  const size = 2 ** puzzle.k;
  const tiles: number[][] = [];
  firstCallWhere({ tr: 0, tc: 0, dr: puzzle.hole[0], dc: puzzle.hole[1], size }, (call) => {
    tiles.push(centreCells(call, size));
    return false;
  });
  known.set(puzzle, tiles);
  return tiles;
}

/** From 0, for a run that wrote nothing, to 1 for one that is right. */
export function nearness({ cells, isRight, halt }: Run, puzzle: Puzzle): number {
  if (isRight) return 1;
  const tiles = known.get(puzzle) ?? tilesOf(puzzle);
  let points = cells[puzzle.hole[0] * 2 ** puzzle.k + puzzle.hole[1]] === undefined ? 1 : 0;
  const labels = new Set<unknown>([undefined]);
  for (const tile of tiles) {
    const [a, b, c] = tile.map((at) => cells[at]);
    for (const [one, next] of [
      [a, b],
      [b, c],
      [c, a],
    ])
      if (one !== undefined) points += one === next && !labels.has(one) ? 2 : 1;
    labels.add(a === b ? a : c);
  }
  return (points / (6 * tiles.length + 1)) * (halt ? 0.8 : 0.9);
}

/** How the tiles of a right board are numbered. */
export interface Numbering {
  /** Whether no two tiles share a number. */
  readonly isDistinct: boolean;
  /** How many signs of luck there are: a cell is written twice, a tile looks like an empty cell, a call is given a false hole. */
  readonly faults: number;
}

export function numberingOf(harness: Harness, setup: Setup, puzzle: Puzzle): Numbering {
  const { recursive } = harness;
  const holes = new Set<string>();
  const places = [...setup.args.keys()].filter((at) => /\b(?:row|col)\b/u.test(setup.args[at]));
  const observer: Observer = {
    ...HEEDLESS,
    enter: (definition, _, values) => {
      if (definition === recursive.definition) holes.add(places.map((at) => textOf(values[at])).join());
    },
  };
  const { cells, writes } = harness.watchedBy(observer).run(setup, puzzle);
  const { labels } = gridOf(cells, puzzle);
  const blanks = [setup.fill ?? harness.model.fill, setup.mark].map(labelOf);
  const isBlank = (cell: Label, at: number): boolean =>
    labels[at] !== 0 && cell !== undefined && (blanks.includes(cell) || (typeof cell === "number" && cell <= 0));
  return {
    isDistinct: new Set(labels).size - 1 === (cells.length - 1) / 3,
    // Every sub-board at the bottom of the recursion has a hole of its own.
    faults: [
      writes.length >= cells.length,
      cells.some(isBlank),
      !Number.isInteger(Math.log2(holes.size) / 2) || [...holes].some((hole) => hole.includes("-")),
    ].filter(Boolean).length,
  };
}

/** How many different expressions a program has. An edit that makes a line like its siblings lowers it. */
export function variety({ recursive: { reached, program } }: Harness): number {
  const nodes = nodesIn(reached.map(({ body }) => body)).filter(({ kind }) => kind === "binary" || kind === "constant");
  const names = new Set(
    nodesIn(reached.map(({ body }) => body)).flatMap((node) => (node.kind === "name" ? [node.name] : [])),
  );
  // A variable that is no longer used tells against an edit.
  const text = ({ at }: { at: Span }): string => squeezed(program.source.slice(at.start, at.end));
  // Arguments go together, as the row of a corner and the row of its hole do.
  const pairs = callsIn(reached.map(({ body }) => body)).flatMap(({ args }) =>
    args.slice(2).map((arg, at) => `${at} ${text(args[at])} ${text(arg)}`),
  );
  return new Set(nodes.map(text)).size + new Set(pairs).size / 2 - 3 * names.size;
}
