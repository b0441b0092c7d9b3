/** A run's standard input and output, as plain values that can be looked at afterwards. */
import type { Span } from "../program.js";
import { halt } from "./halt.js";

/** A stretch of the input that was taken, and the code that took it. */
export interface Read {
  readonly end: number;
  readonly at: Span;
}

const BLANKS = /\s*/uy;
const WORD = /\S+/uy;
const LINE = /[^\n]*\n|[^\n]+/uy;
const ALL = /[^]*/uy;

/** It also serves a library that reads from a string. */
export class Input {
  readonly text: string;
  position = 0;
  readonly reads: Read[] = [];
  /** Where the program first asked for more than there is. */
  ranShortAt: Span | undefined;

  readonly #waits: boolean;

  /** One that `waits` is like a keyboard: it has no end, so a program that wants more goes no further. */
  constructor(text: string, waits = false) {
    this.text = text;
    this.#waits = waits;
  }

  get isAtEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** What a sticky pattern matches here, without taking it. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text)?.[0];
  }

  /** Takes what a sticky pattern matches here. Every read that wants something comes through this. */
  take(pattern: RegExp, at: Span): string | undefined {
    if (this.isAtEnd) this.ranShortAt ??= at;
    if (this.isAtEnd && this.#waits) halt("waiting", at);
    const found = this.peek(pattern);
    if (found !== undefined && found !== "") this.reads.push({ end: (this.position += found.length), at });
    return found;
  }

  skipBlanks(): void {
    this.position += this.peek(BLANKS)?.length ?? 0;
  }

  word(at: Span): string | undefined {
    this.skipBlanks();
    return this.take(WORD, at);
  }

  /** With its line end, if it has one. */
  line(at: Span): string | undefined {
    return this.take(LINE, at);
  }

  rest(at: Span): string {
    return this.take(ALL, at) ?? "";
  }
}

export class Output {
  readonly parts: string[] = [];
  readonly #most: number;
  length = 0;
  /** The code that printed each part. */
  readonly sources: Span[] = [];

  constructor(most: number) {
    this.#most = most;
  }

  write(text: string, at: Span): void {
    if ((this.length += text.length) > this.#most) halt("output", at);
    if (text === "") return;
    this.parts.push(text);
    this.sources.push(at);
  }

  get text(): string {
    return this.parts.join("");
  }
}
