/** Gives each local variable its place in a call, while a function is compiled. */
import type { Definition, Variable } from "../program.js";
import type { Activation, Machine } from "./machine.js";
import type { Pointer, Value } from "./values.js";

/** Compiled code. Closures run several times faster than a walk over the tree. */
export type Code<Result = Value> = (call: Activation) => Result;
export type PlaceCode = Code<Pointer>;

export interface Local {
  readonly variable: Variable;
  readonly slot: number;
  /** How many functions out it was declared. */
  readonly hops: number;
}

/** A compiled function. `named` are arguments by name. */
export type Callable = (
  args: Value[],
  from: Variable["at"],
  self: Value,
  outer?: Activation,
  named?: ReadonlyMap<string, Value>,
) => Value;

export class Scope {
  readonly machine: Machine;
  readonly compile: (definition: Definition, outer?: Scope) => Callable;
  readonly owner: string | undefined;
  /** By slot. */
  readonly names: string[] = [];
  readonly #outer: Scope | undefined;
  readonly #blocks = [new Map<string, Omit<Local, "hops">>()];

  constructor(machine: Machine, compile: Scope["compile"], owner?: string, outer?: Scope) {
    this.machine = machine;
    this.compile = compile;
    this.owner = owner ?? outer?.owner;
    this.#outer = outer;
  }

  declare(variable: Variable): number {
    const slot = this.names.push(variable.name) - 1;
    this.#blocks[this.#blocks.length - 1].set(variable.name, { variable, slot });
    return slot;
  }

  find(name: string): Local | undefined {
    const own = this.#blocks.findLast((block) => block.has(name))?.get(name);
    if (own !== undefined) return { ...own, hops: 0 };
    const outer = this.#outer?.find(name);
    return outer && { ...outer, hops: outer.hops + 1 };
  }

  inBlock<Result>(work: () => Result): Result {
    this.#blocks.push(new Map());
    const result = work();
    this.#blocks.pop();
    return result;
  }
}
