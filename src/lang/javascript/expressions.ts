import type { Node } from "web-tree-sitter";
import { assignment } from "../control.js";
/** Translates JavaScript's expressions. */
import { binary, constant, library, named, running } from "../nodes.js";
import type { Definition, Expression, Span } from "../program.js";
import { Untranslatable, fieldOf, operatorsWith, partsOf, spanOf } from "../syntax.js";
import { nodesIn } from "../walk.js";
import { javascriptCall } from "./library.js";

export const JAVASCRIPT_OPERATORS = operatorsWith({
  "===": "is",
  "!==": "is-not",
  "==": "is",
  "!=": "is-not",
  "/": "ratio",
  "%": "remainder",
  "**": "power",
  ">>": ">>",
  ">>>": ">>",
  "&&": "and",
  "||": "or",
});
const FUNCTIONS = new Set(["function_declaration", "function_expression", "arrow_function", "method_definition"]);

/** What expressions need of the rest of the translation. */
export interface JavascriptContext {
  readonly expression: (node: Node) => Expression;
  readonly definition: (node: Node, name: string) => Definition;
  /** Whether the program has a function or a method of that name. */
  readonly isOwn: (name: string) => boolean;
  /** The names of getters and setters, which look like fields and are not modelled. */
  readonly accessors: ReadonlySet<string>;
  readonly constants: ReadonlySet<string>;
}

/** A value that is stored somewhere. A function takes the name of that place. */
export function valueNamed(node: Node, target: Node, { definition, expression }: JavascriptContext): Expression {
  const name = target.type === "member_expression" ? fieldOf(target, "property").text : target.text;
  return FUNCTIONS.has(node.type)
    ? { kind: "function", definition: definition(node, name), at: spanOf(node) }
    : expression(node);
}

/** `a?.b`, `a?.[i]` and `a ?? b`, which work `a` out twice. */
function unlessMissing(value: Expression, yes: Expression, no: Expression, at: Span): Expression {
  if (nodesIn(value).some(({ kind }) => kind === "assign" || kind === "call")) throw new Untranslatable(at);
  return { kind: "conditional", test: binary("is", value, constant(null, at), at), yes, no, at };
}

function member(node: Node, { expression, accessors }: JavascriptContext): Expression {
  const target = expression(fieldOf(node, "object"));
  const at = spanOf(node);
  const name = node.childForFieldName("property")?.text;
  if (name !== undefined && /^(?:process|document|window)\b/u.test(node.text)) return { kind: "unknown", args: [], at };
  if (name !== undefined && accessors.has(name)) throw new Untranslatable(at);
  const value: Expression =
    name === undefined
      ? { kind: "index", target, index: expression(fieldOf(node, "index")), at }
      : name === "length"
        ? library("length", [target], at)
        : { kind: "field", target, name, at };
  return node.childForFieldName("optional_chain") ? unlessMissing(target, constant(null, at), value, at) : value;
}

export function javascriptExpression(node: Node, context: JavascriptContext): Expression {
  const { definition, expression, isOwn } = context;
  const at = spanOf(node);
  const part = (name: string): Expression => expression(fieldOf(node, name));
  const changed = /assignment|update/u.test(node.type) ? partsOf(node).at(0) : undefined;
  if (changed !== undefined && context.constants.has(changed.text))
    return { kind: "sequence", body: [{ kind: "stop", at }], result: constant(null, at), at };
  switch (node.type) {
    case "number":
      if (node.text.endsWith("n")) throw new Untranslatable(at);
      return constant(Number(node.text.replaceAll("_", "")), at);
    case "string":
      return constant(node.text.slice(1, -1), at);
    case "true":
    case "false":
      return constant(Number(node.type === "true"), at);
    case "null":
    case "undefined":
      return constant(null, at);
    case "identifier":
    case "this":
    case "shorthand_property_identifier":
      return node.text === "Infinity" ? constant(Infinity, at) : named(node.text, at);
    case "parenthesized_expression":
      return { ...expression(partsOf(node)[0]), at };
    case "await_expression":
      return expression(partsOf(node)[0]);
    case "template_string":
      return library(
        "text",
        partsOf(node).map((each) =>
          each.type === "template_substitution" ? expression(partsOf(each)[0]) : constant(each.text, at),
        ),
        at,
      );
    case "array":
    case "array_pattern":
      // A gap, as in `[, b]`, is no node.
      if (node.children.some(({ type, previousSibling }) => type === "," && previousSibling?.isNamed === false))
        throw new Untranslatable(at);
      return { kind: "list", items: partsOf(node).map(expression), at };
    case "spread_element":
      return { kind: "spread", value: expression(partsOf(node)[0]), at };
    case "object":
      return {
        kind: "object",
        at,
        entries: partsOf(node).map((each) => {
          if (each.type === "shorthand_property_identifier") return [constant(each.text, at), expression(each)];
          const key = fieldOf(each, each.type === "pair" ? "key" : "name");
          return [
            key.type === "property_identifier" ? constant(key.text, spanOf(key)) : expression(key),
            valueNamed(each.type === "pair" ? fieldOf(each, "value") : each, key, context),
          ];
        }),
      };
    case "subscript_expression":
    case "member_expression":
      return member(node, context);
    case "unary_expression": {
      const sign = fieldOf(node, "operator").text;
      if (sign === "+") return { ...part("argument"), at };
      if (sign === "delete" || sign === "void") throw new Untranslatable(at);
      return sign === "-" || sign === "~" || sign === "!"
        ? { kind: "unary", operator: sign === "!" ? "not" : sign, operand: part("argument"), at }
        : { kind: "unknown", args: [], at };
    }
    case "binary_expression": {
      const sign = fieldOf(node, "operator");
      if (sign.text === "??") {
        const left = part("left");
        return unlessMissing(left, part("right"), left, at);
      }
      const operator = JAVASCRIPT_OPERATORS.get(sign.text);
      return operator
        ? binary(operator, part("left"), part("right"), at, spanOf(sign))
        : { kind: "unknown", args: [], at };
    }
    case "ternary_expression":
      return { kind: "conditional", test: part("condition"), yes: part("consequence"), no: part("alternative"), at };
    case "assignment_expression":
      return assignment(part("left"), valueNamed(fieldOf(node, "right"), fieldOf(node, "left"), context), at);
    case "augmented_assignment_expression": {
      const operator = JAVASCRIPT_OPERATORS.get(fieldOf(node, "operator").text.slice(0, -1));
      if (operator === undefined || operator === "and" || operator === "or") throw new Untranslatable(at);
      return { kind: "assign", target: part("left"), value: part("right"), operator, at };
    }
    case "update_expression": {
      const sign = fieldOf(node, "operator");
      return {
        kind: "assign",
        target: part("argument"),
        value: constant(1, spanOf(sign)),
        operator: sign.text === "++" ? "+" : "-",
        givesOld: sign.startIndex > at.start,
        at,
      };
    }
    case "sequence_expression": {
      const all = partsOf(node).map(expression);
      return { kind: "sequence", body: all.slice(0, -1).map(running), result: all[all.length - 1], at };
    }
    case "arrow_function":
    case "function_expression":
      return { kind: "function", definition: definition(node, node.childForFieldName("name")?.text ?? ""), at };
    case "call_expression":
    case "new_expression":
      return javascriptCall(node, expression, isOwn);
    default:
      throw new Untranslatable(at);
  }
}
