/**
 * The library's tables. Each key is a signature, such as `sorted(items, key=, reverse=)`: `=` marks what may be left out,
 * `*` gathers arguments into a tuple and `**` into a dictionary. Names with `|` between them share an entry. A call that
 * does not fit is unmodelled, since the real function may take more than ours.
 */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { List, Native, Table } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { unmodelled } from "../rules/errors.js";
import { put } from "../rules/sequences.js";
import type { Site } from "../rules/values.js";

export type Builtin = (site: Site, args: Value[], named: Named) => Value;
/** One that gives nothing gives `None`. */
export type Work = (site: Site, ...args: Value[]) => Value | void;

function builtinOf(signature: string, work: Work): Builtin {
  const parameters = signature.split(", ").filter(Boolean);
  const names = parameters.map((each) => each.replace("=", ""));
  const required = parameters.filter((each) => !/[*=]/u.test(each)).length;
  const star = parameters.findIndex((each) => /^\*\w/u.test(each));
  const others = parameters.findIndex((each) => each.startsWith("**"));
  return (site, args, named) => {
    site.machine.work(1, site.at);
    const values = star < 0 ? args : args.slice(0, star);
    if (star >= 0) values[star] = new List(args.slice(star), undefined, "tuple");
    else if (args.length > (others < 0 ? names.length : others)) unmodelled(site);
    const rest = others < 0 ? undefined : (values[others] = new Table());
    named?.forEach((value, name) => {
      const index = names.indexOf(name);
      if (index >= 0 && values[index] === undefined) values[index] = value;
      else put(site, rest ?? unmodelled(site), name, value);
    });
    for (let index = 0; index < required; index++) if (values[index] === undefined) unmodelled(site);
    return work(site, ...values) ?? null;
  };
}

export function functions(entries: Record<string, Work>): Map<string, Builtin> {
  return new Map(
    Object.entries(entries).flatMap(([key, work]) => {
      const [names, signature] = key.slice(0, -1).split("(");
      const builtin = builtinOf(signature, work);
      return names.split("|").map((name) => [name, builtin] as const);
    }),
  );
}

/** The methods of one kind of object, which each takes first. */
export function methods<Self extends Value>(
  isSelf: (value: Value) => value is Self,
  entries: Record<string, (site: Site, self: Self, ...args: Value[]) => Value | void>,
): Map<string, Builtin> {
  const checked = Object.entries(entries).map(([key, work]): [string, Work] => [
    key.replace("(", "(self, "),
    (site, self, ...args) => (isSelf(self) ? work(site, self, ...args) : unmodelled(site)),
  ]);
  return functions(Object.fromEntries(checked));
}

/** A function of the library as a value. It keeps nothing, so all runs share it. */
class BuiltinFunction extends Native {
  readonly #name: string;
  readonly #builtin: Builtin;
  constructor(name: string, builtin: Builtin) {
    super();
    this.#name = name;
    this.#builtin = builtin;
  }

  text(): string {
    return this.#name;
  }

  override call(machine: Machine, args: Value[], at: Span, named?: Named): Value {
    return this.#builtin({ machine, at }, args, named);
  }
}

/** What a module has under a name, or `undefined`. */
export type Contents = (site: Site, name: string) => Value;

export function contents(table: ReadonlyMap<string, Builtin>, constants: Record<string, Value> = {}): Contents {
  const values = new Map<string, Value>(Object.entries(constants));
  for (const [name, builtin] of table) values.set(name, new BuiltinFunction(name, builtin));
  return (_, name) => values.get(name);
}

/** An object of the library that is known by its attributes: a module, a file, a parser of arguments. */
export class Namespace extends Native {
  readonly #name: string;
  readonly #contents: Contents;
  constructor(name: string, own: Contents) {
    super();
    this.#name = name;
    this.#contents = own;
  }

  text(): string {
    return this.#name;
  }

  override field(machine: Machine, name: string, at: Span): Value {
    const value = this.#contents({ machine, at }, name);
    return value === undefined ? unmodelled({ at }) : value;
  }
}
