/** For a program whose runs did not pass: finds whether its first call, its function or its printing is the first to be wrong. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Halt } from "../../../lang/run/halt.js";
import { contains } from "../../../lang/walk.js";
import { EXHAUSTIVE_K } from "../../judges/puzzle.js";
import { labelText } from "../../read/answer.js";
import { puzzleMeant } from "../../tester/hole-meaning.js";
import { printedBoardIn } from "../../tester/program-under-test.js";
import type { Label } from "../board/cells.js";
import { evidenceOf } from "../checks.js";
import type { Evidence } from "../checks.js";
import { boardSpanOf, findingAt, findingOfHalt, quoteOf } from "../findings.js";
import { rowsOf } from "../function-verdict.js";
import type { FunctionVerdict } from "../function-verdict.js";
import type { Harness } from "../harness.js";
import { callingOf, isPlaced, weightUnder } from "../one-call/calling.js";
import type { CheckId, DebugFailure, DebugFinding } from "../report.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import type { Setup } from "../setup/setup.js";
import { watchStart } from "../setup/start.js";
import type { Start } from "../setup/start.js";
import { freelyCalled } from "../setup/trials.js";
import { conditionsFor } from "./every-board.js";
import type { BoardsRun, Reaching } from "./every-board.js";
import { firstCallFinding } from "./first-call.js";
import type { Intake } from "./intake.js";
import { judgePrint } from "./printing.js";
import { hasEnded, resultOf } from "./runs.js";
import type { WholeProgram, WholeRun } from "./runs.js";

/** What has been seen of a program that calls its function, and the ways to see more. */
export interface Sighting {
  readonly whole: WholeProgram;
  readonly recursive: RecursiveFunction;
  readonly intake: Intake;
  readonly start: Start;
  readonly harness: Harness;
  readonly boards: BoardsRun;
  /** The function as `main` calls it, on so many boards. `undefined` if `main` takes no hole. With `mends`, a fix is sought. */
  readonly asWritten: (count?: number, mends?: boolean) => FunctionVerdict | undefined;
  /** The function under calls of ours. */
  readonly direct: (mends?: boolean) => FunctionVerdict;
  /** The setups that its text alone suggests, and the function under one of them, with its fix. */
  readonly byText: () => readonly Setup[];
  readonly under: (setup: Setup) => FunctionVerdict;
}

/** About what the sample calls weigh if every write and every hole is wrong. */
const WEIGHT_OF_NONSENSE = 60;

const isRight = (verdict: FunctionVerdict | undefined): boolean =>
  verdict !== undefined && !verdict.failure && !verdict.doubt;

/** The smallest board that was printed wrongly, as it was printed. */
function printedFailure(
  { boards: { tested }, start }: Sighting,
  finding: DebugFinding | null,
): DebugFailure | undefined {
  const failure = tested?.report.failure;
  const answer = tested?.shown?.inspection?.judged?.answer;
  const hole = failure?.hole ?? start.tiling?.hole ?? failure?.report?.holes.at(0);
  if (!failure || hole === undefined) return undefined;
  const k = failure.k ?? Math.log2(start.side);
  const isWhole = answer?.rows === 2 ** k && answer.cols === 2 ** k;
  const cells = isWhole
    ? Array.from(answer.labels, (label) => labelText(answer, label))
    : Array<Label>(4 ** k).fill(undefined);
  return { k, hole, board: rowsOf(cells, 2 ** k), finding };
}

function failing(sighting: Sighting, seen: Evidence, check: CheckId, finding: DebugFinding | null): Evidence {
  const findings = finding === null ? [] : [finding];
  return {
    ...seen,
    states: { ...seen.states, [check]: "failed" },
    findings,
    failure: printedFailure(sighting, finding),
  };
}

/** It is right on the smaller boards, and then runs past an array. From 32×32 on it may never have been meant for more. */
function outgrown(
  sighting: Sighting,
  seen: Evidence,
  { at, texts }: Halt,
  k: number,
  { mustReachMaxK }: Reaching,
): Evidence {
  const { harness, recursive } = sighting;
  const code = quoteOf(recursive.program.source, at);
  const [name = ""] = /[\p{L}\w]+(?=\s*\[)/u.exec(code) ?? [];
  const declared = harness.outside.variable(name) ?? harness.outside.variable(name, true);
  const { line } = declared?.at ?? boardSpanOf(harness) ?? at;
  const finding = findingAt("small-array", line, [code, `${2 ** k}×${2 ** k}`, ...texts]);
  if (k <= EXHAUSTIVE_K || mustReachMaxK) return failing(sighting, seen, "first-call", finding);
  return { ...seen, findings: [finding], doubt: { code: "limit", text: code, line } };
}

/** A first call from (1,1) is the slip if the program prints a right board once that is (0,0). */
function startsFromOne(
  { whole, harness }: Sighting,
  { attempt }: FunctionVerdict,
  run: WholeRun,
): DebugFinding | undefined {
  const { firstCall } = run;
  const corners = firstCall?.numbers.map((number, slot) =>
    attempt?.setup.roles[slot] === "corner" && number === 1 ? 0 : undefined,
  );
  if (firstCall === undefined || !corners?.includes(0)) return undefined;
  const other = whole.run(run.conditions, corners);
  const isMended = hasEnded(other) && printedBoardIn(resultOf(other).output)?.hole !== undefined;
  return isMended
    ? findingAt("first-call-from-one", firstCall.from.line, [harness.recursive.definition.name])
    : undefined;
}

/** The array holds a right tiling, so all that is left is what comes after the call. */
function afterTheCall(sighting: Sighting, seen: Evidence, reaching: Reaching): Evidence {
  const { whole, recursive, intake, start, boards, harness } = sighting;
  const { program } = recursive;
  const failedK = boards.tested?.report.failure?.k ?? undefined;
  const isSized = intake.reads === "both" || intake.reads === "size";
  const habit = seen.ofFunction?.attempt?.setup.habit ?? intake.form;
  const shown = boards.shown ?? intake.probes[0].run;
  const crash = shown.halt && !hasEnded(shown) ? shown.halt : undefined;
  if (crash?.kind === "off-array" && (failedK ?? 0) > 2) return outgrown(sighting, seen, crash, failedK ?? 0, reaching);
  if (crash !== undefined && boards.doubt === undefined) {
    const isAfterBoard =
      ["steps", "output"].includes(crash.kind) && printedBoardIn(shown.printed.slice(0, 2 ** 14))?.hole !== undefined;
    return failing(
      sighting,
      seen,
      "printing",
      isAfterBoard ? findingAt("never-ends", crash.at.line) : (findingOfHalt(crash, program.source) ?? null),
    );
  }
  if (boards.doubt !== undefined && !shown.hasWindow) return { ...seen, doubt: boards.doubt };

  // The smallest boards show too little of a way of printing.
  const larger = (): WholeRun => whole.run(conditionsFor(intake, habit, { k: 3, hole: [2, 5] }));
  const [run, side] =
    isSized && (failedK ?? 0) < 3 ? [larger(), 8] : [shown, isSized ? 2 ** (failedK ?? 3) : start.side];
  const { tiling, wrappedAt } = watchStart(recursive, run.conditions, side);
  if (wrappedAt !== undefined) {
    const made = boardSpanOf(harness);
    const namesType = made && /char|byte|int8|short/u.test(program.source.split("\n")[made.line - 1]);
    const { line } = namesType === true ? made : wrappedAt;
    return failing(
      sighting,
      seen,
      "first-call",
      findingAt("label-too-large", line, [quoteOf(program.source, wrappedAt)]),
    );
  }
  if (tiling === undefined)
    return boards.tested?.report.verdict === "failed"
      ? failing(sighting, seen, "printing", null)
      : { ...seen, doubt: { code: "printing", text: null, line: null } };
  const verdict = judgePrint(program, run, tiling.labels);
  const notes = seen.notes ?? [];
  const passed = seen.ofFunction?.attempt?.passed;
  if (verdict === "window") return { ...seen, passed, notes: [...notes.filter((note) => note !== "drawn"), "window"] };
  if (verdict === "ambiguous")
    return { ...seen, passed, states: { ...seen.states, printing: "passed" }, notes: [...notes, "ambiguous-print"] };
  if (verdict === "unreadable") return { ...seen, passed, doubt: { code: "printing", text: null, line: null } };
  const fromOne = seen.ofFunction && startsFromOne(sighting, seen.ofFunction, run);
  if (fromOne !== undefined) return failing(sighting, seen, "first-call", fromOne);
  const board =
    verdict.board?.length === side && verdict.board[0].length === side ? verdict.board : rowsOf(tiling.labels, side);
  const failure = { k: Math.log2(side), hole: tiling.hole, board, finding: verdict.finding };
  const failed = failing(sighting, seen, "printing", verdict.finding);
  return { ...failed, failure: failed.failure ?? failure };
}

/** How the first call departs from a setup. It is wrong only if it is so whatever the hole's two numbers mean. */
function wrongFirstCall(
  { intake, harness, start }: Sighting,
  own: FunctionVerdict | undefined,
  setup: Setup,
): DebugFinding | undefined {
  const habits = own?.trial.attempts.flatMap((each) => each.setup.habit ?? []) ?? [];
  const findingsUnder = (puzzleOf: (given: Puzzle) => Puzzle | undefined): DebugFinding[] =>
    intake.probes.flatMap(({ puzzle, run: { firstCall } }) => {
      const meant = puzzleOf(
        intake.reads === "both" || intake.reads === "size" ? puzzle : { ...puzzle, k: Math.log2(start.side) },
      );
      return (meant && firstCall && firstCallFinding(harness, setup, meant, firstCall)) ?? [];
    });
  const isOfHole = ({ texts }: DebugFinding): boolean =>
    harness.surroundings.signature.slots.some(
      ({ name }, at) => name === texts[0] && /row|col/u.test(setup.roles[at] ?? ""),
    );
  const all =
    own === undefined
      ? [findingsUnder((given) => given).filter((each) => !isOfHole(each))]
      : habits.map((habit) => findingsUnder((given) => puzzleMeant(habit, given)));
  const [fewest = []] = all.toSorted((a, b) => a.length - b.length);
  return fewest.at(0);
}

/**
 * A wrong first call makes the parameters seem to mean something else. It shows where the meanings that the function's own text
 * suggests leave less than half as much wrong with one call.
 */
function withBothWrong(sighting: Sighting, given: Evidence, own: FunctionVerdict): Evidence | undefined {
  const { harness, setups } = freelyCalled(own.trial);
  const asCalled = callingOf(harness, setups);
  const byText = callingOf(harness, sighting.byText());
  if (byText === undefined || !isPlaced(byText) || (asCalled === undefined && !own.trial.hasGuessed)) return undefined;
  const weight = weightUnder(harness, byText);
  if (2 * weight >= (asCalled ? weightUnder(harness, asCalled) : WEIGHT_OF_NONSENSE)) return undefined;
  const finding = wrongFirstCall(sighting, own, byText.setup);
  const ofFunction = finding && sighting.under(byText.setup);
  if (finding === undefined || ofFunction?.failure === undefined) return undefined;
  const evidence = evidenceOf(ofFunction);
  return {
    ...given,
    ...evidence,
    scope: "program",
    states: { ...given.states, "first-call": "failed", function: "failed" },
    findings: [finding, ...(evidence.findings ?? [])],
  };
}

/** The function is right under our calls and not under the program's, so what comes before it is wrong. */
function beforeTheCall(
  sighting: Sighting,
  seen: Evidence,
  own: FunctionVerdict | undefined,
  direct: FunctionVerdict,
  reaching: Reaching,
): Evidence {
  const { intake, boards, start, recursive } = sighting;
  const failure = own?.attempt?.failure;
  const halt = failure?.run.halt ?? (boards.shown && !hasEnded(boards.shown) ? boards.shown.halt : undefined);
  const k = failure?.puzzle.k ?? boards.tested?.report.failure?.k ?? 0;
  const [{ run }] = intake.probes;
  // With no array and no size in the input, only its print says which board was meant, and that may have been misread.
  if (start.home === undefined && !["both", "size"].includes(intake.reads) && halt === undefined)
    return { ...seen, doubt: { code: "printing", text: null, line: null } };
  const fromOne = own && startsFromOne(sighting, own, run);
  if (fromOne !== undefined) return failing(sighting, seen, "first-call", fromOne);
  const ofFirstCall = direct.attempt && wrongFirstCall(sighting, own, direct.attempt.setup);
  if (ofFirstCall !== undefined) return failing(sighting, seen, "first-call", ofFirstCall);
  if (halt?.kind === "off-array") return outgrown(sighting, seen, halt, k, reaching);
  if (boards.tested?.report.verdict !== "failed")
    return { ...seen, doubt: boards.doubt ?? { code: "printing", text: null, line: null } };
  const finding = halt && findingOfHalt(halt, recursive.program.source);
  return failing(
    sighting,
    seen,
    "first-call",
    finding ?? findingAt("wrong-start", run.firstCall?.from.line ?? 1, [recursive.definition.name]),
  );
}

/**
 * The function is not understood, so only a crash or the print can speak against the program. A drawing may have been misread,
 * and so may a print whose labels repeat by design.
 */
function byPrintAlone(
  sighting: Sighting,
  seen: Evidence,
  own: FunctionVerdict | undefined,
  direct: FunctionVerdict,
): Evidence {
  const { intake, start, boards, recursive, harness } = sighting;
  const [{ run }] = intake.probes;
  const { shown, tested } = boards;
  const crash = shown && (!hasEnded(shown) || shown.firstCall?.hasReturned === false) ? shown.halt : undefined;
  // Where all that follows its questions is printed by the function, there is no printing to blame beside that.
  const [began, returned] = run.firstCall?.printed ?? [0, 0];
  const isListed = start.home === undefined && returned > began && !/\d/u.test(run.printed.slice(returned));
  const layout = tested?.shown?.inspection?.judged?.answer.layout;
  const free = isListed ? freelyCalled((own ?? direct).trial) : undefined;
  const isPlain = free
    ? callingOf(free.harness, free.setups) !== undefined
    : layout !== "tiles" && layout !== "elbows" && harness.repeats === "never";
  const isDrawn = (shown ?? run).drawn !== undefined || run.drawn !== undefined || direct.doubt?.code === "widgets";
  if (tested?.report.verdict !== "failed" || isDrawn || (crash === undefined && !isPlain))
    return { ...seen, ofFunction: direct, doubt: boards.doubt ?? own?.doubt ?? direct.doubt };
  const isInside = crash !== undefined && recursive.reached.some((definition) => contains(definition, crash));
  return failing(
    sighting,
    isListed ? { ...seen, ofFunction: own ?? direct } : seen,
    isInside || isListed ? "function" : "printing",
    (crash && findingOfHalt(crash, recursive.program.source)) ?? null,
  );
}

export function locateFault(sighting: Sighting, given: Evidence, reaching: Reaching): Evidence {
  const { intake, start, recursive } = sighting;
  const [{ run }] = intake.probes;
  const withFunction = (ofFunction: FunctionVerdict): Evidence => ({
    ...given,
    ofFunction,
    states: { ...given.states, function: "passed" },
  });
  const withWrongFunction = (ofFunction: FunctionVerdict): Evidence => ({
    ...given,
    ...evidenceOf(ofFunction),
    scope: "program",
    states: { ...given.states, function: "failed" },
  });
  if (intake.ignoresHole) {
    const direct = sighting.direct();
    const finding = findingAt("ignores-hole", run.firstCall?.from.line ?? 1, [recursive.definition.name]);
    return failing(sighting, isRight(direct) ? withFunction(direct) : given, "first-call", finding);
  }

  const own = sighting.asWritten();
  const isArrayRight = own === undefined ? start.tiling !== undefined : isRight(own) && start.home !== undefined;
  if (own !== undefined && isArrayRight && intake.reads === "both") {
    const seen = withFunction(own);
    return afterTheCall(sighting, { ...seen, states: { ...seen.states, "first-call": "passed" } }, reaching);
  }
  const direct = sighting.direct();
  if (isArrayRight && (direct.failure === undefined || direct.trial.hasGuessed)) {
    const seen = withFunction(isRight(direct) ? direct : (own ?? direct));
    const notes = [...(seen.notes ?? []), isRight(direct) ? ("other-boards" as const) : ("own-boards" as const)];
    const ofFunction = isRight(seen.ofFunction) ? seen.ofFunction : undefined;
    return afterTheCall(
      sighting,
      { ...seen, ofFunction, notes, states: { ...seen.states, "first-call": "passed" } },
      reaching,
    );
  }
  if (isRight(direct)) return beforeTheCall(sighting, withFunction(direct), own, direct, reaching);

  const halt = own?.attempt?.failure?.run.halt;
  const k = own?.attempt?.failure?.puzzle.k ?? 0;
  if (halt?.kind === "off-array" && direct.doubt?.code === "limit" && k > 2)
    return outgrown(sighting, given, halt, k, reaching);
  const both = own?.attempt?.failure && withBothWrong(sighting, given, own);
  if (both) return both;
  const mended = own?.failure && intake.reads === "both" ? sighting.asWritten(undefined, true) : sighting.direct(true);
  const wrong = mended?.failure ? mended : own?.failure ? own : undefined;
  const hasRightStart = wrong?.attempt?.setup.habit !== undefined;
  if (wrong !== undefined) {
    const evidence = withWrongFunction(wrong);
    return hasRightStart ? { ...evidence, states: { ...evidence.states, "first-call": "passed" } } : evidence;
  }
  return byPrintAlone(sighting, given, own, direct);
}
