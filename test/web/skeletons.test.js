// The programs that a student may start from, under the real tools and under the checklist.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { explainFiles } from "../../src/assess/debug/quick.ts";
import { parserFor } from "../../src/lang/parse.ts";
import { skeletonSource } from "../../src/web/debug/skeletons.ts";
import { scratch } from "../support/command.js";

const TOOLS = {
  c: { name: "a.c", build: "gcc -Wall -Werror a.c -o a", run: "./a" },
  cpp: { name: "a.cpp", build: "g++ -Wall -Werror a.cpp -o a", run: "./a" },
  java: { name: "Main.java", build: "javac -encoding UTF-8 Main.java", run: "java Main" },
  python: { name: "a.py", run: "python3 a.py" },
  javascript: { name: "a.cjs", run: "node a.cjs" },
};
const CASES = Object.keys(TOOLS).flatMap((language) => ["en", "zh"].map((spoken) => [language, spoken]));

it.for(CASES)("the skeleton in %s (%s) builds, and prints an empty board", ([language, spoken], { skip }) => {
  const { name, build, run } = TOOLS[language];
  const cwd = scratch();
  writeFileSync(path.join(cwd, name), skeletonSource(language, spoken));
  const execute = (line, input) => {
    const [command, ...args] = line.split(" ");
    try {
      return execFileSync(command, args, { cwd, input, encoding: "utf8" });
    } catch (error) {
      if (error.code === "ENOENT" && command !== "./a") skip(`${command} is not installed`);
      throw error;
    }
  };
  if (build !== undefined) execute(build);
  const rows = execute(run, "2 1 3\n").trim().split("\n");
  expect(rows.map((row) => row.trim().split("\t"))).toEqual(Array.from({ length: 4 }, () => Array(4).fill("0")));
});

it.for(CASES)("the skeleton in %s (%s) has nothing written yet", async ([language, spoken]) => {
  const files = [{ name: TOOLS[language].name, text: skeletonSource(language, spoken) }];
  const { checklist, findings } = explainFiles(files, await parserFor(language));
  expect(checklist.items.map(({ state }) => state)).toEqual(Array(19).fill("unwritten"));
  // It says only what is missing first, and blames no line.
  expect(findings).toMatchObject([{ kind: "quadrant-missed", quadrant: "TL" }]);
});
