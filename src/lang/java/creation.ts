/** Translates `new`, for objects and for arrays. */
import type { Node } from "web-tree-sitter";
import { constant, listOf, unknown } from "../nodes.js";
import type { Expression, Type } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";
import { checked } from "./assignability.js";
import { areRivals, argumentsOf, checkCall, fitting, typesIn, valuesIn } from "./calls.js";
import type { Call } from "./calls.js";
import type { Context, Typed } from "./context.js";
import { childOf } from "./declarations.js";
import type { JavaClass } from "./declarations.js";
import { capturedField, levelsOf, outerField, variableNamed } from "./names.js";
import { arrayOf, itemTypeOf, plain, translated } from "./types.js";
import type { JavaType } from "./types.js";

/** Translates a class that stands within a method. `base` is for one without a name. */
export function localClass(node: Node, context: Context, base?: string): JavaClass {
  const { translation, owner, isStatic } = context;
  const mayHaveOuter = node.type === "class_declaration" || node.type === "object_creation_expression";
  const added = context.declarations.addLocal(node, owner, mayHaveOuter && !isStatic, base);
  if (mayHaveOuter) translation.captures.set(added, { site: context, names: new Set() });
  translation.classBody(added, translation);
  return added;
}

export const constructorsOf = ({ methods }: JavaClass): JavaClass["methods"] =>
  methods.filter(({ name }) => name === "new");

export function checkConstructor(made: JavaClass, call: Call, context: Context): void {
  if (made.node.type === "class_declaration" && (constructorsOf(made).length > 0 || call.args.length > 0))
    checkCall(constructorsOf(made), call, context);
}

/** `given` are names and values of hidden fields, in turn. `around` is the object in `around.new Inner()`. */
export function construction(
  made: JavaClass,
  call: Call,
  context: Context,
  given: Expression[] = [],
  around?: Expression,
): Expression {
  const { declarations, translation } = context;
  const { at } = call;
  const hidden = [...given];
  for (const each of declarations.lineage(made)) {
    if (each.isInner) {
      const level = levelsOf(context, at).find(
        ({ owner }) => each.outer && declarations.lineage(owner).includes(each.outer),
      );
      if (around === undefined && level !== undefined && level.self === undefined)
        context.fault("static-context", at, "this");
      hidden.push(constant(outerField(each), at), around ?? level?.self ?? unknown(at));
    }
    for (const name of translation.captures.get(each)?.names ?? [])
      hidden.push(constant(capturedField(name), at), variableNamed(name, at, context)?.value ?? unknown(at));
  }
  const type: Type = { kind: "record", name: made.name };
  const args = valuesIn(call.args);
  if (hidden.length === 0 && !areRivals(fitting(constructorsOf(made), call))) return { kind: "new", type, args, at };
  return { kind: "library", name: "new with", type, args: [listOf(hidden, at), typesIn(call), ...args], at };
}

export function newObject(node: Node, context: Context): Typed {
  const { byName } = context.declarations;
  const written = fieldOf(node, "type");
  const around = node.firstChild?.isNamed ? context.typed(node.firstChild) : undefined;
  const type = around
    ? plain(byName.get(around.type.name)?.classes.get(written.text)?.name ?? "")
    : context.typeOf(written);
  const call = { name: type.name, args: argumentsOf(node, context), at: spanOf(node) };
  const made = childOf(node, "class_body") ? localClass(node, context, type.name) : byName.get(type.name);
  if (made === undefined)
    return {
      value: { kind: "new", type: { kind: "record", name: type.name }, args: valuesIn(call.args), at: call.at },
      type,
    };
  checkConstructor(made, call, context);
  return { value: construction(made, call, context, [], around?.value), type: plain(made.name, ...type.of) };
}

/** A variable's first value, which may be a list in braces. */
export function initialValue(node: Node, type: JavaType, context: Context): Expression {
  if (node.type !== "array_initializer") return checked(context.typed(node), type, context);
  return {
    kind: "list",
    name: "braces",
    items: partsOf(node).map((each) => initialValue(each, itemTypeOf(type), context)),
    at: spanOf(node),
  };
}

export function newArray(node: Node, context: Context): Typed {
  const at = spanOf(node);
  const dimensions = node.childrenForFieldName("dimensions");
  const depth = dimensions.reduce(
    (sum, each) => sum + (each.type === "dimensions" ? each.text.split("[").length - 1 : 1),
    0,
  );
  const type = arrayOf(context.typeOf(fieldOf(node, "type")), depth);
  const braces = node.childForFieldName("value");
  if (braces !== null)
    return { value: { kind: "convert", type: translated(type), value: initialValue(braces, type, context), at }, type };
  const lengths = dimensions.flatMap(partsOf).map((each) => checked(context.typed(each), plain("int"), context));
  const sized = (whole: Type, index: number): Type =>
    whole.kind === "list" && index < lengths.length
      ? { ...whole, length: lengths[index], of: sized(whole.of, index + 1) }
      : whole;
  return { value: { kind: "new", type: sized(translated(type), 0), args: [], at }, type };
}
