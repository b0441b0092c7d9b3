/** The usual functions of <algorithm>, <numeric>, <iterator> and <utility>. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { assignAt, callMethod, callValue, isTrue, readAt, storeAt, stored } from "../../run/storage.js";
import { Fields, List, Pointer, textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { holds, lessBy, tupleOf } from "../rules/containers.js";
import type { Less } from "../rules/containers.js";
import { pointerOf, referenceTo } from "../rules/memory.js";
import { intOf, typeOfNumber, wrapped } from "../rules/numbers.js";
import { Range } from "../rules/ranges.js";
import { AUTO, LONG, isArray } from "../types.js";
import { alike, onPlaces } from "./entries.js";
import type { Entries } from "./entries.js";
import { fillFrom, fillWhole } from "./filling.js";

/** libstdc++ sorts so many items by insertion, which keeps ties in their order. */
const SORTED_STABLY = 16;

export function mergeSorted(machine: Machine, values: readonly Value[], less: Less, at: Span): Value[] {
  if (values.length <= 1) return [...values];
  machine.work(values.length / 2, at);
  const a = mergeSorted(machine, values.slice(0, values.length >> 1), less, at);
  const b = mergeSorted(machine, values.slice(values.length >> 1), less, at);
  let left = 0;
  let right = 0;
  return values.map(() =>
    left === a.length || (right < b.length && less(b[right], a[left])) ? b[right++] : a[left++],
  );
}

type OnRange = (machine: Machine, range: Range, rest: Value[], at: Span) => Value;

const onRange =
  (run: OnRange): LibraryFunction =>
  (machine, [first, last, ...rest], at) =>
    run(machine, new Range(machine, first, last, at), rest, at);

/** It gives the range's new values. */
const rewriting = (run: (machine: Machine, values: Value[], rest: Value[], at: Span) => Value[]): LibraryFunction =>
  onRange((machine, range, rest, at) => {
    const values = run(machine, range.values(), rest, at);
    range.write(values);
    return range.iterator(values.length);
  });

const sorting = (isStable: boolean): LibraryFunction =>
  rewriting((machine, values, [comparer], at) => {
    const less = lessBy(machine, comparer, at);
    const sorted = mergeSorted(machine, values, less, at);
    const showsTie = (value: Value, index: number): boolean =>
      index > 0 && !less(sorted[index - 1], value) && textOf(value, 4) !== textOf(sorted[index - 1], 4);
    return !isStable && sorted.length > SORTED_STABLY && sorted.some(showsTie) ? halt("unmodelled", at) : sorted;
  });

type Test = (value: Value) => boolean;

/** An algorithm that looks for a value, and its `_if` form. */
function withTest(name: string, run: (range: Range, test: Test) => Value): Entries {
  return {
    [name]: onRange((machine, range, [wanted], at) => run(range, (value) => holds(machine, "==", value, wanted, at))),
    [`${name}_if`]: onRange((machine, range, [test], at) => run(range, passes(machine, test, at))),
  };
}

const passes =
  (machine: Machine, test: Value, at: Span): Test =>
  (value) =>
    isTrue(machine, callValue(machine, test, [value], at), at);

function extremeIn(values: readonly Value[], less: Less, isMost: boolean): number {
  return values.reduce<number>(
    (best, value, index) => ((isMost ? less(values[best], value) : less(value, values[best])) ? index : best),
    0,
  );
}

const extremes = (name: string, isMost: boolean): Entries => ({
  [name](machine: Machine, args: Value[], at: Span) {
    const [first] = args;
    const isList = first instanceof List && first.kind === "braces";
    const values = isList ? first.items : args.slice(0, 2);
    return values[extremeIn(values, lessBy(machine, args[isList ? 1 : 2], at), isMost)];
  },
  [`${name}_element`]: onRange((machine, range, [comparer], at) =>
    range.iterator(extremeIn(range.values(), lessBy(machine, comparer, at), isMost)),
  ),
});

function bound(machine: Machine, range: Range, [wanted, comparer]: Value[], isUpper: boolean, at: Span): number {
  const less = lessBy(machine, comparer, at);
  let low = 0;
  for (let high = range.size; low < high;) {
    const middle = Math.floor((low + high) / 2);
    const value = readAt(machine, range.place(middle), at);
    if (isUpper ? !less(wanted, value) : less(value, wanted)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function exchange(machine: Machine, a: Pointer, b: Pointer, at: Span): null {
  const first = readAt(machine, a, at);
  if (isArray(a.type ?? a.list.element)) halt("unmodelled", at);
  const put = first instanceof Fields && (a.type ?? a.list.element)?.kind === "record" ? assignAt : storeAt;
  const saved = put === assignAt ? stored(machine, AUTO, first, at) : first;
  put(machine, a, readAt(machine, b, at), at);
  put(machine, b, saved, at);
  return null;
}

function fill(machine: Machine, [first, last, given]: Value[], at: Span): Value {
  const range = new Range(machine, first, last, at);
  const value = stored(machine, AUTO, given, at);
  const start = pointerOf(machine, first, at);
  if (start.list.kind === "") fillFrom(machine, start, range.size, () => value, at);
  else if (start.index === 0 && range.size === start.list.size) fillWhole(machine, start.list, () => value, at, false);
  else for (let index = 0; index < range.size; index++) storeAt(machine, range.place(index), value, at);
  return range.iterator(range.size);
}

function written(machine: Machine, to: Value, values: readonly Value[], at: Span): Value {
  const range = new Range(machine, to, values.length, at);
  range.write(values);
  return range.iterator(values.length);
}

const moved =
  (sign: "+" | "-"): LibraryFunction =>
  (machine, [from, by = 1], at) =>
    machine.rules.operate(machine, sign, from, by, at, false);
const asMethod = (name: string): [string, LibraryFunction] => [
  name,
  (machine, [target], at) => callMethod(machine, target, name, [], at),
];

export const ALGORITHMS: Entries = {
  ...extremes("min", false),
  ...extremes("max", true),
  ...Object.fromEntries(["begin", "end", "size"].map(asMethod)),
  swap: onPlaces((machine, [a, b], _, at) => exchange(machine, a, b ?? halt("unmodelled", at), at)),
  move: (_, args, at) => (args.length === 1 ? args[0] : halt("unmodelled", at)),
  make_pair: (machine, args, at) => tupleOf(machine, "pair", args, at),
  ...alike<LibraryFunction>("make_tuple tie", (machine, args, at) => tupleOf(machine, "tuple", args, at)),
  get(machine, [whole, position], at) {
    const index = intOf(machine, position, at);
    const box = whole instanceof Fields ? [...whole.boxes.values()].at(index) : undefined;
    return referenceTo(
      whole instanceof List ? new Pointer(whole, index) : new Pointer(box ?? halt("unmodelled", at), 0),
    );
  },
  next: moved("+"),
  prev: moved("-"),
  distance: onRange((_, range) => wrapped(range.size, LONG)),
  ...alike("fill fill_n", fill),
  sort: sorting(false),
  stable_sort: sorting(true),
  reverse: rewriting((_, values) => values.toReversed()),
  iota: rewriting((machine, values, [first], at) =>
    values.map((_, index) => machine.rules.operate(machine, "+", first, index, at, false)),
  ),
  replace: rewriting((machine, values, [old, value], at) =>
    values.map((each) => (holds(machine, "==", each, old, at) ? value : each)),
  ),
  unique: rewriting((machine, values, rest, at) =>
    rest.length > 0
      ? halt("unmodelled", at)
      : values.filter((each, index) => index === 0 || !holds(machine, "==", values[index - 1], each, at)),
  ),
  ...alike(
    "shuffle random_shuffle",
    rewriting((machine, values) =>
      values
        .map((value) => ({ value, rank: machine.random() }))
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ value }) => value),
    ),
  ),
  ...withTest("find", (range, test) => {
    const found = range.values().findIndex(test);
    return range.iterator(found < 0 ? range.size : found);
  }),
  ...withTest("count", (range, test) => wrapped(range.values().filter(test).length, LONG)),
  ...withTest("remove", (range, test) => {
    const kept = range.values().filter((value) => !test(value));
    range.write(kept);
    return range.iterator(kept.length);
  }),
  is_sorted: onRange((machine, range, [comparer], at) =>
    range.values().every((value, index, all) => index === 0 || !lessBy(machine, comparer, at)(value, all[index - 1])),
  ),
  all_of: onRange((machine, range, [test], at) => range.values().every(passes(machine, test, at))),
  any_of: onRange((machine, range, [test], at) => range.values().some(passes(machine, test, at))),
  none_of: onRange((machine, range, [test], at) => !range.values().some(passes(machine, test, at))),
  for_each: onRange((machine, range, [action], at) => {
    for (let index = 0; index < range.size; index++) callValue(machine, action, [referenceTo(range.place(index))], at);
    return action;
  }),
  ...alike(
    "copy copy_n",
    onRange((machine, range, [to], at) => written(machine, to, range.values(), at)),
  ),
  transform: onRange((machine, range, [to, change], at) =>
    written(
      machine,
      to,
      range.values().map((value) => callValue(machine, change, [value], at)),
      at,
    ),
  ),
  accumulate: onRange((machine, range, [first, add], at) =>
    range.values().reduce((sum, value) => {
      const next =
        add === undefined
          ? machine.rules.operate(machine, "+", sum, value, at, false)
          : callValue(machine, add, [sum, value], at);
      return stored(machine, typeOfNumber(first), next, at);
    }, first),
  ),
  lower_bound: onRange((machine, range, rest, at) => range.iterator(bound(machine, range, rest, false, at))),
  upper_bound: onRange((machine, range, rest, at) => range.iterator(bound(machine, range, rest, true, at))),
  binary_search: onRange(
    (machine, range, rest, at) => bound(machine, range, rest, false, at) < bound(machine, range, rest, true, at),
  ),
  next_permutation: onRange((machine, range, [comparer], at) => {
    const less = lessBy(machine, comparer, at);
    const values = range.values();
    const pivot = values.findLastIndex((value, index) => index + 1 < values.length && less(value, values[index + 1]));
    const other = pivot < 0 ? pivot : values.findLastIndex((value) => less(values[pivot], value));
    const swapped = pivot < 0 ? values : values.with(pivot, values[other]).with(other, values[pivot]);
    range.write([...swapped.slice(0, pivot + 1), ...swapped.slice(pivot + 1).toReversed()]);
    return pivot >= 0;
  }),
};
