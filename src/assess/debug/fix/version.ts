/** One version of the source on the way to a fix: the edits that can be made to it, and the means to run each of them. */
import type { Parse } from "../../../lang/parse.js";
import type { Repeats } from "../board/tiles.js";
import type { Budget } from "../budget.js";
import { Harness } from "../harness.js";
import { recursiveFunctionOf } from "../setup/recursive-function.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { withoutTraces } from "../setup/traces.js";
import { Batches } from "./batch.js";
import { edited, everywhere } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import { CodeWriter } from "./code-writer.js";
import { countFaults } from "./compiles.js";
import { COSTS } from "./costs.js";
import { expressionEdits, swapEdits } from "./expression-edits.js";
import { insertions } from "./insertions.js";
import { Layout } from "./layout.js";
import { nestingEdits } from "./nesting-edits.js";
import { scopeEdits } from "./scope-edits.js";
import { EditSites } from "./sites.js";
import type { Spelling } from "./spelling.js";
import { statementChanges } from "./statement-edits.js";
import { tokenEdits } from "./token-edits.js";
import { Vocabulary } from "./vocabulary.js";

/** Edits are tried in this order. The evident ones are those of code that can hardly have been meant. */
export const BANDS = ["evident", "tokens", "expressions", "statements"] as const;

const BATCH = 300;
const MOST_OF_A_GROUP = 30_000;

/** Work is counted, not timed, so that results repeat. Each of these takes about as long as so many steps of the interpreter. */
export const WORK = {
  run: 100,
  oneCall: 300,
  making: 20,
  compiling: 100,
  parsingACharacter: 10,
  fullMemory: 1_000_000,
} as const;

/** What all versions of one search share. */
export interface Tools {
  readonly parse: Parse;
  readonly spelling: Spelling;
  readonly budget: Budget;
}

/** An edited function. Where a harness holds many edits, `choice` says which is meant. */
export interface Runnable {
  readonly harness: Harness;
  readonly choice?: number;
}

/** A harness that judges labels in a given way, whatever the edits make of the counter. */
export const labelling = (harness: Harness, repeats: Repeats): Harness => Object.assign(harness, { repeats });

export class Version {
  readonly harness: Harness;
  readonly source: string;
  readonly #tools: Tools;
  readonly #groups: Candidate[][] = [];
  readonly #parsed = new Map<Candidate, Version | undefined>();
  readonly #faults: number;
  #batches: Batches | undefined;
  #vocabulary: Vocabulary | undefined;

  constructor(recursive: RecursiveFunction, like: Harness, tools: Tools) {
    this.harness = labelling(new Harness(withoutTraces(recursive), like.surroundings), like.repeats);
    this.source = recursive.program.source;
    this.#tools = tools;
    this.#faults = countFaults(recursive.program);
  }

  /** Edits are made a group at a time, since a fix is often found before the last. */
  #group(index: number): Candidate[] {
    const { recursive, outside } = this.harness;
    const { spelling, budget } = this.#tools;
    const vocabulary = (this.#vocabulary ??= new Vocabulary(
      new CodeWriter(new EditSites(recursive, outside, spelling, recursive.boards.size === 0)),
    ));
    const { writer } = vocabulary;
    const layout = new Layout(writer.sites);
    const makers = [
      [tokenEdits(writer, vocabulary), swapEdits(writer), scopeEdits(layout, writer)],
      [expressionEdits(writer, vocabulary)],
      [nestingEdits(layout), statementChanges(layout, writer), insertions(layout, writer, vocabulary)],
    ][index];
    const made = new Map<string, Candidate>();
    for (const maker of makers)
      for (const candidate of maker) {
        const key = candidate.edits.map(({ start, end, text }) => `${start} ${end} ${text}`).join();
        const twin = made.get(key);
        if (twin === undefined || COSTS.kinds[candidate.kind] < COSTS.kinds[twin.kind]) made.set(key, candidate);
        if (made.size >= MOST_OF_A_GROUP) break;
      }
    budget.left -= made.size * WORK.making;
    return [...made.values(), ...everywhere([...made.values()])];
  }

  candidates(band: (typeof BANDS)[number]): Candidate[] {
    const index = Math.max(0, BANDS.indexOf(band) - 1);
    const all = (this.#groups[index] ??= this.#group(index));
    return index > 0
      ? all
      : all.filter(({ kind }) => COSTS.kinds[kind] < COSTS.kinds.comparison === (band === "evident"));
  }

  /** The version that a text makes, unless it would no longer compile. */
  withSource(source: string): Version | undefined {
    const { parse, budget } = this.#tools;
    const { name, parameters } = this.harness.recursive.definition;
    budget.left -= source.length * WORK.parsingACharacter;
    const parsed = parse(source);
    const recursive = "program" in parsed ? recursiveFunctionOf(parsed, name) : undefined;
    const next =
      recursive?.definition.parameters.length === parameters.length
        ? new Version(recursive, this.harness, this.#tools)
        : undefined;
    return next && next.#faults <= this.#faults ? next : undefined;
  }

  after(candidate: Candidate): Version | undefined {
    if (!this.#parsed.has(candidate))
      this.#parsed.set(candidate, this.withSource(edited(this.source, candidate.edits)));
    return this.#parsed.get(candidate);
  }

  /** Each edit, ready to run, for as long as the budget lasts. */
  *runnable(candidates: readonly Candidate[]): Generator<[Candidate, Runnable]> {
    const { budget } = this.#tools;
    const quick = candidates
      .filter(({ form }) => form !== undefined)
      .toSorted(
        (a, b) =>
          Number(a.places !== undefined) - Number(b.places !== undefined) || a.edits[0].start - b.edits[0].start,
      );
    for (const candidate of candidates.filter(({ form }) => form === undefined)) {
      const next = budget.left > 0 ? this.after(candidate) : undefined;
      if (next) yield [candidate, next];
    }
    for (let first = 0; first < quick.length && budget.left > 0; first += BATCH) {
      const batch = quick.slice(first, first + BATCH);
      const harness = labelling((this.#batches ??= new Batches(this.harness)).harnessFor(batch), this.harness.repeats);
      for (const [choice, candidate] of batch.entries()) {
        budget.left -= WORK.compiling * candidate.edits.length;
        if (budget.left > 0) yield [candidate, { harness, choice }];
      }
    }
  }
}
