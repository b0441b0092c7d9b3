/** Makes classes and their objects. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callValue } from "../../run/storage.js";
import { Closure, Fields, List, Native, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { isObject, toKey } from "../values/conversions.js";
import { wrongType } from "../values/errors.js";
import { Builtin, Class, Instance, chainOf, propertiesOf, prototypeOf, putHidden } from "../values/objects.js";
import { lookUp } from "./properties.js";

function initialise(machine: Machine, maker: Closure, self: Instance, args: Value[], at: Span): Value {
  machine.descend(1, at);
  const result = maker instanceof Class ? maker.initialise(self, args, at) : maker.call(args, at, self);
  machine.depth--;
  return result;
}

/** A class's fields are set once its base is done with the object. */
export function initialiseBase(machine: Machine, [own, self, ...args]: Value[], at: Span): Value {
  if (!(own instanceof Class && self instanceof Instance)) return halt("unmodelled", at);
  const result = own.base && initialise(machine, own.base, self, args, at);
  if (isObject(result) && result !== self) halt("unmodelled", at);
  callValue(machine, own.fields, [], at, undefined, self);
  return self;
}

/** Each of the `members` is four values: its kind, whether it is static, its key and its function. */
export function makeClass(machine: Machine, [title, given, fields, ...members]: Value[], at: Span): Value {
  const base = given instanceof Closure ? given : given === null ? undefined : halt("unmodelled", at);
  const name = toKey(machine, title, at);
  const made = new Class(name, base, (_, from) =>
    wrongType(machine, from, `Class constructor ${name} cannot be invoked without 'new'`),
  );
  made.fields = fields;
  made.initialise = (self, args, from) => initialiseBase(machine, [made, self, ...args], from);
  for (let index = 0; index < members.length; index += 4) {
    const [kind, isStatic, written, value] = members.slice(index, index + 4);
    const key = toKey(machine, written, at);
    const holder = isStatic ? propertiesOf(machine, made, at) : prototypeOf(machine, made, at);
    if (!(holder instanceof Instance)) return halt("unmodelled", at);
    if (kind === "method") putHidden(machine, holder, key, value, at);
    else if (kind === "get" || kind === "set")
      (holder.accessors ??= new Map()).set(key, { ...holder.accessors.get(key), [kind]: value });
    else
      made.initialise = (self, args, from) => {
        if (base === undefined) initialiseBase(machine, [made, self], from);
        return callValue(machine, value, args, from, undefined, self);
      };
  }
  return made;
}

export function construct(machine: Machine, [maker, ...args]: Value[], at: Span): Value {
  if (maker instanceof StandIn) return maker.call(machine, args, at);
  if (maker instanceof Native)
    return maker instanceof Builtin && maker.construct
      ? maker.construct(machine, args, at)
      : maker.call
        ? halt("unmodelled", at)
        : wrongType(machine, at);
  if (!(maker instanceof Closure) || maker.definition?.keepsThis) return wrongType(machine, at);
  machine.spend(24, at);
  const self = new Instance(
    prototypeOf(machine, maker, at),
    maker instanceof Class ? maker.name : maker.definition?.name,
  );
  const result = initialise(machine, maker, self, args, at);
  return isObject(result) ? result : self;
}

export function baseMember(machine: Machine, [own, self, name]: Value[], at: Span): Value {
  const base = (own instanceof Class ? own.base : undefined) ?? halt("unmodelled", at);
  const holder = self instanceof Closure ? propertiesOf(machine, base, at) : prototypeOf(machine, base, at);
  const member = lookUp(machine, holder, toKey(machine, name, at), self, at);
  if (member === undefined) halt("unmodelled", at);
  return member instanceof Closure ? new Closure((args, from) => member.call(args, from, self)) : member;
}

export function isInstance(machine: Machine, [value, maker]: Value[], at: Span): boolean {
  if (value instanceof Native && isObject(value)) return halt("unmodelled", at);
  if (maker instanceof Closure)
    return value instanceof Fields && chainOf(machine, value, at).includes(prototypeOf(machine, maker, at), 1);
  if (!(maker instanceof Builtin)) return halt("unmodelled", at);
  if (maker.path === "Object") return isObject(value);
  return (value instanceof List || value instanceof Table) && (value.kind || "Array") === maker.path;
}
