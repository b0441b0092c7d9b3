/** Runs somebody's program, with no shell, within limits, and leaves nothing of it running. */
import { spawnSync } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fchmodSync, openSync, unlinkSync, writeSync } from "node:fs";
import { availableParallelism, constants, tmpdir } from "node:os";
import path from "node:path";
import spawn from "cross-spawn";
import type { RunRequest, RunResult } from "../../assess/tester/program.js";
import { decodeText } from "../../engine/formats/decode.js";
import { TESTING_WORDS } from "../../words/assess/test/verdict-words.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { withCleanup } from "../cleanup.js";
import { UsageError, systemCode } from "../exit.js";
import { systemCause } from "../files/system.js";
import { memoryInUse } from "./memory-in-use.js";

/** A program with what every run of it shares. */
export interface Launch {
  readonly program: string;
  /** These come before the arguments of a run. */
  readonly args?: readonly string[];
  /** Added to our own environment, unless the program is confined. */
  readonly env?: Readonly<Record<string, string>>;
  /** Keep all of its standard error, as part of its output. A compiler's first message matters most. */
  readonly joinsStreams?: boolean;
  /** The compiler that made the program, whose libraries it may need. */
  readonly builtBy?: string;
  /** Set where `program` is a sandbox around the real one. It writes to descriptor 3 if a signal ended that. */
  readonly confinement?: { readonly memoryBytes: number };
}

/** How many runs go on at once, unless the user says. */
export const PARALLEL = Math.min(availableParallelism(), 16);

const HAS_GROUPS = process.platform !== "win32";
const KEPT_ERROR_BYTES = 2000;
/** Java names an exception above its trace, which after an overflow is far longer than what is kept. */
const JAVA_EXCEPTION = /^Exception in thread .{1,200}/mu;
/** In the sandbox, Java's heap is sized to the memory limit. */
const JAVA_HEAP_FULL = /^Exception in thread .*OutOfMemoryError: Java heap space/mu;
/** How long to go on reading after the program has ended, if something that escaped its group holds the pipes. */
const DRAIN_MS = 50;
const MEMORY_CHECK_MS = 10;
const TASKKILL_MS = 5000;

/** The files of this name on the path, in its order. */
export function onPath(name: string): string[] {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  const folders = (process.env["PATH"] ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))).filter(existsSync);
}

/** A sandbox passes on a signal as a shell does, by ending with 128 and its number. A program may return that too. */
function signalBehind(code: number | null): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number + 128 === code)?.[0];
}

function killGroup(child: ChildProcess): void {
  const { pid, exitCode } = child;
  if (pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-pid, "SIGKILL");
    else if (exitCode === null) {
      // Only taskkill reaches what the program started, but it may be missing or refused.
      spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", timeout: TASKKILL_MS });
      child.kill("SIGKILL");
    }
  } catch (error) {
    // The group has already gone.
    if (systemCode(error) === undefined) throw error;
  }
}

/** A nameless file that holds the input. Node's pipes are sockets, on which opening /dev/stdin fails. */
function inputFile(input: string, voice: Voice): number {
  const file = path.join(tmpdir(), `tromino-${randomUUID()}.in`);
  try {
    const descriptor = openSync(file, "wx+", 0o600);
    unlinkSync(file);
    // A confined program may run as another user, and open its input again.
    if (HAS_GROUPS) fchmodSync(descriptor, 0o444);
    writeSync(descriptor, input, 0);
    return descriptor;
  } catch (error) {
    throw new UsageError(COMMAND_WORDS[voice.language].cannotWrite(quoted(tmpdir()), systemCause(error, voice)));
  }
}

/** Bytes that were cut to length start at a line's start, since half a character would pass for another encoding. */
function lastText(kept: Buffer): string {
  return decodeText(kept.length < KEPT_ERROR_BYTES ? kept : kept.subarray(kept.subarray(0, -1).indexOf("\n") + 1));
}

function watch(child: ChildProcess, { seconds, outputBytes }: RunRequest, launch: Launch): Promise<RunResult> {
  const { joinsStreams = false, confinement } = launch;
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let errors = Buffer.alloc(0);
    let heading = "";
    let bytes = 0;
    let wasSignalled = false;
    let failure: RunResult["failure"];
    const stop = (why: RunResult["failure"]): void => {
      failure ??= why;
      killGroup(child);
    };
    const hangUp = (): void => child.stdio.forEach((stream) => stream?.destroy());
    let timer = setTimeout(stop, seconds * 1000, "time-limit");
    const gauge =
      confinement &&
      setInterval(() => {
        if (child.pid !== undefined && memoryInUse(child.pid) > confinement.memoryBytes) stop("memory-limit");
      }, MEMORY_CHECK_MS);

    child.stdout?.on("data", (chunk: Buffer) => {
      if ((bytes += chunk.length) > outputBytes) stop("output-limit");
      else chunks.push(chunk);
    });
    child.stderr?.on("data", (chunk: Buffer) => {
      if ((bytes += chunk.length) > outputBytes) stop("output-limit");
      else if (joinsStreams) chunks.push(chunk);
      errors = Buffer.concat([errors, chunk]);
      if (errors.length > KEPT_ERROR_BYTES) heading ||= JAVA_EXCEPTION.exec(errors.toString())?.[0] ?? "";
      errors = errors.subarray(-KEPT_ERROR_BYTES);
    });
    child.stdio.at(3)?.on("data", () => (wasSignalled = true));
    child.on("error", (error) => {
      clearTimeout(timer);
      clearInterval(gauge);
      reject(error);
    });
    child.on("exit", () => {
      clearTimeout(timer);
      clearInterval(gauge);
      killGroup(child);
      // Timers run before waiting data is read, so hanging up waits one more turn.
      timer = setTimeout(() => setImmediate(hangUp), DRAIN_MS);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      const status = signal ?? (wasSignalled ? signalBehind(code) : undefined) ?? code ?? 1;
      if (confinement && code !== 0 && JAVA_HEAP_FULL.test(errors.toString())) failure ??= "memory-limit";
      const crash = failure === undefined && code !== 0 ? { failure: "crash" as const, status } : {};
      resolve({
        output: Buffer.concat(chunks),
        errors: heading === "" ? lastText(errors) : `${heading}\n${lastText(errors)}`,
        failure,
        ...crash,
      });
    });
  });
}

/** Gives `work` a way to run programs. However the work ends, even by Ctrl-C, every run is killed. */
export function withRunner<Result>(
  voice: Voice,
  work: (runner: (launch: Launch, request: RunRequest, cwd?: string) => Promise<RunResult>) => Promise<Result>,
): Promise<Result> {
  const words = TESTING_WORDS[voice.language];
  const running = new Set<ChildProcess>();
  const runner = async (launch: Launch, request: RunRequest, cwd?: string): Promise<RunResult> => {
    const { program, args = [], env, confinement } = launch;
    const input = inputFile(request.input, voice);
    let child: ChildProcess | undefined;
    try {
      child = spawn(program, [...args, ...request.args], {
        cwd,
        env: confinement === undefined ? { ...process.env, ...env } : { ...env },
        stdio: [
          request.leavesInputOpen === true ? "pipe" : input,
          "pipe",
          "pipe",
          ...(confinement ? ["pipe" as const] : []),
        ],
        detached: HAS_GROUPS,
        windowsHide: true,
      });
      // It may end without reading.
      child.stdin?.on("error", () => undefined).write(request.input);
      running.add(child);
      return await watch(child, request, launch);
    } catch (error) {
      const causes: Readonly<Record<string, string | undefined>> = words.startCauses;
      throw new UsageError(
        words.cannotStart(quoted(program), causes[systemCode(error) ?? ""] ?? systemCause(error, voice)),
      );
    } finally {
      closeSync(input);
      child?.stdin?.destroy();
      if (child !== undefined) running.delete(child);
    }
  };
  return withCleanup(
    () => work(runner),
    () => running.forEach(killGroup),
  );
}
