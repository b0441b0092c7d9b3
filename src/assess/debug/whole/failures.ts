/** The evidence of a slip outside the function, with the board on which it shows. */
import type { Halt } from "../../../lang/run/halt.js";
import { EXHAUSTIVE_K } from "../../judges/puzzle.js";
import { labelText } from "../../read/answer.js";
import { printedBoardIn } from "../../tester/program-under-test.js";
import type { Label } from "../board/cells.js";
import type { Evidence } from "../checks.js";
import { boardSpanOf, findingAt, quoteOf } from "../findings.js";
import { rowsOf } from "../function-verdict.js";
import type { FunctionVerdict } from "../function-verdict.js";
import type { CheckId, DebugFailure, DebugFinding } from "../report.js";
import type { Reaching } from "./every-board.js";
import { hasEnded, resultOf } from "./runs.js";
import type { WholeRun } from "./runs.js";
import type { Sighting } from "./sighting.js";

/** The smallest board that was printed wrongly, as it was printed. */
function printedFailure(
  { boards: { tested }, start }: Sighting,
  finding: DebugFinding | null,
): DebugFailure | undefined {
  const failure = tested?.report.failure;
  const answer = tested?.shown?.inspection?.judged?.answer;
  const hole = failure?.hole ?? start.tiling?.hole ?? failure?.report?.holes.at(0);
  if (!failure || hole === undefined) return undefined;
  const k = failure.k ?? Math.log2(start.side);
  const isWhole = answer?.rows === 2 ** k && answer.cols === 2 ** k;
  const cells = isWhole
    ? Array.from(answer.labels, (label) => labelText(answer, label))
    : Array<Label>(4 ** k).fill(undefined);
  return { k, hole, board: rowsOf(cells, 2 ** k), finding };
}

export function failing(sighting: Sighting, seen: Evidence, check: CheckId, finding: DebugFinding | null): Evidence {
  const findings = finding === null ? [] : [finding];
  return {
    ...seen,
    states: { ...seen.states, [check]: "failed" },
    findings,
    failure: printedFailure(sighting, finding),
  };
}

/** It is right on the smaller boards, and then runs past an array. From 32×32 on it may never have been meant for more. */
export function outgrown(
  sighting: Sighting,
  seen: Evidence,
  { at, texts }: Halt,
  k: number,
  { mustReachMaxK }: Reaching,
): Evidence {
  const { harness, recursive } = sighting;
  const code = quoteOf(recursive.program.source, at);
  const [name = ""] = /[\p{L}\w]+(?=\s*\[)/u.exec(code) ?? [];
  const declared = harness.outside.variable(name) ?? harness.outside.variable(name, true);
  const { line } = declared?.at ?? boardSpanOf(harness) ?? at;
  const finding = findingAt("small-array", line, [code, `${2 ** k}×${2 ** k}`, ...texts]);
  if (k <= EXHAUSTIVE_K || mustReachMaxK) return failing(sighting, seen, "first-call", finding);
  return { ...seen, findings: [finding], doubt: { code: "limit", text: code, line } };
}

/** A first call from (1,1) is the slip if the program prints a right board once that is (0,0). */
export function startsFromOne(
  { whole, harness }: Sighting,
  { attempt }: FunctionVerdict,
  run: WholeRun,
): DebugFinding | undefined {
  const { firstCall } = run;
  const corners = firstCall?.numbers.map((number, slot) =>
    attempt?.setup.roles[slot] === "corner" && number === 1 ? 0 : undefined,
  );
  if (firstCall === undefined || !corners?.includes(0)) return undefined;
  const other = whole.run(run.conditions, corners);
  const isMended = hasEnded(other) && printedBoardIn(resultOf(other).output)?.hole !== undefined;
  return isMended
    ? findingAt("first-call-from-one", firstCall.from.line, [harness.recursive.definition.name])
    : undefined;
}
