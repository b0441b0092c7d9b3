/**
 * Mends the function one slip at a time. An edit is kept if one call then departs less from the right one; where one call
 * does not fit or shows nothing, if more small boards are right. Full runs of the new text have the last word.
 */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { SourceLanguage } from "../../../lang/file-names.js";
import type { Parse } from "../../../lang/parse.js";
import { dividesRightly } from "../blame/quadrants.js";
import { callingOf, isPlaced } from "../one-call/calling.js";
import type { Setup } from "../setup/setup.js";
import { freelyCalled } from "../setup/trials.js";
import type { Attempt, Trial } from "../trial.js";
import type { Candidate } from "./candidate.js";
import { COSTS, costOf, costOfVariety } from "./costs.js";
import { fixOf, withoutNeedless } from "./history.js";
import type { Step } from "./history.js";
import { isTiled, oneCallChecks, wholeRunChecks } from "./judges.js";
import type { Check } from "./judges.js";
import type { DebugFix } from "./report.js";
import { spellingOf } from "./spelling.js";
import { improvements } from "./step.js";
import type { Improvement } from "./step.js";
import { Version, labelling } from "./version.js";
import type { Tools } from "./version.js";

/** The work allowed for a search that one call leads, and for one by whole runs alone. */
const WORK_BY_ONE_CALL = 6_000_000;
const WORK_BY_WHOLE_RUNS = 3_000_000;
/** Like edits count as one slip. */
const MOST_SLIPS = 6;
const MOST_STEPS = 16;
/** More new statements than one branch has would be our work and not the student's. */
const MOST_WRITTEN = 2;
/** Of the edits that do best, so many are parsed and compared, and so many followed up. */
const MOST_COMPARED = 8;
const MOST_FOLLOWED = 2;
/** An edit that cures nothing may lead astray, so this share of the work is kept for other ways. */
const SHARE_KEPT = 1 / 4;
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

const passes = ({ harness }: Version, { setup, puzzles }: Search): boolean =>
  puzzles.every((puzzle) => isTiled(harness, harness.run(setup, puzzle)));

/** The edits that do best, parsed, with the most natural first. */
function bestOf(version: Version, found: readonly Improvement[], { setup, small }: Search): Improvement[] {
  const compared: (Improvement & { cost: number })[] = [];
  for (const improvement of found.slice(0, 4 * MOST_COMPARED)) {
    const { candidate, gain } = improvement;
    if (compared.length >= MOST_COMPARED || (compared.length >= MOST_FOLLOWED && gain < compared[0].gain)) break;
    const harness = version.after(candidate)?.harness;
    if (harness === undefined) continue;
    const { cells, writes } = harness.run(setup, small[small.length - 1]);
    const isLucky =
      writes.length >= cells.length || writes.some(({ label }) => typeof label === "number" && label <= 0);
    const cost = costOf(version.source, candidate) + costOfVariety(harness.recursive) + COSTS.luck * Number(isLucky);
    compared.push({ ...improvement, cost });
  }
  return compared.toSorted((a, b) => b.gain - a.gain || a.cost - b.cost);
}

/** The steps that lead from a version to one that passes. */
function mend(version: Version, steps: readonly Step[], search: Search): readonly Step[] | undefined {
  const { setup, small, oneCall, budget } = search;
  if (steps.length > 0 && passes(version, search)) return steps;
  const slips = new Set(steps.map(({ candidate }) => candidate.likes?.[0] ?? candidate));
  if (steps.length >= search.mostSteps || budget.left <= 0) return undefined;
  const isAllowed = (candidate: Candidate): boolean =>
    (slips.size < MOST_SLIPS || slips.has(candidate.likes?.[0] ?? "")) &&
    (!isWritten(candidate) || steps.filter((step) => isWritten(step.candidate)).length < MOST_WRITTEN);
  const departs = oneCall?.some((check) => check(version).weight > 0) === true;
  const checks = oneCall && departs ? oneCall : wholeRunChecks(setup, small, oneCall !== undefined, budget);
  // One label on all tiles, from a variable, is a counter that never moves.
  const { writes } = version.harness.run(setup, small[small.length - 1]);
  if (
    version.harness.repeats === "some labels" &&
    writes.length > 3 &&
    writes.every(({ label }) => label === writes[0].label)
  )
    labelling(version.harness, "never");
  for (const found of improvements(version, checks, isAllowed, budget))
    for (const { candidate, isCure } of bestOf(version, found, search).slice(0, MOST_FOLLOWED)) {
      const next = version.after(candidate);
      const kept = isCure ? 0 : Math.max(0, budget.left) * SHARE_KEPT;
      budget.left -= kept;
      const all = next && mend(next, [...steps, { source: version.source, candidate }], search);
      budget.left += kept;
      if (all) return all;
    }
  return undefined;
}

/** A fix that passes the trial's boards, and the attempt under whose setup it does. */
export function findFix(
  trial: Trial,
  parse: Parse,
  language: SourceLanguage,
): { readonly fix: DebugFix; readonly attempt: Attempt } | undefined {
  const { harness, attempts } = trial;
  const spelling = spellingOf(language, harness.recursive.operators);
  const isSure = trial.isSure || (!trial.hasGuessed && dividesRightly(trial, attempts[0]));
  const cheapest = Math.min(...attempts.map(({ setup }) => setup.cost));

  function under(attempt: Attempt, work: number, mostSteps: number, byOneCall: boolean): ReturnType<typeof findFix> {
    const { setup, failure } = attempt;
    const tools = { parse, spelling, budget: { left: work } };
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
    const steps = mend(first, [], search);
    const isRight = (source: string): boolean => {
      const version = first.withSource(source);
      return version !== undefined && passes(version, search);
    };
    return steps && { fix: fixOf(first.source, ...withoutNeedless(steps, isRight)), attempt };
  }

  // Edits could bend a function to a call that its author did not mean, so a doubtful call gets only one.
  const likely = attempts
    .filter(
      ({ setup }, at) => at === 0 || (isSure ? setup.cost < attempts[0].setup.cost : setup.cost <= cheapest + 0.5),
    )
    .toSorted((a, b) => a.setup.cost - b.setup.cost)
    .slice(0, MOST_SETUPS);
  const stepsFor = (attempt: Attempt): number =>
    (isSure || (!trial.hasGuessed && attempt.setup.cost <= 1)) && attempt === likely[0] ? MOST_STEPS : 1;
  let found: ReturnType<typeof findFix>;
  for (const [at, attempt] of likely.entries())
    found ??= under(attempt, WORK_BY_ONE_CALL / 4 ** at, stepsFor(attempt), true);
  for (const [at, attempt] of likely.entries())
    found ??= under(attempt, WORK_BY_WHOLE_RUNS / 4 ** at, stepsFor(attempt), false);
  return found;
}
