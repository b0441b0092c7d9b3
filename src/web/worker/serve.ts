/** A worker's side: runs the task that a message names, and posts its result or its problem. */
import { TrominoError } from "../../engine/board/problem.js";
import type { Reply, Request } from "./protocol.js";

type Tasks = Readonly<Record<string, unknown>>;

async function replyTo(tasks: Tasks, { task, input }: Request): Promise<Reply> {
  try {
    const run = tasks[task];
    if (typeof run !== "function") throw new RangeError(`there is no task ${task}`);
    return { result: await run(input) };
  } catch (error) {
    return error instanceof TrominoError ? { problem: error.problem } : { fault: String(error) };
  }
}

export function serve(tasks: Tasks): void {
  addEventListener(
    "message",
    ({ data }: MessageEvent<Request>) => void replyTo(tasks, data).then((reply) => postMessage(reply)),
  );
}
