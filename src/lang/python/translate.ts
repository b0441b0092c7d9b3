import type { Node } from "web-tree-sitter";
import type { LanguageEntry } from "../language-entry.js";
/** Translates Python: its functions and classes here, and their statements and expressions beside. */
import { assign, declaring, named, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Program, RecordType, Span, Statement, Variable } from "../program.js";
import { fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { PYTHON_OPERATORS, pythonExpression } from "./expressions.js";
import { withPlainLayout } from "./layout.js";
import { Names, boundIn, decoratorsOf, isMethod, ownNodes, parameterName, takesSelf } from "./names.js";
import type { Translation } from "./names.js";
import { statementsTranslator } from "./statements.js";

const PLAIN_DECORATORS = /^@(?:staticmethod|classmethod|property|(?:numba\.)?n?jit\b.*)$/u;
/** Methods that change what an operator or an index means. */
const HOOKS = /^__(?:eq|ne|bool|len|iter|contains|[gs]etitem|[gs]etattr|post_init)__$/u;

const field = (name: string, at: Span): Expression => ({ kind: "field", target: named("this", at), name, at });

function translatePython(root: Node, source: string): Program {
  const functions: Definition[] = [];
  const records: RecordType[] = [];
  const statics: Statement[] = [];
  const names = new Names(root, source);
  const translation: Translation = { names, expression };
  const statements = statementsTranslator(translation, defined);

  function expression(node: Node): Expression {
    return node.type === "lambda"
      ? { kind: "function", definition: definition(node, ""), at: spanOf(node) }
      : pythonExpression(node, translation);
  }

  function definition(node: Node, name: string, owner?: string): Definition {
    const at = spanOf(node);
    const code = fieldOf(node, "body");
    const all = partsOf(node.childForFieldName("parameters")).filter(({ type }) => !type.endsWith("separator"));
    const self = owner !== undefined && takesSelf(node) ? all.shift() : undefined;
    const parameters = all.map((each): Variable => {
      const own = parameterName(each);
      const value = each.childForFieldName("value");
      return { name: own.text, type: ANY, value: value ? expression(value) : undefined, at: spanOf(own) };
    });
    const nodes = ownNodes(code);
    const listed = (type: string): Node[] => nodes.filter((each) => each.type === type).flatMap(partsOf);
    const globals = listed("global_statement");
    const locals = boundIn(nodes);
    for (const { text } of [...globals, ...listed("nonlocal_statement"), ...all.map(parameterName)])
      locals.delete(text);
    const isOdd = (each: Node): boolean => each.type === "tuple_pattern" || each.text.startsWith("*");
    const doubts = [
      ...all.filter(isOdd),
      ...nodes.filter(({ type }) => type === "yield"),
      // The interpreter would find the nearer variable of that name.
      ...globals.filter(
        ({ text }) =>
          all.some((each) => parameterName(each).text === text) || names.frames.some((frame) => frame.locals.has(text)),
      ),
      ...(node.text.startsWith("async") || decoratorsOf(node).some((each) => !PLAIN_DECORATORS.test(each))
        ? [node.parent ?? node]
        : []),
    ].map((each): Statement => ({ kind: "unmodelled", at: spanOf(each) }));
    const selfName = self && parameterName(self).text;
    const visible = new Set([...locals.keys(), ...parameters.map((each) => each.name), selfName ?? ""]);
    const body = names.within({ name, locals: visible, self: selfName }, (): Statement[] =>
      node.type === "lambda" ? [{ kind: "return", value: expression(code), at: spanOf(code) }] : statements(code),
    );
    const declared = Array.from(locals, ([local, first]) => declaring(local, spanOf(first)));
    return { name, owner, parameters, returns: ANY, body: [...doubts, ...declared, ...body], at };
  }

  /** A dataclass or a named tuple, whose constructor takes its fields. */
  function plainRecord(name: string, parameters: readonly Variable[], hasMethods: boolean, at: Span): void {
    const body = parameters.map((each) =>
      running(assign(field(each.name, each.at), named(each.name, each.at), each.at)),
    );
    functions.push({ name: "new", owner: name, parameters, returns: ANY, body, at });
    // In a method, the bare name of a listed field would mean that field.
    records.push({ name, fields: hasMethods ? [] : parameters });
  }

  function classOf(node: Node, name: string): void {
    const at = spanOf(node);
    const members = partsOf(fieldOf(node, "body"));
    const methods = members
      .map((each) => each.childForFieldName("definition") ?? each)
      .filter(({ type }) => type === "function_definition");
    const isPlain = /dataclass|NamedTuple/u.test(
      `${decoratorsOf(node).join()} ${node.childForFieldName("superclasses")?.text}`,
    );
    const typed = members
      .flatMap(partsOf)
      .filter((each) => isPlain && each.type === "assignment" && each.childForFieldName("type"));
    const fields = typed.map((each): Variable => {
      const value = each.childForFieldName("right");
      return {
        name: fieldOf(each, "left").text,
        type: ANY,
        value: value ? expression(value) : undefined,
        at: spanOf(each),
      };
    });
    if (isPlain) plainRecord(name, fields, methods.length > 0, at);
    else records.push({ name, fields: [] });
    for (const member of members.flatMap(partsOf).filter(({ type }) => type === "assignment")) {
      const left = fieldOf(member, "left");
      const right = member.childForFieldName("right");
      if (right && left.type === "identifier")
        statics.push(...orUnmodelled(() => [declaring(left.text, spanOf(member), expression(right))]));
    }
    const hooks = methods
      .filter((each) => HOOKS.test(fieldOf(each, "name").text))
      .map((each): Statement => ({ kind: "unmodelled", at: spanOf(each) }));
    for (const method of methods) {
      const { text } = fieldOf(method, "name");
      const made = definition(method, text === "__init__" ? "new" : text, name);
      functions.push({ ...made, body: [...hooks, ...made.body] });
    }
  }

  function defined(node: Node): Statement[] {
    const at = spanOf(node);
    const { text: name } = fieldOf(node, "name");
    if (node.type === "class_definition") classOf(node, name);
    if (node.type === "class_definition" || isMethod(node)) return [];
    const made = definition(node, name);
    functions.push(made);
    // A function at the top is found by its name, and is no variable.
    return names.frames.length === 0
      ? []
      : [running(assign(named(name, at), { kind: "function", definition: made, at }, at))];
  }

  for (const node of root.descendantsOfType("assignment")) {
    const right = node.childForFieldName("right");
    const at = spanOf(node);
    if (right?.type !== "call" || names.outerName(fieldOf(right, "function")) !== "collections.namedtuple") continue;
    const parts =
      partsOf(fieldOf(right, "arguments"))
        .at(1)
        ?.text.match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];
    plainRecord(
      fieldOf(node, "left").text,
      parts.map((name) => ({ name, type: ANY, at })),
      false,
      at,
    );
  }
  const body = statements(root);
  return {
    source,
    rules: { indexesFromEnd: true, isLenient: false, emptyIsFalse: true },
    body: [...statics, ...body],
    functions,
    records,
  };
}

export const PYTHON: LanguageEntry = {
  signs:
    /\bdef [\p{L}_]|\belif\b|\bin range\(|\bself\.|^[ \t]{0,80}(?:global \p{L}|from \w+ import|(?:if|for|while|else)\b[^\n;{]{0,200}:[ \t\r]*$)/gmu,
  grammar: () => import("tree-sitter-python/tree-sitter-python.wasm?packed"),
  prepare: withPlainLayout,
  translate: translatePython,
  operators: PYTHON_OPERATORS,
};
