/** Translates `match` as a chain of `if`s, whose tests also bind. */
import type { Node } from "web-tree-sitter";
import { assign, binary, blockOf, constant, declaring, itemAt, library, named, running } from "../nodes.js";
import type { Expression, Span, Statement } from "../program.js";
import { Untranslatable, fieldOf, partsOf, spanOf } from "../syntax.js";
import { tupleOf } from "./expressions.js";
import type { Translation } from "./names.js";

const allOf = (tests: readonly Expression[], at: Span): Expression =>
  tests.reduce((all, test) => binary("and", all, test, at), constant(true, at));

function binding(name: Node | undefined, subject: Expression, { expression }: Translation): Expression {
  const { at } = subject;
  const body = name === undefined ? [] : [running(assign(expression(name), subject, spanOf(name)))];
  return { kind: "sequence", body, result: constant(true, at), at };
}

function sequence(items: readonly Node[], subject: Expression, at: Span, translation: Translation): Expression {
  const star = items.findIndex((item) => item.firstChild?.type === "splat_pattern");
  const tests = items.map((item, index) => {
    const fromEnd = index - items.length;
    if (index !== star)
      return matches(item, itemAt(subject, constant(star >= 0 && index > star ? fromEnd : index, at), at), translation);
    const bounds = [index, fromEnd + 1 || null, null].map((bound) => constant(bound, at));
    const rest: Expression = { kind: "spread", value: itemAt(subject, library("slice", bounds, at), at), at };
    return binding(partsOf(item.firstChild).at(0), { kind: "list", items: [rest], at }, translation);
  });
  return allOf(
    [library("is sequence", [subject, constant(items.length, at), constant(star >= 0, at)], at), ...tests],
    at,
  );
}

function instance(node: Node, subject: Expression, translation: Translation): Expression {
  const at = spanOf(node);
  const [name, ...items] = partsOf(node);
  const type = valueOf(name, translation);
  const tests = items.map((item, index) => {
    const keyword = item.firstChild?.type === "keyword_pattern" ? item.firstChild : undefined;
    if (keyword === undefined)
      return matches(item, library("match argument", [subject, type, constant(index, at)], at), translation);
    const field: Expression = { kind: "field", target: subject, name: partsOf(keyword)[0].text, at };
    return matches(keyword.children[keyword.childCount - 1], field, translation);
  });
  return allOf([library("is instance", [subject, type], at), ...tests], at);
}

function valueOf(node: Node, { expression }: Translation): Expression {
  const at = spanOf(node);
  if (node.previousSibling?.type === "-") return { kind: "unary", operator: "-", operand: expression(node), at };
  if (node.type !== "dotted_name") return expression(node);
  const [first, ...rest] = partsOf(node);
  return rest.reduce(
    (target: Expression, { text }): Expression => ({ kind: "field", target, name: text, at }),
    expression(first),
  );
}

function matches(node: Node, subject: Expression, translation: Translation): Expression {
  const at = spanOf(node);
  const parts = partsOf(node);
  if (node.text === "_") return constant(true, at);
  switch (node.type) {
    case "case_pattern":
      return matches(parts[0], subject, translation);
    case "union_pattern":
      return node.children
        .filter((each) => parts.some(({ id }) => id === each.id) || each.type === "_")
        .map((each) => matches(each, subject, translation))
        .reduce((any, test) => binary("or", any, test, at));
    case "as_pattern":
      return allOf([matches(parts[0], subject, translation), binding(parts[1], subject, translation)], at);
    case "tuple_pattern":
    case "list_pattern":
      return node.type === "tuple_pattern" && node.childCount === 3
        ? matches(parts[0], subject, translation)
        : sequence(parts, subject, at, translation);
    case "class_pattern":
      return instance(node, subject, translation);
    case "dict_pattern":
      throw new Untranslatable(at);
    default:
      if (node.type === "dotted_name" && parts.length === 1) return binding(parts[0], subject, translation);
      return binary(
        ["true", "false", "none"].includes(node.type) ? "is" : "==",
        subject,
        valueOf(node, translation),
        at,
      );
  }
}

export function matchStatement(node: Node, translation: Translation): Statement {
  const at = spanOf(node);
  const { expression, statements } = translation;
  const subjects = node.childrenForFieldName("subject").map(expression);
  const subject = named("the subject", subjects[0].at);
  const chain = partsOf(fieldOf(node, "body")).reduceRight((no: Statement | undefined, clause): Statement => {
    const span = spanOf(clause);
    const patterns = partsOf(clause).filter(({ type }) => type === "case_pattern");
    const guard = clause.childForFieldName("guard");
    const fits = clause.children.some(({ type }) => type === ",")
      ? sequence(patterns, subject, span, translation)
      : matches(patterns[0], subject, translation);
    const test = guard ? binary("and", fits, expression(partsOf(guard)[0]), span) : fits;
    return { kind: "if", test, yes: blockOf(statements(fieldOf(clause, "consequence")), span), no, at: span };
  }, undefined);
  const value = subjects.length === 1 ? subjects[0] : tupleOf(subjects, at);
  return blockOf([declaring("the subject", at, value), ...(chain ? [chain] : [])], at);
}
