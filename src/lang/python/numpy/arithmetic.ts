/** Operators on arrays, which work cell by cell. */
import type { Operator, Type, UnaryOperator } from "../../program.js";
import { List, numberIn } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { truth } from "../rules/compare.js";
import { badValue, raise, unmodelled } from "../rules/errors.js";
import { NdArray, newTuple } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import {
  BOOL,
  FLOAT64,
  INT64,
  OBJECT,
  asElement,
  build,
  cellsOf,
  commonShape,
  dtypeName,
  dtypeOf,
  flat,
  mapped,
  sizeOf,
  stretched,
  wrapped,
} from "./arrays.js";
import type { Flat } from "./arrays.js";
import { setArrayItem } from "./indexing.js";
import { onCells } from "./scalars.js";

const COMPARISONS = new Set<Operator>(["<", "<=", ">", ">=", "==", "!="]);
const DIVISIONS = new Set<Operator>(["divide", "quotient", "floor-divide", "modulo"]);
const KINDS = ["bool", "int", "float"];

/** A plain number takes the type of the array, unless it is of a higher kind. */
export function promoted(site: Site, a: Flat, b: Flat): Type {
  if (a.dtype === OBJECT || b.dtype === OBJECT) return OBJECT;
  if (a.dtype.kind === "record" || b.dtype.kind === "record") return unmodelled(site);
  const difference = KINDS.indexOf(a.dtype.kind) - KINDS.indexOf(b.dtype.kind);
  const names = [a, b].map(({ dtype }) => dtypeName(dtype));
  if (difference !== 0) return names.includes("float32") ? unmodelled(site) : (difference > 0 ? a : b).dtype;
  if (a.shape.length === 0 || b.shape.length === 0) return (a.shape.length === 0 ? b : a).dtype;
  if (names[0] === names[1]) return a.dtype;
  return names.includes("int64") && !names.includes("uint64") ? INT64 : unmodelled(site);
}

export function pairwise(site: Site, a: Flat, b: Flat, dtype: Type, work: (a: Value, b: Value) => Value): Value {
  const shape = commonShape(site, [a.shape, b.shape]);
  const left = stretched(site, a, shape);
  const right = stretched(site, b, shape);
  site.machine.work(sizeOf(shape), site.at);
  const cell = (index: number): Value => asElement(site, dtype, wrapped(dtype, work(left(index), right(index))));
  return shape.length === 0 ? cell(0) : build(site, shape, dtype, cell);
}

export function arrayOperation(site: Site, operator: Operator, left: Value, right: Value, isInPlace: boolean): Value {
  const { machine, at } = site;
  const a = flat(site, left);
  const b = flat(site, right);
  const operate = (x: Value, y: Value): Value =>
    onCells(machine, () => machine.rules.operate(machine, operator, x, y, at, false));
  if (COMPARISONS.has(operator)) return pairwise(site, a, b, BOOL, operate);
  const common = promoted(site, a, b);
  // numpy only warns of a division by zero, and has its own ideas about these powers and these sums.
  if (DIVISIONS.has(operator) && b.cells.some((cell) => numberIn(cell) === 0)) unmodelled(site);
  if (operator === "power" && common.kind === "int" && b.cells.some((cell) => Number(cell) < 0)) unmodelled(site);
  if (common.kind === "bool" && !"+*&|^".includes(operator)) unmodelled(site);
  for (const [index, given] of [left, right].entries())
    if (!(given instanceof List) && common.kind === "int") asElement(site, common, [a, b][index].cells[0]);
  const dtype = operator === "divide" && common.kind === "int" ? FLOAT64 : common;
  const result = pairwise(site, a, b, dtype, operate);
  if (!isInPlace || !(left instanceof NdArray)) return result;
  if (dtype.kind !== a.dtype.kind) raise(site, "wrong-type", "TypeError");
  setArrayItem(site, left, newTuple(site, []), result);
  return left;
}

export function arrayUnary(site: Site, operator: UnaryOperator, array: NdArray): Value {
  const isMask = dtypeOf(array).kind === "bool";
  if (isMask && operator !== "~") unmodelled(site);
  return mapped(site, array, (cell) =>
    site.machine.rules.unary(site.machine, isMask ? "not" : operator, cell, site.at),
  );
}

export function arrayTruth(site: Site, array: NdArray): boolean {
  const cells = cellsOf(site, array);
  if (cells.length > 1)
    badValue(site, "The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()");
  return cells.length === 0 ? unmodelled(site) : truth(site, cells[0]);
}
