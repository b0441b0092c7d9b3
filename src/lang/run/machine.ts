/** What one run shares: its limits, the variables outside the function, and whoever watches it. */
import type { Definition, Program, Span } from "../program.js";
import { Fields, List, halt } from "./values.js";
import type { Value } from "./values.js";

/** The right recursion goes 7 deep on 64×64, with a few helpers between. */
const DEEPEST = 120;
const MOST_ITEMS = 2 ** 23;

/** A call in progress. */
export interface Activation {
  readonly variables: List;
  /** The call in which this one's function was made, for a nested function. */
  readonly outer: Activation | undefined;
  readonly self: Value;
  result: Value;
}

/** Hears of a run as it goes. The `variables` of a call are in the order of its `names`. */
export interface Observer {
  enter(definition: Definition, names: readonly string[], variables: readonly Value[], from: Span): void;
  leave(result: Value): void;
  /** A statement or a test is about to run. */
  step(at: Span): void;
  /** The test of an `if`, a `?:` or a `switch` has been decided. It gives the way to go, which a `switch` ignores. */
  branch(test: Span, taken: boolean): boolean;
}

export class Machine {
  readonly program: Program;
  /** Every variable that outlives the function: globals, fields of its object, and those of functions around it. */
  world = new Fields();
  /** Static locals, by their declaration. */
  readonly statics = new Map<unknown, List>();
  /** Set before anything is compiled, since code is compiled for it. */
  readonly observer: Observer | undefined;
  /** The numbers that the run has printed, if they are wanted. */
  printed: number[] | undefined;
  /** Counts the runs, so that compiled code may keep what it has looked up during one. */
  run = 0;
  steps = 0;
  depth = 0;
  draws = 0;
  #items = 0;

  constructor(program: Program, observer?: Observer) {
    this.program = program;
    this.observer = observer;
  }

  reset(world: Fields, steps: number): void {
    [this.world, this.steps, this.depth, this.draws, this.#items] = [world, steps, 0, 0, 0];
    this.statics.clear();
    this.run++;
  }

  descend(at: Span): void {
    if (++this.depth > DEEPEST) halt("depth", at);
    if (--this.steps < 0) halt("steps", at);
  }

  /** Charges for the work or memory of so many items, before it is spent. */
  spend(items: number, at: Span): void {
    if (!((this.#items += Math.max(0, items)) <= MOST_ITEMS)) halt("memory", at);
  }

  list(items: Value[], at: Span): List {
    this.spend(items.length + 1, at);
    return new List(items);
  }
}
