/** What a name means where it stands: a local, a field of this or of an outer object, a class, or a constant of the library. */
import type { Node } from "web-tree-sitter";
import { constant, library, named, unknown } from "../nodes.js";
import type { Expression, Span } from "../program.js";
import { fieldOf, spanOf } from "../syntax.js";
import type { Context, Typed } from "./context.js";
import { textIn } from "./declarations.js";
import type { Field, JavaClass } from "./declarations.js";
import { LIBRARY } from "./library/library.js";
import { isWindowClass } from "./library/windows.js";
import { staticResult } from "./result-types.js";
import { UNKNOWN, plain } from "./types.js";

/** A class around some code. `self` is its object, if the code has one. */
export interface Level {
  readonly owner: JavaClass;
  readonly self: Expression | undefined;
}

export const member = (target: Expression, name: string, at: Span): Expression => ({ kind: "field", target, name, at });
export const staticName = ({ name: owner }: JavaClass, name: string): string =>
  owner === "" ? name : `${owner}.${name}`;
export const vague = (value: Expression): Typed => ({ value, type: UNKNOWN });
/** Hidden fields. */
export const outerField = ({ name }: JavaClass): string => `around ${name}`;
export const capturedField = (name: string): string => `captured ${name}`;

/** The innermost first. */
export function levelsOf({ owner: first, isStatic }: Context, at: Span): Level[] {
  const levels: Level[] = [];
  let self = isStatic ? undefined : named("this", at);
  for (let owner: JavaClass | undefined = first; owner; owner = owner.outer) {
    levels.push({ owner, self });
    self = self && owner.isInner ? member(self, outerField(owner), at) : undefined;
  }
  return levels;
}

const fieldIn = (owner: JavaClass, name: string, { declarations }: Context): Field | undefined =>
  declarations
    .lineage(owner)
    .find(({ fields }) => fields.has(name))
    ?.fields.get(name);

const staticField = ({ owner, name, type }: Field, at: Span): Typed => ({
  value: named(staticName(owner, name), at),
  type,
});

/** The classes whose static member of this name is imported. */
export function importedFrom(name: string, { declarations, owner }: Context): string[] {
  const paths = declarations
    .importsAround(owner)
    .filter((path) => path.startsWith("static ") && (path.endsWith(".*") || path.endsWith(`.${name}`)));
  return paths.map((path) => declarations.classAt(path.slice("static ".length, path.lastIndexOf(".")), owner));
}

function classMember(className: string, name: string, at: Span, context: Context): Typed | undefined {
  const own = context.declarations.byName.get(className);
  const field = own && fieldIn(own, name, context);
  if (field?.isStatic === false) context.fault("static-context", at, name);
  if (field !== undefined) return field.isStatic ? staticField(field, at) : vague(unknown(at));
  const path = `${className}.${name}`;
  if (LIBRARY.has(path)) return { value: library(path, [], at), type: staticResult(path, []) };
  const isOfWindow = own ? context.declarations.unknownBases(own).some(isWindowClass) : isWindowClass(className);
  return isOfWindow ? vague(library("window constant", [constant(path, at)], at)) : undefined;
}

/** A variable that the program declares or imports. */
export function variableNamed(name: string, at: Span, context: Context): Typed | undefined {
  const local = context.local(name);
  if (local !== undefined) return { value: named(name, at), type: local.type };
  for (const { owner, self } of levelsOf(context, at)) {
    const field = fieldIn(owner, name, context);
    if (field?.isStatic) return staticField(field, at);
    if (field !== undefined && self === undefined) context.fault("static-context", at, name);
    if (field !== undefined)
      return {
        value: self === undefined || owner === context.owner ? named(name, at) : member(self, name, at),
        type: field.type,
      };
    const capture = context.translation.captures.get(owner);
    const captured = capture?.site.local(name);
    if (captured === undefined) continue;
    capture?.names.add(name);
    return { value: self ? member(self, capturedField(name), at) : unknown(at), type: captured.type };
  }
  const owners = importedFrom(name, context).filter((each) => !isWindowClass(each) || name === name.toUpperCase());
  return owners.map((each) => classMember(each, name, at, context)).find((each) => each !== undefined);
}

/** The nearest class around that may inherit names which we do not know. A window is the likeliest to. */
export function openLevel(context: Context, at: Span): Level | undefined {
  const basesOf = ({ owner }: Level): string[] => context.declarations.unknownBases(owner);
  const open = levelsOf(context, at).filter((level) => basesOf(level).length > 0);
  return open.find((level) => basesOf(level).some((base) => base === "Thread" || isWindowClass(base))) ?? open.at(0);
}

export function nameExpression(node: Node, context: Context, mayBeClass = false): Typed {
  const { text: name } = node;
  const at = spanOf(node);
  const found = variableNamed(name, at, context);
  if (found !== undefined) return found;
  const open = openLevel(context, at);
  const mayBeImported = importedFrom(name, context).length > 0;
  if (open === undefined && !mayBeImported && !mayBeClass) context.fault("undeclared", at, name);
  // Without a `main`, whoever calls a method may supply what it lacks.
  const isSupplied = context.translation.main === undefined && name !== name.toUpperCase();
  if (isSupplied || (open === undefined && !mayBeImported && !mayBeClass)) return vague(named(name, at));
  if (open !== undefined && name === name.toUpperCase())
    return classMember(open.owner.name, name, at, context) ?? vague(unknown(at));
  return vague(
    open?.self && context.declarations.unknownBases(open.owner).includes("Point")
      ? member(open.self, name, at)
      : unknown(at),
  );
}

/** The class that stands before a dot, if it is one. */
export function classIn(node: Node, context: Context): string | undefined {
  if (!/^(?:identifier|field_access|(?:scoped_)?type_identifier)$/u.test(node.type)) return undefined;
  const { declarations, owner } = context;
  const { text } = node;
  const parts = text.split(".");
  if (!/^[\p{L}\d_$.]+$/u.test(text) || parts.includes("this") || parts[0] === "super") return undefined;
  const faults = context.translation.faults.length;
  const isVariable = variableNamed(parts[0], spanOf(node), context) !== undefined;
  context.translation.faults.length = faults;
  if (isVariable) return undefined;
  const name = declarations.classAt(text, owner);
  if (declarations.byName.has(name)) return name;
  if (text === "Map.Entry") return name;
  if (parts[0] === "TimeUnit") return text;
  const firstCapital = parts.findIndex((part) => /^[A-Z]/u.test(part));
  return firstCapital === parts.length - 1 && !declarations.find(parts[0], owner) ? name : undefined;
}

/** What stands before a dot. A name that is not declared may be a class that we were not given. */
export const objectIn = (node: Node, context: Context): Typed =>
  node.type === "identifier" ? nameExpression(node, context, true) : context.typed(node);

export function fieldExpression(node: Node, context: Context): Typed {
  const { declarations } = context;
  const object = fieldOf(node, "object");
  const name = textIn(node, "field");
  const at = spanOf(node);
  const className = classIn(object, context);
  if (name === "this")
    return {
      value: levelsOf(context, at).find(({ owner }) => owner.name === className)?.self ?? unknown(at),
      type: plain(className ?? ""),
    };
  const target = className === undefined ? objectIn(object, context) : undefined;
  const own = declarations.byName.get(className ?? target?.type.name ?? "");
  const field = own && fieldIn(own, name, context);
  const isMissing =
    own && !field && declarations.unknownBases(own).length === 0 && !declarations.memberClass(own, name);
  if (isMissing) context.fault("undeclared", at, name);
  if (target === undefined) return classMember(className ?? "", name, at, context) ?? vague(unknown(at));
  if (field?.isStatic && target.value.kind === "name") return staticField(field, at);
  const isCount = target.type.name === "[]" ? name === "length" : target.type.name === "Point" && !own;
  if (target.type.name === "[]" && !isCount) context.fault("undeclared", at, name);
  return { value: member(target.value, name, at), type: field?.type ?? (isCount ? plain("int") : UNKNOWN) };
}
