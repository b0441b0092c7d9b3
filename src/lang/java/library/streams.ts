/** Streams. Each item goes through all the stages before the next one does, as in Java, so side effects keep their order. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, isTrue, iterate } from "../../run/storage.js";
import { Float, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { arrayOfItems, asList } from "../rules/arrays.js";
import { applied } from "../rules/classes.js";
import { noSuchElement, refuse } from "../rules/exceptions.js";
import { Char, arithmetic, asInt, asLong, narrowed } from "../rules/numbers.js";
import { asString, built, joined, orderBy } from "../rules/object-methods.js";
import { plain, translated } from "../types.js";
import { spreadOut } from "./format.js";
import { JavaTable } from "./hash-table.js";
import { sequenceOf } from "./iteration.js";
import { Instance, Methods } from "./tables.js";
import type { Method, Statics } from "./tables.js";

type Kind = "int" | "long" | "Object";

class Stream {
  readonly kind: Kind;
  #items: Iterable<Value> | undefined;
  constructor(kind: Kind, items: Iterable<Value>) {
    this.kind = kind;
    this.#items = items;
  }

  /** It can be gone through only once. */
  *take(machine: Machine, at: Span): Iterable<Value> {
    const items = this.#items ?? halt("unmodelled", at);
    this.#items = undefined;
    for (const item of items) {
      machine.spend(32, at);
      yield asKind(this.kind, item, at);
    }
  }
}

export const streamOf = (kind: Kind, items: Iterable<Value>): Value => new Instance(new Stream(kind, items), STREAM);

const stage =
  (
    pass: (items: Iterable<Value>, args: Value[], machine: Machine, at: Span) => Iterable<Value>,
    kind?: Kind,
  ): Method<Stream> =>
  (self, args, machine, at) =>
    streamOf(kind ?? self.kind, pass(self.take(machine, at), args, machine, at));

function* mapped(items: Iterable<Value>, [change]: Value[], machine: Machine, at: Span): Iterable<Value> {
  for (const item of items) yield applied(machine, change, "apply", [item], at);
}

function* flattened(items: Iterable<Value>, args: Value[], machine: Machine, at: Span): Iterable<Value> {
  for (const inner of mapped(items, args, machine, at)) {
    const state: unknown = inner instanceof Instance ? inner.state : undefined;
    yield* state instanceof Stream ? state.take(machine, at) : halt("unmodelled", at);
  }
}

const passes = (machine: Machine, test: Value, item: Value, at: Span): boolean =>
  isTrue(machine, applied(machine, test, "test", [item], at), at);

function isAny(self: Stream, test: Value, wanted: boolean, machine: Machine, at: Span): boolean {
  for (const item of self.take(machine, at)) if (passes(machine, test, item, at) === wanted) return true;
  return false;
}

const asKind = (kind: Kind | "double", value: Value, at: Span): Value =>
  kind === "Object" ? value : narrowed(translated(plain(kind)), value, at);

const OPTIONAL = new Methods<{ readonly kind: Kind | "double"; readonly held: Value }>({
  "get/0 getAsInt/0 getAsLong/0 getAsDouble/0 orElseThrow/0": ({ held }, _, _machine, at) => held ?? noSuchElement(at),
  "orElse/1": ({ kind, held }, [other], _, at) => held ?? asKind(kind, other, at),
  "isPresent/0": ({ held }) => held !== undefined,
  "isEmpty/0": ({ held }) => held === undefined,
  "ifPresent/1": ({ held }, [action], machine, at) =>
    held === undefined ? null : applied(machine, action, "accept", [held], at),
});

function optional(machine: Machine, held: Value, at: Span): Value {
  machine.spend(16, at);
  return new Instance({ kind: "Object", held }, OPTIONAL);
}

const extreme =
  (sign: number): Method<Stream> =>
  (self, [comparator], machine, at) => {
    const order = orderBy(machine, comparator, at);
    const items = [...self.take(machine, at)];
    const held =
      items.length === 0 ? undefined : items.reduce((best, item) => (sign * order(best, item) >= 0 ? best : item));
    return new Instance({ kind: self.kind, held }, OPTIONAL);
  };

/** Its one method takes all the items as a list. */
const COLLECTOR = new Methods<(items: Value[]) => Value>({
  "collectAll/1": (collect, [items], _, at) => collect(asList(items, at).items),
});

const STREAM: Methods<Stream> = new Methods<Stream>({
  "map/1": stage(mapped),
  "mapToObj/1": stage(mapped, "Object"),
  "mapToInt/1": stage(mapped, "int"),
  "mapToLong/1": stage(mapped, "long"),
  "flatMap/1": stage(flattened),
  "flatMapToInt/1": stage(flattened, "int"),
  "boxed/0": stage((items) => items, "Object"),
  "filter/1": stage(function* (items, [test], machine, at) {
    for (const item of items) if (passes(machine, test, item, at)) yield item;
  }),
  "sorted/0 sorted/1": stage(function* (items, [comparator], machine, at) {
    yield* [...items].toSorted(orderBy(machine, comparator, at));
  }),
  "distinct/0": stage(function* (items, _, machine, at) {
    const seen = new JavaTable("HashSet");
    for (const item of items) if (seen.put(machine, item, true, at) === undefined) yield item;
  }),
  "forEach/1 forEachOrdered/1": (self, [action], machine, at) => {
    for (const item of self.take(machine, at)) applied(machine, action, "accept", [item], at);
  },
  "anyMatch/1": (self, [test], machine, at) => isAny(self, test, true, machine, at),
  "noneMatch/1": (self, [test], machine, at) => !isAny(self, test, true, machine, at),
  "allMatch/1": (self, [test], machine, at) => !isAny(self, test, false, machine, at),
  "count/0": (self, _, machine, at) => BigInt([...self.take(machine, at)].length),
  "sum/0": (self, _, machine, at) =>
    [...self.take(machine, at)].reduce(
      (sum, item) => arithmetic(machine, "+", sum, item, at),
      self.kind === "long" ? 0n : 0,
    ),
  "average/0": (self, _, machine, at) => {
    const items = [...self.take(machine, at)].map((item) => asLong(item, at));
    const held = items.length === 0 ? undefined : new Float(Number(items.reduce((a, b) => a + b)) / items.length);
    return new Instance({ kind: "double", held }, OPTIONAL);
  },
  "max/0 max/1": extreme(1),
  "min/0 min/1": extreme(-1),
  "toArray/0": (self, _, machine, at) =>
    arrayOfItems(machine, [...self.take(machine, at)], translated(plain(self.kind)), at),
  "toList/0": (self, _, machine, at) => sequenceOf(machine, "List", [...self.take(machine, at)], at, "fixed"),
  "collect/1": (self, [collector], machine, at) =>
    callMethod(machine, collector, "collectAll", [new List([...self.take(machine, at)])], at),
});

function* range(from: number, to: number): Iterable<Value> {
  for (let each = from; each < to; each++) yield each;
}

export const charactersOf = (text: string): Value =>
  streamOf(
    "int",
    text.split("").map((letter) => Char.of(letter.charCodeAt(0))),
  );

export const STREAM_STATICS: Statics = {
  "Arrays.stream/1": (machine, [array], at) => {
    const { element } = asList(array, at);
    // A stream of doubles sums them with compensation, which we do not model.
    if (element?.kind === "float") halt("unmodelled", at);
    return streamOf(
      element?.kind === "int" ? (element.bits === 64 ? "long" : "int") : "Object",
      iterate(machine, array, at),
    );
  },
  "Optional.empty/0": (machine, _, at) => optional(machine, undefined, at),
  "Optional.of/1": (machine, [held], at) => optional(machine, held ?? refuse(held, at), at),
  "Optional.ofNullable/1": (machine, [held], at) => optional(machine, held ?? undefined, at),
  "Stream.of/*": (machine, args, at) => streamOf("Object", spreadOut(machine, args, at)),
  "IntStream.range/2": (_, [from, to], at) => streamOf("int", range(asInt(from, at), asInt(to, at))),
  "IntStream.rangeClosed/2": (_, [from, to], at) => streamOf("int", range(asInt(from, at), asInt(to, at) + 1)),
  "Collectors.toList/0": (machine, _, at) =>
    new Instance((items: Value[]) => sequenceOf(machine, "ArrayList", items, at), COLLECTOR),
  "Collectors.joining/*": (machine, args, at) => {
    const [between = "", before = "", after = ""] = args.map((arg) => asString(arg, at));
    return new Instance(
      (items: Value[]) => built(machine, before + joined(machine, items, between, at) + after, at),
      COLLECTOR,
    );
  },
};
