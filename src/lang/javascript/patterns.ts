/** Translates what is assigned to: a name, a member, or a pattern that takes a value apart. */
import type { Node } from "web-tree-sitter";
import { blockOf, declaring, itemAt, library, listOf, named, running, storing } from "../nodes.js";
import type { Expression, Statement } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";
import { bindingOf, fieldAt, helperFor } from "./context.js";
import type { Context } from "./context.js";
import { keyOf } from "./literals.js";

export const isName = ({ type }: Node): boolean =>
  type === "identifier" || type === "shorthand_property_identifier_pattern";

export const isPattern = (node: Node): boolean => node.type.endsWith("_pattern") && !isName(node);

export const targetOf = (node: Node, context: Context): Expression =>
  isName(node) ? named(node.text, spanOf(node)) : context.expression(node);

/** What throws in place of an assignment to this name, if anything does. */
export function refusalOf(name: Node, context: Context): Expression | undefined {
  const binding = isName(name) ? bindingOf(name.text, context) : undefined;
  return binding === "const" || typeof binding === "function"
    ? library("constant assigned", [context.expression(name)], spanOf(name))
    : undefined;
}

/** The elements of an array or of its pattern, with `undefined` for each that is left out. */
export function elementsOf(node: Node): (Node | undefined)[] {
  const elements: (Node | undefined)[] = [];
  let commas = 0;
  for (const child of node.children)
    if (child.type === "," && elements.length < ++commas) elements.push(undefined);
    else if (child.isNamed && !child.isExtra) elements.push(child);
  return elements;
}

function unpacked(pattern: Node, value: Expression, context: Context): Statement[] {
  const at = spanOf(pattern);
  const helpers: Statement[] = [];
  const later: Statement[] = [];
  const targets = elementsOf(pattern).map((element, index): Expression => {
    const isRest = element?.type === "rest_pattern";
    const inner = isRest ? partsOf(element)[0] : element;
    const helper = `${helperFor(pattern)} ${index}`;
    const isDirect = inner !== undefined && !isPattern(inner) && later.length === 0;
    const target = isDirect ? targetOf(inner, context) : named(helper, at);
    if (!isDirect) helpers.push(declaring(helper, at));
    if (!isDirect && inner !== undefined) later.push(...assigned(inner, target, context));
    return isRest ? { kind: "spread", value: target, at } : target;
  });
  const unpacking = storing(listOf(targets, at), value, at);
  return helpers.length === 0 ? [unpacking] : [blockOf([...helpers, unpacking, ...later], at)];
}

function takenApart(pattern: Node, value: Expression, context: Context): Statement[] {
  const at = spanOf(pattern);
  const whole = named(helperFor(pattern), at);
  const taken: Expression[] = [];
  const parts = partsOf(pattern).flatMap((part) => {
    if (part.type === "rest_pattern")
      return assigned(partsOf(part)[0], library("rest", [whole, ...taken], at), context);
    const key = keyOf(part.childForFieldName("key") ?? part.childForFieldName("left") ?? part, context);
    taken.push(key);
    const member =
      key.kind === "constant" && typeof key.value === "string"
        ? fieldAt(whole, key.value, key.at)
        : itemAt(whole, key, key.at);
    return assigned(part.childForFieldName("value") ?? part, member, context);
  });
  return [blockOf([declaring(helperFor(pattern), at, value), ...parts], at)];
}

/** Statements that store a value in a target whose names have been declared. */
export function assigned(target: Node, value: Expression, context: Context): Statement[] {
  const at = spanOf(target);
  if (!isPattern(target)) return [storing(targetOf(target, context), value, at)];
  if (target.type === "array_pattern") return unpacked(target, value, context);
  if (target.type === "object_pattern") return takenApart(target, value, context);
  const fallback = context.expression(fieldOf(target, "right"));
  return assigned(fieldOf(target, "left"), library("default", [value, fallback], at), context);
}

/** To assign to a name before its `let`, or in strict code to one that nothing declares, throws just as reading it does. */
export function checksOn(target: Node, context: Context): Statement[] {
  const binding = isName(target) ? bindingOf(target.text, context) : "var";
  return binding === "late" || (binding === undefined && context.isStrict) ? [running(targetOf(target, context))] : [];
}
