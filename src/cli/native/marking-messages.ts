/** What a marking thread and the main thread say to each other. They take turns. */
import type { MessagePort, Worker } from "node:worker_threads";
import type { Assignment } from "../../assess/assignment/assignment.js";
import type { ProgramParts } from "../../assess/compiled/parts.js";
import type { Submission } from "../../assess/mark/class/submission.js";
import type { Mark } from "../../assess/mark/report.js";
import type { Forgiven, Unbuilt } from "../../assess/tester/building.js";
import type { RunRequest, RunResult } from "../../assess/tester/program.js";

export interface Job {
  readonly submission: Submission;
  readonly assignment: Assignment | undefined;
  readonly builds: boolean;
}

/** The thread wants a source built, wants a run of it, or is done. */
export type Said = { readonly source: ProgramParts } | { readonly request: RunRequest } | { readonly mark: Mark };

export type BuildReply = Unbuilt | { readonly forgiven: readonly Forgiven[] };

/** The next message. It is rejected if a thread fails, as when its memory runs out. */
export function heard<Message>(from: Worker | MessagePort): Promise<Message> {
  return new Promise((resolve, reject) => {
    from.once("error", reject);
    from.once("message", (message: Message) => {
      from.off("error", reject);
      resolve(message);
    });
  });
}

export function ask<Reply>(other: Worker | MessagePort, message: Job | BuildReply | RunResult | Said): Promise<Reply> {
  const reply = heard<Reply>(other);
  other.postMessage(message, []);
  return reply;
}
