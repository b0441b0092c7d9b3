/** Translates Python's expressions. */
import type { Node } from "web-tree-sitter";
import { assign, binary, constant, declaring, itemAt, library, listOf, named, not, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Operator, Span, Statement } from "../program.js";
import { Untranslatable, fieldOf, operatorsWith, partsOf, spanOf } from "../syntax.js";
import { nodesIn } from "../walk.js";
import { definitionOf } from "./definitions.js";
import { numberLiteral, stringLiteral } from "./literals.js";
import { localName, namesInTarget, variable, within } from "./names.js";
import type { Translation } from "./names.js";

export const PYTHON_OPERATORS = operatorsWith({
  "//": "floor-divide",
  "/": "divide",
  "%": "modulo",
  "**": "power",
  "!=": "!=",
  "<>": "!=",
  is: "is",
  "is not": "is-not",
  and: "and",
  or: "or",
});
const PRINTS = /^(?:print|(?:pprint\.)?pprint|(?:sys\.)?stdout\.write(?:lines)?)$/u;

export const tupleOf = (items: readonly Expression[], at: Span): Expression => ({
  kind: "list",
  items,
  name: "tuple",
  at,
});
export const methodCall = (target: Expression, name: string, args: readonly Expression[], at: Span): Expression => ({
  kind: "call",
  callee: { kind: "field", target, name, at },
  args,
  at,
});
const hasComma = (node: Node): boolean => node.children.some(({ type }) => type === ",");

function operatorOf(sign: string, at: Span, { floorsDivision }: Translation): Operator | "and" | "or" {
  const operator = sign === "/" && floorsDivision ? "quotient" : PYTHON_OPERATORS.get(sign);
  if (operator === undefined) throw new Untranslatable(at);
  return operator;
}

/** `a < b < c` works `b` out once. */
function comparison(node: Node, { expression }: Translation): Expression {
  const at = spanOf(node);
  const signs = node.childrenForFieldName("operators");
  const operands = partsOf(node)
    .filter((each) => !signs.some(({ id }) => id === each.id))
    .map(expression);
  // To repeat anything but a short operand would let nested comparisons double the program at each level.
  const isKept = operands.map((operand, index) => {
    const nodes = index > 0 && index < signs.length ? nodesIn(operand) : [];
    return nodes.length > 12 || nodes.some(({ kind }) => kind === "call" || kind === "assign");
  });
  const tests = signs.map((sign, index) => {
    const before = operands[index];
    const after = operands[index + 1];
    const left = isKept[index] ? named("the middle", before.at) : before;
    const right = isKept[index + 1] ? assign(named("the middle", after.at), after, after.at) : after;
    const span = { ...before.at, end: after.at.end };
    const operator = PYTHON_OPERATORS.get(sign.type);
    if (operator !== undefined) return binary(operator, left, right, span, spanOf(sign));
    const holds = library("in", [left, right], span);
    return sign.type === "in" ? holds : not(holds, span);
  });
  const result = tests.reduce((all, test) =>
    binary("and", all, test, { ...at, end: test.at.end }, { ...test.at, end: test.at.start }),
  );
  return isKept.includes(true) ? { kind: "sequence", body: [declaring("the middle", at)], result, at } : result;
}

/** What can be assigned. A write to anything else would be lost. */
export function placeOf(node: Node, translation: Translation): Expression {
  const place = translation.expression(node);
  const isPlace = (each: Expression): boolean => {
    if (each.kind === "list") return each.items.every((item) => isPlace(item.kind === "spread" ? item.value : item));
    return (each.kind === "name" && each.name !== "this") || each.kind === "index" || each.kind === "field";
  };
  if (!isPlace(place)) throw new Untranslatable(place.at);
  return place;
}

/** Its loops and tests around `innermost`. They start from "the source", which is worked out in the scope around. */
function clausesOf(node: Node, translation: Translation, innermost: () => Expression): Statement[] {
  const at = spanOf(node);
  const clauses = partsOf(node).slice(1);
  const targets = clauses.flatMap((clause) => namesInTarget(clause.childForFieldName("left")));
  const locals = new Set(targets.map(({ text }) => text));
  return within(translation, { kind: "comprehension", locals }, () => [
    ...Array.from(locals, (name) => declaring(localName(name), at)),
    clauses.reduceRight((body: Statement, clause, index): Statement => {
      if (clause.type === "if_clause")
        return { kind: "if", test: translation.expression(partsOf(clause)[0]), yes: body, at: spanOf(clause) };
      if (hasComma(clause)) throw new Untranslatable(at);
      const source = fieldOf(clause, "right");
      const over = index === 0 ? named("the source", spanOf(source)) : translation.expression(source);
      return { kind: "each", target: placeOf(fieldOf(clause, "left"), translation), over, body, at: spanOf(clause) };
    }, running(innermost())),
  ]);
}

function comprehension(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const { expression } = translation;
  const [item, first] = partsOf(node);
  const source = expression(fieldOf(first, "right"));
  if (node.type === "generator_expression") {
    // It outlives the statement that makes it, so it needs a call of its own.
    const body = clausesOf(node, translation, () => library("yield", [expression(item)], at));
    const definition: Definition = {
      name: "",
      keepsThis: true,
      parameters: [{ name: "the source", type: ANY, at }],
      returns: ANY,
      body: [{ kind: "return", value: { kind: "library", name: "generator", args: [], body, at }, at }],
      at,
    };
    return { kind: "call", callee: { kind: "function", definition, at }, args: [source], at };
  }
  const result = named("the result", at);
  const isSet = node.type === "set_comprehension";
  const body = clausesOf(node, translation, () =>
    item.type === "pair"
      ? library("put", [result, expression(fieldOf(item, "key")), expression(fieldOf(item, "value"))], spanOf(item))
      : library("append", [result, expression(item)], spanOf(item)),
  );
  const empty: Expression = item.type === "pair" ? { kind: "object", entries: [], at } : listOf([], at);
  return {
    kind: "sequence",
    body: [declaring("the source", at, source), declaring("the result", at, empty), ...body],
    result: isSet ? library("set", [result], at) : result,
    at,
  };
}

function slice(node: Node, { expression }: Translation): Expression {
  const bounds = Array.from({ length: 3 }, () => constant(null, spanOf(node)));
  let index = 0;
  for (const child of node.children)
    if (child.type === ":") index++;
    else if (!child.isExtra) bounds[index] = expression(child);
  return library("slice", bounds, spanOf(node));
}

function call(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const { expression, frames } = translation;
  const target = fieldOf(node, "function");
  const list = fieldOf(node, "arguments");
  const parts = list.type === "generator_expression" ? [list] : partsOf(list);
  const owner = frames.findLast(({ kind }) => kind === "class")?.name;
  if (target.text === "super" && owner !== undefined && parts.length === 0)
    return library("super", [constant(owner, at), named("this", at)], at);
  const args: Expression[] = [];
  const byName: [string, Expression][] = [];
  for (const part of parts)
    if (part.type === "keyword_argument") byName.push([fieldOf(part, "name").text, expression(fieldOf(part, "value"))]);
    else if (part.type === "dictionary_splat") byName.push(["**", expression(partsOf(part)[0])]);
    else args.push(expression(part));
  const callee = expression(target);
  if (byName.some(([name]) => name === "**")) {
    const tables = byName.map(([name, value]): Expression =>
      name === "**" ? value : { kind: "object", entries: [[constant(name, at), value]], at },
    );
    return library("apply", [callee, listOf(args, at), library("merge", tables, at)], at);
  }
  // The grammar reads `f(*g(x))` as a call of `*g` in some places.
  if (callee.kind === "spread")
    return { kind: "spread", value: { kind: "call", callee: callee.value, args, named: byName, at }, at };
  const value: Expression = { kind: "call", callee, args, named: byName, at };
  return PRINTS.test(target.text) ? { kind: "output", value, at } : value;
}

function dictionary(node: Node, { expression }: Translation): Expression {
  const at = spanOf(node);
  const parts = partsOf(node);
  const tableOf = (pairs: Node[]): Expression => ({
    kind: "object",
    entries: pairs.map((pair) => [expression(fieldOf(pair, "key")), expression(fieldOf(pair, "value"))]),
    at,
  });
  if (parts.every(({ type }) => type === "pair")) return tableOf(parts);
  return library(
    "merge",
    parts.map((part) => (part.type === "pair" ? tableOf([part]) : expression(partsOf(part)[0]))),
    at,
  );
}

/** The grammar binds a star tighter than the index or the dot after it. */
function underStar(target: Expression, make: (target: Expression) => Expression): Expression {
  return target.kind === "spread" ? { ...target, value: make(target.value) } : make(target);
}

export function expressionOf(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const { expression } = translation;
  const parts = (): Expression[] => partsOf(node).map(expression);
  const part = (name: string): Expression => expression(fieldOf(node, name));
  switch (node.type) {
    case "integer":
    case "float":
      return numberLiteral(node);
    case "true":
    case "false":
      return constant(node.type === "true", at);
    case "none":
      return constant(null, at);
    case "string":
    case "concatenated_string":
      return stringLiteral(node, translation);
    case "identifier":
      if (node.text === "__name__") return constant(translation.prefix.slice(0, -1) || "__main__", at);
      return variable(node.text, at, translation);
    case "attribute":
      return underStar(part("object"), (target) => ({
        kind: "field",
        target,
        name: fieldOf(node, "attribute").text,
        at,
      }));
    case "subscript": {
      const keys = node.childrenForFieldName("subscript").map(expression);
      const index = hasComma(node) ? tupleOf(keys, { ...keys[0].at, end: keys[keys.length - 1].at.end }) : keys[0];
      return underStar(part("value"), (target) => itemAt(target, index, at));
    }
    case "slice":
      return slice(node, translation);
    case "parenthesized_expression":
    case "as_pattern_target":
      return { ...parts()[0], at };
    case "tuple_pattern":
      return hasComma(node) ? tupleOf(parts(), at) : { ...parts()[0], at };
    case "tuple":
    case "expression_list":
    case "pattern_list":
      return tupleOf(parts(), at);
    case "list":
    case "list_pattern":
      return listOf(parts(), at);
    case "set":
      return library("set display", parts(), at);
    case "list_splat":
    case "list_splat_pattern":
      return { kind: "spread", value: parts()[0], at };
    case "dictionary":
      return dictionary(node, translation);
    case "list_comprehension":
    case "set_comprehension":
    case "dictionary_comprehension":
    case "generator_expression":
      return comprehension(node, translation);
    case "lambda":
      return { kind: "function", definition: definitionOf(node, "", translation), at };
    case "yield":
      return library(node.children[1]?.type === "from" ? "yield from" : "yield", parts(), at);
    case "not_operator":
      return not(parts()[0], at);
    case "unary_operator": {
      const sign = fieldOf(node, "operator").text;
      return { kind: "unary", operator: sign === "~" || sign === "+" ? sign : "-", operand: parts()[0], at };
    }
    case "binary_operator":
    case "boolean_operator": {
      const sign = fieldOf(node, "operator");
      const operator = operatorOf(sign.text, at, translation);
      return underStar(part("left"), (left) => binary(operator, left, part("right"), at, spanOf(sign)));
    }
    case "comparison_operator":
      return comparison(node, translation);
    case "conditional_expression": {
      const [yes, test, no] = parts();
      return { kind: "conditional", test, yes, no, at };
    }
    case "named_expression":
      return assign(part("name"), part("value"), at);
    case "augmented_assignment": {
      const operator = operatorOf(fieldOf(node, "operator").text.slice(0, -1), at, translation);
      if (operator === "and" || operator === "or") throw new Untranslatable(at);
      return {
        kind: "assign",
        target: placeOf(fieldOf(node, "left"), translation),
        value: part("right"),
        operator,
        at,
      };
    }
    case "call":
      return call(node, translation);
    default:
      throw new Untranslatable(at);
  }
}
