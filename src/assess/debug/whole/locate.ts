/** For a program whose runs did not pass: finds whether its first call, its function or its printing is the first to be wrong. */
import type { Puzzle } from "../../../engine/board/grid.js";
import { contains } from "../../../lang/walk.js";
import { puzzleMeant } from "../../tester/hole-meaning.js";
import { evidenceOf } from "../checks.js";
import type { Evidence } from "../checks.js";
import { findingAt, findingOfHalt } from "../findings.js";
import type { FunctionVerdict } from "../function-verdict.js";
import { callingOf, isPlaced, weightUnder } from "../one-call/calling.js";
import type { DebugFinding } from "../report.js";
import type { Setup } from "../setup/setup.js";
import { freelyCalled } from "../setup/trials.js";
import type { Attempt } from "../trial.js";
import { afterTheCall } from "./after-call.js";
import type { Reaching } from "./every-board.js";
import { failing, outgrown, startsFromOne } from "./failures.js";
import { firstCallFinding } from "./first-call.js";
import { hasEnded } from "./runs.js";
import { TELLING_K } from "./sample.js";
import { isRight } from "./sighting.js";
import type { Sighting } from "./sighting.js";

/** About what the sample calls weigh if every write and every hole is wrong. */
const WEIGHT_OF_NONSENSE = 60;

/** Whether `main` turned down a large board: it ended, or asked for other input, with nothing written. */
function isTurnedDown({ puzzle, run }: NonNullable<Attempt["failure"]>): boolean {
  const hasStopped = ["waiting", "exit", "end-of-input"].includes(run.halt?.kind ?? "");
  return puzzle.k > TELLING_K && run.writes.length === 0 && hasStopped;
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
  if (failure !== undefined && isTurnedDown(failure)) {
    const refusal = findingAt("refuses-size", (boards.shown?.printers.at(-1) ?? failure.run.halt?.at)?.line ?? 1, [
      `${2 ** k}×${2 ** k}`,
    ]);
    return failing(sighting, seen, "first-call", refusal);
  }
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

/** The function as `main` calls it, on the sizes that `main` does not turn down. */
function onSizesTaken(sighting: Sighting, { mustReachMaxK }: Reaching): FunctionVerdict | undefined {
  const own = sighting.asWritten();
  const { failure, passed } = own?.attempt ?? {};
  return failure !== undefined && isTurnedDown(failure) && !mustReachMaxK ? sighting.asWritten(passed) : own;
}

/** A part of its array may be tiled though the side that it asks for is no power of 2. */
function oddSide(sighting: Sighting, direct: FunctionVerdict): DebugFinding | undefined {
  const setup = isRight(direct) ? direct.attempt?.setup : undefined;
  const side = sighting.intake.probes[0].run.firstCall?.numbers[setup?.roles.indexOf("side") ?? -1];
  return setup === undefined || side === undefined || Number.isInteger(Math.log2(side))
    ? undefined
    : wrongFirstCall(sighting, undefined, setup);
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

  const own = onSizesTaken(sighting, reaching);
  const isArrayRight = own === undefined ? start.tiling !== undefined : isRight(own) && start.home !== undefined;
  if (own !== undefined && isArrayRight && intake.reads === "both") {
    const seen = withFunction(own);
    return afterTheCall(sighting, { ...seen, states: { ...seen.states, "first-call": "passed" } }, reaching);
  }
  const direct = sighting.direct();
  const odd = own === undefined ? oddSide(sighting, direct) : undefined;
  if (odd !== undefined) return failing(sighting, withFunction(direct), "first-call", odd);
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
