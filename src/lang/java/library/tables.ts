/** The forms of the library's tables. An entry is named with its number of arguments, as `get/1`, or `format/*` for any. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";

/** Static methods as `Math.abs/1`, constants as `Math.PI`, and constructors as `new Scanner/1`. */
export type Statics = Readonly<Record<string, LibraryFunction>>;

export type Method<Self> = (self: Self, args: Value[], machine: Machine, at: Span) => Value | void;

export class Methods<Self> {
  readonly #byName = new Map<string, Map<number, Method<Self>>>();

  /** A key may list several names, with spaces between them. */
  constructor(entries: Readonly<Record<string, Method<Self>>>) {
    for (const [names, method] of Object.entries(entries))
      for (const [name, count] of names.split(" ").map((each) => each.split("/")))
        this.#byName.set(
          name,
          (this.#byName.get(name) ?? new Map<number, Method<Self>>()).set(count === "*" ? -1 : Number(count), method),
        );
  }

  /** `undefined` if it has no such method. */
  tryCall(machine: Machine, self: Self, name: string, args: Value[], at: Span): Value {
    const overloads = this.#byName.get(name);
    const method = overloads?.get(args.length) ?? overloads?.get(-1);
    return method && (method(self, args, machine, at) ?? null);
  }

  call(machine: Machine, self: Self, name: string, args: Value[], at: Span): Value {
    const result = this.tryCall(machine, self, name, args, at);
    return result === undefined ? halt("unmodelled", at) : result;
  }
}

/** An object of the library, with some state that only its methods see. */
export class Instance<State> extends Native {
  readonly state: State;
  readonly #methods: Methods<State>;

  constructor(state: State, methods: Methods<State>) {
    super();
    this.state = state;
    this.#methods = methods;
  }

  text(): string {
    return "…";
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    return this.#methods.call(machine, this.state, name, args, at);
  }
}

/** The same function under several names. */
export const each = (names: string, make: (name: string) => Statics): Statics =>
  Object.fromEntries(names.split(" ").flatMap((name) => Object.entries(make(name))));
