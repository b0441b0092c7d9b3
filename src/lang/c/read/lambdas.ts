/** Reads a lambda. */
import { named } from "../../nodes.js";
import { ANY } from "../../program.js";
import type { Definition, Expression, Statement, Variable } from "../../program.js";
import { nodesIn } from "../../walk.js";
import { AUTO, nameOfType } from "../types.js";
import type { Context } from "./context.js";
import { parameterList, typeName } from "./specifiers.js";

export function functionBody(context: Context, parameters: readonly Variable[], read: () => Statement[]): Statement[] {
  const { isInFunction } = context;
  context.isInFunction = true;
  try {
    return context.inBlock(() => {
      for (const { name, type } of parameters) context.block.set(name, { kind: "variable", name, type });
      return read();
    });
  } finally {
    context.isInFunction = isInFunction;
  }
}

/** Whether the body at the cursor calls a function with itself, as in `self(self, …)`. */
function passesItself(context: Context, name: string): boolean {
  const body = context.tokens.slice(context.position, context.after(context.position));
  return body.some(({ text }, at) => text === name && body[at + 1]?.text === "(" && body[at + 2]?.text === name);
}

/** `name` is that of the variable which it is declared into. */
export function lambda(context: Context, name = ""): Expression {
  const start = context.position;
  context.expect("[");
  const captures = context.listUpTo("]", () => {
    const isShared = context.accept("&");
    const captured = [",", "]"].includes(context.peek()) ? "" : context.next();
    return { isShared, captured, value: context.accept("=") ? context.read.expression(context) : undefined };
  });
  const all = context.peek() === "(" ? parameterList(context).parameters : [];
  while (["mutable", "noexcept", "constexpr"].includes(context.peek())) context.next();
  const returns = context.accept("->") ? typeName(context) : AUTO;
  // A lambda that is handed itself is plain recursion, and is translated as that.
  const takesItself = name !== "" && nameOfType(all.at(0)?.type) === "auto" && passesItself(context, all[0].name);
  const parameters = all.slice(Number(takesItself));
  const itself = { kind: "variable", name, type: AUTO, lambda: { takesItself } } as const;
  if (name !== "") context.block.set(name, itself);
  const body = functionBody(context, parameters, () => {
    if (takesItself) context.block.set(all[0].name, itself);
    for (const { captured, value } of captures)
      if (value) context.block.set(captured, { kind: "variable", name: captured, type: ANY });
    return context.read.block(context);
  });
  const at = context.since(start);
  const definition: Definition = { name, keepsThis: true, parameters, returns, body, at };
  if (name !== "") context.functions.push(definition);
  const made: Expression = { kind: "function", definition, at };
  const used = nodesIn(body).flatMap((node) => (node.kind === "name" && node.name !== name ? [node.name] : []));
  const copies = [...new Set(used)].flatMap((each): Statement[] => {
    const capture =
      captures.find(({ captured }) => captured === each) ?? captures.find(({ captured }) => captured === "=");
    const local = context.local(each);
    if (!capture || (!capture.value && (capture.isShared || local?.kind !== "variable"))) return [];
    if (parameters.some((parameter) => parameter.name === each)) return [];
    const type = !capture.value && local?.kind === "variable" ? local.type : AUTO;
    return [
      {
        kind: "declare",
        name: each,
        type,
        value: capture.value ?? named(each, at),
        isFresh: true,
        isReference: capture.isShared,
        at,
      },
    ];
  });
  if (copies.length === 0) return made;
  return takesItself ? context.refuse(start) : { kind: "sequence", body: copies, result: made, at };
}
