/** Where a piece of code stands while it is translated, and what the whole translation gathers. */
import type { Node } from "web-tree-sitter";
import type { BuildFault, Definition, Expression, RecordType, Span, Statement } from "../program.js";
import { spanOf } from "../syntax.js";
import type { Declarations, JavaClass } from "./declarations.js";
import { UNKNOWN } from "./types.js";
import type { JavaType } from "./types.js";

export interface Typed {
  readonly value: Expression;
  readonly type: JavaType;
}

export interface Local {
  readonly type: JavaType;
  /** `constant` is a final one that has its value. A pattern's is in scope for less long than we keep it. */
  readonly kind?: "constant" | "pattern";
}

/** A class within a method, and the locals of that method which it uses. */
interface Capture {
  readonly site: Context;
  readonly names: Set<string>;
}

export interface Translation {
  readonly declarations: Declarations;
  readonly main: JavaClass | undefined;
  readonly body: Statement[];
  readonly functions: Definition[];
  readonly records: RecordType[];
  readonly faults: BuildFault[];
  readonly captures: Map<JavaClass, Capture>;
  /** The classes whose static fields are set when they are first used. */
  readonly lateClasses: Set<JavaClass>;
  /** The name of every final variable, any of which may be a constant to the compiler. */
  readonly finals: Set<string>;
  /** These three contain one another, so each is reached through here. */
  readonly expression: (node: Node, context: Context) => Typed;
  readonly statement: (node: Node, context: Context) => Statement[];
  readonly classBody: (owner: JavaClass, translation: Translation) => void;
}

/** The place of a statement that the source does not show. */
export const endOf = ({ end, line }: Span): Span => ({ start: end, end, line });

export class Context {
  readonly translation: Translation;
  readonly owner: JavaClass;
  readonly isStatic: boolean;
  isInMethod = false;
  returns = UNKNOWN;
  /** The variables of patterns, to be declared before the statement that is being translated. */
  pending: Statement[] = [];
  /** The label that a `yield` goes to, which also names the variable for its value, and the types yielded so far. */
  yields: { readonly label: string; readonly types: JavaType[] } = { label: "", types: [] };
  readonly #blocks = [new Map<string, Local>()];

  constructor(translation: Translation, owner: JavaClass, isStatic: boolean) {
    this.translation = translation;
    this.owner = owner;
    this.isStatic = isStatic;
  }

  get declarations(): Declarations {
    return this.translation.declarations;
  }

  typed(node: Node): Typed {
    return this.translation.expression(node, this);
  }

  statements(nodes: readonly Node[]): Statement[] {
    return nodes.flatMap((node) => this.translation.statement(node, this));
  }

  typeOf(node: Node): JavaType {
    return this.declarations.typeOf(node, this.owner);
  }

  fault(kind: BuildFault["kind"], at: Span, ...texts: string[]): void {
    this.translation.faults.push({ kind, at, texts });
  }

  local(name: string): Local | undefined {
    return this.#blocks.findLast((block) => block.has(name))?.get(name);
  }

  declare(name: Node, local: Local): void {
    const old = this.local(name.text);
    if (old !== undefined && old.kind !== "pattern" && name.text !== "_")
      this.fault("redeclared", spanOf(name), name.text);
    this.#blocks[this.#blocks.length - 1].set(name.text, local);
  }

  inBlock<Result>(work: () => Result): Result {
    this.#blocks.push(new Map());
    try {
      return work();
    } finally {
      this.#blocks.pop();
    }
  }
}
