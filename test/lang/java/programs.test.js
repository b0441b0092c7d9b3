import { readFileSync, readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { interpreted } from "../oracle.js";
import { generated } from "./generated.js";
import { onJvm } from "./jvm.js";

const FOLDER = new URL("programs/", import.meta.url);
const CONDITIONS = { input: "3 rest of line\n2.5 word\n4 -5 6\n", args: ["2", "b", "c"] };
const PROGRAMS = [
  ...readdirSync(FOLDER).map((file) => ({
    title: file,
    name: file.replace(".java", ""),
    source: readFileSync(new URL(file, FOLDER), "utf8"),
  })),
  ...Array.from({ length: 12 }, (_, at) => ({
    title: `generated program ${at}`,
    name: "Main",
    source: generated(7919 * at + 1),
  })),
];

let runs;
beforeAll(() => {
  runs = onJvm(PROGRAMS, CONDITIONS);
});

test.each(PROGRAMS)("$title prints and throws what it does on the JVM", async (program) => {
  const { output, exception } = runs[PROGRAMS.indexOf(program)];
  const run = await interpreted("java", program.source, CONDITIONS);
  expect(run.faults).toEqual([]);
  expect(run.exception === undefined ? run.ending : "ok", `line ${run.line}`).toBe("ok");
  expect(run.output).toBe(output);
  expect(run.exception).toBe(exception);
});
