/** Runs a program on one puzzle in one form of input, and keeps count of the work. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Conditions } from "../../../lang/run/machine.js";
import { fill, fillInput, readsOf } from "../../judges/template.js";
import type { Reads } from "../../judges/template.js";
import { namesIn } from "../../tester/habits.js";
import type { Habit } from "../../tester/habits.js";
import { printedBoardIn } from "../../tester/program-under-test.js";
import type { Probe } from "../../tester/program-under-test.js";
import { limitsFor } from "../../tester/program.js";
import { STEPS } from "../budget.js";
import type { Budget } from "../budget.js";
import type { Role } from "../setup/roles.js";
import { resultOf } from "./runs.js";
import type { WholeProgram, WholeRun } from "./runs.js";

/** A probe, with all that was seen of its run. Its puzzle's hole is the two numbers that were given. */
export type Watched = Probe & { readonly run: WholeRun };

/** More characters than this are no board of side 8, however it is traced, and are slow to read. */
const MOST_FOR_A_PROBE = 2 ** 17;

export const readsOfForm = (form: Habit): Reads => readsOf(namesIn(form));

export class Prober {
  readonly budget: Budget = { left: STEPS.intake };
  waitsForInput = true;
  readonly roles: readonly Role[];
  readonly #whole: WholeProgram;

  constructor(whole: WholeProgram, roles: readonly Role[]) {
    this.roles = roles;
    this.#whole = whole;
  }

  probe({ input, args }: Habit, puzzle: Puzzle, waitsForInput = this.waitsForInput): Watched {
    const request = {
      input: fillInput(input, puzzle),
      args: args.map((arg) => fill(arg, puzzle)),
      ...limitsFor(puzzle, undefined),
    };
    const conditions: Conditions = { ...request, waitsForInput, steps: STEPS.patience, garbage: 0 };
    const run = this.#whole.run(conditions);
    this.budget.left -= run.steps;
    const result = resultOf(run);
    const isSized = ["size", "both"].includes(readsOfForm({ input, args }));
    const isFlood = run.halt?.kind === "output" || (isSized && result.output.length > MOST_FOR_A_PROBE);
    const board = isFlood ? undefined : printedBoardIn(result.output, isSized ? puzzle.k : undefined);
    return { puzzle, request, result, run, board };
  }
}
