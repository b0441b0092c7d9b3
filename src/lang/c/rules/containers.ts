/** Pairs, heaps, maps and sets, with the iterators that are more than a pointer. */
import type { Operator, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callValue, fieldOf, isTrue, itemsOf, putEntry, putField, readAt, stored } from "../../run/storage.js";
import { Fields, List, Pointer, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { AUTO } from "../types.js";
import { valueOf } from "./memory.js";
import { intOf } from "./numbers.js";
import { Special } from "./special.js";

export type Less = (a: Value, b: Value) => boolean;

export const holds = (machine: Machine, operator: Operator, a: Value, b: Value, at: Span): boolean =>
  isTrue(machine, machine.rules.operate(machine, operator, a, b, at, false), at);

/** The program's own comparison, or else `<`. */
export const lessBy =
  (machine: Machine, comparer: Value, at: Span): Less =>
  (a, b) => {
    machine.work(1, at);
    return comparer === undefined
      ? holds(machine, "<", a, b, at)
      : isTrue(machine, callValue(machine, comparer, [a, b], at), at);
  };

const partName = (typeName: string, index: number): string =>
  typeName === "pair" ? ["first", "second"][index] : String(index);

export function tupleOf(
  machine: Machine,
  typeName: string,
  values: readonly Value[],
  at: Span,
  types?: readonly Type[],
): Fields {
  const made = new Fields(typeName);
  for (const [index, value] of values.entries()) {
    const given = valueOf(machine, value, at);
    putField(machine, made, partName(typeName, index), given, at, types?.[index] ?? AUTO);
  }
  return made;
}

export const partsOf = (object: Fields): Value[] => Array.from(object.boxes.values(), ({ items }) => items[0]);

/** A `priority_queue`. */
export class Heap extends List {
  comparer: Value;
}

/** A map or a set. Each member has a list of its own, which holds the key of a set or the pair of a map. */
export class Tree extends Table {
  readonly types: readonly Type[];
  readonly comparer: Value;
  readonly order: { readonly key: Value; readonly place: List }[] = [];

  constructor(kind: string, types: readonly Type[], comparer: Value) {
    super(kind);
    this.types = types;
    this.comparer = comparer;
  }

  get isMap(): boolean {
    return this.kind.endsWith("map");
  }

  /** The first position whose key is not less or, if `isUpper`, is greater. */
  bound(machine: Machine, given: Value, isUpper: boolean, at: Span): number {
    const key = stored(machine, this.types[0], given, at);
    const less = lessBy(machine, this.comparer, at);
    let low = 0;
    for (let high = this.order.length; low < high;) {
      const middle = (low + high) >> 1;
      if (isUpper ? !less(key, this.order[middle].key) : less(this.order[middle].key, key)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** `make` gives the value for a map's key, and is asked only if that is new. */
  add(machine: Machine, given: Value, make: () => Value, at: Span): { position: number; isNew: boolean } {
    const key = stored(machine, this.types[0], given, at);
    const position = this.bound(machine, key, true, at);
    const isKnown = position > 0 && !lessBy(machine, this.comparer, at)(this.order[position - 1].key, key);
    if (isKnown && !this.kind.startsWith("multi")) return { position: position - 1, isNew: false };
    machine.work(this.order.length / 64, at);
    const member = this.isMap ? tupleOf(machine, "pair", [key], at) : key;
    const place = new List([member]);
    putEntry(machine, this, place, key, this.isMap ? make() : true, at, this.isMap ? this.types[1] : undefined);
    const entry = this.entries.get(place);
    if (this.isMap && member instanceof Fields && entry) member.boxes.set("second", entry.box);
    this.order.splice(position, 0, { key, place });
    return { position, isNew: true };
  }

  /** Adds a key to a set, or a pair to a map. */
  insert(machine: Machine, member: Value, at: Span): { position: number; isNew: boolean } {
    if (!this.isMap) return this.add(machine, member, () => true, at);
    const [key, value] =
      member instanceof Fields ? partsOf(member) : member instanceof List ? member.items : halt("unmodelled", at);
    return this.add(machine, key, () => value, at);
  }

  remove(machine: Machine, from: number, to: number, at: Span): void {
    machine.work(this.order.length / 64, at);
    for (const { place } of this.order.splice(from, to - from)) this.entries.delete(place);
  }

  /** The order of a hash table is not modelled. */
  requireOrder(at: Span): void {
    if (this.kind.startsWith("unordered") && this.order.length > 1) halt("unmodelled", at);
  }
}

/** An iterator of a map or a set, or one that goes backwards. */
export class Walker extends Special {
  readonly over: Tree | List;
  readonly step: 1 | -1;
  #position: number;
  readonly #member: Tree["order"][number] | undefined;

  constructor(over: Tree | List, position: number, step: 1 | -1 = 1) {
    super();
    this.over = over;
    this.step = step;
    this.#position = position;
    this.#member = over instanceof Tree ? over.order[position] : undefined;
  }

  /** It stays with its member when others come and go. */
  position(machine: Machine, at: Span): number {
    const { over } = this;
    if (!(over instanceof Tree)) return this.#position;
    if (this.#member === undefined) return this.step === 1 ? over.order.length : -1;
    if (over.order[this.#position] !== this.#member) {
      machine.work(over.order.length / 64, at);
      this.#position = over.order.indexOf(this.#member);
    }
    return this.#position < 0 ? halt("unmodelled", at) : this.#position;
  }

  place(machine: Machine, ahead: number, at: Span): Pointer {
    const { over } = this;
    const index = this.position(machine, at) + ahead * this.step;
    if (!(over instanceof Tree)) return new Pointer(over, index);
    return new Pointer(
      over.order[index]?.place ?? halt("off-array", at, [String(index), String(over.order.length)]),
      0,
    );
  }

  override item(machine: Machine, key: Value, at: Span): Value {
    return readAt(machine, this.place(machine, intOf(machine, key, at), at), at);
  }

  override field(machine: Machine, name: string, at: Span): Value {
    return fieldOf(machine, this.item(machine, 0, at), name, at);
  }

  override operate(machine: Machine, operator: Operator, other: Value, at: Span): Value {
    const position = this.position(machine, at);
    if (other instanceof Walker)
      return machine.rules.operate(
        machine,
        operator,
        position * this.step,
        other.position(machine, at) * this.step,
        at,
        false,
      );
    if (operator !== "+" && operator !== "-") halt("unmodelled", at);
    if (this.over instanceof Tree) this.over.requireOrder(at);
    return new Walker(
      this.over,
      position + intOf(machine, other, at) * (operator === "+" ? this.step : -this.step),
      this.step,
    );
  }
}

/** The members of a list, a map or a set, in their order. */
export function membersOf(machine: Machine, container: List | Tree, at: Span): Value[] {
  machine.work((container instanceof List ? container.size : container.order.length) / 16, at);
  return container instanceof List
    ? itemsOf(machine, container, at)
    : container.order.map(({ place }) => place.items[0]);
}
