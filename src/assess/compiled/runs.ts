/** Runs what a real compiler built, where that can add to what the interpreter saw. */
import type { Debugged } from "../debug/debug.js";
import type { Built, Forgiven, Unbuilt } from "../tester/building.js";
import type { TestSettings } from "../tester/program-under-test.js";
import { runTest } from "../tester/tester.js";
import type { Tested } from "../tester/tester.js";

/** What the interpreter saw. */
export type Interpreted = Pick<Debugged, "report" | "habit" | "tested">;

export interface Runs extends Tested {
  /** Whether the user set terms that the interpreter did not know: the input, arguments, a judge, a time or a layout. */
  readonly hasOwnTerms: boolean;
}

/** Why there is no program or, of one that was built, its runs if it had any. */
export type Compiled = Unbuilt | { readonly forgiven: readonly Forgiven[]; readonly runs: Runs | undefined };

/** Whether the interpreter passed the program on what it prints, so that a real run must print the same. */
export function printsRightly({ report, tested }: Interpreted): boolean {
  return report.verdict === "passed" && tested?.report.verdict === "passed" && !report.notes.includes("drawn");
}

/** A real run shows only the print. It knows nothing of an array or a window, and may be right by luck. */
function mayAdd(interpreted: Interpreted): boolean {
  const { verdict, reason, findings, checks } = interpreted.report;
  if (verdict === "passed") return printsRightly(interpreted);
  if (reason === null) return true;
  const isPrintRight = checks.some(({ id, state }) => id === "printing" && state === "passed");
  return reason.code !== "printing" && findings.length === 0 && !isPrintRight;
}

function hasOwnTerms({ input, args, judge, seconds, question }: TestSettings): boolean {
  const reading = [question.hints.layout, question.hints.width, question.asked.holeMark];
  return args.length > 0 || [input, judge, seconds, ...reading].some((term) => term !== undefined);
}

export async function runCompiled(built: Built, interpreted: Interpreted, settings: TestSettings): Promise<Compiled> {
  if (!("runner" in built)) return built;
  const { forgiven, runner } = built;
  const { habit, tested } = interpreted;
  const isOwn = hasOwnTerms(settings);
  if (!isOwn && !mayAdd(interpreted)) return { forgiven, runs: undefined };
  // The interpreter was given no arguments of the user's, and an assumed habit is one of several.
  const isWatched = habit !== undefined && settings.args.length === 0 && tested?.report.source !== "assumed";
  const runs = await runTest(runner, { ...settings, habits: isWatched ? [habit] : undefined });
  return { forgiven, runs: { ...runs, hasOwnTerms: isOwn } };
}
