/** The front door of testing a program. */
import { JUDGE_NAMES } from "../assess/judges/names.js";
import type { JudgeName } from "../assess/judges/names.js";
import { QUICK_K } from "../assess/judges/puzzle.js";
import type { TestSettings } from "../assess/tester/program-under-test.js";
import type { Runner } from "../assess/tester/program.js";
import type { TestReport } from "../assess/tester/report.js";
import { runTest } from "../assess/tester/tester.js";
import type { Whole } from "../engine/board/cell.js";
import {
  givenChoice,
  givenFlag,
  givenInRange,
  givenOptions,
  givenSeconds,
  givenText,
  refuseType,
} from "../engine/board/given.js";
import { refuse } from "../engine/board/problem.js";
import { serialisable } from "../engine/board/serialisable.js";
import { questionOf } from "./check.js";
import type { CheckOptions } from "./check.js";
import { caseSeed } from "./judge.js";

/** How to test a program. With no `input`, `judge` or placeholder in `args`, its way of taking input is found out. */
export interface TestOptions extends Pick<CheckOptions, "holeMark" | "layout" | "width"> {
  /** A template of the standard input, such as `{k} {row} {col}`. It may leave out the size or the hole. */
  readonly input?: string;
  /** The program's arguments, which may hold the same placeholders. */
  readonly args?: readonly string[];
  /** Use this online judge's input, sizes and strict check. */
  readonly judge?: JudgeName;
  /** Whether `{row}`, `{col}` and `{up}` count from 1. */
  readonly oneBased?: boolean;
  /** The largest board is 2^maxK × 2^maxK: 6 by default, or the judge's limit. */
  readonly maxK?: Whole;
  /** Chooses the holes of boards past 16×16. */
  readonly seed?: Whole;
  /** Seconds for each run; passed to the runner. */
  readonly timeLimit?: number;
  /** How many cases run at once; 1 by default. */
  readonly parallel?: Whole;
  /** Go on past a failure, and give the share passed at each size in `sizes`. */
  readonly all?: boolean;
  /** Called with the share of the cases that is done. */
  readonly onProgress?: (done: number) => void;
}

const LARGEST_K = 10;
export const LONGEST_SECONDS = 3600;
const KNOWN = [
  "input",
  "args",
  "judge",
  "oneBased",
  "maxK",
  "seed",
  "timeLimit",
  "parallel",
  "all",
  "onProgress",
] as const;
const READING = ["holeMark", "layout", "width"] as const;

export function testSettingsOf(options: TestOptions): TestSettings {
  givenOptions(options, [...KNOWN, ...READING]);
  const { input, args = [], timeLimit, holeMark, layout, width, onProgress } = options;
  const judge = options.judge === undefined ? undefined : givenChoice("judge", options.judge, JUDGE_NAMES);
  const other = (["input", ...READING] as const).find((option) => options[option] !== undefined);
  if (judge !== undefined && other !== undefined) refuse({ code: "conflict", option: "judge", other });
  return {
    judge,
    input: input === undefined ? undefined : givenText(input),
    args: Array.from(Array.isArray(args) ? args : [args], givenText),
    oneBased: givenFlag("oneBased", options.oneBased ?? false),
    seconds: timeLimit === undefined ? undefined : givenSeconds(timeLimit, LONGEST_SECONDS),
    question: questionOf({ holeMark, layout, width }),
    parallel: givenInRange("parallel", options.parallel ?? 1, 1, 256),
    maxK: givenInRange("maxK", options.maxK ?? (judge === undefined ? QUICK_K : LARGEST_K), 1, LARGEST_K),
    mustReachMaxK: options.maxK !== undefined,
    seed: caseSeed(options.seed),
    all: givenFlag("all", options.all ?? false),
    onProgress,
  };
}

/**
 * Tests a program on every hole up to 16×16 and on seeded holes beyond. `runner` runs it once.
 *
 * @example
 * const { verdict } = await testProgram(({ input }) => myProgram(input), { input: "{k} {row} {col}" });
 */
export async function testProgram(runner: Runner, options: TestOptions = {}): Promise<TestReport> {
  if (typeof runner !== "function") refuseType("runner", runner, "function");
  return serialisable((await runTest(runner, testSettingsOf(options))).report);
}
