/** Runs one case and judges it. */
import { decodeText } from "../../engine/formats/decode.js";
import type { Inspection } from "../check/inspect.js";
import type { Rejection } from "../judges/rejection.js";
import { JUDGES } from "../judges/table.js";
import { crashOf, ranThrough } from "./ending.js";
import type { TestCase } from "./plan.js";
import type { ProgramUnderTest } from "./program-under-test.js";
import type { RunResult } from "./program.js";
import type { TestFailure } from "./report.js";

export interface Outcome {
  readonly testCase: TestCase;
  readonly result: RunResult;
  /** `unreadable` is neither right nor wrong. */
  readonly kind: "right" | TestFailure["kind"];
  readonly inspection?: Inspection;
  readonly reason?: Rejection;
}

export function printedNoBoard({ inspection }: Pick<Outcome, "inspection">): boolean {
  const code = inspection?.report.unreadable?.code;
  return code === "empty" || code === "no-board";
}

/** A judge forgives nothing, not even an exit code. */
function strictOutcome(
  program: ProgramUnderTest,
  testCase: TestCase,
  result: RunResult,
  reason: Rejection | undefined,
): Outcome {
  if (reason === undefined) return { testCase, result, kind: result.failure ?? "right" };
  const inspection = testCase.k === undefined ? undefined : program.inspect(result, testCase);
  return { testCase, result, kind: "wrong-answer", reason, inspection };
}

export function outcomeOf(program: ProgramUnderTest, testCase: TestCase, result: RunResult): Outcome {
  const { judge } = program.settings;
  const { failure, output } = result;
  if (judge !== undefined) {
    const reason = failure === undefined ? JUDGES[judge].check(testCase.request.input, decodeText(output)) : undefined;
    return strictOutcome(program, testCase, result, reason);
  }
  if (failure !== undefined && !ranThrough(result)) return { testCase, result, kind: failure };
  const inspection = program.inspect(result, testCase.ownSize === true ? {} : testCase);
  const { verdict, holes, boards } = inspection.report;
  if (verdict === "valid") return { testCase, result, inspection, kind: holes.length === 1 ? "right" : "unreadable" };
  // Of several boards for one puzzle, the wrong one may not be the one that was meant as the answer.
  if (verdict === "invalid")
    return {
      testCase,
      result,
      inspection,
      kind: boards > 1 && testCase.hole !== undefined ? "unreadable" : "wrong-answer",
    };
  return {
    testCase,
    result,
    inspection,
    kind: printedNoBoard({ inspection }) && failure !== undefined ? failure : "unreadable",
  };
}

export async function runCase(program: ProgramUnderTest, testCase: TestCase): Promise<Outcome> {
  const result = await program.run(testCase.request);
  const { k, hole } = testCase;
  // The smallest boards are quick to read, and have conventions of their own.
  if (
    program.settings.judge !== undefined ||
    result.failure !== undefined ||
    k === undefined ||
    k < 3 ||
    hole === undefined
  )
    return outcomeOf(program, testCase, result);
  const output = decodeText(result.output);
  if (program.familiar.isRight(output, { k, hole })) return { testCase, result, kind: "right" };
  const outcome = outcomeOf(program, testCase, result);
  if (outcome.kind === "right") program.familiar.learn(output, { k, hole });
  return outcome;
}

export function failureOf({ testCase, result, kind, inspection, reason }: Outcome): TestFailure {
  return {
    kind: kind === "right" ? "unreadable" : kind,
    k: testCase.k ?? null,
    hole: testCase.hole ?? null,
    ...testCase.request,
    status: result.status ?? null,
    crash: crashOf(result) ?? null,
    errors: result.errors ?? "",
    reason: reason ?? null,
    report: kind === "crash" ? null : (inspection?.report ?? null),
  };
}
