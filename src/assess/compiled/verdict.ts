/** The one rule that adds a real compiler's evidence to the interpreter's checks. */
import { verdictOf } from "../debug/checks.js";
import type { Evidence } from "../debug/checks.js";
import { TERM_IDS } from "../debug/report.js";
import type { DebugFinding, DebugReport } from "../debug/report.js";
import { printsRightly } from "./runs.js";
import type { Compiled, Interpreted, Runs } from "./runs.js";

export interface JointVerdict extends Pick<DebugReport, "verdict" | "fault" | "checks"> {
  /** What settled it: the interpreter, the compiler's refusal or the real runs. In a `conflict` it is undecided. */
  readonly by: "interpreter" | "refusal" | "runs" | "conflict";
}

type States = Evidence["states"];

/** C lets a program do these, and it may then be right by luck. */
const UNDEFINED_IN_C = new Set<DebugFinding["kind"]>(["off-array", "small-array", "unset", "missing-address"]);

function joint(by: JointVerdict["by"], states: States, isUndecided = false): JointVerdict {
  const { verdict, fault, checks } = verdictOf({ states });
  return { by, verdict: isUndecided && verdict === "passed" ? "undecided" : verdict, fault, checks };
}

const CONFLICT = joint("conflict", { builds: "passed" }, true);

/** The runs alone say nothing of where a fault lies. `seen` is what the interpreter knows of these very boards. */
function byRuns({ report }: Runs, isDrawingSkipped: boolean, seen: States = {}): JointVerdict {
  const states = { ...seen, builds: "passed" } as const;
  // The crash may come of our stand-in for its drawing library.
  if (report.verdict === "undecided" || (isDrawingSkipped && report.failure?.kind === "crash"))
    return joint("runs", states, true);
  const input = report.verdict === "passed" && report.reads !== "nothing" ? "passed" : undefined;
  return joint("runs", { ...states, input, printing: report.verdict });
}

export function jointVerdict(interpreted: Interpreted, compiled: Compiled | undefined): JointVerdict {
  const { report, tested } = interpreted;
  const { verdict, fault, checks, scope, findings } = report;
  const states: States = Object.fromEntries(
    checks.map(({ id, state }) => [id, state === "skipped" ? undefined : state]),
  );
  // What an assignment adds is judged by the interpreter alone.
  const terms: States = Object.fromEntries(TERM_IDS.filter((id) => id in states).map((id) => [id, states[id]]));
  if (compiled === undefined || !("forgiven" in compiled))
    return compiled !== undefined && "error" in compiled && compiled.lacks === undefined
      ? joint("refusal", { ...terms, function: states.function, builds: "failed" })
      : { by: "interpreter", verdict, fault, checks };

  const { runs, forgiven } = compiled;
  const stands = joint("interpreter", { ...states, builds: "passed" }, verdict === "undecided");
  if (runs === undefined) return stands;
  const isDrawingSkipped = forgiven.some(({ code }) => code === "drawing");
  const { failure, reads, maxK, source } = runs.report;
  if (verdict === "undecided" || fault === "build") return byRuns(runs, isDrawingSkipped, terms);

  if (verdict === "failed") {
    const isRightThere = failure === null && reads === "both" && (maxK ?? 0) >= (report.failure?.k ?? 0);
    if (!isRightThere || tested?.report.verdict === "passed" || findings.some(({ kind }) => UNDEFINED_IN_C.has(kind)))
      return stands;
    return runs.hasOwnTerms || scope === "function" ? byRuns(runs, isDrawingSkipped, terms) : CONFLICT;
  }

  if (failure === null)
    return scope === "program" ? stands : byRuns(runs, isDrawingSkipped, { ...terms, function: "passed" });
  const isOfPrint = failure.kind === "wrong-answer" || failure.kind === "unreadable";
  if (scope === "program" && !printsRightly(interpreted) && source !== "judge" && (isOfPrint || isDrawingSkipped))
    return stands;
  // The interpreter shows nothing of larger boards, of speed or of memory.
  const isLarger = (failure.k ?? 0) > (tested?.report.maxK ?? 0);
  if (!runs.hasOwnTerms && !isLarger) return CONFLICT;
  // A run that is only too slow has shown nothing against the other checks.
  if (failure.kind === "time-limit" && !isLarger)
    return joint("runs", { ...states, builds: "passed", printing: "failed" });
  return byRuns(runs, isDrawingSkipped, isOfPrint && !isLarger ? { ...terms, function: states.function } : terms);
}
