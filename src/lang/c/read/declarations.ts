/** Reads declarations: of variables, of the names of types, of templates and of namespaces. */
import { constant, library, named } from "../../nodes.js";
import type { Expression, Statement, Type, Variable } from "../../program.js";
import { AUTO, INT, isArithmetic, isArray, nameOfType, pointerTo, recordType, shared } from "../types.js";
import type { Context, Placeholder } from "./context.js";
import { braces, constructed, expression, lengthsIn } from "./expressions.js";
import { declareFunction } from "./functions.js";
import { lambda } from "./lambdas.js";
import { declarator, detached, pathAt, specifiers, typeName } from "./specifiers.js";
import type { Declarator, Specifiers } from "./specifiers.js";

const isZero = (node: Expression): boolean =>
  node.kind === "list" ? node.items.every(isZero) : node.kind === "constant" && node.value === 0;

/** The type that `auto` stands for, as far as it can be told. */
export function deduced(type: Type, given: Type): Type {
  if (type !== AUTO || given.kind === "any" || isArray(given) || given.kind === "pointer") return type;
  return "copied" in given && !given.copied ? { ...given, copied: true } : given;
}

/** `auto [a, b]`, with the cursor at its bracket. It gives the statements, once the value is known. */
export function bindings(context: Context, isReference: boolean): (value: Expression) => Statement[] {
  const start = context.position;
  context.expect("[");
  const parts = context.listUpTo("]", () => ({ at: context.spanAt(), name: context.word() }));
  const whole = `parts ${start}`;
  const at = context.since(start);
  return (value) => [
    { kind: "declare", name: whole, type: AUTO, value, isReference, at },
    ...parts.map((part, index): Statement => {
      context.block.set(part.name, { kind: "variable", name: part.name, type: AUTO });
      return {
        kind: "declare",
        ...part,
        type: AUTO,
        value: library("get", [named(whole, at), constant(index, at)], at),
        isReference: true,
      };
    }),
  ];
}

export const startsBindings = (context: Context): boolean =>
  context.peek(Number(context.peek().startsWith("&"))) === "[";

function firstValue(context: Context, { name, type, isReference }: Declarator, start: number): Expression | undefined {
  if (context.accept("=")) {
    const value = context.peek() === "[" ? lambda(context, name) : expression(context);
    const lengths = type.kind === "pointer" ? lengthsIn(type.to) : [];
    // Memory for rows whose length is a variable.
    return lengths.length > 0
      ? { kind: "library", name: "rows of", args: [value, ...lengths], type, at: value.at }
      : value;
  }
  if (context.peek() === "{" && isArray(type)) return braces(context);
  if (context.peek() !== "(" && context.peek() !== "{") return undefined;
  const made = constructed(context, type, start);
  const only =
    made.kind === "convert" ? made.value : made.kind === "new" && (type === AUTO || isReference) ? made.args[0] : made;
  return type === AUTO && only.kind === "list" ? only.items[0] : only;
}

/** A global's name in the translation. A second file may have a `static` one of the same name. */
function globalName(context: Context, { name, owner, at }: Declarator, words: ReadonlySet<string>): string {
  const holder = owner ?? context.owner;
  if (holder !== undefined) return `${holder.name}.${name}`;
  const earlier = context.globals.get(name);
  if (earlier === undefined) return name;
  const isPrivate = words.has("static") || words.has("const") || words.has("constexpr");
  if (context.hasNamespace) context.giveUp(at);
  return isPrivate || earlier.isPrivate ? `line ${at.line}.${name}` : name;
}

function variable(context: Context, { words }: Specifiers, declared: Declarator, start: number): Statement[] {
  const isField = context.block === context.owner?.members && !words.has("static");
  const isGlobal = !isField && (!context.isInFunction || context.block === context.owner?.members);
  if (words.has("extern") && context.peek() !== "=") {
    if (!context.globals.has(declared.name))
      context.blocks[0].set(declared.name, { kind: "variable", name: declared.name, type: declared.type });
    return [];
  }
  const name = isGlobal ? globalName(context, declared, words) : declared.name;
  const block = declared.owner?.members ?? (isGlobal && !context.owner ? context.blocks[0] : context.block);
  const isRepeated = !isGlobal && block.get(name)?.kind === "variable" && !context.outliving.has(block.get(name));
  if (isRepeated) context.fault("redeclared", declared.at, name);
  const meaning = { kind: "variable", name, type: declared.type } as const;
  block.set(declared.name, meaning);
  let value = context.within(declared.owner ?? context.owner, () => firstValue(context, declared, start));
  const at = context.since(start);
  if (context.peek() === ":" && isField) context.refuse(start);
  let type = value ? sizedBy(deduced(declared.type, context.typeOf(value)), value) : declared.type;
  const isConstant = (words.has("const") || words.has("constexpr")) && isArithmetic(type);
  if (block.get(declared.name) === meaning)
    block.set(declared.name, { ...meaning, type, isConstant, value: isConstant ? value : undefined });
  // The parameter of a function template is known only by its values, so a number is made like one of them.
  if (
    type !== AUTO &&
    nameOfType(type) === "auto" &&
    !context.owner?.placeholders.length &&
    value?.kind === "constant"
  ) {
    const sample = context.sampleOf(type);
    value =
      sample === undefined || sample === name
        ? context.refuse(start)
        : library("number like", [value, named(sample, at)], value.at);
  }
  // A global array is zeros anyway, and without a value it may grow with the board.
  if (value && isArray(type))
    value =
      isGlobal && isZero(value) && lengthsIn(type).length > 0 ? undefined : { kind: "new", type, args: [value], at };
  const isShared = declared.isReference && (isField || isGlobal || words.has("const"));
  const isIndirect = isShared && (isField || !words.has("const")) && (isArithmetic(type) || type.kind === "pointer");
  if (isIndirect && (!isField || value)) context.refuse(start);
  if (isShared) type = isIndirect ? pointerTo(type) : shared(type);
  if (isIndirect) block.set(name, { ...meaning, type, isIndirect });
  const made: Variable = { name, type, value, isReference: declared.isReference && !isShared, at };
  if (isField) context.owner?.fields.push({ ...made, type: detachedType(context, type) });
  if (isField) return [];
  if (!isGlobal) return [{ kind: "declare", ...made, isStatic: words.has("static") }];
  context.globals.set(name, { isPrivate: words.has("static") || isConstant });
  if (!context.owner) return [{ kind: "declare", ...made }];
  if (value !== undefined || words.has("inline")) context.hoisted.push({ kind: "declare", ...made });
  return [];
}

function detachedType(context: Context, type: Type): Type {
  return type.kind === "list" && type.length
    ? { ...type, of: detachedType(context, type.of), length: detached(context, type.length) }
    : type;
}

/** The names of types that a class declares are known outside it too, where they are written with the class. */
export function nameType(context: Context, name: string, type: Type): void {
  (context.isInFunction ? context.block : context.blocks[0]).set(name, { kind: "type", type });
  if (!context.isInFunction) context.owner?.members.set(name, { kind: "type", type });
}

/** Up to its semicolon, which is left for a `for` or an `if` to take. It gives nothing for a function with a body. */
export function declarators(context: Context, given: Specifiers): Statement[] | undefined {
  const start = given.start;
  if (context.peek() === ";") return [];
  if (given.type === AUTO && startsBindings(context)) {
    const bind = bindings(context, context.accept("&") || context.accept("&&"));
    context.expect("=");
    return bind(expression(context));
  }
  const made: Statement[] = [];
  do {
    const from = context.position;
    const declared = declarator(context, given.type);
    if (declared.name === "") context.stumble();
    if (given.words.has("typedef")) nameType(context, declared.name, declared.parameters ? AUTO : declared.type);
    else if (declared.parameters === undefined) made.push(...variable(context, given, declared, from));
    else if (declareFunction(context, given, declared, start)) return undefined;
  } while (context.accept(","));
  return made;
}

function using(context: Context): void {
  if (context.peek(1) === "=") {
    const name = context.word();
    context.next();
    if (context.placeholders.length > 0 && !context.owner) context.refuse();
    nameType(context, name, typeName(context));
  } else {
    context.accept("namespace");
    const { name, qualifier, end } = pathAt(context);
    if (name === qualifier) context.refuse();
    context.position = end;
  }
  context.expect(";");
}

function placeholder(context: Context): Placeholder {
  const isType = context.accept("typename") || context.accept("class");
  if (!isType) specifiers(context);
  if (context.peek() === "...") context.refuse();
  const name = context.word();
  const fallback = context.accept("=") ? (isType ? typeName(context) : expression(context, 11)) : undefined;
  return { name, type: isType ? recordType("auto") : undefined, fallback };
}

/** The class whose template the declaration at the cursor defines, or belongs to. */
function classAhead(context: Context): string | undefined {
  if (["class", "struct"].includes(context.peek())) return context.peek(1);
  for (let at = context.position; !["(", ";", "{", ""].includes(context.textAt(at)); at++) {
    const { qualifier, end } = pathAt(context, at);
    if (qualifier !== undefined && context.classes.has(qualifier) && !/^\w+$/u.test(context.textAt(end)))
      return qualifier;
  }
  return undefined;
}

function template(context: Context): Statement[] {
  context.expect("<");
  if (context.peek() === ">") context.giveUp(context.spanAt());
  const written = context.listUpTo(">", () => placeholder(context));
  const owner = classAhead(context);
  const known = context.classes.get(owner ?? "")?.placeholders;
  const around = context.placeholders;
  context.placeholders = written.map((each, index) => known?.[index] ?? each);
  const parameters = new Map(
    written.map(({ name }, index) => {
      const { type, name: own } = context.placeholders[index];

      return [
        name,
        type
          ? ({ kind: "type", type } as const)
          : ({ kind: "variable", name: owner ? `${owner}.${own}` : name, type: INT } as const),
      ];
    }),
  );
  // They lie under the members of a class, which must stay the innermost block.
  const depth = context.blocks.length - Number(context.block === context.owner?.members);
  context.blocks.splice(depth, 0, parameters);
  try {
    return declaration(context);
  } finally {
    context.blocks.splice(depth, 1);
    context.placeholders = around;
  }
}

function enclosed(context: Context): Statement[] {
  const made: Statement[] = [];
  context.expect("{");
  while (!context.accept("}")) for (const each of outerDeclaration(context)) made.push(each);
  return made;
}

export function declaration(context: Context): Statement[] {
  if (context.accept(";")) return [];
  if (context.isCpp && context.accept("template")) return template(context);
  if (context.accept("using")) using(context);
  else if (context.accept("static_assert")) context.skip();
  else if (context.accept("namespace")) {
    if (context.peek() !== "{") context.namespaces.add(context.word());
    if (context.accept("=")) {
      context.position = pathAt(context).end;
      return [];
    }
    context.hasNamespace = true;
    return enclosed(context);
  } else if (context.peek() === "extern" && context.peek(1).startsWith('"')) {
    context.position += 2;
    return context.peek() === "{" ? enclosed(context) : declaration(context);
  } else {
    const made = declarators(context, specifiers(context));
    if (made !== undefined) context.expect(";");
    return made ?? [];
  }
  return [];
}

export function readPending(context: Context): void {
  for (const read of context.pending.splice(0)) read();
}

/** One outside any function or class. */
export function outerDeclaration(context: Context): Statement[] {
  if (context.peek() === "") context.stumble("}");
  const start = context.position;
  const made = context.orSkipped(() => declaration(context));
  readPending(context);
  context.parts.push({ start, end: context.position });
  return [...context.hoisted.splice(0), ...made];
}

/** An array with the length that its initialiser gives it. */
function sizedBy(type: Type, value: Expression): Type {
  if (type.kind !== "list" || !isArray(type) || type.length !== undefined) return type;
  const [only] = value.kind === "list" ? value.items : [value];
  if (only?.kind === "constant" && typeof only.value === "string" && type.of.kind === "int")
    return { ...type, length: constant(only.value.length + 1, value.at) };
  return type;
}
