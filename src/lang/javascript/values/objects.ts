/** JavaScript's own kinds of value: `undefined`, objects with prototypes, classes, and the library's functions. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { putField } from "../../run/storage.js";
import { Closure, Fields, Native } from "../../run/values.js";
import type { List, Table, Value } from "../../run/values.js";

class Undefined extends Native {
  text(): string {
    return "undefined";
  }
}

/** The host's `undefined` is taken: it is a hole in an array, or a variable whose declaration has not run. */
export const UNDEFINED: Native = new Undefined();

export const isAbsent = (value: Value): boolean => value === undefined || value === UNDEFINED;
export const isNullish = (value: Value): boolean => value === null || isAbsent(value);
export const present = (value: Value): Value => (value === undefined ? UNDEFINED : value);

export type Method<Self> = (machine: Machine, self: Self, args: Value[], at: Span) => Value;

export const tableOf = <Entry>(entries: Record<string, Entry>): ReadonlyMap<string, Entry> =>
  new Map(Object.entries(entries));

/** An object that is more than its fields. A plain one is just `Fields`. */
export class Instance extends Fields {
  readonly prototype: Fields | undefined;
  /** The keys that are not enumerable. */
  hidden: Set<string> | undefined;
  accessors: Map<string, { get?: Value; set?: Value }> | undefined;

  constructor(prototype?: Fields, typeName?: string) {
    super(typeName);
    this.prototype = prototype;
  }
}

export function putHidden(machine: Machine, object: Instance, name: string, value: Value, at: Span): void {
  (object.hidden ??= new Set()).add(name);
  putField(machine, object, name, value, at);
}

export function objectOf(machine: Machine, entries: Iterable<readonly [string, Value]>, at: Span): Fields {
  machine.spend(24, at);
  const object = new Fields();
  for (const [name, value] of entries) putField(machine, object, name, present(value), at);
  return object;
}

export class Class extends Closure {
  readonly name: string;
  readonly base: Closure | undefined;
  /** Runs its constructor on a new object. */
  initialise: (self: Instance, args: Value[], at: Span) => Value = () => UNDEFINED;
  /** Gives a new object the fields that it declares. */
  fields: Value;

  constructor(name: string, base: Closure | undefined, call: Closure["call"]) {
    super(call);
    this.name = name;
    this.base = base;
  }
}

const PROPERTIES = new WeakMap<Closure | List | Table, Instance>();

/** What has been stored in a function, an array or a map under a name, if anything has. */
export const extrasOf = (value: Closure | List | Table): Instance | undefined => PROPERTIES.get(value);

export function propertiesOf(machine: Machine, value: Closure | List | Table, at: Span): Instance {
  const known = PROPERTIES.get(value);
  if (known) return known;
  machine.spend(64, at);
  const base = value instanceof Class ? value.base : undefined;
  const properties = new Instance(base && propertiesOf(machine, base, at));
  PROPERTIES.set(value, properties);
  if (value instanceof Closure) {
    const inherited = base && prototypeOf(machine, base, at);
    const prototype = new Instance(inherited);
    putHidden(machine, prototype, "constructor", value, at);
    putHidden(machine, properties, "prototype", prototype, at);
  }
  return properties;
}

export function prototypeOf(machine: Machine, maker: Closure, at: Span): Fields {
  const prototype = propertiesOf(machine, maker, at).boxes.get("prototype")?.items[0];
  return prototype instanceof Fields ? prototype : halt("unmodelled", at);
}

/** An object, and then those that it inherits from. */
export function chainOf(machine: Machine, object: Fields | undefined, at: Span): Fields[] {
  const chain: Fields[] = [];
  for (let each = object; each; each = each instanceof Instance ? each.prototype : undefined) chain.push(each);
  machine.work(chain.length / 4, at);
  return chain;
}

/** A function or a namespace of the library. What the real one has and this lacks is unmodelled. */
export class Builtin extends Native {
  readonly path: string;
  /** A member that is a function of the host is worked out each time. */
  readonly members = new Map<string, Value | ((machine: Machine, at: Span) => Value)>();
  run: LibraryFunction | undefined;
  construct: LibraryFunction | undefined;

  constructor(path: string) {
    super();
    this.path = path;
  }

  text(): string {
    return this.path;
  }

  override field(machine: Machine, name: string, at: Span): Value {
    const member = this.members.get(name) ?? halt("unmodelled", at);
    return typeof member === "function" ? member(machine, at) : member;
  }

  override call(machine: Machine, args: Value[], at: Span): Value {
    return this.run ? this.run(machine, args, at) : halt("unmodelled", at);
  }
}

/** One of the library's objects that has a state, such as a promise. */
export abstract class Opaque extends Native {
  abstract override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value;

  override field(_machine: Machine, _name: string, at: Span): Value {
    return halt("unmodelled", at);
  }
}

export const isCallable = (value: Value): boolean =>
  value instanceof Closure || (value instanceof Builtin && (value.run ?? value.construct) !== undefined);
