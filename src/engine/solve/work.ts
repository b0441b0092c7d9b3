/** Runs pausable work: at once, or in slices that leave the event loop free. */
import { needingMemory } from "../board/problem.js";
import type { Work } from "../board/region.js";

/** How to watch and stop long work. */
export interface WorkOptions {
  /** Cancels the work; the promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called now and then with a rough share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const SLICE_MS = 40;

/** The same work, which gives `undefined` if it has not ended after some seconds. */
export function* within<Result>(seconds: number, work: Work<Result>): Work<Result | undefined> {
  const deadline = Date.now() + 1000 * seconds;
  for (let next = work.next(); ; next = work.next()) {
    if (next.done === true) return next.value;
    if (Date.now() > deadline) return undefined;
    yield next.value;
  }
}

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = needingMemory(() => work.next());
    if (next.done === true) return next.value;
  }
}

export async function finishInSlices<Result>(work: Work<Result>, { signal, onProgress }: WorkOptions): Promise<Result> {
  for (let pause = Date.now() + SLICE_MS; ;) {
    signal?.throwIfAborted();
    const next = needingMemory(() => work.next());
    if (next.done === true) return next.value;
    if (Date.now() < pause) continue;
    onProgress?.(next.value);
    await new Promise((resolve) => setTimeout(resolve, 0));
    pause = Date.now() + SLICE_MS;
  }
}
