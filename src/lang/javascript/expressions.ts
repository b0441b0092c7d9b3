/** Translates expressions. */
import type { Node } from "web-tree-sitter";
import { assign, binary, constant, declaring, either, itemAt, library } from "../nodes.js";
import { listOf, named, running, unknown } from "../nodes.js";
import type { Expression, UnaryOperator } from "../program.js";
import { Untranslatable, fieldOf, operatorsWith, partsOf, spanOf } from "../syntax.js";
import { nameOf } from "../walk.js";
import { bindingOf, fieldAt, hasWord, helperFor, namesIn, nothing, sequence } from "./context.js";
import type { Context } from "./context.js";
import { OWN_CLASS, functionOf, valueNamed } from "./functions.js";
import { keyOf, numberOf, stringIn, template } from "./literals.js";
import { assigned, checksOn, elementsOf, isPattern, refusalOf, targetOf } from "./patterns.js";

export const OPERATORS = operatorsWith({
  "===": "is",
  "!==": "is-not",
  "/": "ratio",
  "%": "remainder",
  "**": "power",
  ">>>": ">>>",
  "&&": "and",
  "||": "or",
});

const UNARY = new Map<string, UnaryOperator>([
  ["-", "-"],
  ["+", "+"],
  ["!", "not"],
  ["~", "~"],
]);
const PRINTING = /^(?:console\.(?:log|info|debug|table|dir)|process\.stdout\.write)$/u;

type Then = (value: Expression) => Expression;

function argumentsOf(node: Node, { expression }: Context): Expression[] {
  const args = node.childForFieldName("arguments");
  if (args?.type === "template_string") throw new Untranslatable(spanOf(node));
  return partsOf(args).map(expression);
}

/** `then` makes the rest of a chain of members and calls, which `?.` may skip. */
function chain(node: Node, context: Context, then: Then): Expression {
  const at = spanOf(node);
  const isCall = node.type === "call_expression";
  if (!isCall && node.type !== "member_expression" && node.type !== "subscript_expression")
    return then(context.expression(node));
  const first = fieldOf(node, isCall ? "function" : "object");
  const own = [named(OWN_CLASS, at), named("this", at)];
  if (first.type === "super" && isCall) return then(library("super", [...own, ...argumentsOf(node, context)], at));
  if (first.type === "super")
    return then(library("super member", [...own, constant(fieldOf(node, "property").text, at)], at));
  const link = (target: Expression): Expression => {
    if (node.type === "member_expression") return fieldAt(target, fieldOf(node, "property").text, at);
    if (!isCall) return itemAt(target, context.expression(fieldOf(node, "index")), at);
    const args = argumentsOf(node, context);
    if (target.kind === "index") return library("call item", [target.target, target.index, ...args], at);
    const call: Expression = { kind: "call", callee: target, args, at };
    return first.endIndex - at.start < 30 && PRINTING.test(first.text) ? { kind: "output", value: call, at } : call;
  };
  return chain(first, context, (target) => {
    if (!hasWord(node, "optional_chain")) return then(link(target));
    const helper = named(helperFor(node), at);
    // A method stays with its object.
    const isMethod = isCall && target.kind === "field";
    const tested = isMethod ? { ...target, target: helper } : helper;
    const rest = either(library("is nullish", [tested], at), nothing(at), then(link(tested)), at);
    return sequence([declaring(helperFor(node), at, isMethod ? target.target : target)], rest);
  });
}

function operation(node: Node, left: Expression, right: Expression, sign: string): Expression {
  const operator = OPERATORS.get(sign);
  const at = spanOf(node);
  return operator
    ? binary(operator, left, right, at, spanOf(fieldOf(node, "operator")))
    : library(sign, [left, right], at);
}

function assignment(node: Node, context: Context): Expression {
  const at = spanOf(node);
  const left = fieldOf(node, "left");
  const right = fieldOf(node, "right");
  const refusal = namesIn(left).flatMap((name) => refusalOf(name, context) ?? [])[0];
  if (refusal) return sequence([running(context.expression(right))], refusal);
  if (isPattern(left)) {
    const whole = named(helperFor(node), at);
    return sequence(
      [declaring(helperFor(node), at, context.expression(right)), ...assigned(left, whole, context)],
      whole,
    );
  }
  const target = targetOf(left, context);
  const value = valueNamed(right, nameOf(target) ?? "", context);
  const sign = node.childForFieldName("operator")?.text.slice(0, -1);
  if (sign === undefined) {
    const checks = checksOn(left, context);
    return checks.length === 0 ? assign(target, value, at) : sequence(checks, assign(target, value, at));
  }
  const operator = OPERATORS.get(sign);
  if (operator !== undefined && operator !== "and" && operator !== "or")
    return { kind: "assign", target, value, operator, at };
  // The target of `??=` and its like is worked out twice here.
  const effects = left.descendantsOfType(["call_expression", "update_expression", "assignment_expression"]);
  return effects.length > 0 ? unknown(at) : operation(node, target, assign(target, value, at), sign);
}

function unary(node: Node, context: Context): Expression {
  const at = spanOf(node);
  const sign = fieldOf(node, "operator").text;
  const operand = context.expression(fieldOf(node, "argument"));
  const operator = UNARY.get(sign);
  if (operator) return { kind: "unary", operator, operand, at };
  if (sign === "void") return sequence([running(operand)], nothing(at));
  if (sign === "typeof") return library("typeof", [operand], at);
  if (operand.kind === "field") return library("delete", [operand.target, constant(operand.name, at)], at);
  return operand.kind === "index" ? library("delete", [operand.target, operand.index], at) : unknown(at);
}

function objectOf(node: Node, context: Context): Expression {
  const at = spanOf(node);
  const entryOf = (part: Node): readonly [Expression, Expression] => {
    if (part.type === "shorthand_property_identifier") return [keyOf(part, context), context.expression(part)];
    if (hasWord(part, "get") || hasWord(part, "set")) throw new Untranslatable(spanOf(part));
    const key = keyOf(part.childForFieldName("key") ?? fieldOf(part, "name"), context);
    const name = key.kind === "constant" ? String(key.value) : "";
    const value = part.childForFieldName("value");
    return [key, value ? valueNamed(value, name, context) : functionOf(part, { name }, context)];
  };
  const object = (parts: Node[]): Expression => ({ kind: "object", entries: parts.map(entryOf), at });
  if (!hasWord(node, "spread_element")) return object(partsOf(node));
  const sources = partsOf(node).map((part) =>
    part.type === "spread_element" ? context.expression(partsOf(part)[0]) : object([part]),
  );
  return library("merge", [object([]), ...sources], at);
}

function translated(node: Node, context: Context): Expression {
  const at = spanOf(node);
  const { expression } = context;
  const part = (name: string): Expression => expression(fieldOf(node, name));
  switch (node.type) {
    case "number":
      return constant(numberOf(node), at);
    case "string":
      return constant(stringIn(node), at);
    case "template_string":
      return template(node, context);
    case "regex": {
      const flags = node.childForFieldName("flags")?.text ?? "";
      return library("pattern", [constant(fieldOf(node, "pattern").text, at), constant(flags, at)], at);
    }
    case "true":
    case "false":
      return constant(node.type === "true", at);
    case "null":
      return constant(null, at);
    case "undefined":
      return nothing(at);
    case "this":
      return node.parent?.type === "member_expression" ? named("this", at) : library("this", [named("this", at)], at);
    case "shorthand_property_identifier_pattern":
    case "identifier":
    case "shorthand_property_identifier": {
      const binding = bindingOf(node.text, context);
      return typeof binding === "function" ? binding(at) : named(node.text, at);
    }
    case "parenthesized_expression":
      return expression(partsOf(node)[0]);
    case "sequence_expression": {
      const parts = partsOf(node).map(expression);
      return { kind: "sequence", body: parts.slice(0, -1).map(running), result: parts[parts.length - 1], at };
    }
    case "member_expression":
    case "subscript_expression":
    case "call_expression":
      return chain(node, context, (value) => value);
    case "new_expression":
      return library("new", [part("constructor"), ...argumentsOf(node, context)], at);
    case "binary_expression":
      return operation(node, part("left"), part("right"), fieldOf(node, "operator").text);
    case "unary_expression":
      return unary(node, context);
    case "update_expression": {
      const target = fieldOf(node, "argument");
      const operator = hasWord(node, "++") ? "+" : "-";
      const givesOld = target.startIndex === at.start;
      const value = constant(1, spanOf(fieldOf(node, "operator")));
      return (
        refusalOf(target, context) ?? { kind: "assign", target: expression(target), value, operator, givesOld, at }
      );
    }
    case "assignment_expression":
    case "augmented_assignment_expression":
      return assignment(node, context);
    case "ternary_expression":
      return either(part("condition"), part("consequence"), part("alternative"), at);
    case "array":
      return listOf(
        elementsOf(node).map((each) => (each ? expression(each) : library("hole", [], at))),
        at,
      );
    case "spread_element":
      return { kind: "spread", value: expression(partsOf(node)[0]), at };
    case "object":
      return objectOf(node, context);
    case "await_expression":
      return library("await", [expression(partsOf(node)[0])], at);
    case "arrow_function":
    case "function_expression":
    case "generator_function":
    case "class":
      return valueNamed(node, "", context);
    default:
      return unknown(at);
  }
}

export function expressionOf(node: Node, context: Context): Expression {
  try {
    return translated(node, context);
  } catch (error) {
    if (error instanceof Untranslatable) return unknown(error.at);
    throw error;
  }
}
