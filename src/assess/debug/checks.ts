/** The named checks behind every report and score, and the one rule that makes a verdict of them. */
import type { Tested } from "../tester/tester.js";
import type { Doubted } from "./findings.js";
import type { FunctionVerdict } from "./function-verdict.js";
import type { DebugChecklist } from "./one-call/report.js";
import { CHECK_IDS, TERM_IDS } from "./report.js";
import type { CheckId, DebugFailure, DebugFinding, DebugNote, DebugReport } from "./report.js";
import type { Intake } from "./whole/intake.js";

/** All that was seen of one program. Its lines are those of the listing. */
export interface Evidence {
  readonly scope: DebugReport["scope"];
  /** A check that is left out was skipped. One of an assignment is left out only if it is not asked for. */
  readonly states: Readonly<Partial<Record<CheckId, "passed" | "failed">>>;
  /** Why there is no verdict, unless a check has failed. */
  readonly doubt?: Doubted;
  readonly findings?: readonly DebugFinding[];
  readonly checklist?: DebugChecklist;
  readonly failure?: DebugFailure;
  readonly notes?: readonly DebugNote[];
  /** How many boards were right before the first that was not. */
  readonly passed?: number;
  readonly ofFunction?: FunctionVerdict;
  readonly intake?: Intake;
  readonly tested?: Tested;
}

export function verdictOf({
  states,
  doubt,
}: Pick<Evidence, "states" | "doubt">): Pick<DebugReport, "verdict" | "fault" | "checks"> {
  const checks = [...CHECK_IDS, ...TERM_IDS.filter((id) => id in states)].map((id) => ({
    id,
    state: states[id] ?? ("skipped" as const),
  }));
  if (checks.every(({ state }) => state !== "failed"))
    return { verdict: doubt ? "undecided" : "passed", fault: null, checks };
  if (states.builds === "failed") return { verdict: "failed", fault: "build", checks };
  const fault = states.function === undefined ? "program" : states.function === "failed" ? "function" : "rest";
  return { verdict: "failed", fault, checks };
}

/** The evidence of a verdict on the function alone. */
export function evidenceOf(ofFunction: FunctionVerdict): Evidence {
  const { attempt, failure, doubt } = ofFunction;
  const state = failure ? "failed" : doubt ? undefined : "passed";
  return {
    scope: "function",
    states: { function: state },
    doubt,
    failure,
    findings: failure?.finding ? [failure.finding] : [],
    passed: attempt?.passed,
    ofFunction,
  };
}
