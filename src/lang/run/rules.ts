/** All in which languages differ once they are translated: their semantics and their library. Each has one `Rules`. */
import type { Expression, Span, Statement } from "../program.js";
import type { Machine } from "./machine.js";
import type { Code, Scope } from "./scope.js";
import type { OnNumbersOf, Semantics } from "./semantics.js";
import type { Pointer, Value } from "./values.js";

export type LibraryFunction = (machine: Machine, args: Value[], at: Span) => Value;

/** How a statement ends. */
export type Ending = "next" | "break" | "continue" | "return" | "goto";

/** The interpreter's own compilers, for a `Form`. */
export interface Compiler {
  readonly library: Rules["library"];
  expression(node: Expression, scope: Scope): Code;
  /** Something that is no variable, item or field is put in a place of its own. */
  place(node: Expression, scope: Scope): Code<Pointer>;
  block(body: readonly Statement[], scope: Scope): Code<Ending>;
}

/** An entry of the library that compiles its own arguments: to leave some unrun, to get their places, or to be quick. */
export interface Form {
  compile(node: Expression<"library">, scope: Scope, compiler: Compiler): Code;
}

export type OnNumbers = OnNumbersOf<Machine>;

export interface Rules extends Semantics<Machine> {
  readonly library: ReadonlyMap<string, LibraryFunction | Form>;
}
