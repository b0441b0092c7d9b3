/** The usual parts of `argparse`. */
import { Halt, halt } from "../../run/halt.js";
import { putField } from "../../run/storage.js";
import { Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { truth } from "../rules/compare.js";
import { string, unmodelled } from "../rules/errors.js";
import { allOf, contains, lookUp } from "../rules/sequences.js";
import { Instance, builtinClass, callOf, isNone, newList } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { exit } from "./system.js";
import { Namespace, contents, functions } from "./table.js";

interface Argument {
  /** None for a positional one. */
  readonly flags: readonly string[];
  readonly name: string;
  /** The fewest and the most words that it takes. */
  readonly least: number;
  readonly most: number;
  readonly setting: (name: string) => Value;
}

const COUNTS = new Map<Value, readonly number[]>([
  [undefined, [1, 1]],
  ["?", [0, 1]],
  ["*", [0, Infinity]],
  ["+", [1, Infinity]],
]);
const isFlag = (word: string): boolean => /^-(?![\d.]+$)./u.test(word);

/** The real message, with its usage, goes to the standard error too. */
function refuse(site: Site, message: string): never {
  site.machine.errors.write(`error: ${message}\n`, site.at);
  return exit(site, 2);
}

function declared(site: Site, given: Value, settings: Value): Argument {
  const names = allOf(site, given).map((each) => string(site, each));
  const setting = (name: string): Value => (settings instanceof Table ? lookUp(site, settings, name) : undefined);
  const action = setting("action") ?? "store";
  const count =
    action === "store" ? setting("nargs") : action === "store_true" || action === "store_false" ? 0 : unmodelled(site);
  const [least, most] = typeof count === "number" ? [count, count] : (COUNTS.get(count) ?? unmodelled(site));
  const flags = names.filter(isFlag);
  const main = flags.find((flag) => flag.startsWith("--")) ?? names.at(0) ?? unmodelled(site);
  if (flags.length > 0 && most > 0) site.machine.flags.push(main);
  const name = string(
    site,
    setting("dest") ?? (flags.length > 0 ? main.replace(/^-+/u, "").replaceAll("-", "_") : main),
  );
  return { flags, name, least, most, setting };
}

function typed(site: Site, { setting, name }: Argument, word: Value): Value {
  const { depth } = site.machine;
  try {
    return typeof word === "string" && !isNone(setting("type")) ? callOf(site, setting("type"), [word]) : word;
  } catch (error) {
    if (!(error instanceof Halt) || !/^(?:Value|Type|ArgumentType)Error$/u.test(error.exception?.name ?? ""))
      throw error;
    site.machine.depth = depth;
    return refuse(site, `argument ${name}: invalid value`);
  }
}

function valueOf(site: Site, argument: Argument, words: readonly string[] | undefined): Value {
  const { setting, name, least, most, flags } = argument;
  if (most === 0)
    return words === undefined
      ? (setting("default") ?? setting("action") === "store_false")
      : setting("action") === "store_true";
  if (words === undefined ? truth(site, setting("required")) : words.length < least)
    refuse(site, `argument ${name} is required`);
  const isList = !isNone(setting("nargs")) && setting("nargs") !== "?";
  if (words === undefined || (words.length === 0 && flags.length === 0))
    return typed(site, argument, setting("default") ?? (isList && words ? newList(site, []) : null));
  const values = words.map((word) => typed(site, argument, word));
  if (!isNone(setting("choices")) && !values.every((value) => contains(site, setting("choices"), value)))
    refuse(site, `argument ${name}: invalid choice`);
  return isList ? newList(site, values) : values.length > 0 ? values[0] : (setting("const") ?? null);
}

function parse(site: Site, all: readonly Argument[], given: readonly string[]): Value {
  site.machine.work((1 + given.length) * (1 + all.length + given.length), site.at);
  const words = given.flatMap((word) => /^(--[^=]+)=(.*)$/u.exec(word)?.slice(1) ?? [word]);
  const found = new Map<Argument, string[]>();
  const loose: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const flag = word;
    if (!isFlag(flag)) loose.push(flag);
    else {
      // It may be a request for help, or a shortened flag.
      const option = all.find(({ flags }) => flags.includes(flag)) ?? halt("unmodelled", site.at);
      const available = words.some(isFlag) ? words.findIndex(isFlag) : words.length;
      found.set(option, words.splice(0, Math.min(available, option.most)));
    }
  }
  const positional = all.filter(({ flags }) => flags.length === 0);
  for (const [index, argument] of positional.entries()) {
    const owed = positional.slice(index + 1).reduce((sum, { least }) => sum + least, 0);
    found.set(argument, loose.splice(0, Math.min(argument.most, Math.max(argument.least, loose.length - owed))));
  }
  const result = new Instance(builtinClass("Namespace"));
  for (const argument of all)
    putField(site.machine, result, argument.name, valueOf(site, argument, found.get(argument)), site.at);
  return loose.length > 0 ? refuse(site, `unrecognized arguments: ${loose.join(" ")}`) : result;
}

function newParser(site: Site): Namespace {
  site.machine.spend(256, site.at);
  const all: Argument[] = [];
  const own = functions({
    "add_argument(*names, **settings)": (within, names, settings) => void all.push(declared(within, names, settings)),
    "parse_args(args=)": (within, words) =>
      parse(
        within,
        all,
        isNone(words) ? within.machine.arguments() : allOf(within, words).map((word) => string(within, word)),
      ),
    "error(message)": (within, message) => refuse(within, string(within, message)),
  });
  return new Namespace("parser", contents(own));
}

export const ARGPARSE = contents(
  functions({ "ArgumentParser(prog=, usage=, description=, epilog=, formatter_class=)": newParser }),
  {
    ArgumentTypeError: builtinClass("ArgumentTypeError"),
    RawTextHelpFormatter: builtinClass("HelpFormatter"),
    RawDescriptionHelpFormatter: builtinClass("HelpFormatter"),
    ArgumentDefaultsHelpFormatter: builtinClass("HelpFormatter"),
  },
);
