/** Makes classes and their objects: plain ones, exceptions, dataclasses, named tuples and enumerations. */
import type { Type } from "../../program.js";
import { putField } from "../../run/storage.js";
import { Closure, List } from "../../run/values.js";
import type { Named, Table, Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { miscounted } from "./binding.js";
import { same } from "./compare.js";
import { badValue, newException, string, unmodelled, whole, wrongType } from "./errors.js";
import { repr } from "./text.js";
import {
  Class,
  Instance,
  NamedTuple,
  Wrapper,
  builtinClass,
  callOf,
  fieldIn,
  special,
  typeName,
  unwrapped,
} from "./values.js";
import type { Site } from "./values.js";

/** They change the meaning of things that we do without asking the class. */
const UNMODELLED_HOOKS = /^__(?:new|setattr|getattribute|delattr|del|init_subclass|get|set|index|missing)__$/u;
const EXTENSIBLE = new Set(["object", "ABC", "Enum", "NamedTuple"]);
export const INT_ENUM = new Class("IntEnum", [builtinClass("Enum"), ...builtinClass("int").lineage]);

/** Python's C3 linearization. */
function ancestorsOf(site: Site, bases: readonly Class[]): Class[] {
  const merged: Class[] = [];
  let lines = [...bases.map(({ lineage }) => lineage), bases];
  while (lines.length > 0) {
    site.machine.work(lines.flat().length * lines.length, site.at);
    const heads = lines.map((line) => line[0]);
    const tails = lines.flatMap((line) => line.slice(1));
    const next = heads.find((head) => !tails.includes(head)) ?? wrongType(site, []);
    merged.push(next);
    lines = lines.map((line) => (line[0] === next ? line.slice(1) : line)).filter(({ length }) => length > 0);
  }
  return merged;
}

function addMember(site: Site, type: Class, name: string, given: Value): Instance {
  const last = type.members.at(-1);
  const value = unwrapped(given, "auto") ? 1 + (last ? whole(site, fieldIn(last, "value")) : 0) : given;
  const known = type.members.find((member) => same(site, fieldIn(member, "value"), value));
  if (known !== undefined) return known;
  const member = new Instance(type);
  putField(site.machine, member, "name", name, site.at);
  putField(site.machine, member, "value", value, site.at);
  type.members.push(member);
  return member;
}

export function newClass(
  site: Site,
  path: string,
  given: readonly Value[],
  attributes: Table,
  annotated: string[],
): Class {
  site.machine.spend(64, site.at);
  const bases = given.flatMap((base) => {
    if (base instanceof StandIn || unwrapped(base, "hint")) return [];
    const isKnown =
      base instanceof Class &&
      (base.module !== undefined || base === INT_ENUM || EXTENSIBLE.has(base.name) || base.extends("BaseException"));
    return isKnown ? [base] : unmodelled(site);
  });
  const dot = path.lastIndexOf(".");
  const ancestors = ancestorsOf(site, bases.length > 0 ? bases : [builtinClass("object")]);
  const type = new Class(path.slice(dot + 1), ancestors, dot < 0 ? "__main__" : path.slice(0, dot));
  type.widget = given.find((base) => base instanceof StandIn) ?? bases.find(({ widget }) => widget)?.widget;
  type.data = bases.find(({ data }) => data)?.data;
  const inherited = bases.flatMap((base) => (base.data || base.extends("tuple") ? base.fieldNames : []));
  type.fieldNames = [...new Set([...inherited, ...annotated])];
  for (const { key, box } of attributes.entries.values()) {
    const name = string(site, key);
    const [value] = box.items;
    if (UNMODELLED_HOOKS.test(name) || (type.extends("Enum") && name === "__init__")) unmodelled(site);
    const isCode = value instanceof Closure || (value instanceof Wrapper && value.kind !== "auto");
    const isMember = type.extends("Enum") && !isCode && !name.startsWith("_");
    putField(site.machine, type, name, isMember ? addMember(site, type, name, value) : value, site.at);
  }
  return type;
}

/** The arguments of a dataclass or a named tuple, in the order of its fields. */
function fieldValues(site: Site, type: Class, args: readonly Value[], named: Named): Value[] {
  const { fieldNames } = type;
  site.machine.spend(10 + fieldNames.length, site.at);
  const refuse = (): never => miscounted(site, type.name, args.length + (named?.size ?? 0), fieldNames.length);
  if (
    args.length > fieldNames.length ||
    Array.from(named?.keys() ?? []).some((name) => fieldNames.indexOf(name) < args.length)
  )
    refuse();
  return fieldNames.map((name, index) => {
    if (index < args.length) return args[index];
    if (named?.has(name)) return named.get(name);
    const preset = type.find(name);
    const factory = unwrapped(preset, "factory");
    return factory ? callOf(site, factory[0], []) : preset === undefined ? refuse() : preset;
  });
}

/** The type of a frozen dataclass's fields, in which nothing can be stored. */
export const FROZEN: Type = { kind: "record", name: "frozen" };

/** The `__init__` that `@dataclass` writes. */
export function dataInitializer({ machine }: Site, type: Class): Closure {
  return new Closure(([object, ...args], at, _, named) => {
    const site = { machine, at };
    if (!(object instanceof Instance)) return unmodelled(site);
    for (const [index, value] of fieldValues(site, type, args, named).entries())
      putField(machine, object, type.fieldNames[index], value, at);
    if (type.data?.isFrozen)
      for (const [name, { items }] of object.boxes) object.boxes.set(name, new List(items, FROZEN));
    special(site, object, "__post_init__");
    return null;
  });
}

export function instantiate(site: Site, type: Class, args: Value[], named: Named): Value {
  if (type.extends("tuple")) return new NamedTuple(type, fieldValues(site, type, args, named));
  if (type.extends("Enum")) {
    if (args.length !== 1) unmodelled(site);
    const member = type.members.find((each) => each === args[0] || same(site, fieldIn(each, "value"), args[0]));
    return member ?? badValue(site, `${repr(site, args[0])} is not a valid ${type.name}`);
  }
  const isAbstract = (name: string): boolean => unwrapped(type.find(name), "abstract") !== undefined;
  if (type.extends("ABC") && type.lineage.some(({ boxes }) => Array.from(boxes.keys()).some(isAbstract)))
    wrongType(site, []);
  site.machine.spend(24, site.at);
  const isException = type.extends("BaseException");
  const object = isException ? newException(site, type, [...args]) : new Instance(type);
  const initializer = type.find("__init__");
  if (initializer !== undefined) {
    const result = callOf(site, initializer, [object, ...args], named);
    if (result !== null) wrongType(site, [result], `__init__() should return None, not '${typeName(result)}'`);
  } else if (!isException && type.widget === undefined && args.length + (named?.size ?? 0) > 0)
    miscounted(site, type.name, args.length + (named?.size ?? 0), 0);
  return object;
}
