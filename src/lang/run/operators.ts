/** Arithmetic, comparison and truth, on any values. */
import type { Operator, Span } from "../program.js";
import type { Machine } from "./machine.js";
import { Fields, Float, List, Pointer, Unknown, halt, textOf, unusable } from "./values.js";
import type { Value } from "./values.js";

type OnNumbers = (a: number, b: number, at: Span) => number;

const divisor = (b: number, at: Span): number => (b === 0 ? halt("division-by-zero", at) : b);

/** On two plain numbers. `divide` is apart, since it gives a float. */
export const ON_NUMBERS: Readonly<Record<Operator, OnNumbers>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  quotient: (a, b, at) => Math.trunc(a / divisor(b, at)) + 0,
  remainder: (a, b, at) => (a % divisor(b, at)) + 0,
  "floor-divide": (a, b, at) => Math.floor(a / divisor(b, at)),
  modulo: (a, b, at) => a - b * Math.floor(a / divisor(b, at)),
  divide: (a, b, at) => a / divisor(b, at),
  ratio: (a, b) => a / b,
  power: (a, b) => a ** b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => (a < b ? 1 : 0),
  "<=": (a, b) => (a <= b ? 1 : 0),
  ">": (a, b) => (a > b ? 1 : 0),
  ">=": (a, b) => (a >= b ? 1 : 0),
  "==": (a, b) => (a === b ? 1 : 0),
  "!=": (a, b) => (a === b ? 0 : 1),
  is: (a, b) => (a === b ? 1 : 0),
  "is-not": (a, b) => (a === b ? 0 : 1),
};

const COMPARISONS: ReadonlySet<Operator> = new Set(["<", "<=", ">", ">=", "==", "!=", "is", "is-not"] as const);
const BITWISE: ReadonlySet<Operator> = new Set(["<<", ">>", "&", "|", "^"] as const);
const DEEPEST_COMPARED = 8;

export function numberOf(value: Value, at: Span): number {
  return typeof value === "number" ? value : value instanceof Float ? value.value : unusable(value, at);
}

export function isTrue(machine: Machine, value: Value, at: Span): boolean {
  if (typeof value === "number") return value !== 0 && !Number.isNaN(value);
  if (value === undefined || value instanceof Unknown) return unusable(value, at);
  if (value instanceof Float) return value.value !== 0;
  if (!machine.program.rules.emptyIsFalse) return value !== null && value !== "";
  if (value instanceof Fields)
    return value.typeName !== undefined || value.supply !== undefined || value.boxes.size > 0;
  return value instanceof List ? value.items.length > 0 : value !== null && value !== "";
}

export function areEqual(machine: Machine, a: Value, b: Value, at: Span, depth = 0): boolean {
  if (a === b && a !== undefined) return true;
  // A random label differs from all else, as its author hopes.
  for (const each of [a, b])
    if (each === undefined || (each instanceof Unknown && each.draw === undefined)) unusable(each, at);
  if (depth > DEEPEST_COMPARED || --machine.steps < 0) halt("steps", at);
  if (a instanceof Float || b instanceof Float)
    return (a instanceof Float ? a.value : a) === (b instanceof Float ? b.value : b);
  if (a instanceof Pointer && b instanceof Pointer) return a.list === b.list && a.index === b.index;
  if (a instanceof List && b instanceof List)
    return (
      a.items.length === b.items.length &&
      a.items.every((item, index) => areEqual(machine, item, b.items[index], at, depth + 1))
    );
  if (!(a instanceof Fields && b instanceof Fields) || a.boxes.size !== b.boxes.size) return false;
  return [...a.boxes].every(([name, box]) =>
    areEqual(machine, box.items[0], b.boxes.get(name)?.items[0] ?? null, at, depth + 1),
  );
}

function onLists(machine: Machine, operator: Operator, a: Value, b: Value, at: Span): Value {
  const [list, count] = a instanceof List ? [a, b] : [b, a];
  if (operator === "+" && a instanceof List && b instanceof List) return machine.list(a.items.concat(b.items), at);
  if (operator === "*" && list instanceof List && typeof count === "number") {
    machine.spend(count * (list.items.length + 1), at);
    return new List(Array.from({ length: Math.max(0, count) }, () => list.items).flat());
  }
  if (operator === "*" && list instanceof List && count instanceof Float) halt("float-index", at);
  const start = a instanceof List ? new Pointer(a, 0) : a;
  if (
    (operator === "+" || operator === "-") &&
    start instanceof Pointer &&
    typeof b === "number" &&
    !machine.program.rules.emptyIsFalse
  )
    return new Pointer(start.list, ON_NUMBERS[operator](start.index, b, at));
  return unusable(a === undefined ? a : b === undefined ? b : null, at);
}

/** Any operator on any values. The compiler has a faster way for two plain numbers. */
export function operate(machine: Machine, operator: Operator, left: Value, right: Value, at: Span): Value {
  if (operator === "==" || operator === "!=") return Number(areEqual(machine, left, right, at) === (operator === "=="));
  if (left === undefined || right === undefined) halt("unset", at);
  const unknown = [left, right].filter((each) => each instanceof Unknown);
  if (unknown.length > 0) {
    const blind = unknown.find(({ draw }) => draw === undefined);
    if (blind === undefined && (operator === "is" || operator === "is-not"))
      return Number((left === right) === (operator === "is"));
    return blind ?? unknown[0];
  }
  if (operator === "is" || operator === "is-not") return Number((left === right) === (operator === "is"));
  if (operator === "+" && (typeof left === "string" || typeof right === "string")) {
    // Python joins only two strings.
    if (machine.program.rules.emptyIsFalse && typeof left !== typeof right) halt("unmodelled", at);
    const text = textOf(left) + textOf(right);
    machine.spend(text.length, at);
    return text;
  }
  if (typeof left === "string" && typeof right === "string" && COMPARISONS.has(operator))
    return ON_NUMBERS[operator](left < right ? -1 : Number(left > right), 0, at);
  // What JavaScript lacks is no number, and every sum or comparison with it fails.
  const [a, b] = machine.program.rules.isLenient ? [left ?? Number.NaN, right ?? Number.NaN] : [left, right];
  if (!(typeof a === "number" || a instanceof Float) || !(typeof b === "number" || b instanceof Float))
    return onLists(machine, operator, a, b, at);
  const isFloat = a instanceof Float || b instanceof Float || operator === "divide";
  if (isFloat && BITWISE.has(operator)) halt("float-index", at);
  const result = ON_NUMBERS[isFloat && operator === "quotient" ? "ratio" : operator](
    numberOf(a, at),
    numberOf(b, at),
    at,
  );
  return isFloat && !COMPARISONS.has(operator) ? new Float(result) : result;
}
