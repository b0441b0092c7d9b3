/**
 * Mends the function one slip at a time. An edit is kept if one call then departs less from the right one; where one call
 * does not fit or shows nothing, if more small boards are right. Full runs of the new text have the last word.
 */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { SourceLanguage } from "../../../lang/file-names.js";
import type { Parse } from "../../../lang/parse.js";
import { dividesRightly } from "../blame/quadrants.js";
import type { Budget } from "../budget.js";
import type { Run } from "../harness.js";
import { callingOf, isPlaced } from "../one-call/calling.js";
import type { Setup } from "../setup/setup.js";
import { freelyCalled, trialAlone } from "../setup/trials.js";
import type { Attempt, Trial } from "../trial.js";
import type { Candidate } from "./candidate.js";
import { COSTS } from "./costs.js";
import { fixOf, withoutNeedless } from "./history.js";
import type { Step } from "./history.js";
import { isTiled, oneCallChecks, stepsFor, wholeRunChecks } from "./judges.js";
import type { Check } from "./judges.js";
import { costOfRun, costOfVariety } from "./ranking.js";
import type { DebugFix } from "./report.js";
import { spellingOf } from "./spelling.js";
import { triesFor } from "./step.js";
import type { Improvement, Try } from "./step.js";
import { Version } from "./version.js";
import type { Tools } from "./version.js";

/** Each search may use this share of the work that is left, so that another way can still be tried. */
const SHARE = 5 / 6;
/** Like edits count as one slip. */
const MOST_SLIPS = 6;
const MOST_STEPS = 16;
/** More new statements than one branch has would be our work and not the student's. */
const MOST_WRITTEN = 2;
/** Of the edits that do best, so many are parsed and compared, and so many followed up. */
const MOST_COMPARED = 8;
const MOST_FOLLOWED = 2;
const MOST_SETUPS = 3;

interface Search extends Tools {
  readonly setup: Setup;
  /** Whole runs on the first judge an edit, and on the second a fix. */
  readonly small: readonly Puzzle[];
  readonly puzzles: readonly Puzzle[];
  readonly oneCall: readonly Check[] | undefined;
  readonly mostSteps: number;
}

const isWritten = ({ kind }: Candidate): boolean => /^missing-(?:call|write|statement)$/u.test(kind);

function sampleRun({ harness }: Version, { setup, small, budget }: Search): Run {
  const puzzle = small[small.length - 1];
  const run = harness.run(setup, puzzle, stepsFor(puzzle));
  budget.left -= run.steps;
  return run;
}

const writesReached = (runs: readonly Run[]): number =>
  new Set(runs.flatMap(({ writes }) => writes.map(({ at }) => at.start))).size;

/** An edit that only leads round a wrong line is no fix, so at least `leastWrites` of the writes must still be reached. */
function passes({ harness }: Version, { setup, puzzles, budget }: Search, leastWrites = 0): boolean {
  const runs: Run[] = [];
  for (const puzzle of puzzles) {
    const run = harness.run(setup, puzzle);
    budget.left -= run.steps;
    if (!isTiled(harness, run)) return false;
    runs.push(run);
  }
  return writesReached(runs) >= leastWrites;
}

/** The edits that do best, parsed, with the most natural first. */
function bestOf(version: Version, found: readonly Improvement[], search: Search): Improvement[] {
  const compared: Improvement[] = [];
  for (const improvement of found.slice(0, 4 * MOST_COMPARED)) {
    const { candidate, gain } = improvement;
    if (compared.length >= MOST_COMPARED || (compared.length >= MOST_FOLLOWED && gain < compared[0].gain)) break;
    const next = version.after(candidate);
    if (next === undefined) continue;
    const cost = improvement.cost + costOfVariety(next.harness.recursive) + costOfRun(sampleRun(next, search));
    compared.push({ ...improvement, cost });
  }
  return compared.toSorted((a, b) => b.gain - a.gain || a.cost - b.cost);
}

/** One label on all tiles, from a variable, is a counter that never moves. It is mended only when each tile has its own. */
function withCounterMeant(version: Version, search: Search): Version {
  const { recursive, surroundings, repeats } = version.harness;
  if (repeats !== "some labels") return version;
  const { writes } = sampleRun(version, search);
  const isStuck = writes.length > 3 && writes.every(({ label }) => label === writes[0].label);
  return isStuck ? new Version(recursive, { surroundings, repeats: "never" }, search) : version;
}

/** A version, and the way to it. */
interface Way {
  readonly version: Version;
  readonly steps: readonly Step[];
  readonly doubt: number;
}

function triesFrom({ version, steps }: Way, { setup, small, oneCall, budget }: Search): Try[] {
  const slips = new Set(steps.map(({ candidate }) => candidate.likes?.[0] ?? candidate));
  const isAllowed = (candidate: Candidate): boolean =>
    (slips.size < MOST_SLIPS || slips.has(candidate.likes?.[0] ?? "")) &&
    (!isWritten(candidate) || steps.filter((step) => isWritten(step.candidate)).length < MOST_WRITTEN);
  const ofOneCall = oneCall ? triesFor(version, oneCall, isAllowed) : [];
  return ofOneCall.length > 0
    ? ofOneCall
    : triesFor(version, wholeRunChecks(setup, small, oneCall !== undefined, budget), isAllowed);
}

/** The steps that lead to a version that passes, by a best-first search. */
function mend(first: Version, search: Search): readonly Step[] | undefined {
  const seen = new Set([first.source]);
  const writes = writesReached([sampleRun(first, search)]);
  let waiting: (Try & { readonly way: Way })[] = [];
  const open = (way: Way): void => {
    const factorOf = ({ band }: Try): number => COSTS.bands[band] * way.doubt ** (band === "tokens" ? 1 : 2);
    const tries = triesFrom(way, search).map((each) => ({ ...each, weight: each.weight * factorOf(each), way }));
    waiting = [...tries, ...waiting].toSorted((a, b) => a.weight - b.weight);
  };
  open({ version: withCounterMeant(first, search), steps: [], doubt: 1 });
  for (let next = waiting.shift(); next !== undefined && search.budget.left > 0; next = waiting.shift()) {
    const { version: from, steps: before, doubt } = next.way;
    for (const [rank, { candidate, isCure }] of bestOf(from, next.run(), search).slice(0, MOST_FOLLOWED).entries()) {
      const edited = from.after(candidate);
      if (edited === undefined || seen.has(edited.source)) continue;
      seen.add(edited.source);
      const version = withCounterMeant(edited, search);
      const steps = [...before, { source: from.source, candidate }];
      const removed = steps.reduce(
        (sum, step) => sum + (step.candidate.kind === "extra-statement" ? step.candidate.edits.length : 0),
        0,
      );
      if (passes(version, search, writes - removed)) return steps;
      if (steps.length < search.mostSteps)
        open({ version, steps, doubt: doubt * COSTS.doubt ** (rank + Number(!isCure)) });
    }
  }
  return undefined;
}

/** A fix that passes the trial's boards, and the attempt under whose setup it does. */
export function findFix(
  given: Trial,
  parse: Parse,
  language: SourceLanguage,
  work: Budget,
): { readonly fix: DebugFix; readonly attempt: Attempt } | undefined {
  const isDear = given.harness.surroundings.start?.isDear === true;
  const trial = isDear ? trialAlone(given.harness.recursive, given.puzzles) : given;
  const { harness, attempts } = trial;
  if (attempts.at(0)?.failure === undefined) return undefined;
  const spelling = spellingOf(language, harness.recursive.operators);
  const isSure = trial.isSure || (!trial.hasGuessed && dividesRightly(trial, attempts[0]));
  const cheapest = Math.min(...attempts.map(({ setup }) => setup.cost));

  function under(attempt: Attempt, mostSteps: number, byOneCall: boolean): ReturnType<typeof findFix> {
    const { setup, failure } = attempt;
    const allowed = work.left * SHARE;
    const tools = { parse, spelling, budget: { left: allowed } };
    const least = trial.puzzles[0].k;
    const sample = (k: number, every: number): Puzzle[] =>
      trial.puzzles.filter((each) => each.k === k).filter((_, at) => at % every === 0);
    const small = [
      ...sample(least, 4 ** least > 16 ? 7 : 1),
      ...sample(least + 1, least > 1 ? 37 : 1),
      ...(failure && failure.puzzle.k > 2 ? [failure.puzzle] : []),
      ...sample(least + 2, 29),
    ];
    const puzzles = [...small, ...trial.puzzles.filter(({ k }) => k <= 3), ...sample(4, 61)];
    const free = freelyCalled({ ...trial, attempts: [attempt] });
    const calling = byOneCall ? callingOf(free.harness, free.setups) : undefined;
    if (byOneCall && (calling === undefined || !isPlaced(calling))) return undefined;
    const oneCall = calling && oneCallChecks(calling, free.harness.surroundings, tools.budget);
    const search = { ...tools, setup, small, puzzles, oneCall, mostSteps };
    const first = new Version(harness.recursive, harness, tools);
    const steps = mend(first, search);
    work.left -= allowed - tools.budget.left;
    const isRight = (source: string): boolean => {
      const version = first.withSource(source);
      return version !== undefined && passes(version, search);
    };
    return (
      steps && {
        fix: fixOf(first.source, ...withoutNeedless(steps, isRight)),
        attempt: isDear ? given.attempts[0] : attempt,
      }
    );
  }

  // Edits could bend a function to a call that its author did not mean, so a doubtful call gets only one.
  const likely = attempts
    .filter(
      ({ setup }, at) => at === 0 || (isSure ? setup.cost < attempts[0].setup.cost : setup.cost <= cheapest + 0.5),
    )
    .toSorted((a, b) => a.setup.cost - b.setup.cost)
    .slice(0, MOST_SETUPS);
  const mostStepsFor = (attempt: Attempt): number =>
    (isSure || (!trial.hasGuessed && attempt.setup.cost <= 1)) && attempt === likely[0] ? MOST_STEPS : 1;
  let found: ReturnType<typeof findFix>;
  for (const byOneCall of [true, false])
    for (const attempt of likely) found ??= under(attempt, mostStepsFor(attempt), byOneCall);
  return found;
}
