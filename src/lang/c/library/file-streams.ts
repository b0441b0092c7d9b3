/** The streams of C++ on files that are only written. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Input } from "../../run/streams.js";
import type { Value } from "../../run/values.js";
import { textAt, valueOf } from "../rules/memory.js";
import { intOf } from "../rules/numbers.js";
import { Stream } from "./streams.js";

/** With the values that libstdc++ gives them. */
export const MODES = { app: 1, ate: 2, binary: 4, in: 8, out: 16, trunc: 32 } as const;

export class FileStream extends Stream {
  #isOpen = false;
  readonly #usualMode: number;

  constructor(machine: Machine, typeName: string, args: Value[], at: Span) {
    super(new Input(""));
    this.#usualMode = typeName === "ofstream" ? MODES.out : MODES.in;
    if (args.length > 0) this.#open(machine, args, at);
  }

  #open(machine: Machine, args: Value[], at: Span): void {
    const [name, mode = this.#usualMode] = args.map((arg) => valueOf(machine, arg, at));
    if (this.#isOpen || intOf(machine, mode, at) & MODES.in) halt("unmodelled", at);
    machine.openFile(textAt(machine, name, at), at);
    this.#isOpen = true;
    this.hasFailed = false;
  }

  override write(machine: Machine, text: string, at: Span): void {
    this.hasFailed ||= !this.#isOpen;
    if (!this.hasFailed) machine.writeFile(text, at);
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    if (name === "is_open") return this.#isOpen;
    if (name === "open") this.#open(machine, args, at);
    else if (name === "close") this.#isOpen = false;
    else return super.callMethod(machine, name, args, at);
    return null;
  }
}
