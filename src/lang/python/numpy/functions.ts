/** The functions of numpy. */
import type { Type } from "../../program.js";
import { Float, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { absolute, lazily } from "../library/builtins.js";
import { contents, functions } from "../library/table.js";
import type { Work } from "../library/table.js";
import { equal, ordered, truth } from "../rules/compare.js";
import { badValue, real, unmodelled, whole } from "../rules/errors.js";
import { roundedTo } from "../rules/numbers.js";
import { operate } from "../rules/operators.js";
import { allOf } from "../rules/sequences.js";
import { NdArray, Range, builtinClass, isNone, newTuple } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { pairwise, promoted } from "./arithmetic.js";
import {
  BOOL,
  FLOAT64,
  INT64,
  OBJECT,
  arrayOf,
  asElement,
  build,
  commonShape,
  flat,
  mapped,
  shapeOf,
  sizeOf,
  stretched,
  typeFor,
  wrapped,
} from "./arrays.js";
import type { Flat, Shape } from "./arrays.js";
import { coordinates, placesOf } from "./indexing.js";
import {
  DTYPES,
  Dtype,
  SHARED,
  asArray,
  converted,
  nonzero,
  rearranged,
  reduction,
  shapeFrom,
  trueCells,
  typeNamed,
  vector,
} from "./methods.js";
import { PRINT_OPTIONS } from "./printing.js";

function filled(site: Site, shape: Shape, fill: Value, dtype: Type): NdArray {
  const source = flat(site, fill);
  const cells = source.cells.map((cell) => asElement(site, dtype, cell));
  return build(site, shape, dtype, stretched(site, { ...source, cells }, shape));
}

const blank = (site: Site, shape: Shape, dtype: Type, inObjects: Value): NdArray =>
  filled(site, shape, dtype === OBJECT ? inObjects : dtype.kind === "record" ? "" : 0, dtype);

function where(site: Site, test: Value, yes: Value, no: Value): Value {
  if (yes === undefined) return nonzero(site, test);
  const all = [test, yes, no].map((each) => flat(site, each));
  const shape = commonShape(
    site,
    all.map((each) => each.shape),
  );
  const [tests, first, second] = all.map((each) => stretched(site, each, shape));
  const dtype = promoted(site, all[1], all[2]);
  return build(site, shape, dtype, (index) =>
    asElement(site, dtype, truth(site, tests(index)) ? first(index) : second(index)),
  );
}

function concatenated(site: Site, parts: readonly Flat[], axis: number): NdArray {
  const [first] = parts.length > 0 ? parts : badValue(site);
  if (axis < 0 || axis >= first.shape.length) unmodelled(site);
  if (parts.some(({ shape }) => shape.toSpliced(axis, 1).join() !== first.shape.toSpliced(axis, 1).join()))
    badValue(site);
  const chunks = Array.from({ length: sizeOf(first.shape.slice(0, axis)) }, (_, outer) =>
    parts.flatMap(({ shape, cells }) =>
      cells.slice(outer * sizeOf(shape.slice(axis)), (outer + 1) * sizeOf(shape.slice(axis))),
    ),
  );
  const { dtype } = parts.reduce((all, part) => ({ ...all, dtype: promoted(site, all, part) }));
  return arrayOf(site, {
    shape: first.shape.with(
      axis,
      parts.reduce((length, { shape }) => length + shape[axis], 0),
    ),
    cells: chunks.flat(),
    dtype,
  });
}

const flats = (site: Site, arrays: Value): Flat[] => allOf(site, arrays).map((each) => flat(site, each));
const onFloats =
  (work: (value: number) => number): Work =>
  (site, value) => {
    const cell = (each: Value): Value => new Float(work(real(site, each)));
    return value instanceof List ? mapped(site, asArray(site, value), cell, FLOAT64) : cell(value);
  };
const extreme =
  (operator: "<" | ">"): Work =>
  (site, a, b) =>
    pairwise(site, flat(site, a), flat(site, b), promoted(site, flat(site, a), flat(site, b)), (x, y) =>
      ordered(site, operator, x, y) ? x : y,
    );
/** Only a grid of matrices. */
function block(site: Site, rows: Value): NdArray {
  const grid = allOf(site, rows).map((row) => (row instanceof NdArray ? unmodelled(site) : flats(site, row)));
  if (grid.flat().some(({ shape }) => shape.length !== 2)) unmodelled(site);
  return concatenated(
    site,
    grid.map((row) => flat(site, concatenated(site, row, 1))),
    0,
  );
}

const FUNCTIONS = functions({
  ...SHARED,
  "array(object, dtype=)": converted,
  "asarray(a, dtype=)": (site, value, dtype) => (isNone(dtype) ? asArray(site, value) : converted(site, value, dtype)),
  "zeros(shape, dtype=)": (site, shape, dtype) =>
    blank(site, shapeFrom(site, shape), typeNamed(site, dtype, FLOAT64), 0),
  "empty(shape, dtype=)"(site, shape, dtype) {
    // It may really hold anything.
    site.machine.hasChance = true;
    return blank(site, shapeFrom(site, shape), typeNamed(site, dtype, FLOAT64), null);
  },
  "ones(shape, dtype=)": (site, shape, dtype) =>
    filled(site, shapeFrom(site, shape), 1, typeNamed(site, dtype, FLOAT64)),
  "full(shape, fill_value, dtype=)": (site, shape, fill, dtype) =>
    filled(site, shapeFrom(site, shape), fill, typeNamed(site, dtype, flat(site, fill).dtype)),
  "zeros_like(a, dtype=)": (site, model, dtype) =>
    blank(site, flat(site, model).shape, typeNamed(site, dtype, flat(site, model).dtype), 0),
  "ones_like(a, dtype=)": (site, model, dtype) =>
    filled(site, flat(site, model).shape, 1, typeNamed(site, dtype, flat(site, model).dtype)),
  "eye|identity(n, *more, dtype=)"(site, size, more, given) {
    const n = truth(site, more) ? unmodelled(site) : whole(site, size);
    const dtype = typeNamed(site, given, FLOAT64);
    return build(site, [n, n], dtype, (index) => asElement(site, dtype, Number(index % (n + 1) === 0)));
  },
  "arange(start, stop=, step=, dtype=)"(site, first, second, by = 1, given) {
    const start = second === undefined ? 0 : real(site, first);
    const dtype = typeNamed(site, given, typeFor(site, [first, second ?? 0, by]));
    const step = start + real(site, by) - start || unmodelled(site);
    const length = Math.max(0, Math.ceil((real(site, second ?? first) - start) / real(site, by)));
    return build(site, [length], dtype, (index) => asElement(site, dtype, new Float(start + index * step)));
  },
  "linspace(start, stop, num=)"(site, start, stop, count = 50) {
    const last = whole(site, count) - 1;
    const step = (real(site, stop) - real(site, start)) / Math.max(1, last);
    return build(
      site,
      [last + 1],
      FLOAT64,
      (index) => new Float(index === last && last > 0 ? real(site, stop) : real(site, start) + index * step),
    );
  },
  "shape(a)": (site, value) => newTuple(site, [...flat(site, value).shape]),
  "size(a)": (site, value) => flat(site, value).cells.length,
  "where(condition, x=, y=)": where,
  "argwhere(a)"(site, value) {
    const source = flat(site, value);
    const found = trueCells(site, source);
    return arrayOf(site, { shape: [found.length, source.shape.length], cells: found.flat(), dtype: INT64 });
  },
  "count_nonzero(a, axis=)": reduction((site, cells) => cells.filter((cell) => truth(site, cell)).length),
  "unique(a)"(site, value) {
    const { cells, dtype } = flat(site, value);
    const all = cells.toSorted((a, b) => (ordered(site, "<", a, b) ? -1 : 0));
    return vector(
      site,
      all.filter((cell, index) => index === 0 || !equal(site, cell, all[index - 1])),
      dtype,
    );
  },
  "array_equal(a, b)"(site, a, b) {
    const [first, second] = [a, b].map((each) => flat(site, each));
    return (
      first.shape.join() === second.shape.join() &&
      first.cells.every((cell, index) => equal(site, cell, second.cells[index]))
    );
  },
  "flipud(a)": (site, array) => rearranged(site, array, false, (row, col, rows) => [rows - 1 - row, col]),
  "fliplr(a)": (site, array) => rearranged(site, array, false, (row, col, _, cols) => [row, cols - 1 - col]),
  "rot90(m, k=)": (site, array, turns = 1) =>
    Array.from({ length: whole(site, turns) & 3 }).reduce(
      (turned: Value) => rearranged(site, turned, true, (row, col, _, cols) => [col, cols - 1 - row]),
      asArray(site, array),
    ),
  "concatenate(arrays, axis=)": (site, arrays, axis = 0) => concatenated(site, flats(site, arrays), whole(site, axis)),
  "vstack(arrays)": (site, arrays) =>
    concatenated(
      site,
      flats(site, arrays).map((part) => (part.shape.length === 1 ? { ...part, shape: [1, ...part.shape] } : part)),
      0,
    ),
  "hstack(arrays)": (site, arrays) =>
    concatenated(site, flats(site, arrays), Number(flats(site, arrays).some(({ shape }) => shape.length > 1))),
  "block(arrays)": block,
  "logical_and(a, b)": (site, a, b) =>
    pairwise(site, flat(site, a), flat(site, b), BOOL, (x, y) => truth(site, x) && truth(site, y)),
  "logical_or(a, b)": (site, a, b) =>
    pairwise(site, flat(site, a), flat(site, b), BOOL, (x, y) => truth(site, x) || truth(site, y)),
  "logical_not(a)": (site, value) => mapped(site, asArray(site, value), (cell) => !truth(site, cell), BOOL),
  "ndenumerate(a)"(site, value) {
    const array = asArray(site, value);
    return lazily(site, placesOf(site, array).entries(), ([offset, { list, index }]) =>
      newTuple(site, [newTuple(site, coordinates(shapeOf(array), offset)), list.items[index]]),
    );
  },
  "ndindex(*shape)"(site, given) {
    const shape = allOf(site, given).flatMap((lengths) => shapeFrom(site, lengths));
    return lazily(site, new Range(0, sizeOf(shape), 1), (index) => newTuple(site, coordinates(shape, index)));
  },
  "maximum(a, b)": extreme(">"),
  "minimum(a, b)": extreme("<"),
  "power(a, b)": (site, a, b) => wrapped(INT64, operate(site, "power", a, b)),
  "abs|absolute(a)": (site, value) => absolute(site, value instanceof List ? asArray(site, value) : value),
  "sqrt(a)": onFloats(Math.sqrt),
  "log2(a)": onFloats(Math.log2),
  "log(a)": onFloats(Math.log),
  "floor(a)": onFloats(Math.floor),
  "ceil(a)": onFloats(Math.ceil),
  "rint(a)": onFloats((value) => roundedTo(value, 0)),
  "set_printoptions(precision=, threshold=, linewidth=, suppress=)"(site, precision, threshold, linewidth, suppress) {
    const options = site.machine.kept(PRINT_OPTIONS);
    options.precision = Math.min(99, Math.abs(whole(site, precision ?? options.precision)));
    options.threshold = isNone(threshold) ? options.threshold : real(site, threshold);
    options.linewidth = isNone(linewidth) ? options.linewidth : real(site, linewidth);
    options.suppress = truth(site, suppress ?? options.suppress);
  },
});

export const NUMPY = contents(FUNCTIONS, {
  ...Object.fromEntries(
    Array.from(DTYPES).flatMap(([name, type]) => (/\d|_|double/u.test(name) ? [[name, new Dtype(type)]] : [])),
  ),
  ndarray: builtinClass("ndarray"),
  pi: new Float(Math.PI),
  inf: new Float(Infinity),
  nan: new Float(Number.NaN),
});

const randomly = (site: Site, size: Value, dtype: Type, cell: () => Value): Value =>
  isNone(size) || (size instanceof List && size.size === 0) ? cell() : build(site, shapeFrom(site, size), dtype, cell);
const randomFloats: Work = (site, size) => randomly(site, size, FLOAT64, () => new Float(site.machine.random()));

export const NUMPY_RANDOM = contents(
  functions({
    "seed(seed=)": () => null,
    "rand(*size)": randomFloats,
    "random(size=)": randomFloats,
    "randint(low, high=, size=)"(site, first, second, size) {
      const low = isNone(second) ? 0 : whole(site, first);
      const count = whole(site, second ?? first) - low;
      return count <= 0
        ? badValue(site)
        : randomly(site, size, INT64, () => low + Math.floor(site.machine.random() * count));
    },
  }),
);
