/** Indices, slices and masks of arrays. A slice is a view, which reads and writes the cells of its array. */
import type { Type } from "../../program.js";
import { store } from "../../run/storage.js";
import { Float, List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { plain, raise, unmodelled } from "../rules/errors.js";
import { sliceOf } from "../rules/slices.js";
import { NdArray, Range, unwrapped } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import {
  build,
  commonShape,
  dtypeOf,
  elementType,
  flat,
  hasRows,
  shapeOf,
  sizeOf,
  stretched,
  wrapped,
} from "./arrays.js";
import type { Shape } from "./arrays.js";

/** The places of the cells of each row that is a view. */
const PLACES = new WeakMap<List, readonly Pointer[]>();

/** Some cells of an array, in reading order. */
interface Selection {
  readonly shape: Shape;
  readonly places: readonly Pointer[];
  readonly isCopy: boolean;
}

const placeIn = (row: List, index: number): Pointer => PLACES.get(row)?.[index] ?? new Pointer(row, index);
const valueAt = ({ list, index }: Pointer): Value => list.items[index];

export function viewOf(site: Site, shape: Shape, places: readonly Pointer[], dtype: Type): NdArray {
  site.machine.spend(24 + shape[0], site.at);
  const inner = shape.slice(1);
  const size = sizeOf(inner);
  if (inner.length > 0) {
    const rows = Array.from({ length: shape[0] }, (_, row) =>
      viewOf(site, inner, places.slice(row * size, (row + 1) * size), dtype),
    );
    return new NdArray(rows, elementType(site, inner, dtype), "ndarray");
  }
  // Whoever reads `items` must see what has been written to the array since.
  const items = new Proxy<Value[]>(places.slice(), {
    get(target, key): unknown {
      const held: unknown = Reflect.get(target, key);
      return held instanceof Pointer ? valueAt(held) : held;
    },
  });
  const view = new NdArray(items, dtype, "ndarray");
  PLACES.set(view, places);
  return view;
}

function indexOn(site: Site, given: Value, size: number, axis: number): number {
  const index = plain(given);
  if (index instanceof Float) raise(site, "float-index", "IndexError");
  if (typeof index !== "number") return unmodelled(site, index);
  if (index >= -size && index < size) return index < 0 ? index + size : index;
  // `a[i][j]` counts its second index as axis 0 again, just as here.
  const message = `index ${index} is out of bounds for axis ${axis} with size ${size}`;
  return raise(site, "off-array", "IndexError", message, [String(index), String(size)]);
}

function collect(array: List, axes: readonly Iterable<number>[], places: Pointer[]): void {
  const inner = axes.slice(1);
  for (const index of axes[0]) {
    const item = array.items[index];
    if (inner.length > 0 && item instanceof List) collect(item, inner, places);
    else places.push(placeIn(array, index));
  }
}

function sliced(site: Site, array: List, keys: readonly Value[]): Selection {
  const axes = shapeOf(array).map((size, axis) =>
    axis >= keys.length
      ? new Range(0, size, 1)
      : (sliceOf(site, keys[axis], size) ?? [indexOn(site, keys[axis], size, axis)]),
  );
  const shape = axes.flatMap((axis) => (axis instanceof Range ? [axis.size] : []));
  site.machine.spend(4 * sizeOf(shape) + 8, site.at);
  const places: Pointer[] = [];
  collect(array, axes, places);
  return { shape, places, isCopy: false };
}

export const placesOf = (site: Site, array: List): readonly Pointer[] => sliced(site, array, []).places;

/** The indices of the cell at a place in reading order. */
export const coordinates = (shape: Shape, index: number): number[] =>
  shape.map((length, axis) => Math.floor(index / sizeOf(shape.slice(axis + 1))) % length);

/** By a mask, or by lists of indices. */
function picked(site: Site, array: List, keys: readonly Value[]): Selection {
  if (keys.some((key) => unwrapped(key, "slice"))) unmodelled(site);
  const lists = keys.map((key) => flat(site, key));
  const [mask] = lists;
  const own = shapeOf(array);
  const isMask = lists.some(({ dtype }) => dtype.kind === "bool");
  if (isMask && (lists.length > 1 || mask.shape.some((length, axis) => length !== own[axis]))) unmodelled(site);
  const shape = commonShape(
    site,
    lists.map((list) => list.shape),
  );
  site.machine.spend(8 * sizeOf(shape), site.at);
  const getters = lists.map((list) => stretched(site, list, shape));
  const all = Array.from({ length: sizeOf(shape) }, (_, index) => index);
  const paths = isMask
    ? all.filter((index) => mask.cells[index]).map((index) => coordinates(shape, index))
    : all.map((index) => getters.map((get) => get(index)));
  return {
    shape: isMask ? [paths.length, ...own.slice(shape.length)] : [...shape, ...own.slice(keys.length)],
    places: paths.flatMap((path) => sliced(site, array, path).places),
    isCopy: true,
  };
}

function select(site: Site, array: List, keys: readonly Value[]): Selection {
  if (keys.length > shapeOf(array).length) raise(site, "wrong-type", "IndexError");
  return keys.some((key) => key instanceof List || key instanceof Range)
    ? picked(site, array, keys)
    : sliced(site, array, keys);
}

const keysOf = (key: Value): readonly Value[] => (key instanceof List && key.kind === "tuple" ? key.items : [key]);

/** The quick way for plain indices: the row that the last of them is an index of, and that index. */
function direct(site: Site, array: List, keys: readonly Value[]): Pointer | undefined {
  let row = array;
  for (const [axis, key] of keys.entries()) {
    if (typeof key !== "number") return undefined;
    const index = indexOn(site, key, row.size, axis);
    if (axis === keys.length - 1) return placeIn(row, index);
    const item = row.items[index];
    if (!hasRows(row) || !(item instanceof List)) return undefined;
    row = item;
  }
  return undefined;
}

export function arrayItem(site: Site, array: NdArray, key: Value): Value {
  const place = direct(site, array, keysOf(key));
  if (place !== undefined) return valueAt(place);
  const { shape, places, isCopy } = select(site, array, keysOf(key));
  if (shape.length === 0) return valueAt(places[0]);
  return isCopy
    ? build(site, shape, dtypeOf(array), (index) => valueAt(places[index]))
    : viewOf(site, shape, places, dtypeOf(array));
}

export function setArrayItem(site: Site, array: NdArray, key: Value, value: Value): void {
  const { machine, at } = site;
  const place = direct(site, array, keysOf(key));
  if (place !== undefined && !hasRows(place.list)) return void store(machine, place.list, place.index, value, at);
  const { shape, places } = select(site, array, keysOf(key));
  const cell = stretched(site, flat(site, value), shape);
  const dtype = dtypeOf(array);
  machine.work(places.length / 2, at);
  for (const [offset, { list, index }] of places.entries())
    store(machine, list, index, value instanceof NdArray ? wrapped(dtype, cell(offset)) : cell(offset), at);
}
