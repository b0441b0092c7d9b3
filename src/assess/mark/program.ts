/** Runs a student's whole program, and sets what comes of it beside the mark of its function. */
import { decodeText } from "../../engine/formats/decode.js";
import { QUICK_K } from "../judges/puzzle.js";
import type { Built, Unbuilt } from "../tester/building.js";
import type { TestSettings } from "../tester/program-under-test.js";
import type { TestReport } from "../tester/report.js";
import { sourceVerdict } from "../tester/source-verdict.js";
import type { Ran } from "../tester/source-verdict.js";
import { runTest } from "../tester/tester.js";
import type { ProgramParts } from "./parts.js";
import { UNJUDGED, keptOutput } from "./report.js";
import type { Judgement } from "./report.js";
import { SEED, scoreOf } from "./score.js";

/** Builds a source, and calls `work` with a runner of it or with the reason why there is none. */
export type Builder = <Result>(source: ProgramParts, work: (built: Built) => Promise<Result>) => Promise<Result>;

/** Java is slow to start. Once its function is known to be right, these boards try its input and printing. */
const JAVA_K = 3;

function settingsFor({ verdict, debug }: Judgement, parallel: number): TestSettings {
  return {
    judge: undefined,
    input: undefined,
    args: [],
    oneBased: false,
    seconds: undefined,
    question: { asked: {}, hints: {} },
    parallel,
    maxK: debug?.language === "java" && verdict === "passed" ? JAVA_K : QUICK_K,
    mustReachMaxK: false,
    seed: SEED,
    // A wrong function has its score already.
    all: verdict !== "failed",
    onProgress: undefined,
  };
}

/** A source that only lacks something of this machine's is marked as if nothing were run. */
function unbuilt(read: Judgement, notBuilt: Unbuilt): Judgement {
  const isRefused = "error" in notBuilt && notBuilt.lacks === undefined;
  if (!isRefused || read.verdict === "failed") return { ...read, notBuilt };
  return {
    ...read,
    line: null,
    verdict: "undecided",
    score: null,
    basis: null,
    cause: { code: "not-built" },
    notBuilt,
  };
}

function scoreOfRuns({ sizes = [] }: TestReport): number {
  return scoreOf(sizes.map(({ passed, cases }) => passed / cases));
}

function combined(read: Judgement, ran: Ran): Judgement {
  if (!("report" in ran)) return unbuilt(read, ran);
  const { report: test, shown } = ran;
  const { verdict, fault } = sourceVerdict(ran, read);
  if (fault === "function") return { ...read, test };
  const { file, source, debug, divideAndConquer } = read;
  const facts = { ...UNJUDGED, file, source, debug, divideAndConquer, test, verdict };
  if (verdict === "passed") {
    // Every tiling of the smallest boards is that of divide and conquer.
    const isShown = (test.maxK ?? 0) > 2;
    const isOther = test.notes.some(({ code }) => code === "other-tiling");
    return { ...facts, score: 100, basis: "program", divideAndConquer: isShown ? !isOther : divideAndConquer };
  }
  const output = shown === undefined ? null : keptOutput(decodeText(shown.result.output));
  if (verdict === "undecided" || test.failure === null)
    return { ...facts, output, line: read.line, cause: { code: read.verdict === "passed" ? "test" : "debug" } };
  const { k, hole } = test.failure;
  return {
    ...facts,
    score: scoreOfRuns(test),
    basis: "program",
    failure: k === null ? null : { k, hole },
    cause: { code: fault === "rest" ? "input-or-printing" : "test" },
    output,
  };
}

export async function judgeProgram(
  read: Judgement,
  parts: ProgramParts,
  build: Builder,
  parallel: number,
): Promise<Judgement> {
  const ran = await build<Ran>(parts, async (built) =>
    "runner" in built
      ? { ...(await runTest(built.runner, settingsFor(read, parallel))), forgiven: built.forgiven }
      : built,
  );
  return combined(read, ran);
}
