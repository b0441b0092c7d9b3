/** The parts of the language itself that the one form has no node for. */
import { ANY } from "../../program.js";
import type { Span, Type } from "../../program.js";
import { valuesOf } from "../../run/calls.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import { callMethod, putField } from "../../run/storage.js";
import { Closure, Float, List } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { asList, copyOf, zeroOf } from "../rules/arrays.js";
import { ARGUMENT_TYPES, classesOf } from "../rules/classes.js";
import { raise } from "../rules/exceptions.js";
import { asDouble, isNumeric } from "../rules/numbers.js";
import { areEqual, asString } from "../rules/object-methods.js";
import { allocate, runBase, runConstructor, startClass } from "../rules/objects.js";
import { signatureOf } from "../types.js";
import { BOXING } from "./boxes.js";
import { MethodReference } from "./functions.js";

/** A function that also gets its node's type. */
const typed = (run: (machine: Machine, type: Type, args: Value[], at: Span) => Value | void): Form => ({
  compile({ args, type = ANY, at }, scope, compiler) {
    const values = valuesOf(args, scope, compiler);
    return (call) => run(scope.machine, type, values(call), at) ?? null;
  },
});

const typesIn = (types: Value): Named => new Map([[ARGUMENT_TYPES, types]]);

export const FORMS: Readonly<Record<string, Form | LibraryFunction>> = {
  "super()": typed((machine, type, [self, types, ...args], at) =>
    runBase(machine, signatureOf(type), self, args, at, typesIn(types)),
  ),
  "this()": typed((machine, type, [self, types, ...args], at) =>
    runConstructor(machine, signatureOf(type), self, args, at, typesIn(types)),
  ),
  /** `hidden` holds names and values in turn: the objects around an inner one, what it captures, an enum's name. */
  "new with": typed((machine, type, [hidden, types, ...args], at) => {
    const object = allocate(machine, signatureOf(type), at);
    const { items } = asList(hidden, at);
    for (let index = 0; index < items.length; index += 2)
      putField(machine, object, asString(items[index], at), items[index + 1], at);
    runConstructor(machine, signatureOf(type), object, args, at, typesIn(types));
    return object;
  }),
  "start class": typed((machine, type, _, at) => startClass(machine, signatureOf(type), at)),
  "declare static": typed((machine, type, [name], at) => {
    if (!machine.globals.boxes.has(asString(name, at)))
      machine.globals.boxes.set(asString(name, at), new List([zeroOf(type, at)], type));
  }),
  instanceof: typed((machine, type, [value], at) => {
    if (value instanceof StandIn) halt("waiting", at);
    return value !== null && (classesOf(machine).isInstance(value, type) ?? halt("unmodelled", at));
  }),
  /** Only small whole numbers are sure to share their boxes. */
  "same box": (machine, [a, b], at) => {
    if (!areEqual(machine, a, b, at)) return false;
    const isShared = !isNumeric(a) || (!(a instanceof Float) && asDouble(a, at) >= -128 && asDouble(a, at) < 128);
    return (isShared && !machine.kept(BOXING).hasUnshared) || halt("unmodelled", at);
  },
  /** A method reference. It takes the function that stands for it with no argument, with one, and so on. */
  "by count": (_, versions) =>
    new MethodReference((args, at) => {
      const version = versions[args.length];
      return version instanceof Closure ? version.call(args, at) : halt("unmodelled", at);
    }),
  "enum values": (machine, [all], at) => copyOf(machine, asList(all, at), 0, asList(all, at).size, at),
  "enum named": (machine, [all, name], at) => {
    machine.work(asList(all, at).size, at);
    const found = asList(all, at).items.find((each) => callMethod(machine, each, "name", [], at) === name);
    return found ?? raise("bad-value", at, "IllegalArgumentException");
  },
};
