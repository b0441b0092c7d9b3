/** A program under test, as a function, so that the rules of testing need no operating system. */
import { refuseType } from "../../engine/board/given.js";
import type { Puzzle } from "../../engine/board/grid.js";
import { QUICK_K } from "../judges/puzzle.js";

/** How a program crashed, and what that suggests. */
export interface Crash {
  readonly by: "signal" | "exception" | "windows" | "unknown";
  /** Such as `SIGSEGV`, `IndexError` or `0xC0000005`. */
  readonly name: string;
  readonly cause: "memory" | "index" | "recursion" | "division" | "null" | "fraction" | "end-of-input" | null;
}

/** One run to make, with the limits that the runner should hold it to. */
export interface RunRequest {
  /** Its standard input. */
  readonly input: string;
  readonly args: readonly string[];
  readonly seconds: number;
  readonly outputBytes: number;
  /** @internal The input does not end, so a program that wants more of it waits. A runner may ignore this. */
  readonly leavesInputOpen?: boolean;
}

/** How a run went. */
export interface RunResult {
  /** Its standard output. */
  readonly output: string | Uint8Array;
  /** Why it did not end well, if it did not. */
  readonly failure?: "crash" | "time-limit" | "output-limit" | "memory-limit";
  /** The exit code of a crash, or the name of its signal. */
  readonly status?: number | string;
  /** The end of its standard error. */
  readonly errors?: string;
  /** @internal Set by a runner that knows how it crashed, without reading that from the rest. */
  readonly crash?: Crash;
}

/** Runs a program once. A bare string is the output of a run that ended well. An exception ends the test. */
export type Runner = (request: RunRequest) => RunResult | string | Promise<RunResult | string>;

const MOST_BYTES = 2 ** 26;

/** Bytes enough to print the board again after every tile, up to 64×64, yet few enough to stop a flood early. */
export function limitsFor(puzzle: Puzzle | null, seconds: number | undefined): Omit<RunRequest, "input" | "args"> {
  const k = puzzle?.k ?? Infinity;
  return { seconds: seconds ?? (k <= QUICK_K ? 3 : 20), outputBytes: Math.min(MOST_BYTES, 2 ** 20 + 8192 * 4 ** k) };
}

export async function runOnce(runner: Runner, request: RunRequest): Promise<RunResult> {
  const result = await runner(request);
  if (typeof result === "string") return { output: result };
  const isResult =
    typeof result?.output === "string" || result?.output instanceof Uint8Array || result?.failure !== undefined;
  return isResult ? result : refuseType("runner()", result, "run");
}
