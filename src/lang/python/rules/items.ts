/** Reading, writing and deleting by an index, a slice or a key. */
import { halt } from "../../run/halt.js";
import { store } from "../../run/storage.js";
import { List, Table, textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { arrayItem, setArrayItem } from "../numpy/indexing.js";
import { isSet, keyOf } from "./compare.js";
import { badValue, newException, unmodelled, wrongType } from "./errors.js";
import { allOf, lookUp, put } from "./sequences.js";
import { indexIn, sliceOf } from "./slices.js";
import {
  Class,
  DefaultDict,
  NdArray,
  Range,
  builtinClass,
  callOf,
  charactersOf,
  fieldIn,
  newList,
  ownClassOf,
  special,
  typeName,
  widgetOf,
} from "./values.js";
import type { Site } from "./values.js";

export function missingKey(site: Site, key: Value): never {
  const value = newException(site, builtinClass("KeyError"), [key]);
  const text = typeof key === "string" ? `'${key}'` : textOf(key).replace(/^\[(.*)\]$/u, "($1)");
  return halt("missing-key", site.at, [text], { value, name: "KeyError", message: text });
}

function entryOf(site: Site, table: Table, key: Value): Value {
  const value = lookUp(site, table, key);
  if (value !== undefined) return value;
  if (table.kind === "Counter") return 0;
  if (!(table instanceof DefaultDict) || table.factory === null) return missingKey(site, key);
  const made = callOf(site, table.factory, []);
  put(site, table, key, made);
  return made;
}

export function item(site: Site, target: Value, key: Value): Value {
  if (target instanceof NdArray) return arrayItem(site, target, key);
  const widget = widgetOf(site, target);
  if (widget !== undefined && !ownClassOf(target)?.find("__getitem__")) return widget.item(site.machine, key, site.at);
  if (target instanceof Table && !isSet(target)) return entryOf(site, target, key);
  if (target instanceof List) {
    const indices = sliceOf(site, key, target.size);
    if (indices === undefined) return target.items[indexIn(site, key, target.size, typeName(target))];
    return target.kind === "deque"
      ? unmodelled(site)
      : newList(
          site,
          Array.from(indices, (index) => target.items[index]),
          target.kind,
        );
  }
  if (typeof target === "string") {
    const characters = charactersOf(site, target);
    const indices = sliceOf(site, key, characters.length);
    if (indices === undefined) return characters[indexIn(site, key, characters.length, "string")];
    site.machine.spend(indices.size / 2, site.at);
    return Array.from(indices, (index) => characters[index]).join("");
  }
  if (target instanceof Range) {
    const { start, step, size } = target;
    const indices = sliceOf(site, key, size);
    if (indices === undefined) return start + step * indexIn(site, key, size, "range object");
    return new Range(start + step * indices.start, start + step * indices.stop, step * indices.step);
  }
  if (target instanceof Class && target.extends("Enum"))
    return target.members.find((member) => fieldIn(member, "name") === key) ?? missingKey(site, key);
  // `list[int]` is as good as `list`.
  if (target instanceof Class && target.module === undefined) return target;
  const own = special(site, target, "__getitem__", key);
  return own === undefined ? wrongType(site, [target], `'${typeName(target)}' object is not subscriptable`) : own;
}

/** Replaces a stretch of a list. The items after it only move, so they are not stored again. */
export function splice(
  { machine, at }: Site,
  list: List,
  start: number,
  count: number,
  values: readonly Value[],
): void {
  machine.spend(values.length - count, at);
  machine.work((values.length + list.items.length - start) / 16, at);
  const tail = count === values.length ? [] : list.items.splice(start).slice(count);
  if (count !== values.length) {
    for (const value of values) list.items.push(value);
    for (const value of tail) list.items.push(value);
  }
  for (const [offset, value] of values.entries()) store(machine, list, start + offset, value, at);
}

export function setItem(site: Site, target: Value, key: Value, value: Value): void {
  const widget = widgetOf(site, target);
  if (widget !== undefined && !ownClassOf(target)?.find("__setitem__"))
    return widget.setItem(site.machine, key, value, site.at);
  const { machine, at } = site;
  if (target instanceof NdArray) return setArrayItem(site, target, key, value);
  if (target instanceof Table && !isSet(target)) return put(site, target, key, value);
  if (target instanceof List && target.kind !== "tuple") {
    const indices = sliceOf(site, key, target.size);
    if (indices === undefined)
      return void store(machine, target, indexIn(site, key, target.size, "list assignment"), value, at);
    if (typeof value === "number") wrongType(site, [value]);
    const values = allOf(site, value);
    if (indices.step === 1) return splice(site, target, indices.start, indices.size, values);
    if (values.length !== indices.size)
      badValue(site, `attempt to assign sequence of size ${values.length} to extended slice of size ${indices.size}`);
    return Array.from(indices).forEach((index, offset) => store(machine, target, index, values[offset], at));
  }
  if (special(site, target, "__setitem__", key, value) === undefined)
    wrongType(site, [target], `'${typeName(target)}' object does not support item assignment`);
}

export function deleteItem(site: Site, target: Value, key: Value): void {
  if (target instanceof Table && !isSet(target)) {
    if (!target.entries.delete(keyOf(site, key)) && target.kind !== "Counter") missingKey(site, key);
  } else if (target instanceof List && target.kind === "") {
    const indices = sliceOf(site, key, target.size) ?? [indexIn(site, key, target.size, "list assignment")];
    for (const index of Array.from(indices).toSorted((a, b) => b - a)) splice(site, target, index, 1, []);
  } else if (special(site, target, "__delitem__", key) === undefined) wrongType(site, [target]);
}
