/** `format`, with its little language, and the `%` of strings. */
import { exponentForm, fixedForm, generalForm } from "../../run/decimals.js";
import { fieldOf, itemOf } from "../../run/storage.js";
import { Float, List, Table } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { badValue, plain, raise, real, string, unmodelled, whole, wrongType } from "./errors.js";
import { floatText, integerText, isInteger, isNumeric, magnitude, truncated } from "./numbers.js";
import type { Integer } from "./numbers.js";
import { joined, repeated } from "./sequences.js";
import { repr, str } from "./text.js";
import { Instance, charactersOf, special, typeName } from "./values.js";
import type { Site } from "./values.js";

interface Spec {
  readonly fill: string;
  readonly align: string;
  readonly sign: string;
  readonly isAlternate: boolean;
  readonly width: number;
  readonly group: string;
  readonly precision: number | undefined;
  readonly type: string;
}

const SPEC = /^(?:([^])?([<>=^]))?([-+ ])?(#)?(0)?(\d{0,9})([,_])?(?:\.(\d{1,3}))?([a-zA-Z%])?$/u;
const PERCENT = /%(?:\(([^()]{0,99})\))?([-+ #0]{0,9})(\*|\d{0,9})(?:\.(\*|\d{0,3}))?[hlL]?([^]?)/gu;
const FIELD = /\{\{|\}\}|\{([^{}!:]{0,99})(?:!(.))?(?::((?:[^{}]|\{\w{0,99}\}){0,99}))?\}|[{}]/gu;
const RADIXES = new Map(Object.entries({ "": 10, d: 10, n: 10, b: 2, o: 8, x: 16, X: 16 }));

export function padded(site: Site, text: string, width: number, fill: string, align: string): string {
  const room = width - charactersOf(site, text).length;
  if (room <= 0) return text;
  const before = align === "<" ? 0 : align === "^" ? Math.floor(room / 2) : room;
  return repeated(site, fill, before) + text + repeated(site, fill, room - before);
}

function signed(site: Site, isNegative: boolean, prefix: string, digits: string, spec: Spec): string {
  const lead = (isNegative ? "-" : spec.sign.replace("-", "")) + prefix;
  if (spec.group && (spec.align === "=" || /[boxX]/u.test(spec.type))) unmodelled(site);
  const groups = (run: string): string =>
    Array.from(run, (digit, at) => (at > 0 && (run.length - at) % 3 === 0 ? spec.group : "") + digit).join("");
  const text = spec.group ? digits.replace(/^\d+/u, groups) : digits;
  return spec.align === "="
    ? lead + padded(site, text, spec.width - lead.length, spec.fill, ">")
    : padded(site, lead + text, spec.width, spec.fill, spec.align || ">");
}

function formatInteger(site: Site, value: Integer, spec: Spec): string {
  const digits = integerText(site, value < 0 ? -value : value, RADIXES.get(spec.type)).padStart(
    spec.precision ?? 0,
    "0",
  );
  const prefix = spec.isAlternate && RADIXES.get(spec.type) !== 10 ? `0${spec.type}` : "";
  return signed(site, value < 0, prefix, spec.type === "X" ? digits.toUpperCase() : digits, spec);
}

function floatDigits(site: Site, size: number, { type, precision }: Spec): string {
  if (!Number.isFinite(size) || (type === "" && precision === undefined)) return floatText(size);
  site.machine.work(8 + (precision ?? 0) + Math.abs(Math.log2(size || 1)), site.at);
  const places = precision ?? 6;
  if (/[fF%]/u.test(type)) return fixedForm(size, places);
  if (/[eE]/u.test(type)) return exponentForm(size, places);
  const text = generalForm(size, places);
  if (type !== "" || /[.e]/u.test(text)) return text;
  return text.length < places || (size === 0 && places > 1)
    ? `${text}.0`
    : exponentForm(size, Math.max(0, places - 1)).replace(/\.?0*e/u, size === 0 ? "0e" : "e");
}

function formatFloat(site: Site, value: number, spec: Spec): string {
  if (spec.isAlternate) unmodelled(site);
  const digits =
    spec.type === "%" ? `${floatDigits(site, Math.abs(value * 100), spec)}%` : floatDigits(site, Math.abs(value), spec);
  return signed(
    site,
    value < 0 || Object.is(value, -0),
    "",
    /[EFG]/u.test(spec.type) ? digits.toUpperCase() : digits,
    spec,
  );
}

function formatString(site: Site, text: string, { precision, width, fill, align }: Spec): string {
  return padded(
    site,
    precision === undefined
      ? text
      : Array.from(text.slice(0, 2 * precision))
          .slice(0, precision)
          .join(""),
    width,
    fill,
    align || "<",
  );
}

export function character(site: Site, value: Value): string {
  const code = whole(site, value);
  if (code >= 0xd8_00 && code < 0xe0_00) unmodelled(site);
  return code >= 0 && code < 0x11_00_00
    ? String.fromCodePoint(code)
    : badValue(site, "chr() arg not in range(0x110000)");
}

export function format(site: Site, given: Value, text: string, conversion = ""): string {
  if (conversion !== "")
    return format(
      site,
      conversion === "r" ? repr(site, given) : conversion === "s" ? str(site, given) : unmodelled(site),
      text,
    );
  const own = special(site, given, "__format__", text);
  if (own !== undefined) return string(site, own);
  if (text === "") return str(site, given);
  const value =
    given instanceof Instance && given.type.extends("Enum") && plain(given) === given ? str(site, given) : plain(given);
  if (typeof value !== "string" && !isNumeric(value))
    return wrongType(site, [value], `unsupported format string passed to ${typeName(value)}.__format__`);
  site.machine.work(2, site.at);
  const [, fill, align, sign = "", hash, zero, width, group = "", precision, type = ""]: (string | undefined)[] =
    SPEC.exec(text) ?? unmodelled(site);
  const spec: Spec = {
    fill: fill ?? (zero ? "0" : " "),
    align: align ?? (zero && typeof value !== "string" ? "=" : ""),
    sign,
    isAlternate: hash !== undefined,
    width: Number(width),
    group,
    precision: precision === undefined ? undefined : Number(precision),
    type,
  };
  if (typeof value === "string") {
    if (type === "" || type === "s")
      return sign || hash || group || align === "=" ? badValue(site) : formatString(site, value, spec);
  } else if (isInteger(value) && RADIXES.has(type))
    return precision === undefined
      ? formatInteger(site, magnitude(value), spec)
      : badValue(site, "Precision not allowed in integer format specifier");
  else if (/^[eEfFgG%]?$/u.test(type)) return formatFloat(site, real(site, value), spec);
  else if (type === "c" || type === "n") return unmodelled(site);
  return badValue(site, `Unknown format code '${type}' for object of type '${typeName(value)}'`);
}

/** For each pattern, the last template with its matches, since a board is printed with one template over and over. */
const LAST_MATCHES = new Map<RegExp, { template: string; matches: RegExpExecArray[] }>();

function matchesIn(template: string, pattern: RegExp): RegExpExecArray[] {
  const last = LAST_MATCHES.get(pattern);
  if (last?.template === template) return last.matches;
  const matches = [...template.matchAll(pattern)];
  LAST_MATCHES.set(pattern, { template, matches });
  return matches;
}

/** Like `replaceAll`, but it charges for the result before making it. */
function substituted(
  site: Site,
  template: string,
  pattern: RegExp,
  fill: (match: (string | undefined)[]) => string,
): string {
  site.machine.work(2 + template.length / 8, site.at);
  const parts: string[] = [];
  let from = 0;
  for (const match of matchesIn(template, pattern)) {
    parts.push(template.slice(from, match.index), fill(match));
    from = match.index + match[0].length;
  }
  parts.push(template.slice(from));
  return joined(site, parts);
}

/** `str.format`. */
export function formatFields(site: Site, template: string, args: readonly Value[], named: Named): string {
  const { machine, at } = site;
  let next = 0;
  let isNumbered = false;
  const valueOf = (path: string): Value => {
    const [first, ...steps] = path
      .split(/(?=[.[])/u)
      .flatMap((part, index) => (index === 0 && /^[.[]/u.test(part) ? ["", part] : [part]));
    const index = first === "" ? next++ : /^\d+$/u.test(first) ? Number(first) : undefined;
    isNumbered ||= first !== "" && index !== undefined;
    if (isNumbered && next > 0) badValue(site);
    const start = index === undefined ? named?.get(first) : args[index];
    if (start === undefined)
      return index === undefined
        ? raise(site, "missing-key", "KeyError", first, [first])
        : raise(site, "bad-value", "IndexError");
    return steps.reduce((value: Value, step) => {
      const key = step.slice(1, -1);
      return step.startsWith(".")
        ? fieldOf(machine, value, step.slice(1), at)
        : itemOf(machine, value, /^\d+$/u.test(key) ? Number(key) : key, at);
    }, start);
  };
  const fill = ([all = "", path, conversion, spec = ""]: (string | undefined)[]): string => {
    if (path === undefined) return all.length === 2 ? all[0] : unmodelled(site);
    const value = valueOf(path);
    return format(site, value, spec.includes("{") ? substituted(site, spec, FIELD, fill) : spec, conversion);
  };
  return substituted(site, template, FIELD, fill);
}

function converted(site: Site, value: Value, spec: Spec): string {
  const { type } = spec;
  if (type === "d" && typeof value === "number") return formatInteger(site, value, spec);
  if (/[src]/u.test(type)) {
    const text =
      type === "r"
        ? repr(site, value)
        : type === "c" && typeof value !== "string"
          ? character(site, value)
          : str(site, value);
    return formatString(site, text, { ...spec, fill: " ", align: spec.align === "<" ? "<" : ">" });
  }
  if (/[eEfFgG]/u.test(type)) return formatFloat(site, real(site, value), spec);
  if (!/[diuoxX]/u.test(type)) return type === "a" ? unmodelled(site) : badValue(site);
  const isDecimal = /[diu]/u.test(type);
  const number = value instanceof Float && isDecimal ? truncated(site, value.value) : plain(value);
  return isInteger(number)
    ? formatInteger(site, magnitude(number), isDecimal ? { ...spec, type: "d" } : spec)
    : wrongType(site, [value]);
}

export function percent(site: Site, template: string, given: Value): string {
  const args = given instanceof List && given.kind === "tuple" ? given.items : [given];
  let used = 0;
  const next = (): Value =>
    used < args.length ? args[used++] : wrongType(site, [], "not enough arguments for format string");
  const text = substituted(site, template, PERCENT, ([all, key, flags = "", wide, precise, type = ""]) => {
    if (all === "%%") return "%";
    const width = wide === "*" ? whole(site, next()) : Number(wide);
    const precision =
      precise === "*" ? Math.max(0, whole(site, next())) : precise === undefined ? undefined : Number(precise);
    if ((precision ?? 0) > 999) unmodelled(site);
    const align = flags.includes("-") || width < 0 ? "<" : flags.includes("0") ? "=" : ">";
    return converted(site, key === undefined ? next() : itemOf(site.machine, given, key, site.at), {
      fill: align === "=" ? "0" : " ",
      align,
      sign: flags.includes("+") ? "+" : flags.includes(" ") ? " " : "",
      isAlternate: flags.includes("#"),
      width: Math.abs(width),
      group: "",
      precision,
      type,
    });
  });
  // Anything that can be indexed, but a tuple or a string, counts as a mapping, which need not be used.
  const isMapping =
    (given instanceof Table && given.kind !== "set") || (given instanceof List && given.kind !== "tuple");
  return used < args.length && !isMapping
    ? wrongType(site, [], "not all arguments converted during string formatting")
    : text;
}
