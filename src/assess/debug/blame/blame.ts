/** Names the first thing that went wrong in a run. Each finding is a fact of that run, and none a guess at what was meant. */
import { CORNER_NAMES } from "../../../engine/board/cell.js";
import type { Puzzle } from "../../../engine/board/grid.js";
import { holedOf } from "../../check/calls.js";
import { boardSpanOf, findingAt, findingOfHalt, quoteOf } from "../findings.js";
import { callingOf } from "../one-call/calling.js";
import type { DebugFinding } from "../report.js";
import { freelyCalled } from "../setup/trials.js";
import { SMALL_BOARDS } from "../trial.js";
import type { Attempt, Trial } from "../trial.js";
import { faultsIn, rightCalls } from "./faults.js";
import type { RunFault } from "./faults.js";
import { recordRun } from "./recorder.js";
import type { Recorded, Replay } from "./recorder.js";
import type { Recording } from "./recording.js";

const MOST_CALLS_SHOWN = 8;
const MOST_TESTS_TURNED = 10;

/** A run on any board, and what is wrong with it. */
export interface Blamed {
  readonly recording: Recording;
  readonly isRight: boolean;
  readonly finding: DebugFinding | null;
}

type Kinds = ReadonlySet<DebugFinding["kind"]>;

/** `habits` are departures that this function also makes on a board that it gets right. */
function firstFault({ recording, run: { halt } }: Recorded, habits: Kinds, source: string): RunFault | undefined {
  const faults = faultsIn(recording).filter(({ kind }) => !habits.has(kind));
  // Tiles that touch may share a label if it names their orientation, so that is blamed last.
  const first = faults.find(({ kind }) => kind !== "same-number");
  const ending = halt && findingOfHalt(halt, source);
  const step = recording.steps.length - 1;
  if (ending === undefined) return first ?? faults.at(0);
  const { kind, line, texts } = ending;
  const { call } = recording.steps[step];
  // Where the recursion runs on below single cells, all that those calls do follows from it.
  const isBelowCells = (fault: RunFault): boolean => (recording.calls[fault.call].area?.rows ?? 0) <= 1;
  if (first !== undefined && !(kind === "endless" && isBelowCells(first))) return first;
  return { kind, step, call, line, texts };
}

/** A test is to blame if the call does all that it should once that test, and at most one more, goes the other way. */
function wrongTest(
  trial: Trial,
  replay: Replay,
  { recording, branches, run }: Recorded,
  fault: RunFault,
  habits: Kinds,
): RunFault | undefined {
  const { source } = trial.harness.recursive.program;
  const own = rightCalls(recording)[fault.call];
  if (own === undefined || own.size < 2 || /number/u.test(fault.kind)) return undefined;
  // To go round a crash mends nothing.
  if (run.halt !== undefined && fault.step === recording.steps.length - 1) return undefined;
  const turned = replay.turned ?? [];
  const made = [...branches.entries()].filter(([, { step }]) => recording.steps[step].call === fault.call);
  // A test in a search through the cells says nothing alone.
  const mostTimes = recording.calls[0].hole === null ? 1 : 4;
  const tests = made
    .filter(([number, { step }]) => step <= fault.step && number > (turned.at(-1) ?? -1))
    .filter(([, { at }]) => made.filter(([, other]) => other.at === at).length <= mostTimes)
    .slice(-MOST_TESTS_TURNED);
  const writesIn = ({ writes, steps }: Recording): boolean =>
    writes.some(({ step }) => steps[step].call === fault.call);
  for (const [number, { step, at, taken }] of tests.toReversed()) {
    const again = { ...replay, turned: [...turned, number] };
    const recorded = recordRun(trial, again);
    // A call that lays nothing may leave its cells to later calls, and so seem to have no fault.
    if (recorded === undefined || (writesIn(recording) && !writesIn(recorded.recording))) continue;
    const faults = faultsIn(recorded.recording).filter(({ kind }) => !habits.has(kind) && kind !== "same-number");
    const next = faults.find(({ call }) => call === fault.call);
    const hasEnded = recorded.recording.steps[recorded.recording.calls[fault.call].ended].event === "return";
    const isMended =
      next === undefined
        ? hasEnded || (faults.length > 0 && faults[0].step > fault.step)
        : turned.length === 0 &&
          next.step > fault.step &&
          wrongTest(trial, again, recorded, next, habits) !== undefined;
    if (isMended)
      return {
        kind: "wrong-test",
        step,
        call: fault.call,
        line: at.line,
        cell: [own.dr, own.dc],
        quadrant: holedOf(own),
        texts: [quoteOf(source, at), String(taken)],
      };
  }
  return undefined;
}

function findingOf(
  { calls, steps, variables }: Recording,
  { kind, step, line, cell, quadrant, texts = [] }: RunFault,
): DebugFinding {
  const stack = [];
  for (let at = step, now = steps[step].line; at >= 0 && stack.length < MOST_CALLS_SHOWN;) {
    const { call, values } = steps[at];
    stack.push({
      line: now,
      values: Object.fromEntries(
        variables.flatMap((name, slot) => (values[slot] === null ? [] : [[name, values[slot]]])),
      ),
    });
    const { parent, entered, from } = calls[call];
    [at, now] = [steps.findLastIndex((each, index) => index < entered && each.call === parent), from ?? now];
  }
  return {
    ...findingAt(kind, line, texts),
    step: step + 1,
    cell: cell ?? null,
    quadrant: quadrant === undefined ? null : CORNER_NAMES[quadrant],
    stack,
  };
}

/** Gives a function that records and blames a run of the attempt's setup on any board. */
export function blamer(trial: Trial, attempt: Attempt): (puzzle: Puzzle) => Blamed | undefined {
  const { setup, passed } = attempt;
  const { source } = trial.harness.recursive.program;
  const lastRight = trial.puzzles.slice(0, Math.min(passed, SMALL_BOARDS)).at(-1);
  const free = freelyCalled({ ...trial, attempts: [attempt] });
  // With no hole among the parameters, only one call shows which of two corners is the row.
  const isColumnFirst = setup.roles.includes("row")
    ? setup.roles.indexOf("col") < setup.roles.indexOf("row")
    : callingOf(free.harness, free.setups)?.isColumnFirst === true;
  const onRight = lastRight && recordRun(trial, { setup, puzzle: lastRight, isColumnFirst });
  const habits = new Set(onRight ? faultsIn(onRight.recording).map(({ kind }) => kind) : []);
  if (setup.perTile !== undefined) habits.add("cell-missed");

  return (puzzle) => {
    const replay = { setup, puzzle, isColumnFirst };
    const recorded = recordRun(trial, replay);
    if (recorded === undefined) return undefined;
    const {
      recording,
      run: { isRight, sharesRows },
    } = recorded;
    const sharedRows = sharesRows ? boardSpanOf(trial.harness) : undefined;
    const step = recording.writes.at(0)?.step;
    const first: RunFault | undefined =
      sharedRows !== undefined && step !== undefined
        ? { kind: "shared-rows", step, call: -1, line: sharedRows.line, texts: [quoteOf(source, sharedRows)] }
        : firstFault(recorded, habits, source);
    const fault =
      isRight || first === undefined ? undefined : (wrongTest(trial, replay, recorded, first, habits) ?? first);
    return { recording, isRight, finding: fault === undefined ? null : findingOf(recording, fault) };
  };
}
