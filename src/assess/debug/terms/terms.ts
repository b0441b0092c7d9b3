/** A program is first judged in its own way. This then adds what an assignment asks beyond a right tiling. */
import type { Translated } from "../../../lang/parse.js";
import type { Assignment } from "../../assignment/assignment.js";
import { asksLabels } from "../../assignment/labels.js";
import { verdictOf } from "../checks.js";
import type { Evidence } from "../checks.js";
import { findingAt } from "../findings.js";
import type { CheckId, DebugFinding } from "../report.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { ownCalls } from "../setup/recursive-function.js";
import { signatureOf } from "../setup/slots.js";
import { printFollowsCall } from "../whole/depends.js";
import { WholeProgram } from "../whole/runs.js";
import { TELLING_K } from "../whole/sample.js";
import { inputFinding } from "./input.js";
import type { WatchedProgram } from "./input.js";
import { exactRuns, labelsFinding, missingRows } from "./print.js";
import { mayLayTiles, printsOnlyConstants, signatureFinding } from "./source.js";

/** A check that has failed already keeps its own finding. */
function judged(evidence: Evidence, id: CheckId, finding: DebugFinding | undefined): Evidence {
  const { states, findings = [] } = evidence;
  if (states[id] === "failed") return evidence;
  if (finding === undefined) return { ...evidence, states: { ...states, [id]: "passed" } };
  return { ...evidence, states: { ...states, [id]: "failed" }, findings: [...findings, finding] };
}

function withMethod(
  evidence: Evidence,
  { program }: Translated,
  recursive: RecursiveFunction | undefined,
  { divideAndConquer }: Assignment,
): Evidence {
  const { states, tested, doubt, intake } = evidence;
  if (states.builds === "failed" || doubt?.code === "unmodelled") return evidence;
  const isFlat =
    recursive === undefined ||
    (doubt !== undefined && recursive.reached.length === 1 && ownCalls(recursive).length === 0);
  const isTyped = printsOnlyConstants(program) && intake?.probes[0].run.hasWindow === false;
  if (isFlat && (isTyped || !mayLayTiles(program))) {
    // A printout that is typed in is no board of the program's.
    const typed = { ...evidence, scope: "program", states: { builds: "passed" }, findings: [], passed: 0 } as const;
    return judged(typed, "function", findingAt("no-algorithm", 1));
  }
  const isOther = recursive === undefined || tested?.report.notes.some(({ code }) => code === "other-tiling") === true;
  const line = recursive?.definition.at.line ?? 1;
  return divideAndConquer && isOther ? judged(evidence, "function", findingAt("other-method", line)) : evidence;
}

/** The teacher's own outputs settle what our reading of a few colours cannot, unless they may be typed in. */
function withExact(evidence: Evidence, whole: WholeProgram, assignment: Assignment): Evidence {
  const runs = exactRuns(whole, assignment);
  if (runs.some(({ run }) => run.halt?.kind === "unmodelled")) return evidence;
  const finding = runs.find((each) => each.finding !== undefined)?.finding;
  const largest = runs[runs.length - 1].run;
  const isSettled =
    finding === undefined &&
    verdictOf(evidence).verdict === "undecided" &&
    assignment.exact.some(({ k }) => k > TELLING_K) &&
    printFollowsCall(whole, largest);
  if (!isSettled) return judged(evidence, "labels", finding);
  const states = { input: "passed", "first-call": "passed", function: "passed", printing: "passed" } as const;
  return {
    scope: "program",
    states: { ...evidence.states, ...states, builds: "passed", labels: "passed" },
    passed: runs.length,
  };
}

function withRuns(given: Evidence, watched: WatchedProgram, assignment: Assignment): Evidence {
  const { whole, recursive, intake, isRight } = watched;
  const ofInput = inputFinding(watched, assignment);
  let evidence = ofInput === undefined ? given : judged(given, "input", ofInput);
  const [{ run }] = intake.probes;
  // On a board of its own choice, the rest of `main` shows nothing of the boards that were asked for.
  if (ofInput?.kind === "input-unread" && isRight)
    return { ...evidence, states: { ...evidence.states, "first-call": undefined, printing: undefined } };
  const isTyped = isRight && recursive !== undefined && !run.hasWindow && printsOnlyConstants(recursive.program);
  if (isTyped && !printFollowsCall(whole, run))
    return judged(evidence, "printing", findingAt("wrong-print", run.printers.at(-1)?.line ?? 1));
  const ofRows = isRight ? missingRows(watched) : undefined;
  if (ofRows !== undefined) return judged(evidence, "printing", ofRows);
  if (isRight && assignment.window && !run.hasWindow)
    evidence = judged(evidence, "printing", findingAt("no-window", run.firstCall?.from.line ?? 1));
  if (!isRight || !asksLabels(assignment) || assignment.labels === "exact") return evidence;
  const ofLabels = labelsFinding(watched, assignment);
  if (ofLabels !== null) return judged(evidence, "labels", ofLabels);
  // Labels that run together are not those that were asked for.
  if (evidence.notes?.includes("ambiguous-print") === true && assignment.labels !== "any")
    return judged(evidence, "labels", findingAt("wrong-labels", run.printers.at(-1)?.line ?? 1, ["apart"]));
  return assignment.weights.labels > 0
    ? { ...evidence, doubt: { code: "printing", text: null, line: null } }
    : evidence;
}

/** The checks that the assignment adds, each skipped until it is judged. */
export function withTermsAsked(evidence: Evidence, assignment: Assignment): Evidence {
  const labels = asksLabels(assignment) && assignment.handIn !== "function";
  const asked = {
    ...(labels && { labels: undefined }),
    ...(assignment.signature !== null && { signature: undefined }),
  };
  return { ...evidence, states: { ...asked, ...evidence.states } };
}

export function withTerms(
  given: Evidence,
  translated: Translated,
  recursive: RecursiveFunction | undefined,
  assignment: Assignment,
): Evidence {
  const { handIn, signature, labels } = assignment;
  const { intake, states } = given;
  let evidence = given;
  if (handIn !== "function" && states.builds !== "failed") {
    const whole = new WholeProgram(translated, recursive, recursive && signatureOf(recursive));
    if (labels === "exact") evidence = withExact(evidence, whole, assignment);
    const isRight = verdictOf(given).verdict === "passed";
    if (intake !== undefined) evidence = withRuns(evidence, { whole, recursive, intake, isRight }, assignment);
    const hasNoMain = given.scope === "function" && given.doubt === undefined && given.notes?.length === undefined;
    if (handIn === "program" && hasNoMain && recursive !== undefined) {
      const { name, at } = recursive.definition;
      const asProgram = { ...evidence, scope: "program", states: { builds: "passed", ...evidence.states } } as const;
      evidence = judged(asProgram, "first-call", findingAt("never-called", at.line, [name]));
    }
  }
  evidence = withMethod(evidence, translated, recursive, assignment);
  return signature === null
    ? evidence
    : judged(evidence, "signature", signatureFinding(translated, recursive, signature));
}
