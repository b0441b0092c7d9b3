/** From the edits that were made, one after another, to the fix that is reported. */
import { edited, slipOf } from "./candidate.js";
import type { Candidate, Edit } from "./candidate.js";
import { changesBetween, lineBefore } from "./changes.js";
import type { DebugFix, DebugSlip } from "./report.js";

/** An edit, and the text that it was made to. */
export interface Step {
  readonly source: string;
  readonly candidate: Candidate;
}

const growthOf = (edits: readonly Edit[]): number =>
  edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);

/** The edits that take a step back. */
function undoing({ source, candidate }: Step): Edit[] {
  return candidate.edits
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map(({ start, end, text }, at, all) => {
      const from = start + growthOf(all.slice(0, at));
      return { start: from, end: from + text.length, text: source.slice(start, end) };
    });
}

/** The same edits in the text that some others have made, unless those touch them. */
function movedPast(edits: readonly Edit[] | undefined, others: readonly Edit[]): Edit[] | undefined {
  if (edits?.some(({ start, end }) => others.some((other) => other.start < end && start < other.end))) return undefined;
  return edits?.map(({ start, end, text }) => {
    const shift = growthOf(others.filter((other) => other.end <= start));
    return { start: start + shift, end: end + shift, text };
  });
}

/** The last text and its steps, without those that later ones have made needless. */
export function withoutNeedless(
  steps: readonly Step[],
  isRight: (source: string) => boolean,
): [source: string, slips: DebugSlip[]] {
  const made = steps.map(({ candidate }) => candidate.edits);
  let source = edited(steps[steps.length - 1].source, made[made.length - 1]);
  const needed = steps.filter((step, at) => {
    const undo =
      at === steps.length - 1 ? undefined : made.slice(at + 1).reduce<Edit[] | undefined>(movedPast, undoing(step));
    if (undo === undefined || !isRight(edited(source, undo))) return true;
    source = edited(source, undo);
    made.push(undo);
    return false;
  });
  const slips = new Map<unknown, DebugSlip>();
  for (const step of needed) {
    const own = slipOf(step.source, step.candidate);
    const slip = { ...own, line: lineBefore(changesBetween(steps[0].source, step.source), own.line) };
    // The same edit in many places is told once.
    const key = `${slip.before} ${slip.after} ${slip.name}`;
    const known = slips.get(key) ?? { ...slip, places: 0 };
    slips.set(key, { ...(known.line <= slip.line ? known : slip), places: known.places + slip.places });
  }
  return [source, [...slips.values()]];
}

export function fixOf(original: string, source: string, slips: readonly DebugSlip[]): DebugFix {
  return {
    file: null,
    changes: changesBetween(original, source),
    slips: slips.toSorted((a, b) => a.line - b.line),
    source,
  };
}
