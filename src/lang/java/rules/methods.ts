/** Finds the method that a call means, for a value of any kind. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { stored } from "../../run/storage.js";
import { Closure, Fields, List } from "../../run/values.js";
import type { Callable, Named, Value } from "../../run/values.js";
import { ARRAY_METHODS } from "../library/arrays.js";
import { inheritedMethod } from "../library/bases.js";
import { BOX_METHODS } from "../library/boxes.js";
import { COLLECTION_METHODS } from "../library/collections.js";
import { FUNCTION_METHODS } from "../library/functions.js";
import { JavaTable } from "../library/hash-table.js";
import { Sequence } from "../library/iteration.js";
import { listMethod, removal } from "../library/lists.js";
import { tableMethod } from "../library/maps.js";
import { STRING_METHODS } from "../library/strings.js";
import { ARGUMENT_TYPES, classesOf, isAbstract } from "./classes.js";
import { refuse } from "./exceptions.js";
import { isNumeric } from "./numbers.js";
import { built } from "./object-methods.js";
import { invoke, startClass, wrongCount } from "./objects.js";

/** A method of the program's class `owner`, or else one that the class inherits from the library. */
function callFrom(
  machine: Machine,
  owner: string,
  self: Value,
  name: string,
  args: Value[],
  at: Span,
  named: Named,
): Value {
  const classes = classesOf(machine);
  const overloads = name === "new" ? [] : classes.methods(owner, name);
  const method = classes.choose(machine, overloads, args, at, named);
  // An `equals` that takes the class itself does not override that of `Object`.
  const isBypassed =
    name === "equals" && named?.values().next().value === "Object" && method?.parameters[0]?.type.kind === "record";
  if (method !== undefined && !isBypassed) return invoke(machine, method, self, args, at);
  const result = inheritedMethod(machine, owner, self, name, args, at);
  if (result !== undefined) return result;
  return overloads.length > 0 ? wrongCount(name, overloads, args, at) : halt("unmodelled", at);
}

/** A lambda has no types of its own: those of the interface's method convert its arguments and its result. */
function callLambda(machine: Machine, lambda: Closure, name: string, args: Value[], at: Span): Value {
  const declared = classesOf(machine)
    .methods("", name)
    .filter((each) => each.parameters.length === args.length);
  machine.work(declared.length, at);
  const methods = declared.filter(isAbstract);
  if (methods.length === 0) return FUNCTION_METHODS.call(machine, lambda, name, args, at);
  if (methods.length > 1) halt("unmodelled", at);
  const [{ parameters, returns }] = methods;
  const given = args.map((arg, index) => stored(machine, parameters[index].type, arg, at));
  return stored(machine, returns, lambda.call(given, at), at);
}

export function callMethod(
  machine: Machine,
  target: Value,
  name: string,
  args: Value[],
  at: Span,
  named: Named,
): Value {
  if (target instanceof Fields) {
    const owner = target.typeName ?? classesOf(machine).methods("", name).at(-1)?.owner ?? "Point";
    return callFrom(machine, owner, target, name, args, at, named);
  }
  if (target instanceof Closure) return callLambda(machine, target, name, args, at);
  if (typeof target === "string") {
    machine.work(target.length / 256, at);
    const result = STRING_METHODS.call(machine, target, name, args, at);
    return typeof result === "string" ? built(machine, result, at) : result;
  }
  if (isNumeric(target) || typeof target === "boolean") return BOX_METHODS.call(machine, target, name, args, at);
  if (!(target instanceof List || target instanceof JavaTable)) return refuse(target, at);
  if (target instanceof Sequence && target.isStale?.()) halt("unmodelled", at);
  if (target instanceof List && name === "remove" && args.length === 1)
    return removal(machine, target, args[0], named?.get(ARGUMENT_TYPES), at);
  const isArray = target instanceof List && target.kind === "";
  let result = isArray ? ARRAY_METHODS.tryCall(machine, target, name, args, at) : undefined;
  if (result === undefined)
    result =
      target instanceof List
        ? listMethod(machine, target, name, args, at)
        : tableMethod(machine, target, name, args, at);
  return result === undefined ? COLLECTION_METHODS.call(machine, target, name, args, at) : result;
}

/** `Class.name` is that class's own method, as for a static one or `super`. A bare name may be overridden. */
export function functionNamed(machine: Machine, path: string, caller: string | undefined): Callable | undefined {
  const classes = classesOf(machine);
  const dot = path.lastIndexOf(".");
  const name = path.slice(dot + 1);
  const owner = dot < 0 ? (caller ?? "") : path.slice(0, dot);
  const overloads = classes.methods(owner, name);
  if (owner === "" && overloads.length === 0) return undefined;
  const isVirtual = dot < 0 && overloads.some(({ isStatic }) => !isStatic);
  const staysStatic = overloads.length > 0 && overloads.every(({ isStatic }) => isStatic);
  return (args, at, self, named) => {
    if (dot >= 0 && staysStatic) startClass(machine, overloads[0].owner ?? owner, at);
    const actual =
      (isVirtual || overloads.length === 0) && dot < 0 && self instanceof Fields ? self.typeName : undefined;
    return callFrom(machine, actual ?? owner, self, name, args, at, named);
  };
}
