/** numpy's arrays: their types, their shapes, and how they are made. What is read from one is a plain number. */
import type { Type } from "../../program.js";
import { Float, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { truth } from "../rules/compare.js";
import { badValue, plain, raise, real, unmodelled, wrongType } from "../rules/errors.js";
import { floatText, isInteger, isNumeric, magnitude, narrowed, truncated } from "../rules/numbers.js";
import { NdArray, Range } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { noteArray } from "./scalars.js";

export type Shape = readonly number[];

export const INT64: Type = { kind: "int", bits: 64 };
export const FLOAT64: Type = { kind: "float" };
export const BOOL: Type = { kind: "bool" };
export const OBJECT: Type = { kind: "record", name: "object" };
export const textType = (length: number): Type => ({ kind: "record", name: `<U${Math.max(1, length)}` });

export function dtypeName(type: Type): string {
  if (type.kind === "int") return `${type.unsigned ? "u" : ""}int${type.bits ?? 32}`;
  return type.kind === "float" ? `float${type.bits ?? 64}` : type.kind === "record" ? type.name : type.kind;
}

/** As an integer of the type comes out of arithmetic on arrays. */
export function wrapped(type: Type, value: Value): Value {
  if (type.kind !== "int" || !isInteger(value)) return value;
  if (typeof value === "number" && value >= 0 && value < 128) return value;
  return narrowed(
    type.unsigned ? BigInt.asUintN(type.bits ?? 32, BigInt(value)) : BigInt.asIntN(type.bits ?? 32, BigInt(value)),
  );
}

/** A value as an array of the type holds it. */
export function asElement(site: Site, type: Type, given: Value): Value {
  if (type.kind === "int" && type.bits === 64 && !type.unsigned && typeof given === "number") return given;
  if (type.kind === "list" || type === OBJECT || given instanceof StandIn) return given;
  const value = plain(given);
  if (value instanceof List)
    return value.size === 1 ? unmodelled(site) : badValue(site, "setting an array element with a sequence.");
  if (type.kind === "bool") return truth(site, value);
  if (type.kind === "record") {
    const text =
      value instanceof Float
        ? floatText(value.value)
        : typeof value === "string" || typeof value === "number"
          ? String(value)
          : unmodelled(site);
    const length = Number(type.name.slice(2));
    return Array.from(text.slice(0, 2 * length))
      .slice(0, length)
      .join("");
  }
  if (typeof value === "string") return /\d|nan|inf/iu.test(value) ? unmodelled(site) : badValue(site);
  if (type.kind === "float") {
    const number = value === null ? Number.NaN : real(site, value);
    // A float32 prints with fewer digits, unless it has few anyway.
    return type.bits === 32 && !(Number.isInteger(number * 16) && Math.abs(number) < 1e5)
      ? unmodelled(site)
      : new Float(number);
  }
  if (!isNumeric(value)) return wrongType(site, [value]);
  const integer = value instanceof Float ? truncated(site, value.value) : magnitude(value);
  if (wrapped(type, integer) === integer) return integer;
  return raise(site, "overflow", "OverflowError", `Python integer ${integer} out of bounds for ${dtypeName(type)}`, [
    String(integer),
  ]);
}

export function dtypeOf({ element }: List): Type {
  let type = element ?? OBJECT;
  while (type.kind === "list") type = type.of;
  return type;
}

export const hasRows = (array: List): boolean => array.element?.kind === "list";

/** An array without rows still knows their length, from its type. */
export function shapeOf(array: List): number[] {
  const [first] = array.items;
  if (hasRows(array) && first instanceof List) return [array.size, ...shapeOf(first)];
  const shape = [array.size];
  for (let type = array.element; type?.kind === "list"; type = type.of)
    shape.push(type.length?.kind === "constant" ? Number(type.length.value) : 0);
  return shape;
}

export const sizeOf = (shape: Shape): number => shape.reduce((size, length) => size * length, 1);

/** The type of the items of an array whose items have this shape. */
export function elementType({ at }: Site, inner: Shape, dtype: Type): Type {
  return inner.reduceRight(
    (of: Type, value): Type => ({ kind: "list", of, length: { kind: "constant", value, at } }),
    dtype,
  );
}

/** `cell` gives each cell by its place in reading order, as the type holds it. */
export function build(site: Site, shape: Shape, dtype: Type, cell: (index: number) => Value): NdArray {
  if (shape.length === 0 || shape.length > 8) unmodelled(site);
  if (shape.some((length) => length < 0)) badValue(site, "negative dimensions are not allowed");
  for (const depth of shape.keys()) site.machine.spend(sizeOf(shape.slice(0, depth)) * (12 + shape[depth]), site.at);
  const types = shape.map((_, depth) => elementType(site, shape.slice(depth + 1), dtype));
  noteArray(site.machine, dtype);
  let next = 0;
  const part = (depth: number): NdArray => {
    const items: Value[] = [];
    for (let index = 0; index < shape[depth]; index++)
      items.push(depth + 1 < shape.length ? part(depth + 1) : cell(next++));
    return new NdArray(items, types[depth], "ndarray");
  };
  return part(0);
}

export function cellsOf(site: Site, array: List, cells: Value[] = []): Value[] {
  site.machine.work(1 + array.size / 4, site.at);
  for (const item of array.items)
    if (hasRows(array) && item instanceof List) cellsOf(site, item, cells);
    else cells.push(item);
  return cells;
}

/** The type that numpy would choose for these. */
export function typeFor(site: Site, cells: readonly Value[]): Type {
  if (cells.some((cell) => typeof cell === "string")) {
    if (!cells.every((cell) => typeof cell === "string")) unmodelled(site);
    return textType(cells.reduce((most: number, cell) => Math.max(most, Array.from(cell).length), 0));
  }
  if (!cells.every(isNumeric)) return OBJECT;
  if (cells.length === 0 || cells.some((cell) => cell instanceof Float)) return FLOAT64;
  return cells.every((cell) => typeof cell === "boolean") ? BOOL : INT64;
}

/** Any value as its shape and its cells. A number has the empty shape. */
export interface Flat {
  readonly shape: Shape;
  readonly cells: readonly Value[];
  readonly dtype: Type;
}

export function flat(site: Site, value: Value): Flat {
  if (value instanceof NdArray) return { shape: shapeOf(value), cells: cellsOf(site, value), dtype: dtypeOf(value) };
  const shape: number[] = [];
  const types = new Set<Type | undefined>();
  let cells = [value];
  while (cells.some((cell) => cell instanceof List || cell instanceof Range)) {
    const rows = cells.map((cell) => (cell instanceof List || cell instanceof Range ? cell : unmodelled(site)));
    if (rows.some(({ size }) => size !== rows[0].size) || shape.push(rows[0].size) > 8) unmodelled(site);
    site.machine.spend(4 * sizeOf(shape), site.at);
    types.clear();
    for (const row of rows) types.add(row instanceof NdArray ? row.element : undefined);
    cells = rows.flatMap((row) => (row instanceof List ? row.items.slice() : [...row]));
  }
  const [shared] = types;
  return { shape, cells, dtype: (types.size === 1 && shared) || typeFor(site, cells) };
}

export function arrayOf(site: Site, { shape, cells, dtype }: Flat): NdArray {
  return build(site, shape, dtype, (index) => asElement(site, dtype, cells[index]));
}

export function mapped(site: Site, array: NdArray, work: (cell: Value) => Value, dtype = dtypeOf(array)): NdArray {
  return arrayOf(site, {
    shape: shapeOf(array),
    cells: cellsOf(site, array).map((cell) => wrapped(dtype, work(cell))),
    dtype,
  });
}

export function commonShape(site: Site, shapes: readonly Shape[]): number[] {
  const rank = Math.max(...shapes.map(({ length }) => length));
  return Array.from({ length: rank }, (_, axis) => {
    const lengths = new Set(shapes.map((shape) => shape.at(axis - rank) ?? 1).filter((length) => length !== 1));
    return lengths.size > 1 ? badValue(site) : ([...lengths].at(0) ?? 1);
  });
}

/** The cell that broadcasting puts at each place of a larger shape. */
export function stretched(site: Site, { shape, cells }: Flat, to: Shape): (index: number) => Value {
  if (shape.some((length, axis) => length !== 1 && length !== to.at(axis - shape.length))) badValue(site);
  if (cells.length === 1) return () => cells[0];
  if (cells.length === sizeOf(to)) return (index) => cells[index];
  return (index) => {
    let rest = index;
    let place = 0;
    let stride = 1;
    for (let axis = -1; axis >= -shape.length; axis--) {
      const length = to.at(axis) ?? 1;
      if (shape.at(axis) !== 1) place += (rest % length) * stride;
      stride *= shape.at(axis) ?? 1;
      rest = Math.floor(rest / length);
    }
    return cells[place];
  };
}
