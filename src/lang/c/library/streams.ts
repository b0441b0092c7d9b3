/** A stream of C++: what it prints, what it reads, and its methods. */
import type { Operator, Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { storeAt, stored } from "../../run/storage.js";
import { Input } from "../../run/streams.js";
import { Closure, Fields, Float, List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { isString, isText, pointerOf, referenceTo, stringOf, textAt, valueOf, writeText } from "../rules/memory.js";
import { Char, Wide, charOf, intOf, numberOf, typeOfNumber, wholeOf } from "../rules/numbers.js";
import { overloaded } from "../rules/overloads.js";
import { Special } from "../rules/special.js";
import { INT, isArithmetic } from "../types.js";
import { alike, methodsOf } from "./entries.js";
import type { Method } from "./entries.js";
import { floatText } from "./format.js";
import { CHARACTER, DECIMAL, WHOLE, WORD, bigOf, takeByte, takeBytes } from "./scanning.js";

/** The flags of a stream, with the values that libstdc++ gives them. */
export const FLAGS = {
  boolalpha: 1,
  dec: 2,
  fixed: 4,
  hex: 8,
  internal: 16,
  left: 32,
  oct: 64,
  right: 128,
  scientific: 256,
  showbase: 512,
  showpoint: 1024,
  showpos: 2048,
  uppercase: 16_384,
  adjustfield: 176,
  basefield: 74,
  floatfield: 260,
} as const;

export class Stream extends Special {
  flags: number = FLAGS.dec;
  width = 0;
  precision = 6;
  fill = " ";
  hasFailed = false;
  isAtEnd = false;
  /** A string stream reads what has been written to it. */
  input: Input;
  /** Whether it was given a text, over which it would write. */
  isPrimed = false;
  readonly #sink: ((text: string, at: Span) => void) | undefined;

  constructor(input: Input, sink?: (text: string, at: Span) => void) {
    super();
    this.input = input;
    this.#sink = sink;
  }

  write(machine: Machine, text: string, at: Span): void {
    if (this.#sink !== undefined) return this.#sink(text, at);
    if (this.isPrimed) halt("unmodelled", at);
    machine.spend(12 + text.length / 8, at);
    if (this.hasFailed || this.isAtEnd) return undefined;
    this.input = Object.assign(new Input(this.input.text + text), { position: this.input.position });
    return undefined;
  }

  /** Takes something, and notes a failure or the end as a stream does. */
  take(machine: Machine, pattern: RegExp, skips: boolean, at: Span): string | undefined {
    if (this.hasFailed) return undefined;
    if (this.#sink === undefined) machine.work(this.input.text.length / 4096, at);
    if (skips) this.input.skipBlanks();
    const text = takeBytes(machine, this.input, pattern, at);
    this.hasFailed = text === undefined;
    this.isAtEnd = this.input.isAtEnd && (text === undefined || (pattern !== CHARACTER && !text.endsWith("\n")));
    return text;
  }

  override isTrue(): boolean {
    return !this.hasFailed;
  }

  override operate(machine: Machine, operator: Operator, other: Value, at: Span): Value {
    if (operator !== "<<") halt("unmodelled", at);
    insert(machine, this, other, at);
    return this;
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    return streamMethod(
      machine,
      this,
      name,
      args.map((arg) => valueOf(machine, arg, at)),
      at,
    );
  }
}

export class Manipulator extends Special {
  readonly apply: (stream: Stream, machine: Machine, at: Span) => unknown;
  constructor(apply: Manipulator["apply"]) {
    super();
    this.apply = apply;
  }
}

function numberText(machine: Machine, { flags, precision }: Stream, value: Value, at: Span): string {
  if (typeof value === "boolean" && flags & FLAGS.boolalpha) return String(value);
  const cased = (text: string): string => (flags & FLAGS.uppercase ? text.toUpperCase() : text);
  const signed = (text: string): string => (flags & FLAGS.showpos && !text.startsWith("-") ? `+${text}` : text);
  if (value instanceof Float) {
    const letter = ["g", "f", "e"].at(Number((flags & FLAGS.fixed) > 0) + 2 * Number((flags & FLAGS.scientific) > 0));
    return signed(
      cased(
        floatText(machine, value.value, letter ?? halt("unmodelled", at), precision, (flags & FLAGS.showpoint) > 0, at),
      ),
    );
  }
  const whole = wholeOf(machine, value, at);
  const base = flags & FLAGS.basefield;
  if (base !== FLAGS.hex && base !== FLAGS.oct)
    return value instanceof Wide && value.type.unsigned ? String(whole) : signed(String(whole));
  const digits = BigInt.asUintN(value instanceof Wide ? (value.type.bits ?? 32) : 32, BigInt(whole)).toString(
    base === FLAGS.hex ? 16 : 8,
  );
  return cased((flags & FLAGS.showbase && digits !== "0" ? (base === FLAGS.hex ? "0x" : "0") : "") + digits);
}

export function insert(machine: Machine, stream: Stream, value: Value, at: Span): void {
  let text: string;
  if (typeof value === "number" && stream.flags === FLAGS.dec) text = String(value);
  else if (value instanceof Manipulator) return void value.apply(stream, machine, at);
  else if (value instanceof Char) text = value.text();
  else if (isText(value)) text = textAt(machine, value, at);
  else if (typeOfNumber(value) !== undefined) text = numberText(machine, stream, value, at);
  else if (value instanceof Closure && value.definition) return void value.call([stream], at);
  else if (overloaded(machine, "<<", [stream, value], at)) return undefined;
  else return halt(value instanceof StandIn ? "waiting" : "unmodelled", at);
  const { width, fill } = stream;
  if (width > 64) machine.spend(width / 8, at);
  const side = stream.flags & FLAGS.adjustfield;
  const sign = side === FLAGS.internal && !isText(value) ? (/^(?:[-+]|0x)/iu.exec(text)?.[0] ?? "") : "";
  stream.width = 0;
  return stream.write(
    machine,
    side === FLAGS.left ? text.padEnd(width, fill) : sign + text.slice(sign.length).padStart(width - sign.length, fill),
    at,
  );
}

function extractNumber(machine: Machine, stream: Stream, place: Pointer, at: Span): void {
  const type = place.type ?? place.list.element ?? INT;
  const own = isArithmetic(type) ? type : (typeOfNumber(place.list.items[place.index]) ?? halt("unmodelled", at));
  const isChar = own.kind === "int" && own.isCharacter === true;
  const hadFailed = stream.hasFailed;
  const text = stream.take(machine, isChar ? CHARACTER : own.kind === "float" ? DECIMAL : WHOLE, true, at);
  if (text === undefined) {
    if (!hadFailed && !isChar && !stream.isAtEnd) storeAt(machine, place, 0, at);
    return;
  }
  const given = isChar ? charOf(text.charCodeAt(0)) : own.kind === "float" ? new Float(Number(text)) : bigOf(text);
  const value = stored(machine, own, own.kind === "bool" ? Number(given) : given, at);
  const isCut =
    typeof given === "bigint" && BigInt(wholeOf(machine, value, at)) !== given && !(own.kind === "int" && own.unsigned);
  if (isCut || (isChar && text.length > 1) || !(stream.flags & FLAGS.dec)) halt("unmodelled", at);
  storeAt(machine, place, value, at);
}

export function extract(machine: Machine, stream: Stream, place: Pointer, at: Span): void {
  const held = place.list.items[place.index];
  if (held instanceof Manipulator) held.apply(stream, machine, at);
  else if (isText(held)) {
    const word = stream.take(machine, WORD, true, at);
    if (word !== undefined && isString(held)) storeAt(machine, place, word, at);
    else if (word !== undefined) writeText(machine, held, `${word}\0`, at);
  } else if (held instanceof Fields || held instanceof List) {
    if (!overloaded(machine, ">>", [stream, referenceTo(place)], at)) halt("unmodelled", at);
  } else extractNumber(machine, stream, place, at);
}

export const streamIn = (value: Value, at: Span): Stream => (value instanceof Stream ? value : halt("unmodelled", at));

/** Up to a delimiter, which is taken and left out. */
export function lineFrom(machine: Machine, stream: Stream, delimiter: Value, at: Span): string | undefined {
  const code = intOf(machine, delimiter ?? 10, at) & 255;
  const end = `\\u{${code.toString(16)}}`;
  const line = stream.take(machine, new RegExp(`[^${end}]*${end}|[^${end}]+`, "uy"), false, at);
  if (line === undefined || line.charCodeAt(line.length - 1) !== code) return line;
  stream.isAtEnd = false;
  return line.slice(0, -1);
}

const setting =
  (name: "width" | "precision" | "flags"): Method<Stream> =>
  (machine, stream, [value], at) => {
    const old = stream[name];
    if (value !== undefined) stream[name] = intOf(machine, value, at);
    return old;
  };

export const setFlags = (stream: Stream, flags: number, mask = 0): number =>
  (stream.flags = (stream.flags & ~mask) | flags);
const chained =
  (run: (...given: Parameters<Method<Stream>>) => unknown): Method<Stream> =>
  (machine, stream, args, at) => {
    run(machine, stream, args, at);
    return stream;
  };

const streamMethod = methodsOf<Stream>({
  width: setting("width"),
  precision: setting("precision"),
  flags: setting("flags"),
  fill(machine, stream, [value], at) {
    const old = charOf(stream.fill.charCodeAt(0));
    if (value !== undefined) stream.fill = charOf(intOf(machine, value, at)).text();
    return old;
  },
  setf: chained((machine, stream, [flags, mask = 0], at) =>
    setFlags(stream, intOf(machine, flags, at), intOf(machine, mask, at)),
  ),
  unsetf: chained((machine, stream, [mask], at) => setFlags(stream, 0, intOf(machine, mask, at))),
  put: chained((machine, stream, [value], at) => stream.write(machine, charOf(intOf(machine, value, at)).text(), at)),
  write: chained((machine, stream, [text, count], at) =>
    stream.write(machine, textAt(machine, text, at).slice(0, intOf(machine, count, at)), at),
  ),
  ...alike(
    "flush tie sync sync_with_stdio",
    chained(() => {}),
  ),
  fail: (_, stream) => stream.hasFailed,
  eof: (_, stream) => stream.isAtEnd,
  bad: () => false,
  good: (_, stream) => !stream.hasFailed && !stream.isAtEnd,
  clear: chained((_, stream) => Object.assign(stream, { hasFailed: false, isAtEnd: false })),
  peek: (_, stream) => (stream.hasFailed ? undefined : stream.input.peek(CHARACTER)?.charCodeAt(0)) ?? -1,
  get(machine, stream, args, at) {
    if (args.length > 1) halt("unmodelled", at);
    const code = stream.take(machine, CHARACTER, false, at)?.charCodeAt(0);
    if (args.length === 0) return code ?? -1;
    if (code !== undefined) storeAt(machine, pointerOf(machine, args[0], at), charOf(code), at);
    return stream;
  },
  ignore: chained((machine, stream, [count = 1, delimiter = -1], at) => {
    const end = intOf(machine, delimiter, at);
    for (let left = numberOf(machine, count, at); left > 0 && !stream.hasFailed; left--) {
      const code = takeByte(machine, stream.input, at);
      stream.isAtEnd = code === undefined;
      if (code === undefined || code === end) break;
    }
  }),
  getline: chained((machine, stream, [to, size, delimiter], at) => {
    const line = lineFrom(machine, stream, delimiter, at) ?? "";
    writeText(machine, to, line.length < intOf(machine, size, at) ? `${line}\0` : halt("unmodelled", at), at);
  }),
  str(machine, stream, [text], at) {
    if (text === undefined) return stringOf(machine, stream.input.text, at);
    stream.input = new Input(textAt(machine, text, at));
    stream.isPrimed = !stream.input.isAtEnd;
    return null;
  },
});

export function stringStream(machine: Machine, text: Value, at: Span): Stream {
  const stream = new Stream(new Input(""));
  machine.spend(32, at);
  if (text !== undefined) stream.callMethod(machine, "str", [text], at);
  return stream;
}
