/** `JSON`. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { callValue, fieldOf, itemsOf } from "../../run/storage.js";
import { Fields, List, Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { entriesOf, joined, toText } from "../values/conversions.js";
import { fail, wrongType } from "../values/errors.js";
import { UNDEFINED, isAbsent, isCallable, isNullish, objectOf } from "../values/objects.js";

function stringified(machine: Machine, root: Value, gap: string, at: Span): string | undefined {
  const open = new Set<Value>();
  const write = (given: Value, indent: string): string | undefined => {
    const own =
      given instanceof Fields && given !== machine.globals ? fieldOf(machine, given, "toJSON", at) : undefined;
    const value = isCallable(own) ? callValue(machine, own, [], at, undefined, given) : given;
    machine.work(1, at);
    if (isAbsent(value) || isCallable(value)) return undefined;
    if (typeof value === "bigint" || open.has(value)) return wrongType(machine, at);
    if (typeof value === "string") machine.spend(value.length, at);
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    if (value instanceof Native) return halt("unmodelled", at);
    open.add(value);
    const inner = indent + gap;
    const isArray = value instanceof List && value.kind === "";
    const parts = isArray
      ? itemsOf(machine, value, at).map((item) => write(item, inner) ?? "null")
      : entriesOf(machine, value, at).flatMap(([key, item]) => {
          const text = write(item, inner);
          return text === undefined ? [] : [`${write(key, inner)}:${gap && " "}${text}`];
        });
    open.delete(value);
    const body = joined(machine, parts, gap ? `,\n${inner}` : ",", at);
    const spaced = gap && body ? `\n${inner}${body}\n${indent}` : body;
    return isArray ? `[${spaced}]` : `{${spaced}}`;
  };
  return write(root, "");
}

function valueOf(machine: Machine, data: unknown, at: Span): Value {
  if (typeof data === "number" || typeof data === "string" || typeof data === "boolean") return data;
  if (typeof data !== "object" || data === null) return null;
  const inner = (part: unknown): Value => valueOf(machine, part, at);
  if (Array.isArray(data)) return machine.list(data.map(inner), at);
  return objectOf(
    machine,
    Object.entries(data).map(([key, part]) => [key, inner(part)]),
    at,
  );
}

export const JSON_FUNCTIONS: Record<string, LibraryFunction> = {
  "JSON.stringify": (machine, [value, replacer, space], at) => {
    if (!isNullish(replacer)) return halt("unmodelled", at);
    const spaces = typeof space === "number" ? " ".repeat(Math.max(0, Math.min(10, space))) : "";
    return stringified(machine, value, typeof space === "string" ? space.slice(0, 10) : spaces, at) ?? UNDEFINED;
  },
  "JSON.parse": (machine, [given, reviver], at) => {
    if (!isAbsent(reviver)) return halt("unmodelled", at);
    const text = toText(machine, given, at);
    machine.spend(2 * text.length, at);
    try {
      return valueOf(machine, JSON.parse(text), at);
    } catch (error) {
      if (error instanceof SyntaxError) return fail(machine, "bad-value", at, "SyntaxError");
      throw error;
    }
  },
};
