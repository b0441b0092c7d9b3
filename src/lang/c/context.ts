/** What the translation of a C or C++ source knows so far: its names, and the type of each expression. */
import type { Node } from "web-tree-sitter";
import { ANY } from "../program.js";
import type { Definition, Expression, RecordType, Span, Statement, Type, Variable } from "../program.js";
import { Untranslatable } from "../syntax.js";
import { nameOf } from "../walk.js";
import type { PreparedText } from "./text.js";

export const INT: Type = { kind: "int" };
export const FLOAT: Type = { kind: "float" };
export const BOOL: Type = { kind: "bool" };
export const STRING: Type = { kind: "record", name: "string" };

export const itemType = (type: Type): Type =>
  type.kind === "list" ? type.of : type.kind === "pointer" ? type.to : ANY;
export const isUnsigned = (type: Type): boolean => type.kind === "int" && type.unsigned === true && !type.bits;
export const isTruth = (node: Expression): boolean =>
  node.kind === "binary"
    ? /^(?:[<>]=?|[=!]=|and|or)$/u.test(node.operator)
    : node.kind === "unary" && node.operator === "not";

/** Expressions hold statements and statements hold expressions, so each is reached through the context. */
interface Translators {
  expression(context: Context, node: Node): Expression;
  lambda(context: Context, node: Node, name: string): Expression;
  statements(context: Context, nodes: readonly Node[]): Statement[];
}

export class Context {
  readonly text: PreparedText;
  readonly functions: Definition[] = [];
  readonly records: RecordType[] = [];
  /** The constants of enums, by their bare names and by their full ones. */
  readonly enumerators = new Map<string, Expression>();
  /** The parameters of each function, by its name and their number. */
  readonly prototypes = new Map<string, readonly Variable[]>();
  /** Static fields. */
  readonly statics: Statement[] = [];
  readonly typeNames = new Map<string, Type>();
  /** Bodies are translated last, when every field and function is known. */
  readonly pending: (() => void)[] = [];
  /** Where each name that nothing declares was last used. */
  readonly undeclared = new Map<string, number>();
  /** The name of a lambda, by that of the parameter in which it is passed to itself. */
  readonly selves = new Map<string, string>();
  /** The function whose body is being translated. */
  inside: Definition | undefined;
  readonly #blocks = [new Map<string, Type>()];
  readonly #translators: Translators;

  constructor(text: PreparedText, translators: Translators) {
    this.text = text;
    this.#translators = translators;
  }

  readonly at = (node: Node): Span => this.text.spanOf(node);
  readonly expression = (node: Node): Expression => this.#translators.expression(this, node);
  readonly lambda = (node: Node, name: string): Expression => this.#translators.lambda(this, node, name);
  readonly statements = (nodes: readonly Node[]): Statement[] => this.#translators.statements(this, nodes);

  refuse(node: Node): never {
    throw new Untranslatable(this.at(node));
  }

  part(node: Node, name: string): Node {
    return node.childForFieldName(name) ?? this.refuse(node);
  }

  declare(name: string, type: Type): void {
    this.#blocks[this.#blocks.length - 1].set(name, type);
  }

  inBlock<Result>(work: () => Result): Result {
    this.#blocks.push(new Map());
    try {
      return work();
    } finally {
      this.#blocks.pop();
    }
  }

  recordOf(type: Type): RecordType | undefined {
    return type.kind === "record" ? this.records.find(({ name }) => name === type.name) : undefined;
  }

  isLocal(name: string): boolean {
    return this.#blocks.slice(1).some((block) => block.has(name));
  }

  variableType(name: string): Type | undefined {
    const depth = this.#blocks.findLastIndex((block) => block.has(name));
    const own = depth > 0 ? undefined : this.records.find((record) => record.name === this.inside?.owner);
    return own?.fields.find((field) => field.name === name)?.type ?? this.#blocks[depth]?.get(name);
  }

  /** `any` where it cannot be told. */
  typeOf(node: Expression): Type {
    if (isTruth(node)) return BOOL;
    if (node.kind === "constant")
      return typeof node.value === "string" ? STRING : node.value === null ? ANY : node.isFloat ? FLOAT : INT;
    if (node.kind === "name") return this.variableType(node.name) ?? ANY;
    if (node.kind === "index") return itemType(this.typeOf(node.target));
    if (node.kind === "address") return { kind: "pointer", to: this.typeOf(node.of) };
    if (node.kind === "new" || node.kind === "convert") return node.type;
    if (node.kind === "assign") return this.typeOf(node.target);
    if (node.kind === "conditional") return this.#common(this.typeOf(node.yes), this.typeOf(node.no));
    if (node.kind === "binary") return this.#common(this.typeOf(node.left), this.typeOf(node.right));
    if (node.kind === "unary") return this.#common(this.typeOf(node.operand), INT);
    if (node.kind === "library")
      return node.name === "length" ? INT : /^(?:pow|sqrt|log2?)$/u.test(node.name) ? FLOAT : ANY;
    if (node.kind === "call") return this.functions.find(({ name }) => name === nameOf(node.callee))?.returns ?? ANY;
    if (node.kind !== "field") return ANY;
    if (nameOf(node.target) === "this")
      return (
        this.records.find(({ name }) => name === this.inside?.owner)?.fields.find(({ name }) => name === node.name)
          ?.type ?? ANY
      );
    const target = this.typeOf(node.target);
    const record = this.recordOf(target) ?? this.recordOf(itemType(target));
    return record?.fields.find(({ name }) => name === node.name)?.type ?? ANY;
  }

  /** The type in which two operands meet. */
  #common(a: Type, b: Type): Type {
    const both = [a, b];
    return (
      both.find(({ kind }) => kind !== "int" && kind !== "bool" && kind !== "float") ??
      both.find(({ kind }) => kind === "float") ??
      both.find((each) => each.kind === "int" && each.bits === 64) ??
      both.find(isUnsigned) ??
      INT
    );
  }
}
