/** Whole runs give the verdict, and one call explains it. The first wrong step of a whole run remains for what one call cannot show. */
import type { Evidence } from "./checks.js";
import { findingAt } from "./findings.js";
import type { DebugFix } from "./fix/report.js";
import { callingOf } from "./one-call/calling.js";
import { copiedBoard } from "./one-call/cut-short.js";
import { explain } from "./one-call/explain.js";
import type { DebugFinding } from "./report.js";
import { freelyCalled } from "./setup/trials.js";

/** These need more than one call to show. */
const OF_WHOLE_RUNS: ReadonlySet<DebugFinding["kind"]> = new Set([
  "same-number",
  "shared-rows",
  "label-too-large",
  "endless-loop",
] as const);

/** A fix that passes shows which lines were wrong: it leaves a right line alone, and changes one that a crash had hidden. */
function heldAgainst(findings: readonly DebugFinding[], { changes, slips }: DebugFix): DebugFinding[] {
  const isChanged = (line: number): boolean =>
    changes.some((change) => line >= change.line && line < change.line + change.before.length);
  const addsLines = changes.some(({ before, after }) => after.length > before.length);
  const isMissing = ({ kind }: DebugFinding): boolean =>
    ["quadrant-missed", "cell-missed", "base-case", "unset", "same-number"].includes(kind);
  const kept = findings.filter(
    (finding) => (finding.lines ?? [finding.line]).some(isChanged) || (addsLines && isMissing(finding)),
  );
  const named = new Set(kept.flatMap(({ line, lines }) => lines ?? [line]));
  const hidden = slips
    .filter(({ line, before }) => before !== "" && !named.has(line) && named.add(line))
    .map(({ line, before }) => findingAt("mended", line, [before]));
  // Where the fix is elsewhere, the values that were seen still belong to the story.
  if (kept.length === 0 && hidden.length === 1 && findings[0]?.kind === "wrong-value")
    return [{ ...findings[0], line: hidden[0].line }];
  const all = [...kept, ...hidden].toSorted((a, b) => a.line - b.line);
  return all.length > 0 ? all : [...findings];
}

export function withOneCall(evidence: Evidence): Evidence {
  const { ofFunction, states } = evidence;
  if (ofFunction === undefined || states.function === undefined) return evidence;
  const { failure, fix } = ofFunction;
  const ofRun = failure?.finding ?? undefined;
  const others = (evidence.findings ?? []).filter((finding) => finding !== ofRun);
  const { harness, setups } = freelyCalled(ofFunction.trial);
  const calling = callingOf(harness, setups);
  const explained = calling && explain(harness, calling, ofRun?.kind === "same-number");
  const isRight = explained?.checklist?.items.every(({ state }) => state === "passed");
  // A right function that departs is of a kind that one call does not fit.
  if (states.function === "passed") return isRight ? { ...evidence, checklist: explained?.checklist } : evidence;

  const copied = copiedBoard(harness.recursive);
  if (copied !== undefined) return { ...evidence, findings: [...others, copied] };
  const ofCall = explained?.findings ?? [];
  const needsRun = ofRun !== undefined && (ofCall.length === 0 || OF_WHOLE_RUNS.has(ofRun.kind));
  // Rows that are one list make every write look misplaced.
  const own =
    ofRun?.kind === "shared-rows" && ofCall.every(({ kind }) => kind === "wrong-write")
      ? [ofRun]
      : [...ofCall, ...(needsRun ? [ofRun] : [])];
  // A checklist with nothing wrong would gainsay the verdict.
  const checklist = isRight ? undefined : explained?.checklist;
  return { ...evidence, checklist, findings: [...others, ...(fix === undefined ? own : heldAgainst(own, fix))] };
}
