/** The operations that Python's syntax stands for, by the names that the translation gives them. */
import { Halt, halt } from "../../run/halt.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import { callMethod, fieldOf, store } from "../../run/storage.js";
import { Closure, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { isInstance } from "../library/builtins.js";
import { importAll, importFrom, importModule } from "../library/imports.js";
import { printStatement } from "../library/system.js";
import { miscounted } from "./binding.js";
import { newClass } from "./classes.js";
import { newException, raise, string, unmodelled, whole, wrongType } from "./errors.js";
import { format } from "./format.js";
import { GENERATOR } from "./generators.js";
import { deleteItem, setItem } from "./items.js";
import { allOf, contains, joined, update } from "./sequences.js";
import { newSet } from "./sets.js";
import {
  Class,
  Instance,
  Method,
  NdArray,
  Range,
  Wrapper,
  builtinClass,
  callOf,
  classOf,
  ownClassOf,
} from "./values.js";
import type { Site } from "./values.js";

function raised(site: Site, given: Value): Value {
  if (given === undefined) {
    const caught = site.machine.caught.at(-1);
    return caught instanceof Halt
      ? caught.exception?.value
      : raise(site, "thrown", "RuntimeError", "No active exception to reraise");
  }
  const value = given instanceof Class ? callOf(site, given, []) : given;
  if (!(value instanceof Instance && value.type.extends("BaseException")))
    return wrongType(site, [value], "exceptions must derive from BaseException");
  const isNewExit =
    value.type.extends("SystemExit") && !site.machine.caught.some(({ exception }) => exception?.value === value);
  return isNewExit
    ? callOf(site, importFrom(site, "sys", "exit"), allOf(site, value.boxes.get("args")?.items[0]))
    : value;
}

function apply(site: Site, [callee, args, table]: Value[]): Value {
  const entries = table instanceof Table ? Array.from(table.entries.values()) : [];
  const named = new Map(entries.map(({ key, box }) => [string(site, key), box.items[0]]));
  return callOf(site, callee, allOf(site, args), named.size > 0 ? named : undefined);
}

const OPERATIONS: Record<string, (site: Site, args: Value[]) => Value | void> = {
  join: (site, parts) =>
    joined(
      site,
      parts.map((part) => string(site, part)),
    ),
  format: (site, [value, spec, conversion]) => format(site, value, string(site, spec), string(site, conversion)),
  in: (site, [item, container]) => contains(site, container, item),
  slice: (_, bounds) => new Wrapper("slice", bounds),
  append({ machine, at }, [list, item]) {
    machine.spend(1, at);
    return list instanceof List ? store(machine, list, list.items.length, item, at) : halt("unmodelled", at);
  },
  put: (site, [table, key, value]) => setItem(site, table, key, value),
  delete: (site, [target, key]) => deleteItem(site, target, key),
  "no value": () => undefined,
  set: (site, [list]) => newSet(site, allOf(site, list), true),
  // CPython builds three or more constants into a set in another way.
  "set display": (site, items) => newSet(site, items, items.length < 3),
  merge: (site, tables) => tables.reduce((all: Table, table) => update(site, all, table), new Table()),
  apply,
  method: (site, [plain]) =>
    plain instanceof Closure
      ? new Method(plain, (at) => miscounted({ ...site, at }, plain.definition?.name ?? "", 0, 1))
      : plain,
  class: (site, [name, bases, attributes, fields]) =>
    attributes instanceof Table
      ? newClass(
          site,
          string(site, name),
          allOf(site, bases),
          attributes,
          allOf(site, fields).map((each) => string(site, each)),
        )
      : unmodelled(site),
  super(site, [name, object]) {
    if (object === site.machine.globals) return object;
    const type = object instanceof Class ? object : ownClassOf(object);
    return new Wrapper("super", [type?.lineage.find((each) => each.name === name) ?? unmodelled(site), object]);
  },
  raised: (site, [value]) => raised(site, value),
  assertion: (site, args) => newException(site, builtinClass("AssertionError"), args),
  "exit with"({ machine, at }, [manager, error]) {
    const args = error === null ? [null, null, null] : [classOf(error), error, new Wrapper("traceback")];
    return callMethod(machine, manager, "__exit__", args, at);
  },
  "is instance": (site, [value, type]) => isInstance(site, value, type),
  "is sequence"(site, [value, count, hasStar]) {
    if (!(value instanceof List || value instanceof Range) || value instanceof NdArray) return false;
    return hasStar ? value.size >= whole(site, count) - 1 : value.size === count;
  },
  "match argument"(site, [value, type, index]) {
    if (!(type instanceof Class) || type.module === undefined) return value;
    const name = type.find("__match_args__") === undefined ? type.fieldNames.at(whole(site, index)) : undefined;
    return fieldOf(site.machine, value, name ?? unmodelled(site), site.at);
  },
  import: (site, [name, skipped]) => importModule(site, string(site, name), whole(site, skipped)),
  "import from": (site, [module, name]) => importFrom(site, string(site, module), string(site, name)),
  "import all": (site, [module, prefix]) => importAll(site, string(site, module), string(site, prefix)),
  "print statement": (site, [endsLine, ...values]) => printStatement(site, values, endsLine === true),
};

export const FORMS = new Map<string, LibraryFunction | Form>([
  ["generator", GENERATOR],
  ...Object.entries(OPERATIONS).map(([name, work]): [string, LibraryFunction] => [
    name,
    (machine, args, at) => work({ machine, at }, args) ?? undefined,
  ]),
]);
