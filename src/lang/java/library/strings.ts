/** `String`, `StringBuilder` and `StringJoiner`. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { iterate } from "../../run/storage.js";
import { Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { arrayOfItems } from "../rules/arrays.js";
import { outOfBounds, raise } from "../rules/exceptions.js";
import { Char, asInt } from "../rules/numbers.js";
import { areEqual, asString, built, compared, hashOf, joined, stringOf } from "../rules/object-methods.js";
import { BOXED } from "../types.js";
import { printable } from "./console.js";
import { format } from "./format.js";
import { matchesAll, piecesOf } from "./patterns.js";
import { charactersOf } from "./streams.js";
import { Instance, Methods, each } from "./tables.js";
import type { Method, Statics } from "./tables.js";

/** The wording of this exception differs between versions of Java. */
function within(index: Value, length: number, at: Span, most = length): number {
  const place = asInt(index, at);
  return place >= 0 && place <= most ? place : outOfBounds("StringIndexOutOfBoundsException", place, length, at, false);
}

/** Reading a string from end to end is charged here, and making one by `built`. */
const scanning =
  (method: Method<string>): Method<string> =>
  (self, args, machine, at) => {
    machine.work((self.length * (1 + (typeof args[0] === "string" ? args[0].length / 8 : 0))) / 16, at);
    return method(self, args, machine, at);
  };

const sought = (machine: Machine, value: Value, at: Span): string =>
  typeof value === "number" ? String.fromCharCode(value) : stringOf(machine, value, at);

function trimmed(text: string): string {
  let from = 0;
  let to = text.length;
  while (from < to && text[from] <= " ") from++;
  while (from < to && text[to - 1] <= " ") to--;
  return text.slice(from, to);
}

function replacement(value: Value, at: Span): string {
  return /[$\\]/u.test(asString(value, at)) ? halt("unmodelled", at) : asString(value, at);
}

function split(self: string, [pattern, limit = 0]: Value[], machine: Machine, at: Span): Value {
  const most = asInt(limit, at);
  const isEmpty = pattern === "" && most === 0;
  machine.spend(self.length * 4, at);
  const pieces = isEmpty ? self.split("") : piecesOf(machine, self, asString(pattern, at), most, at);
  if (most === 0) while (pieces.at(-1) === "") pieces.pop();
  const items = (self === "" ? [""] : pieces).map((piece) => built(machine, piece, at));
  return arrayOfItems(machine, items, { kind: "record", name: "String" }, at);
}

export const STRING_METHODS = new Methods<string>({
  "length/0": (self) => self.length,
  "isEmpty/0": (self) => self === "",
  "isBlank/0": scanning((self) => self.trim() === ""),
  "charAt/1": (self, [index], _, at) => Char.of(self.charCodeAt(within(index, self.length, at, self.length - 1))),
  "substring/1 substring/2 subSequence/2": (self, [from, to = self.length], _, at) =>
    self.slice(within(from, self.length, at, within(to, self.length, at)), asInt(to, at)),
  "indexOf/1 indexOf/2": scanning((self, [part, from = 0], machine, at) =>
    self.indexOf(sought(machine, part, at), asInt(from, at)),
  ),
  "lastIndexOf/1": scanning((self, [part], machine, at) => self.lastIndexOf(sought(machine, part, at))),
  "contains/1": scanning((self, [part], machine, at) => self.includes(stringOf(machine, part, at))),
  "startsWith/1": scanning((self, [part], _, at) => self.startsWith(asString(part, at))),
  "endsWith/1": scanning((self, [part], _, at) => self.endsWith(asString(part, at))),
  "equals/1": (self, [other], machine, at) => areEqual(machine, self, other, at),
  "contentEquals/1": scanning((self, [other], machine, at) => self === stringOf(machine, other, at)),
  "equalsIgnoreCase/1": scanning(
    (self, [other], _, at) => other !== null && self.toLowerCase() === asString(other, at).toLowerCase(),
  ),
  "compareTo/1": (self, [other], machine, at) => compared(machine, self, other, at),
  "compareToIgnoreCase/1": scanning((self, [other], machine, at) =>
    compared(machine, self.toLowerCase(), asString(other, at).toLowerCase(), at),
  ),
  "hashCode/0": (self, _, machine, at) => hashOf(machine, self, at),
  "toString/0": (self) => self,
  "toUpperCase/0": (self) => self.toUpperCase(),
  "toLowerCase/0": (self) => self.toLowerCase(),
  "trim/0": scanning(trimmed),
  "strip/0": scanning((self) => self.trim()),
  "stripLeading/0": scanning((self) => self.trimStart()),
  "stripTrailing/0": scanning((self) => self.trimEnd()),
  "concat/1": (self, [other], _, at) => self + asString(other, at),
  "repeat/1": (self, [times], machine, at) => {
    const count = asInt(times, at);
    if (count < 0) raise("bad-value", at, "IllegalArgumentException", `count is negative: ${count}`);
    machine.spend((self.length * count) / 8, at);
    return self.repeat(count);
  },
  "replace/2": scanning((self, args, machine, at) => {
    const [old, now] = args.map((arg) => stringOf(machine, arg, at));
    return joined(machine, old === "" ? halt("unmodelled", at) : self.split(old), now, at);
  }),
  "replaceAll/2": (self, [pattern, now], machine, at) =>
    joined(machine, piecesOf(machine, self, asString(pattern, at), 0, at), replacement(now, at), at),
  "replaceFirst/2": (self, [pattern, now], machine, at) =>
    joined(machine, piecesOf(machine, self, asString(pattern, at), 2, at), replacement(now, at), at),
  "matches/1": (self, [pattern], machine, at) => matchesAll(machine, self, asString(pattern, at), at),
  "split/1 split/2": split,
  "toCharArray/0": (self, _, machine, at) => {
    machine.spend(self.length, at);
    return arrayOfItems(
      machine,
      self.split("").map((letter) => Char.of(letter.charCodeAt(0))),
      BOXED.get("Character"),
      at,
    );
  },
  "chars/0": scanning(charactersOf),
  "formatted/*": (self, args, machine, at) => format(machine, [self, ...args], at),
});

class Builder extends Native {
  contents = "";

  text(): string {
    return this.contents;
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    // The host joins the parts of a string when it is first read after a change.
    if (name !== "append" && name !== "length") machine.work(this.contents.length / 256, at);
    const result = BUILDER.tryCall(machine, this, name, args, at);
    if (result !== undefined) return result;
    const isShared = /^(?:length|isEmpty|charAt|substring|indexOf|lastIndexOf|toString)$/u.test(name);
    return isShared
      ? machine.rules.callMethod(machine, this.contents, name, args, at, undefined)
      : halt("unmodelled", at);
  }

  /** Puts a text in the place of a stretch. */
  splice(machine: Machine, from: Value, to: Value, text: string, at: Span): this {
    const { contents } = this;
    const end = Math.min(asInt(to, at), contents.length);
    const start = within(from, contents.length, at, end);
    machine.spend(1 + (text.length >> 3), at);
    this.contents = start === contents.length ? contents + text : contents.slice(0, start) + text + contents.slice(end);
    return this;
  }

  replaceOne(machine: Machine, index: Value, text: string, at: Span): this {
    const place = within(index, this.contents.length, at, this.contents.length - 1);
    return this.splice(machine, place, place + 1, text, at);
  }
}

const BUILDER = new Methods<Builder>({
  "append/1": (self, [value], machine, at) => {
    const text = printable(machine, value, at);
    return self.splice(machine, self.contents.length, self.contents.length, text, at);
  },
  "insert/2": (self, [index, value], machine, at) =>
    self.splice(machine, index, index, printable(machine, value, at), at),
  "delete/2 replace/3": (self, [from, to, text = ""], machine, at) =>
    self.splice(machine, from, to, asString(text, at), at),
  "deleteCharAt/1 setCharAt/2": (self, [index, letter = ""], machine, at) =>
    self.replaceOne(machine, index, stringOf(machine, letter, at), at),
  "setLength/1": (self, [given], machine, at) => {
    const length = within(given, self.contents.length, at, Infinity);
    machine.spend((length - self.contents.length) / 8, at);
    self.contents = self.contents.slice(0, length).padEnd(length, "\0");
  },
  "reverse/0": (self, _, machine, at) => {
    machine.spend(self.contents.length, at);
    self.contents = Array.from(self.contents).toReversed().join("");
    return self;
  },
  "equals/1": (self, [other]) => self === other,
});

interface Joiner {
  readonly marks: readonly string[];
  readonly parts: Value[];
}

const JOINER: Methods<Joiner> = new Methods<Joiner>({
  "add/1": (self, [part], machine, at) => {
    self.parts.push(built(machine, stringOf(machine, part, at), at));
    return new Instance(self, JOINER);
  },
  "toString/0": ({ marks: [between, before = "", after = ""], parts }, _, machine, at) =>
    built(machine, before + joined(machine, parts, between, at) + after, at),
});

const valueOf: Statics[string] = (machine, [value = "", from, count], at) => {
  const text = printable(machine, value, at);
  if (from === undefined) return built(machine, text, at);
  const end = within(asInt(from, at) + asInt(count, at), text.length, at);
  return built(machine, text.slice(within(from, text.length, at, end), end), at);
};

export const STRING_STATICS: Statics = {
  "new String/*": valueOf,
  "String.valueOf/*": valueOf,
  "String.copyValueOf/*": valueOf,
  "Objects.toString/1": (machine, [value], at) => built(machine, stringOf(machine, value, at), at),
  "String.format/*": (machine, args, at) =>
    args.find((arg) => arg instanceof StandIn) ?? built(machine, format(machine, args, at), at),
  "String.join/*": (machine, [separator, ...parts], at) => {
    const all = parts.length === 1 && typeof parts[0] !== "string" ? iterate(machine, parts[0], at) : parts;
    return built(machine, joined(machine, all, asString(separator, at), at), at);
  },
  ...each("StringBuilder StringBuffer", (name) => ({
    [`new ${name}/*`]: (machine, [first = ""], at) => {
      const isCapacity = typeof first === "number" || first instanceof Char;
      return new Builder().splice(machine, 0, 0, isCapacity ? "" : stringOf(machine, first, at), at);
    },
  })),
  "new StringJoiner/*": (_, marks, at) =>
    new Instance({ marks: marks.map((mark) => asString(mark, at)), parts: [] }, JOINER),
};
