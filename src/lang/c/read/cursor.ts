/** A place in the row of tokens. */
import type { Span } from "../../program.js";
import { Unparsed, Untranslatable } from "../../syntax.js";
import { isWord } from "./tokens.js";
import type { Token } from "./tokens.js";

/** Translating and compiling recurse over what is read. */
const DEEPEST = 300;
const OPENING = new Set(["(", "[", "{"]);
const CLOSING = new Set([")", "]", "}"]);

/** Thrown where the tokens fit no rule that is known here. They may still be right. */
export class Unreadable extends Untranslatable {
  readonly expected: string | null;
  /** Whether what was expected is missing at the end of a line. */
  readonly endsLine: boolean;
  constructor(at: Span, expected: string | null, endsLine: boolean) {
    super(at);
    this.endsLine = endsLine;
    this.expected = expected;
  }
}

export class Cursor {
  readonly tokens: readonly Token[];
  position = 0;
  depth = 0;
  /** Where the bracket closes that opens at a position. */
  readonly #closers = new Map<number, number>();
  /** The position of a `>>` whose first half has closed a template. */
  #halved = -1;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
    const open: number[] = [];
    for (const [position, { text }] of tokens.entries())
      if (OPENING.has(text)) open.push(position);
      else if (CLOSING.has(text)) this.#closers.set(open.pop() ?? -1, position);
  }

  /** Empty past the end. */
  textAt(position: number): string {
    return position === this.#halved ? ">" : (this.tokens[position]?.text ?? "");
  }

  peek(ahead = 0): string {
    return this.textAt(this.position + ahead);
  }

  spanAt(position = this.position): Span {
    return this.tokens[Math.max(0, Math.min(position, this.tokens.length - 1))].at;
  }

  /** From a position to the last token that was taken. */
  since(position: number): Span {
    const first = this.spanAt(position);
    const last = this.spanAt(Math.max(position, this.position - 1));
    const { start, line } = first.start <= last.start ? first : last;
    return { start, end: Math.max(first.end, last.end), line };
  }

  next(): string {
    const text = this.peek();
    if (text === "") this.stumble("}");
    this.#halved = -1;
    this.position++;
    return text;
  }

  accept(text: string): boolean {
    return this.peek() === text && this.next() === text;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.stumble(text);
  }

  word(): string {
    return isWord(this.peek()) ? this.next() : this.stumble();
  }

  closeAngle(): void {
    if (this.peek() === ">>") this.#halved = this.position;
    else this.expect(">");
  }

  stumble(expected: string | null = null): never {
    const at = this.spanAt(this.position - Number(expected !== null));
    throw new Unreadable(at, expected, expected !== null && this.tokens.at(this.position)?.at.line !== at.line);
  }

  /** For what is understood, and is not modelled. */
  refuse(from = this.position): never {
    throw new Untranslatable(this.since(from));
  }

  /** The position after a token, or after its whole bracket if it opens one. */
  after(position: number): number {
    if (!OPENING.has(this.textAt(position))) return position + 1;
    return (this.#closers.get(position) ?? this.tokens.length) + 1;
  }

  skip(): void {
    this.position = this.after(this.position);
  }

  /** The position after the `<…>` that opens at a position, if that can be the arguments of a template. */
  afterAngles(position: number): number | undefined {
    let open = 0;
    for (let at = position; at < position + 200; at = this.after(at)) {
      const text = this.textAt(at);
      if (/^(?:[;{})\]?]|&&|\|\||)$/u.test(text)) return undefined;
      open += text === "<" ? 1 : text === ">" ? -1 : text === ">>" ? -2 : 0;
      if (open <= 0) return at + 1;
    }
    return undefined;
  }

  /** Items with commas between them, up to a closing token, which is taken. */
  listUpTo<Item>(close: string, item: (index: number) => Item): Item[] {
    const items: Item[] = [];
    while (this.peek() !== close) {
      items.push(item(items.length));
      if (!this.accept(",")) break;
    }
    this.expect(close);
    return items;
  }

  deepen(): void {
    if (++this.depth > DEEPEST) throw new Unparsed(undefined, null);
  }

  nested<Result>(read: () => Result): Result {
    const { depth } = this;
    this.deepen();
    try {
      return read();
    } finally {
      this.depth = depth;
    }
  }

  /** Reads something elsewhere, and comes back. */
  visiting<Result>(position: number, read: () => Result): Result {
    const back = this.position;
    this.position = position;
    try {
      return read();
    } finally {
      this.position = back;
    }
  }
}
