/** stdlib.h, math.h and limits.h. */
import type { Expression, Span, Type } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import { callValue, isTrue, stored } from "../../run/storage.js";
import { Float, List, Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { holds } from "../rules/containers.js";
import { RawMemory, flattened, pointerOf, textAt } from "../rules/memory.js";
import { NOTHING, Single, arithmetic, intOf, numberOf, wholeOf, wrapped } from "../rules/numbers.js";
import { Range } from "../rules/ranges.js";
import { DOUBLE, FLOAT, INT, LONG, SIZE, UNSIGNED } from "../types.js";
import { mergeSorted } from "./algorithms.js";
import { alike } from "./entries.js";
import type { Entries } from "./entries.js";

const RAND_MAX = 2 ** 31 - 1;

type Constant = Pick<Expression<"constant">, "value" | "type">;

export const LIMITS: Readonly<Record<string, Constant>> = {
  ...alike<Constant>("NULL nullptr", { value: null }),
  true: { value: true },
  false: { value: false },
  ...alike("TRUE EXIT_FAILURE", { value: 1 }),
  ...alike("FALSE EXIT_SUCCESS LC_ALL LC_CTYPE _IONBF", { value: 0 }),
  EOF: { value: -1 },
  ...alike("INT_MAX INT32_MAX RAND_MAX", { value: RAND_MAX }),
  ...alike("INT_MIN INT32_MIN", { value: -(2 ** 31) }),
  UINT_MAX: { value: -1, type: UNSIGNED },
  CHAR_BIT: { value: 8 },
  ...alike("LONG_MAX LLONG_MAX INT64_MAX", { value: 2n ** 63n - 1n, type: LONG }),
  ...alike("LONG_MIN LLONG_MIN INT64_MIN", { value: -(2n ** 63n), type: LONG }),
  ...alike("npos SIZE_MAX ULONG_MAX ULLONG_MAX", { value: -1, type: SIZE }),
  CLOCKS_PER_SEC: { value: 1_000_000, type: LONG },
  DBL_MAX: { value: Number.MAX_VALUE, type: DOUBLE },
  INFINITY: { value: Infinity, type: FLOAT },
  M_PI: { value: Math.PI, type: DOUBLE },
  M_E: { value: Math.E, type: DOUBLE },
};

const round = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

const REAL_FUNCTIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  ...Object.fromEntries(
    (
      [
        "sqrt",
        "cbrt",
        "exp",
        "log",
        "log2",
        "log10",
        "floor",
        "ceil",
        "trunc",
        "sin",
        "cos",
        "tan",
        "asin",
        "acos",
        "atan",
      ] as const
    ).map((name) => [name, (a: number) => Math[name](a)]),
  ),
  round,
  pow: (a, b) => a ** b,
  exp2: (a) => 2 ** a,
  ldexp: (a, b) => a * 2 ** Math.trunc(b),
  fabs: (a) => Math.abs(a),
  fmod: (a, b) => a % b,
  fmin: (a, b) => Math.min(a, b),
  fmax: (a, b) => Math.max(a, b),
  atan2: (a, b) => Math.atan2(a, b),
  hypot: (a, b) => Math.hypot(a, b),
};

const reals = Object.entries(REAL_FUNCTIONS).flatMap(([name, apply]): [string, LibraryFunction][] => {
  const result = (machine: Machine, [a, b = 0]: Value[], at: Span): number =>
    apply(numberOf(machine, a, at), numberOf(machine, b, at));
  const single: LibraryFunction = (machine, args, at) => new Single(Math.fround(result(machine, args, at)));
  const double: LibraryFunction = (machine, args, at) => new Float(result(machine, args, at));
  return [
    [name, double],
    [`${name}f`, single],
    [
      `${name} in C++`,
      (machine, args, at) => (args.every((arg) => arg instanceof Single) ? single : double)(machine, args, at),
    ],
  ];
});

const magnitude =
  (type?: Type): LibraryFunction =>
  (machine, [given], at) => {
    const value = stored(machine, type, given, at);
    return machine.rules.unary(machine, holds(machine, "<", value, 0, at) ? "-" : "+", value, at);
  };

const limit = (isMost: boolean): Form => ({
  compile({ type, at }, { machine }) {
    const of = type?.kind === "record" ? type.of?.[0] : undefined;
    return () => {
      if (of?.kind === "float" && isMost && !of.bits) return new Float(Number.MAX_VALUE);
      if (of?.kind !== "int") return halt("unmodelled", at);
      const least = of.unsigned ? 0n : -(2n ** BigInt((of.bits ?? 32) - 1));
      return stored(machine, of, wrapped(least - BigInt(isMost), of), at);
    };
  },
});

function gcd(machine: Machine, [first, second]: Value[], at: Span): Value {
  let a = first;
  for (let b = second; isTrue(machine, b, at);) {
    machine.work(1, at);
    const rest = arithmetic(machine, "remainder", a, b, at);
    a = b;
    b = rest;
  }
  return magnitude()(machine, [a], at);
}

function memory(machine: Machine, bytes: number, isZeroed: boolean, at: Span, old?: List): Value {
  machine.spend(8, at);
  return bytes < 0 || bytes > 2 ** 40 ? null : new RawMemory(bytes, isZeroed, old);
}

const exit: LibraryFunction = (machine, [status], at) => halt("exit", at, [String(intOf(machine, status, at) & 255)]);
const rand = (machine: Machine): number => Math.floor(machine.random() * (RAND_MAX + 1));
const bitsOf = (machine: Machine, value: Value, at: Span): string =>
  BigInt.asUintN(32, BigInt(wholeOf(machine, value, at))).toString(2);

export const STDLIB: Entries = {
  ...Object.fromEntries(reals),
  abs: magnitude(INT),
  "abs in C++": magnitude(),
  ...alike("labs llabs", magnitude(LONG)),
  ...alike<LibraryFunction>("lround llround", (machine, [value], at) =>
    stored(machine, LONG, new Float(round(numberOf(machine, value, at))), at),
  ),
  ...alike("gcd __gcd", gcd),
  __builtin_popcount: (machine, [value], at) => bitsOf(machine, value, at).replaceAll("0", "").length,
  __builtin_ctz: (machine, [value], at) => bitsOf(machine, value, at).split("1").at(-1)?.length,
  __builtin_clz: (machine, [value], at) => Math.clz32(intOf(machine, value, at) || halt("unmodelled", at)),
  __lg: (machine, [value], at) => {
    const whole = wholeOf(machine, value, at);
    return whole > 0 ? whole.toString(2).length - 1 : halt("unmodelled", at);
  },
  "limit max": limit(true),
  "limit min": limit(false),
  malloc: (machine, [bytes], at) => memory(machine, intOf(machine, bytes, at), false, at),
  calloc: (machine, [count, size], at) =>
    memory(machine, intOf(machine, count, at) * intOf(machine, size, at), true, at),
  realloc: (machine, [old, bytes], at) =>
    memory(machine, intOf(machine, bytes, at), false, at, old ? pointerOf(machine, old, at).list : undefined),
  free: () => null,
  ...alike("exit _exit", exit),
  "end with": (machine, [status], at) => (status === NOTHING || status === 0 ? null : exit(machine, [status], at)),
  abort: (_machine, _args, at) => halt("thrown", at),
  assert: (machine, [test], at) => isTrue(machine, test, at) || halt("thrown", at),
  rand,
  // Turbo C's takes a bound.
  random: (machine, args, at) => (args.length === 0 ? rand(machine) : halt("unmodelled", at)),
  getpid: (machine) => 1 + Math.floor(machine.random() * 2 ** 15),
  ...alike("srand srandom setlocale", () => null),
  system: (machine, [command], at) =>
    /^\s*(?:pause|cls|clear|color|title|mode|chcp)\b/iu.test(textAt(machine, command, at)) ? 0 : halt("unmodelled", at),
  qsort(machine, [base, count, , compare], at) {
    const start = pointerOf(machine, base, at);
    if (flattened(machine, start, at) !== start) halt("unmodelled", at);
    const range = new Range(machine, start, count, at);
    const pointerTo = (value: Value): Pointer => new Pointer(new List([value], start.list.element), 0);
    const isLess = (a: Value, b: Value): boolean =>
      intOf(machine, callValue(machine, compare, [pointerTo(b), pointerTo(a)], at), at) > 0;
    range.write(mergeSorted(machine, range.values(), isLess, at));
    return null;
  },
};
