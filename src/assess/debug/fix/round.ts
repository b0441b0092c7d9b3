/** Tries every single edit of one version of the source. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Parse } from "../../../lang/parse.js";
import { Harness } from "../harness.js";
import { recursiveFunctionOf } from "../setup/recursive-function.js";
import type { Setup } from "../setup/setup.js";
import { Batches, choosing } from "./batch.js";
import { edited, everywhere } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import { faultsOf } from "./compiles.js";
import { expressionEdits } from "./expression-edits.js";
import { insertions } from "./insertions.js";
import { Layout } from "./layout.js";
import { nearness } from "./measure.js";
import { nestingEdits } from "./nesting-edits.js";
import { Pieces } from "./pieces.js";
import { unreached } from "./reach.js";
import { scopeEdits } from "./scope-edits.js";
import type { Spelling } from "./spelling.js";
import { statementChanges } from "./statement-edits.js";
import { Stock } from "./stock.js";
import { Survey } from "./survey.js";
import { tokenEdits } from "./token-edits.js";

const [BATCH, MOST_CANDIDATES, MOST_BOARDS] = [400, 30_000, 12];
/** Work is counted in steps of the interpreter. These are what else takes as long as so many steps. */
const [WORK_OF_RUN, WORK_OF_CANDIDATE, WORK_OF_CHARACTER, WORK_OF_FULL_MEMORY] = [40, 40, 4, 1_000_000];

/** Candidates are made a group at a time, since a fix is often found before the last. */
export type Group = "tokens" | "expressions" | "statements";

/** What all rounds of one search share. */
export interface FixSearch {
  readonly parse: Parse;
  readonly spelling: Spelling;
  readonly setup: Setup;
  readonly puzzles: readonly Puzzle[];
  /** The work that may still be done. */
  readonly budget: { left: number };
}

/** A candidate that passes the boards which were tried, or that gets nearer on one. */
export interface Screened {
  readonly candidate: Candidate;
  readonly passes: boolean;
  /** Its nearness, summed over the small boards. */
  readonly score: number;
}

/** Enough for a search for the hole in every call. */
const stepsFor = ({ k }: Puzzle): number => 60 + 4 ** k * (20 + 10 * k);

function* limited<Item>(items: Iterable<Item>): Generator<Item> {
  let count = 0;
  for (const item of items) {
    if (++count > MOST_CANDIDATES) return;
    yield item;
  }
}

export class Round {
  readonly harness: Harness;
  readonly source: string;
  readonly #search: FixSearch;
  readonly #batches: Batches;
  readonly #faults: ReadonlySet<string>;
  readonly #pieces: Pieces;
  readonly #stock: Stock;
  readonly #seen = new Set<string>();
  /** The boards on which candidates are screened: first those on which this version fails. */
  readonly #boards: Puzzle[] = [];
  readonly #small: readonly Puzzle[];
  readonly #nearness: number;
  readonly #unreached: (candidate: Candidate) => number;
  /** Candidates that cannot mend every failing board, but may mend the first. */
  readonly #partial: Candidate[] = [];
  readonly score: number;

  constructor(harness: Harness, search: FixSearch, failing?: Puzzle) {
    const { recursive, outside } = harness;
    const { setup, puzzles, spelling } = search;
    [this.harness, this.source, this.#search] = [harness, recursive.program.source, search];
    this.#batches = new Batches(harness);
    this.#faults = faultsOf(recursive.program, spelling);
    this.#pieces = new Pieces(new Survey(recursive, outside, spelling, setup.perTile !== undefined));
    this.#stock = new Stock(this.#pieces);
    const sample = (k: number, every: number): Puzzle[] =>
      puzzles.filter((each) => each.k === k).filter((_, at) => at % every === 0);
    this.#small = [...sample(1, 1), ...sample(2, 3), ...sample(3, 43)];
    const all = [...sample(1, 1), ...sample(2, 1), ...sample(3, 9), ...(failing ? [failing] : [])];
    const wrong = all.filter((puzzle) => this.#near(harness, setup, puzzle) < 1);
    this.#boards.push(
      ...new Set([
        ...wrong.slice(0, 4),
        ...wrong
          .slice(4)
          .filter((_, at) => at % 3 === 0)
          .slice(0, MOST_BOARDS),
        ...all,
      ]),
    );
    const watched = this.#boards.filter((puzzle) => wrong.includes(puzzle)).slice(0, MOST_BOARDS);
    this.#unreached = unreached(
      this.#pieces.survey,
      harness,
      setup,
      watched.map((puzzle) => [puzzle, stepsFor(puzzle)]),
    );
    this.#nearness = this.#near(harness, setup, this.#boards[0]);
    this.score = this.#score(harness, setup);
  }

  #near(harness: Harness, setup: Setup, puzzle: Puzzle): number {
    const cells = 4 ** puzzle.k;
    const run = harness.run(setup, puzzle, stepsFor(puzzle));
    this.#search.budget.left -= run.steps + cells + (run.halt?.kind === "memory" ? WORK_OF_FULL_MEMORY : WORK_OF_RUN);
    return nearness(run, puzzle);
  }

  #score(harness: Harness, setup: Setup): number {
    return this.#small.reduce((sum, puzzle) => sum + this.#near(harness, setup, puzzle), 0);
  }

  candidates(group: Group): Candidate[] {
    const [pieces, stock] = [this.#pieces, this.#stock];
    const layout = new Layout(pieces.survey);
    const sources = {
      tokens: [tokenEdits(pieces, stock), scopeEdits(layout, pieces)],
      expressions: [expressionEdits(pieces, stock), nestingEdits(layout)],
      statements: [statementChanges(layout, pieces), insertions(layout, pieces, stock)],
    }[group];
    const single = sources.flatMap((each) => [...limited(each)]);
    this.#search.budget.left -= (single.length * WORK_OF_CANDIDATE) / 4;
    return [...single, ...everywhere(single)];
  }

  /** The source after an edit, ready to run, unless it would no longer compile. */
  applied({ edits }: Candidate): Harness | undefined {
    const { parse, budget } = this.#search;
    const { definition } = this.harness.recursive;
    budget.left -= this.source.length * WORK_OF_CHARACTER;
    const parsed = parse(edited(this.source, edits));
    const recursive = "program" in parsed ? recursiveFunctionOf(parsed, definition.name) : undefined;
    return recursive && recursive.definition.parameters.length === definition.parameters.length
      ? new Harness(recursive, this.harness.surroundings)
      : undefined;
  }

  compiles({ recursive }: Harness): boolean {
    return [...faultsOf(recursive.program, this.#search.spelling)].every((fault) => this.#faults.has(fault));
  }

  #outcome(candidate: Candidate, harness: Harness, setup: Setup): Screened[] {
    const boards = this.#boards;
    const first = this.#near(harness, setup, boards[0]);
    if (first <= this.#nearness && first < 1) return [];
    const failed = first < 1 ? 0 : boards.findIndex((puzzle, at) => at > 0 && this.#near(harness, setup, puzzle) < 1);
    // A board that stops one candidate is likely to stop the next.
    if (failed > 1) boards.splice(1, 0, ...boards.splice(failed, 1));
    let score = failed < 0 ? this.#small.length : undefined;
    const measure = (): number => (score ??= this.#score(harness, setup));
    return [
      {
        candidate,
        passes: failed < 0,
        get score() {
          return measure();
        },
      },
    ];
  }

  /** Screens the candidates that have not been tried yet and could be the whole fix. */
  screen(candidates: readonly Candidate[]): Screened[] {
    const fresh = candidates
      .toSorted((a, b) => a.cost - b.cost)
      .filter(({ edits }) => {
        const key = edits.map(({ start, end, text }) => `${start} ${end} ${text}`).join();
        return !this.#seen.has(key) && this.#seen.add(key);
      });
    for (const candidate of fresh)
      if (this.#unreached(candidate) > 0 && this.#unreached(candidate) % 2 === 0) this.#partial.push(candidate);
    return this.#screened(fresh.filter((candidate) => this.#unreached(candidate) === 0));
  }

  /** Screens those that were passed over because they could be only a part of it. */
  screenParts(mostCost: number): Screened[] {
    return this.#screened(this.#partial.splice(0).filter(({ cost }) => cost <= mostCost));
  }

  #screened(fresh: readonly Candidate[]): Screened[] {
    const { setup, budget } = this.#search;
    const quick = fresh
      .filter(({ form }) => form !== undefined)
      .toSorted(
        (a, b) =>
          Number(a.places !== undefined) - Number(b.places !== undefined) || a.edits[0].start - b.edits[0].start,
      );
    const outcomes: Screened[] = [];
    for (let first = 0; first < quick.length && budget.left > 0; first += BATCH) {
      const batch = quick.slice(first, first + BATCH);
      const harness = this.#batches.harnessFor(batch);
      budget.left -= batch.length * WORK_OF_CANDIDATE;
      for (const [choice, candidate] of batch.entries())
        if (budget.left > 0) outcomes.push(...this.#outcome(candidate, harness, choosing(setup, choice)));
    }
    for (const candidate of fresh.filter(({ form }) => form === undefined)) {
      const harness = budget.left > 0 ? this.applied(candidate) : undefined;
      if (harness) outcomes.push(...this.#outcome(candidate, harness, setup));
    }
    return outcomes;
  }
}
