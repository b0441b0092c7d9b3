/** Python's own kinds of value. An `int` is a number, or a bigint if it is not safe as one; a tuple is a `List` of that kind. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { Closure, Fields, Float, List, Native, Table } from "../../run/values.js";
import type { Callable, Named, Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";

/** The run in which something is done, and the code that is to blame for it. */
export interface Site {
  readonly machine: Machine;
  readonly at: Span;
}

export class Class extends Fields {
  readonly name: string;
  /** The module of one of the program's classes. The library's have none, and are shared by all runs. */
  readonly module: string | undefined;
  /** Itself, and then its bases in the order in which they are searched. */
  readonly lineage: readonly Class[];
  /** The annotated names in its body, or those of a named tuple. */
  fieldNames: readonly string[] = [];
  /** Set for a dataclass. */
  data: { readonly isFrozen: boolean; readonly isOrdered: boolean; readonly compares: boolean } | undefined;
  /** The widget that it extends. */
  widget: Native | undefined;
  readonly members: Instance[] = [];

  constructor(name: string, ancestors: readonly Class[], module?: string) {
    super("type");
    this.name = name;
    this.module = module;
    this.lineage = [this, ...ancestors];
  }

  find(name: string, from = 0): Value {
    for (let index = from; index < this.lineage.length; index++) {
      const box = this.lineage[index].boxes.get(name);
      if (box !== undefined) return box.items[0];
    }
    return undefined;
  }

  extends(builtin: string): boolean {
    return this.lineage.some(({ name, module }) => name === builtin && module === undefined);
  }
}

export class Instance extends Fields {
  readonly type: Class;
  constructor(type: Class) {
    super(type.name);
    this.type = type;
  }
}

export class NamedTuple extends List {
  readonly type: Class;
  constructor(type: Class, items: Value[]) {
    super(items, undefined, "tuple");
    this.type = type;
  }
}

/** An array of numpy. One of several dimensions is a list of its rows, and `element` has the dtype. */
export class NdArray extends List {}

export class DefaultDict extends Table {
  factory: Value = null;
}

/** A function that was defined in a class. Its first argument is its object. */
export class Method extends Closure {
  readonly onObject: Callable;
  constructor({ call, definition }: Closure, onNoObject: (at: Span) => never) {
    super(
      (args, at, _, named) => (args.length > 0 ? call(args.slice(1), at, args[0], named) : onNoObject(at)),
      definition,
    );
    this.onObject = call;
  }
}

/** A value of the library that is little more than its parts, such as a slice or a property. */
export class Wrapper extends Native {
  readonly kind: string;
  readonly parts: readonly Value[];
  constructor(kind: string, parts: readonly Value[] = []) {
    super();
    this.kind = kind;
    this.parts = parts;
  }

  text(): string {
    return this.kind;
  }
}

/** The parts of a wrapper of this kind. */
export const unwrapped = (value: Value, kind: string): readonly Value[] | undefined =>
  value instanceof Wrapper && value.kind === kind ? value.parts : undefined;

export class Range extends Native {
  readonly start: number;
  readonly stop: number;
  readonly step: number;
  readonly size: number;
  constructor(start: number, stop: number, step: number) {
    super();
    this.start = start;
    this.stop = stop;
    this.step = step;
    this.size = Math.max(0, Math.ceil((stop - start) / step));
  }

  text(): string {
    return `range(${this.start}, ${this.stop}${this.step === 1 ? "" : `, ${this.step}`})`;
  }

  *[Symbol.iterator](): Generator<number> {
    for (let index = 0; index < this.size; index++) yield this.start + index * this.step;
  }
}

/** An iterator. A loop that leaves it early does not close it. */
export class Stream extends Native {
  readonly #source: Iterator<Value>;
  #isRunning = false;
  constructor(source: Iterable<Value>) {
    super();
    this.#source = source[Symbol.iterator]();
  }

  text(): string {
    return "iterator";
  }

  /** `undefined` at its end. */
  next(onReentry: () => never): Value {
    if (this.#isRunning) onReentry();
    this.#isRunning = true;
    try {
      const step = this.#source.next();
      return step.done ? undefined : step.value;
    } finally {
      this.#isRunning = false;
    }
  }
}

const BASES = new Map(
  Object.entries({
    BaseException: "Exception SystemExit KeyboardInterrupt",
    Exception:
      "ArithmeticError LookupError ValueError TypeError NameError AttributeError RuntimeError AssertionError EOFError " +
      "StopIteration OSError ImportError MemoryError SyntaxError Warning ArgumentTypeError",
    ArithmeticError: "ZeroDivisionError OverflowError",
    LookupError: "IndexError KeyError",
    NameError: "UnboundLocalError",
    AttributeError: "FrozenInstanceError",
    RuntimeError: "NotImplementedError RecursionError",
    OSError: "FileNotFoundError PermissionError",
    ImportError: "ModuleNotFoundError",
    int: "bool",
    dict: "defaultdict Counter OrderedDict",
    tuple: "NamedTuple",
  }).flatMap(([base, names]) => names.split(" ").map((name) => [name, base] as const)),
);
const BUILTIN_CLASSES = new Map<string, Class>();

export function builtinClass(name: string): Class {
  const known = BUILTIN_CLASSES.get(name);
  if (known !== undefined) return known;
  const made = new Class(name, name === "object" ? [] : builtinClass(BASES.get(name) ?? "object").lineage);
  BUILTIN_CLASSES.set(name, made);
  return made;
}

export const EXCEPTION_NAMES = ["BaseException", ...BASES.keys()].filter((name) =>
  builtinClass(name).extends("BaseException"),
);

export function typeName(value: Value): string {
  if (typeof value === "number" || typeof value === "bigint") return "int";
  if (typeof value !== "object" || value === null)
    return typeof value === "string" ? "str" : typeof value === "boolean" ? "bool" : "NoneType";
  if (value instanceof List) return value.kind || "list";
  if (value instanceof Table) return value.kind || "dict";
  if (value instanceof Float) return "float";
  if (value instanceof Fields) return value.typeName ?? "object";
  if (value instanceof Closure) return "function";
  return value instanceof Range ? "range" : value instanceof Wrapper ? value.kind : "unknown";
}

/** The class of an object that the program's own class describes. */
export const ownClassOf = (value: Value): Class | undefined =>
  value instanceof Instance || value instanceof NamedTuple ? value.type : undefined;
export const classOf = (value: Value): Class => ownClassOf(value) ?? builtinClass(typeName(value));

export const isNone = (value: Value): value is null | undefined => value === null || value === undefined;
export const newList = ({ machine, at }: Site, items: Value[], kind?: string): List => machine.list(items, at, kind);
export const newTuple = (site: Site, items: Value[]): List => newList(site, items, "tuple");
export const fieldIn = (object: Fields, name: string): Value => object.boxes.get(name)?.items[0];

export function callOf({ machine, at }: Site, callee: Value, args: Value[], named?: Named): Value {
  // A call from the library may be one of a long chain of them that never meets the program's code.
  machine.work(1, at);
  if (callee instanceof Closure) return callee.call(args, at, undefined, named);
  return callee instanceof Native && callee.call
    ? callee.call(machine, args, at, named)
    : machine.rules.call(machine, callee, args, at, named);
}

/** Calls a special method, such as `__len__`. It gives `undefined` if the object's class has none. */
export function special(site: Site, target: Value, name: string, ...args: Value[]): Value {
  const method = ownClassOf(target)?.find(name);
  return method === undefined ? undefined : callOf(site, method, [target, ...args]);
}

/** A string's characters. Only one with a surrogate pair needs splitting. */
export function charactersOf({ machine, at }: Site, text: string): string | string[] {
  machine.work(text.length >> 9, at);
  if (!/[\u{10000}-\u{10FFFF}]/u.test(text)) return text;
  machine.spend(text.length, at);
  return Array.from(text);
}

/** The part of an object that a class of a window library would have made. */
export function widgetOf(site: Site, object: Value): StandIn | undefined {
  const base = ownClassOf(object)?.widget;
  if (base === undefined || !(object instanceof Fields)) return undefined;
  const made = fieldIn(object, "its widget") ?? callOf(site, base, []);
  object.boxes.set("its widget", new List([made]));
  return made instanceof StandIn ? made : undefined;
}
