/** Translates a class: its methods, its constructors, and the first values of its fields. */
import type { Node } from "web-tree-sitter";
import { constant, listOf, named, running, storing } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Span, Statement, Type, Variable } from "../program.js";
import { partsOf, spanOf } from "../syntax.js";
import { argumentsOf, typesIn, valuesIn } from "./calls.js";
import { Context } from "./context.js";
import type { Translation } from "./context.js";
import { checkConstructor, constructorsOf, construction, initialValue, localClass } from "./creation.js";
import { childOf, has, isFieldGroup, nameOfParameter, parametersOf, textIn } from "./declarations.js";
import type { Field, JavaClass } from "./declarations.js";
import { flowFaults } from "./flow.js";
import { member, staticName } from "./names.js";
import { ENUM_NAME, ENUM_ORDINAL, ENUM_VALUES, STATIC_START } from "./rules/objects.js";
import { UNKNOWN, translated } from "./types.js";

const typeOf = ({ name }: JavaClass): Type => ({ kind: "record", name });
const form = (name: string, type: Type, args: readonly Expression[], at: Span): Statement =>
  running({ kind: "library", name, type, args, at });

function parametersIn(nodes: readonly Node[], context: Context): Variable[] {
  return nodes.map((node) => {
    const type = context.declarations.typeOfVariable(node, context.owner);
    context.declare((childOf(node, "variable_declarator") ?? node).childForFieldName("name") ?? node, {
      type,
      kind: has(node, "final") ? "constant" : undefined,
    });
    return {
      name: nameOfParameter(node),
      type: translated(type),
      at: spanOf(node),
      ...(node.type === "spread_parameter" && { gathers: "positional" }),
    };
  });
}

/** A constructor begins with `this(…)` or `super(…)`, written or not. */
function chaining(written: Node | undefined, at: Span, context: Context): Statement {
  const { owner, declarations } = context;
  const isOwn = written !== undefined && textIn(written, "constructor") === "this";
  const target = isOwn ? owner : declarations.byName.get(owner.bases[0]);
  const call = {
    name: target?.name ?? "",
    args: written ? argumentsOf(written, context) : [],
    at: written ? spanOf(written) : at,
  };
  if (target !== undefined) checkConstructor(target, call, context);
  return form(
    isOwn ? "this()" : "super()",
    typeOf(owner),
    [named("this", call.at), typesIn(call), ...valuesIn(call.args)],
    call.at,
  );
}

function method(node: Node, owner: JavaClass, translation: Translation): Definition {
  const at = spanOf(node);
  const isStatic = has(node, "static");
  const isMethod = node.type === "method_declaration";
  const context = new Context(translation, owner, isStatic);
  const code = node.childForFieldName("body");
  const isCompact = !isMethod && node.type !== "constructor_declaration";
  const parameters = parametersIn(parametersOf(isCompact ? owner.node : node), context);
  const returns = isMethod ? translation.declarations.typeOfVariable(node, owner) : UNKNOWN;
  context.isInMethod = true;
  context.returns = returns;
  const written = node === owner.node ? [] : partsOf(code);
  const chained = written.at(0)?.type === "explicit_constructor_invocation" ? written.shift() : undefined;
  const body: Statement[] =
    code === null
      ? [{ kind: "unmodelled", at }]
      : [...(isMethod ? [] : [chaining(chained, spanOf(code), context)]), ...context.statements(written)];
  if (isCompact)
    for (const each of parameters)
      body.push(storing(member(named("this", each.at), each.name, each.at), named(each.name, each.at), each.at));
  const definition = {
    name: isMethod ? textIn(node, "name") : "new",
    ...(owner.name !== "" && { owner: owner.name }),
    isStatic,
    parameters,
    returns: translated(returns),
    body,
    at,
  };
  const end = isMethod && returns.name !== "void" ? spanOf(code?.lastChild ?? node) : undefined;
  if (!isCompact) translation.faults.push(...flowFaults(definition, translation.finals, end));
  return definition;
}

/** The constructor and the accessors that a record has without their being written. */
function impliedMethods(owner: JavaClass, translation: Translation): Definition[] {
  const components = [...owner.fields.values()].filter(({ isStatic }) => !isStatic);
  const accessors = components
    .filter(({ name }) => !owner.methods.some((each) => each.name === name && each.parameters.length === 0))
    .map(({ name, type, node }): Definition => {
      const at = spanOf(node);
      return {
        name,
        owner: owner.name,
        parameters: [],
        returns: translated(type),
        body: [{ kind: "return", value: named(name, at), at: spanOf(node.lastChild ?? node) }],
        at,
      };
    });
  const isCanonical = constructorsOf(owner).some(
    ({ parameters }) => parameters.map(({ name }) => name).join() === components.map(({ type }) => type.name).join(),
  );
  const isWritten = isCanonical || owner.members.some(({ type }) => type === "compact_constructor_declaration");
  return isWritten ? accessors : [method(owner.node, owner, translation), ...accessors];
}

function variableOf({ owner, name, type, isStatic, node }: Field, translation: Translation): Variable {
  const given = node.childForFieldName("value");
  const value = given === null ? undefined : initialValue(given, type, new Context(translation, owner, isStatic));
  return { name: isStatic ? staticName(owner, name) : name, type: translated(type), value, at: spanOf(node) };
}

function enumConstants(owner: JavaClass, translation: Translation): Statement[] {
  const context = new Context(translation, owner, true);
  const constants = owner.members
    .filter(({ type }) => type === "enum_constant")
    .map((node, ordinal): Statement<"declare"> => {
      const name = textIn(node, "name");
      const at = spanOf(node);
      const made = node.childForFieldName("body") ? localClass(node, context, owner.name) : owner;
      const hidden = [ENUM_NAME, name, ENUM_ORDINAL, ordinal].map((each) => constant(each, at));
      return {
        kind: "declare",
        name: staticName(owner, name),
        type: ANY,
        value: construction(made, { name, args: argumentsOf(node, context), at }, context, hidden),
        at,
      };
    });
  const at = spanOf(owner.node);
  return [
    ...constants,
    {
      kind: "declare",
      name: staticName(owner, ENUM_VALUES),
      type: ANY,
      value: listOf(
        constants.map(({ name }) => named(name, at)),
        at,
      ),
      at,
    },
  ];
}

/** Whether it makes no difference when the class's static fields are set. */
export function isSelfContained({ node, members, fields }: JavaClass): boolean {
  const values = [...fields.values()].flatMap((field) =>
    field.isStatic ? (field.node.childForFieldName("value") ?? []) : [],
  );
  const parts = values.flatMap((value) => value.descendantsOfType(["identifier", "object_creation_expression"]));
  return (
    node.type !== "enum_declaration" &&
    members.every(({ type }) => type !== "static_initializer") &&
    parts.every(({ text }) => fields.has(text))
  );
}

function addStatics(owner: JavaClass, statics: readonly Statement[], translation: Translation): void {
  const at = spanOf(owner.node);
  const isConstant = (node: Statement): boolean =>
    node.kind === "declare" &&
    node.value?.kind === "constant" &&
    owner.fields.get(node.name.slice(node.name.indexOf(".") + 1))?.isFinal === true;
  const isEarly = (node: Statement): boolean =>
    isConstant(node) || (node.kind === "declare" && node.value === undefined);
  if (!translation.lateClasses.has(owner)) {
    translation.body.unshift(...statics.filter(owner === translation.main ? isEarly : () => true));
    if (owner === translation.main)
      translation.body.push(form("start class", typeOf(owner), [], at), ...statics.filter((node) => !isEarly(node)));
    return;
  }
  translation.body.unshift(...statics.filter(isConstant));
  const late = statics.filter((node) => !isConstant(node));
  const made = late.flatMap((node) =>
    node.kind === "declare" ? [form("declare static", node.type, [constant(node.name, node.at)], node.at)] : [],
  );
  const set = late.flatMap((node) =>
    node.kind === "declare" ? (node.value ? [storing(named(node.name, node.at), node.value, node.at)] : []) : [node],
  );
  translation.functions.push({
    name: STATIC_START,
    owner: owner.name,
    isStatic: true,
    parameters: [],
    returns: ANY,
    body: [...made, ...set],
    at: { ...at, end: at.start },
  });
}

export function classBody(owner: JavaClass, translation: Translation): void {
  const { node: declared, members } = owner;
  if (declared.type === "enum_declaration") translation.lateClasses.add(owner);
  const statics = declared.type === "enum_declaration" ? enumConstants(owner, translation) : [];
  const fields: Variable[] = [];
  if (declared.type === "record_declaration") {
    fields.push(
      ...[...owner.fields.values()].filter(({ isStatic }) => !isStatic).map((field) => variableOf(field, translation)),
    );
    translation.functions.push(...impliedMethods(owner, translation));
  }
  const inner = [...owner.classes.values()];
  for (const node of members) {
    const at = spanOf(node);
    if (/^(?:method|(?:compact_)?constructor)_declaration$/u.test(node.type))
      translation.functions.push(method(node, owner, translation));
    else if (node.type === "static_initializer")
      statics.push(...new Context(translation, owner, true).statements(partsOf(node)));
    else if (node.type === "block") {
      // A block among the fields is run in its turn, as the first value of a field of its own.
      const body = new Context(translation, owner, false).statements([node]);
      fields.push({
        name: `block at ${at.start}`,
        type: ANY,
        value: { kind: "sequence", body, result: constant(null, at), at },
        at,
      });
    } else if (isFieldGroup(node))
      for (const field of node
        .childrenForFieldName("declarator")
        .flatMap((each) => owner.fields.get(textIn(each, "name")) ?? [])) {
        if (field.isStatic) statics.push({ kind: "declare", ...variableOf(field, translation) });
        else fields.push(variableOf(field, translation));
      }
  }
  if (owner.name !== "") translation.records.push({ name: owner.name, bases: owner.bases, fields });
  addStatics(owner, statics, translation);
  for (const each of inner) classBody(each, translation);
}
