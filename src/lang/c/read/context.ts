/** What is known of a program so far. C cannot be read without it, since `a * b` declares `b` if `a` is a type. */
import type { BuildFault, Definition, Expression, Span, Statement, Type, Variable } from "../../program.js";
import { Untranslatable } from "../../syntax.js";
import { Cursor, Unreadable } from "./cursor.js";
import type { Preprocessed } from "./preprocess.js";

/** What a name stands for. */
export type Meaning =
  | { readonly kind: "type"; readonly type: Type }
  | { readonly kind: "enumerator"; readonly value: Expression }
  | {
      readonly kind: "variable";
      /** As it is named in the translation. */
      readonly name: string;
      readonly type: Type;
      readonly isConstant?: boolean;
      /** A field that is a reference to a number. It is held as a pointer. */
      readonly isIndirect?: boolean;
      readonly value?: Expression;
      /** The lambda that it holds. */
      readonly lambda?: { readonly takesItself: boolean };
    };

/** A function as a prototype or a definition gives it. */
export interface Signature {
  readonly parameters: readonly Variable[];
  readonly returns: Type;
  /** Whether it takes any number of arguments, as `f()` does in C. */
  readonly isOpen: boolean;
  readonly isVirtual: boolean;
}

/** The parameter of a template. Its type is filled in when the template is used. */
export interface Placeholder {
  readonly name: string;
  readonly type: Type | undefined;
  readonly fallback?: Type | Expression;
}

export interface Class {
  readonly name: string;
  readonly bases: string[];
  readonly fields: Variable[];
  readonly members: Map<string, Meaning>;
  readonly methods: Map<string, Signature[]>;
  readonly placeholders: readonly Placeholder[];
  /** The arguments with which the template has been used. */
  instance?: string;
}

/** Types, expressions and statements hold one another, so each is reached through the context. */
export interface Readers {
  /** One without a comma, and without any operator that binds less tightly than `level`. */
  expression(context: Context, level?: number): Expression;
  block(context: Context): Statement[];
  /** A class or an enum, from its keyword on. */
  definedType(context: Context): Type;
  typeOf(context: Context, node: Expression): Type;
}

export class Context extends Cursor {
  readonly isCpp: boolean;
  readonly headers: readonly string[];
  readonly read: Readers;
  readonly functions: Definition[] = [];
  readonly signatures = new Map<string, Signature[]>();
  /** The functions outside classes that have a body, here or further on. */
  readonly defined = new Set<string>();
  readonly classes = new Map<string, Class>();
  readonly namespaces = new Set(["std", "chrono", "this_thread"]);
  /** Globals that are declared inside something else, such as static fields. */
  readonly hoisted: Statement[] = [];
  readonly faults: BuildFault[] = [];
  /** Where reading failed, by position. */
  readonly stumbles: { readonly position: number; readonly error: Unreadable }[] = [];
  /** The words of all that was passed over, any of which it may have declared. */
  readonly skipped = new Set<string>();
  /** Variables of `for` loops that were used after their loops, as Visual C++ 6 allows. */
  readonly outliving = new Set<Meaning | undefined>();
  /** The globals that have been defined, and whether each is hidden from other files. */
  readonly globals = new Map<string, { readonly isPrivate: boolean }>();
  /** The positions at which each declaration outside the functions starts and ends. */
  readonly parts: { readonly start: number; readonly end: number }[] = [];
  hasNamespace = false;
  /** The templates of functions outside classes, and the types of the arguments in each call of a name. */
  readonly templates: { readonly definition: Definition; readonly placeholders: readonly Placeholder[] }[] = [];
  readonly argumentTypes = new Map<string, Type[][]>();
  readonly enums = new Set<Type>();
  /** The bodies of methods, which are read when their class is complete. */
  pending: (() => void)[] = [];
  /** Those of the template that is being read. */
  placeholders: readonly Placeholder[] = [];
  owner: Class | undefined;
  blocks = [new Map<string, Meaning>()];
  /** For each block, the variables of the `for` loops that have ended in it. */
  readonly ended = new WeakMap<object, Map<string, Meaning>>();
  isInFunction = false;

  constructor({ tokens, headers }: Preprocessed, isCpp: boolean, read: Readers) {
    super(tokens);
    this.headers = headers;
    this.isCpp = isCpp;
    this.read = read;
  }

  get hasInheritance(): boolean {
    return [...this.classes.values()].some(({ bases }) => bases.length > 0);
  }

  get block(): Map<string, Meaning> {
    return this.blocks[this.blocks.length - 1];
  }

  typeOf(node: Expression): Type {
    return this.read.typeOf(this, node);
  }

  fault(kind: BuildFault["kind"], at: Span, ...texts: string[]): void {
    this.faults.push({ kind, at, texts });
  }

  /** For what would change the meaning of other parts, so that none of the program can be run. */
  giveUp(at: Span): void {
    this.hoisted.push({ kind: "unmodelled", at });
  }

  inBlock<Result>(read: () => Result): Result {
    this.blocks.push(new Map());
    try {
      return read();
    } finally {
      this.blocks.pop();
    }
  }

  within<Result>(owner: Class | undefined, read: () => Result): Result {
    const around = this.owner;
    this.owner = owner;
    try {
      return read();
    } finally {
      this.owner = around;
    }
  }

  /** A class and then its bases. */
  lineage(name: string | undefined): Class[] {
    const found = new Set([this.classes.get(name ?? "")]);
    for (const each of found) for (const base of each?.bases ?? []) found.add(this.classes.get(base));
    return [...found].filter((each) => each !== undefined);
  }

  member(owner: string | undefined, name: string): Meaning | undefined {
    return this.lineage(owner)
      .find(({ members }) => members.has(name))
      ?.members.get(name);
  }

  methods(owner: string | undefined, name: string): Signature[] {
    return this.lineage(owner).flatMap(({ methods }) => methods.get(name) ?? []);
  }

  local(name: string): Meaning | undefined {
    return this.blocks.findLast((block, depth) => depth > 0 && block.has(name))?.get(name);
  }

  /** A variable whose type is, or holds, this parameter of a function's template. */
  sampleOf(placeholder: Type): string | undefined {
    const holds = (type: Type): boolean =>
      type === placeholder || (type.kind === "list" && holds(type.of)) || (type.kind === "pointer" && holds(type.to));
    const variables = this.blocks.flatMap((block) => [...block.values()]).filter((each) => each.kind === "variable");
    return variables.find(({ type }) => holds(type))?.name;
  }

  find(name: string): Meaning | undefined {
    return this.local(name) ?? this.member(this.owner?.name, name) ?? this.blocks[0].get(name);
  }

  /** Reads a statement or a declaration. One that cannot be translated is passed over, and becomes `unmodelled`. */
  orSkipped(read: () => Statement[]): Statement[] {
    const start = this.position;
    try {
      return this.nested(read);
    } catch (error) {
      if (!(error instanceof Untranslatable)) throw error;
      const failed = this.position;
      if (error instanceof Unreadable) this.stumbles.push({ position: start, error });
      this.position = start;
      for (let isOver = false; !isOver && this.peek() !== "" && (this.peek() !== "}" || this.position === start);) {
        const text = this.peek();
        this.skip();
        const isEnd = text === ";" || (text === "{" && !/^[;,.)]$/u.test(this.peek()));
        isOver = isEnd && this.position >= failed && !["else", "catch"].includes(this.peek());
      }
      for (const { text } of this.tokens.slice(start, this.position)) this.skipped.add(text);
      return [{ kind: "unmodelled", at: error.at }];
    }
  }
}
