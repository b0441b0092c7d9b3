/** Reading: `Scanner`, `BufferedReader`, `StringTokenizer`, and input dialogs. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Input } from "../../run/streams.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { noSuchElement, raise, refuse } from "../rules/exceptions.js";
import { Single } from "../rules/numbers.js";
import { asString, built } from "../rules/object-methods.js";
import { DECIMAL, wholeIn } from "./boxes.js";
import { Instance, Methods, each } from "./tables.js";
import type { Method, Statics } from "./tables.js";

const NEXT_WORD = /\s*\S+/uy;
const CHARACTER = /[^]/y;

class Source {
  readonly input: Input;
  isClosed = false;
  constructor(input: Input) {
    this.input = input;
  }
}

const KEYBOARD = {
  make: (machine: Machine) => ({ source: new Source(machine.input), reader: undefined as Source | undefined }),
};

/** The first reader of a piped input takes more than it needs, so a second one finds other text than at a keyboard. */
function inputOf(source: Source, machine: Machine, at: Span): Input {
  if (source.isClosed) halt("unmodelled", at);
  if (source.input !== machine.input) return source.input;
  const keyboard = machine.kept(KEYBOARD);
  keyboard.reader ??= source;
  return keyboard.reader === source ? source.input : halt("unmodelled", at);
}

const TOKENS: Readonly<Record<string, (word: string) => Value>> = {
  "": (word) => word,
  Int: (word) => wholeIn(word, 10, 32),
  Long: (word) => wholeIn(word, 10, 64),
  Short: (word) => wholeIn(word, 10, 16),
  Byte: (word) => wholeIn(word, 10, 8),
  Double: (word) => (DECIMAL.test(word) ? new Float(Number(word)) : undefined),
  Float: (word) => (DECIMAL.test(word) ? new Single(Number(word)) : undefined),
  Boolean: (word) => (/^(?:true|false)$/iu.test(word) ? word.length === 4 : undefined),
};

function peeked(input: Input, type: string, machine: Machine, at: Span): { word?: string; value?: Value } {
  const ahead = input.peek(NEXT_WORD);
  machine.work(1 + (ahead?.length ?? input.text.length - input.position) / 16, at);
  if (ahead === undefined) return {};
  const word = ahead.trimStart();
  // A scanner also takes numbers as its locale groups them.
  if (type !== "" && /\d,\d{3}|NaN|Infinity/u.test(word)) halt("unmodelled", at);
  return { word, value: TOKENS[type](word) };
}

const nextToken =
  (type: string): Method<Source> =>
  (self, _, machine, at) => {
    const input = inputOf(self, machine, at);
    const { word, value } = peeked(input, type, machine, at);
    if (word !== undefined && value === undefined)
      raise("bad-value", at, "InputMismatchException", /\d/u.test(word) ? undefined : null, [word]);
    if (input.word(at) === undefined) raise("end-of-input", at, "NoSuchElementException", null);
    return typeof value === "string" ? built(machine, value, at) : value;
  };

function lineOf(input: Input, machine: Machine, at: Span): string | undefined {
  const line = input.line(at);
  return line && built(machine, line.replace(/\r?\n$/u, ""), at);
}

const close: Method<Source> = (self) => void (self.isClosed = true);

const SCANNER = new Methods<Source>({
  ...Object.fromEntries(
    Object.keys(TOKENS).flatMap((type): [string, Method<Source>][] => [
      [`next${type}/0`, nextToken(type)],
      [
        `hasNext${type}/0`,
        (self, _, machine, at) => peeked(inputOf(self, machine, at), type, machine, at).value !== undefined,
      ],
    ]),
  ),
  "nextLine/0": (self, _, machine, at) =>
    lineOf(inputOf(self, machine, at), machine, at) ??
    raise("end-of-input", at, "NoSuchElementException", "No line found"),
  "hasNextLine/0": (self, _, machine, at) => !inputOf(self, machine, at).isAtEnd,
  "close/0": close,
});

const READER = new Methods<Source>({
  "readLine/0": (self, _, machine, at) => lineOf(inputOf(self, machine, at), machine, at),
  "read/0": (self, _, machine, at) => {
    const code = inputOf(self, machine, at).take(CHARACTER, at)?.charCodeAt(0) ?? -1;
    return code < 128 ? code : halt("unmodelled", at);
  },
  "close/0": close,
});

const TOKENIZER = new Methods<string[]>({
  "hasMoreTokens/0 hasMoreElements/0": (left) => left.length > 0,
  "countTokens/0": (left) => left.length,
  "nextToken/0 nextElement/0": (left, _, machine, at) => built(machine, left.pop() ?? noSuchElement(at), at),
});

function tokenizer(machine: Machine, [given, separators = " \t\n\r\f"]: Value[], at: Span): Value {
  const text = asString(given, at);
  machine.spend(4 * (text.length + asString(separators, at).length), at);
  const gaps = new Set(asString(separators, at));
  const words = [""];
  for (const letter of text)
    if (gaps.has(letter)) words.push("");
    else words[words.length - 1] += letter;
  return new Instance(words.filter((word) => word !== "").toReversed(), TOKENIZER);
}

function sourceFor(machine: Machine, inner: Value, at: Span): Source {
  machine.spend(16, at);
  const state: unknown = inner instanceof Instance ? inner.state : undefined;
  if (state instanceof Source) return new Source(state.input);
  return typeof inner === "string" ? new Source(new Input(inner)) : refuse(inner, at);
}

export const INPUT_STATICS: Statics = {
  "System.in": (machine) => new Instance(machine.kept(KEYBOARD).source, READER),
  "new Scanner/*": (machine, [inner], at) => new Instance(sourceFor(machine, inner, at), SCANNER),
  ...each("BufferedReader InputStreamReader BufferedInputStream StringReader", (name) => ({
    [`new ${name}/*`]: (machine, [inner], at) => new Instance(sourceFor(machine, inner, at), READER),
  })),
  "new StringTokenizer/1": tokenizer,
  "new StringTokenizer/2": tokenizer,
  ...each("Int Long Double String Line", (type) => ({
    [`StdIn.read${type}/0`]: (machine, _, at) =>
      SCANNER.call(machine, machine.kept(KEYBOARD).source, type === "String" ? "next" : `next${type}`, [], at),
  })),
  "JOptionPane.showInputDialog/*": (machine, _, at) => lineOf(machine.input, machine, at) ?? halt("waiting", at),
};
