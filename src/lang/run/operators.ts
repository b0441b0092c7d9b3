/** Compiles the operators that have two operands. */
import type { Expression, Operator, Span } from "../program.js";
import type { Machine } from "./machine.js";
import type { Compiler } from "./rules.js";
import type { Code, Scope } from "./scope.js";
import { isTrue } from "./storage.js";
import type { Value } from "./values.js";
import { StandIn } from "./window.js";

export function operation(
  machine: Machine,
  operator: Operator,
  at: Span,
  isInPlace = false,
): (a: Value, b: Value) => Value {
  const { rules } = machine;
  const onNumbers = rules.onNumbers[operator];
  const mayAbsorb = !["is", "is-not", "==", "!="].includes(operator);
  return (a, b) => {
    if (typeof a === "number" && typeof b === "number" && onNumbers) return onNumbers(a, b, machine, at);
    if (mayAbsorb && (a instanceof StandIn || b instanceof StandIn)) return a instanceof StandIn ? a : b;
    machine.work(0.25, at);
    return rules.operate(machine, operator, a, b, at, isInPlace);
  };
}

/**
 * The commonest operators each have code of their own, since the host is quick only where a place in its code always does
 * the same. Plain numbers compare alike in every language.
 */
function operating(machine: Machine, operator: Operator, left: Code, right: Code, at: Span): Code {
  const operate = operation(machine, operator, at);
  const onNumbers = machine.rules.onNumbers[operator] ?? operate;
  switch (operator) {
    case "<":
      return (call) => {
        const a = left(call);
        const b = right(call);
        return typeof a === "number" && typeof b === "number" ? a < b : operate(a, b);
      };
    case ">=":
      return (call) => {
        const a = left(call);
        const b = right(call);
        return typeof a === "number" && typeof b === "number" ? a >= b : operate(a, b);
      };
    case "==":
      return (call) => {
        const a = left(call);
        const b = right(call);
        return typeof a === "number" && typeof b === "number" ? a === b : operate(a, b);
      };
    case "+":
      return (call) => {
        const a = left(call);
        const b = right(call);
        return typeof a === "number" && typeof b === "number" ? onNumbers(a, b, machine, at) : operate(a, b);
      };
    case "-":
      return (call) => {
        const a = left(call);
        const b = right(call);
        return typeof a === "number" && typeof b === "number" ? onNumbers(a, b, machine, at) : operate(a, b);
      };
    default:
      return (call) => operate(left(call), right(call));
  }
}

export function binary(
  { operator, left: a, right: b, at }: Expression<"binary">,
  scope: Scope,
  compiler: Compiler,
): Code {
  const { machine } = scope;
  const { rules } = machine;
  const left = compiler.expression(a, scope);
  const right = compiler.expression(b, scope);
  if (operator !== "and" && operator !== "or") return operating(machine, operator, left, right, at);
  const goesOn = operator === "and";
  return (call) => {
    const first = left(call);
    const value = isTrue(machine, first, at) === goesOn ? right(call) : first;
    return typeof value !== "boolean" && rules.decided ? rules.decided(isTrue(machine, value, at)) : value;
  };
}
