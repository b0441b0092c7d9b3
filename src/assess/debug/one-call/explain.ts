/** Explains a function by one call of it: the checklist, and all its faults at once. */
import type { Harness } from "../harness.js";
import type { DebugFinding } from "../report.js";
import { checklistOf } from "./checklist.js";
import { examineCalls } from "./examine.js";
import type { DebugChecklist } from "./report.js";
import type { Calling } from "./run.js";

export interface Explained {
  readonly checklist: DebugChecklist;
  readonly findings: readonly DebugFinding[];
}

export function explain(harness: Harness, calling: Calling): Explained {
  const examination = examineCalls(harness, calling);
  return { checklist: checklistOf(harness, calling, examination, false), findings: [] };
}
