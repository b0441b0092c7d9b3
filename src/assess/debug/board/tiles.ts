/** Judges what one run left behind: the cells of its board, or a list of tiles. */
import { shapesOf } from "../../../engine/board/find-tiles.js";
import { indexAt, neighboursOf } from "../../../engine/board/grid.js";
import type { Grid, Puzzle } from "../../../engine/board/grid.js";
import { NO_TILE } from "../../../engine/board/shape.js";
import type { Machine } from "../../../lang/run/machine.js";
import { Fields, List, numberIn } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import { centreCells, firstCallWhere } from "../../check/calls.js";
import { inspect, inspectRows } from "../../check/inspect.js";
import { isOnBoard, numberedByTurn } from "./cells.js";
import type { Covered, Label } from "./cells.js";

/** Whether a function means to give several tiles one label: by depth or from a few colours, or the same to all. */
export type Repeats = "never" | "some labels" | "one label";

/** Four orientations, and the hole. */
const MOST_CODES = 5;

/** A label from 1 for each different value, and 0 on cells that were never written and on a hole that is only marked. */
function gridOf(cells: readonly Label[], { k, hole }: Puzzle): Grid & { kinds: number } {
  const side = 2 ** k;
  const labelOf = new Map<number | string, number>();
  const grid = { rows: side, cols: side, labels: new Int32Array(side * side) };
  for (let at = 0; at < cells.length; at++) {
    const key = cells[at];
    if (key === undefined) continue;
    grid.labels[at] = labelOf.get(key) ?? labelOf.set(key, labelOf.size + 1).size;
  }
  const at = indexAt(hole, side);
  if (neighboursOf(grid, at).every((next) => grid.labels[next] !== grid.labels[at])) grid.labels[at] = 0;
  return { ...grid, kinds: labelOf.size };
}

function rowsOfGrid({ rows, cols, labels }: Grid): Int32Array[] {
  return Array.from({ length: rows }, (_, row) => labels.subarray(row * cols, (row + 1) * cols));
}

/** The test of `check`, which is asked in full only where labels may be orientation codes: a search judges thousands of boards. */
function isTiling(cells: readonly Label[], puzzle: Puzzle): boolean {
  const grid = gridOf(cells, puzzle);
  const hole = indexAt(puzzle.hole, grid.cols);
  if (grid.labels.indexOf(0) !== hole || grid.labels.lastIndexOf(0) !== hole) return false;
  if (shapesOf(grid, [hole]).every((shape, at) => shape !== NO_TILE || at === hole)) return true;
  return (
    grid.kinds <= MOST_CODES &&
    grid.kinds > 1 &&
    inspectRows(rowsOfGrid(grid), { size: grid, holes: [puzzle.hole], holeMark: "0", skipDiagnosis: true }).verdict ===
      "valid"
  );
}

/** Whether the hole has been given one of the numbers that the tiles count through. Any other label only marks it. */
function isHoleNumbered(cells: readonly Label[], { k, hole }: Puzzle): boolean {
  const own = cells[indexAt(hole, 2 ** k)];
  const hasOne = (fits: (label: number, other: number) => boolean): boolean =>
    typeof own === "number" && cells.some((cell) => typeof cell === "number" && fits(cell, own));
  return hasOne((label, other) => label < other) && hasOne((label, other) => label > other);
}

/**
 * The cells, if they are a tiling. Labels that repeat on purpose may not tell tiles apart, so with `mayRepeat` the order of
 * the writes may do so. One label for all tiles is on purpose only if it is a constant.
 */
export function tiledBy(covered: Covered, puzzle: Puzzle, mayRepeat: Repeats): Covered | undefined {
  const side = 2 ** puzzle.k;
  if (!covered.writes.every(({ cell }) => isOnBoard(cell, side))) return undefined;
  if (mayRepeat === "never" && isHoleNumbered(covered.cells, puzzle)) return undefined;
  if (isTiling(covered.cells, puzzle)) return covered;
  const isUniform = covered.writes.every(({ label }) => label === covered.writes[0].label);
  if (mayRepeat === "never") return undefined;
  const numbered = isUniform && mayRepeat !== "one label" ? undefined : numberedByTurn(covered, side);
  if (numbered !== undefined && isTiling(numbered.cells, puzzle)) return numbered;
  // Sub-boards that are copied leave no order of writes, but may still show the recursion's own tiles.
  const { labels, kinds } = gridOf(covered.cells, puzzle);
  const isVaried = kinds > MOST_CODES && labels[indexAt(puzzle.hole, side)] === 0;
  return isVaried && shareLaid(covered.cells, puzzle) === 1 ? covered : undefined;
}

function numbersUnder(value: Value, depth = 4): number[] {
  const number = numberIn(value);
  if (number !== undefined) return [number];
  const parts =
    value instanceof List
      ? value.items
      : value instanceof Fields
        ? Array.from(value.boxes.values(), ({ items }) => items[0])
        : [];
  return depth === 0 || parts.length > 2 ** 13 ? [] : parts.flatMap((part) => numbersUnder(part, depth - 1));
}

/** The longest run of numbers that a call has left: in what it printed, among `values`, or in a global list. */
export function numbersListed({ output, globals }: Machine, values: readonly Value[], printedBefore: number): number[] {
  const printed = (output.text.slice(printedBefore).match(/-?\d+/gu) ?? []).map(Number);
  const lists = [...values, ...Array.from(globals.boxes.values(), ({ items }) => items[0])].filter(
    (each) => each instanceof List,
  );
  return [printed, ...lists.map((each) => numbersUnder(each))].reduce((most, each) =>
    each.length > most.length ? each : most,
  );
}

/** The cells that a list of tiles covers, and whether it is right. With four numbers a tile, the first is its own. */
export function judgeList(
  numbers: readonly number[],
  perTile: number,
  { k, hole }: Puzzle,
  oneBased: boolean,
): { cells: Label[]; isRight: boolean } {
  const size = { rows: 2 ** k, cols: 2 ** k };
  const count = Math.min(Math.ceil(numbers.length / perTile), 4 ** k);
  const lines = Array.from({ length: count }, (_, at) =>
    numbers.slice(at * perTile + Number(perTile === 4), (at + 1) * perTile).join(" "),
  );
  const { report, judged } = inspect(lines.join("\n"), {
    asked: { size, holes: [hole], skipDiagnosis: true },
    hints: { size, layout: perTile < 6 && count !== 4 ** k - 1 ? "elbows" : "tiles", oneBased },
  });
  const labels = judged?.answer.labels.length === 4 ** k ? judged.answer.labels : new Int32Array(4 ** k);
  return { cells: Array.from(labels, (label) => label || undefined), isRight: report.verdict === "valid" };
}

/** The share of the recursion's tiles that a run has laid. */
export function shareLaid(cells: readonly Label[], { k, hole: [dr, dc] }: Puzzle): number {
  let laid = 0;
  firstCallWhere({ tr: 0, tc: 0, dr, dc, size: 2 ** k }, (call) => {
    const [a, b, c] = centreCells(call, 2 ** k).map((cell) => cells[cell]);
    laid += Number(a !== undefined && a === b && b === c);
    return false;
  });
  return (3 * laid) / (4 ** k - 1);
}
