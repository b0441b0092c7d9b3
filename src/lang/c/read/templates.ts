/** Gives the template of a function its types, where all its calls agree on them. Any other goes by the values that it meets. */
import type { Type } from "../../program.js";
import { nodesIn } from "../../walk.js";
import { itemType, signatureOf } from "../types.js";
import type { Context } from "./context.js";

/** What a template's parameter is, if `given` is passed for `wanted`. */
function matches(placeholder: Type, wanted: Type, given: Type): Type[] {
  if (wanted === placeholder) return [given];
  return wanted.kind === "list" || wanted.kind === "pointer"
    ? matches(placeholder, itemType(wanted), itemType(given))
    : [];
}

const isArrayOf = (placeholder: Type, type: Type): boolean =>
  type.kind === "list" && (type.of === placeholder || isArrayOf(placeholder, type.of));

export function settleTemplates(context: Context): void {
  const { templates, argumentTypes, functions } = context;
  for (const { definition, placeholders } of templates) {
    const { name, parameters } = definition;
    if (functions.some((other) => other !== definition && other.name === name)) continue;
    for (const type of placeholders.flatMap((each) => each.type ?? [])) {
      const byCall = (argumentTypes.get(name) ?? []).map((given) =>
        given.flatMap((each, index) => (index < parameters.length ? matches(type, parameters[index].type, each) : [])),
      );
      // A call from within itself adds nothing.
      const [first, ...others] = byCall.flat().filter((each) => each !== type);
      const isNumber = first?.kind === "int" || first?.kind === "float";
      if (
        isNumber &&
        byCall.every(({ length }) => length > 0) &&
        others.every((each) => signatureOf(each) === signatureOf(first))
      )
        Object.assign(type, { name: undefined, copied: undefined }, first);
      // An array of no known type would not narrow what is stored in it.
      else if (isNumber && nodesIn(definition.body).some((node) => node.kind === "new" && isArrayOf(type, node.type)))
        context.giveUp(definition.at);
    }
  }
}
