/** The making of the program's own objects and classes, and the calling of their methods. */
import type { Definition, Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { putField } from "../../run/storage.js";
import { stored } from "../../run/storage.js";
import { Fields, List } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { signatureOf } from "../types.js";
import { arrayOfItems, zeroOf } from "./arrays.js";
import { classesOf, typeOf } from "./classes.js";

/** The function that gives a class its static fields, if that has to wait until the class is first used. */
export const STATIC_START = "static start";
/** Hidden fields and globals of enums. */
export const ENUM_NAME = "constant name";
export const ENUM_ORDINAL = "constant ordinal";
export const ENUM_VALUES = "all constants";

const STARTED = { make: () => new Set<string>() };
/** The objects that have been made with a way to paint themselves. */
export const PAINTERS = { make: (): Fields[] => [] };

export function startClass(machine: Machine, name: string, at: Span): void {
  const started = machine.kept(STARTED);
  if (started.has(name)) return;
  started.add(name);
  for (const start of classesOf(machine).methods(name, STATIC_START).toReversed())
    if (start.owner === name) machine.compiled.functionOf(start)([], at);
    else startClass(machine, start.owner ?? name, at);
}

/** The box of a static field that a class has or inherits. */
export function staticBox(machine: Machine, owner: string, name: string, at: Span): List | undefined {
  startClass(machine, owner, at);
  const boxes = classesOf(machine)
    .ancestors(owner)
    .map((each) => machine.globals.boxes.get(`${each}.${name}`));
  return boxes.find((box) => box !== undefined);
}

/** Gathers the arguments of a method with `...`, unless they come as an array already. */
function gathered(machine: Machine, { parameters }: Definition, args: Value[], at: Span): Value[] {
  const last = parameters.at(-1);
  if (last?.gathers === undefined || last.type.kind !== "list") return args;
  const rest = args.slice(parameters.length - 1);
  const depthOf = (type: string): number => type.split("[").length;
  const isWhole = rest[0] === null || depthOf(typeOf(rest[0])) >= depthOf(signatureOf(last.type));
  if (rest.length === 1 && isWhole) return args;
  const { of } = last.type;
  const items = rest.map((each) => stored(machine, of, each, at));
  return [...args.slice(0, parameters.length - 1), arrayOfItems(machine, items, of, at)];
}

export const invoke = (machine: Machine, method: Definition, self: Value, args: Value[], at: Span): Value =>
  machine.compiled.functionOf(method)(gathered(machine, method, args, at), at, self);

export function wrongCount(name: string, overloads: readonly Definition[], args: Value[], at: Span): never {
  return halt("argument-count", at, [name, String(args.length), String(overloads.at(0)?.parameters.length ?? 0)]);
}

/** Runs a constructor of a class, the program's or the library's, on an object that has its fields. */
export function runConstructor(
  machine: Machine,
  name: string,
  self: Value,
  args: Value[],
  at: Span,
  named?: Named,
): void {
  const classes = classesOf(machine);
  if (!classes.records.has(name)) {
    machine.rules.callMethod(machine, self, "new", [name, ...args], at, undefined);
    return;
  }
  const overloads = classes.methods(name, "new");
  if (overloads.length === 0) return runBase(machine, name, self, args, at);
  const chosen = classes.choose(machine, overloads, args, at, named) ?? wrongCount(name, overloads, args, at);
  invoke(machine, chosen, self, args, at);
}

/** What `super(…)` does in a class: the constructor of its base, and then its own fields' first values. */
export function runBase(machine: Machine, name: string, self: Value, args: Value[], at: Span, named?: Named): void {
  const { bases, fields } = classesOf(machine).records.get(name) ?? halt("unmodelled", at);
  machine.descend(1, at);
  if (bases !== undefined && bases[0] !== "Object") runConstructor(machine, bases[0], self, args, at, named);
  machine.depth--;
  for (const field of fields)
    if (field.value !== undefined && self instanceof Fields)
      putField(machine, self, field.name, machine.compiled.evaluate(field.value, self, name), field.at, field.type);
}

/** An object whose fields are all zero, before any constructor has run. */
export function allocate(machine: Machine, name: string, at: Span): Fields {
  const classes = classesOf(machine);
  const ancestors = classes.ancestors(name);
  startClass(machine, name, at);
  machine.spend(16 + ancestors.length, at);
  const object = new Fields(name);
  for (const each of ancestors.toReversed())
    for (const field of classes.records.get(each)?.fields ?? []) {
      // One that hides a field of its base would need a second box of the same name.
      if (object.boxes.has(field.name)) halt("unmodelled", field.at);
      machine.spend(24, at);
      object.boxes.set(field.name, new List([zeroOf(field.type, at)], field.type));
    }
  if (classes.methods(name, "paint").length + classes.methods(name, "paintComponent").length > 0)
    machine.kept(PAINTERS).push(object);
  return object;
}
