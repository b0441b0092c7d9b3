/** `tromino test` */
import { LONGEST_SECONDS, testSettingsOf } from "../../api/test-program.js";
import type { TestOptions } from "../../api/test-program.js";
import { givenChoice } from "../../board/given.js";
import type { DebugReport } from "../../debug/report.js";
import { jsonLine } from "../../formats/json.js";
import { JUDGE_NAMES } from "../../judges/names.js";
import { QUICK_K } from "../../judges/puzzle.js";
import { LAYOUTS } from "../../read/answer.js";
import type { Runner } from "../../tester/program.js";
import type { TestReport } from "../../tester/report.js";
import { isSettled, sourceVerdict } from "../../tester/source-verdict.js";
import type { Ran } from "../../tester/source-verdict.js";
import { runTest } from "../../tester/tester.js";
import type { Tested } from "../../tester/tester.js";
import type { Voice } from "../../words/language.js";
import { testLines } from "../../words/test-text.js";
import { TESTING_WORDS } from "../../words/testing.js";
import { secondsFlag, wholeFlag } from "../board-flags.js";
import { withBuilt } from "../build/build.js";
import type { Source } from "../build/build.js";
import { isSource, readSource, startable } from "../build/source-file.js";
import { printedSource, printedTest } from "../check-json.js";
import { EXIT, UsageError } from "../exit.js";
import { PARALLEL, withRunner } from "../processes.js";
import { withProgress } from "../progress.js";
import { pictureScreen } from "../terminal.js";
import { print } from "../write.js";

interface TestFlags {
  readonly program: readonly string[];
  readonly input?: string;
  readonly judge?: string;
  readonly maxK?: string;
  readonly seed?: string;
  readonly timeLimit?: string;
  readonly parallel?: string;
  readonly holeMark?: string;
  readonly layout?: string;
  readonly width?: string;
  readonly all?: boolean;
  readonly json?: boolean;
}

function testOptionsOf(flags: TestFlags, voice: Voice): TestOptions {
  return {
    input: flags.input,
    args: flags.program.slice(1),
    judge: flags.judge === undefined ? undefined : givenChoice("judge", flags.judge, JUDGE_NAMES),
    oneBased: voice.oneBased,
    maxK: wholeFlag("maxK", flags.maxK),
    seed: wholeFlag("seed", flags.seed),
    timeLimit: secondsFlag(flags.timeLimit, LONGEST_SECONDS),
    parallel: wholeFlag("parallel", flags.parallel) ?? PARALLEL,
    all: flags.all,
    holeMark: flags.holeMark,
    layout: flags.layout === undefined ? undefined : givenChoice("layout", flags.layout, LAYOUTS),
    width: wholeFlag("width", flags.width),
  };
}

/** The debugger is large, so only a source loads it. It goes at least as far as the board on which the runs failed. */
async function readFunction({ name, text }: Source, ran: Ran, maxK: number): Promise<DebugReport> {
  const { debug } = await import("../../api/debug.js");
  const failedK = "report" in ran ? (ran.report.failure?.k ?? 0) : 0;
  return debug(text, { fileName: name, maxK: Math.min(Math.max(maxK, failedK), QUICK_K) });
}

export async function run(flags: TestFlags, voice: Voice): Promise<number> {
  const words = TESTING_WORDS[voice.language];
  const program = flags.program.at(0) ?? "";
  if (program === "") throw new UsageError(words.noProgram);
  const settings = testSettingsOf(testOptionsOf(flags, voice));
  const test = (runner: Runner): Promise<Tested> =>
    withProgress(words.testing, voice, (onProgress) => runTest(runner, { ...settings, onProgress }));
  const end = async (verdict: TestReport["verdict"], json: () => object, lines: () => string[]): Promise<number> => {
    await print([flags.json === true ? jsonLine(json(), voice.oneBased) : `${lines().join("\n")}\n`], voice);
    return { passed: EXIT.yes, failed: EXIT.no, undecided: EXIT.undecided }[verdict];
  };

  if (!isSource(program)) {
    const tested = await withRunner(voice, (run) => test((request) => run({ program: startable(program) }, request)));
    const lines = (): string[] => testLines(tested, program, voice, pictureScreen());
    return end(tested.report.verdict, () => printedTest(tested.report, voice), lines);
  }

  const source = await readSource(program, voice);
  const ran = await withBuilt(source, undefined, voice, async (built) =>
    "runner" in built ? { ...(await test(built.runner)), forgiven: [...source.forgiven, ...built.forgiven] } : built,
  );
  const read = isSettled(ran) ? null : await readFunction(source, ran, settings.maxK);
  const { sourceTestLines } = await import("../../words/source-test-text.js");
  const lines = (): string[] =>
    sourceTestLines({ file: program, text: source.text, ran, read }, voice, pictureScreen());
  return end(sourceVerdict(ran, read).verdict, () => printedSource(ran, read, voice), lines);
}
