/** What all collections do in terms of their own simplest methods, and the class `Collections`. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, isTrue } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { arrayOfItems, asList } from "../rules/arrays.js";
import { applied } from "../rules/classes.js";
import { noSuchElement } from "../rules/exceptions.js";
import { asInt } from "../rules/numbers.js";
import { areEqual, built, joined, orderBy } from "../rules/object-methods.js";
import { binarySearch, sort, storeAll } from "./arrays.js";
import { spreadOut } from "./format.js";
import { allOf, iterate, iteratorOf } from "./iteration.js";
import type { Collection } from "./iteration.js";
import { changing } from "./lists.js";
import { newRandom } from "./math.js";
import { streamOf } from "./streams.js";
import { Methods } from "./tables.js";
import type { Statics } from "./tables.js";

const has = (machine: Machine, collection: Value, item: Value, at: Span): boolean =>
  callMethod(machine, collection, "contains", [item], at) === true;

const addAll = (machine: Machine, collection: Value, items: Value[], at: Span): boolean =>
  items.map((item) => callMethod(machine, collection, "add", [item], at)).includes(true);

function removeIf(machine: Machine, self: Collection, at: Span, test: (item: Value) => boolean): boolean {
  const iterator = iteratorOf(machine, self, at);
  const call = (name: string): Value => callMethod(machine, iterator, name, [], at);
  let hasRemoved = false;
  while (call("hasNext") === true) {
    machine.work(2, at);
    if (!test(call("next"))) continue;
    call("remove");
    hasRemoved = true;
  }
  return hasRemoved;
}

export const COLLECTION_METHODS = new Methods<Collection>({
  "isEmpty/0 empty/0": (self) => (self instanceof List ? self.size : self.entries.size) === 0,
  "stream/0": (self, _, machine, at) => streamOf("Object", iterate(machine, self, at)),
  "iterator/0": (self, _, machine, at) => iteratorOf(machine, self, at),
  "toString/0": (self, _, machine, at) =>
    built(machine, `[${joined(machine, iterate(machine, self, at), ", ", at)}]`, at),
  "addAll/1": (self, [other], machine, at) => addAll(machine, self, allOf(machine, other, at), at),
  "containsAll/1": (self, [other], machine, at) =>
    allOf(machine, other, at).every((item) => has(machine, self, item, at)),
  "removeAll/1": (self, [other], machine, at) => removeIf(machine, self, at, (item) => has(machine, other, item, at)),
  "retainAll/1": (self, [other], machine, at) => removeIf(machine, self, at, (item) => !has(machine, other, item, at)),
  "removeIf/1": (self, [test], machine, at) =>
    removeIf(machine, self, at, (item) => isTrue(machine, applied(machine, test, "test", [item], at), at)),
  "forEach/1": (self, [action], machine, at) => {
    for (const item of iterate(machine, self, at)) applied(machine, action, "accept", [item], at);
  },
  "toArray/0 toArray/1": (self, args, machine, at) => {
    const items = allOf(machine, self, at);
    const given = args.length === 0 ? undefined : asList(args[0], at);
    if (given === undefined || given.size < items.length)
      return arrayOfItems(machine, items, given?.element ?? { kind: "any" }, at);
    storeAll(machine, given, 0, given.size > items.length ? [...items, null] : items, at);
    return given;
  },
});

const extreme =
  (sign: number): Statics[string] =>
  (machine, [collection, comparator], at) => {
    const order = orderBy(machine, comparator, at);
    const items = allOf(machine, collection, at);
    return items.length === 0
      ? noSuchElement(at)
      : items.reduce((best, item) => (sign * order(item, best) > 0 ? item : best));
  };

function swap(machine: Machine, [list, a, b]: Value[], at: Span): null {
  const first = callMethod(machine, list, "get", [a], at);
  callMethod(machine, list, "set", [a, callMethod(machine, list, "set", [b, first], at)], at);
  return null;
}

const editable = (list: Value, at: Span): List => changing(asList(list, at), false, at);

export const COLLECTION_STATICS: Statics = {
  "Collections.sort/*": (machine, [list, comparator], at) => sort(machine, editable(list, at), comparator, at),
  "Collections.reverse/1": (machine, [list], at) =>
    storeAll(machine, editable(list, at), 0, asList(list, at).items.toReversed(), at),
  "Collections.fill/2": (machine, [list, value], at) =>
    storeAll(
      machine,
      editable(list, at),
      0,
      asList(list, at).items.map(() => value),
      at,
    ),
  "Collections.swap/3": swap,
  "Collections.shuffle/*": (machine, [list, given], at) => {
    const random = given ?? newRandom(machine, [], at);
    for (let size = asList(list, at).size; size > 1; size--)
      swap(machine, [list, size - 1, asInt(callMethod(machine, random, "nextInt", [size], at), at)], at);
    return null;
  },
  "Collections.max/*": extreme(1),
  "Collections.min/*": extreme(-1),
  "Collections.binarySearch/*": binarySearch,
  "Collections.frequency/2": (machine, [collection, value], at) =>
    allOf(machine, collection, at).filter((item) => areEqual(machine, value, item, at)).length,
  "Collections.addAll/*": (machine, [collection, ...items], at) =>
    addAll(machine, collection, spreadOut(machine, items, at), at),
};
