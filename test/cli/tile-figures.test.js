import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { decode } from "fast-png";
import { expect, it } from "vitest";
import { commandTable } from "../../src/cli/flags/command-table.ts";
import { HELP_WORDS } from "../../src/words/cli/help-words.ts";
import { scratch, tromino } from "../support/command.js";

const numbersIn = (svg) => [...new Set(Array.from(svg.matchAll(/>(\d+)<\/text>/gu), ([, number]) => Number(number)))];

it.each([
  ["8 --hole 2,5", 21],
  ["2x6", 4],
])("draws %s once for each of its %i tiles, and last the whole tiling", (board, count) => {
  const cwd = scratch();
  const read = (name) => readFileSync(path.join(cwd, name), "utf8");
  expect(tromino(`${board} -o t-{n}.svg`, { cwd }).status).toBe(0);
  const names = Array.from({ length: count }, (_, at) => `t-${at + 1}.svg`);
  expect(readdirSync(cwd).toSorted()).toEqual(names.toSorted());
  expect(new Set(names.map(read)).size).toBe(count);
  expect(read(names.at(-1))).toBe(tromino(`${board} -f svg`).stdout);
});

it("shows no later tile in a tile's figure", () => {
  const cwd = scratch();
  tromino("8 --hole 2,5 -o t-{n}.svg", { cwd });
  expect(Math.max(...numbersIn(readFileSync(path.join(cwd, "t-12.svg"), "utf8")))).toBe(12);
});

it("draws pictures of one size in every still format", () => {
  const cwd = scratch();
  for (const ending of ["png", "tex"]) tromino(`4 --hole 0,0 -o {n}.${ending}`, { cwd });
  const widths = [1, 5].map((number) => decode(readFileSync(path.join(cwd, `${number}.png`))).width);
  expect([readdirSync(cwd).length, widths[0]]).toEqual([10, widths[1]]);
});

it.each([
  ["128 --hole 0,0 -o {n}.svg", "5461 files, past the limit of 1365"],
  ["-k 100 --hole 0,0 -o {n}.png", "past the limit of 1365"],
  ["1 --hole 0,0 -o {n}.svg", "No tile is in view"],
  ["4 --hole 0,0 -o {n}/a.svg", "1/a.svg"],
  ["4 --hole 0,0 -o {n}.gif", "must end in"],
  ["4 --hole 0,0 --step 3 -o {n}.svg", "--step"],
])("refuses %s, and writes nothing", (line, cause) => {
  const cwd = scratch();
  expect(tromino(line, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(cwd)).toEqual([]);
});

it("lists every command in the help, under one of its three users", () => {
  const [, ...groups] = tromino("--help")
    .stdout.split("Examples:")[0]
    .split(/^For .*:$/mu);
  const listed = groups.flatMap((group) => Array.from(group.matchAll(/^ {2}(\w+)/gmu), ([, name]) => name));
  const names = commandTable(HELP_WORDS.en).map(({ name }) => name);
  expect([groups.length, listed.toSorted()]).toEqual([3, [...names, "help"].toSorted()]);
});
