/**
 * The one form into which every language is translated. It is plain data. The interpreter gives it its flow of
 * control, and the language's `Rules` say what each operation does to a value.
 */

/** A stretch of the listing: offsets in UTF-16 units, and the line on which it starts, from 1. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

/** What a variable does to a value that is stored in it. Languages without declared types use only `any`. */
export type Type =
  | { readonly kind: "any" | "bool" }
  | { readonly kind: "float"; readonly bits?: 32 }
  /** `bits` is 32 if left out. */
  | { readonly kind: "int"; readonly bits?: 8 | 16 | 64; readonly unsigned?: boolean; readonly isCharacter?: boolean }
  /** An array, or the library's sequence of this `name`. One that is `copied` is copied when it is stored or passed. */
  | {
      readonly kind: "list";
      readonly of: Type;
      readonly length?: Expression;
      readonly name?: string;
      readonly copied?: boolean;
    }
  /** A struct or class, of the program or of its library. `of` are the arguments of a template. */
  | { readonly kind: "record"; readonly name: string; readonly of?: readonly Type[]; readonly copied?: boolean }
  | { readonly kind: "pointer"; readonly to: Type };

/**
 * `quotient` and `remainder` are the `/` and `%` of C and Java, `floor-divide`, `modulo` and `divide` Python's `//`,
 * `%` and `/`, and `ratio` JavaScript's `/`. `is` is Python's `is`, and JavaScript's `===`.
 */
export type Operator =
  | ("+" | "-" | "*" | "quotient" | "remainder" | "floor-divide" | "modulo" | "divide" | "ratio" | "power")
  | ("<<" | ">>" | ">>>" | "&" | "|" | "^")
  | ("<" | "<=" | ">" | ">=" | "==" | "!=" | "is" | "is-not");

export type UnaryOperator = "-" | "+" | "not" | "~";

type ExpressionOf =
  /** It is worked out as a value stored in `type`, which makes 2 a float, or 65 a character. */
  | { readonly kind: "constant"; readonly value: number | bigint | boolean | string | null; readonly type?: Type }
  /** A variable, a function or a class. `this` is the object of a method. A module's global may be `module.name`. */
  | { readonly kind: "name"; readonly name: string }
  /** `*p` is `p[0]`. */
  | { readonly kind: "index"; readonly target: Expression; readonly index: Expression }
  /** Through a pointer too. */
  | { readonly kind: "field"; readonly target: Expression; readonly name: string }
  | { readonly kind: "address"; readonly of: Expression }
  | { readonly kind: "unary"; readonly operator: UnaryOperator; readonly operand: Expression }
  /** `sign` is where the operator is written. `and` and `or` give what `Rules.decided` makes of the deciding operand. */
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
  /** Of a function by its `name`, of a method by `field`, or of any other value. */
  | {
      readonly kind: "call";
      readonly callee: Expression;
      readonly args: readonly Expression[];
      readonly named?: readonly (readonly [name: string, value: Expression])[];
    }
  /** Of an entry in `Rules.library`. Only an entry that is a `Form` sees `type` and `body`. */
  | {
      readonly kind: "library";
      readonly name: string;
      readonly args: readonly Expression[];
      readonly type?: Type;
      readonly body?: readonly Statement[];
    }
  /** `name` becomes the list's `kind`, such as `tuple`. */
  | { readonly kind: "list"; readonly items: readonly Expression[]; readonly name?: string }
  /** Only among the items of a list, or the arguments of a call. */
  | { readonly kind: "spread"; readonly value: Expression }
  /** An object or a dictionary. */
  | { readonly kind: "object"; readonly entries: readonly (readonly [key: Expression, value: Expression])[] }
  | { readonly kind: "new"; readonly type: Type; readonly args: readonly Expression[] }
  /** A cast. */
  | { readonly kind: "convert"; readonly type: Type; readonly value: Expression }
  | { readonly kind: "function"; readonly definition: Definition }
  /** Statements in a scope of their own, then a value: a comprehension, or the comma operator. */
  | { readonly kind: "sequence"; readonly body: readonly Statement[]; readonly result: Expression }
  /** It has the value of the call inside it, and says that this call prints. */
  | { readonly kind: "output"; readonly value: Expression }
  /** Something that cannot be run here. To reach it ends the run. */
  | { readonly kind: "unknown" };

export type Expression<Kind extends ExpressionOf["kind"] = ExpressionOf["kind"]> = Extract<
  ExpressionOf,
  { kind: Kind }
> & { readonly at: Span };

/** A variable, a parameter or a field. Without a `value`, it starts as `Rules.blank` says. */
export interface Variable {
  readonly name: string;
  readonly type: Type;
  /** For a parameter, its default. */
  readonly value?: Expression;
  readonly isStatic?: boolean;
  readonly isReference?: boolean;
  /** Each run of its declaration makes a new variable, as it does anyway for one in a loop that a function captures. */
  readonly isFresh?: boolean;
  /** A parameter that takes the rest of the arguments, as `Rules.bind` arranges. */
  readonly gathers?: "positional" | "named";
  readonly at: Span;
}

type StatementOf =
  | { readonly kind: "expression"; readonly value: Expression }
  /**
   * It is visible to the end of its block, and one in `Program.body` itself is global. Python's locals and JavaScript's
   * `var`s are declared at the function's top.
   */
  | ({ readonly kind: "declare" } & Variable)
  | { readonly kind: "block"; readonly body: readonly Statement[] }
  | { readonly kind: "if"; readonly test: Expression; readonly yes: Statement; readonly no?: Statement }
  /** The first part of a `for` stands before it in a block. Each turn gets its own copy of the `renewed` variables, which are fresh. */
  | {
      readonly kind: "loop";
      readonly test?: Expression;
      readonly step?: Expression;
      readonly body: Statement;
      readonly testsLast?: boolean;
      readonly renewed?: readonly string[];
    }
  /** `target` is assigned, so it has been declared. */
  | { readonly kind: "each"; readonly target: Expression; readonly over: Expression; readonly body: Statement }
  /** Cases fall through, and are compared by `operator` or else `==`. The default has no `test`. */
  | {
      readonly kind: "switch";
      readonly value: Expression;
      readonly operator?: Operator;
      readonly cases: readonly { readonly test?: Expression; readonly body: readonly Statement[] }[];
    }
  | { readonly kind: "return"; readonly value?: Expression }
  | { readonly kind: "break" }
  | { readonly kind: "continue" }
  /** To a `label` in a block around it. A labelled `break` or `continue` is one too. */
  | { readonly kind: "goto"; readonly label: string }
  | { readonly kind: "label"; readonly label: string }
  /** To throw what has just been caught goes on with the first throw, and its place. */
  | { readonly kind: "throw"; readonly value: Expression }
  /** `handler` gets whatever is thrown as the variable `name`, and throws again what is not for it. */
  | {
      readonly kind: "try";
      readonly body: Statement;
      readonly handler?: { readonly name: string; readonly body: Statement };
      readonly last?: Statement;
    }
  /** A statement that cannot be run here. To reach it ends the run. */
  | { readonly kind: "unmodelled" };

export type Statement<Kind extends StatementOf["kind"] = StatementOf["kind"]> = Extract<StatementOf, { kind: Kind }> & {
  readonly at: Span;
};

export interface Definition {
  /** Empty for a lambda that is given no name. A constructor is named `new`. */
  readonly name: string;
  /** The class of a method. Python's `self` is no parameter: it is translated as `this`. */
  readonly owner?: string;
  /** A method that has no object. */
  readonly isStatic?: boolean;
  /** Whether `this` is that of the call in which the function was made, as in a lambda. */
  readonly keepsThis?: boolean;
  readonly parameters: readonly Variable[];
  readonly returns: Type;
  readonly returnsReference?: boolean;
  readonly body: readonly Statement[];
  readonly at: Span;
}

export interface RecordType {
  readonly name: string;
  readonly bases?: readonly string[];
  /** In their order. In a method, the bare name of one of these or of a base's means that of `this`. Static ones are globals. */
  readonly fields: readonly Variable[];
}

/** Something that every compiler of the language refuses. `texts` are the names, types or counts concerned. */
export interface BuildFault {
  readonly kind:
    | "undeclared" // name
    | "not-imported" // name, package
    | "redeclared" // name
    | "argument-count" // function, given, wanted
    | "static-context" // name
    | "lossy" // from type, to type
    | "wrong-type" // from type, to type
    | "constant-assigned" // name
    | "maybe-unset" // name
    | "missing-return" // function
    | "unreachable"
    | "indentation"
    | "missing-token"; // token
  readonly at: Span;
  readonly texts: readonly string[];
}

export interface Program {
  /** The listing of all its files. */
  readonly source: string;
  /** All that stands outside any function: globals, constants, static fields, and a script's statements. */
  readonly body: readonly Statement[];
  /** What runs after the body: the call of `main`. A script has none, and nor has a source without `main`. */
  readonly start?: Statement;
  /** Every named function, nested ones and methods too. A `function` node holds the very same object. */
  readonly functions: readonly Definition[];
  readonly records: readonly RecordType[];
  /** A program with faults can still be run, as far as the first that it reaches. */
  readonly faults: readonly BuildFault[];
}

export const ANY: Type = { kind: "any" };
