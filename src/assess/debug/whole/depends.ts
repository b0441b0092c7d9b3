/** What a program's board depends on, found by running it again with one thing changed. */
import { printedBoardIn } from "../../tester/program-under-test.js";
import { findingOfHalt } from "../findings.js";
import type { DebugFinding } from "../report.js";
import { watchStart } from "../setup/start.js";
import { hasEnded, resultOf } from "./runs.js";
import type { WholeProgram, WholeRun } from "./runs.js";
import type { Trials } from "./sighting.js";

/** The size and the hole of the tiling that a run shows, if it shows one. */
function puzzleShown(run: WholeRun): string | undefined {
  const board = hasEnded(run) ? printedBoardIn(resultOf(run).output) : undefined;
  return board?.hole && [board.k, ...board.hole].join();
}

/** Whether some small change to a number of the first call gives a run of this kind. */
function someChange(whole: WholeProgram, run: WholeRun, isOfKind: (other: WholeRun) => boolean): boolean {
  const { conditions } = run;
  const all = run.firstCall?.numbers ?? [];
  const changes = all.flatMap((number, slot) =>
    [...new Set([number - 1, number + 1, number >> 1])]
      .filter((other) => other >= 0 && other !== number)
      .map((other) => all.map((_, at) => (at === slot ? other : undefined))),
  );
  // A number that is no hole and no size may keep the recursion from ending.
  const brief = { ...conditions, steps: Math.min(conditions.steps, 2 * run.steps) };
  let left = conditions.steps;
  return changes.some((numbers) => {
    if (left <= 0) return false;
    const other = whole.run(brief, numbers);
    left -= other.steps;
    return isOfKind(other);
  });
}

export function printFollowsCall(whole: WholeProgram, run: WholeRun): boolean {
  return someChange(whole, run, (other) => hasEnded(other) && other.printed !== run.printed);
}

/** Whether the function leaves no tiling and yet shapes the board that is shown, so that other code does the rest. */
export function doesPartOfWork(whole: WholeProgram, { intake, start }: Trials): boolean {
  const [{ run }] = intake.probes;
  return start.tiling === undefined && printFollowsCall(whole, run);
}

/** Whether the right board that the program shows was laid by its function, and neither typed in nor made by other code. */
export function isLaidByFunction(whole: WholeProgram, { intake, start }: Trials): boolean {
  const [{ run }] = intake.probes;
  const { firstCall, printed, drawn } = run;
  if (start.tiling !== undefined || firstCall === undefined) return start.tiling !== undefined;
  if (drawn !== undefined && 3 * firstCall.strokes >= start.side ** 2 - 1) return true;
  // What it prints for every input cannot be typed in.
  if (intake.reads !== "nothing" && printedBoardIn(printed.slice(...firstCall.printed))?.hole !== undefined)
    return true;
  const own = puzzleShown(run);
  return someChange(whole, run, (other) => (puzzleShown(other) ?? own) !== own);
}

/** The read of a variable that was never set, if an argument of the first call comes of it, and the board of that. */
export function unsetArgument(whole: WholeProgram, { recursive, intake, start }: Trials): DebugFinding | undefined {
  const [{ run }] = intake.probes;
  const { garbageRead, firstCall, conditions } = run;
  if (garbageRead?.kind !== "unset") return undefined;
  const other = whole.run({ ...conditions, garbage: 1 });
  if (other.firstCall === undefined || other.firstCall.numbers.join() === firstCall?.numbers.join()) return undefined;
  // A parameter may serve only as a counter, whose first value does not matter.
  const [before, after] = [run, other].map(
    (each) => puzzleShown(each) ?? watchStart(recursive, each.conditions, start.side).tiling?.hole.join(),
  );
  const isSame = before === after && (before !== undefined || other.printed === run.printed);
  return isSame ? undefined : findingOfHalt(garbageRead, recursive.program.source);
}
