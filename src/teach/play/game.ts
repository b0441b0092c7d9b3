/**
 * A game is a board and a list of moves, each a short string. Every position comes from replaying
 * them, so playing, undo, redo, the save and the link cannot disagree.
 *
 * `2,1BL` lays a tile with its elbow on 2,1, at the bottom left of its box; `x2,1` lifts the tile
 * on that cell. Several of these joined by `_` are one move.
 */
import { CORNERS, CORNER_NAMES, opposite } from "../../engine/board/cell.js";
import { placed, placesOf } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import { refuse } from "../../engine/board/problem.js";
import type { Region } from "../../engine/board/region.js";
import { NO_TILE, layShape } from "../../engine/board/shape.js";
import { fits, freeCount, tileOn } from "./position.js";
import type { Position } from "./position.js";

export interface Game {
  readonly board: Region;
  readonly moves: readonly string[];
  /** How many of the moves are in force. The rest can be redone. */
  readonly at: number;
  readonly position: Position;
  /** The tiles on the board, oldest first. */
  readonly laid: readonly LaidTile[];
}

export interface LaidTile extends Placement {
  /** The move that laid it, from 1. */
  readonly move: number;
}

const ACTION = /^(x?)(\d{1,2}),(\d{1,2})(|TL|TR|BL|BR)$/u;

const elbowText = (tile: Placement): string => placesOf(tile)[0].join(",");

/** The move that lifts some tiles and then lays others. */
export function moveOf(lifted: readonly Placement[], laid: readonly Placement[]): string {
  return [
    ...lifted.map((tile) => `x${elbowText(tile)}`),
    ...laid.map((tile) => elbowText(tile) + CORNER_NAMES[opposite(tile.gap)]),
  ].join("_");
}

/** The game after the first `at` moves. Refuses a move among them that is misspelt or illegal. */
export function replay(board: Region, moves: readonly string[] = [], at = moves.length): Game {
  const position = { ...board, shapes: new Uint8Array(board.present.length) };
  const laid = new Map<string, LaidTile>();
  const act = (action: string, move: number): void => {
    const illegal = (): never => refuse({ code: "bad-cell", option: "moves", given: action });
    const [, lifts, row, col, orientation] = ACTION.exec(action) ?? illegal();
    const place: Place = [Number(row), Number(col)];
    if (lifts === "x" && orientation === "") {
      const tile = tileOn(position, place) ?? illegal();
      for (const cell of placesOf(tile)) position.shapes[cell[0] * board.cols + cell[1]] = NO_TILE;
      laid.delete(elbowText(tile));
      return;
    }
    const tile = placed(place, CORNERS.find((gap) => CORNER_NAMES[opposite(gap)] === orientation) ?? illegal());
    if (lifts === "x" || !fits(position, tile)) illegal();
    layShape(position.shapes, board.cols, tile.top * board.cols + tile.left, tile.gap);
    laid.set(elbowText(tile), { ...tile, move });
  };
  for (let index = 0; index < at; index++) for (const action of moves[index].split("_")) act(action, index + 1);
  return { board, moves, at, position, laid: [...laid.values()] };
}

/** The game after one more move, which takes the place of any that were undone. */
export function played({ board, moves, at }: Game, move: string): Game {
  return replay(board, [...moves.slice(0, at), move]);
}

export function isWon({ position }: Game): boolean {
  return freeCount(position) === 0;
}
