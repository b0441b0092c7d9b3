/** The trace of a student's run, so that the lesson's board and panels can show it. */
import type { Cell } from "../../../engine/board/cell.js";
import { cellOf, exactSize, indexAt, isOn, placeOf } from "../../../engine/board/grid.js";
import type { GridSize, Place } from "../../../engine/board/grid.js";
import type { Window } from "../../../engine/board/window.js";
import { heldScene } from "../../../engine/draw/held-scene.js";
import type { Rect } from "../../../engine/draw/scene.js";
import type { Trace, TracedCall } from "../../../engine/draw/trace.js";
import { rectangle } from "../../../engine/draw/vector/figure.js";
import type { Path } from "../../../engine/draw/vector/figure.js";
import type { RecordedBoard } from "./recorded-board.js";
import type { Area, RecordedCall, Recording } from "./recording.js";

/** A thumbnail has at most this many cells across. */
const THUMBNAIL_CELLS = 8;

/** An argument may be a fraction, or no number at all. */
function wholeArea({ area }: RecordedCall): Area | null {
  return area !== null && Object.values(area).every(Number.isSafeInteger) && area.rows > 0 && area.cols > 0
    ? area
    : null;
}

/** A cell as a square in a picture of `area`, or nothing if it lies outside. */
function squareIn(area: Area | null, cell: Place | null, side: number): Path {
  if (area === null || cell === null) return [];
  const [row, col] = [cell[0] - area.row, cell[1] - area.col];
  if (!isOn(area, [row, col])) return [];
  const across = Math.min(THUMBNAIL_CELLS, Math.max(area.rows, area.cols));
  const [size, cells] = [side / across, Math.max(area.rows, area.cols) / across];
  return rectangle(Math.floor(col / cells) * size, Math.floor(row / cells) * size, size, size);
}

function cellOn(size: GridSize, place: Place | null | undefined): Cell | null {
  return place?.every(Number.isInteger) === true && isOn(size, place) ? cellOf(place) : null;
}

function tracedCalls({ calls, steps, writes, hole, variables }: Recording, size: GridSize): TracedCall[] {
  const children = calls.map((): TracedCall[] => []);
  // A loop that does not end may write one cell many thousand times.
  const written = new Map<number, Map<string, Place>>();
  for (const { step, cell } of writes) {
    const { call } = steps[step];
    written.set(call, (written.get(call) ?? new Map<string, Place>()).set(cell.join(), cell));
  }
  const traced: TracedCall[] = [];
  for (const [index, call] of calls.entries()) {
    const area = wholeArea(call);
    traced.push({
      number: BigInt(index + 1),
      level: call.parent < 0 ? 1 : traced[call.parent].level + 1,
      entered: BigInt(call.entered + 1),
      ended: BigInt(call.ended + 1),
      area: area && { row: BigInt(area.row), col: BigInt(area.col), ...exactSize(area) },
      hasRealHole: call.hole?.join() === hole.join(),
      children: () => children[index],
      valuesAt: (step) => {
        let at = Math.min(Number(step) - 1, call.ended);
        while (at >= call.entered && steps[at].call !== index) at--;
        return variables.map((_, place) => (at < call.entered ? undefined : (steps[at].values[place] ?? undefined)));
      },
      thumbnail: (side) => ({
        hole: squareIn(area, call.hole, side),
        tile: Array.from(written.get(index)?.values() ?? [], (cell) => squareIn(area, cell, side)),
        holeCell: cellOn(size, call.hole),
        tileCell: cellOn(size, written.get(index)?.values().next().value),
      }),
    });
    if (call.parent >= 0) children[call.parent].push(traced[index]);
  }
  return traced;
}

/** The frame of a call's sub-board, which may reach off the board. */
function frameOf(area: Area, window: Window, scale: number): Rect {
  const [top, left, rows, cols] = [window.row, window.col, window.rows, window.cols].map(Number);
  const down = (row: number): number => Math.max(-1, Math.min(rows + 1, row / 2 ** scale - top));
  const across = (col: number): number => Math.max(-1, Math.min(cols + 1, col / 2 ** scale - left));
  return {
    top: down(area.row),
    left: across(area.col),
    bottom: down(area.row + area.rows),
    right: across(area.col + area.cols),
  };
}

export function recordedTrace(board: RecordedBoard, source: string): Trace {
  const { recording, size } = board;
  const { calls, steps, hole } = recording;
  const traced = tracedCalls(recording, size);
  return {
    length: BigInt(steps.length),
    size: exactSize(size),
    hole: cellOf(hole),
    source: source.split("\n"),
    headLine: recording.headLine - 1,
    variables: recording.variables.map((name) => ({ name })),
    firstCall: traced[0],
    at: (number) => {
      const { event, call, line } = steps[Number(number) - 1];
      const stack = [];
      for (let open = call; open >= 0; open = calls[open].parent) stack.push(traced[open]);
      const { from } = calls[call];
      return { event, stack: stack.toReversed(), line: line - 1, callerLine: from === null ? null : from - 1 };
    },
    boardAt: (step, scale) => {
      const call = step ? calls[steps[Number(step) - 1].call] : undefined;
      const area = call && wholeArea(call);
      const held = board.after(Number(step ?? steps.length), area);
      return ({ window, numbers }) => {
        const scene = heldScene(numbers ? held : { ...held, labelAt: undefined }, window, false, scale);
        return area ? { ...scene, marks: { ...scene.marks, frame: frameOf(area, window, scale) } } : scene;
      };
    },
    tileAt: (cell, scale) => {
      if (scale > 0 || !isOn(size, placeOf(cell))) return undefined;
      return cell.join() === hole.join() ? "hole" : board.tileAt(placeOf(cell));
    },
    stepWriting: (cell, _scale, step) => {
      const writes = board.writesOn[indexAt(placeOf(cell), size.cols)] ?? [];
      const write = writes.findLast((each) => each.step < step) ?? writes.at(0);
      return write && BigInt(write.step + 1);
    },
  };
}
