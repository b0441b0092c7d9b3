/** The classes of errors, and the errors that the language itself throws. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Slip } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Closure, Fields } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { Class, Instance, chainOf, isAbsent, prototypeOf, putHidden } from "./objects.js";

export const ERROR_NAMES = ["Error", "TypeError", "RangeError", "ReferenceError", "SyntaxError"];

const CLASSES = { make: () => new Map<string, Class>() };

const REFUSED = { get: new Closure((_, at) => halt("unmodelled", at)) };

export function errorClass(machine: Machine, name: string, at: Span): Class {
  const known = machine.kept(CLASSES).get(name);
  if (known) return known;
  const made: Class = new Class(name, name === "Error" ? undefined : errorClass(machine, "Error", at), (args, from) => {
    const error = new Instance(prototypeOf(machine, made, from), name);
    made.initialise(error, args, from);
    return error;
  });
  made.initialise = (self, [message, options], from) => {
    if (!isAbsent(options) || (typeof message === "object" && !isAbsent(message))) halt("unmodelled", from);
    if (typeof message !== "object" && message !== undefined)
      putHidden(machine, self, "message", String(message), from);
    return self;
  };
  const prototype = prototypeOf(machine, made, at);
  if (prototype instanceof Instance) {
    putHidden(machine, prototype, "name", name, at);
    putHidden(machine, prototype, "message", "", at);
    prototype.accessors = new Map([["stack", REFUSED]]);
  }
  machine.kept(CLASSES).set(name, made);
  return made;
}

export function isError(machine: Machine, value: Value, at: Span): boolean {
  if (!(value instanceof Instance)) return false;
  const root = machine.kept(CLASSES).get("Error");
  return root !== undefined && chainOf(machine, value, at).includes(prototypeOf(machine, root, at));
}

/** A field of an error as text, without running any of the program's code. */
export function errorText(machine: Machine, error: Value, name: string, at: Span): string | undefined {
  const chain = error instanceof Fields ? chainOf(machine, error, at) : [];
  const value = chain.find(({ boxes }) => boxes.has(name))?.boxes.get(name)?.items[0];
  return typeof value === "string" ? value : undefined;
}

/** Without a `message`, the real one is not known here, and the program may not read it. */
export function fail(machine: Machine, slip: Slip, at: Span, name: string, message?: string, texts?: string[]): never {
  const value = new Instance(prototypeOf(machine, errorClass(machine, name, at), at), name);
  if (message === undefined) value.accessors = new Map([["message", REFUSED]]);
  else putHidden(machine, value, "message", message, at);
  return halt(slip, at, texts, { value, name, message: message ?? "" });
}

export const wrongType = (machine: Machine, at: Span, message?: string): never =>
  fail(machine, "wrong-type", at, "TypeError", message);

export const outOfRange = (machine: Machine, at: Span, message?: string): never =>
  fail(machine, "bad-value", at, "RangeError", message);
