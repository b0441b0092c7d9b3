/** The worker's side: runs the task that a message names, and posts its result or its problem. */
import { TrominoError } from "../../board/problem.js";
import type { Reply, Request } from "./protocol.js";

const modules = import.meta.glob<Record<string, (input: unknown) => unknown>>("../*/tasks.ts", { eager: true });
const tasks = new Map(Object.values(modules).flatMap((module) => Object.entries(module)));

async function replyTo({ task, input }: Request): Promise<Reply> {
  try {
    return { result: await tasks.get(task)?.(input) };
  } catch (error) {
    return error instanceof TrominoError ? { problem: error.problem } : { fault: String(error) };
  }
}

addEventListener(
  "message",
  ({ data }: MessageEvent<Request>) => void replyTo(data).then((reply) => postMessage(reply)),
);
