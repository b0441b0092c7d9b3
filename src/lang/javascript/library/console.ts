/** All that prints. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { Closure, Fields, List, Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import {
  entriesOf,
  indexIn,
  isObject,
  joined,
  keysOf,
  toKey,
  toNumber,
  toText,
  toTruth,
} from "../values/conversions.js";
import { errorText, isError, wrongType } from "../values/errors.js";
import { Instance, UNDEFINED, isAbsent } from "../values/objects.js";
import { USUAL, inspect, widthOf } from "./inspect.js";

const TIMERS = { make: () => new Map<string, number>() };

function placeholder(machine: Machine, letter: string, value: Value, at: Span): string {
  if (letter === "c") return "";
  if (letter === "O") return inspect(machine, value, at);
  if (value instanceof Instance || (isObject(value) && letter !== "s") || "oj".includes(letter)) halt("unmodelled", at);
  if (letter === "s") return typeof value === "string" ? value : inspect(machine, value, at, { ...USUAL, depth: 0 });
  if (typeof value === "bigint" && letter !== "f") return inspect(machine, value, at);
  const parse = letter === "i" ? Number.parseInt : Number.parseFloat;
  return inspect(machine, letter === "d" ? toNumber(machine, value, at) : parse(toKey(machine, value, at)), at);
}

function formatted(machine: Machine, args: Value[], at: Span): string {
  const [first] = args;
  if (typeof first === "string" && args.length === 1) return first;
  let used = Number(typeof first === "string");
  const filled = (whole: string, letter: string): string => {
    if (letter === "%") return letter;
    const text = used < args.length ? placeholder(machine, letter, args[used++], at) : whole;
    machine.spend(text.length / 8, at);
    return text;
  };
  const head = typeof first === "string" ? [first.replaceAll(/%([%sdifoOjc])/gu, filled)] : [];
  const tail = args.slice(used).map((each) => (typeof each === "string" ? each : inspect(machine, each, at)));
  return joined(machine, [...head, ...tail], " ", at);
}

function printLine(machine: Machine, text: string, at: Span): Value {
  machine.print(`${text}\n`, at);
  return UNDEFINED;
}

const log: LibraryFunction = (machine, args, at) => printLine(machine, formatted(machine, args, at), at);

/** The stack of an error is left out, since nothing is judged by this stream. */
const complain: LibraryFunction = (machine, args, at) => {
  const shown = args.map((each) => (isError(machine, each, at) ? errorText(machine, each, "message", at) : each));
  machine.errors.write(`${formatted(machine, shown, at)}\n`, at);
  return UNDEFINED;
};

function tableCell(machine: Machine, value: Value, at: Span): string {
  const isLarge = value instanceof Fields && keysOf(machine, value, at).length > 2;
  return inspect(machine, value, at, { depth: isLarge ? -1 : 0, mostItems: 3, lineLength: Infinity });
}

function table(machine: Machine, data: Value, at: Span): string {
  const rows = entriesOf(machine, data, at);
  const byKey = new Map<string, string[]>();
  const values: string[] = [];
  for (const [row, [, item]] of rows.entries()) {
    if (!isObject(item)) values[row] = tableCell(machine, item, at);
    else
      for (const [key, cell] of entriesOf(machine, item, at)) {
        const column = byKey.get(key) ?? [];
        column[row] = tableCell(machine, cell, at);
        byKey.set(key, column);
      }
  }
  machine.work(byKey.size * rows.length, at);
  const rank = (key: string): number => (indexIn(key) < 0 ? 2 ** 32 : Number(key));
  const columns = [
    ["(index)", ...rows.map(([key]) => key)],
    ...[...byKey].toSorted(([a], [b]) => rank(a) - rank(b)).map(([key, cells]) => [key, ...cells]),
    ...(values.length > 0 ? [["Values", ...values]] : []),
  ];
  const width = (cell = ""): number => widthOf(machine, cell, at);
  const widths = columns.map((cells) => cells.reduce((most, cell) => Math.max(most, width(cell)), 0));
  machine.spend((widths.reduce((sum, each) => sum + each + 3, 0) * (rows.length + 4)) / 8, at);
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((each) => "─".repeat(each + 2)).join(middle) + right;
  const line = (row: number): string =>
    `│ ${columns.map(({ [row]: cell = "" }, index) => cell + " ".repeat(widths[index] - width(cell))).join(" │ ")} │`;
  return [rule("┌┬┐"), line(0), rule("├┼┤"), ...rows.map((_, row) => line(row + 1)), rule("└┴┘")].join("\n");
}

export const CONSOLE_FUNCTIONS: Record<string, LibraryFunction> = {
  "console.log": log,
  "console.info": log,
  "console.debug": log,
  "console.error": complain,
  "console.warn": complain,
  "console.clear": () => UNDEFINED,
  "console.assert": (machine, [holds, ...args], at) => (toTruth(holds, at) ? UNDEFINED : complain(machine, args, at)),
  "console.dir": (machine, [value, options], at) =>
    isAbsent(options) ? printLine(machine, inspect(machine, value, at), at) : halt("unmodelled", at),
  "console.table": (machine, [data, columns], at) => {
    if (!isObject(data) || data instanceof Closure) return log(machine, [data], at);
    const isPlain = data instanceof List || data instanceof Fields;
    return isPlain && isAbsent(columns) ? printLine(machine, table(machine, data, at), at) : halt("unmodelled", at);
  },
  "console.time": (machine, [label = "default"], at) => {
    machine.spend(32, at);
    machine.kept(TIMERS).set(toKey(machine, label, at), machine.clock());
    return UNDEFINED;
  },
  "console.timeEnd": (machine, [label = "default"], at) => {
    const name = toKey(machine, label, at);
    const start = machine.kept(TIMERS).get(name);
    machine.kept(TIMERS).delete(name);
    return start === undefined
      ? UNDEFINED
      : printLine(machine, `${name}: ${Number((machine.clock() - start).toFixed(3))}ms`, at);
  },
  "process.stdout.write": (machine, [text, ...more], at) => {
    if (more.some((each) => typeof each !== "string") || (text instanceof Native && !isAbsent(text)))
      halt("unmodelled", at);
    machine.print(typeof text === "string" ? text : wrongType(machine, at), at);
    return true;
  },
  "process.stderr.write": (machine, [text], at) => {
    machine.errors.write(toText(machine, text, at), at);
    return true;
  },
  "node:util.format": formatted,
};
