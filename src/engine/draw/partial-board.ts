/** A board part-way: at one step of the recursion, or down to one level. The page and every picture take it from here. */
import { CORNERS, cellOfBox } from "../board/cell.js";
import type { Cell } from "../board/cell.js";
import type { Tiling } from "../board/tiling.js";
import { holds, least, meet, most } from "../board/window.js";
import type { Window } from "../board/window.js";
import { centreBox, holeQuadrant, sideOf, subBoardOf } from "../divide/call.js";
import type { CallNode } from "../divide/call.js";
import { laying } from "../divide/steps.js";
import type { Moment } from "../divide/steps.js";
import { coarseCall, coarseLaid } from "./overview.js";
import { NO_MARKS } from "./scene.js";
import type { Rect, Marks } from "./scene.js";

/** Which tiles are shown so far (`null` sets no bound), and the marks to draw over them. */
export interface PartialBoard {
  /** Only tiles with a number up to this one are shown. */
  readonly laid: bigint | null;
  /** Only tiles of levels 1 to this one are shown. */
  readonly levels: number | null;
  readonly marks: Marks;
}

function boxIn(window: Window, { row, col, rows, cols }: Window): Rect {
  const down = (at: bigint): number => Number(most(-1n, least(at - window.row, window.rows + 1n)));
  const across = (at: bigint): number => Number(most(-1n, least(at - window.col, window.cols + 1n)));
  return { top: down(row), left: across(col), bottom: down(row + rows), right: across(col + cols) };
}

/** A call's sub-board and its split. */
export function marksOfCall(call: CallNode, window: Window): Marks {
  const subBoard = subBoardOf(call);
  if (!meet(subBoard, window)) return NO_MARKS;
  const frame = boxIn(window, subBoard);
  if (call.height === 0) return { ...NO_MARKS, frame };
  const half = sideOf(call.height - 1);
  const splits = [
    { ...subBoard, row: call.row + half, rows: 0n },
    { ...subBoard, col: call.col + half, cols: 0n },
  ].map((line) => boxIn(window, line));
  return { ...NO_MARKS, frame, splits };
}

/** The stand-in holes are marked from the laying of the centre tile until the call returns. */
function marksAt(moment: Moment, window: Window, scale: number): Marks {
  let { frame } = moment;
  while (frame.call.height < scale && frame.parent !== null) frame = frame.parent;
  const call = coarseCall(frame.call, scale);
  const marks = marksOfCall(call, window);
  if (call.height === 0 || moment.event === "return" || moment.step < laying(frame).step) return marks;
  const standIns = CORNERS.filter((quadrant) => quadrant !== holeQuadrant(call))
    .map((quadrant) => cellOfBox(centreBox(call), quadrant))
    .filter((cell) => holds(window, cell))
    .map(([row, col]): [number, number] => [Number(row - window.row), Number(col - window.col)]);
  return { ...marks, standIns };
}

/** The lines along which the top `levels` levels split a 2^k board. */
function marksOfLevels(k: number, levels: number, window: Window): Marks {
  if (levels >= k) return NO_MARKS;
  const pitch = sideOf(k - levels);
  const lines = (start: bigint, length: bigint): number[] => {
    const offsets = [];
    for (let at = pitch - (start % pitch); at < length; at += pitch) offsets.push(Number(at));
    return offsets;
  };
  const bottom = Number(window.rows);
  const right = Number(window.cols);
  const splits = [
    ...lines(window.row, window.rows).map((top) => ({ top, left: 0, bottom: top, right })),
    ...lines(window.col, window.cols).map((left) => ({ top: 0, left, bottom, right: left })),
  ];
  return { ...NO_MARKS, splits };
}

/**
 * The board at a moment, cut to some levels. `null` is before the first step, and `undefined` after the last.
 * With a `scale`, it is the board whose cells are blocks of 2^scale, and `window` counts those.
 */
export function partialAt(
  moment: Moment | null | undefined,
  k: number,
  levels: number | null,
  window: Window,
  scale = 0,
): PartialBoard {
  if (moment === undefined)
    return { laid: null, levels, marks: levels === null ? NO_MARKS : marksOfLevels(k - scale, levels, window) };
  if (moment === null) return { laid: 0n, levels, marks: NO_MARKS };
  return { laid: scale === 0 ? moment.laid : coarseLaid(moment, scale), levels, marks: marksAt(moment, window, scale) };
}

/** The cell that a view of part of the board keeps in sight: the current call's, or else the hole. */
export function focusOf(tiling: Tiling, call: CallNode | undefined): Cell {
  if (call === undefined) return tiling.loneHole ?? [0n, 0n];
  return call.height === 0 ? call.hole : centreBox(call);
}
