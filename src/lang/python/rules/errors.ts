/** Raises Python's exceptions, and checks the types of the library's arguments. */
import { halt } from "../../run/halt.js";
import type { Slip } from "../../run/halt.js";
import { putField } from "../../run/storage.js";
import { Closure, Float, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { Instance, NdArray, Range, Wrapper, builtinClass, fieldIn, newTuple, typeName } from "./values.js";
import type { Class, Site } from "./values.js";

/** In place of a message whose wording we do not know, or that differs between versions. It cannot be printed. */
const UNKNOWN_MESSAGE = new Wrapper("message");

export function unmodelled({ at }: Pick<Site, "at">, ...causes: Value[]): never {
  return halt(causes.some((cause) => cause instanceof StandIn) ? "waiting" : "unmodelled", at);
}

export function newException(site: Site, type: Class, args: Value[]): Instance {
  const exception = new Instance(type);
  putField(site.machine, exception, "args", newTuple(site, args), site.at);
  return exception;
}

export function raise(site: Site, slip: Slip, name: string, message?: string, texts?: readonly string[]): never {
  const value = newException(site, builtinClass(name), [message ?? UNKNOWN_MESSAGE]);
  return halt(slip, site.at, texts, { value, name, message: message ?? "" });
}

export const badValue = (site: Site, message?: string): never => raise(site, "bad-value", "ValueError", message);

/** Whether we know all that a value can do, so that what we cannot do with it is the program's fault. */
function isFullyKnown(value: Value): boolean {
  if (value instanceof Instance) return value.type.widget === undefined && !value.type.extends("int");
  if (value instanceof List) return !(value instanceof NdArray) && value.kind !== "deque";
  if (value instanceof Table) return value.kind !== "Counter";
  return (
    typeof value !== "object" ||
    value === null ||
    value instanceof Float ||
    value instanceof Range ||
    value instanceof Closure
  );
}

export function wrongType(site: Site, culprits: readonly Value[], message?: string): never {
  if (!culprits.every(isFullyKnown)) unmodelled(site, ...culprits);
  return raise(site, culprits.includes(null) ? "null" : "wrong-type", "TypeError", message);
}

/** The number that a member of an `IntEnum` stands for. Any other value is itself. */
export const plain = (value: Value): Value =>
  value instanceof Instance && value.type.extends("int") ? fieldIn(value, "value") : value;

export function whole(site: Site, given: Value): number {
  const value = plain(given);
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  if (typeof value === "bigint") return unmodelled(site);
  const message = `'${typeName(value)}' object cannot be interpreted as an integer`;
  return value instanceof Float ? raise(site, "float-index", "TypeError", message) : wrongType(site, [value], message);
}

export function real(site: Site, given: Value): number {
  const value = plain(given);
  if (value instanceof Float) return value.value;
  if (typeof value !== "bigint")
    return typeof value === "number" || typeof value === "boolean" ? Number(value) : wrongType(site, [value]);
  return Number.isFinite(Number(value))
    ? Number(value)
    : raise(site, "overflow", "OverflowError", "int too large to convert to float", ["int"]);
}

export const string = (site: Site, value: Value): string =>
  typeof value === "string" ? value : wrongType(site, [value]);
