/** The ways in which a run ends early, or an exception leaves a call. */
import type { Span } from "../program.js";
import type { Value } from "./values.js";

/** What the program did wrong. The comments name the `texts` of each. */
export type Slip =
  | "off-array" // the index, the length
  | "missing-key" // the key
  | "unset" // a variable is read before it has a value
  | "null"
  | "division-by-zero"
  | "float-index"
  | "overflow" // the number that does not fit
  | "vast-array" // a static array that no machine has room for
  | "missing-address" // a number is given where its address is needed
  | "undeclared" // the name
  | "argument-count" // the function, the count given, the count wanted
  | "wrong-type"
  | "bad-value" // a text that is no number, too few values to unpack, and the like
  | "end-of-input"
  | "thrown"; // by the program itself

/**
 * - `exit`: the program ends itself, with the status in `texts`.
 * - `waiting`: what it does next depends on a window or on its user.
 * - `unmodelled`: it does something that cannot be run here just as the real tools would run it.
 * - `steps`, `memory`, `output`, `depth`: it has met one of our limits.
 */
export type HaltKind = Slip | "exit" | "waiting" | "unmodelled" | "steps" | "memory" | "output" | "depth";

/** An exception, as the program could catch it, with the name and the message that it would die of. */
export interface Exception {
  readonly value: Value;
  readonly name: string;
  readonly message: string;
}

/** It is no `Error`, since thousands are thrown in a search and a stack trace is slow to take. */
export class Halt {
  readonly kind: HaltKind;
  /** The part of the source that is to blame. */
  readonly at: Span;
  readonly texts: readonly string[];
  /** Without one, nothing in the program can catch it. */
  readonly exception: Exception | undefined;

  constructor(kind: HaltKind, at: Span, texts: readonly string[] = [], exception?: Exception) {
    this.kind = kind;
    this.at = at;
    this.texts = texts;
    this.exception = exception;
  }
}

export function halt(kind: HaltKind, at: Span, texts?: readonly string[], exception?: Exception): never {
  throw new Halt(kind, at, texts, exception);
}
