/** The modules `itertools`, `functools`, `heapq`, `copy` and `pprint`. */
import { putField } from "../../run/storage.js";
import { Closure, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { mapped } from "../numpy/arrays.js";
import { keyOf, ordered, truth } from "../rules/compare.js";
import { raise, unmodelled, whole, wrongType } from "../rules/errors.js";
import { splice } from "../rules/items.js";
import { operate } from "../rules/operators.js";
import { allOf, each, joined, lookUp, nextOf, put } from "../rules/sequences.js";
import { HashSet } from "../rules/sets.js";
import { repr } from "../rules/text.js";
import { Instance, NamedTuple, NdArray, Stream, callOf, isNone, newTuple, typeName } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { iteratorOf, lazily, sorted } from "./builtins.js";
import { copyOfTable } from "./methods.js";
import { contents, functions } from "./table.js";
import type { Work } from "./table.js";

/** Each way to take one item from every pool, of those whose indices `fits` allows. */
function* choices(
  site: Site,
  pools: readonly Value[][],
  fits: (taken: number[], index: number) => boolean,
  taken: number[] = [],
): Generator<Value> {
  if (taken.length === pools.length) {
    yield newTuple(
      site,
      taken.map((index, pool) => pools[pool][index]),
    );
    return;
  }
  for (const index of pools[taken.length].keys()) {
    site.machine.work(1 + taken.length, site.at);
    if (fits(taken, index)) yield* choices(site, pools, fits, [...taken, index]);
  }
}

function times<Item>(site: Site, count: number, item: Item): Item[] {
  return count < 0 || count > 200 ? unmodelled(site) : Array.from({ length: count }, () => item);
}

const selections =
  (fits: (taken: number[], index: number) => boolean): Work =>
  (site, items, count) => {
    const pool = allOf(site, items);
    return new Stream(choices(site, times(site, whole(site, count ?? pool.length), pool), fits));
  };

function* counting(end = Infinity): Generator<number> {
  for (let index = 0; index < end; index++) yield index;
}

function* chained(site: Site, sources: Value): Generator<Value> {
  for (const source of each(site, sources)) yield* each(site, source);
}

function* taken(site: Site, iterator: Value, start: number, stop: number): Generator<Value> {
  for (const index of counting(stop)) {
    const item = nextOf(site, iterator);
    if (item === undefined) return;
    if (index >= start) yield item;
  }
}

export const ITERTOOLS = contents(
  functions({
    "product(*pools, repeat=)": (site, pools, count = 1) =>
      new Stream(
        choices(
          site,
          times(
            site,
            whole(site, count),
            allOf(site, pools).map((pool) => allOf(site, pool)),
          ).flat(),
          () => true,
        ),
      ),
    "permutations(items, r=)": selections((earlier, index) => !earlier.includes(index)),
    "combinations(items, r)": selections((earlier, index) => index > (earlier.at(-1) ?? -1)),
    "combinations_with_replacement(items, r)": selections((earlier, index) => index >= (earlier.at(-1) ?? 0)),
    "count(start=, step=)": (site, start = 0, step = 1) =>
      lazily(site, counting(), (index) => whole(site, start) + index * whole(site, step)),
    "repeat(item, times=)": (site, item, count) =>
      lazily(site, counting(isNone(count) ? Infinity : whole(site, count)), () => item),
    "cycle(items)"(site, items) {
      const pool = allOf(site, items);
      return lazily(site, counting(pool.length > 0 ? Infinity : 0), (index) => pool[index % pool.length]);
    },
    "chain(*sources)": (site, sources) => new Stream(chained(site, sources)),
    "islice(items, first, second=)"(site, items, first, second) {
      const stop = second === undefined ? first : second;
      return new Stream(
        taken(
          site,
          iteratorOf(site, items),
          second === undefined ? 0 : whole(site, first ?? 0),
          stop === null ? Infinity : whole(site, stop),
        ),
      );
    },
    "accumulate(items)"(site, items) {
      let sum: Value;
      return lazily(
        site,
        each(site, items),
        (item) => (sum = sum === undefined ? item : operate(site, "+", sum, item)),
      );
    },
  }),
);

function cached({ machine }: Site, inner: Value, most: Value = null): Closure {
  const results = new Table();
  return new Closure((args, at, _, named) => {
    const site = { machine, at };
    const key = newTuple(site, [...args, ...Array.from(named ?? [], (pair) => newTuple(site, pair))]);
    const known = lookUp(site, results, key);
    const result = known === undefined ? callOf(site, inner, args, named) : known;
    // The entries are kept in the order of their last use.
    results.entries.delete(keyOf(site, key));
    put(site, results, key, result);
    if (most !== null && results.entries.size > whole(site, most))
      results.entries.delete(results.entries.keys().next().value);
    return result;
  });
}

export const FUNCTOOLS = contents(
  functions({
    "reduce(function, items, initial=)"(site, work, items, first) {
      const all = [...(first === undefined ? [] : [first]), ...allOf(site, items)];
      return all.length === 0 ? wrongType(site, []) : all.reduce((sum, item) => callOf(site, work, [sum, item]));
    },
    "cache(function)": cached,
    "lru_cache(maxsize=)": (site, first = 128) =>
      first instanceof Closure ? cached(site, first, 128) : new Closure(([inner]) => cached(site, inner, first)),
    "wraps(function)": (_, inner) =>
      new Closure(([outer]) =>
        outer instanceof Closure && inner instanceof Closure ? new Closure(outer.call, inner.definition) : outer,
      ),
    "partial(function, *args)": (site, inner, first) =>
      new Closure((args, at, _, named) => callOf({ ...site, at }, inner, [...allOf(site, first), ...args], named)),
  }),
);

/** Moves the item at `index` up to its place, but not above `top`. */
function siftUp(site: Site, heap: List, item: Value, index: number, top: number): void {
  let place = index;
  for (; place > top && ordered(site, "<", item, heap.items[(place - 1) >> 1]); place = (place - 1) >> 1)
    set(site, heap, place, heap.items[(place - 1) >> 1]);
  set(site, heap, place, item);
}

/** As CPython does it: down to a leaf by the smaller children, and then up again. */
function siftDown(site: Site, heap: List, item: Value, top: number): void {
  let place = top;
  for (let child = 2 * place + 1; child < heap.size; child = 2 * place + 1) {
    if (child + 1 < heap.size && !ordered(site, "<", heap.items[child], heap.items[child + 1])) child++;
    set(site, heap, place, heap.items[child]);
    place = child;
  }
  siftUp(site, heap, item, place, top);
}

const set = ({ machine, at }: Site, heap: List, index: number, item: Value): void =>
  machine.rules.setItem(machine, heap, index, item, at);
const heapIn = (site: Site, value: Value): List =>
  value instanceof List && value.kind === "" ? value : wrongType(site, [value]);

export const HEAPQ = contents(
  functions({
    "heappush(heap, item)"(site, given, item) {
      const heap = heapIn(site, given);
      splice(site, heap, heap.size, 0, [item]);
      siftUp(site, heap, item, heap.size - 1, 0);
    },
    "heappop(heap)"(site, given) {
      const heap = heapIn(site, given);
      const [first] =
        heap.size > 0 ? heap.items : raise(site, "off-array", "IndexError", "index out of range", ["0", "0"]);
      const last = heap.items.pop();
      if (heap.size > 0) siftDown(site, heap, last, 0);
      return first;
    },
    "heapify(heap)"(site, given) {
      const heap = heapIn(site, given);
      for (let top = (heap.size >> 1) - 1; top >= 0; top--) siftDown(site, heap, heap.items[top], top);
    },
  }),
);

/** A deep copy has the `copies` that it has made so far. */
function copyOf(site: Site, value: Value, copies?: Map<Value, Value>): Value {
  if (copies?.has(value)) return copies.get(value);
  const inner = (part: Value): Value => (copies ? copyOf(site, part, copies) : part);
  const noted = <Copy extends Value>(copy: Copy): Copy => (copies?.set(value, copy), copy);
  if (value instanceof NdArray) return noted(mapped(site, value, inner));
  if (value instanceof List) {
    site.machine.spend(16 + 2 * value.size, site.at);
    const copy = noted(
      value instanceof NamedTuple ? new NamedTuple(value.type, []) : new List([], undefined, value.kind),
    );
    copy.items = value.items.map(inner);
    return copy;
  }
  if (value instanceof Table) {
    const copy = noted(copyOfTable(site, value));
    if (copies && Array.from(value.entries.values()).some(({ key }) => key instanceof Instance)) unmodelled(site);
    for (const { box } of copy.entries.values()) box.items[0] = inner(box.items[0]);
    return copy;
  }
  if (!(value instanceof Instance) || value.type.extends("Enum")) return value;
  if (value.type.find("__copy__") ?? value.type.find("__deepcopy__")) unmodelled(site);
  const copy = noted(new Instance(value.type));
  for (const [name, box] of value.boxes) putField(site.machine, copy, name, inner(box.items[0]), site.at);
  for (const [name, box] of copy.boxes) copy.boxes.set(name, new List(box.items, value.boxes.get(name)?.element));
  return copy;
}

export const COPY = contents(
  functions({
    "copy(x)": (site, value) => copyOf(site, value),
    "deepcopy(x)": (site, value) => copyOf(site, value, new Map()),
  }),
);

/** As `repr`, but with the keys of dictionaries in order. */
function sortedText(site: Site, value: Value): string {
  site.machine.work(1, site.at);
  if (value instanceof HashSet || !/^(?:list|tuple|dict)$/u.test(typeName(value)) || value instanceof NamedTuple)
    return repr(site, value);
  if (value instanceof Table)
    return `{${joined(
      site,
      sorted(site, value).map((key) => `${sortedText(site, key)}: ${sortedText(site, lookUp(site, value, key))}`),
      ", ",
    )}}`;
  const parts = allOf(site, value).map((item) => sortedText(site, item));
  return typeName(value) === "list"
    ? `[${joined(site, parts, ", ")}]`
    : `(${joined(site, parts, ", ")}${parts.length === 1 ? "," : ""})`;
}

/** `after` is the room that what follows it on its line needs. */
function pretty(site: Site, value: Value, width: number, column: number, after: number): string {
  const text = sortedText(site, value);
  if (text.length <= width - column - after || value instanceof NdArray || typeof value === "number") return text;
  if (!/^(?:list|tuple|dict)$/u.test(typeName(value)) || value instanceof NamedTuple) unmodelled(site);
  const items = value instanceof Table ? sorted(site, value) : allOf(site, value);
  const end = typeName(value) === "tuple" && items.length === 1 ? ",)" : text.slice(-1);
  const lines = items.map((item, index) => {
    const label = value instanceof Table ? `${sortedText(site, item)}: ` : "";
    const part = value instanceof Table ? lookUp(site, value, item) : item;
    return (
      label + pretty(site, part, width, column + 1 + label.length, index === items.length - 1 ? after + end.length : 1)
    );
  });
  return text[0] + joined(site, lines, `,\n${" ".repeat(column + 1)}`) + end;
}

const formatted = (site: Site, value: Value, extra: Value, width: Value = 80): string =>
  truth(site, extra) ? unmodelled(site) : pretty(site, value, whole(site, width), 0, 0);

export const PPRINT = contents(
  functions({
    "pformat(object, *more, width=)": formatted,
    "pprint(object, *more, width=)": (site, value, extra, width) =>
      site.machine.print(`${formatted(site, value, extra, width)}\n`, site.at),
  }),
);
