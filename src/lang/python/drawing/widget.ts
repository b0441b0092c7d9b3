/** A stand-in for a part of a drawing library, with a table of the few calls that draw. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { callMethod } from "../../run/storage.js";
import { List, Table, numberIn, textOf } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { StandIn, USUAL_COLOUR, keep } from "../../run/window.js";
import type { Point } from "../../run/window.js";
import { real } from "../rules/errors.js";
import { allOf } from "../rules/sequences.js";
import type { Site } from "../rules/values.js";

export interface Call extends Site {
  readonly args: readonly Value[];
  /** The widget that is called, or whose method is. */
  readonly self: Widget;
  /** The argument at this position, or else the first of these names that is given. */
  readonly given: (position: number | undefined, ...names: string[]) => Value;
}

/** One that gives nothing gives a stand-in. */
export type Handler = (call: Call) => Value | void;
export type Handlers = ReadonlyMap<string, Handler>;

/** Names with `|` between them share a handler. */
export function handlers(entries: Record<string, Handler>, inherited: Handlers = new Map()): Handlers {
  const own = Object.entries(entries).flatMap(([names, handler]) =>
    names.split("|").map((name) => [name, handler] as const),
  );
  return new Map([...inherited, ...own]);
}

export function colourOf(value: Value, depth = 3): string {
  if (value instanceof List)
    return depth === 0 || value.size > 4 ? "…" : value.items.map((item) => colourOf(item, depth - 1)).join();
  return typeof value === "string" ? value.slice(0, 80).toLowerCase() : String(numberIn(value) ?? textOf(value, 0));
}

const MOST_OPTIONS = 32;
const SHORT_NAMES = new Map([
  ["background", "bg"],
  ["foreground", "fg"],
]);
/** An option is not the attribute of the same name. */
const optionName = (name: string): string => `widget ${SHORT_NAMES.get(name) ?? name.slice(0, 80).toLowerCase()}`;

export class Widget extends StandIn {
  readonly handlers: Handlers;
  /** What the program has set on it, and what its library remembers of it. */
  readonly fields = new Map<string, Value>();
  /** Whether all its options are known, since we saw it made. */
  #isMade = false;
  readonly #name: string;
  readonly #owner: Widget | undefined;

  constructor(path: string, own: Handlers, name = "", owner?: Widget) {
    super(path);
    this.handlers = own;
    this.#name = name;
    this.#owner = owner;
  }

  override field(machine: Machine, name: string, at: Span): Value {
    if (!this.fields.has(name)) {
      machine.spend(96, at);
      this.fields.set(name, new Widget(`${this.path}.${name}`, this.handlers, name, this));
    }
    return this.fields.get(name);
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    machine.spend(48, at);
    this.fields.set(name, value);
    keep(machine, this.boxes, name, value, at);
  }

  override setItem(machine: Machine, key: Value, value: Value, at: Span): void {
    if (typeof key === "string") keep(machine, this.boxes, optionName(key), value, at);
  }

  #configure(machine: Machine, args: Value[], named: Named, at: Span): void {
    for (const table of args.filter((arg) => arg instanceof Table)) {
      machine.work(table.entries.size, at);
      for (const { key, box } of table.entries.values()) this.setItem(machine, key, box.items[0], at);
    }
    for (const [key, value] of named ?? []) this.setItem(machine, key, value, at);
  }

  override item(machine: Machine, key: Value, at: Span): Value {
    const name = typeof key === "string" ? optionName(key) : "";
    const box = this.boxes.get(name);
    if (box !== undefined) return box.items[0];
    if (this.#isMade && (name === "widget bg" || name === "widget fg")) return USUAL_COLOUR;
    machine.spend(96, at);
    return new Widget(`${this.path}[${colourOf(key)}]`, this.handlers);
  }

  override call(machine: Machine, args: Value[], at: Span, named?: Named): Value {
    return (this.#owner ?? this).callMethod(machine, this.#name, args, at, named);
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span, named?: Named): Value {
    machine.hasWindow = true;
    machine.spend(96 + 8 * args.length, at);
    // tkinter also takes the options as one dictionary.
    const last = args.at(-1);
    const entries = last instanceof Table && last.entries.size <= MOST_OPTIONS ? [...last.entries.values()] : [];
    const option = (each: string): Value => named?.get(each) ?? entries.find(({ key }) => key === each)?.box.items[0];
    const given: Call["given"] = (position, ...names) =>
      [position === undefined ? undefined : args[position], ...names.map(option)].find(
        (value) => value !== undefined && value !== null,
      );
    if (name === "cget") return this.item(machine, args[0], at);
    if (name === "config" || name === "configure") this.#configure(machine, args, named, at);
    if (name === "__init__" && named !== undefined) callMethod(machine, args[0], "configure", [], at, named);
    if (/^set[A-Z]/u.test(name) && args.length === 1) this.setItem(machine, name.slice(3), args[0], at);
    const result = this.handlers.get(name)?.({ machine, at, args, self: this, given });
    if (result !== undefined) return result;
    // Its path has the arguments, since it may be a colour.
    const made = new Widget(`${this.path}.${name}(${args.map((each) => colourOf(each)).join()})`, this.handlers);
    made.#isMade = /^[A-Z]/u.test(name);
    if (made.#isMade) made.#configure(machine, args, named, at);
    return made;
  }
}

/** A widget that remembers some values. */
export function widgetWith(path: string, own: Handlers, fields: Record<string, Value>): Widget {
  const widget = new Widget(path, own);
  for (const [name, value] of Object.entries(fields)) widget.fields.set(name, value);
  return widget;
}

/** All the numbers in some arguments, however they are grouped. One that a window decides is not a number. */
export function numbersIn(site: Site, value: Value): number[] {
  if (value instanceof Widget && value.fields.has("the numbers"))
    return numbersIn(site, value.fields.get("the numbers"));
  if (value instanceof StandIn || value === undefined) return [Number.NaN];
  return typeof value === "object" && numberIn(value) === undefined
    ? allOf(site, value).flatMap((item) => numbersIn(site, item))
    : [real(site, value)];
}

export const pointsOf = (numbers: readonly number[]): Point[] =>
  numbers.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, numbers[index + 1] ?? Number.NaN]] : []));

export const boxOf = ([x, y, right, bottom]: readonly number[]): Point[] =>
  pointsOf([x, y, right, y, right, bottom, x, bottom]);

const isPlaced = (points: readonly Point[]): boolean => points.every(([x, y]) => Number.isFinite(x + y));

/** A shape with no colour, or whose place a window decides, is left out. */
export function fill({ machine, at }: Site, points: readonly Point[], colour: Value): void {
  machine.work(points.length, at);
  const isClear = colour === undefined || colour === null || colour === "" || colourOf(colour) === "none";
  if (!isClear && points.length >= 3 && isPlaced(points))
    machine.draw({ kind: "fill", points, colour: colourOf(colour) }, at);
}

export function write({ machine, at }: Site, [x, y]: readonly number[], text: Value): void {
  if (isPlaced([[x, y]]) && !(text instanceof StandIn))
    machine.draw({ kind: "text", point: [x, y], text: textOf(text ?? "", 0) }, at);
}

export function picture(site: Site, data: Value, isUpsideDown = false): void {
  if (!(data instanceof List) || !data.items.every((row) => row instanceof List)) return;
  const rows = allOf(site, data).map((row) => allOf(site, row).map((cell) => colourOf(cell)));
  site.machine.draw({ kind: "image", rows: isUpsideDown ? rows.toReversed() : rows }, site.at);
}

export const clear = ({ machine, at }: Site): void => machine.draw({ kind: "clear" }, at);
