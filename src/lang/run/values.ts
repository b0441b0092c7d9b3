/** The values of a program that is being run. None of them holds an object of the host that the program could reach. */
import type { Definition, Span, Type } from "../program.js";

/** A plain number is the language's ordinary integer, or any number in JavaScript. `undefined` is no value yet. */
export type Value =
  | (number | bigint | boolean | string | null | undefined)
  | (Float | List | Table | Fields | Pointer | Closure | Native);

/** Arguments that are given by name. */
export type Named = ReadonlyMap<string, Value> | undefined;

export class Float {
  readonly value: number;
  constructor(value: number) {
    this.value = value;
  }
}

/** Any sequence. Whoever changes an item does so through `store`, which is how a board is watched. */
export class List {
  items: Value[];
  /** What it does to the values that are stored in it. */
  readonly element: Type | undefined;
  /** The language's own word for it, such as `tuple` or `vector`. It is empty for the ordinary array or list. */
  readonly kind: string;
  /**
   * Students declare vast arrays and touch a corner. So an array may count as `reserved` items long, while only
   * the first of them are in `items`. `reach` makes the others, with `blank`.
   */
  reserved = 0;
  blank: (() => Value) | undefined = undefined;

  constructor(items: Value[], element?: Type, kind = "") {
    this.items = items;
    this.element = element;
    this.kind = kind;
  }

  get size(): number {
    return Math.max(this.items.length, this.reserved);
  }
}

/** A map, a dictionary or a set, in the order of insertion. The language chooses a hash that equal keys share. */
export class Table {
  /** Each value is a list of one item, so that it can be pointed at and watched. */
  readonly entries = new Map<unknown, { readonly key: Value; readonly box: List }>();
  readonly kind: string;
  constructor(kind = "") {
    this.kind = kind;
  }
}

/** A struct or an object. Each field is a list of one item. */
export class Fields {
  readonly typeName: string | undefined;
  readonly boxes = new Map<string, List>();
  constructor(typeName?: string) {
    this.typeName = typeName;
  }
}

/** An item of a list. A variable or field is one too, so a pointer can point at anything. */
export class Pointer {
  readonly list: List;
  readonly index: number;
  /** Set for a local variable, whose list has no one type. */
  readonly type: Type | undefined;
  constructor(list: List, index: number, type?: Type) {
    this.list = list;
    this.index = index;
    this.type = type;
  }
}

/** An argument or a result that stands for a place, in case it is wanted by reference. */
export class Reference extends Pointer {}

export type Callable = (args: Value[], at: Span, self?: Value, named?: Named) => Value;

/** A function as a value. It may change `args`. */
export class Closure {
  readonly call: Callable;
  /** Left out for a function of the library. */
  readonly definition: Definition | undefined;
  constructor(call: Callable, definition?: Definition) {
    this.call = call;
    this.definition = definition;
  }
}

/** What the values of the core need of the machine that runs them. It is always a `Machine`, so a library's may ask for that. */
export interface Surroundings {
  hasWindow: boolean;
  readonly onWrite: ((list: List, index: number, given: Value, at: Span) => void) | undefined;
  spend(items: number, at: Span): void;
}

/** Any other value of a language or its library. An operation that it defines is not passed on to the `Rules`. */
export abstract class Native {
  /** As it is shown among a call's variables. Values that are equal have the same text. */
  abstract text(): string;
  /** Defined by a number of a special type, such as a character. */
  number?(): number;
  field?(machine: Surroundings, name: string, at: Span): Value;
  setField?(machine: Surroundings, name: string, value: Value, at: Span): void;
  item?(machine: Surroundings, key: Value, at: Span): Value;
  setItem?(machine: Surroundings, key: Value, value: Value, at: Span): void;
  call?(machine: Surroundings, args: Value[], at: Span, named?: Named): Value;
  callMethod?(machine: Surroundings, name: string, args: Value[], at: Span, named?: Named): Value;
}

/** The number that a value is, whatever its type. */
export function numberIn(value: Value): number | undefined {
  if (typeof value === "number" || typeof value === "bigint" || typeof value === "boolean") return Number(value);
  return value instanceof Float ? value.value : value instanceof Native ? value.number?.() : undefined;
}

/** What an argument is, if it was passed as a place. */
export function referent(value: Value): Value {
  return value instanceof Reference ? value.list.items[value.index] : value;
}

const LONGEST_SHOWN = 16;

/** A value as text, in no language's own way. Equal values give the same text, if `depth` is enough. */
export function textOf(value: Value, depth = 2): string {
  if (typeof value !== "object" || value === null) return value === undefined ? "?" : String(value);
  if (value instanceof Float) return Number.isInteger(value.value) ? value.value.toFixed(1) : String(value.value);
  if (value instanceof Native) return value.text();
  if (value instanceof Closure || depth === 0) return "…";
  const inner = (part: Value): string => textOf(part, depth - 1);
  if (value instanceof Pointer) return `&${inner(value.list.items[value.index])}`;
  if (value instanceof List) return value.size > LONGEST_SHOWN ? "[…]" : `[${value.items.map(inner).join(", ")}]`;
  if ((value instanceof Table ? value.entries : value.boxes).size > LONGEST_SHOWN) return "{…}";
  const parts =
    value instanceof Table
      ? Array.from(value.entries.values(), ({ key, box }) => `${inner(key)}: ${inner(box.items[0])}`)
      : Array.from(value.boxes, ([name, box]) => `${name}: ${inner(box.items[0])}`);
  return `{${parts.join(", ")}}`;
}

/** An array with just this room. One that is pushed to takes room for 17 items, and `Array.from` is slow. */
// oxlint-disable-next-line unicorn/no-new-array -- the argument is a length
export const roomFor = (count: number): Value[] => new Array<Value>(count);
