// A source that is given with no command, or to `check`, leads to `debug`.
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ROOT, scratch, tromino } from "../support/command.js";

function folder() {
  const cwd = scratch();
  for (const name of ["cover.cpp", "COVER.CC", "cover.txt", "cover", "my cover.cpp"])
    copyFileSync(path.join(ROOT, "examples/cover.cpp"), path.join(cwd, name));
  writeFileSync(path.join(cwd, "short.py"), "print(1)\n");
  writeFileSync(path.join(cwd, "room.txt"), "#.\n..\n");
  writeFileSync(path.join(cwd, "right.txt"), "0 1\n1 1\n");
  return { cwd };
}

it.each([
  ["cover.cpp", 1],
  ["--max-k 2 --json COVER.CC", 0],
  ["--lang zh cover.txt --max-k=2", 0],
  ["cover --max-k 2 -o fixed.cpp", 0],
  ["short.py", 2],
  ["missing.c", 2],
])("debugs `tromino %s`", (line, status) => {
  const place = folder();
  const result = tromino(line, place);
  expect(result.status).toBe(status);
  expect(result).toEqual(tromino(`debug ${line}`, place));
});

it.each(["room.txt", "--hole-mark a.c room.txt", "2 --hole 0 0 -f grid -o board.js"])("tiles `tromino %s`", (line) => {
  const result = tromino(line, folder());
  expect(result.status).toBe(0);
  expect(result).toEqual(tromino(`tile ${line}`, folder()));
});

it.each([
  [["cover.cpp"], "run: tromino debug cover.cpp\n"],
  [["cover.txt", "--json"], "run: tromino debug cover.txt\n"],
  [["short.py"], "run: tromino debug short.py\n"],
  [["my cover.cpp"], 'run: tromino debug "my cover.cpp"\n'],
  [["right.txt", "cover.cpp"], "run: tromino debug cover.cpp\n"],
  [["cover.cpp", "--lang", "zh"], "请运行：tromino debug cover.cpp\n"],
])("names debug for `check %j`", (args, advice) => {
  const { status, stderr } = tromino(["check", ...args], folder());
  expect(status).toBe(2);
  expect(stderr).toContain(advice);
});
