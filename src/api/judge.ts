/** The online judges, as the library offers them. */
import { JUDGE_NAMES } from "../assess/judges/names.js";
import type { JudgeName } from "../assess/judges/names.js";
import { isMalformed } from "../assess/judges/rejection.js";
import type { Rejection } from "../assess/judges/rejection.js";
import { JUDGES } from "../assess/judges/table.js";
import type { Whole } from "../engine/board/cell.js";
import { givenChoice, givenOptions, givenSeed, refuseType } from "../engine/board/given.js";

/** A judge's verdict on one output. */
export interface Ruling {
  readonly verdict: "accepted" | "wrong-answer" | "malformed";
  /** The first fault found; `null` if the output is accepted. */
  readonly reason: Rejection | null;
}

/** An online judge. An input that it would never give is refused with a `TrominoError`. */
export interface Judge {
  /** An accepted output for an input. */
  solve(input: string): string;
  /** Judges an output as strictly as the judge does. */
  check(input: string, output: string): Ruling;
  /** Inputs that cover the corner cases, smallest first, each with an accepted output. */
  cases(options?: { readonly seed?: Whole }): IterableIterator<{ input: string; output: string }>;
}

/** The seed is fixed unless one is given, so that a verdict can be repeated. */
export function caseSeed(seed: Whole | undefined): Whole {
  return givenSeed(seed ?? 1);
}

/** Anything else, such as bytes, would be judged by its description. */
function givenString(option: string, value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : refuseType(option, value, "string");
}

/**
 * The online judge of a name.
 *
 * @example
 * judge("timus-1401").solve("2\n1 1\n");
 */
export function judge(name: JudgeName): Judge {
  const rules = JUDGES[givenChoice("judge", name, JUDGE_NAMES)];
  return {
    solve: (input) => rules.solve(givenString("input", input)),
    check(input, output) {
      const reason = rules.check(givenString("input", input), givenString("output", output));
      if (reason === undefined) return { verdict: "accepted", reason: null };
      return { verdict: isMalformed(reason) ? "malformed" : "wrong-answer", reason };
    },
    *cases(options = {}) {
      givenOptions(options, ["seed"]);
      for (const { input } of rules.cases(caseSeed(options.seed))) yield { input, output: rules.solve(input) };
    },
  };
}
