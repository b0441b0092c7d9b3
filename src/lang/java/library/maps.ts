/** Maps and sets. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, store } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { applied } from "../rules/classes.js";
import { noSuchElement, refuse } from "../rules/exceptions.js";
import { areEqual, built, hashOf, joined, stringOf } from "../rules/object-methods.js";
import { spreadOut } from "./format.js";
import { JavaTable } from "./hash-table.js";
import { allOf, iterate, viewOf } from "./iteration.js";
import { Instance, Methods, each } from "./tables.js";
import type { Method, Statics } from "./tables.js";

interface Entry {
  readonly key: Value;
  readonly box: List;
}

const ENTRY = new Methods<Entry>({
  "getKey/0": ({ key }) => key,
  "getValue/0": ({ box }) => box.items[0],
  "setValue/1": ({ box }, [value], machine, at) => {
    const [old] = box.items;
    store(machine, box, 0, value, at);
    return old;
  },
  "toString/0": ({ key, box }, _, machine, at) =>
    built(machine, `${stringOf(machine, key, at)}=${stringOf(machine, box.items[0], at)}`, at),
});

const entriesOf = (machine: Machine, map: JavaTable, at: Span): Entry[] =>
  map.keys(machine, at).flatMap((key) => map.entries.get(key) ?? []);
const entryObjects = (machine: Machine, map: JavaTable, at: Span): Value[] =>
  entriesOf(machine, map, at).map((entry) => new Instance(entry, ENTRY));
const valueAt = (machine: Machine, map: JavaTable, key: Value, at: Span): Value =>
  map.find(machine, key, at)?.box.items[0] ?? null;

/** Gives a key the value that is worked out from its old one, or removes it for `null`. */
function compute(machine: Machine, map: JavaTable, key: Value, at: Span, make: (old: Value) => Value): Value {
  map.grow(machine, at);
  const value = make(valueAt(machine, map, key, at));
  if (value === null) map.remove(machine, key, at);
  else map.put(machine, key, value, at, true);
  return value;
}

/** The key of a sorted table that lies so far from where the given one is or would be. */
const near =
  (ifFound: number, ifAbsent: number): Method<JavaTable> =>
  (self, [key], machine, at) => {
    const { index, isFound } = self.locate(machine, key, at);
    return self.keyAt(index + (isFound ? ifFound : ifAbsent));
  };

const SHARED: Readonly<Record<string, Method<JavaTable>>> = {
  "size/0": (self) => self.entries.size,
  "clear/0": (self, _, _machine, at) => self.clear(at),
  "contains/1 containsKey/1": (self, [key], machine, at) => self.find(machine, key, at) !== undefined,
  "first/0 firstKey/0": (self, _, _machine, at) => self.keyAt(0) ?? noSuchElement(at),
  "last/0 lastKey/0": (self, _, _machine, at) => self.keyAt(self.entries.size - 1) ?? noSuchElement(at),
  "floor/1 floorKey/1": near(0, -1),
  "lower/1 lowerKey/1": near(-1, -1),
  "ceiling/1 ceilingKey/1": near(0, 0),
  "higher/1 higherKey/1": near(1, 0),
  "equals/1": (self, [other], machine, at) =>
    other instanceof JavaTable
      ? other.isSet === self.isSet &&
        other.entries.size === self.entries.size &&
        [...self.entries.values()].every(({ key, box }) =>
          areEqual(machine, box.items[0], other.find(machine, key, at)?.box.items[0], at),
        )
      : other !== null && halt("unmodelled", at),
};

const polling =
  (index: (size: number) => number): Method<JavaTable> =>
  (self, _, machine, at) => {
    const key = self.keyAt(index(self.entries.size));
    if (key !== undefined) self.remove(machine, key, at);
    return key;
  };

const SET = new Methods<JavaTable>({
  ...SHARED,
  "add/1": (self, [key], machine, at) => self.put(machine, key, true, at) === undefined,
  "remove/1": (self, [key], machine, at) => self.remove(machine, key, at) !== undefined,
  "pollFirst/0": polling(() => 0),
  "pollLast/0": polling((size) => size - 1),
  "hashCode/0": (self, _, machine, at) => {
    machine.work(self.entries.size, at);
    return [...self.entries.values()].reduce(
      (sum, { key }) => (sum + (hashOf(machine, key, at) ?? halt("unmodelled", at))) | 0,
      0,
    );
  },
});

function putAll(self: JavaTable, [other]: Value[], machine: Machine, at: Span): void {
  if (!(other instanceof JavaTable)) return refuse(other, at);
  // Versions of Java differ in how much room they make first, unless that comes to the usual 16 buckets.
  const { size } = other.entries;
  self.isOrderUnknown ||= size > 11 || (size < 7 && self.entries.size === 0);
  const entries =
    other.isOrderUnknown && self.kind !== "LinkedHashMap" ? [...other.entries.values()] : entriesOf(machine, other, at);
  self.isOrderUnknown ||= other.isOrderUnknown;
  for (const { key, box } of entries) self.put(machine, key, box.items[0], at);
}

const MAP = new Methods<JavaTable>({
  ...SHARED,
  "get/1": (self, [key], machine, at) => valueAt(machine, self, key, at),
  "getOrDefault/2": (self, [key, other], machine, at) => (self.find(machine, key, at)?.box.items ?? [other])[0],
  "put/2": (self, [key, value], machine, at) => self.put(machine, key, value, at),
  "putIfAbsent/2": (self, [key, value], machine, at) =>
    valueAt(machine, self, key, at) ?? self.put(machine, key, value, at),
  "replace/2": (self, [key, value], machine, at) => self.find(machine, key, at) && self.put(machine, key, value, at),
  "putAll/1": putAll,
  "remove/1": (self, [key], machine, at) => self.remove(machine, key, at),
  "contains/1 containsValue/1": (self, [value], machine, at) => {
    machine.work(self.entries.size, at);
    return [...self.entries.values()].some(({ box }) => areEqual(machine, value, box.items[0], at));
  },
  "merge/3": (self, [key, value, merge], machine, at) =>
    compute(machine, self, key, at, (old) =>
      old === null ? value : applied(machine, merge, "apply", [old, value], at),
    ),
  "compute/2": (self, [key, make], machine, at) =>
    compute(machine, self, key, at, (old) => applied(machine, make, "apply", [key, old], at)),
  "computeIfAbsent/2": (self, [key, make], machine, at) =>
    compute(machine, self, key, at, (old) => old ?? applied(machine, make, "apply", [key], at)),
  "keySet/0": (self, _, machine, at) => viewOf(machine, self, "Set", self.keys(machine, at), at),
  "values/0": (self, _, machine, at) =>
    viewOf(
      machine,
      self,
      "Collection",
      entriesOf(machine, self, at).map(({ box }) => box.items[0]),
      at,
    ),
  "entrySet/0": (self, _, machine, at) => viewOf(machine, self, "Set", entryObjects(machine, self, at), at),
  "forEach/1": (self, [action], machine, at) => {
    for (const key of iterate(machine, self, at))
      applied(machine, action, "accept", [key, valueAt(machine, self, key, at)], at);
  },
  "toString/0": (self, _, machine, at) =>
    built(machine, `{${joined(machine, entryObjects(machine, self, at), ", ", at)}}`, at),
});

export const tableMethod = (machine: Machine, table: JavaTable, name: string, args: Value[], at: Span): Value =>
  (table.isSet ? SET : MAP).tryCall(machine, table, name, args, at);

const capacityFor = (wanted: number): number => 2 ** Math.ceil(Math.log2(Math.max(1, Math.min(wanted, 2 ** 30))));

function newTable(kind: string, machine: Machine, args: Value[], at: Span): JavaTable {
  const [first] = args;
  machine.spend(64, at);
  const table = args.length > 1 ? halt("unmodelled", at) : new JavaTable(kind);
  if (typeof first === "number") table.capacity = capacityFor(first);
  else if (first instanceof JavaTable || first instanceof List) {
    if (table.isSorted && first instanceof JavaTable) table.comparator = first.comparator;
    const items = table.isSet ? allOf(machine, first, at) : [];
    table.capacity = capacityFor(Math.max(16, Math.floor(items.length / 0.75) + 1));
    for (const item of items) table.put(machine, item, true, at);
    if (!table.isSet) callMethod(machine, table, "putAll", [first], at);
  } else if (first !== undefined) table.comparator = table.isSorted ? first : halt("unmodelled", at);
  return table;
}

/** The order of `Set.of` and `Map.of` changes from run to run. */
function shuffledTable(kind: string, machine: Machine, items: Value[], at: Span): JavaTable {
  const table = newTable(kind, machine, [], at);
  table.isOrderUnknown = true;
  for (let index = 0; index < items.length; index += table.isSet ? 1 : 2)
    table.put(machine, items[index], table.isSet || items[index + 1], at);
  table.isFixed = true;
  return table;
}

export const MAP_STATICS: Statics = {
  ...each("HashMap LinkedHashMap TreeMap HashSet LinkedHashSet TreeSet", (kind) => ({
    [`new ${kind}/*`]: (machine, args, at) => newTable(kind, machine, args, at),
  })),
  // They keep their keys in other orders, and throw at a `null`.
  ...each("Hashtable ConcurrentHashMap", (kind) => ({
    [`new ${kind}/*`]: (machine, args, at) =>
      Object.assign(newTable(kind, machine, args, at), { isOrderUnknown: true, refusesNull: true }),
  })),
  "Set.of/*": (machine, args, at) => shuffledTable("HashSet", machine, spreadOut(machine, args, at), at),
  "Map.of/*": (machine, args, at) => shuffledTable("HashMap", machine, args, at),
  "Map.entry/2": (_, [key, value]) => new Instance({ key, box: new List([value]) }, ENTRY),
};
