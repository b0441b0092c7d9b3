/** The assignment that a teacher's own solution answers, by watching it run. */
import { PLAIN_ASSIGNMENT } from "../assignment/assignment.js";
import type { Assignment } from "../assignment/assignment.js";
import type { Debugged } from "../debug/debug.js";
import { placeholdersIn } from "../judges/template.js";
import type { Gathered } from "../sources/gather.js";
import { readProgram } from "./program.js";

function inputOf({ report: { input, args, reads }, tested }: Debugged): Partial<Assignment> {
  if (input === null || reads === null || reads === "nothing") return {};
  const names = [input, ...args].flatMap(placeholdersIn);
  const plain = (template: string): string =>
    template
      .replaceAll(/\{(?:row|up)[01]?\}/gu, "{row}")
      .replaceAll(/\{col[01]\}/gu, "{col}")
      .replaceAll(String.raw`\n`, "\n");
  return {
    input: input === "" ? null : plain(input),
    args: args.map(plain),
    origin: names.some((name) => name.startsWith("up")) ? "bottom-left" : "top-left",
    countFrom: names.some((name) => name.endsWith("1")) ? 1 : 0,
    minK: tested?.report.minK ?? 1,
    maxK: tested?.report.verdict === "passed" ? tested.report.maxK : null,
  };
}

/** The strictest labels that the solution itself meets. `undefined` if it does not pass. */
export async function assignmentFrom(solution: Gathered): Promise<Assignment | undefined> {
  const { debugged } = await readProgram(solution, { ...PLAIN_ASSIGNMENT, handIn: "any" });
  const { verdict, scope, notes, checks } = debugged.report;
  if (verdict !== "passed") return undefined;
  const divideAndConquer = checks.some(({ id, state }) => id === "function" && state === "passed");
  if (scope === "function" && notes.length === 0) return { ...PLAIN_ASSIGNMENT, handIn: "function", divideAndConquer };
  for (const labels of ["numbers", "orientation", "any"] as const) {
    const assignment = { ...PLAIN_ASSIGNMENT, ...inputOf(debugged), divideAndConquer, labels };
    const { report } = (await readProgram(solution, assignment)).debugged;
    const isMet = labels === "any" || report.checks.some(({ id, state }) => id === "labels" && state === "passed");
    if (report.verdict === "passed" && isMet) return assignment;
  }
  return PLAIN_ASSIGNMENT;
}
