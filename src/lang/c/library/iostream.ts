/** The names that iostream and iomanip declare. */
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import { readAt, storeAt } from "../../run/storage.js";
import { Input } from "../../run/streams.js";
import { charOf, intOf } from "../rules/numbers.js";
import { onPlaces } from "./entries.js";
import type { Entries } from "./entries.js";
import { printError } from "./stdio.js";
import { FLAGS, Manipulator, Stream, extract, insert, lineFrom, setFlags, streamIn } from "./streams.js";

const COUT = { make: (machine: Machine): Stream => new Stream(new Input(""), (text, at) => machine.print(text, at)) };
const CERR = {
  make: (machine: Machine): Stream => new Stream(new Input(""), (text, at) => printError(machine, text, at)),
};
const CIN = { make: (machine: Machine): Stream => new Stream(machine.input) };

const INSERT: Form = {
  compile({ args, at }, scope, compiler) {
    const [target, ...items] = args.map((arg) => compiler.expression(arg, scope));
    return (call) => {
      const stream = streamIn(target(call), at);
      for (let index = 0; index < items.length; index++) insert(scope.machine, stream, items[index](call), at);
      return stream;
    };
  },
};

const EXTRACT: Form = {
  compile({ args: [first, ...rest], at }, scope, compiler) {
    const target = compiler.expression(first, scope);
    const places = rest.map((arg) => compiler.place(arg, scope));
    return (call) => {
      const stream = streamIn(target(call), at);
      for (const [index, place] of places.entries()) extract(scope.machine, stream, place(call), rest[index].at);
      return stream;
    };
  },
};

const fixed = (apply: Manipulator["apply"]): LibraryFunction => {
  const manipulator = new Manipulator(apply);
  return () => manipulator;
};
const withNumber =
  (apply: (stream: Stream, given: number) => unknown): LibraryFunction =>
  (machine, [value], at) => {
    const given = intOf(machine, value, at);
    return new Manipulator((stream) => apply(stream, given));
  };
const FIELDS = [FLAGS.adjustfield, FLAGS.basefield, FLAGS.floatfield];
const flagManipulators = Object.entries(FLAGS).flatMap(([name, flag]) => [
  [
    `the ${name}`,
    fixed((stream) =>
      setFlags(
        stream,
        flag,
        FIELDS.find((field) => field & flag),
      ),
    ),
  ] as const,
  [`the no${name}`, fixed((stream) => setFlags(stream, 0, flag))] as const,
]);

export const STREAMS: Entries = {
  "insert into": INSERT,
  "extract from": EXTRACT,
  "the cout": (machine) => machine.kept(COUT),
  "the cerr": (machine) => machine.kept(CERR),
  "the clog": (machine) => machine.kept(CERR),
  "the cin": (machine) => machine.kept(CIN),
  "the endl": fixed((stream, machine, at) => stream.write(machine, "\n", at)),
  "the flush": fixed(() => {}),
  "the ws": fixed((stream) => stream.input.skipBlanks()),
  "the defaultfloat": fixed((stream) => setFlags(stream, 0, FLAGS.floatfield)),
  ...Object.fromEntries(flagManipulators),
  setw: withNumber((stream, width) => (stream.width = width)),
  setprecision: withNumber((stream, precision) => (stream.precision = precision)),
  setfill: withNumber((stream, code) => (stream.fill = charOf(code).text())),
  setiosflags: withNumber((stream, flags) => setFlags(stream, flags)),
  resetiosflags: withNumber((stream, flags) => setFlags(stream, 0, flags)),
  sync_with_stdio: () => true,
  getline: onPlaces((machine, [from, to, delimiter], _, at) => {
    const stream = streamIn(readAt(machine, from ?? halt("unmodelled", at), at), at);
    const isSpent = stream.hasFailed || stream.isAtEnd;
    const line = lineFrom(machine, stream, delimiter && readAt(machine, delimiter, at), at);
    if (!isSpent) storeAt(machine, to ?? halt("unmodelled", at), line ?? "", at);
    return stream;
  }),
};
