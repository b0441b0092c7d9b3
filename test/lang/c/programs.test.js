// Whole programs print what gcc's builds of them print.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { interpreted, really } from "../oracle.js";
import { generatedProgram } from "./generator.js";

const FOLDER = new URL("programs/", import.meta.url);
const CONDITIONS = { input: "3,2.5 word\nsome more words\n" };

const LINKED = {
  "main.c": `#include <stdio.h>
#include "count.h"
static int calls = 10;
int main(void) { add(2); add(STEP); printf("%d %d %d\\n", total, calls, added()); }`,
  "count.h":
    "#ifndef COUNT_H\n#define COUNT_H\n#define STEP 5\nextern int total;\nvoid add(int);\nint added(void);\n#endif\n",
  "count.c": `#include "count.h"
int total;
static int calls;
void add(int n) { total += n; calls++; }
int added(void) { return calls; }`,
};

test.each([
  ...readdirSync(FOLDER).map((name) => [name, name.split(".")[1], readFileSync(new URL(name, FOLDER), "utf8")]),
  ["a generated program in C", "c", generatedProgram(1, false)],
  ["a generated program in C++", "cpp", generatedProgram(3, true)],
  ["several files, each with its own static names", "c", LINKED],
])("%s", { timeout: 60_000 }, async (_, language, source) => {
  const { builds, status, output } = really(language, source, CONDITIONS);
  expect({ builds, status }).toEqual({ builds: true, status: 0 });
  expect(await interpreted(language, source, CONDITIONS)).toMatchObject({ ending: "ok", faults: [], output });
});
