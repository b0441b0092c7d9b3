/** What JavaScript's operations do. */
import type { Definition, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Rules } from "../../run/rules.js";
import { List, textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { globalNamed } from "../library/globals.js";
import { toKey, toNumber, toTruth } from "../values/conversions.js";
import { errorText, fail, wrongType } from "../values/errors.js";
import { valuesIn } from "../values/iteration.js";
import { UNDEFINED, isAbsent, objectOf, present } from "../values/objects.js";
import { FORMS } from "./forms.js";
import { ON_NUMBERS, counted, operate, unary } from "./operators.js";
import { field, invoke, item, putItem, putProperty } from "./properties.js";

/** Only the items of typed arrays, and the fields of frozen objects, have a type. */
function stored(machine: Machine, type: Type, value: Value, at: Span): Value {
  if (type.kind !== "int" && type.kind !== "float") return halt("unmodelled", at);
  const number = toNumber(machine, value, at);
  if (type.kind === "float") return type.bits === 32 ? Math.fround(number) : number;
  const unused = 32 - (type.bits ?? 32);
  return type.unsigned ? (number << unused) >>> unused : (number << unused) >> unused;
}

function bind(machine: Machine, { parameters }: Definition, args: Value[], at: Span): Value[] {
  return parameters.map(({ gathers, value }, index) => {
    if (gathers) return machine.list(args.slice(index), at);
    return value && isAbsent(args[index]) ? undefined : present(args[index]);
  });
}

function unpack(machine: Machine, value: Value, count: number, restAt: number, at: Span): Value[] {
  if (value instanceof List && value.kind === "" && restAt < 0 && value.items.length >= count)
    return value.items.slice(0, count).map(present);
  const taken: Value[] = [];
  for (const each of valuesIn(machine, value, at)) {
    machine.spend(2, at);
    if (taken.push(each) === count && restAt < 0) return taken;
  }
  return Array.from({ length: count }, (_, index) =>
    index === restAt ? machine.list(taken.slice(index), at) : present(taken[index]),
  );
}

export const RULES: Rules = {
  nothing: UNDEFINED,
  assignsValueFirst: false,
  hoistsDeclarations: true,
  keepsDefaults: false,
  library: FORMS,
  onNumbers: ON_NUMBERS,
  operate,
  unary,
  counted,
  isTrue: (_, value, at) => toTruth(value, at),
  stored,
  blank: () => UNDEFINED,
  object: (machine, entries, at) =>
    objectOf(
      machine,
      entries.map(([key, value]) => [key === "__proto__" ? halt("unmodelled", at) : toKey(machine, key, at), value]),
      at,
    ),
  global: globalNamed,
  unset: (machine, name, _, at) =>
    fail(machine, "unset", at, "ReferenceError", `Cannot access '${name}' before initialization`, [name]),
  item,
  setItem: putItem,
  field,
  setField: putProperty,
  iterate: valuesIn,
  unpack,
  call: (machine, _callee, _args, at) => wrongType(machine, at),
  callMethod: invoke,
  bind,
  exception: (machine, value, at) => ({
    value,
    name: errorText(machine, value, "name", at) ?? "",
    message: errorText(machine, value, "message", at) ?? textOf(value),
  }),
};
