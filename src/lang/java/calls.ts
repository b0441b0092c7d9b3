/** Translates calls of methods, and references to them. */
import type { Node } from "web-tree-sitter";
import { constant, declaring, library, named, unknown } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Span } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";
import { checked } from "./assignability.js";
import type { Context, Typed } from "./context.js";
import { textIn } from "./declarations.js";
import type { JavaClass, Method } from "./declarations.js";
import { entryFor } from "./library/library.js";
import { isWindowClass } from "./library/windows.js";
import { classIn, importedFrom, levelsOf, member, objectIn, openLevel, staticName, vague } from "./names.js";
import { methodResult, staticResult } from "./result-types.js";
import { ARGUMENT_TYPES } from "./rules/classes.js";
import { ENUM_VALUES } from "./rules/objects.js";
import { BOXES, UNKNOWN, arrayOf, plain, spelled } from "./types.js";

const OBJECT_METHODS = /^(?:toString|equals|hashCode|getClass|clone|wait|notify|notifyAll|finalize)$/u;
const PRINTERS = /^(?:PrintStream|PrintWriter|BufferedWriter)$/u;

export interface Call {
  readonly name: string;
  readonly args: readonly Typed[];
  readonly at: Span;
}

export const argumentsOf = (node: Node, context: Context): Typed[] =>
  partsOf(node.childForFieldName("arguments")).map((each) => context.typed(each));
export const valuesIn = (args: readonly Typed[]): Expression[] => args.map(({ value }) => value);
export const typesIn = ({ args, at }: Call): Expression =>
  constant(args.map(({ type }) => (spelled(type).startsWith("[") ? "" : spelled(type))).join(), at);

const methodsIn = (owner: JavaClass, name: string, { declarations }: Context): Method[] =>
  declarations.lineage(owner).flatMap(({ methods }) => methods.filter((each) => each.name === name));

export const fitting = (methods: readonly Method[], { args }: Call): Method[] =>
  methods.filter(({ parameters, gathers }) =>
    gathers ? args.length >= parameters.length - 1 : args.length === parameters.length,
  );

/** Whether the choice among these depends on the arguments' types. */
export const areRivals = (methods: readonly Method[]): boolean =>
  new Set(methods.map(({ parameters }) => parameters.map(spelled).join())).size > 1;

/** Notes the faults of a call, given all the methods that it could mean. */
export function checkCall(methods: readonly Method[], call: Call, context: Context): void {
  const { name, args, at } = call;
  const [only, ...others] = fitting(methods, call);
  if (only === undefined)
    context.fault("argument-count", at, name, String(args.length), String(methods.at(0)?.parameters.length ?? 0));
  else if (others.length === 0 && !only.gathers)
    for (const [index, arg] of args.entries()) checked(arg, only.parameters[index], context, true);
}

/** A call of a method that a class of the program has, or should have. */
function ownCall(owner: JavaClass, callee: Expression, call: Call, context: Context, hasObject: boolean): Typed {
  const { name, args, at } = call;
  const methods = methodsIn(owner, name, context);
  const candidates = fitting(methods, call);
  const isClosed = context.declarations.unknownBases(owner).length === 0 && !OBJECT_METHODS.test(name);
  // An abstract class need not declare the methods of the library's interfaces that it implements.
  const mayLack = context.declarations
    .lineage(owner)
    .some(({ bases }) => bases.slice(1).some((base) => !context.declarations.byName.has(base)));
  if (isClosed && methods.length > 0) checkCall(methods, call, context);
  else if (isClosed && !mayLack) context.fault("undeclared", at, name);
  if (isClosed && !hasObject && candidates.length > 0 && candidates.every(({ isStatic }) => !isStatic))
    context.fault("static-context", at, name);
  const results = new Set(candidates.map(({ returns }) => JSON.stringify(returns)));
  const component = args.length === 0 && owner.bases[0] === "Record" ? owner.fields.get(name)?.type : undefined;
  const needsTypes = areRivals(candidates) || (name === "equals" && args.length === 1);
  return {
    value: {
      kind: "call",
      callee,
      args: valuesIn(args),
      at,
      ...(needsTypes && { named: [[ARGUMENT_TYPES, typesIn(call)]] }),
    },
    type: results.size === 1 ? candidates[0].returns : (component ?? UNKNOWN),
  };
}

const printing = (value: Expression): Expression => ({ kind: "output", value, at: value.at });

function staticCall(className: string, call: Call, context: Context, nameAt = call.at): Typed {
  const { name, args, at } = call;
  const own = context.declarations.byName.get(className);
  if (
    own?.bases[0] === "Enum" &&
    ((name === "values" && args.length === 0) || (name === "valueOf" && args.length === 1))
  ) {
    const value = library(
      name === "values" ? "enum values" : "enum named",
      [named(staticName(own, ENUM_VALUES), at), ...valuesIn(args)],
      at,
    );
    return { value, type: arrayOf(plain(className), 1 - args.length) };
  }
  if (own !== undefined) return ownCall(own, named(staticName(own, name), nameAt), call, context, false);
  const path = `${className}.${name}`;
  const entry = entryFor(path, args.length);
  if (entry === undefined && isWindowClass(className))
    return vague(library("window call", [constant(name, at), constant(context.owner.name, at), ...valuesIn(args)], at));
  const value = entry === undefined ? unknown(at) : library(entry, valuesIn(args), at);
  return {
    value: className === "StdOut" ? printing(value) : value,
    type: staticResult(
      path,
      args.map(({ type }) => type),
    ),
  };
}

function objectCall(target: Typed, call: Call, context: Context, calleeAt = call.at): Typed {
  const { name, args, at } = call;
  const own = context.declarations.byName.get(target.type.name);
  if (own !== undefined) return ownCall(own, member(target.value, name, calleeAt), call, context, true);
  if (BOXES.has(target.type.name) || (target.type.name === "[]" && !OBJECT_METHODS.test(name)))
    context.fault("undeclared", at, name);
  const value: Expression<"call"> = {
    kind: "call",
    callee: member(target.value, name, calleeAt),
    args: valuesIn(args),
    at,
  };
  // Only the static types tell the removal of a number from the removal at an index, which a queue does not have.
  const types = /^(?:Collection|Queue|Deque)$/u.test(target.type.name) ? constant("Object", at) : typesIn(call);
  if (name === "remove" && args.length === 1) return vague({ ...value, named: [[ARGUMENT_TYPES, types]] });
  const prints = PRINTERS.test(target.type.name) && name !== "flush" && name !== "close";
  return { value: prints ? printing(value) : value, type: methodResult(target.type, name) };
}

function bareCall(call: Call, context: Context, nameAt: Span): Typed {
  const { name, args, at } = call;
  const levels = levelsOf(context, at);
  const isEnumMethod = (owner: JavaClass): boolean =>
    owner.bases[0] === "Enum" && (name === "values" || name === "valueOf");
  const isComponent = (owner: JavaClass): boolean => owner.bases[0] === "Record" && owner.fields.has(name);
  const declaring = levels.find(
    ({ owner }) => methodsIn(owner, name, context).length > 0 || isEnumMethod(owner) || isComponent(owner),
  );
  const owners = declaring ? [] : importedFrom(name, context);
  const imported = owners.find(
    (each) =>
      entryFor(`${each}.${name}`, args.length) ??
      context.declarations.byName.get(each)?.methods.some((method) => method.name === name),
  );
  if (owners.length > 0 && (imported !== undefined || !openLevel(context, at)))
    return imported ? staticCall(imported, call, context) : vague(unknown(at));
  const open = OBJECT_METHODS.test(name) ? undefined : openLevel(context, at);
  const { owner, self } = declaring ?? open ?? levels[0];
  if (isEnumMethod(owner)) return staticCall(owner.name, call, context);
  const methods = methodsIn(owner, name, context);
  const isStatic = self === undefined || (methods.length > 0 && methods.every((each) => each.isStatic));
  if (owner !== context.owner && owner.name !== "")
    return ownCall(
      owner,
      isStatic ? named(staticName(owner, name), nameAt) : member(self, name, nameAt),
      call,
      context,
      self !== undefined,
    );
  const { declarations } = context;
  const hasHeirs = (): boolean =>
    [...declarations.byName.values()].some((other) => other !== owner && declarations.lineage(other).includes(owner));
  // To the interpreter, a local of the same name hides a method, and a static field's value stands in no class.
  const isHidden = context.local(name) !== undefined || !context.isInMethod;
  // A private method is not overridden by one of the same name.
  const isFinal = methods.some(({ isPrivate }) => isPrivate) && hasHeirs();
  const callee =
    isFinal || (isHidden && (isStatic || owner.name === ""))
      ? named(`${owner.name}.${name}`, nameAt)
      : isHidden && self
        ? member(self, name, nameAt)
        : named(name, nameAt);
  return ownCall(owner, callee, call, context, self !== undefined);
}

export function invocation(node: Node, context: Context): Typed {
  const object = node.childForFieldName("object");
  const nameAt = spanOf(fieldOf(node, "name"));
  const className = object === null ? undefined : classIn(object, context);
  const target =
    object === null || object.type === "super" || className !== undefined ? undefined : objectIn(object, context);
  const call = { name: textIn(node, "name"), args: argumentsOf(node, context), at: spanOf(node) };
  const calleeAt = { ...call.at, end: nameAt.end };
  if (object === null) return bareCall(call, context, nameAt);
  if (target !== undefined) return objectCall(target, call, context, calleeAt);
  const isOfSuper = partsOf(node).some(({ type }) => type === "super");
  if (!isOfSuper) return staticCall(className ?? "", call, context, calleeAt);
  const base = className ?? context.owner.bases[0];
  const callee = named(`${base}.${call.name}`, calleeAt);
  const own = context.declarations.byName.get(base);
  return own
    ? ownCall(own, callee, call, context, true)
    : vague({ kind: "call", callee, args: valuesIn(call.args), at: call.at });
}

/** We do not know which interface it stands for, so it becomes a lambda for each number of arguments. */
export function methodReference(node: Node, context: Context): Expression {
  const { faults } = context.translation;
  const at = spanOf(node);
  const [left] = partsOf(node);
  const name = node.lastChild?.text ?? "";
  const className = classIn(left, context);
  if (left.type === "super" || left.type.endsWith("_type")) return unknown(at);
  const bound = className === undefined ? context.typed(left) : undefined;
  const own = context.declarations.byName.get(className ?? "");
  const count = faults.length;
  const resultFor = (args: Typed[]): Expression => {
    const call = { name, args, at };
    if (bound !== undefined) return objectCall({ ...bound, value: named("bound object", at) }, call, context).value;
    if (name === "new")
      return { kind: "new", type: { kind: "record", name: className ?? "" }, args: valuesIn(args), at };
    const isStatic = own
      ? fitting(methodsIn(own, name, context), call).some((each) => each.isStatic)
      : entryFor(`${className}.${name}`, args.length);
    if (isStatic || args.length === 0) return staticCall(className ?? "", call, context).value;
    return objectCall(args[0], { name, args: args.slice(1), at }, context).value;
  };
  const versions = [0, 1, 2, 3].map((length): Expression => {
    const parameters = Array.from({ length }, (_, index) => ({ name: `argument ${index}`, type: ANY, at }));
    const value = resultFor(parameters.map((each) => vague(named(each.name, at))));
    return {
      kind: "function",
      definition: { name: "", keepsThis: true, parameters, returns: ANY, body: [{ kind: "return", value, at }], at },
      at,
    };
  });
  // Most of the versions are never called, so their faults are not the program's.
  faults.length = count;
  const body = bound ? [{ ...declaring("bound object", at, bound.value), isFresh: true }] : [];
  return { kind: "sequence", body, result: library("by count", versions, at), at };
}
