/** Whether a program takes its board as the assignment states, and not only in some way of its own. */
import { indexAt, placeAt } from "../../../engine/board/grid.js";
import type { Puzzle } from "../../../engine/board/grid.js";
import { templatesOf } from "../../assignment/assignment.js";
import type { Assignment } from "../../assignment/assignment.js";
import { fillInput } from "../../judges/template.js";
import type { Habit } from "../../tester/habits.js";
import { findingAt } from "../findings.js";
import type { DebugFinding } from "../report.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { watchStart } from "../setup/start.js";
import type { Intake } from "../whole/intake.js";
import { readsOfForm } from "../whole/prober.js";
import { hasEnded } from "../whole/runs.js";
import type { WholeProgram, WholeRun } from "../whole/runs.js";
import { habitAsked, kOfTerms, runOn, shownIn, tellingPuzzles, textOf } from "./asked.js";

/** A program that has been watched, and whether it is right in its own way. */
export interface WatchedProgram {
  readonly whole: WholeProgram;
  readonly recursive: RecursiveFunction | undefined;
  readonly intake: Intake;
  readonly isRight: boolean;
}

const givenIn = ({ conditions: { args = [], input = "" } }: WholeRun): string =>
  [...args, input].join(" ").trim().replaceAll("\n", " ↵ ");
const lineOf = (run: WholeRun): number => (run.lastReadAt ?? run.firstCall?.from ?? run.halt?.at)?.line ?? 1;

function onePuzzle(
  { whole, recursive, intake, isRight }: WatchedProgram,
  habit: Habit,
  puzzle: Puzzle,
): DebugFinding | undefined {
  const run = runOn(whole, habit, puzzle);
  const side = 2 ** puzzle.k;
  const noBoard = findingAt("input-not-taken", lineOf(run), [givenIn(run), `${side}×${side}`]);
  if (intake.probes[0].run.firstCall !== undefined && run.firstCall === undefined) return noBoard;
  // A wrong board does not show where its hole was meant to be.
  if (!isRight) return undefined;
  const shown = hasEnded(run) ? shownIn(textOf(run), puzzle.k) : undefined;
  const tiling =
    shown?.hole === undefined && recursive ? watchStart(recursive, run.conditions, side).tiling : undefined;
  if (shown === undefined && tiling === undefined) return noBoard;
  const isGivenHole = readsOfForm(habit) === "both" || readsOfForm(habit) === "hole";
  if (!isGivenHole || shown?.hole === undefined || shown.hole === indexAt(puzzle.hole, side)) return undefined;
  const places = [...puzzle.hole, ...placeAt(shown.hole, side)].map((index) => String(index + 1));
  return findingAt("hole-not-as-asked", lineOf(run), [givenIn(run), ...places]);
}

/** After one board it must take another, and show that as it does when it is the first. */
function unrepeated({ whole }: WatchedProgram, habit: Habit, assignment: Assignment): DebugFinding | undefined {
  const [first, second] = tellingPuzzles(kOfTerms(assignment));
  const both = runOn(whole, habit, second, fillInput(templatesOf(assignment)?.input ?? "", first));
  const [before, alone, after] = [runOn(whole, habit, first), runOn(whole, habit, second), both].map(textOf);
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const rest = after.slice(after.lastIndexOf("\n", shared) + 1);
  const [wanted, shown] = [alone, rest].map((text) => shownIn(text, second.k));
  const isAlike = assignment.labels !== "orientation" || wanted?.cells.join() === shown?.cells.join();
  const isRepeated = wanted ? shown?.hole === wanted.hole && isAlike : after.length > before.length;
  const hasStopped = both.halt === undefined || both.halt.kind === "exit" || both.hasWindow;
  return isRepeated && hasStopped ? undefined : findingAt("no-repeat", lineOf(both), [givenIn(both)]);
}

export function inputFinding(watched: WatchedProgram, assignment: Assignment): DebugFinding | undefined {
  const habit = habitAsked(assignment);
  if (habit === undefined) return undefined;
  const { intake, isRight } = watched;
  const asked = readsOfForm(habit);
  const isTaken = asked === "nothing" || intake.reads === "both" || intake.reads === asked;
  const puzzles = tellingPuzzles(kOfTerms(assignment));
  if (!isTaken && intake.isGuessed !== true) {
    const lacked = intake.reads === "nothing" ? asked : intake.reads === "size" ? "hole" : "size";
    return findingAt("input-unread", lineOf(intake.probes[0].run), [lacked]);
  }
  const [finding] = puzzles.flatMap((puzzle) => onePuzzle(watched, habit, puzzle) ?? []);
  return finding ?? (isRight && assignment.repeatUntil !== null ? unrepeated(watched, habit, assignment) : undefined);
}
