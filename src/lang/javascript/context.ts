/** What the parts of the translation share: each other, and the names that are in scope. */
import type { Node } from "web-tree-sitter";
import { library } from "../nodes.js";
import type { BuildFault, Definition, Expression, Span, Statement } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";

/**
 * A `late` one is a `let` that comes after other statements, which might assign to it too early. An imported name stands
 * for a field of its module, so that it follows the module's changes.
 */
export type Binding = "var" | "let" | "late" | "const" | ((at: Span) => Expression);

export interface Context {
  readonly expression: (node: Node) => Expression;
  /** The statements of a block. With `parameters`, they are a function's or a file's, and get its `var`s. */
  readonly body: (nodes: readonly Node[], parameters?: readonly Node[]) => Statement[];
  readonly functions: Definition[];
  readonly faults: BuildFault[];
  readonly scopes: Map<string, Binding>[];
  /** Whether the program has an `await`, after which statements might run out of their order. */
  readonly awaits: boolean;
  isStrict: boolean;
}

export const FUNCTION_TYPES = ["function_expression", "function_declaration", "arrow_function", "method_definition"];

export const nothing = (at: Span): Expression => library("undefined", [], at);

export const fieldAt = (target: Expression, name: string, at: Span): Expression => ({
  kind: "field",
  target,
  name,
  at,
});

export const sequence = (body: readonly Statement[], result: Expression): Expression => ({
  kind: "sequence",
  body,
  result,
  at: result.at,
});

/** The name of a variable that the source does not have. */
export const helperFor = (node: Node): string => `value ${node.startIndex} ${node.endIndex}`;

export const hasWord = (node: Node, word: string): boolean => node.children.some(({ type }) => type === word);

export function bindingOf(name: string, { scopes }: Context): Binding | undefined {
  return scopes.findLast((scope) => scope.has(name))?.get(name);
}

export function inScope<Result>(context: Context, work: () => Result): Result {
  const { isStrict } = context;
  context.scopes.push(new Map());
  try {
    return work();
  } finally {
    context.scopes.pop();
    context.isStrict = isStrict;
  }
}

export function bind(name: Node, binding: Binding, { scopes, faults }: Context): void {
  const scope = scopes[scopes.length - 1];
  const earlier = scope.get(name.text);
  if (earlier !== undefined && (earlier !== "var" || binding !== "var"))
    faults.push({ kind: "redeclared", at: spanOf(name), texts: [name.text] });
  scope.set(name.text, binding);
}

/** The names that a declaration or a pattern binds. */
export function namesIn(node: Node): Node[] {
  switch (node.type) {
    case "identifier":
    case "shorthand_property_identifier_pattern":
      return [node];
    case "assignment_pattern":
    case "object_assignment_pattern":
      return namesIn(fieldOf(node, "left"));
    case "pair_pattern":
      return namesIn(fieldOf(node, "value"));
    case "variable_declarator":
    case "function_declaration":
    case "generator_function_declaration":
    case "class_declaration":
      return namesIn(fieldOf(node, "name"));
    default:
      return /_(?:pattern|declaration)$/u.test(node.type) ? partsOf(node).flatMap(namesIn) : [];
  }
}

/** The names that `var` declares in a statement, however deep in its blocks. */
export function varsIn(node: Node): Node[] {
  if (node.type === "variable_declaration") return namesIn(node);
  const isVarLoop = node.type === "for_in_statement" && node.childForFieldName("kind")?.text === "var";
  const own = isVarLoop ? namesIn(fieldOf(node, "left")) : [];
  const holdsStatements = /_(?:statement|block|clause)$|^switch_/u.test(node.type);
  return holdsStatements && node.type !== "expression_statement" ? [...own, ...partsOf(node).flatMap(varsIn)] : [];
}
