/** Makes the objects of the library that are no containers. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { putField } from "../../run/storage.js";
import { Closure, Fields } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { holds } from "../rules/containers.js";
import { isBraces, textAt } from "../rules/memory.js";
import { numberOf } from "../rules/numbers.js";
import { MESSAGE } from "../rules/special.js";
import { DOUBLE, EXCEPTIONS, INT, WIDGET, nameOfType } from "../types.js";
import type { TypeOf } from "../types.js";
import { FileStream } from "./file-streams.js";
import { stringStream } from "./streams.js";
import { Chance, durationOf } from "./time.js";

export function libraryObject(machine: Machine, type: TypeOf<"record">, given: Value[], at: Span): Value {
  const { name, of = [] } = type;
  const [only] = given;
  const args = isBraces(only) ? only.items : given;
  machine.hasWindow ||= name === nameOfType(WIDGET);
  if (name === "window handle" || name === nameOfType(WIDGET)) return new StandIn(name);
  if (name.endsWith("stringstream")) return stringStream(machine, args[0], at);
  if (name === "ofstream" || name === "fstream") return new FileStream(machine, name, args, at);
  if (name === "less" || name === "greater")
    return new Closure(([a, b], from) => holds(machine, name === "less" ? "<" : ">", a, b, from));
  if (name === "random engine") return new Chance();
  if (name.endsWith("_distribution")) {
    const [least = 0, most = name.includes("real") ? 1 : 2 ** 31 - 1] = args.map((arg) => numberOf(machine, arg, at));
    return new Chance(least, most, of[0] ?? (name.includes("real") ? DOUBLE : INT));
  }
  if (!EXCEPTIONS.has(name)) return durationOf(machine, type, args[0], at) ?? halt("unmodelled", at);
  const exception = new Fields(name);
  putField(machine, exception, MESSAGE, args.length > 0 ? textAt(machine, args[0], at) : `std::${name}`, at);
  return exception;
}
