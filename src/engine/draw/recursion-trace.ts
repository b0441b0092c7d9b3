/** The trace of the right recursion. Each step is computed when it is asked for, so a board of any size has one. */
import type { Cell } from "../board/cell.js";
import type { Tile } from "../board/tile.js";
import { centreTile, firstCall, sideOf, subBoardOf, visitsOf } from "../divide/call.js";
import type { Recursion } from "../divide/call.js";
import { DivideTiling } from "../divide/divide-tiling.js";
import { Locator } from "../divide/locator.js";
import { childrenOf, firstFrame, laying, momentAt, momentLaying, stackOf, stepsIn } from "../divide/steps.js";
import type { Frame, Moment } from "../divide/steps.js";
import { momentOfStop, skippedBefore, stopAt, stopsIn } from "../divide/stops.js";
import { LAYING_ROLE, callerRole, roleAt, writingRole } from "../formats/listing/listing.js";
import type { Line } from "../formats/listing/listing.js";
import { coarseRecursion } from "./overview.js";
import { partialAt } from "./partial-board.js";
import { sceneOf } from "./tiling-scene.js";
import type { Trace, TracedBoard, TracedCall } from "./trace.js";
import { thumbnailOf } from "./vector/tree-figure.js";

/** Templates of 16×16 take no time to make, and the board changes with every move of the hole. */
const TEMPLATE_HEIGHT = 4;
/** A level's tiles can be told apart in a sub-board this many levels above them. */
const LEVELS_IN_VIEW = 4;
const LARGEST_SEEN_WHOLE = 6;

function tracedCall(frame: Frame, lineOf: (role: string) => number): TracedCall {
  const { call, number, entered, parent, turn } = frame;
  return {
    number,
    level: call.level,
    entered,
    ended: entered + stepsIn(call.height) - 1n,
    area: subBoardOf(call),
    hasRealHole: call.coveredBy === null,
    children: () => childrenOf(frame).map((child) => tracedCall(child, lineOf)),
    returnsTo: () => ({
      line: lineOf(callerRole(frame)),
      next: parent ? visitsOf(parent.call).at(turn + 1) : undefined,
    }),
    valuesAt: (step) => {
      const lay = call.height === 0 ? undefined : laying(frame);
      const s = lay && step > entered ? sideOf(call.height - 1) : undefined;
      return [call.row, call.col, ...call.hole, sideOf(call.height), s, lay && lay.step <= step ? lay.laid : undefined];
    },
    thumbnail: (side) => ({
      ...thumbnailOf(call, 0, 0, side, (3 * side) / 16),
      holeCell: call.hole,
      tileCell: call.height === 0 ? null : centreTile(call).cells[0],
    }),
  };
}

export interface RecursionTrace extends Trace {
  momentOf(step: bigint): Moment;
}

export function recursionTrace(recursion: Recursion, listing: readonly Line[]): RecursionTrace {
  const { k, hole } = recursion;
  const locator = new Locator(firstCall(recursion));
  const lineOf = (role: string): number => listing.findIndex(({ roles }) => roles.includes(role));
  // The panels all ask for the same step and scale in turn, and on a huge board each takes a while.
  let moment: Moment | undefined;
  let tiling: DivideTiling | undefined;
  const momentOf = (step: bigint): Moment => (moment = moment?.step === step ? moment : momentAt(recursion, step));
  const board = (scale: number, now: Moment | null | undefined, levels: number | null): TracedBoard => {
    if (tiling?.k !== k - scale) tiling = new DivideTiling(coarseRecursion(recursion, scale), TEMPLATE_HEIGHT);
    const shown = tiling;
    return (look) =>
      sceneOf(shown, { ...look, oneBased: false, partial: partialAt(now, k, levels, look.window, scale) });
  };
  const tileAt = (cell: Cell, scale: number): Tile | "hole" => {
    const call = locator.at(cell, scale).coveredBy;
    return call === null ? "hole" : centreTile(call);
  };
  return {
    momentOf,
    length: stepsIn(k),
    size: { rows: sideOf(k), cols: sideOf(k) },
    hole,
    source: listing.map(({ text }) => text),
    headLine: lineOf("enter") - 1,
    variables: ["tr", "tc", "dr", "dc", "size", "s", "t"].map((name) => ({
      name,
      isSide: name === "size" || name === "s",
    })),
    firstCall: tracedCall(firstFrame(recursion), lineOf),
    at: (number) => {
      const now = momentOf(number);
      const stack = stackOf(now.frame).map((frame) => tracedCall(frame, lineOf));
      const step = { event: now.event, stack, line: lineOf(roleAt(now)) };
      if (now.event !== "lay") return { ...step, callerLine: lineOf(callerRole(now.frame)) };
      const writes = listing.flatMap(({ roles }, line) => (roles.includes(writingRole(now.frame)) ? [line] : []));
      const writingLines = lineOf("halve") > step.line ? [lineOf("halve"), ...writes] : writes;
      return { ...step, callerLine: null, tile: centreTile(now.frame.call), writingLines };
    },
    boardAt: (step, scale) => board(scale, step === null ? undefined : step === 0n ? null : momentOf(step), null),
    tileAt,
    stepWriting: (cell, scale) => {
      const tile = tileAt(cell, scale);
      return tile === "hole" ? undefined : momentLaying(recursion, tile.number).step;
    },
    withoutBaseCases:
      k === 0
        ? undefined
        : {
            count: stopsIn(k),
            at: (step) => (step === 0n ? 0n : stopAt(momentOf(step))),
            stepOf: (stop) => (stop === 0n ? 0n : (moment = momentOfStop(recursion, stop)).step),
            skippedBefore: (step) => skippedBefore(momentOf(step)),
          },
    levels: {
      count: k,
      line: lineOf(LAYING_ROLE),
      boardAt: (levels, scale) => board(scale, undefined, levels),
      firstStepOf: (level) => {
        let frame = firstFrame(recursion);
        while (frame.call.level < level) [frame] = childrenOf(frame);
        return laying(frame).step;
      },
      areaAt: (level) => {
        const height = Math.max(1, k - level) + LEVELS_IN_VIEW;
        return height >= k || k <= LARGEST_SEEN_WHOLE ? null : subBoardOf(locator.at(hole, height));
      },
    },
  };
}
