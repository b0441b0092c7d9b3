/** The methods of arrays, most of which are functions of numpy too. */
import type { Span, Type } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { Float, List, Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { functions } from "../library/table.js";
import type { Work } from "../library/table.js";
import { ordered, truth } from "../rules/compare.js";
import { badValue, unmodelled, whole } from "../rules/errors.js";
import { truncated } from "../rules/numbers.js";
import { operate } from "../rules/operators.js";
import { allOf } from "../rules/sequences.js";
import { Class, NdArray, isNone, newList, newTuple } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import {
  BOOL,
  FLOAT64,
  INT64,
  OBJECT,
  arrayOf,
  asElement,
  dtypeName,
  dtypeOf,
  flat,
  hasRows,
  mapped,
  shapeOf,
  sizeOf,
  textType,
  typeFor,
  wrapped,
} from "./arrays.js";
import type { Flat } from "./arrays.js";
import { coordinates, placesOf, setArrayItem, viewOf } from "./indexing.js";
import { PLAIN_LISTS } from "./scalars.js";

export const DTYPES = new Map<string, Type>([
  ...([8, 16, undefined, 64] as const).flatMap((bits) =>
    [false, true].map((unsigned): [string, Type] => [
      dtypeName({ kind: "int", bits, unsigned }),
      { kind: "int", bits, unsigned },
    ]),
  ),
  ...Object.entries<Type>({ int: INT64, int64: INT64, int_: INT64, float: FLOAT64, float64: FLOAT64, double: FLOAT64 }),
  ...Object.entries<Type>({
    float32: { kind: "float", bits: 32 },
    bool: BOOL,
    bool_: BOOL,
    object: OBJECT,
    str: textType(1),
  }),
]);

export class Dtype extends Native {
  readonly type: Type;
  constructor(type: Type) {
    super();
    this.type = type;
  }

  text(): string {
    return dtypeName(this.type);
  }

  override call(machine: Machine, [value = 0]: Value[], at: Span): Value {
    return value instanceof List
      ? converted({ machine, at }, value, this)
      : asElement({ machine, at }, this.type, value);
  }
}

export function typeNamed(site: Site, given: Value, otherwise: Type): Type {
  if (isNone(given) || given instanceof Dtype) return given?.type ?? otherwise;
  const name = given instanceof Class ? given.name : typeof given === "string" ? given : "";
  return /^<?U\d{1,3}$/u.test(name) ? textType(Number(name.split("U")[1])) : (DTYPES.get(name) ?? unmodelled(site));
}

export function converted(site: Site, value: Value, given: Value): NdArray {
  const source = flat(site, value);
  const dtype = typeNamed(site, given, source.dtype);
  if (dtype === DTYPES.get("str")) return source.dtype.kind === "record" ? arrayOf(site, source) : unmodelled(site);
  if (!(value instanceof NdArray)) return arrayOf(site, { ...source, dtype });
  return mapped(
    site,
    value,
    (cell) => (cell instanceof Float && dtype.kind === "int" ? truncated(site, cell.value) : cell),
    dtype,
  );
}

export const shapeFrom = (site: Site, given: Value): number[] =>
  (given instanceof List ? given.items : [given]).map((length) => whole(site, length));
export const asArray = (site: Site, value: Value): NdArray =>
  value instanceof NdArray ? value : converted(site, value, null);
export const vector = (site: Site, cells: Value[], dtype: Type): NdArray =>
  arrayOf(site, { shape: [cells.length], cells, dtype });

function reshaped(site: Site, given: Value, wanted: Value): NdArray {
  const array = asArray(site, given);
  const places = placesOf(site, array);
  const lengths = shapeFrom(site, wanted instanceof List && wanted.size === 1 ? wanted.items[0] : wanted);
  const shape = lengths.map((length) => (length === -1 ? places.length / -sizeOf(lengths) : length));
  if (sizeOf(shape) !== places.length || !shape.every((length) => Number.isInteger(length) && length >= 0))
    badValue(site);
  return viewOf(site, shape, places, dtypeOf(array));
}

/** A view of a matrix. `from` gives the row and the column of the matrix for each of its own. */
export function rearranged(
  site: Site,
  given: Value,
  swaps: boolean,
  from: (row: number, col: number, rows: number, cols: number) => number[],
): NdArray {
  const array = asArray(site, given);
  const shape = shapeOf(array);
  if (shape.length !== 2) unmodelled(site);
  const [rows, cols] = shape;
  const places = placesOf(site, array);
  const width = swaps ? rows : cols;
  const moved = places.map((_, index) => {
    const [row, col] = from(Math.floor(index / width), index % width, rows, cols);
    return places[row * cols + col];
  });
  return viewOf(site, swaps ? [cols, rows] : shape, moved, dtypeOf(array));
}

const transposed: Work = (site, array) =>
  hasRows(asArray(site, array)) ? rearranged(site, array, true, (row, col) => [col, row]) : array;

/** A function of all the cells, or of those along one axis. */
export const reduction =
  (work: (site: Site, cells: readonly Value[]) => Value, keepsType = false): Work =>
  (site, value, given) => {
    const { shape, cells, dtype } = flat(
      site,
      value instanceof List || typeof value !== "object" || value instanceof Float
        ? value
        : newList(site, allOf(site, value)),
    );
    site.machine.work(cells.length, site.at);
    if (isNone(given) || shape.length === 1) return work(site, cells);
    const axis = (whole(site, given) + shape.length) % shape.length;
    const stride = sizeOf(shape.slice(axis + 1));
    const rest = shape.toSpliced(axis, 1);
    const results = Array.from({ length: sizeOf(rest) }, (_, index) => {
      const start = Math.floor(index / stride) * stride * shape[axis] + (index % stride);
      return work(
        site,
        Array.from({ length: shape[axis] }, (__, step) => cells[start + step * stride]),
      );
    });
    return arrayOf(site, { shape: rest, cells: results, dtype: keepsType ? dtype : typeFor(site, results) });
  };

/** numpy adds in another order, which shows once there is rounding. */
function sum(site: Site, cells: readonly Value[]): Value {
  if (cells.length >= 8 && cells.some((cell) => cell instanceof Float && !Number.isInteger(cell.value * 1024)))
    unmodelled(site);
  return wrapped(
    INT64,
    cells.reduce((all, cell) => operate(site, "+", all, cell), 0),
  );
}

const best = (site: Site, operator: "<" | ">", cells: readonly Value[]): number =>
  cells.length === 0
    ? badValue(site)
    : cells.reduce((found: number, cell, index) => (ordered(site, operator, cell, cells[found]) ? index : found), 0);

export function trueCells(site: Site, { shape, cells }: Flat): number[][] {
  site.machine.work(cells.length * 2, site.at);
  return cells.flatMap((cell, index) => (truth(site, cell) ? [coordinates(shape, index)] : []));
}

export function nonzero(site: Site, value: Value): Value {
  const source = flat(site, value);
  const found = trueCells(site, source);
  return source.shape.length === 0
    ? unmodelled(site)
    : newTuple(
        site,
        source.shape.map((_, axis) =>
          vector(
            site,
            found.map((path) => path[axis]),
            INT64,
          ),
        ),
      );
}

function markedPlain(list: List): List {
  PLAIN_LISTS.add(list);
  return list;
}

const listed = (site: Site, value: Value): Value =>
  value instanceof NdArray
    ? markedPlain(
        newList(
          site,
          value.items.map((item) => listed(site, item)),
        ),
      )
    : value;

/** Those that are methods too. */
export const SHARED: Record<string, Work> = {
  "sum(a, axis=)": reduction(sum),
  "mean(a, axis=)": reduction((site, cells) =>
    cells.length === 0 ? unmodelled(site) : operate(site, "divide", sum(site, cells), cells.length),
  ),
  "max|amax(a, axis=)": reduction((site, cells) => cells[best(site, ">", cells)], true),
  "min|amin(a, axis=)": reduction((site, cells) => cells[best(site, "<", cells)], true),
  "argmax(a, axis=)": reduction((site, cells) => best(site, ">", cells)),
  "argmin(a, axis=)": reduction((site, cells) => best(site, "<", cells)),
  "any(a, axis=)": reduction((site, cells) => cells.some((cell) => truth(site, cell))),
  "all(a, axis=)": reduction((site, cells) => cells.every((cell) => truth(site, cell))),
  "nonzero(a)": nonzero,
  "copy(a)": (site, array) => converted(site, array, null),
  "reshape(a, *shape)": reshaped,
  "ravel(a)": (site, array) => reshaped(site, array, -1),
  "transpose(a)": transposed,
};

export const ARRAY_METHODS = functions({
  ...SHARED,
  "tolist(a)": listed,
  "astype(a, dtype)": converted,
  "flatten(a)": (site, array) => converted(site, reshaped(site, array, -1), null),
  "fill(a, value)": (site, array, value) => setArrayItem(site, asArray(site, array), newTuple(site, []), value),
});

export function arrayProperty(site: Site, array: NdArray, name: string): Value {
  if (name === "shape") return markedPlain(newTuple(site, shapeOf(array)));
  if (name === "size") return sizeOf(shapeOf(array));
  if (name === "ndim") return shapeOf(array).length;
  if (name === "flat") return reshaped(site, array, -1);
  return name === "T" ? (transposed(site, array) ?? null) : name === "dtype" ? new Dtype(dtypeOf(array)) : undefined;
}
