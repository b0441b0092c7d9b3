/** One step of a repair: takes the symptoms in turn, and finds the edits that mend one of them. */
import type { Candidate } from "./candidate.js";
import type { Band } from "./costs.js";
import type { Check, Outcome, Symptom } from "./judges.js";
import { costOf } from "./ranking.js";
import type { Runnable, Version } from "./version.js";

const MOST_SYMPTOMS = 4;
/** So many edits stay in a race to its end, and more of those that tie for the lead. */
const FINALISTS = 10;
const MOST_TIED = 40;
/** Boards that are this far apart in their list differ much. */
const STRIDE = 7;
const BANDS: readonly Band[] = ["tokens", "steps", "terms", "statements", "expressions"];

export interface Improvement {
  readonly candidate: Candidate;
  readonly cost: number;
  /** By how much it lowers the weight, over all the boards. */
  readonly gain: number;
  /** Whether the symptom is gone from all boards, and none is worse. */
  readonly isCure: boolean;
}

type Runner = Improvement & { readonly runnable: Runnable };

/** A check, and how the unedited version did in it. */
interface Baseline {
  readonly check: Check;
  readonly outcome: Outcome;
}

const shows = ({ symptoms, isIdle }: Outcome, { key }: Symptom): boolean =>
  isIdle === true || symptoms.some((each) => each.key === key);

/**
 * The edits that do more good than harm, the best first. All run on the first board, which shows the symptom, and after
 * each board the worse half drops out.
 */
function race(
  version: Version,
  candidates: readonly Candidate[],
  symptom: Symptom,
  boards: readonly Baseline[],
): Improvement[] {
  // To get past one halt is a gain even if another follows.
  const weightOf = (outcome: Outcome): number => outcome.weight + Number(shows(outcome, symptom)) / 4;
  const after = (runner: Runner, { check, outcome: before }: Baseline): Runner => {
    const outcome = check(runner.runnable);
    return {
      ...runner,
      gain: runner.gain + weightOf(before) - weightOf(outcome),
      isCure: runner.isCure && outcome.weight <= before.weight && !shows(outcome, symptom),
    };
  };
  const ahead = (runners: readonly Runner[]): Runner[] =>
    runners
      .filter(({ gain }) => gain > 0)
      .toSorted((a, b) => b.gain - a.gain || a.cost - b.cost)
      .filter(
        ({ gain }, rank, all) =>
          rank < Math.max(FINALISTS, all.length / 2) || (gain === all[0].gain && rank < MOST_TIED),
      );
  const [first, ...rest] = boards;
  const starters = Array.from(version.runnable(candidates), ([candidate, runnable]) =>
    after({ candidate, runnable, cost: costOf(version.source, candidate), gain: 0, isCure: true }, first),
  );
  return rest.reduce((runners, board) => ahead(runners.map((runner) => after(runner, board))), ahead(starters));
}

/** A try of one band of edits against one symptom. */
export interface Try {
  readonly band: Band;
  /** How much is wrong with the version. */
  readonly weight: number;
  /** The edits that do some good, the best first. */
  readonly run: () => Improvement[];
}

export function triesFor(
  version: Version,
  checks: readonly Check[],
  isAllowed: (candidate: Candidate) => boolean,
): Try[] {
  const baselines = checks.map((check) => ({ check, outcome: check(version) }));
  const all = baselines.flatMap(({ outcome }) => outcome.symptoms);
  const countOf = ({ key }: Symptom): number => all.filter((each) => each.key === key).length;
  const symptoms = all
    .filter(({ key }, at) => all.findIndex((each) => each.key === key) === at)
    .toSorted((a, b) => a.rank - b.rank || countOf(b) - countOf(a));
  const weight = baselines.reduce((sum, { outcome }) => sum + outcome.weight, 0);
  // An edit has had its chance against every symptom of the board that it started on.
  const startedOn = new Map<Candidate, Baseline>();

  function run(band: Band, symptom: Symptom): Improvement[] {
    const showing = baselines
      .filter(({ outcome }) => outcome.symptoms.some(({ key }) => key === symptom.key))
      .toSorted((a, b) => a.outcome.weight - b.outcome.weight);
    // On the lightest board a variable may be 0, and on the heaviest one slip may hide another.
    const witness = showing[Math.floor(showing.length / 3)];
    const others = [...baselines.keys()].toSorted((a, b) => (a % STRIDE) - (b % STRIDE)).map((at) => baselines[at]);
    const isSuspect = symptom.suspects(version);
    const isNew = (candidate: Candidate): boolean => !showing.some((board) => board === startedOn.get(candidate));
    // A changed test can make up for part of a missing statement, so the two race each other.
    const bands: Band[] = band === "tokens" && symptom.key.startsWith("missing") ? [band, "steps"] : [band];
    const candidates = bands
      .flatMap((each) => version.candidates(each))
      .filter((each) => isAllowed(each) && isNew(each) && isSuspect(each));
    for (const candidate of candidates) startedOn.set(candidate, witness);
    return race(version, candidates, symptom, [...new Set([witness, ...others])]);
  }

  // The last is something missing, if anything is.
  const chosen = [...new Set([...symptoms.slice(0, MOST_SYMPTOMS - 1), ...symptoms.slice(-1)])];
  return BANDS.flatMap((band) => chosen.map((symptom) => ({ band, weight, run: () => run(band, symptom) })));
}
