/** Translates Java's expressions, and gives each its static type. */
import type { Node } from "web-tree-sitter";
import {
  assign,
  binary,
  constant,
  converted,
  declaring,
  either,
  itemAt,
  library,
  named,
  not,
  running,
  unknown,
} from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Statement } from "../program.js";
import { numberIn } from "../run/values.js";
import { Untranslatable, fieldOf, operatorsWith, partsOf, spanOf } from "../syntax.js";
import { checked, mayBeConstant } from "./assignability.js";
import { invocation, methodReference } from "./calls.js";
import type { Context, Typed } from "./context.js";
import { newArray, newObject } from "./creation.js";
import { textIn } from "./declarations.js";
import { literal } from "./literals.js";
import { fieldExpression, nameExpression, vague } from "./names.js";
import { narrowed } from "./rules/numbers.js";
import { switchExpression } from "./switches.js";
import { BOXED, BOXES, UNKNOWN, isNumber, itemTypeOf, plain, promoted, translated, unboxed, widens } from "./types.js";
import type { JavaType } from "./types.js";

export const JAVA_OPERATORS = operatorsWith({
  "/": "quotient",
  "%": "remainder",
  ">>>": ">>>",
  "&&": "and",
  "||": "or",
});
const BOOLEAN = plain("boolean");

export const condition = (node: Node, context: Context): Expression => checked(context.typed(node), BOOLEAN, context);

function resultOf(sign: string, left: JavaType, right: JavaType): JavaType {
  if (/^(?:[<>]=?|[=!]=|&&|\|\|)$/u.test(sign)) return BOOLEAN;
  if (sign === "+" && (left.name === "String" || right.name === "String")) return plain("String");
  if (sign === "<<" || sign.startsWith(">>")) return promoted(left);
  return unboxed(left) === "boolean" ? BOOLEAN : promoted(left, right);
}

const isSurelyText = ({ value, type }: Typed): boolean =>
  type.name === "String" && (value.kind === "constant" || value.kind === "binary");

/** At run time, a `null` string that is joined to a number would look like a `null` number that is added to it. */
const asText = (side: Typed): Expression =>
  isSurelyText(side) ? side.value : binary("+", constant("", side.value.at), side.value, side.value.at);

function operation(node: Node, context: Context): Typed {
  const sign = fieldOf(node, "operator");
  const [left, right] = ["left", "right"].map((side) => context.typed(fieldOf(node, side)));
  const at = spanOf(node);
  const operator = JAVA_OPERATORS.get(sign.text);
  if (operator === undefined) throw new Untranslatable(at);
  const type = resultOf(sign.text, left.type, right.type);
  if (operator === "and" || operator === "or") for (const side of [left, right]) checked(side, BOOLEAN, context);
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && [left, right].every((side) => BOXES.has(side.type.name))) {
    if ((left.type.name === "boolean") !== (right.type.name === "boolean")) checked(right, left.type, context);
  } else if (
    isEquality &&
    [left, right].every((side) => BOXED.has(side.type.name) || side.type.name === "Object") &&
    [left, right].some((side) => BOXED.has(side.type.name))
  ) {
    const same = library("same box", [left.value, right.value], at);
    return { value: operator === "==" ? same : not(same, at), type };
  }
  const second = type.name === "String" && !isSurelyText(left) ? asText(right) : right.value;
  return { value: binary(operator, left.value, second, at, spanOf(sign)), type };
}

function assignable(node: Node, context: Context): Typed {
  const target = context.typed(node);
  const { value } = target;
  if (value.kind === "name") {
    const [className, name] = value.name.split(".");
    const field =
      name === undefined
        ? context.local(className)
          ? undefined
          : context.owner.fields.get(className)
        : context.declarations.byName.get(className)?.fields.get(name);
    const isConstant =
      context.local(value.name)?.kind === "constant" ||
      (field?.isFinal && field.node.childForFieldName("value") !== null);
    if (isConstant) context.fault("constant-assigned", value.at, name ?? className);
  } else if (value.kind !== "index" && value.kind !== "field") throw new Untranslatable(value.at);
  return target;
}

function assignment(node: Node, context: Context): Typed {
  const { value: target, type } = assignable(fieldOf(node, "left"), context);
  const given = context.typed(fieldOf(node, "right"));
  const at = spanOf(node);
  const operator = JAVA_OPERATORS.get(textIn(node, "operator").slice(0, -1));
  if (operator !== undefined && operator !== "and" && operator !== "or")
    return {
      value: { kind: "assign", target, value: type.name === "String" ? asText(given) : given.value, operator, at },
      type,
    };
  const value = checked(given, type, context);
  const owner =
    target.kind === "name" && target.name.includes(".")
      ? context.declarations.byName.get(target.name.split(".")[0])
      : undefined;
  if (owner === undefined || owner === context.owner || !context.translation.lateClasses.has(owner))
    return { value: assign(target, value, at), type };
  // To read a static field sets up its class, which a bare store would not.
  return { value: { kind: "sequence", body: [running(target)], result: assign(target, value, at), at }, type };
}

/** The type in which numbers of two types meet (the language specification, 15.25), unless it hangs on a constant's value. */
function meetingOf(sides: readonly Typed[], context: Context): JavaType | undefined {
  const names = sides.map(({ type }) => unboxed(type));
  const small = names.find((name) => widens(name, "int"));
  const whole = sides.find(({ type }) => type.name === "int")?.value;
  if (names.includes("byte") && names.includes("short")) return plain("short");
  if (small === undefined || whole === undefined || !mayBeConstant(whole, context.translation.finals))
    return promoted(...sides.map(({ type }) => type));
  const isNegated = whole.kind === "unary" && whole.operator === "-";
  const written = isNegated ? whole.operand : whole;
  if (written.kind !== "constant") return small === "char" ? undefined : UNKNOWN;
  const value = Number(written.value) * (isNegated ? -1 : 1);
  return plain(numberIn(narrowed(translated(plain(small)), value, whole.at)) === value ? small : "int");
}

function conditional(node: Node, context: Context): Typed {
  const test = condition(fieldOf(node, "condition"), context);
  const sides = ["consequence", "alternative"].map((side) => context.typed(fieldOf(node, side)));
  const at = spanOf(node);
  const [a, b] = sides.map(({ type }) => unboxed(type));
  if (a === b || !isNumber(a) || !isNumber(b)) {
    const type =
      a !== b
        ? UNKNOWN
        : sides[0].type.name === sides[1].type.name
          ? a === "[]" || sides[0].type.of.length > 0
            ? UNKNOWN
            : sides[0].type
          : plain(a);
    return { value: either(test, sides[0].value, sides[1].value, at), type };
  }
  const type = meetingOf(sides, context);
  if (type === undefined) throw new Untranslatable(at);
  // A `byte`, a `short` and an `int` are the same at run time.
  const isPlain = (name: string): boolean => name !== "char" && widens(name, "long");
  const isExact = (name: string): boolean => name === type.name || (isPlain(name) && isPlain(type.name));
  const [yes, no] = sides.map((side) =>
    isExact(unboxed(side.type)) ? side.value : converted(translated(type), side.value),
  );
  return { value: either(test, yes, no, at), type };
}

function lambda(node: Node, context: Context): Expression {
  const given = fieldOf(node, "parameters");
  const code = fieldOf(node, "body");
  const at = spanOf(node);
  const { returns, pending } = context;
  context.returns = UNKNOWN;
  context.pending = [];
  try {
    return context.inBlock(() => {
      const parameters = (given.type === "identifier" ? [given] : partsOf(given)).map((each) => {
        const name = each.childForFieldName("name") ?? each;
        const type = context.declarations.typeOfVariable(each, context.owner);
        context.declare(name, { type });
        return { name: name.text, type: translated(type), at: spanOf(each) };
      });
      const body: Statement[] =
        code.type === "block"
          ? context.statements(partsOf(code))
          : [{ kind: "return", value: context.typed(code).value, at: spanOf(code) }];
      return {
        kind: "function",
        definition: { name: "", keepsThis: true, parameters, returns: ANY, body: [...context.pending, ...body], at },
        at,
      };
    });
  } finally {
    context.returns = returns;
    context.pending = pending;
  }
}

function instanceTest(node: Node, context: Context): Expression {
  const at = spanOf(node);
  const { value } = context.typed(fieldOf(node, "left"));
  const type = context.typeOf(fieldOf(node, "right"));
  const name = node.childForFieldName("name");
  if (name !== null) {
    context.declare(name, { type, kind: "pattern" });
    context.pending.push(declaring(name.text, { ...at, end: at.start }, constant(null, at)));
  }
  return {
    kind: "library",
    name: "instanceof",
    type: translated(type),
    args: [name ? assign(named(name.text, spanOf(name)), value, at) : value],
    at,
  };
}

function translate(node: Node, context: Context): Typed {
  const at = spanOf(node);
  const part = (name: string): Typed => context.typed(fieldOf(node, name));
  switch (node.type) {
    case "this":
    case "super":
      if (context.isStatic) context.fault("static-context", at, node.type);
      return {
        value: named("this", at),
        type: plain(node.type === "this" ? context.owner.name : context.owner.bases[0]),
      };
    case "identifier":
      return nameExpression(node, context);
    case "field_access":
      return fieldExpression(node, context);
    case "method_invocation":
      return invocation(node, context);
    case "method_reference":
      return vague(methodReference(node, context));
    case "object_creation_expression":
      return newObject(node, context);
    case "array_creation_expression":
      return newArray(node, context);
    case "parenthesized_expression": {
      const { value, type } = context.typed(partsOf(node)[0]);
      return { value: { ...value, at }, type };
    }
    case "array_access": {
      const { value, type } = part("array");
      if (BOXES.has(type.name) || type.name === "String")
        context.fault("wrong-type", value.at, type.name, `${type.name}[]`);
      return {
        value: itemAt(value, checked(part("index"), plain("int"), context), at),
        type: type.name === "[]" ? itemTypeOf(type) : UNKNOWN,
      };
    }
    case "cast_expression": {
      const type = context.typeOf(fieldOf(node, "type"));
      return { value: { kind: "convert", type: translated(type), value: part("value").value, at }, type };
    }
    case "unary_expression": {
      const sign = textIn(node, "operator");
      if (sign !== "-" && sign !== "+" && sign !== "~")
        return { value: not(condition(fieldOf(node, "operand"), context), at), type: BOOLEAN };
      const { value, type } = part("operand");
      return { value: { kind: "unary", operator: sign, operand: value, at }, type: promoted(type) };
    }
    case "binary_expression":
      return operation(node, context);
    case "assignment_expression":
      return assignment(node, context);
    case "ternary_expression":
      return conditional(node, context);
    case "update_expression": {
      const sign = node.children.find((each) => !each.isNamed) ?? node;
      const { value: target, type } = assignable(partsOf(node)[0], context);
      const operator = sign.text === "++" ? "+" : "-";
      return {
        value: {
          kind: "assign",
          target,
          value: constant(1, spanOf(sign)),
          operator,
          givesOld: sign.startIndex > at.start,
          at,
        },
        type,
      };
    }
    case "instanceof_expression":
      return { value: instanceTest(node, context), type: BOOLEAN };
    case "switch_expression":
      return switchExpression(node, context);
    case "lambda_expression":
      return vague(lambda(node, context));
    default:
      return literal(node);
  }
}

export function expression(node: Node, context: Context): Typed {
  try {
    return translate(node, context);
  } catch (error) {
    if (error instanceof Untranslatable) return vague(unknown(spanOf(node)));
    throw error;
  }
}
