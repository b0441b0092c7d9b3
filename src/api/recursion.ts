/** The recursion behind a tiling: its steps and its cost. */
import { kOf } from "../engine/board/board.js";
import type { Whole } from "../engine/board/cell.js";
import { givenOptions, givenWhole } from "../engine/board/given.js";
import { refuse } from "../engine/board/problem.js";
import { eachSerialisable, serialisable } from "../engine/board/serialisable.js";
import { givenTiling } from "../engine/board/tiling.js";
import type { Tiling } from "../engine/board/tiling.js";
import type { Recursion } from "../engine/divide/call.js";
import { costOf } from "../engine/divide/cost.js";
import type { Cost } from "../engine/divide/cost.js";
import { DivideTiling } from "../engine/divide/divide-tiling.js";
import { stepsFrom } from "../engine/divide/step-events.js";
import type { Step } from "../engine/divide/step-events.js";
import { momentAt, stepsIn } from "../engine/divide/steps.js";

/** The first and last step wanted; by default, all. */
export interface StepRange {
  readonly from?: Whole;
  readonly to?: Whole;
}

/** On a board that suits the recursion, a tiling without a `k` is one that was chosen by its number. */
export function refuseRecursion(tiling: Tiling, option?: string): never {
  const { board, k } = tiling;
  const isChosen = k === undefined && board.holeCount === 1 && kOf(board) !== undefined;
  return refuse({ code: "no-recursion", option, ...(isChosen && { isChosen }) });
}

/** `option` names what needs the recursion, for the message if there is none. */
export function recursionOf(tiling: Tiling, option?: string): Recursion {
  givenTiling(tiling);
  return tiling instanceof DivideTiling ? tiling.recursion : refuseRecursion(tiling, option);
}

export function givenStep(option: string, value: unknown, { k }: Recursion, least: bigint): bigint {
  const given = givenWhole(option, value);
  if (given < least || given > stepsIn(k)) refuse({ code: "out-of-range", option, given, least, most: stepsIn(k) });
  return given;
}

export function rangeOf(recursion: Recursion, range: StepRange): [from: bigint, to: bigint] {
  givenOptions(range, ["from", "to"]);
  const from = givenStep("from", range.from ?? 1, recursion, 1n);
  const to = givenWhole("to", range.to ?? stepsIn(recursion.k));
  // A range may run past the end, as one over the lines of a file may.
  return [from, to > stepsIn(recursion.k) ? stepsIn(recursion.k) : givenStep("to", to, recursion, from)];
}

/**
 * The events of the recursion that made a tiling. The first takes k operations wherever it is.
 *
 * @example
 * const [step] = steps(tile({ k: 100, hole: [0, 0] }), { from: 10n ** 50n });
 */
export function steps(tiling: Tiling, range: StepRange = {}): IterableIterator<Step> {
  const recursion = recursionOf(tiling);
  const [from, to] = rangeOf(recursion, range);
  return eachSerialisable(stepsFrom(momentAt(recursion, from), to));
}

/** The exact cost of the recursion that made a tiling, without running it. */
export function cost(tiling: Tiling): Cost {
  return serialisable(costOf(recursionOf(tiling)));
}
