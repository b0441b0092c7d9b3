/**
 * The one form into which every language is translated. A translation picks the node that has its language's
 * meaning, so that the interpreter, the blame and the fixes need know no language. It is plain data.
 */

/** A stretch of the source: offsets in UTF-16 units, and the line on which it starts, from 1. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

/** What a variable does to a value that is stored in it. Languages without declared types use only `any`. */
export type Type =
  | { readonly kind: "any" | "float" | "bool" }
  /** `bits` is 32 if left out. Characters are integers. */
  | { readonly kind: "int"; readonly bits?: 8 | 16 | 64; readonly unsigned?: boolean }
  /** An array or vector. One that is `copied` is copied whenever it is stored or passed. */
  | { readonly kind: "list"; readonly of: Type; readonly length?: Expression; readonly copied?: boolean }
  /** A struct, pair or class of `Program.records`. A list stored in one gives its fields in order. */
  | { readonly kind: "record"; readonly name: string; readonly copied?: boolean }
  | { readonly kind: "pointer"; readonly to: Type };

/**
 * `quotient` and `remainder` round towards 0 on two integers, as in C. `floor-divide` and `modulo` round down, as in
 * Python. `divide` always gives a float, and `ratio` a plain number, as in JavaScript. `==` compares lists by their
 * items and `is` by identity. `+` also joins strings and lists, and `*` repeats a list without copying its items.
 */
export type Operator =
  | "+"
  | "-"
  | "*"
  | "quotient"
  | "remainder"
  | "floor-divide"
  | "modulo"
  | "divide"
  | "ratio"
  | "power"
  | "<<"
  | ">>"
  | "&"
  | "|"
  | "^"
  | "<"
  | "<="
  | ">"
  | ">="
  | "=="
  | "!="
  | "is"
  | "is-not";

type ExpressionOf =
  /** True is 1 and false is 0. */
  | { readonly kind: "constant"; readonly value: number | string | null; readonly isFloat?: boolean }
  /** A variable, a function or a class. `this` is the object of a method. */
  | { readonly kind: "name"; readonly name: string }
  /** `*p` is `p[0]`. */
  | { readonly kind: "index"; readonly target: Expression; readonly index: Expression }
  /** Through a pointer too. */
  | { readonly kind: "field"; readonly target: Expression; readonly name: string }
  | { readonly kind: "address"; readonly of: Expression }
  | { readonly kind: "unary"; readonly operator: "-" | "not" | "~"; readonly operand: Expression }
  /** `sign` is where the operator is written. `and` and `or` give the operand that decides. */
  | {
      readonly kind: "binary";
      readonly operator: Operator | "and" | "or";
      readonly left: Expression;
      readonly right: Expression;
      readonly sign: Span;
    }
  | { readonly kind: "conditional"; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  /** `x++` has the operator `+`, the value 1 and `givesOld`. A `list` as the target unpacks. */
  | {
      readonly kind: "assign";
      readonly target: Expression;
      readonly value: Expression;
      readonly operator?: Operator;
      readonly givesOld?: boolean;
    }
  /** Of the program's own function: by `name`, as a method by `field`, or as a value. A class's name constructs it. */
  | {
      readonly kind: "call";
      readonly callee: Expression;
      readonly args: readonly Expression[];
      readonly named?: readonly (readonly [name: string, value: Expression])[];
    }
  /** Of a function in run/library.ts. */
  | { readonly kind: "library"; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: "list"; readonly items: readonly Expression[] }
  /** Only among the items of a list, or the arguments of a call. */
  | { readonly kind: "spread"; readonly value: Expression }
  /** An object or a dictionary. Its keys are also its fields. */
  | { readonly kind: "object"; readonly entries: readonly (readonly [key: Expression, value: Expression])[] }
  /** A list of the type's length, filled with zeros or with `args[0]`; or a record, made by its constructor. */
  | { readonly kind: "new"; readonly type: Type; readonly args: readonly Expression[] }
  | { readonly kind: "convert"; readonly type: Type; readonly value: Expression }
  | { readonly kind: "function"; readonly definition: Definition }
  /** Statements in a scope of their own, then a value: a comprehension, or the comma operator. */
  | { readonly kind: "sequence"; readonly body: readonly Statement[]; readonly result: Expression }
  /** A call that prints (`isText`), draws or sleeps. Its arguments run only if they change something. */
  | { readonly kind: "output"; readonly args: readonly Expression[]; readonly isText?: boolean }
  /**
   * Something that is not modelled, such as input or a library call, quoted by its span. Its value may be passed around,
   * but the run is undecided once that value decides anything, or if `args` include something that it could change.
   * A random one may be written on the board, as a fresh label.
   */
  | { readonly kind: "unknown"; readonly args: readonly Expression[]; readonly isRandom?: boolean };

export type Expression<Kind extends ExpressionOf["kind"] = ExpressionOf["kind"]> = Extract<
  ExpressionOf,
  { kind: Kind }
> & { readonly at: Span };

/** A variable, a parameter or a field. Without a `value`, a local is unset, and a field or global is zero. */
export interface Variable {
  readonly name: string;
  readonly type: Type;
  /** For a parameter, its default. */
  readonly value?: Expression;
  readonly isStatic?: boolean;
  readonly isReference?: boolean;
  readonly at: Span;
}

type StatementOf =
  | { readonly kind: "expression"; readonly value: Expression }
  /** It is visible to the end of its block. Python's locals and JavaScript's `var`s are declared at the function's top. */
  | ({ readonly kind: "declare" } & Variable)
  | { readonly kind: "block"; readonly body: readonly Statement[] }
  | { readonly kind: "if"; readonly test: Expression; readonly yes: Statement; readonly no?: Statement }
  /** The first part of a `for` stands before it in a block. */
  | {
      readonly kind: "loop";
      readonly test?: Expression;
      readonly step?: Expression;
      readonly body: Statement;
      readonly testsLast?: boolean;
    }
  /** `target` is assigned, so it has been declared. */
  | { readonly kind: "each"; readonly target: Expression; readonly over: Expression; readonly body: Statement }
  /** Cases fall through. The default has no `test`. */
  | {
      readonly kind: "switch";
      readonly value: Expression;
      readonly cases: readonly { readonly test?: Expression; readonly body: readonly Statement[] }[];
    }
  | { readonly kind: "return"; readonly value?: Expression }
  | { readonly kind: "break" | "continue" }
  /** Throws, or ends the program. */
  | { readonly kind: "stop" }
  /** A statement that is not modelled. To reach it leaves the run undecided. */
  | { readonly kind: "unmodelled" };

export type Statement<Kind extends StatementOf["kind"] = StatementOf["kind"]> = (Kind extends "break" | "continue"
  ? { readonly kind: Kind }
  : Extract<StatementOf, { kind: Kind }>) & { readonly at: Span };

export interface Definition {
  /** Empty for a lambda that is given no name. A constructor is named `new`. */
  readonly name: string;
  /** The class of a method. Python's `self` is no parameter: it is translated as `this`. */
  readonly owner?: string;
  readonly parameters: readonly Variable[];
  readonly returns: Type;
  readonly body: readonly Statement[];
  readonly at: Span;
}

export interface RecordType {
  readonly name: string;
  /** In their order. A method that uses a field's bare name means that of `this`. Static ones go in `Program.body`. */
  readonly fields: readonly Variable[];
}

/** Where languages differ in more than their syntax. */
interface Rules {
  /** Whether index −1 is the last item, as in Python. */
  readonly indexesFromEnd: boolean;
  /** Whether reading past an array or an unset variable gives `null`, and writing past it makes it longer, as in JavaScript. */
  readonly isLenient: boolean;
  /** Whether an empty list is false, as in Python. */
  readonly emptyIsFalse: boolean;
}

export interface Program {
  readonly source: string;
  readonly rules: Rules;
  /** All that stands outside any function: globals, constants, static fields, and a script's statements. */
  readonly body: readonly Statement[];
  /** Every named function, nested ones and methods too. A nested one is also a `function` value in its parent's body. */
  readonly functions: readonly Definition[];
  readonly records: readonly RecordType[];
}

export const ANY: Type = { kind: "any" };
