// The command as the shells of Windows hand it its arguments, and as their consoles need its pictures.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { ownArguments, tidyArguments } from "../../src/cli/flags/arguments.ts";
import { ROOT, onTerminal, scratch, tromino } from "../support/command.js";

describe("the line of test", () => {
  it.each([
    ["test java -cp . Cover", "test -- java -cp . Cover"],
    ["test --max-k 2 java -cp . Cover --json", "test --max-k 2 --json -- java -cp . Cover"],
    ["--lang zh --ascii test ./a -x --lang c last", "--lang zh --ascii test -- ./a -x --lang c last"],
    ["test cover.CPP --all --json", "test --all --json -- cover.CPP"],
    ["test cover.py --seed=3 --size {side}", "test --seed=3 -- cover.py --size {side}"],
    ["test ./a --json", "test --json -- ./a"],
    ["test ./a --width -4 {k} -1", "test --width -4 -- ./a {k} -1"],
    ["test ./a --width {side}", "test -- ./a --width {side}"],
    ["test ./a --input {k}", "test --input {k} -- ./a"],
    ["test ./a -h {row}", "test -- ./a -h {row}"],
    ["test ./a --json -- -x", "test --json -- ./a -x"],
    ["test cargo run -q -- --json", "test -- cargo run -q -- --json"],
    ["test -- cover.py --json", "test -- cover.py --json"],
    ["check test -k 3", "check test -k 3"],
  ])("reads %s as %s", (typed, meant) => {
    expect(tidyArguments(typed.split(" ")).join(" ")).toBe(meant);
    expect(ownArguments(typed.split(" ")).join(" ")).toBe(meant.split(" -- ")[0]);
  });

  it("runs a program with flags of its own", () => {
    const program = [process.execPath, path.join(ROOT, "dist/cli/tromino.cjs"), "-k", "{k}", "--hole", "{row},{col}"];
    expect(JSON.parse(tromino(["test", "--max-k", "1", ...program, "--json"]).stdout).verdict).toBe("passed");
  });

  // The first three are what PowerShell 7 makes of a bare {k}, without npm's shim and with it.
  it.each([
    ["test ./a -encodedCommand awA= -inputFormat xml -outputFormat text", 'double quotes: "{k}"'],
    ["test java Cover k row col", 'double quotes: "{k}"'],
    ["test --input k row col ./a", 'double quotes: "{k}"'],
    ["test -- ./missing k", "Cannot start"],
    ["test ./a --max-k", "needs a value"],
  ])("answers %s with %s", (line, message) => {
    const { status, stderr } = tromino(line, { env: { PSModulePath: "modules" } });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe("wildcards", () => {
  function folderOf(...names) {
    const cwd = scratch();
    mkdirSync(path.join(cwd, "一班 (1)"));
    for (const name of names) writeFileSync(path.join(cwd, name), "0 1\n1 1\n");
    return cwd;
  }

  it.each([
    ["*.txt", ["a2.txt", "a10.txt", "b[1].txt"]],
    ["a?.txt", ["a2.txt"]],
    ["b[1]*", ["b[1].txt"]],
    ["一班 (1)/*.txt", ["一班 (1)/张三.txt"]],
    ["一班*", ["一班 (1)/张三.txt"]],
    ["*.out", ["*.out"]],
  ])("check %s reads %j", (pattern, files) => {
    const cwd = folderOf("a10.txt", "a2.txt", "b[1].txt", ".hidden.txt", "一班 (1)/张三.txt", "*.out", "c.out");
    const lines = tromino(["check", pattern, "--json"], { cwd }).stdout.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).file)).toEqual(files);
  });

  it("refuse to match nothing, too much, or the file to be written", () => {
    const cwd = folderOf("a.txt", "b.txt");
    expect(tromino("check *.out", { cwd }).stderr).toContain("no such file");
    expect(tromino("debug *.txt", { cwd }).stderr).toContain("matches 2 names");
    expect(tromino("check *.txt --report a.txt", { cwd }).stderr).toContain("would be overwritten");
  });
});

describe("--ascii", () => {
  it.each([
    "8 --hole 2,5 --step 51",
    "128 --hole 2,5",
    "2 --hole 0,1 --animate",
    "5 --hole 0,1",
    "tree 4 --hole 0,0",
    "cost 4 --hole 0,0",
    `debug "${ROOT}/examples/cover.cpp"`,
  ])("leaves no drawing character in %s", async (line) => {
    const terminal = onTerminal(`--ascii ${line}`);
    await terminal.closed;
    const text = stripVTControlCharacters(terminal.text);
    expect(text).toMatch(/\+-|:' TL/u);
    expect(text).not.toMatch(/[←-↓─-◿•]/u);
  });

  it("applies to a file, and leaves the user's own characters alone", () => {
    const cwd = scratch();
    tromino("tree 2 --hole 0,0 --ascii -o tree.txt", { cwd });
    expect(readFileSync(path.join(cwd, "tree.txt"), "utf8")).toMatch(/^[\n -~]+$/u);
    expect(tromino("2 --hole 0,0 --hole-mark █ --ascii").stdout).toBe("█ 1\n1 1\n");
  });
});

it("lets npm say why an install failed", () => {
  const cwd = scratch();
  copyFileSync(path.join(ROOT, ".npmrc"), path.join(cwd, ".npmrc"));
  writeFileSync(path.join(cwd, "package.json"), JSON.stringify({ dependencies: { lost: "file:lost.tgz" } }));
  const env = { PATH: process.env.PATH, HOME: cwd };
  expect(spawnSync("npm", ["install", "--offline"], { cwd, env, encoding: "utf8" }).stderr).toContain("lost.tgz");
});
