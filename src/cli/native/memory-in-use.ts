/** How much memory a process and all that it started are using, from Linux's /proc. */
import { readFileSync, readdirSync } from "node:fs";
import { orElse } from "../exit.js";

/** A process may end between two readings. */
const read = (file: string): string => orElse(() => readFileSync(file, "latin1"), "");

/** Pages that are backed by a file, such as a library's code, are shared with the whole machine and do not count. */
export function memoryInUse(pid: number): number {
  const threads = orElse(() => readdirSync(`/proc/${pid}/task`), []).map((id) => `/proc/${pid}/task/${id}`);
  // Threads share their memory, but one that has ended shows none.
  const sizes = read(`${threads.at(-1)}/status`).matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+) kB/gmu);
  const children = threads.flatMap((thread) => read(`${thread}/children`).match(/\d+/gu) ?? []);
  const parts = [
    ...Array.from(sizes, ([, kilobytes]) => Number(kilobytes) * 1024),
    ...children.map(Number).map(memoryInUse),
  ];
  return parts.reduce((sum, bytes) => sum + bytes, 0);
}
