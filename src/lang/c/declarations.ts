import type { Node } from "web-tree-sitter";
/** Translates the declarations of C and C++: variables, functions, classes and the names of types. */
import { assign, binary, constant, named, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Statement, Variable } from "../program.js";
import { orUnmodelled, partsOf } from "../syntax.js";
import { INT, STRING } from "./context.js";
import type { Context } from "./context.js";
import { valueFor } from "./expressions.js";
import { constructed, copyType, declaredBy, lastPart, typeFrom } from "./types.js";

const says = (node: Node, word: string): boolean =>
  node.children.some((child) => child.type.endsWith("specifier") && child.text === word);

function parametersOf(context: Context, list: Node | null | undefined): Variable[] {
  return partsOf(list)
    .filter(({ text }) => text !== "void")
    .map((node, index) => {
      const base = node.childForFieldName("type");
      const value = node.childForFieldName("default_value");
      const { name, type, isReference } = declaredBy(
        context,
        node.childForFieldName("declarator"),
        typeFrom(context, base),
      );
      return {
        name: name?.text ?? `unnamed${index + 1}`,
        type: type.kind === "list" && !type.copied && !isReference ? { ...type, length: undefined } : type,
        value: value ? valueFor(context, value, type) : undefined,
        isReference,
        at: context.at(name ?? node),
      };
    });
}

function bodyOf(context: Context, definition: Definition, work: () => Statement[]): Statement[] {
  const around = context.inside;
  context.inside = definition;
  const body = context.inBlock(() => {
    for (const { name, type } of definition.parameters) context.declare(name, type);
    return orUnmodelled(work);
  });
  context.inside = around;
  return body;
}

export function lambda(context: Context, node: Node, name: string): Expression {
  const at = context.at(node);
  const head = node.childForFieldName("declarator");
  const list = head?.childForFieldName("parameters");
  const code = context.part(node, "body");
  // What is captured by value is shared here, so it must never change.
  const captures = context
    .part(node, "captures")
    .text.slice(1, -1)
    .split(",")
    .map((each) => each.trim());
  const later = node.parent?.parent?.parent?.descendantsOfType(["assignment_expression", "update_expression"]) ?? [];
  const isCopied = (variable: string): boolean =>
    captures.includes(variable) ||
    (captures.includes("=") &&
      !captures.includes(`& ${variable}`) &&
      context.isLocal(variable) &&
      code.text.includes(` ${variable} `));
  if (
    later.some((each) => each.startIndex > node.startIndex && isCopied(partsOf(each)[0].text.split(" ")[0])) ||
    captures.some((each) => /.=/u.test(each))
  )
    context.refuse(node);
  const all = parametersOf(context, list);
  const takesItself = all.length > 0 && code.text.includes(` ${all[0].name} ( ${all[0].name} `);
  if (takesItself) context.selves.set(all[0].name, name);
  const result = partsOf(head).find(({ type }) => type === "trailing_return_type");
  const body: Statement[] = [];
  const returns = result ? typeFrom(context, partsOf(result)[0]) : ANY;
  const definition = {
    name,
    owner: context.inside?.owner,
    parameters: all.slice(Number(takesItself)),
    returns,
    body,
    at,
  };
  if (name !== "") context.functions.push(definition);
  for (const each of bodyOf(context, definition, () => context.statements(partsOf(code)))) body.push(each);
  return { kind: "function", definition, at };
}

function initialisers(context: Context, node: Node): Statement[] {
  return partsOf(partsOf(node).find(({ type }) => type === "field_initializer_list")).map((each) => {
    const [name, given] = partsOf(each);
    const at = context.at(each);
    const target: Expression = { kind: "field", target: named("this", at), name: name.text, at };
    if (context.typeNames.has(name.text) || !given) return { kind: "unmodelled", at };
    const type = context.typeOf(target);
    const args = partsOf(given).map(context.expression);
    const isPlain = args.length === 1 && type.kind !== "list" && type.kind !== "record";
    const value = isPlain
      ? args[0]
      : given.type === "argument_list"
        ? constructed(context, type, args, at)
        : valueFor(context, given, type);
    return running(assign(target, value, at));
  });
}

/** The defaults of a function may stand in its prototype. */
function withDefaults(context: Context, name: string, parameters: readonly Variable[]): Variable[] {
  const key = `${name} ${parameters.length}`;
  const all = parameters.map((each, index) => ({
    ...each,
    value: each.value ?? context.prototypes.get(key)?.[index].value,
  }));
  context.prototypes.set(key, all);
  return all;
}

export function defineFunction(context: Context, node: Node, inClass?: string): void {
  const base = node.childForFieldName("type");
  defineType(context, base);
  const declared = declaredBy(context, context.part(node, "declarator"), typeFrom(context, base));
  const code = node.childForFieldName("body");
  if (!declared.name || !declared.parameters || !code) return;
  const last = lastPart(declared.name);
  const scope = last.parent?.childForFieldName("scope")?.text.split(" ")[0];
  const owner = scope !== undefined && context.typeNames.has(scope) ? scope : inClass;
  const name = last.text === owner ? "new" : last.text.replaceAll(" ", "");
  const parameters = withDefaults(context, last.text, parametersOf(context, declared.parameters));
  const body: Statement[] = [];
  const returns = declared.isReference ? ANY : declared.type;
  const definition = { name, owner, parameters, returns, body, at: context.at(node) };
  context.functions.push(definition);
  context.pending.push(() => {
    const work = (): Statement[] =>
      // A result is never a place here, so a write through a reference to a number would be lost.
      declared.isReference && declared.type.kind !== "record" && declared.type.kind !== "list"
        ? context.refuse(node)
        : [...initialisers(context, node), ...context.statements(partsOf(code))];
    for (const each of bodyOf(context, definition, work)) body.push(each);
  });
}

/** Notes the class or enum that a type defines, if it does. */
export function defineType(context: Context, node: Node | null): void {
  const members = partsOf(node?.childForFieldName("body"));
  if (!node?.childForFieldName("body")) return;
  const type = typeFrom(context, node);
  const name = node.childForFieldName("name")?.text;
  if (name !== undefined) context.typeNames.set(name, type);
  if (node.type === "enum_specifier") {
    let from: Expression | undefined;
    let count = 0;
    for (const member of members) {
      const at = context.at(member);
      const given = member.childForFieldName("value");
      const own = context.part(member, "name").text;
      if (given) [from, count] = [context.expression(given), 0];
      const value =
        from === undefined ? constant(count, at) : count === 0 ? from : binary("+", from, constant(count, at), at);
      count++;
      context.enumerators.set(own, context.enumerators.has(own) ? { kind: "unknown", args: [], at } : value);
      context.enumerators.set(`${name} :: ${own}`, value);
    }
  }
  if (type.kind !== "record" || node.type === "union_specifier") return;
  const bases = partsOf(partsOf(node).find((each) => each.type === "base_class_clause"));
  const fields = bases.flatMap((each) => context.records.find((record) => record.name === each.text)?.fields ?? []);
  context.records.push({ name: type.name, fields });
  for (const outer of members) {
    const member = outer.type === "template_declaration" ? (partsOf(outer).at(-1) ?? outer) : outer;
    orUnmodelled(() => {
      if (member.type === "function_definition") defineFunction(context, member, type.name);
      else if (/^(?:type_definition|alias_declaration)$/u.test(member.type)) nameType(context, member);
      else if (/^(?:field_)?declaration$/u.test(member.type)) {
        const isStatic = says(member, "static");
        const all = isStatic ? declarations(context, member) : context.inBlock(() => declarations(context, member));
        for (const each of all) if (each.kind === "declare") (isStatic ? context.statics : fields).push(each);
      }
      return [];
    });
  }
}

export function nameType(context: Context, node: Node): void {
  defineType(context, node.childForFieldName("type"));
  const base = typeFrom(context, context.part(node, "type"));
  const alias = node.childForFieldName("name");
  if (alias) context.typeNames.set(alias.text, base);
  for (const declarator of node.childrenForFieldName("declarator")) {
    const { name, type } = declaredBy(context, declarator, base);
    if (name) context.typeNames.set(name.text, type);
  }
}

/** Declares a name, or those in the brackets of a structured binding. */
export function bound(context: Context, pattern: Node, variable: Omit<Variable, "name">): Statement[] {
  const { value, isReference, at } = variable;
  const given = variable.type.kind === "any" && value ? context.typeOf(value) : undefined;
  const isPattern = pattern.type === "structured_binding_declarator";
  const type = given === undefined ? variable.type : isReference || isPattern ? given : copyType(given);
  const name = isPattern ? `parts ${at.start}` : lastPart(pattern).text;
  // A pointer to a literal is indexed as a string is.
  context.declare(name, value?.kind === "constant" && typeof value.value === "string" ? STRING : type);
  const fields = context.recordOf(type)?.fields;
  const whole = named(name, at);
  const parts = (isPattern ? partsOf(pattern) : []).flatMap((part, index) => {
    const item: Expression = fields?.[index]
      ? { kind: "field", target: whole, name: fields[index].name, at }
      : { kind: "index", target: whole, index: constant(index, at), at };
    return bound(context, part, { type: ANY, value: item, isReference, at: context.at(part) });
  });
  return [{ kind: "declare", ...variable, name, type }, ...parts];
}

export function declarations(context: Context, node: Node): Statement[] {
  const written = node.childForFieldName("type");
  defineType(context, written);
  const base = written ? typeFrom(context, written) : INT;
  const isStatic = says(node, "static") && context.inside !== undefined;
  return node.childrenForFieldName("declarator").flatMap((declarator) => {
    const { name, type, isReference, parameters } = declaredBy(context, declarator, base);
    if (name === undefined || (says(node, "extern") && declarator.type !== "init_declarator")) return [];
    const defaulted = declarator.nextSibling?.type === "=" || declarator.nextSibling?.type === "initializer_list";
    const given =
      declarator.childForFieldName("value") ??
      (defaulted ? declarator.nextNamedSibling : node.childForFieldName("value"));
    const at = context.at(given && !defaulted ? declarator : name);
    // The grammar takes `vector<int> row(n)` for a prototype.
    const isVariable = (each: Node): boolean => context.variableType(each.text.split(" ")[0]) !== undefined;
    if (parameters && !partsOf(parameters).some(isVariable)) {
      withDefaults(context, name.text, parametersOf(context, parameters));
      return [];
    }
    const args = parameters
      ? partsOf(parameters).map((each) =>
          each.text.includes(" ")
            ? { kind: "unknown" as const, args: [], at: context.at(each) }
            : named(each.text, context.at(each)),
        )
      : given?.type === "argument_list"
        ? partsOf(given).map(context.expression)
        : undefined;
    const hasMaker =
      type.kind === "record" && context.functions.some((each) => each.name === "new" && each.owner === type.name);
    let value = args
      ? isReference || type.kind === "any"
        ? args[0]
        : constructed(context, type, args, at)
      : given
        ? valueFor(context, given, type, name.text)
        : hasMaker || type === STRING
          ? constructed(context, type, [], at)
          : undefined;
    // A global array is zeros anyway, and without a value it may grow with the board.
    if (given?.type === "initializer_list" && value?.kind === "new" && type.kind === "list" && !context.inside)
      value = undefined;
    return bound(context, name, { type, value, isReference, isStatic, at });
  });
}
