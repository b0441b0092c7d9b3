/** One step of a repair: takes the symptoms in turn, and finds the edits that mend one of them. */
import type { Budget } from "../budget.js";
import type { Candidate } from "./candidate.js";
import { costOf } from "./costs.js";
import type { Check, Outcome, Symptom } from "./judges.js";
import { BANDS } from "./version.js";
import type { Runnable, Version } from "./version.js";

const MOST_SYMPTOMS = 4;

export interface Improvement {
  readonly candidate: Candidate;
  /** By how much it lowers the weight, over all the boards. */
  readonly gain: number;
  /** Whether no board is worse, and whether besides the symptom is gone from all. */
  readonly isHarmless: boolean;
  readonly isCure: boolean;
}

/** A check, and how the unedited version did in it. */
interface Baseline {
  readonly check: Check;
  readonly outcome: Outcome;
}

const shows = ({ symptoms, isIdle }: Outcome, { key }: Symptom): boolean =>
  isIdle === true || symptoms.some((each) => each.key === key);

/** The first of `baselines` shows the symptom. An edit is given up as soon as it has done no more good than harm. */
function improvementBy(
  candidate: Candidate,
  runnable: Runnable,
  symptom: Symptom,
  baselines: Baseline[],
): Improvement | undefined {
  // To get past one halt is a gain even if another follows.
  const weightOf = (outcome: Outcome): number => outcome.weight + Number(shows(outcome, symptom)) / 4;
  let gain = 0;
  let isHarmless = true;
  let isGone = true;
  for (const [at, { check, outcome: before }] of baselines.entries()) {
    const after = check(runnable);
    gain += weightOf(before) - weightOf(after);
    isHarmless &&= after.weight <= before.weight;
    isGone &&= !shows(after, symptom);
    if (gain > 0) continue;
    // A board that stops one edit is likely to stop the next.
    if (at > 1) baselines.splice(1, 0, ...baselines.splice(at, 1));
    return undefined;
  }
  return { candidate, gain, isHarmless, isCure: isHarmless && isGone };
}

/** Gives groups of edits, each with its best first: as soon as one is a cure, after a band in which one does no harm, and at the end. */
export function* improvements(
  version: Version,
  checks: readonly Check[],
  isAllowed: (candidate: Candidate) => boolean,
  budget: Budget,
): Generator<Improvement[]> {
  const baselines = checks
    .map((check) => ({ check, outcome: check(version) }))
    .toSorted((a, b) => a.outcome.weight - b.outcome.weight);
  const all = baselines.flatMap(({ outcome }) => outcome.symptoms);
  const countOf = ({ key }: Symptom): number => all.filter((each) => each.key === key).length;
  const symptoms = all
    .filter(({ key }, at) => all.findIndex((each) => each.key === key) === at)
    .toSorted((a, b) => a.rank - b.rank || countOf(b) - countOf(a));
  const ranked = (found: readonly Improvement[]): Improvement[] =>
    found.toSorted(
      (a, b) => b.gain - a.gain || costOf(version.source, a.candidate) - costOf(version.source, b.candidate),
    );
  const searches = [...new Set([...symptoms.slice(0, MOST_SYMPTOMS - 1), ...symptoms.slice(-1)])].map((symptom) => {
    const witness = baselines.findIndex(({ outcome }) => outcome.symptoms.some(({ key }) => key === symptom.key));
    return {
      symptom,
      order: [baselines[witness], ...baselines.toSpliced(witness, 1)],
      isSuspect: symptom.suspects(version.harness),
    };
  });
  const partial: Improvement[] = [];
  for (const band of BANDS) {
    for (const { symptom, order, isSuspect } of searches) {
      if (budget.left <= 0) break;
      const fresh = version.candidates(band).filter((each) => isAllowed(each) && isSuspect(each));
      const found: Improvement[] = [];
      for (const [candidate, runnable] of version.runnable(fresh)) {
        const improvement = improvementBy(candidate, runnable, symptom, order);
        if (improvement) found.push(improvement);
      }
      partial.push(...found);
      if (found.some(({ isCure }) => isCure)) yield ranked(partial.splice(0));
    }
    if (partial.some(({ isHarmless }) => isHarmless)) yield ranked(partial.splice(0));
  }
  yield ranked(partial);
}
