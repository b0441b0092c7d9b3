/** Printing, and the end of a run. What a writer holds back is printed only if it is flushed. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { callMethod, itemsOf } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { refuse } from "../rules/exceptions.js";
import { Char, asInt } from "../rules/numbers.js";
import { asString, built, joined, stringOf } from "../rules/object-methods.js";
import { formatted } from "./format.js";
import { Instance, Methods, each } from "./tables.js";
import type { Statics } from "./tables.js";

/** A writer that holds more characters than this has passed on some of them, and we do not know how many. */
const BUFFER = 8192;

class Writer {
  /** `held` is for one with a buffer. */
  readonly kind: "out" | "err" | "held" | "file";
  flushesLines = false;
  isClosed = false;
  parts: (readonly [text: string, at: Span])[] = [];
  length = 0;
  constructor(kind: Writer["kind"]) {
    this.kind = kind;
  }
}

class Console {
  readonly out = new Instance(new Writer("out"), WRITER);
  readonly err = new Instance(new Writer("err"), WRITER);
  readonly overfull = new Set<Writer>();
  /** Whether another thread has printed, so that the order of what is printed next is a race. */
  isRacing = false;
}

const CONSOLE = { make: () => new Console() };

function write(machine: Machine, writer: Writer, text: string, at: Span): void {
  const console = machine.kept(CONSOLE);
  // Some writers throw once they are closed, and others keep silent.
  if (writer.kind === "file") return writer.isClosed ? halt("unmodelled", at) : machine.writeFile(text, at);
  if (writer.isClosed) return;
  if (writer.kind === "out") {
    if (console.isRacing || console.overfull.size > 0) halt("unmodelled", at);
    return machine.print(text, at);
  }
  machine.spend(8 + text.length / 8, at);
  if (writer.kind === "err") return machine.errors.write(text, at);
  writer.parts.push([text, at]);
  if ((writer.length += text.length) > BUFFER) console.overfull.add(writer);
}

function flush(writer: Writer, _: Value[], machine: Machine): void {
  const { out, overfull } = machine.kept(CONSOLE);
  overfull.delete(writer);
  for (const [text, at] of writer.parts.splice(0)) write(machine, out.state, text, at);
  writer.length = 0;
}

function writeLine(machine: Machine, writer: Writer, text: string, at: Span): void {
  write(machine, writer, text, at);
  if (writer.flushesLines) flush(writer, [], machine);
}

/** An array of characters is printed as a text. */
export function printable(machine: Machine, value: Value, at: Span): string {
  const isText = value instanceof List && value.element?.kind === "int" && value.element.isCharacter;
  return isText ? joined(machine, itemsOf(machine, value, at), "", at) : stringOf(machine, value, at);
}

const WRITER: Methods<Writer> = new Methods<Writer>({
  "print/1": (self, [value], machine, at) => write(machine, self, printable(machine, value, at), at),
  "println/0 println/1 newLine/0": (self, [value = ""], machine, at) =>
    writeLine(machine, self, `${printable(machine, value, at)}\n`, at),
  "printf/* format/*": (self, args, machine, at) => {
    let text = "";
    try {
      formatted(machine, args, at, (part) => (text += part));
    } finally {
      // What comes before a bad conversion is printed.
      writeLine(machine, self, text, at);
    }
  },
  "write/1 append/1": (self, [value], machine, at) => {
    write(machine, self, printable(machine, typeof value === "number" ? Char.of(value & 0xff_ff) : value, at), at);
    return new Instance(self, WRITER);
  },
  "flush/0": flush,
  "close/0": (self, args, machine) => {
    flush(self, args, machine);
    self.isClosed = true;
    if (self.kind === "held") machine.kept(CONSOLE).out.state.isClosed = true;
  },
});

/** A `File`, which is only good for being written. */
class Path extends Instance<string> {}
const PATH = new Methods<string>({ "getPath/0 toString/0": (self) => self });

function openFile(machine: Machine, [name]: Value[], at: Span): Value {
  machine.openFile(name instanceof Path ? name.state : asString(name, at), at);
  return new Instance(new Writer("file"), WRITER);
}

function around(machine: Machine, [inner, option]: Value[], at: Span): Value {
  if (typeof inner === "string" || inner instanceof Path) return openFile(machine, [inner], at);
  const state: unknown = inner instanceof Instance ? inner.state : undefined;
  if (!(state instanceof Writer) || state.kind === "err") return refuse(inner, at);
  if (state.kind === "file") return inner;
  machine.spend(16, at);
  const writer = state.kind === "held" ? state : new Writer("held");
  writer.flushesLines = option === true;
  return new Instance(writer, WRITER);
}

/** Runs another thread's work at once, which is one of the orders in which it may really happen. */
export function runAside(machine: Machine, task: Value, at: Span): null {
  const { length } = machine.output;
  callMethod(machine, task, "run", [], at);
  if (machine.output.length > length) machine.kept(CONSOLE).isRacing = true;
  return null;
}

export function joinThreads(machine: Machine): void {
  machine.kept(CONSOLE).isRacing = false;
}

export function endOutput(machine: Machine, at: Span): void {
  if (machine.kept(CONSOLE).overfull.size > 0) halt("unmodelled", at);
}

const millisecondsOf = (machine: Machine): bigint => BigInt(Math.floor(machine.clock()));
const DATE = new Methods<bigint>({ "getTime/0": (self) => self });

export const CONSOLE_STATICS: Statics = {
  "command line": (machine, _, at) =>
    new List(
      machine.arguments().map((each) => built(machine, each, at)),
      { kind: "record", name: "String" },
    ),
  "System.out": (machine) => machine.kept(CONSOLE).out,
  "System.err": (machine) => machine.kept(CONSOLE).err,
  ...each("PrintWriter BufferedWriter OutputStreamWriter BufferedOutputStream", (name) => ({
    [`new ${name}/*`]: around,
  })),
  "new File/1": (_, [name], at) => new Path(asString(name, at), PATH),
  ...each("FileWriter FileOutputStream", (name) => ({ [`new ${name}/*`]: openFile })),
  "new PrintStream/*": (machine, args, at) => {
    const stream = around(machine, args, at);
    const state: unknown = stream instanceof Instance ? stream.state : undefined;
    return state instanceof Writer && state.kind === "file" ? stream : halt("unmodelled", at);
  },
  "ImageIO.write/3": (machine, args, at) => openFile(machine, args.slice(2), at) !== null,
  ...each("print println printf", (name) => ({
    [`StdOut.${name}/*`]: (machine, args, at) => machine.kept(CONSOLE).out.callMethod(machine, name, args, at),
  })),
  "System.lineSeparator/0": () => "\n",
  "System.currentTimeMillis/0": millisecondsOf,
  "new Date/0": (machine) => new Instance(millisecondsOf(machine), DATE),
  "System.nanoTime/0": (machine) => BigInt(Math.floor(machine.clock() * 1e6)),
  "System.getProperty/1": (_, [name], at) => (name === "line.separator" ? "\n" : halt("unmodelled", at)),
  "System.gc/0": () => null,
  "System.exit/1": (machine, [status], at) => {
    endOutput(machine, at);
    return halt("exit", at, [String(asInt(status, at))]);
  },
};
