import type { Node } from "web-tree-sitter";
import { around } from "../control.js";
/** What a name, a field, a call or a `new` means in Java. */
import { constant, library, named, unknown } from "../nodes.js";
import type { Expression, Span } from "../program.js";
import { Untranslatable, fieldOf, partsOf, spanOf } from "../syntax.js";
import { javaCall, javaObject } from "./library.js";
import { baseOf, classAround, isStatic, parametersOf, textIn } from "./types.js";
import type { JavaTypes } from "./types.js";

/** What the parts of the translation need of each other. */
export interface JavaContext {
  readonly types: JavaTypes;
  readonly expression: (node: Node) => Expression;
}

const CONSTANTS = new Map([
  ["Integer.MAX_VALUE", 2 ** 31 - 1],
  ["Integer.MIN_VALUE", -(2 ** 31)],
]);

export const membersOf = (type: Node | undefined): Node[] =>
  partsOf(type?.childForFieldName("body")).flatMap((each) =>
    each.type === "enum_body_declarations" ? partsOf(each) : [each],
  );
export const constantsOf = (type: Node | undefined): Node[] =>
  membersOf(type).filter((each) => each.type === "enum_constant");
/** An enum without fields and methods needs no objects: each constant is its name. */
export const isPlainEnum = (type: Node): boolean => membersOf(type).length === constantsOf(type).length;

function enumValue(type: Node, name: string, at: Span): Expression {
  return isPlainEnum(type) ? constant(name, at) : named(`${textIn(type, "name")}.${name}`, at);
}

function enumConstant(types: JavaTypes, name: string, owner: string, at: Span): Expression | undefined {
  const type = [types.classes.get(owner), ...(types.classes.has(owner) ? [] : types.classes.values())].find(
    (each) => each?.type === "enum_declaration" && constantsOf(each).some((one) => textIn(one, "name") === name),
  );
  return type && enumValue(type, name, at);
}

/** Static fields share one space, so a name that two classes use is told apart by its class. */
export function staticName(types: JavaTypes, name: string, owner: string): string {
  const owners = types
    .fieldsNamed(name)
    .filter((each) => each.isStatic)
    .map((each) => each.owner);
  return owners.indexOf(owner) > 0 ? `${owner}.${name}` : name;
}

export function javaName(node: Node, { types }: JavaContext): Expression {
  const name = node.text;
  const at = spanOf(node);
  const variable = types.variable(node.text, node);
  const chosen =
    node.parent?.type === "switch_label" ? around(node, ({ type }) => type === "switch_expression") : undefined;
  const owner = types.of(chosen?.childForFieldName("condition"));
  const member = variable === undefined || types.classes.has(owner) ? enumConstant(types, name, owner, at) : undefined;
  if (member !== undefined || !variable?.isStatic) return member ?? named(name, at);
  return named(staticName(types, name, variable.owner), at);
}

export function javaField(node: Node, { types, expression }: JavaContext): Expression {
  const object = fieldOf(node, "object");
  const name = textIn(node, "field");
  const at = spanOf(node);
  const owner = types.classNamed(object);
  const fields = types.fieldsNamed(name);
  if (name === "this") return named(name, at);
  if (name === "length" && (fields.length === 0 || types.of(object).endsWith("[]")))
    return library("length", [expression(object)], at);
  if (owner !== undefined && !types.classes.has(owner)) {
    const value = owner === "Color" ? name.toLowerCase().replace("_", "") : CONSTANTS.get(node.text);
    return value === undefined ? unknown([], at) : constant(value, at);
  }
  const member = owner === undefined ? undefined : enumConstant(types, name, owner, at);
  if (member !== undefined) return member;
  const type = baseOf(types.of(object));
  const own = fields.find((each) => each.owner === type);
  // A local or an object's field may hide the bare name.
  const isBare = (own?.isStatic ?? owner !== undefined) && types.variable(name, node)?.isStatic !== false;
  const unique = own?.isStatic ? staticName(types, name, type) : name;
  if (isBare || unique !== name) return named(unique, at);
  return { kind: "field", target: own?.isStatic ? named(type, spanOf(object)) : expression(object), name, at };
}

function enumCall(type: Node, name: string, self: () => Expression, at: Span): Expression | undefined {
  const items = constantsOf(type).map((each) => enumValue(type, textIn(each, "name"), at));
  if (name === "values") return { kind: "list", items, at };
  if (name === "ordinal") return library("indexOf", [{ kind: "list", items, at }, self()], at);
  return isPlainEnum(type) && (name === "name" || name === "toString") ? self() : undefined;
}

export function javaInvocation(node: Node, { types, expression }: JavaContext): Expression {
  const object = node.childForFieldName("object");
  const called = fieldOf(node, "name");
  const at = spanOf(node);
  const name = called.text;
  const given = partsOf(fieldOf(node, "arguments"));
  const hasObject = object !== null && object.type !== "super" && types.classNamed(object) === undefined;
  const owner = baseOf(types.of(object));
  const type = object === null ? classAround(node) : types.classes.get(owner);
  const self = (): Expression => (object === null ? named("this", at) : expression(object));
  const mayBeOwn =
    object?.type !== "super" && (type !== undefined || (owner === "" && !node.text.startsWith("System.")));
  const methods = mayBeOwn ? types.meantBy(name, textIn(type ?? node, "name"), given) : [];
  const isOfType = methods.length > 0 && classAround(methods[0])?.id === type?.id;
  if (type?.type === "record_declaration" && given.length === 0 && !isOfType)
    if (parametersOf(type).some((each) => textIn(each, "name") === name))
      return { kind: "field", target: self(), name, at };
  const ofEnum = type?.type === "enum_declaration" && !isOfType ? enumCall(type, name, self, at) : undefined;
  if (ofEnum !== undefined) return ofEnum;

  const args = given.map(expression);
  if (methods.length === 0) {
    if (object?.type === "super" && !name.startsWith("paint")) throw new Untranslatable(at);
    const all = hasObject ? [object, ...given] : given;
    const call = {
      owner,
      name,
      args: hasObject ? [self(), ...args] : args,
      types: all.map((each) => types.of(each)),
      at,
    };
    return javaCall(call, object?.text ?? "", hasObject, types);
  }
  const [meant, ...others] = new Set(methods.map((each) => types.nameOfMethod(each)));
  if (others.length > 0) throw new Untranslatable(at);
  const rest = parametersOf(methods[0]).findIndex((each) => each.type === "spread_parameter");
  if (
    rest >= 0 &&
    !(
      args.length === rest + 1 &&
      types.of(given[rest]) === types.declaredType(partsOf(parametersOf(methods[0])[rest]).at(-1) ?? node)
    )
  )
    args.push({ kind: "list", items: args.splice(rest), at });
  // A class below may have its own version, so the object decides.
  const isVirtual =
    object === null &&
    isOfType &&
    !isStatic(methods[0]) &&
    types.methodsNamed(name).some((each) =>
      types
        .lineOf(classAround(each) ?? each)
        .slice(1)
        .some(({ id }) => id === type?.id),
    );
  const callee: Expression =
    hasObject || isVirtual
      ? { kind: "field", target: self(), name: meant, at: { ...at, end: called.endIndex } }
      : named(meant, spanOf(called));
  return { kind: "call", callee, args, at };
}

export function javaCreation(node: Node, { types, expression }: JavaContext): Expression {
  const type = types.of(node);
  const given = partsOf(fieldOf(node, "arguments"));
  const at = spanOf(node);
  const own = types.classes.get(baseOf(type));
  const args = given.map(expression);
  if (partsOf(node).some((each) => each.type === "class_body")) throw new Untranslatable(at);
  if (own === undefined) return javaObject(type, given, args, types, at);
  const members = membersOf(own);
  const makers = members.filter(
    (each) => each.type === "constructor_declaration" && parametersOf(each).length === args.length,
  );
  const inheritsMaker = types
    .lineOf(own)
    .slice(1)
    .flatMap(membersOf)
    .some((each) => each.type === "constructor_declaration");
  if (makers.length > 1 || inheritsMaker || members.some((each) => each.type === "block")) throw new Untranslatable(at);
  return { kind: "new", type: { kind: "record", name: baseOf(type) }, args, at };
}
