/** Reads functions, methods and constructors, from the end of their parameters on. */
import { assign, constant, itemAt, library, named, running, unknown } from "../../nodes.js";
import { ANY } from "../../program.js";
import type { Definition, Expression, Span, Statement, Type, Variable } from "../../program.js";
import { INT, isArithmetic, itemType, shared, signatureOf } from "../types.js";
import type { Class, Context, Signature } from "./context.js";
import { braces, constructed } from "./expressions.js";
import { functionBody } from "./lambdas.js";
import { argumentList } from "./names.js";
import { declarator, pathAt, specifiers, startsType, typeName } from "./specifiers.js";
import type { Declarator, Specifiers } from "./specifiers.js";

const keyOf = (parameters: readonly Variable[]): string => parameters.map(({ type }) => signatureOf(type)).join(",");

/** Notes a function, and gives its parameters with the defaults that stood in its prototype. */
function note(all: Map<string, Signature[]>, name: string, signature: Signature): readonly Variable[] {
  const known = all.get(name) ?? [];
  const same = known.find((each) => keyOf(each.parameters) === keyOf(signature.parameters));
  const parameters = signature.parameters.map((each, at) => ({
    ...each,
    value: each.value ?? same?.parameters[at].value,
  }));
  const isVirtual = signature.isVirtual || same?.isVirtual === true;
  all.set(name, [{ ...signature, parameters, isVirtual }, ...known.filter((each) => each !== same)]);
  return parameters;
}

/** What a constructor does before its body: its bases and then its fields, in the order of the class. */
function initialisers(context: Context, owner: Class, at: Span): Statement[] {
  const self = named("this", at);
  const given = new Map<string, Statement>();
  const ofBase = (base: string, args: readonly Expression[], span: Span): Statement =>
    running(library("construct base", [self, constant(base, span), ...args], span));
  for (let hasMore = context.accept(":"); hasMore; hasMore = context.accept(",")) {
    const start = context.position;
    const { name, end } = pathAt(context);
    context.position = end;
    const field = owner.fields.find((each) => each.name === name);
    if (field === undefined) {
      const list = context.peek() === "{" ? braces(context) : undefined;
      given.set(name, ofBase(name, list?.kind === "list" ? list.items : argumentList(context), context.since(start)));
      continue;
    }
    const target: Expression = { kind: "field", target: self, name, at: context.since(start) };
    const made = constructed(context, field.type, start);
    const isShared = made.kind === "new" && "copied" in field.type && field.type.copied === false;
    const value = made.kind === "convert" ? made.value : isShared ? made.args[0] : made;
    const meaning = owner.members.get(name);
    const isIndirect = meaning?.kind === "variable" && meaning.isIndirect;
    given.set(
      name,
      running(assign(target, isIndirect ? { kind: "address", of: value, at: value.at } : value, made.at)),
    );
  }
  const delegation = given.get(owner.name);
  if (delegation !== undefined) return [delegation];
  const byDefault = ({ name, type, value }: Variable): Statement[] =>
    value === undefined && (isArithmetic(type) || type.kind === "pointer")
      ? []
      : [running(library("construct field", [self, constant(owner.name, at), constant(name, at)], at))];
  return [
    ...owner.bases.map((base) => given.get(base) ?? ofBase(base, [], at)),
    ...owner.fields.flatMap((field) => given.get(field.name) ?? byDefault(field)),
  ];
}

/** The numbers that a function's template takes are the lengths of the arrays that it is given. */
function templateLengths({ placeholders }: Context, parameters: readonly Variable[], at: Span): Statement[] {
  const lengthIn = (name: string, type: Type, holder: Expression): Expression[] => {
    if (type.kind !== "list" && type.kind !== "pointer") return [];
    if (type.kind === "list" && type.length?.kind === "name" && type.length.name === name)
      return [library("size", [holder], at)];
    return lengthIn(name, itemType(type), itemAt(holder, constant(0, at), at));
  };
  return placeholders
    .filter(({ type }) => type === undefined)
    .map(({ name }) => {
      const [value = unknown(at)] = parameters.flatMap((each) => lengthIn(name, each.type, named(each.name, at)));
      return { kind: "declare", name, type: INT, value, at };
    });
}

/** In the oldest C, the types of the parameters stand between the bracket and the body. */
function withOldTypes(context: Context, parameters: readonly Variable[]): readonly Variable[] {
  const types = new Map<string, Declarator>();
  for (; startsType(context); context.expect(";")) {
    const { type } = specifiers(context);
    do {
      const declared = declarator(context, type);
      types.set(declared.name, declared);
    } while (context.accept(","));
  }
  return parameters.map((each) => ({ ...each, type: types.get(each.name)?.type ?? each.type }));
}

/** Whether it had a body, after which no semicolon is needed. */
export function declareFunction(context: Context, { words }: Specifiers, declared: Declarator, start: number): boolean {
  const owner = declared.owner ?? (words.has("friend") || context.isInFunction ? undefined : context.owner);
  const name = declared.name === owner?.name ? "new" : declared.name;
  let isConst = false;
  while (["const", "noexcept", "override", "final", "throw"].includes(context.peek())) {
    if (context.next() === "const") isConst = true;
    if (context.peek() === "(") context.skip();
  }
  const written = context.accept("->") ? typeName(context) : declared.type;
  const returnsReference = declared.isReference && !words.has("const");
  const isUntyped = name === "new" || name.startsWith("operator ");
  const returns = isUntyped ? ANY : declared.isReference ? shared(written) : written;
  const isOld =
    !context.isCpp &&
    declared.parameters?.some(({ name: each }) => each === context.peek(1) || each === context.peek(2)) === true &&
    startsType(context);
  const given = isOld ? withOldTypes(context, declared.parameters ?? []) : (declared.parameters ?? []);
  const signature = {
    parameters: given,
    returns,
    isOpen: isOld || declared.isOpen === true,
    isVirtual: words.has("virtual"),
  };
  const parameters = note(owner?.methods ?? context.signatures, name, signature);
  if (context.accept("=")) {
    const isDefault = context.next() === "default" && name === "new" && parameters.length === 0;
    const at = context.since(start);
    if (isDefault && owner)
      context.pending.push(
        () =>
          void context.functions.push({
            name,
            owner: owner.name,
            parameters,
            returns,
            body: initialisers(context, owner, at),
            at,
          }),
      );
    else if (name === "operator=") owner?.methods.delete(name);
    return false;
  }
  if (context.peek() !== "{" && context.peek() !== ":") return false;
  if (context.isInFunction && owner === undefined) context.refuse(start);
  const bodyAt = context.position;
  while (
    context.peek() !== "" &&
    (context.peek() !== "{" || (/\w|>/u.test(context.peek(-1)) && context.position > bodyAt))
  )
    context.skip();
  context.skip();
  const at = context.since(start);
  const body = owner?.placeholders.length ? [] : templateLengths(context, parameters, declared.at);
  const isStatic = owner !== undefined && words.has("static");
  const definition: Definition = {
    name,
    owner: owner?.name,
    isStatic,
    parameters,
    returns,
    returnsReference,
    body,
    at,
  };
  const twin = context.functions.find(
    (each) => each.name === name && each.owner === owner?.name && keyOf(each.parameters) === keyOf(parameters),
  );
  // Values cannot tell an enum from an int, nor a function from its twin in another file or namespace.
  const takesEnum = name.startsWith("operator") && parameters.some(({ type }) => context.enums.has(type));
  if ((twin && !owner && !twin.keepsThis) || (takesEnum && !owner)) context.giveUp(declared.at);
  if (twin && !isConst) context.functions.splice(context.functions.indexOf(twin), 0, definition);
  else context.functions.push(definition);
  if (owner === undefined) context.defined.add(name);
  if (!owner && !context.owner && context.placeholders.length > 0)
    context.templates.push({ definition, placeholders: context.placeholders });
  const blocks = context.blocks.filter((block) => block !== context.owner?.members);
  const around = owner ?? context.owner;
  const readBody = (): Statement[] => [
    ...(name === "new" && owner ? initialisers(context, owner, declared.at) : []),
    ...context.read.block(context),
  ];
  context.pending.push(() => {
    const current = context.blocks;
    context.blocks = blocks;
    const read = (): Statement[] => context.within(around, () => functionBody(context, parameters, readBody));
    for (const each of context.visiting(bodyAt, () => context.orSkipped(read))) body.push(each);
    context.blocks = current;
  });
  return true;
}
