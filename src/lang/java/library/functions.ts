/** The library's functional interfaces and comparators. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { callMethod } from "../../run/storage.js";
import { Closure } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { applied } from "../rules/classes.js";
import { compared, orderBy } from "../rules/object-methods.js";
import { Methods, each } from "./tables.js";
import type { Statics } from "./tables.js";

function comparator(machine: Machine, at: Span, order: (a: Value, b: Value) => number): Closure {
  machine.spend(16, at);
  return new Closure(([a, b]) => order(a, b));
}

const byKey = (machine: Machine, key: (item: Value) => Value, order: Value, at: Span): Closure =>
  comparator(machine, at, (a, b) => orderBy(machine, order, at)(key(a), key(b)));

const comparing = (machine: Machine, [key, order]: Value[], at: Span): Closure =>
  byKey(machine, (item) => applied(machine, key, "apply", [item], at), order, at);
const reversed = (machine: Machine, [order]: Value[], at: Span): Closure =>
  comparator(machine, at, (a, b) => orderBy(machine, order, at)(b, a));

export const FUNCTION_METHODS = new Methods<Closure>({
  "run/0 call/0 get/0 getAsInt/0 getAsBoolean/0 apply/* applyAsInt/* accept/* test/* compare/2": (self, args, _, at) =>
    self.call(args, at),
  "reversed/0": (self, _, machine, at) => reversed(machine, [self], at),
  "thenComparing/* thenComparingInt/1 thenComparingLong/1 thenComparingDouble/1": (self, args, machine, at) => {
    const [next] = args;
    // A lambda of one parameter, or a method reference, gives a key. Anything else compares.
    const givesKey =
      next instanceof Closure && (next.definition?.parameters.length === 1 || next instanceof MethodReference);
    const second = givesKey ? comparing(machine, args, at) : next;
    return comparator(machine, at, (a, b) => orderBy(machine, self, at)(a, b) || orderBy(machine, second, at)(a, b));
  },
});

export class MethodReference extends Closure {}

export const FUNCTION_STATICS: Statics = {
  ...each("comparing comparingInt comparingLong comparingDouble", (name) => ({ [`Comparator.${name}/*`]: comparing })),
  "Comparator.naturalOrder/0": (machine, _, at) => comparator(machine, at, (a, b) => compared(machine, a, b, at)),
  "Comparator.reverseOrder/0": reversed,
  "Collections.reverseOrder/*": reversed,
  ...each("Key Value", (part) => ({
    [`Entry.comparingBy${part}/*`]: (machine, [order], at) =>
      byKey(machine, (entry) => callMethod(machine, entry, `get${part}`, [], at), order, at),
  })),
};
