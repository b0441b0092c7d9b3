/** Python's rules, for the interpreter. */
import type { Rules } from "../../run/rules.js";
import { Table, textOf } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { CONSTRUCTORS } from "../library/constructors.js";
import { globalNamed } from "../library/imports.js";
import { asElement } from "../numpy/arrays.js";
import { callMethod, field, setField } from "./attributes.js";
import { bind } from "./binding.js";
import { FROZEN, instantiate } from "./classes.js";
import { raise, unmodelled, wrongType } from "./errors.js";
import { FORMS } from "./forms.js";
import { item, setItem } from "./items.js";
import { ON_NUMBERS } from "./numbers.js";
import { isTruthy, operate, unary } from "./operators.js";
import { allOf, each, put, unpack } from "./sequences.js";
import { Class, Instance, callOf, classOf, fieldIn, ownClassOf, typeName, unwrapped } from "./values.js";
import type { Site } from "./values.js";

function call(site: Site, callee: Value, args: Value[], named: Named): Value {
  if (callee instanceof Class) {
    if (callee.module !== undefined || callee.extends("BaseException") || callee.name === "object")
      return instantiate(site, callee, args, named);
    return (CONSTRUCTORS.get(callee.name) ?? unmodelled(site))(site, args, named);
  }
  const inner = unwrapped(callee, "staticmethod") ?? unwrapped(callee, "abstract");
  if (inner !== undefined) return callOf(site, inner[0], args, named);
  const own = ownClassOf(callee)?.find("__call__");
  return own === undefined
    ? wrongType(site, [callee], `'${typeName(callee)}' object is not callable`)
    : callOf(site, own, [callee, ...args], named);
}

export const RULES: Rules = {
  nothing: null,
  assignsValueFirst: true,
  hoistsDeclarations: false,
  keepsDefaults: true,
  library: FORMS,
  onNumbers: ON_NUMBERS,
  operate: (machine, operator, a, b, at, isInPlace) => operate({ machine, at }, operator, a, b, isInPlace),
  unary: (machine, operator, operand, at) => unary({ machine, at }, operator, operand),
  isTrue: (machine, value, at) => isTruthy({ machine, at }, value),
  stored: (machine, type, value, at) =>
    type === FROZEN ? unmodelled({ at }) : asElement({ machine, at }, type, value),
  object(machine, entries, at) {
    machine.spend(24, at);
    const table = new Table();
    for (const [key, value] of entries) put({ machine, at }, table, key, value);
    return table;
  },
  global: (machine, name, at) => globalNamed({ machine, at }, name),
  // In a class's body, such a name is looked for among the globals next.
  unset: (machine, name, _, at) =>
    name.includes(".") ? unmodelled({ at }) : raise({ machine, at }, "unset", "UnboundLocalError", undefined, [name]),
  item: (machine, target, key, at) => item({ machine, at }, target, key),
  setItem: (machine, target, key, value, at) => setItem({ machine, at }, target, key, value),
  field: (machine, target, name, at) => field({ machine, at }, target, name),
  setField: (machine, target, name, value, at) => setField({ machine, at }, target, name, value),
  iterate: (machine, value, at) => each({ machine, at }, value),
  unpack: (machine, value, count, restAt, at) => unpack({ machine, at }, value, count, restAt),
  call: (machine, callee, args, at, named) => call({ machine, at }, callee, args, named),
  callMethod: (machine, target, name, args, at, named) => callMethod({ machine, at }, target, name, args, named),
  bind: (machine, definition, args, at, named) => bind({ machine, at }, definition, args, named),
  exception(machine, value, at) {
    const args = value instanceof Instance ? allOf({ machine, at }, fieldIn(value, "args")) : [];
    return {
      value,
      name: classOf(value).name,
      message: args
        .slice(0, 4)
        .map((each) => textOf(each).slice(0, 400))
        .join(", "),
    };
  },
};
