/** What lies between two iterators or pointers. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { readAt, storeAt } from "../../run/storage.js";
import { List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { Tree, Walker } from "./containers.js";
import { advanced, pointerOf } from "./memory.js";
import { intOf } from "./numbers.js";

export const isIterator = (value: Value): boolean =>
  value instanceof Pointer || value instanceof Walker || (value instanceof List && value.kind === "");

export class Range {
  readonly size: number;
  readonly #machine: Machine;
  readonly #first: Value;
  readonly #at: Span;

  /** `last` may be a count. */
  constructor(machine: Machine, first: Value, last: Value, at: Span) {
    this.#machine = machine;
    this.#first = first;
    this.#at = at;
    if (!isIterator(first)) halt("unmodelled", at);
    if (first instanceof Walker && first.over instanceof Tree) first.over.requireOrder(at);
    this.size = intOf(
      machine,
      isIterator(last) ? machine.rules.operate(machine, "-", last, first, at, false) : last,
      at,
    );
    if (this.size < 0) halt("unmodelled", at);
  }

  place(index: number): Pointer {
    const machine = this.#machine;
    machine.work(0.25, this.#at);
    if (this.#first instanceof Walker) return this.#first.place(machine, index, this.#at);
    return advanced(machine, pointerOf(machine, this.#first, this.#at), index, this.#at);
  }

  iterator(index: number): Value {
    return this.#machine.rules.operate(this.#machine, "+", this.#first, index, this.#at, false);
  }

  values(): Value[] {
    this.#machine.spend(this.size, this.#at);
    return Array.from({ length: this.size }, (_, index) => readAt(this.#machine, this.place(index), this.#at));
  }

  write(values: readonly Value[]): void {
    for (const [index, value] of values.entries()) storeAt(this.#machine, this.place(index), value, this.#at);
  }
}
