/** A thread that marks one student after another. It starts no program: the main thread builds and runs for it, and so can end them. */
import { parentPort } from "node:worker_threads";
import type { MessagePort } from "node:worker_threads";
import type { Builder } from "../../assess/compiled/parts.js";
import { markSubmission } from "../../assess/mark/mark.js";
import type { RunResult } from "../../assess/tester/program.js";
import { ask, heard } from "./marking-messages.js";
import type { BuildReply, Job } from "./marking-messages.js";

async function serve(port: MessagePort): Promise<never> {
  const build: Builder = async (source, work) => {
    const built = await ask<BuildReply>(port, { source });
    return work("forgiven" in built ? { ...built, runner: (request) => ask<RunResult>(port, { request }) } : built);
  };
  for (let job = await heard<Job>(port); ;) {
    const { submission, assignment, builds } = job;
    const mark = await markSubmission(submission, { assignment, build: builds ? build : undefined });
    job = await ask<Job>(port, { mark });
  }
}

if (parentPort !== null) void serve(parentPort);
