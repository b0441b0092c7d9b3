/** Tries each likely way to call the function, and finds the smallest board on which the best of them fails. */
import type { Puzzle } from "../../engine/board/grid.js";
import { shareLaid } from "./board/tiles.js";
import type { Budget } from "./budget.js";
import type { Harness, Run } from "./harness.js";
import type { RankedCall, Role } from "./setup/roles.js";
import type { Setup } from "./setup/setup.js";
import { AS_WRITTEN } from "./setup/stand-alone.js";

/** One way to call the function, and how far it got. */
export interface Attempt {
  readonly setup: Setup;
  /** How many boards come before the first failure. */
  readonly passed: number;
  readonly failure: { readonly puzzle: Puzzle; readonly run: Run } | undefined;
}

export interface Trial {
  readonly harness: Harness;
  readonly puzzles: readonly Puzzle[];
  /** The best first. It passes if any does. Empty if the parameters fit no call. */
  readonly attempts: readonly Attempt[];
  /** Whether the best is surely what the author meant, so that its failure is the function's own. */
  readonly isSure: boolean;
  /** Whether the best rests on a guess at more than its parameters' roles: an outer variable, a first value, a list's form. */
  readonly hasGuessed: boolean;
  /** Whether the user gave the call. */
  readonly isStated?: boolean;
}

/** The boards up to 4×4. A call that is not the one meant hardly passes them all. */
export const SMALL_BOARDS = 20;
const MOST_SETUPS = 1500;
const MOST_GUESSES = 24;
const MOST_KEPT = 4;
const STEPS_TO_READ_A_LIST = 10_000;
/** Once the budget is spent, one board in `STRIDE` is still run, up to this size. The report counts only those that were. */
const LEAST_K = 3;
const STRIDE = 13;

/** A stated call. Its roles are read off its arguments. */
export function statedCalls(args: readonly string[]): RankedCall[] {
  const origin =
    args.some((arg) => /(?:row|col) *\+ *1/u.test(arg)) ||
    (!args.includes("0") && args.filter((arg) => arg === "1").length > 1)
      ? 1
      : 0;
  const texts = args
    .flatMap((arg) => arg.replaceAll(/[[\]{}&]|[^\s,:{]+:/gu, "").split(","))
    .map((text) => text.trim())
    .filter((text) => !/^(?:board|this|\?|)$/u.test(text));
  const roleOf = (text: string): Role =>
    text === String(origin)
      ? "corner"
      : text === "side - 1"
        ? "last"
        : ((["row", "col", "side", "k"] as const).find((role) => text.startsWith(role)) ?? "other");
  return [{ args, texts, roles: texts.map(roleOf), origin, cost: 0 }];
}

/** The setup again, with each other guess for the outer variables that a run has read. */
function otherGuesses(setup: Setup, { guessed }: Run): Setup[] {
  let all = [setup];
  for (const [name, guesses] of guessed)
    all = all
      .flatMap((each) =>
        guesses.map((guess, at) => ({
          ...each,
          given: new Map(each.given).set(name, guess),
          cost: each.cost + at / 2,
        })),
      )
      .toSorted((a, b) => a.cost - b.cost)
      .slice(0, MOST_GUESSES);
  return all.slice(1);
}

/** `setups` come with the likeliest first. `isStated` says that the user gave the call. */
export function tryFunction(
  harness: Harness,
  setups: readonly Setup[],
  all: readonly Puzzle[],
  budget: Budget,
  isStated = false,
): Trial {
  const { recursive, outside, surroundings } = harness;
  const waiting = [...setups];
  const attempts: Attempt[] = [];
  let puzzles = all;
  const run = (setup: Setup, puzzle: Puzzle): Run => {
    const result = harness.run(setup, puzzle);
    budget.left -= result.steps + (setup.perTile === undefined ? 0 : STEPS_TO_READ_A_LIST);
    return result;
  };
  const attempt = (setup: Setup): Attempt => {
    const guessed = new Map<string, readonly string[]>();
    const right: Puzzle[] = [];
    for (const [at, puzzle] of all.entries()) {
      const isSampled = puzzle.k <= Math.max(LEAST_K, all[0].k) && at % STRIDE === 0;
      if (budget.left <= 0 && !isSampled) continue;
      const result = run(setup, puzzle);
      for (const entry of result.guessed) guessed.set(...entry);
      if (!result.isRight) return { setup, passed: right.length, failure: { puzzle, run: { ...result, guessed } } };
      right.push(puzzle);
    }
    puzzles = right;
    const given = new Map([...setup.given, ...Array.from(guessed, ([name, [first]]) => [name, first] as const)]);
    return { setup: { ...setup, given }, passed: puzzles.length, failure: undefined };
  };
  for (let setup = waiting.shift(); setup !== undefined; setup = waiting.shift()) {
    if (attempts.length >= MOST_SETUPS || (budget.left <= 0 && attempts.length > 0)) break;
    const tried = attempt(setup);
    if (tried.failure === undefined) return { harness, puzzles, attempts: [tried], isSure: true, hasGuessed: false };
    // Every other setup would ask for as much, and take as long to be refused.
    if (tried.failure.run.halt?.kind === "memory")
      return { harness, puzzles, attempts: [tried], isSure: false, hasGuessed: true };
    attempts.push(tried);
    // A setup that gets somewhere has its guesses varied at once.
    const others = otherGuesses(setup, tried.failure.run);
    if (tried.passed > 0 || attempts.length < 8) waiting.unshift(...others);
    else waiting.push(...others);
  }

  // A slip may spoil the very first board, so the likeliest setups are also counted on all the small ones.
  const small = puzzles.slice(0, SMALL_BOARDS);
  const scored = attempts
    .toSorted(
      (a, b) =>
        a.setup.cost - Math.min(a.passed, SMALL_BOARDS) / 4 - (b.setup.cost - Math.min(b.passed, SMALL_BOARDS) / 4),
    )
    .slice(0, 4 * MOST_KEPT)
    .map((each) => {
      const isEndless = each.failure?.run.halt?.kind === "steps";
      const runs =
        each.passed >= SMALL_BOARDS || isEndless || budget.left <= 0
          ? []
          : small.map((puzzle) => run(each.setup, puzzle));
      const right = runs.length === 0 ? each.passed : runs.filter(({ isRight }) => isRight).length;
      const partly = runs.reduce((sum, { isRight, cells }, at) => sum + (isRight ? 0 : shareLaid(cells, small[at])), 0);
      return { each, right, rank: each.setup.cost - (right + partly / 2) / 4 };
    })
    .toSorted((a, b) => (Math.max(a.right, b.right) >= SMALL_BOARDS ? b.right - a.right : 0) || a.rank - b.rank);
  const kept = scored.slice(0, MOST_KEPT).map(({ each }) => each);
  const best = scored.at(0);
  if (best === undefined) return { harness, puzzles, attempts: kept, isSure: false, hasGuessed: true };
  const { setup, failure } = best.each;
  const guesses = [...setup.given.values(), ...Array.from(failure?.run.guessed.values() ?? [], ([first]) => first)];
  const hasGuessed =
    setup.perTile !== undefined ||
    setup.draws === true ||
    // The width of a flat board's rows is taken to be its side.
    (recursive.isFlat && setup.habit === undefined) ||
    guesses.some((guess) => guess !== AS_WRITTEN) ||
    (!isStated &&
      surroundings.start === undefined &&
      surroundings.signature.slots.some(
        ({ first }, at) => setup.roles[at] === "other" && outside.constant(first) === undefined && setup.cost > 1,
      ));
  const rolesOf = ({ roles }: RankedCall): string => roles.join().replaceAll("col", "row");
  const lead = (setups.find((call) => rolesOf(call) !== rolesOf(setup))?.cost ?? Infinity) - setup.cost;
  const isPlain =
    !hasGuessed && setup.cost <= 1 && (isStated || best.right >= 4 || (lead >= 2 && setup.roles.length === 5));
  return {
    harness,
    puzzles,
    attempts: kept,
    isSure: (best.right >= SMALL_BOARDS && !recursive.isFlat) || isPlain,
    hasGuessed,
    isStated,
  };
}
