/** The methods of lists, dictionaries, sets and numbers, and the table of every type's methods. */
import type { Operator } from "../../program.js";
import { store } from "../../run/storage.js";
import { Float, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { ARRAY_METHODS, arrayProperty } from "../numpy/methods.js";
import { keyOf, ordered, same, truth } from "../rules/compare.js";
import { badValue, raise, unmodelled, whole } from "../rules/errors.js";
import { missingKey, splice } from "../rules/items.js";
import { integerText, isInteger, magnitude } from "../rules/numbers.js";
import { combined } from "../rules/operators.js";
import { allOf, inAnyOrder, lookUp, put, update } from "../rules/sequences.js";
import { HashSet } from "../rules/sets.js";
import { indexIn } from "../rules/slices.js";
import { commonest, repr } from "../rules/text.js";
import { DefaultDict, NamedTuple, NdArray, Range, Wrapper, isNone, newList, newTuple } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { sorted } from "./builtins.js";
import { count, toSet } from "./constructors.js";
import { STRING_METHODS } from "./strings.js";
import { methods } from "./table.js";
import type { Builtin } from "./table.js";

const isList = (value: Value): value is List => value instanceof List;

function position(site: Site, list: List, item: Value, start: Value = 0): number {
  const from = whole(site, start) < 0 ? whole(site, start) + list.size : whole(site, start);
  site.machine.work(list.size / 64, site.at);
  return list.items.findIndex((other, index) => index >= from && same(site, other, item));
}

function pop(site: Site, list: List, key: Value = -1): Value {
  if (list.size === 0)
    raise(site, "off-array", "IndexError", `pop from ${list.kind ? "an empty deque" : "empty list"}`, ["0", "0"]);
  const index = indexIn(site, whole(site, key), list.size, "pop");
  site.machine.work((list.size - index) / 256, site.at);
  return index === 0 ? list.items.shift() : list.items.splice(index, 1)[0];
}

const TUPLE = methods(isList, {
  "count(item)"(site, list, item) {
    site.machine.work(list.size / 16, site.at);
    return list.items.filter((other) => same(site, other, item)).length;
  },
  "index(item, start=)"(site, list, item, start) {
    const index = position(site, list, item, start);
    if (index >= 0) return index;
    return badValue(
      site,
      list.kind === "" && typeof item !== "object" ? `${repr(site, item)} is not in list` : undefined,
    );
  },
});

const NAMED_TUPLE = methods((value) => value instanceof NamedTuple, {
  "_replace(**changes)": (site, { type, items }, changes) =>
    new NamedTuple(
      type,
      type.fieldNames.map((name, index) =>
        changes instanceof Table && changes.entries.has(name) ? lookUp(site, changes, name) : items[index],
      ),
    ),
  "_asdict()": (site, { type, items }) =>
    update(
      site,
      new Table(),
      newList(
        site,
        items.map((item, index) => newTuple(site, [type.fieldNames[index], item])),
      ),
    ),
});

const LIST = methods(isList, {
  "append(item)"({ machine, at }, list, item) {
    machine.spend(1, at);
    store(machine, list, list.items.length, item, at);
  },
  "extend(items)": (site, list, items) => splice(site, list, list.size, 0, allOf(site, items)),
  "insert(index, item)"(site, list, key, item) {
    const index = whole(site, key);
    splice(site, list, index < 0 ? Math.max(0, index + list.size) : Math.min(index, list.size), 0, [item]);
  },
  "pop(index=)": pop,
  "remove(item)"(site, list, item) {
    const index = position(site, list, item);
    if (index < 0) badValue(site, list.kind === "" ? "list.remove(x): x not in list" : undefined);
    pop(site, list, index);
  },
  "clear()": (_, list) => void list.items.splice(0),
  "copy()": (site, list) => newList(site, allOf(site, list), list.kind),
  "reverse()": (site, list) => splice(site, list, 0, list.size, allOf(site, list).toReversed()),
  "sort(key=, reverse=)": (site, list, key, reverse) =>
    splice(site, list, 0, list.size, sorted(site, list, key, reverse)),
});

const DEQUE = methods(isList, {
  "popleft()": (site, list) => pop(site, list, 0),
  "appendleft(item)": (site, list, item) => splice(site, list, 0, 0, [item]),
  "extendleft(items)": (site, list, items) => splice(site, list, 0, 0, allOf(site, items).toReversed()),
  "rotate(count=)"(site, list, turns = 1) {
    const cut = -whole(site, turns) % list.size;
    splice(site, list, 0, list.size, [...list.items.slice(cut), ...list.items.slice(0, cut)]);
  },
});

export function copyOfTable(site: Site, table: Table): Table {
  if (table instanceof HashSet) return toSet(site, table, table.kind);
  const copy =
    table instanceof DefaultDict
      ? Object.assign(new DefaultDict(table.kind), { factory: table.factory })
      : new Table(table.kind);
  return update(site, copy, table);
}

const isTable = (value: Value): value is Table => value instanceof Table;
const DICT = methods(isTable, {
  "get(key, default=)": (site, table, key, otherwise) =>
    table.entries.has(keyOf(site, key)) ? lookUp(site, table, key) : otherwise,
  "setdefault(key, default=)"(site, table, key, otherwise = null) {
    if (lookUp(site, table, key) === undefined) put(site, table, key, otherwise);
    return lookUp(site, table, key);
  },
  "pop(key, default=)"(site, table, key, otherwise) {
    const value = lookUp(site, table, key);
    return table.entries.delete(keyOf(site, key)) ? value : otherwise === undefined ? missingKey(site, key) : otherwise;
  },
  "popitem(last=)"(site, table, isLast = true) {
    const key = allOf(site, table).at(truth(site, isLast) ? -1 : 0);
    if (key === undefined) return raise(site, "missing-key", "KeyError", undefined, [""]);
    const pair = newTuple(site, [key, lookUp(site, table, key)]);
    table.entries.delete(keyOf(site, key));
    return pair;
  },
  "update(the source=, **entries)": (site, table, source, entries) =>
    void update(site, update(site, table, source), entries),
  "fromkeys(keys, value=)": (site, _, keys, value = null) =>
    update(
      site,
      new Table(),
      newList(
        site,
        allOf(site, keys).map((key) => newTuple(site, [key, value])),
      ),
    ),
  "keys()": (_, table) => new Wrapper("dict_keys", [table]),
  "values()": (_, table) => new Wrapper("dict_values", [table]),
  "items()": (_, table) => new Wrapper("dict_items", [table]),
  "clear()": (_, table) => table.entries.clear(),
  "copy()": copyOfTable,
});

const COUNTER = methods(isTable, {
  "update(items)": (site, table, items) => void count(site, table, items),
  "most_common(n=)": (site, table, most) =>
    newList(
      site,
      commonest(site, table)
        .slice(0, isNone(most) ? undefined : Math.max(0, whole(site, most)))
        .map((pair) => newTuple(site, [...pair])),
    ),
});

const isHashSet = (value: Value): value is HashSet => value instanceof HashSet;
const withSet =
  (operator: Operator, isInPlace = false) =>
  (site: Site, set: HashSet, other: Value): Value => {
    const result = combined(site, operator, set, toSet(site, other), isInPlace);
    return isInPlace ? null : result;
  };
const FROZEN_SET = methods(isHashSet, {
  "union(other)": withSet("|"),
  "intersection(other)": withSet("&"),
  "difference(other)": withSet("-"),
  "symmetric_difference(other)": withSet("^"),
  "issubset(other)": (site, set, other) => ordered(site, "<=", set, toSet(site, other)),
  "issuperset(other)": (site, set, other) => ordered(site, ">=", set, toSet(site, other)),
  "isdisjoint(other)": (site, set, other) =>
    !inAnyOrder(site, other).some((item) => set.entries.has(keyOf(site, item))),
  "copy()": copyOfTable,
});
const SET = methods(isHashSet, {
  "add(item)": (site, set, item) => set.add(site, item),
  "update(other)"(site, set, other) {
    set.isExact &&= !(other instanceof Table);
    for (const item of inAnyOrder(site, other)) set.add(site, item);
  },
  "difference_update(other)": withSet("-", true),
  "intersection_update(other)": withSet("&", true),
  "discard(item)": (site, set, item) => void set.entries.delete(keyOf(site, item)),
  "remove(item)": (site, set, item) => (set.entries.delete(keyOf(site, item)) ? null : missingKey(site, item)),
  "pop()"(site, set) {
    const [first] = set.entries.size > 0 ? set.inOrder(site) : missingKey(site, "pop from an empty set");
    set.entries.delete(keyOf(site, first));
    return first;
  },
  "clear()"(_, set) {
    set.entries.clear();
    set.history = [];
  },
});

const INTEGER = methods(isInteger, {
  "bit_length()": (site, value) => integerText(site, magnitude(value), 2).replace(/^-?0?/u, "").length,
  "bit_count()": (site, value) => integerText(site, magnitude(value), 2).replaceAll(/[-0]/gu, "").length,
  // What is read from an array of numpy has this.
  "item()": (_, value) => value,
});
const FLOAT = methods((value) => value instanceof Float, {
  "is_integer()": (_, { value }) => Number.isInteger(value),
  "item()": (_, value) => value,
});
const PROPERTY = methods((value) => value instanceof Wrapper, {
  "setter(function)": (_, { parts }, setter) => new Wrapper("property", [parts[0], setter]),
});

const BY_TYPE = new Map(
  Object.entries({
    str: [STRING_METHODS],
    list: [TUPLE, LIST],
    tuple: [TUPLE, NAMED_TUPLE],
    deque: [TUPLE, LIST, DEQUE],
    dict: [DICT],
    defaultdict: [DICT],
    OrderedDict: [DICT],
    Counter: [DICT, COUNTER],
    set: [FROZEN_SET, SET],
    frozenset: [FROZEN_SET],
    int: [INTEGER],
    bool: [INTEGER],
    float: [FLOAT],
    property: [PROPERTY],
    ndarray: [ARRAY_METHODS],
  }).map(([type, tables]) => [type, new Map(tables.flatMap((table) => [...table]))]),
);

export const builtinMethod = (type: string, name: string): Builtin | undefined => BY_TYPE.get(type)?.get(name);

/** An attribute that is no method, or `undefined`. */
export function builtinProperty(site: Site, target: Value, name: string): Value {
  if (target instanceof NdArray) return arrayProperty(site, target, name) ?? unmodelled(site);
  return target instanceof Range && (name === "start" || name === "stop" || name === "step") ? target[name] : undefined;
}
