/** What a marking thread and the main thread say to each other. They take turns. */
import type { Assignment } from "../../assess/assignment/assignment.js";
import type { ProgramParts } from "../../assess/compiled/parts.js";
import type { Submission } from "../../assess/mark/class/submission.js";
import type { Mark } from "../../assess/mark/report.js";
import type { Forgiven, Unbuilt } from "../../assess/tester/building.js";
import type { RunRequest } from "../../assess/tester/program.js";

export interface Job {
  readonly submission: Submission;
  readonly assignment: Assignment | undefined;
  readonly builds: boolean;
}

/** The thread wants a source built, wants a run of it, or is done. */
export type Said = { readonly source: ProgramParts } | { readonly request: RunRequest } | { readonly mark: Mark };

export type BuildReply = Unbuilt | { readonly forgiven: readonly Forgiven[] };
