/** Holds what a program prints to the labels, or to the very output, that an assignment states. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Assignment, ExactOutput } from "../../assignment/assignment.js";
import { isSameOutput, lastCells, wrongLabels } from "../../assignment/labels.js";
import { QUICK_K } from "../../judges/puzzle.js";
import { findingAt } from "../findings.js";
import type { DebugFinding } from "../report.js";
import { hasEnded } from "../whole/runs.js";
import type { WholeProgram, WholeRun } from "../whole/runs.js";
import { habitAsked, kOfTerms, runOn, shownIn, tellingPuzzles, textOf } from "./asked.js";
import type { WatchedProgram } from "./input.js";

const lineOf = ({ printers }: WholeRun): number => printers.at(printers.length >> 1)?.line ?? 1;

function puzzleOf({ k, hole }: ExactOutput, { origin, countFrom }: Assignment): Puzzle {
  const [row, col] = hole?.map((at) => at - countFrom) ?? [0, 0];
  return { k, hole: [origin === "bottom-left" ? 2 ** k - 1 - row : row, col] };
}

/** The run for each exact output, the smallest first, and a finding if it printed anything else. */
export function exactRuns(whole: WholeProgram, assignment: Assignment): { run: WholeRun; finding?: DebugFinding }[] {
  const habit = habitAsked(assignment) ?? { input: "", args: [] };
  return assignment.exact
    .toSorted((a, b) => a.k - b.k)
    .map((exact) => {
      const run = runOn(whole, habit, puzzleOf(exact, assignment));
      const isSame = hasEnded(run) && isSameOutput(run.printed, exact.output);
      return isSame ? { run } : { run, finding: findingAt("wrong-labels", lineOf(run), ["exact", String(exact.k)]) };
    });
}

/** For a program that is right in its own way, and is given its boards in that way. `null` if its print cannot be read. */
export function labelsFinding(
  { whole, intake }: WatchedProgram,
  assignment: Assignment,
): DebugFinding | null | undefined {
  const { reads, habits, form, probes } = intake;
  const isSized = reads === "both" || reads === "size";
  const k = isSized ? kOfTerms(assignment) : probes[0].board?.k;
  if (k === undefined) return null;
  // Labels may come round again only on the largest board.
  const largest = isSized ? tellingPuzzles(Math.min(QUICK_K, assignment.maxK ?? k)).slice(1) : [];
  for (const puzzle of [...tellingPuzzles(k), ...largest.filter((each) => each.k > k)]) {
    const run = runOn(whole, habits.at(0) ?? form, { ...puzzle, hole: habits.length > 0 ? puzzle.hole : [1, 1] });
    const shown = shownIn(textOf(run), puzzle.k);
    if (shown === undefined) return null;
    const wrong = wrongLabels(shown.cells, shown.hole, assignment);
    const wanted = wrong === "hole" ? (assignment.holeLabel ?? "") : assignment.orientations.join(", ");
    if (wrong !== undefined) return findingAt("wrong-labels", lineOf(run), [wrong, wanted]);
  }
  return undefined;
}

/** A board on one line can be read, but it is no board to look at. Nested lists do show their rows. */
export function missingRows({ intake: { probes } }: WatchedProgram): DebugFinding | undefined {
  const [{ run, board }] = probes;
  const cells = 4 ** (board?.k ?? 0);
  const isOneLine = (line: string): boolean => !/[[|;]/u.test(line) && (line.match(/\d+/gu)?.length ?? 0) >= cells;
  const lines = run.printed.split("\n");
  const side = Math.sqrt(cells);
  const hasNoRows = cells > 4 && !run.hasWindow && lines.some(isOneLine) && lastCells(run.printed, side).length < cells;
  return hasNoRows ? findingAt("printed-size", lineOf(run), [`1×${cells}`, `${side}×${side}`]) : undefined;
}
