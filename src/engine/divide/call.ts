/**
 * Any call of the recursion, computed without running the calls before it. A sub-board of side 2^j
 * holds (4^j − 1)/3 tiles, so a call knows which numbers each of its visits will use.
 */
import { cellOfBox, quadrantAround } from "../board/cell.js";
import type { Cell, Corner } from "../board/cell.js";
import { cellOf } from "../board/grid.js";
import type { Puzzle } from "../board/grid.js";
import { tileInBox } from "../board/tile.js";
import type { Tile } from "../board/tile.js";
import type { Window } from "../board/window.js";
import { CENTRE, TEXTBOOK } from "./order.js";
import type { Order, Visit } from "./order.js";

/** One run of the recursion. */
export interface Recursion {
  readonly k: number;
  readonly hole: Cell;
  readonly order: Order;
}

export interface CallNode {
  readonly order: Order;
  readonly parent: CallNode | null;
  /** The top-left cell of the sub-board. */
  readonly row: bigint;
  readonly col: bigint;
  /** The sub-board's side is 2^height. */
  readonly height: number;
  /** 1 for the first call, 2 for its quadrants, and so on. */
  readonly level: number;
  readonly hole: Cell;
  /** How many tiles are laid before this call begins. */
  readonly before: bigint;
  /** The call whose centre tile covers this one's hole; `null` if that is the board's own hole. */
  readonly coveredBy: CallNode | null;
}

const sides: bigint[] = [];
const tileCounts: bigint[] = [];

export function sideOf(height: number): bigint {
  return (sides[height] ??= 1n << BigInt(height));
}

/** The tiles on a sub-board of side 2^height. */
export function tilesIn(height: number): bigint {
  return (tileCounts[height] ??= (sideOf(height) ** 2n - 1n) / 3n);
}

export function firstCall({ k, hole, order }: Recursion): CallNode {
  return { order, parent: null, row: 0n, col: 0n, height: k, level: 1, hole, before: 0n, coveredBy: null };
}

export function textbookRun({ k, hole }: Puzzle): Recursion {
  return { k, hole: cellOf(hole), order: TEXTBOOK };
}

/** The textbook's `tr, tc, dr, dc, size`, for a small board. */
export function argumentsOf({ row, col, hole, height }: CallNode): number[] {
  return [row, col, ...hole, sideOf(height)].map(Number);
}

export function callText(call: CallNode): string {
  return `chessBoard(${argumentsOf(call).join(", ")})`;
}

export function subBoardOf({ row, col, height }: CallNode): Window {
  return { row, col, rows: sideOf(height), cols: sideOf(height) };
}

export function quadrantOf(call: CallNode, [row, col]: Cell): Corner {
  const half = sideOf(call.height - 1);
  return quadrantAround([call.row + half, call.col + half], [row, col]);
}

export function holeQuadrant(call: CallNode): Corner {
  return quadrantOf(call, call.hole);
}

export function visitsOf(call: CallNode): readonly Visit[] {
  return call.order[holeQuadrant(call)];
}

/** How many tiles one of a call's visits lays. */
export function tilesOfVisit(call: CallNode, visit: Visit): bigint {
  return visit === CENTRE ? 1n : tilesIn(call.height - 1);
}

function tilesBefore(call: CallNode, visits: readonly Visit[], visit: Visit): bigint {
  let count = call.before;
  for (let turn = 0; visits[turn] !== visit; turn++) count += tilesOfVisit(call, visits[turn]);
  return count;
}

/** The top left of the 2×2 box at the centre of a sub-board. */
export function centreBox(call: CallNode): Cell {
  const offset = sideOf(call.height - 1) - 1n;
  return [call.row + offset, call.col + offset];
}

export function centreTile(call: CallNode): Tile {
  const holed = holeQuadrant(call);
  return tileInBox(centreBox(call), holed, tilesBefore(call, call.order[holed], CENTRE) + 1n, call.level);
}

export function childOf(call: CallNode, quadrant: Corner): CallNode {
  const half = sideOf(call.height - 1);
  const holed = holeQuadrant(call);
  return {
    order: call.order,
    parent: call,
    row: quadrant & 2 ? call.row + half : call.row,
    col: quadrant & 1 ? call.col + half : call.col,
    height: call.height - 1,
    level: call.level + 1,
    hole: quadrant === holed ? call.hole : cellOfBox(centreBox(call), quadrant),
    before: tilesBefore(call, call.order[holed], quadrant),
    coveredBy: quadrant === holed ? call.coveredBy : call,
  };
}
