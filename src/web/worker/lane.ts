/** Runs long work in a worker. Its script comes from the page itself, as no other kind starts from a file:// page. */
import { signal } from "@preact/signals";
import { TrominoError } from "../../engine/board/problem.js";
import { unpack } from "./packed.js";
import type { Reply, Request } from "./protocol.js";

type Tasks = Readonly<Record<string, (input: never) => unknown>>;

/**
 * One piece of long work at a time, off the page's thread. A new one cancels the last, by ending
 * its worker, so the work need not look out for that. `Known` is the type of a view's tasks.ts.
 */
export class Lane<Known extends Tasks> {
  readonly busy = signal(false);
  #address?: Promise<string>;
  #worker?: Worker;
  #abandon?: () => void;
  readonly #script: "worker" | "debug-worker";

  constructor(script: "worker" | "debug-worker" = "worker") {
    this.#script = script;
  }

  /** Gives `undefined` if it is cancelled, and rejects with the `TrominoError` of a refused request. */
  run<Task extends keyof Known & string>(
    task: Task,
    input: Parameters<Known[Task]>[0],
  ): Promise<Awaited<ReturnType<Known[Task]>> | undefined> {
    this.cancel();
    const listening = new AbortController();
    this.busy.value = true;
    return new Promise((resolve, reject) => {
      const settle = (finish: () => void): void => {
        listening.abort();
        this.#abandon = undefined;
        this.busy.value = false;
        finish();
      };
      this.#abandon = (): void => settle(() => resolve(undefined));
      const onReply = ({ data }: MessageEvent<Reply<Awaited<ReturnType<Known[Task]>>>>): void =>
        settle(() =>
          "result" in data
            ? resolve(data.result)
            : reject("problem" in data ? new TrominoError(data.problem) : new Error(data.fault)),
        );
      const send = (address: string): void => {
        if (listening.signal.aborted) return;
        const worker = (this.#worker ??= new Worker(address));
        worker.addEventListener("message", onReply, listening);
        worker.addEventListener("error", ({ message }) => settle(() => reject(new Error(message))), listening);
        worker.postMessage({ task, input } satisfies Request, []);
      };
      (this.#address ??= unpack(this.#script)).then(send).catch((error: unknown) => settle(() => reject(error)));
    });
  }

  cancel(): void {
    if (this.#abandon === undefined) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon();
  }
}
