/** What one run shares: its streams, its limits, its globals, and whoever watches it. */
import type { Definition, Expression, Program, Span } from "../program.js";
import { Halt, halt } from "./halt.js";
import type { Semantics } from "./semantics.js";
import { Input, Output } from "./streams.js";
import { Fields, List } from "./values.js";
import type { Callable, Pointer, Value } from "./values.js";
import type { Stroke } from "./window.js";

/** Each of the program's calls takes several of the host's. */
const DEEPEST = 400;
/** Items of eight bytes that a run may make, whether or not it keeps them. */
const MOST_ITEMS = 2 ** 24;
/** So many items are made or copied in the time of one step. */
const ITEMS_IN_A_STEP = 16;

/** What a run is given. */
export interface Conditions {
  readonly input?: string;
  /** Whether the input is like a keyboard, and has no end. */
  readonly waitsForInput?: boolean;
  readonly args?: readonly string[];
  /** The work allowed. A step is a turn of a short loop, and takes well under a microsecond. */
  readonly steps: number;
  readonly outputLength?: number;
  /** Decides all that is left to chance. */
  readonly seed?: number;
  /** What C finds in memory that it never set. Without it, to read that ends the run. */
  readonly garbage?: number;
}

/** A call in progress. */
export interface Activation {
  readonly variables: List;
  /** The variables of the functions around it that it uses. */
  readonly captured: readonly Pointer[];
  readonly self: Value;
  result: Value;
  /** Where a `goto` is going. */
  label: string;
}

/** Hears of a run as it goes. The `variables` of a call are in the order of its `names`. */
export interface Observer {
  enter(definition: Definition, names: readonly string[], variables: readonly Value[], from: Span): void;
  /** Also when an exception that may be caught leaves the call. */
  leave(result: Value): void;
  /** A statement or a test is about to run. */
  step(at: Span): void;
  /** The test of an `if`, a `?:` or a `switch` has been decided. It gives the way to go, which a `switch` ignores. */
  branch(test: Span, taken: boolean): boolean;
}

/** A call that is about to run. It has one argument for each parameter, and a pointer for a reference. */
export interface InterceptedCall {
  readonly args: readonly Value[];
  readonly self: Value;
  readonly captured: ReadonlyMap<string, Pointer>;
  readonly from: Span;
  /** Runs the function's body, with these arguments or with others. */
  readonly proceed: (args: readonly Value[]) => Value;
}

/** What the interpreter does for a language's rules. */
export interface Compiled {
  /** A function that captures nothing. */
  functionOf(definition: Definition): Callable;
  /** An expression outside any function, such as a field's first value, in a class or none. */
  evaluate(node: Expression, self?: Value, owner?: string): Value;
}

export class Machine {
  readonly program: Program;
  readonly rules: Semantics<Machine>;
  readonly compiled: Compiled;
  /** Set before anything is compiled, since code is compiled for it. */
  readonly observer: Observer | undefined;

  /** Hears of each item or field that has been stored. `given` is the value before its type narrowed it. */
  onWrite: ((list: List, index: number, given: Value, at: Span) => void) | undefined;
  onDraw: ((stroke: Stroke, at: Span) => void) | undefined;
  /** Stands in for every call of one function. */
  interceptor: { readonly definition: Definition; readonly call: (call: InterceptedCall) => Value } | undefined;
  /** Gives a global or a field that the source uses and does not have, for a function that is run out of its program. */
  supply: ((name: string, at: Span) => List | undefined) | undefined;

  globals = new Fields();
  /** Static locals, and whatever a library keeps during one run. */
  readonly statics = new Map<unknown, unknown>();
  input = new Input("");
  output = new Output(0);
  errors = new Output(0);
  /** All the text that it hands to any file, flushed or not. No file is made. */
  files = new Output(0);
  /** What the handlers that are running have caught, the innermost last. */
  caught: Halt[] = [];
  /** How many `try` statements are open. */
  handlers = 0;
  /** Counts the runs, so that compiled code may keep what it has looked up during one. */
  run = 0;
  steps = 0;
  depth = 0;
  deepest = DEEPEST;
  hasWindow = false;
  hasReadArguments = false;
  /** The options with a value that it has declared to its parser of arguments, such as `--size`. */
  flags: string[] = [];
  /** Whether it has used chance or the clock, so that a real run may print something else. */
  hasChance = false;
  /** Its first read of memory that it never set, as the halt that this would have been. */
  garbageRead: Halt | undefined;
  #conditions: Conditions = { steps: 0 };
  #items = 0;
  #state = 0;

  constructor(program: Program, rules: Semantics<Machine>, compiled: Compiled, observer?: Observer) {
    this.program = program;
    this.rules = rules;
    this.compiled = compiled;
    this.observer = observer;
  }

  reset(conditions: Conditions): void {
    const { input = "", steps, outputLength = 2 ** 22, seed = 1 } = conditions;
    this.#conditions = conditions;
    this.globals = new Fields();
    this.statics.clear();
    this.input = new Input(input, conditions.waitsForInput);
    this.output = new Output(outputLength);
    this.errors = new Output(outputLength);
    this.files = new Output(outputLength);
    this.caught = [];
    this.handlers = 0;
    this.run++;
    this.steps = steps;
    this.depth = 0;
    this.hasWindow = false;
    this.hasReadArguments = false;
    this.flags = [];
    this.hasChance = false;
    this.deepest = DEEPEST;
    this.garbageRead = undefined;
    this.#items = 0;
    this.#state = seed;
  }

  /** Those of the command line, without the program's name. */
  arguments(): readonly string[] {
    this.hasReadArguments = true;
    return this.#conditions.args ?? [];
  }

  /** What a library keeps under this key for one run, such as a stream's width. */
  kept<Kept>(key: { readonly make: (machine: Machine) => Kept }): Kept;
  kept(key: { readonly make: (machine: Machine) => unknown }): unknown {
    if (!this.statics.has(key)) this.statics.set(key, key.make(this));
    return this.statics.get(key);
  }

  /** From 0 up to 1, by the generator mulberry32. */
  random(): number {
    this.hasChance = true;
    this.#state = (this.#state + 0x6d_2b_79_f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Milliseconds since the run began, by the work done. */
  clock(): number {
    this.hasChance = true;
    return (this.#conditions.steps - this.steps) / 1000;
  }

  /** The number in memory that was never set, or beside an array. */
  garbage(kind: "unset" | "off-array", at: Span, texts?: readonly string[]): number {
    this.garbageRead ??= new Halt(kind, at, texts);
    return this.#conditions.garbage ?? halt(kind, at, texts);
  }

  print(text: string, at: Span): void {
    this.work(1 + text.length / 64, at);
    this.output.write(text, at);
  }

  /** A device, such as `/dev/stdout` or `CON`, could show what is written to it. */
  openFile(name: string, at: Span): void {
    this.spend(32, at);
    if (/^(?:\/dev\/|\/proc\/|con(?:out\$|:)?$|$)/iu.test(name)) halt("unmodelled", at);
  }

  writeFile(text: string, at: Span): void {
    this.work(1 + text.length / 64, at);
    this.files.write(text, at);
  }

  draw(stroke: Stroke, at: Span): void {
    this.hasWindow = true;
    this.spend(stroke.kind === "image" ? stroke.rows.length * (stroke.rows.at(0)?.length ?? 0) : 48, at);
    this.onDraw?.(stroke, at);
  }

  descend(steps: number, at: Span): void {
    if (++this.depth > this.deepest) halt("depth", at);
    this.work(steps, at);
  }

  /** Charges for work, before it is done. */
  work(steps: number, at: Span): void {
    if (!((this.steps -= steps) >= 0)) halt("steps", at);
  }

  /** Charges for making or copying so many items, before it is done. Eight characters are an item, and a field is 24. */
  spend(items: number, at: Span): void {
    const count = Math.max(0, items);
    if (!((this.#items += count) <= MOST_ITEMS)) halt("memory", at);
    this.work(count / ITEMS_IN_A_STEP, at);
  }

  list(items: Value[], at: Span, kind?: string): List {
    this.spend(items.length + 14, at);
    return new List(items, undefined, kind);
  }
}
