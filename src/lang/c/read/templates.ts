/**
 * Gives the template of a function its types, where all its calls agree on them.
 * Any other goes by the values that it meets, if it never converts one.
 */
import type { Definition, Expression, Type } from "../../program.js";
import { nodesIn } from "../../walk.js";
import { isArithmetic, itemType, nameOfType, signatureOf } from "../types.js";
import type { Context } from "./context.js";

/** What a template's parameter is, if `given` is passed for `wanted`. */
function matches(placeholder: Type, wanted: Type, given: Type): Type[] {
  if (wanted === placeholder) return [given];
  return wanted.kind === "list" || wanted.kind === "pointer"
    ? matches(placeholder, itemType(wanted), itemType(given))
    : [];
}

const mentions = (placeholder: Type, type: Type): boolean =>
  type === placeholder || ((type.kind === "list" || type.kind === "pointer") && mentions(placeholder, itemType(type)));

const SAME_TYPE: ReadonlySet<string> = new Set(["+", "-", "*", "quotient", "remainder"]);

/** Whether all that a function stores as this type has it already. Arithmetic keeps a type that `isWide`. */
function needsNoConversion({ parameters, returns, body }: Definition, placeholder: Type, isWide: boolean): boolean {
  const nodes = nodesIn(body);
  const variables = [...parameters, ...nodes.filter((node) => node.kind === "declare")];
  const names = new Set(variables.filter(({ type }) => mentions(placeholder, type)).map(({ name }) => name));
  const hasIt = (node: Expression): boolean => {
    if (node.kind === "index") return hasIt(node.target);
    if (node.kind === "conditional") return hasIt(node.yes) && hasIt(node.no);
    if (node.kind === "binary") {
      const sides = [node.left, node.right].filter((side) => side.kind !== "constant" || side.type !== undefined);
      return isWide && SAME_TYPE.has(node.operator) && sides.length > 0 && sides.every(hasIt);
    }
    return node.kind === "name" ? names.has(node.name) : node.kind === "library" && node.name === "number like";
  };
  for (const node of nodes)
    if (node.kind === "each" && node.target.kind === "name" && hasIt(node.over)) names.add(node.target.name);
    else if (node.kind === "declare" && nameOfType(node.type) === "auto" && node.value && hasIt(node.value))
      names.add(node.name);
  return nodes.every((node) => {
    if (node.kind === "new" || node.kind === "convert") return !mentions(placeholder, node.type);
    if (node.kind === "assign") return !hasIt(node.target) || (hasIt(node.value) && (isWide || !node.operator));
    if (node.kind === "return") return returns !== placeholder || node.value === undefined || hasIt(node.value);
    return node.kind !== "declare" || node.type !== placeholder || node.value === undefined || hasIt(node.value);
  });
}

export function settleTemplates(context: Context): void {
  const { templates, argumentTypes, functions } = context;
  for (const { definition, placeholders } of templates) {
    const { name, parameters } = definition;
    const isOverloaded = functions.some((other) => other !== definition && other.name === name);
    for (const type of placeholders.flatMap((each) => each.type ?? [])) {
      const byCall = (argumentTypes.get(name) ?? []).map((given) =>
        given.flatMap((each, index) => (index < parameters.length ? matches(type, parameters[index].type, each) : [])),
      );
      // A call from within itself adds nothing.
      const [first, ...others] = byCall.flat().filter((each) => each !== type);
      const isNumber = first?.kind === "int" || first?.kind === "float";
      if (
        isNumber &&
        !isOverloaded &&
        byCall.every(({ length }) => length > 0) &&
        others.every((each) => signatureOf(each) === signatureOf(first))
      )
        Object.assign(type, { name: undefined, copied: undefined }, first);
      else {
        const numbers = byCall.flat().filter(isArithmetic);
        const isWide = numbers.every(
          (each) => each.kind === "float" || (each.kind === "int" && (each.bits ?? 32) >= 32),
        );
        if (numbers.length > 0 && !needsNoConversion(definition, type, isWide)) context.giveUp(definition.at);
      }
    }
  }
}
