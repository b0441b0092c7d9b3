/** The library's dictionaries, sets, slices, arrays of two dimensions and formats. A set is a dictionary's keys. */
import type { Span } from "../program.js";
import type { Machine } from "./machine.js";
import { areEqual, numberOf, operate } from "./operators.js";
import { itemOf, itemsOf, placeIn, write } from "./storage.js";
import { Fields, Float, List, Unknown, halt, textOf, unusable } from "./values.js";
import type { Value } from "./values.js";

export type LibraryFunction = (args: Value[], machine: Machine, at: Span) => Value;

export const listOf = (value: Value, at: Span): List =>
  value instanceof List && !value.watcher ? value : unusable(value, at);
export const wholeOf = (value: Value, at: Span): number =>
  value instanceof Float ? halt("float-index", at) : numberOf(value, at);
const dictionaryOf = (value: Value, at: Span): Fields =>
  value instanceof Fields && !value.supply && value.typeName === undefined ? value : unusable(value, at);
const keyOf = (value: Value, at: Span): string =>
  value instanceof Unknown ? unusable(value, at) : textOf(value instanceof Float ? value.value : value);
const isMatrix = (value: Value): value is List => value instanceof List && value.items[0] instanceof List;

function put(machine: Machine, into: Fields, pairs: readonly (readonly Value[])[], at: Span): Fields {
  for (const [key, value] of pairs) placeIn(machine, into, key, true, at).list.items[0] = value;
  return into;
}

/** The indices that a slice with a start, an end and a step picks, as in Python. */
function picked(length: number, [from, to, by]: readonly Value[], machine: Machine, at: Span): number[] {
  const step = (by === null ? 1 : wholeOf(by, at)) || halt("stopped", at);
  const [low, high] = step > 0 ? [0, length] : [-1, length - 1];
  const bound = (value: Value, otherwise: number): number =>
    value === null
      ? otherwise
      : Math.min(high, Math.max(low, wholeOf(value, at) + (wholeOf(value, at) < 0 ? length : 0)));
  const start = bound(from, step > 0 ? low : high);
  const end = bound(to, step > 0 ? high : low);
  const count = Math.max(0, Math.ceil((end - start) / step));
  machine.spend(count, at);
  return Array.from({ length: count }, (_, index) => start + index * step);
}

/** A part of an array that shares its cells. Each part is an index, or the bounds of a slice. */
function viewOf(
  value: Value,
  [part, ...rest]: readonly Value[],
  isWritable: boolean,
  machine: Machine,
  at: Span,
): Value {
  const inner = (item: Value): Value => (rest.length === 0 ? item : viewOf(item, rest, isWritable, machine, at));
  if (!(part instanceof List)) return inner(itemOf(machine, value, part, at));
  if (!(value instanceof List)) return unusable(value, at);
  const indices = picked(value.items.length, part.items, machine, at);
  const view = new List(indices.map((index) => inner(value.items[index])));
  const hasCells = rest.length === 0;
  // The write itself goes through the watcher.
  for (const [place, index] of hasCells ? indices.entries() : [])
    Object.defineProperty(view.items, place, { get: () => value.items[index], set: () => {} });
  view.watcher = {
    write: (place, item, where) =>
      isWritable && hasCells
        ? void write(machine, value, indices[place] ?? halt("off-array", where), item, where)
        : halt("unmodelled", where),
    beyond: (_, where) => halt("off-array", where),
  };
  return view;
}

const cellsOf = (value: Value, machine: Machine, at: Span): Value[] =>
  itemsOf(machine, value, at).flatMap((item) => (item instanceof List ? itemsOf(machine, item, at) : [item]));

/** Fills in a template. A field that asks for more than a width makes the text unknown. */
function filled(template: Value, field: RegExp, values: readonly Value[], machine: Machine, at: Span): Value {
  if (typeof template !== "string") return unusable(template, at);
  const blind = values.find((value) => value instanceof Unknown);
  let next = 0;
  let isKnown = true;
  const text = template.replaceAll(field, (_, index: string, form: string) => {
    const [value, [whole, side, zero, width] = []] = [
      values.at(index === "" ? next++ : Number(index)),
      /^:?([-<>]?)(0?)(\d{0,2})[dis]?$/u.exec(form) ?? undefined,
    ];
    if (whole === undefined || value === undefined || (value instanceof Float && /[di]/u.test(form))) isKnown = false;
    const isLeft = side === "-" || side === "<" || (side === "" && form.startsWith(":") && typeof value === "string");
    return isLeft ? textOf(value).padEnd(Number(width)) : textOf(value).padStart(Number(width), zero || " ");
  });
  machine.spend(text.length, at);
  return blind ?? (isKnown ? text : new Unknown(at));
}

/** Those that change their first argument. */
export const CHANGING_COLLECTIONS = Object.entries<LibraryFunction>({
  extend: ([target, more], machine, at) => {
    const list = listOf(target, at);
    list.items = machine.list(list.items.concat(itemsOf(machine, more, at)), at).items;
    return null;
  },
  insert: ([target, index, item], machine, at) => {
    machine.spend(listOf(target, at).items.length + 1, at);
    listOf(target, at).items.splice(wholeOf(index, at), 0, item);
    return null;
  },
  add: ([target, key], machine, at) => put(machine, dictionaryOf(target, at), [[key, 1]], at) && null,
  /** A function that the source does not have. */
  missing: (_args, _machine, at) => halt("unmodelled", at),
});

export const COLLECTIONS = Object.entries<LibraryFunction>({
  /** Appends to a list that is still being made, which nothing else can see. */
  collect: ([target, item], machine, at) => {
    machine.spend(1, at);
    return listOf(target, at).items.push(item);
  },
  set: ([keys], machine, at) =>
    put(
      machine,
      new Fields(),
      itemsOf(machine, keys, at).map((key) => [key, 1]),
      at,
    ),
  dictionary: ([pairs], machine, at) =>
    put(
      machine,
      new Fields(),
      listOf(pairs, at).items.map((pair) => itemsOf(machine, pair, at)),
      at,
    ),
  get: ([from, key, otherwise = null], _, at) =>
    (dictionaryOf(from, at).boxes.get(keyOf(key, at))?.items ?? [otherwise])[0],
  values: ([from], machine, at) =>
    machine.list(
      Array.from(dictionaryOf(from, at).boxes.values(), ({ items }) => items[0]),
      at,
    ),
  /** With a third argument that is true, a number is sought among the cells of a matrix. */
  contains: ([within, item, isArray], machine, at) => {
    if (within instanceof Fields) return Number(dictionaryOf(within, at).boxes.has(keyOf(item, at)));
    if (typeof within === "string")
      return typeof item === "string" ? Number(within.includes(item)) : unusable(item, at);
    const items = isArray && !(item instanceof List) ? cellsOf(within, machine, at) : itemsOf(machine, within, at);
    return Number(items.some((each) => areEqual(machine, each, item, at)));
  },
  count: ([within, item], machine, at) =>
    within instanceof List
      ? within.items.filter((each) => areEqual(machine, each, item, at)).length
      : unusable(within, at),
  /** The index of an item that must be there. */
  position: ([within, item, from], machine, at) => {
    if (!(within instanceof List) || from !== undefined) return unusable(within, at);
    const index = within.items.findIndex((each) => areEqual(machine, each, item, at));
    return index < 0 ? halt("stopped", at) : index;
  },
  copy: ([value], machine, at) => (value instanceof List ? machine.list([...value.items], at) : unusable(value, at)),
  sorted: ([value], machine, at) =>
    machine.list(
      itemsOf(machine, value, at).toSorted((a, b) => numberOf(a, at) - numberOf(b, at)),
      at,
    ),
  product: (lists, machine, at) =>
    machine.list(
      lists.reduce<List[]>(
        (rows, list) =>
          rows.flatMap((row) => itemsOf(machine, list, at).map((item) => machine.list([...row.items, item], at))),
        [new List([])],
      ),
      at,
    ),
  /** A slice with a step, of a list or a string. */
  stride: ([value, ...bounds], machine, at) => {
    const items = itemsOf(machine, value, at);
    const part = picked(items.length, bounds, machine, at).map((index) => items[index]);
    return typeof value === "string" ? part.map((each) => textOf(each)).join("") : new List(part);
  },
  view: ([value, isWritable, ...parts], machine, at) => viewOf(value, parts, isWritable === 1, machine, at),
  cells: ([value], machine, at) => machine.list(cellsOf(value, machine, at), at),
  scalar: ([value], _, at) => (value instanceof List ? unusable(value, at) : value),
  // Arithmetic on an array of one dimension is not that of a list, so only matrices are made.
  grid: ([shape, fill], machine, at) => {
    if (!(shape instanceof List) || shape.items.length !== 2) return new Unknown(at);
    const [rows, cols] = shape.items.map((each) => Math.max(0, wholeOf(each, at)));
    machine.spend(rows * (cols + 1) + cols, at);
    return new List(Array.from({ length: rows }, () => new List(Array<Value>(cols).fill(fill))));
  },
  matrix: ([value], machine, at) =>
    isMatrix(value)
      ? machine.list(
          value.items.map((row) => machine.list([...itemsOf(machine, row, at)], at)),
          at,
        )
      : new Unknown(at),
  shape: ([value], machine, at) =>
    isMatrix(value)
      ? machine.list([value.items.length, itemsOf(machine, value.items[0], at).length], at)
      : unusable(value, at),
  format: ([template, ...values], machine, at) => filled(template, /\{(\d{0,9})([^{}]{0,40})\}/gu, values, machine, at),
  percent: ([template, values], machine, at) =>
    filled(template, /%()([^a-z]{0,40}[a-z])/gu, values instanceof List ? values.items : [values], machine, at),
  repeat: ([a, b], machine, at) => {
    const [text, count] = typeof a === "string" ? [a, wholeOf(b, at)] : [textOf(b), wholeOf(a, at)];
    machine.spend((text.length + 1) * count, at);
    return text.repeat(Math.max(0, count));
  },
  divmod: ([a, b], machine, at) =>
    machine.list([operate(machine, "floor-divide", a, b, at), operate(machine, "modulo", a, b, at)], at),
  /** The value of a function that is not modelled, but changes nothing. */
  opaque: (_args, _machine, at) => new Unknown(at),
});
