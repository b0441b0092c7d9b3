/** The methods of strings. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Value } from "../../run/values.js";
import { callback, joined, toInteger, toNumber, toText } from "../values/conversions.js";
import { outOfRange, wrongType } from "../values/errors.js";
import { Iteration } from "../values/iteration.js";
import { UNDEFINED, isAbsent, isCallable, tableOf } from "../values/objects.js";
import type { Method } from "../values/objects.js";
import { Pattern, groupsOf, matchArray } from "./pattern.js";
import type { Match } from "./pattern.js";

/** One whose arguments are places in the text, and that reads little of it. */
const placed =
  (work: (text: string, first: number, second?: number) => Value): Method<string> =>
  (machine, text, [first, second], at) => {
    machine.work(text.length / 1024, at);
    const end = isAbsent(second) ? undefined : toInteger(machine, second, at);
    return work(text, toInteger(machine, first, at), end) ?? UNDEFINED;
  };

const copying =
  (work: (text: string) => string): Method<string> =>
  (machine, text, _, at) => {
    machine.spend(text.length / 8, at);
    return work(text);
  };

const searching =
  (work: (text: string, part: string, from?: number) => Value): Method<string> =>
  (machine, text, [sought, from], at) => {
    const part = toText(machine, sought, at);
    machine.work((text.length * (1 + part.length / 8)) / 64, at);
    return work(text, part, isAbsent(from) ? undefined : toNumber(machine, from, at));
  };

const padding =
  (side: "padStart" | "padEnd"): Method<string> =>
  (machine, text, [width, filler], at) => {
    const length = toInteger(machine, width, at);
    machine.spend(length / 8, at);
    return text[side](length, isAbsent(filler) ? " " : toText(machine, filler, at));
  };

function matchesIn(machine: Machine, text: string, sought: Pattern | string, wantsAll: boolean, at: Span): Match[] {
  if (typeof sought === "string") machine.work((text.length * (1 + sought.length / 8)) / 64, at);
  const find = (from: number): Match | undefined => {
    if (sought instanceof Pattern) return sought.find(machine, text, from, at);
    const start = from > text.length ? -1 : text.indexOf(sought, from);
    return start < 0 ? undefined : { start, end: start + sought.length, groups: [sought] };
  };
  const matches: Match[] = [];
  for (let match = find(0); match; match = wantsAll ? find(Math.max(match.end, match.start + 1)) : undefined) {
    machine.spend(8, at);
    matches.push(match);
  }
  return matches;
}

const soughtIn = (machine: Machine, value: Value, at: Span): Pattern | string =>
  value instanceof Pattern ? value : toText(machine, value, at);

const patternIn = (machine: Machine, value: Value, at: Span, flags = ""): Pattern =>
  value instanceof Pattern ? value : new Pattern(machine, toText(machine, value, at), flags, at);

function expanded(machine: Machine, replacement: string, { groups }: Match, at: Span): string {
  machine.spend(replacement.length / 8, at);
  return replacement.replaceAll(/\$(\d\d?|[$&`'])/gu, (whole, code: string) => {
    if (code === "$") return code;
    if (code.length > 1 || code === "`" || code === "'") return halt("unmodelled", at);
    const group =
      code === "&" ? groups[0] : code !== "0" && Number(code) < groups.length ? groups[Number(code)] : whole;
    machine.spend((group?.length ?? 0) / 8, at);
    return group ?? "";
  });
}

const replacing =
  (isAll: boolean): Method<string> =>
  (machine, text, [given, replacement], at) => {
    const sought = soughtIn(machine, given, at);
    if (isAll && sought instanceof Pattern && !sought.isGlobal) wrongType(machine, at);
    const call = isCallable(replacement) ? callback(machine, replacement, at) : undefined;
    const parts: string[] = [];
    let done = 0;
    for (const match of matchesIn(machine, text, sought, sought instanceof Pattern ? sought.isGlobal : isAll, at)) {
      const part = toText(machine, call ? call(...groupsOf(match), match.start, text) : replacement, at);
      parts.push(text.slice(done, match.start), call ? part : expanded(machine, part, match, at));
      done = match.end;
    }
    return joined(machine, [...parts, text.slice(done)], "", at);
  };

function split(machine: Machine, text: string, sought: Pattern | string, at: Span): Value[] {
  const matches = matchesIn(machine, text, sought, true, at);
  if (text === "" && matches.length > 0) return [];
  const parts: Value[] = [];
  let done = 0;
  for (const match of matches) {
    if (match.end === done || match.start === text.length) continue;
    parts.push(text.slice(done, match.start), ...groupsOf(match).slice(1));
    done = match.end;
  }
  return [...parts, text.slice(done)];
}

export const STRING_METHODS = tableOf<Method<string>>({
  at: placed((text, index) => text.at(index)),
  charAt: placed((text, index) => text.charAt(index)),
  charCodeAt: placed((text, index) => text.charCodeAt(index)),
  codePointAt: placed((text, index) => text.codePointAt(index)),
  slice: placed((text, start, end) => text.slice(start, end)),
  substring: placed((text, start, end) => text.substring(start, end)),
  substr: placed((text, start, length) => text.slice(start).slice(0, Math.max(0, length ?? Infinity))),
  trim: copying((text) => text.trim()),
  trimStart: copying((text) => text.trimStart()),
  trimLeft: copying((text) => text.trimStart()),
  trimEnd: copying((text) => text.trimEnd()),
  trimRight: copying((text) => text.trimEnd()),
  toUpperCase: copying((text) => text.toUpperCase()),
  toLowerCase: copying((text) => text.toLowerCase()),
  indexOf: searching((text, part, from) => text.indexOf(part, from)),
  lastIndexOf: searching((text, part, from) => text.lastIndexOf(part, from)),
  includes: searching((text, part, from) => text.includes(part, from)),
  startsWith: searching((text, part, from) => text.startsWith(part, from)),
  endsWith: searching((text, part, end) => text.endsWith(part, end)),
  padStart: padding("padStart"),
  padEnd: padding("padEnd"),
  repeat: (machine, text, [times], at) => {
    const count = toInteger(machine, times, at);
    if (count < 0 || count === Infinity) outOfRange(machine, at, `Invalid count value: ${toText(machine, times, at)}`);
    machine.spend((text.length * count) / 8, at);
    return text.repeat(count);
  },
  concat: (machine, text, args, at) =>
    joined(machine, [text, ...args.map((each) => toText(machine, each, at))], "", at),
  split: (machine, text, [separator, limit], at) => {
    const parts = isAbsent(separator) ? [text] : split(machine, text, soughtIn(machine, separator, at), at);
    return machine.list(parts.slice(0, toInteger(machine, limit, at, -1) >>> 0), at);
  },
  replace: replacing(false),
  replaceAll: replacing(true),
  search: (machine, text, [given], at) => patternIn(machine, given, at).find(machine, text, 0, at)?.start ?? -1,
  match: (machine, text, [given], at) => {
    const pattern = patternIn(machine, given, at);
    const matches = matchesIn(machine, text, pattern, pattern.isGlobal, at);
    if (!pattern.isGlobal || matches.length === 0) return matchArray(machine, matches.at(0), text, at);
    return machine.list(
      matches.map(({ groups }) => groups[0]),
      at,
    );
  },
  matchAll: (machine, text, [given], at) => {
    const pattern = patternIn(machine, given, at, "g");
    if (!pattern.isGlobal) wrongType(machine, at);
    const arrays = matchesIn(machine, text, pattern, true, at).map((match) => matchArray(machine, match, text, at));
    return new Iteration(machine, arrays, at);
  },
});
