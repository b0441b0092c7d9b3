/** Evidence, from a run, that a setup gives the corner and the size their true roles. */
import type { Attempt, Trial } from "../trial.js";
import { rightCalls } from "./faults.js";
import { recordRun } from "./recorder.js";

const HOLES = [
  [0, 0],
  [3, 3],
  [1, 2],
  [6, 1],
] as const;

/** Whether, read by these roles, the first call on an 8×8 board makes calls for its quadrants. A misread call does not. */
export function dividesRightly(trial: Trial, { setup }: Attempt): boolean {
  // The program's own first call is evidence too.
  const enough = trial.harness.recursive.firstCall === undefined ? 2 : 1;
  return HOLES.some((hole) => {
    const recording = recordRun(trial, { setup, puzzle: { k: 3, hole }, isColumnFirst: false })?.recording;
    const halves = recording ? rightCalls(recording).filter((call) => call?.size === 4) : [];
    return new Set(halves.map((call) => [call?.tr, call?.tc].join())).size >= enough;
  });
}
