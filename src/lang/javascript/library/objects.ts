/** The functions of `Object`, and the methods that every object and every function has. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { callValue, itemOf, itemsOf, setItem } from "../../run/storage.js";
import { Closure, Fields, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { entriesOf, isObject, keysOf, toKey, toText } from "../values/conversions.js";
import { errorText, isError, wrongType } from "../values/errors.js";
import { gathered } from "../values/iteration.js";
import { Instance, isAbsent, isNullish, objectOf, present, tableOf } from "../values/objects.js";
import type { Method } from "../values/objects.js";
import { alike } from "./arrays.js";

/** A write to a frozen object is ignored or throws, by the strictness of the code. Here it is unmodelled. */
const FROZEN_FIELD: Type = { kind: "record", name: "frozen" };
const FROZEN = new WeakSet<Fields>();

export const isFrozen = (value: Value): boolean => value instanceof Fields && FROZEN.has(value);

const existing = (machine: Machine, value: Value, at: Span): Value =>
  isNullish(value) ? wrongType(machine, at, "Cannot convert undefined or null to object") : value;

export const merge: LibraryFunction = (machine, [target, ...sources], at) => {
  for (const source of sources)
    for (const [key, value] of entriesOf(machine, source, at)) setItem(machine, target, key, value, at);
  return target;
};

const hasOwn: Method<Value> = (machine, self, [key], at) => {
  const name = toKey(machine, key, at);
  return self instanceof Fields ? self.boxes.has(name) : name === "length" || keysOf(machine, self, at).includes(name);
};

function cloned(machine: Machine, value: Value, copies: Map<Value, Value>, at: Span): Value {
  if (!isObject(value) || copies.has(value)) return copies.get(value) ?? value;
  if (!(value instanceof List || value instanceof Fields) || value instanceof Instance) return halt("unmodelled", at);
  const copy = value instanceof List ? alike(machine, value, itemsOf(machine, value, at).slice(), at) : new Fields();
  copies.set(value, copy);
  for (const [key, item] of entriesOf(machine, value, at))
    setItem(machine, copy, key, cloned(machine, item, copies, at), at);
  return copy;
}

export const OBJECT_FUNCTIONS: Record<string, LibraryFunction> = {
  "new Object": (machine, args, at) => (args.length === 0 ? objectOf(machine, [], at) : halt("unmodelled", at)),
  "Object.keys": (machine, [value], at) => machine.list(keysOf(machine, existing(machine, value, at), at), at),
  "Object.values": (machine, [value], at) => {
    const values = entriesOf(machine, existing(machine, value, at), at).map((entry) => entry[1]);
    return machine.list(values, at);
  },
  "Object.entries": (machine, [value], at) => {
    const pairs = entriesOf(machine, existing(machine, value, at), at).map((entry) => machine.list([...entry], at));
    return machine.list(pairs, at);
  },
  "Object.fromEntries": (machine, [pairs], at) => {
    const entryOf = (pair: Value): [string, Value] => [
      toKey(machine, itemOf(machine, pair, 0, at), at),
      itemOf(machine, pair, 1, at),
    ];
    return objectOf(machine, gathered(machine, pairs, at).map(entryOf), at);
  },
  "Object.assign": merge,
  "Object.hasOwn": (machine, [self, key], at) => hasOwn(machine, self, [key], at),
  "Object.is": (_, [a, b]) => Object.is(present(a), present(b)),
  "Object.create": (machine, [prototype, more], at) => {
    machine.spend(24, at);
    if (!isAbsent(more) || (prototype !== null && !(prototype instanceof Fields))) return halt("unmodelled", at);
    return new Instance(prototype ?? undefined);
  },
  "Object.freeze": (machine, [value], at) => {
    if (!(value instanceof Fields)) return halt("unmodelled", at);
    machine.spend(24 * value.boxes.size, at);
    for (const [name, { items }] of value.boxes) value.boxes.set(name, new List(items, FROZEN_FIELD));
    FROZEN.add(value);
    return value;
  },
  structuredClone: (machine, [value], at) => cloned(machine, present(value), new Map(), at),
};

function described(machine: Machine, self: Value, [radix]: Value[], at: Span): string {
  if (!isObject(self)) return isAbsent(radix) ? toText(machine, self, at) : halt("unmodelled", at);
  if (!isError(machine, self, at)) return self instanceof Fields ? "[object Object]" : halt("unmodelled", at);
  const isUnknown = self instanceof Instance && self.accessors !== undefined;
  const parts = ["name", "message"].map((name) => errorText(machine, self, name, at));
  return isUnknown || parts.includes(undefined) ? halt("unmodelled", at) : parts.filter(Boolean).join(": ");
}

export const OBJECT_METHODS = tableOf<Method<Value>>({
  hasOwnProperty: hasOwn,
  valueOf: (_: Machine, self: Value) => self,
  toString: described,
});

export const FUNCTION_METHODS = tableOf<Method<Value>>({
  call: (machine, code, [self, ...args], at) => callValue(machine, code, args, at, undefined, self),
  apply: (machine, code, [self, args], at) =>
    callValue(machine, code, isNullish(args) ? [] : gathered(machine, args, at), at, undefined, self),
  bind: (machine, code, [self, ...first], at) => {
    machine.spend(16 + first.length, at);
    return new Closure((args, from) => {
      machine.spend(16 + first.length + args.length, from);
      return callValue(machine, code, [...first, ...args], from, undefined, self);
    });
  },
});
