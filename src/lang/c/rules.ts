/** What each operation does in C and C++. */
import type { Definition, Span } from "../program.js";
import { halt } from "../run/halt.js";
import type { Machine } from "../run/machine.js";
import type { Rules } from "../run/rules.js";
import { callMethod, callValue, fieldOf, putField, reach, readAt, setField, storeAt, stored } from "../run/storage.js";
import { Closure, Fields, Float, List, Pointer, Reference } from "../run/values.js";
import type { Callable, Value } from "../run/values.js";
import { StandIn } from "../run/window.js";
import { bareName } from "../walk.js";
import { decoded } from "./bytes.js";
import { sequenceMethod } from "./library/sequences.js";
import { LIBRARY } from "./library/table.js";
import { entryOf, treeMethod } from "./library/trees.js";
import { Tree, Walker, partsOf } from "./rules/containers.js";
import { storedAs } from "./rules/conversions.js";
import { overwritten } from "./rules/copies.js";
import { DESIGNATED, advanced, isString, pointerOf, reached, textAt, valueOf } from "./rules/memory.js";
import { NOTHING, ON_INTS, charOf, intOf } from "./rules/numbers.js";
import { blank, construct } from "./rules/objects.js";
import { operate, truthOf, unary } from "./rules/operators.js";
import { callBest, namesakes, overloaded, takesCount } from "./rules/overloads.js";
import { MESSAGE } from "./rules/special.js";
import { isArithmetic, isArray, recordType } from "./types.js";

function itemPlace(machine: Machine, target: Value, key: Value, at: Span): Pointer {
  if (target instanceof Tree) return entryOf(machine, target, key, at);
  if (target instanceof Fields) {
    const own = overloaded(machine, "[]", [target, key], at);
    // An object that comes from outside the program stands for a pointer to it too.
    const result = own ? own.result : key === 0 ? target : halt("unmodelled", at);
    const type = own || target.typeName === undefined ? undefined : recordType(target.typeName);
    return result instanceof Reference ? result : new Pointer(new List([result], type), 0);
  }
  // A container's `[]` is a function, so its argument is converted.
  if (key instanceof Float && !(target instanceof List && target.kind !== "")) halt("float-index", at);
  const index = key instanceof Float ? Math.trunc(key.value) : intOf(machine, key, at);
  if (target instanceof Walker) return reached(machine, target.place(machine, index, at), at);
  if (target instanceof List) return reached(machine, new Pointer(target, index), at);
  if (target instanceof Closure) return new Pointer(new List([target]), 0);
  return reached(machine, advanced(machine, pointerOf(machine, target, at), index, at), at);
}

function item(machine: Machine, target: Value, key: Value, at: Span): Value {
  const { list, index, type } = itemPlace(machine, target, key, at);
  const held = list.items[index];
  if (held !== undefined) return held;
  const element = type ?? list.element;
  if (index >= 0 && index < list.size) return machine.rules.unset(machine, "", element, at);
  if (isString(list) && index === list.size) return charOf(0);
  const texts = [String(index), String(list.size)];
  // The row beside an array can be pointed at. It is what is done in it that goes wrong.
  if (isArray(element) || (element === undefined && list.items[0] instanceof List)) return new MissingRow(texts, at);
  return element === undefined || isArithmetic(element)
    ? stored(machine, element, machine.garbage("off-array", at, texts), at)
    : halt("off-array", at, texts);
}

class MissingRow extends List {
  readonly texts: readonly string[];
  readonly at: Span;
  constructor(texts: readonly string[], at: Span) {
    super([]);
    this.texts = texts;
    this.at = at;
  }
}

/** The object that stands before a `->`. */
function objectAt(machine: Machine, target: Value, at: Span): Value {
  const isPointer =
    target instanceof Pointer || target instanceof Walker || (target instanceof List && target.kind === "");
  return isPointer || target === null || typeof target === "number"
    ? item(machine, target, 0, at)
    : halt("unmodelled", at);
}

function methodOf(machine: Machine, target: Value, written: string, args: Value[], at: Span): Value {
  const name = written.includes(".") ? bareName(written) : written;
  if (target instanceof Fields) {
    const methods = namesakes(
      machine,
      name,
      name === written ? (target.typeName ?? "") : written.slice(0, -name.length - 1),
    );
    if (methods.length > 0) return callBest(machine, methods, args, at, target);
    if (name === "what") return fieldOf(machine, target, MESSAGE, at);
    if (!name.startsWith("operator")) return callValue(machine, fieldOf(machine, target, name, at), args, at);
    return (overloaded(machine, name.slice(8), [target, ...args], at) ?? halt("unmodelled", at)).result;
  }
  const isContainer =
    target instanceof Tree || (target instanceof List && (target.kind !== "" || !(target.element?.kind === "record")));
  if (!isContainer) return callMethod(machine, objectAt(machine, target, at), written, args, at);
  const values = args.map((arg) => valueOf(machine, arg, at));
  return target instanceof Tree
    ? treeMethod(machine, target, name, values, at)
    : sequenceMethod(machine, target, name, values, at);
}

/** `Class.name` is a method of that class, and `.name` a function outside all classes. */
function functionNamed(machine: Machine, written: string, owner: string | undefined): Callable | undefined {
  const name = bareName(written);
  const methods = namesakes(machine, name, name === written ? (owner ?? "") : written.slice(0, -name.length - 1));
  const all = methods.length > 0 ? methods : namesakes(machine, name);
  if (all.length <= 1) return all.length === 0 ? undefined : machine.compiled.functionOf(all[0]);
  return (args, at, self) => callBest(machine, all, args, at, self);
}

function global(machine: Machine, name: string, at: Span): Value {
  const own = functionNamed(machine, name, undefined);
  const entry = LIBRARY.get(name);
  if (own !== undefined) return new Closure(own, namesakes(machine, name).at(0));
  if (typeof entry === "function")
    return new Closure((args, from) =>
      entry(
        machine,
        args.map((arg) => valueOf(machine, arg, from)),
        from,
      ),
    );
  // What is declared and never defined may be in a file that we were not given.
  const isFault = machine.program.faults.some(({ kind, texts }) => kind === "undeclared" && texts[0] === name);
  return halt(isFault || machine.program.start === undefined ? "undeclared" : "unmodelled", at, [name]);
}

function bind(machine: Machine, definition: Definition, args: Value[], at: Span): Value[] {
  const { name, parameters } = definition;
  if (takesCount(definition, args.length) || parameters.length === 0) return args.slice(0, parameters.length);
  const isFault = machine.program.faults.some(({ kind }) => kind === "argument-count");
  return halt(isFault ? "argument-count" : "unmodelled", at, [name, String(args.length), String(parameters.length)]);
}

const wholes = (machine: Machine, lengths: readonly Value[], at: Span): number[] =>
  lengths.map((each) => intOf(machine, each, at));

export const RULES: Rules = {
  nothing: NOTHING,
  assignsValueFirst: true,
  // As gcc does, which shows in `printf("%d %d", pop(), pop())`.
  takesLastArgumentFirst: true,
  hoistsDeclarations: false,
  keepsDefaults: false,
  library: LIBRARY,
  onNumbers: ON_INTS,
  operate,
  unary,
  isTrue: truthOf,
  decided: (isTrue) => isTrue,
  stored: storedAs,
  overwritten: (machine, type, old, now, at) => (isArray(type) ? now : overwritten(machine, type, old, now, at)),
  blank: (machine, type, lengths, isLocal, at) => blank(machine, type, wholes(machine, lengths, at), !isLocal, at),
  construct: (machine, type, lengths, args, at) => construct(machine, type, wholes(machine, lengths, at), args, at),
  object(machine, entries, at) {
    const made = new Fields(DESIGNATED);
    for (const [key, value] of entries) putField(machine, made, textAt(machine, key, at), value, at);
    return made;
  },
  global,
  unset(machine, name, type, at) {
    const texts = name === "" ? [] : [name];
    if (type?.kind === "list" || (type?.kind === "record" && type.name !== "auto")) halt("unmodelled", at);
    return stored(machine, type, machine.garbage("unset", at, texts), at);
  },
  item(machine, target, key, at) {
    if (target instanceof MissingRow) return machine.garbage("off-array", target.at, target.texts);
    const isHeld = target instanceof List && typeof key === "number" && reach(machine, target, key, at);
    return (isHeld ? target.items[key] : undefined) ?? item(machine, target, key, at);
  },
  setItem(machine, target, key, value, at) {
    if (target instanceof MissingRow) halt("off-array", target.at, target.texts);
    storeAt(machine, itemPlace(machine, target, key, at), value, at);
  },
  field: (machine, target, name, at) => fieldOf(machine, objectAt(machine, target, at), name, at),
  setField: (machine, target, name, value, at) =>
    void setField(machine, objectAt(machine, target, at), name, value, at),
  itemPlace,
  fieldPlace(machine, target, name, at) {
    const object = target instanceof StandIn ? target : objectAt(machine, target, at);
    const box =
      object instanceof StandIn ? new List([object]) : object instanceof Fields ? object.boxes.get(name) : undefined;
    return new Pointer(box ?? halt("unmodelled", at), 0);
  },
  /** It gives places, since a loop may want its items by reference. */
  *iterate(machine, value, at) {
    if (value instanceof Tree) {
      value.requireOrder(at);
      for (const { place } of value.order) yield new Pointer(place, 0);
      return;
    }
    const list =
      value instanceof List
        ? value
        : typeof value === "string"
          ? pointerOf(machine, value, at).list
          : halt("unmodelled", at);
    for (let index = 0, { size } = list; index < size; index++) yield new Pointer(list, index);
  },
  unpack: (_, value, _count, _restAt, at) => (value instanceof Fields ? partsOf(value) : halt("unmodelled", at)),
  functionNamed,
  call(machine, callee, args, at) {
    if (callee instanceof Fields) return methodOf(machine, callee, "operator()", args, at);
    return callee instanceof Pointer
      ? callValue(machine, readAt(machine, callee, at), args, at)
      : halt(callee === null ? "null" : "unmodelled", at);
  },
  callMethod: methodOf,
  bind,
  exception(machine, value, at) {
    const message = value instanceof Fields ? value.boxes.get(MESSAGE)?.items[0] : undefined;
    const name = (value instanceof Fields && value.typeName) || "";
    return { value, name, message: message === undefined ? "" : decoded(textAt(machine, message, at)) };
  },
  decode: decoded,
};
