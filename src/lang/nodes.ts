/** Builds the nodes of the one form, for every translation. */
import { ANY } from "./program.js";
import type { Expression, Operator, Span, Statement, Type } from "./program.js";

export const constant = (value: Expression<"constant">["value"], at: Span): Expression => ({
  kind: "constant",
  value,
  at,
});
export const named = (name: string, at: Span): Expression => ({ kind: "name", name, at });
export const library = (name: string, args: readonly Expression[], at: Span): Expression => ({
  kind: "library",
  name,
  args,
  at,
});
export const binary = (
  operator: Operator | "and" | "or",
  left: Expression,
  right: Expression,
  at: Span,
  sign = at,
): Expression => ({ kind: "binary", operator, left, right, sign, at });
export const blockOf = (body: readonly Statement[], at: Span): Statement => ({ kind: "block", body, at });
export const itemAt = (target: Expression, index: Expression, at: Span): Expression => ({
  kind: "index",
  target,
  index,
  at,
});
export const listOf = (items: readonly Expression[], at: Span): Expression => ({ kind: "list", items, at });
export const not = (operand: Expression, at: Span): Expression => ({ kind: "unary", operator: "not", operand, at });
export const either = (test: Expression, yes: Expression, no: Expression, at: Span): Expression => ({
  kind: "conditional",
  test,
  yes,
  no,
  at,
});
export const converted = (type: Type, value: Expression): Expression => ({
  kind: "convert",
  type,
  value,
  at: value.at,
});
export const assign = (target: Expression, value: Expression, at: Span): Expression => ({
  kind: "assign",
  target,
  value,
  at,
});
export const unknown = (at: Span): Expression => ({ kind: "unknown", at });
export const running = (value: Expression): Statement => ({ kind: "expression", value, at: value.at });
export const storing = (target: Expression, value: Expression, at: Span): Statement =>
  running(assign(target, value, at));
export const declaring = (name: string, at: Span, value?: Expression): Statement => ({
  kind: "declare",
  name,
  type: ANY,
  value,
  at,
});
