/** Clocks and chance: time.h, <chrono> and <random>. */
import type { Operator, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { storeAt } from "../../run/storage.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { pointerOf } from "../rules/memory.js";
import { intOf, isComparison, numberOf, wrapped } from "../rules/numbers.js";
import { Special } from "../rules/special.js";
import { LONG, SIZE, nameOfType } from "../types.js";
import type { TypeOf } from "../types.js";
import { alike } from "./entries.js";
import type { Entries } from "./entries.js";

/** In nanoseconds. */
const UNITS = new Map(
  Object.entries({
    hours: 3.6e12,
    minutes: 6e10,
    seconds: 1e9,
    milliseconds: 1e6,
    milli: 1e6,
    microseconds: 1e3,
    micro: 1e3,
    nanoseconds: 1,
    nano: 1,
  }),
);
const SOME_DAY = 1_700_000_000;

/** A length of time, or a moment. */
class Duration extends Special {
  readonly nanoseconds: number;
  readonly unit: number;
  readonly isWhole: boolean;

  constructor(nanoseconds: number, unit = 1, isWhole = true) {
    super();
    this.nanoseconds = isWhole ? Math.trunc(nanoseconds / unit) * unit : nanoseconds;
    this.unit = unit;
    this.isWhole = isWhole;
  }

  override operate(machine: Machine, operator: Operator, other: Value, at: Span): Value {
    if (!(other instanceof Duration)) return halt("unmodelled", at);
    const result = machine.rules.operate(
      machine,
      operator,
      new Float(this.nanoseconds),
      new Float(other.nanoseconds),
      at,
      false,
    );
    if (isComparison(operator)) return result;
    if (operator !== "+" && operator !== "-") halt("unmodelled", at);
    return new Duration(numberOf(machine, result, at), Math.min(this.unit, other.unit), this.isWhole && other.isWhole);
  }

  override callMethod(_: Machine, name: string, _args: Value[], at: Span): Value {
    if (name === "time_since_epoch") return this;
    const count = this.nanoseconds / this.unit;
    return name !== "count"
      ? halt("unmodelled", at)
      : this.isWhole
        ? wrapped(Math.round(count), LONG)
        : new Float(count);
  }
}

export function durationOf(machine: Machine, { name, of = [] }: TypeOf<"record">, given: Value, at: Span): Value {
  const unit = UNITS.get(name === "duration" ? nameOfType(of[1]) || "seconds" : name);
  if (unit === undefined) return undefined;
  return new Duration(
    given instanceof Duration ? given.nanoseconds : numberOf(machine, given ?? 0, at) * unit,
    unit,
    of[0]?.kind !== "float",
  );
}

/** An engine, or a distribution between two numbers. */
export class Chance extends Special {
  readonly #least: number;
  readonly #most: number;
  readonly #type: Type;

  constructor(least = 0, most = 2 ** 32 - 1, type: Type = SIZE) {
    super();
    this.#least = least;
    this.#most = most;
    this.#type = type;
  }

  override call(machine: Machine): Value {
    const type = this.#type;
    const drawn = this.#least + machine.random() * (this.#most - this.#least + Number(type.kind === "int"));
    return type.kind === "int" ? wrapped(Math.floor(drawn), type) : new Float(drawn);
  }

  override callMethod(_: Machine, name: string, _args: Value[], at: Span): Value {
    return name === "seed" ? null : halt("unmodelled", at);
  }
}

export const TIME: Entries = {
  clock: (machine) => wrapped(Math.floor(machine.clock() * 1000), LONG),
  time(machine, [into], at) {
    const seconds = wrapped(SOME_DAY + Math.floor(machine.clock() / 1000), LONG);
    if (into) storeAt(machine, pointerOf(machine, into, at), seconds, at);
    return seconds;
  },
  difftime: (machine, [a, b], at) => new Float(intOf(machine, a, at) - intOf(machine, b, at)),
  ...alike("GetTickCount GetTickCount64", (machine: Machine) => Math.floor(machine.clock())),
  now: (machine) => new Duration(machine.clock() * 1e6),
  duration_cast: {
    compile({ type, args, at }, scope, compiler) {
      const value = compiler.expression(args[0] ?? { kind: "unknown", at }, scope);
      return (call) =>
        (type?.kind === "record" ? durationOf(scope.machine, type, value(call), at) : undefined) ??
        halt("unmodelled", at);
    },
  },
  ...alike("sleep usleep Sleep _sleep delay delay_ms sleep_for", () => 0),
};
