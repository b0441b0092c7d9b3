import type { Node } from "web-tree-sitter";
import { assignment } from "../control.js";
/** Translates Java's expressions. */
import { binary, constant, declaring, named } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Statement, Type } from "../program.js";
import { Untranslatable, fieldOf, operatorsWith, partsOf, spanOf } from "../syntax.js";
import { asFloat, asText } from "./library.js";
import { javaCreation, javaField, javaInvocation, javaName } from "./names.js";
import type { JavaContext } from "./names.js";
import { baseOf, isFloat, isPrimitive, itemTypeOf, plainType, textIn } from "./types.js";

export const JAVA_OPERATORS = operatorsWith({
  "/": "quotient",
  "%": "remainder",
  ">>": ">>",
  ">>>": ">>",
  "&&": "and",
  "||": "or",
});
/** The variable that holds the value of a `switch`. */
export const CHOSEN = "value of switch";
const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", s: " " }));

export interface JavaTranslator extends JavaContext {
  readonly statements: (nodes: readonly Node[]) => Statement[];
  readonly choice: (node: Node, givesValue: boolean) => Statement;
}

function unquoted(text: string): string {
  return text
    .slice(1, -1)
    .replaceAll(/\\(?:u([\da-fA-F]{4})|([0-7]{1,3})|(.))/gu, (_, hex?: string, octal?: string, letter: string = "") =>
      letter === ""
        ? String.fromCharCode(Number.parseInt(hex ?? octal ?? "", hex === undefined ? 8 : 16))
        : (ESCAPES.get(letter) ?? letter),
    );
}

/** A variable's first value, which may be a list in braces. */
export function initialValue(node: Node, type: string, context: JavaContext): Expression {
  if (node.type !== "array_initializer") return context.expression(node);
  const of = itemTypeOf(type);
  const at = spanOf(node);
  const parts = partsOf(node);
  const items = parts.map((each) => initialValue(each, of, context));
  const list: Expression = { kind: "list", items: isFloat(of) ? items.map(asFloat) : items, at };
  // The interpreter copies the rows of a list that is written out. Java shares those that exist already.
  const sharesRows = of.endsWith("[]") && items.some(({ kind }) => kind !== "list");
  return sharesRows ? { kind: "convert", type: ANY, value: list, at } : list;
}

function newArray(node: Node, context: JavaContext): Expression {
  const type = context.types.of(node);
  const at = spanOf(node);
  const value = node.childForFieldName("value");
  if (value !== null) return { ...initialValue(value, type, context), at };
  const sized = (whole: Type, lengths: readonly Node[]): Type =>
    whole.kind === "list" && lengths.length > 0
      ? { ...whole, length: context.expression(lengths[0]), of: sized(whole.of, lengths.slice(1)) }
      : whole;
  const lengths = node.childrenForFieldName("dimensions").flatMap(partsOf);
  return { kind: "new", type: sized(context.types.translated(type), lengths), args: [], at };
}

function operation(node: Node, { types, expression }: JavaContext): Expression {
  const sign = fieldOf(node, "operator");
  const sides = [fieldOf(node, "left"), fieldOf(node, "right")];
  const at = spanOf(node);
  const kinds = sides.map((side) => types.of(side));
  const [left, right] = sides.map((side, index) =>
    kinds.includes("String") ? asText(expression(side), kinds[index]) : expression(side),
  );
  if (sign.text === "=") return assignment(left, right, at);
  const operator = JAVA_OPERATORS.get(node.type === "binary_expression" ? sign.text : sign.text.slice(0, -1));
  if (operator === undefined) throw new Untranslatable(at);
  if (node.type !== "binary_expression" && operator !== "and" && operator !== "or")
    return { kind: "assign", target: left, value: right, operator, at };
  const areObjects = kinds.some((kind) => kind.endsWith("[]") || types.translated(baseOf(kind)).kind === "record");
  const byIdentity = operator === "==" ? "is" : operator === "!=" ? "is-not" : operator;
  return binary(areObjects ? byIdentity : operator, left, right, at, spanOf(sign));
}

function lambda(node: Node, { expression, statements }: JavaTranslator): Expression {
  const given = fieldOf(node, "parameters");
  const code = fieldOf(node, "body");
  const at = spanOf(node);
  const parameters = (given.type === "identifier" ? [given] : partsOf(given)).map((each) => ({
    name: textIn(each, "name") || each.text,
    type: ANY,
    at: spanOf(each),
  }));
  const body: Statement[] =
    code.type === "block" ? statements(partsOf(code)) : [{ kind: "return", value: expression(code), at: spanOf(code) }];
  return { kind: "function", definition: { name: "", parameters, returns: ANY, body, at }, at };
}

export function javaExpression(node: Node, translator: JavaTranslator): Expression {
  const { types, expression } = translator;
  const at = spanOf(node);
  const part = (name: string): Expression => expression(fieldOf(node, name));
  switch (node.type) {
    case "decimal_integer_literal":
    case "hex_integer_literal":
    case "binary_integer_literal":
    case "octal_integer_literal":
      return constant(Number(node.text.replaceAll(/[_l]/giu, "").replace(/^0(?=\d)/u, "0o")), at);
    case "decimal_floating_point_literal":
      return { kind: "constant", value: Number(node.text.replaceAll(/[_fd]/giu, "")), isFloat: true, at };
    case "character_literal":
      return constant(unquoted(node.text).charCodeAt(0), at);
    case "string_literal":
      return constant(unquoted(node.text), at);
    case "true":
    case "false":
      return constant(Number(node.type === "true"), at);
    case "null_literal":
      return constant(null, at);
    case "this":
      return named("this", at);
    case "identifier":
      return javaName(node, translator);
    case "field_access":
      return javaField(node, translator);
    case "method_invocation":
      return javaInvocation(node, translator);
    case "object_creation_expression":
      return javaCreation(node, translator);
    case "array_creation_expression":
      return newArray(node, translator);
    case "parenthesized_expression":
      return { ...expression(partsOf(node)[0]), at };
    case "array_access":
      return { kind: "index", target: part("array"), index: part("index"), at };
    case "cast_expression": {
      const type = plainType(textIn(node, "type"));
      return { kind: "convert", type: isPrimitive(type) ? types.translated(type) : ANY, value: part("value"), at };
    }
    case "unary_expression": {
      const sign = textIn(node, "operator");
      if (sign === "+") return { ...part("operand"), at };
      return { kind: "unary", operator: sign === "-" || sign === "~" ? sign : "not", operand: part("operand"), at };
    }
    case "binary_expression":
    case "assignment_expression":
      return operation(node, translator);
    case "ternary_expression": {
      const value: Expression = {
        kind: "conditional",
        test: part("condition"),
        yes: part("consequence"),
        no: part("alternative"),
        at,
      };
      return isFloat(types.of(node)) ? asFloat(value) : value;
    }
    case "update_expression": {
      const sign = node.children.find((each) => !each.isNamed) ?? node;
      return {
        kind: "assign",
        target: expression(partsOf(node)[0]),
        value: constant(1, spanOf(sign)),
        operator: sign.text === "++" ? "+" : "-",
        givesOld: sign.startIndex > at.start,
        at,
      };
    }
    case "switch_expression":
      return {
        kind: "sequence",
        body: [declaring(CHOSEN, at), translator.choice(node, true)],
        result: named(CHOSEN, at),
        at,
      };
    case "lambda_expression":
      return lambda(node, translator);
    default:
      throw new Untranslatable(at);
  }
}
