/** Shows a value as Node's `console.log` does, with its rules for where lines break and how arrays go into columns. */
import { eastAsianWidth } from "get-east-asian-width";
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { itemsOf, reach } from "../../run/storage.js";
import { Closure, Fields, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { entriesOf, isObject, joined, keysOf, toText } from "../values/conversions.js";
import { isError } from "../values/errors.js";
import { Class, Instance, extrasOf } from "../values/objects.js";
import { Pattern } from "./pattern.js";

export interface Style {
  readonly depth: number;
  readonly mostItems: number;
  readonly lineLength: number;
}

export const USUAL: Style = { depth: 2, mostItems: 100, lineLength: 80 };
/** So many of the innermost levels may share a line. */
const COMPACT_LEVELS = 3;
const LONGEST_STRING = 10_000;
const ESCAPES = new Map(Object.entries({ "\n": "n", "\t": "t", "\r": "r", "\b": "b", "\f": "f", "\\": "\\" }));

export function widthOf(machine: Machine, text: string, at: Span): number {
  if (/^[ -~]*$/u.test(text)) return text.length;
  machine.work(8 * text.length, at);
  // As in Node, each code point counts for itself.
  const shown = text.normalize("NFC").replaceAll(/[\p{Cc}\p{Cf}\p{Me}\p{Mn}]/gu, "");
  return Array.from(shown).reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

function quoted(text: string): string {
  const quote = ["'", '"', "`"].find((each) => !text.includes(each) && (each !== "`" || !text.includes("${"))) ?? "'";
  const escaped = text.replaceAll(/[\p{Cc}\p{Cs}\\']/gu, (character) => {
    if (character === "'") return quote === "'" ? "\\'" : "'";
    const code = character.charCodeAt(0).toString(16).padStart(2, "0");
    return `\\${ESCAPES.get(character) ?? (code.length > 2 ? `u${code}` : `x${code.toUpperCase()}`)}`;
  });
  return quote + escaped + quote;
}

const counted = (count: number, what: string): string => `${count} ${what} item${count === 1 ? "" : "s"}`;

class Inspection {
  readonly #machine: Machine;
  readonly #style: Style;
  readonly #at: Span;
  readonly #open: Value[] = [];
  /** The level of the object that was opened last. */
  #latest = 0;

  constructor(machine: Machine, style: Style, at: Span) {
    this.#machine = machine;
    this.#style = style;
    this.#at = at;
  }

  get #indent(): number {
    return 2 * this.#open.length;
  }

  show(value: Value): string {
    this.#machine.work(2, this.#at);
    if (typeof value === "string") return this.#string(value);
    if (!isObject(value))
      return Object.is(value, -0)
        ? "-0"
        : toText(this.#machine, value, this.#at) + (typeof value === "bigint" ? "n" : "");
    if (value instanceof Pattern) return value.text();
    if (value instanceof Closure) return this.#function(value);
    const isKnown = value instanceof Table || value instanceof Fields || value instanceof List;
    if (!isKnown || this.#open.includes(value) || isError(this.#machine, value, this.#at))
      return halt(value instanceof StandIn ? "waiting" : "unmodelled", this.#at);
    return this.#object(value);
  }

  #string(text: string): string {
    if (text.length > LONGEST_STRING) halt("unmodelled", this.#at);
    this.#machine.spend(text.length, this.#at);
    if (text.length <= 16 || text.length <= this.#style.lineLength - this.#indent - 4) return quoted(text);
    return text
      .split(/(?<=\n)/u)
      .map(quoted)
      .join(` +\n${" ".repeat(this.#indent + 2)}`);
  }

  #function(value: Closure): string {
    const { definition } = value;
    const isPlain = keysOf(this.#machine, value, this.#at).length === 0;
    if (isPlain && value instanceof Class && value.base === undefined && value.fields) return `[class ${value.name}]`;
    // Which functions take the name of what they are stored in is not followed exactly.
    const source = this.#machine.program.source.slice(definition?.at.start, definition?.at.end);
    if (
      !isPlain ||
      !definition ||
      source.startsWith("async") ||
      (definition.name && !source.startsWith(`function ${definition.name}`))
    )
      return halt("unmodelled", this.#at);
    return definition.name ? `[Function: ${definition.name}]` : "[Function (anonymous)]";
  }

  #nameOf(value: List | Table | Fields): string {
    if (!(value instanceof Fields)) return value.kind || "Array";
    if (!(value instanceof Instance)) return "Object";
    const maker = value.prototype?.boxes.get("constructor")?.items[0];
    const name = maker instanceof Class ? maker.name : maker instanceof Closure ? maker.definition?.name : undefined;
    return name && name === value.typeName ? name : halt("unmodelled", this.#at);
  }

  #object(value: List | Table | Fields): string {
    const name = this.#nameOf(value);
    const size = value instanceof List ? value.size : value instanceof Table ? value.entries.size : undefined;
    const title = size === undefined ? `${name} ` : `${name}(${size}) `;
    const opening = (name === "Array" || name === "Object" ? "" : title) + (value instanceof List ? "[" : "{");
    const closing = value instanceof List ? "]" : "}";
    const fields = entriesOf(this.#machine, value instanceof Fields ? value : extrasOf(value), this.#at);
    if (!size && fields.length === 0) return opening + closing;
    const level = this.#open.length;
    if (level > this.#style.depth) return `[${name}]`;
    this.#latest = level;
    this.#open.push(value);
    const { parts, isCut } = value instanceof Fields ? { parts: [], isCut: false } : this.#items(value);
    for (const [key, item] of fields)
      parts.push(`${/^[A-Za-z_]\w*$/u.test(key) ? key : quoted(key)}: ${this.show(item)}`);
    this.#open.pop();
    const lines = value instanceof List && parts.length > 6 ? this.#inColumns(parts, value, isCut) : parts;
    const single = joined(this.#machine, lines, ", ", this.#at);
    const fits = single.length + 2 + this.#indent + opening.length + 10 <= this.#style.lineLength;
    if (lines.length === parts.length && this.#latest - level < COMPACT_LEVELS && fits && !single.includes("\n"))
      return `${opening} ${single} ${closing}`;
    const margin = `\n${" ".repeat(this.#indent)}`;
    return `${opening}${margin}  ${joined(this.#machine, lines, `,${margin}  `, this.#at)}${margin}${closing}`;
  }

  #items(value: List | Table): { parts: string[]; isCut: boolean } {
    const { mostItems } = this.#style;
    const parts: string[] = [];
    const size = value instanceof List ? value.size : value.entries.size;
    let index = 0;
    if (value instanceof Table)
      for (const { key, box } of value.entries.values()) {
        if (index === mostItems) break;
        index = parts.push(value.kind === "Set" ? this.show(key) : `${this.show(key)} => ${this.show(box.items[0])}`);
      }
    else
      while (parts.length < mostItems && reach(this.#machine, value, index, this.#at)) {
        const first = index++;
        if (value.items[first] !== undefined) parts.push(this.show(value.items[first]));
        else {
          const items = itemsOf(this.#machine, value, this.#at);
          while (index < size && items[index] === undefined) index++;
          this.#machine.work((index - first) / 16, this.#at);
          parts.push(`<${counted(index - first, "empty")}>`);
        }
      }
    if (index < size) parts.push(`... ${counted(size - index, "more")}`);
    return { parts, isCut: parts.length > mostItems };
  }

  /** Short items go into a block of columns that is about as high as it is wide. */
  #inColumns(parts: string[], list: List, isCut: boolean): string[] {
    const { lineLength } = this.#style;
    const items = isCut ? parts.slice(0, -1) : parts;
    const widths = items.map((item) => widthOf(this.#machine, item, this.#at) + 2);
    const total = widths.reduce((sum, width) => sum + width, 0);
    const widest = widths.reduce((most, width) => Math.max(most, width), 0);
    if (3 * widest + this.#indent >= lineLength || (total / widest <= 5 && widest > 8)) return parts;
    const biased = Math.max(widest - 3 - Math.sqrt(widest - total / parts.length), 1);
    const square = Math.round(Math.sqrt(2.5 * biased * items.length) / biased);
    const columns = Math.min(square, Math.floor((lineLength - this.#indent) / widest), 4 * COMPACT_LEVELS);
    if (columns <= 1) return parts;
    const room = Array<number>(columns).fill(0);
    for (const [index, width] of widths.entries()) room[index % columns] = Math.max(room[index % columns], width);
    reach(this.#machine, list, parts.length - 1, this.#at);
    const areNumbers = parts.every((_, index) => ["number", "bigint"].includes(typeof list.items[index]));
    const cells = items.map((item, index) => {
      const padding = " ".repeat(room[index % columns] - widths[index]);
      const endsLine = index % columns === columns - 1 || index === items.length - 1;
      if (endsLine) return areNumbers ? padding + item : item;
      return areNumbers ? `${padding}${item}, ` : `${item}, ${padding}`;
    });
    const line = (_: unknown, row: number): string => cells.slice(row * columns, (row + 1) * columns).join("");
    return [...Array.from({ length: Math.ceil(cells.length / columns) }, line), ...parts.slice(items.length)];
  }
}

export function inspect(machine: Machine, value: Value, at: Span, style = USUAL): string {
  return new Inspection(machine, style, at).show(value);
}
