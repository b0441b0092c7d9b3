/** The methods of vector, array, deque, list, queue, stack, priority_queue and string. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { itemsOf, store, stored } from "../../run/storage.js";
import { List, Pointer, Reference } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { Heap, Walker, lessBy } from "../rules/containers.js";
import {
  LazyList,
  charsOf,
  isBraces,
  isString,
  isText,
  pointerOf,
  reached,
  stringOf,
  textAt,
} from "../rules/memory.js";
import { intOf, sizeValue, typeOfNumber, wholeOf, wrapped } from "../rules/numbers.js";
import { construct, sequenceOf } from "../rules/objects.js";
import { pieceOf } from "../rules/operators.js";
import { Range, isIterator } from "../rules/ranges.js";
import { raise } from "../rules/special.js";
import { AUTO, SIZE } from "../types.js";
import { indexIn } from "./cstring.js";
import { alike, methodsOf } from "./entries.js";
import type { Method } from "./entries.js";
import { fillWhole } from "./filling.js";

/** Takes out so many items and puts others in. Every item that lands in a new place is stored there. */
function splice(machine: Machine, list: List, from: number, count: number, added: readonly Value[], at: Span): null {
  if (from < 0 || count < 0 || from + count > list.size) halt("off-array", at, [String(from), String(list.size)]);
  const items = itemsOf(machine, list, at);
  list.reserved = 0;
  machine.spend(added.length, at);
  machine.work((items.length - from + added.length) / 4, at);
  const tail = items.splice(from).slice(count);
  for (const item of added) store(machine, list, items.length, item, at);
  for (const item of tail) store(machine, list, items.length, item, at, { kind: "any" });
  return null;
}

function takeOver(machine: Machine, list: List, other: Value, at: Span): null {
  if (!(other instanceof List)) return halt("unmodelled", at);
  list.items = [];
  list.reserved = 0;
  splice(machine, list, 0, 0, other.items, at);
  return extend(list, other.size, other instanceof LazyList ? other.make : undefined);
}

function extend(list: List, size: number, make: (() => Value) | undefined): null {
  list.reserved = size;
  if (list instanceof LazyList && make) list.make = make;
  else if (make) list.blank = make;
  return null;
}

const made = (machine: Machine, list: List, args: readonly Value[], at: Span): Value =>
  sequenceOf(machine, { kind: "list", of: list.element ?? AUTO, name: list.kind, copied: true }, args, at);

function place(machine: Machine, list: List, index: number, at: Span): Reference {
  if (!(index >= 0 && index < list.size)) halt("off-array", at, [String(index), String(list.size)]);
  return new Reference(reached(machine, new Pointer(list, index), at).list, index);
}

/** As libstdc++ lifts an item, so that ties come out in the same order. */
function lift(machine: Machine, heap: Heap, from: number, value: Value, at: Span): void {
  const less = lessBy(machine, heap.comparer, at);
  let hole = from;
  for (; hole > 0 && less(heap.items[(hole - 1) >> 1], value); hole = (hole - 1) >> 1)
    heap.items[hole] = heap.items[(hole - 1) >> 1];
  heap.items[hole] = value;
}

function popHeap(machine: Machine, heap: Heap, at: Span): null {
  const { items } = heap;
  const less = lessBy(machine, heap.comparer, at);
  const value = items.pop() ?? halt("off-array", at, ["0", "0"]);
  let hole = 0;
  for (let child = 2; child <= items.length; child = 2 * hole + 2) {
    if (child === items.length || less(items[child], items[child - 1])) child--;
    items[hole] = items[child];
    hole = child;
  }
  if (items.length > 0) lift(machine, heap, hole, value, at);
  return null;
}

const push: Method<List> = (machine, list, [value], at) => {
  splice(machine, list, list.size, 0, [value], at);
  if (list instanceof Heap) lift(machine, list, list.size - 1, list.items.at(-1), at);
  return null;
};
const popBack: Method<List> = (machine, list, _, at) => splice(machine, list, list.size - 1, 1, [], at);
const popFront: Method<List> = (machine, list, _, at) => {
  place(machine, list, 0, at);
  machine.work(list.size / 256, at);
  itemsOf(machine, list, at).shift();
  list.reserved = 0;
  return null;
};

/** The characters that the arguments of a string's method stand for. */
const textIn = (machine: Machine, list: List, args: readonly Value[], at: Span): string =>
  args.length === 1 && !isBraces(args[0])
    ? pieceOf(machine, args[0], at)
    : textAt(machine, made(machine, list, args, at), at);

/** The iterators of a `list` stay with their items, which ours would not. */
const indexOf = (machine: Machine, list: List, position: Value, at: Span): number =>
  list.kind === "list"
    ? halt("unmodelled", at)
    : isIterator(position)
      ? pointerOf(machine, position, at).index
      : intOf(machine, position, at);

function stretch(
  machine: Machine,
  list: List,
  [position = 0, count]: Value[],
  at: Span,
): { from: number; count: number } {
  const from = indexOf(machine, list, position, at);
  if (isIterator(position)) return { from, count: count === undefined ? 1 : indexOf(machine, list, count, at) - from };
  if (from < 0 || from > list.size) halt("off-array", at, [String(from), String(list.size)]);
  const wanted = count === undefined ? -1 : intOf(machine, count, at);
  return { from, count: Math.min(wanted < 0 ? Infinity : wanted, list.size - from) };
}

const finding =
  (find: (machine: Machine, text: string, part: string, from: number | undefined, at: Span) => number): Method<List> =>
  (machine, list, [part, from], at) =>
    wrapped(
      find(
        machine,
        textAt(machine, list, at),
        pieceOf(machine, part, at),
        from === undefined ? from : intOf(machine, from, at),
        at,
      ),
      SIZE,
    );

const findingAny = (isLast: boolean, isIn: boolean): Method<List> =>
  finding((_, text, part, from) => {
    const set = new Set(part);
    const fits = (each: string, index: number): boolean =>
      set.has(each) === isIn && (isLast ? index <= (from ?? index) : index >= (from ?? 0));
    return isLast ? text.split("").findLastIndex(fits) : text.split("").findIndex(fits);
  });

function outOfRange(list: List, index: number | bigint, at: Span): never {
  const size = `this->size() (which is ${list.size})`;
  const numbers = `__n (which is ${BigInt.asUintN(64, BigInt(index))}) >= `;
  const message = isString(list)
    ? `basic_string::at: ${numbers}${size}`
    : list.kind === "array"
      ? `array::at: ${numbers}_Nm (which is ${list.size})`
      : `vector::_M_range_check: ${numbers}${size}`;
  return list.kind === "deque"
    ? halt("unmodelled", at)
    : raise("off-array", "out_of_range", message, at, [String(index), String(list.size)]);
}

export const sequenceMethod = methodsOf<List>({
  ...alike<Method<List>>("size length", (_, list) => sizeValue(list.size)),
  empty: (_, list) => list.size === 0,
  ...alike<Method<List>>("begin cbegin data", (_, list) => new Pointer(list, 0)),
  ...alike<Method<List>>("end cend", (_, list) => new Pointer(list, list.size)),
  rbegin: (_, list) => new Walker(list, list.size - 1, -1),
  rend: (_, list) => new Walker(list, -1, -1),
  front: (machine, list, _, at) => place(machine, list, 0, at),
  back: (machine, list, _, at) => place(machine, list, list.size - 1, at),
  top: (machine, list, _, at) => place(machine, list, list instanceof Heap ? 0 : list.size - 1, at),
  at(machine, list, [key], at) {
    const index = wholeOf(machine, key, at);
    return index >= 0 && index < list.size ? place(machine, list, Number(index), at) : outOfRange(list, index, at);
  },
  ...alike("push push_back", push),
  ...alike<Method<List>>("emplace emplace_back", (machine, list, args, at) =>
    list.kind === "vector" && args[0] instanceof Pointer && args[0].list === list
      ? halt("unmodelled", at)
      : push(
          machine,
          list,
          [construct(machine, list.element?.kind === "pointer" ? AUTO : (list.element ?? AUTO), [], args, at)],
          at,
        ),
  ),
  push_front: (machine, list, args, at) => splice(machine, list, 0, 0, args, at),
  pop_back: popBack,
  pop_front: popFront,
  pop: (machine, list, args, at) =>
    list instanceof Heap
      ? popHeap(machine, list, at)
      : (list.kind === "queue" ? popFront : popBack)(machine, list, args, at),
  clear: (machine, list, _, at) => takeOver(machine, list, new List([]), at),
  ...alike("reserve shrink_to_fit", () => null),
  assign: (machine, list, args, at) => takeOver(machine, list, made(machine, list, args, at), at),
  resize(machine, list, args, at) {
    const model = made(machine, list, args, at);
    if (!(model instanceof LazyList)) return halt("unmodelled", at);
    if (model.size > list.size) itemsOf(machine, list, at);
    list.items.length = Math.min(list.items.length, model.size);
    return extend(list, model.size, model.size > list.size ? model.make : undefined);
  },
  fill(machine, list, [given], at) {
    const value = stored(machine, list.element, given, at);
    fillWhole(machine, list, () => value, at, false);
    return null;
  },
  swap(machine, list, [other], at) {
    const mine = stored(machine, AUTO, list, at);
    takeOver(machine, list, other, at);
    return other instanceof List ? takeOver(machine, other, mine, at) : null;
  },
  insert(machine, list, [position, ...rest], at) {
    const from = indexOf(machine, list, position, at);
    const isOne =
      rest.length === 1 &&
      !(isString(list) && isText(rest[0])) &&
      !(isBraces(rest[0]) && list.element?.kind !== "record" && list.element?.kind !== "list");
    const added = isOne ? new List(rest) : made(machine, list, rest, at);
    splice(machine, list, from, 0, added instanceof List ? itemsOf(machine, added, at) : [], at);
    return isIterator(position) ? new Pointer(list, from) : list;
  },
  erase(machine, list, args, at) {
    const { from, count } = stretch(machine, list, args, at);
    splice(machine, list, from, count, [], at);
    return isIterator(args[0]) ? new Pointer(list, from) : list;
  },
  c_str: (machine, list, _, at) => charsOf(machine, `${textAt(machine, list, at)}\0`, at),
  substr(machine, list, args, at) {
    const start = intOf(machine, args[0] ?? 0, at);
    if (start > list.size)
      raise(
        "off-array",
        "out_of_range",
        `basic_string::substr: __pos (which is ${wholeOf(machine, args[0], at)}) > this->size() (which is ${list.size})`,
        at,
        [String(start), String(list.size)],
      );
    const { from, count } = stretch(machine, list, args, at);
    return stringOf(
      machine,
      new Range(machine, new Pointer(list, from), count, at)
        .values()
        .map((each) => pieceOf(machine, each, at))
        .join(""),
      at,
    );
  },
  append: (machine, list, args, at) =>
    splice(machine, list, list.size, 0, charsOf(machine, textIn(machine, list, args, at), at).items, at) ?? list,
  replace(machine, list, args, at) {
    const { from, count } = stretch(machine, list, args, at);
    return (
      splice(machine, list, from, count, charsOf(machine, textIn(machine, list, args.slice(2), at), at).items, at) ??
      list
    );
  },
  compare(machine, list, [other], at) {
    if (typeOfNumber(other)) halt("unmodelled", at);
    const a = textAt(machine, list, at);
    const b = textAt(machine, other, at);
    const index = a.split("").findIndex((each, own) => own < b.length && each !== b[own]);
    return index < 0 ? a.length - b.length : a.charCodeAt(index) - b.charCodeAt(index);
  },
  find: finding((machine, text, part, from, at) =>
    (from ?? 0) > text.length ? -1 : indexIn(machine, text, part, from ?? 0, at),
  ),
  rfind: finding((machine, text, part, from, at) =>
    indexIn(machine, text, part, 0, at) < 0 ? -1 : text.lastIndexOf(part, from),
  ),
  find_first_of: findingAny(false, true),
  find_first_not_of: findingAny(false, false),
  find_last_of: findingAny(true, true),
  find_last_not_of: findingAny(true, false),
});
