/** `Math` and `Random`. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { raise } from "../rules/exceptions.js";
import { Single, arithmetic, asDouble, asInt, asLong, byZero, toInt, toLong, wrapped } from "../rules/numbers.js";
import { Instance, Methods, each } from "./tables.js";
import type { Statics } from "./tables.js";

/** The host's `**` can be a digit out where the result is a whole number that Java gives exactly. */
function power(base: number, exponent: number): number {
  const rough = base ** exponent;
  const isWhole = Number.isInteger(base) && Number.isInteger(exponent) && Math.abs(base) > 1 && exponent >= 0;
  return isWhole && Number.isFinite(rough) ? Number(BigInt(base) ** BigInt(exponent)) : rough;
}

const ON_DOUBLES: Readonly<Record<string, (...numbers: number[]) => number>> = {
  ...Object.fromEntries(
    (
      ["sqrt", "cbrt", "floor", "ceil", "log", "log10", "exp", "sin", "cos", "tan", "asin", "acos", "atan"] as const
    ).map((name) => [`${name}/1`, (x: number) => Math[name](x)]),
  ),
  "pow/2": power,
  "atan2/2": Math.atan2,
  "hypot/2": (x, y) => Math.sqrt(x * x + y * y),
  "rint/1": (x) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x)),
  "toRadians/1": (x) => x * (Math.PI / 180),
  "toDegrees/1": (x) => x * (180 / Math.PI),
};

/** A function with an overload for each type of number. */
function overloaded(
  onNumbers: (...numbers: number[]) => number,
  onLongs: (...numbers: bigint[]) => bigint,
): Statics[string] {
  return (_, args, at) => {
    const floats = args.filter((arg) => arg instanceof Float);
    if (floats.length === 0 && args.some((arg) => typeof arg === "bigint"))
      return wrapped(onLongs(...args.map((arg) => asLong(arg, at))));
    const result = onNumbers(...args.map((arg) => asDouble(arg, at)));
    if (floats.length === 0) return result | 0;
    return floats.every((arg) => arg instanceof Single) ? new Single(result) : new Float(result);
  };
}

function floored(pick: (quotient: bigint, remainder: bigint) => bigint): Statics[string] {
  return (_, args, at) => {
    const [a, b] = args.map((arg) => asLong(arg, at));
    const remainder = b === 0n ? byZero(at) : ((a % b) + b) % b;
    const result = wrapped(pick((a - remainder) / b, remainder));
    return args.some((arg) => typeof arg === "bigint") ? result : Number(result) | 0;
  };
}

const exact =
  (operator: "+" | "*"): Statics[string] =>
  (machine, [a, b], at) => {
    const result = arithmetic(machine, operator, a, b, at);
    const whole = operator === "+" ? asLong(a, at) + asLong(b, at) : asLong(a, at) * asLong(b, at);
    const message = typeof result === "bigint" ? "long overflow" : "integer overflow";
    return asLong(result, at) === whole
      ? result
      : raise("overflow", at, "ArithmeticException", message, [String(whole)]);
  };

const MATH: Statics = {
  ...each(Object.keys(ON_DOUBLES).join(" "), (name) => ({
    [name]: (machine, args, at) => {
      machine.work(2, at);
      return new Float(ON_DOUBLES[name](...args.map((arg) => asDouble(arg, at))));
    },
  })),
  PI: () => new Float(Math.PI),
  E: () => new Float(Math.E),
  "abs/1": overloaded(Math.abs, (a) => (a < 0n ? -a : a)),
  "max/2": overloaded(Math.max, (a, b) => (a > b ? a : b)),
  "min/2": overloaded(Math.min, (a, b) => (a < b ? a : b)),
  "floorDiv/2": floored((quotient) => quotient),
  "floorMod/2": floored((_, remainder) => remainder),
  "addExact/2": exact("+"),
  "multiplyExact/2": exact("*"),
  "signum/1": (_, [x], at) =>
    new (x instanceof Float && !(x instanceof Single) ? Float : Single)(Math.sign(asDouble(x, at))),
  "round/1": (_, [x], at) =>
    x instanceof Float && !(x instanceof Single)
      ? toLong(Math.round(x.value))
      : toInt(Math.round(Math.fround(asDouble(x, at)))),
  "random/0": (machine) => new Float(machine.random()),
};

const MULTIPLIER = 0x5_de_ec_e6_6dn;

/** With a seed, it is the generator that the specification of `java.util.Random` lays down. */
class Generator {
  #state: bigint | undefined;

  seed(seed: bigint): void {
    this.#state = BigInt.asUintN(48, seed ^ MULTIPLIER);
  }

  next(machine: Machine, bits: number): number {
    if (this.#state === undefined) return Math.floor(machine.random() * 2 ** bits) | 0;
    this.#state = BigInt.asUintN(48, this.#state * MULTIPLIER + 11n);
    return Number(this.#state >> BigInt(48 - bits)) | 0;
  }

  below(machine: Machine, bound: number, at: Span): number {
    if (bound <= 0) raise("bad-value", at, "IllegalArgumentException", "bound must be positive");
    for (;;) {
      machine.work(2, at);
      const bits = this.next(machine, 31);
      if ((bound & -bound) === bound) return Math.floor(bits / (2 ** 31 / bound));
      if (bits - (bits % bound) + bound - 1 < 2 ** 31) return bits % bound;
    }
  }

  between(machine: Machine, from: number, to: number, at: Span): number {
    return this.#state === undefined && from < to
      ? from + Math.floor(machine.random() * (to - from))
      : halt("unmodelled", at);
  }
}

const RANDOM = new Methods<Generator>({
  "setSeed/1": (self, [seed], _, at) => self.seed(asLong(seed, at)),
  "nextInt/0": (self, _, machine) => self.next(machine, 32),
  "nextInt/1": (self, [bound], machine, at) => self.below(machine, asInt(bound, at), at),
  "nextInt/2": (self, [from, to], machine, at) => self.between(machine, asInt(from, at), asInt(to, at), at),
  "nextLong/0": (self, _, machine) => wrapped((BigInt(self.next(machine, 32)) << 32n) + BigInt(self.next(machine, 32))),
  "nextBoolean/0": (self, _, machine) => self.next(machine, 1) !== 0,
  "nextFloat/0": (self, _, machine) => new Single(self.next(machine, 24) / 2 ** 24),
  "nextDouble/0": (self, _, machine) =>
    new Float((self.next(machine, 26) * 2 ** 27 + self.next(machine, 27)) / 2 ** 53),
});

export function newRandom(machine: Machine, [seed]: Value[], at: Span): Value {
  const generator = new Generator();
  machine.spend(16, at);
  if (seed !== undefined) generator.seed(asLong(seed, at));
  return new Instance(generator, RANDOM);
}

export const MATH_STATICS: Statics = {
  // A size that is worked out from a window's decides nothing yet.
  ...each(Object.keys(MATH).join(" "), (name) => ({
    [`Math.${name}`]: (machine, args, at) =>
      args.find((arg) => arg instanceof StandIn) ?? MATH[name](machine, args, at),
  })),
  "new Random/*": newRandom,
  "new SecureRandom/0": newRandom,
  "ThreadLocalRandom.current/0": newRandom,
  ...each("uniform uniformInt", (name) => ({
    [`StdRandom.${name}/1`]: (machine, [bound], at) => new Generator().below(machine, asInt(bound, at), at),
  })),
};
