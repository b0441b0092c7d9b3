/** Going through an array or a collection, which must not change meanwhile. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, isTrue, itemOf } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { noSuchElement, raise } from "../rules/exceptions.js";
import { JavaTable } from "./hash-table.js";
import { Instance, Methods } from "./tables.js";

/** A list, a stack or a queue. */
export class Sequence extends List {
  changes = 0;
  /** Counts also the changes that leave its size alone. */
  edits = 0;
  /** Of a priority queue. */
  comparator: Value = null;
  /** `sized` lists may only have items set, `fixed` ones not even that, and a `view` is a copy of what it should show. */
  limit: "sized" | "fixed" | "view" | undefined;
  /** For a view: whether what it shows has changed since it was made. */
  isStale: (() => boolean) | undefined;
}

export type Collection = List | JavaTable;

const changesOf = (of: Collection): number => (of instanceof Sequence || of instanceof JavaTable ? of.changes : 0);

class Cursor {
  readonly #of: Collection;
  readonly #keys: Value[] | undefined;
  #changes: number;
  #index = 0;
  #mayRemove = false;

  constructor(machine: Machine, of: Collection, at: Span) {
    this.#of = of;
    this.#keys = of instanceof JavaTable ? of.keys(machine, at) : undefined;
    this.#changes = changesOf(of);
  }

  hasNext(at: Span): boolean {
    const of = this.#of;
    if (of instanceof JavaTable) return this.#index < (this.#keys?.length ?? 0);
    // The other lists differ in when they notice a change.
    const isChanged = changesOf(of) !== this.#changes && of.kind !== "ArrayList";
    if (isChanged || (of instanceof Sequence && of.isStale?.())) halt("unmodelled", at);
    return this.#index !== of.size;
  }

  next(machine: Machine, at: Span): Value {
    if (changesOf(this.#of) !== this.#changes) raise("bad-value", at, "ConcurrentModificationException", null);
    if (!this.hasNext(at)) noSuchElement(at);
    this.#mayRemove = true;
    return this.#keys ? this.#keys[this.#index++] : itemOf(machine, this.#of, this.#index++, at);
  }

  remove(machine: Machine, at: Span): void {
    if (!this.#mayRemove || changesOf(this.#of) !== this.#changes) halt("unmodelled", at);
    this.#mayRemove = false;
    if (this.#keys) callMethod(machine, this.#of, "remove", [this.#keys[this.#index - 1]], at);
    else callMethod(machine, this.#of, "remove at", [--this.#index], at);
    this.#changes = changesOf(this.#of);
  }
}

const ITERATOR = new Methods<Cursor>({
  "hasNext/0": (self, _, _machine, at) => self.hasNext(at),
  "next/0": (self, _, machine, at) => self.next(machine, at),
  "remove/0": (self, _, machine, at) => self.remove(machine, at),
});

export const iteratorOf = (machine: Machine, of: Collection, at: Span): Value =>
  new Instance(new Cursor(machine, of, at), ITERATOR);

export function* iterate(machine: Machine, value: Value, at: Span): Iterable<Value> {
  if (value instanceof List && value.kind === "") {
    for (let index = 0; index < value.size; index++) yield itemOf(machine, value, index, at);
    return;
  }
  const iterator = callMethod(machine, value, "iterator", [], at);
  while (isTrue(machine, callMethod(machine, iterator, "hasNext", [], at), at)) {
    machine.work(1, at);
    yield callMethod(machine, iterator, "next", [], at);
  }
}

export function allOf(machine: Machine, value: Value, at: Span): Value[] {
  return Array.from(iterate(machine, value, at), (item) => {
    machine.spend(2, at);
    return item;
  });
}

export function sequenceOf(
  machine: Machine,
  kind: string,
  items: Value[],
  at: Span,
  limit?: Sequence["limit"],
): Sequence {
  machine.spend(items.length + 16, at);
  const sequence = new Sequence(items, undefined, kind);
  sequence.limit = limit;
  return sequence;
}

/** Some items that stand for a part or a side of a collection, for as long as that stays as it is. */
export function viewOf(machine: Machine, of: Collection, kind: string, items: Value[], at: Span): Sequence {
  const view = sequenceOf(machine, kind, items, at, "view");
  // The keys and the entries of a map are still the same when it is given another value.
  const state = (): number => changesOf(of) + (kind !== "Set" && "edits" in of ? of.edits : 0);
  const first = state();
  view.isStale = () => state() !== first || (of instanceof Sequence && of.isStale?.() === true);
  return view;
}
