/** The guide's boards, and the squares and tiles of the recursion on them, in plain numbers. */
import { CORNERS, opposite } from "../../engine/board/cell.js";
import type { Corner } from "../../engine/board/cell.js";
import { placeOf, placesOf } from "../../engine/board/grid.js";
import type { Place, Placement, Puzzle } from "../../engine/board/grid.js";
import { centreBox, childOf, firstCall, holeQuadrant, textbookRun } from "../../engine/divide/call.js";
import type { CallNode } from "../../engine/divide/call.js";
import { colourOfBox } from "../../engine/divide/template.js";
import { shape } from "../../engine/draw/palettes/shape.js";
import { three } from "../../engine/draw/palettes/three.js";
import type { Highlight, Piece, Square } from "./slide.js";

/** The board that the stepper opens on, so that the guide leads to a picture that is known. */
export const EIGHT: Puzzle = { k: 3, hole: [2, 5] };

/** The solution of a task that any click does. */
export const ANYWHERE: readonly Place[] = [[0, 0]];

const CONTEXT = { colourCount: 5, k: undefined, seed: 0 };
/** The recursion uses the first three, of which the last is dark. */
export const COLOURS = three(CONTEXT).tiles;
/** A tile's colour where the four tiles are told apart, as in their figure. */
export const shapeColour = (gap: Corner): string => shape(CONTEXT).tiles[opposite(gap)];

export const rootOf = (puzzle: Puzzle): CallNode => firstCall(textbookRun(puzzle));
export const ROOT = rootOf(EIGHT);
export const childrenOf = (call: CallNode): CallNode[] =>
  call.height === 0 ? [] : CORNERS.map((quadrant) => childOf(call, quadrant));

export function squareOf({ row, col, height }: CallNode): Square {
  return { top: Number(row), left: Number(col), size: 2 ** height };
}

export const areaOf = (call: CallNode, look: Highlight["look"]): Highlight => ({ ...squareOf(call), look });
export const cellArea = ([top, left]: Place, look: Highlight["look"]): Highlight => ({ top, left, size: 1, look });

export function isIn(call: CallNode, [row, col]: Place): boolean {
  const { top, left, size } = squareOf(call);
  return row >= top && row < top + size && col >= left && col < left + size;
}

/** The calls that lie `depth` levels under a call. */
export function callsUnder(call: CallNode, depth: number): CallNode[] {
  return depth === 0 ? [call] : childrenOf(call).flatMap((child) => callsUnder(child, depth - 1));
}

/** A call's centre tile, in the colour that the stepper gives it. */
export function centreOf(call: CallNode): Piece {
  const [top, left] = placeOf(centreBox(call));
  return { top, left, gap: holeQuadrant(call), colour: COLOURS[colourOfBox(top, left) - 1] };
}

/** The tiles that a call and the calls under it lay, down to some levels. */
export function tilesOf(call: CallNode, levels = call.height): Piece[] {
  return levels === 0 ? [] : [centreOf(call), ...childrenOf(call).flatMap((child) => tilesOf(child, levels - 1))];
}

/** The tiles that are laid before a call on the 8×8 board begins. */
export const tilesBefore = (call: CallNode): Piece[] => tilesOf(ROOT).slice(0, Number(call.before));

/** A lecture shows the first of four like things alone, and then the rest at once. */
export const firstOrRest = (left: readonly CallNode[]): CallNode[] => left.slice(0, left.length === 4 ? 1 : undefined);

export const cellsOf = (tiles: readonly Placement[]): Place[] => tiles.flatMap((tile) => placesOf(tile));
export const isSameTile = (one: Placement, other: Placement): boolean =>
  one.top === other.top && one.left === other.left && one.gap === other.gap;
