/** A web page, which absorbs whatever is done to it. Only what runs when it has loaded is run. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { boxOf, callValue, putField } from "../../run/storage.js";
import { Closure, textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn, keep, rectangle } from "../../run/window.js";
import { toKey } from "../values/conversions.js";
import { Canvas } from "./canvas.js";
import { EVENT_LOOP, TIMER_FUNCTIONS } from "./event-loop.js";

/** The page turns what is stored in these into text, and one of them changes the others. */
const CONTENTS = new Set(["innerHTML", "innerText", "textContent"]);
const TEXT = "widget text";

const numbersInId = (id: string): number[] => (id.slice(0, 80).match(/\d+/gu) ?? []).map(Number);

/** A style as the page gives it back. */
function normalised(value: Value): Value {
  const digits = typeof value === "string" ? /^#([\da-f]{3}|[\da-f]{6})$/iu.exec(value)?.[1] : undefined;
  if (digits === undefined) return value;
  const pairs = (digits.length === 3 ? digits.replaceAll(/./gu, "$&$&") : digits).match(/../gu) ?? [];
  return `rgb(${pairs.map((pair) => Number.parseInt(pair, 16)).join(", ")})`;
}

/** What is set on it is kept by its element. */
class Style extends StandIn {
  readonly #element: Element;

  constructor(element: Element) {
    super("style");
    this.#element = element;
  }

  override field(machine: Machine, name: string, at: Span): Value {
    const { boxes, isMade } = this.#element;
    const box = boxes.get(`style ${name}`);
    if (box !== undefined) return normalised(box.items[0]);
    const mayBeSet = !isMade || ["style", "style cssText", "style background"].some((each) => boxes.has(each));
    return mayBeSet || name !== "backgroundColor" ? super.field(machine, name, at) : "";
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    keep(machine, this.#element.boxes, `style ${name}`, value, at);
    if (name === "background" || name === "backgroundColor") this.#element.paint(machine, value, at);
  }

  override callMethod(machine: Machine, name: string, [key, value]: Value[], at: Span): Value {
    const field = toKey(machine, textOf(key), at).replaceAll(/-(\w)/gu, (_, letter: string) => letter.toUpperCase());
    if (name === "setProperty") this.setField(machine, field, value, at);
    return new StandIn(name);
  }
}

function whenLoaded(machine: Machine, code: Value, at: Span): void {
  machine.hasWindow = true;
  if (code instanceof Closure) machine.kept(EVENT_LOOP).later(() => code.call([new StandIn("event")], at), 0, at);
}

class Element extends StandIn {
  readonly #found = new Map<string, Value>();
  #style: Style | undefined;
  /** Whether the program made it, so that no markup has given it a style. */
  isMade = false;
  #hasChildren = false;
  /** The numbers in its id, or the indices by which it was reached. Two are a row and a column. */
  place: readonly number[] = [];

  paint(machine: Machine, colour: Value, at: Span): void {
    const [row, col] = this.place;
    if (this.place.length === 2) machine.draw(rectangle(col, row, 1, 1, textOf(colour).slice(0, 80)), at);
  }

  override field(machine: Machine, name: string, at: Span): Value {
    if (name === "rows" || name === "cells" || name === "children")
      return new Children(name === "rows" ? [] : this.place);
    if (name === "style") return (this.#style ??= new Style(this));
    if (name !== "value" && !CONTENTS.has(name)) return super.field(machine, name, at);
    const held = name === "value" || this.#hasChildren ? undefined : this.boxes.get(TEXT)?.items[0];
    const text = held ?? (name !== "value" && this.isMade && !this.#hasChildren ? "" : undefined);
    machine.spend(64, at);
    const isPlain = typeof text === "number" || (typeof text === "string" && /^[^<>&]{0,80}$/u.test(text));
    return isPlain ? String(text) : new StandIn(name);
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    machine.hasWindow = true;
    if (name === "onload") whenLoaded(machine, value, at);
    super.setField(machine, CONTENTS.has(name) ? TEXT : name, value, at);
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    machine.hasWindow = true;
    machine.spend(128, at);
    if (name === "addEventListener" && (args[0] === "load" || args[0] === "DOMContentLoaded"))
      whenLoaded(machine, args[1], at);
    this.#hasChildren ||= /^(?:append|prepend|insert|replace)/u.test(name);
    if (name === "setAttribute") this.setField(machine, toKey(machine, textOf(args[0]), at), textOf(args[1]), at);
    if (name === "appendChild") return args[0];
    if (["createElement", "createElementNS", "insertRow", "insertCell"].includes(name))
      return Object.assign(new Element(textOf(args.at(-1))), { isMade: true });
    if (!["getElementById", "querySelector", "getContext"].includes(name)) return new StandIn(name);
    const key = toKey(machine, textOf(args[0]), at);
    const found = this.#found.get(key) ?? (name === "getContext" ? new Canvas(key) : new Element(key));
    if (found instanceof Element) found.place = numbersInId(key);
    this.#found.set(key, found);
    return found;
  }
}

class Children extends StandIn {
  readonly #place: readonly number[];

  constructor(place: readonly number[]) {
    super("children");
    this.#place = place;
  }

  override item(machine: Machine, key: Value, at: Span): Value {
    machine.spend(64, at);
    return Object.assign(new Element("child"), {
      place: typeof key === "number" ? [...this.#place, key].slice(0, 3) : [],
    });
  }
}

/** jQuery, and each selection that it gives. */
class Query extends StandIn {
  readonly #element: Element | undefined;

  constructor(element?: Element) {
    super("jQuery");
    this.#element = element;
  }

  override call(machine: Machine, [selector]: Value[], at: Span): Value {
    whenLoaded(machine, selector, at);
    machine.spend(128, at);
    return new Query(
      Object.assign(new Element("selected"), { place: typeof selector === "string" ? numbersInId(selector) : [] }),
    );
  }

  override callMethod(machine: Machine, name: string, [first, second]: Value[], at: Span): Value {
    whenLoaded(machine, name === "ready" ? first : undefined, at);
    if (name !== "css" || second === undefined) return new StandIn(name);
    if (/^background(?:-?color)?$/iu.test(textOf(first))) this.#element?.paint(machine, second, at);
    return this;
  }
}

/** The global of a library that a page loads beside the program. */
export function pageLibrary(machine: Machine, name: string): Value {
  if (!/^(?:\$|jQuery|Vue|angular|React|ReactDOM|d3|echarts|layui|Konva|PIXI)$/u.test(name)) return undefined;
  machine.hasWindow = true;
  return name === "$" || name === "jQuery" ? new Query() : new StandIn(name);
}

/** Its fields are the program's globals. */
class Window extends Element {
  override field(machine: Machine, name: string, at: Span): Value {
    if (name === "document") return machine.kept(DOCUMENT);
    return boxOf(machine, machine.globals, name, at)?.items[0] ?? new StandIn(name);
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    if (name === "onload") whenLoaded(machine, value, at);
    else putField(machine, machine.globals, name, value, at);
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    const isOwn = Object.hasOwn(TIMER_FUNCTIONS, name) || name === "prompt";
    const code =
      boxOf(machine, machine.globals, name, at)?.items[0] ??
      (isOwn ? machine.rules.global(machine, name, at) : undefined);
    return code === undefined ? super.callMethod(machine, name, args, at) : callValue(machine, code, args, at);
  }
}

export const DOCUMENT = { make: (): StandIn => new Element("document") };
export const WINDOW = { make: (): StandIn => new Window("window") };
