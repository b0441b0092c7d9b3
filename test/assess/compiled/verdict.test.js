// What a compiler's evidence adds to the interpreter's, as a mark shows it.
import { expect, it } from "vitest";
import { mark } from "../../../dist/lib/debug.js";
import { plainRows } from "../../support/boards.js";
import { printed } from "../../support/bugs.js";
import { WHOLE_C } from "../../support/programs.js";

const right = ({ input }) => {
  const [k, row, col] = input.match(/\d+/gu)?.map(Number) ?? [];
  return k <= 6 && Math.max(row, col) < 2 ** k ? printed(plainRows({ k, hole: [row, col] })) : "";
};
const crash = () => ({ output: "", failure: "crash", status: "SIGSEGV" });

async function marked(text, built) {
  const build = built && ((_, work) => work(typeof built === "function" ? { runner: built, forgiven: [] } : built));
  const [row] = await mark([{ path: "ann/a.c", bytes: new TextEncoder().encode(text) }], { build });
  return row;
}

const SHORT_LOOP = WHOLE_C.replace("j < n;", "j < n - 1;");
const UNMODELLED = WHOLE_C.replace("  int n =", '  __asm__("nop");\n  int n =');

it.each([
  ["a right program alone", WHOLE_C, undefined, "passed 100"],
  ["a right program with no compiler", WHOLE_C, { missing: "gcc" }, "passed 100"],
  ["a refusal", WHOLE_C, { error: "no" }, "failed 60 not-built"],
  ["an undeclared name alone", WHOLE_C.replace("1 << k", "1 << m"), undefined, "failed 60 not-built"],
  ["a missing & alone", WHOLE_C.replace("&row", "row"), undefined, "failed 65 input-or-printing"],
  ["a real crash of a program that passed", WHOLE_C, crash, "undecided conflict"],
  ["right real runs of a program that failed", SHORT_LOOP, right, "undecided conflict"],
  ["right real runs of what cannot be interpreted", UNMODELLED, right, "passed 100"],
  ["an ambiguous print", WHOLE_C.replace('"%d "', '"%d"'), () => "1 1\n1 1\n", "passed 100"],
])("marks %s", async (_, text, built, expected) => {
  const { verdict, score, cause } = await marked(text, built);
  expect([verdict, score, cause?.code].filter((part) => part !== null && part !== undefined).join(" ")).toBe(expected);
});

it("confirms a few boards, in the habit that was watched", async () => {
  const inputs = [];
  const row = await marked(WHOLE_C, (request) => (inputs.push(request.input), right(request)));
  expect(row).toMatchObject({ verdict: "passed", basis: "program", test: { cases: inputs.length, maxK: 6 } });
  expect(inputs.length).toBeLessThan(30);
});
