/** `tromino test` */
import { LONGEST_SECONDS, testSettingsOf } from "../../api/test-program.js";
import type { TestOptions } from "../../api/test-program.js";
import { reachOf } from "../../assess/assignment/assignment.js";
import type { Assignment } from "../../assess/assignment/assignment.js";
import { partsOf } from "../../assess/compiled/parts.js";
import { runCompiled } from "../../assess/compiled/runs.js";
import { jointVerdict } from "../../assess/compiled/verdict.js";
import { JUDGE_NAMES } from "../../assess/judges/names.js";
import { QUICK_K } from "../../assess/judges/puzzle.js";
import { LAYOUTS } from "../../assess/read/answer.js";
import type { TestReport } from "../../assess/tester/report.js";
import { runTest } from "../../assess/tester/tester.js";
import { givenChoice } from "../../engine/board/given.js";
import { refuse } from "../../engine/board/problem.js";
import { jsonLine } from "../../engine/formats/json.js";
import { ASSIGNMENT_WORDS } from "../../words/assess/assignment/assignment-words.js";
import { testLines } from "../../words/assess/test/terminal.js";
import { TESTING_WORDS } from "../../words/assess/test/verdict-words.js";
import type { Voice } from "../../words/language.js";
import { EXIT, UsageError } from "../exit.js";
import { assignmentIn } from "../files/assignment-file.js";
import { readProgram } from "../files/sources.js";
import { print } from "../files/write.js";
import { secondsFlag, wholeFlag } from "../flags/board-flags.js";
import { withBuilt } from "../native/build/build.js";
import { needsBuilding, startable } from "../native/build/source-file.js";
import { PARALLEL, withRunner } from "../native/processes.js";
import { withProgress } from "../terminal/progress.js";
import { pictureScreen } from "../terminal/terminal.js";
import { printedSource, printedTest } from "./json-reports.js";

interface TestFlags {
  readonly program: readonly string[];
  readonly assignment?: string;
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

/** The assignment states all that these flags would. */
function refuseBesideAssignment(flags: TestFlags, { handIn }: Assignment, voice: Voice): void {
  const words = ASSIGNMENT_WORDS[voice.language];
  const option = (["input", "judge", "maxK", "timeLimit"] as const).find((name) => flags[name] !== undefined);
  if (option !== undefined) refuse({ code: "conflict", option, other: "assignment" });
  if (handIn === "output") throw new UsageError(words.noSource);
  if (flags.program.length > 1 || !needsBuilding(flags.program[0])) throw new UsageError(words.needsSource);
}

export async function run(flags: TestFlags, voice: Voice): Promise<number> {
  const words = TESTING_WORDS[voice.language];
  const program = flags.program.at(0) ?? "";
  if (program === "") throw new UsageError(words.noProgram);
  const assignment = await assignmentIn(flags.assignment, voice);
  const settings = testSettingsOf(testOptionsOf(flags, voice));
  if (assignment !== undefined) refuseBesideAssignment(flags, assignment, voice);
  const end = async (verdict: TestReport["verdict"], json: () => object, lines: () => string[]): Promise<number> => {
    await print([flags.json === true ? jsonLine(json(), voice.oneBased) : `${lines().join("\n")}\n`], voice);
    return { passed: EXIT.yes, failed: EXIT.no, undecided: EXIT.undecided }[verdict];
  };

  if (!needsBuilding(program)) {
    const tested = await withRunner(voice, (run) =>
      withProgress(words.testing, voice, (onProgress) =>
        runTest((request) => run({ program: startable(program) }, request), { ...settings, onProgress }),
      ),
    );
    const lines = (): string[] => testLines(tested, program, voice, pictureScreen());
    return end(tested.report.verdict, () => printedTest(tested.report, voice), lines);
  }

  const source = await readProgram(program, voice);
  // The interpreter is large, so only a source loads it.
  const { debugProgram } = await import("../../api/debug.js");
  const { sourceTestLines } = await import("../../words/assess/test/source-terminal.js");
  const maxK = settings.mustReachMaxK ? Math.min(settings.maxK, QUICK_K) : undefined;
  const interpreted = await debugProgram(source, { maxK }, assignment);
  const asked = assignment && { ...reachOf(assignment), seconds: assignment.timeLimit ?? undefined };
  const compiled = await withBuilt(partsOf(source), undefined, voice, (built) => {
    const noted = "runner" in built ? { ...built, forgiven: [...source.forgiven, ...built.forgiven] } : built;
    return withProgress(words.testing, voice, (onProgress) =>
      runCompiled(noted, interpreted, { ...settings, ...asked, onProgress }),
    );
  });
  const lines = (): string[] =>
    sourceTestLines({ name: program, files: source.files, interpreted, compiled }, voice, pictureScreen());
  return end(jointVerdict(interpreted, compiled).verdict, () => printedSource(interpreted, compiled, voice), lines);
}
