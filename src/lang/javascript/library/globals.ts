/** The names that a program has without declaring them. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { fieldOf } from "../../run/storage.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { toInteger, toText, typeOf } from "../values/conversions.js";
import { ERROR_NAMES, errorClass, fail } from "../values/errors.js";
import { Builtin, Opaque, UNDEFINED, isAbsent } from "../values/objects.js";
import { COLLECTION_FUNCTIONS } from "./collections.js";
import { CONSOLE_FUNCTIONS } from "./console.js";
import { TIMER_FUNCTIONS } from "./event-loop.js";
import { INPUT_FUNCTIONS, STANDARD_INPUT } from "./input.js";
import { JSON_FUNCTIONS } from "./json.js";
import { moduleOf, required } from "./modules.js";
import { NUMBER_CONSTANTS, NUMBER_FUNCTIONS } from "./numbers.js";
import { OBJECT_FUNCTIONS } from "./objects.js";
import { sketchGlobal } from "./p5.js";
import { DOCUMENT, WINDOW, pageLibrary } from "./page.js";
import { Pattern } from "./pattern.js";
import { PROMISE_FUNCTIONS } from "./promises.js";

/** A date is only good for timing. */
class Moment extends Opaque {
  readonly #time: number;

  constructor(time: number) {
    super();
    this.#time = time;
  }

  text(): string {
    return String(this.#time);
  }

  callMethod(_machine: Machine, name: string, _args: Value[], at: Span): Value {
    return name === "getTime" || name === "valueOf" ? this.#time : halt("unmodelled", at);
  }
}

const newPattern: LibraryFunction = (machine, [source, flags], at) =>
  new Pattern(machine, toText(machine, source, at), isAbsent(flags) ? "" : toText(machine, flags, at), at);

/** A name that starts with `new` is a constructor, and one that starts with `node:` is in a module. */
const FUNCTIONS: Record<string, LibraryFunction> = {
  ...COLLECTION_FUNCTIONS,
  ...CONSOLE_FUNCTIONS,
  ...INPUT_FUNCTIONS,
  ...JSON_FUNCTIONS,
  ...NUMBER_FUNCTIONS,
  ...OBJECT_FUNCTIONS,
  ...PROMISE_FUNCTIONS,
  ...TIMER_FUNCTIONS,
  require: required,
  RegExp: newPattern,
  "new RegExp": newPattern,
  "new Date": (machine, args, at) =>
    args.length === 0 ? new Moment(Math.floor(machine.clock())) : halt("unmodelled", at),
  "Date.now": (machine) => Math.floor(machine.clock()),
  "performance.now": (machine) => machine.clock(),
  "node:perf_hooks.performance.now": (machine) => machine.clock(),
  "process.exit": (machine, [status], at) => halt("exit", at, [String(toInteger(machine, status, at))]),
};

const ARGUMENTS = { make: (): { list?: Value } => ({}) };

const VALUES: Record<string, Value | ((machine: Machine, at: Span) => Value)> = {
  ...NUMBER_CONSTANTS,
  ...Object.fromEntries(
    ERROR_NAMES.map((name) => [name, (machine: Machine, at: Span) => errorClass(machine, name, at)]),
  ),
  "Symbol.asyncIterator": "@@asyncIterator",
  "node:os.EOL": "\n",
  "process.stdout.isTTY": UNDEFINED,
  "process.stdin": (machine) => machine.kept(STANDARD_INPUT),
  "process.argv": (machine, at) =>
    (machine.kept(ARGUMENTS).list ??= machine.list(["node", "main.js", ...machine.arguments()], at)),
  module: (machine, at) => moduleOf(machine, "", at),
  exports: (machine, at) => fieldOf(machine, moduleOf(machine, "", at), "exports", at),
  "require.main": (machine, at) => moduleOf(machine, "", at),
  document: (machine) => machine.kept(DOCUMENT),
  window: (machine) => machine.kept(WINDOW),
  alert: () => new StandIn("alert"),
  confirm: () => new StandIn("confirm"),
};

const ROOT = new Builtin("");

function builtinAt(path: readonly string[]): Builtin {
  return path.reduce((outer, name, index) => {
    const known = outer.members.get(name);
    const inner = known instanceof Builtin ? known : new Builtin(path.slice(0, index + 1).join("."));
    outer.members.set(name, inner);
    return inner;
  }, ROOT);
}

for (const [name, work] of Object.entries(FUNCTIONS))
  builtinAt(name.replace("new ", "").split("."))[name.startsWith("new ") ? "construct" : "run"] = work;
for (const [name, value] of Object.entries(VALUES))
  builtinAt(name.split(".").slice(0, -1)).members.set(name.slice(name.lastIndexOf(".") + 1), value);

/** Other globals of Node, of browsers and of online judges. Their classes are too many to list, so a capital is enough. */
const UNMODELLED =
  /^(?:[A-Z][A-Za-z\d]*[a-z]\w*|URL|node:.*|__\w+|(?:en|de)codeURI\w*|arguments|global(?:This)?|eval|fetch|[ab]to[ab]|crypto|navigator|clearImmediate|(?:un)?escape|print|read[lL]ine|fs)$/u;

const SETTING = {
  make: ({ program: { source } }: Machine) => {
    const isForNode = /\b(?:process\.|require\s*\(|module\.exports)/u.test(source);
    return { isPage: !isForNode && /\b(?:document|window)\./u.test(source) };
  },
};

/** Whether a name that we do not know may still exist. A page has a global for each element, and for each other script. */
function mayExist(machine: Machine, name: string): boolean {
  return (
    UNMODELLED.test(name) ||
    machine.kept(SETTING).isPage ||
    machine.program.functions.some((each) => each.name === name)
  );
}

export function globalNamed(machine: Machine, name: string, at: Span): Value {
  if (ROOT.members.has(name)) return ROOT.field(machine, name, at);
  const ofLibrary = sketchGlobal(machine, name, at) ?? pageLibrary(machine, name);
  if (ofLibrary !== undefined) return ofLibrary;
  if (mayExist(machine, name)) return halt("unmodelled", at);
  return fail(machine, "undeclared", at, "ReferenceError", undefined, [name]);
}

/** This is how a program asks whether it is in Node or in a page. */
export function typeOfGlobal(machine: Machine, name: string, at: Span): string {
  const { isPage } = machine.kept(SETTING);
  if (name === "window" || name === "document") return isPage ? "object" : "undefined";
  if (["prompt", "alert", "confirm"].includes(name)) return isPage ? "function" : "undefined";
  if (isPage && ["module", "exports", "require", "process"].includes(name)) return "undefined";
  return ROOT.members.has(name) || mayExist(machine, name) ? typeOf(globalNamed(machine, name, at), at) : "undefined";
}
