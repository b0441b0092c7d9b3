/** Looks for the smallest fix: first one edit, and then further ones after each edit that gets nearest. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { SourceLanguage } from "../../../lang/file-names.js";
import type { Parse } from "../../../lang/parse.js";
import { dividesRightly } from "../blame/quadrants.js";
import type { Harness } from "../harness.js";
import type { Attempt, Trial } from "../trial.js";
import { slipOf } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import { changesBetween, lineBefore } from "./changes.js";
import { numberingOf, variety } from "./measure.js";
import type { DebugFix, DebugSlip } from "./report.js";
import { Round } from "./round.js";
import type { Group, Screened, FixSearch } from "./round.js";
import { spellingOf } from "./spelling.js";

/** The work allowed for single edits under one setup, and for each later stage. It is counted, not timed, so that results repeat. */
const [WORK_FOR_ONE, WORK_FOR_TWO, WORK_FOR_HABITS] = [3_000_000, 1_500_000, 1_500_000];
/** Candidates are tried in bands of cost. A dearer band is tried only if the cheaper ones hold no fix that is beyond doubt. */
const BANDS: readonly (readonly [mostCost: number, adds?: Group])[] = [
  [1.5, "tokens"],
  [1.35, "expressions"],
  [1.65],
  [1.85, "statements"],
  [2.45],
  [Infinity],
];
/** The dearest edit that may be one of several. */
const MOST_FOR_A_PART = 2.45;
const [MOST_RANKED, MOST_SCORED, MOST_LEADS, MOST_REPEATS] = [8, 200, 3, 12];
/** What counts against a fix, in units of cost. */
const AGAINST = { variety: 0.15, luck: 1.5, sharedNumbers: 4 };

interface Step {
  readonly source: string;
  readonly candidate: Candidate;
}

interface Found {
  readonly steps: readonly Step[];
  readonly source: string;
  readonly cost: number;
  /** Whether nothing about it suggests luck. */
  readonly isPlain: boolean;
}

/** The best of the candidates that passed the screening, once its text has passed every board. */
function best(round: Round, search: FixSearch, outcomes: readonly Screened[], below: number): Found | undefined {
  const { setup, puzzles, budget } = search;
  const sample = puzzles.findLast(({ k }) => k <= 3) ?? puzzles[0];
  const [before, mustCount] = [variety(round.harness), round.harness.repeats === "never"];
  const countsDown = (harness: Harness): boolean =>
    harness.run(setup, sample).cells.some((cell) => typeof cell === "number" && cell < -1);
  const mayCountDown = countsDown(round.harness);
  const ranked: (Found & { harness: Harness })[] = [];
  for (const { candidate } of outcomes
    .filter(({ passes }) => passes)
    .toSorted((a, b) => a.candidate.cost - b.candidate.cost)
    .slice(0, 4 * MOST_RANKED)) {
    const harness = ranked.filter(({ isPlain }) => isPlain).length < MOST_RANKED ? round.applied(candidate) : undefined;
    if (harness === undefined || !round.compiles(harness) || !harness.run(setup, sample).isRight) continue;
    const { isDistinct, faults } = numberingOf(harness, setup, sample);
    if ((mustCount && !isDistinct) || (!mayCountDown && countsDown(harness))) continue;
    const cost =
      candidate.cost +
      AGAINST.variety * (variety(harness) - before) +
      faults * AGAINST.luck +
      Number(!isDistinct) * AGAINST.sharedNumbers;
    ranked.push({
      steps: [{ source: round.source, candidate }],
      source: harness.recursive.program.source,
      cost,
      harness,
      isPlain: isDistinct && faults === 0 && cost - candidate.cost < AGAINST.luck,
    });
  }
  return ranked
    .filter(({ cost }) => cost < below)
    .toSorted((a, b) => a.cost - b.cost)
    .find(
      ({ harness }, at) =>
        (at < 2 || budget.left > 0) &&
        puzzles.every((puzzle) => {
          const { isRight, steps } = harness.run(setup, puzzle);
          budget.left -= steps;
          return isRight;
        }),
    );
}

/** The best single edit up to some cost, and those that get somewhere. */
function single(round: Round, search: FixSearch, mostCost: number): { found: Found | undefined; outcomes: Screened[] } {
  const outcomes: Screened[] = [];
  let waiting: Candidate[] = [];
  let found: Found | undefined;
  for (const [most, adds] of BANDS.filter(([cost]) => cost <= mostCost)) {
    if (adds) waiting = [...waiting, ...round.candidates(adds)];
    const screened = round.screen(waiting.filter(({ cost }) => cost <= most));
    waiting = waiting.filter(({ cost }) => cost > most);
    outcomes.push(...screened);
    found = best(round, search, screened, found?.cost ?? Infinity) ?? found;
    if (found?.isPlain || (found && most >= MOST_FOR_A_PART) || search.budget.left <= 0) break;
  }
  return { found, outcomes };
}

/** The edits after which the function is nearest to right, each in another place or to another end. */
function leads(round: Round, outcomes: readonly Screened[]): Screened[] {
  const worth = ({ score, candidate }: Screened): number => score - candidate.cost / 4;
  return outcomes
    .toSorted((a, b) => a.candidate.cost - b.candidate.cost)
    .slice(0, MOST_SCORED)
    .filter(({ score, passes }) => score > round.score && !passes)
    .toSorted((a, b) => worth(b) - worth(a))
    .filter(({ score }, at, all) => all.findIndex((other) => other.score === score) === at);
}

/** The round that follows an edit. */
function after(round: Round, search: FixSearch, { candidate }: Screened): Round | undefined {
  const harness = search.budget.left > 0 ? round.applied(candidate) : undefined;
  return harness && round.compiles(harness) ? new Round(harness, search) : undefined;
}

/** A second edit of any kind, after each of those that get nearest. */
function pair(round: Round, search: FixSearch, firsts: readonly Screened[]): Found | undefined {
  for (const lead of firsts.slice(0, MOST_LEADS)) {
    const next = after(round, search, lead);
    const found = next && single(next, search, MOST_FOR_A_PART).found;
    if (found) return { ...found, steps: [{ source: round.source, candidate: lead.candidate }, ...found.steps] };
  }
  return undefined;
}

/** The same edit again and again, for as long as it helps: a habit may show in only some of the like places. */
function habit(first: Round, search: FixSearch, start: Screened): Found | undefined {
  const like = start.candidate.likes?.[0];
  const steps: Step[] = [];
  let [round, lead]: [Round, Screened | undefined] = [first, start];
  while (lead !== undefined && steps.length < MOST_REPEATS) {
    steps.push({ source: round.source, candidate: lead.candidate });
    const next = after(round, search, lead);
    if (next === undefined) break;
    const all = [...next.candidates("tokens"), ...next.candidates("expressions")];
    const outcomes = next.screen(all.filter(({ likes }) => likes?.[0] === like));
    const found = best(next, search, outcomes, Infinity);
    if (found) return { ...found, steps: [...steps, ...found.steps] };
    [round, lead] = [next, leads(next, [...outcomes, ...next.screenParts(Infinity)]).at(0)];
  }
  return undefined;
}

function fixOf(original: string, { steps, source }: Found): DebugFix {
  const slips = new Map<unknown, DebugSlip>();
  for (const step of steps) {
    const slip = slipOf(step.source, step.candidate);
    const own = { ...slip, line: lineBefore(changesBetween(original, step.source), slip.line) };
    // Two slips of one kind are told apart, but a habit is told once.
    const key = steps.length > 2 ? step.candidate.likes?.[0] : step;
    const known = slips.get(key) ?? { ...own, places: 0 };
    slips.set(key, { ...(known.line <= own.line ? known : own), places: known.places + own.places });
  }
  return {
    file: null,
    changes: changesBetween(original, source),
    slips: [...slips.values()].toSorted((a, b) => a.line - b.line),
    source,
  };
}

/** The smallest fix that passes all of the trial's boards, and the attempt under whose setup it does. */
export function findFix(
  trial: Trial,
  parse: Parse,
  language: SourceLanguage,
): { readonly fix: DebugFix; readonly attempt: Attempt } | undefined {
  const { harness, puzzles, attempts } = trial;
  const isSure = trial.isSure || (!trial.hasGuessed && dividesRightly(trial, attempts[0]));
  const { source } = harness.recursive.program;
  const spelling = spellingOf(language, harness.recursive.operators);
  const cheapest = Math.min(...attempts.map(({ setup }) => setup.cost));
  // An edit could bend a function to a call that `main` does not make, so only the likeliest calls are tried.
  const likely = attempts.filter(({ setup }, at) =>
    isSure ? at === 0 || setup.cost < attempts[0].setup.cost : at === 0 || setup.cost <= cheapest + 0.5,
  );
  const tried: { attempt: Attempt; round: Round; search: FixSearch; outcomes: Screened[] }[] = [];
  for (const attempt of likely.toSorted((a, b) => a.setup.cost - b.setup.cost).slice(0, 3)) {
    const failing: Puzzle | undefined = attempt.failure?.puzzle;
    const search = {
      parse,
      spelling,
      setup: attempt.setup,
      puzzles,
      budget: { left: WORK_FOR_ONE / (tried.length + 1) },
    };
    const round = new Round(harness, search, failing);
    const { found, outcomes } = single(round, search, Infinity);
    if (found) return { fix: fixOf(source, found), attempt };
    tried.push({ attempt, round, search, outcomes });
  }
  // With two edits almost any call can be made to fit.
  const sure = tried.find(({ attempt }) => isSure && attempt === attempts[0]);
  if (sure === undefined) return undefined;
  const { round, search, outcomes } = sure;
  search.budget.left = WORK_FOR_TWO;
  const firsts = leads(round, [...outcomes, ...round.screenParts(MOST_FOR_A_PART)]);
  let found = pair(round, search, firsts);
  search.budget.left = WORK_FOR_HABITS;
  const kinds = firsts.filter(
    ({ candidate: { likes } }, at) =>
      likes?.length && firsts.findIndex((other) => other.candidate.likes?.[0] === likes[0]) === at,
  );
  for (const start of kinds.slice(0, MOST_LEADS)) found ??= habit(round, search, start);
  return found && { fix: fixOf(source, found), attempt: sure.attempt };
}
