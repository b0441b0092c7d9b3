/** A program's classes as a run sees them: what inherits from what, and which overload a call means. */
import type { Definition, Program, RecordType, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Closure, Fields, Float, List, Table } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { BOXES, signatureOf, widens } from "../types.js";
import { EXCEPTIONS } from "./exceptions.js";
import { Char, Single } from "./numbers.js";

/** The named argument that gives the static types of a call's arguments, where overloads might need them. */
export const ARGUMENT_TYPES = "argument types";

const LIBRARY_BASES = new Map(
  Object.entries({
    String: "CharSequence Comparable",
    StringBuilder: "CharSequence",
    Integer: "Number Comparable",
    Long: "Number Comparable",
    Short: "Number Comparable",
    Byte: "Number Comparable",
    Double: "Number Comparable",
    Float: "Number Comparable",
    Character: "Comparable",
    Boolean: "Comparable",
    Enum: "Comparable",
    Collection: "Iterable",
    List: "Collection",
    Set: "Collection",
    Queue: "Collection",
    Deque: "Queue",
    ArrayList: "List",
    Vector: "List",
    Stack: "Vector",
    LinkedList: "List Deque",
    ArrayDeque: "Deque",
    PriorityQueue: "Queue",
    HashSet: "Set",
    LinkedHashSet: "HashSet",
    TreeSet: "Set SortedSet NavigableSet",
    HashMap: "Map",
    Hashtable: "Map",
    ConcurrentHashMap: "Map",
    LinkedHashMap: "HashMap",
    TreeMap: "Map SortedMap NavigableMap",
  }).map(([name, bases]) => [name, bases.split(" ")]),
);

/** An abstract method is one whose whole body is unmodelled. */
export const isAbstract = ({ body, at }: Definition): boolean =>
  body.at(0)?.kind === "unmodelled" && body[0].at.start === at.start;

export class Classes {
  readonly #program: Program;
  readonly #ancestors = new Map<string, readonly string[]>();
  readonly #methods = new Map<string, Map<string, readonly Definition[]>>();
  readonly records: ReadonlyMap<string, RecordType>;

  constructor(program: Program) {
    this.#program = program;
    this.records = new Map(program.records.map((record) => [record.name, record]));
  }

  /** A class, its superclasses and then its interfaces, with those of the library. */
  ancestors(name: string): readonly string[] {
    const known = this.#ancestors.get(name);
    if (known !== undefined) return known;
    const basesOf = (each: string): readonly string[] =>
      this.records.get(each)?.bases ?? LIBRARY_BASES.get(each) ?? [EXCEPTIONS.get(each)?.base ?? "Object"];
    const found = new Set([name]);
    for (const each of found) found.add(basesOf(each)[0]);
    for (const each of found) for (const base of basesOf(each)) found.add(base);
    this.#ancestors.set(name, [...found]);
    return [...found];
  }

  /** The methods of this name that a class has or inherits, the nearest first. Without a class, all of that name. */
  methods(owner: string, name: string): readonly Definition[] {
    let byName = this.#methods.get(owner);
    if (byName === undefined) this.#methods.set(owner, (byName = new Map<string, readonly Definition[]>()));
    let found = byName.get(name);
    if (found === undefined) {
      const namesakes = this.#program.functions.filter((each) => each.name === name);
      const owners = name === "new" ? [owner] : this.ancestors(owner);
      const inherited = owners.flatMap((each) => namesakes.filter((method) => method.owner === each));
      byName.set(name, (found = owner === "" ? namesakes : inherited.filter((each) => !isAbstract(each))));
    }
    return found;
  }

  /** Whether a value of one type can be passed as another. `boxes` allows boxing and unboxing. */
  #accepts(to: string, from: string, boxes: boolean): boolean {
    if (to === from || widens(from, to)) return true;
    if (BOXES.has(to))
      return boxes && [...BOXES].some(([plain, box]) => box === from && this.#accepts(to, plain, false));
    if (BOXES.has(from)) return boxes && this.#accepts(to, BOXES.get(from) ?? "", false);
    if (from === "null" || to === "Object") return true;
    if (to.endsWith("[]") && from.endsWith("[]"))
      return !BOXES.has(from.slice(0, -2)) && this.#accepts(to.slice(0, -2), from.slice(0, -2), false);
    return this.ancestors(from).includes(to);
  }

  /** The most specific of the overloads that fit, in the three phases of the language specification, 15.12.2. */
  choose(machine: Machine, all: readonly Definition[], args: Value[], at: Span, named?: Named): Definition | undefined {
    if (all.length === 1 && all[0].parameters.length === args.length) return all[0];
    machine.work(all.length, at);
    const fixed = all.filter(({ parameters }) => parameters.length === args.length);
    const gathering = all.filter(
      ({ parameters }) => parameters.at(-1)?.gathers && args.length >= parameters.length - 1,
    );
    const given = named?.get(ARGUMENT_TYPES);
    if (fixed.length + gathering.length <= 1) return fixed.at(0) ?? gathering.at(0);
    machine.work(all.length * all.length * args.length, at);
    const written = typeof given === "string" ? given.split(",") : [];
    const types = args.map((arg, index) => written[index] || typeOf(arg));
    const phases = [
      { among: fixed, boxes: false },
      { among: fixed, boxes: true },
      { among: gathering, boxes: true },
    ];
    for (const { among, boxes } of phases) {
      const wanted = ({ parameters }: Definition, index: number): string => {
        const isRest = among === gathering && index >= parameters.length - 1;
        const type = signatureOf(parameters[Math.min(index, parameters.length - 1)].type);
        return isRest ? type.slice(0, -2) : type;
      };
      const fitting = among.filter((each) => types.every((type, at) => this.#accepts(wanted(each, at), type, boxes)));
      const best = fitting.find((each) =>
        fitting.every((other) => types.every((_, at) => this.#accepts(wanted(other, at), wanted(each, at), false))),
      );
      if (fitting.length > 0) return best ?? halt("unmodelled", at);
    }
    // We do not know what a lambda or a class of the library implements. Without overloads, that does not matter.
    const signatures = new Set(fixed.map(({ parameters }) => parameters.map(({ type }) => signatureOf(type)).join()));
    return signatures.size === 1 ? fixed[0] : halt("unmodelled", at);
  }

  /** `undefined` if we cannot tell. */
  isInstance(value: Value, type: Type): boolean | undefined {
    const to = signatureOf(type);
    const from = BOXES.get(typeOf(value)) ?? typeOf(value);
    if (this.#accepts(to, from, false)) return true;
    if (from === "" || (from === "Integer" && (to === "Byte" || to === "Short"))) return undefined;
    const isKnown = this.records.has(to) || LIBRARY_BASES.has(to) || EXCEPTIONS.has(to) || to === "Point";
    return isKnown || (to.endsWith("[]") && !from.endsWith("[]")) ? false : undefined;
  }
}

const known = new WeakMap<Program, Classes>();

export function classesOf({ program }: Machine): Classes {
  let classes = known.get(program);
  if (classes === undefined) known.set(program, (classes = new Classes(program)));
  return classes;
}

/** The type of a value as a signature spells it, or nothing if it is not known. */
export function typeOf(value: Value): string {
  if (typeof value === "number") return "int";
  if (typeof value === "bigint") return "long";
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "string") return "String";
  if (value === null) return "null";
  if (value instanceof Float) return value instanceof Single ? "float" : "double";
  if (value instanceof Char) return "char";
  if (value instanceof Fields) return value.typeName ?? "";
  if (value instanceof Table) return value.kind;
  if (!(value instanceof List)) return "";
  if (value.kind !== "") return value.kind;
  return `${value.element ? signatureOf(value.element) : typeOf(value.items[0] ?? 0)}[]`;
}

/** Calls a lambda, or the one method of an object that stands for one. */
export function applied(machine: Machine, target: Value, method: string, args: Value[], at: Span): Value {
  machine.work(1, at);
  return target instanceof Closure
    ? target.call(args, at)
    : machine.rules.callMethod(machine, target, method, args, at, undefined);
}
