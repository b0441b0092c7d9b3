/** The values of the library that are neither numbers nor lists, and its exceptions. */
import type { Operator, Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Slip } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Fields, List, Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";

export abstract class Special extends Native {
  text(): string {
    return "…";
  }
  /** With itself on the left. */
  operate?(machine: Machine, operator: Operator, other: Value, at: Span): Value;
  isTrue?(): boolean;
}

/** The field in which an exception keeps its message. */
export const MESSAGE = "what message";

export function raise(kind: Slip, name: string, message: string, at: Span, texts: readonly string[] = []): never {
  const value = new Fields(name);
  value.boxes.set(MESSAGE, new List([message]));
  return halt(kind, at, texts, { value, name, message });
}

/** A two-dimensional array that is passed as `int **`. It can only be cast back. */
export class Recast extends Special {
  readonly array: Value;
  constructor(array: Value) {
    super();
    this.array = array;
  }
}
