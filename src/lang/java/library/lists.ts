/** Lists, stacks and queues. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { itemsOf, store } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { asList } from "../rules/arrays.js";
import { noSuchElement, outOfBounds, raise } from "../rules/exceptions.js";
import { Char, asInt } from "../rules/numbers.js";
import { areEqual, hashOfAll, orderBy } from "../rules/object-methods.js";
import { BOXES } from "../types.js";
import { haveEqualItems, sort } from "./arrays.js";
import { spreadOut } from "./format.js";
import { Sequence, allOf, sequenceOf, viewOf } from "./iteration.js";
import { Methods, each } from "./tables.js";
import type { Method, Statics } from "./tables.js";

/** To be called before a list is changed. */
export function changing(list: List, resizes: boolean, at: Span): List {
  if (!(list instanceof Sequence)) return list;
  if (list.limit === "view") halt("unmodelled", at);
  if (list.limit === "fixed" || (list.limit === "sized" && resizes))
    raise("bad-value", at, "UnsupportedOperationException", null);
  if (resizes) list.changes++;
  list.edits++;
  return list;
}

function indexIn({ size, kind }: List, given: Value, at: Span, most = size - 1): number {
  const index = asInt(given, at);
  if (index >= 0 && index <= most) return index;
  const name = kind === "Stack" || kind === "Vector" ? "ArrayIndexOutOfBoundsException" : "IndexOutOfBoundsException";
  return outOfBounds(name, index, size, at, kind === "ArrayList" && most < size);
}

function insert(machine: Machine, list: List, index: number, value: Value, at: Span): true {
  const { items } = changing(list, true, at);
  machine.spend(2, at);
  machine.work((items.length - index) / 256, at);
  if (index < items.length) items.splice(index, 0, null);
  store(machine, list, index, value, at);
  return true;
}

function removeAt(machine: Machine, list: List, index: number, at: Span): Value {
  const { items } = changing(list, true, at);
  machine.work((items.length - index) / 256, at);
  return items.splice(index, 1)[0];
}

const indexOf = (machine: Machine, list: List, value: Value, at: Span): number =>
  list.items.findIndex((item) => areEqual(machine, value, item, at));

function removeItem(self: List, [value]: Value[], machine: Machine, at: Span): boolean {
  const index = indexOf(machine, self, value, at);
  if (index >= 0) removeAt(machine, self, index, at);
  return index >= 0;
}

/** A method for one end of a list. On an empty one it throws, or gives `null`. */
const atEnd =
  (end: "first" | "last" | "top", action: "takes" | "looks", ifEmpty: "throws" | "null"): Method<List> =>
  (self, _, machine, at) => {
    const isStack = end === "top" && self.kind === "Stack";
    if (self.size === 0 && isStack) raise("bad-value", at, "EmptyStackException", null);
    if (self.size === 0) return ifEmpty === "null" ? null : noSuchElement(at);
    const index = end === "last" || isStack ? self.size - 1 : 0;
    return action === "takes" ? removeAt(machine, self, index, at) : self.items[index];
  };

const LIST: Methods<List> = new Methods<List>({
  "size/0": (self) => self.size,
  "get/1 elementAt/1": (self, [index], _, at) => self.items[indexIn(self, index, at)],
  "set/2": (self, [index, value], machine, at) => {
    const old = self.items[indexIn(self, index, at)];
    store(machine, changing(self, false, at), asInt(index, at), value, at);
    return old;
  },
  "add/1 addLast/1 offer/1 offerLast/1 addElement/1": (self, [value], machine, at) =>
    insert(machine, self, self.size, value, at),
  "add/2": (self, [index, value], machine, at) => insert(machine, self, indexIn(self, index, at, self.size), value, at),
  "setElementAt/2": (self, [value, index], machine, at) => void LIST.call(machine, self, "set", [index, value], at),
  "insertElementAt/2": (self, [value, index], machine, at) => void LIST.call(machine, self, "add", [index, value], at),
  "removeElementAt/1": (self, [index], machine, at) => void removeAt(machine, self, indexIn(self, index, at), at),
  "addAll/2": (self, [index, other], machine, at) => {
    const start = indexIn(self, index, at, self.size);
    return allOf(machine, other, at).map((item, offset) => insert(machine, self, start + offset, item, at)).length > 0;
  },
  "addFirst/1 offerFirst/1": (self, [value], machine, at) => insert(machine, self, 0, value, at),
  "push/1": (self, [value], machine, at) =>
    insert(machine, self, self.kind === "Stack" ? self.size : 0, value, at) && value,
  "pop/0": atEnd("top", "takes", "throws"),
  "peek/0": atEnd("top", "looks", "null"),
  "poll/0 pollFirst/0": atEnd("first", "takes", "null"),
  "pollLast/0": atEnd("last", "takes", "null"),
  "remove/0 removeFirst/0": atEnd("first", "takes", "throws"),
  "removeLast/0": atEnd("last", "takes", "throws"),
  "peekFirst/0": atEnd("first", "looks", "null"),
  "peekLast/0": atEnd("last", "looks", "null"),
  "element/0 getFirst/0 firstElement/0": atEnd("first", "looks", "throws"),
  "getLast/0 lastElement/0": atEnd("last", "looks", "throws"),
  "removeElement/1 removeFirstOccurrence/1": removeItem,
  "clear/0 removeAllElements/0": (self, _, _machine, at) => void changing(self, true, at).items.splice(0),
  "contains/1": (self, [value], machine, at) => indexOf(machine, self, value, at) >= 0,
  "indexOf/1": (self, [value], machine, at) => indexOf(machine, self, value, at),
  "lastIndexOf/1": (self, [value], machine, at) =>
    self.items.findLastIndex((item) => areEqual(machine, value, item, at)),
  "sort/1": (self, [comparator], machine, at) => sort(machine, changing(self, false, at), comparator, at),
  "subList/2": (self, [from, to], machine, at) => {
    const end = indexIn(self, to, at, self.size);
    return viewOf(machine, self, "List", self.items.slice(indexIn(self, from, at, end), end), at);
  },
  "clone/0": (self, _, machine, at) => sequenceOf(machine, self.kind, [...self.items], at),
  "equals/1": (self, [other], machine, at) => {
    if (!/List|Stack|Vector/u.test(self.kind)) halt("unmodelled", at);
    return other instanceof List && other.kind !== "" && haveEqualItems(machine, self, other, false, at);
  },
  "hashCode/0": (self, _, machine, at) => hashOfAll(machine, self.items, 1, at),
});

/** A binary heap that is sifted as Java's is, so that ties leave it in the same order. */
const HEAP = new Methods<Sequence>({
  "add/1 offer/1": (self, [value], machine, at) => {
    const order = orderBy(machine, self.comparator, at);
    let index = self.size;
    insert(machine, self, index, value, at);
    for (; index > 0 && order(value, self.items[(index - 1) >> 1]) < 0; index = (index - 1) >> 1)
      store(machine, self, index, self.items[(index - 1) >> 1], at);
    store(machine, self, index, value, at);
    return true;
  },
  "poll/0": (self, _, machine, at) => (self.size === 0 ? null : takeLeast(machine, self, at)),
  "remove/0": (self, _, machine, at) => (self.size === 0 ? noSuchElement(at) : takeLeast(machine, self, at)),
  "removeElement/1": (_, _args, _machine, at) => halt("unmodelled", at),
});

function takeLeast(machine: Machine, heap: Sequence, at: Span): Value {
  const order = orderBy(machine, heap.comparator, at);
  const { items } = heap;
  const [least] = items;
  const last = removeAt(machine, heap, items.length - 1, at);
  let index = 0;
  for (let child = 1; child < items.length; child = 2 * index + 1) {
    if (child + 1 < items.length && order(items[child], items[child + 1]) > 0) child++;
    if (order(last, items[child]) <= 0) break;
    store(machine, heap, index, items[child], at);
    index = child;
  }
  if (items.length > 0) store(machine, heap, index, last, at);
  return least;
}

export function listMethod(machine: Machine, list: List, name: string, args: Value[], at: Span): Value {
  if (list instanceof Sequence && list.isStale?.()) halt("unmodelled", at);
  const isHeap = list instanceof Sequence && list.kind === "PriorityQueue";
  if (name === "remove at")
    return isHeap ? halt("unmodelled", at) : removeAt(machine, list, indexIn(list, args[0], at), at);
  const result = isHeap ? HEAP.tryCall(machine, list, name, args, at) : undefined;
  return result === undefined ? LIST.tryCall(machine, list, name, args, at) : result;
}

/** `remove` takes an index or an item, by the static type of its argument. */
export function removal(machine: Machine, list: List, given: Value, type: Value, at: Span): Value {
  const mayBeIndex = (typeof given === "number" || given instanceof Char) && list.kind !== "ArrayDeque";
  if (mayBeIndex && type === "") halt("unmodelled", at);
  const isIndex = mayBeIndex && (typeof type !== "string" || BOXES.has(type));
  return listMethod(machine, list, isIndex ? "remove at" : "removeElement", [given], at);
}

export const LIST_STATICS: Statics = {
  ...each("ArrayList LinkedList Vector Stack ArrayDeque", (kind) => ({
    [`new ${kind}/*`]: (machine, [first = 0], at) =>
      sequenceOf(machine, kind, typeof first === "number" ? [] : allOf(machine, first, at), at),
  })),
  "new PriorityQueue/*": (machine, args, at) => {
    const heap = sequenceOf(machine, "PriorityQueue", [], at);
    heap.comparator = args.find((arg) => typeof arg !== "number") ?? null;
    return heap.comparator instanceof List ? halt("unmodelled", at) : heap;
  },
  // It shares the items of an array that it is given.
  "Arrays.asList/*": (machine, args, at) => sequenceOf(machine, "List", spreadOut(machine, args, at), at, "sized"),
  "List.of/*": (machine, args, at) => sequenceOf(machine, "List", [...spreadOut(machine, args, at)], at, "fixed"),
  "List.copyOf/1": (machine, [items], at) => sequenceOf(machine, "List", allOf(machine, items, at), at, "fixed"),
  "Collections.emptyList/0": (machine, _, at) => sequenceOf(machine, "List", [], at, "fixed"),
  "Collections.singletonList/1": (machine, args, at) => sequenceOf(machine, "List", args, at, "fixed"),
  "Collections.unmodifiableList/1": (machine, [list], at) =>
    sequenceOf(machine, "List", itemsOf(machine, asList(list, at), at), at, "fixed"),
  "Collections.nCopies/2": (machine, [count, value], at) => {
    machine.spend(asInt(count, at), at);
    return sequenceOf(
      machine,
      "List",
      Array.from({ length: asInt(count, at) }, () => value),
      at,
      "fixed",
    );
  },
};
