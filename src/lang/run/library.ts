/** The library functions that such programs use, under names of no language. A method's object is its first argument. */
import type { Span } from "../program.js";
import { CHANGING_COLLECTIONS, COLLECTIONS, listOf, wholeOf } from "./collections.js";
import type { LibraryFunction } from "./collections.js";
import type { Machine } from "./machine.js";
import { areEqual, isTrue, numberOf, operate } from "./operators.js";
import { itemsOf, stored, write } from "./storage.js";
import { Closure, Fields, Float, List, Unknown, halt, textOf, unusable } from "./values.js";
import type { Value } from "./values.js";

/** A float, except in JavaScript, which has one kind of number. */
const real =
  (compute: (...args: number[]) => number): LibraryFunction =>
  (args, machine, at) => {
    const result = compute(...args.map((arg) => numberOf(arg, at)));
    return machine.program.rules.isLenient ? result : new Float(result);
  };
const whole =
  (round: (value: number) => number): LibraryFunction =>
  ([value], _, at) =>
    round(numberOf(value, at)) + 0;

const extreme =
  (sign: number): LibraryFunction =>
  (args, machine, at) => {
    const all = args.length === 1 ? itemsOf(machine, args[0], at) : args;
    return all.length === 0
      ? halt("stopped", at)
      : all.reduce((best, each) => (sign * numberOf(each, at) > sign * numberOf(best, at) ? each : best));
  };

function applied([list, action]: Value[], machine: Machine, at: Span): Value[] {
  const items = itemsOf(machine, list, at);
  if (action === undefined) return items;
  return action instanceof Closure ? items.map((item, index) => action.call([item, index], at)) : unusable(action, at);
}

function deepCopy(value: Value, machine: Machine, at: Span, depth: number): Value {
  if (!(value instanceof List)) return value instanceof Fields ? halt("unmodelled", at) : value;
  return depth === 0
    ? value
    : machine.list(
        value.items.map((item) => deepCopy(item, machine, at, depth - 1)),
        at,
      );
}

/** Functions that change their first argument. */
export const CHANGING: ReadonlyMap<string, LibraryFunction> = new Map(
  Object.entries<LibraryFunction>({
    append: ([target, ...items], machine, at) => {
      const list = listOf(target, at);
      machine.spend(items.length, at);
      for (const item of items) list.items.push(stored(machine, list.element, item, at));
      return list.items.length;
    },
    /** The last item, or the one at an index. */
    pop: ([target, index = -1], _, at) => {
      const { items } = listOf(target, at);
      const place = wholeOf(index, at);
      return place < -items.length || place >= items.length ? halt("off-array", at) : items.splice(place, 1)[0];
    },
    /** The first item that equals a value. */
    remove: ([target, item], machine, at) => {
      const { items } = listOf(target, at);
      const index = items.findIndex((each) => areEqual(machine, each, item, at));
      return index < 0 ? halt("stopped", at) : items.splice(index, 1)[0];
    },
    fill: ([target, item], machine, at) => {
      if (!(target instanceof List)) return unusable(target, at);
      for (const index of itemsOf(machine, target, at).keys()) write(machine, target, index, item, at);
      return target;
    },
  }).concat(CHANGING_COLLECTIONS),
);

const PURE = Object.entries<LibraryFunction>({
  length: ([value], _, at) =>
    typeof value === "string"
      ? value.length
      : value instanceof List
        ? value.items.length
        : value instanceof Fields && !value.supply
          ? value.boxes.size
          : unusable(value, at),
  abs: ([value], _, at) => (value instanceof Float ? new Float(Math.abs(value.value)) : Math.abs(numberOf(value, at))),
  min: extreme(-1),
  max: extreme(1),
  // These four give integers. C's `floor` is `floor` converted to a float.
  floor: whole(Math.floor),
  ceil: whole(Math.ceil),
  round: whole(Math.round),
  truncate: whole(Math.trunc),
  roundToEven: whole((value) => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value))),
  pow: real(Math.pow),
  sqrt: real(Math.sqrt),
  log: real((value, base = Math.E) => Math.log(value) / Math.log(base)),
  log2: real(Math.log2),
  text: (args, machine, at) =>
    args.reduce<Value>(
      (text, each) =>
        operate(machine, "+", text, each instanceof Unknown || each === undefined ? each : textOf(each), at),
      "",
    ),
  character: ([code], _, at) => String.fromCharCode(numberOf(code, at)),
  code: ([text], _, at) => (typeof text === "string" ? text.charCodeAt(0) : unusable(text, at)),
  /** As in Python. */
  range: (args, machine, at) => {
    const numbers = args.map((arg) => wholeOf(arg, at));
    const [from, to, by = 1] = numbers.length === 1 ? [0, numbers[0]] : numbers;
    const length = Math.max(0, Math.ceil((to - from) / by));
    machine.spend(length >> 4, at);
    if (!(length <= machine.steps)) halt("steps", at);
    const items = [];
    for (let index = 0; index < length; index++) items.push(from + index * by);
    return new List(items);
  },
  /** A new list of the items between two indices, either of which may be `null`. */
  slice: ([value, from = null, to = null], machine, at) =>
    machine.list(
      itemsOf(machine, value, at).slice(
        from === null ? 0 : wholeOf(from, at),
        to === null ? undefined : wholeOf(to, at),
      ),
      at,
    ),
  deepCopy: ([value], machine, at) => deepCopy(value, machine, at, 4),
  reversed: ([value], machine, at) => machine.list(itemsOf(machine, value, at).toReversed(), at),
  /** Pairs of an index and an item. */
  enumerate: ([value, from = 0], machine, at) =>
    machine.list(
      itemsOf(machine, value, at).map((item, index) => machine.list([index + wholeOf(from, at), item], at)),
      at,
    ),
  zip: (args, machine, at) => {
    const lists = args.map((arg) => itemsOf(machine, arg, at));
    const length = lists.length === 0 ? 0 : Math.min(...lists.map((items) => items.length));
    return machine.list(
      Array.from({ length }, (_, index) =>
        machine.list(
          lists.map((items) => items[index]),
          at,
        ),
      ),
      at,
    );
  },
  /** Pairs of a key and a value. */
  entries: ([value], machine, at) =>
    value instanceof Fields && !value.supply
      ? machine.list(
          Array.from(value.boxes, ([name, box]) => machine.list([value.keys.get(name) ?? name, box.items[0]], at)),
          at,
        )
      : unusable(value, at),
  /** The index of an item in a list or of a key in a dictionary, or −1. */
  indexOf: ([value, item], machine, at) =>
    value instanceof Fields
      ? Number(value.boxes.has(textOf(item))) - 1
      : itemsOf(machine, value, at).findIndex((each) => areEqual(machine, each, item, at)),
  sum: ([value], machine, at) =>
    itemsOf(machine, value, at).reduce((sum, each) => operate(machine, "+", sum, each, at), 0),
  // These take a list and, if they are to, a function of an item and its index.
  map: (args, machine, at) => machine.list([...applied(args, machine, at)], at),
  any: (args, machine, at) => Number(applied(args, machine, at).some((each) => isTrue(machine, each, at))),
  all: (args, machine, at) => Number(applied(args, machine, at).every((each) => isTrue(machine, each, at))),
  findIndex: (args, machine, at) => applied(args, machine, at).findIndex((each) => isTrue(machine, each, at)),
  filter: (args, machine, at) => {
    const kept = applied(args, machine, at);
    return machine.list(
      itemsOf(machine, args[0], at).filter((_, index) => isTrue(machine, kept[index], at)),
      at,
    );
  },
});

export const LIBRARY: ReadonlyMap<string, LibraryFunction> = new Map([...PURE, ...COLLECTIONS, ...CHANGING]);
