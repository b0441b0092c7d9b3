import type { Node } from "web-tree-sitter";
/** Python's comprehensions and generators, as loops. */
import { assign, blockOf, constant, declaring, library, listOf, named, not, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Span, Statement } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";
import { namesInPattern } from "./names.js";
import type { Translation } from "./names.js";

export const ending = (kind: "stop" | "unmodelled", at: Span): Expression => ({
  kind: "sequence",
  body: [{ kind, at }],
  result: constant(null, at),
  at,
});

/** A function of one item, for the library to apply. */
export function lambdaOf(body: (item: Expression) => Expression, at: Span): Expression {
  const parameters = [{ name: "each item", type: ANY, at }];
  const value = body(named("each item", at));
  return {
    kind: "function",
    definition: { name: "", parameters, returns: ANY, body: [{ kind: "return", value, at }], at },
    at,
  };
}

/** The loops of a comprehension around `inner`. They end early once `isDone` holds. */
function loopsOf(
  node: Node,
  { names, expression }: Translation,
  inner: (body: Node) => Statement,
  isDone?: Expression,
): Statement[] {
  const at = spanOf(node);
  const clauses = partsOf(node).filter(({ type }) => type.endsWith("_clause"));
  const variables = clauses.flatMap((each) => (each.type === "if_clause" ? [] : namesInPattern(fieldOf(each, "left"))));
  const leave: Statement[] = isDone ? [{ kind: "if", test: isDone, yes: { kind: "break", at }, at }] : [];
  // The first list is worked out before the comprehension's own variables hide any others.
  const first = declaring("first list", at, expression(fieldOf(clauses[0], "right")));
  const from = (index: number): Statement => {
    const clause = clauses.at(index);
    if (clause === undefined) return inner(fieldOf(node, "body"));
    if (clause.type === "if_clause")
      return { kind: "if", test: expression(partsOf(clause)[0]), yes: from(index + 1), at: spanOf(clause) };
    const over = index === 0 ? named("first list", at) : expression(fieldOf(clause, "right"));
    const body = blockOf([from(index + 1), ...leave], at);
    return { kind: "each", target: expression(fieldOf(clause, "left")), over, body, at: spanOf(clause) };
  };
  return names.within({ locals: new Set(variables.map(({ text }) => text)) }, () => [
    first,
    ...variables.map((each) => declaring(each.text, spanOf(each))),
    from(0),
  ]);
}

export function comprehension(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const { expression } = translation;
  const result = named("items so far", at);
  const itemOf = (body: Node): Expression =>
    body.type === "pair" ? listOf(partsOf(body).map(expression), spanOf(body)) : expression(body);
  const loops = loopsOf(node, translation, (body) =>
    declaring("the count", at, library("collect", [result, itemOf(body)], spanOf(body))),
  );
  const list: Expression = {
    kind: "sequence",
    body: [declaring("items so far", at, listOf([], at)), ...loops],
    result,
    at,
  };
  if (node.type === "dictionary_comprehension") return library("dictionary", [list], at);
  return node.type === "set_comprehension" ? library("set", [list], at) : list;
}

/** `any`, `all` or `next` of a generator, which is run no further than they need. */
export function search(
  kind: string,
  node: Node,
  translation: Translation,
  at: Span,
  otherwise?: Expression,
): Expression {
  const found = named("is found", at);
  const item = named("item found", at);
  const inner = (body: Node): Statement => {
    const value = translation.expression(body);
    const yes = running(assign(found, constant(1, at), at));
    if (kind === "next") return blockOf([running(assign(item, value, at)), yes], at);
    return { kind: "if", test: kind === "all" ? not(value, value.at) : value, yes, at: value.at };
  };
  const body = [
    declaring("is found", at, constant(0, at)),
    declaring("item found", at),
    ...loopsOf(node, translation, inner, found),
  ];
  const first: Expression = { kind: "conditional", test: found, yes: item, no: otherwise ?? ending("stop", at), at };
  return { kind: "sequence", body, result: kind === "next" ? first : kind === "all" ? not(found, at) : found, at };
}
