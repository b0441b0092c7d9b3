/**
 * The checks of a whole program. Its runs give the verdict. Where they are not right, or cannot be given every board, its
 * array and its function are looked at, to find the first of three that is wrong: the first call, the function, the printing.
 */
import type { Translated } from "../../../lang/parse.js";
import { thoroughPuzzles } from "../../judges/puzzle.js";
import type { Habit } from "../../tester/habits.js";
import { printedBoardIn } from "../../tester/program-under-test.js";
import { evidenceOf, verdictOf } from "../checks.js";
import type { Evidence } from "../checks.js";
import { doubtOf, findingAt, findingOfHalt } from "../findings.js";
import type { Doubted } from "../findings.js";
import { judgeFunction, withFix, withoutItsMain } from "../function-verdict.js";
import type { FixFinder, FunctionVerdict } from "../function-verdict.js";
import type { DebugNote } from "../report.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { signatureOf } from "../setup/slots.js";
import { watchStart } from "../setup/start.js";
import { likeliestRoles, trialAlone } from "../setup/trials.js";
import { SMALL_BOARDS } from "../trial.js";
import { doesPartOfWork, isLaidByFunction, unsetArgument } from "./depends.js";
import { SEED, runEveryBoard } from "./every-board.js";
import type { BoardsRun, Reaching } from "./every-board.js";
import { indexHabitsOf, wordsOf } from "./forms.js";
import { watchIntake } from "./intake.js";
import type { Intake, NoIntake } from "./intake.js";
import { locateFault } from "./locate.js";
import { WholeProgram, hasEnded, resultOf } from "./runs.js";
import { isRight, sightingOf } from "./sighting.js";
import type { Trials } from "./sighting.js";

export interface ProgramSettings extends Reaching {
  readonly findFix: FixFinder | undefined;
  /** The input that it was asked to take, which is the first to be tried. */
  readonly stated: Habit | undefined;
}

/** What MSVC leaves in a variable that was never set. Linux often leaves 0. */
const OTHER_GARBAGE = -858_993_460;
const NO_FUNCTION: Doubted = { code: "no-function", text: null, line: null };

/** `lacksItsMain` says that `main` might have come to the call, had it been given its clicks or its input. */
function alone(
  recursive: RecursiveFunction | undefined,
  { minK, maxK, findFix }: ProgramSettings,
  lacksItsMain = false,
): Evidence {
  if (recursive === undefined) return { scope: "function", states: {}, doubt: NO_FUNCTION };
  const verdict = withFix(judgeFunction(trialAlone(recursive, thoroughPuzzles(maxK, SEED, minK))), findFix);
  return evidenceOf(lacksItsMain ? withoutItsMain(verdict) : verdict);
}

/** `main` does not get as far as the recursion, so the function can only be tried alone. */
function withoutStart(
  { program }: Translated,
  recursive: RecursiveFunction | undefined,
  { run, isOwnFault }: NoIntake,
  settings: ProgramSettings,
): Evidence {
  const { halt, hasWindow, ranShortAt, lastReadAt } = run;
  const ofFunction = alone(recursive, settings, !isOwnFault && (hasWindow || halt !== undefined));
  const ours = halt && ranShortAt === undefined ? doubtOf(halt, program, 0) : undefined;
  // A loop beside a window may be waiting for a click.
  const mayWait = hasWindow && halt?.kind === "steps";
  const finding =
    halt && isOwnFault && !mayWait && ours === undefined ? findingOfHalt(halt, program.source) : undefined;
  if (finding?.kind === "vast-array")
    return { ...ofFunction, scope: "program", states: { ...ofFunction.states, builds: "failed" }, findings: [finding] };
  if (finding !== undefined) {
    const check = halt?.kind === "missing-address" || halt?.at.line === lastReadAt?.line ? "input" : "first-call";
    const states = {
      ...ofFunction.states,
      ...(check === "first-call" && { input: "passed" as const }),
      [check]: "failed" as const,
    };
    return { ...ofFunction, scope: "program", states, passed: 0, findings: [finding, ...(ofFunction.findings ?? [])] };
  }
  if (hasWindow) return { ...ofFunction, notes: ["waits-for-user"] };
  const isIdle = halt === undefined && ranShortAt === undefined && !run.readsArguments;
  if (isIdle && (recursive === undefined || program.start === undefined)) return ofFunction;
  if (isIdle && recursive !== undefined) return neverCalled(recursive, ofFunction);
  return {
    ...ofFunction,
    doubt: ofFunction.doubt ??
      ours ?? { code: "input", text: null, line: (ranShortAt ?? lastReadAt ?? halt?.at)?.line ?? null },
  };
}

function neverCalled({ definition }: RecursiveFunction, ofFunction: Evidence): Evidence {
  const findings = [findingAt("never-called", definition.at.line, [definition.name]), ...(ofFunction.findings ?? [])];
  return {
    ...ofFunction,
    scope: "program",
    states: { ...ofFunction.states, "first-call": "failed" },
    passed: 0,
    findings,
  };
}

/** The side of the board in the first probe: the one that was given or printed, or else the largest power of 2 in the first call. */
function ownSide({ reads, probes: [{ board, run }] }: Intake): number {
  if (reads === "both" || reads === "size") return 4;
  const sides = (run.firstCall?.numbers ?? [])
    .flatMap((number) => [number, number + 1])
    .filter((side) => side <= 128 && Number.isInteger(Math.log2(side)));
  return board === undefined ? Math.max(2, ...sides) : 2 ** board.k;
}

/** A program that passed has passed whatever memory held, unless another value there spoils its board. */
function garbageDoubt(whole: WholeProgram, { withGarbage: run }: BoardsRun): Doubted | undefined {
  if (run?.garbageRead === undefined) return undefined;
  const other = whole.run({ ...run.conditions, garbage: OTHER_GARBAGE });
  const staysRight = hasEnded(other) && printedBoardIn(resultOf(other).output)?.hole !== undefined;
  const wasRight = printedBoardIn(resultOf(run).output)?.hole !== undefined;
  return staysRight || !wasRight ? undefined : { code: "garbage", text: null, line: run.garbageRead.at.line };
}

/** Its own boards are right. Unless those were all boards, the function is tried on the others too. */
function passing(whole: WholeProgram, sighting: Trials, printed: Evidence): Evidence {
  const { intake, start } = sighting;
  const states = { ...printed.states, "first-call": "passed", function: "passed" } as const;
  if (intake.reads === "both") {
    const ofFunction = sighting.asWritten(SMALL_BOARDS);
    const isSeen = isRight(ofFunction) || isLaidByFunction(whole, sighting);
    // The page steps through a run, so it needs a call whatever is known of the function.
    return isSeen
      ? { ...printed, states, ofFunction }
      : { ...printed, ofFunction, notes: [...(printed.notes ?? []), "function-unseen"] };
  }
  const first = sighting.direct();
  const isSureSlip = ({ failure, trial, attempt }: FunctionVerdict): boolean =>
    failure !== undefined &&
    !trial.hasGuessed &&
    (start.mark !== undefined || attempt?.setup.roles.includes("row") === true);
  if (isRight(first))
    return {
      ...printed,
      states,
      passed: first.attempt?.passed,
      ofFunction: first,
      notes: [...(printed.notes ?? []), "other-boards"],
    };
  if (isSureSlip(first) && !doesPartOfWork(whole, sighting)) {
    const wrong = evidenceOf(sighting.direct(true));
    return {
      ...printed,
      ...wrong,
      scope: "program",
      states: { ...states, function: "failed" },
      notes: ["other-boards"],
    };
  }
  const notes = printed.notes ?? [];
  if (isLaidByFunction(whole, sighting)) return { ...printed, states, notes: [...notes, "own-boards"] };
  if (intake.reads !== "nothing") return { ...printed, notes: [...notes, "function-unseen"] };
  const line = intake.probes[0].run.firstCall?.from.line ?? null;
  return { ...printed, doubt: first.doubt ?? { code: "no-board", text: null, line } };
}

/** Too few boards were run for a pass, though enough may have been for a failure. */
function tooSlow(evidence: Evidence, { probes: [{ run }] }: Intake): Evidence {
  if (verdictOf(evidence).verdict !== "passed") return evidence;
  const doubt: Doubted = { code: "limit", text: null, line: run.firstCall?.from.line ?? 1 };
  return { ...evidence, states: { input: evidence.states.input }, passed: 0, doubt };
}

function byBoards(
  whole: WholeProgram,
  recursive: RecursiveFunction | undefined,
  intake: Intake,
  sighting: Trials | undefined,
  boards: BoardsRun,
  settings: ProgramSettings,
): Evidence {
  const [{ run }] = intake.probes;
  const { tested } = boards;
  const notes: DebugNote[] = [
    ...(intake.isGuessed ? ["one-input" as const] : []),
    ...(boards.isSlow ? ["slow" as const] : []),
    ...(run.drawn === undefined ? [] : ["drawn" as const]),
  ];
  const seen: Evidence = {
    scope: "program",
    states: intake.reads === "nothing" ? {} : { input: "passed" },
    intake,
    tested,
    passed: tested?.report.passed,
    notes,
  };

  if (tested?.report.verdict === "passed" && !intake.ignoresHole) {
    const printed: Evidence = {
      ...seen,
      states: { ...seen.states, printing: "passed" },
      doubt: garbageDoubt(whole, boards),
    };
    if (sighting !== undefined) return passing(whole, sighting, printed);
    // A board that follows no input, and comes of no recursion that we saw, may be typed in.
    return intake.reads === "nothing" ? { ...printed, doubt: NO_FUNCTION } : printed;
  }
  if (sighting !== undefined) return locateFault({ ...sighting, whole, boards }, seen, settings);
  if (run.hasWindow && recursive !== undefined)
    return { ...alone(recursive, settings, true), notes: ["waits-for-user"] };
  // A program that still waits for its user may yet make its call.
  if (recursive !== undefined && hasEnded(run) && run.halt?.kind !== "waiting" && tested?.report.verdict === "failed")
    return { ...seen, ...neverCalled(recursive, alone(recursive, settings)) };
  if (tested?.report.verdict === "failed" && intake.reads !== "nothing" && run.halt?.kind !== "waiting")
    return { ...seen, states: { ...seen.states, printing: "failed" } };
  return {
    ...seen,
    doubt: recursive === undefined ? NO_FUNCTION : (boards.doubt ?? { code: "printing", text: null, line: null }),
  };
}

export async function judgeProgram(
  translated: Translated,
  recursive: RecursiveFunction | undefined,
  settings: ProgramSettings,
): Promise<Evidence> {
  const whole = new WholeProgram(translated, recursive, recursive && signatureOf(recursive));
  const intake = watchIntake(
    whole,
    wordsOf(translated.program),
    recursive ? likeliestRoles(recursive) : [],
    settings.stated,
  );
  if (!("form" in intake)) return withoutStart(translated, recursive, intake, settings);
  const [{ run }] = intake.probes;
  const { firstCall } = run;
  const start =
    recursive &&
    firstCall &&
    watchStart(recursive, run.conditions, ownSide(intake), !firstCall.hasReturned && run.halt?.kind === "steps");
  // What went wrong under a guessed input may have come of the guess.
  if (intake.isGuessed && intake.probes[0].board === undefined && start?.tiling === undefined)
    return { ...alone(recursive, settings, true), notes: ["waits-for-user"] };
  const sighting = recursive && start && sightingOf(recursive, intake, start, settings);
  const unset = sighting && unsetArgument(whole, sighting);
  if (sighting !== undefined && unset !== undefined) {
    const ofFunction = evidenceOf(sighting.direct(true));
    const findings = [unset, ...(ofFunction.findings ?? [])];
    return {
      ...ofFunction,
      scope: "program",
      states: { ...ofFunction.states, input: "failed" },
      intake,
      passed: 0,
      findings,
    };
  }

  // Where the boards do not show what the hole's numbers mean, the program's array may.
  const habitInArray = (): Habit =>
    sighting?.asWritten(SMALL_BOARDS)?.attempt?.setup.habit ?? indexHabitsOf(intake.form)[0];
  const habits = intake.habits.length > 0 ? intake.habits : [habitInArray()];
  const boards = await runEveryBoard(whole, translated.program, intake, habits, settings);
  const evidence = byBoards(whole, recursive, intake, sighting, boards, settings);
  return boards.isTooSlow ? tooSlow(evidence, intake) : evidence;
}
