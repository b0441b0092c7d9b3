/** The three ways to try a function: as its `main` calls it, from the state that `main` builds, or standing alone. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Habit } from "../../tester/habits.js";
import { holeMeant, puzzleMeant } from "../../tester/hole-meaning.js";
import { STEPS } from "../budget.js";
import { Harness } from "../harness.js";
import { statedCalls, tryFunction } from "../trial.js";
import type { Trial } from "../trial.js";
import { Outside } from "./outside.js";
import type { RecursiveFunction } from "./recursive-function.js";
import { meaningsOf, rankedCalls } from "./roles.js";
import type { RankedCall, Role } from "./roles.js";
import { NO_BOARD, cellChoices, setupsOf } from "./setup.js";
import type { Cells, Setup } from "./setup.js";
import { signatureOf } from "./slots.js";
import { AS_WRITTEN } from "./stand-alone.js";
import type { Start } from "./start.js";
import { numberFor } from "./template.js";
import { withoutTraces } from "./traces.js";

/** A first call that was seen: the size and the hole's two numbers that `main` was given, and the number in each slot. */
export interface SeenCall {
  readonly given: Puzzle;
  readonly numbers: readonly number[];
}

const newBudget = (): { left: number } => ({ left: STEPS.trial });

/** The likely ways to call a function with no `main` before it. `stated` are the arguments, if the user has given them. */
export function standingAlone(
  recursive: RecursiveFunction,
  stated?: readonly string[],
): { harness: Harness; setups: Setup[] } {
  const signature = signatureOf(recursive);
  const harness = new Harness(recursive, { signature, start: undefined });
  const { outside } = harness;
  const firsts = signature.slots.map(({ first }) => outside.constant(first));
  const calls = stated === undefined ? rankedCalls(recursive, signature, outside, firsts) : statedCalls(stated);
  return { harness, setups: setupsOf(calls, cellChoices(recursive, outside, harness.model.isAssumed)) };
}

export function likeliestRoles(recursive: RecursiveFunction): readonly Role[] {
  const signature = signatureOf(recursive);
  const outside = new Outside(recursive);
  const firsts = signature.slots.map(({ first }) => outside.constant(first));
  return rankedCalls(recursive, signature, outside, firsts).at(0)?.roles ?? [];
}

export function trialAlone(
  recursive: RecursiveFunction,
  puzzles: readonly Puzzle[],
  stated?: readonly string[],
): Trial {
  const { harness, setups } = standingAlone(recursive, stated);
  return tryFunction(harness, setups, puzzles, newBudget(), stated !== undefined);
}

function callsAfter(
  { recursive, surroundings: { signature }, outside }: Harness,
  seen: readonly SeenCall[],
): RankedCall[] {
  const firsts = seen[0].numbers.map((number, slot) =>
    seen.every(({ numbers }) => Object.is(numbers[slot], number)) ? number : undefined,
  );
  return rankedCalls(recursive, signature, outside, firsts);
}

const cellsOf = ({ home, fill, mark }: Start): readonly Cells[] =>
  home === undefined ? NO_BOARD : [{ fill, mark, perTile: undefined }];

/** Whether a call has the numbers that `main` gave, where its input meant this puzzle. */
function isCallOf({ texts, roles }: RankedCall, puzzle: Puzzle | undefined, numbers: readonly number[]): boolean {
  return (
    puzzle !== undefined &&
    texts.every((text, slot) => roles[slot] === "other" || numberFor(text, puzzle) === numbers[slot])
  );
}

/**
 * `main` gets each puzzle as its input, in one of `habits`, and makes its own call. The parameters have roles only if a
 * likely call has the very numbers that were seen, and only then is a failure surely the function's.
 */
export function trialAsWritten(
  harness: Harness,
  start: Start,
  habits: readonly Habit[],
  seen: readonly SeenCall[],
  puzzles: readonly Puzzle[],
): Trial {
  const calls = callsAfter(harness, seen);
  const { signature } = harness.surroundings;
  const texts = signature.slots.map(() => "?");
  const roleless = (origin: 0 | 1): RankedCall => ({
    args: signature.spell(texts),
    texts,
    roles: texts.map(() => "other"),
    origin,
    cost: 20,
  });
  const setups = habits.flatMap((habit): Setup[] => {
    const fits = (call: RankedCall): boolean =>
      seen.every(({ given, numbers }) => isCallOf(call, puzzleMeant(habit, given), numbers));
    const own = calls.find(fits);
    return setupsOf(own ? [own] : [roleless(holeMeant(habit, 1, [0, 0]) ? 0 : 1)], cellsOf(start)).map((setup) => ({
      ...setup,
      habit,
    }));
  });
  const trial = tryFunction(
    harness,
    setups.toSorted((a, b) => a.cost - b.cost),
    puzzles,
    newBudget(),
  );
  const best = trial.attempts.at(0);
  const isUnderstood =
    best !== undefined && start.home !== undefined && best.setup.roles.some((role) => role !== "other");
  return best?.failure === undefined ? trial : { ...trial, isSure: isUnderstood, hasGuessed: !isUnderstood };
}

/** What a number outside the function may be: whatever it equals in the program's own puzzle, or else a mere constant. */
function guessesOf({ settings, side, tiling }: Start): Setup["guesses"] {
  const own: Puzzle = { k: Math.log2(side), hole: tiling?.hole ?? [-2, -2] };
  return new Map(
    [...settings].flatMap(([name, value]) => {
      const equal = [...new Set([...meaningsOf(name), "side", "k"])].filter((text) => numberFor(text, own) === value);
      return equal.length === 0 ? [] : [[name, [...equal, AS_WRITTEN]] as const];
    }),
  );
}

/** `main` runs with its own input, and then its board and its call are changed for each puzzle. */
export function trialFromStart(
  harness: Harness,
  start: Start,
  seen: readonly SeenCall[],
  puzzles: readonly Puzzle[],
): Trial {
  return tryFunction(
    harness,
    setupsOf(callsAfter(harness, seen), cellsOf(start), guessesOf(start)),
    puzzles,
    newBudget(),
  );
}

/** The likely meanings of the parameters by the function's own text, for a first call that may be wrong. */
export function setupsByText(harness: Harness, start: Start, seen: readonly SeenCall[]): Setup[] {
  const { recursive, surroundings, outside } = harness;
  const slots = surroundings.signature.slots.map((slot) => ({ ...slot, first: undefined }));
  const firsts = seen[0].numbers.map((number) => (Number.isNaN(number) ? number : undefined));
  const calls = rankedCalls(recursive, { ...surroundings.signature, slots }, outside, firsts);
  return setupsOf(calls, cellsOf(start), guessesOf(start)).filter(({ origin, firstIndex }) => origin === firstIndex);
}

export const trialUnder = (harness: Harness, setup: Setup, puzzles: readonly Puzzle[]): Trial => ({
  ...tryFunction(harness, [setup], puzzles, newBudget()),
  isSure: true,
});

/** The harness and the setups under which a trial's function can be called on any sub-board, the likeliest first. */
export function freelyCalled({ harness, attempts }: Trial): { harness: Harness; setups: Setup[] } {
  const { start } = harness.surroundings;
  const recursive = withoutTraces(harness.recursive);
  if (start !== undefined && (!start.canRemake || start.isDear)) return standingAlone(recursive);
  const guesses = start && guessesOf(start);
  return {
    harness: recursive === harness.recursive ? harness : new Harness(recursive, harness.surroundings),
    setups: attempts.map(({ setup }) => ({ ...setup, habit: undefined, guesses: guesses ?? setup.guesses })),
  };
}
