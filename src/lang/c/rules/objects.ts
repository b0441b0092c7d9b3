/** Makes the values of each type: blank, or from a constructor's arguments. */
import type { Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { lineageOf } from "../../run/places.js";
import { itemsOf, putField, store, stored } from "../../run/storage.js";
import { Closure, Fields, List, Pointer, referent } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { libraryObject } from "../library/constructors.js";
import { AUTO, EXCEPTIONS, isArithmetic, isFixed, nameOfType } from "../types.js";
import type { TypeOf } from "../types.js";
import { Heap, Tree, membersOf, partsOf, tupleOf } from "./containers.js";
import { Instance, allocated, copyOf, copyOfObject } from "./copies.js";
import {
  DESIGNATED,
  LazyList,
  isBraces,
  listFrom,
  charsOf,
  isText,
  lengthOf,
  stringOf,
  textAt,
  valueOf,
} from "./memory.js";
import { intOf, typeOfNumber } from "./numbers.js";
import { bestOf, callBest, namesakes } from "./overloads.js";
import { Range, isIterator } from "./ranges.js";
import { MESSAGE, raise } from "./special.js";

export function arrayOf(
  machine: Machine,
  type: TypeOf<"list">,
  lengths: readonly number[],
  isZeroed: boolean,
  at: Span,
): LazyList {
  const size = lengths.at(0) ?? (type.length ? lengthOf(machine, type.length) : 0);
  if (size < 0) raise("bad-value", "bad_alloc", "std::bad_array_new_length", at);
  machine.spend(16, at);
  const inner = lengths.slice(1);
  const zero = isArithmetic(type.of) ? blank(machine, type.of, inner, isZeroed, at) : undefined;
  const list = new LazyList(size, type.of, () => zero ?? blank(machine, type.of, inner, isZeroed, at), type.name);
  // Constructors may be seen to run.
  if (
    namesakes(machine, "new", nameOfType(type.of)).some(
      ({ parameters, body }) => body.length > 0 && parameters.every(({ value }) => value),
    ) &&
    !isZeroed
  )
    itemsOf(machine, list, at);
  return list;
}

/** Linkers refuse far less, but whether they do depends on the order of the variables. This many fit in no memory. */
const VAST_ITEMS = 2 ** 36;

export function blank(machine: Machine, type: Type, lengths: readonly number[], isZeroed: boolean, at: Span): Value {
  if (isZeroed && lengths.reduce((all, length) => all * length, 1) >= VAST_ITEMS) halt("vast-array", at);
  if (isFixed(type)) return arrayOf(machine, type, lengths, isZeroed, at);
  if (type.kind === "list") return listFrom(machine, type, [], at);
  if (type.kind === "record") return type.name === "auto" ? undefined : recordOf(machine, type, [], isZeroed, at);
  return isZeroed ? stored(machine, type, 0, at) : undefined;
}

export function constructField(machine: Machine, object: Fields, owner: string, name: string, at: Span): void {
  const field =
    lineageOf(machine.program, owner)[0]?.fields.find((each) => each.name === name) ?? halt("unmodelled", at);
  const isZeroed = object instanceof Instance && object.isZeroed;
  const value = field.value
    ? machine.compiled.evaluate(field.value, object, owner)
    : blank(machine, field.type, [], isZeroed, at);
  // It is the field's own already, so it is not copied in.
  if (field.value === undefined) object.boxes.set(name, new List([value], field.type));
  else putField(machine, object, name, value, field.at, field.type);
}

/** Runs the constructor of one of an object's classes. Without any, the arguments are the fields in their order. */
export function constructAs(machine: Machine, object: Fields, name: string, args: Value[], at: Span): void {
  const constructors = namesakes(machine, "new", name);
  const record = machine.program.records.find((each) => each.name === name);
  if (constructors.length > 0) callBest(machine, constructors, args, at, object);
  else if (record === undefined) {
    if (!EXCEPTIONS.has(name)) halt("unmodelled", at);
    putField(machine, object, MESSAGE, args.length > 0 ? textAt(machine, referent(args[0]), at) : "std::exception", at);
  } else {
    if (args.length > 0 && record.bases?.length) halt("unmodelled", at);
    machine.descend(1 + record.fields.length, at);
    for (const base of record.bases ?? []) constructAs(machine, object, base, [], at);
    const given = args.map((arg) => valueOf(machine, arg, at));
    for (const { name: field, type } of record.fields)
      if (given.length > 0) putField(machine, object, field, taken(machine, type, given, [], at), at, type);
      else constructField(machine, object, name, field, at);
    machine.depth--;
  }
}

/** The next item of an initialiser, in which the braces of inner arrays and structs may be left out. */
function taken(machine: Machine, type: Type, rest: Value[], lengths: readonly number[], at: Span): Value {
  const [first] = rest;
  const record =
    namesakes(machine, "new", nameOfType(type)).length === 0
      ? lineageOf(machine.program, nameOfType(type)).at(0)
      : undefined;
  if (record !== undefined && !isBraces(first) && !(first instanceof Fields)) {
    const items = record.fields.flatMap((field) => (rest.length > 0 ? [taken(machine, field.type, rest, [], at)] : []));
    return new List(items, undefined, "braces");
  }
  if (!isFixed(type) || (first instanceof List && !isBraces(first))) return rest.shift();
  const isWhole = isBraces(first) || (typeof first === "string" && type.of.kind === "int");
  return isWhole ? initialised(machine, type, lengths, rest.shift(), at) : filled(machine, type, lengths, rest, at);
}

function filled(machine: Machine, type: TypeOf<"list">, lengths: readonly number[], rest: Value[], at: Span): List {
  const list = arrayOf(machine, type, lengths, true, at);
  const most = type.length === undefined ? Infinity : list.size;
  machine.work(rest.length * (1 + rest.length / 4096), at);
  for (let index = 0; rest.length > 0 && index < most; index++)
    store(machine, list, index, list.adopted(taken(machine, type.of, rest, lengths.slice(1), at), index), at);
  return list;
}

export function initialised(
  machine: Machine,
  type: TypeOf<"list">,
  lengths: readonly number[],
  value: Value,
  at: Span,
): List {
  const items = isBraces(value) ? value.items : [value];
  const [first] = items;
  if (typeof first === "string" && type.of.kind === "int")
    return filled(machine, type, lengths, charsOf(machine, first, at).items, at);
  const isDoubled =
    type.name === "array" &&
    items.length === 1 &&
    isBraces(first) &&
    (isArithmetic(type.of) || first.items.every(isBraces));
  return filled(machine, type, lengths, [...(isDoubled ? first.items : items)], at);
}

function instanceOf(machine: Machine, name: string, args: Value[], isZeroed: boolean, at: Span): Value {
  const only = args.length === 1 ? referent(args[0]) : undefined;
  if (only instanceof Fields && only.typeName === name) return copyOfObject(machine, only, name, at);
  const constructors = namesakes(machine, "new", name);
  const takesList = bestOf(machine, constructors, args, at)?.parameters[0]?.type;
  const isSpread = isBraces(only) && nameOfType(takesList) !== "initializer_list";
  const isDesignated = only instanceof Fields && only.typeName === DESIGNATED;
  const object = allocated(machine, name, isZeroed || ((isSpread || isDesignated) && constructors.length === 0), at);
  constructAs(machine, object, name, isSpread ? [...only.items] : isDesignated ? [] : args, at);
  for (const [field, { items }] of isDesignated ? only.boxes : []) putField(machine, object, field, items[0], at);
  return object;
}

export function recordOf(machine: Machine, type: TypeOf<"record">, given: Value[], isZeroed: boolean, at: Span): Value {
  const { name, of = [] } = type;
  if (machine.program.records.some((each) => each.name === name)) return instanceOf(machine, name, given, isZeroed, at);
  const args = given.map((arg) => valueOf(machine, arg, at));
  const [first] = args;
  if (name === "auto") return first === undefined ? halt("unmodelled", at) : stored(machine, AUTO, first, at);
  if (name === "pair" || name === "tuple") {
    const parts =
      args.length !== 1 ? args : first instanceof Fields ? partsOf(first) : isBraces(first) ? first.items : args;
    return tupleOf(
      machine,
      name,
      parts.length > 0 ? parts : of.map((each) => blank(machine, each, [], true, at)),
      at,
      of,
    );
  }
  const comparerAt = (index: number): Value =>
    args.find((arg) => arg instanceof Closure) ??
    (of[index] && !name.startsWith("unordered") ? blank(machine, of[index], [], true, at) : undefined);
  if (name === "priority_queue" && args.every((arg) => arg instanceof Closure))
    return Object.assign(new Heap([], of[0], name), { comparer: comparerAt(2) });
  if (!/(?:map|set)$/u.test(name)) return libraryObject(machine, type, args, at);
  const tree = new Tree(name, of, comparerAt(name.endsWith("map") ? 2 : 1));
  const members =
    args.length === 2
      ? new Range(machine, first, args[1], at).values()
      : first instanceof List || first instanceof Tree
        ? membersOf(machine, first, at)
        : [];
  for (const member of members) tree.insert(machine, member, at);
  return tree;
}

/** A `vector`, a `string` or their like, from the arguments of its constructor. */
export function sequenceOf(machine: Machine, type: TypeOf<"list">, args: readonly Value[], at: Span): Value {
  const [first, second, third] = args;
  if (args.length === 0) return blank(machine, type, [], true, at);
  if (isIterator(first) && isIterator(second))
    return listFrom(machine, type, new Range(machine, first, second, at).values(), at);
  if (type.name === "string" && isText(first) && second !== undefined) {
    const text = textAt(machine, first, at);
    const count = intOf(machine, second, at);
    const isWhole = third === undefined && !(first instanceof List && first.kind === "string");
    return stringOf(
      machine,
      isWhole ? text.slice(0, count) : text.slice(count).slice(0, intOf(machine, third ?? text.length, at)),
      at,
    );
  }
  if (typeOfNumber(first) === undefined) return stored(machine, type, first, at);
  const size = intOf(machine, first, at);
  if (size < 0 || size > 2 ** 60)
    raise(
      "bad-value",
      "length_error",
      type.name === "string" ? "basic_string::_M_create" : "cannot create std::vector larger than max_size()",
      at,
    );
  const sample = second === undefined ? undefined : stored(machine, type.of, second, at);
  machine.spend(16, at);
  const make = (): Value =>
    sample === undefined ? blank(machine, type.of, [], true, at) : stored(machine, type.of, sample, at);
  return new LazyList(size, type.of, make, type.name);
}

export function construct(machine: Machine, type: Type, lengths: readonly number[], args: Value[], at: Span): Value {
  if (type.kind === "record") {
    const made = recordOf(
      machine,
      type,
      args,
      args.length === 0 && namesakes(machine, "new", type.name).length === 0,
      at,
    );
    if (made instanceof Instance) made.isTemporary = true;
    return made;
  }
  const values = args.map((arg) => valueOf(machine, arg, at));
  if (isFixed(type)) {
    if (values[0] instanceof List && !isBraces(values[0])) return copyOf(machine, values[0], at);
    return values.length === 0
      ? arrayOf(machine, type, lengths, type.name !== undefined, at)
      : initialised(machine, type, lengths, values[0], at);
  }
  if (type.kind === "list") return sequenceOf(machine, type, values, at);
  if (type.kind !== "pointer") return stored(machine, type, values[0] ?? 0, at);
  const value = values.length === 0 ? blank(machine, type.to, [], false, at) : values[0];
  machine.spend(12, at);
  return new Pointer(new List([value === undefined ? value : stored(machine, type.to, value, at)], type.to), 0);
}
