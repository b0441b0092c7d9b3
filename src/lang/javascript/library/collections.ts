/** Maps and sets, and the ways of making an array. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { fieldOf, itemOf, putEntry } from "../../run/storage.js";
import { Fields, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { callback, isObject, toInteger } from "../values/conversions.js";
import { wrongType } from "../values/errors.js";
import { gathered, iterating } from "../values/iteration.js";
import { UNDEFINED, isAbsent, isNullish, present, tableOf } from "../values/objects.js";
import type { Method } from "../values/objects.js";
import { alike, lengthFrom, reservedList } from "./arrays.js";

/** The host's maps tell keys apart just as the program's do. */
function hashOf(machine: Machine, key: Value, at: Span): Value {
  if (typeof key === "string") machine.work(key.length / 64, at);
  return key instanceof StandIn ? halt("waiting", at) : present(key);
}

function put(machine: Machine, table: Table, key: Value, value: Value, at: Span): Table {
  const hash = key === 0 ? 0 : hashOf(machine, key, at);
  putEntry(machine, table, hash, hash, present(value), at);
  return table;
}

const only =
  (kind: string, method: Method<Table>): Method<Table> =>
  (machine, table, args, at) =>
    table.kind === kind ? method(machine, table, args, at) : wrongType(machine, at);

export const COLLECTION_METHODS = tableOf<Method<Table>>({
  get: only("Map", (machine, { entries }, [key], at) => present(entries.get(hashOf(machine, key, at))?.box.items[0])),
  set: only("Map", (machine, table, [key, value], at) => put(machine, table, key, value, at)),
  add: only("Set", (machine, table, [key], at) => put(machine, table, key, key === 0 ? 0 : key, at)),
  has: (machine, { entries }, [key], at) => entries.has(hashOf(machine, key, at)),
  delete: (machine, { entries }, [key], at) => entries.delete(hashOf(machine, key, at)),
  clear: (_, { entries }) => {
    entries.clear();
    return UNDEFINED;
  },
  forEach: (machine, table, [visit, self], at) => {
    const call = callback(machine, visit, at, self);
    for (const { key, box } of table.entries.values()) call(box.items[0], key, table);
    return UNDEFINED;
  },
  keys: iterating("keys"),
  values: iterating("values"),
  entries: iterating("entries"),
});

const newTable =
  (kind: string): LibraryFunction =>
  (machine, [source], at) => {
    machine.spend(32, at);
    const table = new Table(kind);
    for (const each of isNullish(source) ? [] : gathered(machine, source, at))
      if (kind === "Set") put(machine, table, each, each, at);
      else put(machine, table, itemOf(machine, each, 0, at), itemOf(machine, each, 1, at), at);
    return table;
  };

function itemsFrom(machine: Machine, [source, change]: Value[], at: Span): Value[] {
  const call = isAbsent(change) ? undefined : callback(machine, change, at);
  const each = (item: Value, index: number): Value => (call ? call(item, index) : item);
  if (typeof source === "number") return [];
  if (!(source instanceof Fields)) return gathered(machine, source, at).map(each);
  const length = Math.max(0, toInteger(machine, fieldOf(machine, source, "length", at), at));
  machine.spend(length, at);
  const itemAt = (index: number): Value => (source.boxes.size > 1 ? itemOf(machine, source, index, at) : UNDEFINED);
  return Array.from({ length }, (_, index) => each(itemAt(index), index));
}

const newArray: LibraryFunction = (machine, args, at) => {
  if (args[0] instanceof StandIn) return halt("waiting", at);
  const isLength = args.length === 1 && typeof args[0] === "number";
  return isLength ? reservedList(machine, lengthFrom(machine, args[0], at), at) : machine.list(args, at);
};

const ELEMENTS: Record<string, Type> = {
  Int8Array: { kind: "int", bits: 8 },
  Int16Array: { kind: "int", bits: 16 },
  Int32Array: { kind: "int" },
  Uint8Array: { kind: "int", bits: 8, unsigned: true },
  Uint16Array: { kind: "int", bits: 16, unsigned: true },
  Uint32Array: { kind: "int", unsigned: true },
  Float32Array: { kind: "float", bits: 32 },
  Float64Array: { kind: "float" },
};

function typedArray([kind, element]: [string, Type]): [string, LibraryFunction][] {
  const from: LibraryFunction = (machine, args, at) =>
    alike(machine, new List([], element, kind), itemsFrom(machine, args, at), at);
  const make: LibraryFunction = (machine, [source], at) => {
    if (isObject(source)) return from(machine, [source], at);
    return reservedList(machine, lengthFrom(machine, toInteger(machine, source, at), at), at, element, kind);
  };
  return [
    [`new ${kind}`, make],
    [`${kind}.from`, from],
  ];
}

export const COLLECTION_FUNCTIONS: Record<string, LibraryFunction> = {
  "new Map": newTable("Map"),
  "new Set": newTable("Set"),
  "new Array": newArray,
  Array: newArray,
  "Array.of": (machine, args, at) => machine.list(args, at),
  "Array.from": (machine, args, at) => machine.list(itemsFrom(machine, args, at), at),
  "Array.isArray": (_, [value]) => value instanceof List && value.kind === "",
  ...Object.fromEntries(Object.entries(ELEMENTS).flatMap(typedArray)),
};
