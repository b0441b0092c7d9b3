/** The parts of the language itself that are translated as calls of the library. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { lineageOf } from "../../run/places.js";
import type { Form } from "../../run/rules.js";
import { callValue, reach, readAt, stored } from "../../run/storage.js";
import { Fields, List, Pointer, Reference } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { bytesOf } from "../bytes.js";
import { asPointer } from "../rules/conversions.js";
import { charsOf, isString, itemSize, referenceTo, sizeOfType, textAt } from "../rules/memory.js";
import { intOf, sizeValue, typeOfNumber } from "../rules/numbers.js";
import { constructAs, constructField } from "../rules/objects.js";
import { CHAR, EXCEPTIONS, nameOfType, pointerTo, signatureOf } from "../types.js";
import { onPlaces } from "./entries.js";
import type { Entries } from "./entries.js";

const withType = (run: (machine: Machine, type: Type | undefined, args: Value[], at: Span) => Value): Form => ({
  compile({ type, args, at }, scope, compiler) {
    const codes = args.map((arg) => compiler.expression(arg, scope));
    return (call) =>
      run(
        scope.machine,
        type,
        codes.map((code) => code(call)),
        at,
      );
  },
});

const objectIn = (value: Value, at: Span): Fields => (value instanceof Fields ? value : halt("unmodelled", at));

function isOfType(machine: Machine, type: Type, value: Value): boolean {
  if (!(value instanceof Fields)) {
    const own = typeOfNumber(value);
    return own
      ? signatureOf(own) === signatureOf(type)
      : isString(value)
        ? nameOfType(type) === "string"
        : type.kind === "pointer";
  }
  const names = new Set([
    value.typeName,
    ...lineageOf(machine.program, value.typeName).flatMap(({ bases = [] }) => bases),
  ]);
  for (const name of names) names.add(EXCEPTIONS.get(name ?? ""));
  return type.kind === "record" && names.has(type.name);
}

function sampleType(machine: Machine, value: Value, at: Span): Type {
  const { list, index } =
    value instanceof List ? new Pointer(value, 0) : value instanceof Pointer ? value : { list: undefined, index: 0 };
  if (list === undefined) return typeOfNumber(value) ?? halt("unmodelled", at);
  return list.element?.kind === "int" || list.element?.kind === "float"
    ? list.element
    : sampleType(machine, reach(machine, list, index, at) ? list.items[index] : null, at);
}

export const FORMS: Entries = {
  "size of": withType((machine, type, args, at) => {
    const [value] = args;
    if (type !== undefined)
      return sizeValue(
        sizeOfType(
          machine,
          type,
          at,
          args.map((arg) => intOf(machine, arg, at)),
        ),
      );
    if (typeof value === "string") return sizeValue(value.length + 1);
    return value instanceof List ? sizeValue(value.size * itemSize(machine, value, at)) : halt("unmodelled", at);
  }),
  "rows of": withType((machine, type, [value, ...lengths], at) =>
    type?.kind === "pointer"
      ? asPointer(
          machine,
          type.to,
          value,
          lengths.map((each) => intOf(machine, each, at)),
          at,
        )
      : value,
  ),
  "is of type": withType((machine, type, [value]) => type !== undefined && isOfType(machine, type, value)),
  "number like": (machine, [value, sample], at) => stored(machine, sampleType(machine, sample, at), value, at),
  "pointer to": (_, [object]) => new Pointer(new List([object]), 0),
  "global named": (machine, [name], at) =>
    new Reference(machine.globals.boxes.get(textAt(machine, name, at)) ?? halt("unmodelled", at), 0),
  /** What is called is known only as it runs, so any argument may be wanted by reference. */
  "call of value": onPlaces((machine, [callee, ...args], _, at) =>
    callValue(machine, readAt(machine, callee, at), args.map(referenceTo), at),
  ),
  "construct base": onPlaces((machine, [self, base, ...args], _, at) => {
    constructAs(
      machine,
      objectIn(readAt(machine, self, at), at),
      textAt(machine, readAt(machine, base, at), at),
      args.map(referenceTo),
      at,
    );
    return null;
  }),
  "construct field"(machine, [self, owner, name], at) {
    constructField(
      machine,
      objectIn(self, at),
      typeof owner === "string" ? owner : "",
      typeof name === "string" ? name : "",
      at,
    );
    return null;
  },
  "argument count": (machine) => 1 + machine.arguments().length,
  "argument vector"(machine, _, at) {
    const words = ["./program", ...machine.arguments()].map((word) => charsOf(machine, `${bytesOf(word)}\0`, at));
    return new List([...words, null], pointerTo(CHAR));
  },
};
