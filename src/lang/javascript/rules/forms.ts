/** The parts of the language that the translation leaves to the library. */
import { halt } from "../../run/halt.js";
import { readName, storeInto } from "../../run/places.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import { boxOf, callValue } from "../../run/storage.js";
import { Fields } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { EVENT_LOOP } from "../library/event-loop.js";
import { typeOfGlobal } from "../library/globals.js";
import { Lines } from "../library/input.js";
import { MODULE_FORMS } from "../library/modules.js";
import { merge } from "../library/objects.js";
import { startSketch } from "../library/p5.js";
import { Pattern } from "../library/pattern.js";
import { awaited, runAsync } from "../library/promises.js";
import { entriesOf, joined, keysOf, toKey, toText, typeOf } from "../values/conversions.js";
import { wrongType } from "../values/errors.js";
import { UNDEFINED, chainOf, isAbsent, isNullish, objectOf, present, tableOf } from "../values/objects.js";
import { baseMember, construct, initialiseBase, isInstance, makeClass } from "./classes.js";
import { has, invokeItem, remove } from "./properties.js";

const fallingBack = (isMissing: typeof isAbsent): Form => ({
  compile: ({ args }, scope, compiler) => {
    const [value, fallback] = args.map((each) => compiler.expression(each, scope));
    return (call) => {
      const given = value(call);
      return isMissing(given) ? fallback(call) : given;
    };
  },
});

export const FORMS = tableOf<LibraryFunction | Form>({
  ...MODULE_FORMS,
  undefined: () => UNDEFINED,
  hole: () => undefined,
  // What it is in a plain call depends on how the file is loaded.
  this: (_, [self], at) => (self === undefined ? halt("unmodelled", at) : self),
  "??": fallingBack(isNullish),
  default: fallingBack(isAbsent),
  "default parameter": {
    compile: ({ args: [name, value] }, scope, compiler) => {
      const read = compiler.expression(name, scope);
      const fallback = compiler.expression(value, scope);
      const store = storeInto(name, scope, compiler);
      return (call) => (read(call) === UNDEFINED ? store(call, fallback(call)) : UNDEFINED);
    },
  },
  typeof: {
    compile: ({ args: [operand], at }, scope, compiler) => {
      const { machine } = scope;
      if (operand.kind !== "name" || operand.name === "this" || scope.find(operand.name)) {
        const value = compiler.expression(operand, scope);
        return (call) => typeOf(value(call), at);
      }
      const read = readName(operand, scope);
      return (call) =>
        boxOf(machine, machine.globals, operand.name, at)
          ? typeOf(read(call), at)
          : typeOfGlobal(machine, operand.name, at);
    },
  },
  "is nullish": (_, [value]) => isNullish(value),
  "constant assigned": (machine, _, at) => wrongType(machine, at, "Assignment to constant variable."),
  template: (machine, parts, at) =>
    parts.find((part) => part instanceof StandIn) ??
    joined(
      machine,
      parts.map((part) => toText(machine, part, at)),
      "",
      at,
    ),
  pattern: (machine, [source, flags], at) =>
    new Pattern(machine, toText(machine, source, at), toText(machine, flags, at), at),

  in: has,
  delete: remove,
  "call item": invokeItem,
  merge,
  rest: (machine, [whole, ...taken], at) => {
    const keys = new Set(taken.map((key) => toKey(machine, key, at)));
    return objectOf(
      machine,
      entriesOf(machine, whole, at).filter(([key]) => !keys.has(key)),
      at,
    );
  },
  keys: (machine, [value], at) => {
    const holders = value instanceof Fields ? chainOf(machine, value, at) : [value];
    return machine.list([...new Set(holders.flatMap((each) => keysOf(machine, each, at)))], at);
  },

  class: makeClass,
  new: construct,
  instanceof: isInstance,
  super: initialiseBase,
  "super member": baseMember,
  "call on": (machine, [self, code], at) => callValue(machine, code, [], at, undefined, self),

  async: {
    compile: ({ body = [], at }, scope, compiler) => {
      const run = scope.inBlock(() => compiler.block(body, scope));
      return (call) => runAsync(scope.machine, () => (run(call) === "return" ? present(call.result) : UNDEFINED), at);
    },
  },
  await: (machine, [value], at) => awaited(machine, value, at),
  "each awaited": (machine, [lines], at) =>
    lines instanceof Lines ? awaited(machine, lines, at) : halt("unmodelled", at),
  "in order": (machine, _, at) => (machine.kept(EVENT_LOOP).hasOvertaken ? halt("unmodelled", at) : UNDEFINED),
  "event loop": (machine, _, at) => {
    machine.kept(EVENT_LOOP).finish(at);
    startSketch(machine, at);
    return UNDEFINED;
  },
});
