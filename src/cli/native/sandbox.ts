/** The walls around a student's program: bubblewrap's namespaces, with the limits of util-linux's prlimit. */
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { chmodSync, existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { orElse } from "../exit.js";
import { onPath } from "./processes.js";
import type { Launch } from "./processes.js";
import { entriesOf, isInside, toolchainOf } from "./toolchain.js";

export interface Sandbox {
  readonly bubblewrap: string;
  /** Folders that stay out of sight even where they lie inside the toolchain. */
  readonly hidden: readonly string[];
}

/** `said` is bubblewrap's own complaint. It is empty if bubblewrap is not installed. */
export interface NoSandbox {
  readonly said: string;
}

/** A compiler writes into the folder itself. Anything else gets a view of it, and what it writes there is dropped. */
export type Occupant = "compiler" | "program";

const MB = 2 ** 20;
/** `processes` counts threads too, and a JVM starts about twenty. `diskBytes` holds for a file, and for a folder. */
const LIMITS_OF = {
  compiler: { memoryBytes: 1024 * MB, diskBytes: 256 * MB, processes: 64 },
  program: { memoryBytes: 512 * MB, diskBytes: 64 * MB, processes: 64 },
} as const;
/** Memory is limited by what is used, since students declare vast arrays and touch a corner. This is a second fence. */
const DECLARED_BYTES = 4096 * MB;
const OPEN_FILES = 256;

const PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
/** Numerical libraries would start a thread for each of the machine's cores, and so meet the limits on a large one. */
const ONE_THREAD = { OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
/** What a JVM uses beside its heap. */
const JVM_BYTES = 96 * MB;
/**
 * Bubblewrap ends with 139 both for SIGSEGV and for `return 139`. A shell complains only of the first, so one waits for
 * the program, with its own complaints sent to descriptor 3. It says nothing of SIGINT or SIGPIPE.
 */
const SIGNAL_WITNESS = ["/bin/sh", "-c", 'exec 4>&2 2>&3 3>&-; (exec "$@" 2>&4 4>&-); exit $?', "sh"];

/** A JVM would size its heap by the machine's memory, and not by the limit. */
export function javaHeap(role: Occupant): string[] {
  return ["-Xms32m", `-Xmx${(LIMITS_OF[role].memoryBytes - JVM_BYTES) / MB}m`];
}

/** Linux does not limit root's processes, so root's programs run as a user of their own, who owns nothing. */
function identity(): { readonly walls: string[]; readonly starter: string[] } {
  if (process.getuid?.() !== 0) return { walls: ["--unshare-user"], starter: [] };
  const user = randomInt(2 ** 30, 2 ** 31);
  return {
    walls: ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
    starter: ["setpriv", `--reuid=${user}`, `--regid=${user}`, "--clear-groups", "--inh-caps=-all", "--"],
  };
}

/** Each folder above these places, since bubblewrap would make them as closed as the real ones. */
function foldersAbove(places: readonly string[]): string[] {
  const above = places.flatMap((place) =>
    place.split(path.sep).map((_, at, parts) => parts.slice(0, at).join(path.sep)),
  );
  return [...new Set(above)].filter((folder) => folder !== "");
}

/** The same launch, behind the walls, in `folder`. */
export function confined({ bubblewrap, hidden }: Sandbox, launch: Launch, folder: string, role: Occupant): Launch {
  const { program, args = [], env = {}, builtBy } = launch;
  const { memoryBytes, diskBytes, processes } = LIMITS_OF[role];
  const { walls, starter } = identity();
  const { shown: toolchain, links, libraries } = toolchainOf(isInside(program, folder) ? builtBy : program);
  const loader = builtBy !== undefined && libraries.length > 0 && { LD_LIBRARY_PATH: libraries.join(":") };
  const scratch = (place: string): string[] => ["--perms", "1777", "--size", String(diskBytes), "--tmpfs", place];
  const readOnly = (place: string): string[] => ["--ro-bind-try", place, place];
  const own =
    role === "compiler"
      ? ["--bind", folder, folder]
      : [...scratch(folder), ...entriesOf(folder, /./u).flatMap(readOnly)];
  return {
    ...launch,
    program: bubblewrap,
    args: [
      ...["ipc", "pid", "net", "uts", "cgroup-try"].map((space) => `--unshare-${space}`),
      ...walls,
      ["--die-with-parent", "--proc", "/proc", "--dev", "/dev", ...scratch("/dev/shm"), "--remount-ro", "/dev"],
      scratch("/tmp"),
      foldersAbove([...toolchain, ...links.map(({ place }) => place), folder]).flatMap((place) =>
        place === "/tmp" ? [] : ["--dir", place],
      ),
      toolchain.flatMap(readOnly),
      links.flatMap(({ place, target }) => ["--symlink", target, place]),
      hidden.filter((place) => toolchain.some((shown) => place === shown || isInside(place, shown))).flatMap(masked),
      own,
      ["--remount-ro", "/", "--chdir", folder, "--", ...starter, ...SIGNAL_WITNESS],
      ["prlimit", `--nproc=${processes}`, `--fsize=${diskBytes}`, `--data=${DECLARED_BYTES}`],
      [`--nofile=${OPEN_FILES}`, "--core=0", "--", program, ...args],
    ].flat(),
    env: { ...env, ...ONE_THREAD, ...loader, PATH, HOME: folder },
    confinement: { memoryBytes },
  };
}

function masked(place: string): string[] {
  const isFolder = orElse(() => readdirSync(place), undefined) !== undefined;
  return isFolder ? ["--tmpfs", place, "--remount-ro", place] : ["--ro-bind", "/dev/null", place];
}

/** Lets the user whom a confined tool runs as use all that is in a folder. The folder above it keeps others out. */
export function openUp(folder: string): void {
  chmodSync(folder, 0o777);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const place = path.join(folder, entry.name);
    if (entry.isDirectory()) openUp(place);
    else if (entry.isFile()) chmodSync(place, 0o777);
  }
}

/** An installed bubblewrap may still be refused its namespaces, as in most containers, so it is tried. */
export function findSandbox(hidden: readonly string[]): Sandbox | NoSandbox {
  const bubblewrap = process.platform === "linux" ? onPath("bwrap").at(0) : undefined;
  if (bubblewrap === undefined) return { said: "" };
  const sandbox = { bubblewrap, hidden: hidden.filter(existsSync).map((place) => realpathSync(place)) };
  // Memory is measured through this list, which a kernel can be built without.
  const trial = { program: "/bin/sh", args: ["-c", "cat /proc/$$/task/$$/children && echo confined"] };
  const { program, args, env } = confined(sandbox, trial, "/tromino-trial", "program");
  const { stdout, stderr, error } = spawnSync(program, args ?? [], {
    env,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    timeout: 20_000,
  });
  if (error === undefined && stdout.trim().endsWith("confined")) return sandbox;
  return { said: (error?.message ?? stderr).trim().split("\n")[0] || bubblewrap };
}
