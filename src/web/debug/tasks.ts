/** Parsing and running a student's source, in a worker of its own. */
import { debugging } from "../../api/debug.js";
import type { DebugOptions } from "../../api/debug.js";
import type { Debugged } from "../../assess/debug/debug.js";
import type { Puzzle } from "../../engine/board/grid.js";
import { fixSentences } from "../../words/assess/debug/fix-words.js";
import type { Catalogue, Language } from "../../words/language.js";
import { voice } from "../../words/web/check-view-voice.js";

export interface Job {
  readonly source: string;
  readonly options: DebugOptions;
}

export type Verdict = Pick<Debugged, "report" | "parameters"> & {
  /** Why the fix is one. It is worded here, so that the page starts without those words. */
  readonly reason: Catalogue<string>;
};
export type Run = NonNullable<ReturnType<Debugged["record"]>>;

/** Taking in a longer run would hold the page still for seconds. */
const MOST_STEPS = 300_000;

/** Kept, so that a move of the hole costs one run and not a whole trial. */
let last: { readonly job: Job; readonly debugged: Debugged } | undefined;

export async function judgeSource(job: Job): Promise<Verdict> {
  const debugged = await debugging(job.source, job.options);
  last = { job, debugged };
  const { report, parameters } = debugged;
  const reasonIn = (language: Language): string =>
    report.fix === null ? "" : fixSentences(report.fix, voice(language)).join(" ");
  return { report, parameters, reason: { en: reasonIn("en"), zh: reasonIn("zh") } };
}

/** `options.call` is the call that the verdict names. It gives `null` if there is no run that can be shown. */
export async function recordRun({ puzzle, ...job }: Job & { readonly puzzle: Puzzle }): Promise<Run | null> {
  const isKnown = last?.job.source === job.source && last.debugged.report.call === job.options.call;
  if (!isKnown) await judgeSource(job);
  const run = last?.debugged.record(puzzle);
  return run === undefined || run.recording.steps.length > MOST_STEPS ? null : run;
}
