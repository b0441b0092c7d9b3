/** The table behind every map and set, which knows the order in which Java would go through it. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { putEntry } from "../../run/storage.js";
import { Table } from "../../run/values.js";
import type { List, Value } from "../../run/values.js";
import { raise } from "../rules/exceptions.js";
import { areEqual, hashOf, orderBy } from "../rules/object-methods.js";

/** A bucket with so many keys may become a tree, whose order we do not model. */
const TREE_BUCKET = 8;
const LOAD = 0.75;

interface Slot {
  readonly key: Value;
  readonly hash: number;
  /** Its place within its bucket. */
  readonly rank: number;
}

/** Each entry is filed under its own key, the first of those that are equal. */
export class JavaTable extends Table {
  changes = 0;
  /** Counts the values that have been put. */
  edits = 0;
  comparator: Value = null;
  capacity = 16;
  /** Whether the order depends on addresses, or on something else that we do not model. */
  isOrderUnknown = false;
  /** To change such a table throws, in more ways than we model. */
  isFixed = false;
  refusesNull = false;
  readonly #byHash = new Map<number, Slot[]>();
  readonly #sorted: Value[] = [];
  #loads = new Map<number, number>();

  get isSet(): boolean {
    return this.kind.endsWith("Set");
  }

  get isSorted(): boolean {
    return this.kind.startsWith("Tree");
  }

  /** In a sorted table: how many keys are less than this one, and whether the next is equal to it. */
  locate(machine: Machine, key: Value, at: Span): { index: number; isFound: boolean } {
    const order = orderBy(machine, this.comparator, at);
    let low = 0;
    for (let high = this.#sorted.length; low < high;) {
      const middle = (low + high) >>> 1;
      const side = order(key, this.#sorted[middle]);
      if (side === 0) return { index: middle, isFound: true };
      if (side > 0) low = middle + 1;
      else high = middle;
    }
    return { index: low, isFound: false };
  }

  keyAt(index: number): Value {
    return this.#sorted[index];
  }

  find(machine: Machine, key: Value, at: Span): { readonly key: Value; readonly box: List } | undefined {
    if (key === null && this.refusesNull) raise("null", at, "NullPointerException");
    if (this.isSorted) {
      const { index, isFound } = this.locate(machine, key, at);
      return isFound ? this.entries.get(this.#sorted[index]) : undefined;
    }
    const hash = typeof key === "object" ? hashOf(machine, key, at) : undefined;
    if (hash === undefined) return this.entries.get(key);
    const slot = this.#byHash.get(hash)?.find((each) => areEqual(machine, key, each.key, at));
    return slot && this.entries.get(slot.key);
  }

  /** `merge` and the `compute` methods grow the table before they look, and put a new key first in its bucket. */
  put(machine: Machine, key: Value, value: Value, at: Span, isComputed = false): Value {
    if (value === null && this.refusesNull) raise("null", at, "NullPointerException");
    this.edits++;
    const old = this.find(machine, key, at);
    if (this.isFixed) halt("unmodelled", at);
    const previous = old?.box.items[0];
    if (old === undefined) this.#file(machine, key, isComputed, at);
    putEntry(machine, this, old ? old.key : key, key, value, at);
    if (old === undefined && !isComputed) this.grow(machine, at);
    return previous;
  }

  grow(machine: Machine, at: Span): void {
    if (this.entries.size <= this.capacity * LOAD) return;
    machine.work(this.entries.size, at);
    this.capacity *= 2;
    this.#loads = new Map();
    for (const slots of this.#byHash.values()) this.#load(slots[0].hash, slots.length);
  }

  #bucket(hash: number): number {
    return (hash ^ (hash >>> 16)) & (this.capacity - 1);
  }

  #load(hash: number, more: number): void {
    const load = (this.#loads.get(this.#bucket(hash)) ?? 0) + more;
    this.#loads.set(this.#bucket(hash), load);
    if (load >= TREE_BUCKET) this.isOrderUnknown = true;
  }

  #file(machine: Machine, key: Value, isFirst: boolean, at: Span): void {
    this.changes++;
    if (this.isSorted) {
      const { index } = this.locate(machine, key, at);
      machine.work((this.#sorted.length - index) / 256, at);
      this.#sorted.splice(index, 0, key);
      return;
    }
    const hash = hashOf(machine, key, at);
    if (hash === undefined) this.isOrderUnknown = true;
    if (hash === undefined) return;
    const slots = this.#byHash.get(hash) ?? [];
    machine.spend(16, at);
    slots.push({ key, hash, rank: isFirst ? -this.changes : this.changes });
    this.#byHash.set(hash, slots);
    this.#load(hash, 1);
  }

  /** Gives the value that the key had. */
  remove(machine: Machine, given: Value, at: Span): Value {
    const entry = this.find(machine, given, at);
    if (this.isFixed) halt("unmodelled", at);
    if (entry === undefined) return undefined;
    this.changes++;
    const hash = this.isSorted ? undefined : hashOf(machine, entry.key, at);
    machine.work(this.#sorted.length / 256, at);
    if (this.isSorted) this.#sorted.splice(this.locate(machine, given, at).index, 1);
    if (hash !== undefined) {
      machine.work(this.#byHash.get(hash)?.length ?? 0, at);
      const left = this.#byHash.get(hash)?.filter(({ key }) => key !== entry.key) ?? [];
      if (left.length > 0) this.#byHash.set(hash, left);
      else this.#byHash.delete(hash);
      this.#load(hash, -1);
    }
    this.entries.delete(entry.key);
    return entry.box.items[0];
  }

  clear(at: Span): void {
    if (this.isFixed) halt("unmodelled", at);
    this.changes++;
    this.#sorted.length = 0;
    for (const map of [this.entries, this.#byHash, this.#loads]) map.clear();
  }

  keys(machine: Machine, at: Span): Value[] {
    machine.work(this.entries.size, at);
    if (this.isSorted) return [...this.#sorted];
    if (this.kind.startsWith("Linked") || this.entries.size < 2)
      return Array.from(this.entries.values(), ({ key }) => key);
    if (this.isOrderUnknown) halt("unmodelled", at);
    machine.work(this.entries.size * Math.log2(this.entries.size), at);
    const slots = [...this.#byHash.values()].flat();
    return slots
      .toSorted((a, b) => this.#bucket(a.hash) - this.#bucket(b.hash) || a.rank - b.rank)
      .map(({ key }) => key);
  }
}
