// The trace of a student's run, from a recording that is written by hand.
import { expect, it } from "vitest";
import { RecordedBoard } from "../../src/assess/debug/blame/recorded-board.ts";
import { recordedTrace } from "../../src/assess/debug/blame/recorded-trace.ts";
import { INK } from "../../src/engine/draw/ink.ts";

const step = (event, call, line, value) => ({ event, call, line, values: [value] });
/** A right tile, one cell of which an inner call, with a fraction for a side, then writes over. */
const RECORDING = {
  k: 1,
  hole: [0, 0],
  headLine: 1,
  variables: ["t"],
  calls: [
    { parent: -1, entered: 0, ended: 4, from: null, area: { row: 0, col: 0, rows: 2, cols: 2 }, hole: [0, 0] },
    { parent: 0, entered: 3, ended: 4, from: 4, area: { row: 1, col: 1, rows: 0.5, cols: 0.5 }, hole: null },
  ],
  steps: [
    step("enter", 0, 1, null),
    step("line", 0, 2, "1"),
    step("line", 0, 3, "1"),
    step("enter", 1, 1, null),
    step("line", 1, 2, "2"),
  ],
  writes: [
    { step: 1, cell: [0, 1], label: "1" },
    { step: 2, cell: [1, 0], label: "1" },
    { step: 2, cell: [1, 1], label: "1" },
    { step: 4, cell: [1, 1], label: "2" },
    { step: 4, cell: [0, 2], label: "2" },
  ],
};

it("gives the stack, the values and the board of a wrong run at any step", () => {
  const board = new RecordedBoard(RECORDING, false);
  const trace = recordedTrace(board, "");
  const { stack, line, callerLine } = trace.at(5n);
  expect({ line, callerLine }).toEqual({ line: 1, callerLine: 3 });
  expect(stack.map((call) => [call.valuesAt(5n), call.area?.rows])).toEqual([
    [["1"], 2n],
    [["2"], undefined],
  ]);
  expect([1n, 4n, 5n].map((at) => trace.stepWriting([1n, 1n], 0, at))).toEqual([3n, 3n, 5n]);
  expect(trace.stepWriting([1n, 0n], 0, 5n)).toBe(3n);
  expect([...board.after(0).inks]).toEqual([INK.hole, INK.empty, INK.empty, INK.empty]);
  expect(board.after(4).inks).toEqual(board.right.inks);
  expect([...board.after(5).inks]).toEqual([INK.hole, INK.fault, INK.fault, INK.fault]);
  expect([4, 5].map((count) => board.after(count).labelAt(3))).toEqual(["1", "2"]);
});

it("draws the tile of a right run once its last cell is written", () => {
  const board = new RecordedBoard({ ...RECORDING, writes: RECORDING.writes.slice(0, 3) }, true);
  expect([0, 1, 2, 3].filter(board.after(2).isSuggested)).toEqual([1]);
  expect(board.after(3).inks).toEqual(board.right.inks);
  expect(board.tileAt([0, 1])).toMatchObject({ number: 1n, orientation: "BR", level: 1 });
});
