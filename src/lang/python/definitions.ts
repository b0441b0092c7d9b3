/** Translates functions and classes. */
import type { Node } from "web-tree-sitter";
import { constant, declaring, library, listOf, named, storing } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Statement, Variable } from "../program.js";
import { Unparsed, Untranslatable, fieldOf, partsOf, spanOf } from "../syntax.js";
import { boundIn, localName, ownNodes, variable, within } from "./names.js";
import type { Translation } from "./names.js";

const GATHERS = new Map<string, Variable["gathers"]>([
  ["list_splat_pattern", "positional"],
  ["dictionary_splat_pattern", "named"],
]);

function parameterOf(node: Node, { expression }: Translation): Variable {
  const at = spanOf(node);
  // After a bare star come those that must be named, just as after `*args`.
  if (node.type === "keyword_separator") return { name: "no more", type: ANY, gathers: "positional", at };
  const own = node.childForFieldName("name") ?? (node.type === "typed_parameter" ? partsOf(node)[0] : node);
  if (own.type === "tuple_pattern") throw new Untranslatable(at);
  const value = node.childForFieldName("value");
  return {
    name: localName(own.text.replaceAll(/[*\s]/gu, "")),
    type: ANY,
    value: value ? expression(value) : undefined,
    gathers: GATHERS.get(own.type),
    at: spanOf(own),
  };
}

/** Python refuses a whole file that declares a name global after it has used it there, or nonlocal with nothing to mean. */
function checkDeclared(nodes: readonly Node[], parameters: readonly Variable[], { frames }: Translation): void {
  for (const node of nodes.filter(({ type }) => type === "global_statement" || type === "nonlocal_statement")) {
    const earlier = boundIn(nodes.filter(({ endIndex }) => endIndex <= node.startIndex));
    const isRefused = ({ text }: Node): boolean =>
      earlier.has(text) ||
      parameters.some(({ name }) => name === text) ||
      (node.type === "nonlocal_statement" && frames.length > 0 && !frames.some(({ locals }) => locals.has(text)));
    if (partsOf(node).some(isRefused)) throw new Unparsed(spanOf(node), null);
  }
}

export function definitionOf(
  node: Node,
  name: string,
  translation: Translation,
  owner?: string,
  isStatic?: boolean,
): Definition {
  const at = spanOf(node);
  if (node.firstChild?.type === "async") throw new Untranslatable(at);
  const code = fieldOf(node, "body");
  const parameters = partsOf(node.childForFieldName("parameters"))
    .filter(({ type }) => type !== "positional_separator")
    .map((each) => parameterOf(each, translation));
  const takesSelf = owner !== undefined && !isStatic && parameters.length > 0 && parameters[0].gathers === undefined;
  const self = takesSelf ? parameters.shift()?.name.trim() : undefined;
  const nodes = ownNodes(code);
  checkDeclared(nodes, parameters, translation);
  const listed = (type: string): string[] =>
    nodes.flatMap((each) => (each.type === type ? partsOf(each).map(({ text }) => text) : []));
  const globals = new Set(listed("global_statement"));
  const given = parameters.map((each) => each.name.trim());
  const assigned = boundIn(nodes);
  for (const other of [...globals, ...listed("nonlocal_statement"), ...given, self ?? ""]) assigned.delete(other);
  const locals = new Set([...assigned.keys(), ...given]);
  const keepsThis = !takesSelf && translation.frames.some((frame) => frame.self !== undefined);
  const own = within(translation, { kind: "function", locals, globals, self }, (): Statement[] =>
    node.type === "lambda"
      ? [{ kind: "return", value: translation.expression(code), at: spanOf(code) }]
      : translation.statements(code),
  );
  const body: Statement[] = nodes.some(({ type }) => type === "yield")
    ? [{ kind: "return", value: { kind: "library", name: "generator", args: [], body: own, at }, at }]
    : own;
  const declared = Array.from(assigned, ([local, first]) => declaring(localName(local), first));
  const hasNoObject = owner !== undefined && !takesSelf;
  return { name, owner, isStatic: hasNoObject, keepsThis, parameters, returns: ANY, body: [...declared, ...body], at };
}

function functionOf(node: Node, name: string, isStatic: boolean, translation: Translation): Expression {
  const at = spanOf(node);
  const owner = translation.frames.at(-1)?.name;
  const definition = definitionOf(node, owner && name === "__init__" ? "new" : name, translation, owner, isStatic);
  translation.functions.push(definition);
  const value: Expression = { kind: "function", definition, at };
  return owner === undefined || definition.isStatic ? value : library("method", [value], at);
}

/** Its body is run in a scope of its own, whose variables become its attributes. */
function classOf(node: Node, name: string, translation: Translation): Expression {
  const at = spanOf(node);
  const code = fieldOf(node, "body");
  const bases = partsOf(node.childForFieldName("superclasses"));
  // A listed field would be found by its bare name in a method, which is not so in Python.
  translation.records.push({ name, bases: bases.map(({ text }) => text.slice(text.lastIndexOf(".") + 1)), fields: [] });
  const nodes = ownNodes(code);
  const annotated = nodes.filter((each) => each.type === "assignment" && each.childForFieldName("type"));
  const members = boundIn(nodes.filter((each) => each.type !== "assignment" || each.childForFieldName("right")));
  const body = within(translation, { kind: "class", name, locals: new Set(members.keys()) }, () =>
    translation.statements(code),
  );
  const entries = Array.from(
    members,
    ([member, first]) => [constant(member, first), named(`${name}.${member}`, first)] as const,
  );
  const attributes: Expression = {
    kind: "sequence",
    body: [...Array.from(members, ([member, first]) => declaring(`${name}.${member}`, first)), ...body],
    result: { kind: "object", entries, at },
    at,
  };
  const fields = annotated
    .filter((each) => !fieldOf(each, "type").text.includes("ClassVar"))
    .map((each) => constant(fieldOf(each, "left").text, at));
  const header = [constant(translation.prefix + name, at), listOf(bases.map(translation.expression), at)];
  return library("class", [...header, attributes, listOf(fields, at)], at);
}

/** A `def` or a `class`, with any decorators, as the assignment of one expression. */
export function defined(whole: Node, translation: Translation): Statement {
  const at = spanOf(whole);
  const node = whole.childForFieldName("definition") ?? whole;
  const decorators = partsOf(whole).flatMap((each) => (each.type === "decorator" ? [partsOf(each)[0]] : []));
  const name = fieldOf(node, "name");
  const plain =
    node.type === "class_definition"
      ? classOf(node, name.text, translation)
      : functionOf(
          node,
          name.text,
          decorators.some(({ text }) => text === "staticmethod"),
          translation,
        );
  const value = decorators.reduceRight(
    (inner: Expression, each): Expression => ({
      kind: "call",
      callee: translation.expression(each),
      args: [inner],
      at: spanOf(each),
    }),
    plain,
  );
  return storing(variable(name.text, spanOf(name), translation), value, at);
}
