import type { Node } from "web-tree-sitter";
/** Translates Python's expressions. */
import { assign, binary, constant, declaring, library, listOf, named, not, unknown } from "../nodes.js";
import type { Expression } from "../program.js";
import { Untranslatable, fieldOf, operatorsWith, partsOf, spanOf } from "../syntax.js";
import { nodesIn } from "../walk.js";
import { isSliced, onFill, sliceAssignment, subscript } from "./arrays.js";
import { pythonCall } from "./library.js";
import { comprehension, ending } from "./loops.js";
import { decoratorsOf } from "./names.js";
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
const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", "\\": "\\", "'": "'", '"': '"' }));

function text(node: Node, { expression }: Translation): Expression {
  const at = spanOf(node);
  const pieces = (node.type === "string" ? [node] : partsOf(node)).flatMap(partsOf).flatMap((part): Expression[] => {
    if (part.type === "string_content")
      return [
        constant(
          part.text.replaceAll(/\\(.)/gu, (all, sign: string) => ESCAPES.get(sign) ?? all),
          spanOf(part),
        ),
      ];
    if (part.type !== "interpolation") return [];
    const pattern = constant(`{${part.childForFieldName("format_specifier")?.text ?? ""}}`, spanOf(part));
    return [library("format", [pattern, expression(fieldOf(part, "expression"))], spanOf(part))];
  });
  const fixed = pieces.flatMap((piece) => (piece.kind === "constant" ? [piece.value] : []));
  return fixed.length === pieces.length ? constant(fixed.join(""), at) : library("text", pieces, at);
}

/** `a < b < c` works `b` out once. */
function comparison(node: Node, { names, expression }: Translation): Expression {
  const at = spanOf(node);
  const signs = node.childrenForFieldName("operators");
  const operands = partsOf(node)
    .filter((each) => !signs.some(({ id }) => id === each.id))
    .map(expression);
  const isKept = (index: number): boolean =>
    index > 0 &&
    index < signs.length &&
    nodesIn(operands[index]).some(({ kind }) => kind === "call" || kind === "assign");
  const tests = signs.map((sign, index) => {
    const before = operands[index];
    const after = operands[index + 1];
    const left = isKept(index) ? named("the middle", before.at) : before;
    const right = isKept(index + 1) ? assign(named("the middle", after.at), after, after.at) : after;
    const span = { ...before.at, end: after.at.end };
    const operator = PYTHON_OPERATORS.get(sign.type);
    if (operator !== undefined) return binary(operator, left, right, span, spanOf(sign));
    const holds = library("contains", [right, left, constant(Number(names.hasArrays), span)], span);
    return sign.type === "in" ? holds : not(holds, span);
  });
  const result = tests.reduce((all, test) =>
    binary("and", all, test, { ...at, end: test.at.end }, { ...test.at, end: test.at.start }),
  );
  return signs.some((_, index) => isKept(index))
    ? { kind: "sequence", body: [declaring("the middle", at)], result, at }
    : result;
}

function arithmetic(node: Node, { names, expression }: Translation): Expression {
  const at = spanOf(node);
  const sign = fieldOf(node, "operator");
  const left = expression(fieldOf(node, "left"));
  const right = expression(fieldOf(node, "right"));
  const operator = sign.text === "/" ? names.division : PYTHON_OPERATORS.get(sign.text);
  if (operator === undefined) throw new Untranslatable(at);
  if (operator === "modulo" && left.kind === "constant" && typeof left.value === "string")
    return library("percent", [left, right], at);
  if (operator === "*" && [left, right].some((each) => each.kind === "constant" && typeof each.value === "string"))
    return library("repeat", [left, right], at);
  const apply = (a: Expression, b: Expression): Expression => binary(operator, a, b, at, spanOf(sign));
  return onFill(left, (fill) => apply(fill, right)) ?? onFill(right, (fill) => apply(left, fill)) ?? apply(left, right);
}

/** A generator is worked out at once only where it is used up at once. */
export function usedUp(node: Node, translation: Translation): Expression {
  return node.type === "generator_expression" ? comprehension(node, translation) : translation.expression(node);
}

/** `a = b = value` assigns from the left. */
export function assignments(node: Node, translation: Translation): Expression[] {
  const at: Expression["at"] = spanOf(node);
  const targets: Node[] = [];
  let source: Node | null = node;
  for (; source?.type === "assignment"; source = source.childForFieldName("right"))
    targets.push(fieldOf(source, "left"));
  if (source === null) return [];
  const value = /pattern/u.test(targets[0].type) ? usedUp(source, translation) : translation.expression(source);
  const store = (given: Expression, target: Node): Expression =>
    isSliced(target)
      ? sliceAssignment(target, given, translation, at)
      : assign(placeOf(target, translation), given, at);
  return value.kind === "constant" ? targets.map((target) => store(value, target)) : [targets.reduce(store, value)];
}

/** What can be assigned. A write to anything else would be lost. */
export function placeOf(node: Node, translation: Translation): Expression {
  const place = translation.expression(node);
  const isPlace = (each: Expression): boolean =>
    each.kind === "list"
      ? each.items.every(isPlace)
      : each.kind === "name" || each.kind === "index" || each.kind === "field";
  if (!isPlace(place)) throw new Untranslatable(place.at);
  return place;
}

function update(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const sign = fieldOf(node, "operator");
  const right = fieldOf(node, "right");
  const target = placeOf(fieldOf(node, "left"), translation);
  const value = translation.expression(right);
  const operator = sign.text === "/=" ? translation.names.division : PYTHON_OPERATORS.get(sign.text.slice(0, -1));
  if (operator === undefined || operator === "and" || operator === "or") throw new Untranslatable(at);
  // A tuple is not lengthened in place.
  if (right.type === "tuple" && target.kind === "name") return assign(target, binary(operator, target, value, at), at);
  return { kind: "assign", target, value, operator, at };
}

function attribute(node: Node, { names, expression }: Translation): Expression {
  const at = spanOf(node);
  const name = fieldOf(node, "attribute").text;
  const outer = names.outerName(node);
  if (outer === "string.ascii_uppercase") return constant("ABCDEFGHIJKLMNOPQRSTUVWXYZ", at);
  if (outer !== undefined) return unknown([], at);
  const target = expression(fieldOf(node, "object"));
  if (name === "shape" && !names.lacksSelf(name)) return library("shape", [target], at);
  const field: Expression = { kind: "field", target, name, at };
  const isProperty = names.definitions(name).some((each) => decoratorsOf(each).includes("@property"));
  return isProperty ? { kind: "call", callee: field, args: [], at } : field;
}

function identifier(node: Node, { names }: Translation): Expression {
  const at = spanOf(node);
  const name = node.text;
  if (name === "__name__") return constant("__main__", at);
  if (names.isSelf(name)) return named("this", at);
  if (names.isImported(name) || (!names.isBound(name) && /^(?:int|float|str|bool|list|tuple|object)$/u.test(name)))
    return unknown([], at);
  return (names.frames.some((frame) => frame.name) && names.lacksSelf(name)) || name === "this"
    ? ending("unmodelled", at)
    : named(name, at);
}

/** Any expression but a lambda. */
export function pythonExpression(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const { expression } = translation;
  const parts = (): Expression[] => partsOf(node).map(expression);
  switch (node.type) {
    case "integer":
    case "float": {
      const value = Number(node.text.replaceAll(/_|[lL]$/gu, ""));
      if (Number.isNaN(value)) throw new Untranslatable(at);
      return node.type === "float" ? { kind: "constant", value, isFloat: true, at } : constant(value, at);
    }
    case "true":
    case "false":
      return constant(Number(node.type === "true"), at);
    case "none":
    case "ellipsis":
      return constant(null, at);
    case "string":
    case "concatenated_string":
      return text(node, translation);
    case "identifier":
      return identifier(node, translation);
    case "attribute":
      return attribute(node, translation);
    case "subscript":
      return subscript(node, translation);
    case "parenthesized_expression":
      return { ...parts()[0], at };
    case "tuple_pattern":
      return node.children.some(({ type }) => type === ",") ? listOf(parts(), at) : { ...parts()[0], at };
    case "list":
    case "tuple":
    case "expression_list":
    case "pattern_list":
    case "list_pattern":
      return listOf(parts(), at);
    case "set":
      return library("set", [listOf(parts(), at)], at);
    case "list_splat":
      return { kind: "spread", value: usedUp(partsOf(node)[0], translation), at };
    case "dictionary":
      return {
        kind: "object",
        entries: partsOf(node).map((pair) => [expression(fieldOf(pair, "key")), expression(fieldOf(pair, "value"))]),
        at,
      };
    case "list_comprehension":
    case "set_comprehension":
    case "dictionary_comprehension":
      return comprehension(node, translation);
    case "generator_expression":
      return unknown([], at);
    case "yield":
      return unknown(parts(), at);
    case "not_operator":
      return not(parts()[0], at);
    case "unary_operator": {
      const sign = fieldOf(node, "operator").text;
      const operand = parts()[0];
      const apply = (each: Expression): Expression => ({
        kind: "unary",
        operator: sign === "~" ? "~" : "-",
        operand: each,
        at,
      });
      return sign === "+" ? { ...operand, at } : (onFill(operand, apply) ?? apply(operand));
    }
    case "binary_operator":
    case "boolean_operator":
      return arithmetic(node, translation);
    case "comparison_operator":
      return comparison(node, translation);
    case "conditional_expression": {
      const [yes, test, no] = parts();
      return { kind: "conditional", test, yes, no, at };
    }
    case "named_expression":
      return assign(expression(fieldOf(node, "name")), expression(fieldOf(node, "value")), at);
    case "augmented_assignment":
      return update(node, translation);
    case "call":
      return pythonCall(node, translation);
    default:
      throw new Untranslatable(at);
  }
}
