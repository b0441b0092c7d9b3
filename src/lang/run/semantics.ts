/**
 * What each operation does to a value, which is all that running code asks of a language. Whatever it cannot do just as the
 * real tools would, it refuses with `halt("unmodelled")`, and whatever takes work or memory, it charges to the machine.
 */
import type { Definition, Operator, Span, Type, UnaryOperator } from "../program.js";
import type { Exception } from "./halt.js";
import type { Callable, Named, Pointer, Value } from "./values.js";

export type OnNumbersOf<Machine> = (a: number, b: number, machine: Machine, at: Span) => Value;

export interface Semantics<Machine> {
  /** What a function gives that returns nothing. */
  readonly nothing: Value;
  /** Whether `a[i] = f()` calls `f` before it works out `a` and `i`. */
  readonly assignsValueFirst: boolean;
  /** Whether the arguments of a call, and the two sides of `+=`, are worked out from the last to the first. */
  readonly takesLastArgumentFirst?: boolean;
  /** Whether a declaration is in scope, though unset, from the start of its block. */
  readonly hoistsDeclarations: boolean;
  /** Whether a parameter's default is worked out once, when the function is made. */
  readonly keepsDefaults: boolean;

  /** The quick way for two plain numbers. An operator that is left out goes to `operate`. */
  readonly onNumbers: Readonly<Partial<Record<Operator, OnNumbersOf<Machine>>>>;
  /** `isInPlace` is set for `+=` and its like. */
  operate(machine: Machine, operator: Operator, a: Value, b: Value, at: Span, isInPlace: boolean): Value;
  unary(machine: Machine, operator: UnaryOperator, operand: Value, at: Span): Value;
  /** The number that `++` and `--`, which have `givesOld` set either way, make of a value that is none. */
  counted?(machine: Machine, value: Value, at: Span): Value;
  /** Not asked about a boolean. */
  isTrue(machine: Machine, value: Value, at: Span): boolean;
  /** The value of `and` or `or`, where that is not the deciding operand itself. */
  decided?(isTrue: boolean): Value;

  /** A value as a variable of the type holds it: narrowed, or copied. Not asked about `any`. */
  stored(machine: Machine, type: Type, value: Value, at: Span): Value;
  /** What a place holds once `now` has been assigned over `old`: `old` with new contents, if its parts may be pointed at. */
  overwritten?(machine: Machine, type: Type | undefined, old: Value, now: Value, at: Span): Value;
  /** A cast, where that does more than storing. */
  converted?(machine: Machine, type: Type, value: Value, at: Span): Value;
  /** The first value of a variable that is given none. `lengths` are those in the type, the outermost first. */
  blank?(machine: Machine, type: Type, lengths: Value[], isLocal: boolean, at: Span): Value;
  construct?(machine: Machine, type: Type, lengths: Value[], args: Value[], at: Span): Value;
  object?(machine: Machine, entries: (readonly [key: Value, value: Value])[], at: Span): Value;

  /** A name that is no variable of the program: a function or a constant of the library, or else a fault. */
  global(machine: Machine, name: string, at: Span): Value;
  /** What comes of reading a variable or field that has no value. */
  unset(machine: Machine, name: string, type: Type | undefined, at: Span): Value;
  /** Not asked about an item that a list holds. */
  item(machine: Machine, target: Value, key: Value, at: Span): Value;
  /** Not asked about an item that an ordinary list holds. */
  setItem(machine: Machine, target: Value, key: Value, value: Value, at: Span): void;
  /** Not asked about a field that the object has; nor is `setField`. */
  field(machine: Machine, target: Value, name: string, at: Span): Value;
  setField(machine: Machine, target: Value, name: string, value: Value, at: Span): void;
  /** For a language with addresses and references. */
  itemPlace?(machine: Machine, target: Value, key: Value, at: Span): Pointer;
  fieldPlace?(machine: Machine, target: Value, name: string, at: Span): Pointer;
  iterate(machine: Machine, value: Value, at: Span): Iterable<Value>;
  /** Exactly `count` values. The one at `restAt`, unless that is −1, gathers those that are left over. */
  unpack?(machine: Machine, value: Value, count: number, restAt: number, at: Span): Value[];

  /** What a bare name calls within a class or outside any, in a language whose functions are no variables. Asked once. */
  functionNamed?(machine: Machine, name: string, owner: string | undefined): Callable | undefined;
  /** Not asked about a `Closure`. */
  call(machine: Machine, callee: Value, args: Value[], at: Span, named: Named): Value;
  callMethod(machine: Machine, target: Value, name: string, args: Value[], at: Span, named: Named): Value;
  /** A value for each parameter, or `undefined` for its default. Not asked where they match one to one. */
  bind(machine: Machine, definition: Definition, args: Value[], at: Span, named: Named): Value[];
  /** What the program's own `throw` makes of a value. */
  exception(machine: Machine, thrown: Value, at: Span): Exception;
  /** The printed text, for a language that prints it as something else, such as one character for each byte. */
  decode?(printed: string): string;
}
