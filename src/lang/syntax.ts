/** What every translation needs of a syntax tree. */
import type { Node } from "web-tree-sitter";
import type { Operator, Span, Statement } from "./program.js";

export const spanOf = (node: Node): Span => ({
  start: node.startIndex,
  end: node.endIndex,
  line: node.startPosition.row + 1,
});

/** The named children, without comments and the backslashes that continue a line. */
export function partsOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ isExtra, type }) => !isExtra && !type.endsWith("comment")) ?? [];
}

/** A child that the grammar guarantees. */
export function fieldOf(node: Node, name: string): Node {
  const child = node.childForFieldName(name);
  if (child === null) throw new Untranslatable(spanOf(node));
  return child;
}

/** Thrown for a source that gives no tree. */
export class Unparsed extends Error {
  /** `undefined` if it is too deep or too tangled to parse. */
  readonly at: Span | undefined;
  /** A token that the parser expected there. */
  readonly missing: string | null;
  /** Whether the language's own tools refuse it too, given that the text is a whole file in that language. */
  readonly isSure: boolean;
  constructor(at: Span | undefined, missing: string | null, isSure = false) {
    super("unparsed");
    this.isSure = isSure;
    this.at = at;
    this.missing = missing;
  }
}

/** Thrown inside a statement that has no translation, which then becomes `unmodelled`. */
export class Untranslatable extends Error {
  readonly at: Span;
  constructor(at: Span) {
    super("untranslatable");
    this.at = at;
  }
}

export function orUnmodelled(translate: () => Statement[]): Statement[] {
  try {
    return translate();
  } catch (error) {
    if (error instanceof Untranslatable) return [{ kind: "unmodelled", at: error.at }];
    throw error;
  }
}

const SHARED = ["+", "-", "*", "<<", ">>", "&", "|", "^", "<", "<=", ">", ">=", "==", "!="] as const;

/** How a language spells its operators, given those in which languages differ. The first spelling of each is the one that a fix writes. */
export function operatorsWith(
  own: Readonly<Record<string, Operator | "and" | "or">>,
): ReadonlyMap<string, Operator | "and" | "or"> {
  return new Map([
    ...Object.entries(own),
    ...SHARED.filter((sign) => !Object.hasOwn(own, sign)).map((sign) => [sign, sign] as const),
  ]);
}
