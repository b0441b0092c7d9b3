import type { Node } from "web-tree-sitter";
/** Translates the expressions of C and C++. */
import { assign, binary, constant, converted, library, named, running, unknown } from "../nodes.js";
import type { Expression, Span, Type } from "../program.js";
import { operatorsWith, partsOf } from "../syntax.js";
import { nameOf } from "../walk.js";
import { BOOL, FLOAT, STRING, isTruth, isUnsigned } from "./context.js";
import type { Context } from "./context.js";
import { callOf, cast, isStream } from "./library.js";
import { constructed, fitted, lastPart, sizeOf, typeFrom } from "./types.js";

export const C_OPERATORS = operatorsWith({
  "/": "quotient",
  "%": "remainder",
  "&&": "and",
  "||": "or",
  and: "and",
  or: "or",
});
const UNSIGNED: Type = { kind: "int", unsigned: true };
const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", a: "\u0007", b: "\b", e: "\u001B" }));
const CONSTANTS = new Map(Object.entries<number | string>({ INT_MAX: 2 ** 31 - 1, INT_MIN: -(2 ** 31), endl: "\n" }));

function unquoted(text: string): string {
  return text
    .slice(text.search(/["']/u) + 1, -1)
    .replaceAll(/\\(?:([0-7]{1,3})|x([\da-f]{1,4})|(.))/giu, (_, octal?: string, hex?: string, letter: string = "") =>
      letter === ""
        ? String.fromCharCode(Number.parseInt(octal ?? hex ?? "", octal ? 8 : 16))
        : (ESCAPES.get(letter) ?? letter),
    );
}

function number(written: string, at: Span): Expression {
  const text = written.replaceAll("'", "").toLowerCase();
  const isFloat = !text.startsWith("0x") && /[.e]/u.test(text);
  const value = isFloat ? Number.parseFloat(text) : Number(text.replace(/[ul]+$/u, "").replace(/^0(?=\d)/u, "0o"));
  return Number.isNaN(value)
    ? unknown([], at)
    : isFloat
      ? { kind: "constant", value, isFloat, at }
      : constant(value, at);
}

/** An expression of which only the truth is wanted. */
export const asTest = (node: Expression): Expression =>
  node.kind === "convert" && node.type === BOOL ? { ...node.value, at: node.at } : node;

function operation(context: Context, node: Node): Expression {
  const at = context.at(node);
  const sign = context.part(node, "operator");
  const [left, right] = ["left", "right"].map((side) => context.expression(context.part(node, side)));
  const written = context.text.tokenOf(sign);
  const operator = C_OPERATORS.get(written) ?? context.refuse(node);
  const made = (a: Expression, b: Expression): Expression => binary(operator, a, b, at, context.at(sign));
  if (operator === "<<" && isStream(context, left))
    return { kind: "output", args: [...(left.kind === "output" ? left.args : []), right], isText: true, at };
  if (operator === ">>" && (isStream(context, left) || (left.kind === "sequence" && left.result.kind === "unknown"))) {
    const body = [...(left.kind === "sequence" ? left.body : []), running(assign(right, unknown([], at), at))];
    return { kind: "sequence", body, result: unknown([], at), at };
  }
  if (operator === "and" || operator === "or") {
    const both = made(asTest(left), asTest(right));
    return isTruth(left) && isTruth(right) ? both : converted(BOOL, both);
  }
  const types = [context.typeOf(left), context.typeOf(right)];
  const own =
    types.some((type) => type.kind === "record") && context.functions.find(({ name }) => name === `operator${written}`);
  if (own)
    return own.parameters.length === 1
      ? { kind: "call", callee: { kind: "field", target: left, name: own.name, at }, args: [right], at }
      : { kind: "call", callee: named(own.name, at), args: [left, right], at };
  if (types.some(({ kind }) => kind === "pointer")) {
    // Arrays are compared by their items, and pointers must not be.
    const a = fitted(context, left, types[1]);
    const b = right;
    if (isTruth(made(a, b)))
      return [a, b].some(({ kind }) => kind === "constant") ? made(a, fitted(context, b, types[0])) : unknown([], at);
  }
  const spelt = (each: Expression, side: number): Expression =>
    types[side].kind === "int" ? library("character", [each], each.at) : each;
  if (operator === "+" && types.includes(STRING)) return made(spelt(left, 0), spelt(right, 1));
  if (!isUnsigned(context.typeOf(binary("+", left, right, at)))) return made(left, right);
  const wrapped = (each: Expression, side: number): Expression =>
    each.kind === "constant" || isUnsigned(types[side]) ? each : converted(UNSIGNED, each);
  if (isTruth(made(left, right))) return made(wrapped(left, 0), wrapped(right, 1));
  return operator === "-" ? converted(UNSIGNED, made(left, right)) : made(left, right);
}

function indexed(context: Context, node: Node, target: Expression, index: Expression): Expression {
  const type = context.typeOf(target);
  const item: Expression = { kind: "index", target, index, at: context.at(node) };
  if (type === STRING) return library("code", [item], item.at);
  return context.recordOf(type) ? context.refuse(node) : item;
}

function pointed(context: Context, node: Node): Expression {
  const at = context.at(node);
  const operand = context.expression(context.part(node, "argument"));
  if (context.part(node, "operator").text === "&") return { kind: "address", of: operand, at };
  if (nameOf(operand) === "this") return { ...operand, at };
  return operand.kind === "binary" && operand.operator === "+"
    ? indexed(context, node, operand.left, operand.right)
    : indexed(context, node, operand, constant(0, at));
}

function allocation(context: Context, node: Node): Expression {
  const at = context.at(node);
  const base = typeFrom(context, context.part(node, "type"));
  const given = node.childForFieldName("arguments");
  const args = partsOf(given).map(context.expression);
  const typeWith = (size: Node | null | undefined): Type =>
    size
      ? { kind: "list", of: typeWith(partsOf(size).at(1)), length: context.expression(context.part(size, "length")) }
      : base;
  const type = typeWith(node.childForFieldName("declarator"));
  if (type === base) return { kind: "address", of: constructed(context, type, args, at), at };
  if (!given || args.length === 0) return { kind: "new", type, args, at };
  // A declaration gives zeros for the items that are left out.
  const array = { kind: "declare", name: "new array", type, value: valueFor(context, given, type), at } as const;
  return { kind: "sequence", body: [array], result: named(array.name, at), at };
}

/** The value that a node gives to a place of a type. */
export function valueFor(context: Context, node: Node, type: Type, name = ""): Expression {
  if (node.type === "lambda_expression") return context.lambda(node, name);
  const parts = node.type === "initializer_list" ? partsOf(node) : [];
  const fields = context.recordOf(type)?.fields;
  if (fields && parts.length > 0 && parts.every((part) => part.type === "initializer_pair")) {
    const at = context.at(node);
    const args = fields.map((field): Expression => {
      const pair = parts.find((part) => context.part(part, "designator").text === `. ${field.name}`);
      return pair
        ? valueFor(context, context.part(pair, "value"), field.type)
        : { kind: "new", type: field.type, args: [], at };
    });
    return { kind: "new", type, args, at };
  }
  return fitted(context, context.expression(node), type);
}

function assignment(context: Context, node: Node): Expression {
  const at = context.at(node);
  const sign = context.part(node, "operator").text;
  const target = context.expression(context.part(node, "left"));
  const type = context.typeOf(target);
  if (sign === "=") return assign(target, valueFor(context, context.part(node, "right"), type, nameOf(target)), at);
  const operator = C_OPERATORS.get(sign.slice(0, -1));
  if (operator === undefined || operator === "and" || operator === "or") return context.refuse(node);
  return { kind: "assign", target, value: context.expression(context.part(node, "right")), operator, at };
}

export function expression(context: Context, node: Node): Expression {
  const at = context.at(node);
  const part = (name: string): Expression => context.expression(context.part(node, name));
  const only = (parent: Node): Node => (partsOf(parent).length === 1 ? partsOf(parent)[0] : context.refuse(node));
  switch (node.type) {
    case "number_literal":
      return number(node.text, at);
    case "char_literal":
      return constant(unquoted(node.text).charCodeAt(0), at);
    case "string_literal":
    case "raw_string_literal":
      return constant(unquoted(node.text), at);
    case "concatenated_string":
      return constant(
        partsOf(node)
          .map(({ text }) => unquoted(text))
          .join(""),
        at,
      );
    case "true":
    case "false":
      return constant(Number(node.type === "true"), at);
    case "null":
      return constant(null, at);
    case "identifier":
    case "type_identifier":
    case "qualified_identifier":
    case "this": {
      const name = lastPart(node).text;
      // `::x` reaches past a local of that name.
      if (node.text.startsWith("::") && context.isLocal(name)) return context.refuse(node);
      const listed = context.enumerators.get(node.text);
      if (context.variableType(name) && !(listed && name !== node.text)) return named(name, at);
      const member = listed ?? context.enumerators.get(name);
      if (member) return { ...member, at };
      context.undeclared.set(name, at.start);
      const known = CONSTANTS.get(name);
      return known === undefined ? named(name, at) : constant(known, at);
    }
    case "parenthesized_expression":
      return { ...context.expression(only(node)), at };
    case "initializer_list":
      return { kind: "list", items: partsOf(node).map(context.expression), at };
    case "compound_literal_expression":
      return { ...valueFor(context, context.part(node, "value"), typeFrom(context, context.part(node, "type"))), at };
    case "subscript_expression":
      return indexed(context, node, part("argument"), context.expression(only(context.part(node, "indices"))));
    case "field_expression": {
      const target = part("argument");
      const name = context.part(node, "field").text;
      // `(*p).x` is `p->x`.
      const isPointed = target.kind === "index" && /^\( \* [^ ]+ \)$/u.test(context.part(node, "argument").text);
      return { kind: "field", target: isPointed ? target.target : target, name, at };
    }
    case "pointer_expression":
      return pointed(context, node);
    case "unary_expression": {
      const sign = context.part(node, "operator").text;
      if (sign === "+") return { ...part("argument"), at };
      if (sign === "!" || sign === "not")
        return { kind: "unary", operator: "not", operand: asTest(part("argument")), at };
      return { kind: "unary", operator: sign === "-" ? sign : "~", operand: part("argument"), at };
    }
    case "binary_expression":
      return operation(context, node);
    case "conditional_expression": {
      const made: Expression = {
        kind: "conditional",
        test: asTest(part("condition")),
        yes: part("consequence"),
        no: part("alternative"),
        at,
      };
      return context.typeOf(made).kind === "float" ? converted(FLOAT, made) : made;
    }
    case "assignment_expression":
      return assignment(context, node);
    case "update_expression": {
      const sign = context.part(node, "operator");
      const value = constant(1, context.at(sign));
      const givesOld = sign.startIndex > node.startIndex;
      return {
        kind: "assign",
        target: part("argument"),
        value,
        operator: sign.text === "++" ? "+" : "-",
        givesOld,
        at,
      };
    }
    case "comma_expression":
      return { kind: "sequence", body: [running(part("left"))], result: part("right"), at };
    case "cast_expression":
      if (context.variableType(context.part(node, "type").text)) return context.refuse(node);
      return cast(context, typeFrom(context, context.part(node, "type")), part("value"), at);
    case "sizeof_expression": {
      const inner = node.childForFieldName("type") ?? context.part(node, "value");
      const name = inner.text.replaceAll(/^\( | \)$/gu, "");
      const type = context.variableType(name) ?? context.typeNames.get(name);
      return {
        ...sizeOf(
          context,
          type ?? (inner.type === "type_descriptor" ? typeFrom(context, inner) : context.typeOf(part("value"))),
          at,
        ),
        at,
      };
    }
    case "new_expression":
      return allocation(context, node);
    case "delete_expression":
      return { kind: "output", args: [], at };
    case "lambda_expression":
      return context.lambda(node, "");
    case "call_expression":
      return callOf(context, node);
    default:
      return context.refuse(node);
  }
}
