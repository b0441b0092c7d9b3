/** Java's own exceptions: their family tree, and how the rules and the library throw them. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Slip } from "../../run/halt.js";
import { Fields, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";

/** The field for the message. It has no value where we cannot give the very words of the JVM. */
export const MESSAGE = "detail message";

const CHILDREN = {
  Object: "lang.Throwable",
  Throwable: "lang.Exception lang.Error",
  Error: "lang.AssertionError lang.StackOverflowError lang.OutOfMemoryError",
  Exception: "lang.RuntimeException lang.InterruptedException lang.CloneNotSupportedException io.IOException",
  IOException: "io.FileNotFoundException",
  RuntimeException: `lang.ArithmeticException lang.NullPointerException lang.ClassCastException lang.IllegalStateException
    lang.IllegalArgumentException lang.IndexOutOfBoundsException lang.NegativeArraySizeException util.EmptyStackException
    lang.UnsupportedOperationException util.NoSuchElementException util.ConcurrentModificationException`,
  IllegalArgumentException: "lang.NumberFormatException util.IllegalFormatException",
  IllegalFormatException: "util.IllegalFormatConversionException util.MissingFormatArgumentException",
  IndexOutOfBoundsException: "lang.ArrayIndexOutOfBoundsException lang.StringIndexOutOfBoundsException",
  NoSuchElementException: "util.InputMismatchException",
};

export const EXCEPTIONS: ReadonlyMap<string, { readonly base: string; readonly fullName: string }> = new Map(
  Object.entries(CHILDREN).flatMap(([base, children]) =>
    children.split(/\s+/u).map((child) => [child.split(".")[1], { base, fullName: `java.${child}` }] as const),
  ),
);

/** Leave `message` out if it is not known. `null` is an exception that has none. */
export function raise(slip: Slip, at: Span, name: string, message?: string | null, texts?: readonly string[]): never {
  const value = new Fields(name);
  value.boxes.set(MESSAGE, new List([message]));
  return halt(slip, at, texts, { value, name: EXCEPTIONS.get(name)?.fullName ?? name, message: message ?? "" });
}

/** For a value that is not of the kind wanted. */
export function refuse(value: Value, at: Span): never {
  if (value === null) raise("null", at, "NullPointerException");
  return halt(value instanceof StandIn ? "waiting" : "unmodelled", at);
}

export function outOfBounds(name: string, index: number, length: number, at: Span, isWorded = true): never {
  const message = isWorded ? `Index ${index} out of bounds for length ${length}` : undefined;
  return raise("off-array", at, name, message, [String(index), String(length)]);
}

export const noSuchElement = (at: Span): never => raise("bad-value", at, "NoSuchElementException");
