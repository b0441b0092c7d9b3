/** The ways of reading standard input, and of writing a file. Lines arrive one at a time, as they do from a keyboard. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { fieldOf } from "../../run/storage.js";
import { Fields } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { callback, toKey, toText } from "../values/conversions.js";
import { Source } from "../values/iteration.js";
import { Builtin, Opaque, UNDEFINED, isAbsent, isCallable, isNullish, objectOf } from "../values/objects.js";
import { EVENT_LOOP } from "./event-loop.js";
import { Promised, awaited, promiseOf } from "./promises.js";

const lineOf = (machine: Machine, at: Span): string | undefined => machine.input.line(at)?.replace(/\r?\n$/u, "");

/** A listener takes what there is, so it has run short only if there was nothing at all. */
const hasEnded = ({ input }: Machine): boolean => input.isAtEnd && input.position > 0;

/** A buffer, of which only its text is of use. */
class Bytes extends Opaque {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  text(): string {
    return this.#text;
  }

  callMethod(_machine: Machine, name: string, _args: Value[], at: Span): Value {
    return name === "toString" || name === "valueOf" ? this.#text : halt("unmodelled", at);
  }
}

abstract class Emitter extends Source {
  readonly #listeners = new Map<string, { code: Value; isOnce: boolean }[]>();

  listen(machine: Machine, [event, code]: Value[], isOnce: boolean, at: Span): this {
    const name = toKey(machine, event, at);
    const earlier = this.#listeners.get(name) ?? [];
    machine.spend(32 + earlier.length, at);
    this.#listeners.set(name, [...earlier, { code, isOnce }]);
    return this;
  }

  hears(event: string): boolean {
    return Boolean(this.#listeners.get(event)?.length);
  }

  emit(machine: Machine, event: string, args: Value[], at: Span): void {
    const listeners = this.#listeners.get(event) ?? [];
    this.#listeners.set(
      event,
      listeners.filter(({ isOnce }) => !isOnce),
    );
    for (const { code } of listeners) callback(machine, code, at, this)(...args);
  }
}

class StandardInput extends Emitter {
  #isText = false;
  #isOpen = true;

  text(): string {
    return "process.stdin";
  }

  values(_machine: Machine, at: Span): Iterable<Value> {
    return halt("unmodelled", at);
  }

  override field(_machine: Machine, name: string, at: Span): Value {
    return name === "fd" ? 0 : name === "isTTY" ? UNDEFINED : halt("unmodelled", at);
  }

  callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    if (name === "setEncoding") this.#isText = true;
    else if (name === "pause" || name === "destroy") this.#isOpen = false;
    else if ((name === "on" || name === "once") && args[0] !== "readable") {
      if (args[0] === "data" && !this.hears("data"))
        machine.kept(EVENT_LOOP).readers.push(() => this.#read(machine, at));
      this.listen(machine, args, name === "once", at);
    } else if (name !== "resume" || !this.#isOpen) halt("unmodelled", at);
    return this;
  }

  #read(machine: Machine, at: Span): boolean {
    if (!this.#isOpen) return false;
    const text = hasEnded(machine) ? "" : machine.input.rest(at);
    this.#isOpen = text !== "";
    if (this.#isOpen) this.emit(machine, "data", [this.#isText ? text : new Bytes(text)], at);
    else for (const event of ["end", "close"]) this.emit(machine, event, [], at);
    return true;
  }
}

export const STANDARD_INPUT = { make: (): Opaque => new StandardInput() };

/** An interface of `readline`, which is its own iterator too. */
export class Lines extends Emitter {
  readonly #shows: boolean;
  #prompt: string;
  #question: { answer: (line: string) => unknown; at: Span } | undefined;
  #isOpen = true;

  constructor(machine: Machine, options: Value[], at: Span) {
    super();
    const option = (name: string): Value => fieldOf(machine, options[0], name, at);
    const [input, output, prompt] = options[0] instanceof Fields ? ["input", "output", "prompt"].map(option) : options;
    if (input !== machine.kept(STANDARD_INPUT)) halt("unmodelled", at);
    this.#shows = output instanceof Builtin && output.path === "process.stdout";
    this.#prompt = typeof prompt === "string" ? prompt : "> ";
    machine.spend(64, at);
    machine.kept(EVENT_LOOP).readers.push(() => this.#read(machine, at));
  }

  text(): string {
    return "readline";
  }

  *values(machine: Machine, at: Span): Iterable<Value> {
    while (this.#isOpen && !hasEnded(machine)) {
      const line = lineOf(machine, at);
      if (line === undefined) return;
      yield awaited(machine, line, at);
    }
  }

  callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    if (name === "on" || name === "once") return this.listen(machine, args, name === "once", at);
    if (name === "@@asyncIterator") return this;
    if (name === "next") {
      const value = this.#isOpen && !hasEnded(machine) ? lineOf(machine, at) : undefined;
      return promiseOf(machine, objectOf(machine, Object.entries({ value, done: value === undefined }), at), at);
    }
    if (name === "question") return this.#ask(machine, args, at);
    if (name === "close") this.#close(machine, at);
    else if (name === "setPrompt") this.#prompt = toText(machine, args[0], at);
    else if (name !== "prompt") halt("unmodelled", at);
    else if (this.#shows) machine.print(this.#prompt, at);
    return UNDEFINED;
  }

  #ask(machine: Machine, [query, answer]: Value[], at: Span): Value {
    if (!this.#isOpen || this.#question || !(isAbsent(answer) || isCallable(answer))) halt("unmodelled", at);
    if (this.#shows) machine.print(toText(machine, query, at), at);
    const promise = isAbsent(answer) ? new Promised(machine, at) : undefined;
    this.#question = { answer: promise ? (line) => promise.resolve(line) : callback(machine, answer, at), at };
    return promise ?? UNDEFINED;
  }

  #close(machine: Machine, at: Span): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.emit(machine, "close", [], at);
  }

  #read(machine: Machine, at: Span): boolean {
    machine.work(1, at);
    if (!this.#isOpen) return false;
    const question = this.#question;
    this.#question = undefined;
    const line =
      question || (this.hears("line") && !hasEnded(machine)) ? lineOf(machine, question?.at ?? at) : undefined;
    if (line === undefined) this.#close(machine, at);
    else if (question) question.answer(line);
    else this.emit(machine, "line", [line], at);
    return true;
  }
}

const createInterface: LibraryFunction = (machine, args, at) => new Lines(machine, args, at);

const writeFile: LibraryFunction = (machine, [file, text], at) => {
  if (typeof file !== "string" || typeof text !== "string") return halt("unmodelled", at);
  machine.openFile(file, at);
  machine.writeFile(text, at);
  return UNDEFINED;
};

export const INPUT_FUNCTIONS: Record<string, LibraryFunction> = {
  "node:readline.createInterface": createInterface,
  "node:readline.promises.createInterface": createInterface,
  "node:fs.readFileSync": (machine, [file, encoding], at) => {
    if (file !== 0 && file !== "/dev/stdin") return halt("unmodelled", at);
    const text = machine.input.rest(at);
    return isNullish(encoding) ? new Bytes(text) : text;
  },
  "node:fs.writeFileSync": writeFile,
  "node:fs.appendFileSync": writeFile,
  prompt: (machine, _, at) => lineOf(machine, at) ?? null,
};
