/** The one stand-in for windows and drawing, in every language. It absorbs calls, and what is filled in is noted. */
import type { Span } from "../program.js";
import { Native } from "./values.js";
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

export function rectangle(x: number, y: number, width: number, height: number, colour: string): Stroke {
  const points: Point[] = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  return { kind: "fill", points, colour };
}

/**
 * A window, a part of one, or whatever one gave back. Any use of it gives a stand-in, but the run ends as `waiting` once
 * one would decide something. A pen or a canvas extends it, with the few methods that draw.
 */
export class StandIn extends Native {
  /** How it was reached, as in `Color.RED`, which tells one colour from another. */
  readonly path: string;
  readonly #fields = new Map<string, Value>();

  constructor(path: string) {
    super();
    this.path = path.slice(-80);
  }

  text(): string {
    return this.path;
  }

  override field(machine: Surroundings, name: string, at: Span): Value {
    if (!this.#fields.has(name)) this.setField(machine, name, new StandIn(`${this.path}.${name}`), at);
    return this.#fields.get(name);
  }

  override setField(machine: Surroundings, name: string, value: Value, at: Span): void {
    machine.spend(16, at);
    this.#fields.set(name, value);
  }

  override item(_machine: Surroundings, _key: Value, _at: Span): Value {
    return this;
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
