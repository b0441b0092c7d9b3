/** Chooses among the program's functions of one name, by the values that they are given. */
import type { Definition, Program, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { lineageOf } from "../../run/places.js";
import { Closure, Fields, List, Pointer, Reference, Table, referent } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { isArithmetic, signatureOf } from "../types.js";
import { isText } from "./memory.js";
import { typeOfNumber } from "./numbers.js";
import { Special } from "./special.js";

const NO = -1000;
const KNOWN = new WeakMap<Program, Map<string, readonly Definition[]>>();

/** The functions of a name: those of the nearest class that has any or, without a class, those outside all classes. */
export function namesakes({ program }: Machine, name: string, owner?: string): readonly Definition[] {
  const known = KNOWN.get(program) ?? new Map<string, readonly Definition[]>();
  const key = `${owner} ${name}`;
  let found = known.get(key);
  if (found === undefined) {
    const of = (home?: string): Definition[] =>
      program.functions.filter((each) => each.name === name && each.owner === home && !each.keepsThis);
    const inherits = owner !== undefined && name !== "new";
    found = inherits
      ? (lineageOf(program, owner)
          .map((each) => of(each.name))
          .find(({ length }) => length > 0) ?? [])
      : of(owner);
    KNOWN.set(program, known.set(key, found));
  }
  return found;
}

function fitOfNumber(type: Type, given: Type): number {
  if (!isArithmetic(type)) return type.kind === "pointer" && given.kind === "int" ? -8 : NO;
  if (signatureOf(type) === signatureOf(given)) return 6;
  const promoted = given.kind === "float" ? "float" : given.kind === "int" && (given.bits ?? 64) > 16 ? "" : "int";
  return signatureOf(type) === promoted ? 4 : 2;
}

function fitOfItems(machine: Machine, type: Type, { list, index, type: own }: Pointer): number {
  const element = own ?? list.element;
  if (element !== undefined && signatureOf(element) === signatureOf(type)) return 6;
  if (element !== undefined && isArithmetic(element) && isArithmetic(type)) return NO;
  return list.items[index] === undefined ? 1 : Math.min(5, fit(machine, type, list.items[index]));
}

/** How well a value suits a parameter. It is far below zero if it cannot be passed. */
function fit(machine: Machine, type: Type, argument: Value): number {
  const value = referent(argument);
  if (type.kind === "any" || (type.kind === "record" && type.name === "auto")) return 5;
  const number =
    (argument instanceof Reference ? (argument.type ?? argument.list.element) : undefined) ?? typeOfNumber(value);
  if (type.kind === "record") {
    const depth =
      value instanceof Fields
        ? lineageOf(machine.program, value.typeName).findIndex(({ name }) => name === type.name)
        : -1;
    if (depth >= 0 || (value instanceof Fields && (value.typeName ?? type.name) === type.name))
      return 6 - Math.min(2, Math.max(0, depth));
    if (value instanceof Special) return type.name.endsWith("stream") ? 6 : NO;
    if (value instanceof Table) return value.kind === type.name ? 6 : NO;
    if (value instanceof List && value.kind === "braces") return 1;
    const converts = namesakes(machine, "new", type.name).some(
      ({ parameters: [first, second] }) =>
        first && (!second || second.value) && first.type.kind !== "record" && fit(machine, first.type, value) > 0,
    );
    return converts ? 1 : NO;
  }
  if (number !== undefined && isArithmetic(number)) return fitOfNumber(type, number);
  if (value === undefined || value === null || value instanceof Closure)
    return type.kind === "pointer" ? 4 : value === undefined ? 0 : NO;
  const isLibrary = value instanceof List && value.kind !== "";
  if (type.kind === "list" && value instanceof List && value.kind === "braces")
    return type.name === "initializer_list" ? 6 : 3;
  if (type.kind === "list" && type.name === "string") return !isText(value) ? NO : isLibrary ? 6 : 1;
  if (type.kind === "list")
    return value instanceof List && (!isLibrary || value.kind === type.name)
      ? fitOfItems(machine, type.of, new Pointer(value, 0))
      : NO;
  if (isLibrary || value instanceof Fields || value instanceof Special) return NO;
  if (type.kind !== "pointer") return type.kind === "bool" ? 2 : NO;
  if (typeof value === "string") return signatureOf(type.to) === "int8" ? 6 : NO;
  return value instanceof List || value instanceof Pointer
    ? fitOfItems(machine, type.to, value instanceof List ? new Pointer(value, 0) : value)
    : 1;
}

export const takesCount = ({ parameters }: Definition, count: number): boolean =>
  count === parameters.length || (count < parameters.length && parameters[count].value !== undefined);

export function bestOf(
  machine: Machine,
  all: readonly Definition[],
  args: readonly Value[],
  at: Span,
): Definition | undefined {
  let best: Definition | undefined;
  let most = NO / 2;
  machine.work(all.length, at);
  for (const each of all) {
    if (!takesCount(each, args.length)) continue;
    const score = args.reduce<number>((sum, arg, index) => sum + fit(machine, each.parameters[index].type, arg), 0);
    if (score <= most) continue;
    best = each;
    most = score;
  }
  return best;
}

export function callBest(machine: Machine, all: readonly Definition[], args: Value[], at: Span, self?: Value): Value {
  const chosen = all.length === 1 ? all[0] : bestOf(machine, all, args, at);
  return machine.compiled.functionOf(chosen ?? halt("unmodelled", at))(args, at, self);
}

/** The result of the program's own operator, if it has one for these operands. The result may be a `Reference`. */
export function overloaded(machine: Machine, sign: string, args: Value[], at: Span): { result: Value } | undefined {
  const self = referent(args[0]);
  const name = `operator${sign}`;
  const rest = args.slice(1);
  const method =
    self instanceof Fields ? bestOf(machine, namesakes(machine, name, self.typeName ?? ""), rest, at) : undefined;
  if (method !== undefined) return { result: machine.compiled.functionOf(method)(rest, at, self) };
  const free = bestOf(machine, namesakes(machine, name), args, at);
  return free && { result: machine.compiled.functionOf(free)(args, at) };
}

/** The result of a class's `operator int` or its like. */
export function byConversion(machine: Machine, object: Fields, type: Type, at: Span): Value {
  const names = [signatureOf(type), "int", "float", "bool"];
  const [own] = names.flatMap((name) => namesakes(machine, `operator ${name}`, object.typeName ?? ""));
  return machine.compiled.functionOf(own ?? halt("unmodelled", at))([], at, object);
}
