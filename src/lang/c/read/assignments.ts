/** Translates what changes something: an assignment, a step, or `<<` and `>>` on a stream. */
import { constant, library, listOf, unknown } from "../../nodes.js";
import type { Expression, Operator, Span } from "../../program.js";
import { nameOfType } from "../types.js";
import type { Context } from "./context.js";

export function stepped(context: Context, target: Expression, sign: string, givesOld: boolean, at: Span): Expression {
  const type = nameOfType(context.typeOf(target));
  const args = givesOld ? [constant(0, at)] : [];
  if (context.classes.has(type))
    return { kind: "call", callee: { kind: "field", target, name: `operator${sign}`, at }, args, at };
  return assignment(context, target, constant(1, at), sign === "++" ? "+" : "-", at, givesOld);
}

export function assignment(
  context: Context,
  target: Expression,
  value: Expression,
  operator: Operator | undefined,
  at: Span,
  givesOld?: boolean,
): Expression {
  const meaning = target.kind === "name" ? context.find(target.name) : undefined;
  if (meaning?.kind === "variable" && meaning.isConstant) context.fault("constant-assigned", target.at, meaning.name);
  if (target.kind === "library" && target.name === "tie")
    return { kind: "assign", target: listOf(target.args, target.at), value, at };
  // To add to a string must not cost a copy of it.
  if (operator === "+" && nameOfType(context.typeOf(target)) === "string")
    return { kind: "call", callee: { kind: "field", target, name: "append", at }, args: [value], at };
  const hasOwn = operator === undefined && context.methods(nameOfType(context.typeOf(target)), "operator=").length > 0;
  if (hasOwn) return { kind: "call", callee: { kind: "field", target, name: "operator=", at }, args: [value], at };
  // `*this` is read as the object itself, which is no variable.
  if (target.kind === "name" && target.name === "this")
    return operator === undefined
      ? { kind: "assign", target: { kind: "index", target, index: constant(0, at), at }, value, at }
      : unknown(at);
  const isPlace = !["binary", "constant", "assign", "convert"].includes(target.kind);
  return isPlace ? { kind: "assign", target, value, operator, givesOld, at } : unknown(at);
}

/** A chain of `<<` or `>>` on a stream is one call. */
export function streamed(sign: string, left: Expression, right: Expression, at: Span): Expression {
  const name = sign === "<<" ? "insert into" : "extract from";
  const inner = left.kind === "output" ? left.value : left;
  const call = library(name, [...(inner.kind === "library" && inner.name === name ? inner.args : [left]), right], at);
  return sign === "<<" ? { kind: "output", value: call, at } : call;
}
