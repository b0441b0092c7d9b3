/** What each operator does to values that are not two plain integers. */
import type { Operator, UnaryOperator } from "../../program.js";
import { Float, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { arrayOperation, arrayTruth, arrayUnary } from "../numpy/arithmetic.js";
import { NOT_IMPLEMENTED, byMethods, equal, isSet, keyOf, ordered, truth } from "./compare.js";
import { plain, raise, unmodelled, whole, wrongType } from "./errors.js";
import { percent } from "./format.js";
import { splice } from "./items.js";
import { arithmetic, isInteger, isNumeric } from "./numbers.js";
import { allOf, lengthOf, repeated, update, viewed } from "./sequences.js";
import { HashSet, newSet } from "./sets.js";
import { NdArray, Range, newList, ownClassOf, special, typeName } from "./values.js";
import type { Site } from "./values.js";

/** How each operator is written in a message, and named in its special methods. */
const NAMES: Partial<Record<Operator, readonly [sign: string, method: string]>> = {
  "+": ["+", "add"],
  "-": ["-", "sub"],
  "*": ["*", "mul"],
  divide: ["/", "truediv"],
  quotient: ["/", "div"],
  "floor-divide": ["//", "floordiv"],
  modulo: ["%", "mod"],
  power: ["** or pow()", "pow"],
  "<<": ["<<", "lshift"],
  ">>": [">>", "rshift"],
  "&": ["&", "and"],
  "|": ["|", "or"],
  "^": ["^", "xor"],
};

export function isTruthy(site: Site, value: Value): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value);
  if (value instanceof Float) return value.value !== 0;
  if (value instanceof NdArray) return arrayTruth(site, value);
  const own = special(site, value, "__bool__");
  if (own !== undefined || plain(value) !== value) return truth(site, own ?? plain(value));
  const isSized =
    value instanceof List || value instanceof Table || value instanceof Range || viewed(value) !== undefined;
  return isSized || ownClassOf(value)?.find("__len__") !== undefined ? lengthOf(site, value) > 0 : true;
}

/** Whether equal numbers, strings or tuples are one object is up to the implementation, but for the smallest. */
function identical(site: Site, a: Value, b: Value): boolean {
  if (a !== b)
    return (
      typeName(a) === typeName(b) && /^(?:float|tuple)$/u.test(typeName(a)) && equal(site, a, b) && unmodelled(site)
    );
  const isDoubtful = typeof a === "string" ? a.length > 1 : isInteger(a) && (Number(a) < -5 || Number(a) > 256);
  return isDoubtful ? unmodelled(site) : true;
}

function multiplied(site: Site, sequence: string | List, times: Value): Value {
  if (times instanceof Float)
    raise(site, "float-index", "TypeError", "can't multiply sequence by non-int of type 'float'");
  if (!isInteger(times)) wrongType(site, [times], `can't multiply sequence by non-int of type '${typeName(times)}'`);
  const count = Math.max(0, whole(site, times));
  if (typeof sequence === "string") return repeated(site, sequence, count);
  const { length } = sequence.items;
  site.machine.spend(length * count + 10, site.at);
  const items: Value[] = [];
  items.length = length * count;
  if (length === 1) items.fill(sequence.items[0]);
  else for (let index = 0; index < items.length; index++) items[index] = sequence.items[index % length];
  return new List(items, undefined, sequence.kind);
}

export function combined(site: Site, operator: Operator, a: HashSet, b: HashSet, isInPlace: boolean): Value {
  if (!"|&-^".includes(operator)) return undefined;
  // CPython may start from a copy, which is then as crowded as the original was.
  const result = isInPlace && a.kind === "set" ? a : newSet(site, a.members(site), false, a.kind);
  const shared = a.members(site).filter((member) => b.entries.has(keyOf(site, member)));
  const added = operator === "|" || operator === "^" ? b.members(site) : [];
  const dropped = operator === "&" ? a.members(site).filter((member) => !b.entries.has(keyOf(site, member))) : shared;
  for (const member of added) result.add(site, member);
  if (operator !== "|") for (const member of dropped) result.entries.delete(keyOf(site, member));
  result.isExact = false;
  // Or it may start from nothing, with a smaller table. Numbers below 8 have the same order in both.
  if (operator !== "|" && result.members(site).some((member) => Number(member) >= 8)) {
    const fresh = newSet(site, result.members(site), false);
    if (!fresh.members(site).every((member) => Number(member) <= fresh.entries.size)) result.history = undefined;
  }
  return result;
}

function onContainers(site: Site, operator: Operator, a: Value, b: Value, isInPlace: boolean): Value {
  if (typeof a === "string" && operator === "modulo") return percent(site, a, b);
  if (typeof a === "string" && operator === "+") {
    if (typeof b !== "string") return wrongType(site, [b], `can only concatenate str (not "${typeName(b)}") to str`);
    // The host joins strings without copying them, but whatever reads the result will.
    site.machine.work((a.length + b.length) / 1024, site.at);
    site.machine.spend(Math.min(a.length, b.length) / 8 + 1, site.at);
    return a + b;
  }
  if (a instanceof List && a.kind !== "tuple" && isInPlace && (operator === "+" || operator === "*")) {
    if (operator === "+") splice(site, a, a.size, 0, allOf(site, b));
    else splice(site, a, 0, a.size, allOf(site, multiplied(site, a, b)));
    return a;
  }
  if (a instanceof List && operator === "+") {
    if (b instanceof List && a.kind === b.kind) return newList(site, a.items.concat(b.items), a.kind);
    return wrongType(site, [a, b], `can only concatenate ${typeName(a)} (not "${typeName(b)}") to ${typeName(a)}`);
  }
  if (operator === "*" && (typeof a === "string" || a instanceof List)) return multiplied(site, a, b);
  if (operator === "*" && (typeof b === "string" || b instanceof List)) return multiplied(site, b, a);
  if (a instanceof HashSet && b instanceof HashSet) return combined(site, operator, a, b, isInPlace);
  if (operator === "|" && a instanceof Table && b instanceof Table && !isSet(a) && !isSet(b))
    return a.kind === "" ? update(site, isInPlace ? a : update(site, new Table(), a), b) : unmodelled(site);
  return undefined;
}

export function operate(site: Site, operator: Operator, a: Value, b: Value, isInPlace = false): Value {
  if (operator === "is" || operator === "is-not") return identical(site, a, b) === (operator === "is");
  if (a instanceof NdArray || b instanceof NdArray) {
    const isText = typeof a === "string" && operator === "modulo";
    const extendsList = isInPlace && a instanceof List && !(a instanceof NdArray);
    if (!isText) return extendsList ? unmodelled(site) : arrayOperation(site, operator, a, b, isInPlace);
  }
  if (operator === "==") return equal(site, a, b);
  if (operator === "!=") return byMethods(site, ["__ne__", "__ne__"], a, b) ?? !equal(site, a, b);
  if (operator === "<" || operator === "<=" || operator === ">" || operator === ">=")
    return ordered(site, operator, a, b);
  const [sign, name] = NAMES[operator] ?? unmodelled(site);
  if (ownClassOf(a) ?? ownClassOf(b)) {
    const updated = isInPlace ? special(site, a, `__i${name}__`, b) : undefined;
    const own =
      updated === undefined || updated === NOT_IMPLEMENTED
        ? byMethods(site, [`__${name}__`, `__r${name}__`], a, b)
        : updated;
    if (own !== undefined) return own;
  }
  const left = plain(a);
  const right = plain(b);
  const result =
    isNumeric(left) && isNumeric(right)
      ? arithmetic(site, operator, left, right)
      : onContainers(site, operator, left, right, isInPlace);
  if (result !== undefined) return result;
  const written = isInPlace ? `${sign.split(" ")[0]}=` : sign;
  return wrongType(site, [a, b], `unsupported operand type(s) for ${written}: '${typeName(a)}' and '${typeName(b)}'`);
}

export function unary(site: Site, operator: UnaryOperator, given: Value): Value {
  if (operator === "not") return !truth(site, given);
  const value = plain(given);
  if (value instanceof Float && operator !== "~") return operator === "-" ? new Float(-value.value) : value;
  if (isInteger(value)) return arithmetic(site, operator === "+" ? "+" : "-", operator === "~" ? -1 : 0, value);
  if (value instanceof NdArray) return arrayUnary(site, operator, value);
  const own = special(site, value, { "-": "__neg__", "+": "__pos__", "~": "__invert__" }[operator]);
  return own ?? wrongType(site, [value], `bad operand type for unary ${operator}: '${typeName(value)}'`);
}
