/** Gives each local variable its place in a call, while a function is compiled. */
import type { Variable } from "../program.js";
import type { Activation, Machine } from "./machine.js";
import type { Value } from "./values.js";

/** Compiled code. Closures run several times faster than a walk over the tree. */
export type Code<Result = Value> = (call: Activation) => Result;

export interface Local {
  readonly variable: Variable;
  /** Its index among the call's variables or, if it is `captured`, among the captured ones. */
  readonly slot: number;
  /** A `boxed` variable lives elsewhere, and its slot holds a pointer to it. */
  readonly home: "slot" | "boxed" | "captured";
}

export class Scope {
  readonly machine: Machine;
  /** The class whose method this is, or is inside of. */
  readonly owner: string | undefined;
  /** By slot. */
  readonly names: string[] = [];
  /** The variables that it captures, as the scope around it has them. */
  readonly captures: Local[] = [];
  /** How many loops are around the code that is being compiled. */
  loops = 0;
  returnsReference = false;
  readonly #outer: Scope | undefined;
  readonly #blocks = [new Map<string, Local>()];
  readonly #namedInside: ReadonlySet<string>;

  /** `namedInside` are the names that its nested functions mention. */
  constructor(machine: Machine, namedInside: ReadonlySet<string>, owner?: string, outer?: Scope) {
    this.machine = machine;
    this.owner = owner ?? outer?.owner;
    this.#outer = outer;
    this.#namedInside = namedInside;
  }

  /** Whether a function that is made here could capture anything. */
  get hasLocals(): boolean {
    return this.#blocks.some(({ size }) => size > 0) || this.#outer?.hasLocals === true;
  }

  declare(variable: Variable): Local {
    const { name, isStatic, isReference, isFresh } = variable;
    const block = this.#blocks[this.#blocks.length - 1];
    const hoisted = block.get(name);
    if (hoisted?.variable === variable) return hoisted;
    const isBoxed = isStatic || isReference || isFresh || (this.loops > 0 && this.#namedInside.has(name));
    const local: Local = { variable, slot: this.names.push(name) - 1, home: isBoxed ? "boxed" : "slot" };
    block.set(name, local);
    return local;
  }

  find(name: string): Local | undefined {
    const own = this.#blocks.findLast((block) => block.has(name))?.get(name);
    const outer = own ? undefined : this.#outer?.find(name);
    if (outer === undefined) return own;
    const known = this.captures.findIndex(({ variable }) => variable === outer.variable);
    return { variable: outer.variable, slot: known < 0 ? this.captures.push(outer) - 1 : known, home: "captured" };
  }

  inBlock<Result>(work: () => Result): Result {
    this.#blocks.push(new Map());
    const result = work();
    this.#blocks.pop();
    return result;
  }

  inLoop<Result>(work: () => Result): Result {
    this.loops++;
    const result = work();
    this.loops--;
    return result;
  }
}
