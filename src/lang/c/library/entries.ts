/** What the parts of the library's table are written with. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import type { Pointer, Value } from "../../run/values.js";

export type Entries = Readonly<Record<string, LibraryFunction | Form>>;
export type Method<Self> = (machine: Machine, self: Self, args: Value[], at: Span) => Value;

/** One entry under several names. */
export const alike = <Entry>(names: string, entry: Entry): Record<string, Entry> =>
  Object.fromEntries(names.split(" ").map((name) => [name, entry]));

/** A function that is given the places of its arguments, and where each is written. */
export function onPlaces(run: (machine: Machine, places: Pointer[], spans: readonly Span[], at: Span) => Value): Form {
  return {
    compile({ args, at }, scope, compiler) {
      const places = args.map((arg) => compiler.place(arg, scope));
      const spans = args.map((arg) => arg.at);
      return (call) =>
        run(
          scope.machine,
          places.map((place) => place(call)),
          spans,
          at,
        );
    },
  };
}

export function methodsOf<Self>(
  methods: Readonly<Record<string, Method<Self>>>,
): (machine: Machine, self: Self, name: string, args: Value[], at: Span) => Value {
  const table = new Map(Object.entries(methods));
  return (machine, self, name, args, at) => (table.get(name) ?? halt("unmodelled", at))(machine, self, args, at);
}
