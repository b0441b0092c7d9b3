/** Parsing and running a student's source, in a worker of its own. */
import { debugging, givenAssignment, givenProgram } from "../../api/debug.js";
import type { DebugOptions } from "../../api/debug.js";
import type { Debugged } from "../../assess/debug/debug.js";
import type { DebugChecklist } from "../../assess/debug/one-call/report.js";
import { explainFiles } from "../../assess/debug/quick.js";
import { judgementOf } from "../../assess/mark/program.js";
import type { Puzzle } from "../../engine/board/grid.js";
import type { SourceFile } from "../../lang/listing.js";
import { parserFor } from "../../lang/parse.js";
import { fixSentences } from "../../words/assess/debug/fix-words.js";
import type { Catalogue, Language } from "../../words/language.js";
import { voice } from "../../words/web/check-view-voice.js";
import { pointsOf } from "../course/points.js";
import type { Points } from "../course/points.js";

export interface Job extends Pick<DebugOptions, "language" | "call" | "assignment"> {
  /** The one that is run comes first. */
  readonly files: readonly SourceFile[];
  readonly fix: boolean;
}

export type Verdict = Pick<Debugged, "report" | "parameters"> & {
  /** Why the fix is one. It is worded here, so that the page starts without those words. */
  readonly reason: Catalogue<string>;
  /** Whether the function passed under the user's own call, in a program that fails when it is run. */
  readonly failsAsWritten: boolean;
  /** What the assignment gives it. A call of the user's own is not how it would be marked. */
  readonly points: Points | "own-call" | undefined;
  readonly hidesFix: boolean;
};
export type Run = NonNullable<ReturnType<Debugged["record"]>> & {
  /** The files that the recording's lines count through, under the names that they were given by. */
  readonly files: readonly SourceFile[];
};

/** Taking in a longer run would hold the page still for seconds. */
const MOST_STEPS = 300_000;

/** Kept, so that a move of the hole costs one run and not a whole trial. */
let last: { readonly job: Job; readonly debugged: Awaited<ReturnType<typeof debugging>> } | undefined;

function debugJob({ files, ...options }: Job): ReturnType<typeof debugging> {
  const [{ name, text }] = files;
  return debugging(files.length > 1 ? files : text, { ...options, fileName: name });
}

export async function checklistOf({ files, language }: Omit<Job, "call" | "fix">): Promise<DebugChecklist | null> {
  const [{ name, text }] = files;
  const program = givenProgram(files.length > 1 ? files : text, { language, fileName: name });
  return explainFiles(program.files, await parserFor(program.language))?.checklist ?? null;
}

async function failsAsWritten(job: Job, { verdict }: Debugged["report"]): Promise<boolean> {
  if (job.call === undefined || verdict !== "passed") return false;
  const { report } = await debugJob({ ...job, call: undefined, fix: false });
  return report.verdict === "failed" && report.scope === "program";
}

export async function judgeSource(job: Job): Promise<Verdict> {
  const assignment = givenAssignment(job.assignment);
  const debugged = await debugJob(job);
  last = { job, debugged };
  const { report, parameters } = debugged;
  const reasonIn = (language: Language): string =>
    report.fix === null ? "" : fixSentences(report.fix, voice(language)).join(" ");
  const reason = { en: reasonIn("en"), zh: reasonIn("zh") };
  const isHeld = assignment !== undefined && assignment.handIn !== "output";
  const earned = (): Points | undefined =>
    assignment && pointsOf(judgementOf({ program: debugged.program, assignment, debugged }));
  return {
    report,
    parameters,
    reason,
    failsAsWritten: await failsAsWritten(job, report),
    points: isHeld ? (job.call === undefined ? earned() : "own-call") : undefined,
    hidesFix: assignment?.showFixes === false,
  };
}

interface RunJob {
  readonly job: Job;
  /** The call that the job's verdict names. The search for a fix, in the other worker, may have settled on another than ours. */
  readonly call: string;
  readonly puzzle: Puzzle;
}

const questionOf = ({ files, language, call, assignment }: Job): string =>
  JSON.stringify([files, language, call, assignment]);

/** It gives `null` if there is no run that can be shown. */
export async function recordRun({ job, call, puzzle }: RunJob): Promise<Run | null> {
  if (last?.debugged.report.call !== call || questionOf(last.job) !== questionOf(job))
    last = { job, debugged: await debugJob(job) };
  const run = last.debugged.record(puzzle);
  if (run === undefined || run.recording.steps.length > MOST_STEPS) return null;
  const { files, paths } = last.debugged.program;
  return { ...run, files: files.map(({ text }, at) => ({ name: paths[at], text })) };
}
