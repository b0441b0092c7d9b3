/** Reads types: the words with which a declaration starts, and the stars and brackets around each of its names. */

import { ANY } from "../../program.js";
import type { Expression, Span, Type, Variable } from "../../program.js";
import { bareName, nodesIn, replaced } from "../../walk.js";
import {
  AUTO,
  BYTE,
  CHAR,
  DOUBLE,
  FLOAT,
  FOREIGN,
  WIDGET,
  INT,
  LONG,
  SHORT,
  isArray,
  nameOfType,
  pointerTo,
  shared,
  signatureOf,
} from "../types.js";
import type { Class, Context } from "./context.js";
import { LIBRARY_TYPES, TEMPLATES, instanceOf, isQtWindowClass } from "./library-types.js";
import { isWord, wordsIn } from "./tokens.js";

const BASIC = wordsIn("void char short int long float double signed unsigned");
const QUALIFIERS = wordsIn("const constexpr static extern inline register volatile typedef");
const CPP_QUALIFIERS = wordsIn("virtual explicit friend mutable typename thread_local");
export const KEYWORDS = wordsIn("if else for while do switch case default break continue return goto sizeof");
/** The level of `<<`: in the arguments of a template, `>` is no operator. */
const ABOVE_SHIFTS = 11;

/** A name with what qualifies it. Namespaces are left out. */
export interface Path {
  readonly name: string;
  readonly qualifier: string | undefined;
  /** The positions of the qualifier, of the name, and after the name and its template's arguments. */
  readonly qualifierAt: number;
  readonly nameAt: number;
  readonly end: number;
  readonly isStandard: boolean;
  readonly isGlobal: boolean;
}

export function pathAt(context: Context, start = context.position): Path {
  const isGlobal = context.textAt(start) === "::";
  let qualifier: string | undefined;
  let qualifierAt = start;
  let isStandard = false;
  for (let nameAt = start + Number(isGlobal); ;) {
    const name = context.textAt(nameAt);
    const meaning = isStandard ? undefined : context.find(name);
    const mayTakeTypes = context.isCpp && (meaning?.kind ?? "type") === "type" && name !== "operator";
    const end = (mayTakeTypes && context.textAt(nameAt + 1) === "<" && context.afterAngles(nameAt + 1)) || nameAt + 1;
    if (context.textAt(end) !== "::" || !isWord(name) || BASIC.has(name) || KEYWORDS.has(name))
      return { name, qualifier, qualifierAt, nameAt, end, isStandard, isGlobal };
    isStandard ||= name === "std";
    if (!context.namespaces.has(name)) {
      qualifier = name;
      qualifierAt = nameAt;
    }
    nameAt = end + 1;
  }
}

function namesType(context: Context, { name, qualifier, nameAt, end, isStandard }: Path): boolean {
  const meaning = isStandard ? undefined : context.find(name);
  if (name === qualifier || !isWord(name) || KEYWORDS.has(name)) return false;
  if (qualifier !== undefined && context.member(qualifier, name)?.kind === "variable") return false;
  if (meaning !== undefined) return meaning.kind === "type";
  if (context.signatures.has(name) || context.methods(qualifier ?? context.owner?.name, name).length > 0) return false;
  if (LIBRARY_TYPES.has(name) || isQtWindowClass(name) || (TEMPLATES.has(name) && end > nameAt + 1)) return true;
  if (["new", "delete", "throw", "operator", "this"].includes(name)) return false;
  // Nothing here declares it, but only a type can stand so before a name.
  const following = [0, 1, 2, 3].map((ahead) => context.textAt(end + ahead)).map((text) => (isWord(text) ? "w" : text));
  const startsStatement = /^[;{}]?$/u.test(context.textAt(context.position - 1));
  return following[0] === "w" || (startsStatement && /^[*&]+w[=;,(]/u.test(following.join("")));
}

const isQualifier = (context: Context, text: string): boolean =>
  QUALIFIERS.has(text) || (context.isCpp && CPP_QUALIFIERS.has(text));

function definesType(context: Context): boolean {
  const text = context.peek();
  return ["struct", "enum", "union"].includes(text) || (text === "class" && context.isCpp && !context.find(text));
}

export function startsType(context: Context): boolean {
  const text = context.peek();
  return (
    BASIC.has(text) ||
    isQualifier(context, text) ||
    definesType(context) ||
    text === "decltype" ||
    namesType(context, pathAt(context))
  );
}

/** A length that is worked out apart from the function in which it is written, so its local constants are put in. */
export function detached(context: Context, length: Expression): Expression {
  const locals = nodesIn(length).flatMap((node) => {
    const local = node.kind === "name" ? context.local(node.name) : undefined;
    if (local?.kind !== "variable" || context.placeholders.some(({ name }) => name === bareName(local.name))) return [];
    return [[node, local.value?.kind === "constant" ? local.value : { kind: "unknown", at: node.at }] as const];
  });
  return replaced(length, new Map(locals));
}

export function templateArguments(context: Context): (Type | Expression)[] {
  const args: (Type | Expression)[] = [];
  if (!context.accept("<")) return args;
  while (!context.peek().startsWith(">")) {
    args.push(
      startsType(context) ? typeName(context) : detached(context, context.read.expression(context, ABOVE_SHIFTS)),
    );
    if (!context.accept(",")) break;
  }
  context.closeAngle();
  return args;
}

/** A class template has one translation, so it can be used with one set of arguments. */
function instantiate(context: Context, template: Class, args: readonly (Type | Expression)[], start: number): void {
  const all = template.placeholders.map(({ fallback }, index) => args[index] ?? fallback ?? context.refuse(start));
  const isOwn = (arg: Type | Expression, index: number): boolean =>
    "at" in arg
      ? arg.kind === "name" && arg.name.startsWith(`${template.name}.`)
      : arg === template.placeholders[index].type;
  if (all.every(isOwn)) return;
  const key = JSON.stringify(
    all.map((arg) => ("at" in arg ? arg : signatureOf(arg))),
    (name, value: unknown) => (name === "at" ? 0 : value),
  );
  if (template.instance === key) return;
  if (template.instance !== undefined || all.some((arg) => !("at" in arg) && signatureOf(arg).includes("auto<")))
    context.refuse(start);
  template.instance = key;
  for (const [index, { name, type }] of template.placeholders.entries()) {
    const value = all[index];
    if ("at" in value)
      context.hoisted.push({ kind: "declare", name: `${template.name}.${name}`, type: INT, value, at: value.at });
    else if (type !== undefined) Object.assign(type, { name: undefined, copied: undefined }, value);
  }
}

export function namedType(
  context: Context,
  { name, nameAt, isStandard }: Pick<Path, "name" | "nameAt" | "isStandard">,
): Type {
  const meaning = isStandard ? undefined : context.find(name);
  context.position = nameAt + 1;
  const args = templateArguments(context);
  const template = context.classes.get(name);
  if (meaning?.kind === "type") {
    if (template !== undefined && args.length > 0) instantiate(context, template, args, nameAt);
    return meaning.type;
  }
  if (!TEMPLATES.has(name)) return LIBRARY_TYPES.get(name) ?? (isQtWindowClass(name) ? WIDGET : FOREIGN);
  const type = instanceOf(
    name,
    args.flatMap((arg) => ("at" in arg ? [] : [arg])),
  );
  const length = args.find((arg) => "at" in arg);
  return type.kind === "list" ? { ...type, length } : type;
}

function basicType(words: ReadonlySet<string>): Type {
  if (words.has("void")) return ANY;
  // The host has no number with its 64 binary digits.
  if (words.has("double") && words.has("long")) return FOREIGN;
  if (words.has("double") || words.has("float")) return words.has("float") ? FLOAT : DOUBLE;
  if (words.has("char")) return words.has("unsigned") ? BYTE : CHAR;
  const type = words.has("short") ? SHORT : words.has("long") ? LONG : INT;
  return words.has("unsigned") ? { ...type, unsigned: true } : type;
}

export interface Specifiers {
  /** `int` if none is written, as in old C. */
  readonly type: Type;
  readonly words: ReadonlySet<string>;
  readonly start: number;
}

export function specifiers(context: Context): Specifiers {
  const start = context.position;
  const words = new Set<string>();
  let type: Type | undefined;
  for (let isBasic = false; ;) {
    const text = context.peek();
    isBasic ||= BASIC.has(text);
    if (BASIC.has(text) || isQualifier(context, text)) words.add(context.next());
    else if (text === "__attribute__" && context.accept(text)) context.skip();
    else if (text === "[" && context.peek(1) === "[") context.skip();
    else if (text === "__int64" && context.accept(text)) isBasic = words.add("long").has("long");
    else if (type !== undefined || isBasic) break;
    else if (definesType(context)) type = context.nested(() => context.read.definedType(context));
    else if (context.accept("decltype")) {
      const found = context.typeOf(context.visiting(context.position + 1, () => context.read.expression(context)));
      context.skip();
      type = found.kind === "any" ? AUTO : found;
    } else if (namesType(context, pathAt(context)) && !startsConstructor(context))
      type = context.nested(() => namedType(context, pathAt(context)));
    else break;
  }
  return { type: type ?? basicType(words), words, start };
}

const startsConstructor = (context: Context): boolean =>
  !context.isInFunction &&
  context.block === context.owner?.members &&
  context.peek() === context.owner.name &&
  context.peek(1) === "(";

export interface Declarator {
  /** Empty if it has none. */
  readonly name: string;
  readonly owner?: Class;
  /** For a function, the type of its result. */
  readonly type: Type;
  readonly isReference: boolean;
  readonly parameters?: readonly Variable[];
  readonly isOpen?: boolean;
  readonly at: Span;
}

export function parameterList(context: Context): { parameters: Variable[]; isOpen: boolean } {
  context.expect("(");
  let isOpen = !context.isCpp && context.peek() === ")";
  if (context.peek(1) === ")") context.accept("void");
  const parameter = (index: number): Variable[] => {
    if (context.accept("...")) {
      isOpen = true;
      return [];
    }
    const { type: base, words } = specifiers(context);
    const { name, type: written, isReference, parameters, at } = declarator(context, base, false);
    // What cannot be changed through a reference needs no place, and may be given a value of another type.
    const isShared =
      isReference &&
      (words.has("const") || (context.textAt(context.position - 2) === "&&" && nameOfType(base) !== "auto"));
    const decayed = parameters
      ? AUTO
      : written.kind === "list" && isArray(written) && !isReference
        ? pointerTo(written.of)
        : written;
    const type = isShared ? shared(decayed) : decayed;
    const value = context.accept("=") ? context.read.expression(context) : undefined;
    context.block.set(name, { kind: "variable", name, type });
    return [{ name: name || `unnamed ${index + 1}`, type, value, isReference: isReference && !isShared, at }];
  };
  const parameters = context.inBlock(() => context.listUpTo(")", parameter)).flat();
  return { parameters, isOpen };
}

/** Whether a bracket after a name holds parameters, and not the arguments of a constructor. */
function opensParameters(context: Context): boolean {
  if (!context.isCpp || [")", "..."].includes(context.peek(1))) return true;
  if (!context.isInFunction && context.textAt(context.after(context.position)) === "{") return true;
  return context.visiting(context.position + 1, () => {
    const { end } = pathAt(context);
    return startsType(context) && !(/^[({]$/u.test(context.textAt(end)) && !/^[*&]$/u.test(context.textAt(end + 1)));
  });
}

export function operatorName(context: Context): string {
  if (startsType(context)) return `operator ${signatureOf(specifiers(context).type)}`;
  const sign = context.next();
  return `operator${sign}${sign === "(" || sign === "[" ? context.next() : ""}`;
}

function declaredName(context: Context): { name: string; owner?: Class } {
  if (!isWord(context.peek()) && context.peek() !== "~") return { name: "" };
  const { qualifier, nameAt } = pathAt(context);
  context.position = nameAt;
  const owner = qualifier === undefined ? undefined : (context.classes.get(qualifier) ?? context.refuse());
  if (KEYWORDS.has(context.peek())) context.stumble();
  const name = context.accept("~") ? `~${context.word()}` : context.word();
  return { name: name === "operator" && context.isCpp ? operatorName(context) : name, owner };
}

function withLengths(context: Context, of: Type): Type {
  if (!context.accept("[")) return of;
  const length = context.peek() === "]" ? undefined : context.read.expression(context);
  context.expect("]");
  return { kind: "list", of: context.nested(() => withLengths(context, of)), length };
}

export function declarator(context: Context, base: Type, mayConstruct = true): Declarator {
  let type = base;
  let isReference = false;
  for (; /^(?:\*|&&?|const|volatile)$/u.test(context.peek()); context.next()) {
    if (context.peek() === "*") type = type === AUTO ? AUTO : pointerTo(type);
    isReference ||= context.peek().startsWith("&");
  }
  if (context.peek() === "(" && /^[*&]$/u.test(context.peek(1))) {
    const inner = context.position + 1;
    context.skip();
    const isFunction = context.peek() === "(";
    if (isFunction) context.skip();
    const outer = isFunction ? AUTO : withLengths(context, type);
    return context.visiting(inner, () => context.nested(() => declarator(context, outer, mayConstruct)));
  }
  const start = context.position;
  const { name, owner } = declaredName(context);
  const at = context.since(start);
  return context.within(owner ?? context.owner, () => {
    if (context.peek() !== "(" || (mayConstruct && !opensParameters(context)))
      return { name, owner, type: withLengths(context, type), isReference, at };
    return { name, owner, type, isReference, ...context.nested(() => parameterList(context)), at };
  });
}

/** A type without a name, as in a cast. */
export function typeName(context: Context): Type {
  const { type, parameters } = declarator(context, specifiers(context).type, false);
  return parameters ? AUTO : type;
}
