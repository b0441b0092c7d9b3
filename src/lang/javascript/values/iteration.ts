/** What a loop can go over. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { reach } from "../../run/storage.js";
import { List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { wrongType } from "./errors.js";
import { Opaque, objectOf, present } from "./objects.js";

/** What is taken from each entry of an array or a map. */
type Part = "keys" | "values" | "entries";

/** One of the library's objects that a loop can go over. */
export abstract class Source extends Opaque {
  abstract values(machine: Machine, at: Span): Iterable<Value>;
}

/** What `entries()` and its like give. It is used up as it is read. */
export class Iteration extends Source {
  readonly #iterator: Iterator<Value, unknown>;

  constructor(machine: Machine, values: Iterable<Value>, at: Span) {
    super();
    machine.spend(32, at);
    this.#iterator = values[Symbol.iterator]();
  }

  text(): string {
    return "iterator";
  }

  /** A loop that is left early does not close it. */
  values(): Iterable<Value> {
    return { [Symbol.iterator]: () => ({ next: () => this.#iterator.next() }) };
  }

  callMethod(machine: Machine, name: string, _args: Value[], at: Span): Value {
    if (name !== "next") return halt("unmodelled", at);
    const step = this.#iterator.next();
    return objectOf(
      machine,
      Object.entries(step.done ? { value: undefined, done: true } : { value: step.value, done: false }),
      at,
    );
  }
}

/** It sees what is changed and added meanwhile. */
function* partsIn(machine: Machine, whole: List | Table, part: Part, at: Span): Iterable<Value> {
  const taken = (key: Value, value: Value): Value =>
    part === "values" ? value : part === "keys" ? key : machine.list([key, value], at);
  if (whole instanceof Table) for (const { key, box } of whole.entries.values()) yield taken(key, box.items[0]);
  else for (let index = 0; reach(machine, whole, index, at); index++) yield taken(index, present(whole.items[index]));
}

export const iterating =
  (part: Part) =>
  (machine: Machine, whole: List | Table, _args: Value[], at: Span): Value =>
    new Iteration(machine, partsIn(machine, whole, part, at), at);

export function valuesIn(machine: Machine, value: Value, at: Span): Iterable<Value> {
  if (typeof value === "string") return value;
  if (value instanceof List || value instanceof Table)
    return partsIn(machine, value, value.kind === "Map" ? "entries" : "values", at);
  if (value instanceof Source) return value.values(machine, at);
  if (value instanceof StandIn) return halt("waiting", at);
  return value instanceof Opaque ? halt("unmodelled", at) : wrongType(machine, at);
}

export function gathered(machine: Machine, value: Value, at: Span): Value[] {
  return Array.from(valuesIn(machine, value, at), (item) => {
    machine.spend(4, at);
    return item;
  });
}
