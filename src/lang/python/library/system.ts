/** Input and output: `print`, `input`, and the modules `sys` and `os`. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod } from "../../run/storage.js";
import type { Value } from "../../run/values.js";
import { truth } from "../rules/compare.js";
import { badValue, newException, raise, string, unmodelled } from "../rules/errors.js";
import { allOf, joined, lengthOf } from "../rules/sequences.js";
import { str } from "../rules/text.js";
import { Stream, builtinClass, isNone, newList, newTuple } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { toFloat, toInteger } from "./constructors.js";
import { Namespace, contents, functions } from "./table.js";
import type { Contents, Work } from "./table.js";

function outputFile(
  name: string,
  write: (site: Site, text: string) => void,
  more: Record<string, Work> = {},
): Namespace {
  const own = functions({
    "write(text)"(site, text) {
      write(site, string(site, text));
      return lengthOf(site, text);
    },
    "writelines(lines)": (site, lines) => allOf(site, lines).forEach((line) => write(site, string(site, line))),
    "flush|reconfigure(**options)": () => null,
    "isatty()": () => false,
    ...more,
  });
  return new Namespace(name, contents(own));
}

const STDOUT = outputFile("stdout", ({ machine, at }, text) => machine.print(text, at));
const STDERR = outputFile("stderr", ({ machine, at }, text) => machine.errors.write(text, at));

function openFile(site: Site, path: Value, mode: Value = "r"): Value {
  if (!/^[wax][t+]{0,2}$/u.test(string(site, mode))) unmodelled(site);
  site.machine.openFile(string(site, path), site.at);
  site.machine.spend(512, site.at);
  let isClosed = false;
  const write = (from: Site, text: string): void =>
    isClosed ? badValue(from, "I/O operation on closed file.") : from.machine.writeFile(text, from.at);
  const file: Namespace = outputFile("file", write, {
    "__enter__()": () => file,
    "close|__exit__(*error)"() {
      isClosed = true;
    },
  });
  return file;
}

function* linesOf({ machine, at }: Site): Generator<string> {
  for (let line = machine.input.line(at); line !== undefined; line = machine.input.line(at)) yield line;
}

const READERS = contents(
  functions({
    "readline()": ({ machine, at }) => machine.input.line(at) ?? "",
    "read()": ({ machine, at }) => machine.input.rest(at),
    "readlines()": (site) => newList(site, [...linesOf(site)]),
    "isatty()": () => false,
  }),
);

/** It is an iterator of lines too. */
class InputFile extends Stream {
  override field(machine: Machine, name: string, at: Span): Value {
    return READERS({ machine, at }, name) ?? unmodelled({ at });
  }
}

export function exit(site: Site, status: Value = null): never {
  const isMessage = status !== null && typeof status !== "number" && typeof status !== "boolean";
  if (isMessage) site.machine.errors.write(`${str(site, status)}\n`, site.at);
  const value = newException(site, builtinClass("SystemExit"), status === null ? [] : [status]);
  return halt("exit", site.at, [isMessage ? "1" : String(Number(status))], { value, name: "SystemExit", message: "" });
}

export function readLine(site: Site): string {
  const line = site.machine.input.line(site.at) ?? raise(site, "end-of-input", "EOFError", "EOF when reading a line");
  return line.replace(/\n$/u, "");
}

/** Only numbers, with or without commas between them, which is how students read their input. */
function evaluate(site: Site, given: Value): Value {
  const text = string(site, given).trim();
  if (text.length > 999) unmodelled(site);
  const inner = /^\(.*\)$|^\[.*\]$/u.test(text) ? text.slice(1, -1) : text;
  const numbers = inner.split(",").map((part) => {
    if (/^-?(?:0|[1-9]\d*)$/u.test(part.trim())) return toInteger(site, part);
    if (/^-?\d+\.\d*$/u.test(part.trim())) return toFloat(site, part);
    return /^\d+(?: +\d+)+$/u.test(part.trim()) ? raise(site, "bad-value", "SyntaxError") : unmodelled(site);
  });
  return text.startsWith("[") ? newList(site, numbers) : numbers.length === 1 ? numbers[0] : newTuple(site, numbers);
}

export const CONSOLE = functions({
  "print(*values, sep=, end=, file=, flush=)"(site, values, separator, end, file) {
    const parts = allOf(site, values).map((value) => str(site, value));
    const text = joined(site, parts, string(site, separator ?? " ")) + string(site, end ?? "\n");
    if (isNone(file)) site.machine.print(text, site.at);
    else callMethod(site.machine, file, "write", [text], site.at);
  },
  "input(prompt=)"(site, prompt = "") {
    site.machine.print(str(site, prompt), site.at);
    return readLine(site);
  },
  "open(file, mode=, buffering=, encoding=, errors=, newline=)": openFile,
  "eval(text)": evaluate,
  "exit|quit(code=)": exit,
});

const SOFT_SPACE = { make: () => ({ isOwed: false }) };

/** Python 2's. After a comma, it owes a space to whatever it prints next on that line. */
export function printStatement(site: Site, values: readonly Value[], endsLine: boolean): null {
  const space = site.machine.kept(SOFT_SPACE);
  for (const value of values) {
    const text = str(site, value);
    site.machine.print(space.isOwed ? ` ${text}` : text, site.at);
    space.isOwed = !/[\n\t\r]/u.test(text.slice(-1));
  }
  if (endsLine) site.machine.print("\n", site.at);
  space.isOwed &&= !endsLine;
  return null;
}

const KEPT = { make: () => new Map<string, Value>() };
const SYS_FIXED = contents(functions({ "exit(code=)": exit, "setrecursionlimit(limit)": () => null }), {
  stdout: STDOUT,
  stderr: STDERR,
  maxsize: 2n ** 63n - 1n,
  platform: "linux",
});

export const SYS: Contents = (site, name) => {
  const kept = site.machine.kept(KEPT);
  if (!kept.has(name) && name === "argv") kept.set(name, newList(site, ["main.py", ...site.machine.arguments()]));
  if (!kept.has(name) && name === "path") kept.set(name, newList(site, []));
  if (!kept.has(name) && name === "stdin") kept.set(name, new InputFile(linesOf(site)));
  return kept.get(name) ?? SYS_FIXED(site, name);
};

export const OS = contents(
  functions({
    "system(command)": (site, command) =>
      /^(?:|cls|clear|pause|(?:color|title|chcp|mode) .*)$/iu.test(string(site, command).trim()) ? 0 : unmodelled(site),
    "makedirs|mkdir(name, mode=, exist_ok=)": () => null,
    "_exit(status)": (site, status) => halt("exit", site.at, [truth(site, status) ? str(site, status) : "0"]),
  }),
  { name: "posix", linesep: "\n", sep: "/" },
);
