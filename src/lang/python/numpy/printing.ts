/** Prints an array as numpy does: in even columns, wrapped at the line's width, and with its middle left out if it is large. */
import { exponentForm, fixedForm } from "../../run/decimals.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { real, unmodelled } from "../rules/errors.js";
import { floatText } from "../rules/numbers.js";
import { joined } from "../rules/sequences.js";
import type { NdArray, Site } from "../rules/values.js";
import { dtypeName, dtypeOf, hasRows, shapeOf, sizeOf } from "./arrays.js";

export const PRINT_OPTIONS = { make: () => ({ threshold: 1000, linewidth: 75, precision: 8, suppress: false }) };
const EDGE_ITEMS = 3;

const widest = (texts: readonly string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);

function floatTexts(site: Site, values: readonly number[]): string[] {
  const { precision, suppress } = site.machine.kept(PRINT_OPTIONS);
  site.machine.work(16 * values.length, site.at);
  const sizes = values.filter((value) => Number.isFinite(value) && value !== 0).map(Math.abs);
  const most = sizes.reduce((a, b) => Math.max(a, b), 0);
  const least = sizes.reduce((a, b) => Math.min(a, b), Infinity);
  const isScientific = most >= 1e8 || (!suppress && (least < 1e-4 || most / least > 1000));
  const parts = values.filter(Number.isFinite).map((value) => {
    const shortest = isScientific ? Math.abs(value).toExponential() : String(Math.abs(value));
    const fits = (/\.(\d*)/u.exec(shortest)?.[1].length ?? 0) <= precision && shortest.includes("e") === isScientific;
    const [digits, exponent = "+0"] = (
      fits ? shortest : (isScientific ? exponentForm : fixedForm)(value, precision)
    ).split("e");
    const [integer, fraction = ""] = digits.split(".");
    return {
      integer: (value < 0 || Object.is(value, -0) ? "-" : "") + integer,
      fraction: fraction.replace(/0+$/u, ""),
      exponent,
    };
  });
  const right = widest(parts.map(({ fraction }) => fraction));
  const exponentWidth = Math.max(3, widest(parts.map(({ exponent }) => exponent))) - 1;
  let next = 0;
  return values.map((value) => {
    if (!Number.isFinite(value)) return floatText(value);
    const { integer, fraction, exponent } = parts[next++];
    const power = isScientific ? `e${exponent[0]}${exponent.slice(1).padStart(exponentWidth, "0")}` : "";
    return `${integer}.${fraction.padEnd(right, isScientific ? "0" : " ")}${power}`;
  });
}

export function arrayText(site: Site, array: NdArray, isRepr: boolean, repr: (value: Value) => string): string {
  const { threshold, linewidth } = site.machine.kept(PRINT_OPTIONS);
  const shape = shapeOf(array);
  const dtype = dtypeOf(array);
  const isSummary = sizeOf(shape) > threshold;
  // Versions differ in what they add to the repr of these.
  if (isRepr && (isSummary || (sizeOf(shape) === 0 && shape.length > 1))) unmodelled(site);
  /** `undefined` stands for what is left out. */
  const shown = ({ items }: List): Value[] =>
    isSummary && items.length > 2 * EDGE_ITEMS
      ? [...items.slice(0, EDGE_ITEMS), undefined, ...items.slice(-EDGE_ITEMS)]
      : items.slice();
  const cellsIn = (list: List): Value[] => {
    site.machine.work(list.size, site.at);
    return shown(list).flatMap((item) =>
      hasRows(list) && item instanceof List ? cellsIn(item) : item === undefined ? [] : [item],
    );
  };
  const cells = cellsIn(array);
  if (cells.some((cell) => cell instanceof List)) unmodelled(site);
  const texts =
    dtype.kind === "float"
      ? floatTexts(
          site,
          cells.map((cell) => real(site, cell)),
        )
      : cells.map(repr);
  const width = dtype.kind === "record" ? 0 : dtype.kind === "bool" ? 5 : widest(texts);
  const separator = isRepr ? ", " : " ";
  let next = 0;

  const rowText = (row: List, indent: string, room: number): string => {
    const lines: string[] = [];
    let line = indent;
    for (const [index, item] of shown(row).entries()) {
      const word = item === undefined ? "..." : texts[next++].padStart(width);
      if (index > 0) line += separator;
      if (line.length + word.length > room - 1 && line.length > indent.length) {
        lines.push(line.trimEnd());
        line = indent;
      }
      line += word;
    }
    return `[${joined(site, [...lines, line], "\n").slice(indent.length)}]`;
  };
  const textOf = (list: List, depth: number): string => {
    const indent = " ".repeat(depth + (isRepr ? 7 : 1));
    if (!hasRows(list)) return rowText(list, indent, linewidth - depth - Number(isRepr));
    const rows = shown(list).map((row) => (row instanceof List ? textOf(row, depth + 1) : "..."));
    return `[${joined(site, rows, separator.trimEnd() + "\n".repeat(shape.length - depth - 1) + indent)}]`;
  };

  const text = cells.length === 0 ? "[]" : textOf(array, 0);
  if (!isRepr) return text;
  const name = dtypeName(dtype);
  if (cells.length > 0 && /^(?:int64|float64|bool)$/u.test(name)) return `array(${text})`;
  const start = `array(${text},`;
  const end = `dtype=${name.startsWith("<") ? `'${name}'` : name})`;
  return start + (start.length - start.lastIndexOf("\n") + end.length > linewidth ? "\n      " : " ") + end;
}
