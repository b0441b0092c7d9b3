/** The modules `math`, `random`, `time` and `colorsys`. */
import { Float, List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { truth } from "../rules/compare.js";
import { badValue, raise, real, unmodelled, whole } from "../rules/errors.js";
import { item, splice } from "../rules/items.js";
import { isInteger, magnitude, truncated } from "../rules/numbers.js";
import { operate } from "../rules/operators.js";
import { allOf, lengthOf } from "../rules/sequences.js";
import { NdArray, Range, isNone, newList, newTuple } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { absolute } from "./builtins.js";
import { contents, functions } from "./table.js";
import type { Work } from "./table.js";

const onReals =
  (work: (...values: number[]) => number): Work =>
  (site, ...args) => {
    const values = args.map((each) => real(site, each));
    const result = work(...values);
    if (Number.isFinite(result) || !values.every(Number.isFinite)) return new Float(result);
    return result === Infinity ? unmodelled(site) : badValue(site, "math domain error");
  };
const rounding =
  (work: (value: number) => number): Work =>
  (site, value) =>
    isInteger(value) ? magnitude(value) : truncated(site, work(real(site, value)));

function gcd(site: Site, first: Value, second: Value): Value {
  if (!isInteger(first) || !isInteger(second)) unmodelled(site);
  let a: Value = first;
  let b: Value = second;
  while (truth(site, b)) [a, b] = [b, operate(site, "modulo", a, b)];
  return absolute(site, a);
}

/** The product of the `count` numbers from `top` down. */
function falling(site: Site, top: number, count: number): Value {
  if (top < 0 || count < 0) badValue(site);
  let product: Value = 1;
  site.machine.work(count, site.at);
  for (let index = 0; index < count; index++) product = operate(site, "*", product, top - index);
  return product;
}

export const MATH = contents(
  functions({
    "sqrt(x)": onReals(Math.sqrt),
    "log(x, base=)": onReals((x, base = Math.E) => (x > 0 && base > 0 ? Math.log(x) / Math.log(base) : Number.NaN)),
    "log2(x)": onReals(Math.log2),
    "log10(x)": onReals(Math.log10),
    "exp(x)": onReals(Math.exp),
    "sin(x)": onReals(Math.sin),
    "cos(x)": onReals(Math.cos),
    "tan(x)": onReals(Math.tan),
    "atan(x)": onReals(Math.atan),
    "atan2(y, x)": onReals(Math.atan2),
    "fabs(x)": onReals(Math.abs),
    "fmod(x, y)": onReals((x, y) => x % y),
    "hypot(x, y)": onReals((x, y) => Math.sqrt(x * x + y * y)),
    "radians(x)": onReals((x) => x * (Math.PI / 180)),
    "degrees(x)": onReals((x) => x * (180 / Math.PI)),
    "pow(x, y)": (site, x, y) => operate(site, "power", new Float(real(site, x)), y),
    "floor(x)": rounding(Math.floor),
    "ceil(x)": rounding(Math.ceil),
    "trunc(x)": rounding(Math.trunc),
    "isqrt(n)"(site, given) {
      const n = whole(site, given);
      const root = n < 0 ? badValue(site) : Math.floor(Math.sqrt(n));
      return root * root > n ? root - 1 : root;
    },
    "isnan(x)": (site, x) => Number.isNaN(real(site, x)),
    "isinf(x)": (site, x) => Math.abs(real(site, x)) === Infinity,
    "gcd(a, b)": gcd,
    "factorial(n)": (site, n) => falling(site, whole(site, n), whole(site, n)),
    "comb(n, k)": (site, n, k) =>
      operate(
        site,
        "floor-divide",
        falling(site, whole(site, n), whole(site, k)),
        falling(site, whole(site, k), whole(site, k)),
      ),
    "prod(items)": (site, items) => allOf(site, items).reduce((product, each) => operate(site, "*", product, each), 1),
  }),
  {
    pi: new Float(Math.PI),
    e: new Float(Math.E),
    tau: new Float(2 * Math.PI),
    inf: new Float(Infinity),
    nan: new Float(Number.NaN),
  },
);

const below = ({ machine }: Site, count: number): number => Math.floor(machine.random() * count);

function inRange(site: Site, { start, step, size }: Range): number {
  return size === 0 ? badValue(site) : start + step * below(site, size);
}

function choice(site: Site, items: Value): Value {
  if (items instanceof StandIn) return items.item(site.machine, below(site, 1000), site.at);
  const length = lengthOf(site, items);
  return length === 0
    ? raise(site, "off-array", "IndexError", undefined, ["0", "0"])
    : item(site, items, below(site, length));
}

function shuffled(site: Site, given: Value): Value[] {
  const items = allOf(site, given);
  site.machine.work(items.length, site.at);
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(site, last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

export const RANDOM = contents(
  functions({
    "seed(a=)": () => null,
    "random()": ({ machine }) => new Float(machine.random()),
    "uniform(a, b)": (site, a, b) => new Float(real(site, a) + (real(site, b) - real(site, a)) * site.machine.random()),
    // Versions differ in whether they take a float here.
    "randint(a, b)": (site, a, b) =>
      a instanceof Float || b instanceof Float
        ? unmodelled(site)
        : inRange(site, new Range(whole(site, a), whole(site, b) + 1, 1)),
    "randrange(start, stop=, step=)": (site, first, second, step = 1) =>
      first instanceof Float || second instanceof Float || step === 0
        ? unmodelled(site)
        : inRange(
            site,
            new Range(isNone(second) ? 0 : whole(site, first), whole(site, second ?? first), whole(site, step)),
          ),
    "getrandbits(k)": (site, bits) =>
      whole(site, bits) > 32 ? unmodelled(site) : inRange(site, new Range(0, 2 ** whole(site, bits), 1)),
    "choice(seq)": choice,
    "choices(population, *weights, k=)": (site, items, weights, count = 1) =>
      truth(site, weights)
        ? unmodelled(site)
        : newList(
            site,
            allOf(site, new Range(0, whole(site, count), 1)).map(() => choice(site, items)),
          ),
    "shuffle(x)": (site, list) =>
      list instanceof List && !(list instanceof NdArray)
        ? splice(site, list, 0, list.size, shuffled(site, list))
        : unmodelled(site),
    "sample(population, k)": (site, items, count) =>
      whole(site, count) > lengthOf(site, items)
        ? badValue(site)
        : newList(site, shuffled(site, items).slice(0, whole(site, count))),
  }),
);

export const TIME = contents(
  functions({
    "sleep(seconds)": () => null,
    "time|perf_counter|process_time|monotonic|default_timer()": ({ machine }) => new Float(1 + machine.clock() / 1000),
    "time_ns|perf_counter_ns()": ({ machine }) => Math.round(machine.clock() * 1e6),
  }),
);

export const COLORSYS = contents(
  functions({
    "hsv_to_rgb(h, s, v)"(site, ...args) {
      const [h, s, v] = args.map((each) => real(site, each));
      const sector = Math.trunc(h * 6);
      const within = h * 6 - sector;
      const levels = [v, v * (1 - s * within), v * (1 - s), v * (1 - s), v * (1 - s * (1 - within)), v];
      return newTuple(
        site,
        [0, 4, 2].map((offset) => new Float(levels.at((sector + offset) % 6) ?? v)),
      );
    },
  }),
);
