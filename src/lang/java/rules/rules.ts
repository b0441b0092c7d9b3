/** Java's rules for the interpreter. */
import type { Operator, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Rules } from "../../run/rules.js";
import { putField, store, stored as storedAs } from "../../run/storage.js";
import { Fields, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { iterate } from "../library/iteration.js";
import { LIBRARY } from "../library/library.js";
import { Widget } from "../library/pen.js";
import { extendsWindow, isWindowClass, newWidget } from "../library/windows.js";
import { BOXED, signatureOf } from "../types.js";
import { item, newArray, setItem, zeroOf } from "./arrays.js";
import { classesOf } from "./classes.js";
import { EXCEPTIONS, MESSAGE, raise, refuse } from "./exceptions.js";
import { callMethod, functionNamed } from "./methods.js";
import { ON_INTS, arithmetic, isNumeric, narrowed, unary } from "./numbers.js";
import { built, isSameString, stringOf } from "./object-methods.js";
import { allocate, runConstructor, staticBox, wrongCount } from "./objects.js";

/** What a window gave back could be anything, while a part of one that the program made is an object like any other. */
const isUndecided = (value: Value): boolean => value instanceof StandIn && !(value instanceof Widget);

function operate(machine: Machine, operator: Operator, a: Value, b: Value, at: Span): Value {
  if (operator === "+" && (typeof a === "string" || typeof b === "string"))
    return built(machine, stringOf(machine, a, at) + stringOf(machine, b, at), at);
  if (operator === "==" || operator === "!=" || operator === "is") {
    if (isUndecided(a) || isUndecided(b)) halt("waiting", at);
    // Only a `switch` uses `is`, and it compares strings by their contents.
    if (operator === "is" && a === null) refuse(a, at);
    const areStrings = typeof a === "string" && typeof b === "string" && operator !== "is";
    const areNumbers = isNumeric(a) && isNumeric(b);
    const isSame = areNumbers
      ? arithmetic(machine, "==", a, b, at)
      : areStrings
        ? isSameString(machine, a, b, at)
        : a === b;
    return isSame === (operator !== "!=");
  }
  if (typeof a === "boolean" && typeof b === "boolean")
    return operator === "&" ? a && b : operator === "|" ? a || b : operator === "^" ? a !== b : halt("unmodelled", at);
  return arithmetic(machine, operator, a, b, at);
}

function stored(machine: Machine, type: Type, value: Value, at: Span): Value {
  if (type.kind === "int" && type.bits === undefined && typeof value === "number") return value;
  if (type.kind === "record") {
    const inner = isNumeric(value) ? BOXED.get(type.name) : undefined;
    return inner === undefined ? value : narrowed(inner, value, at);
  }
  if (type.kind !== "list") return narrowed(type, value, at);
  // A list in braces becomes an array of the type that it is first stored as.
  if (!(value instanceof List) || value.kind !== "braces") return value;
  return new List(
    value.items.map((each) => storedAs(machine, type.of, each, at)),
    type.of,
  );
}

function converted(machine: Machine, type: Type, value: Value, at: Span): Value {
  const isChecked = value !== null && (type.kind === "record" || (type.kind === "list" && type.name !== undefined));
  const isUntyped = value instanceof List && value.kind === "";
  if (isChecked && !isUntyped && classesOf(machine).isInstance(value, type) === false)
    raise("wrong-type", at, "ClassCastException");
  return storedAs(machine, type, value, at);
}

function construct(machine: Machine, type: Type, lengths: Value[], args: Value[], at: Span): Value {
  if (lengths.length > 0) return newArray(machine, type, lengths, at);
  const name = signatureOf(type);
  if (classesOf(machine).records.has(name)) {
    const object = allocate(machine, name, at);
    runConstructor(machine, name, object, args, at);
    return object;
  }
  const make = LIBRARY.get(`new ${name}/${args.length}`) ?? LIBRARY.get(`new ${name}/*`);
  if (typeof make === "function") return make(machine, args, at);
  return isWindowClass(name) ? newWidget(machine, name, args, at) : halt("unmodelled", at);
}

/** An object may be used to reach a static field. */
const staticBoxOf = (machine: Machine, target: Value, name: string, at: Span): List | undefined =>
  target instanceof Fields ? staticBox(machine, target.typeName ?? "", name, at) : undefined;

function field(machine: Machine, target: Value, name: string, at: Span): Value {
  if (target instanceof List && name === "length") return target.size;
  const box = staticBoxOf(machine, target, name, at);
  if (box !== undefined) return box.items[0];
  if (target === machine.globals) return halt("undeclared", at, [name]);
  return target instanceof Fields && extendsWindow(machine, target.typeName ?? "")
    ? new StandIn(name)
    : refuse(target, at);
}

function global(machine: Machine, path: string, at: Span): Value {
  const dot = path.lastIndexOf(".");
  if (dot < 0) return halt("undeclared", at, [path]);
  return (staticBox(machine, path.slice(0, dot), path.slice(dot + 1), at) ?? halt("unmodelled", at)).items[0];
}

export const JAVA_RULES: Rules = {
  nothing: null,
  assignsValueFirst: false,
  hoistsDeclarations: false,
  keepsDefaults: false,
  library: LIBRARY,
  onNumbers: ON_INTS,
  operate,
  unary,
  isTrue: (_, value, at) => refuse(value, at),
  stored,
  converted,
  blank: (_, type, _lengths, isLocal, at) => (isLocal ? undefined : zeroOf(type, at)),
  construct,
  global,
  unset: (_, name, _type, at) => (name === MESSAGE ? halt("unmodelled", at) : halt("unset", at, [name])),
  item,
  setItem,
  field,
  setField(machine, target, name, value, at) {
    const box = staticBoxOf(machine, target, name, at);
    if (box !== undefined) store(machine, box, 0, value, at);
    else if (target instanceof Fields && target.typeName === undefined) putField(machine, target, name, value, at);
    else refuse(target, at);
  },
  iterate,
  functionNamed,
  call: (_, callee, _args, at) => refuse(callee, at),
  callMethod,
  bind: (_, definition, args, at) =>
    args.length === definition.parameters.length ? args : wrongCount(definition.name, [definition], args, at),
  exception(_, value, at) {
    if (!(value instanceof Fields)) return refuse(value, at);
    const { typeName = "" } = value;
    const message = value.boxes.get(MESSAGE)?.items[0];
    return {
      value,
      name: EXCEPTIONS.get(typeName)?.fullName ?? typeName,
      message: typeof message === "string" ? message : "",
    };
  },
};
