/** One version of the source on the way to a fix: the edits that can be made to it, and the means to run each of them. */
import type { Parse } from "../../../lang/parse.js";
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
import type { Band } from "./costs.js";
import { expressionEdits, mirroredConditions, offsetEdits, swapEdits, termEdits } from "./expression-edits.js";
import { holeEdits } from "./hole-edits.js";
import { insertions, jumps } from "./insertions.js";
import { Layout } from "./layout.js";
import { nestingEdits } from "./nesting-edits.js";
import { scopeEdits } from "./scope-edits.js";
import { EditSites } from "./sites.js";
import type { Spelling } from "./spelling.js";
import { removals, statementChanges } from "./statement-edits.js";
import { tokenEdits } from "./token-edits.js";
import { Vocabulary } from "./vocabulary.js";

const BATCH = 300;
const MOST_OF_A_BAND = 30_000;

/** Work is counted, not timed, so that results repeat. Each of these takes about as long as so many steps of the interpreter. */
export const WORK = {
  run: 100,
  oneCall: 400,
  readingAList: 10_000,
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

export class Version {
  readonly harness: Harness;
  readonly source: string;
  readonly #tools: Tools;
  readonly #bands = new Map<Band, Candidate[]>();
  readonly #parsed = new Map<Candidate, Version | undefined>();
  readonly #faults: number;
  #batches: Batches | undefined;
  #vocabulary: Vocabulary | undefined;

  /** Labels are judged in the original's way, whatever the edits make of its counter. */
  constructor(recursive: RecursiveFunction, original: Pick<Harness, "surroundings" | "repeats">, tools: Tools) {
    this.harness = new Harness(withoutTraces(recursive), original.surroundings, undefined, undefined, original.repeats);
    this.source = recursive.program.source;
    this.#tools = tools;
    this.#faults = countFaults(recursive.program);
  }

  get vocabulary(): Vocabulary {
    const { recursive, outside } = this.harness;
    return (this.#vocabulary ??= new Vocabulary(
      new CodeWriter(new EditSites(recursive, outside, this.#tools.spelling, recursive.boards.size === 0)),
    ));
  }

  #make(band: Band): Candidate[] {
    const { vocabulary } = this;
    const { writer } = vocabulary;
    const layout = new Layout(writer.sites);
    function* tokens(areUsual: boolean): Generator<Candidate> {
      for (const each of tokenEdits(writer, vocabulary))
        if (COSTS.kinds[each.kind] <= COSTS.kinds.variable === areUsual) yield each;
    }
    const makers = {
      tokens: [
        tokens(true),
        offsetEdits(writer, vocabulary),
        mirroredConditions(writer, vocabulary),
        swapEdits(writer),
        holeEdits(writer),
        scopeEdits(layout, vocabulary),
        nestingEdits(layout),
        jumps(layout, writer),
      ],
      steps: [insertions(layout, vocabulary, true), removals(layout, vocabulary)],
      terms: [tokens(false), termEdits(writer, vocabulary)],
      expressions: [expressionEdits(writer, vocabulary)],
      statements: [statementChanges(layout, vocabulary), insertions(layout, vocabulary, false)],
    }[band];
    const made = new Map<string, Candidate>();
    for (const maker of makers)
      for (const candidate of maker) {
        const key = candidate.edits.map(({ start, end, text }) => `${start} ${end} ${text}`).join();
        const twin = made.get(key);
        if (twin === undefined || COSTS.kinds[candidate.kind] < COSTS.kinds[twin.kind]) made.set(key, candidate);
        if (made.size >= MOST_OF_A_BAND) break;
      }
    this.#tools.budget.left -= made.size * WORK.making;
    return [...made.values(), ...everywhere([...made.values()])];
  }

  candidates(band: Band): Candidate[] {
    const all = this.#bands.get(band) ?? this.#make(band);
    this.#bands.set(band, all);
    return all;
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
    const quick = candidates.filter(({ form }) => form !== undefined);
    for (const candidate of candidates.filter(({ form }) => form === undefined)) {
      const next = budget.left > 0 ? this.after(candidate) : undefined;
      if (next) yield [candidate, next];
    }
    for (let first = 0; first < quick.length && budget.left > 0; first += BATCH) {
      const batch = quick.slice(first, first + BATCH);
      const harness = (this.#batches ??= new Batches(this.harness)).harnessFor(batch);
      for (const [choice, candidate] of batch.entries()) {
        budget.left -= WORK.compiling * candidate.edits.length;
        if (budget.left > 0) yield [candidate, { harness, choice }];
      }
    }
  }
}
