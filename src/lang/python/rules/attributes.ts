/** Finds attributes and methods: in an object's class, or in the library's tables. */
import { putField } from "../../run/storage.js";
import { Closure, Fields, Native, Table } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { builtinMethod, builtinProperty } from "../library/methods.js";
import { raise, unmodelled } from "./errors.js";
import { put } from "./sequences.js";
import {
  Class,
  Instance,
  Method,
  NamedTuple,
  builtinClass,
  callOf,
  fieldIn,
  newTuple,
  ownClassOf,
  special,
  typeName,
  unwrapped,
  widgetOf,
} from "./values.js";
import type { Site } from "./values.js";

/** The types whose every ordinary attribute is in the tables, and a pattern for those that are not. */
const COMPLETE = /^(?:NoneType|list|tuple|dict|int|str)$/u;
const LEFT_OUT =
  /^_|^(?:is|as|to|from|bit|r|en|de|ex|ca|ma|tr|fo|im|nu|co|item|dtype|s[hiuw]|an|al|mi|me|nd|fl|view|T|has_key|iter)/u;
/** What the program has set on its functions. */
const FUNCTION_FIELDS = { make: () => new Map<Value, Fields>() };

function noAttribute(site: Site, target: Value, name: string): never {
  if (target === site.machine.globals) return raise(site, "undeclared", "AttributeError", undefined, [name]);
  const isOwn =
    target instanceof Class ? target.module !== undefined : target instanceof Fields || target instanceof NamedTuple;
  const isKnown = isOwn
    ? !/^__.*__$/u.test(name)
    : target === null || (COMPLETE.test(typeName(target)) && !LEFT_OUT.test(name));
  if (
    !isKnown ||
    (target instanceof Instance &&
      target.type.extends("BaseException") &&
      /^(?:code|value|errno|name|with_)/u.test(name))
  )
    unmodelled(site);
  const owner =
    target instanceof Class
      ? `type object '${target.name}'`
      : `'${ownClassOf(target)?.name ?? typeName(target)}' object`;
  const message =
    name.startsWith("__") || (target instanceof Class && target.extends("Enum"))
      ? undefined
      : `${owner} has no attribute '${name}'`;
  return raise(site, target === null ? "null" : "undeclared", "AttributeError", message, [name]);
}

/** What a class's attribute is when it is reached through an object, or through the class if there is none. */
function bound(site: Site, found: Value, type: Class, object: Value): Value {
  const { machine } = site;
  const withFirst = (callee: Value, first: Value): Closure =>
    new Closure((args, at, _, named) => callOf({ machine, at }, callee, [first, ...args], named));
  const [inner] = unwrapped(found, "staticmethod") ?? unwrapped(found, "classmethod") ?? [];
  if (inner !== undefined) return typeName(found) === "classmethod" ? withFirst(inner, type) : inner;
  if (object === undefined) return found;
  const property = unwrapped(found, "property");
  if (property !== undefined) return callOf(site, property[0], [object]);
  const callee = unwrapped(found, "abstract")?.[0] ?? found;
  return callee instanceof Closure ? withFirst(callee, object) : found;
}

function inherited(site: Site, start: Class, object: Value, name: string): Value {
  const type = object instanceof Class ? object : (ownClassOf(object) ?? unmodelled(site));
  const found = type.find(name, type.lineage.indexOf(start) + 1);
  if (found !== undefined) return bound(site, found, type, object === type ? undefined : object);
  if (name !== "__init__") return widgetOf(site, object)?.field(site.machine, name, site.at) ?? unmodelled(site);
  return new Closure((args, at, _, named) => {
    widgetOf(site, object)?.callMethod(site.machine, "configure", args, at, named);
    if (object instanceof Instance && type.extends("BaseException"))
      putField(site.machine, object, "args", newTuple(site, args), at);
    else if (args.length > 0 && type.widget === undefined) unmodelled(site);
    return null;
  });
}

function ofClass(site: Site, type: Class, name: string): Value {
  if (name === "__name__") return type.name;
  const found = type.find(name);
  if (found !== undefined) return bound(site, found, type, undefined);
  if (name === "__init__")
    return new Closure(([object, ...args]) =>
      callOf(site, inherited(site, builtinClass("object"), object, name), args),
    );
  if (name === "_fields" && type.extends("tuple")) return newTuple(site, [...type.fieldNames]);
  const method = type.module === undefined ? builtinMethod(type.name, name) : undefined;
  if (method === undefined) return undefined;
  return new Closure((args, at, _, named) =>
    method({ machine: site.machine, at }, name === "fromkeys" ? [new Table(), ...args] : args, named),
  );
}

function ofObject(site: Site, object: Value, type: Class, name: string): Value {
  if (object instanceof NamedTuple && type.fieldNames.includes(name))
    return object.items[type.fieldNames.indexOf(name)];
  const found = type.find(name);
  if (found !== undefined) return bound(site, found, type, object);
  if (name === "__class__") return type;
  if (name !== "__dict__" || !(object instanceof Instance)) return undefined;
  // It is a copy, so a program that may write to it is left alone.
  if (/__dict__(?:\[|\.(?:update|pop|set))/u.test(site.machine.program.source)) unmodelled(site);
  const table = new Table();
  for (const [key, box] of object.boxes) put(site, table, key, box.items[0]);
  return table;
}

/** An attribute that is not among an object's own fields, or `undefined`. */
function attributeOf(site: Site, target: Value, name: string): Value {
  const { machine } = site;
  if (target instanceof Native && target.field) return target.field(machine, name, site.at);
  const parent = unwrapped(target, "super");
  if (parent?.[0] instanceof Class) return inherited(site, parent[0], parent[1], name);
  if (target instanceof Class) return ofClass(site, target, name);
  if (target instanceof Closure) {
    const set = machine.kept(FUNCTION_FIELDS).get(target)?.boxes.get(name);
    return set ? set.items[0] : name === "__name__" ? target.definition?.name || undefined : undefined;
  }
  if (target === machine.globals) {
    const method = machine.program.functions.findLast((each) => each.name === name);
    return method && new Closure((args, at, _, named) => machine.compiled.functionOf(method)(args, at, target, named));
  }
  const type = ownClassOf(target);
  const own = type && ofObject(site, target, type, name);
  if (own !== undefined) return own;
  if (target instanceof Instance)
    return widgetOf(site, target)?.field(machine, name, site.at) ?? special(site, target, "__getattr__", name);
  const method = builtinMethod(typeName(target), name);
  if (method === undefined) return builtinProperty(site, target, name);
  return new Closure((args, at, _, named) => method({ machine, at }, [target, ...args], named));
}

export function field(site: Site, target: Value, name: string): Value {
  const found = attributeOf(site, target, name);
  return found === undefined ? noAttribute(site, target, name) : found;
}

export function setField(site: Site, target: Value, name: string, value: Value): void {
  if (target instanceof Closure && target.definition !== undefined) {
    const all = site.machine.kept(FUNCTION_FIELDS);
    const fields = all.get(target) ?? new Fields();
    all.set(target, fields);
    return putField(site.machine, fields, name, value, site.at);
  }
  const property = unwrapped(ownClassOf(target)?.find(name), "property");
  if (property?.[1] !== undefined) return void callOf(site, property[1], [target, value]);
  if (property !== undefined || target instanceof NamedTuple) raise(site, "wrong-type", "AttributeError");
  if ((target instanceof Class && target.module === undefined) || ownClassOf(target)?.data?.isFrozen) unmodelled(site);
  if (target instanceof Fields) return putField(site.machine, target, name, value, site.at);
  return target === null ? noAttribute(site, target, name) : unmodelled(site);
}

export function callMethod(site: Site, target: Value, name: string, args: Value[], named: Named): Value {
  if (!(target instanceof Fields)) {
    const method =
      target instanceof NamedTuple && target.type.find(name) ? undefined : builtinMethod(typeName(target), name);
    return method ? method(site, [target, ...args], named) : callOf(site, field(site, target, name), args, named);
  }
  const own = target instanceof Class ? undefined : fieldIn(target, name);
  if (own !== undefined) return callOf(site, own, args, named);
  const found = ownClassOf(target)?.find(name);
  if (found instanceof Method) return found.onObject(args, site.at, target, named);
  return callOf(site, field(site, target, name), args, named);
}
