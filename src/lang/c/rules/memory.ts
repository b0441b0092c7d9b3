/** Arrays, pointers and the text in them. A pointer to the start of an array may be the array itself. */
import type { Expression, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { lineageOf } from "../../run/places.js";
import { itemsOf, reach, readAt, store, storeAt } from "../../run/storage.js";
import { Float, List, Native, Pointer, Reference } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { CHAR, isArray } from "../types.js";
import type { TypeOf } from "../types.js";
import { Char, charOf, intOf, numberOf } from "./numbers.js";

/** A list whose items are made when they are reached. */
export class LazyList extends List {
  make: () => Value;
  /** The array of which it is a row. Rows lie end to end, so a pointer may walk from one into the next. */
  parent: Pointer | undefined;

  constructor(size: number, element: Type | undefined, make: () => Value, kind = "") {
    super([], element, kind);
    this.reserved = size;
    this.make = make;
    this.blank = () => this.adopted(this.make(), this.items.length);
  }

  adopted(item: Value, index: number): Value {
    if (item instanceof LazyList && isArray(this.element)) item.parent = new Pointer(this, index);
    return item;
  }
}

/** What `malloc` gives. It becomes an array once a pointer says of what. */
export class RawMemory extends Native {
  readonly bytes: number;
  readonly isZeroed: boolean;
  /** What `realloc` carries over. */
  readonly old: List | undefined;
  typed: List | undefined;
  constructor(bytes: number, isZeroed: boolean, old?: List) {
    super();
    this.bytes = bytes;
    this.isZeroed = isZeroed;
    this.old = old;
  }
  text(): string {
    return "…";
  }
}

export const valueOf = (machine: Machine, value: Value, at: Span): Value =>
  value instanceof Reference ? readAt(machine, value, at) : value;

export const referenceTo = ({ list, index, type }: Pointer): Reference => new Reference(list, index, type);

export const lengthOf = (machine: Machine, length: Expression): number =>
  intOf(machine, machine.compiled.evaluate(length), length.at);

function layoutOf(
  machine: Machine,
  type: Type,
  lengths: readonly number[],
  at: Span,
): { size: number; alignment: number } {
  if (type.kind === "list" && (type.name ?? "array") === "array") {
    const { size, alignment } = layoutOf(machine, type.of, lengths.slice(1), at);
    return { size: size * (lengths.at(0) ?? lengthOf(machine, type.length ?? halt("unmodelled", at))), alignment };
  }
  if (type.kind === "list")
    return type.name === "string" || type.name === "vector"
      ? { size: type.name === "string" ? 32 : 24, alignment: 8 }
      : halt("unmodelled", at);
  if (type.kind !== "record") {
    const usual = { int: 32, float: 64, pointer: 64, bool: 8, any: 8 }[type.kind];
    const size = (("bits" in type && type.bits) || usual) / 8;
    return { size, alignment: size };
  }
  const lineage = lineageOf(machine.program, type.name);
  if (lineage.length !== 1) halt("unmodelled", at);
  machine.descend(lineage[0].fields.length, at);
  let size = 0;
  let alignment = 1;
  for (const field of lineage[0].fields) {
    const own = layoutOf(machine, field.type, [], at);
    size = Math.ceil(size / own.alignment) * own.alignment + own.size;
    alignment = Math.max(alignment, own.alignment);
  }
  machine.depth--;
  return { size: Math.max(1, Math.ceil(size / alignment) * alignment), alignment };
}

export const sizeOfType = (machine: Machine, type: Type, at: Span, lengths: readonly number[] = []): number =>
  layoutOf(machine, type, lengths, at).size;

/** The bytes of each item of a list. One that comes from outside the program has no type, and holds `int`s or rows. */
export function itemSize(machine: Machine, list: List, at: Span): number {
  const { element } = list;
  if (element !== undefined && element.kind !== "any" && !isArray(element)) return sizeOfType(machine, element, at);
  reach(machine, list, 0, at);
  const [first] = list.items;
  return first instanceof List
    ? first.size * itemSize(machine, first, at)
    : first instanceof Char
      ? 1
      : first instanceof Float
        ? 8
        : 4;
}

export function charsOf(machine: Machine, text: string, at: Span, kind = ""): List {
  machine.spend(text.length + 10, at);
  const items: Value[] = [];
  for (let index = 0; index < text.length; index++) items.push(charOf(text.charCodeAt(index)));
  return new List(items, CHAR, kind);
}

export const stringOf = (machine: Machine, text: string, at: Span): List => charsOf(machine, text, at, "string");
export const isString = (value: Value): value is List & { readonly kind: "string" } =>
  value instanceof List && value.kind === "string";

const LITERALS = { make: (): Map<string, List> => new Map() };

export function pointerOf(machine: Machine, value: Value, at: Span): Pointer {
  if (value instanceof Pointer) return value;
  if (value instanceof List) return new Pointer(value, 0);
  if (value instanceof RawMemory && value.typed) return new Pointer(value.typed, 0);
  if (typeof value === "string") {
    const literals = machine.kept(LITERALS);
    const list = literals.get(value) ?? charsOf(machine, `${value}\0`, at);
    literals.set(value, list);
    return new Pointer(list, 0);
  }
  if (value === null || value === 0) return halt(value === 0 && machine.garbageRead ? "unset" : "null", at);
  if (typeof value === "number") return machine.garbageRead ? halt("unset", at) : halt("missing-address", at);
  return halt("unmodelled", at);
}

/** The place so many items on. */
export function advanced(machine: Machine, { list, index, type }: Pointer, count: number, at: Span): Pointer {
  const wanted = index + count;
  // A local variable has no neighbours.
  if (type !== undefined) return count === 0 ? new Pointer(list, index, type) : new Pointer(new List([], type), count);
  if ((wanted >= 0 && wanted < list.size) || !(list instanceof LazyList) || !list.parent)
    return new Pointer(list, wanted);
  const rows = Math.floor(wanted / list.size);
  const other = advanced(machine, list.parent, rows, at);
  const row = reach(machine, other.list, other.index, at) ? other.list.items[other.index] : undefined;
  return row instanceof List ? new Pointer(row, wanted - rows * list.size) : new Pointer(list, wanted);
}

/** The start of the innermost array at a pointer, for what takes memory as one row. */
export function flattened(machine: Machine, start: Pointer, at: Span): Pointer {
  reach(machine, start.list, start.index, at);
  const item = start.list.items[start.index];
  const type = start.type ?? start.list.element;
  return item instanceof List && (type === undefined || isArray(type))
    ? flattened(machine, new Pointer(item, 0), at)
    : start;
}

/** Where a pointer stands in its whole array, counted through all the rows. */
export function offsetOf({ list, index }: Pointer): { whole: List; offset: number } {
  if (!(list instanceof LazyList) || !list.parent) return { whole: list, offset: index };
  const { whole, offset } = offsetOf(list.parent);
  return { whole, offset: offset * list.size + index };
}

export function isText(value: Value): boolean {
  if (typeof value === "string") return true;
  const type =
    value instanceof Pointer ? (value.type ?? value.list.element) : value instanceof List ? value.element : undefined;
  return (
    type?.kind === "int" && type.bits === 8 && !(value instanceof List && value.kind !== "" && value.kind !== "string")
  );
}

/** A literal, a `string`, or the characters at a pointer up to their zero. */
export function textAt(machine: Machine, value: Value, at: Span, most = Infinity): string {
  if (typeof value === "string") {
    machine.work(value.length / 64, at);
    return value.includes("\0") ? value.slice(0, Math.min(most, value.indexOf("\0"))) : value.slice(0, most);
  }
  let text = "";
  if (isString(value)) {
    machine.work(value.size / 4, at);
    for (const item of itemsOf(machine, value, at)) text += String.fromCharCode(numberOf(machine, item, at) & 255);
    return text;
  }
  const start = flattened(machine, pointerOf(machine, value, at), at);
  while (text.length < most) {
    machine.work(0.25, at);
    const code = numberOf(machine, readAt(machine, advanced(machine, start, text.length, at), at), at) & 255;
    if (code === 0) break;
    text += String.fromCharCode(code);
  }
  return text;
}

export function writeText(machine: Machine, to: Value, text: string, at: Span): void {
  const start = flattened(machine, pointerOf(machine, to, at), at);
  machine.work(text.length / 4, at);
  for (let index = 0; index < text.length; index++)
    storeAt(machine, advanced(machine, start, index, at), charOf(text.charCodeAt(index)), at);
}

/** Makes an item if it is only reserved, so that its place can be read. */
export function reached(machine: Machine, place: Pointer, at: Span): Pointer {
  if (place.index >= place.list.items.length) reach(machine, place.list, place.index, at);
  return place;
}

export const isBraces = (value: Value): value is List & { readonly kind: "braces" } =>
  value instanceof List && value.kind === "braces";

/** The name of the fields that `{.x = 1}` gives. */
export const DESIGNATED = "designated fields";

export function listFrom(machine: Machine, { of, name }: TypeOf<"list">, items: readonly Value[], at: Span): List {
  machine.spend(items.length + 10, at);
  const list = new List([], of, name);
  for (const [index, item] of items.entries()) store(machine, list, index, item, at);
  return list;
}
