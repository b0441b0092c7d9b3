/** The one stand-in for windows and drawing, in every language. It absorbs calls, and what is filled in is noted. */
import type { Span } from "../program.js";
import { halt } from "./halt.js";
import { List, Native } from "./values.js";
import type { Named, Surroundings, Value } from "./values.js";

/** As on a screen, y grows downwards. A library whose y grows upwards gives −y. */
export type Point = readonly [x: number, y: number];

/** Something that a program drew. Equal colours have the same text. */
export type Stroke =
  | { readonly kind: "fill"; readonly points: readonly Point[]; readonly colour: string }
  | { readonly kind: "text"; readonly point: Point; readonly text: string }
  /** An array that is shown as a picture, from its top row down. */
  | { readonly kind: "image"; readonly rows: readonly (readonly string[])[] }
  | { readonly kind: "clear" };

export function cornersOfBox(x: number, y: number, width: number, height: number): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function rectangle(x: number, y: number, width: number, height: number, colour: string): Stroke {
  return { kind: "fill", points: cornersOfBox(x, y, width, height), colour };
}

/** Stores a property of a widget, which has no type. */
export function keep(machine: Surroundings, boxes: Map<string, List>, name: string, value: Value, at: Span): void {
  let box = boxes.get(name);
  if (box === undefined) {
    machine.spend(24, at);
    boxes.set(name, (box = new List([])));
  }
  box.items[0] = value;
  machine.onWrite?.(box, 0, value, at);
}

class UsualColour extends Native {
  text(): string {
    return "…";
  }

  override callMethod(_machine: Surroundings, name: string, [other]: Value[], at: Span): Value {
    return name === "equals" ? other === this : halt("waiting", at);
  }
}

/** The colour of a widget that was never given one. It depends on the desktop, and equals none that a program names. */
export const USUAL_COLOUR: Native = new UsualColour();

/**
 * A window, a part of one, or whatever one gave back. Any use of it gives a stand-in, but the run ends as `waiting` once
 * one would decide something. A pen or a canvas extends it, with the few methods that draw.
 */
export class StandIn extends Native {
  /** How it was reached, as in `Color.RED`, which tells one colour from another. */
  readonly path: string;
  /** What the program has set on it, as in the fields of an object, so that a grid of widgets can be watched as a board. */
  readonly boxes = new Map<string, List>();
  readonly #parts = new Map<string, StandIn>();

  constructor(path: string) {
    super();
    this.path = path.slice(-80);
  }

  text(): string {
    return this.path;
  }

  override field(machine: Surroundings, name: string, at: Span): Value {
    const box = this.boxes.get(name);
    if (box !== undefined) return box.items[0];
    if (!this.#parts.has(name)) {
      machine.spend(64, at);
      this.#parts.set(name, new StandIn(`${this.path}.${name}`));
    }
    return this.#parts.get(name);
  }

  override setField(machine: Surroundings, name: string, value: Value, at: Span): void {
    keep(machine, this.boxes, name, value, at);
  }

  /** Which item it is we cannot tell, so it shares nothing with another. */
  override item(machine: Surroundings, _key: Value, at: Span): Value {
    machine.spend(64, at);
    return new StandIn(this.path);
  }

  override setItem(_machine: Surroundings, _key: Value, _value: Value, _at: Span): void {}

  override call(machine: Surroundings, _args: Value[], _at: Span, _named?: Named): Value {
    machine.hasWindow = true;
    return this;
  }

  override callMethod(machine: Surroundings, _name: string, _args: Value[], _at: Span, _named?: Named): Value {
    machine.hasWindow = true;
    return this;
  }
}
