/** Marks a class on all cores, with a thread for each. */
import path from "node:path";
import { Worker } from "node:worker_threads";
import type { Assignment } from "../../assess/assignment/assignment.js";
import type { Builder } from "../../assess/compiled/parts.js";
import { identityOf } from "../../assess/mark/class/identity.js";
import type { Packed } from "../../assess/mark/class/open.js";
import { faultMark } from "../../assess/mark/report.js";
import type { Mark } from "../../assess/mark/report.js";
import type { Built } from "../../assess/tester/building.js";
import { runOnce } from "../../assess/tester/program.js";
import { UsageError } from "../exit.js";
import { ask } from "./marking-messages.js";
import type { Job, Said } from "./marking-messages.js";
import { PARALLEL } from "./processes.js";

/** The interpreter makes much that it soon drops, so a larger young heap saves collections. */
const HEAP = { maxYoungGenerationSizeMb: 96 };

interface PoolSettings {
  readonly assignment: Assignment | undefined;
  readonly build: Builder | undefined;
}

/** Makes the runs that a thread asks for, and gives what it says after them. */
async function serveRuns(thread: Worker, built: Built): Promise<Said> {
  if (!("runner" in built)) return ask<Said>(thread, built);
  let said = await ask<Said>(thread, { forgiven: built.forgiven });
  while ("request" in said) said = await ask<Said>(thread, await runOnce(built.runner, said.request));
  return said;
}

/** A student's program is built once at most. */
async function markIn(thread: Worker, job: Job, build: Builder | undefined): Promise<Mark> {
  const first = await ask<Said>(thread, job);
  const last = "source" in first && build ? await build(first.source, (built) => serveRuns(thread, built)) : first;
  if ("mark" in last) return last.mark;
  throw new Error("a marking thread spoke out of turn");
}

/** `onMark` gets each mark with its student's place, in any order. If it throws, no other student is begun. */
export async function markAll(
  students: readonly Packed[],
  { assignment, build }: PoolSettings,
  onMark: (mark: Mark, at: number) => void | Promise<void>,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    let thread: Worker | undefined;
    try {
      while (next < students.length) {
        const at = next++;
        const submission = await students[at].unpack();
        thread ??= new Worker(path.join(import.meta.dirname, "marking-thread.cjs"), { resourceLimits: HEAP });
        let mark: Mark;
        try {
          mark = await markIn(thread, { submission, assignment, builds: build !== undefined }, build);
        } catch (error) {
          // A full disk is no fault of this student's, and would meet the others too.
          if (error instanceof UsageError) throw error;
          mark = faultMark(identityOf(submission), error, assignment);
          await thread.terminate();
          thread = undefined;
        }
        await onMark(mark, at);
      }
    } finally {
      next = students.length;
      await thread?.terminate();
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: Math.min(PARALLEL, students.length) }, work));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}
