/** Translates functions and classes. */
import type { Node } from "web-tree-sitter";
import { constant, declaring, itemAt, library, named, running, storing, unknown } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Span, Statement, Variable } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";
import { bind, fieldAt, hasWord, helperFor, inScope, namesIn, nothing, sequence } from "./context.js";
import type { Context } from "./context.js";
import { keyOf } from "./literals.js";
import { assigned, isName } from "./patterns.js";

/** The variable in which a class's methods find their class, for `super`. */
export const OWN_CLASS = "own class";

type Role = Pick<Definition, "name" | "owner" | "isStatic">;

export function lambda(body: readonly Statement[], at: Span, more: Partial<Definition> = {}): Expression {
  return { kind: "function", definition: { name: "", parameters: [], returns: ANY, body, at, ...more }, at };
}

/** What its function must do before its own statements is added to `first`. */
function parameterOf(node: Node, first: Statement[], context: Context): Variable {
  const at = spanOf(node);
  const gathers = node.type === "rest_pattern" ? "positional" : undefined;
  const fallback = node.childForFieldName("right");
  const target = gathers ? partsOf(node)[0] : (node.childForFieldName("left") ?? node);
  const name = isName(target) ? target.text : `whole ${helperFor(target)}`;
  const value = fallback ? context.expression(fallback) : undefined;
  // The default also stands in for an `undefined` that is passed.
  if (value) first.push(running(library("default parameter", [named(name, at), value], at)));
  if (!isName(target))
    first.push(
      ...namesIn(target).map(({ text }) => declaring(text, at)),
      ...assigned(target, named(name, at), context),
    );
  return { name, type: ANY, value, gathers, at };
}

export function functionOf(node: Node, role: Role, context: Context): Expression {
  const at = spanOf(node);
  if (hasWord(node, "*")) return lambda([{ kind: "unmodelled", at }], at, { name: role.name });
  const single = node.childForFieldName("parameter");
  const written = single ? [single] : partsOf(fieldOf(node, "parameters"));
  const code = fieldOf(node, "body");
  const definition = inScope(context, (): Definition => {
    const names = written.flatMap(namesIn);
    for (const name of names) bind(name, "var", context);
    const first: Statement[] = [];
    const parameters = written.map((each) => parameterOf(each, first, context));
    const own: Statement[] =
      code.type === "statement_block"
        ? context.body(partsOf(code), names)
        : [{ kind: "return", value: context.expression(code), at: spanOf(code) }];
    const body: Statement[] = hasWord(node, "async")
      ? [...first, { kind: "return", value: { kind: "library", name: "async", args: [], body: own, at }, at }]
      : [...first, ...own];
    return { ...role, keepsThis: node.type === "arrow_function", parameters, returns: ANY, body, at };
  });
  if (role.name !== "") context.functions.push(definition);
  return { kind: "function", definition, at };
}

/** A function expression knows itself by its own name, which nothing else sees. */
function functionExpression(node: Node, given: string, context: Context): Expression {
  const name = node.childForFieldName("name")?.text;
  const value = functionOf(node, { name: name ?? given }, context);
  const uses = name === undefined || name === given ? [] : fieldOf(node, "body").descendantsOfType("identifier");
  if (name === undefined || !uses.some(({ text }) => text === name)) return value;
  return sequence([declaring(name, value.at, value)], named(name, value.at));
}

/** The object exists here before `super` is called, so a constructor that would find it missing is not run. */
function callsSuperFirst(constructor: Node): boolean {
  return constructor.descendantsOfType(["super", "this"]).at(0)?.parent?.type === "call_expression";
}

function memberOf(node: Node, owner: string, hasBase: boolean, context: Context): Expression[] {
  const at = spanOf(node);
  const key = fieldOf(node, "name");
  const isStatic = hasWord(node, "static") || hasWord(node, "static get");
  const isConstructor = key.text === "constructor" && !isStatic;
  const accessor = ["get", "static get", "set"].find((word) => hasWord(node, word))?.slice(-3);
  const value =
    isConstructor && hasBase && !callsSuperFirst(node)
      ? lambda([{ kind: "unmodelled", at }], at)
      : functionOf(node, { name: isConstructor ? "new" : key.text, owner, isStatic }, context);
  const kind = isConstructor ? "constructor" : (accessor ?? "method");
  return [constant(kind, at), constant(isStatic, at), keyOf(key, context), value];
}

/** An arrow function in a field is as good as a method. */
function fieldStored(node: Node, owner: string, context: Context): Statement {
  const at = spanOf(node);
  if (node.type === "class_static_block") return context.body([fieldOf(node, "body")], [])[0];
  const key = keyOf(fieldOf(node, "property"), context);
  const name = key.kind === "constant" ? String(key.value) : undefined;
  const written = node.childForFieldName("value");
  const value =
    written?.type === "arrow_function"
      ? functionOf(written, { name: name ?? "", owner }, context)
      : written && context.expression(written);
  const self = named("this", at);
  return storing(name === undefined ? itemAt(self, key, at) : fieldAt(self, name, at), value ?? nothing(at), at);
}

export function classOf(node: Node, given: string, context: Context): Expression {
  const at = spanOf(node);
  const name = node.childForFieldName("name")?.text ?? given;
  const base = partsOf(partsOf(node).find(({ type }) => type === "class_heritage")).at(0);
  const members = partsOf(fieldOf(node, "body"));
  if (node.descendantsOfType("decorator").length > 0) return unknown(at);
  return inScope(context, () => {
    context.isStrict = true;
    const methods = members.filter(({ type }) => type === "method_definition");
    const fields = (isStatic: boolean): Statement[] =>
      members
        .filter((each) => each.type !== "method_definition" && hasWord(each, "static") === isStatic)
        .map((each) => fieldStored(each, name, context));
    const made = library(
      "class",
      [
        constant(name, at),
        base ? context.expression(base) : constant(null, at),
        lambda(fields(false), at, { owner: name }),
        ...methods.flatMap((each) => memberOf(each, name, base !== undefined, context)),
      ],
      at,
    );
    const statics = fields(true);
    if (statics.length === 0 && base === undefined && name === given) return made;
    const self = named(OWN_CLASS, at);
    const prepared = running(library("call on", [self, lambda(statics, at)], at));
    return sequence([declaring(OWN_CLASS, at, made), declaring(name, at, self), prepared], self);
  });
}

/** A function or a class takes the name of what it is stored in. */
export function valueNamed(node: Node, name: string, context: Context): Expression {
  if (node.type === "class") return classOf(node, name, context);
  const isFunction = ["arrow_function", "function_expression", "generator_function"].includes(node.type);
  return isFunction ? functionExpression(node, name, context) : context.expression(node);
}
