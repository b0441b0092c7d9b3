/** The values of a student's program, and the ways in which a run ends early. None of them holds a host object. */
import type { Span, Type } from "../program.js";

/** A plain number is an integer, or any number in JavaScript. `undefined` is a variable that has no value yet. */
export type Value = number | string | null | undefined | Float | List | Pointer | Fields | Closure | Unknown;

/** The two indices of an item in a list of lists. */
type Indices = readonly [outer: number, inner: number];

export class Float {
  readonly value: number;
  constructor(value: number) {
    this.value = value;
  }
}

/** Hears of each use of the cells of a board. */
export interface Watcher {
  /** `col` may be off the row. */
  write(col: number, value: Value, at: Span): void;
  /** What lies off the row. */
  beyond(col: number, at: Span): Value;
}

export class List {
  items: Value[];
  readonly element: Type | undefined;
  /** Set on a board and its rows. */
  watcher: Watcher | undefined;
  /** Whether it stands for an array that is as long as the board needs, however it was declared. */
  filler: (() => Value) | undefined;
  constructor(items: Value[], element?: Type) {
    this.items = items;
    this.element = element;
  }
}

/** An item of a list. A variable or field is one too, so a pointer can point at anything. */
export class Pointer {
  readonly list: List;
  readonly index: number;
  constructor(list: List, index: number) {
    this.list = list;
    this.index = index;
  }
}

/** A record, an object or a dictionary. Each field is a list of one item. */
export class Fields {
  readonly typeName: string | undefined;
  readonly boxes = new Map<string, List>();
  /** The keys of a dictionary, by their text. */
  readonly keys = new Map<string, Value>();
  /** Supplies a field on its first use. */
  readonly supply: ((name: string, at: Span) => List) | undefined;
  constructor(typeName?: string, supply?: Fields["supply"]) {
    this.typeName = typeName;
    this.supply = supply;
  }
}

export class Closure {
  readonly call: (args: Value[], at: Span) => Value;
  constructor(call: Closure["call"]) {
    this.call = call;
  }
}

/** The value of something that is not modelled. */
export class Unknown {
  readonly at: Span;
  /** A random value has a number of its own, so that it can serve as a label. */
  readonly draw: number | undefined;
  constructor(at: Span, draw?: number) {
    this.at = at;
    this.draw = draw;
  }
}

/** `unmodelled` is our limit, as `memory` and `steps` may be. The others are faults of the program. */
export type HaltKind =
  | "unmodelled"
  | "memory"
  | "steps"
  | "depth"
  | "unset"
  | "off-array"
  | "off-board"
  | "float-index"
  | "division-by-zero"
  | "stopped";

/** Ends a run. It is no `Error`, since thousands are thrown in a search and a stack trace is slow to take. */
export class Halt {
  readonly kind: HaltKind;
  /** The part of the source that is to blame. */
  readonly at: Span;
  /** For `off-board`, counted from 0. */
  readonly cell: Indices | undefined;
  constructor(kind: HaltKind, at: Span, cell?: Indices) {
    this.kind = kind;
    this.at = at;
    this.cell = cell;
  }
}

export function halt(kind: HaltKind, at: Span, cell?: Indices): never {
  throw new Halt(kind, at, cell);
}

/** Ends a run on a value that cannot be used here. An unknown one is blamed on the place that it came from. */
export function unusable(value: Value, at: Span): never {
  return halt(value === undefined ? "unset" : "unmodelled", value instanceof Unknown ? value.at : at);
}

const LONGEST_SHOWN = 16;

/** A value as text. Values that the program would take for equal give the same text, if `depth` is enough. */
export function textOf(value: Value, depth = 2): string {
  if (typeof value !== "object" || value === null) return String(value ?? (value === null ? null : "?"));
  if (value instanceof Float) return Number.isInteger(value.value) ? value.value.toFixed(1) : String(value.value);
  if (value instanceof Unknown) return value.draw === undefined ? "?" : `#${value.draw}`;
  if (value instanceof Closure || depth === 0) return "…";
  if (value instanceof Pointer) return `&${textOf(value.list.items[value.index], depth - 1)}`;
  const isLong = (value instanceof List ? value.items.length : value.boxes.size) > LONGEST_SHOWN;
  if (value instanceof List)
    return isLong || value.watcher ? "[…]" : `[${value.items.map((item) => textOf(item, depth - 1)).join(", ")}]`;
  if (isLong || value.supply) return "{…}";
  return `{${Array.from(value.boxes, ([name, box]) => `${name}: ${textOf(box.items[0], depth - 1)}`).join(", ")}}`;
}
