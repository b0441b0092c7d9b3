/** The methods of strings. */
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { truth } from "../rules/compare.js";
import { badValue, string, unmodelled, whole, wrongType } from "../rules/errors.js";
import { formatFields, padded } from "../rules/format.js";
import { item } from "../rules/items.js";
import { allOf, joined, lengthOf } from "../rules/sequences.js";
import { sliceOf } from "../rules/slices.js";
import { Wrapper, isNone, newList, newTuple, typeName } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { methods } from "./table.js";
import type { Builtin } from "./table.js";

function strip(site: Site, text: string, characters: Value, ends: "left" | "right" | "both"): string {
  const all = Array.from(text);
  const dropped = isNone(characters) ? undefined : new Set(string(site, characters));
  const stays = (each: string): boolean => (dropped ? !dropped.has(each) : /\S/u.test(each));
  const first = all.findIndex(stays);
  return first < 0
    ? ""
    : all.slice(ends === "right" ? 0 : first, ends === "left" ? undefined : all.findLastIndex(stays) + 1).join("");
}

function split(site: Site, text: string, separator: Value, most: Value = -1): string[] {
  const limit = whole(site, most);
  if (isNone(separator)) {
    const words = Array.from(text.matchAll(/\S+/gu));
    return words
      .slice(0, limit < 0 ? undefined : limit + 1)
      .map((word, index) => (index === limit ? text.slice(word.index) : word[0]));
  }
  const by = string(site, separator) || badValue(site, "empty separator");
  const parts = text.split(by);
  return limit < 0 || parts.length <= limit ? parts : [...parts.slice(0, limit), parts.slice(limit).join(by)];
}

function find(site: Site, text: string, isLast: boolean, [part, start, end]: readonly Value[]): number {
  const slice = new Wrapper("slice", [start, end]);
  const within = string(site, item(site, text, slice));
  if (part === "" && start !== undefined) unmodelled(site);
  const index = isLast ? within.lastIndexOf(string(site, part)) : within.indexOf(string(site, part));
  return index < 0
    ? -1
    : (sliceOf(site, slice, lengthOf(site, text))?.start ?? 0) + lengthOf(site, within.slice(0, index));
}

function justified(site: Site, text: string, align: string, width: Value, fill: Value = " "): string {
  return lengthOf(site, fill) === 1
    ? padded(site, text, whole(site, width), string(site, fill), align)
    : wrongType(site, []);
}

const found = (site: Site, index: number): number => (index < 0 ? badValue(site, "substring not found") : index);
const affixes = (site: Site, given: Value): string[] =>
  (given instanceof List ? given.items : [given]).map((each) => string(site, each));
const capitalized = (text: string): string => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase();
/** Digits such as ² and 二 count for some of these tests and not for others. */
const isDigits = (site: Site, text: string): boolean =>
  /^\p{Nd}+$/u.test(text) || (/^[\p{N}\p{Lo}]+$/u.test(text) && /\p{No}|\p{Nl}/u.test(text) && unmodelled(site));

const METHODS = methods((value) => typeof value === "string", {
  "join(items)"(site, text, items) {
    const parts = allOf(site, items).map((part, index) =>
      typeof part === "string"
        ? part
        : wrongType(site, [part], `sequence item ${index}: expected str instance, ${typeName(part)} found`),
    );
    return joined(site, parts, text);
  },
  "split(sep=, maxsplit=)": (site, text, separator, most) => newList(site, split(site, text, separator, most)),
  "rsplit(sep=, maxsplit=)"(site, text, separator, most) {
    const backwards = (each: Value): string => Array.from(string(site, each)).toReversed().join("");
    return newList(
      site,
      split(site, backwards(text), isNone(separator) ? null : backwards(separator), most)
        .map(backwards)
        .toReversed(),
    );
  },
  "splitlines(keepends=)": (site, text, keeps) =>
    newList(
      site,
      (text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/gu) ?? []).map((line) =>
        truth(site, keeps) ? line : line.replace(/\r?\n?$/u, ""),
      ),
    ),
  "partition(sep)"(site, text, separator) {
    const parts = split(site, text, string(site, separator), 1);
    return newTuple(site, parts.length === 1 ? [text, "", ""] : [parts[0], separator, parts[1]]);
  },
  "strip(chars=)": (site, text, characters) => strip(site, text, characters, "both"),
  "lstrip(chars=)": (site, text, characters) => strip(site, text, characters, "left"),
  "rstrip(chars=)": (site, text, characters) => strip(site, text, characters, "right"),
  "replace(old, new, count=)": (site, text, old, fresh, most) =>
    old === "" ? unmodelled(site) : joined(site, split(site, text, string(site, old), most), string(site, fresh)),
  "count(part)": (site, text, part) =>
    part === "" ? lengthOf(site, text) + 1 : text.split(string(site, part)).length - 1,
  "find(part, start=, end=)": (site, text, ...args) => find(site, text, false, args),
  "rfind(part, start=, end=)": (site, text, ...args) => find(site, text, true, args),
  "index(part, start=, end=)": (site, text, ...args) => found(site, find(site, text, false, args)),
  "rindex(part, start=, end=)": (site, text, ...args) => found(site, find(site, text, true, args)),
  "startswith(prefix)": (site, text, given) => affixes(site, given).some((each) => text.startsWith(each)),
  "endswith(suffix)": (site, text, given) => affixes(site, given).some((each) => text.endsWith(each)),
  "removeprefix(prefix)": (site, text, part) =>
    text.startsWith(string(site, part)) ? text.slice(string(site, part).length) : text,
  "removesuffix(suffix)": (site, text, part) =>
    text.endsWith(string(site, part)) ? text.slice(0, text.length - string(site, part).length) : text,
  "ljust(width, fill=)": (site, text, width, fill) => justified(site, text, "<", width, fill),
  "rjust(width, fill=)": (site, text, width, fill) => justified(site, text, ">", width, fill),
  "center(width, fill=)"(site, text, width, fill) {
    // In an odd width, the odd place goes to the left.
    const length = lengthOf(site, text);
    const leans = whole(site, width) % 2 === 1 && length % 2 === 0 && whole(site, width) > length;
    return justified(site, leans ? justified(site, text, ">", length + 1, fill) : text, "^", width, fill);
  },
  "zfill(width)"(site, text, width) {
    const sign = /^[+-]?/u.exec(text)?.[0] ?? "";
    return sign + padded(site, text.slice(sign.length), whole(site, width) - sign.length, "0", ">");
  },
  "upper()": (_, text) => text.toUpperCase(),
  "lower()": (_, text) => text.toLowerCase(),
  "capitalize()": (_, text) => capitalized(text),
  "title()": (_, text) => text.replaceAll(/\p{Cased}+/gu, capitalized),
  "swapcase()": (_, text) =>
    text.replaceAll(/\p{Cased}/gu, (each) => (/\p{Lu}/u.test(each) ? each.toLowerCase() : each.toUpperCase())),
  "isdigit|isdecimal()": isDigits,
  "isnumeric()": (site, text) => (/\p{Lo}/u.test(text) ? unmodelled(site) : /^\p{N}+$/u.test(text)),
  "isalpha()": (_, text) => /^\p{L}+$/u.test(text),
  "isalnum()": (_, text) => /^[\p{L}\p{N}]+$/u.test(text),
  "isspace()": (_, text) => /^\s+$/u.test(text),
  "isupper()": (_, text) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text),
  "islower()": (_, text) => /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text),
});
METHODS.set("format", (site, [text, ...args], named) => formatFields(site, string(site, text), args, named));

/** Each is charged for a copy of its text, and for a search of it for its first argument. */
export const STRING_METHODS = new Map(
  Array.from(METHODS, ([name, method]): [string, Builtin] => [
    name,
    (site, args, named) => {
      const [length = 0, other = 0] = args.slice(0, 2).map((each) => (typeof each === "string" ? each.length : 0));
      site.machine.spend(length / 4, site.at);
      site.machine.work((length + other) / 8 + (length * other) / 1024, site.at);
      return method(site, args, named);
    },
  ]),
);
