// Each wall is tried on a stand-in that the test makes, and the same program gets through when there is no sandbox.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { withBuilt } from "../../../src/cli/native/build/build.ts";
import { findSandbox } from "../../../src/cli/native/sandbox.ts";
import { toolchainOf } from "../../../src/cli/native/toolchain.ts";
import { ROOT, scratch, tromino } from "../../support/command.js";
import { RIGHT, write } from "./work.js";

const VOICE = { language: "en", oneBased: false, option: (name) => name };
const sandbox = findSandbox([]);

function runOnce(name, text, walls = sandbox, input = "") {
  return withBuilt({ name, text, beside: [] }, walls ?? undefined, VOICE, async (built) => {
    if (!("runner" in built)) return built;
    const result = await built.runner({ input, args: [], seconds: 30, outputBytes: 2 ** 20 });
    return { ...result, output: String(result.output).trim() };
  });
}

/** A Python program that says whether these statements were allowed. */
const attempt = (statements) =>
  `import os, socket\ntry:\n  ${statements}\n  print("allowed")\nexcept Exception: print("refused")`;

function standIn() {
  const folder = scratch();
  write(folder, { "private.txt": "stand-in secret" });
  chmodSync(folder, 0o777);
  chmodSync(path.join(folder, "private.txt"), 0o666);
  return path.join(folder, "private.txt");
}

describe("the sandbox", () => {
  it("starts on this machine", () => {
    expect(sandbox).toEqual({ bubblewrap: expect.stringContaining("bwrap"), hidden: [] });
  });

  it.each([
    ["reading a file", (file) => `open("${file}").read()`],
    ["writing a file", (file) => `open("${file}", "w")`],
    ["the environment", () => `os.environ["STAND_IN"]`],
    [
      "another process's environment",
      () => `assert any("STAND_IN" in open(f"/proc/{id}/environ").read() for id in (os.getppid(), os.getpid()))`,
    ],
    ["signalling the marker", () => `os.kill(${process.pid}, 0)`],
    ["a large file", () => `open("big", "wb", 0).truncate(2 ** 27)`],
    ["many files", () => `for n in range(80): f = open(str(n), "wb"); f.write(bytes(2 ** 20)); f.close()`],
    ["many processes", () => `for n in range(80): os.fork() or os._exit(0)`],
  ])("refuses %s", async (_, statements) => {
    vi.stubEnv("STAND_IN", "stand-in secret");
    onTestFinished(() => void vi.unstubAllEnvs());
    const program = attempt(statements(standIn()));
    expect((await runOnce("a.py", program)).output).toBe("refused");
    expect((await runOnce("a.py", program, null)).output).toBe("allowed");
  });

  it("has no network, not even this machine's own", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await new Promise((resolve) => server.on("listening", resolve));
    const program = attempt(`socket.create_connection(("127.0.0.1", ${server.address().port}))`);
    expect((await runOnce("a.py", program)).output).toBe("refused");
    expect((await runOnce("a.py", program, null)).output).toBe("allowed");
  });

  it("builds inside the walls", async () => {
    const file = standIn();
    expect((await runOnce("a.c", `#include "${file}"`)).error).toContain("No such file");
    expect((await runOnce("a.c", `#include "${file}"`, null)).error).toContain("stand-in secret");
  });

  it("hides a class that lies inside the toolchain", async () => {
    const program = attempt(`assert os.listdir("/usr/include")`);
    expect((await runOnce("a.py", program, findSandbox(["/usr/include"]))).output).toBe("refused");
    expect((await runOnce("a.py", program)).output).toBe("allowed");
  });

  it.each([
    ["one process", "kept = b'x' * 2 ** 30"],
    ["several together", "os.fork(); os.fork(); kept = b'x' * (200 * 2 ** 20)"],
  ])("stops the memory of %s", async (_, statements) => {
    const { failure } = await runOnce("a.py", `import os, time\n${statements}\ntime.sleep(20)`);
    expect(failure).toBe("memory-limit");
  });

  it("ends a process that left its group", async () => {
    const mark = `stand-in-${process.pid}`;
    const program = `import subprocess, sys\nsubprocess.Popen([sys.executable, "-c", "import time; time.sleep(20)", "${mark}"], start_new_session=True)`;
    expect(await runOnce("a.py", program)).toMatchObject({ failure: undefined });
    const commandOf = (id) => (existsSync(`/proc/${id}/cmdline`) ? readFileSync(`/proc/${id}/cmdline`, "utf8") : "");
    await expect.poll(() => readdirSync("/proc").filter((id) => commandOf(id).includes(mark))).toEqual([]);
  });

  it("lets an honest program declare a vast array, keep a file, reopen its input and crash", async () => {
    const program = `#include <stdio.h>
      int board[20000][20000];
      int main(void) {
        fscanf(fopen("/dev/stdin", "r"), "%d", &board[3][3]);
        printf("%d %d", board[3][3], fopen("out.txt", "w") != NULL);
        fflush(stdout);
        return *(volatile int *)0;
      }`;
    expect(await runOnce("a.c", program, sandbox, "7")).toMatchObject({ output: "7 1", status: "SIGSEGV" });
  });

  it.each([
    ["a.cpp", '#include <iostream>\nint main() { std::cout << "棋盘"; }'],
    ["A.java", 'public class A { public static void main(String[] a) { System.out.println("棋盘"); } }'],
    ["a.py", 'print("棋盘")'],
    ["a.js", 'console.log("棋盘")'],
  ])("runs %s", async (name, text) => {
    expect(await runOnce(name, text)).toMatchObject({ output: "棋盘", failure: undefined });
  });
});

describe("a program in the sandbox", () => {
  it.each([
    ["return 130;", 130],
    ["return 139;", 139],
    ["return *(volatile int *)0;", "SIGSEGV"],
    ["__builtin_abort();", "SIGABRT"],
  ])("that ends with %s has the status %s, and no noise", async (ending, status) => {
    expect(await runOnce("a.c", `int main(void) { ${ending} }`)).toMatchObject({ status, output: "", errors: "" });
  });

  it("has one thread for numerical libraries, and a bounded /dev/shm", async () => {
    const program = `import multiprocessing, os\nmultiprocessing.Lock()\nroom = os.statvfs("/dev/shm")
print(os.environ["OPENBLAS_NUM_THREADS"], os.environ["OMP_NUM_THREADS"], room.f_blocks * room.f_frsize >> 20)`;
    expect((await runOnce("a.py", program)).output).toBe("1 1 64");
  });

  it("has a Java heap that fits the limit", async () => {
    const program = `class A { public static void main(String[] a) {
      System.out.println(Runtime.getRuntime().maxMemory() >> 20); System.out.println(new byte[700 << 20].length); } }`;
    const { output, failure } = await runOnce("A.java", program);
    expect(Number(output)).toBeLessThan(512);
    expect(failure).toBe("memory-limit");
  });

  it("finds the libraries of a compiler that is installed elsewhere", async () => {
    const prefix = scratch();
    const script = `#!/bin/sh\nexec /usr/bin/gcc "$@" -L${prefix}/lib -lown`;
    write(prefix, { "bin/gcc": script, "lib/own.c": "int own(void) { return 7; }" });
    execFileSync("gcc", ["-shared", "-fPIC", "-o", "libown.so", "own.c"], { cwd: path.join(prefix, "lib") });
    chmodSync(path.join(prefix, "bin/gcc"), 0o755);
    vi.stubEnv("PATH", `${prefix}/bin:${process.env.PATH}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await runOnce("a.c", "int own(void); int main(void) { return own(); }")).toMatchObject({ status: 7 });
  });

  it("sees a tool's own prefix and a virtual environment, and nothing else of the home folder", () => {
    const home = scratch();
    const files = [
      "bin/own",
      "conf/a",
      "lib/a",
      "kit/bin/tool",
      "kit/lib/a",
      "kit/library/a",
      "env/pyvenv.cfg",
      "env/bin/a",
    ];
    write(home, Object.fromEntries(files.map((name) => [name, ""])));
    symlinkSync("../kit/bin/tool", path.join(home, "bin/tool"));
    symlinkSync("../../bin/tool", path.join(home, "env/bin/tool"));
    vi.stubEnv("HOME", home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const seen = (tool) => {
      const { shown, links } = toolchainOf(path.join(home, tool));
      const places = [...shown, ...links.map(({ place }) => place)].filter((place) => place.startsWith(home));
      return places.map((place) => path.relative(home, place));
    };
    expect(seen("bin/own")).toEqual(["bin/own"]);
    expect(seen("bin/tool")).toEqual(["kit/bin", "kit/lib", "bin/tool"]);
    expect(seen("env/bin/tool")).toEqual(["kit/bin", "kit/lib", "env/bin", "env/pyvenv.cfg", "bin/tool"]);
  });
});

describe("tromino mark", () => {
  it("asks Python about itself in isolation, in an empty folder", () => {
    const cwd = scratch();
    write(cwd, { "class/ann.py": "print(", "tools/python3": `#!/bin/sh\necho "$1 [$(ls -A)]" > ${cwd}/asked; exit 1` });
    chmodSync(path.join(cwd, "tools/python3"), 0o755);
    tromino("mark class", { cwd, env: { PATH: `${cwd}/tools:${process.env.PATH}` } });
    expect(readFileSync(path.join(cwd, "asked"), "utf8")).toBe("-I []\n");
  });

  it("names the memory limit for a right program that first fills its memory", () => {
    const cwd = scratch();
    const filler = "\nstatic char vast[700 << 20];\nstatic void *filled = __builtin_memset(vast, 1, sizeof vast);\n";
    write(cwd, { "class/ann.cpp": RIGHT + filler });
    expect(JSON.parse(tromino("mark class --json", { cwd }).stdout).message).toContain("memory limit");
  });

  function meddler() {
    const cwd = scratch();
    const trace = path.join(cwd, "trace");
    write(cwd, {
      "class/ann.js": `require("fs").writeFileSync(${JSON.stringify(trace)}, "")`,
      "class/bo.cpp": RIGHT,
      "broken/bwrap": "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1",
    });
    chmodSync(path.join(cwd, "broken/bwrap"), 0o755);
    return (flags, env) => ({ ...tromino(`mark class ${flags}`, { cwd, env: env?.(cwd) }), hasRun: existsSync(trace) });
  }

  it("uses it by default", () => {
    expect(meddler()("")).toMatchObject({ hasRun: false, stderr: "", stdout: expect.stringMatching(/100 +program/u) });
  });

  it.each([
    ["missing", () => ({ PATH: ROOT }), "there is no sandbox here"],
    ["refused", (cwd) => ({ PATH: `${cwd}/broken:${process.env.PATH}` }), "No permissions to create new namespace"],
  ])("runs nothing where it is %s, and says how to get one", (_, env, cause) => {
    const { hasRun, stderr, stdout } = meddler()("", env);
    expect(hasRun).toBe(false);
    expect(stderr).toContain(cause);
    expect(stderr).toContain("apt install bubblewrap");
    expect(stdout).toMatch(/100 +program/u);
  });

  it("goes without it only when told", () => {
    const result = meddler()("--no-sandbox", () => ({ PATH: ROOT }));
    expect(result).toMatchObject({ hasRun: true, stderr: expect.stringContaining("your own rights") });
  });
});
