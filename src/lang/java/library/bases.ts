/** What the program's classes inherit from the library's: `Object`, enums, records, exceptions, `Point`, threads, counters. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, fieldOf, putField } from "../../run/storage.js";
import { Fields, Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { classesOf } from "../rules/classes.js";
import { EXCEPTIONS, MESSAGE, raise, refuse } from "../rules/exceptions.js";
import { asDouble, asInt } from "../rules/numbers.js";
import { areEqual, built, hashOf, hashOfAll, intField, joined, stringOf } from "../rules/object-methods.js";
import { ENUM_NAME, ENUM_ORDINAL } from "../rules/objects.js";
import { joinThreads, runAside } from "./console.js";
import { Instance, Methods, each } from "./tables.js";
import type { Method, Statics } from "./tables.js";
import { absorb, extendsWindow, property } from "./windows.js";

/** A second class of the same name, or an anonymous one, has a number after `$`. */
const simpleName = ({ typeName = "" }: Fields): string => typeName.replace(/\$\d+$/u, "");

const CLASS = new Methods<Fields>({
  "getSimpleName/0": (self, _, machine, at) => built(machine, simpleName(self), at),
});
const CLASS_OBJECTS = { make: () => new Map<string | undefined, Value>() };

const OBJECT = new Methods<Fields>({
  "equals/1": (self, [other]) => self === other,
  "getClass/0": (self, _, machine) => {
    const known = machine.kept(CLASS_OBJECTS);
    if (!known.has(self.typeName)) known.set(self.typeName, new Instance(self, CLASS));
    return known.get(self.typeName);
  },
  "clone/0": (self, _, machine, at) => {
    const ancestors = classesOf(machine).ancestors(self.typeName ?? "Point");
    if (!ancestors.includes("Cloneable") && !ancestors.includes("Point"))
      raise("thrown", at, "CloneNotSupportedException");
    const copy = new Fields(self.typeName);
    for (const [name, box] of self.boxes) putField(machine, copy, name, box.items[0], at, box.element);
    return copy;
  },
});

const ENUM = new Methods<Fields>({
  "new/*": () => null,
  "name/0 toString/0": (self, _, machine, at) => fieldOf(machine, self, ENUM_NAME, at),
  "ordinal/0": (self, _, machine, at) => fieldOf(machine, self, ENUM_ORDINAL, at),
  "compareTo/1": (self, [other], machine, at) =>
    intField(machine, self, ENUM_ORDINAL, at) - intField(machine, other, ENUM_ORDINAL, at),
});

const componentsOf = ({ boxes }: Fields): Value[] => Array.from(boxes.values(), ({ items }) => items[0]);

const RECORD = new Methods<Fields>({
  "new/*": () => null,
  "toString/0": (self, _, machine, at) => {
    const parts = Array.from(self.boxes, ([name, { items }]) => `${name}=${stringOf(machine, items[0], at)}`);
    return built(machine, `${simpleName(self)}[${joined(machine, parts, ", ", at)}]`, at);
  },
  "hashCode/0": (self, _, machine, at) => hashOfAll(machine, componentsOf(self), 0, at),
  "equals/1": (self, [other], machine, at) =>
    other instanceof Fields &&
    other.typeName === self.typeName &&
    componentsOf(self).every((part, index) => areEqual(machine, part, componentsOf(other)[index], at)),
});

const THROWABLE = new Methods<Fields>({
  "new/*": (self, [, first = null, second = null], machine, at) => {
    const isCause = first instanceof Fields;
    putField(machine, self, MESSAGE, isCause ? undefined : first, at);
    putField(machine, self, "its cause", isCause ? first : second, at);
  },
  "getMessage/0 getLocalizedMessage/0": (self, _, machine, at) => fieldOf(machine, self, MESSAGE, at),
  "getCause/0": (self) => self.boxes.get("its cause")?.items[0],
  "printStackTrace/0": (self, _, machine, at) => machine.errors.write(`${simpleName(self)}\n`, at),
  "toString/0": (self, _, machine, at) => {
    const name = EXCEPTIONS.get(self.typeName ?? "")?.fullName ?? halt("unmodelled", at);
    const message = callMethod(machine, self, "getMessage", [], at);
    return built(machine, message === null ? name : `${name}: ${stringOf(machine, message, at)}`, at);
  },
});

/** The coordinates in some arguments: two numbers, a point, or none for the origin. */
function placeIn(machine: Machine, args: Value[], at: Span): Value[] {
  if (args.length === 1) return ["x", "y"].map((name) => fieldOf(machine, args[0], name, at));
  return args.length === 0 ? [0, 0] : args;
}

function moveTo(self: Fields, args: Value[], machine: Machine, at: Span): void {
  const [x, y] = placeIn(machine, args, at).map((part) => (part instanceof Float ? refuse(part, at) : part));
  putField(machine, self, "x", x, at, { kind: "int" });
  putField(machine, self, "y", y, at, { kind: "int" });
}

const coordinates = (machine: Machine, args: Value[], at: Span): number[] =>
  placeIn(machine, args, at).map((part) => asDouble(part, at));

const POINT = new Methods<Fields>({
  "new/*": (self, args, machine, at) => moveTo(self, args.slice(1), machine, at),
  "setLocation/1 setLocation/2 move/2": moveTo,
  "translate/2": (self, by, machine, at) =>
    moveTo(
      self,
      coordinates(machine, [self], at).map((part, axis) => (part + asInt(by[axis], at)) | 0),
      machine,
      at,
    ),
  "getX/0": (self, _, machine, at) => new Float(intField(machine, self, "x", at)),
  "getY/0": (self, _, machine, at) => new Float(intField(machine, self, "y", at)),
  "getLocation/0": (self, _, machine, at) => instanceOf(machine, "Point", [self], at),
  "distance/1 distance/2": (self, other, machine, at) => {
    const [x, y] = coordinates(machine, other, at).map((part, axis) => part - coordinates(machine, [self], at)[axis]);
    return new Float(Math.sqrt(x * x + y * y));
  },
  "equals/1": (self, [other], machine, at) =>
    other instanceof Fields &&
    classesOf(machine)
      .ancestors(other.typeName ?? "Point")
      .includes("Point") &&
    ["x", "y"].every((name) => intField(machine, self, name, at) === intField(machine, other, name, at)),
  "hashCode/0": (self, _, machine, at) => {
    const [x, y] = coordinates(machine, [self], at).map((part) => new BigInt64Array(Float64Array.of(part).buffer)[0]);
    return hashOf(machine, BigInt.asIntN(64, x ^ (y * 31n)), at);
  },
  "toString/0": (self, _, machine, at) => {
    const [x, y] = coordinates(machine, [self], at);
    return (self.typeName ?? "Point") === "Point"
      ? built(machine, `java.awt.Point[x=${x},y=${y}]`, at)
      : halt("unmodelled", at);
  },
});

const THREAD = new Methods<Fields>({
  "new/*": (self, args, machine, at) =>
    putField(machine, self, "its task", args.find((arg) => typeof arg === "object" && arg !== null) ?? null, at),
  "run/0": (self, _, machine, at) => {
    const task = fieldOf(machine, self, "its task", at);
    if (task !== null) callMethod(machine, task, "run", [], at);
  },
  "start/0": (self, _, machine, at) => runAside(machine, self, at),
  "join/0": (_, _args, machine) => joinThreads(machine),
  "sleep/1 setName/1 setPriority/1": () => null,
});

const adding =
  (amount: number | undefined, gives: "old" | "new"): Method<Fields> =>
  (self, [given], machine, at) => {
    const old = intField(machine, self, "value", at);
    putField(machine, self, "value", (old + (amount ?? asInt(given, at))) | 0, at);
    return gives === "old" ? old : intField(machine, self, "value", at);
  };

const COUNTER = new Methods<Fields>({
  "new/*": (self, [, first = 0], machine, at) => putField(machine, self, "value", first, at, { kind: "int" }),
  "get/0 intValue/0": (self, _, machine, at) => intField(machine, self, "value", at),
  "toString/0": (self, _, machine, at) => built(machine, String(intField(machine, self, "value", at)), at),
  "set/1": (self, [value], machine, at) => putField(machine, self, "value", value, at),
  "incrementAndGet/0": adding(1, "new"),
  "getAndIncrement/0": adding(1, "old"),
  "decrementAndGet/0": adding(-1, "new"),
  "getAndDecrement/0": adding(-1, "old"),
  "addAndGet/1": adding(undefined, "new"),
  "getAndAdd/1": adding(undefined, "old"),
});

const BASES = new Map(
  Object.entries({
    Enum: ENUM,
    Record: RECORD,
    Throwable: THROWABLE,
    Point: POINT,
    Thread: THREAD,
    AtomicInteger: COUNTER,
  }),
);

/** `undefined` if the class inherits no such method that we know. A constructor is `new`, with its class as the first argument. */
export function inheritedMethod(
  machine: Machine,
  owner: string,
  self: Value,
  name: string,
  args: Value[],
  at: Span,
): Value {
  const classes = classesOf(machine);
  if (self instanceof Fields)
    for (const base of classes.ancestors(owner)) {
      const result = classes.records.has(base) ? undefined : BASES.get(base)?.tryCall(machine, self, name, args, at);
      if (result !== undefined) return result;
    }
  const result = self instanceof Fields ? OBJECT.tryCall(machine, self, name, args, at) : undefined;
  if (result !== undefined || !extendsWindow(machine, owner)) return result;
  const known = self instanceof Fields ? property(machine, self.boxes, name, args, at) : undefined;
  return known === undefined ? absorb(machine, name, args, at, owner) : known;
}

function instanceOf(machine: Machine, name: string, args: Value[], at: Span): Fields {
  const object = new Fields(name);
  inheritedMethod(machine, name, object, "new", [name, ...args], at);
  return object;
}

export const BASE_STATICS: Statics = {
  ...each(["Point", "Thread", "AtomicInteger", "Object", ...EXCEPTIONS.keys()].join(" "), (name) => ({
    [`new ${name}/*`]: (machine, args, at) => instanceOf(machine, name, args, at),
  })),
  ...each("Thread TimeUnit.SECONDS TimeUnit.MILLISECONDS", (owner) => ({ [`${owner}.sleep/*`]: () => null })),
  "Objects.equals/2": (machine, [a, b], at) => areEqual(machine, a, b, at),
  "Objects.hash/*": (machine, args, at) => hashOfAll(machine, args, 1, at),
  "Objects.hashCode/1": (machine, args, at) => hashOfAll(machine, args, 0, at),
  "Objects.isNull/1": (_, [value]) => value === null,
  "Objects.nonNull/1": (_, [value]) => value !== null,
  "Objects.requireNonNull/*": (machine, [value, message = null], at) =>
    value ?? raise("null", at, "NullPointerException", message === null ? null : stringOf(machine, message, at)),
};
