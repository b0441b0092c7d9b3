/** The library's modules, by name, and those of them that are small. */
import { putField } from "../../run/storage.js";
import { Closure, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { NUMPY, NUMPY_RANDOM } from "../numpy/functions.js";
import { INT_ENUM, dataInitializer, newClass } from "../rules/classes.js";
import { truth } from "../rules/compare.js";
import { string, unmodelled } from "../rules/errors.js";
import { item } from "../rules/items.js";
import { operate } from "../rules/operators.js";
import { allOf } from "../rules/sequences.js";
import { Class, Wrapper, builtinClass, isNone } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { ARGPARSE } from "./arguments.js";
import { PYTHON_2 } from "./builtins.js";
import { COLORSYS, MATH, RANDOM, TIME } from "./math.js";
import { OS, SYS } from "./system.js";
import { contents, functions } from "./table.js";
import type { Contents } from "./table.js";
import { COPY, FUNCTOOLS, HEAPQ, ITERTOOLS, PPRINT } from "./tools.js";

const classes = (names: string): Record<string, Value> =>
  Object.fromEntries(names.split(" ").map((name) => [name, builtinClass(name)]));
const constants = (values: Record<string, Value>): Contents => contents(new Map(), values);

function namedTuple(site: Site, name: Value, fields: Value): Class {
  const names =
    typeof fields === "string"
      ? (fields.match(/[^\s,]+/gu) ?? [])
      : allOf(site, fields).map((each) => string(site, each));
  return newClass(site, string(site, name), [builtinClass("NamedTuple")], new Table(), names);
}

function dataclass(site: Site, type: Value, frozen: Value, order: Value, eq: Value = true): Value {
  if (isNone(type)) return new Closure(([given]) => dataclass(site, given, frozen, order, eq));
  if (!(type instanceof Class) || type.module === undefined) return unmodelled(site);
  type.data = { isFrozen: truth(site, frozen), isOrdered: truth(site, order), compares: truth(site, eq) };
  if (!type.boxes.has("__init__")) putField(site.machine, type, "__init__", dataInitializer(site, type), site.at);
  return type;
}

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const DIGITS = "0123456789";
const PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
const WHITESPACE = " \t\n\r\v\f";

/** Whatever a type hint is made of. It is still one when it is indexed. */
class Hint extends Wrapper {
  override item(): Value {
    return this;
  }
}

const OWN = {
  sys: SYS,
  os: OS,
  math: MATH,
  random: RANDOM,
  time: TIME,
  timeit: TIME,
  colorsys: COLORSYS,
  copy: COPY,
  itertools: ITERTOOLS,
  functools: FUNCTOOLS,
  heapq: HEAPQ,
  pprint: PPRINT,
  argparse: ARGPARSE,
  numpy: NUMPY,
  "numpy.random": NUMPY_RANDOM,
  "python 2": PYTHON_2,
  collections: contents(
    functions({ "namedtuple(typename, field_names)": namedTuple }),
    classes("deque defaultdict Counter OrderedDict"),
  ),
  dataclasses: contents(
    functions({
      "dataclass(cls=, frozen=, order=, eq=, slots=)": dataclass,
      "field(default=, default_factory=)": (site, value, factory) =>
        factory === undefined ? (value === undefined ? unmodelled(site) : value) : new Wrapper("factory", [factory]),
    }),
  ),
  enum: contents(functions({ "auto()": () => new Wrapper("auto"), "unique(type)": (_, type) => type }), {
    ...classes("Enum"),
    IntEnum: INT_ENUM,
  }),
  abc: contents(
    functions({ "abstractmethod(function)": (_, inner) => new Wrapper("abstract", [inner]) }),
    classes("ABC"),
  ),
  typing: (_: Site, name: string): Value => {
    if (name === "NamedTuple" || name === "TYPE_CHECKING") return name === "NamedTuple" && builtinClass(name);
    return /^(?:List|Tuple|Dict|Set|Optional|Union|Any|Callable|Iterable|Iterator|Sequence|Literal|Final|Self|Generator|TypeAlias|Mapping|Deque|NoReturn)$/u.test(
      name,
    )
      ? new Hint("hint")
      : undefined;
  },
  operator: contents(
    functions({
      "itemgetter(key)": (site, key) => new Closure(([target]) => item(site, target, key)),
      "add(a, b)": (site, a, b) => operate(site, "+", a, b),
      "sub(a, b)": (site, a, b) => operate(site, "-", a, b),
      "mul(a, b)": (site, a, b) => operate(site, "*", a, b),
    }),
  ),
  string: constants({
    ascii_lowercase: LOWER,
    ascii_uppercase: UPPER,
    ascii_letters: LOWER + UPPER,
    digits: DIGITS,
    hexdigits: `${DIGITS}abcdefABCDEF`,
    punctuation: PUNCTUATION,
    whitespace: WHITESPACE,
    printable: DIGITS + LOWER + UPPER + PUNCTUATION + WHITESPACE,
  }),
  warnings: contents(functions({ "filterwarnings|simplefilter(*args, **options)": () => null })),
};

export const MODULES = new Map<string, Contents>(Object.entries(OWN));
