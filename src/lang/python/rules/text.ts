/** `str` and `repr`. */
import { Float, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { arrayText } from "../numpy/printing.js";
import { PLAIN_LISTS, mayMeetScalar } from "../numpy/scalars.js";
import { ordered } from "./compare.js";
import { string, unmodelled } from "./errors.js";
import { floatText, integerText } from "./numbers.js";
import { allOf, joined, viewed } from "./sequences.js";
import { HashSet } from "./sets.js";
import { Class, DefaultDict, Instance, NamedTuple, NdArray, Range, fieldIn, special, typeName } from "./values.js";
import type { Site } from "./values.js";

const ESCAPES = new Map(Object.entries({ "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" }));
const BUILTIN_TYPES = /^(?:int|float|str|bool|list|tuple|dict|set|range|object|NoneType|\w+Error|Exception)$/u;

function quoted({ machine, at }: Site, text: string): string {
  machine.spend(text.length, at);
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replaceAll(/[\\'\p{C}\p{Z}]/gu, (character) => {
    if (character === " " || character === "'") return character === quote ? "\\'" : character;
    const code = (character.codePointAt(0) ?? 0).toString(16);
    const numbered =
      code.length <= 2
        ? `x${code.padStart(2, "0")}`
        : code.length <= 4
          ? `u${code.padStart(4, "0")}`
          : `U${code.padStart(8, "0")}`;
    return ESCAPES.get(character) ?? `\\${numbered}`;
  });
  return quote + escaped + quote;
}

/** A counter's entries, the commonest first. */
export function commonest(site: Site, table: Table): (readonly [Value, Value])[] {
  return Array.from(table.entries.values(), ({ key, box }) => [key, box.items[0]] as const).toSorted((a, b) =>
    ordered(site, ">", a[1], b[1]) ? -1 : 0,
  );
}

function tableText(site: Site, table: Table, inner: (value: Value) => string): string {
  const { kind } = table;
  if (table.entries.size === 0 && kind !== "" && kind !== "defaultdict") return `${kind}()`;
  // Its form changed in Python 3.12.
  if (kind === "OrderedDict") unmodelled(site);
  const pairs = (): (readonly [Value, Value])[] =>
    kind === "Counter"
      ? commonest(site, table)
      : Array.from(table.entries.values(), ({ key, box }) => [key, box.items[0]]);
  const parts =
    table instanceof HashSet
      ? table.inOrder(site).map(inner)
      : pairs().map(([key, value]) => `${inner(key)}: ${inner(value)}`);
  const text = `{${joined(site, parts, ", ")}}`;
  if (table instanceof DefaultDict) return `defaultdict(${inner(table.factory)}, ${text})`;
  return kind === "" || kind === "set" ? text : `${kind}(${text})`;
}

function listText(site: Site, list: List, inner: (value: Value) => string): string {
  if (list instanceof NdArray) return arrayText(site, list, true, inner);
  const parts = list.items.map(inner);
  if (list instanceof NamedTuple)
    return `${list.type.name}(${joined(
      site,
      parts.map((part, index) => `${list.type.fieldNames[index]}=${part}`),
      ", ",
    )})`;
  const text = joined(site, parts, ", ");
  if (list.kind === "tuple") return `(${text}${parts.length === 1 ? "," : ""})`;
  return list.kind === "" ? `[${text}]` : `${list.kind}([${text}])`;
}

function objectText(site: Site, object: Instance, inner: (value: Value) => string): string {
  const { type } = object;
  if (type.extends("Enum"))
    return `<${type.name}.${str(site, fieldIn(object, "name"))}: ${inner(fieldIn(object, "value"))}>`;
  if (type.extends("BaseException"))
    return `${type.name}(${joined(site, allOf(site, fieldIn(object, "args")).map(inner), ", ")})`;
  // Any other object shows its address.
  if (type.data === undefined) unmodelled(site);
  return `${type.name}(${joined(
    site,
    type.fieldNames.map((name) => `${name}=${inner(fieldIn(object, name))}`),
    ", ",
  )})`;
}

/** `open` are the containers that are being written. */
export function repr(site: Site, value: Value, open: readonly Value[] = []): string {
  site.machine.work(0.5, site.at);
  if (typeof value === "string") return quoted(site, value);
  if (typeof value === "number" || typeof value === "bigint") return integerText(site, value);
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) return "None";
  if (value instanceof Float) return floatText(value.value);
  if (value instanceof Range) return value.text();
  const own = special(site, value, "__repr__");
  if (own !== undefined) return string(site, own);
  if (open.includes(value))
    return typeName(value) === "list" ? "[...]" : typeName(value) === "dict" ? "{...}" : unmodelled(site);
  if (open.length > 200) unmodelled(site);
  const within = [...open, value];
  const isDoubtful =
    !(value instanceof NdArray) && !PLAIN_LISTS.has(value ?? open) && mayMeetScalar(site.machine, site.at);
  const inner = (part: Value): string =>
    isDoubtful && (typeof part !== "object" || part instanceof Float) ? unmodelled(site) : repr(site, part, within);
  if (value instanceof List) return listText(site, value, inner);
  if (value instanceof Table) return tableText(site, value, inner);
  if (value instanceof Instance) return objectText(site, value, inner);
  if (
    value instanceof Class &&
    !value.extends("Enum") &&
    (value.module !== undefined || BUILTIN_TYPES.test(value.name))
  )
    return `<class '${value.module === undefined ? "" : `${value.module}.`}${value.name}'>`;
  if (viewed(value)?.kind === "") return `${typeName(value)}([${joined(site, allOf(site, value).map(inner), ", ")}])`;
  return unmodelled(site, value);
}

function exceptionText(site: Site, exception: Instance): string {
  const args = allOf(site, fieldIn(exception, "args"));
  if (args.length !== 1) return args.length === 0 ? "" : repr(site, fieldIn(exception, "args"));
  return exception.type.extends("KeyError") ? repr(site, args[0]) : str(site, args[0]);
}

export function str(site: Site, value: Value): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (value instanceof NdArray) return arrayText(site, value, false, (item) => repr(site, item));
  const own = special(site, value, "__str__");
  if (own !== undefined) return string(site, own);
  if (!(value instanceof Instance)) return repr(site, value);
  const { type } = value;
  if (type.extends("BaseException")) return exceptionText(site, value);
  if (!type.extends("Enum")) return repr(site, value);
  return type.extends("int") ? str(site, fieldIn(value, "value")) : `${type.name}.${str(site, fieldIn(value, "name"))}`;
}
