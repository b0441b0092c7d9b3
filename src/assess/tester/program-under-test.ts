/** The program under test: gives it a puzzle in some habit, and looks at what it prints. */
import type { Whole } from "../../engine/board/cell.js";
import type { Place, Puzzle } from "../../engine/board/grid.js";
import { inspect } from "../check/inspect.js";
import type { Inspection, Inquiry } from "../check/inspect.js";
import { kOfAnswer } from "../check/numbering.js";
import type { JudgeName } from "../judges/names.js";
import { fill, fillInput } from "../judges/template.js";
import { metLimit } from "./ending.js";
import { Familiar } from "./familiar.js";
import type { Habit } from "./habits.js";
import { limitsFor, runOnce } from "./program.js";
import type { RunRequest, RunResult, Runner } from "./program.js";

/** The checked options of a test; `TestOptions` explains them. */
export interface TestSettings {
  readonly judge: JudgeName | undefined;
  readonly input: string | undefined;
  readonly args: readonly string[];
  /** Where the program has been watched reading, this is all that is left of detecting: the habits that fit. */
  readonly habits?: readonly Habit[];
  readonly oneBased: boolean;
  readonly seconds: number | undefined;
  readonly question: Inquiry;
  readonly parallel: number;
  readonly minK?: number;
  readonly maxK: number;
  /** Whether the user named the largest board, so that a program cannot plead a limit of its own. */
  readonly mustReachMaxK: boolean;
  /** Only a few holes of each size, to confirm what is already known. */
  readonly fewBoards?: boolean;
  /** The boards for a program that takes both size and hole, if the caller has chosen them. */
  readonly puzzles?: readonly Puzzle[];
  readonly seed: Whole;
  readonly all: boolean;
  readonly onProgress: ((done: number) => void) | undefined;
}

/** A 2^k board that a run printed, right or wrong. */
export interface PrintedBoard {
  readonly k: number;
  readonly labels: Int32Array;
  /** Its hole, if it is a valid tiling. */
  readonly hole: Place | undefined;
}

/** A run that is made to learn how the program reads. */
export interface Probe {
  readonly puzzle: Puzzle;
  readonly request: RunRequest;
  readonly result: RunResult;
  readonly board: PrintedBoard | undefined;
}

export class ProgramUnderTest {
  readonly settings: TestSettings;
  readonly familiar = new Familiar();
  readonly #runner: Runner;

  constructor(runner: Runner, settings: TestSettings) {
    this.#runner = runner;
    this.settings = settings;
  }

  requestFor({ input, args }: Habit, puzzle: Puzzle): RunRequest {
    const { oneBased, seconds } = this.settings;
    return {
      input: fillInput(input, puzzle, oneBased),
      args: [...this.settings.args, ...args].map((arg) => fill(arg, puzzle, oneBased)),
      ...limitsFor(puzzle, seconds),
    };
  }

  run(request: RunRequest): Promise<RunResult> {
    return runOnce(this.#runner, request);
  }

  /** Does the jobs in order, no more at once than the user allows. */
  async each<Job, Done>(jobs: readonly Job[], work: (job: Job) => Promise<Done>): Promise<Done[]> {
    const { parallel } = this.settings;
    const done: Done[] = [];
    for (let at = 0; at < jobs.length; at += parallel)
      done.push(...(await Promise.all(jobs.slice(at, at + parallel).map(work))));
    return done;
  }

  inspect({ output }: RunResult, puzzle: Partial<Puzzle>, skipDiagnosis = false): Inspection {
    return inspectOutput(output, this.settings.question, puzzle, skipDiagnosis);
  }

  /** `sized` says that the program is thought to read its size, which may then help to read a wrong board. */
  probe(habit: Habit, puzzles: readonly Puzzle[], sized: boolean): Promise<Probe[]> {
    return this.each(puzzles, async (puzzle) => {
      const request = this.requestFor(habit, puzzle);
      const result = await this.run(request);
      const board = metLimit(result)
        ? undefined
        : printedBoardIn(result.output, sized ? puzzle.k : undefined, this.settings.question);
      return { puzzle, request, result, board };
    });
  }
}

function inspectOutput(
  output: RunResult["output"],
  { asked, hints }: Inquiry,
  { k, hole }: Partial<Puzzle>,
  skipDiagnosis: boolean,
): Inspection {
  const size = k === undefined ? undefined : { rows: 2 ** k, cols: 2 ** k };
  return inspect(output, {
    asked: {
      ...asked,
      size,
      holes: hole && [hole],
      oneHole: true,
      skipDiagnosis: skipDiagnosis || asked.skipDiagnosis,
    },
    hints: { ...hints, size },
  });
}

/** `likelyK` may help to read a wrong board. */
export function printedBoardIn(
  output: RunResult["output"],
  likelyK?: number,
  inquiry: Inquiry = { asked: {}, hints: {} },
): PrintedBoard | undefined {
  const free = inspectOutput(output, inquiry, {}, true);
  const settled = likelyK === undefined || (free.report.verdict === "valid" && free.report.holes.length === 1);
  const { judged, report } = settled ? free : inspectOutput(output, inquiry, { k: likelyK }, true);
  const k = judged === null ? undefined : kOfAnswer(judged.answer);
  if (judged === null || k === undefined || k === 0) return undefined;
  const tiled = report.verdict === "valid" && report.holes.length === 1;
  return { k, labels: judged.answer.labels, hole: tiled ? report.holes[0] : undefined };
}

/** Equal for runs that print the same board. Prompts, echoes and timings may differ. */
export function boardKey({ board }: Probe): string {
  return board === undefined ? "" : (board.hole ?? board.labels).join();
}
